//! A command.

use crate::cli::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(from_global)]
    json: bool,
}

pub(crate) fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::new("this command is not built yet"))
}
