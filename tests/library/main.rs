//! The library, through its public interface, against slow twins that share no code with it.

mod any_pose;
mod boards;
mod city_files;
mod courier;
mod delivery;
mod faults;
mod floods;
mod forms;
mod formulas;
mod jobs;
mod level_files;
mod level_mixtures;
mod level_twin;
mod levels;
mod mazes;
mod optima;
mod oracle;
mod programs;
mod pumps;
mod reports;
mod routes;
mod search;
mod settings;
mod standard;
mod strategies;
mod values;
