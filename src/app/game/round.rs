//! One game, from its first call to its last prize.

use std::sync::Arc;

use super::event::WrittenBall;
use super::{Award, Event, PlayableDeck, Rules};
use crate::app::Refusal;
use crate::bingo::{Ball, Calls, Deck, Lines, Pattern, check_prizes, draw};

const MOST_STAGES: usize = 20;
const MOST_PRIZES: usize = 1000;

/// One game. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Round {
    /// Counted from 1.
    pub number: usize,
    pub rules: Rules,
    pub in_play: Arc<CardsInPlay>,
    pub calls: Calls,
    /// One for each call.
    pub clues_shown: Vec<ClueShown>,
    pub awards: Vec<Award>,
    pub shouts: Vec<Shout>,
    /// The order of the balls, if it was fixed beforehand.
    pub prepared: Option<Arc<Calls>>,
}

/// The cards in play, and the stages compiled for them.
pub(crate) struct CardsInPlay {
    pub deck: Deck,
    pub bought: bool,
    stages: Vec<CompiledStage>,
}

struct CompiledStage {
    lines: Lines,
    /// The balls of the columns that the pattern does not use, rising.
    unused: Vec<Ball>,
}

/// How a call of a clue game is shown.
#[derive(Clone, Copy)]
pub(crate) struct ClueShown {
    pub clue: usize,
    pub revealed: bool,
}

/// A phone's claim, and how many calls stood when it was made.
#[derive(Clone)]
pub(crate) struct Shout {
    pub card: String,
    pub after: usize,
}

impl CardsInPlay {
    pub(crate) fn new(dealt: &PlayableDeck, only: &str, rules: &Rules) -> Result<Self, Refusal> {
        let mut deck = if only.is_empty() { dealt.deck.clone() } else { dealt.deck.only(only)? };
        if !rules.patterns.is_empty() {
            let patterns = rules.patterns.iter().map(|name| name.parse());
            deck = deck.with_patterns(patterns.collect::<Result<_, _>>()?);
        }
        check_prizes(rules.prizes, deck.patterns().len())?;
        if rules.prizes > MOST_PRIZES || deck.patterns().len() > MOST_STAGES {
            return Err(Refusal::bad(format!(
                "a game may have up to {MOST_STAGES} stages or {MOST_PRIZES} prizes"
            )));
        }
        let compile = |lines| CompiledStage { unused: unused_balls(&deck, &lines), lines };
        let stages = deck.stage_lines()?.into_iter().map(compile).collect();
        Ok(Self { deck, bought: dealt.bought, stages })
    }

    pub(crate) fn lines(&self, stage: usize) -> &Lines {
        &self.stages[stage].lines
    }
}

fn unused_balls(deck: &Deck, lines: &Lines) -> Vec<Ball> {
    let mut is_needed = vec![false; deck.balls().count()];
    for ball in deck.cards().flat_map(|card| card.balls_in(lines.all_cells())) {
        is_needed[ball.index()] = true;
    }
    let column = |ball| deck.column_of(ball);
    let needed = deck.balls().iter().filter(|ball| is_needed[ball.index()]);
    let used: Vec<usize> = needed.filter_map(column).collect();
    deck.balls().iter().filter(|&ball| column(ball).is_some_and(|at| !used.contains(&at))).collect()
}

impl Round {
    pub(super) fn new(
        number: usize,
        rules: Rules,
        in_play: CardsInPlay,
        prepared: Option<Calls>,
    ) -> Self {
        Self {
            number,
            rules,
            calls: Calls::none(in_play.deck.balls()),
            in_play: Arc::new(in_play),
            clues_shown: Vec::new(),
            awards: Vec::new(),
            shouts: Vec::new(),
            prepared: prepared.map(Arc::new),
        }
    }

    /// The cards in play.
    pub(crate) fn deck(&self) -> &Deck {
        &self.in_play.deck
    }

    pub(crate) fn call_count(&self) -> usize {
        self.calls.balls().len()
    }

    /// The stage being played, counted from 0, or the last one once the game is over.
    pub(crate) fn stage(&self) -> usize {
        self.awards.len().min(self.in_play.stages.len() - 1)
    }

    pub(crate) fn pattern(&self) -> &Pattern {
        &self.deck().patterns()[self.stage()]
    }

    pub(crate) fn lines(&self) -> &Lines {
        self.in_play.lines(self.stage())
    }

