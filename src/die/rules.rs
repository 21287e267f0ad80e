//! The rules of the game as a user states them.

use super::{Board, Cell, Die, Face, Label, Match, Move, Offset, Region};
use crate::InputError;
use crate::base::input::names::known_by_name;

/// What a cell costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pay {
    /// The label on top.
    #[default]
    Top,
    /// The label underneath.
    Bottom,
    /// 1 for each roll. The start is then free.
    Roll,
}

impl Pay {
    /// Every way to pay.
    pub const ALL: &[Pay] = &[Pay::Top, Pay::Bottom, Pay::Roll];

    /// The name that it parses from and prints as.
    pub fn name(self) -> &'static str {
        ["top", "bottom", "roll"][self as usize]
    }
}

known_by_name!(Pay, "a way to pay");

/// The die, what it pays and where it may go. Rules combine freely.
///
/// The default is the standard die on the unbounded plane, paying the top face of every cell, the
/// start included.
///
/// ```
/// use diepath::{Board, Face, Pay, Rules, Solver};
///
/// let rules = Rules::default().pay(Pay::Bottom).end([(Face::Top, 1)]).board(Board::new(8, 8)?);
/// let answer = Solver::new(&rules)?.route((1, 1).into(), (8, 8).into())?;
/// assert_eq!(rules.roll((1, 1).into(), answer.route())?.end_die().label(Face::Top), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rules {
    pub(crate) die: Die,
    pub(super) pay: Pay,
    pub(super) free_start: bool,
    pub(super) end: Vec<(Face, u32)>,
    pub(super) never_top: Vec<u32>,
    pub(super) never_top_between: Vec<u32>,
    pub(crate) matching: Option<Match>,
    pub(super) monotone: bool,
    pub(super) maximize: bool,
    pub(crate) board: Board,
    pub(crate) rows_down: bool,
    /// The die is one of a set, so a rule may name a label that only the others have.
    pub(crate) is_one_of_many: bool,
}

impl Rules {
    /// The usual rolling-die maze: 1 on top and 2 north, each roll costs 1, 6 never comes up, and 1
    /// is up at the end.
    pub fn classic() -> Rules {
        let die = Die::STANDARD.swapping(Face::South, Face::North);
        Rules::default()
            .die(die)
            .pay(Pay::Roll)
            .never_top([6])
            .end([(Face::Top, 1)])
    }

    /// Robert Abbott's mazes: each roll costs 1, and a numbered cell may be entered only with its
    /// label on top before the roll.
    pub fn abbott() -> Rules {
        Rules::default()
            .pay(Pay::Roll)
            .matching(Some(Match::TopBefore))
    }

    /// Sets the die as it lies on the start cell.
    pub fn die(self, die: Die) -> Rules {
        Rules { die, ..self }
    }

    /// The same rules with the die as it was chosen to start, if there was a choice.
    pub fn starting_as(&self, chosen_start: Option<Die>) -> Rules {
        self.clone().die(chosen_start.unwrap_or(self.die))
    }

    /// Sets what a cell costs.
    pub fn pay(self, pay: Pay) -> Rules {
        Rules { pay, ..self }
    }

    /// Sets whether the start cell costs nothing.
    pub fn free_start(self, free_start: bool) -> Rules {
        Rules { free_start, ..self }
    }

    /// Sets the labels that must show at the end.
    pub fn end(self, labels: impl IntoIterator<Item = (Face, u32)>) -> Rules {
        Rules {
            end: labels.into_iter().collect(),
            ..self
        }
    }

    /// Sets the labels that no roll may bring on top. The die may start with one there.
    pub fn never_top(self, labels: impl IntoIterator<Item = u32>) -> Rules {
        Rules {
            never_top: labels.into_iter().collect(),
            ..self
        }
    }

    /// Sets the labels that only the last roll may bring on top. The die may start with one there.
    pub fn never_top_between(self, labels: impl IntoIterator<Item = u32>) -> Rules {
        Rules {
            never_top_between: labels.into_iter().collect(),
            ..self
        }
    }

    /// Sets whether a maze's numbers are labels that the die must match, in place of weights.
    pub fn matching(self, matching: Option<Match>) -> Rules {
        Rules { matching, ..self }
    }

    /// Sets whether every roll must go toward the target.
    pub fn monotone(self, monotone: bool) -> Rules {
        Rules { monotone, ..self }
    }

    /// Sets whether to seek the largest sum. Routes are then monotone.
    pub fn maximize(self, maximize: bool) -> Rules {
        Rules { maximize, ..self }
    }

    /// Sets the cells the die may use.
    pub fn board(self, board: Board) -> Rules {
        Rules { board, ..self }
    }

    /// Sets whether rows grow southward, so that `D` adds 1 to the row.
    pub fn rows_down(self, rows_down: bool) -> Rules {
        Rules { rows_down, ..self }
    }

    /// The die as it lies on the start cell.
    pub fn get_die(&self) -> Die {
        self.die
    }

    /// What a cell costs.
    pub fn get_pay(&self) -> Pay {
        self.pay
    }

