//! An order of calls that was fixed beforehand, and whether its promise still holds.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;

use super::CardsInPlay;
use crate::Progress;
use crate::app::Refusal;
use crate::bingo::{Absent, Calls, Deck, prepare_most_absences};
use crate::words::Words;

#[derive(Clone)]
pub(crate) struct Prepared {
    pub order: Arc<Calls>,
    /// How many cards may be away. An order of the first release promises nothing of that.
    pub covers: Option<usize>,
    /// The cards that it was made for.
    made_for: Arc<CardsInPlay>,
    /// Whether more cards are out of play than it covers, or others have come in.
    lapsed: bool,
}

/// What a prepared order promises.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cover {
    /// How many cards may be out of play; nothing for any number.
    absent: Option<usize>,
    lapsed: bool,
    truths: [String; 4],
}

impl Prepared {
    pub(super) fn new(order: Calls, covers: Option<usize>, made_for: Arc<CardsInPlay>) -> Self {
        Self { order: Arc::new(order), covers, made_for, lapsed: false }
    }

    /// An order in which the prizes are won one at a time, with as many cards away as can be.
    pub(crate) fn search(
        in_play: Arc<CardsInPlay>,
        prizes: usize,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Self, Refusal> {
        if in_play.bought {
            return Err(Refusal::conflict(
                "an order can be prepared only for cards that are known",
            ));
        }
        let found = prepare_most_absences(&in_play.deck, prizes, seed, progress)?;
        let covers = match found.absent {
            Absent::Cards(count) => count,
            Absent::Any => in_play.deck.card_count(),
        };
        Ok(Self::new(found.calls, Some(covers), in_play))
    }

    pub(super) fn play_with(&mut self, cards: &Deck) {
        let planned: HashSet<_> = self.made_for.deck.cards().map(|card| card.id()).collect();
        let is_known = cards.cards().all(|card| planned.contains(&card.id()));
        self.lapsed = !is_known || planned.len() - cards.card_count() > self.covers.unwrap_or(0);
    }

    pub(crate) fn cover(&self, words: &Words) -> Cover {
        let covers = self.covers.unwrap_or(0);
        let absent = (covers < self.made_for.deck.card_count()).then_some(covers);
        Cover { absent, lapsed: self.lapsed, truths: words.prepared_truths() }
    }
}
