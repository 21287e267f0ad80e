//! Rules as named text. Flags, files, keywords and links all state them this way, so each rule is
//! read in one place.

use super::board::parse_span;
use super::labels::{items, parse_label, parse_named_labels, spell_labels, spell_named_labels};
use super::{Board, Die, Face, Match, Pay, Rules, Size};
use crate::InputError;
use crate::input::names::{choose, settings};
use std::ops::RangeInclusive;

settings! {
    enum Setting {
        Die = "die",
        Pay = "pay",
        FreeStart = "free-start",
        End = "end",
        NeverTop = "never-top",
        NeverTopBetween = "never-top-between",
        Match = "match",
        Monotone = "monotone",
        Maximize = "maximize",
        Board = "board",
        Rows = "rows",
        Cols = "cols",
        RowsDown = "rows-down",
        Preset = "preset",
    }
}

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    preset: Option<Rules>,
    die: Option<Die>,
    pay: Option<Pay>,
    free_start: Option<bool>,
    end: Option<Vec<(Face, u32)>>,
    never_top: Option<Vec<u32>>,
    never_top_between: Option<Vec<u32>>,
    matching: Option<Match>,
    monotone: Option<bool>,
    maximize: Option<bool>,
    board: Option<Size>,
    rows: Option<RangeInclusive<i64>>,
    cols: Option<RangeInclusive<i64>>,
    rows_down: Option<bool>,
}

impl Settings {
    /// The name of every setting. `docs/command-line.md` says what each means.
    pub const NAMES: &[&str] = Setting::NAMES;

    /// The name of every preset.
    pub const PRESETS: &[&str] = &["classic", "abbott"];

    /// States one setting, in place of any earlier statement of it. A switch takes `true` or
    /// `false`, and a list is joined by commas. Names may be in any case, with `_` for `-`.
    ///
    /// # Errors
    /// No setting has that name, or the text does not suit it.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), InputError> {
        let name = Settings::known_name(name)?;
        self.parse(name, text)
            .map_err(|error| error.about(name).for_setting(name))
    }

    /// The entry of [`Settings::NAMES`] that `name` spells.
    pub(crate) fn known_name(name: &str) -> Result<&'static str, InputError> {
        choose(
            name,
            "the name of a rule",
            Settings::NAMES.iter().map(|&name| (name, name)),
        )
    }

    fn parse(&mut self, name: &str, text: &str) -> Result<(), InputError> {
        match Setting::named(name)? {
            Setting::Die => self.die = Some(text.parse()?),
            Setting::Pay => self.pay = Some(text.parse()?),
            Setting::FreeStart => self.free_start = Some(parse_switch(text)?),
            Setting::End if text.trim().is_empty() => self.end = Some(Vec::new()),
            Setting::End => self.end = Some(parse_named_labels(text)?),
            Setting::NeverTop => self.never_top = Some(parse_labels(text)?),
            Setting::NeverTopBetween => self.never_top_between = Some(parse_labels(text)?),
            Setting::Match => self.matching = Some(text.parse()?),
            Setting::Monotone => self.monotone = Some(parse_switch(text)?),
            Setting::Maximize => self.maximize = Some(parse_switch(text)?),
            Setting::Board => self.board = Some(text.parse()?),
            Setting::Rows => self.rows = Some(parse_span(text)?),
            Setting::Cols => self.cols = Some(parse_span(text)?),
            Setting::RowsDown => self.rows_down = Some(parse_switch(text)?),
            Setting::Preset => {
                self.preset = Some(choose(
                    text,
                    "a preset",
                    Settings::PRESETS
                        .iter()
                        .copied()
                        .zip([Rules::classic(), Rules::abbott()]),
                )?)
            }
        }
        Ok(())
    }

    pub(crate) fn states_match(&self) -> bool {
        self.matching.is_some()
    }

    /// The rules that these settings state.
    ///
    /// # Errors
    /// `rows` or `cols` leaves no cell of `board`.
    pub fn rules(&self) -> Result<Rules, InputError> {
        let base = self.preset.clone().unwrap_or_default();
        Ok(Rules {
            die: self.die.unwrap_or(base.die),
            pay: self.pay.unwrap_or(base.pay),
            free_start: self.free_start.unwrap_or(base.free_start),
            end: self.end.clone().unwrap_or(base.end),
            never_top: self.never_top.clone().unwrap_or(base.never_top),
            never_top_between: self
                .never_top_between
                .clone()
                .unwrap_or(base.never_top_between),
            matching: self.matching.or(base.matching),
            monotone: self.monotone.unwrap_or(base.monotone),
            maximize: self.maximize.unwrap_or(base.maximize),
            board: self.board()?,
            rows_down: self.rows_down.unwrap_or(base.rows_down),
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

fn parse_labels(text: &str) -> Result<Vec<u32>, InputError> {
    items(text).map(parse_label).collect()
}

pub(crate) fn parse_switch(text: &str) -> Result<bool, InputError> {
    let choices = [
        ("true", true),
        ("false", false),
        ("yes", true),
        ("no", false),
        ("on", true),
        ("off", false),
        ("1", true),
        ("0", false),
    ];
    choose(text, "a switch's value", choices)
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
        let switch = |on: bool| on.then(|| on.to_string());
        let span = |span: RangeInclusive<i64>| format!("{}..{}", span.start(), span.end());
        let list = |labels: &[u32]| (!labels.is_empty()).then(|| spell_labels(labels, ","));
        let size = self.board.size();
        let texts = [
            (
                "die",
                (self.die != Die::STANDARD).then(|| self.die.to_string()),
            ),
            ("pay", (self.pay != Pay::Top).then(|| self.pay.to_string())),
            ("free-start", switch(self.free_start)),
            (
                "end",
                (!self.end.is_empty()).then(|| spell_named_labels(&self.end)),
            ),
            ("never-top", list(&self.never_top)),
            ("never-top-between", list(&self.never_top_between)),
            ("match", self.matching.map(|way| way.to_string())),
            ("monotone", switch(self.monotone)),
            ("maximize", switch(self.maximize)),
            ("board", size.map(|size| size.to_string())),
            (
                "rows",
                self.board.rows().filter(|_| size.is_none()).map(span),
            ),
            (
                "cols",
                self.board.cols().filter(|_| size.is_none()).map(span),
            ),
            ("rows-down", switch(self.rows_down)),
        ];
        texts
            .into_iter()
            .filter_map(|(name, text)| Some((name, text?)))
            .collect()
    }
}
