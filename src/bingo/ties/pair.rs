//! Whether two given cards can tie, and if not, what stops each way in which they might.

use super::search::{LineCrossing, TieSearch};
use super::{NearTie, Tie, TiesError, blocked, lines_that_may_meet, witness};
use crate::bingo::Deck;

pub(crate) enum PairVerdict {
    Tie(Tie),
    /// Every meeting of their lines, of which there may be none.
    Blocked(Vec<NearTie>),
}

/// `cards` are two different indices into the deck.
pub(crate) fn judge_pair(deck: &Deck, cards: [usize; 2]) -> Result<PairVerdict, TiesError> {
    let mut near = Vec::new();
    let Some(lines) = lines_that_may_meet(deck)? else { return Ok(PairVerdict::Blocked(near)) };
    let mut search = TieSearch::new(&lines);
    for ours in lines.of_card(cards[0]) {
        for theirs in lines.of_card(cards[1]) {
            for &last in lines.get(ours).iter().filter(|ball| lines.get(theirs).contains(ball)) {
                let meeting = LineCrossing { lines: [ours, theirs], last };
                match search.blocker(meeting) {
                    Some(blocker) => near.push(blocked(&lines, meeting, blocker)),
                    None => return Ok(PairVerdict::Tie(witness(&lines, meeting))),
                }
            }
        }
    }
    Ok(PairVerdict::Blocked(near))
}
