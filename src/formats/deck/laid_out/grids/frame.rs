//! Whether a sheet holds grids, and in which columns.

use rustc_hash::FxHashSet;

use super::blocks::{self, RowBlock};
use crate::bingo::Game;
use crate::formats::deck::arrange::{TICKET_ROW, is_usual_count};
use crate::formats::deck::laid_out::heading::{Label, letter_runs};
use crate::formats::deck::laid_out::outline::{CellCounts, SheetOutline};
use crate::formats::deck::laid_out::{commonest, fit, mostly};
use crate::formats::sheet::SheetRow;

/// A row of this many values is a whole card, unless there is good reason to think otherwise.
const TABLE_WIDTH: usize = 15;
const LETTERS: usize = Game::LETTERS.len();
const TICKET_WIDTH: usize = 9;

/// The columns in which grids stand.
pub(in crate::formats::deck::laid_out) struct GridColumns {
    /// Where each of the grids that stand side by side starts.
    pub starts: Vec<usize>,
    pub width: usize,
    /// A column that gives each grid's id, on its first row or on all.
    pub id: Option<usize>,
    /// Whether these are 90-ball tickets with their blanks.
    pub is_ticket: bool,
}

impl GridColumns {
    /// `None` if the sheet is a table.
    pub(in crate::formats::deck::laid_out) fn find(
        outline: &SheetOutline<'_>,
        game: Option<Game>,
    ) -> Option<Self> {
        let rows = &outline.sample;
        let start = rows.iter().map(|row| row.start()).min()?;
        let end = commonest(rows.iter().map(|row| row.cells.len()))?.max(start + 1);
        if outline.placed.is_some() || game.is_some_and(|game| game.shape().rows() == 1) {
            return None;
        }
        let survey = GridSurvey { outline, rows, start, end, game };
        let several = survey.under_letters().or_else(|| survey.tickets());
        several.or_else(|| survey.side_by_side()).or_else(|| survey.one_below_another())
    }
}

struct GridSurvey<'a> {
    outline: &'a SheetOutline<'a>,
    rows: &'a [SheetRow<'a>],
    /// The columns that most rows fill.
    start: usize,
    end: usize,
    game: Option<Game>,
}

