//! The flags that make up a die's rules.

use crate::{InputError, Pay, Rules, Settings};
use clap::builder::PossibleValuesParser;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(in crate::cli) struct RuleFlags {
    /// Six labels (west,east,top,bottom,south,north), a pipped die (top=1,south=2), or all six
    /// faces by name
    #[arg(long, allow_hyphen_values = true)]
    die: Option<String>,
    /// What a cell costs: its top label, its bottom label, or 1 for each roll
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = pay_names())]
    pay: Option<String>,
    /// The start cell costs nothing
    #[arg(long)]
    free_start: bool,
    /// Labels that must show at the end, as in top=1,south=2
    #[arg(long, value_name = "FACE=LABEL")]
    end: Vec<String>,
    /// Labels that no roll may bring on top
    #[arg(long, value_name = "LABELS", allow_negative_numbers = true)]
    never_top: Vec<String>,
    /// Labels that only the last roll may bring on top
    #[arg(long, value_name = "LABELS", allow_negative_numbers = true)]
    never_top_between: Vec<String>,
    /// Only roll toward the target
    #[arg(long)]
    monotone: bool,
    /// Seek the largest sum; implies --monotone
    #[arg(long)]
    maximize: bool,
    /// Stay on rows 1 to ROWS and columns 1 to COLS [default: the unbounded plane]
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true)]
    board: Option<String>,
    /// Stay on these rows, both ends included
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)]
    rows: Option<String>,
    /// Stay on these columns, both ends included
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)]
    cols: Option<String>,
    /// Rows grow southward, so D adds 1 to the row
    #[arg(long)]
    rows_down: bool,
    /// classic is --die top=1,north=2,east=3 --pay roll --never-top 6 --end top=1; abbott is
    /// --match top-before --pay roll; other flags beat either
    #[arg(
        long,
        value_name = "NAME",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Settings::PRESETS)
    )]
    preset: Option<String>,
}

fn pay_names() -> PossibleValuesParser {
    Pay::ALL.iter().map(|pay| pay.name()).into()
}

impl RuleFlags {
    /// Each flag that was given. The preset comes first, so that the others beat it.
    pub(super) fn stated(&self) -> impl Iterator<Item = (&'static str, String)> {
        let switch = |on: bool| on.then(|| on.to_string());
        let list = |items: &[String]| (!items.is_empty()).then(|| items.join(","));
        let flags = [
            ("preset", self.preset.clone()),
            ("die", self.die.clone()),
            ("pay", self.pay.clone()),
            ("free-start", switch(self.free_start)),
            ("end", list(&self.end)),
            ("never-top", list(&self.never_top)),
            ("never-top-between", list(&self.never_top_between)),
            ("monotone", switch(self.monotone)),
            ("maximize", switch(self.maximize)),
            ("board", self.board.clone()),
            ("rows", self.rows.clone()),
            ("cols", self.cols.clone()),
            ("rows-down", switch(self.rows_down)),
        ];
        flags
            .into_iter()
            .filter_map(|(name, text)| Some((name, text?)))
    }

    pub(in crate::cli) fn settings(&self) -> Result<Settings, InputError> {
        let mut settings = Settings::default();
        self.stated()
            .try_for_each(|(name, text)| settings.set(name, &text))?;
        Ok(settings)
    }

    pub(in crate::cli) fn rules(&self) -> Result<Rules, InputError> {
        self.settings()?.rules()
    }
}
