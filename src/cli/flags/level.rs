//! The flags that state a level's rules, and beat those of its file.

use super::RuleFlags;
use crate::maze::Level;
use crate::{InputError, Match};
use clap::builder::PossibleValuesParser;

#[derive(clap::Args)]
pub(in crate::cli) struct MatchFlag {
    /// Numbers are labels, not weights: the die must have a cell's label there to enter it
    #[arg(long = "match", value_name = "WHERE", ignore_case = true, value_parser = match_names())]
    pub(in crate::cli) matching: Option<String>,
}

fn match_names() -> PossibleValuesParser {
    Match::ALL.iter().map(|way| way.name()).into()
}

#[derive(clap::Args)]
#[command(next_help_heading = "Level")]
pub(in crate::cli) struct LevelFlags {
    /// Start here instead of on S
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    from: Option<String>,
    /// End here instead of on G; if repeated, on any one of them
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    to: Vec<String>,
    #[command(flatten)]
    matching: MatchFlag,
    /// Roll at least once, so that the goal may be the start
    #[arg(long)]
    must_move: bool,
    /// No roll crosses between these neighbours, as in 2,3/2,4; may be repeated
    #[arg(long, value_name = "CELL/CELL", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// Roll onto this cell on the way, with any labels given, as in 2,3:top=3; may be repeated
    #[arg(long, value_name = "CELL[:FACE=LABEL]", allow_hyphen_values = true)]
    stop: Vec<String>,
    /// The order of the stops; under strict, a stop's cell is entered only to make it [default:
    /// listed]
    #[arg(
        long,
        value_name = "ORDER",
        ignore_case = true,
        value_parser = ["listed", "any", "strict"]
    )]
    stop_order: Option<String>,
    /// Visit every open cell exactly once
    #[arg(long)]
    tour: bool,
    /// Pick up the paint on the cells marked o; the bottom face and its cell swap paint at each
    /// roll
    #[arg(long)]
    paint: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl LevelFlags {
    pub(in crate::cli) fn overrule(&self, level: &mut Level) -> Result<(), InputError> {
        for (name, text) in self.rules.stated() {
            level.set(name, [text])?;
        }
        let switch = |on: bool| Vec::from_iter(on.then(|| on.to_string()));
        let own = [
            ("from", Vec::from_iter(self.from.clone())),
            ("to", self.to.clone()),
            ("match", Vec::from_iter(self.matching.matching.clone())),
            ("must-move", switch(self.must_move)),
            ("wall", self.wall.clone()),
            ("stop", self.stop.clone()),
            ("stop-order", Vec::from_iter(self.stop_order.clone())),
            ("tour", switch(self.tour)),
            ("paint", switch(self.paint)),
        ];
        own.into_iter()
            .filter(|(_, texts)| !texts.is_empty())
            .try_for_each(|(name, texts)| level.set(name, texts))
    }
}
