//! Times things with criterion, and keeps the fastest samples, which noise has touched least, to
//! print their ratios.

use criterion::{Criterion, SamplingMode};
use std::hint::black_box;
use std::time::{Duration, Instant};

const SAMPLES: usize = 15;

/// Seconds for one run, or `None` if the benchmark was filtered out.
pub(crate) type Time = Option<f64>;

#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// An unfavourable case, which is measured so that it can be published.
    Reported,
}

pub(crate) struct Race {
    criterion: Criterion,
    lines: Vec<String>,
}

impl Race {
    pub(crate) fn new() -> Race {
        let criterion = Criterion::default()
            .sample_size(SAMPLES)
            .warm_up_time(Duration::from_millis(300));
        Race {
            criterion: criterion
                .measurement_time(Duration::from_millis(1500))
                .configure_from_args(),
            lines: Vec::new(),
        }
    }

    /// `name` is `group/benchmark`.
    pub(crate) fn time<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> Time {
        let (group, name) = name.split_once('/').expect("a name has a group");
        let mut samples: Vec<f64> = Vec::new();
        self.criterion
            .benchmark_group(group)
            .sampling_mode(SamplingMode::Flat)
            .bench_function(name, |bencher| {
                bencher.iter_custom(|runs| {
                    let started = Instant::now();
                    (0..runs).for_each(|_| drop(black_box(work())));
                    let elapsed = started.elapsed();
                    samples.push(elapsed.as_secs_f64() / runs as f64);
                    elapsed
                });
            });
        // The first samples are criterion's warm-up.
        samples
            .into_iter()
            .rev()
            .take(SAMPLES)
            .min_by(f64::total_cmp)
    }

    /// Whether the command line's filter lets `name` through. Only criterion knows, so it is given
    /// an empty benchmark.
    pub(crate) fn wants(&mut self, name: &str) -> bool {
        self.time(name, || ()).is_some()
    }

    /// For work that takes many seconds.
    pub(crate) fn time_once<T>(work: impl FnOnce() -> T) -> Time {
        let started = Instant::now();
        black_box(work());
        Some(started.elapsed().as_secs_f64())
    }

    /// Times two things by turns, so that a change in the machine's speed falls on both, and
    /// records their ratio.
    pub(crate) fn duel<A, B>(
        &mut self,
        name: &str,
        target: Target,
        mut ours: impl FnMut() -> A,
        mut peer: impl FnMut() -> B,
    ) {
        let mut turns: [Vec<f64>; 2] = Default::default();
        self.time(name, || {
            let started = Instant::now();
            black_box(ours());
            let between = Instant::now();
            black_box(peer());
            turns[1].push(between.elapsed().as_secs_f64());
            turns[0].push((between - started).as_secs_f64());
        });
        let [ours, peer] = turns.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times.get(times.len() / 2).copied()
        });
        self.ratio(
            name.split_once('/').map_or(name, |(_, claim)| claim),
            ours,
            peer,
            target,
        );
    }

    /// The time for each of `items`.
    pub(crate) fn time_each<I, T>(
        &mut self,
        name: &str,
        items: &[I],
        mut work: impl FnMut(&I) -> T,
    ) -> Time {
        let all = self.time(name, || each(items, &mut work));
        all.map(|seconds| seconds / items.len() as f64)
    }

    pub(crate) fn ratio(&mut self, claim: &str, above: Time, below: Time, target: Target) {
        if let (Some(above), Some(below)) = (above, below) {
            let times = format!("{} / {}", pretty(above), pretty(below));
            self.figure(claim, above / below, &times, target);
        }
    }

    pub(crate) fn figure(&mut self, claim: &str, value: f64, detail: &str, target: Target) {
        let (met, target) = match target {
            Target::Reported => (true, String::new()),
            Target::AtMost(most) => (value <= most, format!("<= {most}")),
            Target::AtLeast(least) => (value >= least, format!(">= {least}")),
        };
        self.lines.push(format!(
            "{:<7} {value:>14.2} {target:<12} {claim} ({detail})",
            if target.is_empty() {
                ""
            } else if met {
                "met"
            } else {
                "MISSED"
            }
        ));
    }

    pub(crate) fn report(self) {
        self.lines.iter().for_each(|line| println!("{line}"));
    }
}

#[inline(always)]
pub(crate) fn each<I, T>(items: &[I], mut work: impl FnMut(&I) -> T) {
    black_box(items)
        .iter()
        .for_each(|item| drop(black_box(work(item))));
}

/// Seconds in a fitting unit. `Duration` cannot show parts of a nanosecond.
fn pretty(seconds: f64) -> String {
    let (unit, name) = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")]
        .into_iter()
        .find(|&(unit, _)| seconds >= unit)
        .unwrap_or((1e-9, "ns"));
    format!("{:.2} {name}", seconds / unit)
}
