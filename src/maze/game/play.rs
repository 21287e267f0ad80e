//! Playing given moves, and saying why one is illegal.

use super::tiles::{Mishap, Motion};
use super::{Game, LevelState, Obstacle};
use crate::die::{Offset, Pose, Refusal};
use crate::maze::Puzzle;
use crate::maze::tiles::Proviso;
use crate::route::DieAt;
use crate::search::{Budget, Limit, Progress};
use crate::{Face, InputError, Move, Route, Segment};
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
                self.rank_of(played.sum),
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

    /// A better sum has a lower rank.
    pub(super) fn rank_of(&self, sum: u128) -> u128 {
        if self.ceiling.is_some() {
            u128::MAX - sum
        } else {
            sum
        }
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

    /// Fails with the first bad roll, if there was one.
    pub(in crate::maze) fn legal(
        &self,
        puzzle: &Puzzle<'_>,
        played: Played,
    ) -> Result<Played, InputError> {
        let Some((roll, obstacle)) = played.refused else {
            return Ok(played);
        };
        let to = self.move_table.offset(played.state.cell) + Offset::of(roll);
        let [row, col] = puzzle.rules.coordinates(puzzle.corner, to);
        let fault = self.explain(puzzle, &played.state, roll, obstacle);
        Err(InputError::new(format!(
            "roll {} {fault} ({roll} to {row},{col})",
            played.rolls + 1
        )))
    }

    /// The move table keeps no reasons, so they are looked up in the puzzle.
    #[cold]
    fn explain(
        &self,
        puzzle: &Puzzle<'_>,
        state: &LevelState,
        roll: Move,
        obstacle: Obstacle,
    ) -> String {
        let (from, die) = (
            self.move_table.offset(state.cell),
            puzzle.rules.die.in_pose(state.pose),
        );
        let to = from + Offset::of(roll);
        let ground = self.model.advance(puzzle.start, from, roll, puzzle.board());
        match (obstacle, ground) {
            (Obstacle::Rule(Refusal::AfterLastRoll), _) => format!(
                "goes on with {} on top, which only the last roll may bring there",
                die.label(Face::Top)
            ),
            (Obstacle::Tile(mishap, cell), _) => {
                explain_mishap(puzzle, mishap, self.move_table.offset(cell))
            }
            (Obstacle::Toured, _) => "enters a cell that the tour has visited".into(),
            (Obstacle::Stop, _) => "enters a stop's cell without making that stop".into(),
            _ if !self.maze.region().contains(to) => "leaves the maze".into(),
            _ if self.maze.weight(to).is_none() => "enters a blocked cell".into(),
            (_, Err(Refusal::OffBoard)) => "leaves the board".into(),
            (_, Err(_)) => "doubles back, which the monotone rule forbids".into(),
            _ if !self.move_table.has_exit(state.cell, roll) => "crosses a wall".into(),
            _ => match (obstacle, puzzle.rules.matching.zip(self.maze.number(to))) {
                (Obstacle::Closed, Some((matching, label))) => format!(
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

/// `at` is the cell where it happens.
fn explain_mishap(puzzle: &Puzzle<'_>, mishap: Mishap, at: Offset) -> String {
    let (cell, tile) = (
        puzzle.cell(at),
        puzzle
            .maze
            .active_tiling()
            .and_then(|tiling| tiling.tile_at(at)),
    );
    match mishap {
        Mishap::Needs => {
            let needs = tile
                .and_then(|tile| tile.needs.as_deref())
                .unwrap_or_default();
            format!(
                "comes onto {cell}, which needs {}",
                Proviso::any_in_words(needs)
            )
        }
        Mishap::Crumbled => format!("comes onto {cell}, which has crumbled"),
        Mishap::Label => format!("slides onto {cell} without the label that it needs"),
        Mishap::Falls => format!("slides to {cell}, and falls there"),
        Mishap::EndlessSlide => format!("slides round through {cell} for ever"),
    }
}
