//! `cubingo completions` and `cubingo man`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Failure, output};

/// The built-in fonts must travel with their licences, even where the binary travels alone.
const FONT_LICENCE: &str = concat!(
    include_str!("../../assets/fonts/emoji.txt"),
    "\n",
    include_str!("../../assets/fonts/OFL.txt")
);

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cubingo completions bash > ~/.local/share/bash-completion/completions/cubingo"
)]
pub(super) struct CompletionsArgs {
    /// The shell that will read the script
    shell: Shell,
}

pub(super) fn completions(args: CompletionsArgs, json: bool) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "cubingo", &mut script);
    show(&script, json)
}

pub(super) fn man(json: bool) -> Result<(), Failure> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).replace(".SH EXTRA", ".SH NOTES").into_bytes();
    root.get_subcommands().try_for_each(|command| write_section(command, &mut page))?;
    writeln!(page, ".SH \"FONT LICENCE\"\n.nf\n{FONT_LICENCE}.fi")?;
    show(&page, json)
}

/// One section for each command that does something, so that the manual is a single page.
fn write_section(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| write_section(command, page));
    }
    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    man.render_extra_section(&mut parts)?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    Ok(())
}

fn show(text: &[u8], json: bool) -> Result<(), Failure> {
    if json {
        output::json(&serde_json::json!({ "text": String::from_utf8_lossy(text) }))
    } else {
        output::raw(|out| out.write_all(text))
    }
}
