//! One job of each kind, as a dependent without the command would run it.

use diepath::delivery::{self, Delivery, Options};
use diepath::search::{Algorithm, Limits};
use diepath::{Board, Heuristic, Rules, Solver, compare, explain, maze::Maze, picture, verify};
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// Runs a job, and gives its result as JSON.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    let rules: Rules = serde_json::from_str(r#"{"die": [4, 5, 23, 2, 50, 7]}"#)?;
    let (solver, from) = (Solver::new(&rules)?, (1, 1).into());
    let maze: Maze = "S.#\n#.G".parse()?;
    let puzzle = maze.puzzle(&Rules::default())?;
    let walled = Solver::new(&rules.clone().board(Board::new(40, 40)?))?;
    Ok(match job {
        "explain" => serde_json::to_string(&explain::explain(&solver, from, "1e18,1e18".parse()?)?),
        "board" => serde_json::to_string(&walled.route(from, (40, 40).into())?),
        "table" => serde_json::to_string(&walled.sum_table("40x40".parse()?)?),
        "maze" => serde_json::to_string(&puzzle.solve()?),
        "level" => {
            let level: diepath::maze::Level = "game-id = 'c4x4:1C61,8'".parse()?;
            serde_json::to_string(&level.puzzle()?.solve()?)
        }
        "verify" => serde_json::to_string(&verify::verify(&Rules::default(), &Default::default())?),
        "chart" => serde_json::to_string(
            picture::chart(&compare::mazes([("a", Ok(&puzzle))], &Default::default())?)?.as_str(),
        ),
        "deliver" => {
            let generated = delivery::Recipe::new("8x8".parse()?, 2).generate()?;
            serde_json::to_string(
                &Delivery::new(generated.city(), &Options::default())?.plan(&Limits::default())?,
            )
        }
        _ => {
            let hurried = solver.with_limits(Limits::default().timeout(Duration::from_millis(20)));
            serde_json::to_string(
                &hurried
                    .search(
                        from,
                        (9000, 9000).into(),
                        Algorithm::BreadthFirst,
                        Heuristic::Zero,
                    )
                    .err(),
            )
        }
    }?)
}
