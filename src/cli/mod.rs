//! The command line: one file a command, each of which reads, calls the library and shows.

mod deck_args;
mod failure;
mod input;
mod net;
mod odds;
mod output;
mod output_file;
mod print;
mod print_pages;
mod progress_bar;
mod seed;
mod serve;
mod solve;
mod style;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Bingo that can be trusted, and cube nets.
#[derive(Parser)]
#[command(name = "cubingo", version, max_term_width = 100)]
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
    Odds(odds::Args),
    Print(print::Args),
    Serve(serve::Args),
    Net(net::Args),
}

impl Command {
    fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Odds(args) => odds::run(args),
            Self::Print(args) => print::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Net(args) => net::run(args),
        }
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::FAILURE
        }
    }
}
