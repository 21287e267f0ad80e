//! Reads the table for every die. Its search is too slow to run here, so `tables/search` does that.

use std::error::Error;

const LETTERS: [char; 2] = ['s', 'd'];

fn numbers<const COUNT: usize>(text: &str) -> Result<[u8; COUNT], Box<dyn Error>> {
    let numbers = text.split_whitespace().take(COUNT).map(str::parse);
    let numbers = numbers.collect::<Result<Vec<u8>, _>>()?;
    Ok(numbers[..].try_into()?)
}

/// Steps are numbered from 1, and step 0 adds nothing.
pub fn as_rust(text: &str) -> Result<String, Box<dyn Error>> {
    let (mut steps, mut pieces) = ([vec![[0; 6]], vec![[0; 6]]], String::new());
    let mut bounds = [0; 2];
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    for (name, rest) in lines.filter_map(|line| line.trim().split_once(':')) {
        let counts: [u8; 6] = numbers(rest)?;
        if let Some(axis) = LETTERS.iter().position(|&letter| name.starts_with(letter)) {
            steps[axis].push(counts);
            continue;
        }
        let step = |letter: char| {
            rest.split_once(letter)
                .map_or(Ok([0]), |(_, after)| numbers(after))
        };
        let ([straight], [diagonal]) = (step(LETTERS[0])?, step(LETTERS[1])?);
        let base: [u8; 2] = numbers(name)?;
        bounds = [0, 1].map(|axis| bounds[axis].max(base[axis] + 1));
        pieces += &format!(
            "Piece {{ base: {base:?}, counts: {counts:?}, steps: [{straight}, {diagonal}] }},\n"
        );
    }
    let [straight, diagonal] = steps;
    Ok(format!(
        "/// Along each axis, the first number that is past every piece's base.
        pub(crate) const FOLD_FROM: [u64; 2] = {bounds:?};
        /// More than the number of any step.
        pub(crate) const STEP_COUNT: usize = {};
        pub(crate) static TABLE: Table<'static> = Table {{ steps: [&{straight:?}, &{diagonal:?}], pieces: &[{pieces}] }};",
        straight.len().max(diagonal.len())
    ))
}
