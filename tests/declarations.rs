//! The types of the options in the Python and npm packages, which are made from the library's own
//! declarations. `DIEPATH_REFRESH=1 cargo test --test declarations` writes them again.

use diepath::request::{Declared, OptionGroup, OptionKind};

const NOTICE: &str =
    "This file is made by tests/declarations.rs from the options that the library declares.";
const WIDTH: usize = 120;

/// A type that a package declares: a group's options, less those of its bases and those left out.
struct Shape {
    name: &'static str,
    about: &'static str,
    group: Option<OptionGroup>,
    bases: &'static [&'static str],
    left_out: &'static [&'static str],
}

const fn shape(name: &'static str, about: &'static str, group: OptionGroup) -> Shape {
    Shape {
        name,
        about,
        group: Some(group),
        bases: &[],
        left_out: &[],
    }
}

impl Shape {
    const fn extending(self, bases: &'static [&'static str]) -> Shape {
        Shape { bases, ..self }
    }

    const fn without(self, left_out: &'static [&'static str]) -> Shape {
        Shape { left_out, ..self }
    }

    fn declared(&self) -> Vec<Declared> {
        self.group.map_or(Vec::new(), OptionGroup::declared)
    }

    fn own(&self, all: &[Shape]) -> Vec<Declared> {
        let bases = all.iter().filter(|other| self.bases.contains(&other.name));
        let inherited = bases.flat_map(|base| {
            base.declared()
                .into_iter()
                .filter(|option| !base.left_out.contains(&option.name))
        });
        let taken: Vec<&str> = inherited
            .map(|option| option.name)
            .chain(self.left_out.iter().copied())
            .collect();
        self.declared()
            .into_iter()
            .filter(|option| !taken.contains(&option.name))
            .collect()
    }
}

const PYTHON: &[Shape] = &[
    shape("Limits", "The limits on work.", OptionGroup::Limits),
    shape(
        "Rules",
        "The rules of a die on an open board.",
        OptionGroup::Rules,
    )
    .without(&["match"]),
    Shape {
        group: None,
        ..shape(
            "SolverOptions",
            "The rules, and the limits on each call.",
            OptionGroup::Rules,
        )
        .extending(&["Rules", "Limits"])
    },
    shape(
        "QueryOptions",
        "The same for one query.",
        OptionGroup::Start,
    )
    .extending(&["SolverOptions"]),
    shape(
        "DiceOptions",
        "The same, where a label may be a name or a range.",
        OptionGroup::Dice,
    )
    .extending(&["Limits"])
    .without(&["match"]),
    shape(
        "MazeRules",
        "The rules of a die on a grid of squares.",
        OptionGroup::Rules,
    )
    .extending(&["Rules"]),
    shape(
        "LevelRules",
        "All that a level's file can say, but for its grid.",
        OptionGroup::LevelRules,
    )
    .extending(&["MazeRules"])
    .without(&["rules"]),
    shape(
        "DesignOptions",
        "What a designed level is meant to be.",
        OptionGroup::GenerateMaze,
    )
    .extending(&["MazeRules"])
    .without(&["size", "seed", "solvable", "levels", "designed"]),
    shape("CityOptions", "The courier's options.", OptionGroup::City),
];

const TYPESCRIPT: &[Shape] = &[
    shape(
        "Rules",
        "Keyed by the command's flags. A value may always be the flag's text.",
        OptionGroup::Rules,
    ),
    shape(
        "LevelRules",
        "All that a level's file can say, but for its grid.",
        OptionGroup::LevelRules,
    )
    .extending(&["Rules"]),
    shape("Limits", "The limits on work.", OptionGroup::Limits),
    shape(
        "DiceOptions",
        "Rules and limits, where a label may be a name or a range.",
        OptionGroup::Dice,
    )
    .extending(&["Limits"]),
    shape(
        "Start",
        "How the die starts in one query.",
        OptionGroup::Start,
    ),
    shape(
        "Ranking",
        "Which dice of a set to keep.",
        OptionGroup::Ranking,
    ),
    shape(
        "Search",
        "Any of these forces a plain search.",
        OptionGroup::DieSearch,
    ),
    shape(
        "CitySearch",
        "The same for a delivery.",
        OptionGroup::CitySearch,
    ),
    shape("VerifyOptions", "What to judge.", OptionGroup::Verify),
    shape("Recipe", "A random maze.", OptionGroup::Maze),
    shape(
        "DesignAims",
        "What a designed level is meant to be.",
        OptionGroup::Design,
    )
    .without(&["levels", "designed"]),
    shape("CityRecipe", "A random city.", OptionGroup::GenerateCity),
    shape("CityOptions", "The courier's options.", OptionGroup::City),
];

