//! `net quiz`: its make-up, its files and its pages.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::marking::{SHOWN, list, number};
use crate::page::{Page, Point, Shape, Text, distance, middle};
use crate::space::{Cell, Cube, Paper, Tile, Vector};
use crate::support::Folder;

fn questions(flags: &str) -> Vec<Value> {
    list(&Folder::new().run(&format!("net quiz --json {flags}")).json()["questions"]).to_vec()
}

/// Five questions, their worksheet and their key.
fn printed(flags: &str) -> (Vec<Value>, [Page; 2]) {
    let folder = Folder::new();
    let quiz = folder.run(&format!("net quiz --questions 5 -o quiz.svg --json {flags}")).json();
    let pages = ["quiz.svg", "quiz-key.svg"].map(|name| Page::from_svg(&folder.read(name)));
    (list(&quiz["questions"]).to_vec(), pages)
}

/// The question, from 0, beside whose number or below which `point` lies.
fn row_of(page: &Page, point: Point) -> Option<usize> {
    let starts_above = |number: &usize| {
        page.texts.iter().any(|text| text.text == format!("{number}.") && text.centre[1] < point[1])
    };
    (1..=5).rfind(starts_above).map(|number| number - 1)
}

/// The letters of one question, from left to right.
fn letters(page: &Page, row: usize) -> Vec<&Text> {
    let is_letter = |text: &&Text| matches!(text.text.parse(), Ok('A'..='F'));
    let mut letters: Vec<_> = page.texts.iter().filter(is_letter).collect();
    letters.retain(|text| row_of(page, text.centre) == Some(row));
    letters.sort_by(|a, b| a.centre[0].total_cmp(&b.centre[0]));
    letters
}

/// The net that six letters make, and the quarter turns of each in reading order.
fn net_of(letters: &[&Text]) -> (Paper, [usize; 6]) {
    let gaps = letters[1..].iter().map(|other| distance(letters[0].centre, other.centre));
    let side = gaps.fold(f64::INFINITY, f64::min);
    let steps = |text: &Text, axis: usize| {
        let least = letters.iter().map(|text| text.centre[axis]).fold(f64::INFINITY, f64::min);
        ((text.centre[axis] - least) / side).round() as i32
    };
    let squares: BTreeMap<Cell, _> =
        letters.iter().map(|text| ((steps(text, 1), steps(text, 0)), text)).collect();
    let ups = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
    let turns = squares
        .values()
        .map(|text| ups.iter().position(|&up| distance(up, text.up) < 0.01).unwrap());
    let labels = squares.iter().map(|(&cell, text)| (cell, text.text.parse().unwrap()));
    (Paper(labels.collect()), Vec::from_iter(turns).try_into().unwrap())
}

/// The three faces of a drawn cube, whose letters come from left to right.
fn faces_of(letters: &[&Text]) -> Cube {
    let [top, front, right] = SHOWN.map(|(_, tile)| tile);
    let on_page =
        |[x, y, z]: Vector| [f64::from(x - z) * 0.866, f64::from(x + z) / 2.0 - f64::from(y)];
    let face = |(tile, text): (Tile, &&Text)| {
        let side =
            (0..4).find(|&side| distance(on_page(tile.towards(side)), text.up) < 0.01).unwrap();
        assert!(distance(on_page(tile.towards(side + 1)), text.right) < 0.01, "a mirrored letter");
        (tile.out, (text.text.parse().unwrap(), tile.towards(side)))
    };
    [front, top, right].into_iter().zip(letters).map(face).collect()
}

#[test]
fn the_cubes_and_nets_as_printed_give_the_answers_of_the_key() {
    for seed in 0..12 {
        let (questions, [sheet, _]) = printed(&format!("--kind cube,same --seed {seed}"));
        for (row, question) in questions.iter().enumerate() {
            let letters = letters(&sheet, row);
            let (given, options) = letters.split_at(6);
            let (net, turns) = net_of(given);
            assert_eq!(turns, [0; 6]);
            let shown = |letters: &[&Text]| match letters.len() {
                3 => faces_of(letters),
                _ => {
                    let (option, turns) = net_of(letters);
                    option.cube(SHOWN[0].1, turns)
                }
            };
            let cubes = net.cubes();
            let can_be_made = |faces: Cube| {
                cubes.iter().any(|cube| faces.iter().all(|(out, face)| cube[out] == *face))
            };
            let right: Vec<_> =
                options.chunks(options.len() / 4).map(shown).map(can_be_made).collect();
            assert_eq!(
                right,
                [1, 2, 3, 4].map(|option| question["answer"] == option),
                "{question}"
            );
        }
    }
}

#[test]
fn the_key_fills_the_right_rings_and_the_worksheet_fills_none() {
    let filled = |page: &Page| -> Vec<(Option<usize>, usize)> {
        let is_dark = |shape: &&Shape| {
            shape.is_round && shape.fill.as_deref().is_some_and(|fill| fill < "#80")
        };
        let numbered = |ring: &Shape| {
            let text = page.texts.iter().find(|text| ring.contains(text.centre))?;
            Some((row_of(page, text.centre), text.text.parse().unwrap()))
        };
        page.shapes.iter().filter(is_dark).filter_map(numbered).collect()
    };
    for (seed, paper) in (0..4).zip(["a4", "letter"].repeat(2)) {
        let (questions, [sheet, key]) = printed(&format!("--seed {seed} --paper {paper}"));
        let answers = questions.iter().map(|question| number(&question["answer"]));
        let at_the_top = answers.clone().map(|answer| (None, answer));
        assert_eq!(filled(&key), Vec::from_iter(at_the_top.chain((0..).map(Some).zip(answers))));
        assert_eq!(filled(&sheet), []);
        assert!(!sheet.says("correct") && !sheet.says("two squares overlap"));
        for page in [sheet, key] {
            assert!(page.says(&format!("Quiz {seed}")));
            page.assert_within_margins();
        }
    }
}

