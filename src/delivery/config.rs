//! The meaning of a `config.py`.

use super::entry::ConfigEntry;
use super::legend::{self, CityTile, TileRole};
use super::limits::{MAX_CAPACITY, MAX_ORDERS};
use super::literal;
use super::{Decimal, Position};
use crate::InputError;
use crate::die::{MAX_GRID_SIDE, Size};
use std::{str::FromStr, sync::Arc, time::Duration};

/// The most entries in `maptiles`.
const MAX_TILE_KINDS: usize = 10_000;

/// A legend of tiles, a bag and a start. It parses from the text of a `config.py`, which is never
/// run.
///
/// The default is the legend of a bare map: `T` street, `Z` shop, `0` to `9` customers, `W` base,
/// `X` building, and a bag of 2.
///
/// ```
/// use diepath::delivery::{City, Config};
///
/// let config: Config = "configuration = {
///     'maxBags': 3, 'basicTile': 'road', 'agent': {'start': (0, 0)},
///     'maptiles': {
///         'road': {'marker': '.', 'attributes': {'cost': 1.5}},
///         'shop': {'marker': 'S', 'attributes': {'load': True}},
///         'home': {'marker': 'H', 'attributes': {'objects': 2}},
///     },
/// }".parse()?;
/// assert_eq!(City::parse(".S.H", &config)?.orders(), 2);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) tiles: Vec<CityTile>,
    /// The index of the tile that pads short rows.
    pub(super) basic: usize,
    pub(super) capacity: u32,
    pub(super) load_cost: Decimal,
    pub(super) unload_cost: Decimal,
    pub(super) agent_marker: char,
    pub(super) start: Option<Position>,
    file: Option<String>,
    source: MapSource,
    delay: Option<Duration>,
    /// The text, and where each cost is in it, for messages.
    text: Arc<str>,
    cost_offsets: Vec<(Decimal, usize)>,
}

/// Where a config's map comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapSource {
    /// It is read from [`Config::map_file`].
    File,
    /// It is made by [`City::random`](super::City::random).
    #[non_exhaustive]
    Random {
        /// Its rows and columns.
        size: Size,
        /// Its seed, unless the caller is to pick one.
        seed: Option<u64>,
        /// Whether it is to be written to [`Config::map_file`].
        save: bool,
    },
}

impl Config {
    /// The most bytes in a config's text.
    pub const MAX_BYTES: usize = literal::MAX_BYTES;

    /// The path of the map, as the config writes it.
    pub fn map_file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Where the map comes from.
    pub fn map_source(&self) -> MapSource {
        self.source
    }

    /// The seed of its random map: its own, or else `given`, or else a new one.
    pub(crate) fn seed_or(&self, given: Option<u64>) -> u64 {
        match self.source {
            MapSource::Random {
                seed: Some(own), ..
            } => own,
            _ => given.unwrap_or_else(crate::base::random::fresh_seed),
        }
    }

    /// How long each step of a replay is to last.
    pub fn delay(&self) -> Option<Duration> {
        self.delay
    }

    /// Makes `error` point at where the config writes `cost`.
    pub(super) fn blame_cost(&self, cost: Decimal, error: InputError) -> InputError {
        match self
            .cost_offsets
            .iter()
            .find(|(written, _)| *written == cost)
        {
            Some(&(_, offset)) => error.at(&self.text, offset),
            None => error,
        }
    }

    pub(super) fn with_capacity(capacity: u32) -> Config {
        Config {
            capacity,
            ..Config::default()
        }
    }
}

impl Default for Config {
    fn default() -> Config {
        Config {
            tiles: legend::built_in(),
            basic: 0,
            capacity: 2,
            load_cost: 1.into(),
            unload_cost: 1.into(),
            agent_marker: legend::AGENT,
            start: None,
            file: None,
            source: MapSource::File,
            delay: None,
            text: "".into(),
            cost_offsets: Vec::new(),
        }
    }
}

impl<'a> ConfigEntry<'a> {
    /// A tile, or `None` for a twin that only colours the old tool's replay.
    fn tile(self) -> Result<Option<CityTile>, InputError> {
        let id = self.read("id", ConfigEntry::string)?.unwrap_or(self.name);
        if [self.name, id]
            .iter()
            .any(|name| name.ends_with("-traversed"))
        {
            return Ok(None);
        }
        let mut role = TileRole {
            cost: Some(1.into()),
            shop: id == "pizza",
            orders: 0,
            base: [self.name, id].contains(&"start"),
        };
        if let Some(attributes) = self.get("attributes")? {
            let blocked = attributes.read("blocked", ConfigEntry::flag)? == Some(true);
            role.cost = if blocked {
                None
            } else {
                attributes.read("cost", ConfigEntry::cost)?.or(role.cost)
            };
            role.shop |= attributes.read("load", ConfigEntry::flag)? == Some(true);
            role.orders = attributes
                .read("objects", |objects| objects.whole(0..=MAX_ORDERS))?
                .unwrap_or(0);
        }
        let num = self
            .read("num", |num| num.whole(0..=usize::MAX))?
            .unwrap_or(0);
        Ok(Some(CityTile {
            id: id.into(),
            marker: self.need("marker")?.marker()?,
            num,
            role,
        }))
    }

