//! Decks in which sharing a number and being able to tie come apart.

use crate::bingo::lines::for_each_choice;
use crate::random::Random;

/// The judge's largest number.
const LARGEST: usize = 3000;
/// Groups of balls, and how many rows all their fives make.
const GROUPS: [(usize, usize); 4] = [(9, 126), (8, 56), (7, 21), (6, 6)];

type CardRow = [u32; 5];

/// What a generated deck is like. `puzzle::kind` names and describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TiesTrap {
    Blocked,
    ThreeWay,
    OneLastNumber,
    EqualRows,
    LatePair,
    TieFree,
    PairOrder,
    Random,
}

impl TiesTrap {
    /// The fewest cards that have this kind.
    pub(crate) fn least_size(self) -> usize {
        self.rows().len().max(1)
    }

    /// The rows that set the trap, one for each of a few cards in deck order. Digits stand for balls.
    fn rows(self) -> &'static [CardRow] {
        match self {
            Self::Blocked => &[[0, 1, 2, 3, 4], [0, 5, 6, 7, 8], [1, 2, 5, 6, 7]],
            Self::ThreeWay => &[[0, 1, 2, 3, 4], [0, 5, 6, 7, 8], [0, 1, 2, 5, 6]],
            Self::OneLastNumber => &[[0, 1, 2, 3, 4], [0, 1, 5, 6, 7], [1, 2, 3, 5, 6]],
            Self::EqualRows => &[[0, 1, 2, 3, 4], [0, 1, 2, 3, 4]],
            Self::LatePair => &[[0, 1, 2, 3, 4], [0, 5, 6, 7, 8]],
            Self::PairOrder => {
                &[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [5, 10, 11, 12, 13], [0, 14, 15, 16, 17]]
            }
            Self::TieFree | Self::Random => &[],
        }
    }

    /// The numbers of this many cards, at least [`Self::least_size`], row by row.
    pub(crate) fn deck(self, cards: usize, random: &mut Random) -> Vec<u32> {
        let mut numbers: Vec<u32> = (1..=LARGEST.max(25 * cards) as u32).collect();
        random.shuffle(&mut numbers);
        if self == Self::Random {
            numbers.truncate(25 + random.below(LARGEST - 24));
            return (0..cards).flat_map(|_| random.choose(&mut numbers, 25).to_vec()).collect();
        }
        // The cards start out sharing nothing, and a row that is replaced gives up its own numbers.
        let mut rows: Vec<CardRow> = numbers.as_chunks().0[..5 * cards].to_vec();
        let mut seats: Vec<usize> = (0..cards).rev().collect();
        if self != Self::LatePair {
            random.shuffle(&mut seats);
        }
        let (trapped, others) = seats.split_at_mut(self.rows().len());
        trapped.sort_unstable();
        let balls: Vec<u32> = trapped.iter().flat_map(|&card| rows[5 * card]).collect();
        for (&card, row) in trapped.iter().zip(self.rows()) {
            rows[5 * card] = row.map(|digit| balls[digit as usize]);
        }
        for row in 0..5 {
            random.shuffle(others);
            overlap_without_ties(
                &mut rows,
                &others.iter().map(|card| 5 * card + row).collect::<Vec<_>>(),
            );
        }
        rows.iter_mut().for_each(|row| random.shuffle(row));
        rows.chunks_mut(5).for_each(|card| random.shuffle(card));
        rows.into_flattened()
    }
}

/// Replaces the rows at `places` by every five of some groups, as far as whole groups fit.
fn overlap_without_ties(rows: &mut [CardRow], mut places: &[usize]) {
    while let Some(&(size, count)) = GROUPS.iter().find(|&&(_, count)| count <= places.len()) {
        let group = [rows[places[0]], rows[places[1]]].concat();
        let mut next = 0;
        for_each_choice(&group[..size], 5, &mut |five| {
            rows[places[next]].copy_from_slice(five);
            next += 1;
        });
        places = &places[count..];
    }
}
