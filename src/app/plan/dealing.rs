//! The cards that a plan asks for.

use std::sync::Arc;

use serde::Serialize;

use super::lasting::{self, Trial};
use super::{CardSource, Plan, list_lines, pictures, prizes_named, rules_named};
use crate::Progress;
use crate::app::Refusal;
use crate::app::evening::{Evening, Playable, Source};
use crate::bingo::deal::{
    Alternative, DealError, Dealer, Dealt, Order, Remedy, Stock, TimesTables, alternatives, deal,
};
use crate::bingo::{
    Balls, Cards, Deck, Game, Kit, Look, Pattern, Prize, Rules, Tickets, TiePolicy, WrittenPrize,
};
use crate::formats::{TRADITIONAL, Warning, read_nicknames, traditional_nicknames};
use crate::words::{Words, say, saying};

/// Up to so many cards are tuned for a random draw. More would gain little, after a long wait.
const LARGEST_CLASS: usize = 100;

/// The [`Plan::game`] that leaves the size to us.
const AUTO: &str = "auto";

/// Cards, and what the caller should know about how they were made.
pub(crate) struct Made {
    pub cards: Arc<Playable>,
    pub rules: Rules,
    /// Whether they are those of the evening that was to be mended.
    pub is_mended: bool,
    pub warnings: Vec<Warning>,
    /// All that was read from a list, as [`list_lines`].
    pub lines: Vec<String>,
    /// The entries that the deck does not need.
    pub left_out: Vec<String>,
    /// What to play instead, if the game would be over in a few calls.
    pub longer: Option<Offer>,
}

/// The fields of a plan that would order an alternative, and a label.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offer {
    text: String,
    game: String,
    balls: Option<usize>,
    free: bool,
    prizes: Vec<WrittenPrize>,
    ties: TiePolicy,
    /// Whether nobody would shout together.
    alone: bool,
}

impl Plan {
    /// Reads or deals the cards, or keeps those of `last` if only a few entries have been mended.
    /// `fresh_seed` serves if the plan has none, and the language of `usual` if neither it nor its
    /// file has one. `words` are the organiser's.
    pub(crate) fn make(
        &self,
        last: Option<&Evening>,
        fresh_seed: u64,
        usual: &Look,
        words: &Words,
        progress: Progress<'_>,
    ) -> Result<Made, Refusal> {
        let ruled = |own| rules_named(&self.prizes, self.settle, own);
        let mut remarks = Vec::new();
        let mut dressed = |kit: &Kit| -> Result<Look, Refusal> {
            let mut look = self.look.clone();
            look.nicknames = match self.nicknames.as_deref().map(str::trim) {
                None | Some("") => look.nicknames,
                Some(TRADITIONAL) => Some(traditional_nicknames()),
                Some(table) => {
                    let read = read_nicknames(table.as_bytes(), kit).map_err(Refusal::misread)?;
                    remarks = read.1;
                    Some(read.0)
                }
            };
            look.over(&kit.look).over(usual).read(kit.game.shape()).map_err(Refusal::of_error)
        };
        let mut longer = None;
        let (mut lines, mut left_out, mut is_mended) = (Vec::new(), Vec::new(), false);
        let (cards, mut warnings) = if self.source == CardSource::File {
            let file = self.read_deck()?;
            (Cards::Dealt(file.deck), file.warnings)
        } else {
            let (order, warnings) = self.order(fresh_seed, usual)?;
            if let (CardSource::Words | CardSource::Clues, Some(balls)) =
                (self.source, &order.balls)
            {
                lines.extend(list_lines(balls, &order.clues));
            }
            let explained = |error: DealError| {
                let others = alternatives(&order, &error);
                Refusal::from(error)
                    .offering(others.iter().map(|other| Offer::of(other, words)).collect())
            };
            let cards = if self.source == CardSource::Bought {
                let kit =
                    Kit::new(order.game, Dealer::new(&order).map_err(explained)?.balls().clone());
                Cards::Bought(Tickets { kit, free: order.free_cell()? })
            } else if let Some(deck) = last.and_then(|last| self.mended(&order, last)) {
                is_mended = true;
                Cards::Dealt(deck)
            } else {
                let Dealt { deck, tie_free, .. } =
                    self.deal(&order, progress).map_err(explained)?;
                left_out = tie_free.map(|facts| facts.left_out).unwrap_or_default();
                longer = lasting::longer(&order).map(|trial| Offer::longer(&trial, words));
                Cards::Dealt(deck)
            };
            (cards, warnings)
        };
        let (look, rules) = (dressed(cards.kit())?, ruled(cards.rules())?);
        let cards = match cards {
            Cards::Dealt(deck) => Cards::Dealt(deck.with_look(look).with_rules(&rules)),
            Cards::Bought(Tickets { kit, free }) => {
                Cards::Bought(Tickets { kit: Kit { look: look.into(), ..kit }, free })
            }
        };
        let unfillable =
            rules.beyond(cards.deck().map_or(usize::MAX, Deck::card_count)).map(|it| {
                say!(words, "unfillable", prize = words.prize(cards.kit().game, &it.pattern))
            });
        warnings.extend(remarks.into_iter().chain(unfillable.map(Warning::new)));
        let cards = Playable::new(cards)?.into();
        Ok(Made { cards, rules, is_mended, warnings, lines, left_out, longer })
    }

