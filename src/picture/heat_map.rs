//! A table of sums as a heat map.
//!
//! The sums themselves only climb, which hides their pattern. So a cell's colour is its sum less
//! the steady climb, and the period of four shows as a repeating tile.

use super::grid::SvgGrid;
use super::svg::{self, Anchor, FAINT, INK, MARGIN, Svg, SvgPoint, TOP, blend};
use super::{Format, Picture};
use crate::{InputError, Size, SumTable};

const MAX_SIDE: i64 = 256;

/// Up to this side, cells are large enough to hold their sums.
const MAX_NUMBERED_SIDE: usize = 40;

const BELOW: [u8; 3] = [96, 150, 235];
const LEVEL: [u8; 3] = [250, 250, 248];
const ABOVE: [u8; 3] = [240, 130, 60];

/// Tells whether a table of this size can be drawn, before the work of making it.
///
/// # Errors
/// A side is above 256.
pub(crate) fn check_heat_map_size(size: Size) -> Result<(), InputError> {
    if size.rows.max(size.cols) <= MAX_SIDE {
        return Ok(());
    }
    Err(InputError::new(format!(
        "{} x {} is past a heat map's limit of {MAX_SIDE} x {MAX_SIDE}",
        size.rows, size.cols
    ))
    .with_fix("draw a smaller box"))
}

/// The middle value of what four more cells add, for each cell. `step` is in rows and columns.
fn climb(sums: &[Vec<Option<u128>>], [down, right]: [usize; 2]) -> Option<f64> {
    let pairs = sums
        .iter()
        .zip(sums.iter().skip(down))
        .flat_map(|(near, far)| near.iter().zip(far.iter().skip(right)));
    let mut rises: Vec<i128> = pairs
        .filter_map(|(&near, &far)| Some(far? as i128 - near? as i128))
        .collect();
    rises.sort_unstable();
    rises
        .get(rises.len() / 2)
        .map(|&rise| rise as f64 / (down + right) as f64)
}

/// A table as a heat map, whose colours bring out what repeats.
///
/// # Errors
/// The table has more than 256 rows or columns.
pub fn heat_map(table: &SumTable) -> Result<Picture, InputError> {
    check_heat_map_size(table.size())?;
    let sums: Vec<Vec<Option<u128>>> = table.rows().map(Iterator::collect).collect();
    let (rules, rows, cols) = (table.rules(), sums.len(), table.size().cols as usize);
    let climbs = [climb(&sums, [4, 0]), climb(&sums, [0, 4])];
    let [each_row, each_col] = climbs.map(|own| own.or(climbs[0]).or(climbs[1]).unwrap_or(0.0));
    let excess = |row: usize, col: usize| {
        sums[row][col].map(|sum| sum as f64 - each_row * row as f64 - each_col * col as f64)
    };
    let mut all: Vec<f64> = (0..rows * cols)
        .filter_map(|cell| excess(cell / cols, cell % cols))
        .collect();
    all.sort_by(f64::total_cmp);
    let colour = |share: f64| {
        if share < 0.5 {
            blend(BELOW, LEVEL, 2.0 * share)
        } else {
            blend(LEVEL, ABOVE, 2.0 * share - 1.0)
        }
    };

    let mut svg = Svg::new(
        &format!("Optimal sums from 1,1 across {rows} x {cols} cells"),
        "The colours bring out what repeats",
    );
    let numbered = rows.max(cols) <= MAX_NUMBERED_SIDE;
    let cell = if numbered {
        32.0
    } else {
        (1024 / rows.max(cols)) as f64
    };
    let grid = SvgGrid {
        corner: SvgPoint::new(2.0 * MARGIN, TOP + 12.0),
        cell,
        rows,
        cols,
    };
    // North is up, as in every other picture.
    let table_row = |line: usize| {
        if rules.rows_down {
            line
        } else {
            rows - 1 - line
        }
    };
    // Colours go by rank, so that a few extreme cells along the edges do not wash out the pattern
    // inside.
    let share = |excess: f64| {
        (all.partition_point(|&other| other < excess)
            + all.partition_point(|&other| other <= excess)) as f64
            / (2 * all.len()) as f64
    };
    grid.fill(&mut svg, |line, col| {
        Some(excess(table_row(line), col).map_or("#cbd2d9".into(), |excess| colour(share(excess))))
    });
    grid.frame(
        &mut svg,
        |line| table_row(line) as i64 + 1,
        |col| col as i64 + 1,
    );
    if cell >= 10.0 {
        for (row, col) in (0..rows)
            .step_by(4)
            .flat_map(|row| (0..cols).step_by(4).map(move |col| (row, col)))
        {
            let (height, width) = ((rows - row).min(4), (cols - col).min(4));
            let corner = grid
                .centre(table_row(row).min(table_row(row + height - 1)), col)
                .moved(-cell / 2.0, -cell / 2.0);
            svg.rect(
                corner,
                width as f64 * cell,
                height as f64 * cell,
                &format!(r#"fill="none" stroke="{FAINT}""#),
            );
        }
    }
    for index in (0..rows * cols).filter(|_| numbered) {
        let sum = sums[index / cols][index % cols].map_or("none".into(), |sum| sum.to_string());
        svg.fitted_text(
            grid.centre(table_row(index / cols), index % cols),
            12.0,
            cell - 4.0,
            INK,
            sum,
        );
    }
    svg.text(
        SvgPoint::new(2.0 * MARGIN - 6.0, TOP),
        12.0,
        Anchor::End,
        INK,
        "row",
    );
    let middle = grid.corner.x + cols as f64 * cell / 2.0;
    svg.text(
        SvgPoint::new(middle, svg.bottom() + 14.0),
        12.0,
        Anchor::Middle,
        INK,
        "column",
    );
    svg.caption(&format!(
        "The sum, less {each_row} for each row and {each_col} for each column past 1,1:"
    ));
    colour_bar(&mut svg, &all, |excess| colour(share(excess)));
    svg.captions(super::sentences(rules));
    Ok(Picture {
        format: Format::Svg,
        contents: svg.finish(),
    })
}

/// Colours go by rank, so each swatch is labelled with a value that has just that colour. `values`
/// are in order.
fn colour_bar(svg: &mut Svg, values: &[f64], colour: impl Fn(f64) -> String) {
    const MAX_SWATCHES: usize = 9;
    let mut shown = values.to_vec();
    shown.dedup();
    if shown.len() > MAX_SWATCHES {
        shown = (0..MAX_SWATCHES)
            .map(|rank| values[rank * (values.len() - 1) / (MAX_SWATCHES - 1)])
            .collect();
        shown.dedup();
    }
    let mut corner = SvgPoint::new(MARGIN, svg.bottom() + 8.0);
    for value in shown {
        let width = svg::text_width(&value.to_string(), 11.0).max(24.0) + 12.0;
        svg.rect(
            corner,
            width,
            20.0,
            &format!(r#"fill="{}" stroke="{FAINT}""#, colour(value)),
        );
        svg.text(
            corner.moved(width / 2.0, 10.0),
            11.0,
            Anchor::Middle,
            INK,
            value,
        );
        corner.x += width;
    }
}
