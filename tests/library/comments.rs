//! An edit keeps each comment on its entry, however TOML spells the level.

use crate::strategies::seeded;
use diepath::maze::Level;
use proptest::prelude::*;

/// A level whose entries each have a name, by which the comments on them are known.
#[derive(Clone, Debug)]
struct Draft {
    rows: Vec<(String, String)>,
    /// The line from the top, and the column to the left of the wall.
    walls: Vec<(String, [usize; 2])>,
    end: Vec<(&'static str, u32)>,
    pay: Option<&'static str>,
    tiles: Vec<(char, Vec<(&'static str, &'static str)>)>,
}

/// Which way each part is written.
#[derive(Clone, Copy, Debug)]
struct Spelling {
    grid: u8,
    end: u8,
    tiles: u8,
    has_last_comma: bool,
}

impl Draft {
    fn cellar() -> Draft {
        let rows = ["....G", ".k...", "S..D."].iter().zip(0..);
        let walls = [[0, 1], [1, 1], [2, 1]].into_iter().zip(0..);
        Draft {
            rows: rows
                .map(|(row, n)| (format!("row{n}"), row.to_string()))
                .collect(),
            walls: walls.map(|(wall, n)| (format!("wall{n}"), wall)).collect(),
            end: vec![("top", 1), ("south", 2)],
            pay: Some("roll"),
            tiles: vec![
                ('k', vec![("set", "door"), ("turn", "left")]),
                ('D', vec![("needs", "door"), ("when", "top=1")]),
            ],
        }
    }

    fn edit(&mut self, kind: u8, place: usize) {
        let (row, wall) = (place % self.rows.len(), place % self.walls.len());
        match kind {
            0 => self.rows[row].1.replace_range(2..3, "#"),
            1 => self.rows.push(("new".into(), ".....".into())),
            2 => self.rows.iter_mut().for_each(|row| row.1.push('.')),
            3 => {
                self.rows.pop();
                self.walls.pop();
            }
            4 => drop(self.walls.remove(wall)),
            5 => self.walls.insert(wall, ("new".into(), [1, 3])),
            6 => self.walls[wall].1[1] = 4,
            7 => self.end[0].1 = 3,
            8 => drop(self.end.remove(place % 2)),
            9 => self.pay = [None, Some("bottom")][place % 2],
            10 => self.tiles[0].1[1].1 = "right",
            11 => drop(self.tiles[1].1.remove(place % 2)),
            12 => self.tiles[place % 2].1.push(("slide", "east")),
            13 => drop(self.tiles.pop()),
            _ => self.tiles.push(('~', vec![("slide", "onward")])),
        }
        if kind == 13 {
            self.rows[2].1 = self.rows[2].1.replace('D', ".");
        }
    }

