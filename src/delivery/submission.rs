//! Reading a plan as students hand it in.
//!
//! SimpleAI prints a path as pairs of an action and a state, and a state can print as anything. So
//! a pair's first item is read, and the rest is only scanned for its closing bracket.

use super::{Action, literal};
use crate::InputError;
use crate::base::error::quoted;
use crate::base::input::text;

/// Other names for the actions, in lower case and without `_`, `-` or blanks.
const SYNONYMS: [(Action, &[&str]); 6] = [
    (Action::West, &["w", "left", "oeste", "izquierda"]),
    (Action::North, &["n", "up", "norte", "arriba"]),
    (Action::East, &["e", "right", "este", "derecha"]),
    (Action::South, &["s", "down", "sur", "abajo"]),
    (
        Action::Load,
        &[
            "pick", "pickup", "take", "collect", "get", "cargar", "recoger",
        ],
    ),
    (
        Action::Unload,
        &[
            "deliver",
            "delivery",
            "drop",
            "dropoff",
            "give",
            "serve",
            "descargar",
            "entregar",
        ],
    ),
];

/// Words that may come before an action's name, and after it.
const PREFIXES: [&str; 2] = ["move", "go"];
const SUFFIXES: [&str; 2] = ["pizza", "order"];

const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];

/// Reads a plan: action names in any case, as words, as lines, as a Python list, as the path that
/// SimpleAI prints, or as `deliver --json` prints them. Common synonyms, such as `Deliver` for
/// `Unload`, are understood.
///
/// ```
/// use diepath::delivery::{Action, read_plan};
///
/// let plan = read_plan("[(None, (0, 0, 0)), ('East', (1, 0, 0)), ('pick_up', (1, 0, 1))]")?;
/// assert_eq!(plan, [Action::East, Action::Load]);
/// # Ok::<(), diepath::InputError>(())
/// ```
///
/// # Errors
/// A word is not an action, or a bracket or quote is not closed. The error gives its place.
pub fn read_plan(text: &str) -> Result<Vec<Action>, InputError> {
    let text = text::unmarked(text);
    let mut reader = PlanReader {
        text,
        rest: text,
        actions: Vec::new(),
    };
    if text.trim_start().starts_with('{') {
        reader.rest = reader.actions_in_object()?;
    }
    reader.skip_filler();
    reader.skip_label();
    while !reader.rest.is_empty() {
        reader.item(0)?;
        reader.skip_filler();
    }
    Ok(reader.actions)
}

fn action_named(name: &str) -> Option<Action> {
    // As in `Action.NORTH`.
    let name = name.trim_end_matches('.').rsplit('.').next()?;
    let name = name.to_lowercase().replace(['_', '-', ' '], "");
    let name = PREFIXES
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(&name);
    let name = SUFFIXES
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name);
    let names_it = |(action, synonyms): &(Action, &[&str])| {
        action.name().eq_ignore_ascii_case(name) || synonyms.contains(&name)
    };
    SYNONYMS
        .into_iter()
        .find(names_it)
        .map(|(action, _)| action)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '-')
}

struct PlanReader<'a> {
    text: &'a str,
    rest: &'a str,
    actions: Vec<Action>,
}

impl<'a> PlanReader<'a> {
    /// An error at the front of `rest`.
    fn blame(&self, rest: &str, error: InputError) -> InputError {
        error.at(self.text, rest.as_ptr().addr() - self.text.as_ptr().addr())
    }

