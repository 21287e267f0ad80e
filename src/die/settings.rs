//! Rules by name. Flags, files, keywords and links all state them this way, so each rule is
//! declared in one place.

use super::label_lists::{Faces, Labels};
use super::{Board, Die, Match, Pay, Rules, Size};
use crate::InputError;
use crate::base::input::names::known_by_name;
use crate::base::input::{OptionSet, Value, options::options};
use std::ops::RangeInclusive;

options! {
    /// Rules in the making: those that were stated, by name. Whatever is stated beats a preset, in any
    /// order.
    ///
    /// ```
    /// use diepath::{Board, Pay, Rules, Settings};
    ///
    /// let mut settings = Settings::default();
    /// settings.set("pay", "top")?;
    /// settings.set("preset", "classic")?;
    /// settings.set("board", "8x8")?;
    /// assert_eq!(settings.rules()?, Rules::classic().pay(Pay::Top).board(Board::new(8, 8)?));
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    #[derive(PartialEq, Eq)]
    pub struct Settings under "Rules" {
        /// A set of rules, which any other rule beats. classic has the die top=1,north=2,east=3, pay
        /// roll, never-top 6 and end top=1; abbott has match top-before and pay roll
        "preset" "NAME" => preset: Preset,
        /// The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name
        /// the faces; top=1,south=2 is enough for a die with pips
        "die" "DIE" => die: Die,
        /// What each cell adds to the sum: the top label, the bottom label, or 1 for each roll
        "pay" "WHAT" => pay: Pay,
        /// The start adds nothing to the sum
        "free-start" => free_start: bool,
        /// Labels that must show at the end, as in top=1,south=2
        "end" "FACE=LABEL" => end: Faces,
        /// Labels that no roll may bring on top
        "never-top" "LABELS" => never_top: Labels,
        /// Labels that only the last roll may bring on top
        "never-top-between" "LABELS" => never_top_between: Labels,
        /// A maze's numbers are labels, not weights: the die must have a cell's label there to enter it
        "match" "WHERE" => matching: Match,
        /// Only roll toward the target
        "monotone" => monotone: bool,
        /// Find the largest sum. This implies monotone, except on a tour
        "maximize" => maximize: bool,
        /// Stay on rows 1 to ROWS and columns 1 to COLS
        "board" "ROWSxCOLS" => board: Size = "the endless plane",
        /// Stay on these rows, both ends included
        "rows" "LOW..HIGH" => rows: RangeInclusive<i64>,
        /// Stay on these columns, both ends included
        "cols" "LOW..HIGH" => cols: RangeInclusive<i64>,
        /// Rows grow southward, so D adds 1 to the row
        "rows-down" => rows_down: bool,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Classic,
    Abbott,
}

impl Preset {
    const ALL: &[Preset] = &[Preset::Classic, Preset::Abbott];

    fn name(self) -> &'static str {
        ["classic", "abbott"][self as usize]
    }

    pub(crate) fn rules(self) -> Rules {
        match self {
            Preset::Classic => Rules::classic(),
            Preset::Abbott => Rules::abbott(),
        }
    }
}

known_by_name!(Preset, "a preset");

/// Each rule that differs from the default.
impl From<&Rules> for Settings {
    fn from(rules: &Rules) -> Settings {
        let switch = |is_on: bool| is_on.then_some(true);
        let labels = |labels: &[u32]| (!labels.is_empty()).then(|| Labels(labels.into()));
        let size = rules.board.size();
        Settings {
            preset: None,
            die: Some(rules.die).filter(|&die| die != Die::STANDARD),
            pay: Some(rules.pay).filter(|&pay| pay != Pay::Top),
            free_start: switch(rules.free_start),
            end: (!rules.end.is_empty()).then(|| Faces(rules.end.clone())),
            never_top: labels(&rules.never_top),
            never_top_between: labels(&rules.never_top_between),
            matching: rules.matching,
            monotone: switch(rules.monotone),
            maximize: switch(rules.maximize),
            board: size,
            rows: rules.board.rows().filter(|_| size.is_none()),
            cols: rules.board.cols().filter(|_| size.is_none()),
            rows_down: switch(rules.rows_down),
        }
    }
}

impl Settings {
    /// The name of every setting. `docs/command-line.md` says what each means.
    pub const NAMES: &[&str] = Settings::OWN_NAMES;

    /// The one rule that means nothing without a maze.
    pub(crate) const FOR_MAZES: &str = "match";

    /// States one setting, in place of any earlier statement of it. As text, a switch is `true` or
    /// `false`, and a list is joined by commas. Names may be in any case, with `_` for `-`.
    ///
    /// # Errors
    /// No setting has that name, or the value does not suit it.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<(), InputError> {
        self.state("the name of a rule", [(name, &value.into())])
    }

    /// The rules that these settings state.
    ///
    /// # Errors
    /// `rows` or `cols` leaves no cell of `board`.
    pub fn rules(&self) -> Result<Rules, InputError> {
        let base = self.preset.map_or_else(Rules::default, Preset::rules);
        let labels = |stated: &Option<Labels>, base| stated.clone().map_or(base, |labels| labels.0);
        Ok(Rules {
            die: self.die.unwrap_or(base.die),
            pay: self.pay.unwrap_or(base.pay),
            free_start: self.free_start.unwrap_or(base.free_start),
            end: self.end.clone().map_or(base.end, |faces| faces.0),
            never_top: labels(&self.never_top, base.never_top),
            never_top_between: labels(&self.never_top_between, base.never_top_between),
            matching: self.matching.or(base.matching),
            monotone: self.monotone.unwrap_or(base.monotone),
            maximize: self.maximize.unwrap_or(base.maximize),
            board: self.board()?,
            rows_down: self.rows_down.unwrap_or(base.rows_down),
            is_one_of_many: false,
        })
    }

    /// The cells that `board`, `rows` and `cols` all allow.
    fn board(&self) -> Result<Board, InputError> {
        let mut board = Board::PLANE;
        if let Some(rows) = common_span("rows", &self.rows, self.board.map(Size::rows))? {
            board = board.with_rows(rows)?;
        }
        if let Some(cols) = common_span("cols", &self.cols, self.board.map(Size::cols))? {
            board = board.with_cols(cols)?;
        }
        Ok(board)
    }
}

fn common_span(
    name: &'static str,
    span: &Option<RangeInclusive<i64>>,
    side: Option<i64>,
) -> Result<Option<RangeInclusive<i64>>, InputError> {
    let Some(side) = side else {
        return Ok(span.clone());
    };
    let Some(span) = span else {
        return Ok(Some(1..=side));
    };
    let common = *span.start().max(&1)..=*span.end().min(&side);
    if common.is_empty() {
        let error = InputError::new(format!("these {name} leave no cell of the board"));
        return Err(error
            .with_fix("drop one of the two bounds")
            .for_setting(name));
    }
    Ok(Some(common))
}

impl Rules {
    /// Each setting that differs from the default, as the name and text that [`Settings::set`]
    /// takes.
    ///
    /// ```
    /// let rules = diepath::Rules::default().never_top([5, 6]).monotone(true);
    /// assert_eq!(rules.settings(), [("never-top", "5,6".into()), ("monotone", "true".into())]);
    /// ```
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let text = |value: Value| match value {
            Value::Text(text) => text,
            _ => true.to_string(),
        };
        let stated = Settings::from(self).stated().into_iter();
        stated.map(|(name, value)| (name, text(value))).collect()
    }
}
