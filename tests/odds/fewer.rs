//! `deal --ties fewer`: valid cards, a true report, and fewer ties.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use cubingo::Progress;
use cubingo::bingo::deal::{DealError, Order, Tuning, deal};
use cubingo::bingo::{Balls, Deck, Pattern, TiePolicy};

use crate::plain::{cards, dealt, ways};
use crate::{order_for, simulated};

fn tuned(order: &Order) -> (Deck, Tuning) {
    let mut order = order.clone();
    order.ties = TiePolicy::Fewer;
    let dealt = deal(&order, Progress::NONE).unwrap();
    (dealt.deck, dealt.tuning.unwrap())
}

/// Tunes a deck, and holds the report against games of the test's own.
#[track_caller]
fn tuned_with_a_gain(order: &Order) -> Deck {
    let ((deck, report), plain) = (tuned(order), dealt(order));
    assert_eq!((deck.card_count(), deck.balls()), (order.cards, plain.balls()));
    let [tie, plain_tie] = [&deck, &plain].map(|deck| simulated(deck, 10_000, 11)[0].tie);
    assert!(tie.high < plain_tie.low, "{tie:?} against {plain_tie:?}");
    for (told, seen) in [(report.tie, tie), (report.plain_tie, plain_tie)] {
        assert!((told - seen.value).abs() < seen.high - seen.low, "{told}, not {seen:?}");
    }
    deck
}

#[test]
fn ten_cards_tie_half_as_often_and_stay_fair() {
    let (deck, report) = tuned(&order_for("75", 10, "line"));
    let odds = simulated(&deck, 40_000, 12).remove(0);
    assert!(odds.tie.high < 0.05 && report.plain_tie > 0.07, "{:?}", odds.tie);
    assert!(odds.win_share.iter().all(|share| (0.094..0.106).contains(&share.value)));
    for card in cards(&deck) {
        let fits = |(cell, &number): (u32, &u32)| match cell {
            12 => number == 0,
            _ => number > 0 && (number - 1) / 15 == cell % 5,
        };
        assert!((0..).zip(&card).all(fits), "{card:?}");
    }
}

#[test]
fn a_game_for_the_full_house_ties_less_and_keeps_its_columns() {
    for card in cards(&tuned_with_a_gain(&order_for("30", 8, "house"))) {
        assert!((0..).zip(&card).all(|(cell, number)| (number - 1) / 10 == cell % 3));
    }
}

#[test]
fn tickets_keep_their_rules_and_their_strips() {
    let order = order_for("90", 14, "line");
    let (tickets, plain) = (cards(&tuned(&order).0), cards(&dealt(&order)));
    assert_ne!(tickets, plain);
    for (ticket, plain) in tickets.iter().zip(&plain) {
        assert!(ticket.iter().zip(plain).all(|(&ours, &theirs)| (ours == 0) == (theirs == 0)));
        for column in 0..9 {
            let mut numbers = ticket.iter().skip(column).step_by(9).filter(|&&number| number > 0);
            assert!(numbers.clone().is_sorted());
            assert!(numbers.all(|&number| (number as usize / 10).min(8) == column));
        }
    }
    for strip in tickets.chunks(6) {
        let numbers: BTreeSet<_> = strip.iter().flatten().filter(|&&number| number > 0).collect();
        assert_eq!(numbers.len(), 15 * strip.len());
    }
}

#[test]
fn cubes_and_patterns_of_several_lines_tie_less() {
    for (game, pattern, balls) in [("2x2x2", "row", 24), ("2x3", "two-lines", 18)] {
        let mut order = order_for(game, 5, pattern);
        order.balls = Balls::one_to(balls).ok();
        tuned_with_a_gain(&order);
    }
}

/// Tuning for the first stage is blind to the second, in which only 28 cards can differ.
#[test]
fn no_two_cards_always_win_a_later_stage_together() {
    let mut order = order_for("2x3", 14, "row,house");
    order.balls = Balls::one_to(8).ok();
    let deck = tuned_with_a_gain(&order);
    assert_eq!(BTreeSet::from_iter(ways(&deck, &Pattern::House)).len(), 14);
    let rows = ways(&deck, &Pattern::Row).concat();
    assert_eq!(BTreeSet::from_iter(&rows).len(), rows.len());
}

#[test]
fn where_nothing_can_be_gained_the_plain_deal_stands() {
    // One card, and every card that there is.
    for (game, count, balls) in [("2x2", 1, 12), ("1x2", 6, 4)] {
        let mut order = order_for(game, count, "house");
        order.balls = Balls::one_to(balls).ok();
        let (deck, report) = tuned(&order);
        assert_eq!((cards(&deck), report.tie), (cards(&dealt(&order)), report.plain_tie));
    }
}

#[test]
fn tuning_can_be_cancelled() {
    let mut order = order_for("2x2", 3, "line");
    order.ties = TiePolicy::Fewer;
    // The plain deal counts up to its 3 cards.
    let stop =
        |_, total| if total > 3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert!(matches!(deal(&order, Progress::new(&stop)), Err(DealError::Cancelled(_))));
}

#[cfg(feature = "cli")]
mod command {
    use serde_json::Value;

    use super::*;
    use crate::support::Folder;

    #[test]
    fn words_are_tuned_for_a_drawn_pattern_and_a_seed_repeats() {
        let folder = Folder::new();
        let words: Vec<String> = ('a'..='l').map(String::from).collect();
        folder
            .write("words.txt", words.join("\n"))
            .write("v.txt", "#.#\n.#.\n...\n\n...\n.#.\n#.#\n");
        let deal = |flags: &str| {
            let cards = "3x3 --free --cards 6 --words words.txt --pattern v.txt --ties fewer";
            folder.run(&format!("deal {cards} {flags}"))
        };
        let report = deal("--seed 1 -o deck.json --json").json();
        let [tie, plain_tie] = ["tie", "plain_tie"].map(|name| report[name].as_f64().unwrap());
        assert!(tie < plain_tie, "{report}");

        let (again, deck) = (deal("--seed 1"), folder.read("deck.json"));
        assert_eq!(again.text().as_bytes(), deck);
        let sentence =
            format!("{:.1}% of games tie, against {:.1}%", 100.0 * tie, 100.0 * plain_tie);
        assert!(again.stderr.contains(&sentence), "{}", again.stderr);
        assert_eq!(again.json()["ties"], "fewer");
        for card in again.json()["cards"].as_array().unwrap() {
            let cells = card["cells"].as_array().unwrap();
            let held: BTreeSet<&str> = cells.iter().flat_map(Value::as_str).collect();
            assert!(cells[4].is_null() && held.len() == 8, "{card}");
        }
    }
}
