//! A board of square cells in a drawing.

use super::svg::{Anchor, FAINT, GRID, Svg, SvgPoint, text_width};

/// Square cells laid out from a top left corner.
#[derive(Clone, Copy)]
pub(super) struct SvgGrid {
    pub(super) corner: SvgPoint,
    pub(super) cell: f64,
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl SvgGrid {
    pub(super) fn centre(self, row: usize, col: usize) -> SvgPoint {
        self.corner.moved(
            (col as f64 + 0.5) * self.cell,
            (row as f64 + 0.5) * self.cell,
        )
    }

    /// Paints each cell that `colour` gives one for, joining equal neighbours in a row.
    pub(super) fn fill(self, svg: &mut Svg, colour: impl Fn(usize, usize) -> Option<String>) {
        for row in 0..self.rows {
            let colours: Vec<Option<String>> = (0..self.cols).map(|col| colour(row, col)).collect();
            let mut col = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                if let Some(colour) = &run[0] {
                    let corner = self
                        .centre(row, col)
                        .moved(-self.cell / 2.0, -self.cell / 2.0);
                    svg.rect(
                        corner,
                        run.len() as f64 * self.cell,
                        self.cell,
                        &format!(r#"fill="{colour}" shape-rendering="crispEdges""#),
                    );
                }
                col += run.len();
            }
        }
    }

    /// Draws the border, the lines between cells if they are large enough, and numbers along the
    /// left and bottom.
    pub(super) fn frame(
        self,
        svg: &mut Svg,
        row_name: impl Fn(usize) -> i64,
        col_name: impl Fn(usize) -> i64,
    ) {
        let (width, height) = (self.cols as f64 * self.cell, self.rows as f64 * self.cell);
        if self.cell >= 10.0 {
            (1..self.rows)
                .map(|row| self.corner.moved(0.0, row as f64 * self.cell))
                .for_each(|left| svg.line(&[left, left.moved(width, 0.0)], GRID, 1.0));
            (1..self.cols)
                .map(|col| self.corner.moved(col as f64 * self.cell, 0.0))
                .for_each(|top| svg.line(&[top, top.moved(0.0, height)], GRID, 1.0));
        }
        svg.rect(
            self.corner,
            width,
            height,
            &format!(r#"fill="none" stroke="{FAINT}""#),
        );
        for row in (0..self.rows)
            .rev()
            .step_by((18.0 / self.cell).ceil() as usize)
        {
            svg.text(
                SvgPoint::new(self.corner.x - 6.0, self.centre(row, 0).y),
                11.0,
                Anchor::End,
                FAINT,
                row_name(row),
            );
        }
        let widest =
            [0, self.cols - 1].map(|col| text_width(&col_name(col).to_string(), 11.0) + 12.0);
        for col in (0..self.cols).step_by((widest[0].max(widest[1]) / self.cell).ceil() as usize) {
            svg.text(
                SvgPoint::new(self.centre(0, col).x, self.corner.y + height + 12.0),
                11.0,
                Anchor::Middle,
                FAINT,
                col_name(col),
            );
        }
    }
}
