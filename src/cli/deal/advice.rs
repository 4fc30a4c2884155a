//! What to deal instead: when an order cannot be met, or its cards would share places.

use clap::ValueEnum;

use super::Args;
use crate::bingo::deal::{Alternative, DealError, Order, Remedy, alternatives};
use crate::bingo::odds::glance_at_shared_places;
use crate::bingo::{Deck, Diagonals, TiePolicy};
use crate::cli::Failure;
use crate::prose::shell_word;
use crate::words::Words;

/// From this share of games on, shared places are worth a warning.
const OFTEN: f64 = 0.1;

/// The warning for a plain deal whose ties countback could often not settle.
pub(super) fn shared_places(deck: &Deck, order: &Order) -> Option<String> {
    let is_plain = order.ties == TiePolicy::Allow;
    let chance = is_plain.then(|| glance_at_shared_places(deck, order.seed))??;
    (chance >= OFTEN).then(|| {
        format!(
            "these cards share many lines: in about {:.0}% of games, even countback leaves one of the first three places shared. Deal with --ties fewer, or call with `draw --single-winner`",
            100.0 * chance
        )
    })
}

pub(super) fn failure(error: &DealError, order: &Order, args: &Args) -> Failure {
    let offer = |other: &Alternative| {
        let means = match other.remedy {
            Remedy::PreparedOrder => " (by `draw --single-winner --prizes N --absent M`)",
            _ => "",
        };
        format!("{}{means}: {}", Words::english().offer(other), command(&other.order, args))
    };
    let others = alternatives(order, error);
    let advice = match error {
        DealError::FixedBalls(_) if others.is_empty() => {
            Some("give the cards' size instead, such as 5x5")
        }
        DealError::NoCentre(_) => Some("--free needs a card whose sides are odd"),
        DealError::TooFewBalls { .. } => Some("add more, or choose a smaller card"),
        DealError::TooAlike { .. } => {
            Some("or deal fewer cards, or choose another pattern or size")
        }
        _ => None,
    };
    let hints = others.iter().map(offer).chain(advice.map(str::to_owned));
    hints.fold(Failure::new(error.to_string()), Failure::hint)
}

/// The command for an order that differs from the user's in size, ties, or by dropping a flag.
fn command(order: &Order, args: &Args) -> String {
    let mut words = vec![order.game.to_string(), "--cards".into(), order.cards.to_string()];
    if order.balls.is_some() {
        words.extend(args.stock.as_words());
        words.extend(args.pictures.as_words());
    }
    words.extend(order.free.then(|| "--free".into()));
    if order.diagonals != Diagonals::default() {
        words.extend(["--diagonals".into(), order.diagonals.to_string()]);
    }
    words.extend(order.no_free.then(|| "--no-free".into()));
    if let Some(settle) = order.settle.and_then(|settle| settle.to_possible_value()) {
        words.extend(["--settle".into(), settle.get_name().into()]);
    }
    if !order.prizes.is_empty() {
        words.extend(["--pattern".into(), args.pattern.as_typed()]);
    }
    if let Some(ties) = order.ties.to_possible_value().filter(|_| order.ties != TiePolicy::Allow) {
        words.extend(["--ties".into(), ties.get_name().into()]);
    }
    let words: Vec<String> = words.iter().map(|word| shell_word(word)).collect();
    format!("cubingo deal {}", words.join(" "))
}
