//! `cubingo gen`: inputs for people who test their own solutions, and test sets for judges.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Arg, Command};
use serde_json::json;

use super::output_file::OutputFiles;
use super::seed::seed_or_fresh;
use super::style::safe;
use super::{Failure, output};
use crate::bingo::Diagonals;
use crate::prose::{counted, listed};
use crate::puzzle::{Kind, Puzzle, Recipe, suite};
use crate::words::Words;

/// The most cases in a test set.
const MOST_CASES: u64 = 10_000;

/// Write a puzzle input that is aimed at a trap, or a whole test set with its answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo gen ties --kind blocked --size 3 --seed 1
  cubingo gen ties --cases 40 -o tests")]
pub(super) struct Args {
    #[command(subcommand)]
    puzzle: PuzzleToGenerate,
    /// The same seed gives the same input; without --kind, seeds take the kinds in turn
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Subcommand)]
enum PuzzleToGenerate {
    /// An input for `solve cube`
    #[command(after_help = "Example:\n  cubingo gen cube --kind differ --size 3")]
    #[command(mut_arg("kind", |kind| kind.value_parser(Kinds(Puzzle::Cube))))]
    #[command(mut_arg("size", |size| size.help("The cube's side [default: any that the judge allows]")))]
    Cube(Wish),
    /// An input for `solve ties`
    #[command(after_help = "Example:\n  cubingo gen ties --kind tie-free --size 21")]
    #[command(mut_arg("kind", |kind| kind.value_parser(Kinds(Puzzle::Ties))))]
    #[command(mut_arg("size", |size| size.help("The number of cards [default: any that the judge allows]")))]
    Ties(Wish),
    /// An input for `solve nets`
    #[command(after_help = "Example:\n  cubingo gen nets --kind mirror")]
    #[command(mut_arg("kind", |kind| kind.value_parser(Kinds(Puzzle::Nets))))]
    #[command(mut_arg("size", |size| size.help("Has no effect: a cutout always has six squares")))]
    Nets(Wish),
}

#[derive(clap::Args)]
struct Wish {
    /// What the input is like [default: each in turn]
    #[arg(long)]
    kind: Option<String>,
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Write this sample of the statement, counted from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["kind", "size", "cases", "output"])]
    sample: Option<usize>,
    /// Write a test set of this many cases, which covers every kind and both bounds
    #[arg(long, value_name = "N", requires = "output", conflicts_with_all = ["kind", "size"])]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(..=MOST_CASES))]
    cases: Option<usize>,
    /// The folder for the test set's .in and .ans files
    #[arg(short, long, value_name = "DIR", requires = "cases", conflicts_with_all = ["kind", "size"])]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "output")]
    force: bool,
    /// Whose diagonals are lines, in the answers of a test set for the cube
    #[arg(long, value_enum, default_value_t)]
    diagonals: Diagonals,
}

/// A puzzle's kinds. Their help is worded only when it is shown, so that no command waits for the catalogue.
#[derive(Clone)]
struct Kinds(Puzzle);

impl TypedValueParser for Kinds {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        PossibleValuesParser::new(self.0.kinds().iter().map(named)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            self.0.kinds().iter().map(|kind| named(kind).help(kind.about(Words::english()))),
        ))
    }
}

fn named(kind: &Kind) -> PossibleValue {
    PossibleValue::new(kind.name).aliases(kind.alias())
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let seed = seed_or_fresh(args.seed)?;
    let (puzzle, wish) = match args.puzzle {
        PuzzleToGenerate::Cube(wish) => (Puzzle::Cube, wish),
        PuzzleToGenerate::Ties(wish) => (Puzzle::Ties, wish),
        PuzzleToGenerate::Nets(wish) => (Puzzle::Nets, wish),
    };
    if let Some((count, folder)) = wish.cases.zip(wish.output.as_ref()) {
        let files = write_set(puzzle, count, seed, folder, &wish)?;
        let report = json!({ "cases": count, "seed": seed, "files": files });
        let (cases, folder) = (counted(count, "case"), folder.to_string_lossy());
        return output::report(json, &report, |out| {
            writeln!(out, "Wrote {cases} to {}, seed {seed}.", safe(&folder))
        });
    }
    if let Some(number) = wish.sample {
        let samples = puzzle.samples();
        let case = samples.get(number.wrapping_sub(1)).ok_or_else(|| {
            let samples = counted(samples.len(), "sample");
            Failure::new(format!("there is no sample {number}: the statement has {samples}"))
        })?;
        let report = json!({ "kind": "sample", "input": case.text() });
        return output::report(json, &report, |out| case.write(out));
    }
    if wish.size.is_some() && puzzle.sizes().is_none() {
        output::note("--size has no effect: a cutout always has six squares");
    }
    let kind = wish.kind.and_then(|name| puzzle.kind_named(&name));
    let recipe = Recipe::new(puzzle, kind, wish.size, seed)?;
    let (kind, case) = (recipe.kind.name, recipe.case()?);
    if json {
        return output::json(&json!({ "kind": kind, "seed": seed, "input": case.text() }));
    }
    if args.seed.is_none() {
        output::note(format!("kind {kind}, seed {seed}"));
    }
    output::raw(|out| case.write(out))
}

fn write_set(
    puzzle: Puzzle,
    count: usize,
    seed: u64,
    folder: &Path,
    wish: &Wish,
) -> Result<Vec<String>, Failure> {
    let kinds = puzzle.kinds().len();
    if count < kinds {
        let message = format!("{} cannot cover every kind of input", counted(count, "case"));
        return Err(Failure::new(message).hint(format!("give --cases at least {kinds}")));
    }
    fs::create_dir_all(folder)
        .map_err(|error| Failure::cannot("make the folder", folder, error))?;
    let (mut files, digits) = (OutputFiles::new(wish.force), count.to_string().len().max(3));
    for (number, origin) in (1..).zip(suite(puzzle, count, seed)) {
        let case = origin.case()?;
        let answer = case.answer(wish.diagonals)?;
        let input = folder.join(format!("{number:0digits$}-{}.in", origin.name()));
        files.stage(&input, |out| case.write(out))?;
        files.stage(&input.with_extension("ans"), |out| writeln!(out, "{answer}"))?;
    }
    let written = files.commit()?.files;
    warn_of_other_cases(folder, &written);
    Ok(written)
}

/// A judge would run those too.
fn warn_of_other_cases(folder: &Path, written: &[String]) {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let inputs = all.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
    let mut others: BTreeSet<String> = inputs.map(|path| path.display().to_string()).collect();
    for file in written {
        others.remove(file);
    }
    if !others.is_empty() {
        output::warn(format_args!("the folder also holds cases from before: {}", listed(others)));
    }
}
