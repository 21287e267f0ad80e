//! What a level asks of a player, and its special rules.

use super::phrases::{Narrator, listed, without_repeats};
use crate::maze::StopOrder;
use crate::maze::tiles::{Jump, Proviso, Slide, Tile};
use crate::picture::tile_looks::TileRole;
use crate::{Board, Match, Pay};

impl Narrator<'_> {
    /// As in `Make every stop and reach the goal with the 6 on top, in the fewest rolls.`
    pub(super) fn aim(&self) -> String {
        let (puzzle, level_rules) = (self.puzzle, self.puzzle.level_rules);
        let endings = [
            &Proviso::showing(puzzle.rules.get_end()),
            &level_rules.finish,
        ];
        let endings = endings.into_iter().filter(|ending| !ending.is_empty());
        let ending = listed(
            endings.map(|ending| format!("with {}", self.condition(ending))),
            "and",
        );
        let goal = match puzzle.goals[..] {
            [] => "finish",
            [goal] if goal == puzzle.start => "return to the start",
            [_] => "reach the goal",
            _ => "reach a goal",
        };
        let goal = format!("{goal} {ending}");
        let tasks = [
            (level_rules.tour, "visit every cell once"),
            (level_rules.paint, "pick up all of the paint"),
            (puzzle.stops().next().is_some(), "make every stop"),
            (
                !puzzle.goals.is_empty() || !ending.is_empty(),
                goal.trim_end(),
            ),
        ];
        let measure = match puzzle.rules.get_pay() {
            _ if puzzle.rules.get_maximize() => "for the largest sum",
            Pay::Roll if !puzzle.has_weights() => "in the fewest rolls",
            _ => "for the smallest sum",
        };
        let tasks = tasks
            .into_iter()
            .filter_map(|(applies, task)| applies.then_some(task));
        let mut sentence = format!("{}, {measure}.", listed(tasks, "and"));
        sentence[..1].make_ascii_uppercase();
        sentence
    }

    /// A sentence for each rule that the aim leaves out.
    pub(super) fn rules(&self) -> Vec<String> {
        let (puzzle, rules, level_rules) =
            (self.puzzle, &self.puzzle.rules, self.puzzle.level_rules);
        let (added, weighed) = match rules.get_pay() {
            Pay::Top => (
                "Each face that comes up is added to your sum.",
                "the face that comes up",
            ),
            Pay::Bottom => (
                "Each face that lands underneath is added to your sum.",
                "the face that lands underneath",
            ),
            Pay::Roll => ("Each roll adds 1 to your sum.", "the 1 that is added"),
        };
        let (never, between) = (rules.get_never_top(), rules.get_never_top_between());
        let is_ordered = level_rules.stops.len() > 1 && level_rules.stop_order != StopOrder::Any;
        let sentences = [
            (rules.get_pay() != Pay::Roll || puzzle.has_weights(), added),
            (
                rules.get_pay() != Pay::Roll && rules.get_free_start(),
                "The first cell adds nothing.",
            ),
            (
                puzzle.has_weights(),
                &format!("A mark such as ×3 multiplies {weighed} on that cell."),
            ),
            (!never.is_empty(), &never_on_top(never)),
            (!between.is_empty(), &self.only_last_on_top(between)),
            (rules.matching.is_some(), matching_rule(rules.matching)),
            (puzzle.model.monotone, ONLY_AWAY),
            (*rules.get_board() != Board::PLANE, &self.stays_on_board()),
            (
                level_rules.any_start,
                "The die starts whichever way up suits your rolls best.",
            ),
            (
                level_rules.paint,
                "The face underneath swaps paint with each cell that it lands on.",
            ),
            (is_ordered, "The stops must be made in order."),
            (
                !level_rules.stops.is_empty() && level_rules.stop_order == StopOrder::Strict,
                ONLY_TO_STOP,
            ),
        ];
        let sentences = sentences
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, sentence)| sentence.into());
        let of_tiles = puzzle
            .active_tiles()
            .filter_map(|(_, tile)| self.tile_rule(tile));
        without_repeats(sentences.chain(of_tiles).collect())
    }

    pub(super) fn only_last_on_top(&self, labels: &[u32]) -> String {
        let place = if self.puzzle.goals.is_empty() {
            "at the finish"
        } else {
            "on the goal"
        };
        format!("The {} may come up only {place}.", listed(labels, "or"))
    }

    pub(super) fn stays_on_board(&self) -> String {
        format!("The die must stay on {}.", self.puzzle.rules.get_board())
    }

    /// A plain door or gate has none, since its key or switch tells of it.
    pub(super) fn tile_rule(&self, tile: &Tile) -> Option<String> {
        let needs = tile.needs.as_deref().unwrap_or_default();
        let is_plain = matches!(needs, [proviso] if proviso.tests.len() == 1);
        let entry = match self.looks.of(tile).role {
            _ if needs.is_empty() => None,
            TileRole::Lock { .. } if is_plain => None,
            TileRole::OneWay if is_plain => Some("takes the die only along its arrow".into()),
            _ => Some(format!("takes the die only with {}", self.condition(needs))),
        };
        let once = tile.crumbles.then(|| "takes the die only once".into());
        let effects = tile.has_effects().then(|| {
            let mut effects = listed(self.effects(tile), "and");
            effects.extend(
                tile.when
                    .as_ref()
                    .map(|when| format!(", but only with {}", self.condition(when))),
            );
            effects
                + if tile.once {
                    ", and works only once"
                } else {
                    ""
                }
        });
        let falls =
            (tile.falls && tile.slide.is_some()).then(|| "may not slide it into anything".into());
        let clauses = listed([entry, once, effects, falls].into_iter().flatten(), "and");
        (!clauses.is_empty()).then(|| format!("The {} {clauses}.", self.name(tile)))
    }

    fn effects(&self, tile: &Tile) -> Vec<String> {
        let changes = [
            (&tile.set, Some(true)),
            (&tile.clear, Some(false)),
            (&tile.toggle, None),
        ];
        let changes = changes
            .into_iter()
            .flat_map(|(flags, to)| flags.iter().map(move |flag| self.change(tile, flag, to)));
        let turn = tile
            .turn
            .map(|turn| format!("turns the die {}", turn.name()));
        let jump = tile
            .jump
            .as_ref()
            .map(|jump| match (jump, self.puzzle.landing(tile)) {
                (Jump::To(_), Ok(Some(at))) => {
                    format!("sends the die to cell {}", self.puzzle.cell(at))
                }
                _ => "sends the die to the next one".into(),
            });
        let slide = tile.slide.map(|slide| match slide {
            Slide::Onward => "carries the die onward".into(),
            Slide::Toward(_) => "pushes the die along its arrow".into(),
        });
        changes.chain(turn).chain(jump).chain(slide).collect()
    }

    /// What comes of turning a flag on, off, or with `None` over.
    fn change(&self, tile: &Tile, flag: &str, to: Option<bool>) -> String {
        let flag = self.looks.flag_number(flag);
        let locks = |is_on: bool| {
            let looks = self
                .puzzle
                .active_tiles()
                .map(|(_, tile)| self.looks.of(tile));
            let locks = looks.filter(move |look| look.role == TileRole::Lock { flag, is_on });
            locks.map(|look| format!("the {}", look.name))
        };
        let deeds = match to {
            Some(is_on) => vec![
                ("opens", listed(locks(is_on), "and")),
                ("shuts", listed(locks(!is_on), "and")),
            ],
            None => vec![(
                "opens or shuts",
                listed(locks(true).chain(locks(false)), "and"),
            )],
        };
        let deeds = deeds.iter().filter(|(_, locks)| !locks.is_empty());
        let deeds = listed(deeds.map(|(verb, locks)| format!("{verb} {locks}")), "and");
        let (look, way) = (
            self.looks.flag(flag),
            to.map_or("on or off", |is_on| if is_on { "on" } else { "off" }),
        );
        match (look.is_key, look.name() == self.name(tile)) {
            _ if !deeds.is_empty() => deeds,
            (true, true) => "is picked up by the die".into(),
            (true, false) => format!("gives the die the {}", look.name()),
            (false, true) => format!("goes {way} when the die comes onto it"),
            (false, false) => format!("turns the {} {way}", look.name()),
        }
    }
}

pub(super) const ONLY_AWAY: &str = "Every roll must lead away from the start.";
pub(super) const ONLY_TO_STOP: &str = "A stop's cell takes the die only to make that stop.";

pub(super) fn never_on_top(labels: &[u32]) -> String {
    format!("The {} may never be on top.", listed(labels, "or"))
}

fn matching_rule(matching: Option<Match>) -> &'static str {
    match matching {
        Some(Match::TopBefore) => {
            "A numbered cell takes the die only with that number on top before the roll."
        }
        Some(Match::Top) => {
            "A numbered cell takes the die only with that number on top after the roll."
        }
        _ => "A numbered cell takes the die only with that number underneath.",
    }
}
