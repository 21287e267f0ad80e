//! An explanation in words.

use super::{Direction, Explanation, Fold, Pumps, Reasoning};
use crate::base::columns::TextTable;
use crate::route::letters;
use crate::{Face, Step};
use std::fmt::{self, Formatter};

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "From {} to {} is {}.",
            self.from,
            self.answer.end_cell(),
            self.travel.in_words()
        )?;
        writeln!(out, "The die starts with {}.\n", self.start_die())?;
        match &self.reasoning {
            Reasoning::Fold(fold) => self.write_fold(fold, out)?,
            Reasoning::Pumps(pumps) => self.write_pumps(pumps, out)?,
            Reasoning::Search { form_bound } => {
                writeln!(
                    out,
                    "The closed form gives {form_bound}, but its route leaves the board, so a \
                     search found this one"
                )?;
                writeln!(out, "({}).", self.answer.stats().unwrap_or_default())?;
            }
        }
        if !matches!(self.reasoning, Reasoning::Fold(_)) {
            write_directions(&self.directions, out)?;
        }
        writeln!(out, "\n{}", self.stage_table())?;
        writeln!(out, "The {} sum is {}.", self.aim, self.answer.sum())
    }
}

impl Explanation {
    fn write_fold(&self, fold: &Fold, out: &mut Formatter<'_>) -> fmt::Result {
        let Fold {
            whole_box: whole,
            reduced_box: reduced,
            table_entry,
            row_blocks,
            col_blocks,
            block_cost,
            start_waived,
        } = fold;
        writeln!(
            out,
            "Four rolls in a line restore the pose and cost {block_cost}, so a side above 7 folds \
             by blocks of four."
        )?;
        writeln!(
            out,
            "  rows     {} = {} + 4 x {row_blocks}",
            whole.rows, reduced.rows
        )?;
        writeln!(
            out,
            "  columns  {} = {} + 4 x {col_blocks}",
            whole.cols, reduced.cols
        )?;
        writeln!(
            out,
            "  table    the {} x {} box costs {table_entry} from this pose, start included",
            reduced.rows, reduced.cols
        )?;
        write!(
            out,
            "  sum      {table_entry} + {block_cost} x {}",
            row_blocks + col_blocks
        )?;
        if *start_waived > 0 {
            write!(out, " - {start_waived} for the free start")?;
        }
        writeln!(out, " = {}", self.answer.sum())
    }

    fn write_pumps(
        &self,
        Pumps { base_walk, pumps }: &Pumps,
        out: &mut Formatter<'_>,
    ) -> fmt::Result {
        writeln!(
            out,
            "The route is a base walk with pumps: cycles that restore the pose, and so can repeat."
        )?;
        let base = if base_walk.moves.is_empty() {
            "no rolls, which".into()
        } else {
            letters(&base_walk.moves)
        };
        writeln!(out, "  base walk  {base} costs {}", base_walk.cost)?;
        for pump in pumps {
            write!(
                out,
                "  pump       {} costs {}",
                letters(&pump.cycle.moves),
                pump.cycle.cost
            )?;
            writeln!(
                out,
                ", and is made {} times after {} of the base walk's rolls",
                pump.count, pump.after
            )?;
        }
        write!(
            out,
            "  sum        {} for the start + {}",
            self.start_cost(),
            base_walk.cost
        )?;
        for pump in pumps {
            write!(out, " + {} x {}", pump.cycle.cost, pump.count)?;
        }
        writeln!(out, " = {}", self.answer.sum())
    }

    fn stage_table(&self) -> TextTable {
        let row = |name: String, adds: u128, end: Step| {
            let [top, south, east] =
                [Face::Top, Face::South, Face::East].map(|face| end.die().label(face).to_string());
            [
                name,
                adds.to_string(),
                end.sum().to_string(),
                format!("{},{}", end.row(), end.col()),
                top,
                south,
                east,
            ]
        };
        let mut table =
            TextTable::new(["segment", "adds", "sum", "ends on", "top", "south", "east"]);
        table.push(row("start".into(), self.start_cost(), self.segment_ends[0]));
        for stage in self.stages() {
            table.push(row(stage.segment.to_string(), stage.adds, stage.end));
        }
        table
    }
}

fn write_directions(directions: &[Direction], out: &mut Formatter<'_>) -> fmt::Result {
    if directions.is_empty() {
        return writeln!(
            out,
            "\nUnder these rules the die has no cycle that carries it far."
        );
    }
    writeln!(
        out,
        "\nFar from the start, a step (one cell of Manhattan distance) costs:"
    )?;
    for Direction {
        name,
        cost_per_step,
        cycle,
        mix,
    } in directions
    {
        write!(out, "  {name:<20} {cost_per_step}")?;
        if let Some([one, other]) = mix {
            write!(out, "; the best is a mix of the {one} and {other} cycles")?;
        } else if let Some(cycle) = cycle {
            write!(
                out,
                "; the best cycle is {}, for {}",
                letters(&cycle.moves),
                cycle.cost
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}
