//! A card a row.

use crate::cards::{
    BALL_75, BALL_90, Cards, WORDS, encodings, ids, lines, read, refused, says, squares,
};

fn numbered(stem: &str, count: usize) -> String {
    (1..=count).map(|cell| format!("{stem}{cell}")).collect::<Vec<_>>().join(",")
}

fn plain(rows: &[Vec<String>]) -> String {
    lines(rows, |_, row| row.join(","))
}

fn with_ids(rows: &[Vec<String>]) -> String {
    lines(rows, |id, row| format!("{id},{}", row.join(",")))
}

const BY_ROW: &str = "B1,I1,N1,G1,O1,B2,I2,N2,G2,O2,B3,I3,N3,G3,O3,B4,I4,N4,G4,O4,B5,I5,N5,G5,O5";

#[test]
fn any_delimiter_header_and_id_column_read_alike() {
    for cards in squares().chain([&*BALL_90]).flat_map(Cards::in_several_counts) {
        let (rows, count) = (cards.marked("*"), cards.cells[0].len());
        let mut forms = vec![
            plain(&rows),
            format!("{}\n{}", numbered("cell", count), plain(&rows)),
            format!("Card,{}\n{}", numbered("c", count), with_ids(&rows)),
            format!("id,{}\n{}", numbered("", count), with_ids(&rows)),
            lines(&rows, |id, row| format!("A-{id},{}", row.join(","))),
            with_ids(&rows),
        ];
        forms.push(format!("Spring fair\n\n{}\n\n", forms[2]));
        for form in forms {
            for delimiter in [",", ";", "\t", " | ", ", "] {
                cards.are_in(form.replace(',', delimiter));
            }
        }
    }
}

#[test]
fn titles_padding_quotes_and_encodings_change_nothing() {
    for cards in [BALL_75.first(1), BALL_75.first(4), WORDS.first(4)] {
        let table = format!("N°,{BY_ROW}\n{}", with_ids(&cards.cells));
        let each_line = |change: &dyn Fn(&str) -> String| -> String {
            table.lines().map(|line| change(line) + "\n").collect()
        };
        let forms = [
            format!("Bingo de Noël, 2024,,,\n,,,,\n{table},,,,\n,,,,\n"),
            format!("Made,2024-12-01\nCards,4\n\n\n{table}"),
            format!("sep=;\n{}", table.replace(',', ";")),
            format!("# exported\n{table}# the end\n"),
            format!("{table}{}\n", table.lines().next().unwrap()),
            each_line(&|line| format!("\"{}\"", line.replace(',', "\",\""))),
            each_line(&|line| format!("  {} ", line.replace(',', " , "))),
            each_line(&|line| format!(",,{line},,,")),
            each_line(&|line| format!("{line}\n")),
        ];
        for file in forms.iter().flat_map(|form| encodings(form)) {
            let file = cards.are_in(file);
            assert_eq!((ids(&file)[0].as_str(), file.warnings), ("1", vec![]));
        }
    }
}

#[test]
fn a_free_centre_may_say_anything_or_be_left_out() {
    for cards in BALL_75.in_several_counts() {
        let marks = ["FREE", "Free Space", "*", "0", "", "X", "★", "0.0", "-", "N/A", "-1"];
        for rows in marks.map(|mark| cards.marked(mark)).into_iter().chain([cards.unmarked()]) {
            for form in [plain(&rows), with_ids(&rows)] {
                assert_eq!(cards.are_in(&form).warnings, [""; 0], "{form}");
                cards.are_in(form.replace(',', " "));
            }
        }
        for header in [
            BY_ROW.replace("N3,", ""),
            BY_ROW.replace("N3,", "").replace("N4", "N3").replace("N5", "N4"),
        ] {
            cards.are_in(format!("id,{header}\n{}", with_ids(&cards.unmarked())));
        }
        cards.are_in(format!("{}\n{}", BY_ROW.replace("N3", "FREE"), plain(&cards.marked("*"))));
        let mut mixed = cards.marked("FREE");
        mixed[0].remove(12);
        cards.are_in(format!("id,{BY_ROW}\n{}", with_ids(&mixed)));
    }
    WORDS.are_in(plain(&WORDS.unmarked()));
    WORDS.are_in(with_ids(&WORDS.unmarked()));
}

