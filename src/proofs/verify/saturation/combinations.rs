//! The combinations of pumps that replace cycles: reading them, adding them up and looking them up.

use super::Effect;
use super::cycles::Cycle;
use super::offers::{Offers, turned};
use crate::die::{Offset, Pose, PoseSet};
use rustc_hash::FxHashMap;
use std::fmt;

/// Pumps, each with how often it is made, that do what four turns of a cycle do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Combination {
    pub(super) cycle: Effect,
    pub(super) pumps: Vec<(u8, Effect)>,
}

/// Prints as in `1,0:0,0,1,1,1,1`.
impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.counts.map(|count| count.to_string());
        write!(
            out,
            "{},{}:{}",
            self.shift.north,
            self.shift.east,
            counts.join(",")
        )
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.cycle)?;
        self.pumps
            .iter()
            .try_for_each(|(times, pump)| write!(out, "  {times}x{pump}"))
    }
}

fn parse_effect(text: &str) -> Option<Effect> {
    let (shift, counts) = text.split_once(':')?;
    let (north, east) = shift.split_once(',')?;
    let counts: Option<Vec<u8>> = counts
        .split(',')
        .map(|count| count.parse::<u8>().ok())
        .collect();
    let cells = |text: &str| text.parse::<i8>().ok().map(i64::from);
    Some(Effect {
        shift: Offset::new(cells(north)?, cells(east)?),
        counts: counts?.try_into().ok()?,
    })
}

impl Combination {
    pub(super) fn parse_all(text: &str) -> Result<Vec<Combination>, String> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        lines
            .map(|line| {
                Combination::parse(line).ok_or_else(|| format!("this is not a combination: {line}"))
            })
            .collect()
    }

    fn parse(line: &str) -> Option<Combination> {
        let mut words = line.split_whitespace();
        let cycle = parse_effect(words.next()?)?;
        let pump = |word: &str| {
            let (times, pump) = word.split_once('x')?;
            Some((times.parse().ok()?, parse_effect(pump)?))
        };
        Some(Combination {
            cycle,
            pumps: words.map(pump).collect::<Option<_>>()?,
        })
    }

    /// Whether the pumps go as far as four turns of the cycle, and show no face more often. Four
    /// turns go as many blocks as one goes cells.
    fn adds_up(&self) -> bool {
        let total = |part: &dyn Fn(&Effect) -> i64| -> i64 {
            self.pumps
                .iter()
                .map(|(times, pump)| i64::from(*times) * part(pump))
                .sum()
        };
        let is_no_dearer = |face: usize| {
            total(&|pump| pump.counts[face].into()) <= 4 * i64::from(self.cycle.counts[face])
        };
        Offset::new(
            total(&|pump| pump.shift.north),
            total(&|pump| pump.shift.east),
        ) == self.cycle.shift
            && (0..6).all(is_no_dearer)
    }
}

/// By a cycle's effect, its combinations with the die turned every way. Each is kept as the poses
/// that offer its pumps.
#[derive(Default)]
pub(super) struct Replacements(FxHashMap<Effect, Vec<Vec<PoseSet>>>);

impl Replacements {
    pub(super) fn new(
        combinations: &[Combination],
        offers: &Offers,
    ) -> Result<Replacements, String> {
        let mut replacements = Replacements::default();
        for combination in combinations {
            replacements.add(combination, offers)?;
        }
        Ok(replacements)
    }

    pub(super) fn add(&mut self, combination: &Combination, offers: &Offers) -> Result<(), String> {
        if !combination.adds_up() {
            return Err(format!("this combination does not add up: {combination}"));
        }
        for pose in Pose::all() {
            let turn = |effect: Effect| Effect {
                counts: turned(effect.counts, pose),
                ..effect
            };
            let needs = combination
                .pumps
                .iter()
                .map(|&(_, pump)| offers.poses(turn(pump)));
            self.0
                .entry(turn(combination.cycle))
                .or_default()
                .push(needs.collect());
        }
        Ok(())
    }

    /// Whether some combination for the cycle has each of its pumps offered at a pose on the cycle.
    pub(super) fn serve(&self, cycle: &Cycle) -> bool {
        let is_offered = |needs: &Vec<PoseSet>| needs.iter().all(|poses| poses.meets(cycle.poses));
        self.0
            .get(&cycle.effect)
            .is_some_and(|combinations| combinations.iter().any(is_offered))
    }
}
