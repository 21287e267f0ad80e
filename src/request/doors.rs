//! The declarations of the options, from which a binding for another language makes its types.

use super::deliver::CityOptions;
use super::dice::RankingOptions;
use super::generate_city::GenerateCityOptions;
use super::generate_maze::{DesignOptions, GenerateMazeOptions, RecipeOptions};
use super::open_board::StartOptions;
use super::options::{LimitOptions, SearchOptions};
use super::{DiceRequest, FormulaRequest, VerifyRequest};
use crate::base::input::{Declared, OptionSet};
use crate::delivery;
use crate::maze::LevelOptions;
use crate::{Heuristic, Settings};

/// Some options that go together. The types in the Python and npm packages are made from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionGroup {
    /// The limits on work.
    Limits,
    /// The rules of a die.
    Rules,
    /// How the die starts in a [`QueryRequest`](super::QueryRequest).
    Start,
    /// Those of a [`DiceRequest`].
    Dice,
    /// Those of a [`DiceSumsRequest`](super::DiceSumsRequest).
    Ranking,
    /// The rules of a die, and a level's own.
    LevelRules,
    /// A plain search for a die's route.
    DieSearch,
    /// A plain search for a courier's plan.
    CitySearch,
    /// Those of a [`FormulaRequest`].
    Formula,
    /// Those of a [`VerifyRequest`].
    Verify,
    /// Those of a [`GenerateMazeRequest`](super::GenerateMazeRequest).
    GenerateMaze,
    /// Those among them that shape a random maze.
    Maze,
    /// Those among them that have a level designed.
    Design,
    /// Those of a [`GenerateCityRequest`](super::GenerateCityRequest).
    GenerateCity,
    /// Those that pose a delivery.
    City,
}

impl OptionGroup {
    /// Its options.
    pub fn declared(self) -> Vec<Declared> {
        match self {
            OptionGroup::Limits => LimitOptions::declared(),
            OptionGroup::Rules => Settings::declared(),
            OptionGroup::Start => StartOptions::declared(),
            OptionGroup::Dice => DiceRequest::declared(),
            OptionGroup::Ranking => RankingOptions::declared(),
            OptionGroup::LevelRules => LevelOptions::declared(),
            OptionGroup::DieSearch => SearchOptions::<Heuristic>::declared(),
            OptionGroup::CitySearch => SearchOptions::<delivery::Heuristic>::declared(),
            OptionGroup::Formula => FormulaRequest::declared(),
            OptionGroup::Verify => VerifyRequest::declared(),
            OptionGroup::GenerateMaze => GenerateMazeOptions::declared(),
            OptionGroup::Maze => RecipeOptions::declared(),
            OptionGroup::Design => DesignOptions::declared(),
            OptionGroup::GenerateCity => GenerateCityOptions::declared(),
            OptionGroup::City => CityOptions::declared(),
        }
    }
}
