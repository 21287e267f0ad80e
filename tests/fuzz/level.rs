//! A level that is read prints back as itself, can be written over, and can be searched.

#![no_main]

use diepath::{maze::Level, search::Limits};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = text.parse::<Level>() {
        let printed = level.to_string();
        assert_eq!(printed.parse::<Level>().unwrap().to_string(), printed);
        let rewritten = "S.G".parse().map(Level::new).unwrap().written_over(text);
        assert!(Level::read_any(&rewritten, &Limits::default()).is_ok());
        if let Ok(puzzle) = level.puzzle() {
            let _ = puzzle.solve_within(&Limits::default().max_states(200));
        }
    }
});
