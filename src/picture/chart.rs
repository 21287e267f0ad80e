//! Charts of a comparison: bars by algorithm for one size of problem, lines by size for several.

use super::chart_lines::{self, Mark, Series};
use super::scale::{Scale, brief};
use super::svg::{self, Anchor, FAINT, GRID, INK, MARGIN, PALETTE, Svg, SvgPoint, TOP};
use super::{Format, Picture, title_of};
use crate::compare::{Comparison, Entrant, Row, Status};
use crate::{Decimal, InputError};

const MAX_PROBLEMS: usize = 60;

/// The size of a panel's plot, and the distance from one panel to the next.
const PLOT_WIDTH: f64 = 270.0;
const PLOT_HEIGHT: f64 = 300.0;
const PANEL_WIDTH: f64 = 380.0;
const PLOT_TOP: f64 = TOP + 24.0;
const BAR: f64 = 24.0;

/// What one panel shows.
struct Metric {
    name: &'static str,
    of: fn(&Row) -> Option<Decimal>,
}

const MEASURES: [Metric; 3] = [
    Metric {
        name: "Visited states",
        of: |row| Some(Decimal::from_units(row.stats().visited().into(), 0)),
    },
    Metric {
        name: "Cost",
        of: Row::cost,
    },
    Metric {
        name: "Memory, bytes",
        of: |row| Some(Decimal::from_units(row.stats().memory() as u128, 0)),
    },
];

impl Metric {
    fn value(&self, row: &Row) -> Option<f64> {
        (self.of)(row).map(Decimal::to_f64)
    }

    /// Writes the panel's title, and returns its scale.
    fn begin_panel(&self, svg: &mut Svg, left: f64, rows: &[Row]) -> Scale {
        let scale = Scale::new(rows.iter().filter_map(|row| self.value(row)));
        svg.text(
            SvgPoint::new(left, TOP + 6.0),
            15.0,
            Anchor::Start,
            INK,
            scale.title(self.name),
        );
        scale
    }
}

