//! Replays in headless Chromium. Run these with `cargo test --test command -- --ignored`.

use crate::pictures::{NAME, with_hostile_names};
use crate::shell::Shell;
use serde_json::{Value, json};
use std::process::Command;

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --virtual-time-budget=20000 --dump-dom";

/// The command's JSON, and what its page shows at the last step.
fn replay(shell: &Shell, command: &str) -> (Value, Value) {
    let answer = shell
        .run(&format!("{command} --json --picture page.html"))
        .json();
    shell.write(
        "driven.html",
        format!(
            "{}<script>{}</script>",
            shell.read("page.html"),
            include_str!("drive.js")
        ),
    );
    // Chromium refuses to start its sandbox as root.
    let is_root = Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|output| output.stdout == b"0\n");
    let output = BROWSERS.iter().find_map(|name| {
        let mut browser = Command::new(name);
        browser
            .args(FLAGS.split_whitespace())
            .args(is_root.then_some("--no-sandbox"));
        browser
            .arg(format!(
                "--user-data-dir={}",
                shell.path("profile").display()
            ))
            .arg(shell.path("driven.html"))
            .output()
            .ok()
    });
    let page = String::from_utf8(output.expect("Chromium is on PATH").stdout).unwrap();
    let title = page
        .split_once("<title>")
        .and_then(|(_, rest)| rest.split_once("</title>"))
        .expect("the page loads")
        .0;
    let report: Value = serde_json::from_str(title).expect("the driver finishes");
    let checks =
        ["errors", "redrawn", "themed", "playing", "fits", "markup"].map(|key| report[key].clone());
    assert_eq!(
        checks,
        [
            json!([]),
            json!(true),
            json!(true),
            json!("Pause"),
            json!(true),
            json!(0)
        ],
        "{command}"
    );
    assert!(
        report["home"]["step"].as_str().unwrap().starts_with("0 /")
            && report["scrubbed"]["step"]
                .as_str()
                .unwrap()
                .starts_with("1 /")
    );
    assert_eq!(report["played"], report["stepped"]);
    (answer, report["stepped"].clone())
}

#[test]
#[ignore = "needs Chromium"]
fn the_die_ends_with_the_commands_sum_and_pose() {
    let shell = with_hostile_names();
    shell.write(
        "tiles.toml",
        "finish = 'lit'\ngrid = 'S ~ ~ L <i> t # t x 3 G'\n[tiles]\n'~' = { slide = 'onward' }\nL = { turn = 'left', slide = 'east' }\n\
         '<i>' = { set = 'lit', turn = 'right', once = true }\nt = { jump = true, turn = 'left' }\nx = { crumbles = true }",
    );
    for command in [
        "maze tiles.toml --any-start --pay bottom".into(),
        "route 23,25 -9,3".into(),
        "roll (RRULD)^7 --from 999999999999999000,5 --rows-down --free-start --die 4,5,23,2,50,1e9"
            .into(),
        format!("maze {NAME} --pay bottom --end top=3"),
        "maze --game-id c4x4:1C61,8 --wall 1,1/1,2 --wall 2,2/3,2 --stop 4,1:top=2".into(),
    ] {
        let (answer, shown) = replay(&shell, &command);
        assert_eq!(shown["sum"], answer["sum_text"]);
        assert_eq!(shown["flags"] == "lit", command.contains("tiles"));
        assert_eq!(
            shown["cell"],
            format!(
                "{},{}",
                answer["end_cell"]["row"], answer["end_cell"]["col"]
            )
        );
        for (face, label) in answer["end_pose"].as_object().unwrap() {
            assert_eq!(shown[face], label.to_string(), "{face} after {command}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_courier_ends_at_home_with_the_commands_cost() {
    let (plan, shown) = replay(
        &with_hostile_names(),
        &format!("deliver . --map city{NAME}"),
    );
    assert_eq!(shown["cost"], plan["cost"].to_string());
    assert_eq!(
        ["load", "pending", "x", "y"].map(|key| shown[key].as_str().unwrap()),
        ["0 / 2", "0", "0", "0"]
    );
}
