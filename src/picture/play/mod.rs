//! What the playground is told of a level beyond its replay: how a game stands, in a player's words, and
//! how tiles look.

mod briefing;
mod news;
mod phrases;

use super::marks::place_name;
use super::tile_looks::{TileLook, TileLooks};
use super::{Format, Picture};
use crate::maze::{Maze, Puzzle};
use crate::{InputError, Route};
use phrases::Narrator;
use serde::Serialize;
use std::collections::BTreeMap;

/// A game, after its last roll.
#[derive(Serialize)]
pub(super) struct Standing {
    aim: String,
    rules: Vec<String>,
    stops: Vec<StopStanding>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StopStanding {
    /// It is empty if any pose will do.
    needs: String,
    place: String,
    is_made: bool,
}

impl Standing {
    pub(super) fn new(puzzle: &Puzzle<'_>, route: &Route) -> Standing {
        let (narrator, made) = (Narrator::new(puzzle), puzzle.stops_made_by(route));
        let stops = (0..).zip(puzzle.stops().zip(puzzle.stop_needs()));
        let stops = stops.map(|(number, (at, needs))| StopStanding {
            needs: narrator.condition(&needs),
            place: place_name(at),
            is_made: made.contains(&number),
        });
        Standing {
            aim: narrator.aim(),
            rules: narrator.rules(),
            stops: stops.collect(),
        }
    }
}

/// What to tell a player of their last roll: what it did or nearly did, or else why it is illegal.
///
/// # Errors
/// As for [`Puzzle::replay`].
pub fn news(puzzle: &Puzzle<'_>, route: &Route) -> Result<Vec<String>, InputError> {
    Ok(Narrator::new(puzzle).news(&puzzle.last_events(route)?))
}

#[derive(Serialize)]
struct LegendEntry<'a> {
    #[serde(flatten)]
    look: &'a TileLook,
    sentence: String,
    /// The flags that it changes, and those that it looks at.
    changes: Vec<&'a String>,
    tests: Vec<&'a str>,
}

/// The look of each tile that does something, by its symbol, as a [`Format::Scene`].
pub fn legend(maze: &Maze) -> Picture {
    let looks = TileLooks::new(maze.legend());
    let tiles = maze
        .legend()
        .tiles()
        .iter()
        .filter(|tile| tile.is_active() || tile.is_stop);
    let entries: BTreeMap<&str, LegendEntry<'_>> = tiles
        .map(|tile| {
            let provisos = tile.conditions().flat_map(|(_, condition)| condition);
            let entry = LegendEntry {
                look: looks.of(tile),
                sentence: tile.sentence(),
                changes: tile.changed_flags().collect(),
                tests: provisos.flat_map(|proviso| proviso.flags()).collect(),
            };
            (tile.symbol.as_str(), entry)
        })
        .collect();
    Picture {
        format: Format::Scene,
        contents: serde_json::to_string(&entries).expect("a look is plain data"),
    }
}
