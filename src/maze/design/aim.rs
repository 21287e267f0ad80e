//! What a designed level is meant to be: its *aim*, and in a pack its *brief*.

use crate::maze::rating::Effort;

/// From `least` to `most`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Band<T> {
    pub(super) least: T,
    pub(super) most: T,
}

impl Band<u64> {
    pub(super) const ANY: Band<u64> = Band {
        least: 0,
        most: u64::MAX,
    };

    /// How far outside it a value is.
    pub(super) fn miss(self, value: u64) -> u64 {
        self.least.saturating_sub(value) + value.saturating_sub(self.most)
    }

    /// One of `parts` bands of about equal width that make up this one. They overlap only if there are
    /// more parts than values.
    pub(super) fn part(self, index: usize, parts: usize) -> Band<u64> {
        let width = u128::from(self.most - self.least) + 1;
        let edge = |index: usize| u128::from(self.least) + width * index as u128 / parts as u128;
        Band {
            least: edge(index) as u64,
            most: edge(index + 1).saturating_sub(1).max(edge(index)) as u64,
        }
    }
}

impl Band<Effort> {
    pub(super) fn in_tenths(self) -> Band<u64> {
        Band {
            least: self.least.tenths,
            most: self.most.tenths,
        }
    }

    /// As for a band of whole numbers.
    pub(super) fn part(self, index: usize, parts: usize) -> Band<Effort> {
        let Band { least, most } = self.in_tenths().part(index, parts);
        Band {
            least: Effort { tenths: least },
            most: Effort { tenths: most },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    /// Whether exactly one route may be optimal.
    pub(super) unique: bool,
    /// Of the shortest optimal route.
    pub(super) rolls: Band<u64>,
    pub(super) effort: Option<Band<Effort>>,
    /// How many kinds of tile may make no difference to the optimum.
    pub(super) idle_tiles: usize,
}

impl Aim {
    /// Any level that has a route, and whose tiles all matter.
    pub(super) const ANY: Aim = Aim {
        unique: false,
        rolls: Band::ANY,
        effort: None,
        idle_tiles: 0,
    };

    pub(super) fn with_rolls(self, least: u64, most: u64) -> Aim {
        Aim {
            rolls: Band { least, most },
            ..self
        }
    }

    /// The same aim with a least length, if it has no length of its own.
    pub(super) fn by_default_at_least(self, rolls: u64) -> Aim {
        if self.rolls == Band::ANY {
            self.with_rolls(rolls, u64::MAX)
        } else {
            self
        }
    }

    /// As in `a level with one solution and at least 12 rolls`, without the article.
    pub(super) fn in_words(self) -> String {
        let rolls = match self.rolls {
            Band {
                least: 0,
                most: u64::MAX,
            } => None,
            Band {
                least,
                most: u64::MAX,
            } => Some(format!("at least {least} rolls")),
            Band { least: 0, most } => Some(format!("at most {most} rolls")),
            Band { least, most } if least == most => Some(format!("{least} rolls")),
            Band { least, most } => Some(format!("{least} to {most} rolls")),
        };
        let effort = self
            .effort
            .map(|Band { least, most }| format!("an effort of {least} to {most}"));
        let unique = self.unique.then(|| String::from("one solution"));
        match Vec::from_iter([unique, rolls, effort].into_iter().flatten()) {
            wanted if wanted.is_empty() => "solvable level".into(),
            wanted => format!("level with {}", wanted.join(" and ")),
        }
    }
}

/// What one level must be, and what it is hoped to be.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    pub(super) must: Aim,
    /// It lies within `must`. In a pack, it is this level's part of the whole range.
    pub(super) wish: Aim,
    /// Whether every open cell must be within the die's reach.
    pub(super) is_whole: bool,
}

impl Brief {
    /// With no hopes beyond what it must be.
    pub(super) fn settling(self) -> Brief {
        Brief {
            wish: self.must,
            ..self
        }
    }
}
