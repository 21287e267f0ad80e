//! Whatever parses as a number, a cell, a size, a die or a rule prints back as itself.

#![no_main]

use diepath::{Cell, Decimal, Die, Settings, Size};
use std::{fmt::Display, str::FromStr};

fn prints_back<T: FromStr + Display + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(
            value
                .to_string()
                .parse::<T>()
                .is_ok_and(|again| again == value)
        );
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    prints_back::<Decimal>(text);
    prints_back::<Cell>(text);
    prints_back::<Size>(text);
    prints_back::<Die>(text);
    for name in Settings::NAMES {
        let (mut stated, mut again) = (Settings::default(), Settings::default());
        if let Ok(rules) = stated.set(name, text).and_then(|()| stated.rules()) {
            rules
                .settings()
                .iter()
                .for_each(|(name, text)| again.set(name, text).unwrap());
            assert_eq!(again.rules(), Ok(rules));
        }
    }
});
