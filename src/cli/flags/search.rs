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
            "Use this textbook algorithm, in place of the fastest exact method",
        )
        .among(algorithm_names()),
        flag("depth", "N", "The depth limit of dls, in actions"),
        flag(
            "heuristic",
            "NAME",
            "The estimate that guides astar and greedy; the last listed is the default. Without \
             --algorithm, it means astar",
        )
        .among(heuristics),
        switch("stats", "Print how many states were visited and generated"),
    ];
    [under("Search", flags), limit_flags()].concat()
}

pub(in crate::cli) fn tally_flags() -> Vec<Arg> {
    let flags = [
        switch("count", "Count the routes that are as good as the best"),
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
