//! Progress on its way to JavaScript, and cancelling on its way back.

use diepath::search::{Progress, watch};
use std::ops::ControlFlow;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ tell(task: string, done: number, total: number | undefined, unit: string): boolean }"
    )]
    pub type Watcher;

    /// Says whether the work may go on. It must not throw.
    #[wasm_bindgen(method)]
    fn tell(this: &Watcher, task: &str, done: f64, total: Option<f64>, unit: &str) -> bool;
}

impl Watcher {
    pub(crate) fn over<T>(self, job: impl FnOnce() -> T) -> T {
        let watcher = move |progress: &Progress| {
            let (done, total) = (
                progress.done() as f64,
                progress.total().map(|total| total as f64),
            );
            if self.tell(progress.task(), done, total, progress.unit()) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        watch(watcher, job)
    }
}
