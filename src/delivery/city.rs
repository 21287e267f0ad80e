//! A map of tiles, and reading one from `map.txt`.

use super::legend::CityTile;
use super::{Config, Decimal, Position};
use crate::InputError;
use crate::base::error::quoted;
use crate::base::input::text;
use crate::die::{MAX_GRID_SIDE, grid_too_large};
use rustc_hash::FxHashMap;
use std::fmt;

/// A map together with its [`Config`]. It prints as the text of a `map.txt`. See the [module's
/// example](super).
#[derive(Clone, Debug)]
pub struct City {
    pub(crate) config: Config,
    cols: usize,
    /// Indexes into the config's tiles, row by row from the top.
    pub(crate) kinds: Vec<u16>,
    /// Where the agent's marker is, if the map has one.
    agent: Option<Position>,
    warnings: Vec<String>,
}

/// What a marker stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Tile(u16),
    /// Two tiles share it and play by different rules.
    Either(u16, u16),
    Agent,
}

fn meanings(config: &Config) -> FxHashMap<char, Meaning> {
    let mut meanings: FxHashMap<char, Meaning> = FxHashMap::default();
    for (kind, tile) in (0..).zip(&config.tiles) {
        let meaning = meanings.entry(tile.marker).or_insert(Meaning::Tile(kind));
        if let Meaning::Tile(first) = *meaning
            && config.tiles[usize::from(first)].role != tile.role
        {
            *meaning = Meaning::Either(first, kind);
        }
    }
    meanings
        .entry(config.agent_marker)
        .or_insert(Meaning::Agent);
    meanings
}

impl City {
    pub(super) fn new(config: Config, cols: usize, kinds: Vec<u16>) -> City {
        City {
            config,
            cols,
            kinds,
            agent: None,
            warnings: Vec::new(),
        }
    }

    /// Reads a map: one marker for each tile, one line for each row.
    ///
    /// # Errors
    /// The map is empty or too large, or has an unknown marker, a row longer than the first, or two
    /// agents.
    pub fn parse(map: &str, config: &Config) -> Result<City, InputError> {
        let rows = text::lines(map).filter(|line| !line.is_blank());
        if let Some(line) = rows.clone().nth(MAX_GRID_SIDE) {
            return Err(line.blame(line.text, grid_too_large("rows")));
        }
        let first = rows.clone().next().ok_or_else(|| {
            InputError::new("the map is empty").with_fix("write rows such as WTZT1")
        })?;
        let cols = first.text.trim_end().chars().count().min(MAX_GRID_SIDE);
        let meanings = meanings(config);
        let mut city = City::new(config.clone(), cols, Vec::new());
        let mut short_lines: Vec<usize> = Vec::new();
        for (y, line) in rows.enumerate() {
            for (x, (offset, marker)) in line.text.trim_end().char_indices().enumerate() {
                let kind = match meanings.get(&marker) {
                    None => Err(unknown_marker(marker, config)),
                    Some(_) if x == cols && y == 0 => Err(grid_too_large("columns")),
                    Some(_) if x == cols => Err(InputError::new(format!(
                        "this row is longer than the first row's {cols} tiles"
                    ))
                    .with_fix("the first row sets the width; lengthen it or shorten this one")),
                    Some(&meaning) => city.kind_for(meaning, Position { x, y }),
                };
                city.kinds
                    .push(kind.map_err(|error| error.on_line(line.number, line.text, offset))?);
            }
            if city.kinds.len() < (y + 1) * cols {
                short_lines.push(line.number);
                city.kinds.resize((y + 1) * cols, config.basic as u16);
            }
        }
        if let [first, more @ ..] = &short_lines[..] {
            let which = if more.is_empty() {
                "is".into()
            } else {
                format!("and {} more are", more.len())
            };
            let basic = config.tiles[config.basic].marker;
            city.warnings.push(format!(
                "line {first} {which} shorter than the first row; padded with '{basic}'"
            ));
        }
        Ok(city.with_warning_if_idle())
    }

