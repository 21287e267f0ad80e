//! Writing a level over the file that it was edited from, so that only what changed is changed.
//!
//! The result is always read back. If it is not the level, the grid is written afresh.

use super::edits::{Editor, Pairing, comments_of, spelling_in};
use super::toml::{cells, shortest, value_of_item, value_of_tile, with_plain_line_ends};
use super::{Level, LevelOptions};
use crate::base::input::{OptionSet, Value};
use crate::maze::tiles::Tile;
use crate::search::Budget;
use crate::{Cell, Face};
use toml_edit::{DocumentMut, Item, Table};

type StatedKeys = Vec<(&'static str, Value)>;

#[derive(Clone, Copy, PartialEq)]
enum GridStyle {
    AsItWas,
    Plain,
}

fn read(text: &str) -> Option<Level> {
    Some(
        Level::read_any_on(text, &LevelOptions::default(), &Budget::unwatched())
            .ok()?
            .value,
    )
}

fn find<'a>(stated: &'a StatedKeys, name: &str) -> &'a Value {
    let found = stated.iter().find(|(own, _)| *own == name);
    found.map_or(&Value::Nothing, |(_, value)| value)
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::List(items) => items,
        _ => &[],
    }
}

impl Level {
    /// This level's file, made by changing `original` as little as possible. So comments, the order of
    /// the keys and the layout of the grid stay, and a maze that gains no rule stays a maze. The
    /// comments of an entry that is gone move to the end of the file.
    ///
    /// ```
    /// let edited: diepath::maze::Level = "pay = 'roll'\ngrid = 'S # G'".parse()?;
    /// assert_eq!(edited.written_over("# Mine\ngrid = 'S.G' # tiny\n"), "# Mine\ngrid = 'S#G' # tiny\npay = \"roll\"\n");
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    pub fn written_over(&self, original: &str) -> String {
        let text = with_plain_line_ends(original);
        let revised = match read(&text) {
            Some(old) if self.is_same(&old) => return original.into(),
            Some(old) => self
                .revisions(&old, &text)
                .find(|text| read(text).is_some_and(|level| self.is_same(&level))),
            None => None,
        };
        let revised = revised.unwrap_or_else(|| {
            let comments = text.parse().map(|file: DocumentMut| {
                comments_of(file.as_item()) + file.trailing().as_str().unwrap_or_default()
            });
            comments.unwrap_or_default() + &self.to_string()
        });
        if original.contains("\r\n") {
            revised.replace('\n', "\r\n")
        } else {
            revised
        }
    }

    fn is_same(&self, other: &Level) -> bool {
        let tiles = |level: &Level| {
            let tiles = level.maze.legend().tiles().iter();
            let mut tiles: Vec<_> = tiles
                .map(|tile| (tile.symbol.clone(), tile.stated()))
                .collect();
            tiles.sort_by(|one, other| one.0.cmp(&other.0));
            tiles
        };
        self.stated().eq(other.stated())
            && tiles(self) == tiles(other)
            && cells(&self.maze) == cells(&other.maze)
    }

    /// The texts to try, the least changed first.
    fn revisions(&self, old: &Level, text: &str) -> impl Iterator<Item = String> {
        let (as_maze, file) = match Level::is_level_text(text) {
            true => (Vec::new(), text.to_string()),
            false => (
                vec![
                    self.maze.redrawn(&old.maze, text),
                    Some(format!("{:#}", self.maze)),
                ],
                format!("grid = '''\n{}\n'''\n", text.trim_end_matches('\n')),
            ),
        };
        let styles = [GridStyle::AsItWas, GridStyle::Plain].into_iter();
        let as_level = styles.map(move |style| self.revised(old, file.parse().ok()?, style));
        as_maze.into_iter().chain(as_level).flatten()
    }

    fn revised(&self, old: &Level, mut file: DocumentMut, style: GridStyle) -> Option<String> {
        let mut editor = Editor::default();
        keep_heading_on_top(&mut file);
        let root = file.as_item_mut();
        // A game's ID stands for a grid and some rules, which are now written out.
        editor.remove(root, &spelling_in(root, "game-id"));
        self.revise_rules(old, root, &mut editor);
        self.revise_grid(old, root, style, &mut editor)?;
        self.revise_tiles(old, root, &mut editor);
        if !editor.strays.is_empty() {
            let end = file.trailing().as_str().unwrap_or_default().trim_end();
            let gap = if end.is_empty() { "\n" } else { "\n\n" };
            file.set_trailing([end, gap, &editor.strays].concat());
        }
        Some(file.to_string())
    }

