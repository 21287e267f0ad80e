//! Charts of a comparison: bars by algorithm for one file, lines by size for several.

use super::svg::{PALETTE, printable, shortened};
use crate::InputError;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::error::Error;

const MEASURES: [&str; 3] = ["Visited states", "Cost", "Memory, bytes"];
const MAX_FILES: usize = 60;
const PANEL_WIDTH: u32 = 380;
const FONT: &str = "sans-serif";
const GRID: RGBColor = RGBColor(226, 230, 235);

/// One run of a comparison.
pub(crate) struct Measurement {
    pub(crate) file: String,
    pub(crate) cells: usize,
    pub(crate) method: String,
    /// One for each of the [`MEASURES`].
    pub(crate) values: [Option<f64>; 3],
    /// Why it found nothing, if so.
    pub(crate) unfinished: Option<&'static str>,
}

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn Error>>;

/// An axis that is logarithmic when its values span more than two powers of ten.
#[derive(Clone, Copy)]
struct Scale {
    logarithmic: bool,
    low: f64,
    high: f64,
}

impl Scale {
    fn new(values: impl Iterator<Item = f64> + Clone) -> Scale {
        let most = values.clone().fold(1.0, f64::max);
        let least = values.filter(|&value| value > 0.0).fold(most, f64::min);
        match most > 100.0 * least {
            true => Scale { logarithmic: true, low: (least.log10() - 0.1).floor(), high: most.log10().ceil() },
            false => Scale { logarithmic: false, low: 0.0, high: most * 1.05 },
        }
    }

    fn place(self, value: f64) -> f64 {
        if self.logarithmic { value.log10().max(self.low) } else { value }
    }

    fn label(self, place: f64) -> String {
        match self.logarithmic {
            true if (place - place.round()).abs() > 1e-6 => String::new(),
            true => brief(10f64.powf(place.round())),
            false => brief(place),
        }
    }

    fn title(self, name: &str) -> String {
        if self.logarithmic { format!("{name} (log scale)") } else { name.into() }
    }
}

/// A number to about three digits, as in 12.5k.
fn brief(value: f64) -> String {
    let (unit, suffix) =
        [(1e9, "G"), (1e6, "M"), (1e3, "k")].into_iter().find(|&(unit, _)| value >= unit).unwrap_or((1.0, ""));
    if value >= 1e12 { format!("{value:.1e}") } else { format!("{}{suffix}", (value / unit * 10.0).round() / 10.0) }
}

fn colour(index: usize) -> RGBColor {
    let [_, red, green, blue] =
        u32::from_str_radix(&PALETTE[index % PALETTE.len()][1..], 16).unwrap_or(0).to_be_bytes();
    RGBColor(red, green, blue)
}

fn write(area: &Area<'_>, text: &str, size: u32, at: (i32, i32), side: HPos) -> Drawn {
    Ok(area
        .draw_text(&printable(text), &TextStyle::from((FONT, size)).pos(Pos::new(side, VPos::Center)), at)
        .map_err(|error| error.to_string())?)
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    names.fold(Vec::new(), |mut seen, name| {
        seen.extend((!seen.contains(&name)).then_some(name));
        seen
    })
}

pub(crate) fn chart(runs: &[Measurement]) -> Result<String, InputError> {
    let files = distinct(runs.iter().map(|run| run.file.as_str()));
    if files.len() > MAX_FILES {
        return Err(InputError::new(format!("{} files are past a chart's limit of {MAX_FILES}", files.len()))
            .with_fix("chart fewer, or put the rows in a spreadsheet")
            .for_setting("csv"));
    }
    let mut svg = String::new();
    // Files of one size would all sit on one spot of a line, so they get bars too.
    let drawn = if runs.iter().all(|run| run.cells == runs[0].cells) {
        bars(&mut svg, runs, &files)
    } else {
        lines(&mut svg, runs, &files)
    };
    drawn.map(|()| svg).map_err(|error| InputError::new(format!("cannot draw the chart: {error}")))
}

