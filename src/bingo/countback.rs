//! Why countback put one card before the next, as facts.

use serde::{Deserialize, Serialize};

use super::{Calls, Deck, Place};

/// Two cards that rank next to each other. Game logs hold this, so its fields cannot change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Countback {
    /// The cards' ids, the better first.
    pub cards: [String; 2],
    #[serde(flatten)]
    pub margin: Margin,
}

/// What parts them. Calls are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "by", rename_all = "kebab-case")]
pub(crate) enum Margin {
    /// They finished at these calls.
    Finish { calls: [usize; 2] },
    /// Both lacked only the `awaited` calls, each since a call of its own or from the start.
    Wait { awaited: Vec<usize>, since: [Option<usize>; 2] },
    /// They won with the very same balls.
    Nothing,
}

impl Countback {
    pub(crate) fn between(deck: &Deck, calls: &Calls, first: &Place, second: &Place) -> Self {
        let shared = first.line.iter().zip(&second.line).take_while(|(a, b)| a == b).count();
        let since = |place: &Place| calls.call_of(*place.line.get(shared)?);
        let margin = if first.call != second.call {
            Margin::Finish { calls: [first.call, second.call] }
        } else if shared == second.line.len() {
            Margin::Nothing
        } else {
            let awaited = first.line[..shared].iter().rev().filter_map(|&ball| calls.call_of(ball));
            Margin::Wait { awaited: awaited.collect(), since: [since(first), since(second)] }
        };
        Self { cards: [first, second].map(|place| deck.card(place.card).id().into_owned()), margin }
    }
}
