//! `cubingo net print`: nets at true size, to cut out and glue.

use std::io::{self, Write};
use std::path::PathBuf;

use super::load_cutouts;
use super::search::{Search, of_one_area};
use crate::cli::output_file::{OutputFiles, Written};
use crate::cli::print_pages::{explain, load_fonts};
use crate::cli::style::safe;
use crate::cli::{Failure, output};
use crate::net::{Cuboid, Cutout, cube_nets};
use crate::print::{BoxError, BoxSize, Faces, Paper, TemplateError, TemplateOptions, Templates};
use crate::prose::counted;
use crate::puzzle::FoldVerdict;
use crate::words::Words;

const CROSS: [&str; 4] = [".#.", "###", ".#.", ".#."];

/// Print the net of a cube or a box at true size, to cut out and glue
///
/// A net gets seven tabs, numbered to match the edges that they go under. A shape that does not
/// fold gets none, and a page that asks for a prediction. Six plain squares are printed as a die.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net print -o die.pdf
  cubingo net print -o story.pdf --labels Who,What,When,Where,Why,How --edge 40
  cubingo net print shapes.txt -o predict.pdf --no-tabs --blank
  cubingo net print --size 60x40x20 -o box.pdf
  cubingo net print --box 1x1x5 --also 1x2x3 -o two.pdf")]
pub(super) struct Args {
    /// Cutouts as `net fold` reads them, one to a page, or `-` for standard input [default: a cross]
    file: Option<PathBuf>,
    /// The file to write: NAME.pdf, or NAME.svg (NAME-001.svg and so on for several pages)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// A net by its number in `net list`; with --size, in `net list --whole-faces`
    #[arg(long, value_name = "N", conflicts_with = "file", value_parser = clap::value_parser!(u32).range(1..))]
    net: Option<u32>,
    /// A box with these sides in millimetres, on the net that fits the paper best
    #[arg(long, value_name = "AxBxC", value_parser = parse_size, conflicts_with_all = ["file", "edge", "sides"])]
    size: Option<BoxSize>,
    /// A box of whole squares, such as 1x1x5, on a net that may cut through its faces
    #[arg(long = "box", value_name = "AxBxC", value_parser = Cuboid::sides_in, conflicts_with = "file")]
    sides: Option<[usize; 3]>,
    /// Print a net that makes this second box too, once with the folds of each
    #[arg(long, value_name = "AxBxC", value_parser = Cuboid::sides_in, requires = "sides")]
    also: Option<[usize; 3]>,
    /// What to write on the squares, in reading order; `\,` is a comma within a label
    #[arg(long, value_name = "A,B,…", allow_hyphen_values = true)]
    labels: Option<String>,
    /// Leave the squares empty
    #[arg(long, conflicts_with = "labels")]
    blank: bool,
    /// A square's edge in millimetres [default: 50, or the largest multiple of 5 below that fits]
    #[arg(long, value_name = "MM", value_parser = parse_edge)]
    edge: Option<f32>,
    /// Print no tabs, so that the pages do not show which shapes fold
    #[arg(long)]
    no_tabs: bool,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    /// A .ttf, .otf or .ttc font to use before the built-in one; may be repeated
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    written: Written,
    #[serde(flatten)]
    subject: Subject,
}

/// What was printed.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Subject {
    Cutouts { edge: f32, cutouts: Vec<FoldVerdict> },
    Box { size: BoxSize, net: usize },
    GridNet { edge: f32, net: usize, rows: Cutout },
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let mut files = OutputFiles::for_pages(Some(&args.output), args.force)?;
    // Only a cube's plain squares are a die's.
    let is_box = args.size.is_some() || args.sides.is_some_and(|sides| sides != [1; 3]);
    let faces = match &args.labels {
        Some(list) => Faces::Labels(split_labels(list)),
        None if args.blank || is_box => Faces::Blank,
        None => Faces::AsDrawn,
    };
    let options =
        TemplateOptions { paper: args.paper, edge: args.edge, faces, no_tabs: args.no_tabs };
    let (templates, subject) = if is_box { args.boxes(&options)? } else { args.cubes(&options)? };
    let fonts = load_fonts(&args.fonts)?;
    files.stage_pages(&args.output, &templates.title(), templates.pages(&fonts))?;
    templates.warnings(&fonts).map_err(explain)?.iter().for_each(output::warn);
    let report = Report { written: files.commit()?, subject };
    output::report(json, &report, |out| report.write(out))
}

