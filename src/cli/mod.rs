//! The `diepath` command. This module is public only so that the binary can call it; it is not part
//! of the API.

mod batch;
mod commands;
mod failure;
mod flags;
mod io;
mod json;

#[cfg(fuzzing)]
pub use batch::answer_in_memory;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use commands::{
    compare, deliver, explain, formula, generate, manual, maze, roll, route, sum, table, verify,
};
use failure::Failure;
use flags::Stated;
use io::{Output, terminal};
use std::ffi::OsString;
use std::{io::Write, process::ExitCode};

/// Examples come first in every command's help.
const HELP_LAYOUT: &str =
    "{about-with-newline}\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

const EXAMPLES: &str = "\
Examples:
  diepath sum 23,25 282,199
  diepath route 1,1 1e18,1e18 --compact
  diepath explain 23,25 282,199
  diepath verify
  diepath route 1,1 6,9 --die 4,5,23,2,50,7 --picture replay.html
  diepath generate maze --size 12x24 --solvable | diepath maze -

How it works:
  An exhaustive search has found the best route across every box of up to 7 x 7 cells. Four more steps in
  a line leave the die as it was and cost 14, so any distance folds onto those tables, and a route is
  stitched from a table's segment and blocks of four. verify proves the rules behind that, and
  --algorithm astar checks any answer by a search that knows nothing of them.";

const CONVENTIONS: &str = "\
A cell is ROW,COL. U rolls north and adds 1 to the row, and R rolls east and adds 1 to the column.
Unless you give --die, the die starts with 1 on top, 2 facing south and 3 facing east.

Exit codes:
  0  the question was answered
  1  no route exists, a claim is false, or what was checked fails
  2  the input is wrong, or is past a limit
  3  the work reached a limit before it had an answer";

/// A die rolls across a grid, and each face that comes up is added. Find the route with the smallest sum
#[derive(Parser)]
#[command(
    name = "diepath",
    version,
    before_help = EXAMPLES,
    help_template = HELP_LAYOUT,
    after_help = CONVENTIONS,
    max_term_width = 110
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 900
    )]
    color: ColorChoice,
}

// Only the chosen command's flags are built, which saves a good part of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the smallest sum from one cell to another
    Sum(sum::Args),
    /// Print a route with the smallest sum, as the letters U, D, L and R
    Route(route::Args),
    /// Show the working behind a sum
    Explain(explain::Args),
    /// Prove or refute the rules behind the sums, or a claim of your own, at every distance
    Verify(verify::Args),
    /// Print the smallest sums from 1,1 to every cell of a box
    Table(table::Args),
    /// Print a formula for the sum, or a sequence of sums, or a program that computes them
    Formula(formula::Args),
    /// Replay moves, and print their sum and where the die ends
    Roll(roll::Args),
    /// Answer a file of queries, adding a sum to each row
    Batch(batch::Args),
    /// Solve a maze, or a level with rules of its own
    Maze(maze::Args),
    /// Plan a courier's deliveries in a city
    Deliver(deliver::Args),
    /// Run search algorithms and heuristics side by side
    Compare(compare::Args),
    /// Make a random maze or city, or design levels
    Generate(generate::Args),
    /// Print shell completions
    Completions(manual::CompletionArgs),
    /// Print the manual page
    #[command(before_help = "Examples:\n  diepath man | man -l -", help_template = HELP_LAYOUT)]
    Man,
}

/// `--color` is needed before the arguments are parsed, because it also governs help and usage
/// errors.
fn requested_color(arguments: &[OsString]) -> ColorChoice {
    let words: Vec<String> = arguments
        .iter()
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let values = words.windows(2).filter_map(|pair| {
        pair[1]
            .strip_prefix("--color=")
            .or((pair[0] == "--color").then_some(&pair[1]))
    });
    values
        .filter_map(|value| value.parse().ok())
        .next_back()
        .unwrap_or(ColorChoice::Auto)
}

fn run(command: Command, stated: &Stated<'_>, out: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Sum(args) => sum::run(&args, stated, out),
        Command::Route(args) => route::run(&args, stated, out),
        Command::Explain(args) => explain::run(&args, stated, out),
        Command::Formula(args) => formula::run(&args, stated, out),
        Command::Roll(args) => roll::run(&args, stated, out),
        Command::Table(args) => table::run(&args, stated, out),
        Command::Verify(args) => verify::run(&args, stated, out),
        Command::Batch(args) => batch::run(&args, stated, out),
        Command::Maze(args) => maze::run(&args, stated, out),
        Command::Deliver(args) => deliver::run(&args, stated, out),
        Command::Compare(args) => compare::run(&args, stated, out),
        Command::Generate(args) => generate::run(&args, stated, out),
        Command::Completions(args) => manual::completions(&args, Cli::command(), out),
        Command::Man => manual::man(Cli::command(), out),
    }
}

/// Runs the command line.
pub fn main() -> ExitCode {
    run_command(std::env::args_os()).into()
}

/// Runs the `diepath` command in this process, and returns its exit code. The first argument is the
/// program's name. It is for a launcher that does nothing else, since it takes over the terminal.
pub fn run_command(arguments: impl IntoIterator<Item: Into<OsString>>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let parsed = Cli::command()
        .color(requested_color(&arguments))
        .try_get_matches_from(arguments)
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let (cli, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => {
            // There is nowhere left to report a failure to write to stderr.
            let _ = error.print();
            return 2;
        }
        // Help is output like any other, so failing to write it is an error.
        Err(help) => {
            return exit_code(
                help.print()
                    .and_then(|()| std::io::stdout().flush())
                    .map_err(Failure::from),
            );
        }
    };
    terminal::set_color(cli.color);
    let mut out = Output::stdout();
    let innermost =
        std::iter::successors(Some(&matches), |outer| Some(outer.subcommand()?.1)).last();
    let stated = Stated(innermost.unwrap_or(&matches));
    let result = terminal::with_progress(|| run(cli.command, &stated, &mut out));
    match out.flush().map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => exit_code(result),
        unwritten => exit_code(unwritten),
    }
}

fn exit_code(result: Result<(), Failure>) -> u8 {
    match result {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    }
}
