//! `cubingo solve ties`.

use serde::Serialize;

use super::SolveArgs;
use crate::Progress;
use crate::bingo::ties::{first_tie, near_tie};
use crate::bingo::{Ball, BallName, Deck};
use crate::cli::tie_view::{cells_of, write_no_tie, write_tie};
use crate::cli::{Failure, output};
use crate::formats::judge_input::read_ties;

/// The first two 5 × 5 cards that can win on the same call, when only rows win
///
/// The input is n, and then n cards of five rows of five numbers.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cubingo gen ties --kind blocked --size 3 | cubingo solve ties --explain"
)]
pub(super) struct Args {
    #[command(flatten)]
    common: SolveArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    pair: Option<[usize; 2]>,
    calls: Option<Vec<BallName<'a>>>,
    rows: Option<[RowReport<'a>; 2]>,
    /// Without a pair: an example of rows that meet, if any do.
    near_tie: Option<Blocked<'a>>,
}

#[derive(Serialize)]
struct RowReport<'a> {
    card: usize,
    row: usize,
    balls: Vec<BallName<'a>>,
}

#[derive(Serialize)]
struct Blocked<'a> {
    rows: [RowReport<'a>; 2],
    ball: BallName<'a>,
    blocked_by: RowReport<'a>,
}

pub(super) fn run(Args { common }: Args) -> Result<(), Failure> {
    let deck = common.source()?.parse(|bytes| read_ties(bytes, common.strict))?;
    let tie = first_tie(&deck, Progress::NONE)?;
    let pair = tie.as_ref().map(|tie| tie.cards.map(|card| card + 1));
    let answer = pair.map_or("no ties".to_owned(), |[a, b]| format!("{a} {b}"));
    if !common.json && !common.explain {
        return output::raw(|out| writeln!(out, "{answer}"));
    }
    let near = if tie.is_none() { near_tie(&deck)? } else { None };
    if common.json {
        return output::json(&Report {
            pair,
            calls: tie.as_ref().map(|tie| deck.balls().names(&tie.calls)),
            rows: tie.map(|tie| [0, 1].map(|at| row(&deck, tie.cards[at], &tie.lines[at]))),
            near_tie: near.map(|near| {
                let [first, second, blocked_by] =
                    [0, 1, 2].map(|at| row(&deck, near.cards[at], &near.lines[at]));
                Blocked { rows: [first, second], ball: deck.balls().name(near.last), blocked_by }
            }),
        });
    }
    output::text(|out| {
        writeln!(out, "{answer}\n")?;
        match &tie {
            Some(tie) => write_tie(out, &deck, tie),
            None => write_no_tie(out, &deck, near.as_ref(), "row"),
        }
    })
}

fn row<'a>(deck: &'a Deck, card: usize, line: &[Ball]) -> RowReport<'a> {
    let cells = cells_of(deck, card, line);
    let balls: Vec<Ball> = deck.card(card).balls_in(&cells).collect();
    let [_, row, _] = deck.shape().locate(cells[0] as usize);
    RowReport { card: card + 1, row: row + 1, balls: deck.balls().names(&balls) }
}
