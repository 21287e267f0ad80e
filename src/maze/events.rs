//! What a player's latest roll did, nearly did, or could not do.

use super::check::Shortfall;
use super::game::{Breach, Game, LevelState, Mishap, Motion};
use super::tiles::{Condition, Proviso, Tile};
use super::{Moment, Puzzle, StopOrder};
use crate::solve::uninterrupted;
use crate::{Die, InputError, Move, Route};

/// A condition that the die does not meet.
pub(crate) struct Miss {
    pub(crate) needs: Condition,
    pub(crate) die: Die,
}

/// Stops are numbered from 0.
pub(crate) enum Event<'a> {
    /// The roll is illegal.
    Refused(Breach),
    /// It is illegal, since the flags have shut this tile.
    Locked(&'a Tile),
    /// It is illegal, since the die does not come to this tile as it must.
    Barred(&'a Tile, Miss),
    Moved(Motion),
    UsedUp(&'a Tile),
    FlagChanged {
        flag: &'a str,
        is_on: bool,
    },
    Opened(&'a Tile),
    Shut(&'a Tile),
    /// The die came onto a tile, which did not act.
    TileMissed(&'a Tile, Miss),
    StopMade(usize),
    StopMissed(usize, Miss),
    /// The die is on a later stop, and this one is due.
    StopSkipped(usize),
    /// The die is where the level could end, with something still to do.
    Unfinished(Shortfall),
    /// All is done, but for how the die must end.
    EndMissed(Miss),
}

impl<'a> Puzzle<'a> {
    /// What each stop needs, in the order of [`Puzzle::stops`]. An empty condition asks for nothing.
    pub(crate) fn stop_needs(&self) -> impl Iterator<Item = Condition> {
        let listed = self
            .level_rules
            .stops
            .iter()
            .map(|stop| Proviso::showing(&stop.labels));
        let of_tiles = self
            .stop_tiles
            .iter()
            .map(|(_, tile)| tile.stop_needs.clone().unwrap_or_default());
        listed.chain(of_tiles)
    }

    /// The events of a route's last roll, or of its first illegal one.
    pub(crate) fn last_events(&self, route: &Route) -> Result<Vec<Event<'a>>, InputError> {
        let (game, played) = uninterrupted(|budget| self.play(route, budget))?;
        if let Some((roll, breach)) = game.breach(self, &played) {
            return Ok(vec![self.refusal(&game, &played.state, roll, breach)]);
        }
        let states = game.steps(played.start, route).map(|(_, state)| state);
        let Some((before, roll)) = states.zip(route.moves()).last() else {
            return Ok(Vec::new());
        };
        let mut events: Vec<Event<'a>> = Vec::new();
        if let Some([earlier, later]) = self.story(route)?.last_chunk() {
            events.extend(self.tile_events(earlier, later));
        }
        let missed = game
            .idle_arrivals(&before, roll)
            .into_iter()
            .filter_map(|arrival| {
                let tile = self.tile_at(game.move_table.offset(arrival.cell))?;
                Some(Event::TileMissed(
                    tile,
                    self.miss(tile.when.clone()?, &arrival),
                ))
            });
        events.extend(missed);
        events.extend(self.stop_events(&game, &before, &played.state));
        if !game.is_won(&played) {
            events.extend(self.near_finish(&game, &played.state));
        }
        Ok(events)
    }

    fn miss(&self, needs: Condition, state: &LevelState) -> Miss {
        let die = self.rules.die.in_pose(state.pose);
        Miss { needs, die }
    }

    fn refusal(
        &self,
        game: &Game<'_>,
        state: &LevelState,
        roll: Move,
        breach: Breach,
    ) -> Event<'a> {
        let barred = || {
            let Breach::Tile(Mishap::Needs, at) = breach else {
                return None;
            };
            let (tile, (arrival, _)) = (self.tile_at(at)?, game.arrivals(state, roll).pop()?);
            let place = self.maze.active_tiling()?.number_at(at)?;
            Some(match game.shut_tiles(&arrival).contains(&place) {
                true => Event::Locked(tile),
                false => Event::Barred(tile, self.miss(tile.needs.clone()?, &arrival)),
            })
        };
        barred().unwrap_or(Event::Refused(breach))
    }

    fn tile_events(&self, before: &Moment, after: &Moment) -> Vec<Event<'a>> {
        let moved = after
            .motions
            .iter()
            .map(|&(motion, _)| Event::Moved(motion));
        let used_up = after
            .used_up
            .iter()
            .filter_map(|&at| self.tile_at(at).map(Event::UsedUp));
        let flags = (self.changed_flags(before, after).into_iter())
            .map(|(flag, is_on)| Event::FlagChanged { flag, is_on });
        let gates = self.active_tiles().filter_map(|(place, tile)| {
            match [before, after].map(|moment| moment.shut.contains(&place)) {
                [true, false] => Some(Event::Opened(tile)),
                [false, true] => Some(Event::Shut(tile)),
                _ => None,
            }
        });
        moved.chain(used_up).chain(flags).chain(gates).collect()
    }

    fn stop_events(
        &self,
        game: &Game<'_>,
        before: &LevelState,
        after: &LevelState,
    ) -> Vec<Event<'a>> {
        let [earlier, made] = [before, after].map(|state| Vec::from_iter(game.stops_made(state)));
        if earlier != made {
            let new = made.into_iter().filter(|stop| !earlier.contains(stop));
            return new.map(Event::StopMade).collect();
        }
        let here = game.move_table.offset(after.cell);
        let mut due = (0..)
            .zip(self.stops().zip(self.stop_needs()))
            .filter(|(stop, _)| !made.contains(stop));
        let Some((stop, (_, needs))) = due.find(|(_, (at, _))| *at == here) else {
            return Vec::new();
        };
        let has_turn =
            self.level_rules.stop_order != StopOrder::Any && stop < self.level_rules.stops.len();
        vec![
            match (0..stop).find(|earlier| has_turn && !made.contains(earlier)) {
                Some(skipped) => Event::StopSkipped(skipped),
                None => Event::StopMissed(stop, self.miss(needs, after)),
            },
        ]
    }

    fn near_finish(&self, game: &Game<'_>, state: &LevelState) -> Option<Event<'a>> {
        let level_rules = self.level_rules;
        let is_on_goal = self.goals.contains(&game.move_table.offset(state.cell));
        // With no goal and no errand, every roll would be a near miss.
        let is_near =
            is_on_goal || level_rules.tour || level_rules.paint || self.stops().next().is_some();
        let missed = |needs: Condition| is_near.then(|| Event::EndMissed(self.miss(needs, state)));
        match self.shortfall(game, state) {
            Shortfall::End => missed(Proviso::showing(self.rules.get_end())),
            Shortfall::Finish => missed(level_rules.finish.clone()),
            off_goal @ Shortfall::OffGoal(_) => {
                level_rules.tour.then_some(Event::Unfinished(off_goal))
            }
            errand => is_on_goal.then_some(Event::Unfinished(errand)),
        }
    }
}
