//! Word lists, and which of their spellings are one entry.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{List, ListOptions, WordList, read_list};
use crate::bingo::Balls;
use crate::formats::sheet::{Delimiter, Sheet};
use crate::formats::{ReadError, Setting, Warning, entry, json_list};
use crate::prose::{LONGEST_LIST, counted, listed};

#[rustfmt::skip]
const HEADINGS: [&str; 18] = [
    "word", "words", "wordlist", "entry", "entries", "term", "terms", "vocabulary", "phrase",
    "phrases", "item", "items", "mot", "mots", "wort", "wörter", "palabra", "palabras",
];

/// Reads words or phrases: one a line, a column of a table or workbook, or a JSON list.
/// Spellings that differ only in case, spacing or Unicode form are one entry.
/// Time and memory are in step with the file.
///
/// ```
/// use cubingo::formats::{ListOptions, read_words};
///
/// let list = read_words(b"cat\nice cream\nCat \n", &ListOptions::default())?;
/// assert_eq!(list.balls.count(), 2);
/// assert_eq!(list.warnings, ["\"cat\" is on line 1 and line 3, and counts once"]);
/// # Ok::<(), cubingo::formats::ReadError>(())
/// ```
///
/// # Errors
/// If the file is damaged, is empty, is past a limit, or has several columns that could be the list.
pub fn read_words(bytes: &[u8], options: &ListOptions) -> Result<WordList, ReadError> {
    let mut warnings = Vec::new();
    if let Some(entries) = json_list::read(bytes, options.encoding, "words", &mut warnings)? {
        let mut words = DistinctEntries::default();
        for (at, text) in entries.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            words.add(text, at);
        }
        return Ok(words.finish(Vec::new(), |at| format!("entry {}", at + 1))?.told(warnings));
    }
    Ok(read_list(bytes, options, &HEADINGS, &mut warnings, |list| words(list, options))?
        .told(warnings))
}

fn words(mut list: List<'_>, options: &ListOptions) -> Result<WordList, ReadError> {
    if options.header != Some(false) {
        list.drop_comments();
        drop_title(&mut list);
    }
    let is_heading = |first: &str| entry::is_headed(first, &HEADINGS);
    if let [first, _, ..] = &list.entries[..]
        && options.header.unwrap_or_else(|| is_heading(first.text()))
        // A table's header is gone already.
        && (first.row == 0 || list.sheet.row(first.row - 1).filled().count() == 1)
    {
        list.drop_head(1, "a header");
        list.warnings.truncate(list.warnings.len() - usize::from(options.header.is_some()));
    }
    list.drop_markers();
    check_one_column(&list)?;
    if list.entries.len() > 1 && list.entries.iter().all(|entry| entry.text().contains([',', ';']))
    {
        list.warnings.push(
            Warning::new("each line is one entry, commas and all")
                .with_setting(Setting::Clues.any("for a table of clues and answers")),
        );
    }
    let mut words = DistinctEntries::default();
    match &list.entries[..] {
        // A list of one is no use, so a lone line is the whole list.
        [line] => {
            let mark = Delimiter::best_mark(line.text()).unwrap_or(Delimiter::None);
            let cut = Sheet::split(line.text(), line.text(), mark)?;
            for (_, token) in cut.rows().flat_map(|row| row.filled()) {
                words.add(&cut.lexicon.text(token), line.row);
            }
        }
        entries => entries.iter().for_each(|entry| _ = words.add(entry.text(), entry.row)),
    }
    words.finish(list.warnings, |row| list.sheet.name_row(row))
}

