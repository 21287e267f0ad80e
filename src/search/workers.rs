//! Running numbered jobs on every core, with the result that one core would give.

use super::{Budget, Limit, OnExit, Progress, watch};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::{thread, time::Duration};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(2);

/// WebAssembly has no threads, and gives an error when it is asked.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The result of each job in order, or the error of the first that fails. `progress` is told how many
/// are done.
pub(crate) fn each<T: Send, E: Send + From<Limit>>(
    count: usize,
    budget: &Budget,
    progress: impl Fn(usize) -> Progress,
    job: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let threads = cores().min(count);
    if threads == 1 {
        return (0..count)
            .map(|number| budget.during(progress(number), || job(number))?)
            .collect();
    }
    // Jobs from `unwanted` on are cancelled. An earlier one may yet fail, and its error comes first.
    let (next, unwanted) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(count)));
    let work = |results: mpsc::Sender<(usize, Result<T, E>)>| loop {
        let (number, unwanted) = (next.fetch_add(1, Ordering::Relaxed), Arc::clone(&unwanted));
        let is_wanted = move || number < unwanted.load(Ordering::Relaxed);
        if !is_wanted() {
            return;
        }
        let watcher = move |_: &Progress| {
            if is_wanted() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        if results
            .send((number, watch(watcher, || job(number))))
            .is_err()
        {
            return;
        }
    };
    let mut results: Vec<(usize, Result<T, E>)> = Vec::new();
    thread::scope(|scope| {
        // However this thread leaves, even by a watcher's panic, the others stop.
        let _stop = OnExit(|| unwanted.store(0, Ordering::Relaxed));
        let (sender, receiver) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(|| work(sender));
        }
        loop {
            budget.check(progress(results.len()))?;
            match receiver.recv_timeout(TIME_BETWEEN_REPORTS) {
                Ok((number, result)) => {
                    if result.is_err() {
                        unwanted.fetch_min(number + 1, Ordering::Relaxed);
                    }
                    results.push((number, result));
                }
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return Ok::<(), E>(()),
            }
        }
    })?;
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
