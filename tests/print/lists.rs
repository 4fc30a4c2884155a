//! The ready-made lists, and nicknames.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::pdf::{Page, pages};
use crate::support::{CUBINGO, Folder};
use crate::{dealt, dealt_in};

/// What a line's end or a font may add or drop.
const UNSEEN: [char; 3] = [' ', '-', '\u{fe0f}'];

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap())
}

fn lists() -> Vec<Value> {
    Folder::new().run("lists --json").json()["lists"].as_array().unwrap().clone()
}

fn deck(order: &str) -> Value {
    Folder::new().run(&format!("deal {order} --cards 1")).json()
}

#[test]
fn every_list_deals_and_prints_in_each_of_its_languages_on_a_machine_with_no_fonts() {
    let folder = Folder::new();
    let no_fonts = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path("").display());
    folder.write("fonts.conf", no_fonts);
    let lists = lists();
    for list in &lists {
        for language in strings(&list["languages"]) {
            let name = list["name"].as_str().unwrap();
            // A card of the whole list shows every entry.
            let order =
                format!("deal {}x1 --cards 1 --list {name} --lang {language}", list["entries"]);
            let ran = assert_cmd::Command::new(CUBINGO)
                .args(order.split(' ').chain(["--pattern", "house", "--force", "-o", "cards.pdf"]))
                .env("FONTCONFIG_FILE", folder.path("fonts.conf"))
                .current_dir(folder.path(""))
                .assert();
            ran.success();
            let deck: Value = serde_json::from_slice(&folder.read("cards.json")).unwrap();
            let balls = deck["balls"].as_array().unwrap();
            assert!(balls.len() >= 9 && list["entries"] == balls.len(), "{order}");
            let printed = pages(&folder.read("cards.pdf"))[0].text().replace(UNSEEN, "");
            for ball in balls {
                let ball = ball.as_str().map_or(ball.to_string(), String::from);
                let is_printed = |part: &str| printed.contains(&part.replace(UNSEEN, ""));
                assert!(ball.split(' ').all(is_printed), "{ball} in {order}");
            }
        }
    }
    let in_six = lists.iter().filter(|list| strings(&list["languages"]).count() == 6);
    assert!(lists.len() >= 20 && in_six.count() >= 8);
}

/// What a sum comes to, read from its words alone.
fn value(sum: &str) -> f64 {
    let parts: Vec<&str> = sum.split(' ').collect();
    match parts[..] {
        [number] => match number.split_once('/') {
            Some((above, below)) => value(above) / value(below),
            None => number.parse().unwrap(),
        },
        [part, "+", "?", "=", whole] => value(whole) - value(part),
        [a, "+", b] => value(a) + value(b),
        [a, "−", b] => value(a) - value(b),
        [a, "×" | "·" | "of" | "de" | "von" | "di", b] if a.starts_with(char::is_numeric) => {
            value(a) * value(b)
        }
        [.., doubled] => 2.0 * value(doubled),
        [] => unreachable!(),
    }
}

#[test]
fn every_sum_is_right_and_every_clue_has_one_answer() {
    let mut sums = 0;
    for list in lists() {
        let name = list["name"].as_str().unwrap();
        for language in
            ["en", "de"].into_iter().filter(|_| strings(&list["languages"]).count() == 6)
        {
            let (deck, mut seen) =
                (deck(&format!("3x3 --list {name} --lang {language}")), BTreeSet::new());
            for (answer, clues) in deck["clues"].as_object().into_iter().flatten() {
                for clue in strings(clues) {
                    assert!(seen.insert(clue.to_owned()), "{clue} in {name}");
                    if !name.starts_with("capitals") {
                        assert!(
                            (value(clue) - value(answer)).abs() < 1e-9,
                            "{clue} is not {answer}"
                        );
                        sums += 1;
                    }
                }
            }
        }
    }
    assert!(sums > 600, "{sums}");
}

