//! Levels, their hints and their ratings in JSON.

use crate::Move;
use crate::base::json::{List, as_text, object};
use crate::maze::tiles::{Legend, Tile};
use crate::maze::{Hint, Hints, Level, LevelSituation, Maze, Moves, Rating, Unmet};
use crate::search::json::audit_in_json;

as_text!(Maze);

object!(Rating, |rating, object| {
    object.put("effort", rating.effort())?;
    object.put("runs", rating.runs())?;
    object.put("states", rating.states())?;
    object.put("dead_states", rating.dead_states())?;
    object.put("reached", rating.reached())?;
    object.put("used", rating.used())
});

// The keys of its file, with the grid as rows of squares.
object!(Level, |level, object| {
    level
        .stated()
        .try_for_each(|(name, value)| object.put(name, value))?;
    let rows = || {
        level
            .maze()
            .symbol_rows()
            .map(|row| List(move || row.clone()))
    };
    object.put("grid", List(rows))?;
    match level.maze().legend() {
        legend if legend.tiles().is_empty() => Ok(()),
        legend => object.put("tiles", legend),
    }
});

object!(Legend, |legend, object| {
    legend
        .tiles()
        .iter()
        .try_for_each(|tile| object.put(&tile.symbol, tile))
});

// A key that may be a list always is one.
object!(Tile, |tile, object| {
    tile.stated()
        .into_iter()
        .try_for_each(|(key, value)| object.put(key, value))
});

object!(Hints<'_>, |hints, object| {
    object.put("level", hints.level())?;
    object.put("starts", hints.start_count())?;
    object.put("states", List(|| hints.states()))
});

object!(Moves, |moves, object| {
    object.put("route", &moves.route)?;
    moves
        .chosen_start
        .map_or(Ok(()), |die| object.put("start_pose", die))
});

object!(Unmet, |unmet, object| {
    object.put("name", unmet.name())?;
    object.text("reason", unmet)?;
    object.put("evidence", unmet.evidence())
});

object!(LevelSituation, |now, object| {
    object.put("cell", now.cell)?;
    object.put("die", now.die)?;
    object.put("goals", &now.goals)?;
    object.put("stops_left", &now.stops_left)?;
    object.put("toured", &now.toured)?;
    object.put("painted_cells", &now.painted_cells)?;
    object.put("painted_faces", &now.painted_faces)?;
    object.put("flags", &now.flags)?;
    object.put("crumbled", &now.crumbled)?;
    object.put("spent", &now.spent)
});

audit_in_json!(LevelSituation, Move, f64);

/// The state that each legal roll leads to.
struct NextStates<'a>(Hint<'a>);

object!(NextStates<'_>, |next, object| {
    let legal = Move::ALL
        .into_iter()
        .filter_map(|roll| Some((roll, next.0.after(roll)?)));
    legal
        .into_iter()
        .try_for_each(|(roll, state)| object.put(&roll.to_string(), state.number()))
});

object!(Hint<'_>, |hint, object| {
    object.put("cell", hint.cell())?;
    object.put("pose", hint.die())?;
    object.unless_empty("stops_made", &hint.stops_made())?;
    object.unless_empty("toured", &hint.toured())?;
    object.unless_empty("painted_cells", &hint.painted_cells())?;
    object.unless_empty("painted_faces", &hint.painted_faces())?;
    object.unless_empty("flags", &hint.flags())?;
    object.unless_empty("crumbled", &hint.crumbled())?;
    object.unless_empty("spent", &hint.spent())?;
    object.optional("cost_to_go", hint.cost_to_go())?;
    object.put("rolls_to_go", hint.rolls_to_go())?;
    object.put("best_moves", hint.best_moves())?;
    object.put("next", NextStates(*hint))
});
