//! `cubingo solve nets`: do two cutouts fold into the same cube?

use std::io::{self, Write};

use super::SolveArgs;
use crate::cli::net::write_verdict;
use crate::cli::style::BOLD;
use crate::cli::{Failure, output};
use crate::formats::cutouts::read_puzzle;
use crate::net::{Answer, Cutout, FoldRule};
use crate::puzzle::Comparison;
use crate::words::Words;

/// Say whether two cutouts fold into the same cube
///
/// The input is two cutouts with the letters A to F: two arrays of quoted rows, or two drawings
/// parted by a blank line. The answer is 0 if neither folds into a cube, 1 if only the first does,
/// 2 if only the second does, 3 if the cubes differ, and 4 if they are the same.
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  echo '{" A", "BCDE", " F"} {"AB", " CF", "  DE"}' | cubingo solve nets --explain"#)]
pub(super) struct Args {
    #[command(flatten)]
    common: SolveArgs,
    /// Fold with the letters outside, so that a mirror image is a different cube
    #[arg(long)]
    printed_side_out: bool,
}

pub(super) fn run(Args { common, printed_side_out }: Args, json: bool) -> Result<(), Failure> {
    let cutouts = common.source()?.parse(|bytes| read_puzzle(bytes, common.strict))?;
    let rule = if printed_side_out { FoldRule::PrintedSideOut } else { FoldRule::EitherWay };
    if !json && !common.explain {
        let answer = Answer::of(cutouts.map(|cutout| cutout.fold_cube().ok()), rule);
        return output::raw(|out| writeln!(out, "{}", answer.code()));
    }
    let comparison = Comparison::new(&cutouts, rule, Words::english());
    output::report(json, &comparison, |out| explain(out, &cutouts, &comparison))
}

fn explain(out: &mut dyn Write, cutouts: &[Cutout; 2], comparison: &Comparison) -> io::Result<()> {
    let Comparison { answer, explanation, .. } = comparison;
    writeln!(out, "{answer}")?;
    draw(out, cutouts, comparison)?;
    writeln!(out, "\n{BOLD}Answer {answer}{BOLD:#}, as {explanation}.")
}

/// Each cutout under its verdict.
pub(in crate::cli) fn draw(
    out: &mut dyn Write,
    cutouts: &[Cutout; 2],
    comparison: &Comparison,
) -> io::Result<()> {
    for (index, name) in ["The first cutout", "The second cutout"].into_iter().enumerate() {
        writeln!(out)?;
        write_verdict(out, name, &cutouts[index], &comparison.cutouts[index])?;
    }
    Ok(())
}
