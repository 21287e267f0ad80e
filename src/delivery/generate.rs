//! Seeded random cities: from a config's `num` counts, and from a recipe that always gives a solvable one.

use super::legend::{self, MAX_MARKED_ORDERS, Tile};
use super::problem::MAX_ORDERS;
use super::{City, Config, Decimal, Position};
use crate::InputError;
use crate::die::Size;
use crate::die::{MAX_GRID_SIDE, grid_too_large};
use crate::random::Random;

impl City {
    /// Scatters `num` of each tile over the basic tile. The start is kept clear, and gets a base if there is one.
    pub(crate) fn random(config: &Config, cols: usize, rows: usize, seed: u64) -> Result<City, InputError> {
        let start = config.start.unwrap_or(Position::new(0, 0));
        if start.x >= cols || start.y >= rows {
            return Err(InputError::new(format!(
                "the start, {start}, is outside a map_size of {cols} columns and {rows} rows"
            )));
        }
        let mut counts: Vec<usize> = config.tiles.iter().map(|tile| tile.num).collect();
        counts[config.basic] = 0;
        let base = (0..counts.len()).find(|&kind| config.tiles[kind].role.base && counts[kind] > 0);
        base.iter().for_each(|&base| counts[base] -= 1);
        let (wanted, free) = (counts.iter().map(|&count| count as u128).sum::<u128>(), cols * rows - 1);
        if wanted > free as u128 {
            return Err(InputError::new(format!(
                "too many tiles: 'num' asks for {wanted}, and the map has room for {free} beside the start"
            ))
            .with_fix("raise map_size or lower some 'num'"));
        }
        let mut kinds: Vec<u16> =
            (0..).zip(counts).flat_map(|(kind, count)| std::iter::repeat_n(kind, count)).collect();
        kinds.resize(free, config.basic as u16);
        Random::new(seed).shuffle(&mut kinds);
        kinds.insert(start.y * cols + start.x, base.unwrap_or(config.basic) as u16);
        Ok(City::new(config.clone(), cols, kinds))
    }

    /// A `config.py` for this city, with its map in the file `map_name` beside it. Names need no escaping here, since
    /// only generated cities are written.
    pub(crate) fn config_text(&self, map_name: &str) -> String {
        let Config { tiles, basic, capacity, agent_marker, .. } = &self.config;
        let entry = |tile: &Tile| {
            let mut attributes =
                vec![tile.role.cost.map_or(r#""blocked": True"#.into(), |cost| format!(r#""cost": {cost}"#))];
            attributes.extend(tile.role.shop.then(|| r#""load": True"#.into()));
            attributes
                .extend((tile.role.orders > 0).then(|| format!(r#""unload": True, "objects": {}"#, tile.role.orders)));
            let Tile { id, marker, .. } = tile;
            format!(
                "        \"{id}\": {{\"id\": \"{id}\", \"marker\": \"{marker}\", \"attributes\": {{{}}}}},\n",
                attributes.join(", ")
            )
        };
        let (Position { x, y }, basic, tiles) =
            (self.start(), &tiles[*basic].id, tiles.iter().map(entry).collect::<String>());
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

/// What `generate city` is asked for.
pub(crate) struct Recipe {
    pub(crate) size: Size,
    /// The shares of tiles that are buildings, and that are slow ground, from 0 to 1.
    pub(crate) density: f64,
    pub(crate) terrain: f64,
    pub(crate) customers: u32,
    pub(crate) orders: u32,
    pub(crate) shops: u32,
    pub(crate) capacity: u32,
    pub(crate) seed: u64,
}

impl Recipe {
    /// A city whose base, shops and customers all lie in its largest connected part.
    pub(crate) fn generate(&self) -> Result<City, InputError> {
        if self.size.rows.max(self.size.cols) > MAX_GRID_SIDE as i64 {
            return Err(grid_too_large("rows or columns"));
        }
        let most_orders = self.customers.saturating_mul(MAX_MARKED_ORDERS).min(MAX_ORDERS);
        if !(self.customers..=most_orders).contains(&self.orders) {
            return Err(InputError::new(format!("{} customers cannot have {} orders", self.customers, self.orders))
                .with_fix(format!("each has 1 to {MAX_MARKED_ORDERS}, and a city has at most {MAX_ORDERS}")));
        }
        let mut config = Config { capacity: self.capacity, ..Config::default() };
        let slow = [Tile::open("forest", 'F', Decimal::from_units(15, 1)), Tile::open("hill", 'H', 3.into())];
        config.tiles.extend(slow.clone());
        let kind =
            |marker: char| config.tiles.iter().position(|tile| tile.marker == marker).unwrap_or(config.basic) as u16;
        let (cols, cells) = (self.size.cols as usize, (self.size.rows * self.size.cols) as usize);
        let share = |share: f64| (share * cells as f64).round() as usize;
        let mut random = Random::new(self.seed);
        let mut kinds = vec![kind(legend::BUILDING); share(self.density)];
        kinds.extend(slow.map(|tile| kind(tile.marker)).into_iter().cycle().take(share(self.terrain)));
        kinds.resize(cells, kind(legend::STREET));
        random.shuffle(&mut kinds);
        let mut free = largest_part(&kinds, cols, kind(legend::BUILDING));
        let stops = 1 + self.shops as usize + self.customers as usize;
        if free.len() < stops {
            return Err(InputError::new(format!(
                "only {} tiles are connected, and the base, shops and customers need {stops}",
                free.len()
            ))
            .with_fix("use a larger size or a lower density"));
        }
        random.shuffle(&mut free);
        let orders = (0..self.customers).map(|index| (self.orders + index) / self.customers);
        let markers = [legend::BASE].into_iter().chain((0..self.shops).map(|_| legend::SHOP));
        for (&tile, marker) in free.iter().zip(markers.chain(orders.filter_map(|orders| char::from_digit(orders, 10))))
        {
            kinds[tile as usize] = kind(marker);
        }
        Ok(City::new(config, cols, kinds))
    }
}

fn largest_part(kinds: &[u16], cols: usize, blocked: u16) -> Vec<u32> {
    let mut seen: Vec<bool> = kinds.iter().map(|&kind| kind == blocked).collect();
    let mut largest: Vec<u32> = Vec::new();
    for first in 0..kinds.len() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let mut part = vec![first as u32];
        let mut done = 0;
        while let Some(tile) = part.get(done).map(|&tile| tile as usize) {
            let sides = [(tile % cols > 0).then(|| tile - 1), (tile % cols + 1 < cols).then_some(tile + 1)];
            for next in sides.into_iter().chain([tile.checked_sub(cols), Some(tile + cols)]).flatten() {
                if seen.get_mut(next).is_some_and(|seen| !std::mem::replace(seen, true)) {
                    part.push(next as u32);
                }
            }
            done += 1;
        }
        if part.len() > largest.len() {
            largest = part;
        }
    }
    largest
}
