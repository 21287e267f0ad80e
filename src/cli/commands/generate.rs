//! `diepath generate`

use super::city_files::check_replaceable;
use crate::cli::Failure;
use crate::cli::flags::{MatchFlag, RuleFlags, count, small_count};
use crate::cli::io::{Output, terminal, write_file};
use crate::files::{CONFIG_NAME, fresh_seed, is_level_file};
use crate::input::number;
use crate::maze::{self, Design, Level};
use crate::{Cell, Die, InputError, Size, delivery};
use std::io::Write;
use std::path::{Path, PathBuf};

const MAP_NAME: &str = "map.txt";

const EXAMPLES: &str = "\
Examples:
  diepath generate maze --size 20x40 --density 0.2 --seed 7 --solvable -o maze.txt
  diepath generate maze --size 6x5 --preset abbott --unique --min-rolls 40 -o level.toml
  diepath generate city --size 30x30 --customers 6 --seed 7 -o city";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// A maze or a level, by default from the south-west corner to the north-east one
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    Maze(Box<MazeArgs>),
    /// A config.py and a map.txt for deliver, always solvable
    #[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
    City(CityArgs),
}

#[derive(clap::Args)]
struct GridFlags {
    /// The number of rows and columns
    #[arg(long, value_name = "ROWSxCOLS", default_value = "12x20")]
    size: Size,
    /// The share of cells that are blocked, as 0.2 or 20%
    #[arg(
        long,
        value_name = "SHARE",
        default_value = "0.15",
        value_parser = share,
        allow_negative_numbers = true
    )]
    density: f64,
    /// The same seed gives the same problem on every platform [default: a new one, which is
    /// printed]
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Replace files that hold something else
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
struct MazeArgs {
    #[command(flatten)]
    grid: GridFlags,
    /// Give open cells random weights from 1 to N
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        value_parser = |text: &str| number::whole(text, "weight", 1..=Die::MAX_LABEL)
    )]
    max_weight: u32,
    /// Make sure that it can be solved under the rule flags
    #[arg(long)]
    solvable: bool,
    /// Write it to this file; FILE.toml is a level, which keeps the rules
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    design: DesignFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Design (each implies --solvable)")]
struct DesignFlags {
    /// Exactly one route is optimal
    #[arg(long)]
    unique: bool,
    /// The solution has at least N rolls
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    min_rolls: Option<u64>,
    /// The solution has at most N rolls
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    max_rolls: Option<u64>,
    /// Put S here
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    from: Option<Cell>,
    /// Put G here; on the start, it makes a round trip
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    to: Option<Cell>,
    /// Write K levels of rising length into the folder that -o names
    #[arg(long, value_name = "K", value_parser = small_count, allow_negative_numbers = true)]
    levels: Option<u32>,
    #[command(flatten)]
    matching: MatchFlag,
}

impl DesignFlags {
    fn any(&self) -> bool {
        self.unique
            || self.min_rolls.or(self.max_rolls).is_some()
            || self.from.or(self.to).is_some()
    }

    fn design(&self, recipe: maze::Recipe) -> Design {
        let mut design = Design::new(recipe)
            .unique(self.unique)
            .min_rolls(self.min_rolls.unwrap_or(0));
        design = self
            .max_rolls
            .map_or(design, |rolls| design.max_rolls(rolls));
        design = self.from.map_or(design, |from| design.from(from));
        self.to.map_or(design, |to| design.to(to))
    }
}

#[derive(clap::Args)]
struct CityArgs {
    #[command(flatten)]
    grid: GridFlags,
    /// The share of tiles that are slow ground, costing 1.5 or 3
    #[arg(
        long,
        value_name = "SHARE",
        default_value = "0",
        value_parser = share,
        allow_negative_numbers = true
    )]
    terrain: f64,
    /// The number of customers
    #[arg(long, value_name = "N", default_value = "3", value_parser = small_count)]
    customers: u32,
    /// The orders in all, spread evenly [default: two for each customer]
    #[arg(long, value_name = "N", value_parser = small_count)]
    orders: Option<u32>,
    /// The number of shops
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        value_parser = |text: &str| number::whole(text, "count", 1..=u32::MAX)
    )]
    shops: u32,
    /// How many orders the bag holds
    #[arg(long, value_name = "N", default_value = "2", value_parser = small_count)]
    capacity: u32,
    /// The folder to write them to
    #[arg(short, long, value_name = "FOLDER", default_value = "city")]
    output: PathBuf,
}

