//! `cubingo net list`: every net of the cube or of a box.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::BoxArg;
use super::drawing::write_gallery;
use crate::cli::output_file::{OutputFiles, extension};
use crate::cli::print_pages::{FORMATS, Written, load_fonts, stage_pages};
use crate::cli::progress_bar::with_progress;
use crate::cli::style::BOLD;
use crate::cli::{Failure, output};
use crate::net::{Cuboid, CuboidError, Cutout, NetName, cube_nets, hexominoes};
use crate::print::{Paper, poster};
use crate::prose::{counted, grouped};

/// How many nets are drawn unless more are asked for.
const USUAL_LIMIT: u64 = 1_000;

/// Drawings are laid out in memory. Plain text and JSON are streamed, and need no such limit.
const MOST_DRAWN: u64 = 250_000;

/// List the 11 nets of the cube, or every net of a box
///
/// Nets follow the grid of unit squares, and squares that touch stay joined. Turns and flips of a
/// net count as one.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net list
  cubingo net list --all -o hexominoes.pdf
  cubingo net list --box 1x1x4 --count")]
pub(super) struct Args {
    #[command(flatten)]
    solid: BoxArg,
    /// List all 35 shapes of six squares, whether they fold or not
    #[arg(long)]
    all: bool,
    /// Only count them
    #[arg(long, conflicts_with_all = ["limit", "plain"])]
    count: bool,
    /// Stop after N nets [default: 1000 drawings, but every net with --plain or --json]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Write one net after another in # and dots, as `net fold` reads them
    #[arg(long)]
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
    #[arg(from_global)]
    json: bool,
}

/// What is listed.
enum Shapes {
    CubeNets,
    Hexominoes,
    BoxNets(Cuboid),
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let shapes = Shapes::new(args.solid.cuboid(), args.all)?;
    if let Some(path) = &args.output {
        let files = OutputFiles::new(args.force);
        return shapes.write_poster(files, path, args.paper, args.limit, args.json);
    }
    if args.plain && !args.json {
        shapes.check_size()?;
        return output::raw(|out| shapes.write_plain(out, args.limit.unwrap_or(u64::MAX)));
    }
    let count = shapes.count()?;
    let streamed = args.limit.unwrap_or(count);
    match (args.count, args.json) {
        (true, true) => output::json(&serde_json::json!({ "count": count })),
        (true, false) => output::raw(|out| writeln!(out, "{count}")),
        (false, true) => output::raw(|out| shapes.write_json(out, count, streamed)),
        (false, false) => {
            let drawings = shapes.drawings(count, args.limit)?;
            output::text(|out| {
                writeln!(out, "{BOLD}{}{BOLD:#}", shapes.title(count, drawings.len()))?;
                write_gallery(out, &drawings)
            })?;
            note_if_cut_short(count, args.limit);
            Ok(())
        }
    }
}

fn note_if_cut_short(count: u64, limit: Option<u64>) {
    if limit.is_none() && count > USUAL_LIMIT {
        let (drawn, count) = (grouped(USUAL_LIMIT), grouped(count));
        output::note(format!("drew {drawn} of the {count} nets; --limit N draws more"));
    }
}

impl Shapes {
    fn new(cuboid: Result<Cuboid, CuboidError>, all: bool) -> Result<Self, Failure> {
        let limit = Cuboid::MOST_SQUARES_SEARCHED;
        let cuboid = cuboid.map_err(|_| {
            too_large(format!(
                "the box is too large to count its nets: the limit is {limit} squares"
            ))
        })?;
        match (cuboid.is_cube(), all) {
            (true, false) => Ok(Self::CubeNets),
            (true, true) => Ok(Self::Hexominoes),
            (false, false) => Ok(Self::BoxNets(cuboid)),
            (false, true) => {
                Err(Failure::new("--all lists the shapes of six squares, so it takes no box")
                    .hint("leave it out; --limit N draws more of a box's nets"))
            }
        }
    }

    fn check_size(&self) -> Result<(), Failure> {
        let Self::BoxNets(cuboid) = self else { return Ok(()) };
        cuboid.check_searchable().map_err(|error| too_large(error.to_string()))
    }

    fn count(&self) -> Result<u64, Failure> {
        self.check_size()?;
        match self {
            Self::CubeNets => Ok(cube_nets().len() as u64),
            Self::Hexominoes => Ok(hexominoes().len() as u64),
            Self::BoxNets(cuboid) => {
                Ok(with_progress("counting nets", |progress| cuboid.count_nets(progress))?)
            }
        }
    }

