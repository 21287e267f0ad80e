//! Tiles played the slow, obvious way, and random legends.

use crate::level_mixtures::any_level;
use crate::level_twin::{State, Twin};
use crate::oracle::{Faces, Square, poses};
use proptest::prelude::*;
use std::collections::{BTreeMap, HashSet};

const SIDES: [&str; 6] = ["west", "east", "top", "bottom", "south", "north"];
const WAYS: [(&str, char); 4] = [("north", 'U'), ("south", 'D'), ("west", 'L'), ("east", 'R')];

/// Alternatives, each of which is some tests. With none, it always holds.
pub type Condition = Vec<Vec<String>>;

#[derive(Clone, Debug, Default)]
pub struct Tile {
    pub is: char,
    pub needs: Condition,
    pub crumbles: bool,
    pub when: Condition,
    pub once: bool,
    /// Set, clear and toggle.
    pub changes: [Vec<&'static str>; 3],
    pub turn: Option<&'static str>,
    pub jump: bool,
    /// The symbol that a jump leads to, if it is not the tile's own.
    pub landing: Option<char>,
    pub stop: Option<Condition>,
    pub slide: Option<&'static str>,
    pub falls: bool,
}

pub fn written(condition: &Condition) -> String {
    format!(
        "{:?}",
        condition
            .iter()
            .map(|tests| tests.join(", "))
            .collect::<Vec<_>>()
    )
}

impl Tile {
    pub fn toml(&self) -> String {
        let [set, clear, toggle] = &self.changes;
        let mut keys = vec![format!(
            "is = '{}', crumbles = {}, once = {}, jump = {}, falls = {}, set = {set:?}, clear = {clear:?}, toggle = {toggle:?}",
            self.is,
            self.crumbles,
            self.once,
            self.landing
                .map_or(self.jump.to_string(), |symbol| format!("'{symbol}'")),
            self.falls
        )];
        for (key, condition) in [("needs", &self.needs), ("when", &self.when)] {
            keys.extend((!condition.is_empty()).then(|| format!("{key} = {}", written(condition))));
        }
        keys.extend(self.stop.as_ref().map(|stop| {
            format!(
                "stop = {}",
                if stop.is_empty() {
                    "true".into()
                } else {
                    written(stop)
                }
            )
        }));
        keys.extend(self.turn.map(|turn| format!("turn = '{turn}'")));
        keys.extend(self.slide.map(|slide| format!("slide = '{slide}'")));
        format!("{{ {} }}", keys.join(", "))
    }
}

pub fn holds(condition: &Condition, state: &State, letter: char) -> bool {
    holds_for(
        condition,
        state.faces,
        |flag| state.flags.contains(flag),
        letter,
    )
}

/// A level with a condition that nothing can meet is refused.
fn can_hold(condition: &Condition, die: Faces) -> bool {
    let with_flags = |faces: Faces, flags: &str| {
        WAYS.iter()
            .any(|way| holds_for(condition, faces, |flag| flags.contains(flag), way.1))
    };
    poses(die).into_iter().any(|faces| {
        ["", "a", "b", "ab"]
            .iter()
            .any(|flags| with_flags(faces, flags))
    })
}

fn holds_for(
    condition: &Condition,
    faces: Faces,
    is_on: impl Fn(&str) -> bool,
    letter: char,
) -> bool {
    let passes = |test: &String| match test.split_once('=') {
        None => is_on(test.trim_start_matches('!')) != test.starts_with('!'),
        Some(("moving", ways)) => WAYS
            .iter()
            .any(|&(way, own)| own == letter && ways.contains(way)),
        Some((side, labels)) => labels.split('|').any(|labels| {
            let (low, high) = labels.split_once("..").unwrap_or((labels, labels));
            let label = faces[SIDES.iter().position(|&own| own == side).unwrap()];
            low.parse::<u32>().unwrap() <= label && label <= high.parse().unwrap()
        }),
    };
    condition.is_empty() || condition.iter().any(|tests| tests.iter().all(passes))
}

fn spun([w, e, t, b, s, n]: Faces, turn: &str) -> Faces {
    if turn == "right" {
        [s, n, t, b, e, w]
    } else {
        [n, s, t, b, w, e]
    }
}

impl Twin {
    pub fn tile(&self, (row, col): Square) -> Option<&Tile> {
        self.legend
            .get(&self.grid[row as usize - 1][col as usize - 1])
    }

    /// The cells that their tiles make stops.
    pub fn plates(&self) -> Vec<Square> {
        let is_plate = |&at: &Square| self.tile(at).is_some_and(|tile| tile.stop.is_some());
        self.cells().into_keys().filter(is_plate).collect()
    }

