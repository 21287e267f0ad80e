//! A level's rules in words, for the legend of its pictures.

use super::{Puzzle, StopOrder};

impl Puzzle<'_> {
    /// A sentence for each rule that the grid itself does not show.
    pub(crate) fn rule_sentences(&self) -> Vec<String> {
        let (aims, rules) = (self.aims, self.rules.clone().maximize(self.model.monotone));
        let mut sentences: Vec<String> = rules.to_string().lines().map(String::from).collect();
        let mut say =
            |holds: bool, sentence: &str| sentences.extend(holds.then(|| sentence.into()));
        say(self.goals.len() > 1, "Any one goal ends the route.");
        say(self.goals.is_empty(), "The route may end on any cell.");
        say(
            self.goals.contains(&self.start),
            "The start is also a goal.",
        );
        say(aims.must_move, "The die must roll at least once.");
        say(aims.tour, "Every open cell is visited exactly once.");
        say(
            aims.paint,
            "After each roll the bottom face and its cell swap paint. No cell may keep any.",
        );
        say(
            !aims.stops.is_empty(),
            match aims.stop_order {
                StopOrder::Listed => "Every stop must be made, in order.",
                StopOrder::Any => "Every stop must be made, in any order.",
                StopOrder::Strict => {
                    "Every stop must be made, in order, and its cell entered only to make it."
                }
            },
        );
        sentences.extend(
            (1..)
                .zip(&aims.stops)
                .map(|(number, stop)| format!("Stop @{number} is {stop}.")),
        );
        sentences
    }
}
