//! Inputs of the ties puzzle whose rows overlap heavily.

use super::dice::Dice;

pub type Row = [u32; 5];
pub type Card = [Row; 5];

/// A deck that cannot tie, and ways to spoil that as late in the deck as possible.
pub struct Overlapping {
    pub cards: Vec<Card>,
    /// Row r of every card is five of `groups[r]`, and every five of them is on one card.
    groups: Vec<Vec<u32>>,
    unused: Vec<u32>,
    dice: Dice,
}

impl Overlapping {
    /// Five groups of this many balls: 12 give 792 cards, 14 give 2,002 and 18 give 8,568.
    pub fn blocked(group: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut unused = dice.order(3000);
        let groups: Vec<Vec<u32>> = (0..5).map(|_| unused.drain(..group).collect()).collect();
        let mut piles: Vec<Vec<Row>> = groups.iter().map(|balls| fives(balls)).collect();
        piles.iter_mut().for_each(|pile| dice.shuffle(pile));
        let cards = (0..piles[0].len()).map(|at| std::array::from_fn(|row| piles[row][at]));
        Self { cards: cards.collect(), groups, unused, dice }
    }

    /// Two more cards, which share one number and nothing else.
    pub fn with_late_pair(mut self) -> Self {
        let (first, mut second) = (self.fresh_card(), self.fresh_card());
        second[4][4] = first[4][4];
        self.cards.extend([first, second]);
        self
    }

    /// Every group lacks a row, so the rows that differ from it in one ball can tie.
    pub fn with_rows_missing(mut self) -> Self {
        let missing = self.cards.swap_remove(0);
        self.cards.sort_by_key(|card| (0..5).any(|row| shared(&card[row], &missing[row]) == 4));
        self
    }

    /// Two more cards, each with a row of three balls of one group and two of another.
    /// Such a row ties with every row that holds all that it has of a group.
    pub fn with_bridges(mut self) -> Self {
        let parts = [0, 1, 2, 3].map(|group| self.groups[group][..3 - group % 2].to_vec());
        self.cards.sort_by_key(|card| {
            (0..4).any(|row| shared(&card[row], &parts[row]) == parts[row].len())
        });
        for ends in parts.chunks(2) {
            let mut bridge = self.fresh_card();
            bridge[0].copy_from_slice(&ends.concat());
            self.cards.push(bridge);
        }
        self
    }

    /// The cards, with the rows of each and the balls of each row in a random order.
    pub fn shuffled(mut self) -> Vec<Card> {
        for card in &mut self.cards {
            card.iter_mut().for_each(|row| self.dice.shuffle(row));
            self.dice.shuffle(card);
        }
        self.cards
    }

    fn fresh_card(&mut self) -> Card {
        [(); 5].map(|()| [(); 5].map(|()| self.unused.pop().unwrap()))
    }
}

/// The cards as a judge sends them.
pub fn ties_input(cards: &[Card]) -> String {
    let row = |row: &Row| row.map(|number| number.to_string()).join(" ") + "\n";
    let cards: Vec<String> = cards.iter().map(|card| card.iter().map(row).collect()).collect();
    format!("{}\n{}", cards.len(), cards.join("\n"))
}

fn fives(balls: &[u32]) -> Vec<Row> {
    let row = |mask: u32| {
        let mut chosen = (0..balls.len()).filter(|at| mask >> at & 1 == 1);
        [(); 5].map(|()| balls[chosen.next().unwrap()])
    };
    (0..1_u32 << balls.len()).filter(|mask| mask.count_ones() == 5).map(row).collect()
}

fn shared(one: &[u32], other: &[u32]) -> usize {
    one.iter().filter(|ball| other.contains(ball)).count()
}