    /// The file, and each entry's name with some text that its line has.
    fn written(&self, spelling: Spelling) -> (String, Vec<(String, String)>) {
        let (mut text, mut entries) = (String::from("# heading\n\n"), Vec::new());
        let mut line = |name: &str, code: String, mark: &str| {
            entries.push((name.to_string(), mark.to_string()));
            format!("# above {name}\n{code} # beside {name}\n")
        };
        let comma = |is_last: bool| {
            if is_last && !spelling.has_last_comma {
                ""
            } else {
                ","
            }
        };
        text += &line("title", "title = 'Cellar'".into(), "Cellar");
        if let Some(pay) = self.pay {
            text += &line("pay", format!("pay = \"{pay}\""), pay);
        }
        if spelling.grid == 0 {
            let rows: Vec<&str> = self.rows.iter().map(|row| row.1.as_str()).collect();
            text += &format!("grid = '''\n{}\n'''\n", rows.join("\n"));
        } else {
            text += &line("grid", "grid = [".into(), "grid");
            for (place, (name, row)) in self.rows.iter().enumerate() {
                let cells = format!("{:?}", row.chars().map(String::from).collect::<Vec<_>>());
                let code = [format!("'{row}'"), cells][spelling.grid as usize - 1].clone();
                text += &line(
                    name,
                    format!("  {code}{}", comma(place + 1 == self.rows.len())),
                    &code,
                );
            }
            text += "]\n";
        }
        text += &line("wall", "wall = [".into(), "wall =");
        for (place, (name, [from_top, col])) in self.walls.iter().enumerate() {
            let row = self.rows.len() - from_top;
            let code = format!("\"{row},{col}/{row},{}\"", col + 1);
            text += &line(
                name,
                format!("  {code}{}", comma(place + 1 == self.walls.len())),
                &code,
            );
        }
        text += "]\n";
        // As dotted keys, between braces or under a heading. Headings must come last.
        let mut headed = String::new();
        let mut table = |path: &str, way: u8, pairs: Vec<(&str, String)>, text: &mut String| {
            let out = if way == 2 { &mut headed } else { text };
            match way {
                0 => {}
                1 => *out += &line(path, format!("{path} = {{"), path),
                _ => *out += &line(path, format!("[{path}]"), path),
            }
            for (place, (key, value)) in pairs.iter().enumerate() {
                let pair = format!("{key} = {value}");
                let code = match way {
                    0 => format!("{path}.{pair}"),
                    1 => format!("  {pair}{}", comma(place + 1 == pairs.len())),
                    _ => pair.clone(),
                };
                *out += &line(&format!("{path}.{key}"), code, &pair);
            }
            *out += if way == 1 { "}\n" } else { "" };
        };
        let faces = self
            .end
            .iter()
            .map(|(face, label)| (*face, label.to_string()));
        table("end", spelling.end, faces.collect(), &mut text);
        for (symbol, keys) in &self.tiles {
            let keys = keys.iter().map(|(key, value)| (*key, format!("{value:?}")));
            table(
                &format!("tiles.'{symbol}'"),
                spelling.tiles,
                keys.collect(),
                &mut text,
            );
        }
        (text + &headed, entries)
    }
}

fn keys(text: &str) -> serde_json::Value {
    serde_json::to_value(text.parse::<Level>().unwrap()).unwrap()
}

#[test]
fn an_edit_of_a_file_with_many_comments_changes_nothing_else() {
    let file = include_str!("../faults/commented.toml");
    for (from, to) in [
        ("\".k...\"", "\".k.#.\""),
        ("\"Cellar\"", "\"Attic\""),
        ("end.top = 1", "end.top = 4"),
        ("# keep this\n", "# keep this\n  \"3,2/3,3\",\n"),
        ("needs = \"door\"", "needs = \"!door\"\ncrumbles = true"),
    ] {
        let edited = file.replace(from, to);
        assert_eq!(edited.parse::<Level>().unwrap().written_over(file), edited);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_comment_stays_on_its_entry(
        (grid, end, tiles, has_last_comma) in (0..3u8, 0..3u8, 0..3u8, any::<bool>()),
        (kind, place) in (0..15u8, 0..6usize),
    ) {
        let (spelling, mut draft) = (Spelling { grid, end, tiles, has_last_comma }, Draft::cellar());
        let (original, before) = draft.written(spelling);
        draft.edit(kind, place);
        let (wanted, after) = draft.written(spelling);
        let written = wanted.parse::<Level>().unwrap().written_over(&original);
        prop_assert_eq!(keys(&written), keys(&wanted));
        prop_assert!(written.starts_with("# heading\n"));
        let lines: Vec<&str> = written.lines().map(str::trim).collect();
        for (name, _) in before {
            let above = lines.iter().position(|line| *line == format!("# above {name}"));
            let beside = lines.iter().position(|line| line.ends_with(&format!("# beside {name}")));
            prop_assert!(beside.is_some() && beside == above.map(|above| above + 1), "{name} in\n{written}");
            let line = lines[beside.unwrap()];
            match after.iter().find(|(own, _)| *own == name) {
                Some((_, mark)) => prop_assert!(line.contains(mark), "{name} in\n{written}"),
                None => prop_assert!(lines[above.unwrap()..].iter().all(|line| line.starts_with('#')), "{name} in\n{written}"),
            }
        }
    }
}
