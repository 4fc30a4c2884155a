//! An evening on paper: its books, and the programme for the door.

use std::collections::BTreeSet;

use super::{Books, Item, PagePlan, PlannedGame};
use crate::app::Refusal;
use crate::bingo::{Pattern, Settle, Stake};
use crate::print::{BookOrder, BookPage, GameBill, Line, Report, Section};
use crate::words::{say, saying};

impl Books {
    /// `Game 3 · blue`.
    pub(crate) fn heading(&self, game: &PlannedGame) -> String {
        let number = say!(self.words, "game", game = game.number);
        match game.page.colour().and_then(|colour| colour.name()) {
            Some(colour) => format!("{number} · {}", self.words.colour(colour)),
            None => number,
        }
    }

    /// Each prize as it is announced: `House: £15 (jackpot £100 within 50 calls)`.
    pub(crate) fn prizes(&self, game: &PlannedGame) -> Result<Vec<(Pattern, String)>, Refusal> {
        let (words, currency, kind) = (&self.words, &self.programme.currency, game.page.game()?);
        let told = |(prize, stake): (crate::bingo::Prize, &Stake)| {
            let name = words.prize(kind, &prize.pattern);
            let mut text = match words.stake(&stake.worth, currency) {
                Some(worth) => say!(words, "prize-worth", prize = name, worth = worth),
                None => words.with_places(name, &prize),
            };
            text.extend(stake.jackpot.map(|it| format!(" ({})", words.jackpot(it, currency))));
            (prize.pattern, text)
        };
        Ok(game.rules()?.prizes.into_iter().zip(game.stakes()).map(told).collect())
    }

    /// A game's prizes on one line, with a plus before each that is open alongside the last.
    pub(crate) fn prize_line(&self, game: &PlannedGame) -> Result<String, Refusal> {
        let joined = |line: String, ((_, text), planned): ((_, String), &super::PlannedPrize)| {
            let mark = if planned.alongside { " + " } else { " · " };
            if line.is_empty() { text } else { line + mark + &text }
        };
        Ok(self.prizes(game)?.into_iter().zip(&game.prizes).fold(String::new(), joined))
    }

    /// What is to be printed: every book and then the sheets that are sold apart, or else `only`
    /// some, or one game's page alone.
    pub(crate) fn to_print(&self, only: &str, game: Option<usize>) -> Result<BookOrder, Refusal> {
        let programme = &self.programme;
        let is_picked = !only.trim().is_empty();
        let mut pages = match game {
            Some(number) => vec![&programme.game(number)?.page],
            None => programme.pages(),
        };
        pages.retain(|page| !page.bought && (game.is_some() || !is_picked || page.apart.is_none()));
        if pages.is_empty() {
            return Err(Refusal::conflict(saying!("refused-no-pages")));
        }
        let page = |page: &PagePlan| -> Result<BookPage, Refusal> {
            let bill = |game: &PlannedGame| -> Result<_, Refusal> {
                let (heading, name) = (self.heading(game), game.name.clone());
                Ok(GameBill { heading, name, prizes: self.prizes(game)? })
            };
            let games = programme.games().filter(|game| game.page.number == page.number);
            let cards = self.cards(self.first_on(page)?)?;
            Ok(BookPage {
                deck: cards.deck().ok_or_else(Refusal::no_deck)?.clone(),
                cards: page.cards(),
                games: games.map(bill).collect::<Result<_, _>>()?,
                is_apart: page.apart.is_some(),
                copies: self.picked(only, programme.copies(page))?,
            })
        };
        let pages = pages.into_iter().map(page).collect::<Result<Vec<_>, _>>()?;
        Ok(BookOrder { title: programme.title.clone(), pages, words: self.words.clone() })
    }

    /// The games, their prizes, and the rules for ties and late claims.
    pub(crate) fn for_the_door(&self) -> Result<Report, Refusal> {
        let (programme, words) = (&self.programme, &self.words);
        let money = |amount| words.money(amount, &programme.currency);
        let (mut games, mut seen) = (Vec::new(), BTreeSet::new());
        for item in &programme.items {
            let Item::Game(game) = item else {
                let minutes = say!(words, "minute-count", count = item.interval());
                games.push(Line::row([say!(words, "interval"), minutes, String::new()]));
                continue;
            };
            let note = match game.page.apart {
                _ if !seen.insert(game.page.number) => {
                    Some(say!(words, "programme-same", game = self.first_on(&game.page)?.number))
                }
                Some(apart) => Some(say!(words, "programme-apart", price = money(apart.price))),
                None => None,
            };
            let told = [Some(game.name.clone()), Some(self.prize_line(game)?), note];
            let told = Vec::from_iter(told.into_iter().flatten().filter(|it| !it.is_empty()));
            let cells = [self.heading(game), told.join("\n"), String::new()];
            games.push(Line::Row { colour: game.page.colour(), cells, is_total: false });
        }
        let price = Some(programme.book_price).filter(|&price| price > 0);
        let price = price.map(|price| say!(words, "programme-price", price = money(price)));
        Ok(self.report(vec![
            Section::new(say!(words, "programme"), price.unwrap_or_default(), games),
            Section::new(say!(words, "programme-rules"), String::new(), self.house_rules()?),
        ]))
    }

    /// A document of this evening.
    fn report(&self, sections: Vec<Section>) -> Report {
        let (title, note) = (self.programme.title.clone(), self.code());
        let note = say!(self.words, "paper-deck", code = note);
        Report {
            title,
            note,
            logo: self.programme.look.logo(),
            sections,
            words: self.words.clone(),
        }
    }

    /// Each rule once, with the games that it holds for unless that is all of them.
    fn house_rules(&self) -> Result<Vec<Line>, Refusal> {
        let (programme, words) = (&self.programme, &self.words);
        let (mut told, mut is_shared) = (Vec::<(usize, String, Vec<usize>)>::new(), false);
        for game in programme.games() {
            let rules = game.rules()?;
            let late = if rules.late_claims { "rule-late" } else { "rule-prompt" };
            is_shared |= rules.settle != Settle::Lots && game.stakes().any(Stake::has_cash);
            for (topic, rule) in
                [say!(words, late), words.tie_rule(rules.settle)].into_iter().enumerate()
            {
                match told.iter_mut().find(|(_, known, _)| *known == rule) {
                    Some((.., games)) => games.push(game.number),
                    None => told.push((topic, rule, vec![game.number])),
                }
            }
        }
        told.sort_by_key(|&(topic, ..)| topic);
        let with_games = |(_, rule, mut games): (_, String, Vec<usize>)| {
            games.sort_unstable();
            let (count, games) = (games.len(), Self::listed(games, 1));
            match count == programme.games().count() {
                true => rule,
                false => say!(words, "rule-of-games", count = count, games = games, rule = rule),
            }
        };
        let any = |has: fn(&Stake) -> bool| programme.games().flat_map(|it| it.stakes()).any(has);
        let step = words.exact_money(programme.round_to, &programme.currency);
        let is_alongside = programme.games().flat_map(|it| &it.prizes).any(|it| it.alongside);
        let others = [
            is_shared.then(|| say!(words, "rule-rounding", amount = step)),
            any(Stake::has_gifts).then(|| say!(words, "rule-gift")),
            any(|stake| stake.jackpot.is_some()).then(|| say!(words, "rule-jackpot")),
            is_alongside.then(|| say!(words, "rule-alongside")),
        ];
        Ok(told
            .into_iter()
            .map(with_games)
            .chain(others.into_iter().flatten())
            .map(Line::Text)
            .collect())
    }
}
