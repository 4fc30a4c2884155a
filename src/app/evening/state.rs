//! An evening: its plan, its cards, its phones, the games that are over and the one in hand.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;

use super::phones::Phones;
use super::round::Telling;
use super::{
    CardsInPlay, Choices, Correction, Draw, Event, GameRecord, Glimpse, Night, Playable, Prepared,
    Round, Source, WrittenBall,
};
use crate::app::Refusal;
use crate::app::plan::Plan;
use crate::bingo::{Ball, Card, Deck, NoSuchCard, Rules};
use crate::formats::{read_call, read_cards};
use crate::words::{Words, saying};

pub(crate) const LONGEST_TITLE: usize = 80;

/// The state that a log's events add up to. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Evening {
    /// The log's name.
    pub name: String,
    /// It stays the same in every copy of the log.
    pub id: u64,
    pub title: String,
    /// Without one, the cards came as a file.
    pub plan: Option<Arc<Plan>>,
    /// With one, each game has cards and prizes of its own.
    pub night: Option<Night>,
    /// The cards of the game in hand, in play or not.
    pub all: Arc<Playable>,
    /// The cards as they were before each mending.
    pub editions: Vec<Arc<Playable>>,
    /// How many mendings there had been at the last call. Later cards may never have been printed.
    pub played_edition: usize,
    /// The cards in play, as the caller listed them; empty for all.
    pub only: String,
    pub settings: Settings,
    pub phones: Arc<Phones>,
    /// Rises whenever a phone's card may have changed, so that phones know to ask again.
    pub seating: usize,
    /// Rises whenever a caller begins to check a claim.
    pub holds: usize,
    pub(super) past: Arc<Vec<GameRecord>>,
    pub round: Round,
    pub corrections: Arc<Vec<Correction>>,
}

/// The caller's choices that last from game to game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Settings {
    /// Whether the draw leaves out columns that the open prizes do not use.
    pub skip_unused: bool,
    /// Whether more phones may take a card.
    pub joining: bool,
    /// Whether each call is kept from the players until it is revealed, as a song's title is.
    pub hide_calls: bool,
    /// The same for a word that is spoken, as one that a class is learning to read is.
    pub by_ear: bool,
    /// The address that phones are sent to, while the machine has it.
    pub address: Option<String>,
}

impl Evening {
    /// Its first game is for the cards' own prizes, until an event starts another.
    pub(crate) fn new(name: &str, id: u64, all: Arc<Playable>) -> Result<Self, Refusal> {
        let rules = all.cards.rules();
        let in_play = CardsInPlay::new(&all.cards, "", &rules)?;
        Ok(Self::with_round(name, id, all, Round::new(rules, in_play.into(), Draw::Computer)))
    }

    pub(super) fn with_round(name: &str, id: u64, all: Arc<Playable>, round: Round) -> Self {
        Self {
            name: name.to_owned(),
            id,
            title: Plan::default().title,
            plan: None,
            night: None,
            all,
            editions: Vec::new(),
            played_edition: 0,
            only: String::new(),
            settings: Settings {
                skip_unused: false,
                joining: true,
                hide_calls: false,
                by_ear: false,
                address: None,
            },
            phones: Arc::default(),
            seating: 0,
            holds: 0,
            past: Arc::default(),
            round,
            corrections: Arc::default(),
        }
    }

