//! What is written, and what is left when something goes wrong.

use serde_json::json;

use crate::support::Folder;
use crate::{dealt_in, printed};

fn with_deck(order: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("deal {order} --seed 1 -o deck.json")).text();
    folder
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let folder = with_deck("75 --cards 4");
    for format in ["pdf --caller-sheet", "svg"] {
        let [first, second] = ["first", "second"].map(|name| {
            let report = folder.run(&format!("print deck.json --json -o {name}.{format}")).json();
            folder.read(report["files"][0].as_str().unwrap())
        });
        assert!(first == second, "{format}");
    }
}

#[test]
fn dealing_to_paper_saves_the_deck_that_prints_the_same_pages() {
    let folder = Folder::new();
    dealt_in(&folder, "5x5 --cards 6 --ties none --caller-sheet --title Friday");
    assert_eq!(folder.files(), ["cards.json", "cards.pdf"]);
    folder.run("print cards.json -o again.pdf --caller-sheet --title Friday").text();
    assert!(folder.read("cards.pdf") == folder.read("again.pdf"));
}

#[test]
fn the_report_names_the_files_and_counts_the_pages() {
    let folder = Folder::new();
    let code = &folder.run("deal 75 --cards 9 --seed 1 -o deck.json --json").json()["code"];
    let report = folder.run("print deck.json -o cards.pdf --json").json();
    assert_eq!(report, json!({"files": ["cards.pdf"], "pages": 3, "cards": 9, "code": code}));
    let ran = folder.run("print deck.json -o cards.svg --per-page 1");
    assert!(
        ran.text().contains("9 cards on 9 pages to 9 files, from cards-001.svg to cards-009.svg")
    );
}

#[test]
fn fonts_are_cut_down_to_the_glyphs_in_use() {
    let folder = with_deck("75 --cards 4");
    printed(&folder, "");
    assert!(folder.read("cards.pdf").len() < 20_000);
}

#[test]
fn viewers_may_shrink_cards_to_fit_other_paper_but_not_nets() {
    let folder = with_deck("75 --cards 1");
    for (command, keeps_scale) in [("print deck.json", false), ("net print", true)] {
        folder.run(&format!("{command} -o out.pdf --force")).text();
        let document = lopdf::Document::load_mem(&folder.read("out.pdf")).unwrap();
        assert_eq!(document.catalog().unwrap().has(b"ViewerPreferences"), keeps_scale);
    }
}

#[test]
fn page_flags_are_refused_when_deal_writes_no_pages() {
    let folder = Folder::new();
    for flag in ["--per-page 2", "--paper a4", "--title Friday", "--font a.ttf", "--caller-sheet"] {
        for output in ["", "-o deck.json", "-o deck.csv"] {
            let name = flag.split(' ').next().unwrap();
            folder
                .run(&format!("deal 75 --cards 2 {flag} {output}"))
                .refused(&[name, "-o cards.pdf"]);
        }
    }
    assert!(folder.files().is_empty());
}

#[test]
fn an_old_file_is_replaced_only_with_force() {
    for (old, command) in [
        ("cards.pdf", "print deck.json -o cards.pdf"),
        ("cards-002.svg", "print deck.json -o cards.svg"),
        ("cards.json", "deal 75 --cards 2 -o cards.pdf"),
    ] {
        let folder = with_deck("75 --cards 5");
        folder.write(old, "old").run(command).refused(&[old, "--force"]);
        assert_eq!(
            (folder.files(), folder.read(old)),
            (vec![old.into(), "deck.json".into()], b"old".to_vec())
        );
        folder.run(&format!("{command} --force")).text();
        assert_ne!(folder.read(old), b"old");
    }
}

#[test]
fn a_fault_on_a_late_page_leaves_the_old_file_and_no_new_one() {
    let folder = Folder::new();
    let cards: Vec<_> = (1..=9).map(|card| json!({"id": if card < 9 { card.to_string() } else { "\u{10fffd}".into() }, "cells": [card]})).collect();
    // The widest id is measured before any page is drawn, so the odd one must not be it.
    let cards = [vec![json!({"id": "a longer id", "cells": [10]})], cards].concat();
    folder
        .write("deck.json", json!({"game": "1x1", "cards": cards}).to_string())
        .write("cards.pdf", "old");
    for output in ["cards.pdf", "cards.svg"] {
        folder.run(&format!("print deck.json --force -o {output}")).refused(&["U+10FFFD"]);
    }
    assert_eq!(folder.files(), ["cards.pdf", "deck.json"]);
    assert_eq!(folder.read("cards.pdf"), b"old");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_no_file() {
    let folder = with_deck("75 --cards 400");
    for output in ["cards.pdf", "cards.svg"] {
        // A limit on the size of files stands in for a full disk.
        let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" print deck.json -o {output}");
        let mut shell = std::process::Command::new("sh");
        let ran = shell
            .args(["-c", &script, crate::support::CUBINGO])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write cards"));
        assert_eq!(folder.files(), ["deck.json"]);
    }
}

#[test]
fn what_cannot_be_printed_is_refused_with_what_to_do() {
    let folder = Folder::new();
    for (command, parts) in [
        ("deal 30x30 --cards 1 --per-page 6 -o cards.pdf", ["too large", "--per-page 1"]),
        (
            "deal 5x5 --cards 1 --balls 20000 --caller-sheet -o cards.pdf",
            ["20,000 balls", "leave out --caller-sheet"],
        ),
        ("deal 75 --cards 1 -o nowhere/cards.pdf", ["nowhere/cards.pdf", "create the folder"]),
        ("print deck.json -o cards.png", ["cards.png", ".pdf or .svg"]),
    ] {
        folder.run(command).refused(&parts);
    }
    assert_eq!(folder.run("deal 75 --cards 1 --per-page 3 -o cards.pdf").code, Some(2));
    assert!(folder.files().is_empty());
}

#[test]
fn only_a_whole_tie_free_deck_is_said_not_to_tie() {
    let folder = with_deck("3x3 --cards 4 --ties none");
    assert!(folder.run("print deck.json -o all.pdf").text().contains("cannot tie"));
    let some = folder.run("print deck.json --only 1,2 -o some.pdf");
    assert!(!some.text().contains("cannot tie") && some.stderr.contains("may tie"));
}
