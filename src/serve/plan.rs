//! The set-up form, and the deck that it asks for.

use std::collections::BTreeSet;

use base64::Engine;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;
use super::game::Kit;
use crate::Progress;
use crate::bingo::deal::{
    Alternative, DealError, HIGHEST_TABLE, Order, alternatives, deal, times_tables,
};
use crate::bingo::{Balls, Game, Pattern, TiePolicy};
use crate::formats::{CellKind, DeckOptions, ListOptions, read_clues, read_deck, read_words};
use crate::prose::counted;

#[derive(Deserialize)]
pub(super) struct Plan {
    #[serde(flatten)]
    source: Source,
    /// `75`, `4x3` and so on. A file may leave it out.
    game: Option<String>,
    #[serde(default)]
    cards: usize,
    /// The balls are 1 to this.
    balls: Option<usize>,
    #[serde(default)]
    free: bool,
    #[serde(default)]
    patterns: Vec<String>,
    #[serde(default)]
    ties: TiePolicy,
}

/// What is on the cards.
#[derive(Deserialize)]
#[serde(tag = "source", rename_all = "lowercase")]
enum Source {
    Numbers,
    Words { text: String },
    Clues { text: String },
    Tables { tables: BTreeSet<u32> },
    File(Upload),
    Bought,
}

/// `file` is in Base64. The rest settle a file that can be read in two ways.
#[derive(Deserialize)]
struct Upload {
    file: String,
    ids: Option<bool>,
    header: Option<bool>,
    cells: Option<Cells>,
    sheet: Option<String>,
    encoding: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cells {
    Numbers,
    Words,
}

/// A deck, and what the caller should know about how it was made.
pub(super) struct Made {
    pub kit: Kit,
    pub warnings: Vec<String>,
}

impl Plan {
    pub(super) fn make(&self, seed: u64, progress: Progress<'_>) -> Result<Made, Refusal> {
        let game = self.game.as_deref().map(game_named).transpose()?;
        let patterns = self.patterns.iter().map(|name| name.parse());
        let patterns: Vec<Pattern> = patterns.collect::<Result<_, _>>()?;
        if let Source::File(upload) = &self.source {
            return upload.read(game, self.balls, patterns);
        }
        let game = game.ok_or_else(|| Refusal::bad("choose a game"))?;
        let bought = matches!(self.source, Source::Bought);
        let mut order = Order::new(game, if bought { 1 } else { self.cards }, seed);
        (order.patterns, order.free) = (patterns, self.free);
        order.ties = if bought { TiePolicy::Allow } else { self.ties };
        let warnings = self.stock(&mut order)?;
        Kit::check_size(game.shape(), order.cards, order.balls.as_ref().map_or(0, Balls::count))?;
        let dealt = deal(&order, progress).map_err(|error| refuse(&order, error))?;
        Ok(Made { kit: Kit::new(dealt.deck, bought)?, warnings })
    }

    /// Puts the balls and clues in the order, and gives the warnings about them.
    fn stock(&self, order: &mut Order) -> Result<Vec<String>, Refusal> {
        let list = match &self.source {
            Source::Words { text } => read_words(text.as_bytes(), &ListOptions::default())?,
            Source::Clues { text } => read_clues(text.as_bytes(), &ListOptions::default())?,
            Source::Tables { tables } => {
                let fits = |table: &u32| (1..=HIGHEST_TABLE).contains(table);
                if tables.is_empty() || !tables.iter().all(fits) {
                    let message = format!("choose one or more tables, up to {HIGHEST_TABLE}");
                    return Err(Refusal::bad(message));
                }
                let (balls, clues) = times_tables(&Vec::from_iter(tables.iter().copied()))?;
                (order.balls, order.clues) = (Some(balls), clues);
                return Ok(Vec::new());
            }
            Source::Numbers | Source::Bought | Source::File(_) => {
                order.balls = self.balls.map(Balls::one_to).transpose()?;
                return Ok(Vec::new());
            }
        };
        (order.balls, order.clues) = (Some(list.balls), list.clues);
        Ok(list.warnings)
    }
}

impl Upload {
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
            cells: self.cells.map(|cells| match cells {
                Cells::Numbers => CellKind::Numbers,
                Cells::Words => CellKind::Words,
            }),
            sheet: self.sheet.clone(),
            encoding: self.encoding.as_deref().map(str::parse).transpose()?,
            ..DeckOptions::default()
        };
        let file = read_deck(&base64::prelude::BASE64_STANDARD.decode(&self.file)?, &options)?;
        let deck = if patterns.is_empty() { file.deck } else { file.deck.with_patterns(patterns) };
        Ok(Made { kit: Kit::new(deck, false)?, warnings: file.warnings })
    }
}

fn game_named(name: &str) -> Result<Game, Refusal> {
    name.parse().map_err(|error| Refusal::bad(format!("there is no game {name:.20}: {error}")))
}

/// A tie-free order that fails comes back with others that would not.
fn refuse(order: &Order, error: DealError) -> Refusal {
    let is_mendable = order.ties == TiePolicy::None && !matches!(error, DealError::Cancelled(_));
    let others = if is_mendable && order.cards > 0 { alternatives(order) } else { Vec::new() };
    Refusal::from(error).offering(others.iter().map(offer).collect())
}

/// The fields of the form that would order this, and a label.
fn offer(Alternative { order, balls: needed }: &Alternative) -> Value {
    let are_words = order.balls.as_ref().is_some_and(Balls::are_words);
    let cards = order.game.title();
    let text = match *needed {
        Some(count) => {
            let stock = counted(count, if are_words { "word" } else { "ball" });
            let goal = order.patterns.first().unwrap_or(&Pattern::Row).goal(order.game);
            format!("No ties: {cards} cards with {stock}, played for {goal}")
        }
        None => format!("Plain {cards} cards, with countback to settle ties"),
    };
    let numbers = order.balls.as_ref().filter(|_| !are_words && order.clues.is_empty());
    json!({
        "text": text,
        "game": order.game.to_string(),
        "balls": numbers.map(Balls::count),
        "free": order.free,
        "patterns": order.patterns.iter().map(Pattern::name).collect::<Vec<_>>(),
        "ties": order.ties,
    })
}
