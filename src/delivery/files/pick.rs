//! Picking a city's files from some that were handed over together, such as a folder dropped on a page.

use super::{CONFIG_NAME, is_config, places_for};
use crate::InputError;
use crate::delivery::{Config, MapSource};
use std::path::{Component, Path, PathBuf};

/// Which files make up a city, by their places in the list that [`pick_city`] was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickedCity {
    config: Option<usize>,
    map: Option<usize>,
}

impl PickedCity {
    /// `None` means that the map is a bare one.
    pub fn config(&self) -> Option<usize> {
        self.config
    }

    /// `None` means that the config asks for a random map, or that its map is not among the files.
    pub fn map(&self) -> Option<usize> {
        self.map
    }
}

/// Picks the config and its map, as [`read_city`](super::read_city) would find them on a disk. Each
/// file is its relative path and its text. A config with just one other file takes that as its map.
///
/// ```
/// let config = "configuration = {'file': 'b.txt', 'basicTile': 't', 'maptiles': {'t': {'marker': 'T'}}}";
/// let picked = diepath::files::pick_city(&[("x/a.txt", "T"), ("x/b.txt", "TT"), ("x/config.py", config), ("x/z.py", "")])?;
/// assert_eq!((picked.config(), picked.map()), (Some(2), Some(1)));
/// # Ok::<(), diepath::InputError>(())
/// ```
///
/// # Errors
/// There are no files, or it is not clear which are meant.
pub fn pick_city(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<PickedCity, InputError> {
    let (path, text) = (
        |file: usize| Path::new(files[file].0.as_ref()),
        |file: usize| files[file].1.as_ref(),
    );
    let the_one = |candidates: &[usize], what: &str| match candidates {
        &[one] => Ok(one),
        [] => Err(InputError::new("there is no config or map among the files")),
        several => {
            let names: Vec<&str> = several
                .iter()
                .take(5)
                .map(|&file| files[file].0.as_ref())
                .collect();
            Err(InputError::new(format!(
                "several files could be the {what}, such as {}",
                names.join(", ")
            ))
            .with_fix("give just one of them"))
        }
    };
    let (configs, others): (Vec<usize>, Vec<usize>) =
        (0..files.len()).partition(|&file| is_config(path(file), text(file)));
    if configs.is_empty() {
        return Ok(PickedCity {
            config: None,
            map: Some(the_one(&others, "map")?),
        });
    }
    let among = |holds: &dyn Fn(usize) -> bool| {
        Vec::from_iter(configs.iter().copied().filter(|&file| holds(file)))
    };
    let has_the_name = |file: usize| path(file).ends_with(CONFIG_NAME);
    let likeliest_first = [
        among(&|file| has_the_name(file) && path(file).iter().count() <= 2),
        among(&has_the_name),
        among(&|file| text(file).parse::<Config>().is_ok()),
    ];
    let config = the_one(
        likeliest_first
            .iter()
            .find(|files| !files.is_empty())
            .unwrap_or(&configs),
        "config",
    )?;
    let parsed = text(config).parse::<Config>().ok();
    let is_random = parsed
        .as_ref()
        .is_some_and(|config| matches!(config.map_source(), MapSource::Random { .. }));
    let places = parsed
        .as_ref()
        .and_then(Config::map_file)
        .map(|file| places_for(file, path(config)));
    let named = places.iter().flatten().find_map(|place| {
        others
            .iter()
            .find(|&&file| path(file) == without_detours(place))
    });
    let map = named
        .or(others.first().filter(|_| others.len() == 1))
        .filter(|_| !is_random);
    Ok(PickedCity {
        config: Some(config),
        map: map.copied(),
    })
}

/// The path with each `..` worked out.
fn without_detours(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = direct.pop(),
            _ => direct.push(part),
        }
    }
    direct
}
