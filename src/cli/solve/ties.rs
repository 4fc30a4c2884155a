//! `cubingo solve ties`.

use std::io::{self, Write};

use serde::Serialize;

use super::SolveArgs;
use crate::Progress;
use crate::bingo::Deck;
use crate::bingo::ties::{first_tie, near_tie};
use crate::cli::card_view::{Mark, grids, write_grids};
use crate::cli::tie_view::{write_no_tie, write_tie};
use crate::cli::{Failure, output};
use crate::formats::judge_input::read_ties;
use crate::puzzle::{PairReport, RowReport, TiesReport, ties_answer};
use crate::words::Words;

/// The first two 5 × 5 cards that can win on the same call, when only rows win
///
/// The input is n, and then n cards of five rows of five numbers.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo gen ties --kind blocked --size 3 | cubingo solve ties --explain
  cubingo gen ties --kind blocked --size 3 | cubingo solve ties --explain --pair 1,2")]
pub(super) struct Args {
    #[command(flatten)]
    common: SolveArgs,
    /// Explain these two cards instead: how they tie, or which rows block them
    #[arg(long, value_name = "A,B", value_parser = pair)]
    pair: Option<[usize; 2]>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    answer: TiesReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    asked: Option<PairReport>,
}

fn pair(text: &str) -> Result<[usize; 2], &'static str> {
    let cards =
        text.split([',', ' ']).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let cards: Option<Vec<usize>> = cards.collect();
    cards.and_then(|cards| cards.try_into().ok()).ok_or("expected two card numbers, such as 1,2")
}

pub(super) fn run(Args { common, pair }: Args, json: bool) -> Result<(), Failure> {
    let deck = common.source()?.parse(|bytes| read_ties(bytes, common.strict))?;
    let asked = pair.map(|cards| PairReport::new(&deck, cards, Words::english())).transpose()?;
    let tie = first_tie(&deck, Progress::NONE)?;
    let answer = ties_answer(tie.as_ref());
    if !json && !common.explain && asked.is_none() {
        return output::raw(|out| writeln!(out, "{answer}"));
    }
    let near = if tie.is_none() { near_tie(&deck)? } else { None };
    if json {
        let answer = TiesReport::new(&deck, tie.as_ref(), near.as_ref());
        return output::json(&Report { answer, asked });
    }
    output::text(|out| {
        writeln!(out, "{answer}\n")?;
        match (&asked, &tie) {
            (Some(asked), _) => {
                asked.sentences().try_for_each(|sentence| writeln!(out, "{sentence}"))?;
                draw(out, &deck, asked)
            }
            (None, Some(tie)) => write_tie(out, &deck, tie),
            (None, None) => write_no_tie(out, &deck, near.as_ref(), "row"),
        }
    })
}

/// The cards of a pair that ties, or of its first blocked tie, with the rows picked out.
pub(in crate::cli) fn draw(out: &mut dyn Write, deck: &Deck, pair: &PairReport) -> io::Result<()> {
    let (rows, last): (Vec<&RowReport>, _) = match (&pair.rows, pair.blocked.first()) {
        (Some(rows), _) => (rows.iter().collect(), pair.calls.iter().flatten().last()),
        (_, Some(near)) => (near.rows.iter().chain([&near.blocked_by]).collect(), Some(&near.ball)),
        (None, None) => return Ok(()),
    };
    let cards = rows.into_iter().flat_map(|&RowReport { card, row, .. }| {
        grids(deck, card - 1, &format!("card {card}"), |at, cell| {
            if deck.shape().locate(at as usize)[1] + 1 != row {
                Mark::Open
            } else if cell.map(|ball| deck.balls().number(ball)) == last.copied() {
                Mark::Wanted
            } else {
                Mark::InLine
            }
        })
    });
    write_grids(out, &cards.collect::<Vec<_>>())
}
