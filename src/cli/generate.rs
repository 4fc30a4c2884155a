//! `cubingo gen`: inputs for people who test their own solutions.

use std::io::{self, Write};

use clap::ValueEnum;

use super::seed::seed_or_fresh;
use super::{Failure, output};
use crate::bingo::traps::{CubeTrap, TiesTrap};
use crate::formats::{cutouts, judge_input};
use crate::net;
use crate::prose::grouped;
use crate::random::{Purpose, Random};

/// Write a puzzle input that is aimed at a trap
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cubingo gen ties --kind blocked --size 3 --seed 1")]
pub(super) struct Args {
    #[command(subcommand)]
    puzzle: PuzzleToGenerate,
    /// The same seed gives the same input; without --kind, seeds take the kinds in turn
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    #[arg(from_global)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum PuzzleToGenerate {
    /// An input for `solve cube`
    #[command(after_help = "Example:\n  cubingo gen cube --kind differ --size 3")]
    Cube {
        /// What the input is like [default: each in turn]
        #[arg(long)]
        kind: Option<CubeTrap>,
        /// The cube's side [default: any that the judge allows]
        #[arg(long, value_name = "N")]
        size: Option<usize>,
    },
    /// An input for `solve ties`
    #[command(after_help = "Example:\n  cubingo gen ties --kind tie-free --size 21")]
    Ties {
        /// What the input is like [default: each in turn]
        #[arg(long)]
        kind: Option<TiesTrap>,
        /// The number of cards [default: any that the judge allows]
        #[arg(long, value_name = "N")]
        size: Option<usize>,
    },
    /// An input for `solve nets`
    #[command(after_help = "Example:\n  cubingo gen nets --kind mirror")]
    Nets {
        /// What the input is like [default: each in turn]
        #[arg(long)]
        kind: Option<net::CutoutPairKind>,
        /// Has no effect: a cutout always has six squares
        #[arg(long, value_name = "N")]
        size: Option<usize>,
    },
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let seed = seed_or_fresh(args.seed)?;
    let random = &mut Random::new(seed, Purpose::PuzzleInput);
    match args.puzzle {
        PuzzleToGenerate::Cube { kind, size } => {
            let (kind, side) =
                choose(kind, size, CubeTrap::least_size, &judge_input::CUBE_SIDE, seed, random)?;
            let [cells, draws] = kind.game(side, random)?;
            show(&args, seed, &kind, |out| judge_input::write_cube(side, &cells, &draws, out))
        }
        PuzzleToGenerate::Ties { kind, size } => {
            let (kind, cards) =
                choose(kind, size, TiesTrap::least_size, &judge_input::TIES_CARDS, seed, random)?;
            let numbers = kind.deck(cards, random);
            show(&args, seed, &kind, |out| judge_input::write_ties(&numbers, out))
        }
        PuzzleToGenerate::Nets { kind, size } => {
            if size.is_some() {
                output::note("--size has no effect: a cutout always has six squares");
            }
            let kind = kind.unwrap_or_else(|| in_turn(net::CutoutPairKind::value_variants(), seed));
            let pair = net::generate(kind, random);
            show(&args, seed, &kind, |out| cutouts::write_puzzle(&pair, out))
        }
    }
}

/// A kind and a size that go together, from those that were asked for.
fn choose<CutoutPairKind: ValueEnum + Copy>(
    kind: Option<CutoutPairKind>,
    size: Option<usize>,
    least_size: fn(CutoutPairKind) -> usize,
    sizes: &judge_input::Size,
    seed: u64,
    random: &mut Random,
) -> Result<(CutoutPairKind, usize), Failure> {
    let smallest = *sizes.judged.start();
    if size.is_some_and(|size| !(smallest..=sizes.most).contains(&size)) {
        return Err(Failure::new(format!(
            "--size must be from {smallest} to {}",
            grouped(sizes.most)
        )));
    }
    let fits = |&kind: &CutoutPairKind| size.is_none_or(|size| size >= least_size(kind));
    let fitting: Vec<CutoutPairKind> =
        CutoutPairKind::value_variants().iter().copied().filter(fits).collect();
    let kind = kind.unwrap_or_else(|| in_turn(&fitting, seed));
    let least = least_size(kind).max(smallest);
    if !fits(&kind) {
        return Err(Failure::new(format!(
            "the kind {} needs a --size of at least {least}",
            name(&kind)
        )));
    }
    Ok((kind, size.unwrap_or_else(|| least + random.below(sizes.judged.end() + 1 - least))))
}

/// Any run of consecutive seeds soon meets every kind.
fn in_turn<CutoutPairKind: Copy>(kinds: &[CutoutPairKind], seed: u64) -> CutoutPairKind {
    kinds[(seed % kinds.len() as u64) as usize]
}

fn name(kind: &impl ValueEnum) -> String {
    kind.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn show(
    args: &Args,
    seed: u64,
    kind: &impl ValueEnum,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    if args.json {
        let mut input = Vec::new();
        write(&mut input)?;
        let input = String::from_utf8_lossy(&input);
        return output::json(
            &serde_json::json!({ "kind": name(kind), "seed": seed, "input": input }),
        );
    }
    if args.seed.is_none() {
        output::note(format!("kind {}, seed {seed}", name(kind)));
    }
    output::raw(write)
}
