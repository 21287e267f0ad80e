//! The rules of the game written out the slow, obvious way.

use diepath::{Board, Cell, Die, Face, Pay, Route, Rules};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

/// West, east, top, bottom, south, north.
pub type Faces = [u32; 6];
pub type Square = (i64, i64);

pub const STANDARD: Faces = [4, 3, 1, 6, 2, 5];

pub fn turn([w, e, t, b, s, n]: Faces, letter: char) -> Faces {
    match letter {
        'U' => [w, e, s, n, b, t],
        'D' => [w, e, n, s, t, b],
        'L' => [t, b, e, w, s, n],
        _ => [b, t, w, e, s, n],
    }
}

pub fn poses(die: Faces) -> Vec<Faces> {
    let mut found = vec![die];
    for index in 0.. {
        let Some(&faces) = found.get(index) else {
            break;
        };
        for next in "UR".chars().map(|letter| turn(faces, letter)) {
            if !found.contains(&next) {
                found.push(next);
            }
        }
    }
    found
}

pub fn cell((row, col): Square) -> Cell {
    Cell::new(row, col).unwrap()
}

#[derive(Clone, Debug, Default)]
pub struct Game {
    pub die: Faces,
    pub pay: Pay,
    pub free_start: bool,
    /// Indexes into the faces, with the label wanted there.
    pub end: Vec<(usize, u32)>,
    pub never_top: Vec<u32>,
    pub between: Vec<u32>,
    pub monotone: bool,
    pub maximize: bool,
    pub rows_down: bool,
    pub rows: Option<(i64, i64)>,
    pub cols: Option<(i64, i64)>,
    /// For mazes: every open square. Empty otherwise.
    pub weights: HashMap<Square, u32>,
}

impl Game {
    pub fn new(die: Faces) -> Game {
        Game {
            die,
            ..Game::default()
        }
    }

    pub fn rules(&self) -> Rules {
        let mut board = Board::PLANE;
        if let Some((low, high)) = self.rows {
            board = board.with_rows(low..=high).unwrap();
        }
        if let Some((low, high)) = self.cols {
            board = board.with_cols(low..=high).unwrap();
        }
        Rules::default()
            .die(Die::new(self.die).unwrap())
            .pay(self.pay)
            .free_start(self.free_start)
            .end(
                self.end
                    .iter()
                    .map(|&(face, label)| (Face::ALL[face], label)),
            )
            .never_top(self.never_top.clone())
            .never_top_between(self.between.clone())
            .monotone(self.monotone)
            .maximize(self.maximize)
            .rows_down(self.rows_down)
            .board(board)
    }

    fn fee(&self, square: Square, faces: Faces) -> u128 {
        let label = match self.pay {
            Pay::Top => faces[2],
            Pay::Bottom => faces[3],
            _ => 1,
        };
        u128::from(label) * u128::from(*self.weights.get(&square).unwrap_or(&1))
    }

    fn start_fee(&self, square: Square) -> u128 {
        if self.free_start || self.pay == Pay::Roll {
            0
        } else {
            self.fee(square, self.die)
        }
    }

    fn may_end(&self, faces: Faces) -> bool {
        self.end.iter().all(|&(face, label)| faces[face] == label)
    }

    fn step(
        &self,
        (row, col): Square,
        faces: Faces,
        letter: char,
        to: Square,
    ) -> Option<(Square, Faces)> {
        let north = if self.rows_down { -1 } else { 1 };
        let next = match letter {
            'U' => (row + north, col),
            'D' => (row - north, col),
            'L' => (row, col - 1),
            _ => (row, col + 1),
        };
        let inside = |span: Option<(i64, i64)>, at: i64| {
            span.is_none_or(|(low, high)| low <= at && at <= high)
        };
        let faces = turn(faces, letter);
        let legal = inside(self.rows, next.0)
            && inside(self.cols, next.1)
            && (self.weights.is_empty() || self.weights.contains_key(&next))
            && !self.never_top.contains(&faces[2])
            && (!(self.monotone || self.maximize) || distance(next, to) < distance((row, col), to));
        legal.then_some((next, faces))
    }

    /// The best sum for each square that can be reached within `margin` of the rectangle from
    /// `from` to `to`. With monotone rules, only the entry for `to` is of use.
    pub fn flood(&self, from: Square, to: Square, margin: i64) -> HashMap<Square, u128> {
        let near = |a: i64, b: i64, at: i64| a.min(b) - margin <= at && at <= a.max(b) + margin;
        // Maximizing goes by layers of distance, taking the largest sum first within each.
        let key = |square: Square, sum: u128| {
            if self.maximize {
                (distance(from, square), u128::MAX - sum)
            } else {
                (0, sum)
            }
        };
        let start = self.start_fee(from);
        let mut queue = BinaryHeap::from([Reverse((key(from, start), start, from, self.die))]);
        let mut done = HashSet::new();
        let mut best = HashMap::new();
        while let Some(Reverse((_, sum, square, faces))) = queue.pop() {
            if !done.insert((square, faces)) {
                continue;
            }
            if self.may_end(faces) {
                best.entry(square).or_insert(sum);
            }
            if done.len() > 1 && self.between.contains(&faces[2]) {
                continue;
            }
            for (next, faces) in "UDLR"
                .chars()
                .filter_map(|letter| self.step(square, faces, letter, to))
            {
                if near(from.0, to.0, next.0)
                    && near(from.1, to.1, next.1)
                    && !done.contains(&(next, faces))
                {
                    let sum = sum + self.fee(next, faces);
                    queue.push(Reverse((key(next, sum), sum, next, faces)));
                }
            }
        }
        best
    }

    pub fn best(&self, from: Square, to: Square, margin: i64) -> Option<u128> {
        self.flood(from, to, margin).get(&to).copied()
    }

    /// The sum of a route, roll by roll. It panics if the route breaks a rule or misses the target.
    pub fn replay(&self, from: Square, to: Square, route: &Route) -> u128 {
        let (mut square, mut faces, mut sum) = (from, self.die, self.start_fee(from));
        for (rolls, letter) in spell(&route.to_string()).chars().enumerate() {
            assert!(
                rolls == 0 || !self.between.contains(&faces[2]),
                "{route} goes on too long"
            );
            (square, faces) = self
                .step(square, faces, letter, to)
                .unwrap_or_else(|| panic!("{route} breaks a rule"));
            sum += self.fee(square, faces);
        }
        assert!(square == to && self.may_end(faces), "{route} ends wrong");
        sum
    }
}

pub fn distance(one: Square, other: Square) -> i64 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}

/// Expands the text of a compact route.
pub fn spell(compact: &str) -> String {
    let mut parts = compact.split('(');
    let mut letters = parts.next().unwrap().to_string();
    for part in parts {
        let (group, rest) = part.split_once(")^").unwrap();
        let tail = rest.trim_start_matches(|character: char| character.is_ascii_digit());
        letters += &group.repeat(rest[..rest.len() - tail.len()].parse().unwrap());
        letters += tail;
    }
    letters
}
