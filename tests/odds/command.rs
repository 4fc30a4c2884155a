//! `cubingo odds` as people and programs see it.

use roxmltree::Document;
use serde_json::Value;

use crate::support::Folder;

fn dealt(flags: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("deal {flags} --seed 1 -o deck.json")).text();
    folder
}

fn figures(list: &Value) -> Vec<f64> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn the_text_leads_with_a_plain_sentence_and_the_time() {
    let ran = Folder::new().run("odds --game 75 --cards 30");
    let lines: Vec<&str> = ran.text().lines().collect();
    assert_eq!(lines[0], "A game is usually over in 17 to 24 calls; 1 game in 9 is a tie.");
    assert_eq!(lines[1], "The whole game takes 3 to 4 minutes at 10 seconds a call.");
    assert_eq!(lines[4], "Exact, for a fair draw.");
    let longest_bar = lines.iter().max_by_key(|line| line.matches('█').count()).unwrap();
    assert!(longest_bar.trim().starts_with("21–22"), "{longest_bar}");
}

#[test]
fn the_time_follows_the_pace_in_a_unit_that_fits() {
    let times = [
        (0.5, "under a minute"),
        (2.0, "about 1 minute"),
        (60.0, "29 to 30 minutes"),
        (3600.0, "29 to 30 hours"),
        (86_400.0, "29 to 30 days"),
    ];
    for (pace, time) in times {
        let ran = Folder::new()
            .run(&format!("odds --game 5x3 --balls 30 --cards 1 --pattern house --pace {pace}"));
        assert!(ran.text().contains(&format!("takes {time} at {pace} seconds")), "{}", ran.stdout);
    }
}

#[test]
fn the_luckiest_and_unluckiest_cards_are_named() {
    // The second card wins only if the 1 comes last.
    let deck = r#"{"shape": [1, 2], "cards": [
        {"id": "<b>", "cells": [1, null]}, {"id": "slow", "cells": [2, 3]}]}"#;
    let ran = Folder::new().pipe("odds - --pattern house --games 2000 --seed 1", deck);
    assert!(ran.text().contains("luckiest card    <b>, with 6"), "{}", ran.stdout);
    assert!(ran.stdout.contains("unluckiest card  slow, with 3"));
    assert!(!ran.stdout.contains("no clear difference"));
}

#[test]
fn mere_luck_is_not_called_a_difference() {
    let folder = dealt("2x2 --cards 3 --balls 12 --pattern house --ties none");
    let ran = folder.run("odds deck.json --games 500 --seed 1 -o odds.svg");
    for part in ["no tie in 500 games", "no clear difference", "rough idea", "three limits"] {
        assert!(ran.text().contains(part), "no {part:?} in:\n{}", ran.stdout);
    }
    assert!(String::from_utf8(folder.read("odds.svg")).unwrap().contains("no clear difference"));
}

#[test]
fn one_card_cannot_tie_even_when_simulated() {
    let ran = dealt("3x3 --cards 4").run("odds deck.json --only 2 --games 100");
    assert!(ran.text().contains("there are no ties") && ran.stdout.contains("tie  0%\n"));
}

