//! A die's answers, replays and tables, and the reasons for having none.

use crate::base::json::{AsText, JsonNumber, List, Object, as_text, object};
use crate::die::json::JsonCell;
use crate::search::Stats;
use crate::{
    Answer, Count, Decimal, Heuristic, InputError, Method, NoRoute, Optima, Replay, Route,
    RouteCheck, SolveError, Step, SumTable, Trace, Unfinished,
};
use serde::ser::{Serialize, SerializeMap, Serializer};

as_text!(Heuristic, Route);

impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

object!(Optima, |optima, object| {
    if let Some(count) = optima.count() {
        object.text("count", count)?;
        count
            .modulo()
            .map_or(Ok(()), |modulo| object.number("modulo", modulo.get()))?;
    }
    optima
        .routes()
        .map_or(Ok(()), |routes| object.put("routes", routes))?;
    optima
        .chosen_starts()
        .map_or(Ok(()), |starts| object.put("start_poses", starts))
});

fn write_stats<M: SerializeMap>(
    stats: Option<Stats>,
    object: &mut Object<M>,
) -> Result<(), M::Error> {
    stats.map_or(Ok(()), |stats| object.put("stats", stats))
}

fn write_answer<M: SerializeMap>(
    answer: &Answer,
    shown: &Route,
    object: &mut Object<M>,
) -> Result<(), M::Error> {
    object.twinned("sum", Some(answer.sum()))?;
    object.number("rolls", answer.route().len())?;
    answer
        .chosen_start()
        .map_or(Ok(()), |die| object.put("start_pose", die))?;
    object.put("end_cell", answer.end_cell())?;
    object.put("end_pose", answer.end_die())?;
    object.put("route", shown)?;
    object.put("method", answer.method())?;
    object.put("optimal", answer.is_optimal())?;
    answer
        .heuristic()
        .map_or(Ok(()), |heuristic| object.text("heuristic", heuristic))?;
    write_stats(answer.stats(), object)
}

object!(Answer, |answer, object| {
    write_answer(answer, answer.route(), object)
});

/// An answer with only a slice of its route on show.
pub(crate) struct Excerpt<'a> {
    pub(crate) answer: &'a Answer,
    pub(crate) route: &'a Route,
}

object!(Excerpt<'_>, |excerpt, object| {
    write_answer(excerpt.answer, excerpt.route, object)
});

object!(RouteCheck, |check, object| {
    object.put("legal", check.is_legal())?;
    object.put("arrives", check.arrives())?;
    object.put("finished", check.arrives())?;
    object.optional("first_bad_roll", check.first_bad_roll())?;
    object.put("reason", check.fault())?;
    object.twinned("sum", Some(check.sum()))?;
    object.twinned("optimum", check.optimum())?;
    object.twinned("gap", check.gap())?;
    object.put("optimal", check.is_optimal())?;
    object.number("rolls", check.replay().rolls())?;
    check
        .replay()
        .chosen_start()
        .map_or(Ok(()), |die| object.put("start_pose", die))?;
    object.put("end_cell", check.replay().end_cell())?;
    object.put("end_pose", check.replay().end_die())
});

object!(Replay, |replay, object| {
    object.twinned("sum", Some(replay.sum()))?;
    object.number("rolls", replay.rolls())?;
    replay
        .chosen_start()
        .map_or(Ok(()), |die| object.put("start_pose", die))?;
    object.put("end_cell", replay.end_cell())?;
    object.put("end_pose", replay.end_die())?;
    object.put("legal", replay.is_legal())?;
    object.put("finished", replay.is_finished())
});

object!(Step, |step, object| {
    object.number("step", step.rolls())?;
    object.put("move", step.last_move())?;
    object.put(
        "cell",
        JsonCell {
            row: step.row(),
            col: step.col(),
        },
    )?;
    object.put("pose", step.die())?;
    object.number("sum", step.sum())
});

object!(Trace<'_>, |trace, object| {
    trace.replay().write_keys(object)?;
    object.put("trace", List(|| trace.steps()))
});

object!(SumTable, |table, object| {
    table.size().write_keys(object)?;
    object.put(
        "sums",
        List(|| table.rows().map(|row| List(move || row.clone()))),
    )?;
    if let Some(routes) = table.routes() {
        object.put("routes", List(|| routes.clone()))?;
    }
    if let Some(counts) = table.counts() {
        let digits = |row: &[Option<Count>]| {
            Vec::from_iter(row.iter().map(|count| count.as_ref().map(Count::to_string)))
        };
        object.put("counts", List(|| counts.clone().map(digits)))?;
    }
    if table
        .rows()
        .flatten()
        .flatten()
        .all(JsonNumber::survives_as_float)
    {
        return Ok(());
    }
    let texts = || {
        table
            .rows()
            .map(|row| List(move || row.clone().map(|sum| sum.map(AsText))))
    };
    object.put("sums_text", List(texts))
});

object!(InputError, |error, object| {
    object.put("error", error.cause())?;
    object.put("fix", error.fix())?;
    object.put("setting", error.setting())?;
    object.put("line", error.line())?;
    object.put("column", error.column())
});

object!(NoRoute, |none, object| {
    object.nulls(&["optimal"])?;
    object.text("reason", none)?;
    write_stats(none.stats(), object)
});

fn write_unfinished<M: SerializeMap>(
    stop: &Unfinished<impl JsonNumber>,
    object: &mut Object<M>,
) -> Result<(), M::Error> {
    object.put("optimal", false)?;
    object.twinned("lower_bound", stop.lower_bound())?;
    object.twinned("upper_bound", stop.upper_bound())?;
    object.text("reason", stop)?;
    write_stats(stop.stats(), object)
}

object!(Unfinished, |stop, object| {
    write_unfinished(stop, object)?;
    stop.route()
        .map_or(Ok(()), |route| object.put("bound_route", route))
});

object!(Unfinished<Decimal>, |stop, object| {
    write_unfinished(stop, object)
});

object!(SolveError, |error, object| {
    const NO_ANSWER: &[&str] = &[
        "sum", "sum_text", "rolls", "end_cell", "end_pose", "route", "method",
    ];
    match error {
        SolveError::Input(error) => error.write_keys(object),
        SolveError::NoRoute(none) => object
            .nulls(NO_ANSWER)
            .and_then(|()| none.write_keys(object)),
        SolveError::Unfinished(stop) => object
            .nulls(NO_ANSWER)
            .and_then(|()| stop.write_keys(object)),
    }
});

object!(SolveError<Decimal>, |error, object| {
    const NO_PLAN: &[&str] = &["cost", "cost_text", "length", "actions"];
    match error {
        SolveError::Input(error) => error.write_keys(object),
        SolveError::NoRoute(none) => {
            object.nulls(NO_PLAN)?;
            object.twinned("lower_bound", None::<Decimal>)?;
            none.write_keys(object)
        }
        SolveError::Unfinished(stop) => {
            object.nulls(NO_PLAN).and_then(|()| stop.write_keys(object))
        }
    }
});

object!(super::DieSum, |row, object| {
    object.put("die", row.die.listed())?;
    object.twinned("sum", row.sum)
});
