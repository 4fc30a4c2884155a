//! The set-up form, and the deck that it asks for.

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::game::PlayableDeck;
use super::journal::is_saved_game;
use super::upload::{LARGEST_FILE, Upload};
use crate::Progress;
use crate::bingo::deal::{Alternative, Order, Stock, TimesTables, alternatives, deal};
use crate::bingo::{Balls, Game, Pattern, TiePolicy};
use crate::formats::{CellKind, DeckOptions, ListOptions, read_clues, read_deck, read_words};
use crate::words;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct Plan {
    #[serde(flatten)]
    source: CardSource,
    /// `75`, `4x3` and so on. A file may leave it out.
    game: Option<String>,
    cards: Option<usize>,
    /// The balls are 1 to this.
    balls: Option<usize>,
    free: Option<bool>,
    #[serde(default)]
    patterns: Vec<String>,
    ties: Option<TiePolicy>,
    /// In digits, since JavaScript's numbers cannot hold every seed.
    seed: Option<String>,
}

/// What is on the cards.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "source", rename_all = "lowercase")]
enum CardSource {
    Numbers,
    Words { text: String },
    Clues { text: String },
    Tables { tables: Vec<u32> },
    File(DeckUpload),
    Bought,
}

/// All but the file settle one that can be read in two ways.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
struct DeckUpload {
    file: Upload,
    ids: Option<bool>,
    header: Option<bool>,
    cells: Option<CellKind>,
    sheet: Option<String>,
    encoding: Option<String>,
}

/// A deck, and what the caller should know about how it was made.
pub(super) struct Made {
    pub dealt: PlayableDeck,
    pub warnings: Vec<String>,
}

/// The fields of the form that would order an alternative, and a label.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Offer {
    text: String,
    game: String,
    balls: Option<usize>,
    free: bool,
    patterns: Vec<&'static str>,
    ties: TiePolicy,
}

impl Plan {
    /// Reads or deals the deck. `fresh_seed` serves if the plan has none.
    pub(super) fn make(&self, fresh_seed: u64, progress: Progress<'_>) -> Result<Made, Refusal> {
        let game = self.game.as_deref().map(game_named).transpose()?;
        let patterns = self.patterns.iter().map(|name| name.parse());
        let patterns: Vec<Pattern> = patterns.collect::<Result<_, _>>()?;
        if let CardSource::File(upload) = &self.source {
            return upload.read(game, self.balls, patterns);
        }
        let game = game.ok_or_else(|| Refusal::bad("choose a game"))?;
        let bought = matches!(self.source, CardSource::Bought);
        let seed = self.seed.as_deref().map_or(Ok(fresh_seed), |seed| seed.trim().parse());
        let seed = seed.map_err(|_| Refusal::bad("a seed is a whole number, such as 7"))?;
        let mut order = Order::new(game, if bought { 1 } else { self.cards.unwrap_or(0) }, seed);
        (order.patterns, order.free) = (patterns, self.free == Some(true));
        order.ties = self.ties.filter(|_| !bought).unwrap_or_default();
        let (stock, warnings) = self.stock()?;
        stock.map(|stock| order.fill(stock)).transpose()?;
        let balls = order.balls.as_ref().map_or(0, Balls::count);
        PlayableDeck::check_size(game.shape(), order.cards, balls)?;
        let dealt = deal(&order, progress).map_err(|error| {
            let others = alternatives(&order, &error);
            Refusal::from(error).offering(others.iter().map(Offer::of).collect())
        })?;
        Ok(Made { dealt: PlayableDeck::new(dealt.deck, bought)?, warnings })
    }

    /// What the cards are to hold, and the warnings about it.
    fn stock(&self) -> Result<(Option<Stock>, Vec<String>), Refusal> {
        let list = match &self.source {
            CardSource::Words { text } => read_words(text.as_bytes(), &ListOptions::default())?,
            CardSource::Clues { text } => read_clues(text.as_bytes(), &ListOptions::default())?,
            CardSource::Tables { tables } => {
                return Ok((Some(Stock::Tables(TimesTables::new(tables.clone())?)), Vec::new()));
            }
            _ => return Ok((self.balls.map(Stock::Numbers), Vec::new())),
        };
        Ok((Some(Stock::List(list.balls, list.clues)), list.warnings))
    }
}

impl DeckUpload {
    fn read(
        &self,
        game: Option<Game>,
        balls: Option<usize>,
        patterns: Vec<Pattern>,
    ) -> Result<Made, Refusal> {
        let options = DeckOptions {
            game,
            balls,
            ids: self.ids,
            header: self.header,
            cells: self.cells,
            sheet: self.sheet.clone(),
            encoding: self.encoding.as_deref().map(str::parse).transpose()?,
            ..DeckOptions::default()
        };
        let bytes = self.file.bytes(LARGEST_FILE)?;
        if is_saved_game(&bytes) {
            return Err(Refusal::bad(
                "that is a saved game, not a deck: open it under Saved games",
            ));
        }
        let file = read_deck(&bytes, &options)?;
        let deck = if patterns.is_empty() { file.deck } else { file.deck.with_patterns(patterns) };
        Ok(Made { dealt: PlayableDeck::new(deck, false)?, warnings: file.warnings })
    }
}

pub(super) fn game_named(name: &str) -> Result<Game, Refusal> {
    name.parse().map_err(|error| Refusal::bad(format!("there is no game {name:.20}: {error}")))
}

impl Offer {
    fn of(other: &Alternative) -> Self {
        let order = &other.order;
        let numbers =
            order.balls.as_ref().filter(|balls| !balls.are_words() && order.clues.is_empty());
        Self {
            text: words::offer(other),
            game: order.game.to_string(),
            balls: numbers.map(Balls::count),
            free: order.free,
            patterns: order.patterns.iter().map(Pattern::name).collect(),
            ties: order.ties,
        }
    }
}