impl GridSurvey<'_> {
    /// Grids at `starts`. Of any columns to their left, the first that is no row number is the id.
    fn frame(&self, starts: Vec<usize>, width: usize) -> GridColumns {
        let is_id = |&column: &usize| self.repeats_down(column);
        let id = (self.start..starts[0]).rfind(is_id).filter(|_| starts.len() == 1);
        GridColumns { starts, width, id, is_ticket: false }
    }

    /// Whether a column stays the same, or stays empty, from one row of a grid to the next.
    fn repeats_down(&self, column: usize) -> bool {
        let is_kept = |pair: &&[SheetRow<'_>]| {
            pair[1].get(column).is_empty() || pair[1].get(column) == pair[0].get(column)
        };
        !self.rows[0].get(column).is_empty()
            && 2 * self.rows.windows(2).filter(is_kept).count() >= self.rows.len()
    }

    fn under_letters(&self) -> Option<GridColumns> {
        let sheet = self.outline.sheet;
        let above = sheet.rows().take(self.rows[0].index);
        let mut starts =
            above.map(|row| letter_runs(sheet, row)).filter(|at| !at.is_empty()).last()?;
        if let [start] = &mut starts[..] {
            if self.end - self.start >= TABLE_WIDTH {
                return None;
            } else if sheet.delimiter().is_some_and(|delimiter| delimiter.joins_gaps()) {
                *start = self.end.saturating_sub(LETTERS);
            }
        }
        Some(self.frame(starts, LETTERS))
    }

    /// Rows of five numbers, each in the column that a 90-ball ticket has for it.
    fn tickets(&self) -> Option<GridColumns> {
        let sheet = self.outline.sheet;
        let end = self.rows.iter().map(|row| row.cells.len()).max()?;
        if !self.outline.has_numbers
            || end - self.start <= TICKET_ROW
            || self.game.is_some_and(|game| game.shape() != Game::Ball90.shape())
        {
            return None;
        }
        let offsets = |&row: &SheetRow<'_>| -> Vec<usize> {
            let offset = |column: usize| {
                column.checked_sub(Game::Ball90.column_of(fit::ball(sheet, row, column)?)?)
            };
            (0..row.cells.len().min(100)).filter_map(offset).collect()
        };
        let all: Vec<usize> = self.rows.iter().flat_map(offsets).collect();
        let count = |start: usize| all.iter().filter(|&&offset| offset == start).count();
        let starts: Vec<usize> =
            (0..end.min(100)).filter(|&at| count(at) >= self.rows.len() * 2).collect();
        let holds_five = |&row: &SheetRow<'_>| {
            let columns = starts[0]..starts[0] + TICKET_WIDTH;
            columns.filter(|&column| fit::ball(sheet, row, column).is_some()).count() == TICKET_ROW
        };
        // Three tickets' rows with nothing between them are one ticket in a table.
        let are_apart = starts.windows(2).all(|pair| pair[1] > pair[0] + TICKET_WIDTH)
            || starts.len() == 2 && starts[1] == starts[0] + TICKET_WIDTH;
        let is_ticket = !starts.is_empty()
            && starts[0] <= self.start + 2
            && count(starts[0]) >= 3 * self.rows.len()
            && are_apart
            && end <= starts[starts.len() - 1] + TICKET_WIDTH + 1
            && mostly(self.rows, holds_five);
        is_ticket.then(|| GridColumns { is_ticket, ..self.frame(starts, TICKET_WIDTH) })
    }

    /// Runs of columns of one width, with empty columns between them.
    fn side_by_side(&self) -> Option<GridColumns> {
        let end = self.rows.iter().map(|row| row.cells.len()).max()?;
        let is_filled = |&column: &usize| self.rows.iter().any(|row| !row.get(column).is_empty());
        let filled: Vec<usize> = (0..end.min(1000)).filter(is_filled).collect();
        let runs: Vec<&[usize]> = filled.chunk_by(|left, right| left + 1 == *right).collect();
        let width = runs.first()?.len();
        let are_even = runs.len() > 1 && runs.iter().all(|run| run.len() == width);
        let is_card = match self.game {
            Some(game) => game.shape().columns() == width,
            // Two runs of four or of twelve are a card's cells around its free centre.
            None => {
                (3..=10).contains(&width) && (runs.len(), width) != (2, 4)
                    || self.height() == Some(width)
            }
        };
        // Five runs of five may be the rows of one card, if the rows do not come in fives.
        let has_rows = runs.len() != width || self.height() == Some(width);
        if are_even && is_card && has_rows {
            return Some(self.frame(runs.iter().map(|run| run[0]).collect(), width));
        }
        let is_in_range = |&row: &SheetRow<'_>| {
            (self.start..row.cells.len()).all(|at| {
                let ball = fit::ball(self.outline.sheet, row, at);
                ball.is_none_or(|ball| {
                    Game::Ball75.column_of(ball) == Some((at - self.start) % LETTERS)
                })
            })
        };
        let is_packed = [10, 15, 20].contains(&(end - self.start))
            && self.game.is_none_or(|game| game == Game::Ball75)
            && self.outline.has_numbers
            && self.height() == Some(LETTERS)
            && mostly(self.rows, is_in_range);
        is_packed.then(|| self.frame((self.start..end).step_by(LETTERS).collect(), LETTERS))
    }

    fn blocks(&self) -> Vec<RowBlock> {
        let mut blocks = blocks::find(self.outline, self.rows.iter().copied(), None);
        // The sample may end in the middle of a grid.
        if self.outline.rows().nth(self.rows.len()).is_some() && blocks.len() > 1 {
            blocks.pop();
        }
        blocks
    }

    fn height(&self) -> Option<usize> {
        commonest(self.blocks().iter().map(|block| block.rows))
    }

    fn one_below_another(&self) -> Option<GridColumns> {
        let span = self.end - self.start;
        let labels = if span <= 8 { self.labels() } else { 0 };
        let is_grid = match self.game {
            Some(game) => {
                let shape = game.shape();
                span - labels == shape.columns()
                    || span + 1 < shape.cells() && !(game == Game::Ball90 && span >= TABLE_WIDTH)
            }
            None => labels > 0 || self.looks_like_grids(span),
        };
        is_grid.then(|| self.frame(vec![self.start + labels], span - labels))
    }

    /// How many columns at the left give a grid's id and number its rows.
    fn labels(&self) -> usize {
        let sheet = self.outline.sheet;
        let is_text = |column| {
            let is_word = |row: &SheetRow<'_>| sheet.lexicon.ball_number(row.get(column)).is_none();
            self.outline.has_numbers && self.rows.iter().all(is_word)
        };
        let numbers_rows = |column: usize| {
            let number = |row: &SheetRow<'_>| sheet.lexicon.number(row.get(column));
            let first = number(&self.rows[0]).filter(|&first| first <= 1);
            let follows = |pair: &[SheetRow<'_>]| {
                let next = number(&pair[0]).and_then(|above| above.checked_add(1));
                [first, next].contains(&number(&pair[1]))
            };
            let is_headed = self
                .outline
                .header
                .is_some_and(|header| sheet.text(header, column).eq_ignore_ascii_case("row"));
            first.is_some()
                && (is_headed || column > self.start)
                && self.rows.windows(2).all(follows)
        };
        let is_label = |&at: &usize| self.repeats_down(at) || is_text(at) || numbers_rows(at);
        let most = self.game.map_or(2, |game| game.shape().columns());
        let labels = (self.start..self.end.saturating_sub(most)).take_while(is_label).count();
        if self.has_distinct_ids() { 0 } else { labels }
    }

    /// Whether a column headed as the id has another on each row.
    fn has_distinct_ids(&self) -> bool {
        let ids: FxHashSet<_> = self.rows.iter().map(|row| row.get(self.start)).collect();
        self.outline.header.is_some_and(|header| {
            header.cells.len() == self.end
                && CellCounts::of(self.outline.sheet, header).numbers != 1
                && Label::of(&self.outline.sheet.text(header, self.start)) <= Label::Card
        }) && ids.len() == self.rows.len()
            && self.blocks().len() == 1
    }

    fn looks_like_grids(&self, span: usize) -> bool {
        let blocks = self.blocks();
        let height = self.height().unwrap_or(0);
        let are_even = blocks.len() > 1 && blocks.iter().all(|block| block.rows == height);
        let may_be_table = is_usual_count(span, None) || is_usual_count(span - 1, None);
        let fits_a_game = || fit::best(self.outline.sheet, self.rows, None).is_some();
        let first_column =
            self.rows.iter().map(|row| fit::ball(self.outline.sheet, *row, self.start));
        match span {
            _ if self.has_distinct_ids() => false,
            ..8 => true,
            _ if self.outline.has_numbers && fits_a_game() => false,
            8..TABLE_WIDTH if are_even => true,
            _ if height != span => false,
            8 | 10 => !first_column.is_sorted(),
            _ => are_even || !may_be_table,
        }
    }
}