/// The choices that have a type of their own, each with an option that has that type.
const CHOICES: [(&str, OptionGroup, &str); 8] = [
    ("Pay", OptionGroup::Rules, "pay"),
    ("Preset", OptionGroup::Rules, "preset"),
    ("Match", OptionGroup::Rules, "match"),
    ("StopOrder", OptionGroup::LevelRules, "stop-order"),
    ("Algorithm", OptionGroup::DieSearch, "algorithm"),
    ("DieHeuristic", OptionGroup::DieSearch, "heuristic"),
    ("CityHeuristic", OptionGroup::CitySearch, "heuristic"),
    ("Language", OptionGroup::Formula, "emit"),
];

fn choices() -> impl Iterator<Item = (&'static str, OptionKind)> {
    CHOICES.into_iter().map(|(name, group, option)| {
        let found = group
            .declared()
            .into_iter()
            .find(|declared| declared.name == option);
        (name, found.unwrap().kind)
    })
}

fn quoted_names(kind: &OptionKind) -> Vec<String> {
    let OptionKind::Choice { names, aliases } = kind else {
        panic!("{kind:?} is no choice")
    };
    names
        .iter()
        .chain(aliases)
        .map(|name| format!("{name:?}"))
        .collect()
}

/// The type in Python, and in TypeScript.
fn types_of(kind: &OptionKind) -> [String; 2] {
    let types = match kind {
        OptionKind::Switch => ["bool", "boolean"],
        OptionKind::Count => ["int", "Whole"],
        OptionKind::Real => ["float", "number | bigint"],
        OptionKind::Decimal => ["float | Decimal | str", "number | string"],
        OptionKind::Text | OptionKind::Expression => ["str", "string"],
        OptionKind::Cell => ["CellLike", "CellLike"],
        OptionKind::Size => ["SizeLike", "SizeLike"],
        OptionKind::Position => [
            "CellLike",
            "readonly [Whole, Whole] | { x: Whole; y: Whole } | string",
        ],
        OptionKind::Span => ["Span", "readonly [Whole, Whole] | string"],
        OptionKind::Interval => [
            "Sequence[float] | str",
            "readonly [number, number] | string",
        ],
        OptionKind::Die => ["DieLike", "readonly Whole[] | Partial<Pose> | string"],
        OptionKind::Dice => [
            "DiceLike",
            "readonly (Whole | string)[] | Partial<Record<Face, Whole | string>> | string",
        ],
        OptionKind::Faces => ["Faces", "Partial<Pose> | string"],
        OptionKind::Labels => ["Labels", "readonly Whole[] | Whole | string"],
        OptionKind::Wall => ["Wall", "WallLike"],
        OptionKind::Condition => ["Condition", "string"],
        OptionKind::Tiles => ["Tiles", "TilesLike"],
        OptionKind::Choice { .. } => {
            let named = choices().find(|(_, choice)| choice == kind);
            [named.expect("each choice has a name in CHOICES").0; 2]
        }
        OptionKind::List(item) => {
            let [python, typescript] = types_of(item);
            return [
                format!("{python} | Iterable[{python}]"),
                format!("{typescript} | readonly {typescript}[]"),
            ];
        }
    };
    types.map(String::from)
}

