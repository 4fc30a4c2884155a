//! `cubingo net print`: nets at true size, to cut out and glue.

use std::path::PathBuf;

use super::load_cutouts;
use crate::cli::output_file::{OutputFiles, extension};
use crate::cli::print_pages::{FORMATS, Written, explain, load_fonts, stage_pages};
use crate::cli::style::safe;
use crate::cli::{Failure, output};
use crate::net::{Cuboid, Cutout, FoldVerdict, cube_nets};
use crate::print::{Faces, Paper, TemplateError, TemplateOptions, Templates};
use crate::prose::counted;

const CROSS: [&str; 4] = [".#.", "###", ".#.", ".#."];

/// Print a cube's net at true size, to cut out and glue
///
/// A net gets seven tabs, numbered to match the edges that they go under. A shape that does not
/// fold gets none, and a page that asks for a prediction. Six plain squares are printed as a die.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net print -o die.pdf
  cubingo net print -o story.pdf --labels Who,What,When,Where,Why,How --edge 40
  cubingo net print shapes.txt -o predict.pdf --no-tabs --blank")]
pub(super) struct Args {
    /// Cutouts as `net fold` reads them, one to a page, or `-` for standard input [default: a cross]
    file: Option<PathBuf>,
    /// The file to write: NAME.pdf, or NAME.svg (NAME-001.svg and so on for several pages)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// One of the 11 nets, by its number in `net list`
    #[arg(long, value_name = "N", conflicts_with = "file", value_parser = clap::value_parser!(u8).range(1..=11))]
    net: Option<u8>,
    /// What to write on the squares, in reading order; `\,` is a comma within a label
    #[arg(long, value_name = "A,B,…", allow_hyphen_values = true)]
    labels: Option<String>,
    /// Leave the squares empty
    #[arg(long, conflicts_with = "labels")]
    blank: bool,
    /// The cube's edge in millimetres [default: 50, or the largest multiple of 5 below that fits]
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
    #[arg(from_global)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    written: Written,
    edge: f32,
    cutouts: Vec<FoldVerdict>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    extension(&args.output, &FORMATS)?;
    let cutouts = match (&args.file, args.net) {
        (Some(path), _) => load_cutouts(path, Cuboid::cube())?,
        // Standing up, like the page.
        (None, Some(number)) => vec![cube_nets()[usize::from(number) - 1].turned()],
        (None, None) => vec![Cutout::from_rows(CROSS)],
    };
    let faces = match &args.labels {
        Some(list) => Faces::Labels(split_labels(list)),
        None if args.blank => Faces::Blank,
        None => Faces::AsDrawn,
    };
    let options =
        TemplateOptions { paper: args.paper, edge: args.edge, faces, no_tabs: args.no_tabs };
    let templates = Templates::new(&cutouts, &options).map_err(advise)?;
    let fonts = load_fonts(&args.fonts)?;
    let mut files = OutputFiles::new(args.force);
    let pages = stage_pages(&mut files, &args.output, &templates.title(), templates.pages(&fonts))?;
    templates.warnings(&fonts).map_err(explain)?.iter().for_each(output::warn);
    let report = Report {
        written: Written::commit(files, pages)?,
        edge: templates.edge(),
        cutouts: cutouts.iter().map(|cutout| FoldVerdict::new(cutout, Cuboid::cube())).collect(),
    };
    if args.json { output::json(&report) } else { report.print() }
}

impl Report {
    fn print(&self) -> Result<(), Failure> {
        let all_fold = self.cutouts.iter().all(|verdict| verdict.folds);
        let what = counted(self.cutouts.len(), if all_fold { "net" } else { "shape" });
        output::text(|out| {
            for (verdict, number) in self.cutouts.iter().zip(1..).filter(|_| !all_fold) {
                writeln!(out, "Shape {number} {}.", safe(&verdict.explanation))?;
            }
            writeln!(out, "{}", self.written.sentence(&what))?;
            writeln!(out, "Print at 100%, not \"fit to page\", for an edge of {} mm.", self.edge)
        })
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
