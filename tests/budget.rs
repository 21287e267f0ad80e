//! Every command, on a job that is too large for a small limit. The allocator counts for the whole
//! process, so this is one test, in a program of its own.

use peakmem_alloc::{PeakMemAlloc, PeakMemAllocTrait};
use std::{alloc::System, fs, process::Command};

#[global_allocator]
static ALLOCATOR: PeakMemAlloc<System> = PeakMemAlloc::system();

const LIMIT_MIB: f32 = 16.0;
/// For what no budget counts: the flags, the buffers, and tables of less than 1 MiB.
const SLACK_MIB: f32 = 3.0;

const ANSWERED: u8 = 0;
const STOPPED: u8 = 3;

/// A job and its exit code. Unless it states a timeout, it is given the limit on memory.
const JOBS: &[(&str, u8)] = &[
    ("sum 1,1 3000,3000 --algorithm ucs", STOPPED),
    ("sum 1,1 3000,3000 --algorithm ids --timeout 0.1", STOPPED),
    ("sum 1,1 3000,3000 --algorithm bfs", STOPPED),
    ("route 1,1 3000,3000 --algorithm astar", STOPPED),
    (
        "route 1,1 3000,3000 --count --die 0,0,0,1,1,1 --board 3000x3000 --end top=1 --pay roll",
        STOPPED,
    ),
    ("route 1,1 2000,2000 --list 100000", STOPPED),
    (
        "explain 1,1 64,900 --rows 1..64 --die 1,2,3,4,5,60 --timeout 0",
        STOPPED,
    ),
    (
        "verify --rows 1..16 --die 1,2,3,4,5,60 --claim sum(r,c)>=0 --every-pose",
        ANSWERED,
    ),
    (
        "verify --rows 1..64 --die 1,2,3,4,5,60 --claim sum(r,c)>=0 --every-pose",
        STOPPED,
    ),
    ("verify --rows 1..64 --die 1,2,3,4,5,60", STOPPED),
    (
        "verify --every-die --claim sum(r,c)<=sum(r,c+1)+9*max(top,bottom,east,west,north,south) --timeout 0.3",
        STOPPED,
    ),
    (
        "verify --die 1..99,1..99,3,4,5,6 --claim sum(r,c)>=0 --timeout 0.2",
        STOPPED,
    ),
    (
        "sum 1,1 9,9 --die 1..999,1..999,1..999,4,5,6 --best 1 --timeout 0.1",
        STOPPED,
    ),
    (
        "sum 1,1 9,9 --die 1..999,1..999,1..999,4,5,6 --worst 1e8",
        STOPPED,
    ),
    ("table 2000x2000", STOPPED),
    (
        "table 1000x1000 --board 4000x4000 --die 4,5,23,2,50,7",
        STOPPED,
    ),
    ("table 100x100 --count --timeout 0.1", STOPPED),
    (
        "formula --complete --die 4,5,23,2,50,7 --timeout 0",
        STOPPED,
    ),
    (
        "batch queries.csv --board 3000x3000 --die 4,5,23,2,50,7 --timeout 0",
        STOPPED,
    ),
    ("maze open.txt --algorithm ucs", STOPPED),
    ("maze open.txt --count", STOPPED),
    ("maze open.txt --rate", STOPPED),
    ("maze open.txt --hints hints.json", STOPPED),
    ("maze open.txt open.txt --algorithm bfs", STOPPED),
    ("maze tour.toml --algorithm bfs", STOPPED),
    ("maze crumbling.toml --algorithm bfs", STOPPED),
    ("maze all-crumbling.toml --rate", STOPPED),
    ("maze stops.toml --json", ANSWERED),
    ("maze belt.toml --json", ANSWERED),
    ("deliver city --algorithm ucs", STOPPED),
    ("deliver city --audit", STOPPED),
    ("compare maze open.txt --algorithm bfs,ucs", ANSWERED),
    ("compare deliver city --algorithm bfs,ucs", ANSWERED),
    (
        "generate maze --size 3x3 --preset abbott --min-rolls 100 --seed 1 --timeout 0.1",
        STOPPED,
    ),
    (
        "generate city --size 900x900 --seed 1 -o large --timeout 0",
        STOPPED,
    ),
];

