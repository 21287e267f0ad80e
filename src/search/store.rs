//! A search's memory of the states that it has seen. It keeps a cost and a parent for each, and
//! nothing else.
//!
//! Actions are not stored. A plan is rebuilt by walking forward and asking which action leads to
//! the next slot.

use super::{Cost, Problem, problem::sealed::Arithmetic};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// The position of a state's record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(u32);

/// Slots stay below this, which leaves the top bit of a link free for a mark.
const MARK: u32 = 1 << 31;
const UNSEEN: u32 = MARK - 1;

const PAGE: usize = 256;
const MAX_NUMBERED_STATES: u64 = 1 << 32;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Record<C: Copy> {
    cost: C,
    link: u32,
}

impl<C: Cost> Record<C> {
    const UNSEEN: Self = Record {
        cost: C::ZERO,
        link: UNSEEN,
    };

    /// A state reached from `parent`. The start is its own parent. Each algorithm gives the mark
    /// its own meaning.
    #[inline]
    pub(super) fn new(cost: C, parent: Slot, marked: bool) -> Self {
        Record {
            cost,
            link: parent.0 | if marked { MARK } else { 0 },
        }
    }

    #[inline]
    pub(super) fn is_seen(self) -> bool {
        self.link != UNSEEN
    }

    #[inline]
    pub(super) fn cost(self) -> C {
        self.cost
    }

    #[inline]
    pub(super) fn is_marked(self) -> bool {
        self.link & MARK != 0
    }

    #[inline]
    pub(super) fn unmark(&mut self) {
        self.link &= !MARK;
    }

    fn parent(self) -> Slot {
        Slot(self.link & !MARK)
    }
}

/// Grows by an eighth, since doubling would leave up to half of the largest allocation unused.
fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        items.reserve_exact((items.len() / 8).max(4 * PAGE));
    }
}

pub(super) struct Store<S, C: Copy> {
    records: Vec<Record<C>>,
    /// States with a number below this are found by it. It is 0 if the problem has no numbers.
    numbers: usize,
    /// For numbered states: where each page of numbers ends in `records`, or 0 if it has not been
    /// reached.
    page_ends: Vec<u32>,
    reached_pages: Vec<u32>,
    /// For other states.
    slots: FxHashMap<S, Slot>,
}

impl<S, C: Copy> Default for Store<S, C> {
    fn default() -> Self {
        let slots = FxHashMap::default();
        Store {
            records: Vec::new(),
            numbers: 0,
            page_ends: Vec::new(),
            reached_pages: Vec::new(),
            slots,
        }
    }
}

impl<S: Clone + Eq + Hash, C: Cost> Store<S, C> {
    pub(super) fn reset(&mut self, state_count: Option<usize>, max_bytes: usize) {
        self.records.clear();
        self.slots.clear();
        for page in self.reached_pages.drain(..) {
            self.page_ends[page as usize] = 0;
        }
        let index_fits = |count: usize| count / PAGE * size_of::<u32>() <= max_bytes / 8;
        self.numbers = state_count
            .filter(|&count| count as u64 <= MAX_NUMBERED_STATES && index_fits(count))
            .unwrap_or(0);
        let pages = self.numbers.div_ceil(PAGE);
        if self.page_ends.len() < pages {
            // A fresh zeroed block costs nothing until it is touched; `resize` would touch all of
            // it.
            self.page_ends = vec![0; pages];
        }
    }

    /// The slot of `state`, which starts out unseen.
    #[inline]
    pub(super) fn slot<P: Problem<State = S>>(&mut self, problem: &P, state: &S) -> Slot {
        let number = if self.numbers == 0 {
            0
        } else {
            problem.state_number(state)
        };
        if number >= self.numbers {
            return self.hashed_slot(state);
        }
        let end = match self.page_ends[number / PAGE] {
            0 => self.add_page(number / PAGE),
            end => end,
        };
        Slot(end - PAGE as u32 + (number % PAGE) as u32)
    }

    fn hashed_slot(&mut self, state: &S) -> Slot {
        *self.slots.entry(state.clone()).or_insert_with(|| {
            make_room(&mut self.records, 1);
            self.records.push(Record::UNSEEN);
            Slot(self.records.len() as u32 - 1)
        })
    }

    #[cold]
    fn add_page(&mut self, page: usize) -> u32 {
        make_room(&mut self.records, PAGE);
        self.records
            .resize(self.records.len() + PAGE, Record::UNSEEN);
        self.reached_pages.push(page as u32);
        self.page_ends[page] = self.records.len() as u32;
        self.page_ends[page]
    }

    #[inline]
    pub(super) fn record(&mut self, slot: Slot) -> &mut Record<C> {
        &mut self.records[slot.0 as usize]
    }

    fn map_bytes(&self, entries: usize) -> usize {
        // A hash table has a power of two of buckets, at most 7/8 full, and a control byte for
        // each.
        if entries == 0 {
            0
        } else {
            (entries * 8 / 7).next_power_of_two() * (size_of::<(S, Slot)>() + 1)
        }
    }

    /// What is allocated, used or not.
    pub(super) fn bytes(&self) -> usize {
        let pages = (self.page_ends.capacity() + self.reached_pages.capacity()) * size_of::<u32>();
        self.records.capacity() * size_of::<Record<C>>()
            + pages
            + self.map_bytes(self.slots.capacity())
    }

    /// The extra memory that the next few thousand states could ask for at once.
    pub(super) fn bytes_to_grow(&self) -> usize {
        if self.records.len() > UNSEEN as usize / 4 * 3 {
            return usize::MAX;
        }
        let nearly_full = |len: usize, capacity: usize| len + len / 32 > capacity;
        let mut bytes = 0;
        if nearly_full(self.records.len(), self.records.capacity()) {
            bytes += size_of_val(&self.records[..]) / 8;
        }
        if nearly_full(self.slots.len(), self.slots.capacity()) {
            // The old table lives until the new one, twice its size, is filled.
            bytes += 2 * self.map_bytes(self.slots.capacity());
        }
        bytes
    }

    /// The actions from the start to `goal` and their cost, or `None` if the cost overflows.
    pub(super) fn path_to<P: Problem<State = S, Cost = C>>(
        &mut self,
        problem: &P,
        goal: Slot,
    ) -> Option<(Vec<P::Action>, C)> {
        let mut slots: Vec<Slot> = Vec::new();
        let mut slot = goal;
        while self.record(slot).parent() != slot {
            slots.push(slot);
            slot = self.record(slot).parent();
        }
        let (mut state, mut total) = (problem.start(), C::ZERO);
        let mut actions: Vec<P::Action> = Vec::with_capacity(slots.len());
        for &wanted in slots.iter().rev() {
            let mut cheapest: Option<(C, P::Action, S)> = None;
            problem.actions(&state, |action| {
                let next = problem.result(&state, action);
                let cost = problem.cost(&state, action, &next);
                if self.slot(problem, &next) == wanted
                    && cheapest.as_ref().is_none_or(|(best, ..)| cost < *best)
                {
                    cheapest = Some((cost, action, next));
                }
            });
            let (cost, action, next) =
                cheapest.expect("a problem offers the same actions each time it is asked");
            (state, total) = (next, Arithmetic::plus(total, cost)?);
            actions.push(action);
        }
        Some((actions, total))
    }
}
