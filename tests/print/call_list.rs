//! An order of calls as a list to read out.

use serde_json::Value;

use crate::pdf::{self, Page};
use crate::support::Folder;

/// The report and the pages of a draw from the folder's `deck.json`.
fn drawn(folder: &Folder, flags: &str) -> (Value, Vec<Page>) {
    let report = folder.run(&format!("draw deck.json {flags} --seed 3 --json -o calls.pdf")).json();
    let pages = pdf::pages(&folder.read("calls.pdf"));
    pages.iter().for_each(Page::assert_tidy);
    (report, pages)
}

fn lines(page: &Page) -> impl Iterator<Item = &str> {
    page.lines.iter().map(|line| line.text.as_str())
}

#[test]
fn the_calls_come_in_order_and_the_winners_only_on_the_last_page() {
    let folder = Folder::new();
    folder.run("deal 75 --cards 30 --seed 1 -o deck.json").text();
    let (report, pages) = drawn(&folder, "--single-winner --absent any --paper letter");
    let [list, last] = &pages[..] else { panic!("{} pages", pages.len()) };
    let calls = lines(list).filter_map(|text| text.split_once(' ')?.1.parse().ok());
    assert_eq!(calls.collect::<Vec<u32>>(), crate::support::numbers(&report["calls"]));
    assert!(
        ["is prepared", "shuffled", "at once", "money"]
            .iter()
            .all(|truth| list.text().contains(truth))
    );
    assert!(!list.text().contains(": card"));

    folder.write("calls.json", report["calls"].to_string());
    let played = folder.run("play deck.json --calls calls.json --prizes 30 --json").json();
    let places = played["stages"][0]["places"].as_array().unwrap().iter();
    let entry =
        |place: &Value| format!("Call {}: card {}", place["call"], place["card"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(lines(last).filter(|text| text.contains(": card"))),
        Vec::from_iter(places.map(entry))
    );
}

#[test]
fn a_fair_draw_of_clues_prints_each_clue_and_is_not_called_prepared() {
    let folder = Folder::new();
    folder.run("deal 3x3 --cards 8 --tables 2-5 --seed 1 -o deck.json").text();
    let (report, pages) = drawn(&folder, "");
    let clues = pages.iter().flat_map(lines).filter(|text| text.contains('×'));
    assert_eq!(Value::from_iter(clues), report["clues"]);
    assert!(pages.iter().all(|page| !page.text().contains("prepared")));
}

#[test]
fn the_stages_of_a_large_deck_share_one_last_page() {
    let folder = Folder::new();
    folder.run("deal 90 --cards 120 --seed 1 -o deck.json").text();
    let (_, pages) = drawn(&folder, "--single-winner --absent 1 --paper letter");
    let last = pages[pages.len() - 1].text();
    assert!(last.contains("Stage 1") && last.contains("Stage 3"));
}
