//! A city and its options, lowered to whole-number costs on a walled grid.

use super::limits::{MAX_CAPACITY, MAX_ORDERS};
use super::{Action, City, Decimal, Options, Position};
use crate::InputError;
use crate::base::error::quoted;
use std::fmt;

/// No sensible plan's cost, in the smallest decimal unit, passes this. That leaves room to add a
/// few of them.
const MAX_TOTAL: u128 = 1 << 60;

const BLOCKED: u64 = u64::MAX;

/// A tile's index in the grid, which has a border of blocked tiles so that every open tile has four
/// neighbours.
pub(super) type TileIndex = u32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Customer {
    pub(super) tile: TileIndex,
    pub(super) orders: u32,
}

/// What a kind of tile means here.
#[derive(Clone, Copy)]
struct TileRule {
    toll: u64,
    shop: bool,
}

/// A delivery problem, ready to be planned or searched. See the [module's example](super).
pub struct Delivery<'a> {
    pub(crate) city: &'a City,
    #[cfg(feature = "picture")]
    pub(super) options: Options,
    pub(super) stride: usize,
    kinds: Vec<u16>,
    tile_rules: Vec<TileRule>,
    pub(super) home: TileIndex,
    /// Both in the order of their tiles.
    pub(super) shops: Vec<TileIndex>,
    pub(super) customers: Vec<Customer>,
    pub(crate) orders: u32,
    pub(crate) capacity: u32,
    /// A move costs its tile's toll times `empty_factor + load_factor * load`.
    pub(super) empty_factor: u64,
    pub(super) load_factor: u64,
    pub(super) load_cost: u64,
    pub(super) unload_cost: u64,
    pub(super) least_toll: u64,
    pub(super) greatest_toll: u64,
    /// Costs count units of 10^-`places`.
    pub(super) places: u32,
}

