//! The flags that choose and bound a search, and that ask about all the optimal routes.

use super::{FlagKind, flag, switch, under, with_defaults};
use crate::search::{Algorithm, Limits};
use clap::{Arg, builder::PossibleValue};

/// The algorithms' short names, with SimpleAI's as aliases.
pub(in crate::cli) fn algorithm_names() -> impl Iterator<Item = PossibleValue> {
    Algorithm::all(0)
        .map(|algorithm| PossibleValue::new(algorithm.name()).alias(algorithm.simpleai_name()))
}

pub(in crate::cli) fn timeout_flag() -> Arg {
    let help = "Stop after this long; batch and compare allow it for each row";
    flag("timeout", "SECONDS", help).help_heading("Limits")
}

pub(in crate::cli) fn limit_flags() -> Vec<Arg> {
    let flags = [
        flag("max-states", "N", "Stop after visiting this many states"),
        timeout_flag(),
        flag(
            "max-memory",
            "MIB",
            "Stop before needing more memory than this",
        ),
    ];
    under("Limits", with_defaults(Limits::default(), flags))
}

/// With the limits.
pub(in crate::cli) fn search_flags(heuristics: impl Iterator<Item = &'static str>) -> Vec<Arg> {
    let flags = [
        flag(
            "algorithm",
            "NAME",
            "Force a plain search with this algorithm",
        )
        .among(algorithm_names()),
        flag("depth", "N", "The most actions for dls"),
        flag(
            "heuristic",
            "NAME",
            "The estimate for astar and greedy; the last listed is the default. Alone, it \
             forces astar",
        )
        .among(heuristics),
        switch("stats", "Print the search's counters"),
    ];
    [under("Search", flags), limit_flags()].concat()
}

pub(in crate::cli) fn tally_flags() -> Vec<Arg> {
    let flags = [
        switch("count", "Count them"),
        flag(
            "modulo",
            "M",
            "Count them, and give the remainder on division by M",
        ),
        flag(
            "list",
            "N",
            "List the first N: the fewest rolls first, then in alphabetical order",
        ),
    ];
    under("All optimal routes", flags)
}
