//! Rules lowered to what every solver needs: a cost for each pose, and which poses may be entered
//! or ended in.

use super::{Die, Face, Pose, Rules};
use crate::InputError;
use once_cell::sync::Lazy;

/// A set of poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PoseSet(u32);

impl PoseSet {
    pub(crate) const NONE: PoseSet = PoseSet(0);
    pub(crate) const ALL: PoseSet = PoseSet((1 << Pose::COUNT) - 1);

    /// The four poses in which `face` points to `side`.
    #[inline]
    pub(crate) fn facing(face: Face, side: Face) -> PoseSet {
        static FACING: Lazy<[[PoseSet; 6]; 6]> = Lazy::new(|| {
            Face::ALL.map(|face| {
                Face::ALL.map(|side| PoseSet::ALL.filter(|pose| pose.face_at(side) == face))
            })
        });
        FACING[face as usize][side as usize]
    }

    /// The poses in which `die` shows all of these labels.
    pub(crate) fn showing(die: Die, labels: &[(Face, u32)]) -> PoseSet {
        labels.iter().fold(PoseSet::ALL, |poses, &(side, label)| {
            let faces = Face::ALL
                .into_iter()
                .filter(|&face| die.label(face) == label);
            poses.and(faces.fold(PoseSet::NONE, |any, face| {
                any.or(PoseSet::facing(face, side))
            }))
        })
    }

