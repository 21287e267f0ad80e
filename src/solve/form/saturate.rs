//! Saturation: grow walks outward from the goal, cheapest first, until pumping a kept one does as
//! well as any other.

use super::axis::Zone;
use super::rates::{MISSING, Rates};
use super::shape::{Shape, WalkEnd, block};
use super::{Form, Link, Term};
use super::{pump::PumpSet, pumps::PumpFinder};
use crate::Move;
use crate::die::{CostModel, Offset, Pose, PoseSet};
use crate::search::{Budget, Limit};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap};

/// On the plane saturation is proved to end, but not how soon; beside edges it is only seen to. So
/// it gives up at this many pieces, and some more for each class.
const MAX_PIECES: usize = 100_000;
const MAX_PIECES_EACH_CLASS: usize = 50;

/// The most memory that a piece takes, while its lists have just doubled.
const BYTES_EACH_PIECE: usize = 2 * (size_of::<Piece>() + size_of::<Link>()) + size_of::<Term>();

/// A queue key is a cost, then a count of rolls in this many bits. So few rolls keep
/// `Rates::near_cost` in range.
const ROLL_BITS: u32 = 14;

const NO_PIECE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Piece {
    term: Term,
    north: i16,
    east: i16,
    pose: Pose,
    north_zone: Zone,
    east_zone: Zone,
    /// The piece kept before it in its class.
    older: u32,
}

/// `ON_PLANE` lets the compiler drop every question about edges for the commonest shape.
struct Saturation<'a, const ON_PLANE: bool> {
    model: &'a CostModel,
    shape: Shape,
    finder: PumpFinder<'a>,
    pumps: Vec<PumpSet>,
    /// The costs of `pumps`, for the sites that have been searched.
    pump_costs: Vec<Option<[u64; 4]>>,
    rates: Vec<Rates>,
    rate_ids: FxHashMap<Rates, u32>,
    pieces: Vec<Piece>,
    links: Vec<Link>,
    newest_in_class: Vec<u32>,
    /// Kept pieces by the key of their extensions, which all cost the same: the cost of the pose
    /// they lead into.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

pub(super) fn saturate<const ON_PLANE: bool>(
    model: &CostModel,
    shape: Shape,
    ends: &[(Pose, u64)],
    budget: &mut Budget,
) -> Result<Form, Limit> {
    let sites = shape.site_count();
    let mut state = Saturation::<ON_PLANE> {
        model,
        shape,
        finder: PumpFinder::new(model, shape.heading),
        pumps: vec![PumpSet::default(); sites],
        pump_costs: vec![None; sites],
        rates: vec![Rates::NONE],
        rate_ids: FxHashMap::default(),
        pieces: Vec::with_capacity(1024),
        links: Vec::with_capacity(1024),
        newest_in_class: vec![NO_PIECE; shape.class_count()],
        queue: BinaryHeap::new(),
    };
    for &(pose, cost) in ends {
        state.offer(
            shape.walk_end(Offset::ZERO, pose),
            cost << ROLL_BITS,
            0,
            Link::End(pose),
        );
    }
    let max_pieces = MAX_PIECES + MAX_PIECES_EACH_CLASS * shape.class_count();
    while let Some(Reverse((key, parent))) = state.queue.pop() {
        if state.pieces.len() > max_pieces || (key + 1).is_multiple_of(1 << ROLL_BITS) {
            return Err(Limit::Size);
        }
        budget.counters.max_fringe = budget.counters.max_fringe.max(state.queue.len() as u64 + 1);
        budget.tick("deriving a form", || state.pieces.len() * BYTES_EACH_PIECE)?;
        let Piece {
            term,
            north,
            east,
            pose,
            north_zone,
            east_zone,
            ..
        } = state.pieces[parent as usize];
        let from = WalkEnd {
            at: Offset::new(north.into(), east.into()),
            pose,
            north_zone,
            east_zone,
        };
        let useless = state.useless_turn(parent);
        for outward in Move::ALL.into_iter().filter(|&roll| Some(roll) != useless) {
            let ways = state.shape().outward(from, outward);
            for choice in 0..if ON_PLANE { 1 } else { 2 } {
                let Some(next) = ways[usize::from(choice)] else {
                    break;
                };
                budget.counters.generated += 1;
                state.offer(
                    next,
                    key,
                    term.rates,
                    Link::Roll {
                        parent,
                        outward,
                        choice,
                    },
                );
            }
        }
    }
    Ok(state.into_form())
}