/// A title stands above the list's only gap, and looks unlike the entries.
fn drop_title(list: &mut List<'_>) {
    const TELLING: [&str; 6] = ["bingo", "list", "words", "vocabulary", "title", "exported"];
    let Some(count) = list.set_apart() else { return };
    let (title, rest) = (list.entries[0].text(), &list.entries[count..]);
    let length = |text: &str| text.split_whitespace().count();
    let is_capital = |text: &str| text.starts_with(char::is_uppercase);
    let key = entry::word_key(title);
    let is_title = title.ends_with(':')
        || key.split(|c: char| !c.is_alphabetic()).any(|word| TELLING.contains(&word))
        || rest.iter().all(|entry| length(entry.text()) + 1 < length(title))
        || count == 1
            && is_capital(title)
            && 4 * rest.iter().filter(|entry| is_capital(entry.text())).count() <= rest.len()
            && rest.iter().all(|entry| entry::word_key(entry.text()) != key);
    if is_title {
        list.drop_head(count, "a title");
    } else if count == 1 && is_capital(title) {
        let (row, title) = (list.entries[0].row, entry::quoted(title));
        let message = format!(
            "{}, {title}, stands apart but is taken for an entry",
            list.sheet.name_row(row)
        );
        list.warnings.push(
            list.sheet
                .warn(row, message)
                .with_setting(Setting::Header.to(["yes"], "to leave it out")),
        );
    }
}

/// A list may run down or across, but not both ways.
fn check_one_column(list: &List<'_>) -> Result<(), ReadError> {
    let [first, .., last] = &list.entries[..] else { return Ok(()) };
    let beside =
        list.entries.windows(2).find(|pair| pair[0].row == pair[1].row).map(|pair| &pair[1]);
    let tabbed = list.entries.iter().all(|entry| entry.text().contains('\t')).then_some(first);
    let Some(entry) = beside.or(tabbed).filter(|_| first.row != last.row) else { return Ok(()) };
    let error = ReadError::new("there are several columns, and a word list has one")
        .with_hint("head the right one \"word\"")
        .with_setting(Setting::Clues.any("for a table of clues and answers"));
    Err(list.sheet.blame(entry.row, entry.column, error))
}

/// Entries in their first spellings, with the places where each stands.
#[derive(Default)]
pub(super) struct DistinctEntries {
    spellings: Vec<String>,
    firsts: Vec<usize>,
    by_key: FxHashMap<String, usize>,
    repeats: BTreeMap<usize, Vec<usize>>,
}

impl DistinctEntries {
    /// The index of the entry that `text` spells, which is new if it must be.
    pub(super) fn index(&mut self, text: &str, place: usize) -> usize {
        *self.by_key.entry(entry::word_key(text)).or_insert_with(|| {
            self.spellings.push(entry::spelling(text));
            self.firsts.push(place);
            self.spellings.len() - 1
        })
    }

    /// [`DistinctEntries::index`], noting a repeat for the warnings.
    pub(super) fn add(&mut self, text: &str, place: usize) -> usize {
        let known = self.spellings.len();
        let index = self.index(text, place);
        if index < known {
            self.repeats.entry(index).or_default().push(place);
        }
        index
    }

    pub(super) fn spellings(&self) -> &[String] {
        &self.spellings
    }

    pub(super) fn finish(
        self,
        mut warnings: Vec<Warning>,
        name_place: impl Fn(usize) -> String,
    ) -> Result<WordList, ReadError> {
        if self.spellings.is_empty() {
            return Err(ReadError::new("the list is empty").with_hint("write one entry a line"));
        }
        for (&index, again) in self.repeats.iter().take(LONGEST_LIST) {
            let places = listed([self.firsts[index]].iter().chain(again).map(|&at| name_place(at)));
            let word = entry::quoted(&self.spellings[index]);
            warnings.push(Warning::new(format!("{word} is on {places}, and counts once")));
        }
        if let Some(more @ 1..) = self.repeats.len().checked_sub(LONGEST_LIST) {
            warnings
                .push(Warning::new(format!("the same goes for {}", counted(more, "more word"))));
        }
        let balls =
            Balls::words(self.spellings).map_err(|error| ReadError::new(error.to_string()))?;
        warnings.extend(entry::stray_full_stop(&balls));
        Ok(WordList {
            balls,
            clues: BTreeMap::new(),
            warnings: Vec::new(),
            structured_warnings: warnings,
        })
    }
}
