//! Inputs whose answers are known.

use serde_json::json;

use crate::support::{Folder, Ran, case, numbers, plain_ties};

pub fn solve(command: &str, name: &str) -> Ran {
    Folder::new().pipe(&format!("solve {command}"), std::fs::read(case(name)).unwrap())
}

#[test]
fn every_case_gets_the_judges_answer() {
    for (puzzle, count) in [("cube", 5), ("ties", 7)] {
        let names = std::fs::read_dir(case(puzzle)).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = names.filter(|path| path.extension().unwrap() == "in").collect();
        assert_eq!(inputs.len(), count);
        for input in inputs {
            let answer = std::fs::read_to_string(input.with_extension("ans")).unwrap();
            let ran = Folder::new().run_args(&["solve", puzzle, input.to_str().unwrap()], "");
            assert_eq!(ran.text(), answer, "{input:?}");
            let explained = solve(&format!("{puzzle} --explain --strict"), input.to_str().unwrap());
            assert!(explained.text().starts_with(&answer), "{input:?}");
        }
    }
}

#[test]
fn the_other_reading_is_mentioned_only_when_it_matters() {
    let faces = solve("cube", "cube/readings.in");
    assert_eq!(faces.text(), "3\n");
    assert_eq!(faces.stderr, "note: with --diagonals slices the answer would be 18\n");
    let slices = solve("cube --diagonals slices", "cube/readings.in");
    assert_eq!(slices.text(), "18\n");
    assert_eq!(slices.stderr, "note: with --diagonals faces the answer would be 3\n");
    assert_eq!(solve("cube", "cube/sample.in").stderr, "");
}

#[test]
fn the_cube_is_explained_in_json_and_without_colour() {
    let report = solve("cube --json", "cube/sample.in").json();
    assert_eq!((&report["ball"], &report["call"]), (&json!(19), &json!(10)));
    assert_eq!(report["lines"][0]["balls"], json!([13, 3, 19]));
    let explained = solve("cube --explain", "cube/sample.in");
    let name = report["lines"][0]["name"].as_str().unwrap();
    for part in [name, "[13]", "[19]", "layer 3"] {
        assert!(explained.text().contains(part), "{part} in {}", explained.text());
    }
}

#[test]
fn no_ties_is_explained_by_a_blocker_or_by_rows_that_never_meet() {
    let blocked = solve("ties --json", "ties/every-five-of-six.in").json();
    assert_eq!((&blocked["pair"], &blocked["calls"]), (&json!(null), &json!(null)));
    let near = &blocked["near_tie"];
    let balls = |row: &serde_json::Value| row["balls"].as_array().unwrap().clone();
    let [first, second] = [0, 1].map(|at| balls(&near["rows"][at]));
    assert!(first.contains(&near["ball"]) && second.contains(&near["ball"]));
    for ball in balls(&near["blocked_by"]) {
        assert!(ball != near["ball"] && (first.contains(&ball) || second.contains(&ball)));
    }
    assert!(solve("ties --explain", "ties/every-five-of-six.in").text().contains("is blocked by"));

    let apart: String = (1..=50).map(|number| format!(" {number}")).collect();
    let ran = Folder::new().pipe("solve ties --explain", format!("2{apart}"));
    assert!(ran.text().contains("No rows meet"));
}

#[test]
fn a_named_pair_is_explained_as_the_plain_rule_has_it() {
    let blocked = solve("ties --explain --pair 1,2", "ties/blocked.in");
    assert!(
        blocked.text().starts_with("1 3\n") && blocked.text().contains("of card 3 blocks them")
    );
    solve("ties --pair 1,4", "ties/blocked.in").refused(&["no card 4"]);
    solve("ties --pair 0,1", "ties/blocked.in").refused(&["no card 0"]);
    solve("ties --pair 2,2", "ties/blocked.in").refused(&["two different cards"]);

    for name in ["blocked", "one-last-number", "three-way", "every-five-of-six", "sample-2"] {
        let name = format!("ties/{name}.in");
        let text = std::fs::read_to_string(case(&name)).unwrap();
        let cells: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let ways = crate::ties::ways(cells[1..].as_chunks().0.as_chunks().0);
        let tying = plain_ties::pairs(&ways);
        for [a, b] in (0..ways.len()).flat_map(|b| (0..b).map(move |a| [a, b])) {
            let asked =
                &solve(&format!("ties --json --pair {},{}", b + 1, a + 1), &name).json()["asked"];
            if tying.contains(&[a, b]) {
                plain_ties::assert_ends_in_tie(&ways, &numbers(&asked["calls"]), [a, b]);
            } else {
                let shared =
                    ways[a].concat().into_iter().filter(|ball| ways[b].concat().contains(ball));
                assert!(asked["calls"].is_null());
                assert_eq!(asked["blocked"].as_array().unwrap().len(), shared.count());
            }
        }
    }
}

#[test]
fn damaged_inputs_are_refused_with_their_place() {
    let cases: [(&str, &str, &[&str]); 5] = [
        ("cube", "cube-damaged", &["line ", "found 48", "54 are needed"]),
        ("cube", "cube-huge-size", &["line 1", "limit of 200"]),
        ("cube", "cube-repeated-cell", &["line ", "on the cube twice"]),
        ("ties", "ties-card-missing", &["line ", "ends too soon"]),
        ("ties", "ties-repeated-number", &["line ", "twice", "25 different numbers"]),
    ];
    for (puzzle, name, parts) in cases {
        solve(puzzle, &format!("refused/{name}.in")).refused(parts);
    }
}