/// An option's help as a sentence, in lines that leave room for `margin` more characters.
fn help_lines(option: &Declared, margin: usize) -> Vec<String> {
    let stop = if option.help.ends_with('?') { "" } else { "." };
    let usual = option
        .usual
        .as_ref()
        .map_or(String::new(), |usual| format!(" The default is {usual}."));
    let mut lines = vec![String::new()];
    for word in format!("{}{stop}{usual}", option.help).split(' ') {
        match lines.last_mut().unwrap() {
            line if line.is_empty() => *line += word,
            line if line.len() + 1 + word.len() + margin <= WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

const PYTHON_HEAD: &str = r#"

Each keyword is named after a flag of the command. One that is None states nothing.
"""

# A type checker takes a name for exported only if it is imported under that same name.
# ruff: noqa: PLC0414

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, TypeAlias, TypedDict

"#;

const PYTHON_VALUES: [&str; 12] = [
    "ArrayLike",
    "CellLike",
    "Condition",
    "DiceLike",
    "DieLike",
    "Faces",
    "Labels",
    "Move",
    "SizeLike",
    "Span",
    "Tiles",
    "Wall",
];

fn python() -> String {
    let mut text = format!(
        "# {NOTICE}\n\"\"\"The types of the package's arguments, for editors and type checkers.{PYTHON_HEAD}"
    );
    text.extend(PYTHON_VALUES.map(|name| format!("from ._value_types import {name} as {name}\n")));
    text += "\n";
    for (name, kind) in choices() {
        let names = quoted_names(&kind);
        text += &match format!("{name}: TypeAlias = Literal[{}]\n", names.join(", ")) {
            line if line.len() <= WIDTH => line,
            _ => format!(
                "{name}: TypeAlias = Literal[\n    {},\n]\n",
                names.join(",\n    ")
            ),
        };
    }
    for shape in PYTHON {
        let bases = if shape.bases.is_empty() {
            "TypedDict".into()
        } else {
            shape.bases.join(", ")
        };
        text += &format!(
            "\n\nclass {}({bases}, total=False):\n    \"\"\"{}\"\"\"\n",
            shape.name, shape.about
        );
        for (place, option) in shape.own(PYTHON).iter().enumerate() {
            let keyword =
                option.name.replace('-', "_") + if option.name == "from" { "_" } else { "" };
            let ([python, _], help) = (
                types_of(&option.kind),
                help_lines(option, 10).join("\n    "),
            );
            text += if place == 0 { "\n" } else { "" };
            text += &format!("    {keyword}: {python} | None\n    \"\"\"{help}\"\"\"\n");
        }
    }
    text
}

fn typescript() -> String {
    let mut text = format!(
        "// {NOTICE}\nimport type {{ CellLike, Face, Pose, SizeLike, TilesLike, WallLike, Whole }} from \"./types.js\";\n\n"
    );
    for (name, kind) in choices() {
        let names = quoted_names(&kind);
        text += &match format!("export type {name} = {};\n", names.join(" | ")) {
            line if line.len() <= WIDTH => line,
            _ => format!("export type {name} =\n  | {};\n", names.join("\n  | ")),
        };
    }
    for shape in TYPESCRIPT {
        let bases: String = shape
            .bases
            .iter()
            .map(|base| format!(" extends {base}"))
            .collect();
        text += &format!(
            "\n/** {} */\nexport interface {}{bases} {{\n",
            shape.about, shape.name
        );
        for option in shape.own(TYPESCRIPT) {
            text += &match &help_lines(&option, 9)[..] {
                [line] => format!("  /** {line} */\n"),
                lines => format!("  /**\n   * {}\n   */\n", lines.join("\n   * ")),
            };
            let key = if option.name.contains('-') {
                format!("{:?}", option.name)
            } else {
                option.name.into()
            };
            text += &format!("  {key}?: {};\n", types_of(&option.kind)[1]);
        }
        text += "}\n";
    }
    text += "\n// The options of a job, which a call keeps apart from those of its solver.\n";
    for (name, group) in [
        ("SEARCH_OPTIONS", OptionGroup::DieSearch),
        ("START_OPTIONS", OptionGroup::Start),
        ("RANKING_OPTIONS", OptionGroup::Ranking),
        ("VERIFY_OPTIONS", OptionGroup::Verify),
    ] {
        let names: Vec<&str> = group.declared().iter().map(|option| option.name).collect();
        text += &format!("export const {name}: string[] = {names:?};\n");
    }
    text
}

#[test]
fn the_packages_declare_the_options_that_the_library_has() {
    for (path, text) in [
        ("bindings/python/python/diepath/keywords.py", python()),
        ("bindings/web/package/options.ts", typescript()),
    ] {
        if std::env::var_os("DIEPATH_REFRESH").is_some() {
            std::fs::write(path, &text).unwrap();
        }
        let found = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            found == text,
            "{path} is out of date; run DIEPATH_REFRESH=1 cargo test --test declarations"
        );
    }
}
