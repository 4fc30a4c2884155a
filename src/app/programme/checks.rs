//! Filling in what a plan leaves open, and refusing what cannot be played. Nothing is dealt here.

use std::ops::RangeInclusive;

use super::{Item, PagePlan, PlannedGame, PlannedPrize, Programme};
use crate::app::Refusal;
use crate::app::evening::{LONGEST_TITLE, MOST_PRIZES, Playable};
use crate::bingo::deal::{DealError, Dealer};
use crate::bingo::{Amount, Colour, Currency, Game, Prize, Stake, Worth};
use crate::prose::grouped;
use crate::words::{Saying, saying};

const MOST_BOOKS: usize = 5000;
const MOST_GAMES: usize = 50;
const MOST_PLACES: usize = 20;
/// Sums of such amounts stay exact in JavaScript.
const LARGEST_AMOUNT: Amount = 100_000_000_000;
const LONGEST_INTERVAL: usize = 600;
const SLOWEST_PACE: usize = 600;
const CARDS_A_PAGE: [usize; 5] = [1, 2, 3, 4, 6];

/// Neighbours are far apart, for those who confuse red and green too.
#[rustfmt::skip]
const COLOURS: [&str; 12] = [
    "blue", "orange", "green", "purple", "yellow", "red", "teal", "pink", "brown", "grey", "gold", "navy",
];

/// What is wrong with a plan, and where a plan's file would have it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Fault {
    pub message: Saying,
    /// Both count from 0.
    pub item: Option<usize>,
    pub prize: Option<usize>,
    pub key: &'static str,
}

type Checked<T = ()> = Result<T, Fault>;

impl Fault {
    pub(crate) fn new(key: &'static str, message: impl Into<Saying>) -> Self {
        Self { message: message.into(), item: None, prize: None, key }
    }

    pub(super) fn of<Error: Into<Refusal>>(key: &'static str) -> impl Fn(Error) -> Self {
        move |error| Self::new(key, error.into().message)
    }

    /// The key that is to be changed, as far as the dealer's error tells it.
    pub(super) fn of_deal(page: &PagePlan, error: DealError) -> Self {
        match (&error, &page.list) {
            (DealError::NoCentre(_), _) => Self::of("free")(error),
            (DealError::FixedBalls(_), _) => {
                Self::new("game", format!("{error}: choose cards of a plain size, such as 4x4"))
            }
            (_, Some(_)) => Self::of("words")(error),
            (_, None) => Self::of("balls")(error),
        }
    }

    pub(super) fn in_game(self, item: usize, number: usize) -> Self {
        let message = saying!("refused-in-game", game = number, fault = self.message);
        Self { message, item: Some(item), ..self }
    }

    fn in_prize(self, prize: usize) -> Self {
        Self { prize: Some(prize), ..self }
    }
}

/// `what` is the id of a message.
fn within(
    key: &'static str,
    what: &'static str,
    count: usize,
    range: RangeInclusive<usize>,
) -> Checked {
    let (low, high, what) = (*range.start(), *range.end(), saying!(what));
    let fault = || {
        Fault::new(
            key,
            saying!("refused-range", what = what, low = low, high = high, count = count),
        )
    };
    range.contains(&count).then_some(()).ok_or_else(fault)
}

fn check_text(key: &'static str, text: &str) -> Checked {
    let fault = || Fault::new(key, format!("a {key} may have up to {LONGEST_TITLE} characters"));
    (text.chars().count() <= LONGEST_TITLE).then_some(()).ok_or_else(fault)
}

fn check_amount(key: &'static str, amount: Amount) -> Checked {
    let limit = grouped(LARGEST_AMOUNT);
    let fault = || Fault::new(key, format!("an amount may be up to {limit} of the smallest coin"));
    (amount <= LARGEST_AMOUNT).then_some(()).ok_or_else(fault)
}

impl Programme {
    /// With every game numbered, and given its page, its colour and its prizes. A second go changes nothing.
    pub(crate) fn completed(mut self) -> Checked<Self> {
        self.check_terms()?;
        let mut taken = Vec::from_iter(self.games().filter_map(|game| game.page.colour.clone()));
        let (mut done, mut last_number) = (Vec::<PlannedGame>::new(), self.fixed);
        for at in 0..self.items.len() {
            let Item::Game(game) = &self.items[at] else {
                let minutes = self.items[at].interval() as usize;
                within("interval", "ranged-interval", minutes, 1..=LONGEST_INTERVAL)
                    .map_err(|fault| Fault { item: Some(at), ..fault })?;
                continue;
            };
            let mut game = PlannedGame::clone(game);
            let is_new = |number| done.iter().all(|other| other.number != number);
            if !(1..=self.fixed).contains(&game.number) || !is_new(game.number) {
                last_number += 1;
                (game.number, game.page.number) = (last_number, last_number);
                if game.same_cards {
                    let fault = Fault::new("same-cards", saying!("refused-same-cards"));
                    game.page = done.last().ok_or(fault.in_game(at, game.number))?.page.clone();
                }
            }
            match done.iter().find(|other| other.page.number == game.page.number) {
                Some(first) => game.page = first.page.clone(),
                None if game.page.colour.is_some() => {}
                None => {
                    let uses = |name: &&str| taken.iter().filter(|it| it == name).count();
                    game.page.colour = COLOURS.into_iter().min_by_key(uses).map(String::from);
                    taken.extend(game.page.colour.clone());
                }
            }
            self.complete(&mut game).map_err(|fault| fault.in_game(at, game.number))?;
            self.items[at] = Item::Game(game.clone().into());
            done.push(game);
        }
        Ok(self)
    }

