use std::io;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::Cli;
use crate::exit::{Exit, Failure};
use crate::output::OutputArgs;

/// Print the manual page
///
/// Read it with `quadrille man | man -l -`.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

impl Args {
    pub(crate) fn run(self, output: &OutputArgs) -> Result<Exit, Failure> {
        let page = page().map_err(|error| Failure::Write { target: "the page".into(), error })?;
        output.write(page)
    }
}

/// One page with a section for each command, where the usual layout needs a file for each.
fn page() -> io::Result<Vec<u8>> {
    let command = Cli::command().disable_help_subcommand(true);
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        describe(subcommand, "quadrille", &mut page)?;
    }
    let mut codes = Vec::new();
    man.render_extra_section(&mut codes)?;
    page.extend(
        String::from_utf8_lossy(&codes).replace(".SH EXTRA", ".SH \"EXIT STATUS\"").bytes(),
    );
    Ok(page)
}

fn describe(command: &clap::Command, parent: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|inner| describe(inner, &name, page));
    }
    let man = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
    let mut sections = Vec::new();
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    page.extend(format!(".SH \"{}\"\n", name.to_uppercase()).bytes());
    for line in String::from_utf8_lossy(&sections).lines() {
        page.extend(if line.starts_with(".SH") { ".PP" } else { line }.bytes().chain([b'\n']));
    }
    Ok(())
}
