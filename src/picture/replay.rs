//! Self-contained pages that replay a route or a plan. The markup, style and scripts are in
//! `page/`.

use super::marks::place_name;
use super::marks::{CellMarks, marks};
use super::play::Standing;
use super::replayed_tiles::TileData;
use super::svg::{escape, ground_colour};
use super::{Format, MAX_MAP_SIDE, Track};
use crate::Die;
use crate::delivery::{Decimal, Delivery, PlanStep};
use crate::die::{Offset, Region};
use crate::maze::Maze;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A maze goes into the page in square chunks of this side, and a large one only near its route.
const CHUNK: i64 = 16;

/// By the north and east of each chunk.
type Chunks = BTreeMap<String, Vec<i64>>;

/// The renderer's files are modules, for the playground. A replay joins them into one script.
fn without_imports(module: &str) -> impl Iterator<Item = &str> {
    let after_imports = module.rsplit(r#".js";"#).next().unwrap_or(module);
    let lines = after_imports.split_inclusive('\n');
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line))
}

/// A kind of replay: the modules that draw it, and the function among them that makes its scene.
struct Renderer {
    modules: &'static [&'static str],
    scene: &'static str,
}

const SHARED_MODULES: [&str; 3] = [
    include_str!("page/dom.js"),
    include_str!("page/stage.js"),
    include_str!("page/player.js"),
];
const DIE: Renderer = Renderer {
    modules: &[
        include_str!("page/rolling.js"),
        include_str!("page/die-painter.js"),
        include_str!("page/die-inset.js"),
        include_str!("page/tile-floor.js"),
        include_str!("page/die.js"),
    ],
    scene: "dieScene",
};
const COURIER: Renderer = Renderer {
    modules: &[include_str!("page/courier.js")],
    scene: "courierScene",
};

fn page(
    title: &str,
    subtitle: &str,
    renderer: Renderer,
    data: &impl Serialize,
    format: Format,
) -> String {
    // `<` is the only character that could end the script element early.
    let data = serde_json::to_string(data)
        .expect("a page's data is plain")
        .replace('<', "\\u003c");
    if format == Format::Scene {
        return data;
    }
    let modules = SHARED_MODULES.iter().chain(renderer.modules);
    let script: String = modules.flat_map(|module| without_imports(module)).collect();
    let (title, subtitle) = (escape(title), escape(subtitle));
    let part = |name: &str| match name {
        "title" => title.as_str(),
        "subtitle" => &subtitle,
        "style" => include_str!("page/style.css"),
        "data" => &data,
        "script" => &script,
        _ => renderer.scene,
    };
    // The template is filled in one pass, so a user's text is never searched for placeholders.
    let pieces = include_str!("page/page.html").split("@@").enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 0 { piece } else { part(piece) })
        .collect()
}

/// Cells outside the maze are -1.
fn chunks(maze: &Maze, track: &Track<'_>, value: impl Fn(Offset) -> Option<u32>) -> Chunks {
    let around = |at: Offset| {
        Region::point(Offset::new(at.north / CHUNK, at.east / CHUNK))
            .grown(1)
            .cells()
    };
    let wanted: BTreeSet<Offset> = if maze.rows().max(maze.cols()) <= MAX_MAP_SIDE {
        maze.region()
            .cells()
            .map(|at| Offset::new(at.north / CHUNK, at.east / CHUNK))
            .collect()
    } else {
        track
            .steps
            .iter()
            .flat_map(|step| around(step.at))
            .collect()
    };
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
    marks: BTreeMap<String, CellMarks>,
    tiles: Option<TileData>,
    /// For the playground only.
    standing: Option<Standing>,
    rules: Vec<String>,
}

pub(super) fn die(track: &Track<'_>, format: Format) -> String {
    let by_face = |die: Die| {
        die.by_name()
            .map(|(face, label)| (face.name(), label))
            .into()
    };
    let (Region { low, high }, start) = (track.region, track.steps[0].at);
    // The pose and the compass are on show, so their two sentences can come last.
    let mut rules = track.rule_sentences();
    rules.rotate_left(2);
    let data = DieData {
        moves: track.route.moves().map(|roll| roll.letter()).collect(),
        labels: by_face(track.rules.die.in_pose(track.steps[0].pose)),
        fees: by_face(track.model.fees.in_pose(track.steps[0].pose)),
        tiles: track
            .puzzle
            .and_then(|puzzle| TileData::new(puzzle, &track.moments)),
        standing: track
            .puzzle
            .filter(|_| format == Format::Scene)
            .map(|puzzle| Standing::new(puzzle, track.route)),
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
            .puzzle
            .into_iter()
            .flat_map(marks)
            .map(|(at, mark)| (place_name(at), mark))
            .collect(),
        rules,
    };
    page(&track.title, &track.subtitle, DIE, &data, format)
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
    rules: Vec<String>,
}

#[derive(Serialize)]
struct TileKind<'a> {
    id: &'a str,
    colour: Option<String>,
    /// `None` if it is blocked.
    cost: Option<String>,
    shop: bool,
    orders: u32,
}

pub(super) fn courier(
    name: &str,
    subtitle: &str,
    delivery: &Delivery<'_>,
    steps: &[PlanStep],
    format: Format,
) -> String {
    let (city, start) = (delivery.city, delivery.start());
    let kinds = city.config.tiles.iter().map(|tile| TileKind {
        id: &tile.id,
        colour: ground_colour(delivery.ground_cost(tile).map(Decimal::to_f64)),
        cost: delivery.ground_cost(tile).map(|cost| cost.to_string()),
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
        rules: delivery.rule_sentences(),
        delay: city
            .config
            .delay()
            .map(|delay| delay.as_secs_f64())
            .filter(|&delay| delay > 0.0),
    };
    page(name, subtitle, COURIER, &data, format)
}
