//! When an order cannot be met: commands that do work for as many players.

use clap::ValueEnum;

use super::Args;
use crate::bingo::deal::{Alternative, DealError, Order, alternatives};
use crate::bingo::{Diagonals, TiePolicy};
use crate::cli::Failure;
use crate::words;

pub(super) fn failure(error: &DealError, order: &Order, args: &Args) -> Failure {
    let offer =
        |other: &Alternative| format!("{}: {}", words::offer(other), command(&other.order, args));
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
    }
    words.extend(order.free.then(|| "--free".into()));
    if order.diagonals != Diagonals::default() {
        words.extend(["--diagonals".into(), order.diagonals.to_string()]);
    }
    if !order.patterns.is_empty() {
        words.extend(["--pattern".into(), args.pattern.as_typed()]);
    }
    if let Some(ties) = order.ties.to_possible_value().filter(|_| order.ties != TiePolicy::Allow) {
        words.extend(["--ties".into(), ties.get_name().into()]);
    }
    let words: Vec<String> = words.iter().map(|word| shell_word(word)).collect();
    format!("cubingo deal {}", words.join(" "))
}

fn shell_word(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "-_.,/:".contains(c)) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
