//! The delivery planner. `benches/simpleai_peer.py` compares it with SimpleAI.

use crate::peer::diepath;
use crate::race::{Race, Target};
use diepath::delivery::{City, Delivery, Heuristic, Options, Plan};
use diepath::search::{Algorithm, Limits};
use std::fs;

fn generated(flags: &str) -> City {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    diepath(
        folder.path(),
        &format!("generate city --seed 1 -o . {flags}"),
    );
    let read =
        |name: &str| fs::read_to_string(folder.path().join(name)).expect("it was just written");
    City::parse(
        &read("map.txt"),
        &read("config.py")
            .parse()
            .expect("a generated config parses"),
    )
    .expect("a generated map parses")
}

fn delivery(city: &City) -> Delivery<'_> {
    Delivery::new(city, &Options::default()).expect("a generated city is valid")
}

fn plan(city: &City) -> Plan {
    delivery(city)
        .plan(&Limits::default())
        .expect("a generated city is solvable")
}

pub(crate) fn run(race: &mut Race) {
    let city = generated("--size 30x30 --customers 6");
    let (planned, best) = (
        race.time("delivery/planner on 30 x 30", || plan(&city)),
        plan(&city).cost(),
    );
    let searched = race.time("delivery/tile search on 30 x 30", || {
        let found =
            delivery(&city).search(Algorithm::UniformCost, Heuristic::Zero, &Limits::default());
        assert_eq!(found.ok().map(|plan| plan.cost()), Some(best));
    });
    race.ratio(
        "uniform-cost search by tiles / the planner, 6 customers",
        searched,
        planned,
        Target::AtLeast(100.0),
    );

    for capacity in [2, 7] {
        let city = generated(&format!(
            "--size 100x100 --customers 10 --orders 20 --shops 2 --capacity {capacity}"
        ));
        if let Some(seconds) = race
            .time(&format!("delivery/10 customers, bag of {capacity}"), || {
                assert!(plan(&city).is_optimal())
            })
        {
            race.figure(
                &format!("seconds to prove 10 customers, bag of {capacity}"),
                seconds,
                "100 x 100, 20 orders",
                Target::AtMost(1.0),
            );
        }
    }

    for shops in [1, 10] {
        let city = generated(&format!(
            "--size 200x200 --customers 200 --capacity 4 --shops {shops}"
        ));
        let mut last: Option<Plan> = None;
        let seconds = race.time(&format!("delivery/200 customers, {shops} shops"), || {
            last = Some(plan(&city))
        });
        if let (Some(plan), Some(seconds)) = (last, seconds) {
            let gap = 100.0 * (plan.cost().to_f64() / plan.lower_bound().to_f64() - 1.0);
            race.figure(
                &format!("percent above the lower bound, 200 customers, {shops} shops"),
                gap,
                &format!("{seconds:.1} s"),
                Target::AtMost(25.0),
            );
        }
    }
}
