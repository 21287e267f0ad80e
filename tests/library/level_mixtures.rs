//! Levels to test with: random mixtures of the rules, and plain ones to build on.

use crate::level_twin::Twin;
use crate::oracle::STANDARD;
use crate::strategies::pipped;
use proptest::prelude::*;
use proptest::sample::select;

/// A plain level on `grid`, from its first cell to its last.
pub fn twin_of(grid: &[&str]) -> Twin {
    Twin {
        grid: grid.iter().map(|row| row.chars().collect()).collect(),
        rows_down: false,
        die: STANDARD,
        pay: "roll",
        matching: None,
        from: (1, 1),
        goals: vec![(grid.len() as i64, grid[0].len() as i64)],
        end: None,
        never: None,
        between: None,
        walls: vec![],
        stops: vec![],
        order: "listed",
        must_move: false,
        tour: false,
        paint: false,
        monotone: false,
        maximize: false,
        legend: Default::default(),
        flags_on: vec![],
        finish: vec![],
    }
}

pub fn any_level() -> impl Strategy<Value = Twin> {
    let die = prop_oneof![3 => pipped(), 1 => prop::array::uniform6(0..4u32)];
    let names = (
        select(vec!["roll", "top", "bottom"]),
        select(vec!["top", "bottom", "top-before"]),
        select(vec!["listed", "any", "strict"]),
    );
    (
        die,
        names,
        1..5usize,
        2..5usize,
        prop::collection::vec(0..5040usize, 100),
    )
        .prop_map(|(die, (pay, way, order), rows, cols, draws)| {
            let draws = std::cell::RefCell::new(draws);
            let below = |bound: usize| draws.borrow_mut().pop().unwrap() % bound;
            let one_in = |times: usize| below(times) == 0;
            let label = || die[below(6)];
            let (paint, tour, numbered) = (one_in(4), one_in(5), one_in(2));
            let rows = if paint { rows.min(3) } else { rows };
            let mark = |_| match below(12) {
                0 => '#',
                1..4 if numbered => char::from_digit(label(), 10).unwrap(),
                _ => '.',
            };
            let mut grid: Vec<Vec<char>> =
                (0..rows).map(|_| (0..cols).map(mark).collect()).collect();
            let mut open = |mark: char| {
                let (row, col) = (below(rows), below(cols));
                if grid[row][col] == '#' || mark == 'o' {
                    grid[row][col] = mark;
                }
                (row as i64 + 1, col as i64 + 1)
            };
            for _ in 0..if paint { 1 + below(2) } else { 0 } {
                open('o');
            }
            let face = || Some((below(6), label()));
            let stops: Vec<_> = (0..if one_in(3) { 1 + below(3) } else { 0 })
                .map(|_| (open('.'), face().filter(|_| one_in(3))))
                .collect();
            let maximize = one_in(14);
            let goals = if maximize {
                1
            } else {
                below(3).max(usize::from(!paint && !tour && stops.is_empty()))
            };
            let (from, goals) = (open('.'), (0..goals).map(|_| open('.')).collect());
            let wall = |_| {
                let (row, col) = (1 + below(rows) as i64, 1 + below(cols - 1) as i64);
                (
                    (row, col),
                    if row > 1 && one_in(2) {
                        (row - 1, col)
                    } else {
                        (row, col + 1)
                    },
                )
            };
            Twin {
                walls: (0..below(4).saturating_sub(1)).map(wall).collect(),
                rows_down: one_in(2),
                matching: (numbered && one_in(2)).then_some(way),
                end: face().filter(|_| one_in(4)),
                never: Some(label()).filter(|_| one_in(6)),
                between: Some(label()).filter(|_| one_in(5)),
                must_move: one_in(3),
                monotone: one_in(14),
                grid,
                die,
                pay,
                from,
                goals,
                stops,
                order,
                tour,
                paint,
                maximize,
                ..twin_of(&["."])
            }
        })
}
