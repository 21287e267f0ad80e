//! Any text is a plan or a located error.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = diepath::delivery::read_plan(text) {
        assert!(error.line().is_some(), "{error}");
    }
});
