//! From a path to a city: finding the config and its map, or making the map.

use crate::cli::io::{
    MIB, has_ending, is_stream, name_of, read_parsed, read_text, terminal, write_file,
};
use crate::delivery::{City, Config, Delivery, MapSource, Options, Position};
use crate::{InputError, text};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// Room for 4,096 x 4,096 markers of any script.
const MAX_MAP_BYTES: usize = 80 * MIB;

pub(super) const CONFIG_NAME: &str = "config.py";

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

pub(super) struct Loaded {
    pub(super) city: City,
    /// The map's file, or how a random one was made.
    pub(super) origin: String,
    /// The file that was named: the config, or a bare map.
    named: String,
}

/// A seed for someone who gave none. It is small enough to type.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

impl CityFlags {
    /// `map` replaces the one that a config names.
    pub(super) fn load(
        &self,
        path: &Path,
        map: Option<&Path>,
        saving: Saving,
    ) -> Result<Loaded, InputError> {
        let path = if path.is_dir() {
            &path.join(CONFIG_NAME)
        } else {
            path
        };
        let name = name_of(path);
        let is_python = has_ending(path, "py");
        let text = if is_python {
            read_text(path, "a config", Config::MAX_BYTES)?
        } else {
            read_text(path, "a map", MAX_MAP_BYTES)?
        };
        let loaded = if is_python || text.contains("configuration") {
            follow(
                &text
                    .parse()
                    .map_err(|error: InputError| error.in_file(&name))?,
                path,
                map,
                saving,
            )
        } else if map.is_some() {
            Err(
                InputError::new("this is a map already, so --map has nothing to replace")
                    .with_fix("give a config, or drop --map"),
            )
        } else {
            warn_of_unused_config(path);
            City::parse(&text, &Config::default()).map(|city| Loaded {
                city,
                origin: name.clone(),
                named: name.clone(),
            })
        };
        let loaded = loaded.map_err(|error| error.in_file(&name))?;
        loaded
            .city
            .warnings()
            .iter()
            .for_each(|warning| terminal::warn(format!("{}: {warning}", loaded.origin)));
        if let Some(base) = loaded.city.unused_base().filter(|_| self.start.is_none()) {
            let (origin, start) = (&loaded.origin, loaded.city.start());
            terminal::warn(format!(
                "{origin}: the courier starts at {start}, not on the base at {base}; --start \
                 {},{} moves it",
                base.x(),
                base.y()
            ));
        }
        Ok(loaded)
    }

    pub(super) fn options(&self) -> Options {
        let options = Options::default().unit_costs(self.unit_costs);
        self.start.map_or(options, |start| options.start(start))
    }
}

impl Loaded {
    pub(super) fn delivery(&self, options: &Options) -> Result<Delivery<'_>, InputError> {
        Delivery::new(&self.city, options).map_err(|error| {
            // Only a config's errors still have a place by now.
            let file = if error.line().is_some() {
                &self.named
            } else {
                &self.origin
            };
            error.in_file(file)
        })
    }
}

fn follow(
    config: &Config,
    config_path: &Path,
    map: Option<&Path>,
    saving: Saving,
) -> Result<Loaded, InputError> {
    let places = config.map_file().map(|file| places_for(file, config_path));
    let map = match (map, config.map_source(), &places) {
        (Some(map), ..) => map,
        (None, MapSource::Random { size, seed, save }, _) => {
            let seed = seed.unwrap_or_else(fresh_seed);
            let city = City::random(config, size, seed)?;
            terminal::note(format!("made a random map with seed {seed}"));
            if let Some(places) = places.filter(|_| save && saving != Saving::Skip) {
                save_map(&city, &places, saving)?;
            }
            return Ok(Loaded {
                city,
                origin: format!("random map, seed {seed}"),
                named: name_of(config_path),
            });
        }
        (None, MapSource::File, None) => {
            return Err(InputError::new("the config names no map")
                .with_fix("add a 'file' key, or use --map FILE"));
        }
        (None, MapSource::File, Some(places)) => find_map(places, config_path)?,
    };
    let city = read_parsed(map, "a map", MAX_MAP_BYTES, |text| {
        City::parse(text, config)
    })?;
    terminal::note(format!("read the map {}", name_of(map)));
    Ok(Loaded {
        city,
        origin: name_of(map),
        named: name_of(config_path),
    })
}

fn warn_of_unused_config(map: &Path) {
    let config = map.with_file_name(CONFIG_NAME);
    if map != Path::new("-") && config.is_file() {
        let (map, config) = (map.display(), config.display());
        terminal::warn(format!(
            "{map} is read as a bare map, without the {CONFIG_NAME} beside it; to use that, give \
             {config} --map {map}"
        ));
    }
}

/// The first of a config's `places` that holds a file.
fn find_map<'a>(places: &'a [PathBuf], config_path: &Path) -> Result<&'a PathBuf, InputError> {
    let Some(map) = places.iter().find(|place| place.is_file()) else {
        let tried: Vec<String> = places
            .iter()
            .map(|place| place.display().to_string())
            .collect();
        return Err(
            InputError::new(format!("its map is not found; tried {}", tried.join(", ")))
                .with_fix("correct 'file', or use --map FILE"),
        );
    };
    // A path that leads back into the config's own folder, as the course's do, is no substitute.
    let folder = config_path
        .canonicalize()
        .ok()
        .and_then(|path| path.parent().map(Path::to_path_buf));
    let is_with_config = folder
        .zip(map.canonicalize().ok())
        .is_some_and(|(folder, map)| map.starts_with(folder));
    if *map != places[0] && !is_with_config {
        terminal::warn(format!(
            "{} is missing, so the map {} is used in its place",
            places[0].display(),
            map.display()
        ));
    }
    Ok(map)
}

/// Where a config's `file` may be. People copy the config's folder without editing the path, so
/// there are several.
fn places_for(file: &str, config_path: &Path) -> Vec<PathBuf> {
    let file: PathBuf = Path::new(&file.replace('\\', "/"))
        .components()
        .filter(|part| part.as_os_str() != ".")
        .collect();
    let folder = config_path.parent().unwrap_or(Path::new(""));
    let mut places = vec![
        folder.join(&file),
        folder.join(file.file_name().unwrap_or_default()),
        folder.join("..").join(&file),
        file,
    ];
    places.dedup();
    places
}

/// Saves to the first of `places` whose folder exists, which is the one that a later run would
/// read.
fn save_map(city: &City, places: &[PathBuf], saving: Saving) -> Result<(), InputError> {
    let has_folder = |place: &&PathBuf| {
        place
            .parent()
            .is_some_and(|folder| folder.as_os_str().is_empty() || folder.is_dir())
    };
    let path = places.iter().find(has_folder).unwrap_or(&places[0]);
    let text = city.to_string();
    check_replaceable(path, &text, saving == Saving::Replace)?;
    write_file(path, &text)?;
    terminal::note(format!("saved the map as {}", path.display()));
    Ok(())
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
