//! The flags that state a die's rules, and a level's.

use super::{FlagKind, flag, switch, under};
use crate::{Match, Pay, Settings};
use clap::Arg;

pub(in crate::cli) fn rule_flags() -> Vec<Arg> {
    let flags = [
        flag(
            "die",
            "DIE",
            "The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name \
             the faces; top=1,south=2 is enough for a die with pips",
        )
        .signed(),
        flag(
            "pay",
            "WHAT",
            "What each cell adds to the sum: the top label, the bottom label, or 1 for each roll",
        )
        .among(Pay::ALL.iter().map(|pay| pay.name())),
        switch("free-start", "The start adds nothing to the sum"),
        flag(
            "end",
            "FACE=LABEL",
            "Labels that must show at the end, as in top=1,south=2",
        )
        .repeated(),
        flag(
            "never-top",
            "LABELS",
            "Labels that no roll may bring on top",
        )
        .repeated(),
        flag(
            "never-top-between",
            "LABELS",
            "Labels that only the last roll may bring on top",
        )
        .repeated(),
        switch("monotone", "Only roll toward the target"),
        switch(
            "maximize",
            "Find the largest sum. This implies --monotone, except on a tour",
        ),
        flag(
            "board",
            "ROWSxCOLS",
            "Stay on rows 1 to ROWS and columns 1 to COLS [default: the endless plane]",
        )
        .signed(),
        flag(
            "rows",
            "LOW..HIGH",
            "Stay on these rows, both ends included",
        )
        .signed(),
        flag(
            "cols",
            "LOW..HIGH",
            "Stay on these columns, both ends included",
        )
        .signed(),
        switch("rows-down", "Rows grow southward, so D adds 1 to the row"),
        flag(
            "preset",
            "NAME",
            "A set of rules, which other flags beat. classic is --die top=1,north=2,east=3 --pay roll --never-top 6 --end top=1; \
             abbott is --match top-before --pay roll",
        )
        .among(Settings::PRESETS),
    ];
    under("Rules", flags)
}

pub(in crate::cli) fn match_flag() -> Arg {
    let help =
        "Numbers are labels, not weights: the die must have a cell's label there to enter it";
    flag("match", "WHERE", help).among(Match::ALL.iter().map(|way| way.name()))
}

/// With the rule flags. They beat the rules of a level's file.
pub(in crate::cli) fn level_flags() -> Vec<Arg> {
    let flags = [
        flag("from", "CELL", "Start here instead of on S").signed(),
        flag(
            "to",
            "CELL",
            "End here instead of on G; if repeated, on any one of them",
        )
        .signed()
        .repeated(),
        match_flag(),
        switch(
            "must-move",
            "Roll at least once, so that the goal may be the start",
        ),
        flag(
            "wall",
            "CELL/CELL",
            "No roll crosses between these neighbours, as in 2,3/2,4; may be repeated",
        )
        .signed()
        .repeated(),
        flag(
            "stop",
            "CELL[:FACE=LABEL]",
            "Roll onto this cell on the way, with any labels given, as in 2,3:top=3; may be \
             repeated",
        )
        .signed()
        .repeated(),
        flag(
            "stop-order",
            "ORDER",
            "The order of the stops; under strict, a stop's cell is entered only to make it \
             [default: listed]",
        )
        .among(["listed", "any", "strict"]),
        switch("tour", "Visit every open cell exactly once"),
        switch(
            "paint",
            "Pick up the paint on the cells marked o; the bottom face and its cell swap paint \
             at each roll",
        ),
        flag(
            "finish",
            "CONDITION",
            "The end must meet this, as in top=6,door; if repeated, any one of them",
        )
        .repeated(),
        flag(
            "flags-on",
            "FLAGS",
            "The flags of the level's tiles that begin on",
        )
        .repeated(),
        switch(
            "any-start",
            "The die may start in any pose, that is, lying any way",
        ),
    ];
    [under("Level", flags), rule_flags()].concat()
}
