//! Reading routes: compact ones, and plain letters as other programs print them.

use super::{Route, Segment, check_len};
use crate::base::input::number;
use crate::{InputError, Move, Reading, base::error::quoted};
use std::str::FromStr;

/// Each word has a letter that is no move, so none can be mistaken for a row of letters.
const WORDS: [[&str; 4]; 2] = [
    ["up", "down", "left", "right"],
    ["north", "south", "west", "east"],
];
const ARROWS: [[char; 4]; 2] = [['↑', '↓', '←', '→'], ['⬆', '⬇', '⬅', '➡']];
const SCREEN_LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];
const COMPASS_LETTERS: [char; 4] = ['N', 'S', 'W', 'E'];

/// Reads moves, and remembers the first letter of each alphabet that it meets.
#[derive(Default)]
struct MoveReader {
    screen_letter: Option<char>,
    compass_letter: Option<char>,
}

impl MoveReader {
    /// The move at the front of `text`, which begins with `first`, and its length in bytes.
    fn read(&mut self, text: &str, first: char) -> Option<(Move, usize)> {
        let starts_with = |word: &str| {
            text.as_bytes()
                .get(..word.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
        };
        let mut words = WORDS
            .into_iter()
            .flat_map(|words| words.into_iter().zip(Move::ALL));
        if let Some((word, roll)) = words.find(|(word, _)| starts_with(word)) {
            return Some((roll, word.len()));
        }
        let letter = first.to_ascii_uppercase();
        let among =
            |signs: [char; 4]| Some(Move::ALL[signs.iter().position(|&sign| sign == letter)?]);
        let roll = if let Some(roll) = among(SCREEN_LETTERS) {
            self.screen_letter.get_or_insert(first);
            roll
        } else if let Some(roll) = among(COMPASS_LETTERS) {
            self.compass_letter.get_or_insert(first);
            roll
        } else {
            ARROWS.into_iter().find_map(among)?
        };
        Some((roll, first.len_utf8()))
    }

    fn warning(&self) -> Option<String> {
        let (compass, screen) = (self.compass_letter?, self.screen_letter?);
        Some(format!(
            "the moves mix compass letters ('{compass}') with U, D, L and R ('{screen}'); W is \
             read as west, S as south and D as down, not as game keys"
        ))
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;'\"`[]{}\u{feff}\u{1a}\u{fe0f}“”‘’".contains(character)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// How a text writes a repeated move. Its first repeat decides, so that a stray digit among moves
/// that are spelled out is an error, and not a count.
#[derive(Clone, Copy, PartialEq)]
enum Repeats {
    SpelledOut,
    Counted,
}

/// The most moves that counts inside a group may spell out.
const MAX_GROUP_MOVES: u64 = 1 << 24;

/// Takes the repeat count at the front of `rest`, if there is one. A move's count follows it
/// directly, and a group's follows `^`. It is digits alone, because `E` after it is a move.
fn take_count(
    rest: &mut &str,
    follows_move: bool,
    is_compass: bool,
) -> Result<Option<u64>, InputError> {
    match rest.trim_start().strip_prefix('^') {
        _ if follows_move && rest.starts_with(is_digit) => {}
        Some(after_caret) if !follows_move => *rest = after_caret.trim_start(),
        _ => return Ok(None),
    }
    let after = rest.trim_start_matches(|character| is_digit(character) || character == '_');
    let has_exponent = after
        .strip_prefix(['e', 'E'])
        .is_some_and(|exponent| exponent.starts_with(is_digit));
    if has_exponent && !(follows_move && is_compass) {
        return Err(InputError::new("a repeat count may have no exponent")
            .with_fix("write all of its digits"));
    }
    let count = number::whole(
        &rest[..rest.len() - after.len()],
        "the repeat count",
        0..=u64::MAX,
    )?;
    *rest = after;
    Ok(Some(count))
}

/// Reads as [`Route::read`] does, and drops the warnings.
impl FromStr for Route {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Route, InputError> {
        Route::read(text).map(Reading::into_value)
    }
}

impl Route {
    /// Reads moves, moves with counts such as `R3`, and groups such as `(RU)^5`.
    /// A move is a letter of `UDLR` or `NSWE`, the word
    /// that one stands for, or an arrow, in any case. Blanks, commas, quotes and brackets are
    /// ignored, and so are parentheses with no count after them. A text that begins by spelling a
    /// repeat out, as `RR` does, takes no counts after its moves.
    ///
    /// It warns when the two kinds of letter are mixed, as a game's `WASD` keys would be.
    ///
    /// # Errors
    /// A character is no move, a group is malformed, or the route is longer than
    /// [`Route::MAX_LEN`].
    pub fn read(text: &str) -> Result<Reading<Route>, InputError> {
        let mut moves = MoveReader::default();
        let mut route = Route::new();
        let mut rolls: u128 = 0;
        let mut pending: Vec<Move> = Vec::new();
        let mut open_group: Option<usize> = None;
        let mut repeats: Option<Repeats> = None;
        let mut rest = text;
        while let Some(character) = rest.chars().next() {
            let offset = text.len() - rest.len();
            let fail = |cause: String, fix: &str| {
                Err(InputError::new(cause).with_fix(fix).at(text, offset))
            };
            let roll = moves.read(rest, character);
            rest = &rest[roll.map_or(character.len_utf8(), |(_, length)| length)..];
            if roll.is_some() && text[..offset].ends_with(character) {
                repeats.get_or_insert(Repeats::SpelledOut);
            }
            if roll.is_some() && rest.starts_with(is_digit) {
                repeats.get_or_insert(Repeats::Counted);
            }
            let mut count = || {
                if roll.is_some() && repeats != Some(Repeats::Counted) {
                    return Ok(None);
                }
                let count = take_count(&mut rest, roll.is_some(), moves.screen_letter.is_none());
                count.map_err(|error| error.at(text, text.len() - rest.len()))
            };
            let count = match (character, open_group) {
                _ if roll.is_some() => {
                    let (roll, count) = (roll.map(|(roll, _)| roll), count()?);
                    match (count, open_group) {
                        (None, _) => {
                            pending.extend(roll);
                            continue;
                        }
                        (Some(count), Some(_))
                            if count.saturating_add((route.moves.len() + pending.len()) as u64)
                                > MAX_GROUP_MOVES =>
                        {
                            return fail(
                                "this count is too large to stand inside a group".into(),
                                "close the group before it",
                            );
                        }
                        (Some(count), Some(_)) => {
                            pending.extend(roll.into_iter().cycle().take(count as usize));
                            continue;
                        }
                        (Some(count), None) => {
                            rolls += pending.len() as u128;
                            route.push(&pending, 1);
                            pending = Vec::from_iter(roll);
                            count
                        }
                    }
                }
                ('(', Some(_)) => {
                    return fail(
                        "groups do not nest".into(),
                        "close the first group, as in (RU)^3(R)^2",
                    );
                }
                (')', None) => {
                    return fail("this ')' closes no group".into(), "write a group as (RU)^3");
                }
                ('(', None) => {
                    open_group = Some(offset);
                    1
                }
                (')', Some(_)) => {
                    open_group = None;
                    count()?.unwrap_or(1)
                }
                _ if is_separator(character) => continue,
                _ => {
                    let cause = format!("unknown move {}", quoted(&character.to_string()));
                    return fail(
                        cause,
                        "moves are U, D, L and R (or N, S, W and E, or words, or arrows); repeat \
                         them as in RRUUU, R2U3 or (RU)^3",
                    );
                }
            };
            rolls = rolls.saturating_add(
                Segment {
                    moves: &pending,
                    count,
                }
                .rolls(),
            );
            check_len(rolls).map_err(|error| error.at(text, offset))?;
            route.push(&pending, count);
            pending.clear();
        }
        if let Some(offset) = open_group {
            return Err(InputError::new("this group is never closed")
                .with_fix("write a group as (RU)^3")
                .at(text, offset));
        }
        route.push_repeated(&pending, 1)?;
        Ok(Reading {
            value: route,
            warnings: moves.warning().into_iter().collect(),
        })
    }
}

crate::base::input::option_types!(Route => Text, |value| value.text("a route")?.parse(););
