//! Which cells of a file are a list's entries, and which are its title, header or numbering.

use std::borrow::Cow;
use std::ops::Range;

use super::ListOptions;
use crate::formats::sheet::{Delimiter, Sheet, SheetRow, is_workbook, read_workbook};
use crate::formats::text::decode_as;
use crate::formats::{ReadError, Setting, Warning, entry};
use crate::prose::LONGEST_LIST;

/// How far down a header may stand.
pub(super) const HEAD_ROWS: usize = 20;

/// The entries of a sheet, in reading order.
pub(in crate::formats) struct List<'a> {
    pub sheet: &'a Sheet<'a>,
    pub entries: Vec<Entry<'a>>,
    pub warnings: Vec<Warning>,
}

pub(in crate::formats) struct Entry<'a> {
    cell: Cow<'a, str>,
    /// How many bytes of the cell are a bullet or a running number.
    marker: usize,
    pub row: usize,
    pub column: usize,
}

impl Entry<'_> {
    pub(in crate::formats) fn text(&self) -> &str {
        &self.cell[self.marker..]
    }

    fn left_out(&self, sheet: &Sheet<'_>, what: &str) -> Warning {
        let (place, text) = (sheet.name_row(self.row), entry::quoted(&self.cell));
        sheet
            .warn(self.row, format!("{place}, {text}, is taken for {what} and left out"))
            .with_setting(Setting::Header.to(["no"], "to keep it"))
    }
}

