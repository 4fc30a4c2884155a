//! Which rows of a sheet hold the cells of cards, and which only stand around them.

use super::heading::{self, Label, PlacedHeader};
use super::{commonest, mostly};
use crate::formats::deck::{CellKind, DeckOptions};
use crate::formats::lexicon::Token;
use crate::formats::sheet::{Sheet, SheetRow};
use crate::formats::{ReadError, entry};

/// A layout is judged by this many rows, and then held against them all.
pub(super) const SAMPLE: usize = 600;
/// How far down a header may stand.
const HEAD_ROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Cells,
    /// A title, a header, a card's heading, a comment or a footer.
    Caption,
    /// A drawn line.
    Rule,
}

pub(super) struct SheetOutline<'a> {
    pub sheet: &'a Sheet<'a>,
    roles: Vec<Role>,
    /// The first rows that hold cells: one or more.
    pub sample: Vec<SheetRow<'a>>,
    /// The nearest wide caption above the first cells.
    pub header: Option<SheetRow<'a>>,
    /// The header, if it gives each cell's place.
    pub placed: Option<PlacedHeader>,
    pub has_numbers: bool,
}

/// How many of a row's cells are numbers, and how many are texts other than marks for a free cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellCounts {
    pub numbers: usize,
    pub texts: usize,
}

impl CellCounts {
    pub(super) fn of(sheet: &Sheet<'_>, row: SheetRow<'_>) -> Self {
        let mut tally = Self::default();
        for (column, token) in row.filled() {
            match sheet.lexicon.ball_number(token) {
                Some(_) => tally.numbers += 1,
                None => tally.texts += usize::from(!entry::says_free(&sheet.text(row, column))),
            }
        }
        tally
    }

    fn is_of_numbers(self) -> bool {
        self.numbers > self.texts.max(1)
    }
}

impl<'a> SheetOutline<'a> {
    pub(super) fn new(sheet: &'a Sheet<'a>, options: &DeckOptions) -> Result<Self, ReadError> {
        let head = sheet.rows().take(if options.header == Some(false) { 0 } else { HEAD_ROWS });
        let placed =
            head.filter_map(|row| PlacedHeader::of(sheet, row).transpose()).next().transpose()?;
        let top = placed.as_ref().map_or(0, |placed| placed.row + 1);
        let head: Vec<SheetRow<'_>> = sheet.rows_from(top).take(SAMPLE).collect();
        let has_numbers = match options.cells.or(placed.as_ref().and_then(|placed| placed.kind)) {
            Some(kind) => kind == CellKind::Numbers,
            None => are_of_numbers(sheet, &head),
        };
        let rows =
            head.iter().filter(|row| !has_numbers || CellCounts::of(sheet, **row).is_of_numbers());
        // Each cell has a vote, so that short headings do not outnumber the cards.
        let votes = rows.map(width).flat_map(|width| std::iter::repeat_n(width, width.min(30)));
        let usual = commonest(votes).unwrap_or(0);
        // Words that we dealt may look like headings or rules.
        let is_dealt = placed.as_ref().is_some_and(|placed| placed.kind.is_some());
        let role = |row: SheetRow<'_>| match () {
            () if row.index < top => Role::Caption,
            () if is_dealt && width(&row) > 1 => Role::Cells,
            () if is_rule(sheet, row, has_numbers) => Role::Rule,
            () if has_numbers && holds_numbers(sheet, row, usual) => Role::Cells,
            () if !has_numbers && holds_words(sheet, row, usual) => Role::Cells,
            () => Role::Caption,
        };
        let roles = sheet.rows().map(role).collect();
        let header = placed.as_ref().map(|placed| sheet.row(placed.row));
        let mut outline = Self { sheet, roles, sample: Vec::new(), header, placed, has_numbers };
        if outline.placed.is_none() {
            outline.find_header(usual, options.header)?;
        }
        outline.sample = outline.rows().take(SAMPLE).collect();
        if outline.sample.is_empty() {
            return Err(ReadError::new("there are no cards").with_hint(
                "write a card on each line, or each card as a grid with a blank line below it",
            ));
        }
        Ok(outline)
    }

    pub(super) fn role(&self, row: SheetRow<'_>) -> Role {
        self.roles[row.index]
    }

    /// The rows that hold cells.
    pub(super) fn rows(&self) -> impl Iterator<Item = SheetRow<'a>> + Clone {
        self.sheet.rows().filter(|&row| self.role(row) == Role::Cells)
    }

    /// Takes titles and a header that look like cells for what they are.
    fn find_header(&mut self, usual: usize, stated: Option<bool>) -> Result<(), ReadError> {
        let sheet = self.sheet;
        let mut rows: Vec<SheetRow<'a>> = self.rows().take(SAMPLE).collect();
        if !self.has_numbers {
            let narrow = rows.iter().take_while(|row| width(row) != usual).count();
            let is_last_title =
                |&at: &usize| rows.get(at + 1).is_some_and(|below| below.after_gap && at < 3);
            let titles = (0..narrow).rfind(|at| is_last_title(at) || 2 * width(&rows[*at]) < usual);
            for title in rows.drain(..titles.map_or(0, |last| last + 1)) {
                self.roles[title.index] = Role::Caption;
            }
        }
        let Some((&first, below)) = rows.split_first() else { return Ok(()) };
        let is_wide =
            |row: &SheetRow<'_>| self.role(*row) == Role::Caption && 2 * width(row) > usual;
        let above = sheet.rows().take(first.index).filter(is_wide);
        // A damaged first card is no header.
        let above = above.max_by_key(|&row| {
            Label::of(&sheet.text(row, row.start())) == Label::Id
                || CellCounts::of(sheet, row).numbers == 0
                || heading::series(sheet, row).is_some()
        });
        let is_header = match stated {
            Some(stated) => {
                stated && above.is_none() && sheet.row(0).cells.len() + first.index != 2
            }
            None => heading::is_header(sheet, first, below, self.has_numbers)?,
        };
        if is_header {
            self.roles[first.index] = Role::Caption;
        }
        self.header = if is_header { Some(first) } else { above.filter(|_| stated != Some(false)) };
        Ok(())
    }
}

