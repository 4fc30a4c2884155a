//! One game at a time, by the engine's own rule: the twin that the lanes are held against, and the
//! path for games of more than 255 balls. A game costs one pass over the deck for each stage.

use super::GameSetup;
use super::picks::{GROUP, MOST_BALLS, Picks};
use super::tally::{GameTotals, part};
use crate::bingo::{Ball, Calls};
use crate::random::{Purpose, Random};

pub(super) struct Plain<'a> {
    setup: GameSetup<'a>,
    calls: Calls,
    winners: Vec<usize>,
    /// One for each ball, all false between uses, so that balls on no card cost no time.
    marks: Vec<bool>,
}

impl<'a> Plain<'a> {
    pub(super) fn new(setup: GameSetup<'a>) -> Self {
        let marks = vec![false; setup.balls.count()];
        Self { setup, calls: Calls::none(setup.balls), winners: Vec::new(), marks }
    }

    pub(super) fn play(
        &mut self,
        cells: &[Option<Ball>],
        random: Random,
        games: usize,
        tallies: &mut [GameTotals],
    ) {
        if self.setup.balls.count() <= MOST_BALLS {
            self.play_picked(cells, random, games, tallies);
        } else {
            self.play_shuffled(cells, random, games, tallies);
        }
    }

    /// Plays the very orders that the lanes play.
    fn play_picked(
        &mut self,
        cells: &[Option<Ball>],
        mut random: Random,
        games: usize,
        tallies: &mut [GameTotals],
    ) {
        let mut source = Picks::new(&mut random);
        let mut picks = vec![[0; GROUP]; self.setup.balls.count()];
        let mut order = Vec::new();
        for game in 0..games {
            if game % GROUP == 0 {
                picks.iter_mut().enumerate().for_each(|(ball, picks)| source.fill(ball, picks));
            }
            order.clear();
            for (ball, picks) in self.setup.balls.iter().zip(&picks) {
                order.insert(picks[game % GROUP].into(), ball);
            }
            self.play_game(cells, &order, |call| call, tallies);
        }
    }

    /// Orders only the balls that are on the cards, and then draws their places among all the calls.
    fn play_shuffled(
        &mut self,
        cells: &[Option<Ball>],
        mut random: Random,
        games: usize,
        tallies: &mut [GameTotals],
    ) {
        let balls = self.setup.balls.count();
        let is_new = |ball: &Ball| !std::mem::replace(&mut self.marks[ball.index()], true);
        let mut order: Vec<Ball> = cells.iter().flatten().copied().filter(is_new).collect();
        order.iter().for_each(|ball| self.marks[ball.index()] = false);
        for _ in 0..games {
            random.shuffle(&mut order);
            if order.len() == balls {
                self.play_game(cells, &order, |call| call, tallies);
            } else {
                let mut places = self.draw_places(order.len(), &mut random);
                let place = |call: u32| *places.select_nth_unstable(call as usize - 1).1 + 1;
                self.play_game(cells, &order, place, tallies);
            }
        }
    }

    /// A uniform set of `count` places among all the calls, from 0, by Floyd's method.
    fn draw_places(&mut self, count: usize, random: &mut Random) -> Vec<u32> {
        let choices = self.marks.len() - count..self.marks.len();
        let draw = |last: usize| {
            let drawn = random.below(last + 1);
            let place = if self.marks[drawn] { last } else { drawn };
            self.marks[place] = true;
            place as u32
        };
        let places: Vec<u32> = choices.map(draw).collect();
        places.iter().for_each(|&place| self.marks[place as usize] = false);
        places
    }

    /// `true_call` turns a count of calls from `order` into a count of all the calls.
    fn play_game(
        &mut self,
        cells: &[Option<Ball>],
        order: &[Ball],
        mut true_call: impl FnMut(u32) -> u32,
        tallies: &mut [GameTotals],
    ) {
        while self.calls.pop().is_some() {}
        for (lines, tally) in self.setup.stages.iter().zip(tallies) {
            let earliest = self.calls.balls().len() as u32;
            for &ball in &order[earliest as usize..] {
                let called = self.calls.push(ball);
                debug_assert!(called.is_ok());
            }
            self.winners.clear();
            for (card, cells) in cells.chunks_exact(self.setup.card_size).enumerate() {
                let end = lines.finish(cells, &self.calls).max(earliest) as usize;
                // Taking back the calls after a win lets later cards fail at their first cells.
                while self.calls.balls().len() > end {
                    self.calls.pop();
                    self.winners.clear();
                }
                if end == self.calls.balls().len() {
                    self.winners.push(card);
                }
            }
            let winners = self.winners.len() as u32;
            tally.add_games([(true_call(self.calls.balls().len() as u32), winners)]);
            self.winners.iter().for_each(|&card| tally.credit(card, part(winners)));
        }
    }
}

/// The winners of all the stages of one fixed game: a hint of how many there usually are.
pub(super) fn winners_of_one_game(setup: GameSetup<'_>, cells: &[Option<Ball>]) -> u64 {
    let mut tallies = setup.tallies();
    Plain::new(setup).play(cells, Random::new(0, Purpose::Simulate), 1, &mut tallies);
    tallies.iter().map(GameTotals::winners_in_block).sum()
}
