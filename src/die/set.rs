//! Finite sets of dice. Each die has a number, so that the cores can share them out.

use super::{Die, DiePattern, Label};
use crate::InputError;
use std::fmt;

const MAX_DICE: u128 = 1_000_000_000;

/// The dice that a pattern's ranges allow, perhaps in every arrangement. It prints as a phrase.
///
/// ```
/// use diepath::DiceSet;
///
/// assert_eq!(DiceSet::new("4,3,1,1..50,2,5".parse()?)?.dice().count(), 50);
/// assert_eq!(DiceSet::every_arrangement("1,1,2,2,3,3".parse()?)?.dice().count(), 90);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceSet {
    pattern: DiePattern,
    is_rearranged: bool,
    arrangements: Vec<[Label; 6]>,
    /// How many dice each arrangement has.
    each: u64,
}

impl DiceSet {
    /// Each die that has a label from each face's range.
    ///
    /// # Errors
    /// A label is a name, or there are more than 10^9 dice.
    pub fn new(pattern: DiePattern) -> Result<DiceSet, InputError> {
        DiceSet::of(vec![pattern.labels], pattern, false)
    }

    /// Those dice, with each different way to put their labels on the faces.
    ///
    /// # Errors
    /// As for [`DiceSet::new`].
    pub fn every_arrangement(pattern: DiePattern) -> Result<DiceSet, InputError> {
        let mut arrangements = vec![pattern.labels];
        for face in 0..6 {
            let swapped = |mut labels: [Label; 6], other: usize| {
                labels.swap(face, other);
                labels
            };
            arrangements = Vec::from_iter(
                arrangements
                    .iter()
                    .flat_map(|&labels| (face..6).map(move |other| swapped(labels, other))),
            );
        }
        arrangements.sort_unstable();
        arrangements.dedup();
        DiceSet::of(arrangements, pattern, true)
    }

    fn of(
        arrangements: Vec<[Label; 6]>,
        pattern: DiePattern,
        is_rearranged: bool,
    ) -> Result<DiceSet, InputError> {
        if let Some(name) = pattern.names().first() {
            let error = InputError::new(format!(
                "the label {name} is unknown, so these dice cannot be tried one by one"
            ));
            return Err(error
                .with_fix("write a number or a range in its place, such as 1..50")
                .for_setting("die"));
        }
        let each = pattern.labels.into_iter().fold(1, |count: u128, label| {
            count.saturating_mul(size(label).into())
        });
        if each.saturating_mul(arrangements.len() as u128) > MAX_DICE {
            let error = InputError::new("these are more dice than the limit of 10^9");
            return Err(error
                .with_fix("narrow a range, or write a name such as x, which stands for any label")
                .for_setting("die"));
        }
        Ok(DiceSet {
            pattern,
            is_rearranged,
            arrangements,
            each: each as u64,
        })
    }

    /// Each die once. Within an arrangement the north label changes fastest.
    pub fn dice(&self) -> impl Iterator<Item = Die> {
        (0..self.numbers()).filter_map(|number| self.die(number))
    }

    pub(crate) fn pattern(&self) -> &DiePattern {
        &self.pattern
    }

    pub(crate) fn numbers(&self) -> u64 {
        self.each * self.arrangements.len() as u64
    }

    /// `None` means that it has a lower number too, as happens where ranges overlap.
    pub(crate) fn die(&self, number: u64) -> Option<Die> {
        let (arrangement, mut rest) = ((number / self.each) as usize, (number % self.each) as u32);
        let mut labels = [0; 6];
        for (own, label) in labels.iter_mut().zip(self.arrangements[arrangement]).rev() {
            (*own, rest) = (
                label.values().start() + rest % size(label),
                rest / size(label),
            );
        }
        let allows = |earlier: &[Label; 6]| {
            earlier
                .iter()
                .zip(labels)
                .all(|(label, own)| label.values().contains(&own))
        };
        let is_repeated =
            self.pattern.has_ranges() && self.arrangements[..arrangement].iter().any(allows);
        Die::new(labels).ok().filter(|_| !is_repeated)
    }
}

fn size(label: Label) -> u32 {
    label.values().end() - label.values().start() + 1
}

impl fmt::Display for DiceSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.is_rearranged {
            "every arrangement of"
        } else {
            "the dice"
        };
        write!(out, "{what} {}", self.pattern)
    }
}
