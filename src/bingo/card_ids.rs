//! Cards' ids, and how people refer to them.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Deck;

/// The ids of a deck as it was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ids {
    /// 1, 2, 3 and so on.
    Numbered,
    Named(Vec<String>),
}

impl Ids {
    pub(super) fn get(&self, position: usize) -> Cow<'_, str> {
        match self {
            Self::Numbered => (position + 1).to_string().into(),
            Self::Named(ids) => ids[position].as_str().into(),
        }
    }
}

/// An id, number or range that picks out no card, or several where one was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoSuchCard {
    /// Nothing matches this text.
    #[error("card {0} is not in play")]
    NotInPlay(String),
    /// The number matches these ids, which differ only in leading zeros.
    #[error("card {} could be {}: give the id exactly", .0, .1.join(" or "))]
    Ambiguous(String, Vec<String>),
    /// The list names nothing at all.
    #[error("no card is named: list ids or ranges, such as 1-28,31")]
    EmptyList,
}

impl Deck {
    /// The card with this id. Failing an exact match, a number matches an all-digit id by value.
    ///
    /// # Errors
    /// If no card in play matches, or several do.
    pub fn find_card(&self, id: &str) -> Result<usize, NoSuchCard> {
        let id = id.trim();
        let cards = 0..self.card_count();
        if let Some(card) = cards.clone().find(|&card| self.card(card).id() == id) {
            return Ok(card);
        }
        let wanted = value(id);
        let matches = |&card: &usize| wanted.is_some() && value(&self.card(card).id()) == wanted;
        match cards.filter(matches).collect::<Vec<_>>()[..] {
            [] => Err(NoSuchCard::NotInPlay(id.to_owned())),
            [card] => Ok(card),
            ref several => {
                let ids = several.iter().map(|&card| self.card(card).id().into_owned());
                Err(NoSuchCard::Ambiguous(id.to_owned(), ids.collect()))
            }
        }
    }

    /// The deck with only the listed cards in play: ids, numbers and ranges, such as `1-28,31`.
    /// The cards keep their ids and order, and the deck its code.
    ///
    /// # Errors
    /// If an entry of the list matches no card.
    pub fn only(&self, list: &str) -> Result<Deck, NoSuchCard> {
        let by_id: FxHashMap<Cow<'_, str>, usize> =
            self.cards().map(|card| card.id()).zip(0..).collect();
        let mut by_value: Vec<(u128, usize)> =
            by_id.iter().filter_map(|(id, &card)| Some((value(id)?, card))).collect();
        by_value.sort_unstable();

        let entries: Vec<&str> = if by_id.contains_key(list.trim()) {
            vec![list.trim()]
        } else {
            list.split(',').map(str::trim).filter(|entry| !entry.is_empty()).collect()
        };
        let mut chosen = vec![false; self.card_count()];
        for &entry in &entries {
            if let Some(&card) = by_id.get(entry) {
                chosen[card] = true;
                continue;
            }
            let matching = range(entry).and_then(|(low, high)| {
                let start = by_value.partition_point(|&(value, _)| value < low);
                by_value.get(start..by_value.partition_point(|&(value, _)| value <= high))
            });
            match matching {
                Some(cards @ [_, ..]) => cards.iter().for_each(|&(_, card)| chosen[card] = true),
                _ => return Err(NoSuchCard::NotInPlay(entry.to_owned())),
            }
        }
        let cards: Vec<usize> = (0..chosen.len()).filter(|&card| chosen[card]).collect();
        self.with_cards(&cards).ok_or(NoSuchCard::EmptyList)
    }
}

fn value(id: &str) -> Option<u128> {
    id.bytes().all(|byte| byte.is_ascii_digit()).then(|| id.parse().ok())?
}

fn range(entry: &str) -> Option<(u128, u128)> {
    let (low, high) = entry.split_once(['-', '–']).unwrap_or((entry, entry));
    Some((value(low.trim())?, value(high.trim())?))
}
