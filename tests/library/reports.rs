//! Explanations, verdicts, traces, built mazes and pictures, as a program sees them.

use crate::oracle::{Game, cell};
use crate::strategies::{any_game, seeded};
use diepath::delivery::{self, Action, City, Config, Delivery, Options};
use diepath::explain::{Reasoning, explain};
use diepath::maze::{self, Maze, Square};
use diepath::picture::{self, Format};
use diepath::verify::{Verdict, verify};
use diepath::{Board, Cell, Rules, SolveError, Solver};
use proptest::prelude::*;

#[test]
fn a_rule_that_met_no_box_is_untested() {
    let on = |side: i64| {
        let rules = Rules::default()
            .die("4,5,23,2,50,7".parse().unwrap())
            .board(Board::new(side, side).unwrap());
        verify(&rules, &Default::default()).unwrap()
    };
    let (tiny, small) = (on(2), on(4));
    for name in [
        "period",
        "transpose",
        "anti-diagonal",
        "floor-formula",
        "doubling",
    ] {
        let finding = tiny.finding(name).unwrap();
        assert_eq!(
            (finding.verdict(), finding.examined()),
            (Verdict::Untested, 0),
            "{name}"
        );
    }
    assert!(
        small.finding("transpose").unwrap().examined() > 0
            && small.finding("period").unwrap().examined() == 0
    );
    let standard = verify(
        &Rules::default().board(Board::new(2, 2).unwrap()),
        &Default::default(),
    )
    .unwrap();
    assert_eq!(
        ["period", "transpose"].map(|name| standard.finding(name).unwrap().verdict()),
        [Verdict::Proved, Verdict::Untested]
    );
}

