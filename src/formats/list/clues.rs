//! Clue tables: what the caller reads out, and the answer that the cards hold.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::IgnoredAny;

use super::column::{HEAD_ROWS, counts_rows, named_columns};
use super::words::DistinctEntries;
use super::{ListOptions, WordList};
use crate::bingo::{Ball, BallName, Balls};
use crate::formats::sheet::{Delimiter, Sheet, SheetRow, is_workbook, read_workbook};
use crate::formats::text::decode_as;
use crate::formats::{ReadError, Setting, Warning, entry};
use crate::prose::{LONGEST_LIST, listed};

#[rustfmt::skip]
const CLUE: [&str; 20] = [
    "clue", "clues", "question", "questions", "definition", "definitions", "prompt", "hint",
    "meaning", "description", "problem", "sum", "call", "q", "indice", "définition", "frage",
    "hinweis", "pregunta", "pista",
];
#[rustfmt::skip]
const ANSWER: [&str; 16] = [
    "answer", "answers", "solution", "result", "word", "words", "term", "terms", "a", "réponse",
    "mot", "antwort", "lösung", "wort", "respuesta", "palabra",
];

/// Reads a table of clue and answer, as delimited text or a workbook. An answer may have several
/// clues. If every answer is a plain whole number, the balls are numbers.
/// Time and memory are in step with the file.
///
/// ```
/// use cubingo::formats::{ListOptions, read_clues};
///
/// let table = "clue;answer\nIt purrs;cat\nIt barks;dog\nIt has nine lives;cat\n";
/// let list = read_clues(table.as_bytes(), &ListOptions::default())?;
/// assert_eq!(list.clues.values().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
/// # Ok::<(), cubingo::formats::ReadError>(())
/// ```
///
/// # Errors
/// If the file is damaged or past a limit, or a row lacks its clue or answer or has a cell too many.
pub fn read_clues(bytes: &[u8], options: &ListOptions) -> Result<WordList, ReadError> {
    let mut warnings = Vec::new();
    if is_workbook(bytes) {
        let list = read_workbook(bytes, options.sheet.as_deref(), &CLUE, &mut warnings, |sheet| {
            read(sheet, options)
        })?;
        return Ok(list.told(warnings));
    }
    let text = decode_as(bytes, options.encoding, &mut warnings)?;
    if text.trim_start().starts_with(['[', '{'])
        && serde_json::from_str::<IgnoredAny>(&text).is_ok()
    {
        return Err(ReadError::new("clues are read from a table, and this is JSON")
            .with_hint("write a clue and its answer on each line, parted by a comma"));
    }
    let mark = Delimiter::best_mark(&text).unwrap_or(Delimiter::Mark(b','));
    Ok(read(&Sheet::split(&text, &text, mark)?, options)?.told(warnings))
}

/// Where a table keeps what.
struct ClueColumns {
    first_row: usize,
    clues: Vec<usize>,
    answer: usize,
    /// A cell from this column on has no heading.
    width: usize,
}

impl ClueColumns {
    fn find(
        sheet: &Sheet<'_>,
        header: Option<bool>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, ReadError> {
        let head = sheet.rows().take(HEAD_ROWS).filter(|row| row.filled().count() > 1);
        let named =
            head.clone().enumerate().find_map(|(nth, row)| Self::named(sheet, row, nth == 0));
        if let Some(columns) = named.filter(|_| header != Some(false)) {
            return Ok(columns);
        }
        let top = head.clone().next().ok_or_else(|| {
            ReadError::new("no row has both a clue and an answer")
                .with_hint("part them with a comma, semicolon or tab")
                .with_setting(Setting::Words.any("for a plain list"))
        })?;
        let is_number =
            |row: SheetRow<'_>| row.cells.last().is_some_and(|&last| !sheet.lexicon.is_text(last));
        let all_start = |row: SheetRow<'_>, test: fn(char) -> bool| {
            row.filled().all(|(column, _)| sheet.text(row, column).starts_with(test))
        };
        let mut below = sheet.rows_from(top.index + 1);
        let stands_out = below.len() > 2
            && (counts_rows(sheet, below.clone(), top.start())
                && sheet.lexicon.is_text(top.get(top.start()))
                || all_start(top, char::is_uppercase)
                    && below.clone().all(|row| all_start(row, char::is_lowercase))
                || !is_number(top) && below.all(is_number));
        let first_row = top.index + usize::from(header.unwrap_or(stands_out));
        if first_row > 0 && header != Some(true) {
            let rows = listed((0..first_row).map(|row| sheet.name_row(row)));
            warnings.push(Warning::new(format!(
                "the table starts below {rows}, taken for a title or header"
            )));
        }
        let rows = sheet.rows_from(first_row);
        let start = rows.clone().map(SheetRow::start).min().unwrap_or(0);
        let is_numbered =
            rows.clone().all(|row| row.cells.len() > start + 2) && counts_rows(sheet, rows, start);
        let clue = start + usize::from(is_numbered);
        Ok(Self { first_row, clues: vec![clue], answer: clue + 1, width: clue + 2 })
    }

