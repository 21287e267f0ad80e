//! Reading `config.py` and `map.txt`.

use crate::courier::CONFIG;
use crate::faults::assert_points_at;
use crate::strategies::{mutated, noise, seeded};
use diepath::InputError;
use diepath::delivery::{City, Config, Delivery, Options, Position};
use diepath::search::Limits;
use proptest::prelude::*;

const PYTHON: &[&str] = &[
    "configuration = ",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    ":",
    ",",
    "'",
    "\"",
    "'''",
    "\\",
    "#",
    "\n",
    "-",
    "1e9",
    "0.001",
    "None",
    "True",
    "r",
];
const MARKERS: &[&str] = &["T", "Z", "W", "X", "A", "1", "9", "\n", "\r\n", " "];

fn config_with(entries: &str) -> String {
    format!(
        "configuration = {{'basicTile': 't', 'maptiles': {{'t': {{'marker': 'T'}}, 'pizza': {{'marker': 'Z'}}}},\n{entries}}}"
    )
}

fn cost(config: &str, map: &str) -> Result<String, InputError> {
    let city = City::parse(map, &config.parse()?)?;
    Ok(Delivery::new(&city, &Options::default())?
        .plan(&Limits::default())
        .unwrap()
        .cost()
        .to_string())
}

#[test]
fn python_as_people_write_it() {
    let config =
        "\u{feff}# -*- coding: utf-8 -*-\r\n'''A docstring.'''\r\nconfiguration = \\\r\n{ # a comment with a ' quote
        u'maxBags': 9, \"maxBags\": (1L), 'loadCost': 1e-1, 'deliverCost': .2, 'unknown': [(), (1,), {3: None}, -2.5,],
        'file': r'maps\\new' '.txt', 'basicTile': 'plain', 'agent': {'start': (2, 0), 'marker': '\\x40',},
        'maptiles': {
            'street': {'id': 'plain', 'marker': 'T', 'graphics': {'default': 'a#b.png'}, 'attributes': {}},
            'street-traversed': {'marker': 'T', 'attributes': {'cost': 50}},
            'shop': {'id': 'pizza', 'marker': 'Z', 'attributes': {'blocked': False}},
            'customer': {'marker': 2, 'attributes': {'unload': True, 'objects': 2.0}},
        },
    }\n";
    assert_eq!(cost(config, "Z2T").unwrap(), "6.6");
    assert_eq!(cost(config, "@Z2T").unwrap(), "6.6");
}

#[test]
fn faults_in_a_config_are_pointed_at() {
    for (text, cause, line, column) in [
        (
            "import os\nconfiguration = {}".into(),
            "found 'import'",
            1,
            1,
        ),
        ("configuration = {}\nprint(1)".into(), "found 'print'", 2, 1),
        ("configuration = {}".into(), "no 'maptiles'", 1, 17),
        (config_with("'seed': open('x')"), "found 'open'", 2, 9),
        (config_with("'seed': 1 + 2"), "found '+'", 2, 11),
        (config_with("'save': true"), "found 'true'", 2, 9),
        (config_with("'file': 'map\n"), "never closed", 2, 9),
        (config_with("'maxBags': 0"), "out of range", 2, 12),
        (config_with("'maxBags': '2'"), "must be a number", 2, 12),
        (config_with("'loadCost': -1"), "negative", 2, 13),
        (config_with("'loadCost': 1000000000.5"), "limit", 2, 13),
        (config_with("'basicTile': 'u'"), "a key of", 2, 14),
        (
            config_with("'agent': {'marker': 'AB'}"),
            "one visible",
            2,
            21,
        ),
        (
            config_with("'type': 'random', 'map_size': [4097, 2]"),
            "out of range",
            2,
            32,
        ),
        (
            config_with(&format!("'x': {}{}", "[".repeat(32), "]".repeat(32))),
            "32",
            2,
            37,
        ),
    ] {
        let error = text.parse::<Config>().unwrap_err();
        assert_points_at(&error, cause, line, column);
    }
    assert!(
        config_with(&format!("'x': {}{}", "[".repeat(31), "]".repeat(31)))
            .parse::<Config>()
            .is_ok()
    );
    let padded = |bytes: usize| (config_with("") + &" ".repeat(bytes))[..bytes].parse::<Config>();
    assert!(
        padded(1 << 20).is_ok() && padded((1 << 20) + 1).unwrap_err().cause().contains("1 MiB")
    );
}

