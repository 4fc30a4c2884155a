//! Word lists and clue tables.

use cubingo::formats::{ListOptions, WordList, read_clues, read_words};

use crate::cards::{encodings, says};
use crate::workbook::workbook;

pub fn words(file: impl AsRef<[u8]>) -> WordList {
    read_words(file.as_ref(), &ListOptions::default()).unwrap()
}

pub fn names(list: &WordList) -> Vec<String> {
    list.balls.iter().map(|ball| list.balls.name(ball).to_string()).collect()
}

#[test]
fn a_word_list_reads_alike_however_it_is_saved() {
    let forms = [
        "cat\nice cream\ncafé\nhen\n",
        "\n  cat \n\nice cream\t\ncafé\n\nhen\n\n",
        "word\ncat\nice cream\ncafé\nhen\n",
        "Animal bingo\n\ncat\nice cream\ncafé\nhen\n",
        "\"cat\"\n\"ice cream\"\n\"café\"\n\"hen\"\n",
        "cat,,\nice cream,,\ncafé,,\nhen,,\n,,\n",
        "# Animals\ncat\nice cream\n# more\ncafé\nhen\n",
        "sep=;\ncat\nice cream\ncafé\nhen\n",
        "1. cat\n2. ice cream\n3. café\n4. hen\n",
        "- cat\n- ice cream\n- café\n- hen\n",
        "No;Word;Level\n1;cat;easy\n2;ice cream;hard\n3;café;hard\n4;hen;easy\n",
        "cat, ice cream, café, hen\n",
        "[\"cat\", \"ice cream\", \"café\", \"hen\"]\n",
    ];
    let book = workbook(&[("Sheet1", "Words\ncat\nice cream\ncafé\nhen")]);
    for file in forms.into_iter().flat_map(encodings).chain([book]) {
        assert_eq!(
            names(&words(&file)),
            ["cat", "ice cream", "café", "hen"],
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn a_clue_table_reads_alike_however_it_is_saved() {
    let rows = "It purrs,cat\nIt barks,dog\nIt has nine lives,Cat\nA café sells it,tea\n";
    let turned =
        "Answer,Clue\ncat,It purrs\ndog,It barks\ncat,It has nine lives\ntea,A café sells it\n";
    let wide = "answer,clue 1,clue 2\ncat,It purrs,It has nine lives\ndog,It barks,\ntea,A café sells it,\n";
    let forms =
        [rows.into(), format!("Pets,\n,\nQuestion,Answer\n{rows},\n"), turned.into(), wide.into()];
    let delimited = forms
        .iter()
        .flat_map(|form: &String| [",", ";", "\t", " | "].map(|by| form.replace(',', by)));
    let books = forms.iter().map(|form| workbook(&[("Sheet1", form)]));
    for file in delimited.flat_map(|form| encodings(&form)).chain(books) {
        let list = read_clues(&file, &ListOptions::default()).unwrap();
        assert_eq!(names(&list), ["cat", "dog", "tea"]);
        let clues =
            [vec!["It purrs", "It has nine lives"], vec!["It barks"], vec!["A café sells it"]];
        assert_eq!(list.clues.into_values().collect::<Vec<_>>(), clues);
    }
}

#[test]
fn a_clue_without_its_answer_is_named() {
    let refusal = |table: &str| {
        read_clues(table.as_bytes(), &ListOptions::default()).unwrap_err().to_string()
    };
    says(&refusal("It purrs,cat\nIt barks,\nIt clucks,hen\n"), &["line 2", "no answer"]);
    says(
        &refusal("It purrs,cat\nIt barks, wags,dog\nIt clucks,hen\n"),
        &["line 2", "a cell too many"],
    );
    says(&refusal("cat\ndog\n"), &["--words"]);
}

#[test]
fn a_total_or_an_odd_answer_among_numbers_is_warned_of() {
    let sums = "1 + 1,2\n1 + 2,3\n2 + 2,4\n2 + 3,5\n";
    let read = |last: &str| {
        read_clues(format!("{sums}{last}").as_bytes(), &ListOptions::default()).unwrap()
    };
    assert_eq!(names(&read("Total,14")), ["2", "3", "4", "5"]);
    says(&read("Total,14").warnings[0], &["line 5", "left out"]);
    says(&read("5 + 5,1O").warnings[0], &["line 5", "\"1O\"", "kept as words"]);
}

#[cfg(feature = "cli")]
mod command {
    use serde_json::json;

    use super::*;
    use crate::support::Folder;

    #[test]
    fn spellings_of_one_word_are_one_entry_with_a_warning() {
        let folder = Folder::new();
        folder.write("words.txt", "cat\ncafe\u{301}\nCat \ndog\ncafé\nhen\n");
        let ran = folder.run("deal 2x2 --cards 1 --words words.txt --seed 1");
        assert_eq!(ran.json()["balls"], json!(["cat", "café", "dog", "hen"]));
        says(&ran.stderr, &["line 1 and line 3", "line 2 and line 5"]);
        says(&words("cat\ndog\ncat.\n").warnings[0], &["\"cat.\"", "two words"]);
    }

    #[test]
    fn the_flags_of_deal_settle_a_list() {
        let folder = Folder::new();
        folder
            .write("russian.txt", b"\xea\xee\xf2\n\xe4\xee\xec\n")
            .write("words.txt", "word\nverb\n");
        folder.write(
            "book.xlsx",
            workbook(&[("Pets", "cat\ndog\nhen\nrat"), ("Food", "jam\nbun\nfig\npie")]),
        );
        let first = |flags: &str| {
            folder.run(&format!("deal 1x2 --cards 1 --words {flags}")).json()["balls"][0].clone()
        };
        assert_eq!(first("russian.txt --encoding windows-1251"), "кот");
        assert_eq!(first("words.txt --header no"), "word");
        assert_eq!(first("book.xlsx --sheet Food"), "jam");
        folder.run("deal 1x2 --cards 1 --words book.xlsx").refused(&["--sheet"]);
        folder
            .pipe("deal 1x2 --cards 1 --words -", "cat\tchat\ndog\tchien\n")
            .refused(&["line 1", "--clues"]);
        folder.pipe("deal 1x2 --cards 1 --words -", "\n \n").refused(&["empty"]);
    }

    #[test]
    fn cards_hold_the_answers_and_the_deck_keeps_the_clues() {
        let ran = Folder::new()
            .pipe("deal 1x2 --cards 1 --clues -", "7 × 8,56\n8 × 7,56.0\n\"1, 2, …\",3\n");
        assert_eq!(ran.json()["balls"], json!([3, 56]));
        assert_eq!(ran.json()["clues"], json!({"3": ["1, 2, …"], "56": ["7 × 8", "8 × 7"]}));
    }
}
