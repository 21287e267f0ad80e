//! Derived forms: deriving one, querying one, and a strip against matrix powering.

use crate::peer::{self, Faces, queries, rolls};
use crate::race::{Race, Target, Time};
use diepath::{Board, Cell, Die, Face, Rules, Solver};

/// Close labels, far labels, a near tie, zeros, and labels at the limit.
const DICE: [&str; 5] = [
    "4,5,23,2,50,7",
    "1,648,2,1,263,2",
    "100,100,100,101,99,100",
    "0,0,0,0,9,9",
    "7,1000000000,31,500000000,999999999,12",
];

/// Dice Contest's sample die, and two others within its limit of 50.
const STRIP_DICE: [Faces; 3] = [
    [8, 3, 1, 4, 2, 1],
    [4, 5, 23, 2, 50, 7],
    [17, 41, 9, 33, 26, 12],
];
const STRIP_WIDTH: usize = 4;
const STRIP_LENGTH: u32 = 1_000_000_000;

pub(crate) fn run(race: &mut Race) {
    let searched = race.time("forms/pathfinding A*", peer::headline_a_star);
    let (near, far) = (queries(4096, 10), queries(4096, Cell::LIMIT));
    let standard = Solver::new(&Rules::default()).expect("the default rules are valid");
    let table_sum = race.time_each("forms/standard sum", &far, |&[from, to]| {
        standard.sum(from, to).unwrap_or(0)
    });
    for die in DICE {
        let rules = Rules::default().die(die.parse().expect("this is a die"));
        // An even and an odd distance, so that both halves of the form are derived.
        let derive = || {
            let solver = Solver::new(&rules).expect("any die is valid");
            assert!(
                [(282, 199), (282, 200)]
                    .iter()
                    .all(|&to| solver.route((23, 25).into(), to.into()).is_ok())
            );
            solver
        };
        let derived = race.time(&format!("forms/derive {die}"), derive);
        race.ratio(
            &format!("pathfinding's A* / deriving {die}"),
            searched,
            derived,
            Target::AtLeast(100.0),
        );
        let solver = derive();
        for (name, queries) in [("near", &near), ("far", &far)] {
            let query = race.time_each(
                &format!("forms/query {name} {die}"),
                queries,
                |&[from, to]| solver.sum(from, to).unwrap_or(0),
            );
            race.ratio(
                &format!("a {name} query on {die} / a standard sum"),
                query,
                table_sum,
                Target::AtMost(30.0),
            );
        }
    }
    restricted_queries(race, &far, table_sum);
    for faces in STRIP_DICE {
        let strip = Board::PLANE
            .with_rows(0..=STRIP_WIDTH as i64 - 1)
            .expect("this is a strip");
        let rules = Rules::default()
            .die(Die::new(faces.map(u32::from)).expect("the labels are small"))
            .free_start(true)
            .board(strip);
        let solve = || {
            Solver::new(&rules)
                .ok()?
                .sum((0, 0).into(), (2, STRIP_LENGTH as i32).into())
                .ok()
        };
        let (ours, sum) = (race.time(&format!("forms/strip {faces:?}"), solve), solve());
        let theirs = race.time(&format!("forms/matrix powering {faces:?}"), || {
            assert_eq!(Some(powered(faces).into()), sum)
        });
        race.ratio(
            &format!("matrix powering / a strip, for {faces:?}"),
            theirs,
            ours,
            Target::AtLeast(50.0),
        );
    }
}

/// Forms whose pumps may be missing, or lead only one way, take a slower path.
fn restricted_queries(race: &mut Race, far: &[[Cell; 2]], table_sum: Time) {
    let loaded = || Rules::default().die(DICE[0].parse().expect("this is a die"));
    let strip = Board::PLANE.with_rows(0..=3).expect("this is a strip");
    let in_strip = |cell: Cell| Cell::new(cell.row() & 3, cell.col()).expect("the row is small");
    let along_strip: Vec<[Cell; 2]> = far.iter().map(|cells| cells.map(in_strip)).collect();
    for (name, rules, queries) in [
        ("the classic preset", Rules::classic(), far),
        ("an end face", loaded().end([(Face::Top, 2)]), far),
        ("the largest sum", loaded().maximize(true), far),
        ("a strip", loaded().board(strip), &along_strip),
    ] {
        let solver = Solver::new(&rules).expect("the rules are valid");
        let query = race.time_each(&format!("forms/query {name}"), queries, |&[from, to]| {
            solver.sum(from, to).unwrap_or(0)
        });
        race.ratio(
            &format!("a far query for {name} / a standard sum"),
            query,
            table_sum,
            Target::AtMost(30.0),
        );
    }
}

const STATES: usize = 24 * STRIP_WIDTH;
const NEVER: u64 = u64::MAX / 2;
type Costs = [u64; STATES];

/// The usual solution to Dice Contest: the least costs from each row and pose to each in the next
/// column, raised to a power in the min-plus semiring. It goes from row 0 to row 2.
fn powered(labels: Faces) -> u64 {
    let mut poses: Vec<Faces> = vec![[0, 1, 2, 3, 4, 5]];
    for index in 0..24 {
        let new = rolls(poses[index])
            .map(|(.., faces)| faces)
            .into_iter()
            .filter(|faces| !poses.contains(faces))
            .collect::<Vec<Faces>>();
        poses.extend(new);
    }
    let index = |faces: Faces| {
        poses
            .iter()
            .position(|&pose| pose == faces)
            .expect("there are 24 poses")
    };
    let turns: Vec<[(i16, i16, usize); 4]> = poses
        .iter()
        .map(|&pose| rolls(pose).map(|(up, right, faces)| (up, right, index(faces))))
        .collect();
    let one_column = |state: usize| -> Costs {
        let successors = |&(row, col, pose): &(i16, i16, usize)| {
            let next = turns[pose].map(|(up, right, pose)| {
                (
                    (row + up, col + right, pose),
                    u64::from(labels[usize::from(poses[pose][2])]),
                )
            });
            next.into_iter().filter(|((row, col, _), _)| {
                (0..STRIP_WIDTH as i16).contains(row) && (-5..=6).contains(col)
            })
        };
        let reached =
            pathfinding::prelude::dijkstra_all(&((state / 24) as i16, 0, state % 24), successors);
        std::array::from_fn(|next| {
            reached
                .get(&((next / 24) as i16, 1, next % 24))
                .map_or(NEVER, |&(_, cost)| cost)
        })
    };
    let through = |costs: &Costs, matrix: &[Costs]| -> Costs {
        let mut least = [NEVER; STATES];
        for (cost, row) in costs.iter().zip(matrix).filter(|(cost, _)| **cost < NEVER) {
            least
                .iter_mut()
                .zip(row)
                .for_each(|(least, step)| *least = (cost + step).min(*least));
        }
        least
    };
    let mut matrix: Vec<Costs> = (0..STATES).map(one_column).collect();
    let mut costs: Costs = std::array::from_fn(|state| if state == 0 { 0 } else { NEVER });
    for bit in 0..=STRIP_LENGTH.ilog2() {
        if STRIP_LENGTH >> bit & 1 == 1 {
            costs = through(&costs, &matrix);
        }
        matrix = matrix.iter().map(|row| through(row, &matrix)).collect();
    }
    costs[2 * 24..3 * 24].iter().copied().min().unwrap_or(NEVER)
}
