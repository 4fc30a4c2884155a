//! The cards in play, and what they are played for.

use std::sync::OnceLock;

use super::{PlayableDeck, Rules, stages_named};
use crate::app::Refusal;
use crate::bingo::{Ball, Deck, Lines, check_prizes};

const MOST_STAGES: usize = 20;
const MOST_PRIZES: usize = 1000;

/// The cards in play, and the stages compiled for them.
pub(crate) struct CardsInPlay {
    pub deck: Deck,
    pub bought: bool,
    stages: Vec<CompiledStage>,
}

struct CompiledStage {
    lines: Lines,
    /// It takes a pass over the deck, which a replay of past games would pay for nothing.
    unused: OnceLock<Vec<Ball>>,
}

impl CardsInPlay {
    pub(crate) fn new(dealt: &PlayableDeck, only: &str, rules: &Rules) -> Result<Self, Refusal> {
        let mut deck = if only.is_empty() { dealt.deck.clone() } else { dealt.deck.only(only)? };
        if !rules.patterns.is_empty() {
            deck = deck.with_patterns(stages_named(&rules.patterns)?);
        }
        check_prizes(rules.prizes, deck.patterns().len())?;
        if rules.prizes > MOST_PRIZES || deck.patterns().len() > MOST_STAGES {
            return Err(Refusal::bad(format!(
                "a game may have up to {MOST_STAGES} stages or {MOST_PRIZES} prizes"
            )));
        }
        let compile = |lines| CompiledStage { lines, unused: OnceLock::new() };
        let stages = deck.stage_lines()?.into_iter().map(compile).collect();
        Ok(Self { deck, bought: dealt.bought, stages })
    }

    pub(crate) fn lines(&self, stage: usize) -> &Lines {
        &self.stages[stage].lines
    }

    /// The balls of the columns that a stage's pattern does not use, rising.
    pub(super) fn unused(&self, stage: usize) -> &[Ball] {
        self.stages[stage].unused.get_or_init(|| unused_balls(&self.deck, self.lines(stage)))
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
