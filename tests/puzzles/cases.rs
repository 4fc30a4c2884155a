//! Inputs whose answers are known.

use serde_json::json;

use crate::support::{Folder, Ran, case};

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
