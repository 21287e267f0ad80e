//! Pictures, as far as they can be checked without a browser.

use crate::shell::Shell;
use std::collections::BTreeSet;

/// A name that would be markup, and a placeholder of the page's template.
pub const NAME: &str = "<i>&'@@data@@.txt";

pub fn with_hostile_names() -> Shell {
    let shell = Shell::new();
    let tiles = "'t': {'marker': 'T'}, 'pizza': {'marker': 'Z'}, 'c': {'marker': '2', 'attributes': {'objects': 2}}";
    let hill = "'h': {'id': '</script><i>\\x01', 'marker': 'H', 'attributes': {'cost': 1.5}}";
    shell.write(
        "config.py",
        format!("configuration = {{'basicTile': 't', 'maptiles': {{{tiles}, {hill}}}}}"),
    );
    shell
        .write(NAME, "S.3#\n.0.G")
        .write(&format!("city{NAME}"), "HTZ\n2T2");
    shell
}

/// The contents of each text element.
fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>")
        .filter_map(|part| Some(part.rsplit_once('>')?.1.trim()))
        .collect()
}

#[test]
fn a_drawing_shows_each_face_and_running_sum() {
    let shell = Shell::new();
    shell.run("roll RRU --picture a.svg").ok();
    let svg = shell.read("a.svg");
    assert!(
        [["4", "5"], ["6", "11"], ["2", "13"]]
            .iter()
            .all(|tile| texts(&svg).windows(2).any(|pair| pair == tile))
    );
}

#[test]
fn a_schematic_does_not_grow_with_the_distance() {
    let shell = Shell::new();
    let [near, far] = ["1e3,1e3", "1e18,1e18"].map(|to| {
        shell
            .run(&format!("route 1,1 {to} --compact --picture a.svg"))
            .ok();
        shell.read("a.svg")
    });
    assert_eq!(near.lines().count(), far.lines().count());
    assert!(texts(&far).contains(&"× 249999999999999999"));
}

#[test]
fn a_heat_map_repeats_every_four_cells() {
    let shell = Shell::new();
    shell.run("table 1x12 --picture a.svg").ok();
    let svg = shell.read("a.svg");
    let fills: Vec<&str> = svg
        .lines()
        .filter(|line| line.contains("crispEdges"))
        .map(|line| line.split_once("fill=").unwrap().1)
        .collect();
    assert!(
        fills.len() == 12 && fills[..8] == fills[4..] && fills[0] != fills[2],
        "{fills:?}"
    );
}

#[test]
fn names_stay_text() {
    let shell = with_hostile_names();
    for (command, ending) in [
        (format!("maze {NAME} --picture"), "svg"),
        (format!("maze {NAME} --picture"), "html"),
        (format!("deliver . --map city{NAME} --picture"), "svg"),
        (format!("deliver . --map city{NAME} --picture"), "html"),
        (format!("compare maze {NAME} --chart"), "svg"),
        (
            format!("compare maze {NAME} small.txt --max-states 3 --chart"),
            "svg",
        ),
    ] {
        shell
            .write("small.txt", "SG")
            .run(&format!("{command} a.{ending}"))
            .ok();
        let picture = shell.read(&format!("a.{ending}"));
        assert!(
            picture.contains("&lt;i&gt;&amp;") && picture.contains("@@data@@.txt"),
            "{command}"
        );
        assert!(
            !picture.contains("<i>") && !picture.contains('\u{1}') && !picture.contains("NaN"),
            "{command}"
        );
        assert!(
            !picture
                .replace("http://www.w3.org/2000/svg", "")
                .contains("://"),
            "{command}"
        );
    }
}

#[test]
fn pictures_past_their_limits_are_reduced_or_refused() {
    let shell = Shell::new();
    shell.run("roll (R)^100000 --picture fits.html").ok();
    shell
        .run("roll (R)^100001 --picture no.html")
        .fails(2, "100000");
    shell.run("table 257x1 --picture no.svg").fails(2, "256");
    shell
        .feed("deliver - --picture no.svg", "T".repeat(513))
        .fails(2, "512");
    assert!(!shell.path("no.html").exists() && !shell.path("no.svg").exists());
    shell
        .feed(
            "maze - --picture reduced.svg",
            format!("S{}G", ".".repeat(600)),
        )
        .ok();
    assert!(
        shell
            .read("reduced.svg")
            .contains("Walls are drawn only up to 512")
    );
}