    /// The list under the outermost `actions` key of the object that is the whole text.
    fn actions_in_object(&self) -> Result<&'a str, InputError> {
        let mut values = literal::values_of(self.text, "actions")?;
        let outermost = values.iter().map(|&(depth, _)| depth).min();
        values.retain(|&(depth, _)| Some(depth) == outermost);
        let (place, cause) = match values[..] {
            [(_, list)] if list.starts_with(['[', '(']) => return Ok(list),
            [] => (self.text, "this object has no \"actions\""),
            [(_, other)] => (other, "\"actions\" must be a list"),
            [_, (_, second), ..] => (second, "a second \"actions\""),
        };
        Err(self.blame(
            place,
            InputError::new(cause)
                .with_fix("write one list, as in {\"actions\": [\"East\", \"Load\"]}"),
        ))
    }

    /// Skips blanks, separators, comments, and numbers such as the `3.` of a numbered line.
    fn skip_filler(&mut self) {
        loop {
            let rest = self.rest.trim_start_matches(|character: char| {
                character.is_whitespace()
                    || matches!(character, ',' | ';' | '-' | '>' | '→' | '\u{1a}')
            });
            let after_digits =
                rest.trim_start_matches(|character: char| character.is_ascii_digit());
            self.rest = match after_digits.strip_prefix(['.', ':', ')']) {
                Some(after_number) if after_digits.len() < rest.len() => after_number,
                _ if rest.starts_with('#') => {
                    rest.trim_start_matches(|character| !matches!(character, '\n' | '\r'))
                }
                _ => {
                    self.rest = rest;
                    return;
                }
            };
        }
    }

    /// Skips the likes of `plan =`, `Path:` and `Solution as path (length:9):`. A label names no
    /// action, and may end with a remark in brackets.
    fn skip_label(&mut self) {
        let after_words = self
            .rest
            .trim_start_matches(|character| is_in_word(character) || character == ' ');
        let words = &self.rest[..self.rest.len() - after_words.len()];
        let has_remark = !words.is_empty() && after_words.starts_with('(');
        let after = has_remark
            .then(|| after_group(after_words))
            .flatten()
            .unwrap_or(after_words);
        if let Some(rest) = after.trim_start_matches(' ').strip_prefix(['=', ':'])
            && words.split(' ').all(|word| action_named(word).is_none())
        {
            self.rest = rest;
            self.skip_filler();
        }
    }

    /// An action, or a group in brackets, inside `depth` others.
    fn item(&mut self, depth: usize) -> Result<(), InputError> {
        if self.rest.starts_with(['[', '(']) && depth < 2 {
            return self.group(depth);
        }
        let start = self.rest;
        let name = self.name()?;
        match action_named(name) {
            Some(action) => self.actions.push(action),
            // A path's first node has no action.
            None if self.actions.is_empty() && matches!(name, "None" | "null") => {}
            None => {
                let error = InputError::new(format!("{} is not an action", quoted(name)));
                return Err(self.blame(
                    start,
                    error.with_fix("write West, North, East, South, Load or Unload"),
                ));
            }
        }
        Ok(())
    }

    /// A list of items, or a pair of an action and a state.
    fn group(&mut self, depth: usize) -> Result<(), InputError> {
        let opening = self.rest;
        self.rest = &opening[1..];
        self.skip_filler();
        let is_bare_pair =
            opening.starts_with('(') && !self.rest.starts_with(['[', '(']) && self.has_state();
        if depth == 1 || is_bare_pair {
            self.item(2)?;
            self.refuse_second_action()?;
            self.rest = after_group(opening).ok_or_else(|| self.unclosed(opening))?;
            return Ok(());
        }
        while !self.rest.starts_with([']', ')']) {
            if self.rest.is_empty() {
                return Err(self.unclosed(opening));
            }
            self.item(1)?;
            self.skip_filler();
        }
        self.rest = &self.rest[1..];
        Ok(())
    }

    /// Whether the item after the next is a state. That tells a pair on a line of its own from a
    /// tuple of actions.
    fn has_state(&self) -> bool {
        let mut ahead = PlanReader {
            actions: Vec::new(),
            ..*self
        };
        let _ = ahead.name();
        ahead.skip_filler();
        let is_word = ahead.rest.starts_with(char::is_alphabetic) || ahead.rest.starts_with(QUOTES);
        // A word could be a misspelt action, unless it is called, as in `State(x=1)`.
        !ahead.rest.starts_with(')')
            && (!is_word || ahead.name().is_ok() && ahead.rest.starts_with('('))
    }

    /// A list of lists is no path, and reading it as one would drop most of its actions.
    fn refuse_second_action(&mut self) -> Result<(), InputError> {
        self.skip_filler();
        let second = self.rest;
        if self.name().ok().and_then(action_named).is_none() {
            return Ok(());
        }
        let error = InputError::new("a second action stands where a path has its state");
        Err(self.blame(second, error.with_fix("write one flat list of actions")))
    }

    fn unclosed(&self, opening: &str) -> InputError {
        let mark: String = opening.chars().take(1).collect();
        self.blame(
            opening,
            InputError::new(format!("this {mark} is never closed")),
        )
    }

    /// A word, or a text in quotes. Python 2 prints a `u` before some.
    fn name(&mut self) -> Result<&'a str, InputError> {
        let opening = self.rest.strip_prefix('u').unwrap_or(self.rest);
        let name;
        if let Some(inside) = opening.strip_prefix(QUOTES) {
            (name, self.rest) = inside
                .split_once(QUOTES)
                .ok_or_else(|| self.unclosed(opening))?;
            return Ok(name);
        }
        let word = self
            .rest
            .split(|character| !is_in_word(character))
            .next()
            .unwrap_or_default();
        // The hyphen of an arrow is no part of a word, and any other sign is shown on its own.
        let length = word
            .trim_end_matches('-')
            .len()
            .max(self.rest.chars().next().map_or(0, char::len_utf8));
        (name, self.rest) = self.rest.split_at(length);
        Ok(name)
    }
}

/// What follows the bracket that closes the one at the front. Brackets in quotes do not count.
fn after_group(text: &str) -> Option<&str> {
    let (mut depth, mut quote) = (0usize, None::<char>);
    for (offset, character) in text.char_indices() {
        match (quote, character) {
            (Some(open), _) => quote = quote.filter(|_| character != open),
            (None, '\'' | '"') => quote = Some(character),
            (None, '(' | '[') => depth += 1,
            (None, ')' | ']') if depth == 1 => return Some(&text[offset + 1..]),
            (None, ')' | ']') => depth -= 1,
            _ => {}
        }
    }
    None
}
