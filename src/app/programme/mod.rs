//! The plan of a whole evening: its books, its games and intervals, and what is at stake.

mod bill;
mod books;
mod checks;
mod currencies;
mod forecast;
mod pages;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::books::Books;
pub(crate) use self::checks::Fault;
pub(crate) use self::currencies::{currencies, currency_named};
pub(crate) use self::forecast::{Forecast, GameForecast};
pub(crate) use self::pages::{Apart, Entry, PagePlan};
use super::Refusal;
use super::length::NUMBER_PACE;
use crate::bingo::{Amount, Currency, Jackpot, Prize, Rules, Settle, Stake, Worth, WrittenPattern};
use crate::formats::StoredLook;

/// Logs hold this, so no field may go or change its meaning, and no more may what stands in for one
/// that is left open. Use it once it is [`Programme::completed`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Programme {
    pub title: String,
    pub books: usize,
    pub book_price: Amount,
    pub currency: Currency,
    /// A share of a prize is a multiple of this.
    pub round_to: Amount,
    pub look: StoredLook,
    /// The games up to this number may be in the players' hands, so they keep their numbers and
    /// their cards. The others are numbered after them, in their order.
    pub fixed: usize,
    pub items: Vec<Item>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Item {
    Game(Box<PlannedGame>),
    Interval { minutes: u32 },
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlannedGame {
    /// From 1; 0 for a new one.
    pub number: usize,
    pub name: String,
    /// Whether it is played on the page of the game before it.
    pub same_cards: bool,
    pub page: PagePlan,
    /// None for the usual ones.
    pub prizes: Vec<PlannedPrize>,
    /// Without it, whatever suits the stakes, as for `late_claims`.
    pub settle: Option<Settle>,
    pub late_claims: Option<bool>,
    /// Seconds between calls.
    pub pace: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlannedPrize {
    pub pattern: WrittenPattern,
    pub places: usize,
    #[serde(default)]
    pub alongside: bool,
    #[serde(flatten)]
    pub stake: Stake,
}

impl Default for Programme {
    fn default() -> Self {
        Self {
            title: "Bingo".into(),
            books: 0,
            book_price: 0,
            currency: Currency::default(),
            round_to: 1,
            look: StoredLook::default(),
            fixed: 0,
            items: Vec::new(),
        }
    }
}

impl Programme {
    /// Ten games on strips with an interval, the last for a jackpot. It pays out about half its takings.
    pub(crate) fn usual(title: String, currency: Currency) -> Self {
        // Where there is no minor unit, a hundred of the main one go about as far.
        let unit = 10_u64.pow(currency.digits.max(2).into());
        let game = |house: u64, jackpot| {
            let prize = |(name, cash, jackpot): (&str, u64, _)| PlannedPrize {
                pattern: WrittenPattern::Named(name.into()),
                places: 1,
                alongside: false,
                stake: Stake { worth: vec![Worth::Cash(cash * unit)], jackpot },
            };
            let prizes = [("line", 5, None), ("two-lines", 5, None), ("house", house, jackpot)];
            Item::Game(
                PlannedGame { prizes: prizes.map(prize).into(), ..Default::default() }.into(),
            )
        };
        let mut items = vec![game(15, None); 9];
        items.insert(5, Item::Interval { minutes: 20 });
        items.push(game(25, Some(Jackpot { within: 54, cash: 100 * unit })));
        Self { title, books: 100, book_price: 5 * unit, currency, items, ..Self::default() }
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &PlannedGame> + Clone {
        self.items.iter().filter_map(Item::game)
    }

    fn games_mut(&mut self) -> impl Iterator<Item = &mut PlannedGame> {
        self.items.iter_mut().filter_map(|item| match item {
            Item::Game(game) => Some(&mut **game),
            Item::Interval { .. } => None,
        })
    }

    pub(crate) fn game(&self, number: usize) -> Result<&PlannedGame, Refusal> {
        let game = self.games().find(|game| game.number == number);
        game.ok_or_else(|| Refusal::conflict(format!("the programme has no game {number}")))
    }

    /// Each page once, by rising number, as they are stapled.
    pub(crate) fn pages(&self) -> Vec<&PagePlan> {
        let mut pages = Vec::from_iter(self.games().map(|game| &game.page));
        pages.sort_by_key(|page| page.number);
        pages.dedup_by_key(|page| page.number);
        pages
    }

    /// How many books have this page, or how many sheets it is sold on.
    pub(crate) fn copies(&self, page: &PagePlan) -> usize {
        page.apart.map_or(self.books, |apart| apart.sheets)
    }

    pub(crate) fn highest_number(&self) -> usize {
        self.games().map(|game| game.number).fold(self.fixed, usize::max)
    }

    /// For the log: without the lists that `older` or an earlier game holds, which may be megabytes of pictures.
    pub(crate) fn abridged(mut self, older: Option<&Self>) -> Self {
        let mut known = older.map(Self::lists).unwrap_or_default();
        for PagePlan { number, list, .. } in self.games_mut().map(|game| &mut game.page) {
            let Some(list) = list else { continue };
            match known.iter().rfind(|(page, _)| page == number) {
                Some((_, same)) if same == list => *list = Arc::default(),
                _ => known.push((*number, list.clone())),
            }
        }
        self
    }

    /// Undoes [`Programme::abridged`].
    pub(crate) fn restored(mut self, older: Option<&Self>) -> Self {
        let mut known = older.map(Self::lists).unwrap_or_default();
        for PagePlan { number, list, .. } in self.games_mut().map(|game| &mut game.page) {
            let Some(list) = list else { continue };
            match known.iter().rfind(|(page, _)| page == number) {
                Some((_, whole)) if list.is_empty() => *list = whole.clone(),
                _ => known.push((*number, list.clone())),
            }
        }
        self
    }

    fn lists(&self) -> Vec<(usize, Arc<Vec<Entry>>)> {
        self.games().filter_map(|game| Some((game.page.number, game.page.list.clone()?))).collect()
    }
}

impl Item {
    pub(crate) fn game(&self) -> Option<&PlannedGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub(crate) fn interval(&self) -> u32 {
        if let Self::Interval { minutes } = *self { minutes } else { 0 }
    }
}

impl PlannedGame {
    pub(crate) fn stakes(&self) -> impl Iterator<Item = &Stake> + Clone {
        self.prizes.iter().map(|prize| &prize.stake)
    }

    /// With cash at stake, ties are shared and a late claim does not count, unless the plan says otherwise.
    pub(crate) fn rules(&self) -> Result<Rules, Refusal> {
        let prizes = self.prizes.iter().map(PlannedPrize::prize).collect::<Result<_, _>>()?;
        let settle = self.settle.or(Stake::usual_settle(self.stakes()));
        Ok(Rules {
            prizes,
            settle: settle.unwrap_or(self.page.game()?.rules().settle),
            late_claims: self.late_claims.unwrap_or(!self.stakes().any(Stake::has_cash)),
        })
    }

    pub(crate) fn pace(&self) -> u32 {
        self.pace.unwrap_or(NUMBER_PACE)
    }
}

impl PlannedPrize {
    fn prize(&self) -> Result<Prize, Refusal> {
        let Self { pattern, places, alongside, .. } = self.clone();
        Ok(Prize { pattern: pattern.try_into()?, places, alongside })
    }
}
