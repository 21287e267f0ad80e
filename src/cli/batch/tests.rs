//! The fast path against the general one, which the command line cannot choose between.

use super::input::Input;
use super::rows::OutputStyle;
use super::solvers::Solvers;
use super::stream::{Destination, Message, RowCounts, Stream};
use crate::base::file::OpenFile;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::io::{Cursor, Read};

/// Hands over a few bytes at a time, so that rows and line ends are cut at every possible place.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

const PLAIN: OutputStyle = OutputStyle {
    route: false,
    json: false,
    rule_columns: super::RuleColumns::Read,
    guards: true,
};

fn answer(
    bytes: &[u8],
    chunk: usize,
    use_fast_path: bool,
) -> (Vec<u8>, Option<RowCounts>, Vec<String>) {
    answer_as(bytes, chunk, use_fast_path, PLAIN, Destination::Pipe)
}

fn answer_as(
    bytes: &[u8],
    chunk: usize,
    use_fast_path: bool,
    style: OutputStyle,
    destination: Destination,
) -> (Vec<u8>, Option<RowCounts>, Vec<String>) {
    let (mut out, mut complaints) = (Vec::new(), Vec::new());
    let tally = Input::new(
        OpenFile {
            name: "test".into(),
            size: None,
            reader: Box::new(Trickle(Cursor::new(bytes.into()), chunk)),
        },
        Default::default(),
    )
    .ok()
    .and_then(|input| {
        let solvers = Solvers::new(Default::default());
        let mut stream = Stream::new(input, &mut out, destination, style, solvers);
        stream.use_fast_path = use_fast_path;
        stream.tell = Box::new(|message| {
            if let Message::Error(complaint) = message {
                complaints.push(complaint)
            }
        });
        stream.run().ok()
    });
    (out, tally, complaints)
}

fn cell() -> impl Strategy<Value = String> {
    let odd = select(vec![
        "",
        "-",
        "-0",
        "007",
        "+5",
        "23.0",
        "1e3",
        "\"4\"",
        " 4",
        "4 ",
        "x",
        "=1",
        ":",
        "/",
        "é",
        "1000000000000000000",
        "1000000000000000001",
    ]);
    prop_oneof![
        60 => (any::<i64>(), 0..64u32).prop_map(|(number, shift)| (number >> shift.max(4)).to_string()),
        1 => "[0-9]{17,26}",
        1 => "[a-z0-9][ -~]{0,300}",
        1 => odd.prop_map(String::from),
    ]
}

/// Pieces of cells: quotes, separators, signs and blanks, in UTF-8 and in a code page.
fn text() -> impl Strategy<Value = Vec<u8>> {
    let in_utf8 = [
        "a", "Zoe", "7", "é", "日", "あ", "＝", "\u{a0}", " ", ",", ";", "\t", "=", "-", "\"\"",
        "\\", "\u{1a}",
    ];
    let pieces = in_utf8
        .iter()
        .map(|piece| piece.as_bytes())
        .chain([&b"\xe9"[..], b"\xa0", b"\""]);
    (
        prop::collection::vec(select(pieces.collect::<Vec<_>>()), 0..4),
        any::<bool>(),
    )
        .prop_map(|(pieces, is_quoted)| {
            let quote: &[u8] = if is_quoted { b"\"" } else { b"" };
            [quote, &pieces.concat(), quote].concat()
        })
}

fn styles() -> impl Strategy<Value = OutputStyle> {
    any::<[bool; 3]>().prop_map(|[route, json, guards]| OutputStyle {
        guards,
        route,
        json,
        ..PLAIN
    })
}