    /// This entry of each tile's attributes, where it has one.
    fn attributes(
        maptiles: ConfigEntry<'a>,
        name: &str,
    ) -> Result<Vec<ConfigEntry<'a>>, InputError> {
        let attribute = |tile: ConfigEntry<'a>| tile.get("attributes").ok()??.get(name).ok()?;
        Ok(maptiles
            .entries()?
            .into_iter()
            .filter_map(attribute)
            .collect())
    }

    /// The course had an earlier problem, in files of the same shape: a drone that visits goals.
    fn refuse_drone_edition(self, maptiles: ConfigEntry<'a>) -> Result<(), InputError> {
        let Some(sign) = self.get("agentInit")?.or(self.get("agentType")?) else {
            return Ok(());
        };
        if !ConfigEntry::attributes(maptiles, "objects")?.is_empty() {
            return Ok(());
        }
        let cause = format!(
            "this config is for the course's drone edition: it has '{}' and no customers",
            sign.name
        );
        Err(sign.blame(
            InputError::new(cause).with_fix("only the delivery edition's configs can be planned"),
        ))
    }

    fn cost_offsets(self, maptiles: ConfigEntry<'a>) -> Result<Vec<(Decimal, usize)>, InputError> {
        let mut costs = ConfigEntry::attributes(maptiles, "cost")?;
        costs.extend(
            self.get("loadCost")?
                .into_iter()
                .chain(self.get("deliverCost")?),
        );
        Ok(costs
            .into_iter()
            .filter_map(|entry| Some((entry.cost().ok()?, entry.literal.offset)))
            .collect())
    }

    fn source(self) -> Result<MapSource, InputError> {
        if self.get("type")?.and_then(|kind| kind.string().ok()) != Some("random") {
            return Ok(MapSource::File);
        }
        let [cols, rows] = self.need("map_size")?.pair(1..=MAX_GRID_SIDE)?;
        // Python seeds with a negative number's size.
        let seed = self.read("seed", |seed| {
            seed.whole(-i128::from(u64::MAX)..=u64::MAX.into())
        })?;
        let save = self.read("save", ConfigEntry::flag)? == Some(true);
        if save {
            self.need("file")?;
        }
        Ok(MapSource::Random {
            size: Size::new(rows as i64, cols as i64)?,
            seed: seed.map(|seed| seed.unsigned_abs() as u64),
            save,
        })
    }
}

impl FromStr for Config {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Config, InputError> {
        let root = ConfigEntry {
            text,
            name: "configuration",
            literal: &literal::parse(text)?,
        };
        let maptiles = root.need("maptiles")?;
        root.refuse_drone_edition(maptiles)?;
        let (mut keys, mut tiles): (Vec<&str>, Vec<CityTile>) = Default::default();
        for entry in maptiles.entries()? {
            if let Some(tile) = entry.tile()? {
                keys.push(entry.name);
                tiles.push(tile);
            }
        }
        if tiles.len() > MAX_TILE_KINDS {
            return Err(maptiles.must_be(&format!("at most {MAX_TILE_KINDS} tiles")));
        }
        let basic_tile = root.need("basicTile")?;
        let basic_name = basic_tile.string()?;
        let basic = keys
            .iter()
            .position(|&key| key == basic_name)
            .or(tiles.iter().position(|tile| tile.id == basic_name));
        let agent = root.get("agent")?;
        let start = agent
            .map(|agent| agent.read("start", |start| start.pair(0..=MAX_GRID_SIDE - 1)))
            .transpose()?
            .flatten();
        let marker = agent
            .map(|agent| agent.read("marker", ConfigEntry::marker))
            .transpose()?
            .flatten();
        let defaults = Config::default();
        Ok(Config {
            basic: basic.ok_or_else(|| basic_tile.must_be("a key of 'maptiles'"))?,
            tiles,
            capacity: root
                .read("maxBags", |bags| bags.whole(1..=MAX_CAPACITY))?
                .unwrap_or(defaults.capacity),
            load_cost: root
                .read("loadCost", ConfigEntry::cost)?
                .unwrap_or(defaults.load_cost),
            unload_cost: root
                .read("deliverCost", ConfigEntry::cost)?
                .unwrap_or(defaults.unload_cost),
            agent_marker: marker.unwrap_or(defaults.agent_marker),
            start: start.map(|[x, y]| Position::new(x, y)),
            file: root.read("file", ConfigEntry::string)?.map(String::from),
            source: root.source()?,
            text: text.into(),
            cost_offsets: root.cost_offsets(maptiles)?,
            delay: root
                .get("delay")?
                .and_then(|delay| delay.numeral().ok()?.parse().ok())
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
        })
    }
}
