//! Seeded random cities: from a config's `num` counts, and from a recipe that always gives a
//! solvable one.

use super::legend::{self, CityTile, MAX_MARKED_ORDERS};
use super::limits::MAX_ORDERS;
use super::{City, Config, Decimal, Delivery, Options, Position};
use crate::base::random::{Random, USUAL_DENSITY, check_share};
use crate::die::Size;
use crate::search::{Budget, Limit, Progress};
use crate::solve::uninterrupted;
use crate::{InputError, SolveError};

impl City {
    /// Scatters `num` of each tile over the basic tile. The start is kept clear, and gets a base if
    /// there is one.
    ///
    /// # Errors
    /// The map would be too large, or too small for the start or for all those tiles.
    pub fn random(config: &Config, size: Size, seed: u64) -> Result<City, InputError> {
        size.grid_cells()?;
        let (rows, cols) = (size.rows as usize, size.cols as usize);
        let start = config.start.unwrap_or(Position::new(0, 0));
        if start.x >= cols || start.y >= rows {
            return Err(InputError::new(format!(
                "the start, {start}, is outside a map_size of {cols} columns and {rows} rows"
            )));
        }
        let mut counts: Vec<usize> = config.tiles.iter().map(|tile| tile.num).collect();
        counts[config.basic] = 0;
        let base = (0..counts.len()).find(|&kind| config.tiles[kind].role.base && counts[kind] > 0);
        if let Some(base) = base {
            counts[base] -= 1;
        }
        let (wanted, free) = (
            counts.iter().map(|&count| count as u128).sum::<u128>(),
            cols * rows - 1,
        );
        if wanted > free as u128 {
            return Err(InputError::new(format!(
                "too many tiles: 'num' asks for {wanted}, and the map has room for {free} beside \
                 the start"
            ))
            .with_fix("raise map_size or lower some 'num'"));
        }
        let mut kinds: Vec<u16> = (0..)
            .zip(counts)
            .flat_map(|(kind, count)| std::iter::repeat_n(kind, count))
            .collect();
        kinds.resize(free, config.basic as u16);
        Random::new(seed).shuffle(&mut kinds);
        kinds.insert(
            start.y * cols + start.x,
            base.unwrap_or(config.basic) as u16,
        );
        Ok(City::new(config.clone(), cols, kinds).with_warning_if_idle())
    }
}

/// A city that a [`Recipe`] made.
#[derive(Clone, Debug)]
pub struct GeneratedCity(City);

impl GeneratedCity {
    /// The city, which prints as its map.
    pub fn city(&self) -> &City {
        &self.0
    }

