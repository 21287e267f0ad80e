//! Every claim of a formula or a sequence, against the solver and against Dijkstra's algorithm.

use crate::oracle::{Game, Square, cell, turn};
use crate::strategies::{any_game, seeded};
use diepath::formula::{Fraction, Path, Sector, Shift, formula, sequence};
use diepath::{Board, Cell, Rules, SolveError, Solver};
use proptest::prelude::*;

fn eighths(fraction: Fraction) -> i128 {
    fraction.numerator() * 8 / fraction.denominator()
}

fn claimed(sector: &Sector, offsets: &[Vec<Option<Fraction>>], (r, c): Square) -> Option<u128> {
    let period = offsets.len() as i64;
    let offset = offsets[r.rem_euclid(period) as usize][c.rem_euclid(period) as usize]?;
    let total = eighths(sector.per_row()) * i128::from(r)
        + eighths(sector.per_col()) * i128::from(c)
        + eighths(offset);
    assert_eq!(total % 8, 0);
    Some((total / 8) as u128)
}

/// The target at half of `s` and half of `t`, if that is a cell.
fn at_halves(sector: &Sector, s: i64, t: i64) -> Option<Square> {
    let (r, c) = (
        s * sector.first().rows() + t * sector.last().rows(),
        s * sector.first().cols() + t * sector.last().cols(),
    );
    (r % 2 == 0 && c % 2 == 0).then_some((r / 2, c / 2))
}

/// The value of an expression as the formula prints it, with `table` for `T`.
fn evaluate(text: &str, table: i128, (r, c): Square) -> i128 {
    fn sum(text: &mut &str, names: [i128; 3]) -> i128 {
        let mut total = if text.starts_with('-') {
            0
        } else {
            product(text, names)
        };
        while let Some(sign) = text.chars().next().and_then(|sign| "-+".find(sign)) {
            *text = &text[1..];
            total += (2 * sign as i128 - 1) * product(text, names);
        }
        total
    }
    fn product(text: &mut &str, names: [i128; 3]) -> i128 {
        let number = |text: &mut &str| {
            let (digits, rest) = text.split_at(
                text.find(|next: char| !next.is_ascii_digit())
                    .unwrap_or(text.len()),
            );
            *text = rest;
            digits.parse().unwrap_or(1)
        };
        let mut value: i128 = number(text);
        while let Some(kind) = text.chars().next().and_then(|next| "rcT(/".find(next)) {
            *text = &text[1..];
            value = match kind {
                3 => value * (sum(text, names), *text = &text[1..]).0,
                4 => value.div_euclid(number(text)),
                _ => value * names[kind],
            };
        }
        value
    }
    // A minus sign binds tighter than the division that is rounded down.
    let plain = text
        .split('[')
        .next()
        .unwrap()
        .replace(' ', "")
        .replace("floor", "");
    let plain = if text.starts_with("floor(-") {
        plain.replacen("(-", "((-", 1).replacen('/', ")/", 1)
    } else {
        plain
    };
    sum(&mut plain.as_str(), [r.into(), c.into(), table])
}

/// The sum by a sector's printed text.
fn as_printed(sector: &Sector, (r, c): Square) -> Option<u128> {
    let text = sector.to_string();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    for condition in lines[0]["For ".len()..lines[0].len() - 1].split(" and ") {
        let (left, bound) = condition.split_once('=').unwrap();
        let (value, bound) = (
            evaluate(left.trim_end_matches(['<', '>']), 0, (r, c)),
            bound.trim().parse().unwrap(),
        );
        assert!(
            if left.ends_with('<') {
                value <= bound
            } else {
                value >= bound
            },
            "{text}"
        );
    }
    let side = lines.len() as i64 - 2;
    let entry = |row: &str| {
        row.trim_matches(['T', '=', ' ', '[', ']', ','])
            .split(',')
            .nth(c.rem_euclid(side) as usize)?
            .trim()
            .parse()
            .ok()
    };
    let table = if side == 0 {
        0
    } else {
        entry(lines[2 + r.rem_euclid(side) as usize])?
    };
    (lines[1] != "no route").then(|| evaluate(lines[1], table, (r, c)) as u128)
}

