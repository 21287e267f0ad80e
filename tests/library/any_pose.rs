//! One solver asked about a die in any pose, against a fresh game that starts in that pose.

use crate::oracle::{Game, cell, poses};
use crate::strategies::{any_game, seeded};
use diepath::{Die, Rules, SolveError, Solver};
use proptest::prelude::*;

#[test]
fn a_mirror_image_is_not_a_pose() {
    let solver = Solver::new(&Rules::default()).unwrap();
    let result = solver.cost_to_go((1, 1).into(), "3,4,1,6,2,5".parse().unwrap(), (2, 2).into());
    assert!(matches!(result, Err(SolveError::Input(_))));
}

#[test]
fn best_moves_lead_to_the_goal_for_the_promised_sum() {
    let rules = Rules::default()
        .die("4,5,23,2,50,7".parse().unwrap())
        .free_start(true)
        .rows_down(true);
    let solver = Solver::new(&rules).unwrap().clone();
    let (mut at, mut die, goal) = (cell((1, 1)), rules.get_die(), cell((40, -17)));
    let mut sum = 0;
    while let Some(roll) = solver.best_move(at, die, goal).unwrap() {
        (at, die) = (rules.step(at, roll).unwrap(), die.rolled(roll));
        sum += u128::from(die.labels()[2]);
    }
    assert_eq!((at, sum), (goal, solver.sum(cell((1, 1)), goal).unwrap()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_cost_to_go_equals_dijkstra(game in any_game(), to in (1..8i64, 1..8i64), edges in 0..3) {
        let game = Game {
            rows: (edges > 0).then_some((1, 7)),
            cols: (edges > 1).then_some((1, 7)),
            ..game
        };
        let solver = Solver::new(&game.rules()).unwrap();
        let listed: Vec<_> = game.rules().get_die().poses().map(Die::labels).collect();
        prop_assert!(
            listed.len() == 24
                && listed[0] == game.die
                && poses(game.die).iter().all(|faces| listed.contains(faces))
        );
        for faces in poses(game.die).into_iter().step_by(5) {
            let (turned, die) = (
                Game {
                    die: faces,
                    free_start: true,
                    ..game.clone()
                },
                Die::new(faces).unwrap(),
            );
            let truth = turned.best((3, 2), to, 10);
            prop_assert_eq!(solver.cost_to_go(cell((3, 2)), die, cell(to)).ok(), truth);
            if let Ok(answer) = solver.route_from(cell((3, 2)), die, cell(to)) {
                prop_assert_eq!(Some(turned.replay((3, 2), to, answer.route())), truth);
                let replay = turned.rules().roll(cell((3, 2)), answer.route()).unwrap();
                prop_assert_eq!(
                    (answer.end_cell(), answer.end_die()),
                    (replay.end_cell(), replay.end_die())
                );
            }
        }
    }
}
