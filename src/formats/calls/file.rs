//! A calls file: which of its text is calls, and which is a title, a comment or a running number.

use super::caller::{CallOrder, Caller};
use super::pieces::number_pieces;
use crate::bingo::{Calls, Deck};
use crate::formats::list::{List, read_list};
use crate::formats::text::span_of;
use crate::formats::{ListOptions, ReadError, TextEncoding, Warning, entry, json_list};

/// In a table headed `call, ball`, the first column only counts.
const HEADINGS: [&str; 11] = [
    "ball", "balls", "word", "words", "answer", "called", "number", "numbers", "call", "calls",
    "draw",
];

/// Reads the balls in the order called: numbers parted by commas or white space, one word a line,
/// a column of a table or workbook, or what `cubingo draw` prints.
/// Time and memory are in step with the file.
///
/// If the deck's balls were only gathered from its cards, any other call marks nothing, and the
/// deck that comes back has that ball too.
///
/// ```
/// use cubingo::bingo::Deck;
/// use cubingo::formats::read_calls;
///
/// let deck = Deck::from_numbers("2x2".parse()?, [1, 2, 3, 4].map(Some))?;
/// let (deck, calls) = read_calls(b"4, B-2 9", deck, None)?;
/// assert_eq!((calls.balls().len(), deck.balls().count()), (3, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the file is damaged, a call is repeated, or a call is outside the deck's list of balls.
pub fn read_calls(
    bytes: &[u8],
    deck: Deck,
    encoding: Option<TextEncoding>,
) -> Result<(Deck, Calls), ReadError> {
    read_calls_and_warnings(bytes, deck, encoding, &mut Vec::new())
}

/// [`read_calls`], which also tells what it guessed or left out.
pub(crate) fn read_calls_and_warnings(
    bytes: &[u8],
    deck: Deck,
    encoding: Option<TextEncoding>,
    warnings: &mut Vec<Warning>,
) -> Result<(Deck, Calls), ReadError> {
    let order = match json_list::read(bytes, encoding, "calls", warnings)? {
        Some(entries) => {
            let mut caller = Caller::new(&deck);
            entries.iter().try_for_each(|entry| caller.call(entry))?;
            caller.finish()
        }
        None => {
            let options = ListOptions { encoding, ..ListOptions::default() };
            read_list(bytes, &options, &HEADINGS, warnings, |list| order(list, &deck))?
        }
    };
    order.apply(deck)
}

fn order(mut list: List<'_>, deck: &Deck) -> Result<CallOrder, ReadError> {
    let mut caller = Caller::new(deck);
    let are_words = deck.balls().are_words();
    let is_word = |text: &str| are_words && caller.names.word(text).is_some();
    list.entries.retain(|entry| !is_comment(entry.text(), are_words) || is_word(entry.text()));
    let head = if are_words { word_head(&list, deck, is_word) } else { number_head(&list) };
    list.entries.drain(..head);
    if !list.entries.iter().all(|entry| is_word(entry.text())) {
        list.drop_markers();
    }
    let is_numbered = !are_words && is_numbered(&list);
    for entry in &list.entries {
        let line = if are_words { entry.text() } else { unlabelled(entry.text()) };
        for piece in caller.names.pieces(line).into_iter().skip(usize::from(is_numbered)) {
            caller
                .call(piece)
                .map_err(|error| list.blame(entry, span_of(entry.text(), piece), error))?;
        }
    }
    Ok(caller.finish())
}

/// `#winning` may be a word, and `#12` a number.
fn is_comment(line: &str, are_words: bool) -> bool {
    line.strip_prefix('#').is_some_and(|rest| match rest.chars().next() {
        Some(next) if are_words => next.is_whitespace(),
        next => !next.is_some_and(|next| next.is_ascii_digit()),
    })
}

/// A line of numbers without a label such as `Calls:`, or a comment at its end.
pub(in crate::formats) fn unlabelled(line: &str) -> &str {
    let line = line.split_once(" # ").map_or(line, |(calls, _)| calls);
    line.split_once(": ")
        .filter(|(label, _)| starts_with_word(label))
        .map_or(line, |(_, calls)| calls)
}

fn starts_with_word(line: &str) -> bool {
    line.trim_start_matches('"').chars().take_while(|c| c.is_alphabetic()).count() > 1
}

/// How many lines of words stand above the numbers.
fn number_head(list: &List<'_>) -> usize {
    let is_title = |line: &str| {
        let pieces = number_pieces(unlabelled(line));
        let numbers = pieces.iter().filter_map(|piece| entry::called_number(piece)).count();
        starts_with_word(line) && 2 * numbers <= pieces.len()
    };
    let head = list.entries.iter().position(|entry| !is_title(entry.text()));
    let is_header = |line: &str| entry::is_headed(line, &HEADINGS);
    // With no numbers below them they are no titles, and the first is reported.
    head.unwrap_or_else(|| {
        usize::from(list.entries.first().is_some_and(|entry| is_header(entry.text())))
    })
}

/// How many lines above the words are a title or a header. Any word may be a call unless the
/// deck lists its balls, so only then is a title known.
fn word_head(list: &List<'_>, deck: &Deck, is_word: impl Fn(&str) -> bool) -> usize {
    let is_title = |&count: &usize| {
        deck.balls_are_listed() && !list.entries[..count].iter().any(|entry| is_word(entry.text()))
    };
    let title = list.set_apart().filter(is_title).unwrap_or(0);
    let is_header = |line: &str| !is_word(line) && entry::is_headed(line, &HEADINGS);
    title + usize::from(list.entries.get(title).is_some_and(|entry| is_header(entry.text())))
}

/// Whether three or more lines each hold their own number and then one call.
fn is_numbered(list: &List<'_>) -> bool {
    list.entries.len() >= 3
        && list.entries.iter().zip(1..).all(|(entry, count)| {
            matches!(number_pieces(entry.text())[..], [first, _] if entry::number(first) == Some(count))
        })
}
