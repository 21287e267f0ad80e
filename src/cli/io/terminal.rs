//! Messages, colour and progress. A failure to write to stderr is ignored, since there is nowhere
//! left to report it.

use crate::Reading;
use crate::search::{Progress, watch};
use anstream::{AutoStream, ColorChoice, stream::RawStream};
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};

pub(in crate::cli) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(in crate::cli) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(in crate::cli) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

/// Work shorter than this shows no progress.
const QUIET_FOR: Duration = Duration::from_millis(400);

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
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

/// Asking also turns colour codes on in a Windows console. One that cannot take them gets none.
fn takes_color(stream: impl RawStream) -> bool {
    AutoStream::auto(stream).current_choice() == ColorChoice::AlwaysAnsi
}

/// `text` in a style, if stdout takes colour.
pub(in crate::cli) fn paint(style: Style, text: impl Display) -> String {
    static COLORED: OnceLock<bool> = OnceLock::new();
    let colored = *COLORED.get_or_init(|| takes_color(io::stdout()));
    if colored {
        format!("{style}{text}{style:#}")
    } else {
        text.to_string()
    }
}

fn say(style: Style, label: &str, message: impl Display) {
    clear_progress();
    let style = if takes_color(io::stderr()) {
        style
    } else {
        Style::new()
    };
    _ = io::stderr().write_all(format!("{style}{label}:{style:#} {message}\n").as_bytes());
}

pub(in crate::cli) fn error(message: impl Display) {
    say(BAD, "error", message);
}

pub(in crate::cli) fn warn(message: impl Display) {
    say(NOTABLE, "warning", message);
}

/// What was read, once its warnings have been given.
pub(in crate::cli) fn heed<T>(reading: Reading<T>) -> T {
    reading.warnings().iter().for_each(warn);
    reading.into_value()
}

pub(in crate::cli) fn note(message: impl Display) {
    say(Style::new().bold(), "note", message);
}

/// Shows how the command is going, if stderr is a terminal.
pub(in crate::cli) fn progress(message: impl FnOnce() -> String) {
    static ON_TERMINAL: OnceLock<bool> = OnceLock::new();
    let elapsed = STARTED.elapsed();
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
    LazyLock::force(&STARTED);
    let show = |report: &Progress| {
        progress(|| report.to_string());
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
