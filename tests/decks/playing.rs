//! Stages, winners and places, against a plain sort of every line.

use cubingo::bingo::{Calls, Deck, Pattern, draw, play};

use crate::plain::{PATTERNS, crowded_deck, dealt, numbers, order, ways};
use crate::support::dice::Dice;

/// Each card's least list of call numbers, latest first; `None` if it has not finished.
pub fn best_lines(deck: &Deck, pattern: &Pattern, calls: &Calls) -> Vec<Option<Vec<usize>>> {
    let calls = numbers(deck, calls.balls());
    let times = |way: &Vec<u32>| {
        let time = |ball: &u32| Some(calls.iter().position(|call| call == ball)? + 1);
        let mut times: Vec<usize> = way.iter().map(time).collect::<Option<_>>()?;
        times.sort_unstable_by(|a, b| b.cmp(a));
        Some(times)
    };
    ways(deck, pattern).iter().map(|card| card.iter().filter_map(times).min()).collect()
}

/// A fair draw that may stop short.
pub fn some_calls(deck: &Deck, dice: &mut Dice) -> Calls {
    let mut calls = draw(deck.balls(), dice.below(1000) as u64);
    for _ in 0..dice.below(4) {
        calls.pop();
    }
    calls
}

#[test]
fn places_are_those_of_sorting_every_line() {
    let mut dice = Dice::new(1);
    let mut shared_places = 0;
    for round in 0..1500 {
        let pattern = PATTERNS[round % PATTERNS.len()];
        let deck = match round % 37 {
            0 => {
                dealt(&order("75", 12, round as u64)).with_patterns(vec![pattern.parse().unwrap()])
            }
            _ => crowded_deck(&mut dice, pattern),
        };
        let (calls, prizes) = (some_calls(&deck, &mut dice), 1 + dice.below(7));
        let best = best_lines(&deck, &deck.patterns()[0], &calls);
        let placed = |(card, line): (usize, &Option<Vec<usize>>)| {
            let line = line.as_ref()?;
            Some((1 + best.iter().flatten().filter(|other| *other < line).count(), card, line[0]))
        };
        let mut expected: Vec<_> = best.iter().enumerate().filter_map(placed).collect();
        expected.retain(|&(place, ..)| place <= prizes);
        expected.sort_unstable();
        let places = play(&deck, &calls, prizes).unwrap().remove(0).places;
        assert_eq!(
            places.iter().map(|at| (at.place, at.card, at.call)).collect::<Vec<_>>(),
            expected
        );
        shared_places += expected.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    }
    assert!(shared_places > 100);
}

#[test]
fn a_stage_ends_no_earlier_than_the_one_before() {
    let mut dice = Dice::new(2);
    for _ in 0..500 {
        let stages = [(); 3].map(|()| *dice.pick(&PATTERNS)).join(",");
        let deck = crowded_deck(&mut dice, &stages);
        let calls = some_calls(&deck, &mut dice);
        let mut end = Some(0);
        for stage in play(&deck, &calls, 1).unwrap() {
            let best = best_lines(&deck, &stage.pattern, &calls);
            let finishes: Vec<_> = best.iter().map(|line| Some(line.as_ref()?[0])).collect();
            end =
                end.zip(finishes.iter().flatten().min()).map(|(before, &first)| first.max(before));
            let has_won = |&card: &usize| finishes[card].is_some() && finishes[card] <= end;
            assert_eq!(
                (stage.call, stage.winners),
                (end, (0..best.len()).filter(has_won).collect())
            );
        }
    }
}

#[cfg(feature = "cli")]
mod command {
    use serde_json::json;

    use crate::support::{Folder, case};

    /// Four cards of two rows: 1 and 2 finish together on 9, and 3 and 4 on 8.
    fn classroom() -> Folder {
        let folder = Folder::new();
        let cards = "[[[1,2,9],[20,21,22]], [[3,4,9],[23,24,25]], [[5,6,8],[26,27,28]], [[5,7,8],[29,30,31]]]";
        folder.write("deck.json", cards).write("calls.txt", "3 1 4 2 9 7 5 6 8 20");
        folder
    }

    #[test]
    fn three_prizes_with_a_pupil_away_are_settled_by_countback_in_words() {
        let command = "play deck.json --pattern row --calls calls.txt --prizes 3 --only 1-2,4";
        let stage = &classroom().run(&format!("{command} --json")).json()["stages"][0];
        assert_eq!(
            (&stage["call"], &stage["ball"], &stage["winners"]),
            (&json!(5), &json!(9), &json!(["1", "2"]))
        );
        let place = |place, card, call| json!({"place": place, "card": card, "call": call});
        assert_eq!(stage["places"], json!([place(1, "2", 5), place(2, "1", 5), place(3, "4", 9)]));
        let ran = classroom().run(command);
        let reason = "Card 2 waited longer: it needed only 9 since call 3 (when 4 came), and card 1 since call 4";
        assert!(
            ran.text().contains(reason) && ran.text().contains("3 of 4 cards in play"),
            "{}",
            ran.text()
        );
    }

    #[test]
    fn calls_that_run_out_leave_the_stage_open() {
        let played =
            classroom().pipe("play deck.json --calls - --pattern row --json", "1 2").json();
        let open =
            json!({"pattern": "row", "call": null, "ball": null, "winners": [], "places": []});
        assert_eq!(played["stages"], json!([open]));
    }

    #[test]
    fn one_call_may_end_two_stages_and_complete_two_lines() {
        let folder = Folder::new();
        folder.write("deck.json", "[[[1,2,3],[4,5,6],[7,8,9]]]").write("calls.txt", "2 3 4 7 1");
        let command = "deck.json --calls calls.txt --pattern line,two-lines";
        let stages = &folder.run(&format!("play {command} --json")).json()["stages"];
        assert_eq!((&stages[0]["call"], &stages[1]["call"]), (&json!(5), &json!(5)));
        assert!(folder.run(&format!("play {command}")).text().contains("row 1 and column 1"));
        assert!(
            folder.run(&format!("check {command} --card 1")).text().contains("row 1 and column 1")
        );
    }

    #[test]
    fn prizes_need_one_stage() {
        classroom().run("play deck.json --prizes 0").refused(&["at least one prize"]);
        classroom()
            .run("play deck.json --prizes 2 --pattern row,house")
            .refused(&["--pattern row"]);
    }

    #[test]
    fn ids_match_exactly_and_then_by_value() {
        let folder = Folder::new();
        folder.write("deck.csv", std::fs::read(case("decks/clean.csv")).unwrap());
        folder.write("calls.txt", std::fs::read(case("decks/calls.txt")).unwrap());
        for only in ["004", "4", "3-4", "1,4"] {
            let played =
                folder.run(&format!("play deck.csv --calls calls.txt --json --only {only}")).json();
            assert_eq!(played["stages"][0]["winners"], json!(["004"]));
        }
        folder.run("play deck.csv --only 1,99").refused(&["card 99 is not in play"]);
    }
}