/// The entrant, its heuristic, and the conditions that differ among `rows`.
fn method(row: &Row, rows: &[Row]) -> String {
    let conditions = |row: &Row| {
        row.variant().map(|variant| {
            [
                format!("bag {}", variant.capacity()),
                format!("load factor {}", variant.load_factor()),
                format!("obstacles {}", variant.obstacles()),
            ]
        })
    };
    let mut name = row.entrant().map_or("", Entrant::name).to_string();
    name.extend(row.heuristic().map(|heuristic| format!(" {heuristic}")));
    for (index, condition) in conditions(row).into_iter().flatten().enumerate() {
        // A bag that a city's own config sets is part of that city.
        let siblings = rows.iter().filter(|other| other.name() == row.name());
        if siblings
            .filter_map(conditions)
            .any(|other| other[index] != condition)
        {
            name += &format!(", {condition}");
        }
    }
    name
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen: Vec<T> = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// A chart of the visited states, the cost and the memory.
///
/// # Errors
/// The comparison has more than 60 problems.
pub fn chart(comparison: &Comparison) -> Result<Picture, InputError> {
    let rows: &[Row] = &comparison
        .rows()
        .iter()
        .filter(|row| row.error().is_none())
        .cloned()
        .collect::<Vec<Row>>();
    let names = distinct(rows.iter().map(Row::name));
    if names.len() > MAX_PROBLEMS {
        return Err(InputError::new(format!(
            "{} files are past a chart's limit of {MAX_PROBLEMS}",
            names.len()
        ))
        .with_fix("chart fewer, or put the rows in a spreadsheet")
        .for_setting("csv"));
    }
    let title = match &names[..] {
        few @ ([_] | [_, _] | [_, _, _]) => few
            .iter()
            .map(|name| title_of(name))
            .collect::<Vec<&str>>()
            .join(", "),
        many => format!("{} problems", many.len()),
    };
    let mut svg = Svg::new(&title, "Algorithms compared");
    // Problems of one size would all sit on one spot of a line, so they get bars too.
    if rows.iter().all(|row| row.cells() == rows[0].cells()) {
        bars(&mut svg, rows, names.len() > 1);
    } else {
        lines(&mut svg, rows);
    }
    Ok(Picture {
        format: Format::Svg,
        contents: svg.finish(),
    })
}

/// Draws upright grid lines down to `bottom`, with their labels under it.
fn ticks_along(svg: &mut Svg, scale: Scale, left: f64, bottom: f64) {
    for tick in scale.ticks() {
        let x = left + scale.share(tick) * PLOT_WIDTH;
        svg.line(
            &[SvgPoint::new(x, PLOT_TOP), SvgPoint::new(x, bottom)],
            GRID,
            1.0,
        );
        svg.text(
            SvgPoint::new(x, bottom + 12.0),
            12.0,
            Anchor::Middle,
            FAINT,
            brief(tick),
        );
    }
}

fn bars(svg: &mut Svg, rows: &[Row], shows_names: bool) {
    let label = |row: &Row| {
        if shows_names {
            format!("{}: {}", svg::shortened(row.name(), 30), method(row, rows))
        } else {
            method(row, rows)
        }
    };
    let gutter = MARGIN
        + rows
            .iter()
            .map(|row| svg::text_width(&label(row), 13.0))
            .fold(0.0, f64::max);
    let middle = |line: usize| PLOT_TOP + (line as f64 + 0.5) * BAR;
    for (line, row) in rows.iter().enumerate() {
        svg.text(
            SvgPoint::new(gutter, middle(line)),
            13.0,
            Anchor::End,
            INK,
            label(row),
        );
    }
    let entrants = distinct(rows.iter().map(|row| row.entrant().map(Entrant::name)));
    for (panel, measure) in MEASURES.iter().enumerate() {
        let left = gutter + 10.0 + panel as f64 * PANEL_WIDTH;
        let scale = measure.begin_panel(svg, left, rows);
        ticks_along(svg, scale, left, PLOT_TOP + rows.len() as f64 * BAR);
        for (line, row) in rows.iter().enumerate() {
            let length = measure
                .value(row)
                .map_or(0.0, |value| scale.share(value) * PLOT_WIDTH);
            let colour = PALETTE[entrants
                .iter()
                .position(|&name| name == row.entrant().map(Entrant::name))
                .unwrap_or(0)
                % PALETTE.len()];
            let opacity = if row.status() == Status::Found {
                1.0
            } else {
                0.3
            };
            let paint = format!(r#"fill="{colour}" fill-opacity="{opacity}""#);
            svg.rect(
                SvgPoint::new(left, middle(line) - 0.35 * BAR),
                length,
                0.7 * BAR,
                &paint,
            );
            let text =
                (measure.of)(row).map_or(row.status().to_string(), |value| value.to_string());
            let size = ((PANEL_WIDTH - length - 10.0) / svg::text_width(&text, 1.0)).min(12.0);
            svg.text(
                SvgPoint::new(left + length + 5.0, middle(line)),
                size,
                Anchor::Start,
                INK,
                text,
            );
        }
    }
}

fn lines(svg: &mut Svg, rows: &[Row]) {
    let methods = distinct(rows.iter().map(|row| method(row, rows)));
    let run_by = |name: &String| {
        let mut own: Vec<&Row> = rows
            .iter()
            .filter(|row| method(row, rows) == *name)
            .collect();
        own.sort_by_key(|row| row.cells());
        own
    };
    let runs: Vec<Vec<&Row>> = methods.iter().map(run_by).collect();
    let sizes = Scale::new(rows.iter().map(|row| row.cells() as f64));
    let bottom = PLOT_TOP + PLOT_HEIGHT;
    for (panel, measure) in MEASURES.iter().enumerate() {
        let left = 3.0 * MARGIN + panel as f64 * PANEL_WIDTH;
        let scale = measure.begin_panel(svg, left, rows);
        let height = |value: f64| bottom - scale.share(value) * PLOT_HEIGHT;
        ticks_along(svg, sizes, left, bottom);
        svg.text(
            SvgPoint::new(left + PLOT_WIDTH / 2.0, bottom + 32.0),
            13.0,
            Anchor::Middle,
            FAINT,
            sizes.title("cells"),
        );
        for tick in scale.ticks() {
            let start = SvgPoint::new(left, height(tick));
            svg.line(&[start, start.moved(PLOT_WIDTH, 0.0)], GRID, 1.0);
            svg.text(
                start.moved(-6.0, 0.0),
                12.0,
                Anchor::End,
                FAINT,
                brief(tick),
            );
        }
        let mark = |row: &&Row| {
            let x = left + sizes.share(row.cells() as f64) * PLOT_WIDTH;
            Some(Mark {
                at: SvgPoint::new(x, height(measure.value(row)?)),
                status: row.status(),
            })
        };
        let series = (runs.iter().enumerate())
            .map(|(index, own)| Series::new(index, own.iter().filter_map(mark).collect()));
        chart_lines::draw(svg, &Vec::from_iter(series));
    }
    for (index, name) in methods.iter().enumerate() {
        let start = SvgPoint::new(3.0 * PANEL_WIDTH, PLOT_TOP + 22.0 * index as f64);
        let status = Status::Found;
        let marks = [start, start.moved(24.0, 0.0)].map(|at| Mark { at, status });
        chart_lines::draw(svg, &[Series::new(index, marks.into())]);
        svg.text(start.moved(36.0, 0.0), 13.0, Anchor::Start, INK, name);
    }
    if rows.iter().any(|row| row.status() != Status::Found) {
        svg.caption("A hollow dot is a run that found no route.");
    }
    svg.caption("Where lines are equal they take turns in stripes, and their dots nest.");
    svg.captions(
        MEASURES
            .iter()
            .flat_map(|measure| ties(measure, &methods, &runs)),
    );
}

/// A sentence for each group of lines that are equal all along. `runs` has the rows of each method.
fn ties(measure: &Metric, methods: &[String], runs: &[Vec<&Row>]) -> Vec<String> {
    let values =
        |own: &Vec<&Row>| Vec::from_iter(own.iter().map(|row| (row.cells(), (measure.of)(row))));
    let sentence = |line: Vec<_>| {
        let equal = methods
            .iter()
            .zip(runs)
            .filter(|(_, own)| values(own) == line);
        let names: Vec<&str> = equal.map(|(name, _)| name.as_str()).collect();
        (names.len() > 1)
            .then(|| format!("{}: these are equal: {}.", measure.name, names.join("; ")))
    };
    distinct(runs.iter().map(values))
        .into_iter()
        .filter_map(sentence)
        .collect()
}