    /// Whether the start cell was set to cost nothing.
    pub fn get_free_start(&self) -> bool {
        self.free_start
    }

    /// The labels that must show at the end.
    pub fn get_end(&self) -> &[(Face, u32)] {
        &self.end
    }

    /// The labels that no roll may bring on top.
    pub fn get_never_top(&self) -> &[u32] {
        &self.never_top
    }

    /// The labels that only the last roll may bring on top.
    pub fn get_never_top_between(&self) -> &[u32] {
        &self.never_top_between
    }

    /// How the die must match a maze's numbers, or `None` if they are weights.
    pub fn get_matching(&self) -> Option<Match> {
        self.matching
    }

    /// Whether every roll was set to go toward the target. Maximizing implies that too.
    pub fn get_monotone(&self) -> bool {
        self.monotone
    }

    /// Whether the largest sum is sought.
    pub fn get_maximize(&self) -> bool {
        self.maximize
    }

    /// The cells the die may use.
    pub fn get_board(&self) -> &Board {
        &self.board
    }

    /// Whether rows grow southward.
    pub fn get_rows_down(&self) -> bool {
        self.rows_down
    }

    /// The face whose label a cell charges when `top` is on top. `None` means that it charges 1.
    #[inline]
    pub(crate) fn paid_face(&self, top: Face) -> Option<Face> {
        match self.pay {
            Pay::Top => Some(top),
            Pay::Bottom => Some(top.opposite()),
            Pay::Roll => None,
        }
    }

    /// `die`, with each label replaced by what a cell charges when that face is on top.
    #[inline]
    pub(crate) fn fees(&self, die: Die) -> Die {
        die.relabelled(|top| self.paid_face(top).map_or(1, |face| die.label(face)))
    }

    /// Each label that a rule names, with that rule's name.
    pub(crate) fn named_labels(&self) -> impl Iterator<Item = (&'static str, u32)> {
        let ends = self.end.iter().map(|&(_, label)| ("end", label));
        let never = self.never_top.iter().map(|&label| ("never-top", label));
        let between = self
            .never_top_between
            .iter()
            .map(|&label| ("never-top-between", label));
        ends.chain(never).chain(between)
    }

    /// The same for labels that may be unknown.
    pub(crate) fn fees_of(&self, labels: [Label; 6]) -> [Label; 6] {
        Face::ALL.map(|top| {
            self.paid_face(top)
                .map_or(Label::Known(1), |face| labels[face as usize])
        })
    }

    pub(crate) fn pays_start(&self) -> bool {
        !self.free_start && self.pay != Pay::Roll
    }

    /// The name of a rule that the table for every die does not cover, if there is one.
    pub(crate) fn beyond_the_table(&self) -> Option<&'static str> {
        let stated = [
            ("end", !self.end.is_empty()),
            ("never-top", !self.never_top.is_empty()),
            ("never-top-between", !self.never_top_between.is_empty()),
            ("monotone", self.monotone),
            ("maximize", self.maximize),
            ("board", self.board.size().is_some()),
            ("rows", self.board.rows().is_some()),
            ("cols", self.board.cols().is_some()),
        ];
        stated
            .into_iter()
            .find_map(|(name, is_stated)| is_stated.then_some(name))
    }

    /// The cell after one roll, in these rules' row order, or `None` if it is off the board.
    #[inline]
    pub fn step(&self, from: Cell, roll: Move) -> Option<Cell> {
        let [row, col] = self.coordinates(from, Offset::of(roll));
        Cell::in_range(row, col).filter(|&cell| self.board.contains(cell))
    }

    /// The change of row for one step north.
    #[inline]
    fn northward(&self) -> i64 {
        if self.rows_down { -1 } else { 1 }
    }

    #[inline]
    pub(crate) fn travel(&self, from: Cell, to: Cell) -> Offset {
        Offset::new(
            (to.row() - from.row()) * self.northward(),
            to.col() - from.col(),
        )
    }

    /// The roll that adds 1 to the row.
    pub(crate) fn next_row(&self) -> Move {
        if self.rows_down { Move::Down } else { Move::Up }
    }

    /// The row and column at `offset` from `origin`, which may be out of a [`Cell`]'s range.
    pub(crate) fn coordinates(&self, origin: Cell, offset: Offset) -> [i64; 2] {
        [
            origin.row() + offset.north * self.northward(),
            origin.col() + offset.east,
        ]
    }

    pub(crate) fn cell_at(&self, origin: Cell, offset: Offset) -> Result<Cell, InputError> {
        let [row, col] = self.coordinates(origin, offset);
        Cell::new(row, col)
    }

    /// The board as seen from `origin`.
    pub(crate) fn board_from(&self, origin: Cell) -> Region {
        let open = [-Region::FAR, Region::FAR];
        let north = self.board.rows().map_or(open, |rows| {
            [rows.start(), rows.end()].map(|row| (row - origin.row()) * self.northward())
        });
        let east = self.board.cols().map_or(open, |cols| {
            [cols.start(), cols.end()].map(|col| col - origin.col())
        });
        Region::point(Offset::new(north[0], east[0])).including(Offset::new(north[1], east[1]))
    }
}
