//! Files that could be read in more than one way: each gets the right value, a warning or a
//! refusal.

mod batches;
mod cities;
mod mazes;
mod moves_and_links;
