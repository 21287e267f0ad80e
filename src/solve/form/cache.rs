//! All the forms that one set of rules can need, each derived when it is first asked for.

use super::{Axis, Form, Shape};
use crate::die::{CostModel, Heading, Offset, Pose, Region};
use crate::search::{Budget, Limit};
use once_cell::sync::OnceCell;
use std::sync::atomic::{AtomicU32, Ordering};

/// The widest strip that gets a form of its own. A wider one is solved like any other board.
const MAX_STRIP_WIDTH: u64 = 64;

#[derive(Clone, Copy)]
enum Family {
    Plane,
    /// One form for each heading.
    Monotone,
    /// One form for each row, or column, that the goal can be in.
    Rows(usize),
    Cols(usize),
}

pub(crate) struct Forms {
    /// Its start is of no account: a form serves every pose.
    model: CostModel,
    family: Family,
    /// Each form comes in two halves: for displacements that end in even poses, and in odd ones.
    halves: Box<[OnceCell<Box<Form>>]>,
    misses: AtomicU32,
}

impl Forms {
    /// Forms for the plane, whatever the board.
    pub(crate) fn open(model: CostModel) -> Forms {
        Forms::new(model, Region::PLANE)
    }

    /// Forms for the narrowest strip that holds a board the size of `board`, or else for the plane.
    pub(crate) fn new(model: CostModel, board: Region) -> Forms {
        let (family, variants) = match (board.height(), board.width()) {
            _ if model.monotone => (Family::Monotone, Heading::COUNT),
            (height, width) if height.min(width) > MAX_STRIP_WIDTH => (Family::Plane, 1),
            (height, width) if height <= width => (Family::Rows(height as usize), height as usize),
            (_, width) => (Family::Cols(width as usize), width as usize),
        };
        Forms {
            model,
            family,
            halves: (0..2 * variants).map(|_| OnceCell::new()).collect(),
            misses: AtomicU32::new(0),
        }
    }

    /// Whether the forms' routes always fit a board the size of `board`.
    pub(crate) fn fit_always(&self, board: Region) -> bool {
        let open = |cells: u64| cells > Region::FAR as u64;
        match self.family {
            Family::Plane => open(board.height()) && open(board.width()),
            Family::Monotone => true,
            Family::Rows(_) => open(board.width()),
            Family::Cols(_) => open(board.height()),
        }
    }

    /// Which half serves a die in `pose` that must make `travel`.
    #[inline]
    fn half_for(&self, pose: Pose, travel: Offset, board: impl FnOnce() -> Region) -> usize {
        let odd = pose.is_odd() != travel.is_odd();
        let variant = match self.family {
            Family::Plane => 0,
            Family::Monotone => Heading::of(travel).index(),
            Family::Rows(_) => -board().low.north as usize,
            Family::Cols(_) => -board().low.east as usize,
        };
        2 * variant + usize::from(odd)
    }

    /// As [`Forms::get`], if that form has been derived already.
    #[inline]
    pub(crate) fn kept(
        &self,
        pose: Pose,
        travel: Offset,
        board: impl FnOnce() -> Region,
    ) -> Option<&Form> {
        self.halves[self.half_for(pose, travel, board)]
            .get()
            .map(|form| &**form)
    }

    /// Counts a query that was answered without its form, and says how many have been.
    pub(crate) fn count_miss(&self) -> u32 {
        self.misses.fetch_add(1, Ordering::Relaxed).wrapping_add(1)
    }

    /// The form for a die in `pose` to make `travel`. `board` is the board as seen from the goal.
    #[inline]
    pub(crate) fn get(
        &self,
        pose: Pose,
        travel: Offset,
        board: Region,
        budget: &Budget,
    ) -> Result<&Form, Limit> {
        let index = self.half_for(pose, travel, || board);
        let derive = || self.derive_half(index, budget);
        self.halves[index]
            .get_or_try_init(derive)
            .map(|form| &**form)
    }

    /// Derives a half afresh. Those with odd numbers are for odd end poses.
    pub(crate) fn derive_half(&self, index: usize, budget: &Budget) -> Result<Box<Form>, Limit> {
        let (variant, odd) = (index / 2, index % 2 == 1);
        let bounded = |width: usize| Axis::Bounded {
            low: -(variant as i64),
            high: (width - 1 - variant) as i64,
        };
        let shape = match self.family {
            Family::Plane => Shape::PLANE,
            Family::Monotone => Shape {
                heading: Some(Heading::from_index(variant)),
                ..Shape::PLANE
            },
            Family::Rows(height) => Shape {
                north: bounded(height),
                ..Shape::PLANE
            },
            Family::Cols(width) => Shape {
                east: bounded(width),
                ..Shape::PLANE
            },
        };
        let mut budget = budget.aside();
        budget.reserve(self.bytes())?;
        Form::derive(&self.model, shape, odd, &mut budget).map(Box::new)
    }

    /// How many lanes each form has, and so how many forms there are, if they are for a strip.
    pub(crate) fn strip_width(&self) -> Option<usize> {
        match self.family {
            Family::Rows(width) | Family::Cols(width) => Some(width),
            _ => None,
        }
    }

    pub(crate) fn model(&self) -> &CostModel {
        &self.model
    }

    pub(crate) fn half_count(&self) -> usize {
        self.halves.len()
    }

    /// The memory held by the forms derived so far.
    pub(crate) fn bytes(&self) -> usize {
        self.halves
            .iter()
            .filter_map(OnceCell::get)
            .map(|form| form.bytes())
            .sum()
    }
}
