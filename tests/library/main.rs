//! The library, through its public interface, against slow twins that share no code with it.

mod boards;
mod city_files;
mod courier;
mod delivery;
mod faults;
mod forms;
mod mazes;
mod oracle;
mod routes;
mod search;
mod standard;
mod strategies;
mod values;
