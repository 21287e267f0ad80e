//! Algorithms and counters in JSON.

use super::{Algorithm, Stats};
use crate::base::json::{as_text, object};

as_text!(Algorithm);

object!(Stats, |stats, object| {
    object.number("visited", stats.visited())?;
    object.number("generated", stats.generated())?;
    object.number("max_fringe", stats.max_fringe())
});
