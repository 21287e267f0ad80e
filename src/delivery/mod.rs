//! Grid delivery: a courier with a limited bag fetches orders from shops, serves customers and
//! returns home.
//!
//! ```
//! use diepath::delivery::{City, Config, Delivery, Options};
//! use diepath::search::Limits;
//!
//! let city = City::parse("WTZ\nTXT\n1T2", &Config::default())?;
//! let plan = Delivery::new(&city, &Options::default())?.plan(&Limits::default())?;
//! assert_eq!((plan.cost().to_string(), plan.is_optimal()), ("18".into(), true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/delivery.md` gives the rules and the file formats.

mod check;
mod city;
mod config;
mod entry;
#[cfg(feature = "files")]
pub(crate) mod files;
mod generate;
mod heuristic;
#[cfg(feature = "serde")]
mod json;
mod legend;
mod limits;
mod literal;
mod options;
mod plan;
mod planner;
mod position;
mod problem;
mod submission;
mod tile_search;
mod tokens;
mod toll_map;
mod trace;
mod trips_bound;
#[cfg(feature = "picture")]
mod wording;

pub use crate::base::input::number::Decimal;
pub use check::{BadStep, Check};
pub use city::City;
pub use config::{Config, MapSource};
pub use generate::{GeneratedCity, Recipe};
pub use heuristic::Heuristic;
pub use options::Options;
pub use plan::{Action, Method, Plan};
pub use position::Position;
pub use problem::Delivery;
pub use submission::read_plan;
pub use tile_search::{CityAudit, Situation};
pub use trace::{PlanStep, PlanTrace};