impl Args {
    fn cubes<'a>(&self, options: &'a TemplateOptions) -> Result<(Templates<'a>, Subject), Failure> {
        if let Some(also) = self.also {
            of_one_area([[1; 3], also])?;
        }
        let cutouts = match (&self.file, self.net) {
            (Some(path), _) => load_cutouts(path, Cuboid::cube())?,
            // Standing up, like the page.
            (None, Some(number)) => match cube_nets().get(number as usize - 1) {
                Some(net) => vec![net.turned()],
                None => no_such_cube_net(number),
            },
            (None, None) => vec![Cutout::from_rows(CROSS)],
        };
        let templates = Templates::new(&cutouts, options).map_err(advise)?;
        let cutouts = cutouts
            .iter()
            .map(|one| FoldVerdict::new(one, Cuboid::cube(), Words::english()))
            .collect();
        let subject = Subject::Cutouts { edge: templates.edge(), cutouts };
        Ok((templates, subject))
    }

    fn boxes<'a>(&self, options: &'a TemplateOptions) -> Result<(Templates<'a>, Subject), Failure> {
        let number = self.net.map(|number| number as usize);
        if let Some(size) = self.size {
            let (templates, net) =
                Templates::of_box(size, number, options).map_err(|error| self.advise(error))?;
            return Ok((templates, Subject::Box { size, net }));
        }
        let search = Search::new(self.sides.unwrap_or([1; 3]), self.also)?;
        let net = number.unwrap_or(1);
        let rows = search.net(net)?;
        let templates = Templates::of_grid_boxes(&rows.turned(), search.boxes(), options)
            .map_err(|error| self.advise(error))?;
        let subject = Subject::GridNet { edge: templates.edge(), net, rows };
        Ok((templates, subject))
    }

    fn advise(&self, error: BoxError) -> Failure {
        let hint = match error {
            BoxError::Template(TemplateError::EdgeTooSmall(_)) if self.size.is_some() => {
                "--size is in millimetres: 6 × 4 × 2 cm is --size 60x40x20".into()
            }
            BoxError::Template(error) => return advise(error),
            BoxError::TooLarge { largest: Some(BoxSize([a, b, c])), .. } => {
                let or = if self.net.is_some() { ", or leave out --net" } else { "" };
                format!("use --size {a}x{b}x{c}{or}")
            }
            BoxError::TooLarge { .. } => "shorten its longest side".into(),
            BoxError::NoSuchNet { .. } => "`net list --box AxBxC --whole-faces` shows them".into(),
            BoxError::Misfit(_) => return error.into(),
        };
        Failure::from(error).hint(hint)
    }
}

/// A usage error, as any number out of its range is.
fn no_such_cube_net(number: u32) -> ! {
    let message = format!("invalid value '{number}' for '--net <N>': a cube has 11 nets\n");
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, message).exit()
}

impl Report {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut misfits: &[FoldVerdict] = &[];
        let (what, scale) = match &self.subject {
            Subject::Cutouts { edge, cutouts } => {
                let all_fold = cutouts.iter().all(|verdict| verdict.folds);
                misfits = if all_fold { &[] } else { cutouts };
                let noun = if all_fold { "net" } else { "shape" };
                (counted(cutouts.len(), noun), format!("an edge of {edge} mm"))
            }
            Subject::Box { size, net } => (format!("net {net}"), format!("a box of {size}")),
            Subject::GridNet { edge, net, .. } => {
                (format!("net {net}"), format!("squares of {edge} mm"))
            }
        };
        for (verdict, number) in misfits.iter().zip(1..) {
            writeln!(out, "Shape {number} {}.", safe(&verdict.explanation))?;
        }
        writeln!(out, "{}", self.written.sentence(&what))?;
        writeln!(out, "Print at 100%, not \"fit to page\", for {scale}.")
    }
}

fn advise(error: TemplateError) -> Failure {
    Failure::from(error).hint(match error {
        TemplateError::TooMany(_) => "split the file".into(),
        TemplateError::LabelCount { .. } => {
            r"give one label a square, with commas between; a label may be empty, and \, is a comma within one".into()
        }
        TemplateError::EdgeTooSmall(_) => "--edge is in millimetres: 4 cm is --edge 40".into(),
        TemplateError::EdgeTooLarge { largest, .. } => format!("use --edge {largest} or less"),
        TemplateError::ShapeTooLarge { .. } => "put a blank line between one cutout and the next".into(),
    })
}

fn parse_edge(text: &str) -> Result<f32, &'static str> {
    let number = text.trim().trim_end_matches("mm").trim_end().parse::<f32>().ok();
    number.filter(|edge| edge.is_finite()).ok_or("expected millimetres, such as 40 or 25.4")
}

fn parse_size(text: &str) -> Result<BoxSize, &'static str> {
    let sides = text.split(['x', 'X', '×']).map(parse_edge).collect::<Result<Vec<_>, _>>();
    let sides = sides.ok().and_then(|sides| sides.try_into().ok());
    sides.map(BoxSize).ok_or("expected three lengths in millimetres, such as 60x40x20")
}

fn split_labels(list: &str) -> Vec<String> {
    let mut labels: Vec<String> = Vec::new();
    for part in list.split(',') {
        match labels.last_mut().filter(|label| label.ends_with('\\')) {
            Some(label) => {
                label.pop();
                label.extend([",", part]);
            }
            None => labels.push(part.into()),
        }
    }
    labels.iter().map(|label| label.trim().into()).collect()
}
