//! Listing optimal routes in order: one depth-first round for each length that occurs.

use super::Exact;
use crate::search::{Budget, Limit};
use crate::{Move, Route};
use rustc_hash::FxHashSet;

/// In the order of their letters.
const ALPHABETICAL: [Move; 4] = [Move::Down, Move::Left, Move::Right, Move::Up];

/// The first `wanted` optimal routes, among those of at most `longest` rolls. A route is there once
/// for each start that it is optimal from.
pub(super) fn first(
    space: &impl Exact,
    wanted: usize,
    longest: u64,
    budget: &mut Budget,
) -> Result<Vec<Route>, Limit> {
    let mut routes: Vec<Route> = Vec::new();
    for start in space.best_starts() {
        let is_merged = !routes.is_empty();
        routes.append(&mut first_from(space, start, wanted, longest, budget)?);
        if is_merged {
            routes.sort_by_cached_key(listing_order);
            routes.truncate(wanted);
        }
    }
    Ok(routes)
}

/// Shorter routes come first, and those of one length are in alphabetical order.
pub(super) fn listing_order(route: &Route) -> (u128, Vec<char>) {
    (route.len(), route.moves().map(Move::letter).collect())
}

fn first_from<E: Exact>(
    space: &E,
    start: E::State,
    wanted: usize,
    longest: u64,
    budget: &mut Budget,
) -> Result<Vec<Route>, Limit> {
    let mut listing = Listing {
        space,
        start,
        wanted,
        routes: Vec::new(),
        bytes: 0,
    };
    let mut next_length = Some(space.fewest_rolls(&start));
    while let Some(length) =
        next_length.filter(|&length| length <= longest && listing.routes.len() < wanted)
    {
        next_length = listing.round(length, budget)?;
    }
    Ok(listing.routes)
}

struct Listing<'a, E: Exact> {
    space: &'a E,
    start: E::State,
    wanted: usize,
    routes: Vec<Route>,
    /// What `routes` holds.
    bytes: usize,
}

/// A state on the route that is being tried.
struct Frame<S> {
    state: S,
    /// How many of the four rolls have been tried from it.
    tried: u8,
    routes_before: usize,
}

impl<E: Exact> Listing<'_, E> {
    /// Adds the routes of exactly `length` rolls, and returns the next length that may have any.
    fn round(&mut self, length: u64, budget: &mut Budget) -> Result<Option<u64>, Limit> {
        let space = self.space;
        let frame = |state: E::State, routes_before: usize| Frame {
            state,
            tried: 0,
            routes_before,
        };
        let mut stack = vec![frame(self.start, self.routes.len())];
        // States that gave no route when they were met after this many rolls.
        let mut barren: FxHashSet<(E::State, usize)> = FxHashSet::default();
        let mut next_length = u64::MAX;
        while self.routes.len() < self.wanted {
            let Some(rolls) = stack.len().checked_sub(1) else {
                break;
            };
            let Frame {
                state,
                tried,
                routes_before,
            } = stack[rolls];
            if tried == 0 {
                let frames = stack.capacity() + barren.capacity();
                budget.tick("listing routes", || {
                    self.bytes + frames * size_of::<Frame<E::State>>()
                })?;
                if rolls as u64 == length && space.is_end(&state) {
                    self.keep(
                        stack[..rolls]
                            .iter()
                            .map(|frame| ALPHABETICAL[frame.tried as usize - 1]),
                    );
                    budget.hold(self.bytes)?;
                }
            }
            let Some(&roll) = ALPHABETICAL.get(tried as usize) else {
                if self.routes.len() == routes_before {
                    barren.insert((state, rolls));
                }
                stack.pop();
                continue;
            };
            stack[rolls].tried += 1;
            let Some(next) = space
                .estimate(&state)
                .and_then(|to_go| space.best_step(&state, to_go, roll))
            else {
                continue;
            };
            let shortest = rolls as u64 + 1 + space.fewest_rolls(&next);
            if shortest > length {
                next_length = next_length.min(shortest);
            } else if !barren.contains(&(next, rolls + 1)) {
                stack.push(frame(next, self.routes.len()));
            }
        }
        Ok(Some(next_length).filter(|&length| length != u64::MAX))
    }

    fn keep(&mut self, moves: impl ExactSizeIterator<Item = Move>) {
        self.bytes += 2 * (size_of::<Route>() + moves.len());
        self.routes.push(moves.collect());
    }
}
