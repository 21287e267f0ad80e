//! Reading routes: compact ones, and plain letters as other programs print them.

use super::{Route, Segment, check_len};
use crate::{InputError, Move, error::quoted, number};
use std::str::FromStr;

fn move_for(letter: char) -> Option<Move> {
    match letter.to_ascii_uppercase() {
        'U' | 'N' => Some(Move::Up),
        'D' | 'S' => Some(Move::Down),
        'L' | 'W' => Some(Move::Left),
        'R' | 'E' => Some(Move::Right),
        _ => None,
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;'\"`[]{}\u{feff}\u{1a}“”‘’".contains(character)
}

/// The length of the repeat count at the front of `text`. It is digits alone, because `E` after it
/// is a move.
fn count_length(text: &str) -> usize {
    text.find(|character: char| !character.is_ascii_digit() && character != '_')
        .unwrap_or(text.len())
}

/// Reads letters (`UDLR` or `NSWE`, in any case) and groups such as `(RU)^5`. Blanks, commas,
/// quotes and brackets are ignored, and so are parentheses with no count after them.
impl FromStr for Route {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Route, InputError> {
        let mut route = Route::new();
        let mut rolls: u128 = 0;
        let mut pending: Vec<Move> = Vec::new();
        let mut open_group: Option<usize> = None;
        let mut rest = text;
        while let Some(character) = rest.chars().next() {
            let offset = text.len() - rest.len();
            let fail = |cause: String, fix: &str| {
                Err(InputError::new(cause).with_fix(fix).at(text, offset))
            };
            rest = &rest[character.len_utf8()..];
            if let Some(roll) = move_for(character) {
                pending.push(roll);
                continue;
            }
            let count = match (character, open_group) {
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
                    match rest.trim_start().strip_prefix('^').map(str::trim_start) {
                        Some(after_caret) => {
                            let digits;
                            (digits, rest) = after_caret.split_at(count_length(after_caret));
                            number::whole(digits, "the repeat count", 0..=u64::MAX)
                                .map_err(|error| error.at(text, text.len() - after_caret.len()))?
                        }
                        None => 1,
                    }
                }
                _ if is_separator(character) => continue,
                _ => {
                    let cause = format!("unknown move {}", quoted(&character.to_string()));
                    return fail(
                        cause,
                        "moves are U, D, L and R (or N, S, W and E); repeat them as in (RU)^3",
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
        Ok(route)
    }
}
