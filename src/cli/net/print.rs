//! `cubingo net print`: nets at true size, to cut out and glue.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use super::load_cutouts;
use super::search::{Search, of_one_area};
use super::size::{SolidArg, parse_edge, use_size};
use crate::cli::language::LanguageArg;
use crate::cli::output_file::{OutputFiles, Written};
use crate::cli::print_pages::{explain, load_fonts};
use crate::cli::style::safe;
use crate::cli::{Failure, output};
use crate::net::{Cuboid, Cutout, Size, SolidKind, cube_nets};
use crate::print::{Faces, Paper, SolidError, TemplateError, TemplateOptions, Templates};
use crate::prose::counted;
use crate::puzzle::FoldVerdict;
use crate::words::Words;

const CROSS: [&str; 4] = [".#.", "###", ".#.", ".#."];

/// Print the net of a cube or another solid at true size, to cut out and glue
///
/// A net gets tabs, marked to match the edges that they go under. A shape that does not
/// fold gets none, and a page that asks for a prediction. Six plain squares are printed as a die.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net print -o die.pdf
  cubingo net print -o story.pdf --labels Who,What,When,Where,Why,How --edge 40
  cubingo net print shapes.txt -o predict.pdf --no-tabs --blank
  cubingo net print --size 60x40x20 -o box.pdf
  cubingo net print --solid square-pyramid --size 60x50 --lengths --grid -o pyramid.pdf
  cubingo net print --box 1x1x5 --also 1x2x3 -o two.pdf")]
pub(super) struct Args {
    /// Cutouts as `net fold` reads them, one to a page, or `-` for standard input [default: a cross]
    #[arg(conflicts_with = "solid_or_size")]
    file: Option<PathBuf>,
    /// The file to write: NAME.pdf, or NAME.svg (NAME-001.svg and so on for several pages)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// A net by its number in `net list` [default for a solid: one that suits the paper]
    #[arg(long, value_name = "N", conflicts_with = "file", value_parser = clap::value_parser!(u32).range(1..))]
    net: Option<u32>,
    #[command(flatten)]
    solid: SolidArg,
    /// Write on each face of the solid the lengths that its area needs
    #[arg(long, requires = "solid_or_size", conflicts_with = "labels")]
    lengths: bool,
    /// Rule the faces in centimetre squares
    #[arg(long)]
    grid: bool,
    /// A box of whole squares, such as 1x1x5, on a net that may cut through its faces
    #[arg(long = "box", value_name = "AxBxC", value_parser = Cuboid::sides_in, conflicts_with = "file")]
    sides: Option<[usize; 3]>,
    /// Print a net that makes this second box too, once with the folds of each
    #[arg(long, value_name = "AxBxC", value_parser = Cuboid::sides_in, requires = "sides")]
    also: Option<[usize; 3]>,
    /// What to write on the faces, in reading order; `\,` is a comma within a label
    #[arg(long, value_name = "A,B,…", allow_hyphen_values = true)]
    labels: Option<String>,
    /// Leave the faces empty
    #[arg(long, conflicts_with = "labels")]
    blank: bool,
    /// A square's edge in millimetres [default: 50, or the largest multiple of 5 below that fits]
    #[arg(long, value_name = "MM", value_parser = parse_edge, conflicts_with = "solid_or_size")]
    edge: Option<f32>,
    /// Print no tabs, so that the pages do not show which shapes fold
    #[arg(long)]
    no_tabs: bool,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    #[command(flatten)]
    language: LanguageArg,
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
    Solid { solid: SolidKind, size: Vec<f64>, net: usize },
    GridNet { edge: f32, net: usize, rows: Cutout },
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let mut files = OutputFiles::for_pages(Some(&args.output), args.force)?;
    // Only a cube's plain squares are a die's.
    let is_box = args.sides.is_some_and(|sides| sides != [1; 3]);
    let faces = match &args.labels {
        Some(list) => Faces::Labels(split_labels(list)),
        None if args.blank || is_box => Faces::Blank,
        None => Faces::AsDrawn(BTreeMap::new()),
    };
    let Args { paper, edge, no_tabs, lengths, grid, .. } = args;
    let options = TemplateOptions {
        paper,
        words: args.language.words()?,
        edge,
        faces,
        no_tabs,
        lengths,
        grid,
    };
    let (templates, subject) = match args.solid.size() {
        Some(size) => args.solid(size, &options)?,
        None if is_box => args.boxes(&options)?,
        None => args.cubes(&options)?,
    };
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
        let search = Search::new(self.sides.unwrap_or([1; 3]), self.also)?;
        let net = self.net.unwrap_or(1) as usize;
        let rows = search.net(net)?;
        let templates =
            Templates::of_grid_boxes(&rows.turned(), search.boxes(), options).map_err(advise)?;
        let subject = Subject::GridNet { edge: templates.edge(), net, rows };
        Ok((templates, subject))
    }

    fn solid<'a>(
        &self,
        size: Size,
        options: &'a TemplateOptions,
    ) -> Result<(Templates<'a>, Subject), Failure> {
        let advise = |error: SolidError| {
            let hint = match &error {
                &SolidError::Template(error) => return advise(error),
                SolidError::NoSuchNet { .. } => {
                    "`net list`, with the same --solid and --size, shows them".into()
                }
                SolidError::TooSmall { instead, .. } => {
                    format!("--size is in millimetres: {}", use_size(instead))
                }
                SolidError::TooLarge { instead, .. } if self.net.is_some() => {
                    format!("{}, or leave out --net", use_size(instead))
                }
                SolidError::TooLarge { instead, .. } | SolidError::NoSolid { instead, .. } => {
                    use_size(instead)
                }
            };
            Failure::from(error).hint(hint)
        };
        let number = self.net.map(|number| number as usize);
        let (templates, net) =
            Templates::of_solid(size.clone(), number, options).map_err(advise)?;
        Ok((templates, Subject::Solid { solid: size.kind, size: size.lengths, net }))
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
            Subject::Solid { solid, size, net } => {
                (format!("net {net}"), solid.sized(size).to_string())
            }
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
        TemplateError::Misfit(_) => return error.into(),
        TemplateError::TooMany(_) => "split the file".into(),
        TemplateError::LabelCount { noun, .. } => {
            format!(r"give one label a {noun}, with commas between; a label may be empty, and \, is a comma within one")
        }
        TemplateError::EdgeTooSmall(_) => "--edge is in millimetres: 4 cm is --edge 40".into(),
        TemplateError::EdgeTooLarge { largest, .. } => format!("use --edge {largest} or less"),
        TemplateError::ShapeTooLarge { .. } => "put a blank line between one cutout and the next".into(),
    })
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
