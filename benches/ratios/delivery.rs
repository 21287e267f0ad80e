//! The delivery planner. `benches/simpleai_peer.py` compares it with SimpleAI, and
//! `benches/pyvrp_peer.py` with PyVRP.

use crate::peer::diepath;
use crate::race::{Race, Target};
use diepath::delivery::{City, Delivery, Heuristic, Options, Plan};
use diepath::search::{Algorithm, Limits};
use std::{fs, time::Duration};

/// Customers, side, shops and capacity, with a cost to beat. Where there is one shop and a small bag,
/// that is the least that PyVRP 0.14.1 found.
const BEST_KNOWN: [(u32, u32, u32, u32, f64); 9] = [
    (50, 30, 1, 10, 776.0),
    (50, 30, 5, 10, 602.0),
    (200, 60, 1, 4, 9535.0),
    (200, 60, 1, 10, 4730.5),
    (200, 60, 5, 10, 2858.5),
    (1000, 130, 1, 4, 84101.0),
    (1000, 130, 5, 10, 22949.5),
    (600, 100, 3, 60, 6492.0),
    (600, 100, 1, 1200, 5445.0),
];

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

    for (customers, side, shops, capacity, best_known) in BEST_KNOWN {
        let name = format!("{customers} customers, {shops} shops, bag of {capacity}");
        if !race.wants(&format!("delivery/{name}")) {
            continue;
        }
        let city = generated(&format!(
            "--terrain 0.2 --customers {customers} --size {side}x{side} --shops {shops} --capacity {capacity}"
        ));
        let mut report = |name: &str, limits: Limits, target: Target| {
            let plan = delivery(&city)
                .plan(&limits)
                .expect("a generated city is solvable");
            let (seconds, bound) = (plan.stats().elapsed().as_secs_f64(), plan.lower_bound());
            let detail = format!("{seconds:.1} s, lower bound {bound}");
            race.figure(
                &format!("cost for {name}"),
                plan.cost().to_f64(),
                &detail,
                target,
            );
        };
        report(&name, Limits::default(), Target::AtMost(best_known));
        if customers == 1000 {
            let longer = Limits::default().timeout(Duration::from_secs(30));
            report(&format!("{name}, in 30 s"), longer, Target::Reported);
        }
    }
}
