//! The flags that several commands share. A flag for a request's option is only described here,
//! since the request reads its text and has its default.

mod picture;
mod rules;
mod search;

pub(super) use picture::{PictureFlag, svg_path};
pub(super) use rules::{level_flags, match_flag, rule_flags};
pub(super) use search::{algorithm_names, limit_flags, search_flags, tally_flags, timeout_flag};

use crate::request::{SolverRequest, options::Configurable};
use crate::{Cell, InputError, Solver};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, parser::ValueSource};

pub(super) fn flag(name: &'static str, value_name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value_name)
        .help(help)
        .allow_negative_numbers(true)
}

pub(super) fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .help(help)
        .action(ArgAction::SetTrue)
}

pub(super) trait FlagKind {
    /// Its text may begin with a hyphen, as a cell's does.
    fn signed(self) -> Arg;
    fn repeated(self) -> Arg;
    /// The names are for help and for completion.
    fn among(self, names: impl Into<PossibleValuesParser>) -> Arg;
}

impl FlagKind for Arg {
    fn signed(self) -> Arg {
        self.allow_hyphen_values(true)
    }

    fn repeated(self) -> Arg {
        self.action(ArgAction::Append)
    }

    fn among(self, names: impl Into<PossibleValuesParser>) -> Arg {
        self.value_parser(names.into()).ignore_case(true)
    }
}

pub(super) fn under(heading: &'static str, flags: impl IntoIterator<Item = Arg>) -> Vec<Arg> {
    flags
        .into_iter()
        .map(|flag| flag.help_heading(heading))
        .collect()
}

/// Adds to each flag's help the default that `request` has for it, unless the help gives one.
pub(super) fn with_defaults(
    mut request: impl Configurable,
    flags: impl IntoIterator<Item = Arg>,
) -> Vec<Arg> {
    let completed = |flag: Arg| {
        let (name, help) = (
            flag.get_id().as_str(),
            flag.get_help().cloned().unwrap_or_default().to_string(),
        );
        match request.field(name).and_then(|field| field.shown(name)) {
            Some(usual) if flag.get_action().takes_values() && !help.contains("[default") => {
                flag.help(format!("{help} [default: {usual}]"))
            }
            _ => flag,
        }
    };
    flags.into_iter().map(completed).collect()
}

/// The flags that one command was given.
pub(super) struct Stated<'a>(pub(super) &'a ArgMatches);

impl Stated<'_> {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.ids().any(|id| id == name)
            && self.0.value_source(name) == Some(ValueSource::CommandLine)
    }

    /// `request`, with each of its options that a flag states.
    pub(super) fn fill<R: Configurable>(&self, mut request: R) -> Result<R, InputError> {
        let mut options: Vec<(&str, String)> = Vec::new();
        for name in request.names().into_iter().filter(|name| self.has(name)) {
            let texts = self.0.get_raw(name).into_iter().flatten();
            let texts: Vec<String> = texts.map(|text| text.to_string_lossy().into()).collect();
            let items = if request
                .field(name)
                .is_some_and(|field| field.takes_items_apart(name))
            {
                texts
            } else {
                vec![texts.join(",")]
            };
            options.extend(items.into_iter().map(|text| (name, text)));
        }
        request.stating(options)
    }

    pub(super) fn solver(&self) -> Result<Solver, InputError> {
        self.fill(SolverRequest::default())?.run()
    }
}

// The two cells of a query.
#[derive(clap::Args)]
pub(super) struct Ends {
    /// The start, as ROW,COL
    #[arg(allow_hyphen_values = true, value_parser = positional_cell)]
    pub(super) from: Cell,
    /// The target, as ROW,COL
    #[arg(allow_hyphen_values = true, value_parser = positional_cell)]
    pub(super) to: Cell,
}

/// A cell may begin with a hyphen, so a misspelt flag lands here.
fn positional_cell(text: &str) -> Result<Cell, InputError> {
    if text.starts_with("--") {
        Err(InputError::new("this is not a flag of this command"))
    } else {
        text.parse()
    }
}
