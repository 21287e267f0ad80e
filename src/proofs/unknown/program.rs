//! A reference solution for labels that are in the input: the whole table, and one function that reads it.

use crate::die::Label;
use crate::proofs::formula::{Language, Program};
use crate::solve::every_die::table::TABLE;
use crate::{DiePattern, Face, Rules};

const DIGITS_EACH_LINE: usize = 100;

/// Each number is one digit in base 36. They come as the lines inside a list of strings.
fn packed(numbers: impl Iterator<Item = u8>) -> String {
    let digits: Vec<char> = numbers
        .map(|number| char::from_digit(number.into(), 36).expect("the table's numbers are small"))
        .collect();
    let lines = digits
        .chunks(DIGITS_EACH_LINE)
        .map(|line| format!("    \"{}\",", String::from_iter(line)));
    lines.collect::<Vec<String>>().join("\n")
}

pub(super) fn written(rules: &Rules, die: &DiePattern, language: Language) -> Program {
    let (template, suffix) = match language {
        Language::Python => (include_str!("templates/python.txt"), ""),
        Language::Cpp => (include_str!("templates/cpp.txt"), ""),
        Language::Rust => (include_str!("templates/rust.txt"), ""),
        Language::JavaScript => (include_str!("templates/js.txt"), "n"),
    };
    let spelled = |fee: Label| match fee {
        Label::Unknown(number) => format!("labels[{number}]"),
        known => format!("{}{suffix}", known.values().start()),
    };
    let mut about = String::from(
        "The smallest sum for a die that rolls on an endless grid. Written by diepath formula.\n\n",
    );
    // Writing to a string cannot fail.
    _ = rules.write_for(die.by_name(), &mut about);
    let names: String = die.names().iter().map(|name| format!("{name} ")).collect();
    about += &include_str!("templates/about.txt").replace("@names@", &names);
    let fees = rules.fees_of(die.labels);
    let start = if rules.pays_start() {
        fees[Face::Top as usize]
    } else {
        Label::Known(0)
    };
    let pieces = TABLE.pieces.iter().flat_map(|piece| {
        piece
            .base
            .into_iter()
            .chain(piece.counts)
            .chain(piece.steps)
    });
    let [straight, diagonal] = TABLE
        .steps
        .map(|steps| packed(steps.iter().flatten().copied()));
    let source = template
        .replace("@about@", &language.commented(&about))
        .replace("@count@", &die.names().len().to_string())
        .replace("@fees@", &fees.map(spelled).join(", "))
        .replace("@start@", &spelled(start))
        .replace(
            "@north@",
            if rules.rows_down {
                "from_row - to_row"
            } else {
                "to_row - from_row"
            },
        )
        .replace("@straight@", &straight)
        .replace("@diagonal@", &diagonal)
        .replace("@pieces@", &packed(pieces));
    Program { language, source }
}
