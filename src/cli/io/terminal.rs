//! Messages, colour and progress. A failure to write to stderr is ignored, since there is nowhere
//! left to report it.

use crate::search::{Progress, watch};
use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

pub(in crate::cli) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(in crate::cli) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(in crate::cli) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

/// Work shorter than this shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(400);

static IN_THE_WAY: AtomicBool = AtomicBool::new(false);
static PROGRESS: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub(in crate::cli) fn set_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
    .write_global();
}

/// `text` in a style, if stdout takes colour.
pub(in crate::cli) fn paint(style: Style, text: impl Display) -> String {
    static COLORED: OnceLock<bool> = OnceLock::new();
    let colored = *COLORED.get_or_init(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    if colored {
        format!("{style}{text}{style:#}")
    } else {
        text.to_string()
    }
}

fn say(style: Style, label: &str, message: impl Display) {
    clear_progress();
    let style = if AutoStream::choice(&io::stderr()) == ColorChoice::Never {
        Style::new()
    } else {
        style
    };
    _ = io::stderr().write_all(format!("{style}{label}:{style:#} {message}\n").as_bytes());
}

pub(in crate::cli) fn error(message: impl Display) {
    say(BAD, "error", message);
}

pub(in crate::cli) fn warn(message: impl Display) {
    say(NOTABLE, "warning", message);
}

pub(in crate::cli) fn note(message: impl Display) {
    say(Style::new().bold(), "note", message);
}

/// Shows how work that has run for `elapsed` is going, if stderr is a terminal.
pub(in crate::cli) fn progress(elapsed: Duration, message: impl FnOnce() -> String) {
    static ON_TERMINAL: OnceLock<bool> = OnceLock::new();
    if elapsed < QUIET_FOR || !ON_TERMINAL.get_or_init(|| io::stderr().is_terminal()) {
        return;
    }
    if let Ok(mut shown) = PROGRESS.lock() {
        let style = || {
            ProgressStyle::with_template("{spinner} {msg}")
                .unwrap_or_else(|_| ProgressStyle::default_spinner())
        };
        let bar = shown.get_or_insert_with(|| {
            IN_THE_WAY.store(io::stdout().is_terminal(), Ordering::Relaxed);
            ProgressBar::new_spinner().with_style(style())
        });
        bar.set_message(format!("{}, {:.1} s", message(), elapsed.as_secs_f64()));
    }
}

/// Runs a command, showing the progress of any long work in it.
pub(in crate::cli) fn with_progress<T>(command: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let show = move |report: &Progress| {
        progress(started.elapsed(), || report.to_string());
        ControlFlow::Continue(())
    };
    let result = watch(show, command);
    clear_progress();
    result
}

/// Clears the progress if stdout is about to write over it.
#[inline]
pub(super) fn make_way_for_output() {
    if IN_THE_WAY.load(Ordering::Relaxed) {
        clear_progress();
    }
}

fn clear_progress() {
    IN_THE_WAY.store(false, Ordering::Relaxed);
    if let Some(bar) = PROGRESS.lock().ok().and_then(|mut shown| shown.take()) {
        bar.finish_and_clear();
    }
}
