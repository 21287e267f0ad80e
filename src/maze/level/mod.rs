//! A level: a grid with its rules, each stated by name.

mod edits;
mod file;
mod flag_names;
mod from_keys;
mod game_id;
mod keys;
mod revision;
mod rulebook;
mod toml;

pub(crate) use rulebook::LevelOptions;
pub use rulebook::Rulebook;

use super::level_rules::{Expectations, LevelRules, LevelSettings};
use super::{Maze, Puzzle};
use crate::base::error::ValuePart;
use crate::base::input::names::same_name;
use crate::base::input::{OptionSet, Value};
use crate::{Cell, InputError, Rules, Settings};
use std::sync::Arc;

/// A maze with all of its rules. It parses from and prints as a level file, which `docs/levels.md`
/// describes.
///
/// ```
/// use diepath::maze::{Level, Maze};
///
/// let mut level = Level::new("S..\n...\n...".parse::<Maze>()?);
/// level.set("pay", ["roll"])?;
/// level.set("stop", ["1,3", "3,3:top=1"])?;
/// assert!(level.puzzle()?.solve()?.sum() >= 6);
/// assert_eq!(level.to_string().parse::<Level>()?.to_string(), level.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    maze: Maze,
    rules: LevelSettings,
    /// What the level's own rules come to.
    level_rules: LevelRules,
    /// The file's text, for errors to point into.
    text: Option<Arc<str>>,
    /// The rules that no longer come from the file.
    restated: Vec<&'static str>,
}

impl Level {
    /// A level with no rules stated yet.
    pub fn new(maze: Maze) -> Level {
        Level::stating(maze, LevelSettings::default())
    }

    fn stating(maze: Maze, rules: LevelSettings) -> Level {
        Level {
            maze,
            level_rules: rules.level_rules(),
            rules,
            text: None,
            restated: Vec::new(),
        }
    }

    /// A level that states `rules`.
    pub fn with_rules(maze: Maze, rules: &Rules) -> Level {
        let settings = Settings::from(rules);
        Level::stating(
            maze,
            LevelSettings {
                settings,
                ..LevelSettings::default()
            },
        )
    }

    pub(super) fn level_rules(&self) -> &LevelRules {
        &self.level_rules
    }

    /// The same rules with no title and no expectations, on another grid, and with the ends, walls and stops of `level_rules`.
    pub(super) fn relaid(&self, maze: Maze, level_rules: &LevelRules) -> Level {
        let own = &self.rules;
        let rules = LevelSettings {
            title: None,
            expected: Expectations::NONE,
            from: own.from.and(level_rules.from),
            to: own.to.as_ref().map(|_| level_rules.to.clone()),
            walls: own.walls.as_ref().map(|_| level_rules.walls.clone()),
            stops: own.stops.as_ref().map(|_| level_rules.stops.clone()),
            ..own.clone()
        };
        Level::stating(maze, rules)
    }

    /// The name of every rule that a level can state: a level's own, and those of [`Settings`].
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        LevelSettings::OWN_NAMES
            .iter()
            .chain(Expectations::OWN_NAMES)
            .chain(Settings::NAMES)
            .copied()
    }

    /// The title.
    pub fn title(&self) -> Option<&str> {
        self.rules.title.as_deref()
    }

    /// Sets the title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.rules.title = Some(title.into());
    }

    /// The grid.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// States one rule, in place of all that was stated of it before. No values at all unstate it.
    /// `to`, `wall`, `stop`, `flags-on` and `finish` take a value for each item. A preset replaces the
    /// rules that it sets.
    ///
    /// # Errors
    /// No rule has that name, or a value does not suit it. The level is then unchanged.
    pub fn set(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item: Into<Value>>,
    ) -> Result<(), InputError> {
        let mut values: Vec<Value> = values.into_iter().map(Into::into).collect();
        let value = match values.len() {
            0 | 1 => values.pop().unwrap_or(Value::Nothing),
            _ => Value::List(values),
        };
        let mut stated = LevelSettings::default();
        stated.state("the name of a rule", [(name, &value)])?;
        self.rules.unstate(name);
        self.restate(&stated);
        Ok(())
    }

    /// Takes each rule that `rules` states, in place of its own.
    pub(crate) fn restate(&mut self, rules: &LevelSettings) {
        let preset = rules
            .settings
            .preset
            .map(|preset| Settings::from(&preset.rules()));
        for (name, _) in preset
            .iter()
            .flat_map(Settings::stated)
            .chain(rules.stated())
        {
            self.rules.unstate(name);
            if !self.restated.contains(&name) {
                self.restated.push(name);
            }
        }
        self.rules.overlay(rules);
        self.level_rules = self.rules.level_rules();
    }

    /// States that the die must leave `home` and come back. It `is_unmarked` if the grid has no `S`.
    pub(super) fn make_round_trip(&mut self, home: Cell, is_unmarked: bool) {
        self.restate(&LevelSettings {
            from: is_unmarked.then_some(home),
            to: Some(vec![home]),
            must_move: Some(true),
            ..LevelSettings::default()
        });
    }

    /// Each rule that is stated, as its flag would be written: text, a switch, or a list of texts.
    pub fn stated(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let mut stated = self.rules.stated();
        // The die's rules come before the level's own, and the title before both.
        stated.sort_by_key(|(name, _)| (*name != "title", !Settings::NAMES.contains(name)));
        stated.into_iter()
    }

    /// Whether its grid alone, as a maze's file, is the same puzzle.
    pub fn is_bare_grid(&self) -> bool {
        let maze = &self.maze;
        self.stated().all(|(name, _)| name == "title")
            && maze.tiling.is_none()
            && maze.goals.len() <= 1
    }

    /// The level, ready to be solved.
    ///
    /// # Errors
    /// The rules do not fit the grid or each other, or are past a limit of `docs/levels.md`.
    pub fn puzzle(&self) -> Result<Puzzle<'_>, InputError> {
        let (maze, level_rules) = (&self.maze, &self.level_rules);
        let rules = self.rules.settings.rules();
        let puzzle = rules.and_then(|rules| {
            self.check_numbers(&rules)?;
            Puzzle::new(maze, rules, level_rules, level_rules.from, &level_rules.to)
        });
        puzzle.map_err(|error| self.blame(error))
    }

    /// Refuses numbers whose meaning is stated twice, or is in doubt and is not stated.
    fn check_numbers(&self, rules: &Rules) -> Result<(), InputError> {
        let error = match (self.rules.weights == Some(true), rules.matching.is_some()) {
            (true, true) => InputError::new("under a match rule numbers are labels, so cells have no weights"),
            (false, false) if self.maze.is_all_zeros_and_ones() => {
                InputError::new("a grid of only 0 and 1 may be a map of walls, or may hold weights")
                    .with_fix("say that they are weights, or give each of them a tile, such as 0 = \".\" and 1 = \"#\"")
            }
            _ => return Ok(()),
        };
        Err(error.for_setting("weights"))
    }

    /// Points at the key that is at fault, if the file states it.
    fn blame(&self, error: InputError) -> InputError {
        let error = match (error.path(), error.setting()) {
            ([], Some(rule)) => error.in_item(rule, 0),
            _ => error,
        };
        let is_restated = |key: &str| self.restated.iter().any(|name| same_name(name, key));
        match (&self.text, error.path()) {
            (Some(text), [ValuePart::Value(key), ..]) if !is_restated(key) => {
                toml::pointed(error, text)
            }
            _ => error,
        }
    }
}