    pub(super) fn with_warning_if_idle(mut self) -> City {
        if self.tiles().all(|(_, tile)| tile.role.orders == 0) {
            self.warnings.push(
                "the map has no customers with orders, so there is nothing to deliver".into(),
            );
        }
        self
    }

    fn kind_for(&mut self, meaning: Meaning, at: Position) -> Result<u16, InputError> {
        match meaning {
            Meaning::Tile(kind) => Ok(kind),
            Meaning::Either(one, other) => {
                let [one, other] =
                    [one, other].map(|kind| quoted(&self.config.tiles[usize::from(kind)].id));
                Err(
                    InputError::new(format!("this marker stands for both {one} and {other}"))
                        .with_fix("give each tile its own marker"),
                )
            }
            Meaning::Agent => match self.agent.replace(at) {
                Some(first) => Err(InputError::new(format!(
                    "a second agent; the first is at {first}"
                ))
                .with_fix("keep just one")),
                None => Ok(self.config.basic as u16),
            },
        }
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.kinds.len() / self.cols
    }

    /// The orders of all customers together.
    pub fn orders(&self) -> u64 {
        self.tiles()
            .map(|(_, tile)| u64::from(tile.role.orders))
            .sum()
    }

    /// Where the courier starts: on the agent's marker, else where the config says, else on the
    /// base, else top left.
    pub fn start(&self) -> Position {
        self.agent
            .or(self.config.start)
            .or_else(|| self.bases().next())
            .unwrap_or(Position::new(0, 0))
    }

    /// Where the first base is, if the map has one and [`City::start`] is on none.
    pub fn unused_base(&self) -> Option<Position> {
        let start = self.start();
        self.bases()
            .next()
            .filter(|_| self.bases().all(|base| base != start))
    }

    /// What the config says that entering a tile costs; `None` if it is blocked or outside the map.
    pub fn cost(&self, at: Position) -> Option<Decimal> {
        (at.x < self.cols && at.y < self.rows()).then(|| self.tile(at).role.cost)?
    }

    /// The same city with its blocked tiles opened, at the cost of the basic tile.
    #[must_use]
    pub fn without_obstacles(&self) -> City {
        let mut city = self.clone();
        let street = self.config.tiles[self.config.basic].role.cost;
        for tile in &mut city.config.tiles {
            tile.role.cost.get_or_insert(street.unwrap_or(1.into()));
        }
        city
    }

    /// Its config.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// What was odd about the map, though not wrong, such as short rows that were padded.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn bases(&self) -> impl Iterator<Item = Position> {
        self.tiles()
            .filter(|(_, tile)| tile.role.base)
            .map(|(at, _)| at)
    }

    pub(crate) fn tile(&self, at: Position) -> &CityTile {
        &self.config.tiles[usize::from(self.kinds[at.y * self.cols + at.x])]
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Position, &CityTile)> {
        (0..self.rows()).flat_map(move |y| {
            (0..self.cols).map(move |x| (Position { x, y }, self.tile(Position { x, y })))
        })
    }
}

fn unknown_marker(marker: char, config: &Config) -> InputError {
    let markers: Vec<String> = config
        .tiles
        .iter()
        .map(|tile| tile.marker)
        .chain([config.agent_marker])
        .take(40)
        .map(String::from)
        .collect();
    InputError::new(format!("unknown marker {}", quoted(&marker.to_string()))).with_fix(format!(
        "write one marker for each tile, with nothing between them; the legend has {}",
        markers.join(" ")
    ))
}

impl fmt::Display for City {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows()).try_for_each(|y| {
            let marker = |at: Position| {
                if self.agent == Some(at) {
                    self.config.agent_marker
                } else {
                    self.tile(at).marker
                }
            };
            writeln!(
                out,
                "{}",
                (0..self.cols)
                    .map(|x| marker(Position { x, y }))
                    .collect::<String>()
            )
        })
    }
}
