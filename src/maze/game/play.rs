//! Playing given moves.

use super::tiles::Motion;
use super::{Breach, Game, LevelState, Obstacle};
use crate::die::{Offset, Pose};
use crate::maze::Puzzle;
use crate::route::DieAt;
use crate::search::{Budget, Limit, Progress};
use crate::{InputError, Move, Route, Segment};
use smallvec::SmallVec;
use std::cmp::Reverse;

/// Where some moves have led, as far as they are legal.
#[derive(Clone, Copy)]
pub(in crate::maze) struct Played {
    pub(in crate::maze) start: Pose,
    pub(in crate::maze) state: LevelState,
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
    /// Plays `route` from each start.
    pub(in crate::maze) fn plays(
        &self,
        route: &Route,
        budget: &Budget,
    ) -> Result<SmallVec<[Played; 1]>, Limit> {
        let play = |start: &LevelState| {
            let mut played = Played {
                start: start.pose,
                state: *start,
                sum: self.start_fee(start),
                rolls: 0,
                refused: None,
            };
            for segment in route.segments() {
                if played.is_legal() {
                    self.play_repeats(&mut played, segment, budget)?;
                }
            }
            self.judged_every_roll().map(|()| played)
        };
        self.starts.iter().map(play).collect()
    }

    /// Plays `route` from each start that suits it best: where it finishes with the best sum, or else
    /// where it is legal for longest.
    pub(in crate::maze) fn best_plays(
        &self,
        route: &Route,
        budget: &Budget,
    ) -> Result<SmallVec<[Played; 1]>, Limit> {
        let mut plays = self.plays(route, budget)?;
        let rank = |played: &Played| {
            (
                !self.is_won(played),
                Reverse(played.rolls),
                self.model.rank_of(played.sum),
            )
        };
        let best = plays.iter().map(rank).min();
        plays.retain(|played| Some(rank(played)) == best);
        Ok(plays)
    }

    /// Plays `route` from the first start that suits it best.
    pub(in crate::maze) fn play(&self, route: &Route, budget: &Budget) -> Result<Played, Limit> {
        Ok(self.best_plays(route, budget)?[0])
    }

    /// The die at the start of a legal route and after each of its rolls.
    pub(in crate::maze) fn steps(
        &self,
        start: Pose,
        route: &Route,
    ) -> impl Iterator<Item = (DieAt, LevelState)> {
        let first = *self
            .starts
            .iter()
            .find(|state| state.pose == start)
            .unwrap_or(&self.starts[0]);
        let step = |state: LevelState, sum: u128, rolls: u128| {
            (
                DieAt {
                    at: self.move_table.offset(state.cell),
                    pose: state.pose,
                    sum,
                    rolls,
                },
                state,
            )
        };
        let start = step(first, self.start_fee(&first), 0);
        let rest = route.moves().scan(start, move |last, roll| {
            let (die, state) = *last;
            let next = self.roll(&state, roll).ok()?;
            *last = step(next, die.sum + u128::from(self.fee(&next)), die.rolls + 1);
            Some(*last)
        });
        std::iter::once(start).chain(rest)
    }

    /// Each motion that tiles add to a legal roll, with the cell that it leads to.
    pub(in crate::maze) fn motions(&self, state: &LevelState, roll: Move) -> Vec<(Motion, Offset)> {
        let mut motions: Vec<(Motion, Offset)> = Vec::new();
        let mut witness = |motion: Motion, after: &LevelState| {
            motions.push((motion, self.move_table.offset(after.cell)))
        };
        _ = self.roll_by(state, roll, None, &mut witness);
        motions
    }

    /// The die and its heading as it comes onto each cell in a roll, before that cell's tile acts. They end
    /// with any cell that refuses it.
    pub(in crate::maze) fn arrivals(
        &self,
        state: &LevelState,
        roll: Move,
    ) -> Vec<(LevelState, Move)> {
        let rolled = LevelState {
            cell: self.move_table.beside(state.cell, roll),
            pose: state.pose.rolled(roll),
            ..*state
        };
        let mut arrivals = vec![(rolled, roll)];
        let mut witness = |motion: Motion, after: &LevelState| {
            if let Motion::Slide(heading) = motion {
                arrivals.push((*after, heading));
            }
        };
        _ = self.roll_by(state, roll, None, &mut witness);
        arrivals
    }

    /// Those of a legal roll at which a tile would have done something, but for its `when`.
    pub(in crate::maze) fn idle_arrivals(&self, state: &LevelState, roll: Move) -> Vec<LevelState> {
        let is_idle = |(arrival, heading): &(LevelState, Move)| {
            let (at, flags) = (self.move_table.offset(arrival.cell), arrival.memory.flags());
            let tile = self.tiles.as_ref().and_then(|tiles| tiles.at(at));
            tile.is_some_and(|(tile, rules)| {
                let would_act =
                    tile.carries() || tile.turn.is_some() || rules.changed(flags) != flags;
                would_act
                    && !self.is_used_up(arrival, at)
                    && !rules.when.pass(arrival.pose, flags, *heading)
            })
        };
        let idle = self.arrivals(state, roll).into_iter().filter(is_idle);
        idle.map(|(arrival, _)| arrival).collect()
    }

    /// For each of the move table's cells, whether any of these rolls is legal and brings the die onto it,
    /// if only in passing.
    pub(in crate::maze) fn touched(
        &self,
        rolls: impl Iterator<Item = (LevelState, Move)>,
        budget: &Budget,
    ) -> Result<Vec<bool>, Limit> {
        // A shortcut then skips only cells that are marked already.
        let shortcuts = self
            .shortcuts
            .as_deref()
            .inspect(|shortcuts| shortcuts.forget());
        let (mut is_touched, mut cells) = (vec![false; self.move_table.len()], Vec::<u32>::new());
        for (done, (state, roll)) in (0..).zip(rolls) {
            budget.check_now_and_then(Progress::new("following slides", done, "rolls"))?;
            cells.clear();
            cells.push(self.move_table.beside(state.cell, roll));
            let mut witness = |_, passing: &LevelState| cells.push(passing.cell);
            if self.roll_by(&state, roll, shortcuts, &mut witness).is_ok() {
                cells
                    .iter()
                    .for_each(|&cell| is_touched[cell as usize] = true);
            }
        }
        self.judged_every_roll().map(|()| is_touched)
    }

    pub(in crate::maze) fn is_won(&self, played: &Played) -> bool {
        played.is_legal() && self.is_end(&played.state)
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
            if played.state == mark.state && played.state.pose == mark.state.pose {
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

    /// The first bad roll, if there was one, and the rule that it breaks.
    pub(in crate::maze) fn breach(
        &self,
        puzzle: &Puzzle<'_>,
        played: &Played,
    ) -> Option<(Move, Breach)> {
        let (roll, obstacle) = played.refused?;
        Some((roll, self.breach_of(puzzle, &played.state, roll, obstacle)))
    }

    /// Fails with that roll.
    pub(in crate::maze) fn legal(
        &self,
        puzzle: &Puzzle<'_>,
        played: Played,
    ) -> Result<Played, InputError> {
        let Some((roll, breach)) = self.breach(puzzle, &played) else {
            return Ok(played);
        };
        let to = self.move_table.offset(played.state.cell) + Offset::of(roll);
        let [row, col] = puzzle.rules.coordinates(puzzle.corner, to);
        let (number, fault) = (played.rolls + 1, breach.in_words(puzzle));
        Err(InputError::new(format!(
            "roll {number} {fault} ({roll} to {row},{col})"
        )))
    }
}
