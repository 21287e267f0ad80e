//! Sets of cells: what a state remembers of the floor, which is its toured cells, its used-up tiles, its
//! loose stops and its flags.
//!
//! Each of those is a bit. Most levels need no more than 128, and a state then holds them itself. A
//! larger set of cells is kept once on a shelf, and a state holds its number there. Either way a
//! state stays small, and two are equal exactly if they remember the same.

use crate::maze::puzzle::Flags;
use crate::search::{Budget, Limit};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) const WORD_BITS: usize = u128::BITS as usize;

#[inline]
pub(super) fn has_bit(words: &[u128], cell: usize) -> bool {
    words[cell / WORD_BITS] >> (cell % WORD_BITS) & 1 == 1
}

/// The flags fill it from the top bit down, and the cells, or their number on the shelf, from the
/// bottom up.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(in crate::maze) struct Memory(u128);

impl Memory {
    /// It may have other bits too, which no flag is.
    #[inline]
    pub(super) fn flags(self) -> Flags {
        (self.0 >> Flags::BITS) as Flags
    }

    #[inline]
    pub(super) fn with_flags(self, flags: Flags) -> Memory {
        Memory(self.0 ^ u128::from(self.flags() ^ flags) << Flags::BITS)
    }

    fn shelf_number(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Every set of cells that some state has had. The first is empty.
struct Shelf {
    sets: Vec<Arc<[u128]>>,
    numbers: FxHashMap<Arc<[u128]>, u32>,
    most_sets: usize,
    has_overflowed: bool,
}

/// Most levels have no shelf, so this is kept out of their way.
#[inline(never)]
fn locked(shelf: &Mutex<Shelf>) -> MutexGuard<'_, Shelf> {
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads and writes the cells of a [`Memory`], by their numbers.
pub(super) struct CellSets(Option<Mutex<Shelf>>);

impl CellSets {
    /// A shelf takes half of the budget's memory.
    pub(super) fn new(cells: usize, flags: usize, budget: &mut Budget) -> Result<CellSets, Limit> {
        if cells + flags <= WORD_BITS {
            return Ok(CellSets(None));
        }
        let empty: Arc<[u128]> = vec![0; cells.div_ceil(WORD_BITS)].into();
        // The list and the map may each have just doubled.
        let (bytes, bytes_each_set) = (budget.limits.bytes / 2, size_of_val(&*empty) + 112);
        budget.reserve(bytes)?;
        Ok(CellSets(Some(Mutex::new(Shelf {
            numbers: [(Arc::clone(&empty), 0)].into_iter().collect(),
            sets: vec![empty],
            has_overflowed: false,
            most_sets: (bytes / bytes_each_set).clamp(4, u32::MAX as usize),
        }))))
    }

    #[inline(always)]
    fn shelf(&self) -> Option<MutexGuard<'_, Shelf>> {
        self.0.as_ref().map(locked)
    }

    /// Shows `look` a bit for each cell. Any bits after those mean nothing.
    #[inline(always)]
    pub(super) fn read<T>(&self, memory: Memory, look: impl FnOnce(&[u128]) -> T) -> T {
        match self.shelf() {
            None => look(&[memory.0]),
            Some(shelf) => look(&shelf.sets[memory.shelf_number()]),
        }
    }

    #[inline]
    pub(super) fn has(&self, memory: Memory, cell: usize) -> bool {
        self.read(memory, |words| has_bit(words, cell))
    }

    /// The bits of 64 cells, from `first` on.
    #[inline]
    pub(super) fn bits_from(&self, memory: Memory, first: usize) -> u64 {
        let (word, shift) = (first / WORD_BITS, (first % WORD_BITS) as u32);
        self.read(memory, |words| {
            let later = words
                .get(word + 1)
                .map_or(0, |later| later.unbounded_shl(u128::BITS - shift));
            (words[word] >> shift | later) as u64
        })
    }

    /// How many of the first `cells` it has.
    pub(super) fn count_below(&self, memory: Memory, cells: usize) -> u32 {
        let count = |(first, word): (usize, &u128)| {
            let later_bits = (first + WORD_BITS).saturating_sub(cells);
            word.unbounded_shl(later_bits as u32).count_ones()
        };
        self.read(memory, |words| {
            (0..).step_by(WORD_BITS).zip(words).map(count).sum()
        })
    }

    /// Whether some set could not be put on the shelf.
    pub(super) fn has_overflowed(&self) -> bool {
        self.shelf().is_some_and(|shelf| shelf.has_overflowed)
    }

    /// `None` means that the shelf is full.
    #[inline]
    pub(super) fn with(&self, memory: Memory, cell: usize) -> Option<Memory> {
        match self.shelf() {
            None => Some(Memory(memory.0 | 1 << cell)),
            Some(mut shelf) => shelf.with(memory, cell),
        }
    }
}

impl Shelf {
    #[inline(never)]
    fn with(&mut self, memory: Memory, cell: usize) -> Option<Memory> {
        let mut set = self.sets[memory.shelf_number()].to_vec();
        set[cell / WORD_BITS] |= 1 << (cell % WORD_BITS);
        let number = match self.numbers.get(&set[..]) {
            Some(&number) => number,
            None if self.sets.len() == self.most_sets => {
                self.has_overflowed = true;
                return None;
            }
            None => {
                let (set, number) = (Arc::<[u128]>::from(set), self.sets.len() as u32);
                self.numbers.insert(Arc::clone(&set), number);
                self.sets.push(set);
                number
            }
        };
        Some(Memory(number.into()).with_flags(memory.flags()))
    }
}
