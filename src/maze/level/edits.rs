//! Changing the values of a TOML document, so that each comment stays with its entry.
//!
//! `toml_edit` keeps the comments around a key. Between brackets, though, it counts a comment that
//! ends a line as part of the next entry, so those are taken apart here and put together again. The
//! comments of an entry that is removed become *strays*, which the caller finds a place for.

use super::toml::{key_in, toml_of};
use crate::base::input::Value;
use toml_edit::{Decor, InlineTable, Item, Key, RawString, TableLike, Value as Toml};
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// Which of a list's old items each new one continues.
#[derive(Clone, Copy)]
pub(super) enum Pairing<'a> {
    ByPlace,
    /// The one that has its value here. Items that are left over pair up in order, if there are as
    /// many old ones as new.
    ByValue(&'a [Value]),
}

impl Pairing<'_> {
    fn sources(self, old_count: usize, new: &[Value]) -> Vec<Option<usize>> {
        let Pairing::ByValue(old) = self else {
            return (0..new.len())
                .map(|place| (place < old_count).then_some(place))
                .collect();
        };
        let mut unused: Vec<usize> = (0..old_count).collect();
        let mut take = |item: &Value| {
            let found = unused
                .iter()
                .position(|&place| old.get(place) == Some(item))?;
            Some(unused.remove(found))
        };
        let mut sources: Vec<Option<usize>> = new.iter().map(&mut take).collect();
        let unpaired: Vec<_> = sources
            .iter_mut()
            .filter(|source| source.is_none())
            .collect();
        if unpaired.len() == unused.len() {
            (unpaired.into_iter().zip(unused)).for_each(|(source, place)| *source = Some(place));
        }
        sources
    }
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments in some space between tokens, each on a line of its own.
fn comments(space: &str) -> String {
    let lines = space.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn comments_around(decor: &Decor, inside: &str) -> String {
    comments(text_of(decor.prefix())) + inside + &comments(text_of(decor.suffix()))
}

fn comments_inside(item: &Item) -> String {
    let of_entry = |table: &dyn TableLike, name: &str| {
        let (key, item) = table.get_key_value(name)?;
        Some(comments_around(key.leaf_decor(), &comments_of(item)))
    };
    let of_table = |table: &dyn TableLike| {
        table
            .iter()
            .filter_map(|(name, _)| of_entry(table, name))
            .collect::<String>()
    };
    match item {
        Item::Value(Toml::Array(items)) => {
            let of_items: String = items.iter().map(|item| comments_of(&item.into())).collect();
            of_items + &comments(text_of(Some(items.trailing())))
        }
        Item::Value(Toml::InlineTable(table)) => {
            of_table(table) + &comments(text_of(Some(table.trailing())))
        }
        Item::Table(table) => of_table(table),
        Item::ArrayOfTables(tables) => tables
            .iter()
            .map(|table| comments_around(table.decor(), &of_table(table)))
            .collect(),
        _ => String::new(),
    }
}

pub(super) fn comments_of(item: &Item) -> String {
    match item {
        Item::Value(value) => comments_around(value.decor(), &comments_inside(item)),
        Item::Table(table) => comments_around(table.decor(), "") + &comments_inside(item),
        _ => comments_inside(item),
    }
}

/// An item of a list or of an inline table, with the space and the comments that are its own.
struct CommentedItem {
    key: Option<Key>,
    value: Toml,
    above: String,
    beside: String,
}

/// What stands between a pair of brackets or braces.
struct Bracketed {
    /// The rest of the line that the opening bracket is on.
    opening: String,
    entries: Vec<CommentedItem>,
    closing: String,
    /// The space before the first entry, and before any other that is added.
    usual_spaces: [String; 2],
}

impl Bracketed {
    fn of<'a>(
        items: impl Iterator<Item = (Option<&'a Key>, &'a Toml)>,
        trailing: &RawString,
    ) -> Bracketed {
        let (mut opening, mut entries) = (String::new(), Vec::<CommentedItem>::new());
        // Gives the entry before a gap the rest of its line, and returns what is left.
        let mut split = |entries: &mut [CommentedItem], space: &str| {
            let last = entries.last_mut();
            let gap = last
                .as_ref()
                .map_or("", |last| text_of(last.value.decor().suffix()))
                .to_string()
                + space;
            let (beside, above) = gap.split_at(gap.find('\n').unwrap_or(0));
            *last.map_or(&mut opening, |last| &mut last.beside) = beside.into();
            above.to_string()
        };
        for (key, value) in items {
            let above = split(
                &mut entries,
                text_of(key.map_or(value.decor(), Key::leaf_decor).prefix()),
            );
            entries.push(CommentedItem {
                key: key.cloned(),
                value: value.clone(),
                above,
                beside: String::new(),
            });
        }
        let closing = split(&mut entries, text_of(Some(trailing)));
        let indent = |entry: &CommentedItem| {
            entry
                .above
                .rfind('\n')
                .map(|start| entry.above[start..].to_string())
        };
        let first = entries
            .first()
            .map(|first| indent(first).unwrap_or(first.above.clone()));
        let other = entries.last().and_then(indent).unwrap_or(" ".into());
        Bracketed {
            opening,
            entries,
            closing,
            usual_spaces: [first.unwrap_or_default(), other],
        }
    }

    fn added(&self, key: Option<Key>, value: &Value) -> CommentedItem {
        CommentedItem {
            key,
            value: toml_of(value),
            above: self.usual_spaces[1].clone(),
            beside: String::new(),
        }
    }

    /// Each entry with the space before it, and then the space before the closing bracket.
    fn joined(mut self) -> (Vec<(Option<Key>, Toml)>, String) {
        if let Some(first) = self
            .entries
            .first_mut()
            .filter(|first| !first.above.contains('\n'))
        {
            first.above.clone_from(&self.usual_spaces[0]);
        }
        let gap = |beside: &str, above: &str| {
            let must_end_line = beside.contains('#') && !above.starts_with('\n');
            [beside, if must_end_line { "\n" } else { "" }, above].concat()
        };
        let (mut items, mut beside) = (Vec::new(), self.opening);
        for mut entry in self.entries {
            entry.value.decor_mut().set_suffix("");
            let decor = entry
                .key
                .as_mut()
                .map_or(entry.value.decor_mut(), Key::leaf_decor_mut);
            decor.set_prefix(gap(&beside, &entry.above));
            items.push((entry.key, entry.value));
            beside = entry.beside;
        }
        (items, gap(&beside, &self.closing))
    }
}

