//! What is remembered about each state: a cost and a parent, and nothing else.
//!
//! Actions are not stored. A plan is rebuilt by walking forward and asking which action leads to the next slot.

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
    const UNSEEN: Self = Record { cost: C::ZERO, link: UNSEEN };

    /// A state reached from `parent`. The start is its own parent. Each algorithm gives the mark its own meaning.
    #[inline]
    pub(super) fn new(cost: C, parent: Slot, marked: bool) -> Self {
        Record { cost, link: parent.0 | if marked { MARK } else { 0 } }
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

pub(super) struct Store<S, C: Copy> {
    records: Vec<Record<C>>,
    numbered: bool,
    /// For numbered states: where each page of numbers ends in `records`, or 0 if it has not been reached.
    page_ends: Vec<u32>,
    reached_pages: Vec<u32>,
    /// For other states.
    slots: FxHashMap<S, Slot>,
}

impl<S, C: Copy> Default for Store<S, C> {
    fn default() -> Self {
        let slots = FxHashMap::default();
        Store { records: Vec::new(), numbered: false, page_ends: Vec::new(), reached_pages: Vec::new(), slots }
    }
}

impl<S: Clone + Eq + Hash, C: Cost> Store<S, C> {
    pub(super) fn reset(&mut self, state_count: Option<usize>) {
        self.records.clear();
        self.slots.clear();
        self.reached_pages.drain(..).for_each(|page| self.page_ends[page as usize] = 0);
        let state_count = state_count.filter(|&count| count as u64 <= MAX_NUMBERED_STATES);
        self.numbered = state_count.is_some();
        let pages = state_count.unwrap_or(0).div_ceil(PAGE);
        if self.page_ends.len() < pages {
            // A fresh zeroed block costs nothing until it is touched; `resize` would touch all of it.
            self.page_ends = vec![0; pages];
        }
    }

    /// The slot of `state`, which starts out unseen.
    #[inline]
    pub(super) fn slot<P: Problem<State = S>>(&mut self, problem: &P, state: &S) -> Slot {
        if !self.numbered {
            return self.hashed_slot(state);
        }
        let number = problem.state_number(state);
        let end = match self.page_ends[number / PAGE] {
            0 => self.add_page(number / PAGE),
            end => end,
        };
        Slot(end - PAGE as u32 + (number % PAGE) as u32)
    }

    fn hashed_slot(&mut self, state: &S) -> Slot {
        *self.slots.entry(state.clone()).or_insert_with(|| {
            self.records.push(Record::UNSEEN);
            Slot(self.records.len() as u32 - 1)
        })
    }

    #[cold]
    fn add_page(&mut self, page: usize) -> u32 {
        self.records.resize(self.records.len() + PAGE, Record::UNSEEN);
        self.reached_pages.push(page as u32);
        self.page_ends[page] = self.records.len() as u32;
        self.page_ends[page]
    }

    #[inline]
    pub(super) fn record(&mut self, slot: Slot) -> &mut Record<C> {
        &mut self.records[slot.0 as usize]
    }

    fn map_bytes(&self, entries: usize) -> usize {
        // A hash table has a power of two of buckets, at most 7/8 full, and a control byte for each.
        if entries == 0 { 0 } else { (entries * 8 / 7).next_power_of_two() * (size_of::<(S, Slot)>() + 1) }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.records[..]) + 2 * size_of_val(&self.reached_pages[..]) + self.map_bytes(self.slots.len())
    }

    /// The extra memory that the next few thousand states could ask for at once.
    pub(super) fn bytes_to_grow(&self) -> usize {
        let (now, soon) = (self.map_bytes(self.slots.len()), self.map_bytes(self.slots.len() * 33 / 32));
        match self.records.len() > UNSEEN as usize / 4 * 3 {
            true => usize::MAX,
            false if soon > now => soon,
            false => 0,
        }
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
                if self.slot(problem, &next) == wanted && cheapest.as_ref().is_none_or(|(best, ..)| cost < *best) {
                    cheapest = Some((cost, action, next));
                }
            });
            let (cost, action, next) = cheapest.expect("a problem offers the same actions each time it is asked");
            (state, total) = (next, Arithmetic::plus(total, cost)?);
            actions.push(action);
        }
        Some((actions, total))
    }
}