    /// With the warnings about its list.
    fn order(&self, fresh_seed: u64, usual: &Look) -> Result<(Order, Vec<Warning>), Refusal> {
        let is_auto = self.game == AUTO;
        let game = if is_auto { lasting::size_for(0) } else { game_named(&self.game)? };
        let is_plain = matches!(game, Game::Plain(_)) && !is_auto;
        let seed = self.seed.as_deref().map_or(Ok(fresh_seed), |seed| seed.trim().parse());
        let seed = seed.map_err(|_| Refusal::bad(saying!("refused-seed")))?;
        let cards = match self.source {
            CardSource::Bought => 1,
            _ if self.strips && game.comes_in_strips() => self.cards.saturating_mul(Game::STRIP),
            _ => self.cards,
        };
        let mut order = Order::new(game, cards, seed);
        (order.prizes, order.settle) = (prizes_named(&self.prizes)?, self.settle);
        order.no_free = self.no_free && game.has_free_centre();
        (order.free, order.ties) = (is_plain && self.free, self.ties.unwrap_or_default());
        let (stock, warnings) = self.stock(usual)?;
        let stock = stock.or(self.balls.filter(|_| is_plain).map(Stock::Numbers));
        stock.map(|stock| order.fill(stock)).transpose()?;
        let balls = order.balls.as_ref().map_or(0, Balls::count);
        if is_auto {
            order.game = lasting::size_for(balls);
        }
        Playable::check_size(order.game.shape(), cards, balls)?;
        if is_auto && order.prizes.is_empty() {
            order.prizes = lasting::prizes_for(&order);
        }
        Ok((order, warnings))
    }

    /// What the cards hold, unless that is plain numbers, with the warnings about it.
    pub(crate) fn stock(&self, usual: &Look) -> Result<(Option<Stock>, Vec<Warning>), Refusal> {
        Ok(match self.source {
            CardSource::Words | CardSource::Clues => {
                let list = self.read_list(usual, &mut Default::default())?;
                (Some(Stock::List(list.balls, list.clues)), list.warnings)
            }
            CardSource::Tables => {
                (Some(Stock::Tables(TimesTables::new(self.tables.clone())?)), Vec::new())
            }
            CardSource::Pictures => {
                pictures::stock(&self.pictures).map(|(stock, warnings)| (Some(stock), warnings))?
            }
            _ => (None, Vec::new()),
        })
    }

    /// The cards of `last`, if its plan was this one but for a few entries. Any other change would
    /// show on every card, or asks for other cards.
    fn mended(&self, order: &Order, last: &Evening) -> Option<Deck> {
        let old = Self::of(last).ok()?;
        let terms = |plan: &Self| {
            let Self { title, source, game, cards, free, prizes, seed, look, .. } = plan.clone();
            let patterns = Vec::from_iter(prizes.into_iter().map(|prize| prize.pattern));
            (title, source, game, cards, free, patterns, seed, look)
        };
        (terms(self) == terms(&old)).then_some(())?;
        order.mended(&old.order(0, &Look::default()).ok()?.0, last.all.cards.deck()?)
    }

    /// Cards that cannot tie are dealt where they change nothing that was asked for, since they
    /// leave the draw random. Otherwise plain ones are, and the order is prepared.
    fn deal(&self, order: &Order, progress: Progress<'_>) -> Result<Dealt, DealError> {
        let preferred = match self.draw {
            Source::Prepared => {
                (order.prizes == [Prize::new(Pattern::Row, 1)]).then_some(TiePolicy::None)
            }
            _ => (2..=LARGEST_CLASS).contains(&order.cards).then_some(TiePolicy::Fewer),
        };
        if let (Some(ties), None) = (preferred, self.ties) {
            match deal(&Order { ties, ..order.clone() }, progress) {
                Err(error) if !matches!(error, DealError::Cancelled(_)) => {}
                dealt => return dealt,
            }
        }
        deal(order, progress)
    }

    /// This plan with a random draw, for when no order can be prepared.
    pub(crate) fn at_random(&self, words: &Words) -> Offer {
        let Self { game, balls, free, prizes, .. } = self.clone();
        let text = say!(words, "offer-random");
        Offer { text, game, balls, free, prizes, ties: TiePolicy::Allow, alone: false }
    }
}

pub(crate) fn game_named(name: &str) -> Result<Game, Refusal> {
    name.parse().map_err(|error| {
        let typed = format!("{name:.20}");
        let english = format!("there is no game {typed}: {error}");
        Refusal::bad(saying!("refused-size", typed = typed).or_in_english(english))
    })
}

impl Offer {
    fn of(other @ Alternative { order, remedy }: &Alternative, words: &Words) -> Self {
        let alone = order.ties == TiePolicy::None || matches!(remedy, Remedy::PreparedOrder);
        Self { alone, ..Self::new(order, words.offer(other)) }
    }

    fn longer(Trial { order, minutes, .. }: &Trial, words: &Words) -> Self {
        let (game, goal) =
            (words.game(order.game), words.goal(order.game, &order.prizes[0].pattern));
        Self::new(
            order,
            say!(words, "offer-longer", game = game, goal = goal, count = minutes.round()),
        )
    }

    fn new(order: &Order, text: String) -> Self {
        let numbers =
            order.balls.as_ref().filter(|balls| !balls.are_words() && order.clues.is_empty());
        Self {
            text,
            game: order.game.to_string(),
            balls: numbers.map(Balls::count),
            free: order.free,
            prizes: WrittenPrize::all(&order.prizes),
            ties: order.ties,
            alone: false,
        }
    }
}
