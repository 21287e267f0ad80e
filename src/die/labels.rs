//! A die's six labels, and the three ways to write them.

use super::label_lists::{
    Faces, Labels, MAX_LABEL, name_or_range_in, names_faces, spell_named_labels,
};
use super::pose::{Face, Move, Pose, STANDARD_LABELS};
use crate::InputError;
use crate::base::input::{OptionType, option_types};
use std::{fmt, str::FromStr};

/// A die as it lies: a label on each [`Face`].
///
/// ```
/// use diepath::{Die, Face, Move};
///
/// let die: Die = "top=1,south=2".parse()?;
/// assert_eq!(die, Die::STANDARD);
/// assert_eq!(die.rolled(Move::Up).label(Face::Top), 2);
/// # Ok::<(), diepath::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die([u32; 6]);

impl Die {
    /// The largest label.
    pub const MAX_LABEL: u32 = MAX_LABEL;

    /// The default die: 1 on top, 2 south, 3 east, and opposite faces adding to 7.
    pub const STANDARD: Die = Die(STANDARD_LABELS);

    /// A die from its west, east, top, bottom, south and north labels. Labels may repeat, and may
    /// be 0.
    ///
    /// # Errors
    /// A label is above [`Die::MAX_LABEL`].
    pub fn new(labels: [u32; 6]) -> Result<Die, InputError> {
        match labels.iter().find(|&&label| label > Die::MAX_LABEL) {
            Some(label) => Err(InputError::new(format!(
                "label {label} is above the limit of {}",
                Die::MAX_LABEL
            ))),
            None => Ok(Die(labels)),
        }
    }

    /// The label on one face.
    pub fn label(self, face: Face) -> u32 {
        self.0[face as usize]
    }

    /// The labels in the order of [`Face::ALL`].
    pub fn labels(self) -> [u32; 6] {
        self.0
    }

    /// The die after one roll.
    #[must_use]
    pub fn rolled(self, roll: Move) -> Die {
        self.relabelled(|face| self.label(roll.sources()[face as usize]))
    }

    /// The 24 ways that this die can lie, beginning with the way it lies now. If labels repeat,
    /// some look alike.
    pub fn poses(self) -> impl Iterator<Item = Die> + Clone {
        Pose::all().map(move |pose| self.in_pose(pose))
    }

    /// Its six labels with commas between them, which is the shortest way to write it.
    pub(crate) fn listed(self) -> String {
        let [west, east, top, bottom, south, north] = self.0;
        format!("{west},{east},{top},{bottom},{south},{north}")
    }

    /// Fails if the rule `setting` names a label that the die does not have.
    pub(crate) fn check_labels(
        self,
        setting: &'static str,
        mut named: impl Iterator<Item = u32>,
    ) -> Result<(), InputError> {
        let Some(label) = named.find(|label| !self.labels().contains(label)) else {
            return Ok(());
        };
        let error = InputError::new(format!(
            "the rules name label {label}, which the die does not have"
        ));
        Err(error
            .with_fix(format!(
                "the die is {self}; the {setting} rule may name only its labels"
            ))
            .for_setting(setting))
    }

    pub(crate) fn relabelled(self, label: impl Fn(Face) -> u32) -> Die {
        Die(Face::ALL.map(label))
    }

    /// One pose for each way that the die can look, its own first.
    pub(crate) fn distinct_poses(self) -> Vec<Pose> {
        let is_first = |&pose: &Pose| {
            Pose::all().find(|&other| self.in_pose(other) == self.in_pose(pose)) == Some(pose)
        };
        Pose::all().filter(is_first).collect()
    }

    pub(crate) fn in_pose(self, pose: Pose) -> Die {
        self.relabelled(|face| self.label(pose.face_at(face)))
    }

    /// A pose in which this die lies as `lying` does.
    #[inline]
    pub(crate) fn pose_of(self, lying: Die) -> Option<Pose> {
        let agrees = |pose: Pose, face: Face| self.label(pose.face_at(face)) == lying.label(face);
        Pose::all().find(|&pose| Face::ALL.into_iter().all(|face| agrees(pose, face)))
    }

    /// Each face with its label, in the order that people are shown them.
    pub(crate) fn by_name(self) -> [(Face, u32); 6] {
        [
            Face::Top,
            Face::Bottom,
            Face::North,
            Face::South,
            Face::East,
            Face::West,
        ]
        .map(|face| (face, self.label(face)))
    }

    pub(crate) fn swapping(mut self, one: Face, other: Face) -> Die {
        self.0.swap(one as usize, other as usize);
        self
    }

    pub(crate) fn shows(self, wanted: &[(Face, u32)]) -> bool {
        wanted
            .iter()
            .all(|&(face, label)| self.label(face) == label)
    }

    /// Whether the labels are 1 to 6 with opposite faces adding to 7.
    pub(crate) fn is_pipped(self) -> bool {
        (1..=6).all(|label| self.0.contains(&label))
            && Face::ALL
                .iter()
                .all(|&face| self.label(face) + self.label(face.opposite()) == 7)
    }

    /// The die with these six labels. Given fewer, it is the pipped die that shows them, in the default
    /// die's handedness where that fits.
    fn showing(named: &[(Face, u32)]) -> Result<Die, InputError> {
        if named.len() == Face::ALL.len() {
            let mut die = Die::STANDARD;
            named
                .iter()
                .for_each(|&(face, label)| die.0[face as usize] = label);
            return Ok(die);
        }
        let fitting = |die: Die| die.poses().filter(|die| die.shows(named));
        let mut same_hand = fitting(Die::STANDARD);
        match (same_hand.next(), same_hand.next()) {
            (Some(die), None) => Ok(die),
            (Some(_), Some(_)) => Err(InputError::new("these faces do not fix how the die lies")
                .with_fix("name two adjacent faces, such as top=1,south=2")),
            (None, _) => fitting(Die::STANDARD.swapping(Face::West, Face::East))
                .next()
                .ok_or_else(|| {
                    InputError::new(
                        "impossible die: a pipped die has 1 to 6 once each, and opposite faces \
                         add to 7",
                    )
                    .with_fix("for any other labels, name all six faces")
                }),
        }
    }
}

impl Default for Die {
    fn default() -> Die {
        Die::STANDARD
    }
}

/// Prints all six faces by name, in a form that parses back.
impl fmt::Display for Die {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&spell_named_labels(&self.by_name()))
    }
}

/// Reads `4,3,1,6,2,5`, a pipped die such as `top=1,south=2`, or all six faces by name.
impl FromStr for Die {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Die, InputError> {
        Die::read(&text.into())
    }
}

option_types!(Die => Die, |value| match (name_or_range_in(value), names_faces(value)) {
    (Some(label), _) => Err(label.is_not("a whole number, as each label must be here").with_fix(
        "the commands sum and verify take names and ranges, and explain and formula take names; a program calls expression or dice_sums",
    )),
    (None, true) => Die::showing(&Faces::read(value)?.0),
    (None, false) => <[u32; 6]>::try_from(Labels::read(value)?.0).map(Die).map_err(|labels| {
        InputError::new(format!("a die has 6 labels, not {}", labels.len())).with_fix(
            "list west, east, top, bottom, south and north, as in 4,3,1,6,2,5, or write top=1,south=2",
        )
    }),
};);
