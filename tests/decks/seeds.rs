//! Seeds and codes that every release must repeat.

use cubingo::bingo::{Balls, draw};

use crate::plain::{cards, dealt, numbers, order};

#[test]
fn a_seed_deals_the_same_cards_in_every_release() {
    let golden: [(&str, &str, &str); 6] = [
        ("75", "66HM", "13 28 44 50 62 10 18 35 55 74 5 25 0 57 61 11 26 42 51 64 12 24 38 49 71"),
        ("90", "PP2E", "0 11 23 0 42 52 0 0 81 0 15 26 34 0 0 69 72 0 4 0 0 38 45 56 0 77 0"),
        ("80", "QQRY", "4 23 59 66 3 37 60 71 5 38 51 68 1 36 46 70"),
        ("30", "TPQG", "3 19 28 10 20 27 1 18 22"),
        ("4x3", "69AX", "16 17 29 10 15 19 21 31 2 26 12 23"),
        (
            "3x3x3",
            "4VD8",
            "1 23 11 5 9 15 10 7 2 22 14 6 21 13 3 16 4 27 12 26 20 19 25 18 24 17 8",
        ),
    ];
    for (game, code, last_card) in golden {
        let deck = dealt(&order(game, 20, 7));
        let cells: Vec<String> = cards(&deck)[19].iter().map(u32::to_string).collect();
        assert_eq!((deck.code(), cells.join(" ").as_str()), (code, last_card), "{game}");
    }
}

#[test]
fn a_seed_draws_the_same_order_in_every_release() {
    let deck = dealt(&order("30", 1, 7));
    let first_calls = |seed| numbers(&deck, &draw(deck.balls(), seed).balls()[..10]);
    assert_eq!(first_calls(7), [17, 12, 15, 8, 28, 27, 1, 4, 20, 18]);
    assert_eq!(first_calls(u64::MAX), [9, 2, 14, 24, 12, 5, 8, 7, 13, 16]);
}

#[test]
fn a_draw_of_words_does_not_depend_on_how_they_were_listed() {
    let drawn = |words: [&str; 4]| {
        let balls = Balls::words(words.map(String::from).into()).unwrap();
        let calls = draw(&balls, 7);
        calls.balls().iter().map(|&ball| balls.name(ball).to_string()).collect::<Vec<_>>()
    };
    assert_eq!(drawn(["ant", "bee", "cat", "dog"]), drawn(["cat", "ant", "dog", "bee"]));
}