#[test]
fn the_standard_formula() {
    let formula = formula(&Solver::new(&Rules::default()).unwrap()).unwrap();
    assert!(
        formula
            .to_string()
            .contains("For r >= 2 and c >= 2:\n    floor(7(r + c) / 2)\n")
    );
    assert_eq!(
        serde_json::to_string(&formula.sectors()[0]).unwrap(),
        r#"{"first":[0,1],"last":[1,0],"margin":2,"per_row":"7/2","per_col":"7/2","period":2,"offsets":[["0","-1/2"],["-1/2","0"]]}"#
    );
}

#[test]
fn a_near_tie_pushes_the_margin_and_the_start_far_out() {
    let solver = Solver::new(
        &Game::new([
            100_000_000,
            100_000_000,
            100_000_000,
            100_000_001,
            99_999_998,
            100_000_000,
        ])
        .rules(),
    )
    .unwrap();
    let sums = sequence(&solver, &Path::along(Shift::new(0, 1))).unwrap();
    let sum = |n: u128| solver.sum(cell((0, 0)), cell((0, n as i64))).unwrap();
    let holds = |n: u128| sum(n + sums.period() as u128) == sum(n) + sums.step();
    assert!(
        sums.start() > 1_000_000
            && !holds(sums.start() - 1)
            && (0..99).all(|more| holds(sums.start() + more))
    );
}

