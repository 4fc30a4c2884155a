//! A damaged deck is refused at its place, and is never read as another deck.

use crate::cards::{BALL_75, BALL_90, Cards, lines, read, read_with, refused, says, squares};
use crate::grids::{blank_line, grids};

fn table(rows: &[Vec<String>]) -> String {
    lines(rows, |id, row| format!("00{id},{}", row.join(",")))
}

/// Three 75-ball cards, after `change` has had the second.
fn changed(change: impl Fn(&mut Vec<String>)) -> Cards {
    let mut cards = BALL_75.first(3);
    change(&mut cards.cells[1]);
    cards
}

#[test]
fn a_bad_cell_is_named_by_line_card_row_and_column() {
    let twice = BALL_75.cells[1][1].as_str();
    for (cell, what) in [
        ("2O", "not a whole number"),
        ("17.5", "not a whole number"),
        (twice, "twice"),
        ("", "is empty"),
    ] {
        let cards = changed(|card| card[6] = cell.into());
        refused(table(&cards.cells), &["line 2", "card 002, row 2, column 2", what]);
        refused(grids(&cards, "", ",", blank_line), &["line 9", "card 2, row 2, column 2", what]);
    }
}

#[test]
fn a_row_of_another_length_is_named() {
    refused(table(&changed(|card| card.truncate(9)).cells), &["line 2", "10 cells", "26"]);
    refused(table(&changed(|card| card.push("70".into())).cells), &["line 2", "27 cells", "26"]);
    refused(table(&changed(Vec::clear).cells), &["line 2", "1 cell"]);
    let text = grids(&BALL_75.first(3), "*", " ", blank_line);
    let edited = |line: usize, edit: &dyn Fn(&str) -> String| -> String {
        let each =
            |(text, at): (&str, usize)| if at == line { edit(text) } else { format!("{text}\n") };
        text.lines().zip(1..).map(each).collect()
    };
    refused(edited(9, &|row| format!("{row} 70\n")), &["line 9", "6 cells", "5"]);
    refused(edited(9, &|row| format!("{}\n", &row[..row.len() - 3])), &["line 9", "4 cells"]);
    refused(edited(9, &|_| String::new()), &["line 8", "4 rows"]);
}

#[test]
fn a_repeated_id_or_a_lost_column_is_named() {
    let text = table(&BALL_75.first(3).cells);
    refused(text.replace("003,", "001,"), &["line 3", "two cards have the id 001"]);
    let header = "id,B1,I1,N1,G1,O1,B2,I2,N2,G2,O2,B3,I3,N3,G3,O3,B4,I4,N4,G4,O4,B5,I5,N5,G5,O5\n";
    refused(header.replace("G2,", "") + &text, &["line 1", "row 2, column 4"]);
    refused(header.replace("G2,", "G1,") + &text, &["line 1", "two columns"]);
    for empty in ["", "\n\n", header, "B I N G O\n", "note\n", "[]"] {
        refused(empty, &["no cards"]);
    }
}

#[test]
fn a_number_outside_its_column_is_warned_of() {
    let file = read(table(&changed(|card| card[0] = "99".into()).cells));
    says(&file.warnings[0], &["card 002, row 1, column 1 holds 99"]);
}

#[test]
fn no_lost_cell_passes_in_silence() {
    for cards in squares().chain([&*BALL_90]).map(|cards| cards.first(3)) {
        for text in [table(&cards.cells), grids(&cards, "*", " ", blank_line)] {
            let is_part = |c: char| c.is_alphanumeric();
            let starts =
                text.char_indices().filter(|&(at, c)| is_part(c) && !text[..at].ends_with(is_part));
            for (start, _) in starts {
                let end = start + text[start..].find(|c| !is_part(c)).unwrap();
                let damaged = format!("{}{}", &text[..start], &text[end..]);
                if let Ok(file) = read_with(&damaged, |_| {}) {
                    let is_same = Cards::of(&file.deck) == cards;
                    assert!(is_same || !file.warnings.is_empty(), "{damaged}");
                }
            }
        }
    }
}

#[test]
fn a_file_cut_short_gives_whole_cards_or_an_error() {
    for cards in [BALL_75.first(3), BALL_90.first(3)] {
        for text in [table(&cards.marked("0")), grids(&cards, "*", " ", blank_line)] {
            let cuts = text.match_indices([',', ' ', '\n']).map(|(at, _)| at);
            for cut in cuts.filter(|&cut| cut > text.len() / 2) {
                if let Ok(file) = read_with(&text[..cut], |_| {}) {
                    let found = Cards::of(&file.deck);
                    assert_eq!(found, cards.first(found.cells.len()), "{}", &text[..cut]);
                }
            }
        }
    }
}

#[test]
fn a_damaged_first_card_is_not_taken_for_a_header() {
    let error =
        read_with("id,a,b\nfast,1,\nslow,2,3\n", |options| options.game = "1x2".parse().ok());
    says(&error.unwrap_err().to_string(), &["line 2", "2 cells"]);
}

#[test]
fn a_column_lost_from_every_card_is_refused() {
    refused(lines(&BALL_75.cells[..3], |_, row| row[..24].join(",")), &["line 1", "is empty"]);
}

#[cfg(feature = "cli")]
mod command {
    use super::*;
    use crate::support::Folder;

    #[test]
    fn the_error_shows_the_cell_in_its_line() {
        let text = table(&changed(|card| card[1] = "2O".into()).cells);
        let ran = Folder::new().write("deck.csv", text).run("ties deck.csv");
        ran.refused(&["deck.csv, line 2", ",2O,", "^^", "--cells words"]);
    }
}
