//! The set-up form, and the deck that it asks for.

use base64::Engine;
use serde::Deserialize;

use super::Refusal;
use super::game::Kit;
use crate::Progress;
use crate::bingo::deal::{Order, deal, times_tables};
use crate::bingo::{Balls, Game, Pattern, TiePolicy};
use crate::formats::{DeckOptions, read_deck};

const LARGEST_TABLE: u32 = 1000;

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
    Tables {
        tables: Vec<u32>,
    },
    /// `file` is in Base64; the rest settle a table that can be read in two ways.
    File {
        file: String,
        ids: Option<bool>,
        header: Option<bool>,
    },
    Bought,
}

/// A deck, and what the caller should know about how it was made.
pub(super) struct Made {
    pub kit: Kit,
    pub warnings: Vec<String>,
}

impl Plan {
    pub(super) fn make(&self, seed: u64, progress: Progress<'_>) -> Result<Made, Refusal> {
        let game: Option<Game> = self.game.as_deref().map(str::parse).transpose()?;
        let patterns = self.patterns.iter().map(|name| name.parse());
        let patterns: Vec<Pattern> = patterns.collect::<Result<_, _>>()?;
        if let Source::File { file, ids, header } = &self.source {
            let options = DeckOptions {
                game,
                balls: self.balls,
                ids: *ids,
                header: *header,
                ..Default::default()
            };
            return uploaded(file, &options, patterns);
        }
        let game = game.ok_or_else(|| Refusal::bad("choose a game"))?;
        let bought = matches!(self.source, Source::Bought);
        let mut order = Order::new(game, if bought { 1 } else { self.cards }, seed);
        (order.patterns, order.free) = (patterns, self.free);
        order.ties = if bought { TiePolicy::Allow } else { self.ties };
        let warnings = self.stock(&mut order)?;
        Kit::check_size(game.shape(), order.cards, order.balls.as_ref().map_or(0, Balls::count))?;
        let dealt = deal(&order, progress)?;
        Ok(Made { kit: Kit::new(dealt.deck, bought)?, warnings })
    }

    /// Puts the balls and clues in the order, and gives the warnings about them.
    fn stock(&self, order: &mut Order) -> Result<Vec<String>, Refusal> {
        match &self.source {
            Source::Tables { tables } => {
                let fits = |table: &u32| (1..=LARGEST_TABLE).contains(table);
                if !fits(&(tables.len() as u32)) || !tables.iter().all(fits) {
                    return Err(Refusal::bad(format!("choose tables from 1 to {LARGEST_TABLE}")));
                }
                let (balls, clues) = times_tables(tables)?;
                (order.balls, order.clues) = (Some(balls), clues);
                return Ok(Vec::new());
            }
            Source::Numbers | Source::Bought | Source::File { .. } => {
                order.balls = self.balls.map(Balls::one_to).transpose()?;
                return Ok(Vec::new());
            }
        }
    }
}

fn uploaded(file: &str, options: &DeckOptions, patterns: Vec<Pattern>) -> Result<Made, Refusal> {
    let file = read_deck(&base64::prelude::BASE64_STANDARD.decode(file)?, options)?;
    let deck = if patterns.is_empty() { file.deck } else { file.deck.with_patterns(patterns) };
    Ok(Made { kit: Kit::new(deck, false)?, warnings: file.warnings })
}
