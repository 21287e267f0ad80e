//! `diepath completions` and `diepath man`, which describe the command to a shell and to `man`.

use crate::cli::{Failure, io::Output};
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::{self, Write};

const EXAMPLES: &str = "\
Examples:
  source <(diepath completions bash)
  diepath completions fish > ~/.config/fish/completions/diepath.fish";

#[derive(clap::Args)]
#[command(before_help = EXAMPLES, help_template = crate::cli::HELP_LAYOUT)]
pub(in crate::cli) struct CompletionArgs {
    /// The shell to complete for
    shell: Shell,
}

pub(in crate::cli) fn completions(
    args: &CompletionArgs,
    mut definition: Command,
    out: &mut Output,
) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script: Vec<u8> = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "diepath", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a section for each command.
pub(in crate::cli) fn man(definition: Command, out: &mut Output) -> Result<(), Failure> {
    let mut definition = definition.disable_help_subcommand(true);
    definition.build();
    let page = Man::new(definition.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    verbatim(
        ".SH EXAMPLES",
        definition
            .get_before_help()
            .map(ToString::to_string)
            .unwrap_or_default()
            .trim_start_matches("Examples:\n"),
        out,
    )?;
    sections(&definition, out)?;
    Ok(verbatim(
        ".SH EXIT STATUS",
        definition
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default()
            .trim_start_matches("Exit codes:\n"),
        out,
    )?)
}

fn sections(parent: &Command, out: &mut Output) -> io::Result<()> {
    parent.get_subcommands().try_for_each(|command| {
        if command.has_subcommands() {
            return sections(command, out);
        }
        let heading = format!(
            ".SH \"{}\"",
            command
                .get_bin_name()
                .unwrap_or(command.get_name())
                .to_uppercase()
        );
        // Help is wrapped to fit the page, but a wrapped example could not be pasted.
        const PLACEHOLDER: &str = "@examples@";
        let examples = command
            .get_before_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let help = command
            .clone()
            .before_help(PLACEHOLDER)
            .term_width(72)
            .render_help();
        verbatim(
            &heading,
            &help.to_string().replace(PLACEHOLDER, &examples),
            out,
        )
    })
}

fn verbatim(heading: &str, text: &str, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{heading}\n.nf")?;
    text.lines().try_for_each(|line| {
        writeln!(
            out,
            "\\&{}",
            line.replace('\\', "\\e")
                .replace('-', "\\-")
                .replace('\'', "\\(aq")
        )
    })?;
    writeln!(out, ".fi")
}
