//! Levels played the slow, obvious way.

use crate::map_twin::Map;
use crate::oracle::{Faces, Square, distance, turn};

use crate::tile_twin::{Condition, Tile, holds, written};
use std::collections::{BTreeMap, BTreeSet, HashMap};

const SIDES: [&str; 6] = ["west", "east", "top", "bottom", "south", "north"];

#[derive(Clone, Debug)]
pub struct Twin {
    /// Row 1 first.
    pub grid: Vec<Vec<char>>,
    pub rows_down: bool,
    pub die: Faces,
    pub pay: &'static str,
    pub matching: Option<&'static str>,
    pub from: Square,
    pub goals: Vec<Square>,
    pub end: Option<(usize, u32)>,
    pub never: Option<u32>,
    pub between: Option<u32>,
    pub walls: Vec<(Square, Square)>,
    pub stops: Vec<(Square, Option<(usize, u32)>)>,
    pub order: &'static str,
    pub must_move: bool,
    pub tour: bool,
    pub paint: bool,
    pub monotone: bool,
    pub maximize: bool,
    pub legend: BTreeMap<char, Tile>,
    pub flags_on: Vec<&'static str>,
    pub finish: Condition,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Square,
    pub faces: Faces,
    made: BTreeSet<usize>,
    pressed: BTreeSet<Square>,
    toured: BTreeSet<Square>,
    floor: BTreeSet<Square>,
    pub painted: Faces,
    rolled: bool,
    pub flags: BTreeSet<&'static str>,
    pub crumbled: BTreeSet<Square>,
    pub spent: BTreeSet<Square>,
}

impl State {
    /// The same state, as if the die had been put there.
    pub fn unrolled(&self) -> State {
        State {
            rolled: false,
            ..self.clone()
        }
    }
}

impl Twin {
    pub fn cells(&self) -> BTreeMap<Square, char> {
        let rows = (1..).zip(&self.grid);
        rows.flat_map(|(row, line)| (1..).zip(line).map(move |(col, &mark)| ((row, col), mark)))
            .filter(|&(_, mark)| mark != '#')
            .collect()
    }

    pub fn mark(&self, (row, col): Square) -> Option<char> {
        self.grid
            .get((row - 1) as usize)?
            .get((col - 1) as usize)
            .map(|mark| self.legend.get(mark).map_or(*mark, |tile| tile.is))
            .filter(|&mark| mark != '#')
    }

    /// The neighbour, unless it is blocked, outside or behind a wall.
    pub fn beside(&self, from @ (row, col): Square, letter: char) -> Option<Square> {
        let north = if self.rows_down { -1 } else { 1 };
        let at = match letter {
            'U' => (row + north, col),
            'D' => (row - north, col),
            'L' => (row, col - 1),
            _ => (row, col + 1),
        };
        let is_walled = self
            .walls
            .iter()
            .any(|&wall| wall == (from, at) || wall == (at, from));
        self.mark(at).filter(|_| !is_walled).map(|_| at)
    }

    pub fn toml(&self) -> String {
        let cell = |(row, col): Square| format!("{row},{col}");
        let face = |(side, label): (usize, u32)| format!("{}={label}", SIDES[side]);
        let stop = |&(at, wanted): &(Square, _)| {
            cell(at) + &Option::map_or(wanted, String::new(), |wanted| format!(":{}", face(wanted)))
        };
        let mut lines = vec![
            format!(
                "die = {:?}\npay = {:?}\nfrom = {:?}",
                self.die,
                self.pay,
                cell(self.from)
            ),
            format!(
                "to = {:?}",
                self.goals.iter().map(|&at| cell(at)).collect::<Vec<_>>()
            ),
            format!(
                "wall = {:?}",
                self.walls
                    .iter()
                    .map(|&(one, other)| cell(one) + "/" + &cell(other))
                    .collect::<Vec<_>>()
            ),
            format!(
                "stop = {:?}\nstop-order = {:?}",
                self.stops.iter().map(stop).collect::<Vec<_>>(),
                self.order
            ),
            format!(
                "rows-down = {}\nmust-move = {}\ntour = {}",
                self.rows_down, self.must_move, self.tour
            ),
            format!(
                "paint = {}\nmonotone = {}\nmaximize = {}",
                self.paint, self.monotone, self.maximize
            ),
        ];
        lines.push(format!(
            "flags-on = {:?}\nfinish = {}",
            self.flags_on,
            written(&self.finish)
        ));
        lines.push(
            self.matching
                .map_or("weights = true".into(), |way| format!("match = {way:?}")),
        );
        lines.extend(self.end.map(|end| format!("end = {:?}", face(end))));
        lines.extend(self.never.map(|label| format!("never-top = {label}")));
        lines.extend(
            self.between
                .map(|label| format!("never-top-between = \"{label}\"")),
        );
        let mut rows: Vec<String> = self
            .grid
            .iter()
            .map(|row| row.iter().map(|mark| format!("{mark} ")).collect())
            .collect();
        if !self.rows_down {
            rows.reverse();
        }
        let legend = self
            .legend
            .iter()
            .map(|(symbol, tile)| format!("'{symbol}' = {}\n", tile.toml()));
        format!(
            "{}\ngrid = '''\n{}\n'''\n[tiles]\n{}",
            lines.join("\n"),
            rows.join("\n"),
            legend.collect::<String>()
        )
    }

