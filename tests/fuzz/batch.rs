//! Any bytes end cleanly, and no letter or digit of an ASCII file is lost.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let json = diepath::cli::answer_in_memory(bytes, true);
    assert!(json.is_none_or(|json| String::from_utf8(json).is_ok()));
    let is_plain = bytes.is_ascii()
        && !bytes.contains(&0)
        && !bytes
            .to_ascii_lowercase()
            .windows(4)
            .any(|word| word == b"sep=");
    if let Some(table) = diepath::cli::answer_in_memory(bytes, false).filter(|_| is_plain) {
        let mut written = table.iter();
        let mut letters = bytes.iter().filter(|byte| byte.is_ascii_alphanumeric());
        assert!(letters.all(|letter| written.any(|byte| byte == letter)));
    }
});
