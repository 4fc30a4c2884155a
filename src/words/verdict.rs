//! What a claim comes to.

use crate::bingo::{Calls, Claim, Deck};
use crate::prose::listed;

/// Reads on from "the card": `completed row 2 at call 9, with 17`, or `still needs 4 for row 2`.
/// A line that was read back has no known place on its ticket.
pub(crate) fn verdict(deck: &Deck, calls: &Calls, claim: &Claim, is_read_back: bool) -> String {
    let lines = match is_read_back {
        true => "the line read back".into(),
        false => listed(claim.lines.iter().map(|line| deck.shape().name_line(line))),
    };
    match claim.call {
        None => format!("still needs {} for {lines}", listed(deck.balls().names(&claim.missing))),
        Some(call) => {
            let ball = deck.balls().name(calls.balls()[call - 1]);
            format!("completed {lines} at call {call}, with {ball}")
        }
    }
}