#[test]
fn the_key_crosses_two_squares_that_collide_in_each_wrong_shape() {
    let (questions, [_, key]) = printed("--kind folds --seed 3");
    let is_square = |shape: &&Shape| shape.points.len() == 4 && shape.fill.is_some();
    let squares: Vec<_> = key.shapes.iter().filter(is_square).collect();
    let is_crossed = |square: &Shape| {
        let strokes = key.shapes.iter().filter(|shape| shape.points.len() == 2);
        strokes.filter(|line| distance(middle(&line.points), middle(&square.points)) < 0.1).count()
            == 2
    };
    let shapes =
        questions.iter().flat_map(|question| list(&question["options"])).map(Paper::from_json);
    assert_eq!(squares.len(), 5 * 4 * 6);
    for (shape, drawn) in shapes.zip(squares.chunks(6)) {
        let tiles = shape.fold().into_values().zip(drawn);
        let crossed: Vec<_> =
            tiles.filter(|(_, square)| is_crossed(square)).map(|(tile, _)| tile.out).collect();
        match crossed[..] {
            [] => assert!(shape.folds()),
            [a, b] => assert_eq!(a, b, "{}", shape.text()),
            _ => panic!("{} crosses", crossed.len()),
        }
    }
}

#[test]
fn answers_are_spread_evenly_over_the_whole_quiz_and_within_each_kind() {
    for (count, seed) in [1, 4, 7, 10, 13, 20, 33, 200].into_iter().zip(0..) {
        let questions = questions(&format!("--questions {count} --seed {seed}"));
        assert_eq!(questions.len(), count);
        for part in questions.chunk_by(|a, b| a["kind"] == b["kind"]).chain([&questions[..]]) {
            let times =
                [1, 2, 3, 4].map(|option| part.iter().filter(|q| q["answer"] == option).count());
            assert!(times.iter().max().unwrap() - times.iter().min().unwrap() <= 1, "{times:?}");
        }
    }
}

#[test]
fn the_answers_follow_no_cycle_and_all_11_nets_come_before_one_repeats() {
    let questions = questions("--questions 200 --kind opposite --seed 5");
    let steps = questions.windows(2).map(|pair| [0, 1].map(|at| number(&pair[at]["answer"])));
    assert_eq!(BTreeSet::from_iter(steps).len(), 16);
    let shape = |question: &Value| {
        Paper::from_json(&question["net"]).images().map(|image| image.lettered()).into_iter().min()
    };
    assert_eq!(BTreeSet::from_iter(questions[..11].iter().map(shape)).len(), 11);
}

#[test]
fn kinds_share_the_questions_in_the_order_given() {
    let questions = questions("--questions 5 --kind cube,Folds,cube");
    let kinds: Vec<_> = questions.iter().map(|question| &question["kind"]).collect();
    assert_eq!(kinds, ["cube", "cube", "cube", "folds", "folds"]);
}

#[test]
fn the_reported_seed_gives_the_same_files_again() {
    let folder = Folder::new();
    let first = folder.run("net quiz --questions 11 -o a.pdf --json").json();
    folder.run(&format!("net quiz --questions 11 -o b.pdf --seed {}", first["seed"])).text();
    assert_eq!(first["files"], serde_json::json!(["a.pdf", "a-key.pdf"]));
    for (a, b) in [("a.pdf", "b.pdf"), ("a-key.pdf", "b-key.pdf")] {
        assert!(folder.read(a) == folder.read(b));
        assert_eq!(Page::from_pdf(&folder.read(a)).len(), 3);
    }
    assert_ne!(questions("--seed 1"), questions("--seed 2"));
}

#[test]
fn the_terminal_shows_the_same_answers() {
    let text = Folder::new().run("net quiz --seed 9").text().to_owned();
    let (_, key) = text.split_once("Key\n").unwrap();
    for (question, place) in questions("--seed 9").iter().zip(1..) {
        assert!(text.contains(&format!("{place}. {}", question["prompt"].as_str().unwrap())));
        assert!(key.contains(&format!(" {place}. ({})", question["answer"])));
    }
    assert!(text.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_title_stays_text() {
    let (_, [sheet, key]) = printed("--title <4B>&amp;");
    assert!(sheet.says("<4B>&amp;") && key.says("<4B>&amp;: key"));
}

#[test]
fn an_old_key_is_never_left_beside_a_new_worksheet() {
    let folder = Folder::new();
    folder
        .write("quiz-key.pdf", "old")
        .run("net quiz -o quiz.pdf")
        .refused(&["quiz-key.pdf", "--force"]);
    assert_eq!(folder.files(), ["quiz-key.pdf"]);
    folder.run("net quiz -o quiz.pdf --force").text();
    assert!(folder.read("quiz-key.pdf").starts_with(b"%PDF"));
}

#[test]
fn no_questions_or_too_many_are_refused() {
    for count in [0, 10_001, u64::MAX] {
        Folder::new().run(&format!("net quiz --questions {count}")).refused(&["1 to 10,000"]);
    }
}
