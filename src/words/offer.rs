//! What is offered in place of a deal that failed.

use super::{Words, say};
use crate::bingo::deal::{Alternative, Remedy};
use crate::bingo::{Balls, Settle};

impl Words {
    pub(crate) fn offer(&self, Alternative { order, remedy }: &Alternative) -> String {
        let game = self.game(order.game);
        let id = match *remedy {
            Remedy::NoTies { balls } => {
                let are_words = order.balls.as_ref().is_some_and(Balls::are_words);
                let stock = if are_words { "word-count" } else { "ball-count" };
                let goal = self.goal(order.game, order.rules().first_pattern());
                let stock = say!(self, stock, count = balls);
                return say!(self, "offer-no-ties", stock = stock, game = game, goal = goal);
            }
            Remedy::PreparedOrder => "offer-prepared",
            Remedy::Countback if order.rules().settle == Settle::Countback => "offer-countback",
            Remedy::Countback => "offer-own-rule",
            Remedy::AnyColumn => "offer-any-column",
            Remedy::FreeCentre => "offer-free-centre",
            Remedy::NoFreeCentre => "offer-no-free-centre",
            Remedy::Smaller => "offer-smaller",
        };
        say!(self, id, game = game)
    }
}
