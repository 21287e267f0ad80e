//! Playing given moves, and saying why one is illegal.

use super::{Game, State};
use crate::die::Offset;
use crate::maze::Puzzle;
use crate::{Face, InputError, Move, Route};

/// The most rolls that are played in a maze, where a repeated group cannot be skipped over.
const MAX_PLAYED_ROLLS: u128 = 100_000_000;

/// The kind of rule that a roll breaks.
#[derive(Clone, Copy)]
pub(in crate::maze) enum Refusal {
    AfterLastRoll,
    Floor,
    Toured,
    Stop,
}

/// Where some moves have led.
#[derive(Clone, Copy)]
pub(in crate::maze) struct Played {
    pub(in crate::maze) state: State,
    pub(in crate::maze) sum: u128,
}

impl Game<'_> {
    /// Plays `route` from the start.
    pub(in crate::maze) fn play(
        &self,
        puzzle: &Puzzle<'_>,
        route: &Route,
    ) -> Result<Played, InputError> {
        if route.len() > MAX_PLAYED_ROLLS {
            return Err(InputError::new(format!(
                "{} rolls are past a maze's limit of {MAX_PLAYED_ROLLS}",
                route.len()
            )));
        }
        let mut played = Played {
            state: self.start,
            sum: self.start_fee(),
        };
        for (number, roll) in (1..).zip(route.moves()) {
            let state = self.roll(&played.state, roll).map_err(|refusal| {
                InputError::new(format!(
                    "roll {number} {}",
                    self.explain(puzzle, &played.state, roll, refusal)
                ))
            })?;
            played = Played {
                state,
                sum: played.sum + u128::from(self.fee(&state)),
            };
        }
        Ok(played)
    }

    /// The floor keeps no reasons, so they are looked up in the puzzle.
    #[cold]
    fn explain(&self, puzzle: &Puzzle<'_>, state: &State, roll: Move, refusal: Refusal) -> String {
        let from = self.floor.offset(state.cell);
        let (to, die) = (
            from + Offset::of(roll),
            puzzle.rules.die.in_pose(state.pose),
        );
        let [row, col] = puzzle.rules.coordinates(puzzle.corner, to);
        let attempt = format!("({roll} to {row},{col})");
        let turns_back = self.model.monotone
            && (to - puzzle.start).distance() < (from - puzzle.start).distance();
        let fault = match refusal {
            Refusal::AfterLastRoll => format!(
                "goes on with {} on top, which only the last roll may bring there",
                die.label(Face::Top)
            ),
            Refusal::Toured => "enters a cell that the tour has visited".into(),
            Refusal::Stop => "enters a stop's cell without making that stop".into(),
            Refusal::Floor if !self.maze.region().contains(to) => "leaves the maze".into(),
            Refusal::Floor if self.maze.weight(to).is_none() => "enters a blocked cell".into(),
            Refusal::Floor if !puzzle.board().contains(to) => "leaves the board".into(),
            Refusal::Floor if turns_back => "doubles back, which the monotone rule forbids".into(),
            Refusal::Floor if !self.floor.has_exit(state.cell, roll) => "crosses a wall".into(),
            Refusal::Floor => match puzzle.rules.matching.zip(self.maze.number(to)) {
                Some((matching, label))
                    if self.model.allowed_last.contains(state.pose.rolled(roll)) =>
                {
                    format!(
                        "needs {label} {}, not {}",
                        matching.in_words(),
                        die.rolled(roll).label(matching.side_after(roll))
                    )
                }
                _ => format!(
                    "brings {} on top, which the never-top rule forbids",
                    die.rolled(roll).label(Face::Top)
                ),
            },
        };
        format!("{fault} {attempt}")
    }
}
