//! A level: a grid with its rules, each stated by name.

mod file;
mod game_id;
mod legend;
mod revision;

use super::aims::{Aims, Fault};
use super::{Maze, Puzzle};
use crate::input::names::choose_or_suggest;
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
    title: Option<String>,
    maze: Maze,
    statements: Vec<Statement>,
    /// What the statements come to.
    settings: Settings,
    aims: Aims,
    /// The file's text, for errors to point into.
    text: Option<Arc<str>>,
}

/// A rule's text, or one item of a rule that is a list.
#[derive(Clone, Debug)]
struct Statement {
    name: &'static str,
    text: String,
    /// Where it stands in the file.
    offset: Option<usize>,
}

impl Level {
    /// A level with no rules stated yet.
    pub fn new(maze: Maze) -> Level {
        Level {
            title: None,
            maze,
            statements: Vec::new(),
            settings: Settings::default(),
            aims: Aims::NONE,
            text: None,
        }
    }

    /// A level that states `rules`.
    ///
    /// # Errors
    /// A rule names a label above [`Die::MAX_LABEL`](crate::Die::MAX_LABEL).
    pub fn with_rules(maze: Maze, rules: &Rules) -> Result<Level, InputError> {
        let mut level = Level::new(maze);
        rules
            .settings()
            .into_iter()
            .try_for_each(|(name, text)| level.set(name, [text]))?;
        Ok(level)
    }

    /// The same rules on another grid. A legend belongs to its grid.
    #[must_use]
    pub fn with_maze(self, maze: Maze) -> Level {
        Level { maze, ..self }
    }

    pub(super) fn aims(&self) -> &Aims {
        &self.aims
    }

    /// The same rules with no title, on another grid, and with the ends, walls and stops of `aims`.
    pub(super) fn relaid(&self, maze: Maze, aims: &Aims) -> Result<Level, InputError> {
        let mut places = aims.places();
        let moved = |statement: &Statement| {
            let place = places.iter().position(|&(name, _)| name == statement.name);
            let text = place.map_or_else(|| statement.text.clone(), |place| places.remove(place).1);
            Statement {
                name: statement.name,
                text,
                offset: None,
            }
        };
        let mut level = Level::new(maze);
        level.restate(self.statements.iter().map(moved).collect())?;
        Ok(level)
    }

    /// The name of every rule that a level can state: those of [`Settings`], and a level's own.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        Settings::NAMES.iter().chain(Aims::NAMES).copied()
    }

    /// The title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Sets the title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.title = Some(title.into());
    }

    /// The grid.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// States one rule, in place of all that was stated of it before. No texts at all unstate it.
    /// `to`, `wall`, `stop`, `flags-on` and `finish` take a text for each item. A preset replaces the
    /// rules that it sets.
    ///
    /// # Errors
    /// No rule has that name, or a text does not suit it. The level is then unchanged.
    pub fn set(
        &mut self,
        name: &str,
        texts: impl IntoIterator<Item: Into<String>>,
    ) -> Result<(), InputError> {
        let name = choose_or_suggest(name, "the name of a rule", Level::names())?;
        let mut texts: Vec<String> = texts.into_iter().map(Into::into).collect();
        if texts.len() > 1 && !Aims::LISTS.contains(&name) {
            texts = vec![texts.join(",")];
        }
        let mut replaced = vec![name];
        if let ("preset", [preset]) = (name, &texts[..]) {
            let mut alone = Settings::default();
            alone.set(name, preset)?;
            replaced.extend(alone.rules()?.settings().iter().map(|&(name, _)| name));
        }
        let kept = self
            .statements
            .iter()
            .filter(|statement| !replaced.contains(&statement.name))
            .cloned();
        self.restate(
            kept.chain(texts.into_iter().map(|text| Statement {
                name,
                text,
                offset: None,
            }))
            .collect(),
        )
    }

    /// States that the die must leave `home` and come back. It `is_unmarked` if the grid has no `S`.
    pub(super) fn make_round_trip(&mut self, home: Cell, is_unmarked: bool) {
        let statement = |name: &'static str, text: &dyn ToString| Statement {
            name,
            text: text.to_string(),
            offset: None,
        };
        self.statements
            .extend([statement("to", &home), statement("must-move", &true)]);
        self.statements
            .extend(is_unmarked.then(|| statement("from", &home)));
        (self.aims.to, self.aims.must_move, self.aims.from) =
            (vec![home], true, is_unmarked.then_some(home));
    }

    fn restate(&mut self, statements: Vec<Statement>) -> Result<(), InputError> {
        let (mut settings, mut aims) = (Settings::default(), Aims::NONE);
        for &Statement {
            name,
            ref text,
            offset,
        } in &statements
        {
            let stated = if Aims::NAMES.contains(&name) {
                aims.state(name, text)
                    .map_err(|error| error.about(name).for_setting(name))
            } else {
                settings.set(name, text)
            };
            stated.map_err(|error| self.point(error, offset))?;
        }
        (self.statements, self.settings, self.aims) = (statements, settings, aims);
        Ok(())
    }

    /// Each rule that is stated, with its texts as [`Level::set`] takes them.
    pub fn stated(&self) -> impl Iterator<Item = (&'static str, Vec<&str>)> {
        let rules = self
            .statements
            .chunk_by(|one, other| one.name == other.name);
        rules.map(|items| {
            (
                items[0].name,
                items.iter().map(|item| item.text.as_str()).collect(),
            )
        })
    }

    /// The level, ready to be solved.
    ///
    /// # Errors
    /// The rules do not fit the grid or each other, or are past a limit of `docs/levels.md`.
    pub fn puzzle(&self) -> Result<Puzzle<'_>, InputError> {
        let rules = self
            .settings
            .rules()
            .map_err(|error| self.blame(error.into()))?;
        let puzzle = Puzzle::new(&self.maze, rules, &self.aims, self.aims.from, &self.aims.to);
        puzzle.map_err(|fault| self.blame(fault))
    }

    /// Points at the statement that is at fault, if the file made it.
    fn blame(
        &self,
        Fault {
            setting,
            item,
            error,
        }: Fault,
    ) -> InputError {
        let statement = self
            .statements
            .iter()
            .filter(|statement| Some(statement.name) == setting)
            .nth(item);
        self.point(error, statement.and_then(|statement| statement.offset))
    }

    fn point(&self, error: InputError, offset: Option<usize>) -> InputError {
        match (&self.text, offset) {
            (Some(text), Some(offset)) if error.line().is_none() => error.at(text, offset),
            _ => error,
        }
    }
}