    /// A bit for each pose, by its index.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) fn and(self, other: PoseSet) -> PoseSet {
        PoseSet(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn or(self, other: PoseSet) -> PoseSet {
        PoseSet(self.0 | other.0)
    }

    #[inline]
    pub(crate) fn only(pose: Pose) -> PoseSet {
        PoseSet(1 << pose.index())
    }

    #[inline]
    pub(crate) fn with(self, pose: Pose) -> PoseSet {
        PoseSet(self.0 | PoseSet::only(pose).0)
    }

    #[inline]
    pub(crate) fn meets(self, other: PoseSet) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn filter(self, keep: impl Fn(Pose) -> bool) -> PoseSet {
        PoseSet(
            self.iter()
                .filter(|&pose| keep(pose))
                .map(|pose| 1 << pose.index())
                .sum(),
        )
    }

    #[inline]
    pub(crate) fn contains(self, pose: Pose) -> bool {
        self.0 >> pose.index() & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Pose> + Clone {
        Pose::all().filter(move |&pose| self.contains(pose))
    }
}

/// What rolling costs. Solvers always minimize a *cost*; [`CostModel::sum`] turns it into the
/// user's *sum*.
#[derive(Clone, Debug)]
pub(crate) struct CostModel {
    /// The die with each face's label replaced by what a cell charges when that face is on top.
    pub(crate) fees: Die,
    /// The cost of rolling into each pose.
    pub(crate) costs: [u64; Pose::COUNT],
    pub(crate) start: Pose,
    pub(crate) pays_start: bool,
    /// The poses that any roll may end in.
    pub(crate) allowed: PoseSet,
    /// Those, and the poses that only a route's last roll may end in.
    pub(crate) allowed_last: PoseSet,
    pub(crate) ends: PoseSet,
    pub(crate) monotone: bool,
    /// When maximizing, the largest fee. All monotone routes are equally long, so charging each
    /// roll this much less its fee makes the cheapest route the one with the largest sum.
    pub(crate) ceiling: Option<u64>,
}

impl CostModel {
    pub(crate) fn new(rules: &Rules) -> Result<CostModel, InputError> {
        let die = rules.die;
        for (rule, label) in rules.named_labels().filter(|_| !rules.is_one_of_many) {
            die.check_labels(rule, [label].into_iter())?;
        }
        let without_top = |poses: PoseSet, labels: &[u32]| match labels {
            [] => poses,
            _ => poses.filter(|pose| !labels.contains(&die.label(pose.face_at(Face::Top)))),
        };
        let allowed_last = without_top(PoseSet::ALL, &rules.never_top);
        let fees = rules.fees(die);
        let mut model = CostModel {
            fees,
            costs: [0; Pose::COUNT],
            start: Pose::START,
            pays_start: rules.pays_start(),
            allowed: without_top(allowed_last, &rules.never_top_between),
            allowed_last,
            ends: PoseSet::showing(die, &rules.end),
            monotone: rules.monotone || rules.maximize,
            ceiling: fees
                .labels()
                .into_iter()
                .max()
                .filter(|_| rules.maximize)
                .map(u64::from),
        };
        for pose in Pose::all() {
            let fee = model.fee(pose);
            model.costs[pose.index()] = model.ceiling.map_or(fee, |ceiling| ceiling - fee);
        }
        Ok(model)
    }

    /// What a cell adds to the sum with the die in `pose`.
    pub(crate) fn fee(&self, pose: Pose) -> u64 {
        self.fees.label(pose.face_at(Face::Top)).into()
    }

    pub(crate) fn start_fee(&self) -> u64 {
        if self.pays_start {
            self.fee(self.start)
        } else {
            0
        }
    }

    /// The cost of rolling into `pose`.
    #[inline]
    pub(crate) fn cost(&self, pose: Pose) -> u64 {
        self.costs[pose.index()]
    }

    /// Whether every face is charged the same.
    pub(crate) fn has_one_fee(&self) -> bool {
        self.fees.labels() == [self.fees.label(Face::Top); 6]
    }

    /// Whether some roll costs nothing, and another may follow it.
    pub(crate) fn has_free_rolls(&self) -> bool {
        self.allowed.iter().any(|pose| self.cost(pose) == 0)
    }

    /// The costs of the faces that may come up, cheapest first.
    pub(crate) fn face_costs(&self) -> Vec<u64> {
        let showing = |face: Face| {
            self.allowed_last
                .iter()
                .find(|pose| pose.face_at(Face::Top) == face)
        };
        let mut costs: Vec<u64> = Face::ALL
            .into_iter()
            .filter_map(showing)
            .map(|pose| self.cost(pose))
            .collect();
        costs.sort_unstable();
        costs
    }

    /// What `rolls` rolls that cost `cost` add to the sum.
    #[inline]
    pub(crate) fn fees_for(&self, cost: u128, rolls: u64) -> u128 {
        fees_for(self.ceiling, cost, rolls)
    }

    /// For cells with these weights: the ceiling, and what an estimate for cells that weigh 1 may
    /// be multiplied by.
    pub(crate) fn weighted(&self, lightest: u32, heaviest: u32) -> (Option<u64>, u32) {
        let ceiling = self.ceiling.map(|ceiling| ceiling * u64::from(heaviest));
        (ceiling, ceiling.map_or(lightest, |_| heaviest))
    }

    /// The sum of a route whose rolls cost `cost`, between cells `distance` apart.
    #[inline]
    pub(crate) fn sum(&self, cost: u128, distance: u64) -> u128 {
        u128::from(self.start_fee()) + self.fees_for(cost, distance)
    }

    /// A better sum has a lower rank.
    pub(crate) fn rank_of(&self, sum: u128) -> u128 {
        self.ceiling.map_or(sum, |_| u128::MAX - sum)
    }

    /// Whether the built-in tables answer these rules. Their routes are monotone and fit any board.
    pub(crate) fn is_standard(&self) -> bool {
        self.fees.is_pipped()
            && self.allowed == PoseSet::ALL
            && self.ends == PoseSet::ALL
            && self.ceiling.is_none()
    }
}

/// What `rolls` rolls that cost `cost` add to the sum, under a [ceiling](CostModel::ceiling).
#[inline]
pub(crate) fn fees_for(ceiling: Option<u64>, cost: u128, rolls: u64) -> u128 {
    ceiling.map_or(cost, |ceiling| {
        (u128::from(ceiling) * u128::from(rolls)).saturating_sub(cost)
    })
}
