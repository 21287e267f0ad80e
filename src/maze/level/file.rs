//! Level files, which are TOML.

use super::{Aims, Level, Statement, legend};
use crate::input::names::choose_or_suggest;
use crate::input::text;
use crate::input::{names::same_name, text::Line};
use crate::maze::Maze;
use crate::maze::tiles::Legend;
use crate::search::Limits;
use crate::{InputError, Reading, SolveError};
use std::{fmt, str::FromStr};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// The keys that are not rules.
const OWN_KEYS: [&str; 4] = ["title", "grid", "game-id", "tiles"];

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn in_file_order<'a, 't>(
    table: &'a DeTable<'t>,
) -> Vec<(&'a Spanned<DeString<'t>>, &'a Value<'t>)> {
    let mut written: Vec<_> = table.iter().collect();
    written.sort_by_key(|(key, _)| key.span().start);
    written
}

pub(super) fn in_quotes(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

pub(super) fn written_list(texts: &[impl AsRef<str>]) -> String {
    let items: Vec<String> = texts.iter().map(|text| in_quotes(text.as_ref())).collect();
    format!("[{}]", items.join(", "))
}

/// The value as a flag would spell it.
pub(super) fn spelled(value: &Value<'_>) -> String {
    let joined = |items: Vec<String>| items.join(",");
    match value.get_ref() {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Datetime(time) => time.to_string(),
        DeValue::Array(items) => joined(items.iter().map(spelled).collect()),
        DeValue::Table(faces) => joined(
            faces
                .iter()
                .map(|(face, label)| format!("{}={}", face.get_ref(), spelled(label)))
                .collect(),
        ),
    }
}

fn statements(name: &'static str, value: &Value<'_>) -> Vec<Statement> {
    let statement = |value: &Value<'_>| Statement {
        name,
        text: spelled(value),
        offset: Some(value.span().start),
    };
    match value.get_ref() {
        // A list of bare numbers is one cell.
        DeValue::Array(items)
            if Aims::LISTS.contains(&name)
                && !items.iter().any(|item| item.get_ref().is_integer()) =>
        {
            items.iter().map(statement).collect()
        }
        _ => vec![statement(value)],
    }
}

/// Reads the grid so that its errors and warnings have the file's own line numbers.
fn read_grid(
    file: &str,
    value: &Value<'_>,
    legend: Option<Legend>,
    limits: &Limits,
) -> Result<Reading<Maze>, SolveError> {
    let span = value.span();
    let grid = match value.get_ref() {
        DeValue::Array(rows) => rows.iter().map(|row| spelled(row) + "\n").collect(),
        _ => spelled(value),
    };
    let written = &file[span.clone()];
    let opens_a_block = written
        .lines()
        .next()
        .is_some_and(|opening| ["\"\"\"", "'''"].contains(&opening));
    let keeps_its_lines = opens_a_block && !written.contains('\\');
    let lines_above = if keeps_its_lines {
        file[..span.start].matches('\n').count() + 1
    } else {
        0
    };
    let grid = "\n".repeat(lines_above) + &grid;
    let reading = match legend.filter(|legend| !legend.tiles().is_empty()) {
        Some(legend) => Maze::read_tiled(&grid, legend, limits).map(Reading::sure),
        None => Maze::read_level_grid(&grid, limits),
    };
    match reading {
        Err(SolveError::Input(error)) if !keeps_its_lines || error.line().is_none() => {
            let subject = error
                .line()
                .map_or("grid".into(), |line| format!("line {line} of the grid"));
            Err(error.about(subject).at(file, span.start).into())
        }
        result => result,
    }
}

impl Level {
    /// Reads text that has no file name to say what it is: a level file's, or a plain maze's.
    ///
    /// # Errors
    /// As for [`Level::read`] and [`Maze::read`].
    pub fn read_any(text: &str, limits: &Limits) -> Result<Reading<Level>, SolveError> {
        if Level::is_level_text(text) {
            Level::read(text, limits)
        } else {
            Ok(Maze::read(text, limits)?.map(Level::new))
        }
    }

