//! The library as WebAssembly. Each call takes text and JSON, makes one call to the library, and
//! returns the result's JSON or throws the error's. `package/` gives these their types.

mod city;
mod dice;
mod level;
mod reply;
mod solver;
mod watcher;
