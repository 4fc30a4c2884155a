//! Tables: a card a row.

mod columns;
mod first_column;

use super::outline::{CellCounts, Role, SAMPLE, SheetOutline};
use super::{is_free, locate, mostly, uneven_row};
use crate::bingo::{Deck, Shape};
use crate::formats::deck::draft::Draft;
use crate::formats::deck::stated::StatedFacts;
use crate::formats::deck::{DeckFile, DeckOptions};
use crate::formats::lexicon::Token;
use crate::formats::sheet::SheetRow;
use crate::formats::{ReadError, Warning, entry};
use crate::prose::listed;
use columns::CardColumns;

const TOTALS: [&str; 8] =
    ["total", "totals", "grandtotal", "sum", "summe", "average", "mean", "count"];

pub(super) fn read(
    outline: &SheetOutline<'_>,
    options: &DeckOptions,
    mut stated: StatedFacts,
) -> Result<DeckFile, ReadError> {
    let sheet = outline.sheet;
    let mut warnings = Vec::new();
    let rows = card_rows(outline, &mut warnings);
    let sample: Vec<SheetRow<'_>> = rows.iter().take(SAMPLE).map(|&row| sheet.row(row)).collect();
    let columns = CardColumns::find(outline, &sample, options, &mut warnings)?;
    let count = columns.size.values();
    Deck::check_size(Shape::grid(1, count), rows.len())
        .map_err(|error| ReadError::new(error.to_string()))?;
    let table = CardTable::new(outline, &columns, &sample);
    let mut values = Vec::with_capacity(rows.len() * count);
    for row in rows.iter().map(|&row| sheet.row(row)) {
        table.check(row)?;
        values
            .extend(table.places(row).map(|column| column.map_or(Token::EMPTY, |at| row.get(at))));
    }
    let ids = columns.id.iter().flat_map(|&id| rows.iter().map(move |&row| sheet.row(row).get(id)));
    stated.is_placed = outline.placed.is_some();
    stated.kind = stated.kind.or(outline.placed.as_ref().and_then(|placed| placed.kind));
    let draft =
        Draft { lexicon: &sheet.lexicon, values, size: columns.size, ids: ids.collect(), stated };
    let places = |card: usize| {
        table.places(sheet.row(rows[card])).flatten().map(|column| (rows[card], column)).collect()
    };
    let id = |card: usize| Some((rows[card], columns.id?));
    let mut file = draft.finish().map_err(|fault| locate(sheet, fault, places, id))?;
    file.structured_warnings.splice(..0, warnings);
    Ok(file)
}

/// The rows that are cards, or are damaged cards. Any other among them gets a warning.
fn card_rows(outline: &SheetOutline<'_>, warnings: &mut Vec<Warning>) -> Vec<usize> {
    let (sheet, first) = (outline.sheet, outline.sample[0]);
    let is_header =
        |row: SheetRow<'_>| outline.header.is_some_and(|header| header.cells == row.cells);
    let (mut cards, mut left_out) = (Vec::new(), Vec::new());
    let top = outline.header.map_or(first.index, |header| header.index);
    for row in sheet.rows_from(top).filter(|&row| !is_header(row)) {
        let label = || sheet.text(row, row.start());
        let is_total = || {
            outline.has_numbers
                && row.index + 3 >= sheet.rows().len()
                && row.index > first.index
                && sheet.lexicon.number(first.get(row.start())).is_some()
                && entry::is_headed(&label(), &TOTALS)
        };
        let is_damaged = || {
            2 * row.filled().count() > first.filled().count()
                || CellCounts::of(sheet, row).numbers > 2
                || [row, first].iter().all(|at| sheet.lexicon.number(at.get(row.start())).is_some())
        };
        match outline.role(row) {
            Role::Rule => {}
            _ if is_total() => left_out.push(row.index),
            Role::Cells => cards.push(row.index),
            Role::Caption if label().starts_with("# ") || label().starts_with("//") => {}
            Role::Caption if row.index < first.index && CellCounts::of(sheet, row).numbers == 0 => {
            }
            Role::Caption if is_damaged() => cards.push(row.index),
            Role::Caption => left_out.push(row.index),
        }
    }
    if !left_out.is_empty() {
        let rows = listed(left_out.iter().map(|&row| sheet.name_row(row)));
        warnings.push(Warning::new(format!("what stands on {rows} is no card, and is left out")));
    }
    cards
}

struct CardTable<'a> {
    outline: &'a SheetOutline<'a>,
    columns: &'a CardColumns,
    /// Just past the last cell.
    end: usize,
    /// The centre's column, if a row may lack it.
    free_centre: Option<usize>,
    /// Whether cards end in blanks, which a row need not spell out.
    has_blanks: bool,
}

impl<'a> CardTable<'a> {
    fn new(
        outline: &'a SheetOutline<'a>,
        columns: &'a CardColumns,
        sample: &[SheetRow<'_>],
    ) -> Self {
        let (sheet, cells) = (outline.sheet, &columns.cells);
        let end = cells.iter().flatten().max().map_or(0, |last| last + 1);
        let blanks = |row: SheetRow<'_>| {
            cells.iter().flatten().filter(|&&at| row.get(at).is_empty()).count()
        };
        let has_blanks = cells.len() > 9
            && mostly(sample, |&row| blanks(row) > 2)
            && mostly(sample, |row| row.cells.len() + cells.len() / 3 >= end);
        let free_centre = cells[cells.len() / 2].filter(|&centre| {
            let mut whole = sample.iter().filter(|row| row.cells.len() >= end);
            cells.len() % 2 == 1 && !has_blanks && whole.all(|&row| is_free(sheet, row, centre))
        });
        Self { outline, columns, end, free_centre, has_blanks }
    }

    /// The centre's column, if `row` leaves its centre out.
    fn skipped(&self, row: SheetRow<'_>) -> Option<usize> {
        let is_full =
            || (row.start()..self.end - 1).all(|at| !is_free(self.outline.sheet, row, at));
        self.free_centre.filter(|_| row.cells.len() + 1 == self.end && is_full())
    }

    /// Where `row` has each value.
    fn places(&self, row: SheetRow<'_>) -> impl Iterator<Item = Option<usize>> {
        let skipped = self.skipped(row).unwrap_or(usize::MAX);
        let moved = move |at: usize| (at != skipped).then(|| at - usize::from(at > skipped));
        self.columns.cells.iter().map(move |column| column.and_then(moved))
    }

    fn check(&self, row: SheetRow<'_>) -> Result<(), ReadError> {
        let (sheet, known) = (self.outline.sheet, self.columns.end.max(self.end));
        let is_note =
            |&token: &Token| self.outline.has_numbers && sheet.lexicon.number(token).is_none();
        let is_short =
            row.cells.len() < self.end && !self.has_blanks && self.skipped(row).is_none();
        let is_long = !row.cells.iter().skip(known).all(is_note);
        let margin = self.outline.sample[0].start().min(row.start()).min(self.end);
        match (is_short, is_long) {
            (false, false) => Ok(()),
            (true, _) => Err(uneven_row(sheet, row, row.cells.len() - margin, self.end - margin)),
            (_, true) => Err(uneven_row(sheet, row, row.cells.len() - margin, known - margin)),
        }
    }
}
