//! A card a grid; the input of `solve ties`; Advent of Code.

use crate::cards::{
    BALL_75, BALL_90, Cards, WORDS, encodings, ids, lines, read, refused, says, squares,
};

/// Each card's rows with `delimiter` between the cells, below the card's heading.
pub fn grids(
    cards: &Cards,
    mark: &str,
    delimiter: &str,
    heading: impl Fn(usize) -> String,
) -> String {
    let grid = |card: &[String]| -> String {
        card.chunks(cards.columns).map(|row| row.join(delimiter) + "\n").collect()
    };
    cards.marked(mark).iter().zip(1..).map(|(card, id)| heading(id) + &grid(card)).collect()
}

pub fn blank_line(_: usize) -> String {
    "\n".into()
}

#[test]
fn any_parting_between_grids_reads_alike() {
    let partings = [
        "\n",
        "\n\n\n",
        "",
        "-----\n",
        "\nCard #\n",
        "Ticket no. #\n",
        "#\n",
        "\nAnn\n\n",
        "[#]\n",
    ];
    for cards in squares().chain([&*BALL_90]).flat_map(Cards::in_several_counts) {
        for parting in partings {
            for delimiter in [" ", ",", "\t"] {
                let heading = |id: usize| parting.replace('#', &id.to_string());
                let file = cards.are_in(grids(&cards, "*", delimiter, heading));
                assert_eq!(ids(&file).pop(), Some(cards.cells.len().to_string()));
            }
        }
    }
}

#[test]
fn letters_titles_and_any_free_centre_change_nothing() {
    let letters = ["", "B I N G O\n", "b i n g o\n", "BINGO\n", "Card\nB I N G O\n=========\n"];
    for cards in [1, 2, 5].into_iter().flat_map(|count| [BALL_75.first(count), WORDS.first(count)])
    {
        for mark in ["FREE", "Free space", "*", "0", "", "--"] {
            for (letters, delimiter) in letters.iter().flat_map(|at| ["  ", ";"].map(|by| (at, by)))
            {
                let heading = |_| format!("\n{}", letters.replace(' ', delimiter));
                let text = grids(&cards, mark, delimiter, heading);
                assert_eq!(cards.are_in(format!("Noël, 2024\n{text}")).warnings, [""; 0]);
                cards.are_in(text.replace('\n', "\n\n"));
            }
        }
        for file in encodings(&grids(&cards, "*", " ", blank_line)) {
            cards.are_in(file);
        }
    }
}

#[test]
fn grids_may_be_drawn_in_boxes_or_markdown() {
    let cards = BALL_75.first(3);
    let drawn = |top: &str, bar: &str, between: &str| {
        let row =
            |row: &[String]| format!("{bar} {} {bar}\n{between}", row.join(&format!(" {bar} ")));
        lines(&cards.cells, |_, card| top.to_owned() + &card.chunks(5).map(row).collect::<String>())
    };
    cards.are_in(drawn("+--+--+--+--+--+\n", "|", "+--+--+--+--+--+\n"));
    cards.are_in(drawn("┌──┬──┐\n│B│I│N│G│O│\n", "│", "├──┼──┤\n"));
    cards.are_in(drawn("| B | I | N | G | O |\n|:-:|:-:|:-:|:-:|:-:|\n", "|", ""));
}

#[test]
fn a_heading_gives_its_cards_id() {
    let cards = BALL_75.first(2);
    let ids_under = |heading: &str| {
        let heading = |id: usize| heading.replace('?', &(id + 6).to_string()) + "\nB I N G O\n";
        ids(&cards.are_in(grids(&cards, "*", " ", heading)))
    };
    for heading in ["Card 00?", "Bingo 2024, card #00? of 30", "=== Ticket: 00? ===", "Speler 00?"]
    {
        assert_eq!(ids_under(heading), ["007", "008"], "{heading}");
    }
    assert_eq!(ids_under("Card A-?"), ["A-7", "A-8"]);
    assert_eq!(ids_under("Bingo 2024"), ["1", "2"]);
    let same = cards.are_in(grids(&cards, "*", " ", |_| "Card 7\n".into()));
    says(&same.warnings[0], &["numbered from 1"]);
}

