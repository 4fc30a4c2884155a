//! A game's page in the books, and the cards on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::Refusal;
use crate::app::evening::WrittenBall;
use crate::app::plan::game_named;
use crate::bingo::deal::{Order, Stock};
use crate::bingo::{Amount, BallName, Balls, Colour, Game, Look, Picture};
use crate::formats::StoredLook;
use crate::words::saying;

/// All that a page's cards depend on, besides the evening's seed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PagePlan {
    /// That of the game for which it was made.
    pub number: usize,
    /// A name, or `#rrggbb`. Without it, one that no other page has.
    pub colour: Option<String>,
    /// `90`, `4x4` and so on.
    pub game: String,
    /// How many it holds. Without it a strip of tickets, or else one card.
    pub cards: Option<usize>,
    /// Whether the centre is free. Without it, as the game has it.
    pub free: Option<bool>,
    /// On plain cards the balls are 1 to this, unless there is a `list`.
    pub balls: Option<usize>,
    pub list: Option<Arc<Vec<Entry>>>,
    /// Whether it comes from a printer, so that its cards are not known.
    pub bought: bool,
    pub apart: Option<Apart>,
}

/// A ball of a list, as it was read. The list's text is not kept, since a later release might read it otherwise.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entry {
    ball: WrittenBall,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
    /// A data URL.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

/// A page that is sold alone, and is no part of the books.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Apart {
    pub sheets: usize,
    pub price: Amount,
}

impl Default for PagePlan {
    fn default() -> Self {
        let (colour, cards, free, balls, list, apart) = Default::default();
        let game = "90".into();
        Self { number: 0, colour, game, cards, free, balls, list, bought: false, apart }
    }
}

impl PagePlan {
    pub(crate) fn game(&self) -> Result<Game, Refusal> {
        game_named(&self.game)
    }

    pub(crate) fn cards(&self) -> usize {
        self.cards.unwrap_or(1)
    }

    pub(crate) fn colour(&self) -> Option<Colour> {
        self.colour.as_ref()?.parse().ok()
    }

    /// The evening's look, in this page's colour.
    pub(super) fn look(&self, look: &StoredLook) -> Result<Look, Refusal> {
        let look = look.clone().read(self.game()?.shape()).map_err(Refusal::of_error)?;
        Ok(Look { colour: self.colour(), ..look })
    }

    /// It names no prizes, and a plain deal draws one card after another. So neither the prizes nor
    /// the number of copies can change a card.
    pub(super) fn order(&self, copies: usize, seed: u64) -> Result<Order, Refusal> {
        let game = self.game()?;
        let mut order = Order::new(game, copies * self.cards(), seed);
        (order.free, order.no_free) = (self.free == Some(true), self.free == Some(false));
        let stock = self.list.as_deref().map(|list| Entry::stock(list)).transpose()?;
        stock.or(self.balls.map(Stock::Numbers)).map(|stock| order.fill(stock)).transpose()?;
        Ok(order)
    }
}

impl Entry {
    /// What a list or a folder of pictures holds.
    pub(crate) fn all(stock: Stock) -> Result<Vec<Self>, Refusal> {
        let mut order = Order::new(Game::Ball75, 1, 0);
        order.fill(stock)?;
        let Order { balls: Some(balls), mut clues, pictures, .. } = order else {
            return Ok(Vec::new());
        };
        let entry = |ball| Self {
            ball: WrittenBall::of(&balls, ball),
            clues: clues.remove(&ball).unwrap_or_default(),
            picture: pictures.get(&balls.name(ball).to_string()).map(Picture::data_url),
        };
        Ok(balls.iter().map(entry).collect())
    }

    fn stock(list: &[Self]) -> Result<Stock, Refusal> {
        let names = list.iter().map(|entry| entry.ball.name().to_string());
        if list.is_empty() {
            return Err(Refusal::bad(saying!("refused-empty-list")));
        } else if list.iter().all(|entry| entry.picture.is_some()) {
            let read = |(name, url): (String, &String)| match Picture::from_data_url(url) {
                Ok(picture) => Ok((name, picture)),
                Err(fault) => Err(Refusal::bad(format!("the picture of {name:.40} {fault}"))),
            };
            Picture::check_count(list.len())?;
            let named = names.zip(list.iter().flat_map(|entry| &entry.picture));
            return named.map(read).collect::<Result<_, _>>().map(Stock::Pictures);
        }
        let numbers = list.iter().map(|entry| match entry.ball.name() {
            BallName::Number(number) => Some(number),
            BallName::Word(_) => None,
        });
        let balls = match numbers.collect() {
            Some(numbers) => Balls::numbers(numbers)?,
            None => Balls::words(names.collect())?,
        };
        let clued = list.iter().filter(|entry| !entry.clues.is_empty());
        let clues = clued.filter_map(|it| Some((balls.find(it.ball.name())?, it.clues.clone())));
        let clues = BTreeMap::from_iter(clues);
        Ok(Stock::List(balls, clues))
    }
}
