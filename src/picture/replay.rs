//! Self-contained pages that replay a route or a plan. The markup, style and scripts are in
//! `page/`.

use super::marks::{Mark, marks};
use super::svg::{escape, ground_colour};
use super::{Track, level};
use crate::Die;
use crate::delivery::{Decimal, Delivery, PlanStep};
use crate::die::{Offset, Region};
use crate::maze::Maze;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A maze goes into the page in square chunks of this side, and only those that the camera can see.
const CHUNK: i64 = 16;

/// By the north and east of each chunk.
type Chunks = BTreeMap<String, Vec<i64>>;

fn page(title: &str, subtitle: &str, scene: &str, data: &impl Serialize) -> String {
    // `<` is the only character that could end the script element early.
    let data = serde_json::to_string(data)
        .expect("a page's data is plain")
        .replace('<', "\\u003c");
    let (title, subtitle) = (escape(title), escape(subtitle));
    let part = |name: &str| match name {
        "title" => title.as_str(),
        "subtitle" => &subtitle,
        "style" => include_str!("page/style.css"),
        "data" => &data,
        "player" => include_str!("page/player.js"),
        _ => scene,
    };
    // The template is filled in one pass, so a user's text is never searched for placeholders.
    let pieces = include_str!("page/page.html").split("@@").enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 0 { piece } else { part(piece) })
        .collect()
}

/// The cells near the route, with -1 for those outside the maze.
fn chunks(maze: &Maze, track: &Track<'_>, value: impl Fn(Offset) -> Option<u32>) -> Chunks {
    let around = |at: Offset| {
        Region::point(Offset::new(at.north / CHUNK, at.east / CHUNK))
            .grown(1)
            .cells()
    };
    let wanted: BTreeSet<Offset> = track
        .steps
        .iter()
        .flat_map(|step| around(step.at))
        .collect();
    let weight = |at: Offset| {
        if maze.region().contains(at) {
            value(at).map_or(-1, i64::from)
        } else {
            -1
        }
    };
    let filled = |Offset { north, east }: Offset| {
        let low = Offset::new(north * CHUNK, east * CHUNK);
        let cells = Region {
            low,
            high: low + Offset::new(CHUNK - 1, CHUNK - 1),
        }
        .cells();
        maze.region()
            .contains(low)
            .then(|| (format!("{north},{east}"), cells.map(weight).collect()))
    };
    wanted.into_iter().filter_map(filled).collect()
}

/// The page gets the moves and the rules, and works out poses and sums for itself.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DieData {
    moves: String,
    labels: BTreeMap<&'static str, u32>,
    fees: BTreeMap<&'static str, u32>,
    pays_start: bool,
    start: BTreeMap<&'static str, i64>,
    /// As text, since it may be past what a script's numbers hold.
    origin: BTreeMap<&'static str, String>,
    rows_down: bool,
    region: BTreeMap<&'static str, i64>,
    chunk_side: i64,
    /// Weights, with -1 for a blocked cell.
    chunks: Option<Chunks>,
    /// The labels that cells demand, with -1 for none.
    demands: Option<Chunks>,
    /// By east and north.
    marks: BTreeMap<String, Mark>,
    legend: Vec<String>,
}

pub(super) fn die(track: &Track<'_>) -> String {
    let by_face = |die: Die| {
        die.by_name()
            .map(|(face, label)| (face.name(), label))
            .into()
    };
    let (Region { low, high }, start) = (track.region, track.steps[0].at);
    let data = DieData {
        moves: track.route.moves().map(|roll| roll.letter()).collect(),
        labels: by_face(track.rules.die),
        fees: by_face(track.model.fees),
        pays_start: track.model.pays_start,
        start: [("north", start.north), ("east", start.east)].into(),
        origin: [
            ("row", track.origin.row().to_string()),
            ("col", track.origin.col().to_string()),
        ]
        .into(),
        rows_down: track.rules.rows_down,
        region: [
            ("south", low.north),
            ("west", low.east),
            ("north", high.north),
            ("east", high.east),
        ]
        .into(),
        chunk_side: CHUNK,
        chunks: track
            .puzzle
            .map(|puzzle| chunks(puzzle.maze, track, |at| puzzle.weight(at))),
        demands: track
            .puzzle
            .filter(|puzzle| puzzle.rules.matching.is_some())
            .map(|puzzle| chunks(puzzle.maze, track, |at| puzzle.maze.number(at))),
        marks: track
            .level()
            .into_iter()
            .flat_map(marks)
            .map(|(at, mark)| (format!("{},{}", at.east, at.north), mark))
            .collect(),
        legend: track.level().map(level::legend).unwrap_or_default(),
    };
    page(
        &track.title,
        &track.subtitle,
        include_str!("page/die.js"),
        &data,
    )
}

#[derive(Serialize)]
struct CourierData<'a> {
    /// Each action's first letter.
    actions: String,
    costs: Vec<String>,
    kinds: Vec<TileKind<'a>>,
    tiles: &'a [u16],
    cols: usize,
    start: BTreeMap<&'static str, usize>,
    capacity: u32,
    delay: Option<f64>,
}

#[derive(Serialize)]
struct TileKind<'a> {
    id: &'a str,
    colour: Option<String>,
    blocked: bool,
    shop: bool,
    orders: u32,
}

pub(super) fn courier(
    name: &str,
    subtitle: &str,
    delivery: &Delivery<'_>,
    steps: &[PlanStep],
) -> String {
    let (city, start) = (delivery.city, delivery.start());
    let kinds = city.config.tiles.iter().map(|tile| TileKind {
        id: &tile.id,
        colour: ground_colour(tile.role.cost.map(Decimal::to_f64)),
        blocked: tile.role.cost.is_none(),
        shop: tile.role.shop,
        orders: tile.role.orders,
    });
    let data = CourierData {
        actions: steps
            .iter()
            .filter_map(|step| step.action?.name().chars().next())
            .collect(),
        costs: steps.iter().map(|step| step.cost.to_string()).collect(),
        kinds: kinds.collect(),
        tiles: &city.kinds,
        cols: city.cols(),
        start: [("x", start.x()), ("y", start.y())].into(),
        capacity: delivery.capacity,
        delay: city
            .config
            .delay()
            .map(|delay| delay.as_secs_f64())
            .filter(|&delay| delay > 0.0),
    };
    page(name, subtitle, include_str!("page/courier.js"), &data)
}
