//! Which columns of a table hold the cells, and which the id.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::first_column::{counts_up, starts_with_id};
use crate::formats::deck::DeckOptions;
use crate::formats::deck::arrange::{ListedSize, is_usual_count};
use crate::formats::deck::laid_out::heading::{Label, PlacedHeader, series};
use crate::formats::deck::laid_out::outline::SheetOutline;
use crate::formats::deck::laid_out::{commonest, fit, is_free, mostly};
use crate::formats::sheet::{Sheet, SheetRow};
use crate::formats::{ReadError, Setting, Warning, entry};

pub(super) struct CardColumns {
    /// The column of each value; a free centre may have none.
    pub cells: Vec<Option<usize>>,
    pub size: ListedSize,
    pub id: Option<usize>,
    /// Past the last column that is accounted for.
    pub end: usize,
}

impl CardColumns {
    pub(super) fn find(
        outline: &SheetOutline<'_>,
        rows: &[SheetRow<'_>],
        options: &DeckOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, ReadError> {
        let sheet = outline.sheet;
        let length = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        let is_spaced = sheet.delimiter().is_some_and(|delimiter| delimiter.joins_gaps());
        // Cut at spaces, a heading of two words would shift the rest.
        let header = outline.header.filter(|header| !is_spaced || header.cells.len() == length);
        let mut table = ColumnSurvey { outline, rows, header, length, options };
        let (cells, size) = match &outline.placed {
            Some(placed) => {
                (table.placed_cells(placed, is_spaced), ListedSize::Shaped(placed.shape))
            }
            None => {
                let cells = table.cells(warnings)?;
                (cells.iter().copied().map(Some).collect(), ListedSize::Flat(cells.len()))
            }
        };
        let taken: FxHashSet<usize> = cells.iter().flatten().copied().collect();
        let is_whole = |&column: &usize| rows.iter().all(|row| !row.get(column).is_empty());
        let end = match table.header {
            Some(header) => header.cells.len(),
            None => (0..length).rfind(is_whole).map_or(0, |last| last + 1),
        };
        let (first, last) = (taken.iter().min().copied(), taken.iter().max().copied());
        let is_label = |&column: &usize| {
            let is_among_cells = first < Some(column) && Some(column) < last;
            !taken.contains(&column)
                && rows.iter().any(|row| !row.get(column).is_empty())
                && match table.label(column) {
                    Label::Id | Label::Card => true,
                    Label::Other => false,
                    _ => Some(column) < first || !is_among_cells && counts_up(sheet, rows, column),
                }
        };
        let labels = (0..end.max(first.unwrap_or(0))).filter(is_label).collect();
        let id = table.id_among(labels).filter(|_| options.ids != Some(false));
        let is_unexplained = |&column: &usize| {
            Some(column) != id && sheet.lexicon.number(rows[0].get(column)).is_some()
        };
        let beyond = last.map_or(0, |last| last + 1)..end;
        if let Some(column) = beyond.filter(|_| table.header.is_none()).find(is_unexplained) {
            warnings.push(Warning::new(format!(
                "the numbers in column {} are past the cards' cells, and are left out",
                column + 1
            )));
        }
        Ok(Self { cells, size, id, end })
    }
}

struct ColumnSurvey<'a> {
    outline: &'a SheetOutline<'a>,
    rows: &'a [SheetRow<'a>],
    header: Option<SheetRow<'a>>,
    /// Of most rows.
    length: usize,
    options: &'a DeckOptions,
}

