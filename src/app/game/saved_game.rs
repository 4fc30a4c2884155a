//! Everything played with one deck: its settings, its phones and the game in hand.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::event::WrittenBall;
use super::phones::Phones;
use super::round::{CardsInPlay, Shout};
use super::{Event, PlayableDeck, Round, Rules, Settings};
use crate::app::Refusal;
use crate::bingo::{Ball, Calls};
use crate::formats::read_call;

const LONGEST_TITLE: usize = 80;

/// The state that a log's events add up to. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct SavedGame {
    /// The log's name.
    pub name: String,
    pub dealt: Arc<PlayableDeck>,
    /// The cards in play, as the caller listed them; empty for all.
    pub only: String,
    pub settings: Settings,
    pub phones: Arc<Phones>,
    /// Rises whenever a phone's card may have changed, so that phones know to ask again.
    pub seating: usize,
    pub round: Round,
}

impl SavedGame {
    pub(crate) fn new(name: &str, dealt: PlayableDeck) -> Result<Self, Refusal> {
        let in_play = CardsInPlay::new(&dealt, "", &Rules::default())?;
        Ok(Self {
            name: name.to_owned(),
            dealt: Arc::new(dealt),
            only: String::new(),
            settings: Settings::default(),
            phones: Arc::default(),
            seating: 0,
            round: Round::new(1, Rules::default(), in_play, None),
        })
    }

    /// The one way in which a game changes, live or replayed. After an error, drop the game.
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let round = &mut self.round;
        match event {
            Event::Call { ball, clue, .. } => round.call(ball, *clue)?,
            Event::UndoCall { ball } => round.undo_call(ball)?,
            Event::Reveal { call } => round.reveal(*call)?,
            Event::Accept(award) => round.accept(award)?,
            Event::UndoAccept => round.undo_accept()?,
            Event::NewGame { rules, prepared } => self.start_game(rules, prepared.as_deref())?,
            Event::InPlay { only } => self.put_in_play(only)?,
            Event::Settings(settings) => self.settings = checked(settings)?,
            Event::Join { phone, card } => Arc::make_mut(&mut self.phones).give(phone, card)?,
            Event::Collect => self.phones = Arc::default(),
            Event::Shout { card } => {
                round.shouts.push(Shout { card: card.clone(), after: round.call_count() });
            }
            Event::Dismiss { card } => round.shouts.retain(|shout| shout.card != *card),
        }
        if matches!(event, Event::NewGame { .. } | Event::InPlay { .. } | Event::Collect) {
            self.seating += 1;
        }
        Ok(())
    }

    /// The balls that the draw leaves out for now.
    pub(crate) fn skipped(&self) -> &[Ball] {
        if self.settings.skip_unused { self.round.unused() } else { &[] }
    }

    /// The event of drawing a ball. `chance` gives fresh random bits.
    pub(crate) fn drawing(&self, chance: [u64; 2]) -> Result<Event, Refusal> {
        let ball = self.round.next_ball(self.skipped(), chance[0]);
        let ball = ball.ok_or_else(|| Refusal::conflict("no ball is left to draw"))?;
        Ok(self.round.calling(ball, false, chance[1]))
    }

    /// The event of calling a ball that came from a real cage.
    pub(crate) fn entering(&self, typed: &str, chance: u64) -> Result<Event, Refusal> {
        if self.round.prepared.is_some() {
            return Err(Refusal::conflict("a prepared order takes no balls by hand"));
        }
        let ball = read_call(typed, self.round.deck()).map_err(Refusal::mistyped)?;
        Ok(self.round.calling(ball, true, chance))
    }

    /// The event of starting a game, drawn fairly or in a prepared order.
    pub(crate) fn starting(&self, rules: Rules, prepared: Option<&Calls>) -> Event {
        let prepared =
            prepared.map(|order| WrittenBall::all(self.dealt.deck.balls(), order.balls()));
        Event::NewGame { rules, prepared }
    }

    /// The event of putting one card in play or taking it out.
    pub(crate) fn marking(&self, card: &str, in_play: bool) -> Result<Event, Refusal> {
        let whole = &self.dealt.deck;
        let mut ids = self.ids_in_play();
        let id = whole.card(whole.find_card(card)?).id();
        match in_play {
            true => ids.insert(id),
            false => ids.remove(&id),
        };
        match ids.len() {
            0 => Err(Refusal::conflict("at least one card must stay in play")),
            all if all == whole.card_count() => Ok(Event::InPlay { only: String::new() }),
            _ => Ok(Event::InPlay { only: whole.id_list(|id| ids.contains(id)) }),
        }
    }

    pub(crate) fn ids_in_play(&self) -> HashSet<Cow<'_, str>> {
        self.round.deck().cards().map(|card| card.id()).collect()
    }

    /// The event of giving a phone a card, unless it has one.
    pub(crate) fn joining(&self, phone: &str) -> Result<Option<Event>, Refusal> {
        if self.phones.card_of(phone).is_some() {
            return Ok(None);
        }
        let card = match self.phones.next_card(self.round.deck()) {
            _ if self.dealt.bought => Err("this game is played on paper tickets"),
            _ if !self.settings.joining => Err("the caller is not giving out cards just now"),
            card => card.ok_or("every card in play is taken: ask the caller"),
        };
        Ok(Some(Event::Join { phone: phone.to_owned(), card: card.map_err(Refusal::conflict)? }))
    }

    fn start_game(
        &mut self,
        rules: &Rules,
        prepared: Option<&[WrittenBall]>,
    ) -> Result<(), Refusal> {
        let in_play = CardsInPlay::new(&self.dealt, &self.only, rules)?;
        let balls = self.dealt.deck.balls();
        let order = |names: &[WrittenBall]| -> Result<Calls, Refusal> {
            let order: Result<Vec<_>, _> = names.iter().map(|name| name.among(balls)).collect();
            Ok(Calls::new(balls, order?)?)
        };
        let number = self.round.number + usize::from(self.round.call_count() > 0);
        self.round = Round::new(number, rules.clone(), in_play, prepared.map(order).transpose()?);
        Ok(())
    }

    fn put_in_play(&mut self, only: &str) -> Result<(), Refusal> {
        if self.round.prepared.is_some() && !self.round.is_over() {
            return Err(Refusal::conflict(
                "the order was prepared for the cards now in play: start a fair game first",
            ));
        }
        let in_play = Arc::new(CardsInPlay::new(&self.dealt, only, &self.round.rules)?);
        self.round.shouts.retain(|shout| in_play.deck.find_card(&shout.card).is_ok());
        (self.round.in_play, self.only) = (in_play, only.to_owned());
        Ok(())
    }
}

fn checked(settings: &Settings) -> Result<Settings, Refusal> {
    match settings.title.chars().count() {
        ..=LONGEST_TITLE => Ok(settings.clone()),
        _ => Err(Refusal::bad(format!("a title may have up to {LONGEST_TITLE} characters"))),
    }
}
