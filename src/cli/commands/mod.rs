//! One file for each command: parse, call the library, print.

mod city_files;
pub(super) mod compare;
pub(super) mod deliver;
pub(super) mod explain;
pub(super) mod formula;
pub(super) mod generate;
pub(super) mod manual;
mod many_mazes;
mod marking;
pub(super) mod maze;
mod query;
pub(super) mod roll;
pub(super) mod route;
pub(super) mod sum;
pub(super) mod table;
pub(super) mod verify;