    fn revise_rules(&self, old: &Level, root: &mut Item, editor: &mut Editor) {
        let (before, after): (StatedKeys, StatedKeys) =
            (old.stated().collect(), self.stated().collect());
        let renumbered = old
            .rules
            .clone()
            .with_cells(|cell| self.cell_drawn_like(old, cell))
            .stated();
        for (name, _) in before
            .iter()
            .filter(|(name, _)| *find(&after, name) == Value::Nothing)
        {
            editor.remove(root, &spelling_in(root, name));
        }
        for (name, new) in &after {
            let (key, old) = (spelling_in(root, name), find(&before, name));
            let written = root.get(&key).map_or(Value::Nothing, value_of_item);
            if old == new && written != Value::Nothing {
                continue;
            }
            match self.shaped_like(name, &written) {
                Some(Value::Named(faces)) => revise_faces(&mut root[&key], &faces, editor),
                Some(labels) if *name == "die" => {
                    editor.set(root, &key, &written, &labels, Pairing::ByPlace)
                }
                Some(labels) => editor.set(
                    root,
                    &key,
                    &written,
                    &labels,
                    Pairing::ByValue(items(&written)),
                ),
                None => {
                    // An item is known by its numbers or by its place on the screen, whichever more keep.
                    let kept = |old: &&[Value]| {
                        old.iter().filter(|item| items(new).contains(item)).count()
                    };
                    let identities = [old, find(&renumbered, name)]
                        .map(items)
                        .into_iter()
                        .max_by_key(kept);
                    revise_key(root, name, old, new, identities.unwrap_or_default(), editor);
                }
            }
        }
    }

    /// The cell that is drawn where `old` draws `cell`. Rows come and go at the bottom.
    fn cell_drawn_like(&self, old: &Level, cell: Cell) -> Cell {
        let flipped = |level: &Level, row: i64| match level.rules.settings.rows_down {
            Some(true) => row,
            _ => level.maze.rows as i64 + 1 - row,
        };
        Cell::new(flipped(self, flipped(old, cell.row())), cell.col()).unwrap_or(cell)
    }

    /// A rule about labels, as a table or a list of numbers if the file has it so.
    fn shaped_like(&self, name: &str, written: &Value) -> Option<Value> {
        let (settings, number) = (&self.rules.settings, |label: u32| {
            Value::Whole(label.into())
        });
        let listed = |labels: &[u32]| Value::List(labels.iter().copied().map(number).collect());
        let named = |faces: &[(Face, u32)]| {
            let items = faces
                .iter()
                .map(|&(face, label)| (face.name().into(), number(label)));
            (!faces.is_empty()).then(|| Value::Named(items.collect()))
        };
        match (name, written) {
            ("die", Value::Named(_)) => named(&settings.die?.by_name()),
            ("end", Value::Named(_)) => named(&settings.end.as_ref()?.0),
            _ if !written.lists_numbers() => None,
            ("die", _) => Some(listed(&settings.die?.labels())),
            ("never-top", _) => Some(listed(&settings.never_top.as_ref()?.0)),
            ("never-top-between", _) => Some(listed(&settings.never_top_between.as_ref()?.0)),
            _ => None,
        }
    }

    fn revise_grid(
        &self,
        old: &Level,
        root: &mut Item,
        style: GridStyle,
        editor: &mut Editor,
    ) -> Option<()> {
        let key = spelling_in(root, "grid");
        let written = root.get(&key).map_or(Value::Nothing, value_of_item);
        let redrawn = |text: &str| match style {
            GridStyle::AsItWas => self.maze.redrawn(&old.maze, text),
            GridStyle::Plain => Some(self.maze.spaced_rows()),
        };
        let (old_grid, new_grid) = match &written {
            Value::List(rows) if rows.iter().all(|row| matches!(row, Value::Text(_))) => {
                let lines: Vec<&str> = rows
                    .iter()
                    .filter_map(|row| row.text("a row").ok())
                    .collect();
                let rows = redrawn(&lines.join("\n"))?
                    .lines()
                    .map(Value::from)
                    .collect();
                (written, Value::List(rows))
            }
            Value::List(_) => (cells(&old.maze), cells(&self.maze)),
            other => {
                let text = redrawn(other.text("a grid").unwrap_or_default())?;
                (written, text.into())
            }
        };
        editor.set(root, &key, &old_grid, &new_grid, Pairing::ByPlace);
        Some(())
    }

