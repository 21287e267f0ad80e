//! The flags that make up a die's rules.

use crate::die::{Size, parse_label, parse_named_labels, parse_span};
use crate::{Board, Die, InputError, Pay, Rules};
use clap::ValueEnum;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, ValueEnum)]
enum PayName {
    Top,
    Bottom,
    Roll,
}

#[derive(Clone, Copy, ValueEnum)]
enum Preset {
    Classic,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(in crate::cli) struct RuleFlags {
    /// Six labels (west,east,top,bottom,south,north), a pipped die (top=1,south=2), or all six faces by name
    #[arg(long, allow_hyphen_values = true)]
    die: Option<Die>,
    /// What a cell costs: its top label, its bottom label, or 1 for each roll
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    pay: Option<PayName>,
    /// The start cell costs nothing
    #[arg(long)]
    free_start: bool,
    /// Labels that must show at the end, as in top=1,south=2
    #[arg(long, value_name = "FACE=LABEL")]
    end: Vec<String>,
    /// Labels that no roll may bring on top
    #[arg(
        long,
        value_name = "LABELS",
        value_delimiter = ',',
        value_parser = parse_label,
        allow_negative_numbers = true
    )]
    never_top: Vec<u32>,
    /// Only roll toward the target
    #[arg(long)]
    monotone: bool,
    /// Seek the largest sum; implies --monotone
    #[arg(long)]
    maximize: bool,
    /// Stay on rows 1 to ROWS and columns 1 to COLS [default: the unbounded plane]
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true)]
    board: Option<Size>,
    /// Stay on these rows, both ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_span, allow_hyphen_values = true)]
    rows: Option<RangeInclusive<i64>>,
    /// Stay on these columns, both ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_span, allow_hyphen_values = true)]
    cols: Option<RangeInclusive<i64>>,
    /// Rows grow southward, so D adds 1 to the row
    #[arg(long)]
    rows_down: bool,
    /// classic is --die top=1,north=2,east=3 --pay roll --never-top 6 --end top=1; other flags beat it
    #[arg(long, value_name = "NAME", ignore_case = true)]
    preset: Option<Preset>,
}

impl RuleFlags {
    pub(in crate::cli) fn rules(&self) -> Result<Rules, InputError> {
        let mut rules = match self.preset {
            Some(Preset::Classic) => Rules::classic(),
            None => Rules::default(),
        };
        if let Some(die) = self.die {
            rules = rules.die(die);
        }
        if let Some(pay) = self.pay {
            rules = rules.pay(match pay {
                PayName::Top => Pay::Top,
                PayName::Bottom => Pay::Bottom,
                PayName::Roll => Pay::Roll,
            });
        }
        if !self.end.is_empty() {
            rules = rules.end(parse_named_labels(&self.end.join(",")).map_err(|error| error.about("--end"))?);
        }
        if !self.never_top.is_empty() {
            rules = rules.never_top(self.never_top.iter().copied());
        }
        Ok(rules
            .free_start(self.free_start)
            .monotone(self.monotone)
            .maximize(self.maximize)
            .rows_down(self.rows_down)
            .board(self.board()?))
    }

    /// The cells that `--board`, `--rows` and `--cols` all allow.
    fn board(&self) -> Result<Board, InputError> {
        let common = |span: &Option<RangeInclusive<i64>>, side: Option<i64>| match (span, side) {
            (Some(span), Some(side)) => Some(*span.start().max(&1)..=*span.end().min(&side)),
            _ => span.clone().or(side.map(|side| 1..=side)),
        };
        let disjoint = |_| InputError::new("--rows or --cols leaves no cell of --board").with_fix("drop one of them");
        let rows = common(&self.rows, self.board.map(|size| size.rows));
        let cols = common(&self.cols, self.board.map(|size| size.cols));
        let board = rows.into_iter().try_fold(Board::PLANE, Board::with_rows).map_err(disjoint)?;
        cols.into_iter().try_fold(board, Board::with_cols).map_err(disjoint)
    }
}