    /// Refuses a plan past the limits, whatever its games hold.
    pub(crate) fn check_terms(&self) -> Checked {
        check_text("title", &self.title)?;
        within("books", "ranged-books", self.books, 1..=MOST_BOOKS)?;
        within("games", "ranged-games", self.games().count(), 1..=MOST_GAMES)?;
        within("games", "ranged-items", self.items.len(), 1..=2 * MOST_GAMES)?;
        within("games", "ranged-number", self.fixed, 0..=100 * MOST_GAMES)?;
        check_amount("book-price", self.book_price)?;
        check_amount("round-to", self.round_to)?;
        let Currency { code, sign, digits } = &self.currency;
        if self.round_to == 0 {
            Err(Fault::new("round-to", saying!("refused-rounding")))
        } else if *digits > Currency::MOST_DIGITS || code.len() > 3 || sign.chars().count() > 3 {
            Err(Fault::new("currency", "there is no such currency"))
        } else {
            Ok(())
        }
    }

    fn complete(&self, game: &mut PlannedGame) -> Checked {
        let page = &mut game.page;
        let kind = page.game().map_err(Fault::of("game"))?;
        check_text("name", &game.name)?;
        within("pace", "ranged-pace", game.pace.unwrap_or(1) as usize, 1..=SLOWEST_PACE)?;
        let colour = page.colour.as_deref().unwrap_or_default().parse::<Colour>();
        let colour = colour.map_err(Fault::of("colour"))?;
        page.colour = Some(colour.name().map_or_else(|| colour.to_string(), String::from));
        let cards = *page.cards.get_or_insert(if kind.comes_in_strips() { Game::STRIP } else { 1 });
        if !CARDS_A_PAGE.contains(&cards) {
            return Err(Fault::new("cards-a-page", "a page holds 1, 2, 3, 4 or 6 cards"));
        }
        if let Some(apart) = page.apart {
            within("apart", "ranged-sheets", apart.sheets, 1..=MOST_BOOKS)?;
            check_amount("apart", apart.price)?;
        }
        let balls = page.list.as_ref().map(|list| list.len()).or(page.balls).unwrap_or(0);
        Playable::check_size(kind.shape(), self.copies(page) * cards, balls)
            .map_err(Fault::of("game"))?;
        page.look(&self.look).map_err(Fault::of("logo"))?;
        let order = page.order(1, 0).map_err(Fault::of("words"))?;
        let dealer = Dealer::new(&order).map_err(|error| Fault::of_deal(page, error))?;

        if game.prizes.is_empty() {
            let usual = kind.rules().prizes.into_iter();
            game.prizes = usual.map(|prize| PlannedPrize::new(prize, Stake::default())).collect();
        }
        within("prizes", "ranged-prizes", game.prizes.len(), 1..=MOST_PRIZES)?;
        let mut prizes = Vec::new();
        for (at, planned) in game.prizes.iter_mut().enumerate() {
            let in_prize = |fault: Fault| fault.in_prize(at);
            let prize = planned.prize().map_err(Fault::of("for")).map_err(in_prize)?;
            order.lines(&prize.pattern).map_err(Fault::of("for")).map_err(in_prize)?;
            planned.complete(dealer.balls().count()).map_err(in_prize)?;
            prizes.push(prize);
        }
        game.prizes = joined(&game.prizes, &prizes)?;
        Ok(())
    }
}

/// A pattern that is repeated at once gives the prize before it more places.
fn joined(planned: &[PlannedPrize], prizes: &[Prize]) -> Checked<Vec<PlannedPrize>> {
    let (prizes, repeat) = Prize::joined(prizes);
    if let Some(repeat) = repeat {
        let message = saying!("refused-pattern-again");
        return Err(Fault::new("for", message).in_prize(repeat.prize));
    }
    let mut parts = planned.iter().enumerate();
    let join = |prize: Prize| {
        let mut stake = Stake::default();
        while stake.worth.len() < prize.places
            && let Some((at, part)) = parts.next()
        {
            if part.stake.jackpot.is_some() && !stake.worth.is_empty() {
                let message = "a jackpot is for the first place of its prize";
                return Err(Fault::new("jackpot", message).in_prize(at));
            }
            stake.jackpot = stake.jackpot.or(part.stake.jackpot);
            stake.worth.extend_from_slice(&part.stake.worth);
        }
        within("prizes", "ranged-places", prize.places, 1..=MOST_PLACES)?;
        Ok(PlannedPrize::new(prize, stake))
    };
    prizes.into_iter().map(join).collect()
}

impl PlannedPrize {
    fn new(Prize { pattern, places, alongside }: Prize, stake: Stake) -> Self {
        Self { pattern: pattern.into(), places, alongside, stake }
    }

    /// Gives each place its worth, in a game of so many `balls`.
    fn complete(&mut self, balls: usize) -> Checked {
        within("cash", "ranged-places", self.places, 1..=MOST_PLACES)?;
        let Stake { worth, jackpot } = &mut self.stake;
        worth.resize(self.places, Worth::Cash(0));
        for worth in worth {
            match worth {
                Worth::Cash(amount) => check_amount("cash", *amount)?,
                Worth::Gift(name) if name.trim().is_empty() => {
                    return Err(Fault::new("gift", saying!("refused-gift")));
                }
                Worth::Gift(name) => check_text("gift", name)?,
            }
        }
        let Some(jackpot) = jackpot else { return Ok(()) };
        within("jackpot", "ranged-jackpot", jackpot.within, 1..=balls)?;
        match jackpot.cash {
            0 => Err(Fault::new("jackpot", saying!("refused-jackpot"))),
            cash => check_amount("jackpot", cash),
        }
    }
}
