//! Maps and configs.

use crate::shell::Shell;

fn config(entries: &str, street: &str) -> String {
    format!(
        "configuration = {{'file': 'map.txt', 'basicTile': 't', {entries} 'maptiles': {{\n't': {{'marker': {street}}},\n\
         'pizza': {{'marker': 'Z'}}, 'c': {{'marker': '1', 'attributes': {{'objects': 1}}}}}}}}"
    )
}

#[test]
fn python_literals_have_their_python_values() {
    let shell = Shell::new();
    shell.write("map.txt", "TZ1");
    for (cost, value) in [
        ("0xFF", 255),
        ("0o17", 15),
        ("0b1", 1),
        ("010", 8),
        ("010.0", 10),
        ("+ 0x10L", 16),
    ] {
        let entries = format!("'loadCost': {cost}, 'unused': [{{1, 2}}, - 1, {{}}],");
        for marker in ["'\\124'", "'\\U00000054'"] {
            let plan = shell
                .write("config.py", config(&entries, marker))
                .run("deliver . --json")
                .json();
            assert_eq!(plan["cost"], 5 + value, "{cost}");
        }
    }
    for (entries, cause) in [
        ("'loadCost': 09,", "expected a value"),
        ("'agent': {'start': {0, 1}},", "two numbers"),
        ("'a': {1: 2, 3},", "':'"),
    ] {
        shell
            .write("config.py", config(entries, "'T'"))
            .run("deliver .")
            .fails(2, cause);
    }
    let thirds = config("", "'T', 'attributes': {'cost': 1.3333333333333333}");
    shell
        .write("map.txt", format!("TZ1{}", "T".repeat(40)))
        .write("config.py", thirds);
    shell.run("deliver .").fails(
        2,
        "config.py, line 2, column 45: with a cost of 1.3333333333333333",
    );
}

#[test]
fn a_city_that_may_not_be_the_one_meant_is_pointed_out() {
    let shell = Shell::new();
    let drone = "configuration = {'agentInit': (0, 0), 'agentType': 'drone', 'basicTile': 'plains', 'maptiles': {
        'plains': {'marker': 'P'}, 'goal': {'marker': 'G'}}}";
    shell
        .write("drone/config.py", drone)
        .run("deliver drone")
        .fails(2, "drone edition");
    shell.feed("deliver -", "WZ0").warns("no customers");
    shell
        .write("a/config.py", config("", "'T'"))
        .write("a/map.txt", "TZ1")
        .run("deliver a")
        .warns("");
    shell
        .run("deliver a/map.txt")
        .warns("without the config.py beside it");
    shell
        .write("deep/b/config.py", config("", "'T'"))
        .write("map.txt", "TZ1");
    shell
        .run("deliver deep/b")
        .warns("deep/b/map.txt is missing");
}