    fn fee(&self, at: Square, faces: Faces) -> i128 {
        let label = match self.pay {
            "top" => faces[2],
            "bottom" => faces[3],
            _ => 1,
        };
        let weight = self
            .mark(at)
            .unwrap()
            .to_digit(10)
            .filter(|_| self.matching.is_none());
        i128::from(label * weight.unwrap_or(1))
    }

    pub fn start_fee(&self) -> i128 {
        if self.pay == "roll" {
            0
        } else {
            self.fee(self.from, self.die)
        }
    }

    fn step(&self, state: &State, letter: char) -> Option<State> {
        let onto = self.beside(state.at, letter)?;
        let rolled = State {
            at: onto,
            faces: turn(state.faces, letter),
            rolled: true,
            painted: turn(state.painted, letter),
            ..state.clone()
        };
        let mut next = self.arrive(rolled, letter, state.faces[2])?;
        let (at, faces) = (next.at, next.faces);
        let comes_home = || {
            self.must_move
                && at == self.from
                && self.goals.contains(&at)
                && state.toured.len() == self.cells().len()
        };
        let due = |&index: &usize| self.order == "any" || index == state.made.len();
        let makes = |&index: &usize| {
            self.stops[index].0 == at
                && self.stops[index]
                    .1
                    .is_none_or(|(side, label)| faces[side] == label)
        };
        let now: Vec<usize> = (0..self.stops.len()).filter(due).filter(makes).collect();
        let illegal = (state.toured.contains(&at) && !comes_home())
            || self.never == Some(faces[2])
            || (state.rolled && self.between == Some(state.faces[2]))
            || (self.order == "strict"
                && now.is_empty()
                && self.stops.iter().any(|stop| stop.0 == at))
            || ((self.monotone || (self.maximize && !self.tour))
                && distance(self.from, onto) < distance(self.from, state.at));
        next.made.extend(now);
        let presses = self
            .tile(at)
            .and_then(|tile| tile.stop.as_ref())
            .is_some_and(|stop| holds(stop, &next, ' '));
        next.pressed.extend(presses.then_some(at));
        next.toured.extend(self.tour.then_some(at));
        let held = std::mem::replace(&mut next.painted[3], next.floor.remove(&at).into());
        next.floor.extend((held == 1).then_some(at));
        (!illegal).then_some(next)
    }

    pub fn is_end(&self, state: &State) -> bool {
        (self.goals.is_empty() || self.goals.contains(&state.at))
            && self
                .end
                .is_none_or(|(side, label)| state.faces[side] == label)
            && state.made.len() == self.stops.len()
            && state.pressed.len() == self.plates().len()
            && (state.rolled || !self.must_move)
            && state.floor.is_empty()
            && holds(&self.finish, state, ' ')
            && (!self.tour || state.toured.len() == self.cells().len())
    }

    pub fn sign(&self) -> i128 {
        if self.maximize { -1 } else { 1 }
    }

    fn start(&self) -> State {
        State {
            at: self.from,
            faces: self.die,
            made: BTreeSet::new(),
            pressed: BTreeSet::new(),
            toured: self.tour.then_some(self.from).into_iter().collect(),
            floor: self
                .cells()
                .into_iter()
                .filter(|&(_, mark)| mark == 'o')
                .map(|(at, _)| at)
                .collect(),
            painted: [0; 6],
            rolled: false,
            flags: self.flags_on.iter().copied().collect(),
            crumbled: self
                .tile(self.from)
                .filter(|tile| tile.crumbles)
                .map(|_| self.from)
                .into_iter()
                .collect(),
            spent: BTreeSet::new(),
        }
    }

    pub fn is_won_by(&self, letters: &str) -> bool {
        let end = letters
            .chars()
            .try_fold(self.start(), |state, letter| self.step(&state, letter));
        end.is_some_and(|end| self.is_end(&end))
    }

    pub fn map(&self) -> Map {
        let start = self.start();
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let mut map = Map {
            states: vec![start],
            rolls: vec![],
            to_go: vec![],
        };
        while let Some(state) = map.states.get(map.rolls.len()).cloned() {
            let mut rolls = vec![];
            for (letter, next) in "DLRU"
                .chars()
                .filter_map(|letter| Some((letter, self.step(&state, letter)?)))
            {
                let cost = self.sign() * self.fee(next.at, next.faces);
                let number = *numbers.entry(next.clone()).or_insert_with(|| {
                    map.states.push(next);
                    map.states.len() - 1
                });
                rolls.push((letter, number, cost));
            }
            map.rolls.push(rolls);
            map.to_go.push(self.is_end(&state).then_some(0));
        }
        loop {
            let before = map.to_go.clone();
            for state in (0..map.states.len()).rev() {
                let onward = map.rolls[state]
                    .iter()
                    .filter_map(|&(_, next, cost)| Some(map.to_go[next]? + cost));
                map.to_go[state] = onward.chain(map.to_go[state]).min();
            }
            if before == map.to_go {
                return map;
            }
        }
    }
}
