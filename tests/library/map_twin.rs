//! All the states of a level, and its best routes, found the slow, obvious way.

use crate::level_twin::{State, Twin};
use std::collections::HashMap;

/// Every state, the start first, with its rolls in alphabetical order.
pub struct Map {
    pub states: Vec<State>,
    pub rolls: Vec<Vec<(char, usize, i128)>>,
    /// Negated when maximizing.
    pub to_go: Vec<Option<i128>>,
}

impl Map {
    /// For each state that a player can reach before the level is won, the fewest rolls that do.
    pub fn in_play(&self, twin: &Twin) -> HashMap<usize, usize> {
        let (mut depths, mut layer) = (HashMap::new(), vec![0]);
        for depth in 0..self.states.len() {
            layer.retain(|&state| *depths.entry(state).or_insert(depth) == depth);
            layer.retain(|&state| !twin.is_end(&self.states[state]));
            layer = layer
                .iter()
                .flat_map(|&state| &self.rolls[state])
                .map(|roll| roll.1)
                .collect();
            layer.sort_unstable();
            layer.dedup();
        }
        depths
    }

    /// The state after these letters and what they cost, or the number of the first illegal one.
    pub fn play(&self, letters: &str) -> Result<(usize, i128), usize> {
        (1usize..)
            .zip(letters.chars())
            .try_fold((0, 0), |(state, sum), (number, letter)| {
                let &(_, next, cost) = self.rolls[state]
                    .iter()
                    .find(|roll| roll.0 == letter)
                    .ok_or(number)?;
                Ok((next, sum + cost))
            })
    }

    pub fn best_rolls(&self, state: usize) -> impl Iterator<Item = (char, usize)> {
        let is_best = move |&&(_, next, cost): &&(char, usize, i128)| {
            self.to_go[next].is_some_and(|rest| Some(rest + cost) == self.to_go[state])
        };
        self.rolls[state]
            .iter()
            .filter(is_best)
            .map(|&(letter, next, _)| (letter, next))
    }

    /// `None` is infinitely many: some optimal route meets a state twice.
    pub fn count(&self, twin: &Twin) -> Option<u128> {
        fn from(
            map: &Map,
            twin: &Twin,
            state: usize,
            known: &mut HashMap<usize, Option<u128>>,
        ) -> Option<u128> {
            if let Some(&count) = known.get(&state) {
                return count;
            }
            known.insert(state, None);
            let mut count =
                u128::from(twin.is_end(&map.states[state]) && map.to_go[state] == Some(0));
            for (_, next) in map.best_rolls(state) {
                count += from(map, twin, next, known)?;
            }
            known.insert(state, Some(count));
            Some(count)
        }
        from(self, twin, 0, &mut HashMap::new())
    }

    /// Length by length. Each state keeps only its first `wanted` beginnings, as no other can come
    /// first.
    pub fn list(&self, twin: &Twin, wanted: usize) -> Vec<String> {
        let (mut found, mut layer) = (vec![], vec![(String::new(), 0)]);
        while found.len() < wanted && !layer.is_empty() {
            let ended = layer.iter().filter(|&&(_, state)| {
                twin.is_end(&self.states[state]) && self.to_go[state] == Some(0)
            });
            found.extend(ended.map(|(letters, _)| letters.clone()));
            let mut kept: HashMap<usize, usize> = HashMap::new();
            let longer = layer.iter().flat_map(|(letters, state)| {
                self.best_rolls(*state)
                    .map(move |(letter, next)| (format!("{letters}{letter}"), next))
            });
            layer = longer
                .filter(|&(_, state)| {
                    *kept
                        .entry(state)
                        .and_modify(|count| *count += 1)
                        .or_insert(1)
                        <= wanted
                })
                .collect();
        }
        found.truncate(wanted);
        found
    }
}
