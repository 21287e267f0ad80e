//! What the playground is told of a level beyond its replay: how a game stands, and how tiles look.

use super::tiles::Look;
use super::{Format, Picture};
use crate::Route;
use crate::maze::{Maze, Moment, Puzzle};
use serde::Serialize;
use std::collections::BTreeMap;

/// A game, after its last roll.
#[derive(Serialize)]
pub(super) struct Standing {
    aim: String,
    stops: Vec<StopStanding>,
    /// What the tiles did at that roll.
    event: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StopStanding {
    /// Its cell, and what it needs.
    text: String,
    place: String,
    is_made: bool,
}

impl Standing {
    pub(super) fn new(puzzle: &Puzzle<'_>, route: &Route, moments: &[Moment]) -> Standing {
        let made = puzzle.stops_made_by(route);
        let stops =
            puzzle
                .stops()
                .zip(puzzle.stops_in_words())
                .enumerate()
                .map(|(number, (at, text))| StopStanding {
                    text,
                    place: super::marks::place_name(at),
                    is_made: made.contains(&number),
                });
        Standing {
            aim: puzzle.aim_sentence(),
            stops: stops.collect(),
            event: moments
                .last_chunk()
                .and_then(|[before, after]| puzzle.events(before, after)),
        }
    }
}

#[derive(Serialize)]
struct TileLook {
    #[serde(flatten)]
    look: Look,
    sentence: String,
}

/// The look of each tile that does something, by its symbol, as a [`Format::Scene`].
pub fn legend(maze: &Maze) -> Picture {
    let tiles = maze.legend().tiles().iter().filter(|tile| tile.is_active());
    let looks: BTreeMap<&str, TileLook> = tiles
        .map(|tile| {
            (
                tile.symbol.as_str(),
                TileLook {
                    look: Look::of(tile),
                    sentence: tile.sentence(),
                },
            )
        })
        .collect();
    Picture {
        format: Format::Scene,
        contents: serde_json::to_string(&looks).expect("a look is plain data"),
    }
}
