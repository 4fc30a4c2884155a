//! Why two cards of the ties puzzle can tie or cannot: one value behind the text, the JSON and the
//! page. Cards and rows are counted from 1.

use serde::Serialize;

use super::CaseError;
use crate::bingo::ties::{NearTie, PairVerdict, Tie, judge_pair};
use crate::bingo::{Ball, Deck};
use crate::words::{Words, say};

/// What the judge expects, without the newline.
pub(crate) fn ties_answer(tie: Option<&Tie>) -> String {
    tie.map_or("no ties".into(), |Tie { cards: [a, b], .. }| format!("{} {}", a + 1, b + 1))
}

/// A tie, or in each field `None`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TiesReport {
    pub pair: Option<[usize; 2]>,
    pub calls: Option<Vec<u32>>,
    pub rows: Option<[RowReport; 2]>,
    /// Without a pair: an example of rows that meet, if any do.
    pub near_tie: Option<BlockedTie>,
}

/// All about two cards that somebody named.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PairReport {
    pub cards: [usize; 2],
    /// A game that ends in their tie, if they can tie.
    pub calls: Option<Vec<u32>>,
    pub rows: Option<[RowReport; 2]>,
    /// If they cannot: what stops them, for each number that they share.
    pub blocked: Vec<BlockedTie>,
    pub explanation: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RowReport {
    pub card: usize,
    pub row: usize,
    balls: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BlockedTie {
    pub rows: [RowReport; 2],
    pub ball: u32,
    pub blocked_by: RowReport,
    pub explanation: String,
}

impl TiesReport {
    pub(crate) fn new(deck: &Deck, tie: Option<&Tie>, near: Option<&NearTie>) -> Self {
        Self {
            pair: tie.map(|tie| tie.cards.map(|card| card + 1)),
            calls: tie.map(|tie| numbers(deck, tie.calls.iter())),
            rows: tie.map(|tie| [0, 1].map(|at| row(deck, tie.cards[at], &tie.lines[at]))),
            near_tie: near.map(|near| BlockedTie::new(deck, near, Words::english())),
        }
    }
}

impl PairReport {
    /// The cards may be named in either order.
    pub(crate) fn new(
        deck: &Deck,
        mut cards: [usize; 2],
        words: &Words,
    ) -> Result<Self, CaseError> {
        cards.sort_unstable();
        let ([a, b], count) = (cards, deck.card_count());
        if let Some(card) = cards.into_iter().find(|card| !(1..=count).contains(card)) {
            return Err(CaseError::NoSuchCard { card, cards: count });
        } else if a == b {
            return Err(CaseError::SameCard(a));
        }
        let (tie, near) = match judge_pair(deck, [a - 1, b - 1])? {
            PairVerdict::Tie(tie) => (Some(tie), Vec::new()),
            PairVerdict::Blocked(near) => (None, near),
        };
        let TiesReport { calls, rows, .. } = TiesReport::new(deck, tie.as_ref(), None);
        let blocked: Vec<_> = near.iter().map(|near| BlockedTie::new(deck, near, words)).collect();
        let explanation = match rows.as_ref().zip(calls.as_ref().and_then(|calls| calls.last())) {
            Some((rows, &ball)) => {
                let [first, second] = rows.each_ref().map(|row| row.name(words));
                say!(words, "pair-ties", a = a, b = b, first = first, second = second, ball = ball)
            }
            None if blocked.is_empty() => say!(words, "pair-apart", a = a, b = b),
            None => say!(words, "pair-blocked", a = a, b = b, count = blocked.len()),
        };
        Ok(Self { cards, calls, rows, blocked, explanation })
    }
}

impl BlockedTie {
    fn new(deck: &Deck, near: &NearTie, words: &Words) -> Self {
        let [first, second, blocked_by] =
            [0, 1, 2].map(|at| row(deck, near.cards[at], &near.lines[at]));
        let ball = deck.balls().number(near.last);
        let [one, other, third] = [&first, &second, &blocked_by].map(|row| row.name(words));
        let balls = words.list(&blocked_by.balls);
        let explanation = say!(
            words,
            "pair-block",
            ball = ball,
            first = one,
            second = other,
            balls = balls,
            third = third
        );
        Self { rows: [first, second], ball, blocked_by, explanation }
    }
}

impl RowReport {
    fn name(&self, words: &Words) -> String {
        say!(words, "pair-row", row = self.row, card = self.card)
    }
}

/// The row of a card that has the balls of `line`.
fn row(deck: &Deck, card: usize, line: &[Ball]) -> RowReport {
    let mut rows = (1..).zip(deck.card(card).cells().chunks(line.len()));
    let (row, cells) = rows.find(|(_, cells)| cells.contains(&Some(line[0]))).unwrap_or_default();
    RowReport { card: card + 1, row, balls: numbers(deck, cells.iter().flatten()) }
}

/// What is written on these balls.
pub(crate) fn numbers<'a>(deck: &Deck, balls: impl Iterator<Item = &'a Ball>) -> Vec<u32> {
    balls.map(|&ball| deck.balls().number(ball)).collect()
}