#[test]
fn a_list_that_is_not_there_says_what_is() {
    let deal = |flags: &str| Folder::new().run(&format!("deal 3x3 --cards 1 --list {flags}"));
    deal("zoo").refused(&["no list `zoo`", "cubingo lists"]);
    deal("letters --lang es").refused(&["en, fr, de, pt and it", "lists --lang es"]);
    let spanish = Folder::new().run("lists --lang es");
    assert!(spanish.text().contains("Letras mayúsculas") && !spanish.text().contains("Capital l"));
    Folder::new()
        .run("deal 5x5 --cards 9 --list doubles")
        .refused(&["cubingo deal 4x4 --cards 9 --list doubles"]);
}

#[test]
fn an_emoji_stands_over_its_name_unless_every_entry_has_the_same_one() {
    let (_, pages) = dealt("3x3 --cards 1 --list animals");
    for cell in pages[0].pieces()[0].cells() {
        let [emoji, name] = &cell.lines[..] else { panic!("{}", cell.text()) };
        assert!(emoji.size > 2.0 * name.size && name.text.is_ascii());
    }
    let (_, pages) = dealt("3x3 --cards 1 --list animals --captions no");
    assert!(pages[0].pieces()[0].cells().iter().all(|cell| cell.lines.len() == 1));

    let folder = Folder::new();
    folder.write(
        "songs.txt",
        ["One", "Two", "Six", "Ten"].map(|song| format!("🔔 {song}\n")).concat(),
    );
    let (_, pages) = dealt_in(&folder, "2x2 --cards 1 --words songs.txt");
    let is_even = |cell: &Page| cell.lines.iter().all(|line| line.size == cell.lines[0].size);
    assert!(pages[0].pieces()[0].cells().iter().all(is_even));
}

#[test]
fn the_traditional_nicknames_are_kept_with_the_deck_and_printed_for_the_caller() {
    let folder = Folder::new();
    let (tickets, pages) = dealt_in(&folder, "90 --cards 1 --nicknames traditional --caller-sheet");
    let nicknames = tickets["nicknames"].as_object().unwrap();
    assert_eq!(BTreeSet::from_iter(nicknames.values().map(Value::as_str)).len(), 90);
    assert_eq!((&nicknames["22"], &tickets["version"]), (&json!("Two little ducks"), &json!(1)));
    pages.iter().for_each(Page::assert_tidy);
    pages.last().unwrap().assert_says(&["Top of the shop"]);
    assert_eq!(folder.run("draw cards.json --seed 1 -o calls.pdf").stderr, "");
    crate::pdf::pages(&folder.read("calls.pdf"))[0].assert_says(&["Legs eleven, 11"]);

    assert_eq!(deck("75 --nicknames traditional")["nicknames"].as_object().unwrap().len(), 75);
    Folder::new()
        .run("deal 3x3 --cards 1 --list food --nicknames traditional")
        .refused(&["numbers"]);
}

#[test]
fn nicknames_of_ones_own_are_read_as_people_write_them() {
    let deal = |table: &str| {
        let folder = Folder::new();
        folder.write("own.csv", table).run("deal 75 --cards 1 --nicknames own.csv")
    };
    let tables = [
        "7,Lucky\n22,Quack, quack\n",
        "ball;phrase\r\n7;Lucky\r\n22;\"Quack, quack\"\r\n",
        "Nickname\tNumber\nLucky\t7\nQuack, quack\t22\n",
        "7 Lucky\n\n22 - Quack, quack\n23\n",
        "B7, Lucky\n22. Quack, quack\n7, Lucky",
    ];
    for table in tables {
        let ran = deal(table);
        assert_eq!(ran.json()["nicknames"], json!({"7": "Lucky", "22": "Quack, quack"}), "{table}");
        assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
    }
    let noted = deal("ball,phrase,note\n7,Lucky,checked\n");
    assert!(
        noted.json()["nicknames"] == json!({"7": "Lucky"})
            && noted.stderr.contains("columns after")
    );
    assert!(deal("7,Lucky\n88,Eights\n").stderr.contains("line 2 is no ball of this game"));
    deal("7,Lucky\n7,Heaven\n").refused(&["line 2", "another nickname on line 1"]);
    deal("Lucky\nQuack\n").refused(&["22, Two little ducks"]);
    deal(&format!("7,{}", "x".repeat(201))).refused(&["200 characters"]);
}