#[test]
fn json_has_each_stage_with_intervals_and_shares_in_deck_order() {
    let folder = dealt("90 --cards 12");
    let ran = folder.run("odds deck.json --games 300 --seed 2 --json");
    let odds = ran.json();
    let stages = odds["stages"].as_array().unwrap();
    let patterns: Vec<_> = stages.iter().map(|stage| &stage["pattern"]).collect();
    assert_eq!(patterns, ["line", "two-lines", "house"]);
    assert!(stages[0].as_object().unwrap().iter().all(|(name, value)| odds[name] == *value));
    assert!(stages.iter().map(|stage| stage["mean_calls"].as_f64()).is_sorted());
    for stage in stages {
        assert!(stage["method"] == "simulated" && stage["games"] == 300);
        let ended_by = figures(&stage["ended_by"]);
        assert!(ended_by.len() == 90 && ended_by.is_sorted() && ended_by[89] == 1.0);
        for name in ["mean_calls", "tie", "mean_winners"] {
            let (interval, value) = (figures(&stage[format!("{name}_interval")]), &stage[name]);
            assert!([interval[0], value.as_f64().unwrap(), interval[1]].is_sorted_by(|a, b| a < b));
        }
        let shares = stage["win_share"].as_object().unwrap().values();
        assert!((shares.flat_map(Value::as_f64).sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(stage["win_share_interval"].as_object().unwrap().len(), 12);
    }
    let ids = (1..=12).map(|id| ran.stdout.find(&format!("\"{id}\":")).unwrap());
    assert!(ids.is_sorted());
}

#[test]
fn a_fresh_seed_is_reported_and_repeats_the_run() {
    let folder = dealt("3x3 --cards 4");
    let first = folder.run("odds deck.json --games 100 --json").json();
    let again = format!("odds deck.json --games 100 --json --seed {}", first["seed"]);
    assert_eq!(folder.run(&again).json(), first);
}

#[test]
fn what_cannot_be_counted_is_simulated_and_says_so() {
    let folder = Folder::new();
    let ran = folder.run("odds --game 30 --cards 5 --games 20");
    assert!(ran.text().contains("Simulated: 20 games on fresh random decks"));
    let exact = folder.run("odds --game 30 --cards 1 --games 20 --json");
    assert!(exact.json()["method"] == "exact" && exact.json().get("games").is_none());
    assert!(exact.stderr.contains("--simulate"));
    let forced = folder.run("odds --game 30 --cards 1 --games 20 --json --simulate");
    assert_eq!(forced.json()["method"], "simulated");
}

#[test]
fn words_have_the_odds_of_as_many_numbers() {
    let folder = dealt("3x3 --cards 5 --balls 12");
    folder.write("words.txt", ('a'..='l').map(|letter| format!("{letter}\n")).collect::<String>());
    folder.run("deal 3x3 --cards 5 --words words.txt --seed 1 -o words.json").text();
    let odds = |deck| folder.run(&format!("odds {deck} --games 200 --seed 1 --json")).json();
    assert_eq!(odds("words.json"), odds("deck.json"));
}

#[test]
fn the_chart_has_a_panel_for_each_stage_and_is_not_overwritten() {
    let folder = dealt("3x3 --cards 5 --pattern line,house");
    let command = "odds deck.json --games 300 --seed 1 -o odds.svg";
    let ran = folder.run(command);
    let source = String::from_utf8(folder.read("odds.svg")).unwrap();
    let chart = Document::parse(&source).unwrap();
    let texts: Vec<&str> = chart.descendants().filter_map(|node| node.text()).collect();
    for sentence in ran.text().lines().take(2) {
        assert!(sentence.starts_with("Stage") && texts.contains(&sentence), "{sentence}");
    }
    folder.run(command).refused(&["odds.svg already exists", "--force"]);
    folder.run("odds --game 30 --cards 1 -o odds.pdf").text();
    assert!(folder.read("odds.pdf").starts_with(b"%PDF"));
}

#[test]
fn requests_that_cannot_be_met_are_refused_with_advice() {
    let folder = dealt("75 --cards 3");
    let refusals = [
        ("deck.json --games 0", ["at least one game", "--games 1"]),
        ("--game 75 --cards 1 --games 0", ["at least one game", "--games 1"]),
        ("deck.json --games 1000000000001", ["too many", "1,000,000,000,000"]),
        ("deck.json --threads 0", ["at least one thread", "--threads 1"]),
        ("deck.json -o odds.png", ["odds.png", ".svg"]),
        ("--game 75 --cards 0", ["at least one card", "--cards 1"]),
        ("--game 75 --cards 1000001", ["too many", "1,000,000"]),
        ("--game 75 --cards 2 --balls 80", ["1 to 75", "--game 5x5"]),
        ("--game 4x4 --cards 2 --balls 15", ["15 balls", "more --balls"]),
        ("--game 4x4 --cards 2 --free", ["no centre", "--free"]),
        ("--game 90 --cards 2 --pattern x", ["does not fit", "house"]),
    ];
    for (flags, parts) in refusals {
        folder.run(&format!("odds {flags}")).refused(&parts);
    }
    assert_eq!(folder.files(), ["deck.json"]);
}

#[test]
fn bad_usage_names_the_flag() {
    let mistakes = [
        ("--game 75", "--cards"),
        ("--cards 3", "--game"),
        ("deck.json --game 75 --cards 3", "--cards"),
        ("--game 75 --cards 3 --only 1", "--only"),
        ("deck.json --free", "--free"),
        ("deck.json --games -1", "--games"),
        ("deck.json --pace 0", "--pace"),
        ("deck.json --pace NaN", "--pace"),
    ];
    for (flags, named) in mistakes {
        let ran = Folder::new().run(&format!("odds {flags}"));
        assert!(ran.code == Some(2) && ran.stderr.contains(named), "{flags}: {}", ran.stderr);
    }
}