fn share(text: &str) -> Result<f64, InputError> {
    let (number, whole) = text
        .strip_suffix('%')
        .map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number
        .trim()
        .parse::<f64>()
        .ok()
        .map(|number| number / whole)
        .filter(|share| (0.0..=1.0).contains(share));
    share.ok_or_else(|| {
        InputError::new("this is not a share from 0 to 1").with_fix("write 0.2 or 20%")
    })
}

impl GridFlags {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = fresh_seed();
            terminal::note(format!("--seed {seed} makes this again"));
            seed
        })
    }

    /// Writes all of the files, or none if one may not be replaced.
    fn write(&self, files: &[(PathBuf, String)]) -> Result<(), InputError> {
        files
            .iter()
            .try_for_each(|(path, text)| check_replaceable(path, text, self.force))?;
        files
            .iter()
            .try_for_each(|(path, text)| write_file(path, text))
    }
}

pub(in crate::cli) fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    match &args.kind {
        Kind::Maze(args) => generate_maze(args, out),
        Kind::City(args) => Ok(generate_city(args)?),
    }
}

fn generate_maze(args: &MazeArgs, out: &mut Output) -> Result<(), Failure> {
    let (grid, mut settings) = (&args.grid, args.rules.settings()?);
    if let Some(matching) = &args.design.matching.matching {
        settings.set("match", matching)?;
    }
    let rules = settings.rules()?;
    let recipe = maze::Recipe::new(grid.size, grid.seed())
        .density(grid.density)
        .max_weight(args.max_weight);
    if let Some(count) = args.design.levels {
        if args.output == Path::new("-") || is_level_file(&args.output) {
            return Err(InputError::new("a pack is many files")
                .with_fix("name a folder with -o")
                .into());
        }
        let levels = args.design.design(recipe).pack(&rules, count as usize)?;
        return Ok(write_pack(grid, &levels, &args.output)?);
    }
    let level = if args.design.any() || rules.get_matching().is_some() {
        args.design.design(recipe).generate(&rules)?
    } else if args.solvable {
        Level::with_rules(recipe.generate_solvable(&rules)?, &rules)?
    } else {
        Level::with_rules(recipe.generate()?, &rules)?
    };
    let text = if is_level_file(&args.output) {
        level.to_string()
    } else {
        format!("{:#}", level.maze())
    };
    if args.output == Path::new("-") {
        Ok(out.write_all(text.as_bytes())?)
    } else {
        Ok(grid.write(&[(args.output.clone(), text)])?)
    }
}

fn make_folder(folder: &Path) -> Result<(), InputError> {
    std::fs::create_dir_all(folder).map_err(|error| {
        InputError::new(format!("cannot make this folder: {error}")).in_file(folder.display())
    })
}

fn write_pack(grid: &GridFlags, levels: &[Level], folder: &Path) -> Result<(), InputError> {
    let digits = levels.len().to_string().len().max(2);
    let file = |(number, level): (usize, &Level)| {
        (
            folder.join(format!("level-{number:0digits$}.toml")),
            level.to_string(),
        )
    };
    make_folder(folder)?;
    grid.write(&(1..).zip(levels).map(file).collect::<Vec<_>>())
}

fn generate_city(args: &CityArgs) -> Result<(), InputError> {
    let CityArgs {
        ref grid,
        terrain,
        customers,
        shops,
        capacity,
        output: ref folder,
        ..
    } = *args;
    if folder == Path::new("-") {
        return Err(
            InputError::new("a city is two files, so it cannot go to stdout")
                .with_fix("name a folder with -o"),
        );
    }
    let recipe = delivery::Recipe::new(grid.size, grid.seed())
        .density(grid.density)
        .terrain(terrain)
        .customers(customers)
        .shops(shops)
        .capacity(capacity);
    let generated = args
        .orders
        .map_or(recipe, |orders| recipe.orders(orders))
        .generate()?;
    make_folder(folder)?;
    grid.write(&[
        (folder.join(MAP_NAME), generated.city().to_string()),
        (folder.join(CONFIG_NAME), generated.config_text(MAP_NAME)),
    ])?;
    terminal::note(format!(
        "wrote {CONFIG_NAME} and {MAP_NAME} in {}",
        folder.display()
    ));
    Ok(())
}
