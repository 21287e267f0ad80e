//! Algorithms and counters in JSON.

use super::{Algorithm, Stats};
use crate::base::json::{as_text, object};

as_text!(Algorithm);

object!(Stats, |stats, object| {
    object.number("visited", stats.visited())?;
    object.number("generated", stats.generated())?;
    object.number("max_fringe", stats.max_fringe())
});

/// Gives its keys to an audit with this state, action and cost.
#[cfg(any(feature = "maze", feature = "delivery"))]
macro_rules! audit_in_json {
    ($state:ty, $action:ty, $cost:ty) => {
        object!($crate::search::Audit<$state, $action, $cost>, |audit, object| {
            object.put("states", audit.states())?;
            object.put("admissible", audit.is_admissible())?;
            object.put("consistent", audit.is_consistent())?;
            object.put("closeness", audit.closeness())?;
            object.put("overestimate", audit.overestimate())?;
            object.put("inconsistency", audit.inconsistency())
        });

        object!($crate::search::Overestimate<$state, $action, $cost>, |fault, object| {
            object.put("state", fault.state())?;
            object.put("path", fault.path())?;
            object.optional("estimate", fault.estimate())?;
            object.number("true_cost", fault.true_cost())
        });

        object!($crate::search::Inconsistency<$state, $action, $cost>, |fault, object| {
            object.put("state", fault.state())?;
            object.put("path", fault.path())?;
            object.number("estimate", fault.estimate())?;
            object.put("action", fault.action())?;
            object.number("cost", fault.cost())?;
            object.number("next_estimate", fault.next_estimate())
        });
    };
}
#[cfg(any(feature = "maze", feature = "delivery"))]
pub(crate) use audit_in_json;
