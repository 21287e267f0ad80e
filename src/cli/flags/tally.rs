//! The flags that count and list optimal routes.

use super::small_count;
use crate::input::number;
use crate::{InputError, Tally};
use std::num::NonZeroU64;

#[derive(clap::Args)]
#[command(next_help_heading = "All optimal routes")]
pub(in crate::cli) struct TallyFlags {
    /// Count them
    #[arg(long)]
    count: bool,
    /// Count them, and give the remainder on division by M
    #[arg(long, value_name = "M", value_parser = modulus, allow_negative_numbers = true)]
    modulo: Option<NonZeroU64>,
    /// List the first N: the fewest rolls first, then in alphabetical order
    #[arg(long, value_name = "N", value_parser = small_count, allow_negative_numbers = true)]
    list: Option<u32>,
}

fn modulus(text: &str) -> Result<NonZeroU64, InputError> {
    number::whole(text, "modulus", 1..=u64::MAX)
        .map(|modulus| NonZeroU64::new(modulus).unwrap_or(NonZeroU64::MIN))
}

impl TallyFlags {
    /// What was asked for, if anything.
    pub(in crate::cli) fn tally(&self) -> Option<Tally> {
        let mut tally = if self.count {
            Tally::default().count()
        } else {
            Tally::default()
        };
        tally = self.modulo.map_or(tally, |modulo| tally.modulo(modulo));
        tally = self
            .list
            .map_or(tally, |routes| tally.list(routes as usize));
        Some(tally).filter(|&tally| tally != Tally::default())
    }
}