    /// Shows `visit` the first `limit` shapes, each with its number from 1.
    fn each(
        &self,
        limit: u64,
        mut visit: impl FnMut(u64, Cutout) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut number = 0;
        let mut step = |shape| {
            number += 1;
            match visit(number, shape) {
                Ok(()) if number < limit => ControlFlow::Continue(()),
                ended => ControlFlow::Break(ended),
            }
        };
        let flow = match self {
            Self::CubeNets => cube_nets().iter().cloned().try_for_each(&mut step),
            Self::Hexominoes => hexominoes().iter().cloned().try_for_each(&mut step),
            Self::BoxNets(cuboid) => cuboid.for_each_net(step).map_err(io::Error::other)?,
        };
        flow.break_value().unwrap_or(Ok(()))
    }

    fn write_json(&self, out: &mut dyn Write, count: u64, limit: u64) -> io::Result<()> {
        write!(out, r#"{{"count":{count},"nets":["#)?;
        self.each(limit, |number, shape| {
            out.write_all(if number == 1 { b"" } else { b"," })?;
            Ok(serde_json::to_writer(&mut *out, &shape)?)
        })?;
        write!(out, "]")?;
        if let Self::Hexominoes = self {
            let listed = hexominoes().iter().take(limit.min(count) as usize);
            let folds: Vec<bool> = listed.map(|shape| shape.fold_cube().is_ok()).collect();
            write!(out, r#","folds":{}"#, serde_json::json!(folds))?;
        }
        writeln!(out, "}}")
    }

    fn write_plain(&self, out: &mut dyn Write, limit: u64) -> io::Result<()> {
        self.each(limit, |number, shape| {
            let parting = if number == 1 { "" } else { "\n" };
            writeln!(out, "{parting}{}", shape.rows().join("\n"))
        })
    }

    fn write_poster(
        &self,
        mut files: OutputFiles,
        path: &Path,
        paper: Paper,
        limit: Option<u64>,
        json: bool,
    ) -> Result<(), Failure> {
        if extension(path, &FORMATS)? == "pdf" {
            files.check(path)?;
        }
        let count = self.count()?;
        let (drawings, fonts) = (self.drawings(count, limit)?, load_fonts(&[])?);
        let title = self.title(count, drawings.len());
        let pages =
            stage_pages(&mut files, path, &title, poster(&title, &drawings, paper, &fonts))?;
        let noun = if let Self::Hexominoes = self { "shape" } else { "net" };
        Written::commit(files, pages)?.report(&counted(drawings.len(), noun), json)?;
        note_if_cut_short(count, limit);
        Ok(())
    }

    /// The shapes to draw, with their captions.
    fn drawings(&self, count: u64, limit: Option<u64>) -> Result<Vec<(Cutout, String)>, Failure> {
        let limit = limit.unwrap_or(USUAL_LIMIT).min(count);
        if limit > MOST_DRAWN {
            return Err(Failure::new(format!("at most {} nets can be drawn", grouped(MOST_DRAWN)))
                .hint("lower --limit, or use --plain or --json, which list any number"));
        }
        let mut drawings = Vec::new();
        self.each(limit, |number, shape| {
            let caption = match (self, NetName::of(&shape)) {
                (Self::CubeNets, Some(name)) => format!("{number} ({})", name.family),
                (Self::Hexominoes, Some(_)) => format!("{number} (folds)"),
                _ => number.to_string(),
            };
            drawings.push((shape, caption));
            Ok(())
        })?;
        Ok(drawings)
    }

    fn title(&self, count: u64, drawn: usize) -> String {
        let which = match drawn as u64 {
            drawn if drawn < count => format!("{} of the {}", grouped(drawn), grouped(count)),
            _ => format!("The {}", grouped(count)),
        };
        match self {
            Self::CubeNets => format!("{which} nets of a cube"),
            Self::Hexominoes => {
                format!("{which} hexominoes, of which {} fold into a cube", cube_nets().len())
            }
            Self::BoxNets(cuboid) => format!("{which} nets of {}", cuboid.name()),
        }
    }
}

fn too_large(message: String) -> Failure {
    Failure::new(message).hint("the largest boxes within it are 1x1x6, 1x2x3 and 2x2x2")
}
