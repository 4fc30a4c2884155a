//! Why one card ranks before another, in words that a child accepts.

use super::{Words, say};
use crate::bingo::{Countback, Margin};

impl Words {
    /// `ball_at` gives what came at a call, unless that is still a secret.
    pub(crate) fn countback(
        &self,
        facts: &Countback,
        ball_at: impl Fn(usize) -> Option<String>,
    ) -> String {
        let [one, other] = &facts.cards;
        match &facts.margin {
            Margin::Finish { calls: [first, second] } => {
                say!(
                    self,
                    "countback-finish",
                    one = one,
                    other = other,
                    first = first,
                    second = second
                )
            }
            Margin::Nothing => say!(self, "countback-shared", one = one, other = other),
            Margin::Wait { awaited, since } => {
                let name = |&call: &usize| {
                    ball_at(call).unwrap_or_else(|| say!(self, "countback-secret", call = call))
                };
                let [first, second] =
                    since.map(|call| match call.map(|call| (call, ball_at(call))) {
                        Some((call, Some(ball))) => {
                            say!(self, "countback-since-ball", call = call, ball = ball)
                        }
                        Some((call, None)) => say!(self, "countback-since-call", call = call),
                        None => say!(self, "countback-since-start"),
                    });
                let awaited = self.list(awaited.iter().map(name));
                say!(
                    self,
                    "countback-wait",
                    one = one,
                    other = other,
                    awaited = awaited,
                    first = first,
                    second = second
                )
            }
        }
    }
}
