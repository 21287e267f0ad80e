//! Writing a level over the file that it was edited from, so that only what changed is changed.
//!
//! The parser gives the place of every key and value. A few splices at those places usually turn the old
//! text into the new level. The result is always read back, and if it is not that level, more is rewritten.

use super::Level;
use super::file::{Value, in_file_order};
use crate::input::names::same_name;
use crate::search::Limits;
use std::ops::Range;
use toml::de::{DeTable, DeValue};

/// A range of the old text, and what replaces it.
type Splice = (Range<usize>, String);

/// A key of a file, and where it and its value stand.
struct Entry {
    name: String,
    key_start: usize,
    value: Range<usize>,
}

/// The keys of a level's file.
struct Outline<'a> {
    text: &'a str,
    rules: Vec<Entry>,
    tiles: Vec<Entry>,
    /// The strings that hold the grid: one, or one for each row.
    grid: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grain {
    EachCell,
    WholeGrid,
}

impl Level {
    /// This level's file, made by changing `original` as little as possible. So comments, the order of
    /// the keys and the layout of the grid stay, and a maze that gains no rule stays a maze.
    ///
    /// ```
    /// let edited: diepath::maze::Level = "pay = 'roll'\ngrid = 'S # G'".parse()?;
    /// assert_eq!(edited.written_over("# Mine\ngrid = 'S.G' # tiny\n"), "# Mine\npay = \"roll\"\ngrid = 'S#G' # tiny\n");
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    pub fn written_over(&self, original: &str) -> String {
        let text = original.replace("\r\n", "\n").replace('\r', "\n");
        let revised = read(&text).and_then(|old| {
            let (as_maze, as_level) = if Level::is_level_text(&text) {
                (None, text.clone())
            } else {
                let splices =
                    self.cell_splices(&old, &text, std::slice::from_ref(&(0..text.len())));
                let as_level = format!("grid = '''\n{}\n'''\n", text.trim_end_matches('\n'));
                (splices.map(|splices| spliced(&text, splices)), as_level)
            };
            let by_grain = [Grain::EachCell, Grain::WholeGrid]
                .into_iter()
                .filter_map(|grain| self.revise(&old, &as_level, grain));
            let wanted = self.sorted_lines();
            let is_wanted =
                |text: &String| read(text).is_some_and(|level| level.sorted_lines() == wanted);
            as_maze.into_iter().chain(by_grain).find(is_wanted)
        });
        let revised = revised.unwrap_or_else(|| comments_of(&text) + &self.to_string());
        if original.contains("\r\n") {
            revised.replace('\n', "\r\n")
        } else {
            revised
        }
    }

    /// Two levels that differ only in the order of their keys have the same.
    fn sorted_lines(&self) -> (Vec<String>, Vec<Vec<String>>) {
        let mut lines: Vec<String> = self.to_string().lines().map(String::from).collect();
        lines.sort();
        (
            lines,
            self.maze.symbol_rows().map(Iterator::collect).collect(),
        )
    }

    fn revise(&self, old: &Level, text: &str, grain: Grain) -> Option<String> {
        // A key has changed if the two levels print it differently, however the file spells it.
        let (printed_before, printed_after) = (old.to_string(), self.to_string());
        let (file, before, after) = (
            Outline::of(text)?,
            Outline::of(&printed_before)?,
            Outline::of(&printed_after)?,
        );
        let grid_line = file.line_start(find(&file.rules, "grid", same_name)?.key_start);
        let mut splices: Vec<Splice> = Vec::new();
        for name in before
            .rules
            .iter()
            .chain(&after.rules)
            .map(|entry| entry.name.as_str())
        {
            let value =
                |outline: &Outline<'_>| outline.value(find(&outline.rules, name, same_name));
            if value(&before) != value(&after) && !(name == "grid" && grain == Grain::EachCell) {
                let line = after.line(find(&after.rules, name, same_name));
                splices.push(file.splice(
                    find(&file.rules, name, same_name),
                    value(&after),
                    (grid_line, line),
                ));
            }
        }
        let needs_heading =
            file.tiles.is_empty() && !after.tiles.is_empty() && !text.contains("[tiles]");
        let mut end = if text.ends_with('\n') { "" } else { "\n" }.to_string();
        end += if needs_heading { "\n[tiles]\n" } else { "" };
        for name in before
            .tiles
            .iter()
            .chain(&after.tiles)
            .map(|entry| entry.name.as_str())
        {
            let value = |outline: &Outline<'_>| outline.value(find(&outline.tiles, name, str::eq));
            if value(&before) != value(&after) {
                let line =
                    std::mem::take(&mut end) + &after.line(find(&after.tiles, name, str::eq));
                splices.push(file.splice(
                    find(&file.tiles, name, str::eq),
                    value(&after),
                    (text.len(), line),
                ));
            }
        }
        if grain == Grain::EachCell {
            splices.extend(self.cell_splices(old, text, &file.grid)?);
        }
        Some(spliced(text, splices))
    }

    /// A splice for each cell that differs from `old`'s, whose rows are in these `parts` of the text.
    fn cell_splices(&self, old: &Level, text: &str, parts: &[Range<usize>]) -> Option<Vec<Splice>> {
        let (rows, cols) = (self.maze.rows, self.maze.cols);
        let lines = parts
            .iter()
            .flat_map(|part| pieces(text, part.clone(), |mark| mark == '\n'));
        let places: Vec<Vec<Range<usize>>> = lines
            .filter_map(|line| cells_in(text, line, cols))
            .collect();
        // Any heading comes before the rows.
        let first = places
            .len()
            .checked_sub(rows)
            .filter(|_| (old.maze.rows, old.maze.cols) == (rows, cols))?;
        let symbols = old
            .maze
            .symbol_rows()
            .flatten()
            .zip(self.maze.symbol_rows().flatten());
        let cells = places.into_iter().skip(first).flatten().zip(symbols);
        Some(
            cells
                .filter_map(|(place, (before, after))| (before != after).then_some((place, after)))
                .collect(),
        )
    }
}

