//! What each tile is called and how it looks, in every kind of picture. Two tiles never have the same name
//! and glyph, so colour is only ever a help.

use crate::Move;
use crate::maze::tiles::{Legend, Slide, Tile, TileTest, Turn};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// Every colour is laid thinly over the floor, so it suits a dark theme too.
#[derive(Clone, Copy)]
struct Hue {
    name: &'static str,
    colour: &'static str,
}

const fn hue(name: &'static str, colour: &'static str) -> Hue {
    Hue { name, colour }
}

/// For the flags, in turn.
const HUES: [Hue; 5] = [
    hue("red", "#ef4444"),
    hue("blue", "#2563eb"),
    hue("green", "#22c55e"),
    hue("orange", "#f97316"),
    hue("yellow", "#eab308"),
];
const GREY: Hue = hue("grey", "#94a3b8");

/// A tile that does several things has the role of the most striking.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TileRole {
    /// It moves or turns the die, crumbles, or asks for a face.
    Ground,
    /// It changes a flag.
    Trigger,
    /// It is open while a flag is in this state.
    Lock {
        flag: usize,
        is_on: bool,
    },
    OneWay,
}

#[derive(Clone, Serialize)]
pub(super) struct TileLook {
    #[serde(skip)]
    pub(super) role: TileRole,
    pub(super) name: String,
    pub(super) glyph: String,
    pub(super) colour: &'static str,
}

/// A flag that is only ever turned on is a *key*, which opens *doors*. Any other is a *switch* for *gates*.
pub(super) struct FlagLook {
    pub(super) is_key: bool,
    /// Of the tiles that need it off, and on.
    hues: [Hue; 2],
    is_only_of_its_kind: bool,
}

impl FlagLook {
    fn all(legend: &Legend) -> Vec<FlagLook> {
        let (flags, tiles) = (legend.flags(), legend.tiles());
        let is_key = |flag: &String| {
            tiles
                .iter()
                .all(|tile| !tile.clear.contains(flag) && !tile.toggle.contains(flag))
        };
        let keys = flags.iter().filter(|flag| is_key(flag)).count();
        // A flag that is named after a colour has that colour.
        let mut spare = Vec::from_iter(
            HUES.into_iter()
                .filter(|hue| flags.iter().all(|flag| flag != hue.name)),
        );
        let mut take = |from_end: bool| match from_end || spare.is_empty() {
            true => spare.pop().unwrap_or(GREY),
            false => spare.remove(0),
        };
        let look = |flag: &String| {
            let is_key = is_key(flag);
            let on = HUES
                .into_iter()
                .find(|hue| hue.name == flag)
                .unwrap_or_else(|| take(is_key));
            let is_needed_off = tiles
                .iter()
                .any(|tile| lock_of(tile) == Some((flag, false)));
            FlagLook {
                is_key,
                hues: [if is_needed_off { take(false) } else { on }, on],
                is_only_of_its_kind: if is_key { keys } else { flags.len() - keys } == 1,
            }
        };
        flags.iter().map(look).collect()
    }

    fn called(&self, noun: &str) -> String {
        match self.is_only_of_its_kind {
            true => noun.into(),
            false => format!("{} {noun}", self.hues[1].name),
        }
    }

    pub(super) fn name(&self) -> String {
        self.called(if self.is_key { "key" } else { "switch" })
    }
}

fn tests_of(tile: &Tile) -> impl Iterator<Item = &TileTest> {
    tile.needs
        .iter()
        .flatten()
        .flat_map(|proviso| &proviso.tests)
}

/// The first flag that a tile needs, and whether it needs that on.
fn lock_of(tile: &Tile) -> Option<(&String, bool)> {
    tests_of(tile).find_map(|test| match test {
        TileTest::Flag { name, is_on } => Some((name, *is_on)),
        _ => None,
    })
}

pub(super) struct TileLooks<'a> {
    legend: &'a Legend,
    flags: Vec<FlagLook>,
    by_symbol: FxHashMap<&'a str, TileLook>,
}