#[test]
fn every_picture_states_its_rules_under_a_plain_title() {
    let shell = with_hostile_names();
    let long_name = "W".repeat(150);
    shell
        .write(&format!("deep/{long_name}"), "S.G")
        .write("hills/map.txt", "HTZ\n2T2");
    for command in [
        "route 1,1 3,3",
        "route 1,1 1e9,1e9 --compact",
        "table 5x5",
        "formula",
        &format!("maze deep/{long_name}"),
    ] {
        shell
            .run(&format!("{command} --pay bottom --picture a.svg"))
            .ok();
        assert_eq!(
            texts(&shell.read("a.svg"))
                .join(" ")
                .matches("adds the bottom label")
                .count(),
            1,
            "{command}"
        );
    }
    assert!(texts(&shell.read("a.svg"))[0].starts_with(&format!("{long_name}: from")));
    shell
        .run("deliver . --map hills/map.txt --unit-costs --load-factor 0.5 --picture a.svg")
        .ok();
    let city = shell.read("a.svg");
    assert!(
        texts(&city)[0] == "hills"
            && !city.contains("cost 1.5")
            && city.contains("1 + 0.5 x the load")
    );
}

#[test]
fn a_heat_maps_key_has_the_colours_of_its_cells() {
    let shell = Shell::new();
    shell.run("table 1x12 --picture a.svg").ok();
    let svg = shell.read("a.svg");
    let fills = |mark: &str| -> BTreeSet<&str> {
        let lines = svg
            .lines()
            .filter(|line| line.starts_with("<rect") && line.contains(mark));
        lines
            .map(|line| &line.split_once("fill=").unwrap().1[..9])
            .collect()
    };
    assert_eq!(fills("crispEdges"), fills(r#"height="20.0""#));
    assert!(texts(&svg).contains(&"row") && texts(&svg).contains(&"column"));
}

#[test]
fn no_two_lines_of_a_chart_share_a_colour() {
    let shell = Shell::new();
    shell.write("a.txt", "WZ1").write("b.txt", "WZT2");
    shell
        .run("compare deliver a.txt b.txt --capacity 1,2 --chart a.svg")
        .ok();
    let svg = shell.read("a.svg");
    let dots = svg.lines().filter(|line| line.starts_with("<circle"));
    let colours: BTreeSet<&str> = dots
        .map(|line| line.split_once("stroke=").unwrap().1)
        .collect();
    assert_eq!(colours.len(), 2 * 12);
}

#[test]
fn equal_lines_of_a_chart_are_striped_and_named() {
    let shell = Shell::new();
    shell.write("a.txt", "S.G").write("b.txt", "S....G");
    shell
        .run("compare maze a.txt b.txt --algorithm bfs,ucs --chart a.svg")
        .ok();
    let svg = shell.read("a.svg");
    assert!(texts(&svg).contains(&"Cost: these are equal: bfs; ucs."));
    assert!(svg.contains(r#"stroke-dasharray="0 9 9 0""#) && svg.contains(r#"r="4.5""#));
}

#[test]
fn a_drawing_explains_its_weights_its_revisits_and_its_aim() {
    let shell = Shell::new();
    shell
        .write("a.txt", "S3G")
        .run("maze a.txt --after RL --picture a.svg")
        .ok();
    let svg = shell.read("a.svg");
    assert!(svg.contains("is a weight") && svg.contains("visited several times"));
    // What is drawn last is on top.
    assert!(svg.find(">×3<") > svg.rfind(r##"rx="7" fill="#fff""##));
    shell.run("route 1,1 3,3 --maximize --picture a.svg").ok();
    let svg = shell.read("a.svg");
    assert!(
        svg.contains("optimal: the largest sum")
            && !svg.contains("is a weight")
            && !svg.contains("several times")
    );
}