#[test]
fn grids_may_stand_side_by_side() {
    for cards in squares().chain([&*BALL_90]).map(|cards| cards.first(7)) {
        for across in [2, 3] {
            let band = |(band, nth): (&[Vec<String>], usize)| {
                let heading = |at| {
                    format!("Card {}{}", 101 + nth * across + at, ",".repeat(cards.columns + 1))
                };
                let row = |row: usize| {
                    let part =
                        |card: &Vec<String>| card[row * cards.columns..][..cards.columns].join(",");
                    band.iter().map(part).collect::<Vec<_>>().join(",,") + "\n"
                };
                let rows = (0..band[0].len() / cards.columns).map(row);
                (0..band.len()).map(heading).chain(["\n".into()]).chain(rows).collect::<String>()
            };
            let file =
                cards.are_in(cards.cells.chunks(across).zip(0..).map(band).collect::<String>());
            assert_eq!(ids(&file)[6], "107");
        }
    }
}

#[test]
fn an_id_may_stand_beside_a_grids_rows() {
    for cards in squares().chain([&*BALL_90]).map(|cards| cards.first(3)) {
        let labelled = |label: &dyn Fn(usize, usize) -> String| {
            lines(&cards.cells, |id, card| {
                let row = |(nth, row): (usize, &[String])| {
                    format!("{},{}", label(id + 100, nth + 1), row.join(","))
                };
                card.chunks(cards.columns).enumerate().map(row).collect::<Vec<_>>().join("\n")
            })
        };
        let mut forms = vec![
            labelled(&|id, _| id.to_string()),
            labelled(&|id, row| if row == 1 { id.to_string() } else { String::new() }),
            labelled(&|id, row| format!("{id},{row}")),
        ];
        if cards.columns == 5 {
            forms.push(format!("card,row,B,I,N,G,O\n{}", forms[2]));
        }
        for form in forms {
            assert_eq!(ids(&cards.are_in(form)), ["101", "102", "103"]);
        }
    }
}

#[test]
fn tickets_may_show_their_blanks_in_any_way() {
    for cards in BALL_90.in_several_counts() {
        for (mark, delimiter) in
            [("", ","), ("", "\t"), ("0", " "), (".", " "), ("--", " "), ("", " ")]
        {
            let strips = |id| if id % 6 == 1 { "\n".into() } else { String::new() };
            cards.are_in(grids(&cards, mark, delimiter, blank_line));
            cards.are_in(grids(&cards, mark, delimiter, strips));
        }
    }
}

#[test]
fn other_shapes_are_told_by_their_blank_lines_or_by_the_game() {
    for game in ["4x3", "2x6", "6x3", "7x7 --free", "10x10", "16x16"] {
        let cards = Cards::dealt(game).first(3);
        cards.are_in(grids(&cards, "*", " ", blank_line));
        let unparted = grids(&cards, "*", " ", |_| String::new());
        cards.are_in_with(unparted, |options| options.game = cards.game.parse().ok());
    }
    let cubes = Cards::dealt("3x3x3").first(2);
    let layers = cubes.cells.concat().chunks(9).map(<[String]>::to_vec).collect();
    let layers = Cards { cells: layers, ..cubes.clone() };
    let text = grids(&layers, "", " ", blank_line);
    cubes.are_in_with(text, |options| options.game = "3x3x3".parse().ok());
    cubes.are_in(grids(&layers, "", " ", |nth| format!("Layer {}\n", (nth - 1) % 3 + 1)));
}