fn width(row: &SheetRow<'_>) -> usize {
    row.filled().count()
}

/// Whether the rows of numbers outweigh the rows of words that are as wide.
fn are_of_numbers(sheet: &Sheet<'_>, rows: &[SheetRow<'_>]) -> bool {
    let is_plain = |row: &&SheetRow<'_>| {
        let tally = CellCounts::of(sheet, **row);
        tally.is_of_numbers() && (tally.texts <= 4 || !mostly_distinct_texts(sheet, **row))
    };
    let (numeric, others): (Vec<&SheetRow<'_>>, Vec<_>) = rows.iter().partition(is_plain);
    let Some(first) = numeric.first() else { return false };
    let is_wordy = |row: &&&SheetRow<'_>| {
        width(row) + 1 >= width(first).max(3)
            && !is_rule(sheet, ***row, true)
            && heading::letter_runs(sheet, ***row).is_empty()
    };
    let (above, below): (Vec<&&SheetRow<'_>>, Vec<_>) =
        others.iter().filter(is_wordy).partition(|row| row.index < first.index);
    numeric.len() > below.len() && numeric.len() + 1 >= above.len()
}

/// A ticket may have many an `x`, but a card of words has each once.
fn mostly_distinct_texts(sheet: &Sheet<'_>, row: SheetRow<'_>) -> bool {
    let texts = row.cells.iter().enumerate().filter(|(_, token)| sheet.lexicon.is_text(**token));
    mostly(texts.take(30), |(at, token)| !row.cells[..at].contains(token))
}

fn is_rule(sheet: &Sheet<'_>, row: SheetRow<'_>, has_numbers: bool) -> bool {
    row.filled().all(|(_, token)| {
        sheet.lexicon.is_text(token) && {
            let text = sheet.lexicon.text(token);
            entry::is_rule(&text)
                || text.chars().all(|c| "-:".contains(c) || has_numbers && !c.is_alphanumeric())
        }
    })
}

fn holds_numbers(sheet: &Sheet<'_>, row: SheetRow<'_>, usual: usize) -> bool {
    let tally = CellCounts::of(sheet, row);
    let is_labelled = || {
        let first = sheet.text(row, row.start());
        sheet.lexicon.is_text(row.get(row.start()))
            && entry::lettered(&first).is_none()
            && !entry::says_free(&first)
    };
    let is_title = || {
        let is_set_apart = sheet.rows_from(1).next().is_some_and(|below| below.after_gap);
        row.index == 0 && is_set_apart && width(&row) != usual && usual < 15
    };
    // A row with a label and numbers, such as a date, is a caption if it is short or on top.
    tally.is_of_numbers()
        && (2 * width(&row) > usual && !is_title() || !is_labelled())
        && (tally.texts == 0 || tally.numbers > 3 || heading::card_id(&sheet.line(row)).is_none())
}

fn holds_words(sheet: &Sheet<'_>, row: SheetRow<'_>, usual: usize) -> bool {
    let filled = width(&row);
    // Beside fuller rows, a grid may stand alone.
    let is_full = |run: &[Token]| run.iter().filter(|token| !token.is_empty()).count() >= 3;
    let has_run = || row.cells.windows(row.cells.len().min(4)).any(is_full);
    let is_heading = || {
        let starts_as_one = || Label::of(&sheet.text(row, row.start())) <= Label::Card;
        filled <= 4
            && (filled < usual || starts_as_one())
            && heading::card_id(&sheet.line(row)).is_some()
            || !heading::letter_runs(sheet, row).is_empty()
    };
    filled > 1 && (2 * filled >= usual || has_run()) && !is_heading()
}
