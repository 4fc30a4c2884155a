//! Decks laid out in rows of cells, as text or in a workbook: a card a row, or a card a grid.
//!
//! An [`SheetOutline`] first tells the rows that hold cells from titles and headings. Their widths and
//! the gaps between them then tell a table from grids.

mod call_line;
mod cell_rows;
mod fit;
mod grids;
mod heading;
mod outline;
mod table;

use std::borrow::Cow;

use super::arrange::ListedSize;
use super::draft::Draft;
use super::draft_error::{DraftError, DraftPlace};
use super::stated::StatedFacts;
use super::write::has_our_header;
use super::{DeckFile, DeckOptions, most_cards, too_many_cards};
use crate::bingo::{Game, Shape};
use crate::formats::sheet::{Delimiter, Sheet, SheetRow, read_workbook};
use crate::formats::{ReadError, Setting, Warning, entry};
use crate::prose::counted;
use call_line::CallLine;
use outline::SheetOutline;

const SHEET_NAMES: [&str; 5] = ["cards", "deck", "tickets", "bingocards", "bingo"];

/// A row of a sheet, and a column.
type SheetPlace = (usize, usize);

pub(super) fn read_book(
    bytes: &[u8],
    options: &DeckOptions,
    warnings: &mut Vec<Warning>,
) -> Result<DeckFile, ReadError> {
    let stated = StatedFacts { is_table: true, ..StatedFacts::default() }.under(options)?;
    read_workbook(bytes, options.sheet.as_deref(), &SHEET_NAMES, warnings, |sheet| {
        read(sheet, options, stated.clone())
    })
}

pub(super) fn read_text(text: &str, options: &DeckOptions) -> Result<DeckFile, ReadError> {
    const BARS: [char; 3] = ['│', '┃', '║'];
    let is_ours = has_our_header(text);
    let is_boxed = !is_ours && text[..text.floor_char_boundary(4096)].contains(BARS);
    let text = if is_boxed { Cow::Owned(text.replace(BARS, "|")) } else { text.into() };
    let calls = CallLine::find(&text).filter(|_| !is_ours);
    let cards = calls.as_ref().map_or(&*text, |calls| calls.below);
    let stated = StatedFacts {
        is_table: true,
        has_calls: calls.is_some(),
        zero_is_a_ball: calls.as_ref().is_some_and(CallLine::has_zero),
        ..StatedFacts::default()
    };
    let delimiter = if is_ours { Delimiter::Mark(b',') } else { Delimiter::of_table(cards) };
    check_length(cards, delimiter, options)?;
    let sheet = Sheet::split(&text, cards, delimiter)?;
    let file = read(&sheet, options, stated.under(options)?)?;
    match calls {
        Some(calls) => calls.add_to(file, &text),
        None => Ok(file),
    }
}

/// Refuses a table that is far past the limit by its first rows and its count of lines, before
/// memory is spent on it.
fn check_length(text: &str, delimiter: Delimiter, options: &DeckOptions) -> Result<(), ReadError> {
    const HEAD: usize = 1 << 16;
    const OTHER_LINES: usize = 1000;
    let most = most_cards();
    let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric));
    if text.len() < 8 * most || lines.take(most + OTHER_LINES).count() < most + OTHER_LINES {
        return Ok(());
    }
    let head = &text[..text.floor_char_boundary(HEAD)];
    let head = &head[..head.rfind('\n').unwrap_or(0)];
    let sheet = Sheet::split(head, head, delimiter)?;
    let is_table = |outline: SheetOutline<'_>| {
        grids::GridColumns::find(&outline, options.game).is_none()
            && outline.rows().count() + 50 > sheet.rows().len()
    };
    if SheetOutline::new(&sheet, options).is_ok_and(is_table) {
        return Err(too_many_cards());
    }
    Ok(())
}

fn read(
    sheet: &Sheet<'_>,
    options: &DeckOptions,
    stated: StatedFacts,
) -> Result<DeckFile, ReadError> {
    if let Some(file) = cell_rows::read(sheet, &stated) {
        return file;
    }
    let laid_out = SheetOutline::new(sheet, options).and_then(|outline| {
        let file = match grids::GridColumns::find(&outline, options.game) {
            Some(frame) => grids::read(&outline, &frame, stated.clone())?,
            None => table::read(&outline, options, stated.clone())?,
        };
        check_count(sheet, &file, options)?;
        Ok(file)
    });
    laid_out.or_else(|error| read_stream(sheet, stated).unwrap_or(Err(error)))
}