impl<const ON_PLANE: bool> Saturation<'_, ON_PLANE> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        if ON_PLANE { Shape::PLANE } else { self.shape }
    }

    /// The roll that undoes a piece's last one, if that one led to no better pumps. The piece's
    /// parent then covers the result.
    #[inline]
    fn useless_turn(&self, id: u32) -> Option<Move> {
        let Link::Roll {
            parent, outward, ..
        } = self.links[id as usize]
        else {
            return None;
        };
        let rates = |id: u32| self.pieces[id as usize].term.rates;
        (ON_PLANE && rates(id) == rates(parent)).then_some(outward.reversed())
    }

    /// Keeps a walk unless a kept piece covers it.
    #[inline(always)]
    fn offer(&mut self, walk_end: WalkEnd, key: u64, inherited: u32, link: Link) {
        let WalkEnd {
            at,
            pose,
            north_zone,
            east_zone,
        } = walk_end;
        let shape = self.shape();
        let site = shape.site(walk_end);
        let pump_costs = self.pump_costs[site].get_or_insert_with(|| {
            self.pumps[site] = self.finder.find(pose, shape.room(walk_end));
            self.pumps[site]
                .each_ref()
                .map(|pump| pump.as_ref().map_or(MISSING, |pump| pump.cost))
        });
        let improved = self.rates[inherited as usize].improved(pump_costs, shape.heading.is_some());
        let rates = improved.as_ref().unwrap_or(&self.rates[inherited as usize]);
        let (class, cost, id) = (
            shape.class(walk_end),
            key >> ROLL_BITS,
            self.pieces.len() as u32,
        );
        if self
            .in_class(class)
            .any(|kept| self.covers(&kept.term, block(at), cost, rates))
        {
            return;
        }
        let rates = improved.map_or(inherited, |rates| {
            *self.rate_ids.entry(rates).or_insert_with(|| {
                self.rates.push(rates);
                self.rates.len() as u32 - 1
            })
        });
        let term = Term {
            cost,
            north: block(at).north as i16,
            east: block(at).east as i16,
            rates,
            link: id,
        };
        let older = std::mem::replace(&mut self.newest_in_class[class], id);
        self.pieces.push(Piece {
            term,
            north: at.north as i16,
            east: at.east as i16,
            pose,
            north_zone,
            east_zone,
            older,
        });
        self.links.push(link);
        // The die may start in a forbidden pose, so such a piece is kept; but no roll may lead into
        // it.
        let ends = if matches!(link, Link::End(_)) {
            PoseSet::ALL
        } else {
            PoseSet::NONE
        };
        if self.model.worth_entering(ends).contains(pose) {
            self.queue.push(Reverse((
                key + (self.model.cost(pose) << ROLL_BITS) + 1,
                id,
            )));
        }
    }

    #[inline]
    fn in_class(&self, class: usize) -> impl Iterator<Item = &Piece> {
        let piece = |id: u32| self.pieces.get(id as usize);
        std::iter::successors(piece(self.newest_in_class[class]), move |newer| {
            piece(newer.older)
        })
    }

    /// Whether pumping `kept` does as well as a walk of its class, now and however that walk goes
    /// on.
    #[inline]
    fn covers(&self, kept: &Term, block: Offset, cost: u64, rates: &Rates) -> bool {
        let (own_rates, blocks) = (&self.rates[kept.rates as usize], block - kept.block());
        (kept.cost + own_rates.near_cost(blocks) <= cost) & own_rates.no_dearer_than(rates)
            && self.shape().can_pump(blocks)
    }

    /// Lays the pieces out by class, without those that a later one turned out to cover.
    fn into_form(self) -> Form {
        let mut terms: Vec<Term> = Vec::with_capacity(self.pieces.len());
        let mut class_starts: Vec<u32> = vec![0];
        for class in 0..self.newest_in_class.len() {
            let start = terms.len();
            for &Piece { term, .. } in self.in_class(class) {
                let rates = &self.rates[term.rates as usize];
                if !terms[start..].iter().any(|later| {
                    later.cost <= term.cost && self.covers(later, term.block(), term.cost, rates)
                }) {
                    terms.push(term);
                }
            }
            class_starts.push(terms.len() as u32);
        }
        let Saturation {
            shape,
            pumps,
            rates,
            links,
            ..
        } = self;
        let unrestricted = shape == Shape::PLANE
            && terms
                .iter()
                .all(|term| rates[term.rates as usize].is_complete());
        Form {
            shape,
            links: links.into(),
            pumps,
            rates,
            terms: terms.into(),
            class_starts,
            unrestricted,
        }
    }
}
