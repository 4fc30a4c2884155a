//! The ties puzzle against the plain rule, on decks built to be hard.

use cubingo::Progress;
use cubingo::bingo::ties::all_ties;
use cubingo::bingo::{Deck, Pattern, solve_ties};

use crate::support::dice::Dice;
use crate::support::overlapping::{Card, Overlapping};
use crate::support::plain_ties::{self, Ways};

pub fn ways(cards: &[Card]) -> Vec<Ways> {
    cards.iter().map(|card| card.map(Vec::from).into()).collect()
}

/// Checks the first pair, its witness and the list of all pairs. Returns how many pairs there are.
#[track_caller]
fn check(cards: &[Card]) -> usize {
    let (ways, tie) = (ways(cards), solve_ties(cards).unwrap());
    let pairs = plain_ties::pairs(&ways);
    assert_eq!(tie.as_ref().map(|tie| tie.pair.map(|card| card - 1)), pairs.first().copied());
    if let Some(tie) = tie {
        plain_ties::assert_ends_in_tie(&ways, &tie.calls, pairs[0]);
    }
    let cells = cards.as_flattened().as_flattened().iter().copied().map(Some);
    let deck = Deck::from_numbers("5x5".parse().unwrap(), cells).unwrap();
    assert_eq!(all_ties(&deck.with_patterns(vec![Pattern::Row]), Progress::NONE).unwrap(), pairs);
    pairs.len()
}

#[test]
fn dense_decks_follow_the_plain_rule() {
    let mut dice = Dice::new(1);
    let (mut tying, mut all) = (0, 0);
    for _ in 0..150 {
        // Each card's first row comes from a few balls, so that most ties are blocked.
        let (count, pool) = (2 + dice.below(40), 5 + dice.below(6));
        let card = |card: usize| -> Card {
            let shared = dice.order(pool);
            let own = |row: usize, column: usize| (20 + 25 * card + 5 * row + column) as u32;
            std::array::from_fn(|row| {
                std::array::from_fn(
                    |column| if row == 0 { shared[column] } else { own(row, column) },
                )
            })
        };
        tying += check(&(0..count).map(card).collect::<Vec<_>>());
        all += count * (count - 1) / 2;
    }
    assert!(tying > all / 10 && tying < all * 9 / 10, "{tying} of {all}");
}

#[test]
fn whole_groups_never_tie() {
    for group in 5..=8 {
        assert_eq!(check(&Overlapping::blocked(group, 1).shuffled()), 0);
    }
    assert_eq!(solve_ties(&Overlapping::blocked(12, 1).shuffled()), Ok(None));
}

#[test]
fn nearly_tie_free_decks_follow_the_plain_rule() {
    for (group, seed) in [(7, 1), (7, 2), (7, 3), (8, 4)] {
        let deck = || Overlapping::blocked(group, seed);
        assert_eq!(check(&deck().with_late_pair().shuffled()), 1);
        assert!(check(&deck().with_rows_missing().shuffled()) > 0);
        assert!(check(&deck().with_bridges().shuffled()) > 0);
    }
}

#[test]
fn whole_groups_with_a_few_balls_changed_follow_the_plain_rule() {
    let mut dice = Dice::new(2);
    for seed in 0..60 {
        let mut cards = Overlapping::blocked(6 + dice.below(2), seed).shuffled();
        for _ in 0..=dice.below(3) {
            let (ball, card) = (dice.pick(&cards)[dice.below(5)][0], dice.below(cards.len()));
            if !cards[card].as_flattened().contains(&ball) {
                cards[card][dice.below(5)][dice.below(5)] = ball;
            }
        }
        check(&cards);
    }
}

#[test]
fn a_third_row_blocks_only_if_it_avoids_the_last_ball() {
    let deck = |third: [u32; 5]| {
        let rows = [[1, 2, 3, 4, 5], [1, 6, 7, 8, 9], third];
        let own = |card: u32, row: u32| std::array::from_fn(|at| 100 * card + 10 * row + at as u32);
        (1..)
            .zip(rows)
            .map(|(card, row)| [row, own(card, 1), own(card, 2), own(card, 3), own(card, 4)])
            .collect::<Vec<Card>>()
    };
    let first_pair = |third| solve_ties(&deck(third)).unwrap().unwrap().pair;
    assert_eq!(first_pair([2, 3, 6, 7, 8]), [1, 3]);
    assert_eq!(first_pair([1, 2, 3, 6, 7]), [1, 2]);
    assert_eq!(check(&deck([1, 2, 3, 6, 7])), 3);
}

#[cfg(feature = "cli")]
mod command {
    use super::*;
    use crate::support::overlapping::ties_input;
    use crate::support::{Folder, numbers};

    #[test]
    fn the_json_witness_replays_as_a_tie() {
        let cards = Overlapping::blocked(7, 1).with_rows_missing().shuffled();
        let report = Folder::new().pipe("solve ties --json", ties_input(&cards)).json();
        let pair = numbers(&report["pair"]);
        let pair = [pair[0], pair[1]].map(|card| card as usize - 1);
        plain_ties::assert_ends_in_tie(&ways(&cards), &numbers(&report["calls"]), pair);
    }
}
