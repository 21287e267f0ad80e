//! Self-contained pages that replay a route or a plan. The markup, style and scripts are in `page/`.

use super::Track;
use super::svg::{escape, ground_colour};
use crate::delivery::{Action, Decimal, Delivery, Plan};
use crate::die::{Offset, Region};
use crate::maze::Maze;
use crate::{Die, Face};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// A maze goes into the page in square chunks of this side, and only those that the camera can see.
const CHUNK: i64 = 16;

fn page(title: &str, subtitle: &str, scene: &str, data: &Value) -> String {
    // `<` is the only character that could end the script element early.
    let data = data.to_string().replace('<', "\\u003c");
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
    pieces.map(|(index, piece)| if index % 2 == 0 { piece } else { part(piece) }).collect()
}

/// The weights near the route, with -1 for blocked cells and for those outside the maze.
fn chunks(maze: &Maze, track: &Track<'_>) -> BTreeMap<String, Vec<i64>> {
    let around = |at: Offset| Region::point(Offset::new(at.north / CHUNK, at.east / CHUNK)).grown(1).cells();
    let wanted: BTreeSet<Offset> = track.steps.iter().flat_map(|step| around(step.at)).collect();
    let weight = |at: Offset| if maze.region().contains(at) { maze.weight(at).map_or(-1, i64::from) } else { -1 };
    let filled = |Offset { north, east }: Offset| {
        let low = Offset::new(north * CHUNK, east * CHUNK);
        let cells = Region { low, high: low + Offset::new(CHUNK - 1, CHUNK - 1) }.cells();
        maze.region().contains(low).then(|| (format!("{north},{east}"), cells.map(weight).collect()))
    };
    wanted.into_iter().filter_map(filled).collect()
}

/// The page gets the moves and the rules, and works out poses and sums for itself.
pub(super) fn die(track: &Track<'_>) -> String {
    let by_face = |die: Die| Face::ALL.into_iter().map(|face| (face.name(), die.label(face))).collect::<Value>();
    let Region { low, high } = track.region;
    let data = json!({
        "moves": track.route.moves().map(|roll| roll.letter()).collect::<String>(),
        "labels": by_face(track.rules.die),
        "fees": by_face(track.model.fees),
        "paysStart": track.model.pays_start,
        "start": { "north": track.steps[0].at.north, "east": track.steps[0].at.east },
        "origin": { "row": track.origin.row().to_string(), "col": track.origin.col().to_string() },
        "rowsDown": track.rules.rows_down,
        "region": { "south": low.north, "west": low.east, "north": high.north, "east": high.east },
        "chunkSide": CHUNK,
        "chunks": track.maze.map(|maze| chunks(maze, track)),
    });
    page(&track.title, &track.subtitle, include_str!("page/die.js"), &data)
}

pub(super) fn courier(name: &str, subtitle: &str, delivery: &Delivery<'_>, plan: &Plan) -> String {
    let city = delivery.city;
    let kinds = city.config.tiles.iter().map(|tile| {
        let colour = ground_colour(tile.role.cost.map(Decimal::to_f64));
        json!({
            "id": tile.id,
            "colour": colour,
            "blocked": tile.role.cost.is_none(),
            "shop": tile.role.shop,
            "orders": tile.role.orders,
        })
    });
    let data = json!({
        "actions": plan.actions().iter().map(|&action| &Action::name(action)[..1]).collect::<String>(),
        "costs": delivery.steps(plan.actions()).map(|step| step.cost.to_string()).collect::<Value>(),
        "kinds": kinds.collect::<Value>(),
        "tiles": city.kinds,
        "cols": city.cols(),
        "start": { "x": delivery.start().x(), "y": delivery.start().y() },
        "capacity": delivery.capacity,
        "delay": city.config.delay.filter(|delay| delay.is_finite() && *delay > 0.0),
    });
    page(name, subtitle, include_str!("page/courier.js"), &data)
}
