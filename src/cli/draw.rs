//! `cubingo draw`.

use std::io::{self, Write};

use serde::Serialize;

use super::card_view::ball_list;
use super::deck_args::{DeckArgs, PatternArgs, headline};
use super::seed::seed_or_fresh;
use super::style::{DIM, WARNING, safe};
use super::{Failure, output};
use crate::bingo::{Ball, BallName, Deck, SingleWinnerError, draw, single_winner};

const NUMBERS_A_LINE: usize = 15;

/// Put every ball in an order to call
///
/// The text can be saved and given to `play` or `check` as the calls.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo draw deck.json > calls.txt
  cubingo draw deck.json --single-winner --pattern line,house")]
pub(super) struct Args {
    /// Prepare an order that gives each stage one winner; not for games played for money
    #[arg(long)]
    single_winner: bool,
    #[command(flatten)]
    pattern: PatternArgs,
    /// The same seed gives the same order [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(from_global)]
    json: bool,
    #[command(flatten)]
    deck: DeckArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    calls: Vec<BallName<'a>>,
    prepared: bool,
    seed: u64,
    /// In a clue game, what to read out for each call.
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<Option<&'a str>>>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let deck = args.pattern.apply(args.deck.load()?.deck)?;
    let seed = seed_or_fresh(args.seed)?;
    let calls = if args.single_winner {
        single_winner(&deck, seed).map_err(|error| match error {
            SingleWinnerError::Impossible(_) => {
                Failure::from(error).hint("`cubingo ties` names the cards that share their lines")
            }
            SingleWinnerError::NotFound => Failure::from(error)
                .hint("try another --seed or fewer stages, or let countback settle a tie"),
            _ => error.into(),
        })?
    } else {
        deck.stage_lines()?;
        draw(deck.balls(), seed)
    };
    let clue = |&ball: &Ball| {
        let clues = deck.clues(ball);
        clues.get(seed.checked_rem(clues.len() as u64)? as usize).map(String::as_str)
    };
    let report = Report {
        calls: deck.balls().names(calls.balls()),
        prepared: args.single_winner,
        seed,
        clues: deck.has_clues().then(|| calls.balls().iter().map(clue).collect()),
    };
    if args.json {
        output::json(&report)
    } else {
        output::text(|out| write(out, &deck, calls.balls(), &report))
    }
}

/// All but the balls stands in `#` lines, which the reader of calls skips.
fn write(out: &mut dyn Write, deck: &Deck, calls: &[Ball], report: &Report<'_>) -> io::Result<()> {
    writeln!(out, "{DIM}# {}{DIM:#}", headline(deck))?;
    let seed = report.seed;
    if report.prepared {
        writeln!(
            out,
            "{WARNING}# This order is prepared, so that each stage has one winner (seed {seed}). It is not a fair draw.{WARNING:#}"
        )?;
    } else {
        writeln!(out, "{DIM}# A fair draw (seed {seed}).{DIM:#}")?;
    }
    let a_line = if deck.balls().are_words() || deck.has_clues() { 1 } else { NUMBERS_A_LINE };
    for (index, balls) in calls.chunks(a_line).enumerate() {
        if let Some(clue) = report.clues.as_ref().and_then(|clues| clues[index]) {
            writeln!(out, "# {}. {}", index + 1, safe(clue))?;
        }
        writeln!(out, "{}", ball_list(deck, balls))?;
    }
    Ok(())
}
