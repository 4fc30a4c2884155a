//! What parts the cells of a text.

use super::record::Record;
use crate::formats::entry;

/// Only the start of a text is looked at.
const SAMPLE_ROWS: usize = 200;

/// The rarer a mark is inside a cell, the earlier it stands, and the earlier of two that do
/// equally well wins: `12,0;5,0` is two numbers.
const MARKS: [u8; 4] = *b"\t;|,";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Delimiter {
    Mark(u8),
    /// Any run of white space, so that no cell can be empty.
    Spaces,
    /// Each line is one cell, quotes and all.
    None,
}

impl Delimiter {
    /// The mark that a first line such as `sep=;` names, and the text below that line.
    pub(in crate::formats) fn declared(text: &str) -> Option<(Self, &str)> {
        let (line, rest) = text.split_once('\n')?;
        match line.trim_start_matches('"').as_bytes() {
            [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark, more @ ..]
                if mark.is_ascii()
                    && more.iter().all(|byte| byte == mark || b"\" ".contains(byte)) =>
            {
                Some((Self::Mark(*mark), rest))
            }
            _ => None,
        }
    }

    /// The mark that cuts the most rows into equally many cells, if any cuts a row at all.
    pub(in crate::formats) fn best_mark(text: &str) -> Option<Self> {
        Self::declared(text).map(|(mark, _)| mark).or_else(|| Some(best_mark(text)?.0))
    }

    /// [`Delimiter::best_mark`], unless it stands only in titles and the rest is parted by spaces.
    pub(in crate::formats) fn of_table(text: &str) -> Self {
        if let Some((mark, _)) = Self::declared(text) {
            return mark;
        }
        let Some((mark, cut)) = best_mark(text) else { return Self::Spaces };
        let lines =
            text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(SAMPLE_ROWS);
        let is_spaced_numbers = |line: &&str| {
            let mut words = line.split_whitespace().take(SAMPLE_ROWS);
            let count = words.clone().count();
            // A tab among spaces is one more space.
            let is_marked = words.any(|word| word.bytes().any(|byte| MARKS.contains(&byte)));
            let numbers =
                line.split([' ', '\u{a0}']).take(SAMPLE_ROWS).filter_map(entry::number).count();
            !is_marked && numbers >= 2 && 2 * numbers > count
        };
        let spaced = lines.clone().filter(is_spaced_numbers).count();
        if spaced >= cut || 5 * cut < lines.count() { Self::Spaces } else { mark }
    }
}

/// The best mark, and how many rows it cuts.
fn best_mark(text: &str) -> Option<(Delimiter, usize)> {
    let scored = MARKS.map(Delimiter::Mark).map(|mark| {
        let mut widths = widths(text, mark);
        widths.sort_unstable();
        let alike = widths.chunk_by(|a, b| a == b).map(<[usize]>::len).max().unwrap_or(0);
        // A comma in one title must not outweigh a semicolon between the cells of one card.
        let is_wide = widths.last().is_some_and(|&width| width > 4);
        (mark, widths.len(), (widths.len() + alike, is_wide))
    });
    let best = scored.into_iter().rev().max_by_key(|&(.., score)| score);
    best.map(|(mark, cut, _)| (mark, cut)).filter(|&(_, cut)| cut > 0)
}

/// How many cells `mark` makes of each row that it cuts.
fn widths(text: &str, mark: Delimiter) -> Vec<usize> {
    let (mut widths, mut at, mut rows) = (Vec::new(), 0, 0);
    while at < text.len() && rows < SAMPLE_ROWS && at < 1 << 22 {
        let mut record = Record::new(text, at, mark);
        let (mut width, mut filled, mut is_padding) = (0, 0, mark == Delimiter::Mark(b'\t'));
        for (field, _) in record.by_ref() {
            // A tab that only ever follows a comma lines the cells up.
            is_padding &= width > 0 || field.ends_with([',', ';']);
            width += 1;
            filled += usize::from(!field.trim().is_empty());
        }
        if width > 1 && filled > 0 && !is_padding && (filled > 1 || mark != Delimiter::Mark(b'\t'))
        {
            widths.push(width);
        }
        (at, rows) = (record.end(), rows + usize::from(filled > 0));
    }
    widths
}