    /// The columns that `row` heads. In the first row, of just two, one known name is enough.
    fn named(sheet: &Sheet<'_>, row: SheetRow<'_>, is_first: bool) -> Option<Self> {
        let mut clues: Vec<usize> = named_columns(sheet, row, &CLUE).collect();
        let mut answer = named_columns(sheet, row, &ANSWER).next();
        let is_sure = |column, names: &[&str]| entry::is_headed(&sheet.text(row, column), names);
        if let [(left, _), (right, _)] = row.filled().collect::<Vec<_>>()[..]
            && is_first
        {
            match (&clues[..], answer) {
                ([], Some(named)) if named == right && is_sure(right, &ANSWER[..2]) => {
                    clues = vec![left]
                }
                (&[named], None) if named == left && is_sure(left, &CLUE[..4]) => {
                    answer = Some(right)
                }
                _ => {}
            }
        }
        // Further columns are clues only if they bear the same name: clue 1, clue 2.
        let stem =
            |column| entry::heading_key(&sheet.text(row, column)).replace(char::is_numeric, "");
        let first = stem(*clues.first()?);
        clues.retain(|&column| stem(column) == first);
        Some(Self { first_row: row.index + 1, clues, answer: answer?, width: row.cells.len() })
    }

    /// The last row, if its clue is "total" and its answer is the sum of the others.
    fn total_row(&self, sheet: &Sheet<'_>) -> Option<usize> {
        let rows = sheet.rows_from(self.first_row);
        let answer = |row: SheetRow<'_>| sheet.lexicon.number(row.get(self.answer)).map(u64::from);
        let last = rows.clone().last()?;
        let is_total = entry::heading_key(&sheet.text(last, self.clues[0])) == "total"
            && rows.filter_map(answer).sum::<u64>() == 2 * answer(last)?;
        is_total.then_some(last.index)
    }

    fn check(&self, sheet: &Sheet<'_>, row: SheetRow<'_>) -> Result<(), ReadError> {
        let (column, what, hint) = if row.cells.len() > self.width {
            let hint = "put a clue that holds the delimiter in \"quotes\", or head the columns clue and answer";
            (row.cells.len() - 1, "a cell too many", hint)
        } else if row.get(self.answer).is_empty() {
            (self.answer, "no answer", "give each row a clue and its answer")
        } else if self.clues.iter().all(|&column| row.get(column).is_empty()) {
            (self.clues[0], "no clue", "give each row a clue and its answer")
        } else {
            return Ok(());
        };
        Err(sheet.blame(
            row.index,
            column,
            ReadError::new(format!("this row has {what}")).with_hint(hint),
        ))
    }
}

fn read(sheet: &Sheet<'_>, options: &ListOptions) -> Result<WordList, ReadError> {
    let mut warnings = Vec::new();
    let columns = ClueColumns::find(sheet, options.header, &mut warnings)?;
    let total = columns.total_row(sheet);
    warnings.extend(total.map(|row| {
        sheet.warn(row, format!("{} is a total, and is left out", sheet.name_row(row)))
    }));
    let rows = sheet
        .rows_from(columns.first_row)
        .filter(|row| !is_rule(sheet, *row) && Some(row.index) != total);
    let mut others = rows.clone().filter(|&row| !is_number(&sheet.text(row, columns.answer)));
    let other = others.next();
    let are_numbers = other.is_none();
    if let Some(row) = other.filter(|_| 4 * (1 + others.count()) < rows.clone().count()) {
        warnings.push(Warning::new(format!(
            "the answer on {}, {}, is no plain whole number, so all answers are kept as words",
            sheet.name_row(row.index),
            entry::quoted(&sheet.text(row, columns.answer))
        )));
    }
    let mut answers = DistinctEntries::default();
    let mut clues: Vec<Vec<String>> = Vec::new();
    let mut first_use = FxHashMap::default();
    let mut pairs = FxHashSet::default();
    for row in rows {
        columns.check(sheet, row)?;
        let answer = sheet.text(row, columns.answer);
        let answer = match entry::number(&answer).filter(|_| are_numbers) {
            Some(number) => number.to_string(),
            None => entry::spelling(entry::unguarded(&answer)),
        };
        let index = answers.index(&answer, row.index);
        if answers.spellings()[index] != answer {
            answers.add(&answer, row.index);
        }
        clues.resize(answers.spellings().len(), Vec::new());
        for &column in columns.clues.iter().filter(|&&column| !row.get(column).is_empty()) {
            let clue = entry::spelling(entry::unguarded(&sheet.text(row, column)));
            if !pairs.insert((clue.clone(), index)) {
                continue;
            }
            let first = *first_use.entry(clue.clone()).or_insert(row.index);
            if first != row.index && warnings.len() < LONGEST_LIST {
                let [first, again] = [first, row.index].map(|row| sheet.name_row(row));
                warnings.push(Warning::new(format!(
                    "{first} and {again} give {} different answers",
                    entry::quoted(&clue)
                )));
            }
            clues[index].push(clue);
        }
    }
    let numbers: Option<Vec<u32>> = answers
        .spellings()
        .iter()
        .map(|answer| entry::number(answer).filter(|_| are_numbers))
        .collect();
    let mut list = answers.finish(warnings, |row| sheet.name_row(row))?;
    let mut balls: Vec<Ball> = list.balls.iter().collect();
    if let Some(numbers) = numbers {
        list.balls =
            Balls::numbers(numbers.clone()).map_err(|error| ReadError::new(error.to_string()))?;
        balls = numbers
            .into_iter()
            .filter_map(|number| list.balls.find(BallName::Number(number)))
            .collect();
    }
    list.clues = balls.into_iter().zip(clues).collect::<BTreeMap<_, _>>();
    Ok(list)
}

/// Whether an answer loses nothing as a number, as `007` and `+5` would.
fn is_number(answer: &str) -> bool {
    entry::number(answer).is_some()
        && !answer.starts_with('+')
        && (answer == "0" || !answer.starts_with('0') || answer.starts_with("0."))
}

fn is_rule(sheet: &Sheet<'_>, row: SheetRow<'_>) -> bool {
    row.filled().all(|(_, token)| entry::is_rule(&sheet.lexicon.text(token)))
}
