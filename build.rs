//! Finds the two tables by exhaustive search, and writes each as Rust and as text. It also turns the
//! table for every die into Rust.

use std::{env, error::Error, fs, path::PathBuf};

#[path = "build/every_die.rs"]
mod every_die;
// The searches need only part of it.
#[expect(dead_code)]
#[path = "src/die/pose.rs"]
mod pose;
#[path = "build/pumps.rs"]
mod pumps;
#[path = "build/standard.rs"]
mod standard;

const EVERY_DIE: &str = "tables/every-die.txt";

fn main() -> Result<(), Box<dyn Error>> {
    for source in ["build.rs", "build", "src/die/pose.rs", EVERY_DIE] {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let tables = standard::tables();
    fs::write(out.join("tables.rs"), standard::as_rust(&tables))?;
    fs::write(out.join("standard.txt"), standard::as_text(&tables)?)?;
    let pumps = pumps::table();
    fs::write(out.join("pumps.rs"), pumps::as_rust(&pumps))?;
    fs::write(out.join("pumps.txt"), pumps::as_text(&pumps)?)?;
    let every_die = every_die::as_rust(&fs::read_to_string(EVERY_DIE)?)?;
    fs::write(out.join("every_die.rs"), every_die)?;
    Ok(())
}