fn bars(svg: &mut String, runs: &[Measurement], files: &[&str]) -> Drawn {
    const BAR: u32 = 26;
    let label = |run: &Measurement| {
        if files.len() > 1 { format!("{}: {}", shortened(&run.file, 30), run.method) } else { run.method.clone() }
    };
    let gutter = 30 + 8 * runs.iter().map(|run| label(run).chars().count()).max().unwrap_or(0) as u32;
    let root =
        SVGBackend::with_string(svg, (gutter + 3 * PANEL_WIDTH, 130 + BAR * runs.len() as u32)).into_drawing_area();
    root.fill(&WHITE)?;
    write(&root, &shortened(&files.join(", "), 110), 22, (20, 26), HPos::Left)?;
    let methods = distinct(runs.iter().map(|run| run.method.split(' ').next().unwrap_or_default()));
    for (measure, panel) in root.margin(50, 0, gutter, 0).split_evenly((1, 3)).iter().enumerate() {
        let scale = Scale::new(runs.iter().filter_map(|run| run.values[measure]));
        let mut chart = ChartBuilder::on(panel)
            .caption(scale.title(MEASURES[measure]), (FONT, 17))
            .margin_right(100)
            .x_label_area_size(36)
            .build_cartesian_2d(scale.low..scale.high, runs.len() as f64..0.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh().max_light_lines(0).bold_line_style(GRID).x_labels(6).label_style((FONT, 14));
        mesh.x_label_formatter(&|&place| scale.label(place)).draw()?;
        for (line, run) in (0u32..).map(f64::from).zip(runs) {
            let end = run.values[measure].map_or(scale.low, |value| scale.place(value));
            let family = methods.iter().position(|family| run.method.starts_with(family)).unwrap_or(0);
            let paint = colour(family).mix(if run.unfinished.is_some() { 0.3 } else { 1.0 }).filled();
            chart.draw_series([Rectangle::new([(scale.low, line + 0.15), (end, line + 0.85)], paint)])?;
            let (x, y) = chart.backend_coord(&(end, line + 0.5));
            write(
                &root,
                &run.values[measure].map_or(run.unfinished.unwrap_or_default().into(), brief),
                14,
                (x + 5, y),
                HPos::Left,
            )?;
            if measure == 0 {
                write(&root, &label(run), 15, (gutter as i32 - 8, y), HPos::Right)?;
            }
        }
    }
    Ok(root.present()?)
}

fn lines(svg: &mut String, runs: &[Measurement], files: &[&str]) -> Drawn {
    const KEY_WIDTH: u32 = 210;
    let methods = distinct(runs.iter().map(|run| run.method.as_str()));
    let root = SVGBackend::with_string(svg, (3 * PANEL_WIDTH + KEY_WIDTH, 460)).into_drawing_area();
    root.fill(&WHITE)?;
    write(&root, &shortened(&files.join(", "), 110), 22, (20, 26), HPos::Left)?;
    let sizes = Scale::new(runs.iter().map(|run| run.cells as f64));
    // Lines that coincide stay visible, because each is drawn on a wider one.
    let width = |method: usize| (methods.len() - method).div_ceil(methods.len().div_ceil(6)) as u32;
    // There are more methods than colours, so later ones get larger dots.
    let dot = |method: usize| 3 + 2 * (method / PALETTE.len()) as i32;
    for (measure, panel) in root.margin(50, 10, 10, KEY_WIDTH).split_evenly((1, 3)).iter().enumerate() {
        let scale = Scale::new(runs.iter().filter_map(|run| run.values[measure]));
        let mut chart = ChartBuilder::on(panel)
            .caption(scale.title(MEASURES[measure]), (FONT, 17))
            .margin_right(24)
            .x_label_area_size(44)
            .y_label_area_size(56)
            .build_cartesian_2d(sizes.low..sizes.high, scale.low..scale.high)?;
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0)
            .bold_line_style(GRID)
            .x_labels(6)
            .y_labels(8)
            .label_style((FONT, 14))
            .x_desc(sizes.title("cells"));
        mesh.x_label_formatter(&|&place| sizes.label(place)).y_label_formatter(&|&place| scale.label(place)).draw()?;
        for (index, method) in methods.iter().enumerate() {
            let mut own: Vec<&Measurement> = runs.iter().filter(|run| run.method == *method).collect();
            own.sort_by_key(|run| run.cells);
            let point = |run: &Measurement| Some((sizes.place(run.cells as f64), scale.place(run.values[measure]?)));
            chart.draw_series(LineSeries::new(
                own.iter().filter_map(|run| point(run)),
                colour(index).stroke_width(width(index)),
            ))?;
            chart.draw_series(own.iter().filter_map(|run| {
                let paint =
                    if run.unfinished.is_some() { colour(index).stroke_width(2) } else { colour(index).filled() };
                Some(Circle::new(point(run)?, dot(index) + 2 * i32::from(run.unfinished.is_some()), paint))
            }))?;
        }
    }
    let key_line = |line: usize| (3 * PANEL_WIDTH as i32 + 24, 90 + 24 * line as i32);
    for (index, method) in methods.iter().enumerate() {
        let (x, y) = key_line(index);
        root.draw(&PathElement::new([(x - 24, y), (x - 6, y)], colour(index).stroke_width(2)))?;
        root.draw(&Circle::new((x - 15, y), dot(index), colour(index).filled()))?;
        write(&root, method, 15, (x, y), HPos::Left)?;
    }
    if runs.iter().any(|run| run.unfinished.is_some()) {
        write(&root, "○ found no route", 15, key_line(methods.len()), HPos::Left)?;
    }
    Ok(root.present()?)
}