/// The number that stands alone on the first line of the ties puzzle's input.
fn check_count(sheet: &Sheet<'_>, file: &DeckFile, options: &DeckOptions) -> Result<(), ReadError> {
    let lone_number = |row: SheetRow<'_>| match row.cells {
        [token] => token.plain_number(),
        _ => None,
    };
    let cards = file.deck.card_count();
    let is_counted = sheet.delimiter() == Some(Delimiter::Spaces)
        && options.header != Some(true)
        && sheet.rows_from(1).all(|row| lone_number(row).is_none());
    match lone_number(sheet.row(0)) {
        Some(count) if is_counted && count as usize != cards => {
            let promised = counted(count as usize, "card");
            let error =
                ReadError::new(format!("this line promises {promised}, and the file has {cards}"));
            let hint = Setting::Header.to(["yes"], "if it is only a heading");
            Err(sheet.blame(0, 0, error.with_hint("correct it").with_setting(hint)))
        }
        _ => Ok(()),
    }
}

/// Values whose lines mean nothing: the ties puzzle's input, or one a line for a known game.
fn read_stream(sheet: &Sheet<'_>, stated: StatedFacts) -> Option<Result<DeckFile, ReadError>> {
    let shape = stated.game.map_or(Shape::grid(5, 5), Game::shape);
    let tokens = sheet.rows().flat_map(|row| row.cells.iter().copied());
    let total = sheet.rows().map(|row| row.cells.len()).sum::<usize>();
    let count = tokens.clone().next()?.plain_number().unwrap_or(0) as usize;
    let has_count = total == 1 + count * shape.cells()
        && sheet.delimiter() == Some(Delimiter::Spaces)
        && tokens.clone().all(|token| token.plain_number().is_some());
    let is_column =
        stated.game.is_some() && total == sheet.rows().len() && total.is_multiple_of(shape.cells());
    if !has_count && !is_column {
        return None;
    }
    let skipped = usize::from(has_count);
    let (values, size) = (tokens.skip(skipped).collect(), ListedSize::Shaped(shape));
    let draft = Draft { lexicon: &sheet.lexicon, values, size, ids: Vec::new(), stated };
    let places = |card: usize| {
        let all = sheet.rows().flat_map(|row| (0..row.cells.len()).map(move |at| (row.index, at)));
        all.skip(skipped + card * shape.cells()).take(shape.cells()).collect()
    };
    Some(draft.finish().map_err(|fault| locate(sheet, fault, places, |_| None)))
}

/// Points a fault at its cell, given where each card's values and id stand.
fn locate(
    sheet: &Sheet<'_>,
    DraftError { error, spot }: DraftError,
    values: impl Fn(usize) -> Vec<SheetPlace>,
    id: impl Fn(usize) -> Option<SheetPlace>,
) -> ReadError {
    let place = spot.and_then(|spot| match spot {
        DraftPlace::Id { card } => id(card),
        DraftPlace::Value { card, token, earlier } => {
            let places = values(card);
            let alike = places.iter().filter(|&&(row, at)| sheet.row(row).get(at) == token);
            alike.take(earlier + 1).last().or(places.first()).copied()
        }
    });
    match place {
        Some((row, column)) => sheet.blame(row, column, error),
        None => error,
    }
}

/// The error for a row of `found` cells among rows of `usual`.
fn uneven_row(sheet: &Sheet<'_>, row: SheetRow<'_>, found: usize, usual: usize) -> ReadError {
    let message = format!("this row has {}, where {usual} are expected", counted(found, "cell"));
    let (column, hint) = match found < usual {
        true => (row.cells.len(), "fill in what is missing"),
        false => (row.cells.len() - 1, "remove what is too much, or put a phrase in \"quotes\""),
    };
    sheet.blame(row.index, column, ReadError::new(message).with_hint(hint))
}

/// Whether a cell is empty, or marked as free.
fn is_free(sheet: &Sheet<'_>, row: SheetRow<'_>, column: usize) -> bool {
    match sheet.lexicon.number(row.get(column)) {
        Some(number) => number == 0,
        None => entry::says_free(&sheet.text(row, column)),
    }
}

/// The commonest of `values`, and of several such the largest.
fn commonest<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}

/// Whether more than half of `items` pass `test`.
fn mostly<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}
