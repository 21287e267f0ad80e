//! A maze's weights, in a byte each unless one needs more.

const NARROW_BLOCKED: u8 = u8::MAX;
const WIDE_BLOCKED: u32 = u32::MAX;

/// An entry for each cell, which is its weight, or `None` for a blocked cell. Equal lists are stored alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Weights {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

impl Default for Weights {
    fn default() -> Weights {
        Weights::Narrow(Vec::new())
    }
}

impl Weights {
    #[inline]
    pub(super) fn len(&self) -> usize {
        match self {
            Weights::Narrow(weights) => weights.len(),
            Weights::Wide(weights) => weights.len(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Weights::Narrow(weights) => size_of_val(&weights[..]),
            Weights::Wide(weights) => size_of_val(&weights[..]),
        }
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<u32> {
        match self {
            Weights::Narrow(weights) => {
                (weights[index] != NARROW_BLOCKED).then_some(weights[index].into())
            }
            Weights::Wide(weights) => (weights[index] != WIDE_BLOCKED).then_some(weights[index]),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Option<u32>> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline]
    pub(super) fn push(&mut self, weight: Option<u32>) {
        match self {
            Weights::Narrow(weights)
                if weight.is_none_or(|weight| weight < NARROW_BLOCKED.into()) =>
            {
                weights.push(weight.map_or(NARROW_BLOCKED, |weight| weight as u8));
            }
            Weights::Narrow(_) => self.widen_with(weight),
            Weights::Wide(weights) => weights.push(weight.unwrap_or(WIDE_BLOCKED)),
        }
    }

    #[cold]
    fn widen_with(&mut self, weight: Option<u32>) {
        *self = Weights::Wide(
            self.iter()
                .chain([weight])
                .map(|weight| weight.unwrap_or(WIDE_BLOCKED))
                .collect(),
        );
    }

    /// Puts rows of `cols` weights in the opposite order.
    pub(super) fn reverse_rows(&mut self, cols: usize) {
        fn reverse<T>(cells: &mut [T], cols: usize) {
            cells.reverse();
            cells.chunks_mut(cols).for_each(<[T]>::reverse);
        }
        match self {
            Weights::Narrow(weights) => reverse(weights, cols),
            Weights::Wide(weights) => reverse(weights, cols),
        }
    }
}
