//! `diepath formula`, which prints the sum as a formula, a sequence or a program.

use crate::cli::flags::{Stated, dice_flags, flags_of, svg_path};
use crate::cli::io::{Output, write_file};
use crate::cli::{Failure, json};
use crate::proofs::formula;
use crate::request::{ClosedForm, Dice, FormulaRequest};
use crate::{InputError, picture};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  diepath formula
  diepath formula --complete
  diepath formula --die 1,648,2,1,263,2 --picture shape.svg
  diepath formula --along 0,1 --rows 1..4 --die 4,5,23,2,50,7
  diepath formula --preset classic --emit cpp > reference.cpp
  diepath formula --every-die --emit python > reference.py";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
#[command(args = [flags_of::<FormulaRequest>(), dice_flags(&["every-arrangement"])].concat())]
pub(in crate::cli) struct Args {
    /// Also draw the shape of the cells that one large sum can reach
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    picture: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(in crate::cli) fn run(
    args: &Args,
    stated: &Stated<'_>,
    out: &mut Output,
) -> Result<(), Failure> {
    let dice = stated.dice()?;
    let closed_form = stated.fill(FormulaRequest::default())?.run_for(&dice)?;
    if let Some(path) = &args.picture {
        let Dice::One(solver) = dice.run()? else {
            return Err(InputError::new("a picture needs a number for every label")
                .for_setting("picture")
                .into());
        };
        let shape = match &closed_form {
            ClosedForm::Formula(sectors) => picture::limit_shape(sectors),
            _ => picture::limit_shape(&formula::formula(&solver)?),
        };
        write_file(path, shape.as_str())?;
    }
    json::print_either(out, args.json, &closed_form)
}
