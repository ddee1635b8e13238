//! The subcommands that print what gridwave itself has: `list`, `problem`, `completions` and `man`.

use std::io::{self, Write};

use anyhow::bail;

use crate::format::judge::{BUILT_IN, BuiltInProblem, built_in};
use crate::format::{Format, Judge, library, pieces};

pub fn list(out: &mut impl Write) -> io::Result<()> {
    for shelf in library::Shelf::ALL {
        writeln!(out, "{}:", shelf.title())?;
        for entry in shelf.entries() {
            writeln!(out, "  {:23} {}", entry.name, entry.puzzle().title)?;
        }
    }
    writeln!(out, "Pieces:")?;
    for piece in &pieces::ALL {
        writeln!(out, "  {:23} {}", piece.name, piece.about)?;
    }
    writeln!(out, "  {:23} jumps A one way and B the other\nFormats:", "leaper-A-B")?;
    for format in Format::GENERAL {
        writeln!(out, "  {:23} {}", format.name(), format.about())?;
    }
    let problems: Vec<&Judge> = BUILT_IN.iter().map(BuiltInProblem::judge).collect();
    for group in problems.chunk_by(|a, b| a.judge == b.judge) {
        writeln!(out, "Problems of {}:", group[0].judge)?;
        for problem in group {
            writeln!(out, "  {:23} {}", problem.id, problem.title)?;
        }
    }
    Ok(())
}

pub fn problem(name: &str, out: &mut impl Write) -> anyhow::Result<()> {
    let format: Format = name.parse()?;
    let Some(problem) = built_in(name) else { bail!("{format} is no judge's problem, so it has no file") };
    Ok(out.write_all(problem.source.as_bytes())?)
}

pub fn completions(mut command: clap::Command, shell: clap_complete::Shell, out: &mut impl Write) -> io::Result<()> {
    // The generator panics if it cannot write, so it is given a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridwave", &mut script);
    out.write_all(&script)
}

/// One page, with a section for each subcommand that has options.
pub fn man(command: clap::Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let page = clap_mangen::Man::new(subcommand.clone());
        let mut body = Vec::new();
        page.render_synopsis_section(&mut body)?;
        page.render_description_section(&mut body)?;
        page.render_options_section(&mut body)?;
        writeln!(out, ".SH \"GRIDWAVE {}\"", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&body).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    page.render_extra_section(out)?;
    page.render_version_section(out)
}