    /// The state at rest, for a die that has come onto its cell. `top_before` is what was up before.
    pub fn arrive(&self, mut state: State, mut letter: char, mut top_before: u32) -> Option<State> {
        let mut passed = HashSet::new();
        while passed.insert((state.clone(), letter)) {
            let (at, plain) = (state.at, Tile::default());
            let tile = self.tile(at).unwrap_or(&plain);
            let shown = self.matching.map(|way| match way {
                "top" => state.faces[2],
                "bottom" => state.faces[3],
                _ => top_before,
            });
            let is_mismatched = shown
                .zip(self.mark(at)?.to_digit(10))
                .is_some_and(|(shown, label)| shown != label);
            if is_mismatched || state.crumbled.contains(&at) || !holds(&tile.needs, &state, letter)
            {
                return None;
            }
            state.crumbled.extend(tile.crumbles.then_some(at));
            if state.spent.contains(&at) || !holds(&tile.when, &state, letter) {
                return Some(state);
            }
            state.spent.extend(tile.once.then_some(at));
            let [set, clear, toggle] = &tile.changes;
            state.flags.extend(set);
            state.flags.retain(|flag| !clear.contains(flag));
            state.flags = &state.flags ^ &toggle.iter().copied().collect();
            if let Some(turn) = tile.turn {
                (state.faces, state.painted) = (spun(state.faces, turn), spun(state.painted, turn));
            }
            if let Some(symbol) = tile.landing {
                state.at = self
                    .cells()
                    .into_iter()
                    .find(|&(_, mark)| mark == symbol)
                    .unwrap()
                    .0;
            } else if tile.jump {
                let mut ring: Vec<Square> = self.cells().into_keys().collect();
                ring.retain(|&other| self.tile(other).is_some_and(|own| std::ptr::eq(own, tile)));
                ring.sort_by_key(|&(row, col)| (if self.rows_down { row } else { -row }, col));
                state.at =
                    ring[(ring.iter().position(|&other| other == at).unwrap() + 1) % ring.len()];
            }
            let Some(slide) = tile.slide else {
                return Some(state);
            };
            letter = WAYS
                .iter()
                .find(|way| way.0 == slide)
                .map_or(letter, |way| way.1);
            let Some(next) = self.beside(at, letter) else {
                return (!tile.falls).then_some(state);
            };
            (state.at, top_before) = (next, state.faces[2]);
        }
        None
    }
}

/// Any mixture of rules, with up to three kinds of tile strewn over it.
pub fn any_tiled_level() -> impl Strategy<Value = Twin> {
    (any_level(), prop::collection::vec(0..5040usize, 400)).prop_map(|(mut twin, draws)| {
        let draws = std::cell::RefCell::new(draws);
        let below = |bound: usize| draws.borrow_mut().pop().unwrap() % bound;
        let one_in = |times: usize| below(times) == 0;
        let (die, flags) = (twin.die, ["a", "b"]);
        let test = |may_move: bool| match below(if may_move { 5 } else { 4 }) {
            0 => format!(
                "{}={}|{}|{}",
                SIDES[below(6)],
                die[below(6)],
                die[below(6)],
                die[below(6)]
            ),
            1 => format!("{}={}..{}", SIDES[below(6)], below(3), 2 + below(5)),
            2 => flags[below(2)].into(),
            3 => format!("!{}", flags[below(2)]),
            _ => format!("moving={}|{}", WAYS[below(4)].0, WAYS[below(4)].0),
        };
        let condition = |times: usize, may_move: bool| -> Condition {
            let tests = |_| {
                (0..1 + usize::from(one_in(4)))
                    .map(|_| test(may_move))
                    .collect()
            };
            let alternatives = 0..if one_in(times) { 1 + below(2) } else { 0 };
            Some(alternatives.map(tests).collect())
                .filter(|condition| can_hold(condition, die))
                .unwrap_or_default()
        };
        let may_carry = !(twin.tour || twin.paint || twin.maximize);
        let tile = || {
            let jump = may_carry && one_in(5);
            Tile {
                is: ['.', '.', '.', '2'][below(4)],
                needs: condition(3, true),
                crumbles: !jump && one_in(5),
                when: condition(3, true),
                once: one_in(5),
                changes: [4, 6, 4]
                    .map(|times| flags.into_iter().filter(|_| one_in(times)).collect()),
                turn: Some(["left", "right"][below(2)]).filter(|_| one_in(4)),
                slide: Some(["onward", WAYS[below(4)].0][below(2)])
                    .filter(|_| may_carry && !jump && one_in(2)),
                falls: one_in(4),
                jump,
                landing: None,
                stop: one_in(4).then(|| condition(2, false)),
            }
        };
        // No cell has the last, which is there so that every flag can change.
        let idle = Tile {
            is: '.',
            changes: [flags.to_vec(), vec![], vec![]],
            ..Tile::default()
        };
        twin.legend = BTreeMap::from([('x', tile()), ('é', tile()), (',', tile()), ('z', idle)]);
        let most = if twin.paint { 2 } else { 6 };
        for mark in twin
            .grid
            .iter_mut()
            .flatten()
            .filter(|mark| **mark == '.' && one_in(2))
            .take(most)
        {
            *mark = ['x', 'é', ','][below(3)];
        }
        if let Some(mark) = twin
            .grid
            .iter_mut()
            .flatten()
            .find(|mark| **mark == '.' && one_in(2))
        {
            *mark = 'q';
            for tile in twin
                .legend
                .values_mut()
                .filter(|tile| tile.jump && one_in(2))
            {
                (tile.landing, tile.crumbles) = (Some('q'), one_in(3));
            }
            twin.legend.insert(
                'q',
                Tile {
                    is: '.',
                    needs: condition(3, true),
                    ..Tile::default()
                },
            );
        }
        twin.flags_on = flags.into_iter().filter(|_| one_in(3)).collect();
        twin.finish = condition(4, false);
        twin
    })
}
