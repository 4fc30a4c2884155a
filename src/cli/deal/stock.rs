//! What the cards hold: numbers, words, answers to clues, or products.

use std::path::{Path, PathBuf};

use crate::bingo::Look;
use crate::bingo::deal::{Stock, TimesTables};
use crate::cli::deck_args::{UNCLEAR, warn_of, yes_or_no};
use crate::cli::input::Source;
use crate::cli::{Failure, lists, output};
use crate::formats::{ListOptions, ReadError, TextEncoding, WordList, read_clues, read_words};
use crate::prose::{counted, shortened};
use crate::words::Words;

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
    tables: Option<TimesTables>,
    /// Use a ready-made list of pictures, words or sums, in the language of --lang; `cubingo lists` names them
    #[arg(long, value_name = "NAME", group = "stock")]
    list: Option<String>,
    /// The table's column of words, by name or number, several to join as in Title+Artist, or all; for clues, two such as 2,1
    #[arg(long, value_name = "NAME|N|all", help_heading = UNCLEAR, conflicts_with_all = ["balls", "tables", "list"], requires = "stock")]
    column: Option<String>,
    /// What parts the columns, such as " - "
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = UNCLEAR, conflicts_with_all = ["balls", "tables", "list"], requires = "stock")]
    separator: Option<String>,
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
    pub(super) fn stock(&self, look: &Look) -> Result<Option<Stock>, Failure> {
        Ok(match (&self.words, &self.clues, &self.list) {
            (Some(path), ..) => Some(self.load(path, look, read_words)?),
            (_, Some(path), _) => Some(self.load(path, look, read_clues)?),
            (.., Some(name)) => Some(lists::edition(name, &Words::of(look)?)?.stock()?),
            _ => self.balls.map(Stock::Numbers).or(self.tables.clone().map(Stock::Tables)),
        })
    }

    fn load(
        &self,
        path: &Path,
        look: &Look,
        read: fn(&[u8], &ListOptions) -> Result<WordList, ReadError>,
    ) -> Result<Stock, Failure> {
        let options = ListOptions {
            header: self.header,
            sheet: self.sheet.clone(),
            encoding: self.encoding,
            column: self.column.clone(),
            separator: self.separator.clone(),
            language: Some(Words::of(look)?.tag()),
            header_line: None,
        };
        let source = Source::read(path)?;
        let list = source.parse(|bytes| read(bytes, &options))?;
        warn_of(&source, &list.warnings);
        output::note(format_args!("{}: {}", source.name, summary(&list)));
        Ok(Stock::List(list.balls, list.clues))
    }

    /// These flags again, as the words of a command.
    pub(super) fn as_words(&self) -> Vec<String> {
        let flags = [
            ("--balls", self.balls.map(|count| count.to_string())),
            ("--words", self.words.as_ref().map(|path| path.display().to_string())),
            ("--clues", self.clues.as_ref().map(|path| path.display().to_string())),
            ("--tables", self.tables.as_ref().map(TimesTables::to_string)),
            ("--list", self.list.clone()),
            ("--column", self.column.clone()),
            ("--separator", self.separator.clone()),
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

/// `read 24 words: "cat", "dog", …`, so that a wrong reading is seen before it is printed.
fn summary(list: &WordList) -> String {
    const SHOWN: usize = 5;
    let quoted = |text: &str| format!("\"{}\"", shortened(text, 30));
    let entry = |ball| {
        let name = quoted(&list.balls.name(ball).to_string());
        match list.clues.get(&ball).and_then(|clues| clues.first()) {
            Some(clue) => format!("{name} for {}", quoted(clue)),
            None => name,
        }
    };
    let mut shown: Vec<String> = list.balls.iter().take(SHOWN).map(entry).collect();
    shown.extend((list.balls.count() > SHOWN).then(|| "…".into()));
    let noun = if list.clues.is_empty() { "word" } else { "answer" };
    format!("read {}: {}", counted(list.balls.count(), noun), shown.join(", "))
}
