//! A route through a level, told roll by roll, for pictures to show.

use super::Puzzle;
use super::game::Motion;
use crate::die::Offset;
use crate::route::DieAt;
use crate::solve::uninterrupted;
use crate::{InputError, Route};

/// The die and the tiles at the start, or after one roll.
pub(crate) struct Moment {
    /// Measured from the south-west corner.
    pub(crate) die: DieAt,
    /// Where the roll itself brought it, or else the start.
    pub(crate) rolled_onto: Offset,
    /// What tiles added to the roll, each with the cell that it led to. A straight slide is one.
    pub(crate) motions: Vec<(Motion, Offset)>,
    /// The cells that have just crumbled, or had the effects that they have once.
    pub(crate) used_up: Vec<Offset>,
    /// By their places in the legend: the flags that are on, and the tiles that those shut.
    pub(crate) flags: Vec<usize>,
    pub(crate) shut: Vec<usize>,
}

impl<'a> Puzzle<'a> {
    /// The name of each flag that a roll has changed, and whether it is now on.
    pub(super) fn changed_flags(&self, before: &Moment, after: &Moment) -> Vec<(&'a str, bool)> {
        let flags = self.maze.legend().flags().iter().enumerate();
        let change = |(number, name): (usize, &'a String)| {
            let is_on = after.flags.contains(&number);
            (before.flags.contains(&number) != is_on).then_some((name.as_str(), is_on))
        };
        flags.filter_map(change).collect()
    }

    /// The numbers of the stops that a route makes, counted from 0.
    pub(crate) fn stops_made_by(&self, route: &Route) -> Vec<usize> {
        let played = uninterrupted(|budget| self.play(route, budget)).ok();
        played.map_or_else(Vec::new, |(game, played)| {
            game.stops_made(&played.state).collect()
        })
    }

    /// A moment for the start, and one for each roll of a legal route. There are none if the puzzle
    /// [follows from its rolls](Puzzle::follows_from_rolls).
    pub(crate) fn story(&self, route: &Route) -> Result<Vec<Moment>, InputError> {
        if self.follows_from_rolls() {
            return Ok(Vec::new());
        }
        let (game, played) = uninterrupted(|budget| self.play(route, budget))?;
        let played = game.legal(self, played)?;
        let (mut moments, mut before) = (Vec::<Moment>::new(), None);
        let rolls = std::iter::once(None).chain(route.moves().map(Some));
        for ((die, state), roll) in game.steps(played.start, route).zip(rolls) {
            let mut motions = before
                .zip(roll)
                .map_or_else(Vec::new, |(before, roll)| game.motions(&before, roll));
            let rolled_onto = moments
                .last()
                .zip(roll)
                .map_or(self.start, |(last, roll)| last.die.at + Offset::of(roll));
            let mut used_up: Vec<Offset> = Vec::new();
            for at in std::iter::once(rolled_onto).chain(motions.iter().map(|&(_, at)| at)) {
                let is_new = before.is_none_or(|before| !game.is_used_up(&before, at));
                if is_new && game.is_used_up(&state, at) && !used_up.contains(&at) {
                    used_up.push(at);
                }
            }
            motions.dedup_by(|later, earlier| {
                let is_straight_on = later.0 == earlier.0 && matches!(later.0, Motion::Slide(_));
                earlier.1 = if is_straight_on { later.1 } else { earlier.1 };
                is_straight_on
            });
            moments.push(Moment {
                die,
                rolled_onto,
                motions,
                used_up,
                flags: game.flags_on(&state),
                shut: game.shut_tiles(&state),
            });
            before = Some(state);
        }
        Ok(moments)
    }
}
