//! The style of a level that is drawn from a recipe: blocked cells, and weights or labels, between two
//! ends that stay where they are.

use super::Design;
use super::draft::{Basis, Draft, DraftPiece, DraftStyle};
use crate::base::random::Random;
use crate::maze::{Level, Recipe, Square};
use crate::search::Budget;
use crate::{InputError, Rules, SolveError};

/// Under a match rule, one change in this many leaves a cell that takes any face.
const ONE_FREE_CELL_IN: usize = 12;

pub(super) struct Plain {
    pub(super) basis: Basis,
    recipe: Recipe,
    /// The indexes of the ends.
    start: usize,
    goal: usize,
}

impl Plain {
    pub(super) fn new(
        design: &Design,
        rules: &Rules,
        budget: &Budget,
    ) -> Result<Plain, SolveError> {
        let recipe = design.recipe;
        if rules.matching.is_some() && recipe.max_weight > 1 {
            let error =
                InputError::new("under a match rule numbers are labels, so cells have no weights");
            return Err(error.for_setting("max-weight").into());
        }
        recipe.check()?;
        super::check_size(recipe.size).map_err(|error| error.for_setting("size"))?;
        let open = recipe.density(0.0).drawn(budget)?;
        let ends = open.puzzle_between(rules, design.from, design.to)?;
        if !ends.model.may_end_after(ends.goals[0] - ends.start) {
            return Err(SolveError::no_route(ends.dead_end(), None));
        }
        let [start, goal] = [ends.start, ends.goals[0]].map(|at| open.reading_index(at));
        let mut level = Level::with_rules(open.clone(), rules);
        if start == goal {
            level.make_round_trip(ends.to(), rules.matching.is_some());
        }
        Ok(Plain {
            basis: Basis {
                level,
                rules: rules.clone(),
            },
            recipe,
            start,
            goal,
        })
    }

    /// No route is shorter.
    pub(super) fn fewest_rolls(&self) -> u64 {
        match (self.basis.offset(self.goal) - self.basis.offset(self.start)).distance() {
            0 => 2,
            distance => distance,
        }
    }

    fn has_labels(&self) -> bool {
        self.basis.rules.matching.is_some()
    }

    /// The start of a round trip under a match rule. It takes a label, or any die could roll straight
    /// back; and it is never blocked.
    fn is_home(&self, index: usize) -> bool {
        index == self.start && index == self.goal && self.has_labels()
    }

    /// The draft with no blocked cells, weights or labels.
    pub(super) fn empty_draft(&self) -> Draft<'_> {
        let mut pieces = vec![DraftPiece::from(Square::Open(1)); self.basis.cells()];
        if !self.is_home(self.start) {
            pieces[self.goal] = Square::Goal.into();
            pieces[self.start] = Square::Start.into();
        }
        self.basis.draft(pieces)
    }

    /// Every square that the cell can have in place of the empty draft's.
    pub(super) fn other_squares(&self, index: usize) -> impl Iterator<Item = Square> + Clone {
        let labels = self
            .basis
            .rules
            .die
            .labels()
            .into_iter()
            .filter(|_| self.has_labels());
        let weights = (2..=self.recipe.max_weight).map(Square::Open);
        let blocked = (!self.is_home(index)).then_some(Square::Blocked);
        let is_fixed = [self.start, self.goal].contains(&index) && !self.is_home(index);
        labels
            .map(Square::numbered)
            .chain(weights)
            .chain(blocked)
            .take_while(move |_| !is_fixed)
    }

    fn open_square(&self, random: &mut Random) -> Square {
        if !self.has_labels() {
            return Square::Open(1 + random.below_u64(self.recipe.max_weight.into()) as u32);
        }
        match self.basis.rules.die.labels()[random.below(6)] {
            _ if random.below(ONE_FREE_CELL_IN) == 0 => Square::Open(1),
            label => Square::numbered(label),
        }
    }

    /// A piece to try in place of the one at `index`.
    fn other_piece(&self, draft: &Draft<'_>, index: usize, random: &mut Random) -> DraftPiece {
        let old = draft.pieces[index].square;
        let kinds = if self.has_labels() {
            8
        } else {
            self.recipe.max_weight.min(4) as usize
        };
        DraftPiece::from(match old {
            Square::Start | Square::Goal => old,
            _ if old != Square::Blocked && !self.is_home(index) && random.below(kinds) == 0 => {
                Square::Blocked
            }
            _ => self.open_square(random),
        })
    }

    /// Blocking cells is the easiest way to have the rest within reach, but it makes a poor level.
    fn most_blocked(&self) -> usize {
        let share = if self.has_labels() { 0.25 } else { 0.5 };
        (self.recipe.density.max(share) * self.basis.cells() as f64) as usize
    }
}

impl DraftStyle for Plain {
    fn first_draft(&self, random: &mut Random) -> Draft<'_> {
        const SCALE: u32 = 1 << 20;
        let (mut draft, maze) = (self.empty_draft(), self.basis.level.maze());
        if self.is_home(self.start) {
            draft.pieces[self.start] = self.open_square(random).into();
        }
        let indexes = maze.region().cells().map(|at| self.basis.index(at));
        for index in indexes.filter(|&index| index != self.start) {
            let is_blocked =
                random.below(SCALE as usize) < (self.recipe.density * f64::from(SCALE)) as usize;
            if index != self.goal {
                let square = if is_blocked {
                    Square::Blocked
                } else {
                    self.open_square(random)
                };
                draft.pieces[index] = square.into();
            }
        }
        draft
    }

    fn change(
        &self,
        draft: &mut Draft<'_>,
        pick: &dyn Fn(&mut Random) -> usize,
        random: &mut Random,
    ) {
        let index = pick(random);
        let blocked = || {
            draft
                .pieces
                .iter()
                .filter(|piece| piece.square == Square::Blocked)
                .count()
        };
        draft.pieces[index] = match self.other_piece(draft, index, random) {
            piece if piece.square == Square::Blocked && blocked() >= self.most_blocked() => {
                self.open_square(random).into()
            }
            piece => piece,
        };
    }

    fn blocked(&self) -> Option<DraftPiece> {
        Some(Square::Blocked.into())
    }
}