    /// Whether some line gives a value to one of a level's keys, which no maze does.
    pub(crate) fn is_level_text(text: &str) -> bool {
        let states_a_key = |line: Line<'_>| {
            let key = line
                .text
                .split_once('=')
                .map(|(key, _)| key.trim().trim_matches(['"', '\'']));
            key.is_some_and(|key| {
                Level::names()
                    .chain(OWN_KEYS)
                    .any(|name| same_name(name, key))
            })
        };
        text.contains('=') && text::lines(text).any(states_a_key)
    }

    /// Reads a level file, and tells what was doubtful about it.
    ///
    /// # Errors
    /// The text is not a level, or a limit was met.
    pub fn read(text: &str, limits: &Limits) -> Result<Reading<Level>, SolveError> {
        // TOML knows no line that ends in a lone CR.
        let text = &text::unmarked(text)
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let table = DeTable::parse(text).map_err(|error| {
            InputError::new(format!("this is not TOML: {}", error.message()))
                .with_fix("write each rule as name = \"text\", and the grid between triple quotes")
                .at(text, error.span().map_or(0, |span| span.start))
        })?;
        let mut entries: Vec<(&'static str, &Value<'_>)> = Vec::new();
        for (key, value) in in_file_order(table.get_ref()) {
            let at_key = |error: InputError| error.at(text, key.span().start);
            let name = choose_or_suggest(
                key.get_ref(),
                "a key of a level",
                Level::names().chain(OWN_KEYS),
            )
            .map_err(at_key)?;
            if entries.iter().any(|&(earlier, _)| earlier == name) {
                return Err(at_key(
                    InputError::new(format!("a second {name}")).with_fix("keep just one"),
                )
                .into());
            }
            entries.push((name, value));
        }
        let entry = |key: &str| {
            entries
                .iter()
                .find(|&&(name, _)| name == key)
                .map(|&(_, value)| value)
        };
        let legend = entry("tiles")
            .map(|tiles| legend::read(text, tiles))
            .transpose()?;
        let Reading {
            value: mut level,
            mut warnings,
        } = match (entry("grid"), entry("game-id")) {
            (Some(grid), None) => {
                let Reading { value, warnings } = read_grid(text, grid, legend, limits)?;
                Reading {
                    value: Level::new(value),
                    warnings,
                }
            }
            (None, Some(id)) if legend.is_some() => {
                let error = InputError::new("a game-id has no symbols for the tiles to explain");
                return Err(error
                    .with_fix("write the grid out")
                    .at(text, id.span().start)
                    .into());
            }
            (None, Some(id)) => Reading {
                value: Level::from_game_id(&spelled(id))
                    .map_err(|error| error.at(text, id.span().start))?,
                warnings: Vec::new(),
            },
            (Some(_), Some(id)) => {
                let error = InputError::new("the level has both a grid and a game-id")
                    .with_fix("keep just one");
                return Err(error.at(text, id.span().start).into());
            }
            (None, None) => {
                let error = InputError::new("the level has no grid");
                return Err(error
                    .with_fix("add grid = \"\"\", then its rows, then \"\"\"")
                    .into());
            }
        };
        level.title = entry("title").map(spelled).or(level.title);
        level.text = Some(text.as_str().into());
        let implied = level
            .statements
            .iter()
            .filter(|statement| entry(statement.name).is_none())
            .cloned();
        let rules = entries.iter().filter(|(name, _)| !OWN_KEYS.contains(name));
        level.restate(
            implied
                .chain(rules.flat_map(|&(name, value)| statements(name, value)))
                .collect(),
        )?;
        let is_idle = |flag: &&String| !level.maze.legend().flags().contains(flag);
        let idle = level.aims.flags_on.iter().filter(is_idle);
        warnings.extend(idle.map(|flag| format!("flags-on names {flag}, which no tile changes")));
        Ok(Reading {
            value: level,
            warnings,
        })
    }

    /// Whether the rule takes a list, with a text for each item.
    pub(crate) fn is_list(name: &str) -> bool {
        Aims::LISTS.contains(&name)
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Level, InputError> {
        Level::read(text, &Limits::default())
            .map(Reading::into_value)
            .map_err(SolveError::into_input)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(out, "title = {}", in_quotes(title))?;
        }
        for (name, texts) in self.stated() {
            match texts[..] {
                [switch @ ("true" | "false")] if !Level::is_list(name) => {
                    writeln!(out, "{name} = {switch}")?
                }
                [text] if matches!(name, "to" | "finish") || !Level::is_list(name) => {
                    writeln!(out, "{name} = {}", in_quotes(text))?
                }
                _ => writeln!(out, "{name} = {}", written_list(&texts))?,
            }
        }
        let escaped = |symbol: String| symbol.replace('\\', r"\\").replace('"', r#"\""#);
        writeln!(out, r#"grid = """"#)?;
        self.maze.write_rows(
            out,
            self.maze.symbol_rows().map(|row| row.map(escaped)),
            " ",
        )?;
        writeln!(out, r#"""""#)?;
        match self.maze.legend() {
            tiles if tiles.tiles().is_empty() => Ok(()),
            tiles => legend::write(tiles, out),
        }
    }
}
