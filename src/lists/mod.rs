//! The ready-made lists, whose files are in `assets/lists`.
//!
//! A file is a table with a column for each language, parted by `|`. A row's first cell says what
//! it holds: `language`, `title`, a `word`, a `clue` and its answer, an emoji that the row names, or
//! a kind of [sums](sums) and how each language writes one.

mod sums;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::bingo::deal::Stock;
use crate::bingo::{BallName, Balls, BallsError};

/// How the page shelves a list.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Subject {
    Pictures,
    Reading,
    Sums,
    Places,
}

pub(crate) struct ReadyList {
    pub name: &'static str,
    pub subject: Subject,
    file: &'static str,
}

macro_rules! ready {
    ($($subject:ident: $($name:literal)*;)*) => {
        &[$($(ReadyList {
            name: $name,
            subject: Subject::$subject,
            file: include_str!(concat!("../../assets/lists/", $name, ".txt")),
        },)*)*]
    };
}

pub(crate) static READY_LISTS: &[ReadyList] = ready! {
    Pictures: "animals" "fruit-and-vegetables" "food" "colours-and-shapes" "transport" "clothes"
        "school" "christmas" "easter" "summer" "halloween";
    Reading: "letters" "small-letters" "letras" "letras-minusculas" "sight-words" "sight-words-2"
        "sight-words-3";
    Sums: "number-bonds-10" "number-bonds-20" "number-bonds-100" "adding" "taking-away" "doubles"
        "tables-2-5-10" "tables" "fractions" "simplest-fractions";
    Places: "capitals-of-europe" "capitals-of-the-world";
};

/// A list in one language.
pub(crate) struct Edition {
    pub title: &'static str,
    /// What stands on the cards, each after its clue if it has one. An answer may come again.
    pub entries: Vec<(Option<String>, String)>,
}

impl ReadyList {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        READY_LISTS.iter().find(|list| list.name.eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn languages(&self) -> Vec<&'static str> {
        self.rows().next().unwrap_or_default().split_off(1)
    }

    /// `language` is a tag, whose region is passed over.
    pub(crate) fn edition(&self, language: &str) -> Option<Edition> {
        let code = language.split('-').next()?;
        let column = 1 + self.languages().iter().position(|&own| own == code)?;
        let mut edition = Edition { title: self.name, entries: Vec::new() };
        for row in self.rows().skip(1) {
            let (entries, text) = (&mut edition.entries, row[column]);
            match (row[0], text.split_once(" = ")) {
                ("title", _) => edition.title = text,
                ("word", _) => entries.push((None, text.into())),
                ("clue", Some((clue, answer))) => entries.push((Some(clue.into()), answer.into())),
                (kind, _) => match sums::named(kind) {
                    Some(sums) => entries.extend(sums.iter().map(|sum| sum.written(text))),
                    None => entries.push((None, format!("{kind} {text}"))),
                },
            }
        }
        Some(edition)
    }

    fn rows(&self) -> impl Iterator<Item = Vec<&'static str>> {
        let lines = self.file.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| line.split('|').map(str::trim).collect())
    }
}

impl Edition {
    /// Each ball's name once, in the list's order.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for (_, name) in &self.entries {
            names.extend(Some(&**name).filter(|name| !names.contains(name)));
        }
        names
    }

    pub(crate) fn stock(&self) -> Result<Stock, BallsError> {
        let names = self.names();
        let balls = match names.iter().map(|name| name.parse().ok()).collect() {
            Some(numbers) => Balls::numbers(numbers)?,
            None => Balls::words(names.into_iter().map(String::from).collect())?,
        };
        let mut clues = BTreeMap::<_, Vec<_>>::new();
        for (clue, name) in &self.entries {
            let ball = balls.find(name.parse().map_or(BallName::Word(name), BallName::Number));
            if let (Some(ball), Some(clue)) = (ball, clue) {
                clues.entry(ball).or_default().push(clue.clone());
            }
        }
        Ok(Stock::List(balls, clues))
    }
}