/// These take no limits, since their work is no more than their input.
const WITHOUT_LIMITS: [&str; 4] = ["roll", "completions", "man", "help"];

fn run(arguments: &str) -> u8 {
    diepath::run_command(["diepath"].into_iter().chain(arguments.split(' ')))
}

fn level(keys: &str, rows: impl IntoIterator<Item = String>, tiles: &str) -> String {
    let grid = Vec::from_iter(rows).join("\n");
    format!("{keys}\ngrid = '''\n{grid}'''\n[tiles]\n{tiles}")
}

/// One belt that snakes across the board, and that every cell of the route's row leads onto.
fn belt(side: usize) -> String {
    let row = |number: usize| match number % 4 {
        1 if number == 1 => format!("vS{}Gv", ".".repeat(side - 4)),
        0 => format!("{}v", ">".repeat(side - 1)),
        2 => format!("v{}", "<".repeat(side - 1)),
        _ => format!("v{}v", ".".repeat(side - 2)),
    };
    level(
        "",
        (0..side).map(row),
        "'>' = { slide = 'east' }\n'<' = { slide = 'west' }\nv = { slide = 'south' }",
    )
}

fn write_inputs() {
    let square = |symbol: &str, side: usize| vec![symbol.repeat(side); side];
    let stops = format!("from = '1,1'\nstop = {:?}", ["20,20", "1,1"].repeat(300));
    for (name, text) in [
        ("queries.csv", "1,1,3000,2999\n".into()),
        (
            "all-crumbling.toml",
            include_str!("faults/all-crumbling.toml").into(),
        ),
        (
            "tour.toml",
            level("tour = true\nfrom = '1,1'", square(".", 20), ""),
        ),
        (
            "crumbling.toml",
            level(
                "from = '1,1'\nto = '300,300'",
                square("c", 300),
                "c = { crumbles = true }",
            ),
        ),
        ("stops.toml", level(&stops, square(".", 20), "")),
        ("belt.toml", belt(300)),
    ] {
        fs::write(name, text).unwrap();
    }
    assert_eq!(
        run("generate maze --size 1000x1000 --density 0 --seed 1 -o open.txt"),
        ANSWERED
    );
    assert_eq!(
        run("generate city --size 60x60 --customers 12 --seed 1"),
        ANSWERED
    );
}

fn commands() -> Vec<String> {
    let help = Command::new(env!("CARGO_BIN_EXE_diepath"))
        .arg("--help")
        .output()
        .unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    listed
        .map_while(|line| Some(line.split_whitespace().next()?.into()))
        .collect()
}

#[test]
fn every_command_keeps_to_its_limits() {
    let commands = commands();
    assert!(commands.len() > WITHOUT_LIMITS.len());
    for name in commands
        .iter()
        .filter(|name| !WITHOUT_LIMITS.contains(&name.as_str()))
    {
        assert!(
            JOBS.iter().any(|(job, _)| job.starts_with(name)),
            "{name} has no job"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(folder.path()).unwrap();
    write_inputs();
    let mut faults = Vec::new();
    for &(job, outcome) in JOBS {
        let limit = if job.contains("--timeout") {
            String::new()
        } else {
            format!(" --max-memory {LIMIT_MIB}")
        };
        ALLOCATOR.reset_peak_memory();
        let code = run(&format!("{job}{limit}"));
        let peak = ALLOCATOR.get_peak_memory() as f32 / (1 << 20) as f32;
        if code != outcome || peak > LIMIT_MIB + SLACK_MIB {
            faults.push(format!("{job}: exit code {code}, and {peak:.1} MiB"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