impl<'a> Delivery<'a> {
    /// The problem of serving every customer of `city`.
    ///
    /// # Errors
    /// The start is blocked or outside the map, the capacity is 0, there are more than 100,000
    /// orders, or the costs are so large and so finely divided that a total could need more than 18
    /// digits.
    pub fn new(city: &'a City, options: &Options) -> Result<Delivery<'a>, InputError> {
        let start = options.start.unwrap_or_else(|| city.start());
        let capacity = options.capacity_in(city);
        check_start(city, start)?;
        if !(1..=MAX_CAPACITY).contains(&capacity) {
            return Err(InputError::new(format!(
                "the capacity must be from 1 to {MAX_CAPACITY}, not {capacity}"
            )));
        }
        let orders = u32::try_from(city.orders())
            .ok()
            .filter(|&orders| orders <= MAX_ORDERS);
        let orders = orders.ok_or_else(|| {
            InputError::new(format!(
                "{} orders are past the limit of {MAX_ORDERS}",
                city.orders()
            ))
        })?;

        let stride = city.cols() + 2;
        let border = city.config.tiles.len() as u16;
        let mut kinds = vec![border; stride * (city.rows() + 2)];
        let mut counts: Vec<u128> = vec![0; city.config.tiles.len()];
        let (mut shops, mut customers): (Vec<TileIndex>, Vec<Customer>) = Default::default();
        let index = |at: Position| ((at.y + 1) * stride + at.x + 1) as TileIndex;
        for ((at, tile), &kind) in city.tiles().zip(&city.kinds) {
            kinds[index(at) as usize] = kind;
            counts[usize::from(kind)] += 1;
            shops.extend(tile.role.shop.then_some(index(at)));
            customers.extend((tile.role.orders > 0).then_some(Customer {
                tile: index(at),
                orders: tile.role.orders,
            }));
        }

        let cost = |cost: Decimal| options.applied_to(cost);
        let used_cost = |kind: usize| {
            city.config.tiles[kind]
                .role
                .cost
                .filter(|_| counts[kind] > 0)
                .map(cost)
        };
        let (load_cost, unload_cost) = (cost(city.config.load_cost), cost(city.config.unload_cost));
        let toll_places = (0..counts.len())
            .filter_map(used_cost)
            .map(Decimal::places)
            .max()
            .unwrap_or(0);
        let places = (toll_places + options.load_factor.places())
            .max(load_cost.places())
            .max(unload_cost.places());
        let too_fine = || {
            let costs = (0..counts.len())
                .filter_map(used_cost)
                .chain([load_cost, unload_cost]);
            too_many_digits(city, costs, options.load_factor)
        };
        let units = |cost: Decimal, places: u32| {
            cost.units(places)
                .filter(|&units| units < MAX_TOTAL)
                .map(|units| units as u64)
                .ok_or_else(too_fine)
        };
        let mut tile_rules: Vec<TileRule> = Vec::new();
        let mut all_tolls: u128 = 0;
        for (kind, tile) in city.config.tiles.iter().enumerate() {
            let toll = used_cost(kind)
                .map(|cost| units(cost, toll_places))
                .transpose()?;
            all_tolls += counts[kind] * u128::from(toll.unwrap_or(0));
            tile_rules.push(TileRule {
                toll: toll.unwrap_or(BLOCKED),
                shop: tile.role.shop,
            });
        }
        let tolls = tile_rules
            .iter()
            .map(|rule| rule.toll)
            .filter(|&toll| toll != BLOCKED);
        let (least_toll, greatest_toll) =
            (tolls.clone().min().unwrap_or(0), tolls.max().unwrap_or(0));
        tile_rules.push(TileRule {
            toll: BLOCKED,
            shop: false,
        });
        let delivery = Delivery {
            city,
            #[cfg(feature = "picture")]
            options: *options,
            stride,
            kinds,
            tile_rules,
            home: index(start),
            shops,
            customers,
            orders,
            capacity,
            empty_factor: units(1.into(), places - toll_places)?,
            load_factor: units(options.load_factor, places - toll_places)?,
            load_cost: units(load_cost, places)?,
            unload_cost: units(unload_cost, places)?,
            least_toll,
            greatest_toll,
            places,
        };
        // Each order adds at most two legs, and a shortest leg pays each toll at most once.
        let dearest_leg = all_tolls
            .max(1)
            .saturating_mul(delivery.toll_factor(delivery.useful_capacity()).into());
        let each_order = dearest_leg
            .saturating_mul(2)
            .saturating_add((delivery.load_cost + delivery.unload_cost).into());
        if each_order.saturating_mul(u128::from(orders) + 1) > MAX_TOTAL {
            Err(too_fine())
        } else {
            Ok(delivery)
        }
    }

    /// Where the courier starts and ends.
    pub fn start(&self) -> Position {
        self.position(self.home)
    }

    /// The city.
    pub fn city(&self) -> &'a City {
        self.city
    }

    /// How many orders the bag holds.
    pub fn capacity(&self) -> u32 {
        self.capacity
    }

    /// Where the shops are, in reading order.
    pub fn shops(&self) -> impl Iterator<Item = Position> {
        self.shops.iter().map(|&shop| self.position(shop))
    }

    pub(super) fn position(&self, tile: TileIndex) -> Position {
        Position::new(
            tile as usize % self.stride - 1,
            tile as usize / self.stride - 1,
        )
    }

    pub(super) fn tile_count(&self) -> usize {
        self.kinds.len()
    }

    /// The tile that an action leaves the courier on.
    #[inline]
    pub(super) fn after(&self, tile: TileIndex, action: Action) -> TileIndex {
        match action {
            Action::West => tile - 1,
            Action::North => tile - self.stride as TileIndex,
            Action::East => tile + 1,
            Action::South => tile + self.stride as TileIndex,
            Action::Load | Action::Unload => tile,
        }
    }

