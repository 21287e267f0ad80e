//! Why a roll is illegal. The move table keeps no reasons, so they are looked up in the puzzle.

use super::tiles::Mishap;
use super::{Game, LevelState, Obstacle};
use crate::die::{Offset, Refusal};
use crate::maze::Puzzle;
use crate::maze::tiles::Proviso;
use crate::{Face, Match, Move};

/// The rule that a roll breaks.
#[derive(Clone, Copy)]
pub(crate) enum Breach {
    OffGrid,
    OffBoard,
    Blocked,
    Wall,
    DoublesBack,
    Toured,
    StrictStop,
    /// The roll before it brought up this label, which only the last roll may.
    AfterLastRoll(u32),
    NeverTop(u32),
    Label {
        matching: Match,
        wanted: u32,
        shown: u32,
    },
    /// On this cell.
    Tile(Mishap, Offset),
}

impl Game<'_> {
    #[cold]
    pub(super) fn breach_of(
        &self,
        puzzle: &Puzzle<'_>,
        state: &LevelState,
        roll: Move,
        obstacle: Obstacle,
    ) -> Breach {
        let from = self.move_table.offset(state.cell);
        let (die, to) = (
            puzzle.rules.die.in_pose(state.pose),
            from + Offset::of(roll),
        );
        let ground = self.model.advance(puzzle.start, from, roll, puzzle.board());
        match (obstacle, ground) {
            (Obstacle::Rule(Refusal::AfterLastRoll), _) => {
                Breach::AfterLastRoll(die.label(Face::Top))
            }
            (Obstacle::Tile(mishap, cell), _) => Breach::Tile(mishap, self.move_table.offset(cell)),
            (Obstacle::Toured, _) => Breach::Toured,
            (Obstacle::Stop, _) => Breach::StrictStop,
            _ if !self.maze.region().contains(to) => Breach::OffGrid,
            _ if self.maze.weight(to).is_none() => Breach::Blocked,
            (_, Err(Refusal::OffBoard)) => Breach::OffBoard,
            (_, Err(_)) => Breach::DoublesBack,
            _ if !self.move_table.has_exit(state.cell, roll) => Breach::Wall,
            _ => match (obstacle, puzzle.rules.matching.zip(self.maze.number(to))) {
                (Obstacle::Closed, Some((matching, wanted))) => Breach::Label {
                    matching,
                    wanted,
                    shown: die.rolled(roll).label(matching.side_after(roll)),
                },
                _ => Breach::NeverTop(die.rolled(roll).label(Face::Top)),
            },
        }
    }
}

impl Breach {
    /// What the roll does, in the words of the level's file.
    pub(super) fn in_words(self, puzzle: &Puzzle<'_>) -> String {
        match self {
            Breach::OffGrid => "leaves the maze".into(),
            Breach::OffBoard => "leaves the board".into(),
            Breach::Blocked => "enters a blocked cell".into(),
            Breach::Wall => "crosses a wall".into(),
            Breach::DoublesBack => "doubles back, which the monotone rule forbids".into(),
            Breach::Toured => "enters a cell that the tour has visited".into(),
            Breach::StrictStop => "enters a stop's cell without making that stop".into(),
            Breach::AfterLastRoll(label) => {
                format!("goes on with {label} on top, which only the last roll may bring there")
            }
            Breach::NeverTop(label) => {
                format!("brings {label} on top, which the never-top rule forbids")
            }
            Breach::Label {
                matching,
                wanted,
                shown,
            } => format!("needs {wanted} {}, not {shown}", matching.in_words()),
            Breach::Tile(mishap, at) => mishap_in_words(puzzle, mishap, at),
        }
    }
}

fn mishap_in_words(puzzle: &Puzzle<'_>, mishap: Mishap, at: Offset) -> String {
    let cell = puzzle.cell(at);
    match mishap {
        Mishap::Needs => {
            let needs = puzzle.tile_at(at).and_then(|tile| tile.needs.as_deref());
            let needs = Proviso::any_in_words(needs.unwrap_or_default());
            format!("comes onto {cell}, which needs {needs}")
        }
        Mishap::Crumbled => format!("comes onto {cell}, which has crumbled"),
        Mishap::Label => format!("slides onto {cell} without the label that it needs"),
        Mishap::Falls => format!("slides to {cell}, and falls there"),
        Mishap::EndlessSlide => format!("slides round through {cell} for ever"),
    }
}
