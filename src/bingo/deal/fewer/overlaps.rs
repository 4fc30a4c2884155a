//! How many balls each line in hand shares with each line of the rest of the deck.
//!
//! A change of one ball touches only the lines that hold it, and those are listed ball by ball.

use super::moves::Trade;
use super::weights::Weights;
use crate::bingo::{Ball, Deck, Lines};

pub(super) struct Overlaps<'a> {
    /// For each cell of a card: the lines through it.
    through: Vec<Vec<u32>>,
    /// For each line of a card: the costs that it meets.
    costs: Vec<&'a [i64]>,
    /// For each ball: the lines of the deck that hold it, apart from those in hand.
    holders: Vec<Vec<u32>>,
    /// For each line in hand and each line of the deck: the balls that they share, plus the other
    /// line's [`Weights::start`]. That is where to read the cost of one more.
    shared: Vec<Vec<u32>>,
    /// A row of `shared` for a line with no balls yet.
    starts: Vec<u32>,
}

impl<'a> Overlaps<'a> {
    pub(super) fn new(deck: &Deck, lines: &Lines, weights: &'a Weights) -> Self {
        let mut through = vec![Vec::new(); deck.shape().cells()];
        for (number, line) in (0..).zip(lines.iter()) {
            line.iter().for_each(|&cell| through[cell as usize].push(number));
        }
        let lengths = lines.iter().map(|line| deck.card(0).balls_in(line).count());
        let starts: Vec<u32> = lengths.clone().map(|length| weights.start(length)).collect();
        let mut overlaps = Self {
            through,
            costs: lengths.map(|length| weights.costs(length)).collect(),
            holders: vec![Vec::new(); deck.balls().count()],
            shared: Vec::new(),
            starts: starts.repeat(deck.card_count()),
        };
        overlaps.put_down(0, deck.cells());
        overlaps
    }

    /// Takes in hand the cards with these cells.
    pub(super) fn pick_up(&mut self, first_card: usize, hand: &[Option<Ball>]) {
        let (size, lines) = (self.through.len(), self.costs.len());
        let own = first_card * lines..(first_card + hand.len() / size) * lines;
        for ball in hand.iter().flatten() {
            self.holders[ball.index()].retain(|&line| !own.contains(&(line as usize)));
        }
        self.shared.resize_with(own.len(), Vec::new);
        self.shared.iter_mut().for_each(|shared| shared.clone_from(&self.starts));
        for (cell, &ball) in hand.iter().enumerate() {
            let Some(ball) = ball else { continue };
            self.add(cell, ball);
        }
    }

    /// Returns the cards with these cells to the deck.
    pub(super) fn put_down(&mut self, first_card: usize, hand: &[Option<Ball>]) {
        for (card, cells) in (first_card..).zip(hand.chunks(self.through.len())) {
            let first_line = (card * self.costs.len()) as u32;
            for (lines, ball) in self.through.iter().zip(cells) {
                let Some(ball) = ball else { continue };
                self.holders[ball.index()].extend(lines.iter().map(|line| first_line + line));
            }
        }
    }

    /// Enters a trade, and returns what it costs.
    pub(super) fn trade(&mut self, Trade { cell, old, new, other }: Trade) -> i64 {
        let saved = self.remove(cell, old) + other.map_or(0, |other| self.remove(other, new));
        self.add(cell, new) + other.map_or(0, |other| self.add(other, old)) - saved
    }

    /// Puts a ball in an empty cell of the hand, and returns what that costs.
    fn add(&mut self, cell: usize, ball: Ball) -> i64 {
        self.visit(cell, ball, |shared, costs| {
            *shared += 1;
            costs[*shared as usize - 1]
        })
    }

    /// Takes a ball out of a cell of the hand, and returns what that saves.
    fn remove(&mut self, cell: usize, ball: Ball) -> i64 {
        self.visit(cell, ball, |shared, costs| {
            *shared -= 1;
            costs[*shared as usize]
        })
    }

    /// Sums over every pair of a line through `cell` and a line outside the hand that holds `ball`.
    fn visit(&mut self, cell: usize, ball: Ball, change: impl Fn(&mut u32, &[i64]) -> i64) -> i64 {
        let (card, cell) = (cell / self.through.len(), cell % self.through.len());
        let mut sum = 0;
        for &line in &self.through[cell] {
            let costs = self.costs[line as usize];
            let shared = self.shared[card * self.costs.len() + line as usize].as_mut_slice();
            for &other in &self.holders[ball.index()] {
                sum += change(&mut shared[other as usize], costs);
            }
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::{Order, deal};
    use super::super::moves::Moves;
    use super::*;
    use crate::Progress;
    use crate::bingo::Game;
    use crate::bingo::simulator::{Simulation, simulate_first_stage};
    use crate::random::{Purpose, Random};

    /// The sum over all pairs of lines on different cards, counted afresh.
    fn whole_cost(cells: &[Option<Ball>], size: usize, lines: &Lines, weights: &Weights) -> i64 {
        let balls_of = |card: &[Option<Ball>], line: &[u32]| -> Vec<Ball> {
            line.iter().filter_map(|&cell| card[cell as usize]).collect()
        };
        let cards = cells.chunks(size).enumerate();
        let all: Vec<_> = cards
            .flat_map(|(number, card)| lines.iter().map(move |line| (number, balls_of(card, line))))
            .collect();
        let mut cost = 0;
        for (card, ours) in &all {
            for (_, theirs) in all.iter().filter(|(other, _)| other < card) {
                let shared = ours.iter().filter(|ball| theirs.contains(ball)).count();
                let costs = &weights.costs(ours.len())[weights.start(theirs.len()) as usize..];
                cost += costs[..shared].iter().sum::<i64>();
            }
        }
        cost
    }

    #[test]
    fn each_change_costs_what_counting_afresh_gives() {
        for (game, cards) in [(Game::Ball75, 5), (Game::Ball90, 15), ("3x4".parse().unwrap(), 6)] {
            let order = Order::new(game, cards, 3);
            let deck = deal(&order, Progress::NONE).unwrap().deck;
            let (size, lines) = (deck.shape().cells(), deck.lines(&deck.patterns()[0]).unwrap());
            let simulation = Simulation { games: Some(50), ..Simulation::new(1) };
            let pilot = simulate_first_stage(&deck, &lines, &simulation).unwrap();
            let weights = Weights::new(&deck, &lines, &pilot).unwrap();
            let mut overlaps = Overlaps::new(&deck, &lines, &weights);
            let (mut moves, mut random) =
                (Moves::new(&order).unwrap(), Random::new(1, Purpose::Tune));
            let mut cells = deck.cells().to_vec();
            let mut cost = whole_cost(&cells, size, &lines, &weights);
            for first in (0..cards).step_by(moves.cards_in_a_hand()).cycle().take(8) {
                let end = cards.min(first + moves.cards_in_a_hand());
                let hand = &mut cells[first * size..end * size];
                overlaps.pick_up(first, hand);
                moves.pick_up(hand);
                for _ in 0..30 {
                    let Some(trade) = moves.propose(hand, &mut random) else { continue };
                    cost += overlaps.trade(trade);
                    moves.make(trade, hand);
                }
                moves.put_down(hand);
                overlaps.put_down(first, hand);
                assert_eq!(cost, whole_cost(&cells, size, &lines, &weights), "{game}");
            }
            assert_ne!(cells, deck.cells());
        }
    }
}