/// `text` between the kind of quotes that `old` has, if those can hold it.
fn quoted_like(old: &Toml, text: &str) -> Option<Toml> {
    let Toml::String(old) = old else { return None };
    let (old, new) = (old.display_repr(), TomlStringBuilder::new(text));
    let quoted = match old.as_bytes() {
        [b'\'', b'\'', b'\'', ..] => new.as_ml_literal(),
        [b'"', b'"', b'"', ..] => Some(new.as_ml_basic()),
        [b'\'', ..] => new.as_literal(),
        _ => None,
    };
    quoted?.to_toml_value().parse().ok()
}

/// Makes the changes, and collects the strays.
#[derive(Default)]
pub(super) struct Editor {
    pub(super) strays: String,
}

impl Editor {
    fn discard(&mut self, entry: CommentedItem) {
        self.strays += &(comments(&entry.above)
            + &comments_inside(&entry.value.into())
            + &comments(&entry.beside));
    }

    /// Makes `value`, which means `old`, mean `new`.
    fn revise(&mut self, value: &mut Toml, old: &Value, new: &Value, pairing: Pairing<'_>) {
        match (&mut *value, old, new) {
            _ if old == new => {}
            (Toml::Array(array), Value::List(old), Value::List(new))
                if array.len() == old.len() =>
            {
                let mut list =
                    Bracketed::of(array.iter().map(|item| (None, item)), array.trailing());
                let mut unused: Vec<Option<CommentedItem>> =
                    list.entries.drain(..).map(Some).collect();
                for (item, source) in new.iter().zip(pairing.sources(old.len(), new)) {
                    let kept = source.and_then(|place| {
                        let mut entry = unused[place].take()?;
                        self.revise(&mut entry.value, &old[place], item, Pairing::ByPlace);
                        Some(entry)
                    });
                    list.entries
                        .push(kept.unwrap_or_else(|| list.added(None, item)));
                }
                unused
                    .into_iter()
                    .flatten()
                    .for_each(|entry| self.discard(entry));
                let (items, trailing) = list.joined();
                array.clear();
                items
                    .into_iter()
                    .for_each(|(_, item)| array.push_formatted(item));
                array.set_trailing(trailing);
            }
            _ => {
                self.strays += &comments_inside(&(&*value).into());
                let restyled = new
                    .text("text")
                    .ok()
                    .and_then(|text| quoted_like(value, text));
                let decor = value.decor().clone();
                *value = restyled.unwrap_or_else(|| toml_of(new));
                *value.decor_mut() = decor;
            }
        }
    }

