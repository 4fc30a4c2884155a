//! The keys of a plan's file, and what they make of a game.

use std::path::PathBuf;

use serde::Deserialize;

use crate::app::{Apart, Fault, Item, PagePlan, PlannedGame, PlannedPrize};
use crate::bingo::{Amount, Currency, Jackpot, Settle, Stake, Worth, WrittenPattern};

/// The whole plan, or one of its `[[games]]`. What a game leaves out is as the evening has it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct Table {
    pub title: Option<String>,
    pub books: Option<usize>,
    pub currency: Option<String>,
    pub book_price: Option<f64>,
    pub round_to: Option<f64>,
    pub lang: Option<String>,
    pub nicknames: Option<PathBuf>,
    pub logo: Option<PathBuf>,
    pub games: Vec<Table>,

    name: String,
    #[serde(alias = "color")]
    colour: Option<String>,
    pub same_cards: bool,
    apart: Option<WrittenApart>,
    pub interval: Option<u32>,

    pub game: Option<GameName>,
    cards_a_page: Option<usize>,
    free: Option<bool>,
    pub balls: Option<usize>,
    bought: Option<bool>,
    pub words: Option<PathBuf>,
    pub clues: Option<PathBuf>,
    pub pictures: Option<PathBuf>,
    prizes: Option<Vec<PrizeTable>>,
    settle: Option<Settle>,
    late_claims: Option<bool>,
    pace: Option<u32>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a game is a name such as \"90\", \"tambola\" or \"4x4\"")]
pub(super) enum GameName {
    Number(u32),
    Name(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { sheets = 80, price = 1 }")]
struct WrittenApart {
    sheets: usize,
    #[serde(default)]
    price: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a prize such as { for = \"line\", cash = 5 }")]
struct PrizeTable {
    #[serde(rename = "for")]
    pattern: WrittenPattern,
    cash: Option<Cash>,
    gift: Option<Gifts>,
    jackpot: Option<WrittenJackpot>,
    #[serde(default)]
    alongside: bool,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "cash is a plain number such as 4.5, or one for each place such as [30, 10]"
)]
enum Cash {
    One(f64),
    Places(Vec<f64>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a gift is text in quotes, or a list with one for each place")]
enum Gifts {
    One(String),
    Places(Vec<String>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { within = 50, cash = 100 }")]
struct WrittenJackpot {
    within: usize,
    cash: f64,
}

impl Table {
    /// All of one of this evening's games but its list.
    pub(super) fn item(&self, game: &Table, currency: &Currency) -> Result<Item, Fault> {
        let evening = self;
        if let Some(minutes) = game.interval {
            return Ok(Item::Interval { minutes });
        }
        let apart = |it: &WrittenApart| {
            Ok(Apart { sheets: it.sheets, price: amount("apart", it.price, currency)? })
        };
        // The evening's prizes, balls and free centre are for its own kind of card.
        let is_usual = game.game.is_none()
            || game.game.as_ref().map(GameName::text) == evening.game.as_ref().map(GameName::text);
        let prizes = game
            .prizes
            .as_ref()
            .or(evening.prizes.as_ref().filter(|_| is_usual))
            .into_iter()
            .flatten();
        let prize = |(at, prize): (usize, &PrizeTable)| {
            prize.read(currency).map_err(|fault| Fault { prize: Some(at), ..fault })
        };
        let page = PagePlan {
            colour: game.colour.clone(),
            game: game
                .game
                .as_ref()
                .or(evening.game.as_ref())
                .map_or(PagePlan::default().game, GameName::text),
            cards: game.cards_a_page.or(evening.cards_a_page),
            free: game.free.or(evening.free.filter(|_| is_usual)),
            balls: game.balls.or(evening.balls.filter(|_| is_usual)),
            bought: game.bought.or(evening.bought).unwrap_or(false),
            apart: game.apart.as_ref().map(apart).transpose()?,
            ..PagePlan::default()
        };
        Ok(Item::Game(Box::new(PlannedGame {
            number: 0,
            name: game.name.clone(),
            same_cards: game.same_cards,
            page,
            prizes: prizes.enumerate().map(prize).collect::<Result<_, _>>()?,
            settle: game.settle.or(evening.settle),
            late_claims: game.late_claims.or(evening.late_claims),
            pace: game.pace.or(evening.pace),
        })))
    }
}

impl GameName {
    fn text(&self) -> String {
        match self {
            Self::Number(balls) => balls.to_string(),
            Self::Name(name) => name.clone(),
        }
    }
}

impl PrizeTable {
    fn read(&self, currency: &Currency) -> Result<PlannedPrize, Fault> {
        let cash = |&cash: &f64| amount("cash", cash, currency).map(Worth::Cash);
        let worth = match (&self.cash, &self.gift) {
            (Some(_), Some(_)) => {
                return Err(Fault::new("gift", "a prize has cash or a gift, not both"));
            }
            (Some(Cash::One(one)), _) => vec![cash(one)?],
            (Some(Cash::Places(places)), _) => places.iter().map(cash).collect::<Result<_, _>>()?,
            (_, Some(Gifts::One(one))) => vec![Worth::Gift(one.clone())],
            (_, Some(Gifts::Places(places))) => places.iter().cloned().map(Worth::Gift).collect(),
            (None, None) => vec![Worth::Cash(0)],
        };
        let jackpot = |it: &WrittenJackpot| {
            Ok(Jackpot { within: it.within, cash: amount("jackpot", it.cash, currency)? })
        };
        let (places, jackpot) = (worth.len(), self.jackpot.as_ref().map(jackpot).transpose()?);
        Ok(PlannedPrize {
            pattern: self.pattern.clone(),
            places,
            alongside: self.alongside,
            stake: Stake { worth, jackpot },
        })
    }
}

/// A float is shown in the fewest digits that give it back, which are those that were typed.
pub(super) fn amount(
    key: &'static str,
    main_units: f64,
    currency: &Currency,
) -> Result<Amount, Fault> {
    let places = currency.digits;
    let fault = || {
        Fault::new(
            key,
            format!("an amount is a number from 0 up, with at most {places} decimal places"),
        )
    };
    currency.amount(&main_units.to_string()).ok_or_else(fault)
}