impl<'a> TileLooks<'a> {
    pub(super) fn new(legend: &'a Legend) -> TileLooks<'a> {
        let mut looks = TileLooks {
            legend,
            flags: FlagLook::all(legend),
            by_symbol: FxHashMap::default(),
        };
        let mut alike: FxHashMap<[String; 2], usize> = FxHashMap::default();
        for look in legend
            .tiles()
            .iter()
            .filter(|tile| tile.is_active())
            .map(|tile| looks.usual(tile))
        {
            *alike.entry([look.name, look.glyph]).or_default() += 1;
        }
        for tile in legend.tiles() {
            let mut look = looks.usual(tile);
            if alike.get(&[look.name.clone(), look.glyph.clone()]) > Some(&1) {
                look.name = format!("{} {}", look.name, tile.symbol);
            }
            looks.by_symbol.insert(&tile.symbol, look);
        }
        looks
    }

    pub(super) fn of(&self, tile: &Tile) -> &TileLook {
        &self.by_symbol[tile.symbol.as_str()]
    }

    /// The place in the legend of a flag that it has.
    pub(super) fn flag_number(&self, name: &str) -> usize {
        let number = self.legend.flags().iter().position(|flag| flag == name);
        number.expect("a legend changes every flag that it tests")
    }

    pub(super) fn flag(&self, number: usize) -> &FlagLook {
        &self.flags[number]
    }

    fn usual(&self, tile: &Tile) -> TileLook {
        let look = |role: TileRole, name: &str, glyph: &str, colour: &'static str| TileLook {
            role,
            name: name.into(),
            glyph: glyph.into(),
            colour,
        };
        let ground = |name: &str, glyph: &str, colour: &'static str| {
            look(TileRole::Ground, name, glyph, colour)
        };
        match (tile.slide, tile.turn) {
            _ if tile.jump.is_some() => return ground("teleport", "◎", "#a855f7"),
            (Some(Slide::Onward), _) => return ground("ice", "≈", "#22d3ee"),
            (Some(Slide::Toward(way)), _) => {
                return ground("belt", ["↑", "↓", "←", "→"][way as usize], "#14b8a6");
            }
            (_, Some(Turn::Left)) => return ground("turntable", "↺", "#ec4899"),
            (_, Some(Turn::Right)) => return ground("turntable", "↻", "#ec4899"),
            (None, None) => {}
        }
        if let Some(flag) = tile.changed_flags().next() {
            let flag = self.flag(self.flag_number(flag));
            let glyph = if flag.is_key { "✦" } else { "⚑" };
            return look(TileRole::Trigger, &flag.name(), glyph, flag.hues[1].colour);
        }
        if let Some((name, is_on)) = lock_of(tile) {
            let flag = self.flag_number(name);
            let (role, hue) = (
                TileRole::Lock { flag, is_on },
                self.flag(flag).hues[usize::from(is_on)],
            );
            return match (is_on, self.flag(flag).is_key) {
                (true, true) => look(role, &self.flag(flag).called("door"), "∩", hue.colour),
                _ => look(
                    role,
                    &format!("{} gate", hue.name),
                    if is_on { "▤" } else { "▥" },
                    hue.colour,
                ),
            };
        }
        let is_allowed = |way: &Move| {
            tests_of(tile).any(|test| matches!(test, TileTest::Moving(ways) if ways.contains(way)))
        };
        let arrows = Move::ALL
            .into_iter()
            .filter(is_allowed)
            .map(|way| ['⇑', '⇓', '⇐', '⇒'][way as usize]);
        match String::from_iter(arrows) {
            arrows if !arrows.is_empty() => {
                look(TileRole::OneWay, "one-way cell", &arrows, "#84cc16")
            }
            _ if tile.crumbles => ground("crumbling floor", "░", "#a16207"),
            _ if tile.needs.is_none() => ground("stop", "○", "#a855f7"),
            _ => ground("gate", "◇", "#d946ef"),
        }
    }
}
