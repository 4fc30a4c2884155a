//! `cubingo net`: nets of cubes, boxes and other solids.

mod drawing;
mod fold;
mod list;
mod print;
mod quiz;
mod search;
mod size;

use std::path::Path;

use super::input::Source;
use super::{Failure, output};
use crate::formats::cutouts::read_cutouts;
use crate::net::{Cuboid, Cutout};

pub(super) use drawing::write_verdict;

/// Fold, list and print nets of cubes, boxes and other solids, and set quizzes on them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cubingo net list")]
pub(super) struct Args {
    #[command(subcommand)]
    command: NetCommand,
}

#[derive(clap::Subcommand)]
enum NetCommand {
    Fold(fold::Args),
    List(list::Args),
    Print(print::Args),
    Quiz(quiz::Args),
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    match args.command {
        NetCommand::Fold(args) => fold::run(args, json),
        NetCommand::List(args) => list::run(args, json),
        NetCommand::Print(args) => print::run(args, json),
        NetCommand::Quiz(args) => quiz::run(args, json),
    }
}

/// The cutouts of a file that are meant to fold into `cuboid`.
fn load_cutouts(path: &Path, cuboid: &Cuboid) -> Result<Vec<Cutout>, Failure> {
    let source = Source::read(path)?;
    let file = source.parse(|bytes| read_cutouts(bytes, cuboid.squares()))?;
    file.warnings
        .iter()
        .for_each(|warning| output::warn(format_args!("{}: {warning}", source.name)));
    Ok(file.cutouts)
}

/// `--box`. One that is misspelled is bad usage; one that is too large is a request that fails.
#[derive(clap::Args)]
struct BoxArg {
    /// A box of whole squares, such as 1x1x2, in place of the cube
    #[arg(long = "box", value_name = "AxBxC", value_parser = Cuboid::sides_in)]
    sides: Option<[usize; 3]>,
}

impl BoxArg {
    fn sides(&self) -> [usize; 3] {
        self.sides.unwrap_or([1; 3])
    }
}