#[test]
fn numbers_may_be_saved_with_a_point_a_zero_or_a_letter() {
    let cards = BALL_75.first(4);
    let spellings: [fn(&str, usize) -> String; 4] = [
        |number, _| format!("{number}.0"),
        |number, _| format!("{number},00"),
        |number, _| format!("{number:0>2}"),
        |number, cell| format!("{}{number}", &"BINGO"[cell % 5..][..1]),
    ];
    for spell in spellings {
        let cell = |(at, cell): (usize, &String)| {
            if cell.is_empty() { String::new() } else { spell(cell, at) }
        };
        let row = |row: &[String]| row.iter().enumerate().map(cell).collect::<Vec<_>>().join(";");
        let file = cards.are_in(lines(&cards.cells, |id, cells| format!("{id}.0;{}", row(cells))));
        assert_eq!(ids(&file), ["1", "2", "3", "4"]);
    }
}

#[test]
fn tickets_are_read_with_their_blanks_or_without() {
    for cards in BALL_90.in_several_counts() {
        for rows in [cards.marked(""), cards.marked("0"), cards.marked("x"), cards.unmarked()] {
            cards.are_in(plain(&rows));
            cards.are_in(with_ids(&rows));
            let strips = lines(&rows, |id, row| format!("{},{id},{}", 1 + id / 6, row.join(",")));
            let header = numbered("n", rows[0].len());
            let file = cards.are_in(format!("strip,ticket,{header}\n{strips}"));
            assert_eq!(ids(&file).pop(), Some(rows.len().to_string()));
        }
    }
}

#[test]
fn other_columns_are_passed_over() {
    for cards in [BALL_75.first(3), WORDS.first(3)] {
        let rows = &cards.marked("FREE");
        for header in [BY_ROW.to_owned(), numbered("Square ", 25)] {
            let named = lines(rows, |id, row| format!("Ann,00{id},{},paid", row.join(",")));
            let last = lines(rows, |id, row| format!("{},00{id}", row.join(",")));
            let indexed = lines(rows, |id, row| format!("{},00{id},,{}", id - 1, row.join(",")));
            for form in [
                format!("Name,Card ID,{header},Notes\n{named}"),
                format!("{header},id\n{last}"),
                format!(",id,,{header}\n{indexed}"),
            ] {
                assert_eq!(ids(&cards.are_in(form)), ["001", "002", "003"]);
            }
        }
    }
}

#[test]
fn a_card_may_stand_in_one_cell_or_behind_a_label() {
    for cards in BALL_75.in_several_counts() {
        let rows = cards.marked("FREE");
        let packed = lines(&rows, |id, row| format!("{},\"{}\"", id + 100, row.join(",")));
        for form in [
            format!("id,numbers\n{packed}"),
            lines(&rows, |id, row| format!("{},{}", id + 100, row.join(" "))),
            lines(&rows, |id, row| format!("Card {}: {}", id + 100, row.join(", "))),
            lines(&rows, |id, row| format!("{}: {}", id + 100, row.join(" "))),
        ] {
            assert_eq!(ids(&cards.are_in(form))[0], "101");
        }
    }
}

#[test]
fn a_total_or_a_footer_is_left_out_with_a_warning() {
    let cards = BALL_75.first(3);
    for footer in [format!("Total{}", ",120".repeat(25)), "Printed on Monday".into()] {
        let file = cards.are_in(format!("{}{footer}\n", with_ids(&cards.cells)));
        says(&file.warnings[0], &["line 4", "left out"]);
    }
}

