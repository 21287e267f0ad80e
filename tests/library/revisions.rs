//! Writing an edited level over its file, and picking a city's files.

use crate::level_mixtures::any_level;
use crate::strategies::seeded;
use crate::tile_twin::any_tiled_level;
use diepath::maze::Level;
use proptest::prelude::*;

fn read(text: &str) -> Level {
    Level::read_any(text, &Default::default())
        .unwrap()
        .into_value()
}

#[test]
fn an_edit_changes_only_its_own_part_of_a_file() {
    let file = "# Mine\nPay  = 'roll'  # count\nend = { top = 1 }\ngrid = '''\n  @.x\n  ~.G\n'''\n\n[tiles]\n'@' = 'S' # me\nx = {crumbles=true}\n'~' = { slide = 'onward' }\n";
    for (file, from, to) in [
        (file, "@.x", "@#x"),
        (file, "'roll'", "'bottom'"),
        (file, "end = { top = 1 }\n", ""),
        (file, "'''\n\n", "'''\ntour = true\n\n"),
        (file, "{crumbles=true}", "{turn = \"left\"}"),
        (
            file,
            "'onward' }\n",
            "'onward' }\nt = { turn = \"left\" }\n",
        ),
        (file, "  ~.G\n", ""),
        (file, "x\n  ~.G\n", "x#\n  ~.G.\n  ....\n"),
        (file, "top = 1", "top = 2"),
        (file, "top = 1", "top = 1, south = 2"),
        (
            "grid = [[12, 'S'], [0x22, 'G']]\ndie = [0x1, 2, 3, 4, 5, 6]\n",
            "12",
            "7",
        ),
        ("grid = 'SG'\ndie = [0x1, 2, 3, 4, 5, 6]\n", "5, 6", "6, 5"),
        (
            "grid = [\r\n 'S . 12', # north\r\n '. . G',\r\n]\r\n",
            "12",
            "#",
        ),
        (
            "grid = 'S.G' # é",
            "# é",
            "# é\n\n[tiles]\nx = { crumbles = true }\n",
        ),
        ("2 3\ns,X,.\n.,.,g\n", ".,.,", ".,7,"),
        ("#####\n#S G#\n#####", "S G", "S#G"),
    ] {
        let edited = file.replace(from, to);
        assert_eq!(read(&edited).written_over(file), edited);
    }
}

#[test]
fn a_maze_that_gains_a_rule_keeps_its_grid_and_an_odd_file_its_comments() {
    assert_eq!(
        read("pay = 'roll'\ngrid = 'S#G'").written_over("S,X,G\n"),
        "grid = '''\nS,X,G\n'''\npay = \"roll\"\n"
    );
    let rewritten = read("S.G").written_over("# One\ngame-id = 'c4x4:824B,7' # two\n");
    assert_eq!(rewritten, "# One\ngrid = \"\"\"\nS . G\n\"\"\"\n\n# two\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_level_written_over_any_other_reads_back_with_the_comments(
        twins in prop::collection::vec(prop_oneof![any_level(), any_tiled_level()], 2),
    ) {
        let (original, wanted) = (format!("# Kept\n{}", twins[0].toml()), read(&twins[1].toml()));
        prop_assert_eq!(&read(&original).written_over(&original), &original);
        let written = wanted.written_over(&original);
        let keys = |level: &Level| serde_json::to_value(level).unwrap();
        prop_assert_eq!(keys(&read(&written)), keys(&wanted));
        prop_assert!(written.starts_with("# Kept\n"));
    }
}

#[cfg(feature = "files")]
#[test]
fn a_citys_files_are_picked_as_the_command_finds_them() {
    let config = |keys: &str| {
        format!(
            "configuration = {{{keys}, 'basicTile': 't', 'maptiles': {{'t': {{'marker': 'T'}}}}}}"
        )
    };
    let (named, random) = (
        config("'file': './s/m.txt'"),
        config("'type': 'random', 'map_size': [2, 2]"),
    );
    let pick = |files: &[(&str, &str)]| {
        diepath::files::pick_city(files).map(|picked| (picked.config(), picked.map()))
    };
    let script = "import config\nprint(config.configuration)";
    assert_eq!(pick(&[("m.txt", "T")]), Ok((None, Some(0))));
    assert_eq!(
        pick(&[("mine.py", &named), ("run.py", script), ("other.txt", "T")]),
        Ok((Some(0), Some(2)))
    );
    assert_eq!(
        pick(&[
            ("s/old/config.py", &named),
            ("s/config.py", &named),
            ("s/a", "T"),
            ("s/m.txt", "T")
        ]),
        Ok((Some(1), Some(3)))
    );
    assert_eq!(
        pick(&[("config.py", &random), ("m.txt", "T")]),
        Ok((Some(0), None))
    );
    for unclear in [
        [("a.py", named.as_str()), ("b.py", &random)],
        [("a.txt", "T"), ("b.txt", "T")],
    ] {
        assert!(
            pick(&unclear)
                .unwrap_err()
                .cause()
                .starts_with("several files")
        );
    }
}
