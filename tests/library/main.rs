//! The library, through its public interface, against slow twins that share no code with it.

mod boards;
mod forms;
mod oracle;
mod standard;
mod strategies;