#[test]
fn a_card_that_counts_from_one_is_no_header() {
    let card = |first: usize| (first..first + 25).map(|cell| cell.to_string()).collect();
    let cards = Cards { game: "5x5".into(), columns: 5, cells: vec![card(1), card(26), card(51)] };
    cards.are_in(plain(&cards.cells));
    cards.are_in(with_ids(&cards.cells));
    let rest = Cards { cells: cards.cells[1..].to_vec(), ..cards.clone() };
    rest.are_in_with(plain(&cards.cells), |options| options.header = Some(true));
    BALL_75.are_in(format!("{}\n{}", numbered("", 25), plain(&BALL_75.cells)));
}

#[test]
fn a_row_of_strange_words_names_the_header_flag() {
    let header: Vec<String> = ('a'..='y').map(|c| format!("top {c}")).collect();
    let table = format!("{}\n{}", header.join(","), plain(&WORDS.cells));
    refused(&table, &["line 1", "--header yes"]);
    WORDS.are_in_with(&table, |options| options.header = Some(true));
}

#[test]
fn a_count_of_cells_that_gives_no_shape_names_the_game_flag() {
    for game in ["4x3", "2x2", "2x7", "3x3 --free", "4x4x4"] {
        let cards = Cards::dealt(game);
        for form in [plain(&cards.unmarked()), with_ids(&cards.unmarked())] {
            cards.are_in_with(&form, |options| options.game = cards.game.parse().ok());
        }
    }
    refused(plain(&Cards::dealt("4x3").cells), &["12 values", "--game 3x4 or --game 4x3"]);
    let cube = Cards::dealt("3x3x3");
    cube.are_in(with_ids(&cube.cells));
}

#[test]
fn a_table_may_have_a_row_for_each_cell() {
    for cards in [BALL_75.first(5), WORDS.first(2), BALL_90.first(6)] {
        let listed = lines(&cards.cells, |id, card| {
            let place =
                |at: usize| format!("{},{}", at / cards.columns + 1, at % cards.columns + 1);
            let filled = card.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
            filled.map(|(at, cell)| format!("00{id},{},{cell}\n", place(at))).collect()
        });
        assert_eq!(ids(&cards.are_in(format!("card,row,column,value\n{listed}")))[1], "002");
        let cells = cards.marked("*");
        let cell = |at: usize| cells.iter().map(|card| card[at].clone()).collect();
        let turned: Vec<Vec<String>> = (0..cells[0].len()).map(cell).collect();
        let header = numbered("Card 00", cells.len());
        assert_eq!(ids(&cards.are_in(format!("{header}\n{}", plain(&turned))))[1], "002");
        if cards.columns == 5 {
            let place = |nth: usize| BY_ROW.split(',').nth(nth - 1).unwrap();
            cards.are_in(lines(&turned, |nth, row| format!("{},{}", place(nth), row.join(","))));
        }
    }
}

#[test]
fn a_chance_likeness_to_another_layout_changes_nothing() {
    let tickets =
        "5,30,41,70,80,6,20,49,64,77,9,18,29,35,53\n22,45,60,72,81,10,32,65,75,86,3,17,25,56,78\n";
    assert_eq!(Cards::of(&read(tickets).deck).game, "90");
    let rising = read("14,4,23,6,5,18,25,17,20\n15,10,25,5,7,8,21,14,17\n");
    assert_eq!(Cards::of(&rising.deck).cells[1][0], "15");
}

#[test]
fn an_empty_column_is_a_free_centre_before_it_is_spacing() {
    for cards in squares().flat_map(Cards::in_several_counts) {
        let ids_and = |gap: &str| {
            lines(&cards.cells, |id, row| format!("{}{gap}{}", 50 - 3 * id, row.join(",")))
        };
        cards.are_in(plain(&cards.cells));
        assert_eq!(ids(&cards.are_in(ids_and(",")))[0], "47");
        assert_eq!(ids(&cards.are_in(ids_and(",,")))[0], "47");
    }
    let last = lines(&WORDS.cells[..2], |id, row| format!("{},{id}", row.join(",")));
    WORDS.first(2).are_in(last);
    let letters = ",B,I,N,G,O".repeat(5);
    BALL_75.are_in(format!("N°{letters}\n{}", with_ids(&BALL_75.cells)));
    let scored = BALL_75.are_in(lines(&BALL_75.cells, |_, row| format!("{},17", row.join(","))));
    says(&scored.warnings[0], &["column 26", "left out"]);
}

