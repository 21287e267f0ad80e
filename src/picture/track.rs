//! A die's route, gathered with all that a drawing or a replay needs to show it.

use super::{level, sentences};
use crate::die::{CostModel, Region};
use crate::maze::{Moment, Puzzle};
use crate::route::DieAt;
use crate::{Cell, Route, Rules};

/// A die's route with all that is needed to show it.
pub(super) struct Track<'a> {
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) rules: &'a Rules,
    pub(super) model: CostModel,
    pub(super) route: &'a Route,
    /// The cell at offset zero.
    pub(super) origin: Cell,
    /// The cells to show.
    pub(super) region: Region,
    pub(super) puzzle: Option<&'a Puzzle<'a>>,
    /// The route is an answer, and not just the die on its start.
    pub(super) is_played: bool,
    pub(super) steps: Vec<DieAt>,
    /// One for each step, in a level where the rolls alone do not tell what happens.
    pub(super) moments: Vec<Moment>,
}

impl<'a> Track<'a> {
    pub(super) fn unplayed(name: &str, puzzle: &'a Puzzle<'a>, route: &'a Route) -> Track<'a> {
        let model = puzzle.model.clone();
        let sum =
            u128::from(model.start_fee()) * u128::from(puzzle.weight(puzzle.start).unwrap_or(0));
        let stated = DieAt {
            at: puzzle.start,
            pose: model.start,
            sum,
            rolls: 0,
        };
        Track {
            title: name.into(),
            subtitle: "No route is shown".into(),
            rules: &puzzle.rules,
            steps: vec![stated],
            model,
            route,
            origin: puzzle.corner,
            region: puzzle.maze.region(),
            puzzle: Some(puzzle),
            is_played: false,
            moments: Vec::new(),
        }
    }

    /// The puzzle, if the route alone would leave some of its rules unseen.
    pub(super) fn level(&self) -> Option<&'a Puzzle<'a>> {
        self.puzzle
            .filter(|puzzle| !(self.is_played && puzzle.is_plain()))
    }

    /// The rules in words.
    pub(super) fn rule_sentences(&self) -> Vec<String> {
        self.puzzle
            .map_or_else(|| sentences(self.rules), level::rule_sentences)
    }
}