#[test]
fn mazes_are_built_and_read_without_text() {
    let maze: Maze = "S.#\n07G".parse().unwrap();
    assert_eq!(Maze::from_rows(maze.squares()), Ok(maze.clone()));
    assert_eq!(
        [(0, 2), (1, 0), (2, 0), (0, 3)].map(|(line, col)| maze.square(line, col)),
        [Some(Square::Blocked), Some(Square::Open(0)), None, None]
    );
    let square = |rules: Rules| maze.puzzle(&rules).unwrap().square((1, 2).into());
    assert_eq!(
        [false, true].map(|down| square(Rules::default().rows_down(down))),
        [7, 1].map(|weight| Some(Square::Open(weight)))
    );
    for (rows, cause) in [
        (vec![], "empty"),
        (vec![vec![]], "empty"),
        (vec![vec![Square::Start; 2]], "second S"),
        (vec![vec![Square::Open(u32::MAX)]], "limit"),
        (vec![vec![Square::Goal], vec![]], "has 0 of"),
        (vec![vec![Square::Blocked; 4097]], "4096"),
    ] {
        assert!(
            Maze::from_rows(rows).unwrap_err().cause().contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn equal_squares_make_equal_mazes() {
    assert_eq!("..\n.#".parse::<Maze>(), "\n\n. .\n1 X".parse());
    assert_ne!("S.\n..".parse::<Maze>(), "..\nS.".parse());
    assert_ne!("....".parse::<Maze>(), "..\n..".parse());
}

#[test]
fn a_trace_weighs_each_cell_and_names_an_illegal_step() {
    let maze: Maze = "S3#\n.2G".parse().unwrap();
    let puzzle = maze.puzzle(&Rules::default()).unwrap();
    let sums = |moves: &str| {
        let route = moves.parse().unwrap();
        puzzle.trace(&route).map(|trace| {
            trace
                .steps()
                .map(|step| step.sum())
                .chain([trace.replay().sum()])
                .collect::<Vec<_>>()
        })
    };
    assert_eq!(sums("RDR"), Ok(vec![1, 13, 23, 29, 29]));
    assert!(
        sums("RR")
            .unwrap_err()
            .cause()
            .contains("roll 2 enters a blocked")
            && sums("U").unwrap_err().cause().contains("roll 1 leaves")
    );

    let city = City::parse("WZ1", &Config::default()).unwrap();
    let delivery = Delivery::new(&city, &Options::default().capacity(1)).unwrap();
    for (actions, cause) in [
        (
            "north",
            "action 1, North at x=0, y=0, is illegal: the map ends there",
        ),
        ("load", "no shop"),
        ("east load load", "full"),
        ("east east unload", "empty"),
        ("east load east unload west load east unload", "action 8"),
    ] {
        let actions: Vec<Action> = actions
            .split(' ')
            .map(|name| name.parse().unwrap())
            .collect();
        assert!(
            delivery
                .trace(&actions)
                .unwrap_err()
                .cause()
                .contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_picture_of_another_puzzles_answer_is_refused() {
    let [wide, narrow] = ["S...G", "SG"].map(|text| text.parse::<Maze>().unwrap());
    let answer = wide.puzzle(&Rules::default()).unwrap().solve().unwrap();
    let other = narrow.puzzle(&Rules::default()).unwrap();
    assert!(
        picture::maze("", &other, &answer, Format::Svg).is_err()
            && picture::maze_text(&other, &answer).is_err()
    );
}

#[test]
fn recipes_check_their_numbers_and_write_what_they_make() {
    let size = "9x9".parse().unwrap();
    assert!([f64::NAN, -0.1, 1.1].iter().all(|&share| {
        maze::Recipe::new(size, 1)
            .density(share)
            .generate()
            .is_err()
    }));
    assert!(maze::Recipe::new(size, 1).max_weight(0).generate().is_err());
    let recipe = delivery::Recipe::new(size, 1).terrain(0.3);
    assert!(
        [
            recipe.shops(0),
            recipe.capacity(0),
            recipe.orders(1),
            recipe.shops(u32::MAX)
        ]
        .iter()
        .all(|bad| bad.generate().is_err())
    );
    let (generated, name) = (recipe.generate().unwrap(), "a\\\"b\n.txt");
    let config: Config = generated.config_text(name).parse().unwrap();
    let read = City::parse(&generated.city().to_string(), &config).unwrap();
    let cost = |city| {
        Delivery::new(city, &Options::default())
            .unwrap()
            .plan(&Default::default())
            .unwrap()
            .cost()
    };
    assert_eq!(
        (config.map_file(), cost(&read)),
        (Some(name), cost(generated.city()))
    );
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn explanations_add_up(game in any_game(), to in (-Cell::LIMIT..=Cell::LIMIT, -50..50i64)) {
        let explained = explain(&Solver::new(&game.rules()).unwrap(), cell((0, 0)), cell(to));
        // Whether a route exists repeats every eight rows, once the target is a little way off.
        let near = (to.0.signum() * (16 + to.0.abs() % 8).min(to.0.abs()), to.1);
        if game.best((0, 0), near, 8).is_none() {
            prop_assert!(matches!(explained, Err(SolveError::NoRoute(_))), "{explained:?}");
            return Ok(());
        }
        let explanation = explained.unwrap();
        let (sum, start) = (explanation.answer().sum(), explanation.start_cost());
        prop_assert_eq!(
            start + explanation.stages().map(|stage| stage.adds).sum::<u128>(),
            sum
        );
        prop_assert_eq!(
            sum,
            match explanation.reasoning() {
                Reasoning::Fold(fold) => u128::from(
                    fold.table_entry + fold.block_cost * (fold.row_blocks + fold.col_blocks)
                        - fold.start_waived
                ),
                Reasoning::Pumps(route) =>
                    start
                        + route.base_walk.cost
                        + route
                            .pumps
                            .iter()
                            .map(|pump| pump.cycle.cost * u128::from(pump.count))
                            .sum::<u128>(),
                other => panic!("the plane needs no search: {other:?}"),
            }
        );
    }

    #[test]
    fn tables_equal_dijkstra(game in any_game(), side in prop::option::of(5..9i64)) {
        let span = side.map(|side| (1, side));
        let game = Game { rows: span, cols: span, ..game };
        let table = Solver::new(&game.rules()).unwrap().sum_table("4x5".parse().unwrap()).unwrap();
        for to in [(1, 1), (1, 5), (3, 2), (4, 5)] {
            prop_assert_eq!(table.sum(cell(to)), game.best((1, 1), to, 8));
        }
    }
}

#[test]
fn a_false_rule_says_from_what_size_on_it_holds() {
    let report = verify(&Rules::default(), &Default::default()).unwrap();
    let holds_from = |name: &str| report.finding(name).unwrap().holds_from();
    assert_eq!(
        ["floor-formula", "doubling", "period"].map(holds_from),
        [Some(3), Some(4), None]
    );
    let uneven = verify(
        &Rules::default().die("4,5,23,2,50,7".parse().unwrap()),
        &Default::default(),
    )
    .unwrap();
    let transpose = uneven.finding("transpose").unwrap();
    assert_eq!(
        (transpose.verdict(), transpose.holds_from()),
        (Verdict::False, None)
    );
    assert!(
        report
            .to_string()
            .contains("holds for all sides of 3 and more")
    );
    let is_right = |rows: i64, cols: i64| {
        let sum = |rows: i64, cols: i64| diepath::sum((1, 1), (rows as i32, cols as i32)) as i64;
        sum(rows, cols) == sum(rows % 4 + 4, cols % 4 + 4) + 14 * (rows / 4 + cols / 4 - 2)
    };
    let is_right_from =
        |side: i64| (side..30).all(|rows| (side..30).all(|cols| is_right(rows, cols)));
    assert!(is_right_from(3) && !is_right_from(2));
}