#[test]
fn maps_as_people_save_them() {
    let read = |map: &str| City::parse(map, &Config::default()).unwrap();
    assert_eq!(
        read("\u{feff}\r\nWTZ \r\n\r\n1TT\t\r\n  ").to_string(),
        "WTZ\n1TT\n"
    );
    let padded = read("WTZ\n1");
    assert_eq!(
        (padded.to_string().as_str(), padded.warnings().len()),
        ("WTZ\n1TT\n", 1)
    );
    assert_eq!(
        ["TWA", "TWT", "TTT"].map(|map| read(map).start()),
        [2, 1, 0].map(|x| Position::new(x, 0))
    );
}

#[test]
fn faults_in_a_map_are_pointed_at() {
    let (wide, tall) = ("T".repeat(4097), "T\n".repeat(4097));
    for (map, cause, line, column) in [
        ("WTZ\n\nT?1", "unknown marker '?'", 3, 2),
        ("WT\nZT1", "longer", 2, 3),
        ("AT\nTA", "second agent", 2, 2),
        (&wide, "4096", 1, 4097),
        (&tall, "4096", 4097, 1),
    ] {
        let error = City::parse(map, &Config::default()).unwrap_err();
        assert_points_at(&error, cause, line, column);
    }
    assert!(
        [&wide[1..], &tall[2..]]
            .iter()
            .all(|map| City::parse(map, &Config::default()).is_ok())
    );
}

#[test]
fn impossible_problems_name_their_cause() {
    let tiles = |attributes: &str| {
        config_with(&format!(
            "'maptiles': {{'t': {{'marker': 'T'}}, 'z': {{'marker': 'Z', 'attributes': {{'load': 1, {attributes}}}}}}}"
        ))
    };
    for (config, map, cause) in [
        (CONFIG.into(), "XZ1", "blocked"),
        (CONFIG.into(), "\n", "empty"),
        (config_with("'agent': {'start': [0, 1]}"), "TZ", "outside"),
        (tiles("'objects': 50001"), "ZZ", "100000"),
        (
            tiles("'objects': 9, 'cost': 999999999.999999999"),
            "TZ",
            "18 digits",
        ),
        (
            tiles("'cost': 2").replace("'Z'", "'T'"),
            "TT",
            "stands for both",
        ),
    ] {
        assert!(
            cost(&config, map).unwrap_err().cause().contains(cause),
            "{cause}"
        );
    }
    assert_eq!(cost(&tiles("'objects': 100000"), "Z").unwrap(), "200000");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_config_parses_or_is_pointed_at(
        text in prop_oneof![noise(PYTHON), mutated(CONFIG, PYTHON)],
    ) {
        match text.parse::<Config>() {
            Ok(config) => prop_assert!(
                City::parse("TZ\n12", &config)
                    .iter()
                    .all(|city| city.rows() == 2)
            ),
            Err(error) => prop_assert!(error.line().is_some()),
        }
    }

    #[test]
    fn any_map_parses_or_is_pointed_at(
        text in prop_oneof![noise(MARKERS), mutated("WTZT\nTXT1\n2TTT\n", MARKERS)],
    ) {
        match City::parse(&text, &Config::default()) {
            Ok(city) => prop_assert_eq!(
                City::parse(&city.to_string(), &Config::default())
                    .unwrap()
                    .to_string(),
                city.to_string()
            ),
            Err(error) => prop_assert!(error.line().is_some() || error.cause().contains("empty")),
        }
    }
}