#[test]
fn phrases_may_be_lined_up_with_spaces() {
    let mut cards = WORDS.first(2);
    cards.cells[0][3] = "ice cream".into();
    cards.cells[1][5] = "a hot dog".into();
    cards.are_in(grids(&cards, "FREE", "   ", blank_line));
}

#[test]
fn a_ticket_whose_rows_end_in_blanks_is_no_line_of_calls() {
    let tickets = "4,14,25,36,,,62,,\n,18,,37,47,50,,78,\n,,,39,48,57,,79,84\n\n\
                   1,,,,41,54,,72,85\n,16,22,,,59,,73,87\n5,,26,32,42,,64,,\n";
    let file = read(tickets);
    assert_eq!((file.deck.card_count(), file.calls), (2, None));
}

#[test]
fn letters_out_of_order_are_refused_and_a_headed_note_is_passed_over() {
    let cards = BALL_75.first(2);
    refused(grids(&cards, "*", ",", |_| "O,G,N,I,B\n".into()), &["line 1", "out of order"]);
    let noted = grids(&cards, "*", ",", |_| String::new()).replace('\n', ",paid\n");
    cards.are_in(format!("B,I,N,G,O,Notes\n{noted}"));
}

#[cfg(feature = "cli")]
mod command {
    use serde_json::json;

    use super::*;
    use crate::support::{Folder, case, numbers};

    #[test]
    fn the_ties_puzzles_input_is_a_deck() {
        let folder = Folder::new();
        for name in
            ["sample-1", "sample-2", "blocked", "equal-rows", "one-last-number", "three-way"]
        {
            let input = std::fs::read_to_string(case(&format!("ties/{name}.in"))).unwrap();
            let solved = folder.pipe("solve ties --json", &input).json()["pair"].clone();
            let words: Vec<&str> = input.split_whitespace().collect();
            for form in
                [input.clone(), input.replace("\n\n", "\n"), words.join(" "), words.join("\n")]
            {
                let pair = folder.pipe("ties - --pattern row --json", form).json()["pair"].clone();
                assert_eq!(pair.to_string().replace('"', ""), solved.to_string());
            }
        }
        let short = format!("3{}", grids(&BALL_75.first(2), "0", " ", blank_line));
        refused(short, &["line 1", "promises 3 cards", "--header yes"]);
    }

    /// Two boards of 0 to 24, with the 0 in the centre of the first.
    fn advent(calls: &str) -> String {
        let board = |shift: usize| (0..25).map(|at| format!("{:2}", (at + shift) % 25)).collect();
        let boards = Cards { game: "5x5".into(), columns: 5, cells: vec![board(13), board(1)] };
        format!("{calls}\n{}", grids(&boards, "", " ", blank_line))
    }

    #[test]
    fn advent_of_code_brings_its_calls_and_its_zero() {
        let folder = Folder::new();
        for calls in [
            "23,24,1,2,99,0,7",
            "23, 24, 1, 2, 99, 0, 7",
            "Calls: 23 24 1 2 99 0 7",
            "23,24,1,\n2,99,0,7",
        ] {
            for file in encodings(&advent(calls)) {
                let game = folder.pipe("play - --json", file).json();
                assert_eq!(numbers(&game["calls"]), [23, 24, 1, 2, 99, 0]);
                assert_eq!(game["stages"][0]["winners"], json!(["1"]));
            }
        }
        folder.write("day4.txt", advent("23,24,1,2")).write("calls.txt", "1 2 3 4 5");
        assert_eq!(folder.run("play day4.txt --json").json()["stages"][0]["call"], json!(null));
        let other = folder.run("play day4.txt --calls calls.txt --json").json();
        assert_eq!(other["stages"][0]["winners"], json!(["2"]));
        let one_board = advent("1,2,3").lines().take(7).collect::<Vec<_>>().join("\n");
        assert_eq!(Cards::of(&read(one_board).deck).cells[0][12], "0");
        refused(advent("1,2,3,2"), &["line 1, column 7", "repeats call 2"]);
    }
}
