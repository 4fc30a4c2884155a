//! When an order cannot be met: commands that do work for as many players.

use clap::ValueEnum;

use super::Args;
use crate::bingo::deal::{Alternative, DealError, Order, alternatives};
use crate::bingo::{Diagonals, Game, TiePolicy};
use crate::cli::Failure;
use crate::prose::counted;

pub(super) fn failure(error: &DealError, order: &Order, args: &Args) -> Failure {
    let failure = Failure::new(error.to_string());
    match error {
        DealError::TooFewForNoTies { .. }
        | DealError::ColumnRanges { .. }
        | DealError::FreeCentreShortensLine { .. }
        | DealError::TooManyTieFree { .. } => {
            alternatives(order).iter().map(|other| offer(other, args)).fold(failure, Failure::hint)
        }
        DealError::FixedBalls(game) => {
            let free = order.free || *game == Game::Ball75;
            let plain = Order { game: Game::Plain(game.shape()), free, ..order.clone() };
            failure.hint(format!("give the cards' size instead: {}", command(&plain, args)))
        }
        DealError::NoCentre(_) => {
            failure.hint("leave out --free, or choose a card whose sides are odd")
        }
        DealError::TooFewBalls { .. } => failure.hint("add more, or choose a smaller card"),
        DealError::TooAlike { .. } => {
            failure.hint("or deal fewer cards, or choose another pattern or size")
        }
        _ => failure,
    }
}

fn offer(other: &Alternative, args: &Args) -> String {
    let command = command(&other.order, args);
    let are_words = other.order.balls.as_ref().is_some_and(|balls| balls.are_words());
    match other.balls {
        Some(balls) => format!(
            "no ties, with {}: {command}",
            counted(balls, if are_words { "word" } else { "ball" })
        ),
        None => format!("plain cards, with countback to settle ties: {command}"),
    }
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