    /// The one way in which an evening changes, live or replayed. After an error, drop it.
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let correction = self.correction_in(event);
        let is_interval = self.night.as_ref().is_some_and(|night| night.interval_until.is_some());
        let round = &mut self.round;
        match event {
            Event::Mended(_) | Event::NewGame { .. } | Event::InPlay { .. }
                if self.night.is_some() =>
            {
                return Err(Refusal::conflict(
                    "this evening's games and books follow its programme",
                ));
            }
            Event::Call { .. } if is_interval => {
                return Err(Refusal::conflict(saying!("refused-interval")));
            }
            Event::Programme { programme } => self.revise(programme)?,
            Event::Printed => _ = self.night()?,
            Event::Unsold { sheets_of, numbers } => self.leave_unsold(*sheets_of, numbers)?,
            Event::Turn { game, interval_until, ended } => {
                self.turn(*game, *interval_until, ended.as_deref())?
            }
            Event::Plan { plan } => self.plan = Some(plan.clone()),
            Event::Mended(cards) => self.mend(cards)?,
            Event::NewGame { rules, draw } => self.start_game(rules, draw)?,
            Event::Settings(choices) => self.choose(choices)?,
            Event::InPlay { only } => self.put_in_play(only)?,
            &Event::Call { ref ball, clue, .. } => {
                self.played_edition = self.editions.len();
                let is_secret = self.settings.hide_calls || self.settings.by_ear;
                round.call(ball, Telling { clue, is_secret })?;
            }
            Event::UndoCall { ball } => round.undo_call(ball)?,
            Event::CorrectCall { call, was, ball } => {
                round.correct_call(*call, was, ball)?;
                self.retell_ties(*call);
            }
            Event::Reveal { call } => round.reveal(*call)?,
            Event::Hold => self.holds += 1,
            Event::Shout(shout) if shout.prize >= round.rules.prizes.len() => {
                return Err(Refusal::bad("there is no such prize"));
            }
            Event::Shout(shout) => round.shouts.push(shout.clone()),
            Event::Dismiss { card } => round.shouts.retain(|shout| shout.card != *card),
            Event::Accept(award) => round.accept(award)?,
            Event::UndoAccept(asked) => self.take_back(asked)?,
            Event::CorrectPrize { entry, was, winner } => {
                self.correct_prize(*entry, was, winner)?
            }
            Event::NameWinner { entry, card, name } => self.name_winner(*entry, card, name)?,
            Event::Join { phone, card } => Arc::make_mut(&mut self.phones).give(phone, card)?,
            Event::Collect => {
                Arc::make_mut(&mut self.phones).collect();
                // Or the next holder of a card would win on the last one's claim.
                round.shouts.clear();
            }
            Event::SetAside { cards } => self.set_aside(cards)?,
        }
        self.note(correction);
        if !matches!(event, Event::Programme { .. } | Event::Settings(_) | Event::Hold) {
            self.night.iter_mut().for_each(Night::fix);
        }
        if matches!(
            event,
            Event::NewGame { .. }
                | Event::Mended(_)
                | Event::InPlay { .. }
                | Event::Programme { .. }
                | Event::Unsold { .. }
                | Event::Turn { .. }
                | Event::Collect
                | Event::SetAside { .. }
        ) {
            self.seating += 1;
        }
        Ok(())
    }

    /// Of the game in hand, counted from 1.
    pub(crate) fn number(&self) -> usize {
        self.night.as_ref().map_or(self.past.len() + 1, |night| night.number)
    }

    /// What tells it from other evenings.
    pub(crate) fn label(&self, words: &Words) -> String {
        Glimpse::of(self).label(words)
    }

    /// Every card, in play or not.
    pub(crate) fn whole_deck(&self) -> Result<&Deck, Refusal> {
        self.all.cards.deck().ok_or_else(Refusal::no_deck)
    }

    /// For the game in hand: the cards that `only` lists, or those in play if it is empty.
    pub(crate) fn cards_to_print(&self, only: &str) -> Result<Cow<'_, Deck>, Refusal> {
        Ok(match only {
            "" => Cow::Borrowed(self.round.in_play.deck()?),
            _ => Cow::Owned(self.whole_deck()?.only(only)?.with_rules(&self.round.rules)),
        })
    }

    /// The cards of `deck`, which is the whole one or that in play, that somebody has typed.
    pub(super) fn cards_named(&self, typed: &str, deck: &Deck) -> Result<Vec<usize>, Refusal> {
        let older = Vec::from_iter(self.editions.iter().filter_map(|older| older.cards.deck()));
        let read = |deck| {
            read_cards(typed, deck, &older, &self.all.words.fillers())
                .map_err(Refusal::mistyped("refused-card", typed))
        };
        match self.night.as_ref().and(self.all.cards.deck()) {
            Some(whole) => {
                read(whole)?.into_iter().map(|card| self.sold_card(whole, card)).collect()
            }
            None => read(deck),
        }
    }

    /// Whether the draw leaves out the columns that the open prizes do not use.
    pub(crate) fn skips_columns(&self) -> bool {
        self.settings.skip_unused && self.round.may_skip()
    }

    /// The balls that the draw leaves out for now.
    pub(crate) fn skipped(&self) -> &[Ball] {
        if self.skips_columns() { self.round.unused() } else { &[] }
    }

    /// The event of drawing a ball. `chance` gives fresh random bits.
    pub(crate) fn drawing(&self, chance: [u64; 2]) -> Result<Event, Refusal> {
        if self.round.draw.source() == Source::Cage {
            return Err(Refusal::conflict("this game's balls come from a real cage"));
        }
        let ball = self.round.next_ball(self.skipped(), chance[0]);
        let ball = ball.ok_or_else(|| Refusal::conflict(saying!("refused-no-ball")))?;
        Ok(self.round.calling(ball, false, chance[1]))
    }

    /// The event of calling a ball that came from a real cage.
    pub(crate) fn entering(&self, typed: &str, chance: u64) -> Result<Event, Refusal> {
        Ok(self.round.calling(self.typed_ball(typed)?, true, chance))
    }

    /// The event of putting a ball in the place of a call, counted from 1.
    pub(crate) fn correcting(
        &self,
        call: usize,
        was: WrittenBall,
        typed: &str,
    ) -> Result<Event, Refusal> {
        let ball = WrittenBall::of(self.round.balls(), self.typed_ball(typed)?);
        Ok(Event::CorrectCall { call, was, ball })
    }

    fn typed_ball(&self, typed: &str) -> Result<Ball, Refusal> {
        self.check_fair()?;
        read_call(typed, self.round.kit()).map_err(Refusal::mistyped("refused-ball", typed))
    }

    fn check_fair(&self) -> Result<(), Refusal> {
        match self.round.draw.order() {
            Some(_) => Err(Refusal::conflict("a prepared order takes no balls by hand")),
            None => Ok(()),
        }
    }

    /// The event of starting a game, under the last one's rule for late claims.
    pub(crate) fn starting(&self, rules: Rules, draw: Draw<Vec<WrittenBall>>) -> Event {
        Event::NewGame { rules: Rules { late_claims: self.round.rules.late_claims, ..rules }, draw }
    }

    /// The event of putting one card in play or taking it out.
    pub(crate) fn marking(&self, card: &str, in_play: bool) -> Result<Event, Refusal> {
        let (whole, mut ids) = (self.whole_deck()?, self.ids_in_play());
        let id = whole.card(whole.find_card(card)?).id();
        match in_play {
            true => ids.insert(id),
            false => ids.remove(&id),
        };
        keeping(whole, &ids)
    }

    /// The event of playing with every card but those that are listed.
    pub(crate) fn leaving_out(&self, list: &str) -> Result<Event, Refusal> {
        let whole = self.whole_deck()?;
        let mut ids: HashSet<_> = whole.cards().map(Card::id).collect();
        let away: Vec<usize> = match whole.only(list) {
            Ok(away) => away.cards().map(Card::position).collect(),
            Err(NoSuchCard::EmptyList) => Vec::new(),
            // A list without ranges may be typed as claims are: `3 7 and 12`.
            Err(_) => self.cards_named(list, whole)?,
        };
        for card in away {
            ids.remove(&whole.card(card).id());
        }
        keeping(whole, &ids)
    }

    pub(crate) fn ids_in_play(&self) -> HashSet<Cow<'_, str>> {
        self.round.deck().into_iter().flat_map(Deck::cards).map(Card::id).collect()
    }

    fn start_game(&mut self, rules: &Rules, draw: &Draw<Vec<WrittenBall>>) -> Result<(), Refusal> {
        let in_play = match (&rules.prizes, rules.settle)
            == (&self.round.rules.prizes, self.round.rules.settle)
        {
            true => self.round.in_play.clone(),
            false => CardsInPlay::new(&self.all.cards, &self.only, rules)?.into(),
        };
        let draw = match draw {
            Draw::Prepared(order) => Draw::Prepared(Prepared::new(order, self.round.balls())?),
            _ => Draw::fair(draw.source() == Source::Cage),
        };
        self.turn_to(Round::new(rules.clone(), in_play, draw));
        Ok(())
    }

    fn mend(&mut self, mended: &Arc<Playable>) -> Result<(), Refusal> {
        let rules = self.round.rules.clone();
        let in_play = CardsInPlay::new(&mended.cards, &self.only, &rules)?;
        self.turn_to(Round::new(rules, in_play.into(), Draw::Computer));
        self.editions.push(std::mem::replace(&mut self.all, mended.clone()));
        Ok(())
    }

    /// A game with no calls is no game, and leaves no record.
    fn turn_to(&mut self, next: Round) {
        if self.round.call_count() > 0 {
            let ended = self.game_in_hand();
            Arc::make_mut(&mut self.past).push(ended);
        }
        self.round = next;
    }

    pub(super) fn put_in_play(&mut self, only: &str) -> Result<(), Refusal> {
        let round = &mut self.round;
        let in_play = CardsInPlay::new(&self.all.cards, only, &round.rules)?;
        round
            .shouts
            .retain(|shout| in_play.deck().is_ok_and(|it| it.find_card(&shout.card).is_ok()));
        if let Draw::Prepared(order) = &mut round.draw {
            order.reconsider();
        }
        (round.in_play, self.only) = (in_play.into(), only.to_owned());
        Ok(())
    }

    fn choose(&mut self, choices: &Choices) -> Result<(), Refusal> {
        if let Some(title) = &choices.title {
            if title.chars().count() > LONGEST_TITLE {
                return Err(Refusal::bad(format!(
                    "a title may have up to {LONGEST_TITLE} characters"
                )));
            }
            self.title = title.clone();
        }
        if let Some(is_cage) = choices.cage {
            self.check_fair()?;
            self.round.draw = Draw::fair(is_cage);
        }
        let (settings, rules) = (&mut self.settings, &mut self.round.rules);
        rules.late_claims = choices.late_claims.unwrap_or(rules.late_claims);
        settings.skip_unused = choices.skip_unused.unwrap_or(settings.skip_unused);
        settings.joining = choices.joining.unwrap_or(settings.joining);
        settings.hide_calls = choices.hide_calls.unwrap_or(settings.hide_calls);
        settings.by_ear = choices.by_ear.unwrap_or(settings.by_ear);
        settings.address = choices.address.clone().or(settings.address.take());
        Ok(())
    }
}

fn keeping(whole: &Deck, ids: &HashSet<Cow<'_, str>>) -> Result<Event, Refusal> {
    match ids.len() {
        0 => Err(Refusal::conflict(saying!("refused-last-card"))),
        all if all == whole.card_count() => Ok(Event::InPlay { only: String::new() }),
        _ => Ok(Event::InPlay { only: whole.id_list(|id| ids.contains(id)) }),
    }
}
