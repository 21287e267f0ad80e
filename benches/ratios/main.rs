//! Every speed claim, as a ratio to a peer measured in the same run.
//!
//! `cargo bench` runs them all and ends with a table; `cargo bench -- forms/` runs one group.

mod batch;
mod claims;
mod cliffs;
mod delivery;
mod draw;
mod every_die;
mod floods;
mod forms;
mod games;
mod levels;
mod mazes;
mod peer;
mod process;
mod race;
mod standard;

fn main() {
    let mut race = race::Race::new();
    standard::run(&mut race);
    forms::run(&mut race);
    every_die::run(&mut race);
    claims::run(&mut race);
    mazes::run(&mut race);
    floods::run(&mut race);
    levels::run(&mut race);
    games::run(&mut race);
    cliffs::run(&mut race);
    delivery::run(&mut race);
    process::run(&mut race);
    batch::run(&mut race);
    race.report();
}
