//! The command line: one file a command, each of which reads, calls the library and shows.

mod card_view;
mod check;
mod deal;
mod deck_args;
mod draw;
mod evening;
mod failure;
mod generate;
mod input;
mod interrupt;
mod language;
mod lists;
mod look;
mod manuals;
mod net;
mod odds;
mod output;
mod output_file;
mod play;
mod print;
mod print_pages;
mod prize_args;
mod progress_bar;
mod record;
mod seed;
mod serve;
mod solve;
mod staged_file;
mod style;
mod system_fonts;
mod test;
mod tie_view;
mod ties;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Bingo that can be trusted, and cube nets.
#[derive(Parser)]
#[command(
    name = "cubingo",
    version,
    max_term_width = 100,
    after_help = "Examples:
  cubingo gen ties | cubingo solve ties --explain
  cubingo test ties -- ./mine
  cubingo deal 5x5 --cards 30 --ties none -o cards.pdf
  cubingo serve

Exit status: 0 for an answer, 1 for bad input or a request that cannot be met, 2 for bad usage, \
3 for a solution that fails `test`."
)]
struct Cli {
    /// Print one JSON object in place of the text
    #[arg(long, global = true, display_order = 900)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Test(test::Args),
    Gen(generate::Args),
    Deal(deal::Args),
    Lists(lists::Args),
    Play(play::Args),
    Check(check::Args),
    Ties(ties::Args),
    Draw(draw::Args),
    Odds(odds::Args),
    Print(print::Args),
    Evening(evening::Args),
    Serve(serve::Args),
    Record(record::Args),
    Net(net::Args),
    Language(language::Args),
    Completions(manuals::CompletionsArgs),
    /// Print the manual page, which covers every command
    #[command(after_help = "Example:\n  cubingo man | man -l -")]
    Man,
}

impl Command {
    fn run(self, json: bool) -> Result<ExitCode, Failure> {
        let ran = match self {
            Self::Test(args) => return test::run(args, json),
            Self::Solve(args) => solve::run(args, json),
            Self::Gen(args) => generate::run(args, json),
            Self::Deal(args) => deal::run(args, json),
            Self::Lists(args) => lists::run(args, json),
            Self::Play(args) => play::run(args, json),
            Self::Check(args) => check::run(args, json),
            Self::Ties(args) => ties::run(args, json),
            Self::Draw(args) => draw::run(args, json),
            Self::Completions(args) => manuals::completions(args, json),
            Self::Man => manuals::man(json),
            Self::Odds(args) => odds::run(args, json),
            Self::Print(args) => print::run(args, json),
            Self::Evening(args) => evening::run(args, json),
            Self::Serve(args) => serve::run(args, json),
            Self::Record(args) => record::run(args, json),
            Self::Net(args) => net::run(args, json),
            Self::Language(args) => language::run(args, json),
        };
        ran.map(|()| ExitCode::SUCCESS)
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let Cli { json, command } = Cli::parse();
    command.run(json).unwrap_or_else(|failure| {
        failure.report();
        ExitCode::FAILURE
    })
}
