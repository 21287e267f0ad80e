//! How often a huge board with both ends by edges is refused, and the slowest query.
//!
//! `cargo bench --bench walls -- 100000` tries that many seeded boards; the default is 1,000. Each
//! route is replayed.

#[path = "ratios/draw.rs"]
mod draw;

use diepath::{Board, Cell, Face, Pay, Rules, SolveError, Solver};
use draw::Draw;
use std::time::{Duration, Instant};

impl Draw {
    /// From 10,000 to 10^18, with each number of digits as likely as another.
    fn side(&mut self) -> i64 {
        let least = 10u64.pow(4 + self.below(14) as u32);
        (least + self.below(9 * least)) as i64
    }

    /// A coordinate on an edge or within a few cells of one.
    fn by_edge(&mut self, side: i64) -> i64 {
        let depth = [0, 0, 0, 1, 2, self.below(10) as i64][self.below(6) as usize];
        if self.below(2) == 0 {
            1 + depth
        } else {
            side - depth
        }
    }

    /// In a corner, or beside one edge.
    fn end(&mut self, rows: i64, cols: i64) -> Cell {
        let (mut row, mut col) = (self.by_edge(rows), self.by_edge(cols));
        match self.below(4) {
            0 => row = 1 + self.below(rows as u64) as i64,
            1 => col = 1 + self.below(cols as u64) as i64,
            _ => {}
        }
        Cell::new(row, col).expect("the cell is on the board")
    }

    fn query(&mut self) -> (Rules, Cell, Cell) {
        let (die, rows) = (self.die(), self.side());
        let cols = if self.below(3) == 0 {
            rows - self.below(9) as i64
        } else {
            self.side()
        };
        let ending = die
            .poses()
            .nth(self.below(24) as usize)
            .expect("there are 24 poses");
        let (first_face, ends) = (self.below(5) as usize, self.below(3) as usize);
        let forbidden: Vec<u32> = (0..[0, 0, 1, 2][self.below(4) as usize])
            .map(|_| die.labels()[self.below(6) as usize])
            .collect();
        let rules = Rules::default()
            .die(die)
            .pay([Pay::Top, Pay::Top, Pay::Bottom, Pay::Roll][self.below(4) as usize])
            .end(
                Face::ALL[first_face..][..ends]
                    .iter()
                    .map(|&face| (face, ending.label(face))),
            )
            .never_top(forbidden)
            .board(Board::new(rows, cols).expect("the sides are in range"));
        (rules, self.end(rows, cols), self.end(rows, cols))
    }
}

fn main() {
    let count: u64 = std::env::args()
        .find_map(|word| word.parse().ok())
        .unwrap_or(1_000);
    let (mut refused, mut by_wall_form, mut total, mut slowest) =
        (0, 0, Duration::ZERO, Duration::ZERO);
    for seed in 0..count {
        let (rules, from, to) = Draw::seeded(seed.into()).query();
        let started = Instant::now();
        let result = Solver::new(&rules)
            .expect("the labels are the die's")
            .route(from, to);
        let time = started.elapsed();
        (total, slowest) = (total + time, slowest.max(time));
        let is_refused = matches!(result, Err(SolveError::Unfinished(_)));
        if is_refused || time > Duration::from_secs(1) {
            let flags: String = rules
                .settings()
                .iter()
                .map(|(name, text)| format!(" --{name} {text}"))
                .collect();
            println!(
                "{} in {time:.2?}: diepath sum {from} {to}{flags}",
                if is_refused { "refused" } else { "answered" }
            );
        }
        refused += u64::from(is_refused);
        if let Ok(answer) = result {
            let replay = rules
                .roll(from, answer.route())
                .expect("the route is legal");
            assert_eq!((replay.sum(), replay.end_cell()), (answer.sum(), to));
            by_wall_form += u64::from(answer.stats().is_some());
        }
    }
    println!("{refused} of {count} boards were refused, and {by_wall_form} needed a wall form");
    println!(
        "a query took {:.2?} on average, and at most {slowest:.2?}",
        total.div_f64(count as f64)
    );
}
