//! Why one card ranks before another, in words that a child accepts.

use crate::bingo::{Countback, Margin};
use crate::prose::listed;

/// `ball_at` gives what came at a call, unless that is still a secret.
pub(crate) fn countback(facts: &Countback, ball_at: impl Fn(usize) -> Option<String>) -> String {
    let [one, other] = &facts.cards;
    match &facts.margin {
        Margin::Finish { calls: [first, second] } => {
            format!("Card {one} finished at call {first}, before card {other} at call {second}.")
        }
        Margin::Nothing => {
            format!(
                "Cards {one} and {other} won with the very same balls, so they share the place."
            )
        }
        Margin::Wait { awaited, since } => {
            let name = |&call: &usize| {
                ball_at(call).unwrap_or_else(|| format!("the answer to call {call}"))
            };
            let [first, second] = since.map(|call| match call.map(|call| (call, ball_at(call))) {
                Some((call, Some(ball))) => format!("since call {call} (when {ball} came)"),
                Some((call, None)) => format!("since call {call}"),
                None => "from the start".to_owned(),
            });
            let awaited = listed(awaited.iter().map(name));
            format!(
                "Card {one} waited longer: it needed only {awaited} {first}, and card {other} {second}."
            )
        }
    }
}
