//! What a player is told: the news of each roll, the way back from a lost position, and what tiles are called.

use crate::levels::with_or_without_tiles;
use crate::strategies::seeded;
use diepath::maze::Level;
use diepath::picture::{self, Format};
use diepath::search::Limits;
use proptest::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;

fn news(level: &str, moves: &str) -> String {
    let level: Level = level.parse().unwrap();
    let news = picture::news(&level.puzzle().unwrap(), &moves.parse().unwrap());
    news.unwrap().join(" ")
}

fn json(picture: picture::Picture) -> Value {
    serde_json::from_str(picture.as_str()).unwrap()
}

const DOOR: &str = "grid = 'GDSkk'\ntiles = { k = { set = 'a', when = 'top=6' }, D.needs = 'a' }";
const GATES: &str = "grid = 'GrSsb'\ntiles = { s.toggle = 'f', r.needs = 'f', b.needs = '!f' }";
const STOPS: &str = "stop = ['1,2:top=3', '1,4:top=1']\ngrid = 'G.S..'";

#[test]
fn each_event_is_told_in_a_players_words() {
    for (level, moves, told) in [
        (DOOR, "L", "The door is locked. Find the key first."),
        (
            DOOR,
            "R",
            "The key needs the 6 on top. The die has the 4 on top.",
        ),
        (DOOR, "RR", "The door opens."),
        (DOOR, "RRL", ""),
        (GATES, "L", "The red gate is shut. The switch opens it."),
        (GATES, "R", "The red gate opens. The blue gate shuts."),
        (STOPS, "R", "The stops go in order. Make stop @1 first."),
        (STOPS, "L", "Stop @1 is made."),
        (STOPS, "LL", "The goal comes last. Make stop @2 first."),
        (
            STOPS,
            "LRR",
            "Stop @2 needs the 1 on top. The die has the 4 on top.",
        ),
        (
            "end = 'top=6,south=2'\ngrid = 'SG.'",
            "R",
            "The goal needs the 6 on top and the 2 facing south. The die has the 4 on top.",
        ),
        ("finish = 'top=6'\ngrid = 'S..'", "R", ""),
        (
            "tour = true\ngrid = 'SG..'",
            "R",
            "The goal comes last, and 2 cells are still to visit.",
        ),
        (
            "tour = true\ngrid = 'SG..'",
            "RRR",
            "Every cell is visited, but the die must end on the goal.",
        ),
        (
            "tour = true\ngrid = 'S.G'",
            "RL",
            "You have been there. Visit each cell only once.",
        ),
        (
            "never-top = 6\ngrid = 'S.G'",
            "RR",
            "The 6 may never be on top.",
        ),
        (
            "never-top-between = 4\ngrid = 'S.G'",
            "RR",
            "The 4 may come up only on the goal.",
        ),
        (
            "match = 'bottom'\ngrid = 'S5G'",
            "R",
            "That cell needs the 5 underneath. The die would have the 3 underneath.",
        ),
        (
            "grid = 'G=S'\ntiles.'='.needs = 'moving=east'",
            "L",
            "The one-way cell takes the die only along its arrow.",
        ),
        (
            "grid = 'S~gG'\ntiles = { '~'.slide = 'onward', g.needs = 'top=1|2' }",
            "R",
            "The gate needs the 1 or 2 on top. The die would have the 4 on top.",
        ),
        (
            "grid = 'Sx.G'\ntiles.x.crumbles = true",
            "RRL",
            "The floor has crumbled that way.",
        ),
        ("grid = 'S#G'", "R", "That cell is blocked."),
        ("grid = 'S.G'", "U", "That is the edge of the board."),
    ] {
        assert_eq!(news(level, moves), told, "{moves} in {level}");
    }
}

#[test]
fn tiles_that_differ_never_look_alike() {
    let level: Level = "grid = 'SG'\n[tiles]\nk.set = 'a'\nj.set = 'green'\nD.needs = 'a'\nE.needs = 'green'\ns.toggle = 'f'\n\
        r.needs = 'f'\nb.needs = '!f'\ne.needs = 'moving=east'\nw.needs = 'moving=west'\nt.jump = true\nu.jump = true\n\
        p.needs = 'top=1'\nq.needs = 'top=2'"
        .parse()
        .unwrap();
    let looks = json(picture::legend(level.maze()));
    let marks = looks
        .as_object()
        .unwrap()
        .values()
        .map(|look| format!("{} {}", look["glyph"], look["name"]));
    assert_eq!(BTreeSet::from_iter(marks).len(), 13);
    let names =
        ["k", "D", "j", "E", "r", "b", "u"].map(|symbol| looks[symbol]["name"].as_str().unwrap());
    assert_eq!(
        names,
        [
            "yellow key",
            "yellow door",
            "green key",
            "green door",
            "red gate",
            "blue gate",
            "teleport u"
        ]
    );
    assert!(
        looks["r"]["colour"] != looks["b"]["colour"]
            && looks["j"]["colour"] == looks["E"]["colour"]
    );
}

#[test]
fn a_flag_is_renamed_everywhere_and_keeps_its_comments() {
    let text = "finish = 'top=1, !a' # end\nflags-on = 'a'\ngrid = 'SkDG'\n\n[tiles]\n# the key\nk = { toggle = ['a', 'ab'], stop = 'a' }\n\
                D.needs = [\n  'ab', # one\n  'top=3, a', # two\n]\n";
    let level: Level = text.parse().unwrap();
    let renamed = level
        .with_flag_renamed("a", "door")
        .unwrap()
        .written_over(text)
        .replace('"', "'");
    assert_eq!(
        renamed,
        text.replace("'a'", "'door'")
            .replace(" a'", " door'")
            .replace("!a", "!door")
    );
    for (old, new, cause) in [
        ("a", "ab", "already"),
        ("b", "c", "no tile"),
        ("a", "x y", "not the name"),
    ] {
        assert!(
            level
                .with_flag_renamed(old, new)
                .unwrap_err()
                .cause()
                .contains(cause)
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_way_back_is_to_the_last_position_that_the_twin_can_win(twin in with_or_without_tiles(), tried in "[UDLR]{12}") {
        let (level, map) = (twin.toml().parse::<Level>().unwrap(), twin.map());
        let (puzzle, mut moves) = (level.puzzle().unwrap(), String::new());
        for letter in tried.chars() {
            let longer = format!("{moves}{letter}");
            let told = picture::news(&puzzle, &longer.parse().unwrap()).unwrap();
            match map.play(&longer) {
                Ok(_) => moves = longer,
                Err(_) => prop_assert!(told.len() == 1 && told[0].ends_with('.'), "{told:?}"),
            }
        }
        let can_win = |&rolls: &usize| map.to_go[map.play(&moves[..rolls]).unwrap().0].is_some();
        let winnable = puzzle.winnable_rolls(&moves.parse().unwrap(), &Limits::default()).ok();
        prop_assert_eq!(winnable, (0..=moves.len()).rfind(can_win).map(|rolls| rolls as u128));
        let standing = json(picture::level("", &puzzle, Format::Scene))["standing"].to_string();
        prop_assert!(!standing.contains(['=', '|', '!']) && !standing.contains("  "), "{standing}");
    }
}
