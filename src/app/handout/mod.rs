//! Cards for screens that no server reaches: all of them in one page, or each in a link.
//!
//! A handout is made from what the paper shows. It has no clue, no seed and no order of calls.

pub(super) mod links;
mod page;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::Serialize;

use super::Refusal;
use super::evening::{Evening, Playable};
use super::programme::{Books, PagePlan, PlannedGame};
use super::view::{CardCells, CardFace, Decor, PatternPicture, hash_of};
use crate::bingo::{Ball, Deck, Prize, Rules, Settle};
use crate::words::{Phrases, Words, say, saying};

/// Links are printed and kept, so the page must go on reading every format that it has written.
const FORMAT: u8 = 1;

pub(crate) struct Handout {
    pub title: String,
    pub code: String,
    pub words: Words,
    pub are_books: bool,
    games: Vec<HandoutGame>,
    /// Each deck, and how many of its cards a player holds.
    pages: Vec<(Deck, usize)>,
    /// Whose cards are handed out, counted from 0.
    players: Vec<usize>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HandoutGame {
    /// With `heading`, only in an evening.
    number: usize,
    heading: String,
    /// Without one, it is played on paper that is no part of the books.
    page: Option<usize>,
    prizes: Vec<Goal>,
    settle: Settle,
}

/// A prize, as a card tells of it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Goal {
    name: String,
    places: usize,
    figure: PatternPicture,
    worth: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HandoutView {
    format: u8,
    title: String,
    code: String,
    language: String,
    /// A link leaves out those that the page has built in.
    phrases: Option<Phrases>,
    are_books: bool,
    games: Vec<HandoutGame>,
    pages: Vec<HandoutPage>,
    players: Vec<Player>,
    /// Each picture's hash, and its data URL.
    files: Vec<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HandoutPage {
    decor: Decor,
    face: CardFace,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Player {
    /// A card's id, or a book's number.
    id: String,
    /// The cards on each page.
    pages: Vec<Vec<CardCells>>,
}

impl Handout {
    /// The cards in play for the game in hand, or every book; or else those that `only` lists.
    pub(crate) fn of(game: &Evening, only: &str) -> Result<Self, Refusal> {
        match &game.night {
            Some(night) => Self::of_books(&night.books, only),
            None => Self::of_deck(&*game.cards_to_print(only)?, Some(&game.title)),
        }
    }

    pub(crate) fn of_deck(deck: &Deck, title: Option<&str>) -> Result<Self, Refusal> {
        Playable::check_size(deck.shape(), deck.card_count(), deck.balls().count())?;
        let words = Words::of(deck.look())?;
        let (rules, page) = (deck.rules(), Some(0));
        let prizes = goals(deck, rules, &words)?;
        let game =
            HandoutGame { number: 1, heading: String::new(), page, prizes, settle: rules.settle };
        Ok(Self {
            title: title.map_or_else(|| say!(words, "bingo"), str::to_owned),
            code: deck.code().into(),
            words,
            are_books: false,
            games: vec![game],
            pages: vec![(deck.clone(), 1)],
            players: (0..deck.card_count()).collect(),
        })
    }

    /// Sheets that are sold apart stay on paper.
    fn of_books(books: &Books, only: &str) -> Result<Self, Refusal> {
        let Books { programme, words, .. } = books;
        let mut plans = programme.pages();
        plans.retain(|page| !page.bought && page.apart.is_none());
        if plans.is_empty() {
            return Err(Refusal::conflict(saying!("refused-no-pages")));
        }
        let dealt = |page: &&PagePlan| -> Result<_, Refusal> {
            let cards = books.cards(books.first_on(page)?)?;
            Ok((cards.deck().ok_or_else(Refusal::no_deck)?.clone(), page.cards()))
        };
        let pages = plans.iter().map(dealt).collect::<Result<Vec<_>, _>>()?;
        let game = |game: &PlannedGame| -> Result<_, Refusal> {
            let (rules, currency) = (game.rules()?, &programme.currency);
            let page = plans.iter().position(|page| page.number == game.page.number);
            let prizes = page.map(|page| goals(&pages[page].0, &rules, words)).transpose()?;
            let mut prizes = prizes.unwrap_or_default();
            for (prize, stake) in prizes.iter_mut().zip(game.stakes()) {
                let jackpot = stake.jackpot.map(|jackpot| words.jackpot(jackpot, currency));
                let told = words.stake(&stake.worth, currency).into_iter().chain(jackpot);
                prize.worth = told.reduce(|worth, jackpot| format!("{worth} ({jackpot})"));
            }
            let heading = match game.name.trim() {
                "" => books.heading(game),
                name => format!("{} · {name}", books.heading(game)),
            };
            Ok(HandoutGame { number: game.number, heading, page, prizes, settle: rules.settle })
        };
        Ok(Self {
            title: programme.title.clone(),
            code: books.code(),
            words: words.clone(),
            are_books: true,
            games: programme.games().map(game).collect::<Result<_, _>>()?,
            players: books.picked(only, programme.books)?.iter().map(|book| book - 1).collect(),
            pages,
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.players.len()
    }

    pub(crate) fn card_count(&self) -> usize {
        self.count() * self.pages.iter().map(|(_, each)| each).sum::<usize>()
    }

    fn id_of(&self, player: usize) -> String {
        match self.are_books {
            true => (player + 1).to_string(),
            false => self.pages[0].0.card(player).id().into(),
        }
    }

    /// For these players, without phrases or pictures. It names no ball that is on none of their cards.
    fn view(&self, players: &[usize]) -> HandoutView {
        let pages = Vec::from_iter(self.pages.iter().map(|page @ (deck, _)| {
            let balls = balls_held(page, players);
            HandoutPage {
                decor: Decor::of(deck.kit(), |ball| balls.contains(&ball)),
                face: CardFace::of(deck, balls.iter().copied(), &self.words),
            }
        }));
        let player = |&player: &usize| {
            let cards = |(deck, each): &(Deck, usize)| {
                held(player, *each).map(|card| CardCells::of(deck, card)).collect()
            };
            Player { id: self.id_of(player), pages: self.pages.iter().map(cards).collect() }
        };
        HandoutView {
            format: FORMAT,
            title: self.title.clone(),
            code: self.code.clone(),
            language: self.words.tag(),
            phrases: None,
            are_books: self.are_books,
            games: self.games.clone(),
            pages,
            players: players.iter().map(player).collect(),
            files: Vec::new(),
        }
    }

    /// For every player, with all that it takes to show their cards.
    fn whole_view(&self) -> HandoutView {
        let mut pictures = BTreeMap::new();
        for page @ (deck, _) in &self.pages {
            let shown =
                balls_held(page, &self.players).into_iter().filter_map(|ball| deck.picture(ball));
            pictures.extend(shown.chain(&deck.look().logo).map(|it| (hash_of(it), it)));
        }
        HandoutView {
            phrases: Some(self.words.phrases_for_cards().clone()),
            files: pictures.into_iter().map(|(hash, it)| (hash, it.data_url())).collect(),
            ..self.view(&self.players)
        }
    }
}

/// A player's cards, on a page of which each player holds so many.
fn held(player: usize, each: usize) -> Range<usize> {
    player * each..(player + 1) * each
}

fn balls_held((deck, each): &(Deck, usize), players: &[usize]) -> BTreeSet<Ball> {
    let cards = players.iter().flat_map(|&player| held(player, *each));
    cards.flat_map(|card| deck.card(card).cells().iter().flatten().copied()).collect()
}

fn goals(deck: &Deck, rules: &Rules, words: &Words) -> Result<Vec<Goal>, Refusal> {
    let goal = |Prize { pattern, places, .. }: &Prize| {
        let figure = PatternPicture::of(deck.game(), pattern, &deck.lines(pattern)?, words);
        Ok(Goal { name: words.prize(deck.game(), pattern), places: *places, figure, worth: None })
    };
    rules.prizes.iter().map(goal).collect()
}