#[cfg(feature = "cli")]
mod command {
    use super::*;
    use crate::support::{Folder, case};

    const BY_COLUMN: &str =
        "B1,B2,B3,B4,B5,I1,I2,I3,I4,I5,N1,N2,N3,N4,N5,G1,G2,G3,G4,G5,O1,O2,O3,O4,O5";

    #[test]
    fn the_four_sample_files_play_alike() {
        let folder = Folder::new();
        for name in ["clean.csv", "by-column.csv", "spreadsheet.csv", "grids.txt"] {
            let [deck, calls] = [name, "calls.txt"].map(|name| case("decks").join(name));
            let args =
                ["play", deck.to_str().unwrap(), "--calls", calls.to_str().unwrap(), "--json"];
            let ran = folder.run_args(&args, "");
            let stage = &ran.json()["stages"][0];
            let winner = if name == "grids.txt" { "4" } else { "004" };
            assert_eq!((&stage["call"], &stage["winners"][0]), (&44.into(), &winner.into()));
            assert_eq!(ran.stderr.lines().count(), usize::from(name == "spreadsheet.csv"));
            assert!(ran.stderr.lines().all(|line| line.contains("guessed to be windows-1252")));
        }
    }

    #[test]
    fn columns_may_come_in_column_order() {
        for cards in BALL_75.in_several_counts() {
            let turn =
                |card: &Vec<String>| (0..25).map(|at| card[at % 5 * 5 + at / 5].clone()).collect();
            let turned = Cards { cells: cards.cells.iter().map(turn).collect(), ..cards.clone() };
            let rows = with_ids(&turned.marked("0"));
            let bare = BY_COLUMN.replace(char::is_numeric, "");
            for header in [BY_COLUMN, &BY_COLUMN.to_lowercase(), &bare] {
                assert_eq!(cards.are_in(format!("Card No.,{header}\n{rows}")).warnings, [""; 0]);
            }
            let short = with_ids(&turned.unmarked());
            cards.are_in(format!("id,{}\n{short}", BY_COLUMN.replace("N3,", "")));
            cards.are_in(format!(
                "id,B,,,,,I,,,,,N,,,,,G,,,,,O\n{}\n{rows}",
                ",1,2,3,4,5".repeat(5)
            ));
            for unheaded in [rows, short] {
                says(&cards.are_in(unheaded).warnings[0], &["column by column", "--game 5x5"]);
            }
        }
    }

    #[test]
    fn a_first_column_that_reads_two_ways_names_its_flag() {
        let row = |id: usize| (0..24).map(move |cell| (100 * id + cell).to_string()).collect();
        let table = with_ids(&[row(1), row(2)]);
        refused(&table, &["line 1", "--ids yes", "--ids no"]);
        let folder = Folder::new();
        folder.write("deck.csv", &table).write("calls.txt", "1 100 101 102 103");
        let verdict = |ids: &str| {
            let command = format!("check deck.csv --card 1 --calls calls.txt --json --ids {ids}");
            folder.run(&command).json()["verdict"].clone()
        };
        assert_eq!([verdict("no"), verdict("yes")], ["wins", "not-yet"]);
        let serials =
            read(lines(&[row(1), row(2)], |id, row| format!("900{id},{}", row.join(","))));
        assert_eq!(ids(&serials), ["9001", "9002"]);
        let longer = read(with_ids(&(1..=6).map(row).collect::<Vec<_>>()));
        says(&longer.warnings[0], &["read as ids", "--ids no"]);
    }
}
