//! Judging claims, with a deck and without.

use cubingo::bingo::{Verdict, check};

use crate::plain::{PATTERNS, crowded_deck, numbers, ways};
use crate::playing::{best_lines, some_calls};
use crate::support::dice::Dice;

#[test]
fn verdicts_and_missing_balls_are_those_of_trying_every_line() {
    let mut dice = Dice::new(1);
    for round in 0..600 {
        let deck = crowded_deck(&mut dice, PATTERNS[round % PATTERNS.len()]);
        let (pattern, mut calls) = (&deck.patterns()[0], some_calls(&deck, &mut dice));
        let ways = ways(&deck, pattern).remove(0);
        loop {
            let (claim, called) =
                (check(&deck, 0, pattern, &calls).unwrap(), numbers(&deck, calls.balls()));
            let call = best_lines(&deck, pattern, &calls).remove(0).map(|line| line[0]);
            let verdict = match call {
                Some(call) if call == called.len() => Verdict::Wins,
                Some(_) => Verdict::Late,
                None => Verdict::NotYet,
            };
            assert_eq!((claim.verdict, claim.call), (verdict, call));
            let open = |way: &Vec<u32>| {
                way.iter().copied().filter(|ball| !called.contains(ball)).collect()
            };
            let lacks: Vec<Vec<u32>> = ways.iter().map(open).collect();
            let mut missing = numbers(&deck, &claim.missing);
            missing.sort_unstable();
            assert!(
                lacks.contains(&missing) && lacks.iter().all(|lack| lack.len() >= missing.len())
            );
            if calls.pop().is_none() {
                break;
            }
        }
    }
}

#[cfg(feature = "cli")]
mod command {
    use serde_json::json;

    use crate::support::Folder;

    fn hall() -> Folder {
        let folder = Folder::new();
        folder.write("deck.json", "[[[1,2,3],[4,5,6]], [[7,8,9],[10,11,12]]]");
        folder
    }

    #[test]
    fn early_claims_name_the_missing_balls_and_late_ones_the_call() {
        let command = "check deck.json --card 1 --pattern row --calls -";
        let cases = [
            ("4 7", json!(["not-yet", null, [5, 6]]), "still needs 5 and 6 for row 2"),
            ("4 7 6 5", json!(["wins", 4, []]), "completed row 2 at call 4, with 5"),
            ("4 7 6 5 1", json!(["late", 4, []]), "1 call ago"),
        ];
        for (calls, facts, words) in cases {
            let claim = hall().pipe(&format!("{command} --json"), calls).json();
            assert_eq!(json!([claim["verdict"], claim["call"], claim["missing"]]), facts);
            let ran = hall().pipe(command, calls);
            assert!(ran.text().contains(words), "{}", ran.text());
        }
    }

    #[test]
    fn with_stages_the_top_level_is_the_furthest_completed() {
        let command = "check deck.json --card 1 --pattern row,corners,house --calls - --json";
        let claim = hall().pipe(command, "1 2 3 4 6").json();
        assert_eq!(json!([claim["pattern"], claim["verdict"]]), json!(["corners", "wins"]));
        let verdicts = [0, 1, 2].map(|stage| &claim["stages"][stage]["verdict"]);
        assert_eq!(verdicts, ["late", "wins", "not-yet"]);
        assert_eq!(hall().pipe(command, "1").json()["pattern"], "row");
    }

    #[test]
    fn a_card_that_was_not_handed_out_is_not_in_play() {
        hall()
            .pipe("check deck.json --card 3 --calls -", "1")
            .refused(&["card 3 is not in play", "batch"]);
        hall().pipe("check deck.json --card 2 --only 1 --calls -", "1").refused(&["not in play"]);
    }

    #[test]
    fn numbers_read_back_are_judged_as_one_line() {
        let judge = |calls| {
            let claim = hall().pipe("check --numbers 4,17,33,58,81 --calls - --json", calls).json();
            json!([claim["verdict"], claim["call"], claim["missing"]])
        };
        assert_eq!(judge("81, 18, 4, 33"), json!(["not-yet", null, [17, 58]]));
        assert_eq!(judge("81, 18, 4, 33, 58, 17"), json!(["wins", 6, []]));
        assert_eq!(judge("81 18 4 33 58 17 90"), json!(["late", 6, []]));
        hall().pipe("check --numbers 4,4,5 --calls -", "4 5").refused(&["4", "twice"]);
    }

    #[test]
    fn numbers_read_back_must_be_able_to_make_the_pattern() {
        let check = |numbers: &str, flags: &str| {
            hall().pipe(&format!("check --numbers {numbers} {flags} --calls - --json"), numbers)
        };
        check("1,2", "--game 75").refused(&["2 numbers", "at least 4"]);
        check("1,2,3,4", "--game 75").refused(&["no 75-ball card"]);
        check("1,2,3,4,5", "--game 90").refused(&["no 90-ball card"]);
        check("1,2,3", "--game 4x4").refused(&["at least 4"]);
        check("1,16,46,61", "--game 75 --pattern corners").refused(&["no 75-ball card"]);
        let lines = [
            ("1,16,46,61", "--game 75"),
            ("31,32,33,34", "--game 75"),
            ("1,2,3,4,5", "--game 75"),
            ("1,2,61,62", "--game 75 --pattern corners"),
            ("4,17,33,58,81", "--game 90"),
            ("1,2,3,4", "--game 5x5"),
            ("1,2", ""),
        ];
        for (numbers, flags) in lines {
            assert_eq!(check(numbers, flags).json()["verdict"], "wins", "{numbers} {flags}");
        }
    }
}
