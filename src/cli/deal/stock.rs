//! What the cards hold: numbers, words, answers to clues, or products.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::bingo::Balls;
use crate::bingo::deal::{HIGHEST_TABLE, Order, times_tables};
use crate::cli::deck_args::{UNCLEAR, yes_or_no};
use crate::cli::input::Source;
use crate::cli::{Failure, output};
use crate::formats::{ListOptions, ReadError, TextEncoding, WordList, read_clues, read_words};

#[derive(clap::Args)]
pub(super) struct StockArgs {
    /// Use the numbers 1 to N [default: three for each cell, or a cube's n³]
    #[arg(long, value_name = "N", group = "stock")]
    balls: Option<usize>,
    /// Use the words or phrases of a file, one a line
    #[arg(long, value_name = "FILE", group = "stock")]
    words: Option<PathBuf>,
    /// Use a table of clue and answer: cards hold answers, and the caller reads clues
    #[arg(long, value_name = "FILE", group = "stock")]
    clues: Option<PathBuf>,
    /// Use times tables, such as 2-12 or 2,5,10: cards hold products, and the caller reads sums
    #[arg(long, value_name = "TABLES", group = "stock")]
    tables: Option<Tables>,
    /// The encoding of the words or clues, such as windows-1251
    #[arg(long, value_name = "NAME", help_heading = UNCLEAR)]
    encoding: Option<TextEncoding>,
    /// Whether the first row of the words or clues is a header
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), hide_possible_values = true, help_heading = UNCLEAR)]
    header: Option<bool>,
    /// The workbook's sheet, by name or number
    #[arg(long, value_name = "NAME", help_heading = UNCLEAR)]
    sheet: Option<String>,
}

impl StockArgs {
    /// Gives the order its balls and clues.
    pub(super) fn fill(&self, order: &mut Order) -> Result<(), Failure> {
        if let Some(count) = self.balls {
            order.balls = Some(Balls::one_to(count)?);
        } else if let Some(Tables(tables)) = &self.tables {
            let (balls, clues) = times_tables(tables)?;
            (order.balls, order.clues) = (Some(balls), clues);
        } else if let Some(path) = &self.words {
            order.balls = Some(self.load(path, read_words)?.balls);
        } else if let Some(path) = &self.clues {
            let list = self.load(path, read_clues)?;
            (order.balls, order.clues) = (Some(list.balls), list.clues);
        }
        Ok(())
    }

    fn load(
        &self,
        path: &Path,
        read: fn(&[u8], &ListOptions) -> Result<WordList, ReadError>,
    ) -> Result<WordList, Failure> {
        let options =
            ListOptions { header: self.header, sheet: self.sheet.clone(), encoding: self.encoding };
        let source = Source::read(path)?;
        let list = source.parse(|bytes| read(bytes, &options))?;
        for warning in &list.warnings {
            output::warn(format_args!("{}: {warning}", source.name));
        }
        Ok(list)
    }

    /// These flags again, as the words of a command.
    pub(super) fn as_words(&self) -> Vec<String> {
        let flags = [
            ("--balls", self.balls.map(|count| count.to_string())),
            ("--words", self.words.as_ref().map(|path| path.display().to_string())),
            ("--clues", self.clues.as_ref().map(|path| path.display().to_string())),
            ("--tables", self.tables.as_ref().map(Tables::to_string)),
            ("--encoding", self.encoding.map(|encoding| encoding.to_string())),
            ("--header", self.header.map(|header| if header { "yes" } else { "no" }.to_owned())),
            ("--sheet", self.sheet.clone()),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
            .flatten()
            .collect()
    }
}

/// Rising, without repeats.
#[derive(Clone)]
struct Tables(Vec<u32>);

impl FromStr for Tables {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let table = |text: &str| {
            text.trim().parse().ok().filter(|table| (1..=HIGHEST_TABLE).contains(table))
        };
        let mut tables = std::collections::BTreeSet::new();
        for entry in text.split(',') {
            let (low, high) = entry.split_once(['-', '–']).unwrap_or((entry, entry));
            match (table(low), table(high)) {
                (Some(low), Some(high)) if low <= high => tables.extend(low..=high),
                _ => {
                    return Err(format!(
                        "expected tables from 1 to {HIGHEST_TABLE}, such as 2-12 or 2,5,10"
                    ));
                }
            }
        }
        Ok(Self(tables.into_iter().collect()))
    }
}

impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        f.write_str(&runs.collect::<Vec<_>>().join(","))
    }
}
