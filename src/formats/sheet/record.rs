//! One record of delimited text, as RFC 4180 has it and as people type it.
//!
//! Padding may stand around quotes, and a quote that is not closed at a field's end is plain text.

use std::borrow::Cow;
use std::ops::Range;

use super::Delimiter;

/// The fields of a record, each with its place in the text.
pub(super) struct Record<'a> {
    text: &'a str,
    at: usize,
    delimiter: Delimiter,
    is_over: bool,
    lines: usize,
}

impl<'a> Record<'a> {
    pub(super) fn new(text: &'a str, at: usize, delimiter: Delimiter) -> Self {
        Self { text, at, delimiter, is_over: false, lines: 1 }
    }

    /// Where the next record starts, once every field is read.
    pub(super) fn end(&self) -> usize {
        self.at
    }

    /// How many lines the fields read so far take up.
    pub(super) fn lines(&self) -> usize {
        self.lines
    }

    fn ends_field(&self, c: char) -> bool {
        match self.delimiter {
            Delimiter::Mark(mark) => c == '\n' || c == char::from(mark),
            Delimiter::Spaces | Delimiter::WideSpaces => c.is_whitespace(),
            Delimiter::Punctuation => c.is_whitespace() || ",;:|\"[]()".contains(c),
            Delimiter::None => c == '\n',
        }
    }

    /// Where the unquoted field at `start` ends.
    #[inline]
    fn plain_end(&self, start: usize) -> usize {
        let rest = &self.text[start..];
        let length = match self.delimiter {
            Delimiter::Mark(mark) => rest.bytes().position(|byte| byte == mark || byte == b'\n'),
            Delimiter::WideSpaces => {
                let ends = |gap: &[u8]| gap == b"  " || gap == b" \n" || b"\n\t".contains(&gap[0]);
                rest.as_bytes().windows(2).position(ends).or(rest.strip_suffix('\n').map(str::len))
            }
            _ => {
                const FREE: &str = "free space";
                let is_free =
                    rest.get(..FREE.len()).is_some_and(|two| two.eq_ignore_ascii_case(FREE));
                let kept = if is_free { FREE.len() } else { 0 };
                rest[kept..].find(|c| self.ends_field(c)).map(|length| kept + length)
            }
        };
        start + length.unwrap_or(rest.len())
    }

    /// The text of the field at `start` and where it ends, if it is properly quoted.
    fn quoted(&self, start: usize) -> Option<(&'a str, usize)> {
        let is_padding = |c: char| c.is_whitespace() && !self.ends_field(c);
        let field = self.text[start..].trim_start_matches(is_padding);
        // Some programs write ="007" to keep a spreadsheet from dropping the zeros.
        let is_zero_kept = field.starts_with("=\"0");
        let inside = field[usize::from(is_zero_kept)..].strip_prefix('"')?;
        let mut close = inside.find('"')?;
        while inside[close + 1..].starts_with('"') {
            close += 2 + inside[close + 2..].find('"')?;
        }
        let after = inside[close + 1..].trim_start_matches(is_padding);
        let is_whole = after.chars().next().is_none_or(|c| self.ends_field(c));
        is_whole.then(|| (&inside[..close], self.text.len() - after.len()))
    }
}

impl<'a> Iterator for Record<'a> {
    type Item = (Cow<'a, str>, Range<usize>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.is_over {
            return None;
        }
        let mut start = self.at;
        if self.delimiter.joins_gaps() {
            let rest = self.text[start..].trim_start_matches(|c| self.ends_field(c) && c != '\n');
            start = self.text.len() - rest.len();
        }
        let may_be_quoted = self.delimiter != Delimiter::None
            && self.text.as_bytes().get(start).is_some_and(|byte| !byte.is_ascii_alphanumeric());
        let (field, end) = match may_be_quoted.then(|| self.quoted(start)).flatten() {
            Some((inside, end)) => {
                self.lines += inside.bytes().filter(|&byte| byte == b'\n').count();
                (
                    if inside.contains('"') {
                        inside.replace("\"\"", "\"").into()
                    } else {
                        inside.into()
                    },
                    end,
                )
            }
            None => {
                let end = self.plain_end(start);
                (self.text[start..end].into(), end)
            }
        };
        let ending = self.text[end..].chars().next();
        self.is_over = ending.is_none_or(|c| c == '\n');
        self.at = end + ending.map_or(0, char::len_utf8);
        Some((field, start..end))
    }
}
