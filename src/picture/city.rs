//! A city with its shops and customers, and each trip of a plan in its own colour.

use super::grid::SvgGrid;
use super::svg::{self, Anchor, INK, MARGIN, PALETTE, START, Svg, SvgPoint, TOP};
use crate::delivery::{Action, Decimal, Delivery, PlanStep, Position};
use std::collections::BTreeMap;

const SHOP: &str = "#b91c1c";
const CUSTOMER: &str = "#1f2933";

/// Trips run side by side in this many lanes, so that they do not hide each other.
const LANES: usize = 6;
const MAX_LISTED: usize = 20;

/// The tiles of each trip. A trip ends when the bag is empty again; the last one also drives home.
fn trips(steps: &[PlanStep]) -> Vec<Vec<Position>> {
    let mut trips: Vec<Vec<Position>> = vec![Vec::new()];
    for &PlanStep {
        action,
        at,
        load,
        pending,
        ..
    } in steps
    {
        let last = trips.len() - 1;
        if trips[last].last() != Some(&at) {
            trips[last].push(at);
        }
        if action == Some(Action::Unload) && load == 0 && pending > 0 {
            trips.push(vec![at]);
        }
    }
    trips
}

pub(super) fn draw(
    name: &str,
    subtitle: &str,
    delivery: &Delivery<'_>,
    steps: &[PlanStep],
) -> String {
    let city = delivery.city;
    let mut svg = Svg::new(name, subtitle);
    let cell = (1024 / city.rows().max(city.cols())).min(64) as f64;
    let grid = SvgGrid {
        corner: SvgPoint::new(2.0 * MARGIN, TOP),
        cell,
        rows: city.rows(),
        cols: city.cols(),
    };
    let colour =
        |at: Position| svg::ground_colour(delivery.ground_cost(city.tile(at)).map(Decimal::to_f64));
    grid.fill(&mut svg, |y, x| colour(Position::new(x, y)));
    grid.frame(&mut svg, |y| y as i64, |x| x as i64);
    let trips = trips(steps);
    let lanes = trips.len().min(LANES);
    for (index, tiles) in trips.iter().enumerate() {
        let lane = ((index % lanes) as f64 - (lanes - 1) as f64 / 2.0) * cell * 0.11;
        let points: Vec<SvgPoint> = tiles
            .iter()
            .map(|at| grid.centre(at.y(), at.x()).moved(lane, lane))
            .collect();
        let colour = PALETTE[index % PALETTE.len()];
        svg.line(&points, colour, (cell / 20.0).max(1.5));
        points
            .windows(2)
            .step_by(3)
            .filter(|_| cell >= 24.0)
            .for_each(|pair| svg.arrow(pair[0], pair[1], cell / 12.0, colour));
    }
    let size = (cell * 0.5).max(9.0);
    let home = grid.centre(delivery.start().y(), delivery.start().x());
    mark(&mut svg, home, size * 1.25, TileMark::Home);
    for (at, tile) in city.tiles() {
        let marks = [
            tile.role.shop.then_some(TileMark::Shop),
            (tile.role.orders > 0).then_some(TileMark::Customer(tile.role.orders)),
        ];
        marks
            .into_iter()
            .flatten()
            .for_each(|kind| mark(&mut svg, grid.centre(at.y(), at.x()), size, kind));
    }

    let mut key = Key {
        next: SvgPoint::new(MARGIN, svg.bottom() + 24.0),
        right: svg.right().max(560.0),
    };
    for (kind, meaning) in [
        (TileMark::Home, "start"),
        (TileMark::Shop, "shop"),
        (TileMark::Customer(2), "customer, with orders"),
    ] {
        let at = key.entry(&mut svg, meaning);
        mark(&mut svg, at, 16.0, kind);
    }
    let grounds: BTreeMap<&str, Position> = city
        .tiles()
        .map(|(at, tile)| (tile.id.as_str(), at))
        .collect();
    for (id, at, colour) in grounds
        .into_iter()
        .filter_map(|(id, at)| Some((id, at, colour(at)?)))
        .take(MAX_LISTED)
    {
        let cost = delivery
            .ground_cost(city.tile(at))
            .map_or("blocked".into(), |cost| format!("cost {cost}"));
        let at = key.entry(&mut svg, &format!("{}, {cost}", svg::shortened(id, 40)));
        svg.square(at, 16.0, &format!(r#"fill="{colour}""#));
    }
    key.next = SvgPoint::new(MARGIN, key.next.y + 24.0);
    for (index, colour) in PALETTE.iter().enumerate().take(trips.len()) {
        let more = if index + PALETTE.len() < trips.len() {
            format!(", {}, …", index + PALETTE.len() + 1)
        } else {
            String::new()
        };
        let at = key.entry(&mut svg, &format!("trip {}{more}", index + 1));
        svg.line(&[at.moved(-7.0, 0.0), at.moved(7.0, 0.0)], colour, 4.0);
    }
    svg.captions(delivery.rule_sentences());
    svg.finish()
}

#[derive(Clone, Copy)]
enum TileMark {
    Home,
    Shop,
    Customer(u32),
}

fn mark(svg: &mut Svg, at: SvgPoint, size: f64, mark: TileMark) {
    let paint = |colour: &str| {
        format!(
            r##"fill="{colour}" stroke="#fff" stroke-width="{:.1}""##,
            size / 16.0
        )
    };
    let text = match mark {
        TileMark::Home => {
            svg.circle(at, size / 2.0, &paint(START));
            "⌂".into()
        }
        TileMark::Shop => {
            svg.square(
                at,
                size,
                &format!(r#"rx="{:.1}" {}"#, size / 6.0, paint(SHOP)),
            );
            "S".into()
        }
        TileMark::Customer(orders) => {
            svg.circle(at, size / 2.0, &paint(CUSTOMER));
            orders.to_string()
        }
    };
    svg.fitted_text(at, size * 0.65, size * 0.8, "#fff", text);
}

/// Lays out the entries of the key in lines.
struct Key {
    next: SvgPoint,
    right: f64,
}

impl Key {
    /// Writes an entry's meaning, and returns where its symbol goes.
    fn entry(&mut self, svg: &mut Svg, meaning: &str) -> SvgPoint {
        let width = 34.0 + svg::text_width(meaning, 12.0);
        if self.next.x > MARGIN && self.next.x + width > self.right {
            self.next = SvgPoint::new(MARGIN, self.next.y + 24.0);
        }
        let at = self.next;
        svg.text(at.moved(22.0, 0.0), 12.0, Anchor::Start, INK, meaning);
        self.next.x += width;
        at.moved(8.0, 0.0)
    }
}
