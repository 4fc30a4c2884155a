//! `cubingo serve`: the whole game from a browser.

use std::path::PathBuf;

use super::{Failure, output};
use crate::serve::{Reach, Server};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 7590)]
    port: u16,
    #[arg(long)]
    dir: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let server = Server::bind(Reach::ThisMachine, args.port)?;
    output::text(|out| writeln!(out, "http://127.0.0.1:{}/", server.port()))?;
    server.run();
    Ok(())
}
