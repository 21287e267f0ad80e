//! The delivery rules written out the slow, obvious way. Costs are in hundredths.

use diepath::delivery::{Action, City, Config, Decimal, Options, Plan};

pub const CONFIG: &str = "configuration = {'basicTile': 'street', 'loadCost': 0.25, 'deliverCost': 2, 'maptiles': {
    'street': {'marker': 'T'}, 'wall': {'marker': 'X', 'attributes': {'blocked': True}},
    'hill': {'marker': 'H', 'attributes': {'cost': 7.5}}, 'slide': {'marker': 'F', 'attributes': {'cost': 0}},
    'pizza': {'marker': 'Z'}, 'mall': {'marker': 'Y', 'attributes': {'load': True, 'cost': 9}},
    'one': {'marker': '1', 'attributes': {'objects': 1, 'cost': 4}}, 'two': {'marker': '2', 'attributes': {'objects': 2}},
    'diner': {'marker': '3', 'attributes': {'objects': 3, 'load': True}}}}";

/// A map in the legend of [`CONFIG`]. The courier starts at the top left.
#[derive(Clone, Debug)]
pub struct Town {
    pub rows: Vec<Vec<u8>>,
    pub capacity: u32,
    /// The load factor, in tenths.
    pub factor: u64,
}

/// The column, the row, the load, and the orders delivered on each customer's tile.
type State = (usize, usize, u32, Vec<u8>);

impl Town {
    pub fn city(&self) -> City {
        City::parse(
            &String::from_utf8(self.rows.join(&b'\n')).unwrap(),
            &CONFIG.parse::<Config>().unwrap(),
        )
        .unwrap()
    }

    pub fn options(&self) -> Options {
        Options::default()
            .capacity(self.capacity)
            .load_factor(format!("{}e-1", self.factor).parse().unwrap())
    }

    fn customers(&self) -> Vec<(usize, usize, u8)> {
        let tiles = self
            .rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &tile)| (x, y, tile)));
        tiles
            .filter(|(.., tile)| tile.is_ascii_digit())
            .map(|(x, y, tile)| (x, y, tile - b'0'))
            .collect()
    }

    fn step(
        &self,
        customers: &[(usize, usize, u8)],
        (x, y, load, mut done): State,
        action: Action,
    ) -> Option<(State, u64)> {
        let (x, y) = match action {
            Action::West => (x.checked_sub(1)?, y),
            Action::North => (x, y.checked_sub(1)?),
            Action::East => (x + 1, y),
            Action::South => (x, y + 1),
            Action::Load => {
                return (load < self.capacity && b"ZY3".contains(&self.rows[y][x]))
                    .then_some(((x, y, load + 1, done), 25));
            }
            _ => {
                let customer = customers
                    .iter()
                    .position(|customer| (customer.0, customer.1) == (x, y))?;
                done[customer] += 1;
                return (done[customer] <= customers[customer].2)
                    .then_some(((x, y, load.checked_sub(1)?, done), 200));
            }
        };
        let tenths = match self.rows.get(y)?.get(x)? {
            b'X' => return None,
            b'H' => 75,
            b'F' => 0,
            b'Y' => 90,
            b'1' => 40,
            _ => 10,
        };
        Some((
            (x, y, load, done),
            tenths * (10 + self.factor * u64::from(load)),
        ))
    }

    fn ends(customers: &[(usize, usize, u8)]) -> [State; 2] {
        [
            (0, 0, 0, vec![0; customers.len()]),
            (
                0,
                0,
                0,
                customers.iter().map(|customer| customer.2).collect(),
            ),
        ]
    }

    pub fn cheapest(&self) -> Option<Decimal> {
        let customers = self.customers();
        let [start, goal] = Town::ends(&customers);
        let actions = [
            Action::West,
            Action::North,
            Action::East,
            Action::South,
            Action::Load,
            Action::Unload,
        ];
        let successors = |state: &State| {
            actions
                .map(|action| self.step(&customers, state.clone(), action))
                .into_iter()
                .flatten()
        };
        pathfinding::prelude::dijkstra(&start, successors, |state| *state == goal)
            .map(|(_, cost)| hundredths(cost))
    }

    /// How many of the actions are legal, their cost, and whether they finish the delivery.
    pub fn follow(&self, actions: &[Action]) -> (usize, Decimal, bool) {
        let customers = self.customers();
        let [mut state, goal] = Town::ends(&customers);
        let mut total = 0;
        for (done, &action) in actions.iter().enumerate() {
            let Some((next, cost)) = self.step(&customers, state, action) else {
                return (done, hundredths(total), false);
            };
            (state, total) = (next, total + cost);
        }
        (actions.len(), hundredths(total), state == goal)
    }

    /// Panics unless the plan is legal and complete, and costs what it says.
    pub fn check(&self, plan: &Plan) {
        assert_eq!(
            self.follow(plan.actions()),
            (plan.actions().len(), plan.cost(), true)
        );
        assert!(
            plan.lower_bound() <= plan.cost()
                && (!plan.is_optimal() || plan.lower_bound() == plan.cost())
        );
    }
}

fn hundredths(cost: u64) -> Decimal {
    format!("{cost}e-2").parse().unwrap()
}
