//! A level's rules, and what its tiles do along a route, in words for the legend of its pictures.

use super::tiles::{Jump, Proviso, Tile};
use super::{Moment, Motion, Puzzle, StopOrder};
use crate::base::error::quoted;

impl Puzzle<'_> {
    /// A sentence for each rule that the grid itself does not show.
    pub(crate) fn rule_sentences(&self) -> Vec<String> {
        let (level_rules, rules) = (
            self.level_rules,
            self.rules.clone().maximize(self.model.monotone),
        );
        let mut sentences: Vec<String> = rules.to_string().lines().map(String::from).collect();
        let mut say =
            |holds: bool, sentence: &str| sentences.extend(holds.then(|| sentence.into()));
        say(self.goals.len() > 1, "Any one goal ends the route.");
        say(self.goals.is_empty(), "The route may end on any cell.");
        say(
            self.goals.contains(&self.start),
            "The start is also a goal.",
        );
        say(level_rules.must_move, "The die must roll at least once.");
        say(
            level_rules.any_start,
            "The die may start in any other pose instead.",
        );
        say(level_rules.tour, "Every open cell is visited exactly once.");
        say(
            self.is_closed_tour(),
            "The last roll may return to the start.",
        );
        let finish = Proviso::any_in_words(&level_rules.finish);
        say(
            !level_rules.finish.is_empty(),
            &format!("The finish needs {finish}."),
        );
        self.active_tiles()
            .for_each(|(_, tile)| say(true, &tile.sentence()));
        say(
            !level_rules.flags_on.is_empty(),
            &format!("On at the start: {}.", level_rules.flags_on.join(", ")),
        );
        say(
            level_rules.paint,
            "After each roll the bottom face and its cell swap paint. No cell may keep any.",
        );
        say(
            !level_rules.stops.is_empty(),
            match level_rules.stop_order {
                StopOrder::Listed => "Every stop must be made, in order.",
                StopOrder::Any => "Every stop must be made, in any order.",
                StopOrder::Strict => {
                    "Every stop must be made, in order, and its cell entered only to make it."
                }
            },
        );
        let mut stop_tiles = self
            .maze
            .tiling
            .iter()
            .flat_map(|tiling| tiling.laid())
            .filter(|tile| tile.is_stop)
            .peekable();
        let has_stop_tiles = stop_tiles.peek().is_some();
        sentences.extend(
            (1..)
                .zip(&level_rules.stops)
                .map(|(number, stop)| format!("Stop @{number} is {stop}.")),
        );
        sentences.extend(stop_tiles.map(|tile| {
            format!(
                "Each cell with the symbol {} is a stop{}.",
                quoted(&tile.symbol),
                tile.stop_needs_in_words()
            )
        }));
        sentences.extend(has_stop_tiles.then(|| "All of those must be made, in any order.".into()));
        sentences
    }

    /// A sentence for each roll at which the tiles do something.
    pub(crate) fn event_sentences(&self, moments: &[Moment]) -> Vec<String> {
        let sentence = |pair: &[Moment]| {
            let events = self.events(&pair[0], &pair[1])?;
            Some(format!("Roll {}: {events}.", pair[1].die.rolls))
        };
        moments.windows(2).filter_map(sentence).collect()
    }

    /// What the tiles do during one roll, if anything.
    fn events(&self, before: &Moment, after: &Moment) -> Option<String> {
        let motions = after.motions.iter().map(|&(motion, at)| match motion {
            Motion::Slide(_) => format!("the die slides to {}", self.cell(at)),
            Motion::Jump => format!("the die jumps to {}", self.cell(at)),
            Motion::Turn(turn) => format!("the die turns {}", turn.name()),
        });
        let used_up = after.used_up.iter().map(|&at| {
            let crumbles = self.tile_at(at).is_some_and(|tile| tile.crumbles);
            format!(
                "{} {}",
                self.cell(at),
                if crumbles { "crumbles" } else { "is spent" }
            )
        });
        let flags = (self.changed_flags(before, after).into_iter())
            .map(|(name, is_on)| format!("{name} goes {}", if is_on { "on" } else { "off" }));
        let mut events: Vec<String> = motions.chain(used_up).chain(flags).collect();
        if events.len() > MAX_EVENTS {
            events.splice(MAX_EVENTS.., ["and more".into()]);
        }
        (!events.is_empty()).then(|| events.join("; "))
    }
}

/// The most events that are told of one roll.
const MAX_EVENTS: usize = 8;

impl Tile {
    pub(crate) fn sentence(&self) -> String {
        let mut clauses: Vec<String> = Vec::new();
        clauses.extend(
            (self.needs.as_ref()).map(|needs| format!("needs {}", Proviso::any_in_words(needs))),
        );
        clauses.extend(self.crumbles.then(|| "can be entered only once".into()));
        if self.has_effects() {
            let when = (self.when.as_ref()).map_or(String::new(), |when| {
                format!(" when {}", Proviso::any_in_words(when))
            });
            let once = if self.once {
                ", once for each cell"
            } else {
                ""
            };
            clauses.push(format!("{}{when}{once}", self.effects().join(" and ")));
        }
        clauses.extend(
            (self.falls && self.slide.is_some()).then(|| "that slide must not be blocked".into()),
        );
        clauses.extend(
            self.is_stop
                .then(|| format!("is a stop{}", self.stop_needs_in_words())),
        );
        format!("Tile {} {}.", self.symbol, clauses.join("; "))
    }

    fn stop_needs_in_words(&self) -> String {
        (self.stop_needs.as_ref()).map_or(String::new(), |needs| {
            format!(" with {}", Proviso::any_in_words(needs))
        })
    }

    fn effects(&self) -> Vec<String> {
        let changes = [
            ("sets", &self.set),
            ("clears", &self.clear),
            ("toggles", &self.toggle),
        ];
        let changes = changes.into_iter().filter(|(_, flags)| !flags.is_empty());
        let mut effects: Vec<String> = changes
            .map(|(verb, flags)| format!("{verb} {}", flags.join(", ")))
            .collect();
        effects.extend(
            self.turn
                .map(|turn| format!("turns the die {}", turn.name())),
        );
        effects.extend(self.jump.as_ref().map(|jump| match jump {
            Jump::To(symbol) => format!("sends the die to {symbol}"),
            _ => format!("sends the die to the next {}", self.symbol),
        }));
        effects.extend(
            self.slide
                .map(|slide| format!("slides the die {}", slide.name())),
        );
        effects
    }
}
