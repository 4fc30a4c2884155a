//! Words and phrases in cells.

use crate::pdf::Page;
use crate::{printed, word_card};

/// The cells of one card of `entries`, each of which is inside its box.
fn cells(entries: &[&str], columns: usize, flags: &str) -> Vec<Page> {
    let page = &printed(&word_card(entries, columns), flags)[0];
    page.assert_tidy();
    page.pieces()[0].cells()
}

fn lines(cell: &Page) -> Vec<&str> {
    cell.lines.iter().map(|line| line.text.as_str()).collect()
}

#[test]
fn entries_show_as_typed() {
    let entries = [
        "R&B",
        "50%",
        "a, b",
        "\"quoted\"",
        "<b>",
        "=1+1",
        "-5",
        "007",
        "(a\\b)",
        "café",
        "Việt Nam",
        "Łódź",
        "Ελλάδα",
        "Привет",
        "office",
        "x² ÷ ¾",
    ];
    assert_eq!(cells(&entries, 4, "").iter().map(Page::text).collect::<Vec<_>>(), entries);
}

#[test]
fn a_long_phrase_wraps_and_shrinks_and_loses_nothing() {
    let sentence =
        "the quick brown fox jumps over the lazy dog and runs on until the cows come home";
    let words: Vec<&str> = sentence.split(' ').collect();
    let phrases: Vec<String> = (1..=16).map(|count| words[..count].join(" ")).collect();
    let phrases: Vec<&str> = phrases.iter().map(String::as_str).collect();
    for per_page in [1, 2, 4, 6] {
        let cells = cells(&phrases, 4, &format!("--per-page {per_page}"));
        assert_eq!(cells.iter().map(Page::text).collect::<Vec<_>>(), phrases);
        assert!(cells[15].lines.len() > 2 && cells[15].lines[0].size >= 5.0);
    }
}

#[test]
fn a_long_word_shrinks_first_and_only_then_breaks_with_a_hyphen() {
    let long = "Donaudampfschifffahrtsgesellschaftskapitän";
    let entries = ["cat", "dog", "hen", "photosynthesis", long, "ox", "pig", "cow", "ant", "bee"];
    let cells = cells(&entries, 5, "--per-page 2");
    assert_eq!(lines(&cells[3]), ["photosynthesis"]);
    assert!(cells[3].lines[0].size < cells[0].lines[0].size);
    assert!(cells[4].lines.len() > 1);
    assert_eq!(cells[4].text().replace("- ", ""), long);
}

#[test]
fn a_long_word_breaks_between_the_syllables_of_the_decks_language() {
    for (language, syllables) in [
        ("de", "Le-bens-mit-tel-ver-schwen-dung"),
        ("de", "(Ge-schwin-dig-keits-be-gren-zung)"),
        ("es", "elec-tro-en-ce-fa-lo-gra-fis-ta"),
        ("en", "an-ti-dis-es-tab-lish-men-tar-i-an-ism"),
    ] {
        let word = syllables.replace('-', "");
        for per_page in [4, 6] {
            let others = "a b c d e f g h i j k l m n o p q r s t u v w x".split(' ');
            let folder = word_card(&Vec::from_iter([&*word].into_iter().chain(others)), 5);
            let mut deck: serde_json::Value =
                serde_json::from_slice(&folder.read("deck.json")).unwrap();
            deck["look"] = serde_json::json!({ "language": language });
            folder.write("deck.json", deck.to_string());
            let cells = printed(&folder, &format!("--per-page {per_page}"))[0].pieces()[0].cells();
            let (parts, mut rest) = (lines(&cells[0]), syllables.split('-'));
            assert!(parts.len() > 1, "{parts:?}");
            for part in &parts {
                let mut left = part.trim_end_matches('-');
                while !left.is_empty() {
                    left = left
                        .strip_prefix(rest.next().unwrap())
                        .unwrap_or_else(|| panic!("{parts:?}"));
                }
            }
            assert_eq!(rest.next(), None);
        }
    }
}

#[test]
fn a_word_with_no_syllables_breaks_between_letters() {
    for word in [&"x".repeat(45), "Достопримечательностями"] {
        let cell = &cells(&[word, "a", "b", "c", "d", "e", "f"], 7, "--per-page 6")[0];
        assert!(cell.text().replace("- ", "") == word && cell.lines[0].size > 6.5, "{word}");
    }
}

#[test]
fn a_soft_hyphen_chooses_the_break_and_shows_only_there() {
    let entries = ["cat", "dog", "hen", "ba\u{ad}t", "Donaudampf\u{ad}schifffahrt"];
    let cells = cells(&entries, 5, "--per-page 2");
    let seen = |at: usize| cells[at].text().replace('\u{ad}', "");
    assert_eq!([seen(3), seen(4)], ["bat", "Donaudampf- schifffahrt"]);
}

#[test]
fn an_entry_too_small_to_read_is_named_in_a_warning() {
    let essay = "and so on ".repeat(19) + "for ever";
    let entries: Vec<&str> = "a b c d e f g h i j k l m n o".split(' ').chain([&*essay]).collect();
    let folder = word_card(&entries, 4);
    let ran = folder.run("print deck.json -o cards.pdf --per-page 6");
    ran.text();
    assert!(
        ran.stderr.contains("and so on") && ran.stderr.contains("hard to read"),
        "{}",
        ran.stderr
    );
    assert_eq!(folder.run("print deck.json -o large.pdf --per-page 1").stderr, "");
}
