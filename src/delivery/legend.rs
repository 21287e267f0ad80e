//! Kinds of tile, and the built-in legend for bare maps.

use super::Decimal;

/// One entry of a config's `maptiles`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CityTile {
    pub(crate) id: String,
    pub(crate) marker: char,
    /// How many of it a random map gets.
    pub(crate) num: usize,
    pub(crate) role: TileRole,
}

/// What a tile means to the courier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileRole {
    /// The cost of entering, or `None` if it is blocked.
    pub(crate) cost: Option<Decimal>,
    pub(crate) shop: bool,
    pub(crate) orders: u32,
    /// The base, drawn as `W`. It does not set the start of a map that has a config.
    pub(crate) base: bool,
}

pub(super) const STREET: char = 'T';
pub(super) const SHOP: char = 'Z';
pub(super) const BASE: char = 'W';
pub(super) const BUILDING: char = 'X';
pub(super) const AGENT: char = 'A';

/// The most orders that a one-digit marker can show.
pub(super) const MAX_MARKED_ORDERS: u32 = 9;

impl CityTile {
    pub(super) fn open(id: &str, marker: char, cost: Decimal) -> CityTile {
        CityTile {
            id: id.into(),
            marker,
            num: 0,
            role: TileRole {
                cost: Some(cost),
                shop: false,
                orders: 0,
                base: false,
            },
        }
    }
}

/// The street comes first.
pub(super) fn built_in() -> Vec<CityTile> {
    let tile = |id: &str, marker: char, change: &dyn Fn(&mut TileRole)| {
        let mut tile = CityTile::open(id, marker, 1.into());
        change(&mut tile.role);
        tile
    };
    let mut tiles = vec![
        tile("street", STREET, &|_| ()),
        tile("pizza", SHOP, &|role| role.shop = true),
        tile("start", BASE, &|role| role.base = true),
        tile("building", BUILDING, &|role| role.cost = None),
    ];
    let customer = |(orders, marker): (u32, char)| {
        tile(&format!("customer{orders}"), marker, &|role| {
            role.orders = orders
        })
    };
    tiles.extend((0..=MAX_MARKED_ORDERS).zip('0'..).map(customer));
    tiles
}
