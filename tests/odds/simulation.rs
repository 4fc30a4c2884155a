//! The simulator against what is known exactly.

use std::ops::ControlFlow;
use std::sync::Mutex;

use cubingo::Progress;
use cubingo::bingo::deal::{Order, deal};
use cubingo::bingo::odds::{Odds, OddsError, simulate, simulate_fresh};
use cubingo::bingo::{Balls, TiePolicy};

use crate::enumeration::assert_near;
use crate::plain::{dealt, order};
use crate::{counted, order_for, simulated, simulation};

fn on_fresh_decks(order: &Order, games: u64, seed: u64) -> Vec<Odds> {
    simulate_fresh(order, &simulation(games, seed), Progress::NONE).unwrap()
}

#[test]
fn one_simulated_card_takes_as_long_as_counted() {
    let games = [
        ("75", "line,two-lines,three-lines"),
        ("75", "stamp,kite"),
        ("90", "line,two-lines,house"),
        ("80", "x"),
        ("2x2x2", "line,corners"),
        ("10x10", "row"),
    ];
    for (game, patterns) in games {
        let order = order_for(game, 1, patterns);
        for (odds, exact) in simulated(&dealt(&order), 2000, 3).iter().zip(counted(&order)) {
            assert_near(odds.mean_calls, exact.mean_calls.value);
            assert_eq!((odds.tie.value, odds.win_share[0].value), (0.0, 1.0));
        }
    }
}

#[test]
fn fresh_decks_have_the_exact_odds_of_random_cards() {
    let order = order("75", 10, 0);
    let (odds, exact) = (on_fresh_decks(&order, 30_000, 4).remove(0), counted(&order).remove(0));
    assert_near(odds.mean_calls, exact.mean_calls.value);
    assert_near(odds.tie, exact.tie.value);
    assert_near(odds.mean_winners, exact.mean_winners.value);
    assert!(odds.tie.high - odds.tie.low < 0.01 && odds.win_share.is_empty());
}

/// Two cards of one cell either always tie or never do, so each deck is worth one game.
#[test]
fn intervals_on_fresh_decks_allow_for_the_luck_of_the_deals() {
    let tie = on_fresh_decks(&order("1x1", 2, 0), 25_600, 5)[0].tie;
    assert_near(tie, 1.0 / 3.0);
    assert!((0.1..0.13).contains(&(tie.high - tie.low)), "{tie:?}");
}

#[test]
fn a_tie_free_deck_never_ties_and_has_the_shares_that_were_promised() {
    for (game, cards, balls) in [("5x5", 30, None), ("3x3", 7, None), ("4x4", 12, Some(300))] {
        let mut order = order(game, cards, 6);
        (order.ties, order.balls) = (TiePolicy::None, balls.map(|n| Balls::one_to(n).unwrap()));
        let dealt = deal(&order, Progress::NONE).unwrap();
        let (odds, promise) = (simulated(&dealt.deck, 8000, 6).remove(0), dealt.tie_free.unwrap());
        assert_eq!((odds.tie.value, odds.mean_winners.value), (0.0, 1.0));
        assert_near(odds.mean_calls, promise.mean_calls.unwrap());
        for (&share, promised) in odds.win_share.iter().zip(promise.win_share.unwrap()) {
            assert_near(share, promised);
        }
    }
}

#[test]
fn progress_counts_the_games_and_can_stop_them() {
    let deck = dealt(&order("2x2", 3, 7));
    let heard = Mutex::new(Vec::new());
    let listen = |done, total| {
        heard.lock().unwrap().push((done, total));
        ControlFlow::Continue(())
    };
    simulate(&deck, &simulation(5000, 7), Progress::new(&listen)).unwrap();
    let heard = heard.into_inner().unwrap();
    assert!(heard.len() > 1 && heard.iter().max() == Some(&(5000, 5000)), "{heard:?}");

    let stop = |_, _| ControlFlow::Break(());
    let stopped = simulate(&deck, &simulation(1_000_000_000_000, 7), Progress::new(&stop));
    assert!(matches!(stopped, Err(OddsError::Cancelled(_))));
}
