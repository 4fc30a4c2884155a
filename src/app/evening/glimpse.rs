//! What tells an evening from others in a list. It stays the same from call to call, so that a
//! log's heading can hold it.

use serde::{Deserialize, Serialize};

use super::Evening;
use crate::app::Books;
use crate::bingo::{Cards, Game};
use crate::prose::shortened;
use crate::words::{Words, say};

const SAMPLES: usize = 4;
const LONGEST_SAMPLE: usize = 12;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "of", rename_all = "lowercase")]
pub(crate) enum Glimpse {
    /// `samples` are a few of what the first card holds.
    Deck {
        game: String,
        cards: usize,
        code: String,
        samples: Vec<String>,
        colour: Option<String>,
    },
    Bought {
        game: String,
    },
    Books {
        games: usize,
        books: usize,
        code: String,
    },
}

impl Glimpse {
    pub(crate) fn of(evening: &Evening) -> Self {
        let of_cards = || Self::of_cards(&evening.all.cards);
        evening.night.as_ref().map_or_else(of_cards, |night| Self::of_books(&night.books))
    }

    pub(crate) fn of_books(books: &Books) -> Self {
        let (programme, code) = (&books.programme, books.code());
        Self::Books { games: programme.games().count(), books: programme.books, code }
    }

    pub(crate) fn of_cards(cards: &Cards) -> Self {
        let (kit, game) = (cards.kit(), cards.kit().game.to_string());
        let Some(deck) = cards.deck() else { return Self::Bought { game } };
        let emoji = kit.balls.emoji();
        let sample = |ball| match emoji.get(ball) {
            Some([emoji, _]) => shortened(emoji, LONGEST_SAMPLE),
            None => shortened(&kit.balls.name(*ball).to_string(), LONGEST_SAMPLE),
        };
        let samples = deck.card(0).cells().iter().flatten().take(SAMPLES).map(sample).collect();
        let colour = kit.look.colour.map(|colour| colour.to_string());
        Self::Deck { game, cards: deck.card_count(), code: deck.code().into(), samples, colour }
    }

    /// `75-ball, 30 cards`.
    pub(crate) fn kind(&self, words: &Words) -> String {
        match self.parts(words) {
            (game, Some(cards)) => game + &say!(words, "list-separator") + &cards,
            (game, None) => say!(words, "deck-label-bought", game = game),
        }
    }

    /// `75-ball, 30 cards, deck K7Q2`.
    pub(crate) fn label(&self, words: &Words) -> String {
        match (self, self.parts(words)) {
            (Self::Deck { code, .. }, (game, Some(cards))) => {
                say!(words, "deck-label", game = game, cards = cards, code = code)
            }
            (Self::Books { code, .. }, (games, Some(books))) => {
                say!(words, "evening-label", games = games, books = books, code = code)
            }
            _ => self.kind(words),
        }
    }

    /// What is played, and on how much paper.
    fn parts(&self, words: &Words) -> (String, Option<String>) {
        let named = |game: &str| game.parse().map_or(game.into(), |game: Game| words.game(game));
        match self {
            Self::Deck { game, cards, .. } => (named(game), Some(words.cards(*cards))),
            Self::Bought { game } => (named(game), None),
            &Self::Books { games, books, .. } => {
                let books = say!(words, "book-count", count = books);
                (say!(words, "game-count", count = games), Some(books))
            }
        }
    }
}
