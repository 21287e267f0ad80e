//! Renaming a flag, everywhere at once. A level that has it under two names would be refused.

use super::Level;
use crate::InputError;
use crate::base::error::quoted;
use crate::base::input::OptionType;
use crate::maze::tiles::{Flag, Legend, Tiles};
use std::sync::Arc;

impl Level {
    /// The same level, with the flag `old` called `new` in every tile and rule.
    ///
    /// ```
    /// let level: diepath::maze::Level = "grid = 'SkDG'\ntiles = { k.set = 'a', D.needs = 'top=3, a' }".parse()?;
    /// assert!(level.with_flag_renamed("a", "door")?.to_string().contains("top=3, door"));
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    ///
    /// # Errors
    /// No tile changes `old`, or `new` is no name for a flag or is in use.
    pub fn with_flag_renamed(&self, old: &str, new: &str) -> Result<Level, InputError> {
        let (legend, new) = (self.maze.legend(), Flag::read(&new.into())?);
        let has = |name: &str| legend.flags().iter().any(|flag| flag == name);
        let mut maze = self.maze.clone();
        let Some(tiling) = maze.tiling.as_mut().filter(|_| has(old)) else {
            return Err(InputError::new(format!(
                "no tile changes a flag named {}",
                quoted(old)
            )));
        };
        if new.0 != old && has(&new.0) {
            let error =
                InputError::new(format!("another flag is named {} already", quoted(&new.0)));
            return Err(error.with_fix("choose a name that is not in use"));
        }
        let tiles = legend
            .tiles()
            .iter()
            .map(|tile| tile.with_flag_renamed(old, &new));
        Arc::make_mut(tiling).legend =
            Legend::of([&Tiles(tiles.collect::<Result<_, _>>()?)])?.into();
        let mut rules = self.rules.clone();
        rules
            .finish
            .iter_mut()
            .flatten()
            .for_each(|proviso| proviso.rename_flag(old, &new));
        rules
            .flags_on
            .iter_mut()
            .flatten()
            .for_each(|flag| flag.rename(old, &new));
        Ok(Level::stating(maze, rules))
    }
}