fn read(text: &str) -> Option<Level> {
    Some(Level::read_any(text, &Limits::default()).ok()?.value)
}

fn find<'a>(
    entries: &'a [Entry],
    name: &str,
    is_same: fn(&str, &str) -> bool,
) -> Option<&'a Entry> {
    entries.iter().find(|entry| is_same(&entry.name, name))
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Option<Outline<'a>> {
        let entries = |table: &DeTable<'_>| {
            let entry =
                |(key, value): (&toml::Spanned<toml::de::DeString<'_>>, &Value<'_>)| Entry {
                    name: key.get_ref().to_string(),
                    key_start: key.span().start,
                    value: value.span(),
                };
            in_file_order(table)
                .into_iter()
                .map(entry)
                .collect::<Vec<Entry>>()
        };
        let inside_quotes = |value: &Value<'_>| {
            let Range { start, end } = value.span();
            let is_block = ["\"\"\"", "'''"]
                .iter()
                .any(|quotes| text[start..].starts_with(quotes));
            let quotes = if is_block { 3 } else { 1 };
            value
                .get_ref()
                .is_str()
                .then(|| start + quotes..end - quotes)
        };
        let table = DeTable::parse(text).ok()?.into_inner();
        let mut outline = Outline {
            text,
            rules: entries(&table),
            tiles: Vec::new(),
            grid: Vec::new(),
        };
        outline
            .rules
            .retain(|entry| !same_name(&entry.name, "tiles"));
        for (key, value) in &table {
            match (key.get_ref().to_lowercase().as_str(), value.get_ref()) {
                ("tiles", DeValue::Table(tiles)) => outline.tiles = entries(tiles),
                ("grid", DeValue::Array(rows)) => {
                    outline.grid.extend(rows.iter().filter_map(inside_quotes))
                }
                ("grid", _) => outline.grid.extend(inside_quotes(value)),
                _ => {}
            }
        }
        Some(outline)
    }

    fn value(&self, entry: Option<&Entry>) -> Option<String> {
        Some(self.text[entry?.value.clone()].into())
    }

    /// The key with its value, as a line.
    fn line(&self, entry: Option<&Entry>) -> String {
        entry.map_or(String::new(), |entry| {
            format!("{}\n", &self.text[entry.key_start..entry.value.end])
        })
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Gives an entry its `value`, or removes it. If the file lacks the key, the `addition` goes in at its place.
    fn splice(
        &self,
        entry: Option<&Entry>,
        value: Option<String>,
        addition: (usize, String),
    ) -> Splice {
        match (entry, value) {
            (Some(entry), Some(value)) => (entry.value.clone(), value),
            (Some(entry), None) => {
                let is_last_on_line = self.text[entry.value.end..].starts_with('\n');
                (
                    entry.key_start..entry.value.end + usize::from(is_last_on_line),
                    String::new(),
                )
            }
            (None, _) => (addition.0..addition.0, addition.1),
        }
    }
}

/// The parts of a range that lie between separators, without the empty ones.
fn pieces(text: &str, range: Range<usize>, is_separator: fn(char) -> bool) -> Vec<Range<usize>> {
    let mut start = range.start;
    let place = |piece: &str| {
        let place = start..start + piece.trim_end_matches(is_separator).len();
        start += piece.len();
        place
    };
    text[range]
        .split_inclusive(is_separator)
        .map(place)
        .filter(|place| !place.is_empty())
        .collect()
}

/// The place of each cell, if the line has just that many: as words, or else as characters.
fn cells_in(text: &str, line: Range<usize>, cols: usize) -> Option<Vec<Range<usize>>> {
    let separators: [fn(char) -> bool; 2] = [char::is_whitespace, |mark| {
        mark.is_whitespace() || ",;".contains(mark)
    }];
    let mut words = separators
        .map(|is_separator| pieces(text, line.clone(), is_separator))
        .into_iter();
    let characters = |line: Range<usize>| {
        let places = text[line.clone()]
            .char_indices()
            .map(|(at, mark)| line.start + at..line.start + at + mark.len_utf8());
        places.collect::<Vec<Range<usize>>>()
    };
    let packed = pieces(text, line.clone(), char::is_whitespace)
        .into_iter()
        .flat_map(characters)
        .collect();
    let fits = |cells: &Vec<Range<usize>>| cells.len() == cols;
    words
        .find(fits)
        .or([packed, characters(line)].into_iter().find(fits))
}

/// A splice that begins inside an earlier one is a repeat, and is dropped.
fn spliced(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in splices {
        if range.start >= done {
            result.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    result + &text[done..]
}

/// The comments of a level's file, each on a line of its own.
fn comments_of(text: &str) -> String {
    let Some(file) = Outline::of(text).filter(|_| Level::is_level_text(text)) else {
        return String::new();
    };
    let blanked = file
        .rules
        .iter()
        .chain(&file.tiles)
        .map(|entry| (entry.key_start..entry.value.end, String::new()));
    let rest = spliced(text, blanked.collect());
    rest.lines()
        .filter_map(|line| Some(format!("#{}\n", line.split_once('#')?.1)))
        .collect()
}
