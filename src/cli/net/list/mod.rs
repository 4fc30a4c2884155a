//! `cubingo net list`: every net of the cube, of a box or of another solid.

mod shapes;

use std::path::PathBuf;

use serde_json::json;

use super::size::SolidArg;
use super::{BoxArg, drawing};
use crate::cli::output_file::OutputFiles;
use crate::cli::print_pages::load_fonts;
use crate::cli::style::BOLD;
use crate::cli::{Failure, output};
use crate::net::{Cuboid, CuboidError};
use crate::print::{Paper, poster};
use crate::prose::{counted, grouped};
use shapes::Shapes;

/// How many nets are drawn unless more are asked for.
const USUAL_LIMIT: u64 = 1_000;

/// List the 11 nets of the cube, or every net of a box or of another solid
///
/// With --box, nets follow the grid of unit squares, and squares that touch stay joined. With
/// --solid, they are cut along its edges. Turns and flips of a net count as one.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net list
  cubingo net list --all -o hexominoes.pdf
  cubingo net list --solid triangular-prism --size 40x60 -o prisms.pdf
  cubingo net list --box 1x1x4 --count
  cubingo net list --box 6x4x2 --whole-faces -o boxes.pdf
  cubingo net list --box 1x1x5 --also 1x2x3 --limit 12")]
pub(super) struct Args {
    #[command(flatten)]
    solid: SolidArg,
    #[command(flatten)]
    cuboid: BoxArg,
    /// Only the nets that are cut along the box's edges; the box may be of any size
    #[arg(long, conflicts_with_all = ["all", "solid_or_size"])]
    whole_faces: bool,
    /// Only the nets that fold into this second box too
    #[arg(long, value_name = "AxBxC", value_parser = Cuboid::sides_in, requires = "sides", conflicts_with = "all")]
    also: Option<[usize; 3]>,
    /// List all 35 shapes of six squares, whether they fold or not
    #[arg(long, conflicts_with = "solid_or_size")]
    all: bool,
    /// Only count them
    #[arg(long, conflicts_with_all = ["limit", "plain"])]
    count: bool,
    /// Stop after N nets [default: 1000 drawings, but every net with --plain or --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Write one net after another in # and dots, as `net fold` reads them
    #[arg(long, conflicts_with = "solid_or_size")]
    plain: bool,
    /// Write a poster: NAME.pdf, or NAME.svg (NAME-001.svg and so on for several pages)
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["count", "plain"])]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// The size of the poster's paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let mut files = OutputFiles::for_pages(args.output.as_deref(), args.force)?;
    let is_counted = args.limit.is_none() || (json && args.output.is_none());
    let shapes = Shapes::new(&args, args.limit.filter(|_| !is_counted))?;
    if args.plain && !json {
        if let Shapes::WholeFaces { has_grid: false, .. } = shapes {
            return Err(Failure::from(CuboidError::TooLarge)
                .hint("--plain writes every square; --json gives the faces of a box of any size"));
        }
        return output::raw(|out| shapes.write_plain(out, args.limit.unwrap_or(u64::MAX)));
    }
    if args.output.is_none() && (args.count || json) {
        let count = shapes.count()?;
        return match (args.count, json) {
            (true, true) => output::json(&json!({ "count": count })),
            (true, false) => output::raw(|out| writeln!(out, "{count}")),
            _ => output::raw(|out| shapes.write_json(out, count, args.limit.unwrap_or(count))),
        };
    }
    let is_searched = matches!(shapes, Shapes::BoxNets(_) | Shapes::CommonNets(_));
    let count = (is_counted || !is_searched).then(|| shapes.count()).transpose()?;
    let exhibits = shapes.exhibits(args.limit.unwrap_or(USUAL_LIMIT))?;
    let title = shapes.title(&args, count, exhibits.len() as u64);
    match &args.output {
        Some(_) if exhibits.is_empty() => {
            return Err(Failure::new("no net with whole faces folds into both boxes")
                .hint("leave out --whole-faces"));
        }
        Some(path) => {
            let fonts = load_fonts(&[])?;
            files.stage_pages(path, &title, poster(&title, &exhibits, args.paper, &fonts))?;
            let written = files.commit()?;
            let noun = if let Shapes::Hexominoes = shapes { "shape" } else { "net" };
            let sentence = written.sentence(&counted(exhibits.len(), noun));
            output::report(json, &written, |out| writeln!(out, "{sentence}"))?;
        }
        None => output::text(|out| {
            writeln!(out, "{BOLD}{title}{BOLD:#}")?;
            drawing::write_gallery(out, &shapes.pictures(exhibits))?;
            shapes.write_remarks(out)
        })?,
    }
    if let (None, Some(count)) = (args.limit, count.filter(|&count| count > USUAL_LIMIT)) {
        let (drawn, count) = (grouped(USUAL_LIMIT), grouped(count));
        output::note(format!("drew {drawn} of the {count} nets; --limit N draws more"));
    }
    Ok(())
}
