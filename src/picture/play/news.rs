//! A sentence or two for each event of a roll.

use super::briefing::{ONLY_AWAY, ONLY_TO_STOP, never_on_top};
use super::phrases::{Narrator, listed, showing, without_repeats};
use crate::maze::tiles::{Tile, TileTest};
use crate::maze::{Breach, Event, Mishap, Miss, Motion, Shortfall};
use crate::picture::tile_looks::TileRole;
use crate::{Face, Match};

impl Narrator<'_> {
    pub(super) fn news(&self, events: &[Event<'_>]) -> Vec<String> {
        // A door that opens says more than the flag behind it.
        let tells_of_locks = events
            .iter()
            .any(|event| matches!(event, Event::Opened(_) | Event::Shut(_)));
        let told = events
            .iter()
            .filter(|event| !(tells_of_locks && matches!(event, Event::FlagChanged { .. })));
        without_repeats(told.map(|event| self.event(event)).collect())
    }

    fn event(&self, event: &Event<'_>) -> String {
        let the = |tile: &Tile| format!("The {}", self.name(tile));
        match event {
            Event::Refused(breach) => self.breach(*breach),
            Event::Locked(tile) => self.locked(tile),
            Event::Barred(tile, miss) => match self.looks.of(tile).role {
                TileRole::OneWay => self.tile_rule(tile).unwrap_or_default(),
                _ => self.miss(&the(tile), miss, "would have"),
            },
            Event::Moved(Motion::Slide(_)) => "The die slides.".into(),
            Event::Moved(Motion::Jump) => "The die goes through the teleport.".into(),
            Event::Moved(Motion::Turn(turn)) => format!("The die turns {}.", turn.name()),
            Event::UsedUp(tile) if tile.crumbles => "The floor crumbles.".into(),
            Event::UsedUp(tile) => format!("{} is used up.", the(tile)),
            Event::FlagChanged { flag, is_on } => {
                format!(
                    "You now have {}.",
                    self.flag_state(self.looks.flag_number(flag), *is_on)
                )
            }
            Event::Opened(tile) => format!("{} opens.", the(tile)),
            Event::Shut(tile) => format!("{} shuts.", the(tile)),
            Event::TileMissed(tile, miss) => self.miss(&the(tile), miss, "has"),
            Event::StopMade(stop) => format!("Stop @{} is made.", stop + 1),
            Event::StopMissed(stop, miss) => self.miss(&format!("Stop @{}", stop + 1), miss, "has"),
            Event::StopSkipped(stop) => {
                format!("The stops go in order. Make stop @{} first.", stop + 1)
            }
            Event::Unfinished(shortfall) => unfinished(*shortfall),
            Event::EndMissed(miss) if self.puzzle.goals.is_empty() => {
                self.miss("The finish", miss, "has")
            }
            Event::EndMissed(miss) => self.miss("The goal", miss, "has"),
        }
    }

    /// What is needed, and then the faces that are wrong.
    fn miss(&self, subject: &str, Miss { needs, die }: &Miss, has: &str) -> String {
        let is_wrong = |side: &Face| {
            let mut tests = needs.iter().flat_map(|proviso| &proviso.tests);
            tests.any(|test| {
                matches!(test, TileTest::Shows(own, _) if own == side) && !test.suits(*die)
            })
        };
        let wrong = Face::ALL
            .into_iter()
            .filter(is_wrong)
            .map(|side| showing(die.label(side), side));
        match (self.condition(needs), listed(wrong, "and")) {
            (needs, wrong) if wrong.is_empty() => format!("{subject} needs {needs}."),
            (needs, wrong) => format!("{subject} needs {needs}. The die {has} {wrong}."),
        }
    }

    fn locked(&self, tile: &Tile) -> String {
        let (name, needs) = (self.name(tile), tile.needs.as_deref().unwrap_or_default());
        let flag_tests = needs.iter().flat_map(|proviso| proviso.flags()).count();
        if let (TileRole::Lock { flag, is_on }, 1) = (self.looks.of(tile).role, flag_tests) {
            let opener = self.looks.flag(flag);
            match (opener.is_key, is_on) {
                (true, true) => {
                    return format!("The {name} is locked. Find the {} first.", opener.name());
                }
                (false, _) => {
                    return format!("The {name} is shut. The {} opens it.", opener.name());
                }
                (true, false) => {}
            }
        }
        format!("The {name} is shut. It needs {}.", self.condition(needs))
    }

    fn breach(&self, breach: Breach) -> String {
        match breach {
            Breach::OffGrid => "That is the edge of the board.".into(),
            Breach::OffBoard => self.stays_on_board(),
            Breach::Blocked => "That cell is blocked.".into(),
            Breach::Wall => "A wall is in the way.".into(),
            Breach::DoublesBack => ONLY_AWAY.into(),
            Breach::Toured => "You have been there. Visit each cell only once.".into(),
            Breach::StrictStop => ONLY_TO_STOP.into(),
            Breach::AfterLastRoll(label) => self.only_last_on_top(&[label]),
            Breach::NeverTop(label) => never_on_top(&[label]),
            Breach::Label {
                matching,
                wanted,
                shown,
            } => {
                let (side, when, has) = match matching {
                    Match::TopBefore => (Face::Top, " before the roll", "has"),
                    Match::Top => (Face::Top, " after the roll", "would have"),
                    Match::Bottom => (Face::Bottom, "", "would have"),
                };
                let [wanted, shown] = [wanted, shown].map(|label| showing(label, side));
                format!("That cell needs {wanted}{when}. The die {has} {shown}.")
            }
            Breach::Tile(Mishap::Needs, _) => "That cell does not take the die.".into(),
            Breach::Tile(Mishap::Crumbled, _) => "The floor has crumbled that way.".into(),
            Breach::Tile(Mishap::Label, _) => {
                "The die would slide onto a cell that needs another number.".into()
            }
            Breach::Tile(Mishap::Falls, _) => {
                "The die would slide into something, and fall.".into()
            }
            Breach::Tile(Mishap::EndlessSlide, _) => "The die would slide round for ever.".into(),
        }
    }
}

fn unfinished(shortfall: Shortfall) -> String {
    match shortfall {
        Shortfall::Stop(stop) => format!("The goal comes last. Make stop @{} first.", stop + 1),
        Shortfall::Paint(_) => "The goal comes last. Pick up all of the paint first.".into(),
        Shortfall::Untoured(1) => "The goal comes last, and 1 cell is still to visit.".into(),
        Shortfall::Untoured(cells) => {
            format!("The goal comes last, and {cells} cells are still to visit.")
        }
        Shortfall::OffGoal(_) => "Every cell is visited, but the die must end on the goal.".into(),
        Shortfall::End | Shortfall::Finish | Shortfall::NoRoll => {
            "The level is not finished yet.".into()
        }
    }
}
