//! Finds the table for every die by exhaustive search, and writes it to `tables/every-die.txt`:
//!
//! ```sh
//! cargo run --release -p diepath-search --example every-die
//! ```
//!
//! Nothing trusts this program. `diepath verify --every-die` proves what it writes.

#[path = "../../src/solve/every_die/octant.rs"]
mod octant;
mod pieces;
#[expect(dead_code)]
#[path = "../../src/die/pose.rs"]
mod pose;
#[expect(dead_code)]
#[path = "../../src/proofs/exact/simplex.rs"]
mod simplex;
mod terms;

use std::{fs, path::Path};

/// How many rows from the start are searched.
const RINGS: u64 = 52;
/// The outer rings lack the routes that would leave the region.
const UNSURE_RINGS: u64 = 5;

fn main() -> std::io::Result<()> {
    let mut terms = terms::search(RINGS);
    terms.retain(|cell, _| cell.straight + cell.diagonal <= RINGS - UNSURE_RINGS);
    let table = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("every-die.txt");
    let draft = table.with_extension("new");
    fs::write(&draft, pieces::as_text(&pieces::fit(&terms)))?;
    fs::rename(draft, table)
}
