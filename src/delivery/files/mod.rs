//! From a path to a city: finding the config and its map, or making the map.

mod pick;

pub use pick::{PickedCity, pick_city};

use crate::base::file::{Encoding, MIB, has_ending, name_of, read_parsed, read_text};
use crate::delivery::{Action, City, Config, MapSource};
use crate::{InputError, Reading};
use std::path::{Path, PathBuf};

/// Room for 4,096 x 4,096 markers of any script.
pub(crate) const MAX_MAP_BYTES: usize = 80 * MIB;

const MAX_PLAN_BYTES: usize = 256 * MIB;

pub(crate) const CONFIG_NAME: &str = "config.py";

/// A city, and where it came from.
#[derive(Clone, Debug)]
pub struct CityFiles {
    pub(crate) city: City,
    pub(crate) origin: String,
    /// The file that was named: the config, or a bare map.
    named: String,
    config_text: Option<String>,
    random: Option<RandomMap>,
}

#[derive(Clone, Debug)]
struct RandomMap {
    seed: u64,
    save_as: Option<PathBuf>,
}

impl CityFiles {
    /// The city.
    pub fn city(&self) -> &City {
        &self.city
    }

    /// The map's file, or how a random one was made.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The text of the config, unless the city is a bare map.
    pub fn config_text(&self) -> Option<&str> {
        self.config_text.as_deref()
    }

    /// The seed of the map, if it is a random one.
    pub fn seed(&self) -> Option<u64> {
        Some(self.random.as_ref()?.seed)
    }

    /// Where the config asks for its random map to be saved, if it does.
    pub fn save_as(&self) -> Option<&Path> {
        self.random.as_ref()?.save_as.as_deref()
    }

    /// Names the file in an error that came from posing a delivery in the city.
    #[must_use]
    pub fn blame(&self, error: InputError) -> InputError {
        // Only a config's errors still have a place by now.
        let file = if error.line().is_some() {
            &self.named
        } else {
            &self.origin
        };
        error.in_file(file)
    }
}

/// Reads a config, a folder that holds `config.py`, or a bare map. `map` replaces the one that a
/// config names. A random map is made, but never saved.
///
/// # Errors
/// A file cannot be found, read or parsed.
pub fn read_city(
    path: &Path,
    map: Option<&Path>,
    encoding: Encoding,
) -> Result<Reading<CityFiles>, InputError> {
    read_seeded_city(path, map, encoding, None)
}

/// `seed` is for a random map whose config gives none.
pub(crate) fn read_seeded_city(
    path: &Path,
    map: Option<&Path>,
    encoding: Encoding,
    seed: Option<u64>,
) -> Result<Reading<CityFiles>, InputError> {
    let path = if path.is_dir() {
        &path.join(CONFIG_NAME)
    } else {
        path
    };
    let mut warnings: Vec<String> = Vec::new();
    let value = read_named(path, map, encoding, seed, &mut warnings)
        .map_err(|error| error.in_file(name_of(path)))?;
    warnings.extend(
        (value.city.warnings().iter()).map(|warning| format!("{}: {warning}", value.origin)),
    );
    Ok(Reading { value, warnings })
}

fn read_named(
    path: &Path,
    map: Option<&Path>,
    encoding: Encoding,
    seed: Option<u64>,
    warnings: &mut Vec<String>,
) -> Result<CityFiles, InputError> {
    let is_python = has_ending(path, "py");
    let text = if is_python {
        read_text(path, encoding, "a config", Config::MAX_BYTES)?
    } else {
        read_text(path, encoding, "a map", MAX_MAP_BYTES)?
    };
    if is_config(path, &text) {
        return follow(text, path, map, encoding, seed, warnings);
    }
    if map.is_some() {
        let error = InputError::new("this is a map already, so there is none to replace");
        return Err(error
            .with_fix("give a config, or no other map")
            .for_setting("map"));
    }
    let config = path.with_file_name(CONFIG_NAME);
    if path != Path::new("-") && config.is_file() {
        let (map, config) = (path.display(), config.display());
        warnings.push(format!(
            "{map} is read as a bare map, without the {CONFIG_NAME} beside it; to use that, give \
             {config} --map {map}"
        ));
    }
    Ok(CityFiles {
        city: City::parse(&text, &Config::default())?,
        origin: name_of(path),
        named: name_of(path),
        config_text: None,
        random: None,
    })
}

fn follow(
    config_text: String,
    config_path: &Path,
    map: Option<&Path>,
    encoding: Encoding,
    seed: Option<u64>,
    warnings: &mut Vec<String>,
) -> Result<CityFiles, InputError> {
    let config: Config = config_text.parse()?;
    let places = config.map_file().map(|file| places_for(file, config_path));
    let files = |city: City, origin: String, random: Option<RandomMap>| CityFiles {
        city,
        origin,
        named: name_of(config_path),
        config_text: Some(config_text),
        random,
    };
    let map = match (map, config.map_source(), &places) {
        (Some(map), ..) => map,
        (None, MapSource::Random { size, save, .. }, _) => {
            let seed = config.seed_or(seed);
            let save_as = places
                .filter(|_| save)
                .map(|places| place_to_save(&places).into());
            let city = City::random(&config, size, seed)?;
            return Ok(files(
                city,
                format!("random map, seed {seed}"),
                Some(RandomMap { seed, save_as }),
            ));
        }
        (None, MapSource::File, None) => {
            let error = InputError::new("the config names no map");
            return Err(error
                .with_fix("add a 'file' key, or name a map")
                .for_setting("map"));
        }
        (None, MapSource::File, Some(places)) => find_map(places, config_path, warnings)?,
    };
    let city = read_parsed(map, encoding, "a map", MAX_MAP_BYTES, |text| {
        City::parse(text, &config)
    })?;
    Ok(files(city, name_of(map), None))
}

/// The first of a config's `places` that holds a file.
fn find_map<'a>(
    places: &'a [PathBuf],
    config_path: &Path,
    warnings: &mut Vec<String>,
) -> Result<&'a PathBuf, InputError> {
    let Some(map) = places.iter().find(|place| place.is_file()) else {
        let tried: Vec<String> = places
            .iter()
            .map(|place| place.display().to_string())
            .collect();
        return Err(
            InputError::new(format!("its map is not found; tried {}", tried.join(", ")))
                .with_fix("correct 'file', or name another map")
                .for_setting("map"),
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
        warnings.push(format!(
            "{} is missing, so the map {} is used in its place",
            places[0].display(),
            map.display()
        ));
    }
    Ok(map)
}

/// Where a config's `file` may be. People copy the config's folder without editing the path, so
/// there are several.
pub(super) fn places_for(file: &str, config_path: &Path) -> Vec<PathBuf> {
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

/// The first of `places` whose folder exists, which is the one that a later run would read.
fn place_to_save(places: &[PathBuf]) -> &Path {
    let has_folder = |place: &&PathBuf| {
        place
            .parent()
            .is_some_and(|folder| folder.as_os_str().is_empty() || folder.is_dir())
    };
    places.iter().find(has_folder).unwrap_or(&places[0])
}

/// Whether a file is a config, and not a map.
pub(super) fn is_config(path: &Path, text: &str) -> bool {
    has_ending(path, "py") || text.contains("configuration")
}

/// Reads a [submitted plan](super::read_plan).
///
/// # Errors
/// The file cannot be read or parsed.
pub fn read_plan(path: &Path, encoding: Encoding) -> Result<Vec<Action>, InputError> {
    read_parsed(path, encoding, "a plan", MAX_PLAN_BYTES, super::read_plan)
}
