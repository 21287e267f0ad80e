//! The flags that pose a city, and what the command says and saves when it loads one.

use crate::InputError;
use crate::cli::io::{is_stream, read_text, terminal, write_file};
use crate::delivery::{Options, Position};
use crate::files::{self, CityFiles, MAX_MAP_BYTES};
use crate::input::text;
use std::path::Path;

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
pub(super) struct CityFlags {
    /// Every tile, load and unload costs 1
    #[arg(long)]
    unit_costs: bool,
    /// Where the courier starts, counted from 0 at the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<Position>,
}

/// What to do with a random map whose config asks for it to be saved.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Saving {
    Skip,
    IfNew,
    Replace,
}

impl CityFlags {
    /// `map` replaces the one that a config names.
    pub(super) fn load(
        &self,
        path: &Path,
        map: Option<&Path>,
        saving: Saving,
    ) -> Result<CityFiles, InputError> {
        let reading = files::read_city(path, map)?;
        let loaded = reading.value();
        let (city, origin) = (loaded.city(), loaded.origin());
        if let Some(random) = &loaded.random {
            terminal::note(format!("made a random map with seed {}", random.seed));
            if let Some(path) = random.save_as.as_ref().filter(|_| saving != Saving::Skip) {
                let text = city.to_string();
                check_replaceable(path, &text, saving == Saving::Replace)?;
                write_file(path, &text)?;
                terminal::note(format!("saved the map as {}", path.display()));
            }
        } else if loaded.config_text().is_some() {
            terminal::note(format!("read the map {origin}"));
        }
        reading.warnings().iter().for_each(terminal::warn);
        if let Some(base) = city.unused_base().filter(|_| self.start.is_none()) {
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

    pub(super) fn options(&self) -> Options {
        let options = Options::default().unit_costs(self.unit_costs);
        self.start.map_or(options, |start| options.start(start))
    }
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
        || read_text(path, "a map", MAX_MAP_BYTES).is_ok_and(|old| rows(&old) == rows(text))
    {
        return Ok(());
    }
    Err(InputError::new("a different file is already there")
        .with_fix("use --force to replace it")
        .in_file(path.display()))
}