    /// The cards that have taken a prize in this stage.
    pub(super) fn stage_winners(&self) -> impl Iterator<Item = &str> {
        let awards = self.awards.iter().filter(|award| award.stage == self.stage());
        awards.flat_map(|award| &award.winners).map(|winner| winner.card.as_str())
    }

    pub(crate) fn is_over(&self) -> bool {
        let players = if self.in_play.bought { usize::MAX } else { self.deck().card_count() };
        self.stage_winners().count() >= self.rules.prizes.min(players)
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        match self.is_over() {
            true => Err(Refusal::conflict("this game is over")),
            false => Ok(()),
        }
    }

    /// Refuses a request that was made before the last call or undo.
    pub(crate) fn check_after(&self, after: Option<usize>) -> Result<(), Refusal> {
        match after {
            Some(after) if after != self.call_count() => Err(Refusal::conflict(format!(
                "the game has moved on: it stands at call {}, not {after}",
                self.call_count()
            ))),
            _ => Ok(()),
        }
    }

    /// The balls that may be skipped in this stage. A prepared order counts on all of them.
    pub(crate) fn unused(&self) -> &[Ball] {
        if self.prepared.is_some() { &[] } else { &self.in_play.stages[self.stage()].unused }
    }

    /// The next ball: the first uncalled one of the prepared order, or of a fresh fair one.
    /// So a fair game's coming balls exist nowhere, and an undone ball is no likelier than others.
    pub(super) fn next_ball(&self, skipped: &[Ball], seed: u64) -> Option<Ball> {
        let order = self.prepared.clone().unwrap_or_else(|| draw(self.deck().balls(), seed).into());
        let is_left = |ball: &Ball| self.calls.call_of(*ball).is_none() && !skipped.contains(ball);
        order.balls().iter().copied().find(is_left)
    }

    /// The event of calling `ball`; `chance` picks one of its clues.
    pub(super) fn calling(&self, ball: Ball, by_hand: bool, chance: u64) -> Event {
        let clue = chance % self.deck().clues(ball).len().max(1) as u64;
        Event::Call {
            ball: WrittenBall::of(self.deck().balls(), ball),
            clue: clue as usize,
            by_hand,
        }
    }

    /// The event of taking the last call back.
    pub(crate) fn undoing(&self) -> Result<Event, Refusal> {
        let last = self.calls.balls().last();
        let &ball = last.ok_or_else(|| Refusal::conflict("there is no call to take back"))?;
        Ok(Event::UndoCall { ball: WrittenBall::of(self.deck().balls(), ball) })
    }

    /// Whether a claim has been accepted since the last call.
    pub(crate) fn ends_on_award(&self) -> bool {
        self.awards.last().is_some_and(|award| award.after == self.call_count())
    }

    pub(super) fn call(&mut self, name: &WrittenBall, clue: usize) -> Result<(), Refusal> {
        self.check_not_over()?;
        let ball = name.among(self.deck().balls())?;
        if let Some(call) = self.calls.call_of(ball) {
            let name = self.deck().balls().name(ball);
            return Err(Refusal::conflict(format!("{name} has come already, at call {call}")));
        }
        self.calls.push(ball)?;
        self.clues_shown.push(ClueShown { clue, revealed: false });
        Ok(())
    }

    pub(super) fn undo_call(&mut self, name: &WrittenBall) -> Result<(), Refusal> {
        if self.ends_on_award() {
            return Err(Refusal::conflict("a prize rests on this call: take that back first"));
        }
        if self.calls.pop() != Some(name.among(self.deck().balls())?) {
            return Err(Refusal::conflict("only the last call can be taken back"));
        }
        self.clues_shown.pop();
        let standing = self.call_count();
        self.shouts.retain(|shout| shout.after <= standing);
        Ok(())
    }

    pub(super) fn reveal(&mut self, call: usize) -> Result<(), Refusal> {
        let reading = call.checked_sub(1).and_then(|at| self.clues_shown.get_mut(at));
        reading.ok_or_else(|| Refusal::conflict(format!("there is no call {call}")))?.revealed =
            true;
        Ok(())
    }

    pub(super) fn accept(&mut self, award: &Award) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.check_after(Some(award.after))?;
        if award.stage != self.stage() || award.winners.is_empty() {
            return Err(Refusal::conflict("none of these claims wins this stage"));
        }
        self.awards.push(award.clone());
        self.shouts.clear();
        Ok(())
    }

    pub(super) fn undo_accept(&mut self) -> Result<(), Refusal> {
        self.awards.pop().ok_or_else(|| Refusal::conflict("there is no prize to take back"))?;
        self.shouts.clear();
        Ok(())
    }
}
