//! A maze that is read prints back as itself.

#![no_main]

use diepath::maze::Maze;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Maze::read(text, &Default::default()) {
        Ok(reading) => assert_eq!(
            reading.value().to_string().parse().as_ref(),
            Ok(reading.value())
        ),
        Err(error) => assert!(text.parse::<Maze>().is_err(), "{error}"),
    }
});
