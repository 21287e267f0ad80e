//! The command's flags. Most are made from the options that a request declares, and the request
//! reads their text.

mod picture;

pub(super) use picture::{PictureFlag, svg_path};

use crate::base::input::{Declared, OptionKind, OptionSet};
use crate::files::{self, Encoding};
use crate::maze::{LevelOptions, Rulebook};
use crate::request::{DiceRequest, SolverRequest, options::Request};
use crate::{Cell, InputError, Settings, Solver};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, parser::ValueSource};
use std::{borrow::Cow, path::PathBuf};

/// The options that have no flag: a title belongs in a file, any aim has a level designed, and
/// [`RulesFlag`] takes a file in place of its text.
const WITHOUT_FLAGS: [&str; 3] = ["title", "designed", "rules"];

/// A flag for each option.
pub(super) fn flags_of<T: OptionSet>() -> Vec<Arg> {
    let declared = T::declared().into_iter();
    let flagged = declared.filter(|option| !WITHOUT_FLAGS.contains(&option.name));
    flagged.map(flag).collect()
}

/// The same, but for those that a command has no use for.
pub(super) fn flags_without<T: OptionSet>(names: &[&str]) -> Vec<Arg> {
    let mut flags = flags_of::<T>();
    flags.retain(|flag| !names.contains(&flag.get_id().as_str()));
    flags
}

/// The rules of an open board, and the limits.
pub(super) fn solver_flags() -> Vec<Arg> {
    flags_without::<SolverRequest>(&[Settings::FOR_MAZES])
}

/// The same, where labels may be names or ranges.
pub(super) fn dice_flags(without: &[&str]) -> Vec<Arg> {
    flags_without::<DiceRequest>(&[without, &[Settings::FOR_MAZES]].concat())
}

fn flag(option: Declared) -> Arg {
    let (is_list, item) = match &option.kind {
        OptionKind::List(item) => (true, &**item),
        kind => (
            matches!(
                kind,
                OptionKind::Labels | OptionKind::Faces | OptionKind::Tiles
            ),
            kind,
        ),
    };
    let mut help = String::from(option.help);
    if is_list {
        help += if help.ends_with('?') {
            " It may be repeated"
        } else {
            "; may be repeated"
        };
    }
    help.extend(option.usual.map(|usual| format!(" [default: {usual}]")));
    let flag = Arg::new(option.name)
        .long(option.name)
        .help(help)
        .help_heading(option.heading);
    if option.kind == OptionKind::Switch {
        return flag.action(ArgAction::SetTrue);
    }
    let action = if is_list {
        ArgAction::Append
    } else {
        ArgAction::Set
    };
    let flag = flag.value_name(option.value_name).action(action);
    match item {
        // The names are for help and for completion.
        OptionKind::Choice { names, aliases } => {
            let hidden = aliases
                .iter()
                .map(|alias| PossibleValue::new(alias).hide(true));
            let names = names.iter().map(PossibleValue::new).chain(hidden);
            let flag = flag.value_parser(PossibleValuesParser::new(names));
            flag.ignore_case(true)
                .value_delimiter(is_list.then_some(','))
        }
        OptionKind::Cell
        | OptionKind::Size
        | OptionKind::Position
        | OptionKind::Span
        | OptionKind::Die
        | OptionKind::Dice
        | OptionKind::Wall
        | OptionKind::Tiles
        | OptionKind::Expression => flag.allow_hyphen_values(true),
        _ => flag.allow_negative_numbers(true),
    }
}

/// The flags that one command was given.
pub(super) struct Stated<'a>(pub(super) &'a ArgMatches);

impl Stated<'_> {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.ids().any(|id| id == name)
            && self.0.value_source(name) == Some(ValueSource::CommandLine)
    }

    /// `request`, with each of its options that a flag states.
    pub(super) fn fill<R: Request>(&self, mut request: R) -> Result<R, InputError> {
        let names = self.0.ids().map(|id| id.as_str());
        let own: Vec<&str> = names
            .filter(|name| self.has(name) && request.options().slot(name).is_some())
            .collect();
        request.stating(own.into_iter().flat_map(|name| self.texts(name)))
    }

    /// The name of a flag with its text, for each time that it was given.
    pub(super) fn texts<'n>(&self, name: &'n str) -> impl Iterator<Item = (&'n str, Cow<'_, str>)> {
        let texts = self.0.get_raw(name).into_iter().flatten();
        texts.map(move |text| (name, text.to_string_lossy()))
    }

    pub(super) fn dice(&self) -> Result<DiceRequest, InputError> {
        self.fill(DiceRequest::default())
    }

    pub(super) fn solver(&self) -> Result<Solver, InputError> {
        self.fill(SolverRequest::default())?.run()
    }
}

/// For a command that reads a level, but takes none of a level's other flags.
pub(super) fn tile_flag() -> Arg {
    let found = flags_of::<LevelOptions>()
        .into_iter()
        .find(|flag| flag.get_id() == "tile");
    found.expect("a level has this option")
}

/// The flag of a command that searches.
pub(super) fn stats_flag() -> Arg {
    let flag = Arg::new("stats").long("stats").action(ArgAction::SetTrue);
    flag.help("Print how many states were visited and generated")
        .help_heading("Search")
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

// The flag of a command that reads files.
#[derive(Clone, Copy, clap::Args)]
pub(super) struct EncodingFlag {
    /// The encoding of a file that has no byte order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl EncodingFlag {
    pub(super) fn get(self) -> Encoding {
        self.encoding.unwrap_or_default()
    }
}

// The flag of a command that reads levels.
#[derive(clap::Args)]
pub(super) struct RulesFlag {
    /// Take the rules and the tiles from this file, which is a level's file with no grid
    #[arg(long = "rules", value_name = "FILE", help_heading = "Level")]
    rules_file: Option<PathBuf>,
}

impl RulesFlag {
    pub(super) fn read(&self, encoding: EncodingFlag) -> Result<Option<Rulebook>, InputError> {
        let path = self.rules_file.as_deref();
        path.map(|path| files::read_rules(path, encoding.get()))
            .transpose()
    }
}
