//! Playing given moves, and saying why one is illegal.

use super::{Game, Obstacle, State};
use crate::die::{Offset, Refusal};
use crate::maze::Puzzle;
use crate::search::{Budget, Limit, Progress};
use crate::{Face, InputError, Move, Route, Segment};

/// Where some moves have led, as far as they are legal.
#[derive(Clone, Copy)]
pub(in crate::maze) struct Played {
    pub(in crate::maze) state: State,
    pub(in crate::maze) sum: u128,
    pub(in crate::maze) rolls: u128,
    /// The roll that was refused, and why.
    refused: Option<(Move, Obstacle)>,
}

impl Played {
    pub(in crate::maze) fn is_legal(&self) -> bool {
        self.refused.is_none()
    }
}

impl Game<'_> {
    /// Plays `route` from the start.
    pub(in crate::maze) fn play(&self, route: &Route, budget: &Budget) -> Result<Played, Limit> {
        let mut played = Played {
            state: self.start,
            sum: self.start_fee(),
            rolls: 0,
            refused: None,
        };
        for segment in route.segments() {
            if played.is_legal() {
                self.play_repeats(&mut played, segment, budget)?;
            }
        }
        Ok(played)
    }

    /// A level has only so many states, so a long group comes round to one that it has been in.
    /// Brent's method notices that, and the remaining cycles are then added up at once.
    fn play_repeats(
        &self,
        played: &mut Played,
        segment: Segment<'_>,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let (mut mark, mut done) = (*played, 0);
        while done < segment.count() {
            for &roll in segment.moves() {
                budget.check_now_and_then(Progress::new(
                    "playing the moves",
                    played.rolls as u64,
                    "rolls",
                ))?;
                match self.roll(&played.state, roll) {
                    Ok(state) => played.state = state,
                    Err(obstacle) => {
                        played.refused = Some((roll, obstacle));
                        return Ok(());
                    }
                }
                played.sum += u128::from(self.fee(&played.state));
                played.rolls += 1;
            }
            done += 1;
            if played.state == mark.state {
                let period = ((played.rolls - mark.rolls) / segment.moves().len() as u128) as u64;
                let cycles = (segment.count() - done) / period;
                played.sum += (played.sum - mark.sum) * u128::from(cycles);
                played.rolls += (played.rolls - mark.rolls) * u128::from(cycles);
                done += cycles * period;
            } else if done.is_power_of_two() {
                mark = *played;
            }
        }
        Ok(())
    }

    /// Fails with the first bad roll, if there was one.
    pub(in crate::maze) fn legal(
        &self,
        puzzle: &Puzzle<'_>,
        played: Played,
    ) -> Result<Played, InputError> {
        let Some((roll, obstacle)) = played.refused else {
            return Ok(played);
        };
        let to = self.floor.offset(played.state.cell) + Offset::of(roll);
        let [row, col] = puzzle.rules.coordinates(puzzle.corner, to);
        let fault = self.explain(puzzle, &played.state, roll, obstacle);
        Err(InputError::new(format!(
            "roll {} {fault} ({roll} to {row},{col})",
            played.rolls + 1
        )))
    }

    /// The floor keeps no reasons, so they are looked up in the puzzle.
    #[cold]
    fn explain(
        &self,
        puzzle: &Puzzle<'_>,
        state: &State,
        roll: Move,
        obstacle: Obstacle,
    ) -> String {
        let (from, die) = (
            self.floor.offset(state.cell),
            puzzle.rules.die.in_pose(state.pose),
        );
        let to = from + Offset::of(roll);
        let ground = self.model.advance(puzzle.start, from, roll, puzzle.board());
        match (obstacle, ground) {
            (Obstacle::Rule(Refusal::AfterLastRoll), _) => format!(
                "goes on with {} on top, which only the last roll may bring there",
                die.label(Face::Top)
            ),
            (Obstacle::Toured, _) => "enters a cell that the tour has visited".into(),
            (Obstacle::Stop, _) => "enters a stop's cell without making that stop".into(),
            _ if !self.maze.region().contains(to) => "leaves the maze".into(),
            _ if self.maze.weight(to).is_none() => "enters a blocked cell".into(),
            (_, Err(Refusal::OffBoard)) => "leaves the board".into(),
            (_, Err(_)) => "doubles back, which the monotone rule forbids".into(),
            _ if !self.floor.has_exit(state.cell, roll) => "crosses a wall".into(),
            _ => match (obstacle, puzzle.rules.matching.zip(self.maze.number(to))) {
                (Obstacle::Floor, Some((matching, label))) => format!(
                    "needs {label} {}, not {}",
                    matching.in_words(),
                    die.rolled(roll).label(matching.side_after(roll))
                ),
                _ => format!(
                    "brings {} on top, which the never-top rule forbids",
                    die.rolled(roll).label(Face::Top)
                ),
            },
        }
    }
}