    fn revise_tiles(&self, old: &Level, root: &mut Item, editor: &mut Editor) {
        let (before, after) = (old.maze.legend().tiles(), self.maze.legend().tiles());
        let key = spelling_in(root, "tiles");
        if root.get(&key).is_none() && !after.is_empty() {
            root[&key] = Table::new().into();
        }
        let Some(legend) = root.get_mut(&key).filter(|legend| !legend.is_none()) else {
            return;
        };
        for tile in before
            .iter()
            .filter(|old| after.iter().all(|new| new.symbol != old.symbol))
        {
            editor.remove(legend, &tile.symbol);
        }
        for tile in after {
            let old = before.iter().find(|old| old.symbol == tile.symbol);
            match old.filter(|_| legend.get(&tile.symbol).is_some_and(Item::is_table_like)) {
                Some(old) => revise_tile(&mut legend[&tile.symbol], old, tile, editor),
                None => {
                    let old = old.map_or(Value::Nothing, value_of_tile);
                    editor.set(
                        legend,
                        &tile.symbol,
                        &old,
                        &value_of_tile(tile),
                        Pairing::ByPlace,
                    );
                }
            }
        }
    }
}

/// The comments that open a file are about all of it, so they stay if its first key goes.
fn keep_heading_on_top(file: &mut DocumentMut) {
    let first = file.iter_mut().next().filter(|(_, item)| item.is_value());
    let heading = first.and_then(|(mut key, _)| {
        let heading = key.leaf_decor().prefix().cloned();
        key.leaf_decor_mut().set_prefix("");
        heading
    });
    file.decor_mut().set_prefix(heading.unwrap_or_default());
}

/// A list that the file writes as one item stays so while it has one.
fn revise_key(
    table: &mut Item,
    name: &str,
    old: &Value,
    new: &Value,
    identities: &[Value],
    editor: &mut Editor,
) {
    let key = spelling_in(table, name);
    let written = table.get(&key).map_or(Value::Nothing, value_of_item);
    let spelled = match (&written, items(new)) {
        (Value::List(_), _) if !written.lists_numbers() => {
            return editor.set(table, &key, old, new, Pairing::ByValue(identities));
        }
        (Value::Text(_), [only]) => only.clone(),
        _ => shortest(name, new.clone()),
    };
    editor.set(table, &key, &written, &spelled, Pairing::ByPlace);
}

fn revise_faces(table: &mut Item, faces: &[(String, Value)], editor: &mut Editor) {
    let Value::Named(written) = value_of_item(table) else {
        return;
    };
    let is_face = |key: &str, face: &str| key.parse::<Face>().is_ok_and(|own| own.name() == face);
    for (face, label) in faces {
        let found = written.iter().find(|(key, _)| is_face(key, face));
        let (key, old) = found.map_or((face, &Value::Nothing), |(key, old)| (key, old));
        editor.set(table, key, old, label, Pairing::ByPlace);
    }
    for (key, _) in written
        .iter()
        .filter(|(key, _)| !faces.iter().any(|(face, _)| is_face(key, face)))
    {
        editor.remove(table, key);
    }
}

fn revise_tile(table: &mut Item, old: &Tile, new: &Tile, editor: &mut Editor) {
    let (before, mut after) = (old.stated(), new.stated());
    if after.is_empty() && !before.is_empty() {
        // A table of dotted keys would vanish with its last one.
        after.push(("is", Value::printed(new.square)));
    }
    for (name, new) in after
        .iter()
        .filter(|(name, new)| find(&before, name) != new)
    {
        let old = find(&before, name);
        revise_key(table, name, old, new, items(old), editor);
    }
    for (name, _) in before
        .iter()
        .filter(|(name, _)| *find(&after, name) == Value::Nothing)
    {
        editor.remove(table, &spelling_in(table, name));
    }
}
