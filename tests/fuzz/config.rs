//! Any text is a config or a located error, and a config can be put to use.

#![no_main]

use diepath::delivery::{City, Config, Delivery, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Config>() {
        Ok(config) => {
            let size = diepath::Size::new(4, 4).unwrap();
            for city in [
                City::parse("TZ\n12", &config),
                City::random(&config, size, 1),
            ]
            .into_iter()
            .flatten()
            {
                if let Err(error) = Delivery::new(&city, &Options::default()) {
                    assert!(!error.to_string().is_empty());
                }
            }
        }
        Err(error) => assert!(error.line().is_some(), "{error}"),
    }
});
