//! A map that parses prints back as itself, and any plan for it is legal.

#![no_main]

use diepath::delivery::{City, Config, Delivery, Options};
use diepath::search::Limits;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(city) = City::parse(text, &Config::default()) else {
        return;
    };
    assert_eq!(
        City::parse(&city.to_string(), &Config::default())
            .unwrap()
            .to_string(),
        city.to_string()
    );
    let Ok(delivery) = Delivery::new(&city, &Options::default()) else {
        return;
    };
    if let Ok(plan) = delivery.plan(&Limits::default().max_memory(0)) {
        let end = delivery
            .trace(plan.actions())
            .unwrap()
            .steps()
            .last()
            .unwrap();
        assert_eq!((end.pending(), end.cost()), (0, plan.cost()));
    }
});
