//! Which phone holds which card.

use std::collections::{HashMap, HashSet};

use crate::app::Refusal;
use crate::bingo::Deck;

/// A phone is known by a secret that it made up, so asking twice never costs a second card.
#[derive(Clone, Default)]
pub(crate) struct Phones {
    cards: HashMap<String, String>,
    taken: HashSet<String>,
}

impl Phones {
    pub(crate) fn card_of(&self, phone: &str) -> Option<&str> {
        self.cards.get(phone).map(String::as_str)
    }

    pub(crate) fn count(&self) -> usize {
        self.taken.len()
    }

    pub(crate) fn hold(&self, card: &str) -> bool {
        self.taken.contains(card)
    }

    /// The card for the next phone. Paper is handed out from the first card, so phones start at
    /// the last.
    pub(super) fn next_card(&self, deck: &Deck) -> Option<String> {
        let mut ids = (0..deck.card_count()).rev().map(|card| deck.card(card).id());
        ids.find(|id| !self.hold(id)).map(String::from)
    }

    pub(super) fn give(&mut self, phone: &str, card: &str) -> Result<(), Refusal> {
        if self.cards.contains_key(phone) || !self.taken.insert(card.to_owned()) {
            return Err(Refusal::conflict(format!("card {card} cannot be given out twice")));
        }
        self.cards.insert(phone.to_owned(), card.to_owned());
        Ok(())
    }
}
