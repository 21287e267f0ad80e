//! What the requests that search have in common: the choice of method, a tally, and a budget.

use super::options::{OptionValue, Settable};
use crate::input::names::settings;
use crate::maze::Rating;
use crate::search::{Algorithm, Budget, Limits};
use crate::{Answer, InputError, Optima, Tally};

settings! {
    enum MethodOption {
        Algorithm = "algorithm",
        Depth = "depth",
        Heuristic = "heuristic",
    }
}

settings! {
    enum TallyOption {
        Count = "count",
        Modulo = "modulo",
        List = "list",
    }
}

pub(super) const METHOD: &[&str] = MethodOption::NAMES;
pub(super) const TALLY: &[&str] = TallyOption::NAMES;

/// The best method, unless some part of a plain search is named. `H` is the kind of heuristic.
#[derive(Clone, Debug, Default)]
pub(super) struct Choice<H> {
    algorithm: Option<String>,
    depth: Option<u32>,
    pub(super) heuristic: Option<H>,
}

impl<H: Copy + Default> Choice<H> {
    /// A* is the algorithm unless another is named.
    pub(super) fn algorithm(&self) -> Result<Algorithm, InputError> {
        let name = self.algorithm.as_deref().unwrap_or(Algorithm::AStar.name());
        Algorithm::named(name, self.depth)
    }

    /// The plain search that was asked for, if any.
    pub(super) fn forced(&self) -> Result<Option<(Algorithm, H)>, InputError> {
        let is_forced =
            self.algorithm.is_some() || self.heuristic.is_some() || self.depth.is_some();
        let search = (self.algorithm()?, self.heuristic.unwrap_or_default());
        Ok(is_forced.then_some(search))
    }
}

impl<H: OptionValue> Settable for Choice<H> {
    fn read(&mut self, name: &'static str, text: &str) -> Result<(), InputError> {
        match MethodOption::named(name)? {
            MethodOption::Depth => return self.depth.read(name, text),
            MethodOption::Heuristic => return self.heuristic.read(name, text),
            MethodOption::Algorithm => self.algorithm = Some(text.into()),
        }
        Ok(())
    }
}

impl Settable for Tally {
    fn read(&mut self, name: &'static str, text: &str) -> Result<(), InputError> {
        match TallyOption::named(name)? {
            TallyOption::Modulo => self.modulo.read(name, text)?,
            TallyOption::List => self.list.read(name, text)?,
            TallyOption::Count => self.count.read(name, text)?,
        }
        self.count |= self.modulo.is_some();
        Ok(())
    }
}

/// The limits of a request, which all of its steps share.
#[derive(Debug, Default)]
pub(super) struct Shared {
    pub(super) limits: Limits,
    budget: Option<Budget>,
}

impl Shared {
    /// The same limits, with nothing spent.
    pub(super) fn afresh(&self) -> Shared {
        Shared {
            limits: self.limits,
            budget: None,
        }
    }

    pub(super) fn step<T>(&mut self, step: impl FnOnce(&Limits) -> T) -> T {
        let budget = self.budget.get_or_insert_with(|| Budget::new(&self.limits));
        budget.enclose(|| step(&self.limits))
    }
}

/// A route, with whatever was asked about all the optimal ones.
#[derive(Clone, Debug)]
pub struct Solved {
    pub(crate) answer: Answer,
    pub(crate) optima: Optima,
    pub(crate) rating: Option<Rating>,
}

impl Solved {
    /// The route and its sum.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The count and the list, as far as they were asked for.
    pub fn optima(&self) -> &Optima {
        &self.optima
    }

    /// A level's rating, if that was asked for.
    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }
}