/// Runs `read` on a file's list, and gives any warning about the choice of sheet.
/// `headings` are the names that its column may have, the likeliest first.
pub(in crate::formats) fn read_list<T>(
    bytes: &[u8],
    options: &ListOptions,
    headings: &[&str],
    warnings: &mut Vec<Warning>,
    read: impl Fn(List<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    if is_workbook(bytes) {
        return read_workbook(bytes, options.sheet.as_deref(), headings, warnings, |sheet| {
            read(List::in_table(sheet, headings).unwrap_or_else(|| List::of_all(sheet)))
        });
    }
    let text = decode_as(bytes, options.encoding, warnings)?;
    let mark = Delimiter::best_mark(&text).unwrap_or(Delimiter::Mark(b','));
    let table = Sheet::split(&text, &text, mark)?;
    match List::in_table(&table, headings) {
        Some(list) => read(list),
        None if is_saved_column(&text, &table, mark) => read(List::of_all(&table)),
        None => {
            drop(table);
            read(List::of_all(&Sheet::split(&text, &text, Delimiter::None)?))
        }
    }
}

/// Whether a spreadsheet wrote these lines, so that their quotes and last commas are not the
/// entries' own. It quotes all that need it, and either all or none of the rest.
fn is_saved_column(text: &str, table: &Sheet<'_>, mark: Delimiter) -> bool {
    let Delimiter::Mark(mark) = mark else { return false };
    let mark = char::from(mark);
    let mut lines = text.lines().map(entry::trimmed).filter(|line| !line.is_empty());
    let is_as_written = |line: &str| match line.strip_prefix('"') {
        Some(rest) => rest.strip_suffix('"').unwrap_or("\n").contains([',', ';', '"', '\n']),
        None => !line.contains(mark),
    };
    table.rows().all(|row| row.filled().count() == 1)
        && (Delimiter::declared(text).is_some()
            || lines.clone().all(|line| line.contains(mark) || line.starts_with('"'))
            || lines.all(is_as_written))
}

impl<'a> List<'a> {
    fn of_all(sheet: &'a Sheet<'a>) -> Self {
        Self::of(
            sheet,
            sheet.rows().flat_map(|row| row.filled().map(move |(column, _)| (row, column))),
        )
    }

    fn of(sheet: &'a Sheet<'a>, cells: impl Iterator<Item = (SheetRow<'a>, usize)>) -> Self {
        let entry = |(row, column): (SheetRow<'_>, usize)| Entry {
            cell: sheet.text(row, column),
            marker: 0,
            row: row.index,
            column,
        };
        let entries = cells.map(entry).filter(|entry| !entry.cell.is_empty()).collect();
        Self { sheet, entries, warnings: Vec::new() }
    }

    /// The column under one of `headings`, or beside a column that counts the rows.
    fn in_table(sheet: &'a Sheet<'a>, headings: &[&str]) -> Option<Self> {
        let is_wide = |row: &SheetRow<'_>| row.filled().count() > 1;
        let mut head = sheet.rows().take(HEAD_ROWS).filter(is_wide);
        let named = head.clone().find_map(|row| {
            let below = sheet.rows_from(row.index + 1);
            let column = named_columns(sheet, row, headings).next()?;
            (2 * below.clone().filter(is_wide).count() > below.len())
                .then_some((row.index + 1, column))
        });
        let (first, column) = named.or_else(|| {
            let top = head.find(|row| sheet.lexicon.number(row.get(row.start())).is_some())?;
            let (rows, counter) = (sheet.rows_from(top.index), top.start());
            let are_pairs = rows.clone().all(|row| row.cells.len() == counter + 2);
            (are_pairs && counts_rows(sheet, rows, counter)).then_some((top.index, counter + 1))
        })?;
        Some(Self::of(sheet, sheet.rows_from(first).map(|row| (row, column))))
    }

    /// Leaves out the first `count` entries, and says so.
    pub(in crate::formats) fn drop_head(&mut self, count: usize, what: &str) {
        let head = self.entries.drain(..count);
        self.warnings.extend(head.map(|entry| entry.left_out(self.sheet, what)));
    }

    /// Leaves out the entries that start with `#` and a space, and says so.
    pub(in crate::formats) fn drop_comments(&mut self) {
        let comments: Vec<_> =
            self.entries.extract_if(.., |entry| entry.cell.starts_with("# ")).collect();
        let shown = comments.iter().take(LONGEST_LIST);
        self.warnings.extend(shown.map(|entry| entry.left_out(self.sheet, "a comment")));
    }

    /// How many entries stand above the list's only gap, if they are few and the rest are more.
    pub(in crate::formats) fn set_apart(&self) -> Option<usize> {
        let mut gaps =
            (1..self.entries.len()).filter(|&at| self.sheet.row(self.entries[at].row).after_gap);
        gaps.next().filter(|&at| at <= 4 && 2 * at < self.entries.len() && gaps.next().is_none())
    }

    /// Takes off `1.`, `2.`, `3.` or a bullet, if every entry starts so.
    pub(in crate::formats) fn drop_markers(&mut self) {
        let marker = |(entry, number): (&Entry<'_>, usize)| {
            let numbered =
                || entry.cell.strip_prefix(&number.to_string())?.strip_prefix(['.', ')', ':']);
            let rest = entry.cell.strip_prefix(['•', '-', '*', '–']).or_else(numbered)?;
            rest.starts_with(char::is_whitespace)
                .then(|| entry.cell.len() - rest.trim_start().len())
        };
        let markers: Option<Vec<usize>> = self.entries.iter().zip(1..).map(marker).collect();
        for (entry, marker) in self.entries.iter_mut().zip(markers.unwrap_or_default()) {
            entry.marker = marker;
        }
    }

    /// Points `error` at the bytes `part` of an entry.
    pub(in crate::formats) fn blame(
        &self,
        entry: &Entry<'_>,
        part: Range<usize>,
        error: ReadError,
    ) -> ReadError {
        let part = entry.marker + part.start..entry.marker + part.end;
        self.sheet.blame_part(entry.row, entry.column, Some(part), error)
    }
}

/// The columns of `row` that bear one of `headings`, in the order of those.
pub(super) fn named_columns(
    sheet: &Sheet<'_>,
    row: SheetRow<'_>,
    headings: &[&str],
) -> impl Iterator<Item = usize> + use<> {
    let rank = |(column, token)| {
        let key = entry::heading_key(&sheet.lexicon.text(token));
        let key = key.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((headings.iter().position(|&heading| heading == key)?, column))
    };
    let mut named: Vec<_> = row.filled().filter_map(rank).collect();
    named.sort_unstable();
    named.into_iter().map(|(_, column)| column)
}

/// Whether `column` runs 1, 2, 3 or 0, 1, 2 down at least three rows.
pub(super) fn counts_rows<'a>(
    sheet: &Sheet<'_>,
    rows: impl ExactSizeIterator<Item = SheetRow<'a>> + Clone,
    column: usize,
) -> bool {
    let numbers = rows.map(|row| sheet.lexicon.number(row.get(column)));
    numbers.len() >= 3
        && [0, 1]
            .into_iter()
            .any(|first| numbers.clone().zip(first..).all(|(number, count)| number == Some(count)))
}