    /// A `config.py` for it, which looks for the map in `map_file`.
    pub fn config_text(&self, map_file: &str) -> String {
        let Config {
            tiles,
            basic,
            capacity,
            agent_marker,
            ..
        } = &self.0.config;
        let map_name = map_file
            .replace('\\', r"\\")
            .replace('"', r#"\""#)
            .replace('\n', r"\n")
            .replace('\r', r"\x0d");
        let entry = |tile: &CityTile| {
            let mut attributes = vec![tile.role.cost.map_or(r#""blocked": True"#.into(), |cost| {
                format!(r#""cost": {cost}"#)
            })];
            attributes.extend(tile.role.shop.then(|| r#""load": True"#.into()));
            attributes.extend(
                (tile.role.orders > 0)
                    .then(|| format!(r#""unload": True, "objects": {}"#, tile.role.orders)),
            );
            let CityTile { id, marker, .. } = tile;
            format!(
                "        \"{id}\": {{\"id\": \"{id}\", \"marker\": \"{marker}\", \"attributes\": \
                 {{{}}}}},\n",
                attributes.join(", ")
            )
        };
        let (Position { x, y }, basic, tiles) = (
            self.0.start(),
            &tiles[*basic].id,
            tiles.iter().map(entry).collect::<String>(),
        );
        format!(
            r#"configuration = {{
    "type": "load",
    "file": "{map_name}",
    "maxBags": {capacity},
    "basicTile": "{basic}",
    "agent": {{"id": "agent", "marker": "{agent_marker}", "start": [{x}, {y}]}},
    "maptiles": {{
{tiles}    }},
}}
"#
        )
    }
}

/// How to make a random city that can always be served. The same recipe gives the same city
/// everywhere.
///
/// ```
/// use diepath::delivery::Recipe;
///
/// let generated = Recipe::new("8x12".parse()?, 7).customers(4).generate()?;
/// assert_eq!(generated.city().orders(), 8);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Recipe {
    pub(crate) size: Size,
    pub(crate) seed: u64,
    pub(crate) density: f64,
    pub(crate) terrain: f64,
    pub(crate) customers: u32,
    pub(crate) orders: Option<u32>,
    pub(crate) shops: u32,
    pub(crate) capacity: u32,
}

impl Recipe {
    /// A city with 15% buildings, no slow ground, 3 customers with two orders each, 1 shop and a
    /// bag of 2.
    pub fn new(size: Size, seed: u64) -> Recipe {
        Recipe {
            size,
            seed,
            density: USUAL_DENSITY,
            terrain: 0.0,
            customers: 3,
            orders: None,
            shops: 1,
            capacity: 2,
        }
    }

    /// Sets the share of tiles that are buildings, from 0 to 1.
    pub fn density(self, density: f64) -> Recipe {
        Recipe { density, ..self }
    }

    /// Sets the share of tiles that are slow ground, costing 1.5 or 3.
    pub fn terrain(self, terrain: f64) -> Recipe {
        Recipe { terrain, ..self }
    }

    /// Sets the number of customers.
    pub fn customers(self, customers: u32) -> Recipe {
        Recipe { customers, ..self }
    }

    /// Sets the orders in all, which are spread evenly.
    pub fn orders(self, orders: u32) -> Recipe {
        Recipe {
            orders: Some(orders),
            ..self
        }
    }

    /// Sets the number of shops.
    pub fn shops(self, shops: u32) -> Recipe {
        Recipe { shops, ..self }
    }

    /// Sets how many orders the bag holds.
    pub fn capacity(self, capacity: u32) -> Recipe {
        Recipe { capacity, ..self }
    }

    /// The orders in all, once the recipe's numbers are known to make sense.
    fn checked_orders(&self) -> Result<u32, InputError> {
        check_share("density", self.density)?;
        check_share("terrain", self.terrain)?;
        if self.shops == 0 {
            return Err(InputError::new("a city needs a shop").for_setting("shops"));
        }
        let orders = self.orders.unwrap_or(self.customers.saturating_mul(2));
        let most_orders = self
            .customers
            .saturating_mul(MAX_MARKED_ORDERS)
            .min(MAX_ORDERS);
        if !(self.customers..=most_orders).contains(&orders) {
            return Err(InputError::new(format!(
                "{} customers cannot have {orders} orders",
                self.customers
            ))
            .with_fix(format!(
                "each has 1 to {MAX_MARKED_ORDERS}, and a city has at most {MAX_ORDERS}"
            )));
        }
        Ok(orders)
    }

    /// A city whose base, shops and customers all lie in its largest connected part.
    ///
    /// # Errors
    /// A number is out of range, or too few tiles are connected.
    pub fn generate(&self) -> Result<GeneratedCity, InputError> {
        uninterrupted(|budget| self.generate_on(budget))
    }

    pub(crate) fn generate_on(&self, budget: &Budget) -> Result<GeneratedCity, SolveError> {
        let (cols, cells) = (self.size.cols as usize, self.size.grid_cells()?);
        let all_orders = self.checked_orders()?;
        let mut config = Config::with_capacity(self.capacity);
        let slow = [
            CityTile::open("forest", 'F', Decimal::from_units(15, 1)),
            CityTile::open("hill", 'H', 3.into()),
        ];
        config.tiles.extend(slow.clone());
        let kind = |marker: char| {
            config
                .tiles
                .iter()
                .position(|tile| tile.marker == marker)
                .unwrap_or(config.basic) as u16
        };

        let share = |share: f64| (share * cells as f64).round() as usize;
        let mut random = Random::new(self.seed);
        let mut kinds = vec![kind(legend::BUILDING); share(self.density)];
        kinds.extend(
            slow.map(|tile| kind(tile.marker))
                .into_iter()
                .cycle()
                .take(share(self.terrain)),
        );
        kinds.resize(cells, kind(legend::STREET));
        random.shuffle(&mut kinds);
        let mut free = largest_part(&kinds, cols, kind(legend::BUILDING), budget)?;
        let stops = 1 + u64::from(self.shops) + u64::from(self.customers);
        if (free.len() as u64) < stops {
            return Err(InputError::new(format!(
                "only {} tiles are connected, and the base, shops and customers need {stops}",
                free.len()
            ))
            .with_fix("use a larger size or a lower density")
            .into());
        }
        random.shuffle(&mut free);
        let orders = (0..self.customers).map(|index| (all_orders + index) / self.customers);
        let markers = [legend::BASE]
            .into_iter()
            .chain((0..self.shops).map(|_| legend::SHOP));
        for (&tile, marker) in free
            .iter()
            .zip(markers.chain(orders.filter_map(|orders| char::from_digit(orders, 10))))
        {
            kinds[tile as usize] = kind(marker);
        }
        let city = City::new(config, cols, kinds);
        Delivery::new(&city, &Options::default())?;
        Ok(GeneratedCity(city))
    }
}

fn largest_part(
    kinds: &[u16],
    cols: usize,
    blocked: u16,
    budget: &Budget,
) -> Result<Vec<u32>, Limit> {
    let mut seen: Vec<bool> = kinds.iter().map(|&kind| kind == blocked).collect();
    let mut largest: Vec<u32> = Vec::new();
    for first in 0..kinds.len() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let mut part = vec![first as u32];
        let mut done = 0;
        while let Some(tile) = part.get(done).map(|&tile| tile as usize) {
            budget.check_now_and_then(Progress::new(
                "joining the streets",
                tile as u64,
                "tiles",
            ))?;
            let sides = [
                (tile % cols > 0).then(|| tile - 1),
                (tile % cols + 1 < cols).then_some(tile + 1),
            ];
            for next in sides
                .into_iter()
                .chain([tile.checked_sub(cols), Some(tile + cols)])
                .flatten()
            {
                if seen.get(next) == Some(&false) {
                    seen[next] = true;
                    part.push(next as u32);
                }
            }
            done += 1;
        }
        if part.len() > largest.len() {
            largest = part;
        }
    }
    Ok(largest)
}
