//! The player who tries rolls at random, the slow and obvious way, with random numbers of its own.

use crate::level_twin::{State, Twin};
use crate::map_twin::Map;
use std::collections::HashSet;

struct Run<'a> {
    twin: &'a Twin,
    map: &'a Map,
    noise: &'a mut u64,
    entered: HashSet<State>,
    strayed: f64,
}

impl Run<'_> {
    fn finishes_from(&mut self, number: usize) -> bool {
        let state = &self.map.states[number];
        if !self.entered.insert(state.unrolled()) {
            return false;
        }
        let mut rolls = self.map.rolls[number].clone();
        rolls.sort_by_cached_key(|_| {
            *self.noise = self.noise.wrapping_mul(6364136223846793005).wrapping_add(1);
            *self.noise >> 40
        });
        let finishes =
            self.twin.is_end(state) || rolls.iter().any(|roll| self.finishes_from(roll.1));
        self.strayed += f64::from(!finishes);
        finishes
    }
}

/// The mean effort over `runs`, and the standard deviation of one run.
pub fn effort(twin: &Twin, map: &Map, runs: usize) -> (f64, f64) {
    let mut noise = 12345;
    let mut play = || {
        let mut run = Run {
            twin,
            map,
            noise: &mut noise,
            entered: HashSet::new(),
            strayed: 0.0,
        };
        assert!(run.finishes_from(0));
        run.strayed
    };
    let strayed: Vec<f64> = (0..runs).map(|_| play()).collect();
    let mean = strayed.iter().sum::<f64>() / runs as f64;
    let variance = strayed
        .iter()
        .map(|each| (each - mean).powi(2))
        .sum::<f64>()
        / runs as f64;
    (mean, variance.sqrt())
}