/// Long enough for rounds to be shared among threads, with unusual rows now and then.
#[test]
fn shared_rounds_keep_rows_in_order() {
    let mut text = String::from("note,from_row,from_col,to_row,to_col,die\n");
    for row in 0..30_000u64 {
        let note = match row * row % 9973 {
            0 | 1 => "\"two\n1,1,2,2,3,\nlines\"",
            4 => "=1",
            9 => "bad,",
            _ => "\"Zürich, CH\"",
        };
        let die = ["", "\"1,2,3,4,5,9\"", "\"6,1,5,2,4,3\""][row as usize % 3];
        text += &format!("{note},1,{},{row},7,{die}\n", row % 89);
    }
    for json in [false, true] {
        let style = OutputStyle {
            json,
            route: true,
            ..PLAIN
        };
        let [fast, general] = [true, false].map(|is_fast| {
            answer_as(
                text.as_bytes(),
                usize::MAX,
                is_fast,
                style,
                Destination::Pipe,
            )
        });
        assert!(
            fast == general
                && general
                    .1
                    .is_some_and(|tally| tally.rows == 30_000 && tally.bad > 0)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_fast_path_equals_the_general_one(
        header in select(vec![
            "1,1,1,1",
            "from_row,from_col,to_row,to_col",
            "to_col,from_col,to_row,from_row",
            "1,1,1,1,note",
            "from_row,from_col,id,to_row,to_col",
        ]),
        rows in prop::collection::vec(
            (
                prop::collection::vec(cell(), 6),
                0..60usize,
                select(vec!["\n", "\n", "\n", "\r\n", "\r", "\n\n"]),
            ),
            1..60,
        ),
        separator in select(vec![",", ";", "\t", " "]),
        chunk in prop_oneof![4..200usize, 200..2000usize],
    ) {
        let mut text = header.replace(',', separator) + "\n";
        let usual = header.split(',').count();
        for (cells, width, ending) in rows {
            text += &(cells[..[usual - 1, usual + 1].get(width).copied().unwrap_or(usual)]
                .join(separator)
                + ending);
        }
        let general = answer(text.as_bytes(), usize::MAX, false);
        prop_assert!(general.1.is_some());
        prop_assert_eq!(&answer(text.as_bytes(), usize::MAX, true), &general);
        prop_assert_eq!(&answer(text.as_bytes(), chunk, true), &general);
    }

    #[test]
    fn the_fast_path_passes_text_through_as_the_general_one_does(
        (header, query) in select(vec![
            ("note,from_row,from_col,to_row,to_col,other", ["1", "\"-2\"", "30", "9007199254740993"].as_slice()),
            ("note,from,to,die,note", &["e2", "\"3,40\"", "\"2,3,4,5,6,9\""]),
            ("note,from,to,die,", &["a1", "h8", "NA"]),
        ]),
        notes in prop::collection::vec((text(), text()), 1..40),
        separator in select(vec![",", ";", "\t", " "]),
        style in styles(),
        to_file in any::<bool>(),
    ) {
        let mut bytes = (header.replace(',', separator) + "\n").into_bytes();
        let middle = format!("{separator}{}{separator}", query.join(separator));
        for (first, last) in [(b"a".to_vec(), b"b".to_vec())].into_iter().chain(notes) {
            bytes.extend([&first, middle.as_bytes(), &last, b"\n"].concat());
        }
        let destination = if to_file { Destination::File } else { Destination::Pipe };
        let [fast, general] = [true, false].map(|is_fast| answer_as(&bytes, usize::MAX, is_fast, style, destination));
        prop_assert_eq!(fast, general);
    }

    #[test]
    fn a_row_of_noise_never_disturbs_its_neighbours(
        noise in prop::collection::vec(
            prop_oneof![select(b"\";\t 1-=.e".to_vec()), 32..=255u8],
            0..30,
        ),
    ) {
        let (out, tally, _) = answer(
            &[b"1,1,3,3\n", &noise[..], b"\n1,1,7,7\n1,1,2,2\n"].concat(),
            usize::MAX,
            true,
        );
        let text = String::from_utf8_lossy(&out);
        prop_assert!(
            text.starts_with("1,1,3,3,14\n") && text.ends_with("\n1,1,7,7,42\n1,1,2,2,7\n"),
            "{text}"
        );
        prop_assert!(text.lines().count() == 4 && tally.unwrap().rows >= 3);
    }

    #[test]
    fn any_bytes_end_cleanly(
        bytes in prop::collection::vec(
            prop_oneof![select(b"\r\n\";\t 1\0\xff\xfe".to_vec()), any::<u8>()],
            0..80,
        ),
    ) {
        let (out, ..) = answer(&bytes, usize::MAX, true);
        prop_assert!(std::str::from_utf8(&bytes).is_err() || String::from_utf8(out).is_ok());
    }
}