    /// What entering a tile costs before the load is counted, or `None` if it is blocked.
    #[inline]
    pub(super) fn toll(&self, tile: TileIndex) -> Option<u64> {
        Some(self.tile_rules[usize::from(self.kinds[tile as usize])].toll)
            .filter(|&toll| toll != BLOCKED)
    }

    /// The toll of a tile that is known to be open.
    #[inline]
    pub(super) fn open_toll(&self, tile: TileIndex) -> u64 {
        self.toll(tile).unwrap_or(0)
    }

    pub(super) fn is_border(&self, tile: TileIndex) -> bool {
        usize::from(self.kinds[tile as usize]) == self.city.config.tiles.len()
    }

    #[inline]
    pub(super) fn is_shop(&self, tile: TileIndex) -> bool {
        self.tile_rules[usize::from(self.kinds[tile as usize])].shop
    }

    #[inline]
    pub(super) fn customer_at(&self, tile: TileIndex) -> Option<usize> {
        self.city
            .config
            .tiles
            .get(usize::from(self.kinds[tile as usize]))
            .filter(|kind| kind.role.orders > 0)?;
        self.customers
            .binary_search_by_key(&tile, |customer| customer.tile)
            .ok()
    }

    /// What tolls are multiplied by with `load` in the bag.
    #[inline]
    pub(super) fn toll_factor(&self, load: u32) -> u64 {
        self.load_factor
            .saturating_mul(load.into())
            .saturating_add(self.empty_factor)
    }

    /// The cost of an action that ends on `tile`, begun with `load` in the bag.
    #[inline]
    pub(super) fn cost(&self, action: Action, tile: TileIndex, load: u32) -> u64 {
        match action {
            Action::Load => self.load_cost,
            Action::Unload => self.unload_cost,
            _ => self.open_toll(tile).saturating_mul(self.toll_factor(load)),
        }
    }

    /// The cost of the loads and unloads still due.
    #[inline]
    pub(super) fn handling(&self, due: u32, load: u32) -> u64 {
        u64::from(due.saturating_sub(load)) * self.load_cost + u64::from(due) * self.unload_cost
    }

    pub(super) fn useful_capacity(&self) -> u32 {
        self.capacity.min(self.orders).max(1)
    }

    pub(super) fn decimal(&self, cost: u128) -> Decimal {
        Decimal::from_units(cost, self.places)
    }
}

/// Blames the cost with the most digits, or the load factor if that has more.
fn too_many_digits(
    city: &City,
    costs: impl Iterator<Item = Decimal>,
    load_factor: Decimal,
) -> InputError {
    let digits = |number: &Decimal| number.to_string().len();
    let error = |what: &str, number: Decimal| {
        InputError::new(format!(
            "with a {what} of {number}, a plan's exact cost could need more than 18 digits"
        ))
        .with_fix("make it smaller, or give it fewer decimal places")
    };
    match costs
        .max_by_key(digits)
        .filter(|cost| digits(cost) >= digits(&load_factor))
    {
        Some(cost) => city.config.blame_cost(cost, error("cost", cost)),
        None => error("load factor", load_factor).for_setting("load-factor"),
    }
}

fn check_start(city: &City, start: Position) -> Result<(), InputError> {
    let cause = if start.x >= city.cols() || start.y >= city.rows() {
        format!(
            "outside the map of {} columns and {} rows",
            city.cols(),
            city.rows()
        )
    } else if city.tile(start).role.cost.is_none() {
        format!("on a blocked tile, {}", quoted(&city.tile(start).id))
    } else {
        return Ok(());
    };
    Err(InputError::new(format!("the start, {start}, is {cause}"))
        .with_fix("start on an open tile; a config sets that with agent.start")
        .for_setting("start"))
}

impl fmt::Debug for Delivery<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Delivery")
            .field("start", &self.start())
            .field("orders", &self.orders)
            .finish_non_exhaustive()
    }
}