    /// Gives the key `name` of a table the value `new`, where it meant `old`.
    pub(super) fn set(
        &mut self,
        table: &mut Item,
        name: &str,
        old: &Value,
        new: &Value,
        pairing: Pairing<'_>,
    ) {
        match table
            .as_table_like_mut()
            .and_then(|table| table.get_mut(name))
        {
            Some(Item::Value(value)) => self.revise(value, old, new, pairing),
            Some(other) => {
                self.strays += &comments_of(other);
                *other = toml_of(new).into();
            }
            None => self.replace_keys(table, None, Some((name, new))),
        }
    }

    pub(super) fn remove(&mut self, table: &mut Item, name: &str) {
        self.replace_keys(table, Some(name), None);
    }

    fn replace_keys(
        &mut self,
        table: &mut Item,
        removed: Option<&str>,
        added: Option<(&str, &Value)>,
    ) {
        let is_flat = |table: &InlineTable| {
            !table.is_dotted() && table.get_values().iter().all(|(path, _)| path.len() == 1)
        };
        if let Some(table) = table.as_inline_table_mut().filter(|table| is_flat(table)) {
            let items = table
                .get_values()
                .into_iter()
                .map(|(path, value)| (Some(path[0]), value));
            let mut keys = Bracketed::of(items, table.trailing());
            let is_removed =
                |entry: &mut CommentedItem| entry.key.as_ref().map(Key::get) == removed;
            keys.entries
                .extract_if(.., is_removed)
                .for_each(|entry| self.discard(entry));
            keys.entries
                .extend(added.map(|(name, value)| keys.added(Some(name.into()), value)));
            let (items, trailing) = keys.joined();
            table.clear();
            for (key, value) in items
                .into_iter()
                .filter_map(|(key, value)| Some((key?, value)))
            {
                table.insert_formatted(&key, value);
            }
            table.set_trailing(trailing);
        } else if let Some(table) = table.as_table_like_mut() {
            if let Some((key, item)) = removed.and_then(|name| table.get_key_value(name)) {
                self.strays += &comments_around(key.leaf_decor(), &comments_of(item));
            }
            removed.and_then(|name| table.remove(name));
            added.and_then(|(name, value)| table.insert(name, toml_of(value).into()));
        }
    }
}

/// The key of the table `item` that spells `name`, or else `name` itself.
pub(super) fn spelling_in(item: &Item, name: &str) -> String {
    let found = item.as_table_like().and_then(|table| key_in(table, name));
    found.unwrap_or(name).into()
}
