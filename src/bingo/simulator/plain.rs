//! One game at a time, by the engine's own rule: the twin that the lanes are held against, and the
//! path for games too large for them. A game costs one pass over the deck for each stage.

use super::picks::{GROUP, Picks};
use super::spells::Lots;
use super::tally::{GameTotals, part};
use super::{GameSetup, lanes};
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
        if self.setup.balls.count() <= lanes::MOST_BALLS {
            for_each_order(self.setup, random, games, |order| {
                self.play_game(cells, order, |call| call, tallies);
            });
        } else {
            self.play_shuffled(cells, random, games, tallies);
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

/// Visits the very orders that the lanes play.
fn for_each_order(
    setup: GameSetup<'_>,
    mut random: Random,
    games: usize,
    mut visit: impl FnMut(&[Ball]),
) {
    let mut source = Picks::new(&mut random);
    let mut rows = vec![[0; GROUP]; setup.balls.count()];
    let mut order = Vec::new();
    for lane in (0..games).map(|game| game % GROUP) {
        if lane == 0 && setup.has_spells() {
            rows.iter_mut().for_each(|spells| source.fill_spells(spells));
        } else if lane == 0 {
            rows.iter_mut().enumerate().for_each(|(ball, picks)| source.fill(ball, picks));
        }
        order.clear();
        if setup.has_spells() {
            let lots = Lots::new(&mut random);
            order.extend(setup.balls.iter());
            order.sort_by_cached_key(|&ball| (rows[ball.index()][lane], lots.of(ball)));
        } else {
            for (ball, picks) in setup.balls.iter().zip(&rows) {
                order.insert(picks[lane].into(), ball);
            }
        }
        visit(&order);
    }
}

/// The cards that win a stage of one fixed game, or come within a spell of it: a hint of how many
/// there usually are.
pub(super) fn finalists_of_one_game(setup: GameSetup<'_>, cells: &[Option<Ball>]) -> u64 {
    let spell = setup.balls.count() as u32 / 256;
    let mut finalists = 0;
    for_each_order(setup, Random::new(0, Purpose::Simulate), 1, |order| {
        let (calls, mut end) = (Calls::of_distinct(setup.balls, order.to_vec()), 0);
        for lines in setup.stages {
            let cards = cells.chunks_exact(setup.card_size);
            let finishes: Vec<u32> = cards.map(|cells| lines.finish(cells, &calls)).collect();
            end = finishes.iter().min().map_or(end, |&first| end.max(first));
            finalists += finishes.iter().filter(|&&finish| finish <= end + spell).count() as u64;
        }
    });
    finalists
}
