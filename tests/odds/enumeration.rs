//! Tiny games played out in every order of their balls, by rules written apart from the engine's.

use cubingo::bingo::odds::Figure;
use cubingo::bingo::{Balls, Deck};

use crate::plain::{dealt, deck_of, ways};
use crate::{counted, order_for, simulated};

/// The true odds of one stage.
struct Truth {
    ends_at: Vec<f64>,
    tie: f64,
    mean_winners: f64,
    win_share: Vec<f64>,
}

impl Truth {
    /// A deck's balls must be 1 to a few.
    fn of(deck: &Deck) -> Vec<Self> {
        let (balls, cards) = (deck.balls().count(), deck.card_count());
        let stages: Vec<_> = deck.patterns().iter().map(|pattern| ways(deck, pattern)).collect();
        let blank = |_| Self {
            ends_at: vec![0.0; balls],
            tie: 0.0,
            mean_winners: 0.0,
            win_share: vec![0.0; cards],
        };
        let mut truths: Vec<Self> = stages.iter().map(blank).collect();
        let chance = 1.0 / (1..=balls).product::<usize>() as f64;
        for_each_order(&mut Vec::from_iter(1..=balls), 0, &mut |call_of| {
            let complete =
                |way: &Vec<u32>| way.iter().map(|&ball| call_of[ball as usize - 1]).max();
            let mut end = 0;
            for (cards, truth) in stages.iter().zip(&mut truths) {
                let finishes: Vec<usize> = cards
                    .iter()
                    .map(|ways| ways.iter().flat_map(complete).min().unwrap())
                    .collect();
                end = end.max(*finishes.iter().min().unwrap());
                truth.add(end, &finishes, chance);
            }
        });
        truths
    }

    fn add(&mut self, end: usize, finishes: &[usize], chance: f64) {
        let winners = finishes.iter().filter(|&&finish| finish <= end).count() as f64;
        self.ends_at[end - 1] += chance;
        self.tie += if winners > 1.0 { chance } else { 0.0 };
        self.mean_winners += chance * winners;
        for (share, &finish) in self.win_share.iter_mut().zip(finishes) {
            *share += if finish <= end { chance / winners } else { 0.0 };
        }
    }

    fn mean_calls(&self) -> f64 {
        (1..).zip(&self.ends_at).map(|(call, chance)| f64::from(call) * chance).sum()
    }

    #[track_caller]
    fn assert_ended_by(&self, ended_by: &[f64], tolerance: f64) {
        assert_eq!(ended_by.len(), self.ends_at.len());
        for (call, ended) in ended_by.iter().enumerate() {
            let truth: f64 = self.ends_at[..=call].iter().sum();
            assert!((ended - truth).abs() < tolerance, "call {call}: {ended}, not {truth}");
        }
    }
}

fn for_each_order(items: &mut [usize], fixed: usize, visit: &mut impl FnMut(&[usize])) {
    if fixed == items.len() {
        return visit(items);
    }
    for next in fixed..items.len() {
        items.swap(fixed, next);
        for_each_order(items, fixed + 1, visit);
        items.swap(fixed, next);
    }
}

#[test]
fn exact_odds_are_those_of_every_order() {
    let games = [
        ("1x1", 1, "line"),
        ("1x4", 6, "line,house"),
        ("2x2", 6, "row,three-lines,house"),
        ("2x3", 7, "line,two-lines,three-lines"),
        ("3x2", 6, "three-lines,row"),
        // Over 20 lines in all, so these are counted by cells.
        ("3x3", 8, "line,two-lines,three-lines"),
    ];
    for (game, balls, patterns) in games {
        let mut order = order_for(game, 1, patterns);
        (order.balls, order.free) = (Balls::one_to(balls).ok(), game == "3x3");
        let (stages, truths) = (counted(&order), Truth::of(&dealt(&order)));
        assert_eq!(stages.len(), truths.len());
        for (odds, truth) in stages.iter().zip(truths) {
            truth.assert_ended_by(&odds.ended_by, 1e-9);
            assert!((odds.mean_calls.value - truth.mean_calls()).abs() < 1e-9, "{game}");
        }
    }
}

fn lopsided_deck(balls: usize) -> Deck {
    let cards = [[1, 2, 3, 4], [1, 2, 4, 5], [5, 6, 1, 3], [2, 0, 6, 3]].map(Vec::from);
    deck_of("2x2", &cards, "row,three-lines,line")
        .with_balls(Balls::one_to(balls).unwrap())
        .unwrap()
}

/// Within twice its 95% interval, which a right figure leaves once in 10,000 times.
#[track_caller]
pub fn assert_near(figure: Figure, truth: f64) {
    let reach = figure.high - figure.low;
    assert!((figure.value - truth).abs() <= reach + 1e-9, "{figure:?}, not {truth}");
}

#[test]
fn simulated_odds_are_near_those_of_every_order() {
    let deck = lopsided_deck(7);
    for (odds, truth) in simulated(&deck, 40_000, 1).iter().zip(Truth::of(&deck)) {
        truth.assert_ended_by(&odds.ended_by, 0.01);
        assert_near(odds.mean_calls, truth.mean_calls());
        assert_near(odds.tie, truth.tie);
        assert_near(odds.mean_winners, truth.mean_winners);
        for card in 0..deck.card_count() {
            assert_near(odds.win_share[card], truth.win_share[card]);
        }
    }
}

/// Such balls change no winner, and spread evenly over the gaps between the others.
#[test]
fn balls_on_no_card_only_stretch_the_game() {
    let truths = Truth::of(&lopsided_deck(6));
    for (balls, games) in [(255, 2000), (256, 10_000), (2000, 2000), (20_000, 10_000)] {
        for (odds, truth) in simulated(&lopsided_deck(balls), games, 2).iter().zip(&truths) {
            assert_near(odds.mean_calls, truth.mean_calls() * (balls + 1) as f64 / 7.0);
            assert_near(odds.tie, truth.tie);
            assert_near(odds.win_share[3], truth.win_share[3]);
        }
    }
}

#[test]
fn intervals_hold_the_truth_nineteen_times_in_twenty() {
    let deck = lopsided_deck(6).with_patterns(crate::plain::stages("row"));
    let truth = Truth::of(&deck).remove(0);
    let mut misses = [0; 3];
    for seed in 0..400 {
        let odds = simulated(&deck, 256, seed).remove(0);
        let figures = [odds.mean_calls, odds.tie, odds.mean_winners];
        let truths = [truth.mean_calls(), truth.tie, truth.mean_winners];
        for ((misses, figure), truth) in misses.iter_mut().zip(figures).zip(truths) {
            *misses += usize::from(!(figure.low..=figure.high).contains(&truth));
        }
    }
    // 20 are due, give or take 4.4.
    assert!(misses.iter().all(|misses| (8..=34).contains(misses)), "{misses:?}");
}
