//! `cubingo net fold`: which cutouts fold, and which make the same cube.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{BoxArg, load_cutouts, write_verdict};
use crate::cli::{Failure, output};
use crate::net::{Cuboid, Cutout, FoldRule, alike};
use crate::prose::{grouped, listed};
use crate::puzzle::FoldVerdict;
use crate::words::Words;

/// Say which cutouts fold into a cube or a box, and which make the same cube
///
/// The file holds drawings parted by blank lines, or arrays of quoted rows. A space or a dot is a
/// gap, # is a plain square, and any other character is a square with that label. Four marks have a
/// way up and turn with the paper: ↑→↓←, │─, ⬒◨⬓◧ and ◤◥◢◣.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net fold cutouts.txt
  printf '#\\n####\\n####\\n#\\n' | cubingo net fold - --box 1x1x2")]
pub(super) struct Args {
    /// The cutouts, or `-` for standard input
    file: PathBuf,
    #[command(flatten)]
    solid: BoxArg,
}

#[derive(serde::Serialize)]
struct Report {
    cutouts: Vec<FoldVerdict>,
    #[serde(flatten)]
    groups: Option<Groups>,
}

/// Cutouts that make one cube, counted from 1.
#[derive(serde::Serialize)]
struct Groups {
    same: Vec<Vec<usize>>,
    same_or_mirror: Vec<Vec<usize>>,
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let cuboid = Cuboid::new(args.solid.sides())?;
    let cutouts = load_cutouts(&args.file, &cuboid)?;
    let report = Report::new(&cutouts, &cuboid);
    output::report(json, &report, |out| report.write(out, &cutouts))
}

impl Report {
    fn new(cutouts: &[Cutout], cuboid: &Cuboid) -> Self {
        let verdicts: Vec<_> = cutouts
            .iter()
            .map(|cutout| FoldVerdict::new(cutout, cuboid, Words::english()))
            .collect();
        let cubes = || {
            (1..)
                .zip(&verdicts)
                .filter_map(|(number, verdict)| Some((number, verdict.cube.as_ref()?)))
        };
        let groups = cuboid.is_cube().then(|| Groups {
            same: alike(cubes(), FoldRule::PrintedSideOut),
            same_or_mirror: alike(cubes(), FoldRule::EitherWay),
        });
        Self { cutouts: verdicts, groups }
    }

    fn write(&self, out: &mut dyn Write, cutouts: &[Cutout]) -> io::Result<()> {
        if let ([cutout], [verdict]) = (cutouts, &self.cutouts[..]) {
            return write_verdict(out, "The cutout", cutout, verdict);
        }
        for ((cutout, verdict), number) in cutouts.iter().zip(&self.cutouts).zip(1..) {
            write_verdict(out, &format!("Cutout {number}"), cutout, verdict)?;
            writeln!(out)?;
        }
        let folding = self.cutouts.iter().filter(|verdict| verdict.folds).count();
        let verb = if folding == 1 { "folds" } else { "fold" };
        writeln!(out, "{} of the {} cutouts {verb}.", grouped(folding), grouped(cutouts.len()))?;
        if let Some(Groups { same, same_or_mirror }) = self.groups.as_ref().filter(|_| folding > 1)
        {
            writeln!(out, "The same cube, printed side out: {}.", in_words(same))?;
            writeln!(out, "The same cube, folded either way: {}.", in_words(same_or_mirror))?;
        }
        Ok(())
    }
}

fn in_words(groups: &[Vec<usize>]) -> String {
    match groups {
        [] => "none".into(),
        _ => groups.iter().map(listed).collect::<Vec<_>>().join("; "),
    }
}