impl ColumnSurvey<'_> {
    fn sheet(&self) -> &Sheet<'_> {
        self.outline.sheet
    }

    fn label(&self, column: usize) -> Label {
        let Some(header) = self.header else { return Label::Unknown };
        let label = Label::of(&self.sheet().text(header, column));
        // "Number" over every column heads cells.
        let alike = header.cells.iter().filter(|&&token| token == header.get(column));
        if label == Label::Unknown || alike.count() > 1 { Label::Unknown } else { label }
    }

    /// The cells under a header that places them. Where the header has nothing for the ids, or
    /// two words, its last heading is still over the last cell.
    fn placed_cells(&mut self, placed: &PlacedHeader, is_spaced: bool) -> Vec<Option<usize>> {
        let header = self.sheet().row(placed.row);
        let (headed, length) = (header.cells.len(), self.length);
        let first = placed.columns.iter().flatten().min().copied().unwrap_or(0);
        let lacks_id = first == 0 && length == headed + 1 && counts_up(self.sheet(), self.rows, 0);
        let has_two_words = is_spaced && first == 2 && length < headed;
        let moved = |column: usize| column + usize::from(lacks_id) - usize::from(has_two_words);
        let cells = placed.columns.iter().map(|column| column.map(moved)).collect();
        if lacks_id {
            self.header = None;
        }
        cells
    }

    fn cells(&self, warnings: &mut Vec<Warning>) -> Result<Vec<usize>, ReadError> {
        let sheet = self.sheet();
        let start = self.rows.iter().map(|row| row.start()).min().unwrap_or(0);
        let numbered = self.header.and_then(|header| series(sheet, header)).map(|(range, _)| range);
        let is_allowed = |fit: &fit::Fit| {
            let first = fit.columns.iter().min().copied().unwrap_or(0);
            self.options.ids.is_none_or(|has_ids| has_ids == (first > start))
                && (self.options.ids.is_some()
                    || !fit.columns.iter().any(|&column| self.is_headed_apart(column, &numbered)))
        };
        let fit =
            fit::best(sheet, self.rows, self.options.game).filter(|_| self.outline.has_numbers);
        if let Some(mut fit) = fit.filter(is_allowed) {
            if fit.is_by_column {
                let note = "the numbers run column by column, B first, and are read so";
                warnings.push(
                    Warning::new(note)
                        .with_setting(Setting::Game.to(["5x5"], "to take them row by row")),
                );
            }
            // A centre that is free on every card is still a column of the table.
            if let [left, right] = fit.columns[fit.columns.len() / 2 - 1..][..2]
                && fit.columns.len() == 24
                && right == left + 2
            {
                fit.columns.insert(12, left + 1);
            }
            return Ok(fit.columns);
        }
        let columns = self.unlabelled(start, &numbered);
        let is_labelled = columns.first() != Some(&start);
        self.by_count(columns, is_labelled, warnings)
    }

    /// Those of `columns` that make a whole card, with or without one more for the id.
    /// `is_labelled` tells that a column before them holds no cells.
    fn by_count(
        &self,
        mut columns: Vec<usize>,
        is_labelled: bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<usize>, ReadError> {
        let columns_fit = |columns: &[usize]| is_usual_count(columns.len(), self.options.game);
        // Empty columns among the cells are free cells, unless only their absence makes a card.
        let is_spacing = [0, 1].iter().all(|&ids| !columns_fit(&spread(&columns, ids)));
        let cells = |columns: &[usize], ids: usize| match columns.get(ids..) {
            Some(filled) if is_spacing && columns_fit(filled) => filled.to_vec(),
            _ => spread(columns, ids),
        };
        let has_id = match self.options.ids {
            Some(has_ids) => has_ids && !is_labelled,
            None => {
                let [with, without] = [1, 0].map(|ids| cells(&columns, ids));
                let fits @ [id_fits, cell_fits] = [&with, &without].map(|at| columns_fit(at));
                if is_labelled || columns.len() < 2 {
                    id_fits && !cell_fits
                } else if id_fits && columns[1] > columns[0] + 1 {
                    true
                } else if !cell_fits && id_fits && self.ends_with_id(&without) {
                    columns.pop();
                    false
                } else {
                    starts_with_id(self.outline, self.rows, &without, fits, warnings)?
                }
            }
        };
        match cells(&columns, usize::from(has_id)) {
            cells if cells.is_empty() => Err(ReadError::new("no column holds the cards' cells")),
            cells => Ok(cells),
        }
    }

    /// Whether the header names a column as no cell, or leaves it out of its `numbered` run.
    fn is_headed_apart(&self, column: usize, numbered: &Option<Range<usize>>) -> bool {
        numbered.as_ref().is_some_and(|range| !range.contains(&column))
            || self.label(column) != Label::Unknown
    }

    /// Whether the one column too many is the last: it counts up, or the free centre says so.
    fn ends_with_id(&self, columns: &[usize]) -> bool {
        let counts = |column: usize| counts_up(self.sheet(), self.rows, column);
        let centre = columns[(columns.len() - 1) / 2];
        self.rows.len() > 2 && counts(columns[columns.len() - 1]) && !counts(columns[0])
            || columns.len().is_multiple_of(2)
                && self.rows.iter().all(|&row| is_free(self.sheet(), row, centre))
    }

    /// The columns that hold anything, less those at either end that surely hold no cells.
    fn unlabelled(&self, start: usize, numbered: &Option<Range<usize>>) -> Vec<usize> {
        let sheet = self.sheet();
        let is_text = |row: &SheetRow<'_>, column| {
            sheet.lexicon.ball_number(row.get(column)).is_none()
                && !entry::says_free(&sheet.text(*row, column))
        };
        let is_label = |column: usize| {
            let is_kept = column == start && self.options.ids == Some(false);
            let filled = self.rows.iter().filter(|row| !row.get(column).is_empty());
            !is_kept
                && (self.is_headed_apart(column, numbered)
                    || self.outline.has_numbers && mostly(filled, |row| is_text(row, column)))
        };
        let is_filled = |&column: &usize| self.rows.iter().any(|row| !row.get(column).is_empty());
        let columns = (start..self.length).filter(is_filled).skip_while(|&at| is_label(at));
        let mut columns: Vec<usize> = columns.collect();
        while columns.pop_if(|&mut last| is_label(last)).is_some() {}
        columns
    }

    /// The likeliest of `labels` that tells the cards apart. One that can only be the id is taken
    /// even so, and its repeat is reported.
    fn id_among(&self, mut labels: Vec<usize>) -> Option<usize> {
        let has_digit = |column| self.sheet().text(self.rows[0], column).contains(char::is_numeric);
        labels.sort_by_key(|&column| (self.label(column), !has_digit(column)));
        let is_distinct = |&column: &usize| {
            let mut seen = FxHashSet::default();
            let is_new =
                |row: SheetRow<'_>| !row.get(column).is_empty() && seen.insert(row.get(column));
            self.outline.rows().all(is_new)
        };
        let is_numeric = |column| self.sheet().lexicon.number(self.rows[0].get(column)).is_some();
        match labels[..] {
            [first, ..] if self.label(first) == Label::Id => Some(first),
            [only] if self.label(only) == Label::Card || is_numeric(only) => Some(only),
            _ => labels.into_iter().find(is_distinct),
        }
    }
}

/// All of `columns` but the first `skipped`, with those between them.
fn spread(columns: &[usize], skipped: usize) -> Vec<usize> {
    let ends = columns.get(skipped).zip(columns.last());
    ends.map_or_else(Vec::new, |(&first, &last)| (first..=last).collect())
}
