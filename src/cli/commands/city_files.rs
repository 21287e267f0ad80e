//! What the command says and saves when it loads one.

use crate::InputError;
use crate::base::input::text;
use crate::cli::io::{is_stream, read_text, terminal, write_file};
use crate::delivery::files::MAX_MAP_BYTES;
use crate::files::CityFiles;
use crate::files::Encoding;
use crate::request::DeliverRequest;
use std::path::Path;

/// What to do with a random map whose config asks for it to be saved.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Saving {
    Skip,
    IfNew,
    Replace,
}

/// `map` replaces the one that a config names.
pub(super) fn load(
    request: &mut DeliverRequest,
    path: &Path,
    map: Option<&Path>,
    encoding: Encoding,
    saving: Saving,
) -> Result<CityFiles, InputError> {
    let reading = request.read_files(path, map, encoding)?;
    let loaded = reading.value();
    let (city, origin) = (loaded.city(), loaded.origin());
    if let Some(seed) = loaded.seed() {
        terminal::note(format!("made a random map with seed {seed}"));
        if let Some(path) = loaded.save_as().filter(|_| saving != Saving::Skip) {
            let text = city.to_string();
            check_replaceable(path, &text, saving == Saving::Replace)?;
            write_file(path, &text)?;
            terminal::note(format!("saved the map as {}", path.display()));
        }
    } else if loaded.config_text().is_some() {
        terminal::note(format!("read the map {origin}"));
    }
    reading.warnings().iter().for_each(terminal::warn);
    if let Some(base) = city
        .unused_base()
        .filter(|_| request.options.city.courier.start.is_none())
    {
        terminal::warn(format!(
            "{origin}: the courier starts at {}, not on the base at {base}; --start {},{} \
                 moves it",
            city.start(),
            base.x(),
            base.y()
        ));
    }
    Ok(reading.into_value())
}

/// Refuses to replace a file that says something else, unless `force` is set.
pub(super) fn check_replaceable(path: &Path, text: &str, force: bool) -> Result<(), InputError> {
    let rows = |text: &str| {
        text::lines(text)
            .filter(|line| !line.is_blank())
            .map(|line| line.text.trim_end().into())
            .collect::<Vec<String>>()
    };
    if force
        || !path.is_file()
        || is_stream(path)
        || read_text(path, Encoding::default(), "a map", MAX_MAP_BYTES)
            .is_ok_and(|old| rows(&old) == rows(text))
    {
        return Ok(());
    }
    Err(InputError::new("a different file is already there")
        .with_fix("use --force to replace it")
        .in_file(path.display()))
}
