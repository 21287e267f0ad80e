//! A route that parses prints back as itself, and replays without wrapping.

#![no_main]

use diepath::{Route, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(route) = text.parse::<Route>() else {
        return;
    };
    assert_eq!(route.to_string().parse().as_ref(), Ok(&route));
    assert_eq!(
        route.slice(3, 10).len(),
        route.len().saturating_sub(3).min(10)
    );
    if let Ok(replay) = Rules::default().roll((1, 1).into(), &route) {
        assert!(replay.rolls() == route.len() && replay.sum() <= 6 * route.len() + 1);
    }
});