#[test]
fn rules_with_no_formula_are_told_what_to_use() {
    let on =
        |board: Board| Solver::new(&Game::new([4, 5, 23, 2, 50, 7]).rules().board(board)).unwrap();
    let strip = |width: i64| on(Board::PLANE.with_rows(1..=width).unwrap());
    let along = |solver: Solver, rows: i64, cols: i64| {
        sequence(&solver, &Path::along(Shift::new(rows, cols))).map(drop)
    };
    for (result, fix) in [
        (formula(&on(Board::new(8, 8).unwrap())).map(drop), "table"),
        (formula(&strip(4)).map(drop), "sequence"),
        (along(strip(4), 1, 1), "along a strip"),
        (along(strip(65), 0, 1), "batch"),
        (along(on(Board::PLANE), 0, 0), "direction"),
        (along(on(Board::PLANE), i64::MIN, i64::MAX), "smaller step"),
    ] {
        assert!(
            matches!(result, Err(SolveError::Input(error)) if error.fix().unwrap().contains(fix)),
            "{fix}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn sectors_hold_from_their_margin_and_no_nearer(game in any_game()) {
        let solver = Solver::new(&game.rules()).unwrap();
        let Ok(formula) = formula(&solver) else {
            prop_assert!(!game.never_top.is_empty());
            return Ok(());
        };
        let sum = |to: Square| solver.sum(cell((0, 0)), cell(to)).ok();
        let searched = (!game.monotone && !game.maximize).then(|| game.flood((0, 0), (0, 0), 24));
        let mut eighth_turns = 0;
        for (sector, next) in formula
            .sectors()
            .iter()
            .zip(formula.sectors().iter().cycle().skip(1))
        {
            let number = |ray: Shift| {
                formula
                    .rays()
                    .iter()
                    .position(|own| own.direction == ray)
                    .unwrap()
            };
            let span = (number(sector.last()) + 8 - number(sector.first())) % 8;
            prop_assert!(sector.last() == next.first() && (1..4).contains(&span));
            eighth_turns += span;
            let (margin, offsets) = (2 * sector.margin() as i64, sector.offsets());
            let depths = || {
                (0..18).chain(
                    (5..55)
                        .step_by(7)
                        .flat_map(|power| [1 << power, (1 << power) + 6]),
                )
            };
            for to in depths().flat_map(|s| {
                depths().filter_map(move |t| at_halves(sector, margin + s, margin + t))
            }) {
                prop_assert_eq!(
                    claimed(sector, &offsets, to),
                    sum(to),
                    "{:?} in {}",
                    to,
                    sector
                );
                if let Some(searched) = searched
                    .as_ref()
                    .filter(|_| to.0.abs().max(to.1.abs()) <= 12)
                {
                    prop_assert_eq!(claimed(sector, &offsets, to), searched.get(&to).copied());
                }
            }
            for to in (0..64)
                .filter_map(|cell| at_halves(sector, margin + cell / 8 * 2, margin + cell % 8 * 2))
            {
                prop_assert_eq!(as_printed(sector, to), sum(to), "{:?} in {}", to, sector);
            }
            let on_edge = (0..200)
                .chain([1 << 50, 1 << 51].into_iter().flat_map(|far| far..far + 16))
                .flat_map(|along| [(0, along), (1, along), (along, 0), (along, 1)]);
            let mut just_outside =
                on_edge.filter_map(|(s, t)| at_halves(sector, margin - 2 + s, margin - 2 + t));
            let is_wrong = |to: Square| claimed(sector, &offsets, to) != sum(to);
            prop_assert!(margin == 0 || just_outside.any(is_wrong), "{}", sector);
        }
        prop_assert_eq!(eighth_turns, 8);
        for ray in formula.rays() {
            let Some(cycle) = &ray.cycle else { continue };
            let end = cycle
                .moves
                .iter()
                .try_fold(cell((0, 0)), |at, &roll| game.rules().step(at, roll));
            prop_assert_eq!(
                end,
                Some(cell((4 * ray.direction.rows(), 4 * ray.direction.cols())))
            );
            prop_assert_eq!(
                cycle
                    .moves
                    .iter()
                    .fold([0, 1, 2, 3, 4, 5], |faces, roll| turn(faces, roll.letter())),
                [0, 1, 2, 3, 4, 5]
            );
            let far = |steps: i64| {
                sum((
                    steps * ray.direction.rows() + 64,
                    steps * ray.direction.cols() + 64,
                ))
            };
            if let Some((near, farther)) = far(1 << 50)
                .zip(far((1 << 50) + 8))
                .filter(|_| game.never_top.is_empty())
            {
                prop_assert_eq!(
                    (ray.rate.map(eighths), 2 * cycle.cost),
                    (Some((farther - near) as i128), farther - near)
                );
            }
        }
    }

    #[test]
    fn sequences_follow_their_recurrence_from_its_start_and_no_sooner(
        game in any_game(),
        step in (-3..4i64, -3..4i64),
        to in prop_oneof![(-30..30i64, -30..30i64), (-99_999..99_999i64, -9..9i64)],
        width in prop::option::weighted(0.3, 1..6i64),
    ) {
        let (step, to) = width.map_or((step, to), |width| {
            ((0, step.1), (to.1.rem_euclid(width), to.0))
        });
        let step = if step == (0, 0) { (0, 1) } else { step };
        let game = Game {
            rows: width.map(|width| (0, width - 1)),
            ..game
        };
        let solver = Solver::new(&game.rules()).unwrap();
        let path = Path::along(Shift::new(step.0, step.1))
            .from(cell((0, 0)))
            .to(cell(to));
        let Ok(sums) = sequence(&solver, &path) else {
            prop_assert!(!game.never_top.is_empty());
            return Ok(());
        };
        let sum = |n: u128| {
            solver
                .sum(
                    cell((0, 0)),
                    Cell::new(to.0 + n as i64 * step.0, to.1 + n as i64 * step.1).unwrap(),
                )
                .ok()
        };
        prop_assert_eq!(sums.terms(), (0..40).map(sum).collect::<Vec<_>>());
        let (start, period) = (sums.start(), sums.period() as u128);
        let holds =
            |n: u128, period: u128, step: u128| sum(n + period) == sum(n).map(|sum| sum + step);
        let later = || {
            (0..150).chain((8..55).flat_map(|power| (0..8).map(move |more| (1 << power) + more)))
        };
        prop_assert!(
            later().all(|more| holds(start + more, period, sums.step())),
            "{}",
            sums
        );
        prop_assert!(
            start == 0 || !holds(start - 1, period, sums.step()),
            "{}",
            sums
        );
        prop_assert!(
            period == 1 || !(0..8).all(|more| holds(start + more, period / 2, sums.step() / 2)),
            "{}",
            sums
        );
    }
}
