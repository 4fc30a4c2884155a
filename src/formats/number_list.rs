//! A judge's input: whole numbers parted by white space.

use std::ops::Range;

use super::ReadError;

/// Reads numbers in order, and can point back at any of them.
pub(super) struct NumberList<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> NumberList<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The next number, or `None` at the end. `expected` says what it should be.
    pub(super) fn next(&mut self, expected: &str) -> Result<Option<u32>, ReadError> {
        if let Some(number) = self.next_plain() {
            return Ok(Some(number));
        }
        let Some(span) = self.next_word() else { return Ok(None) };
        let word = &self.text[span.clone()];
        let error = match word.parse() {
            _ if !word.bytes().all(|byte| byte.is_ascii_digit()) => {
                ReadError::new(format!("expected {expected}, but this is not a whole number"))
                    .with_hint("write numbers in digits alone, parted by spaces or line breaks")
            }
            Ok(number) => return Ok(Some(number)),
            Err(_) => ReadError::new(format!("expected {expected}, but this number is too large"))
                .with_hint(format!("numbers go up to {}", u32::MAX)),
        };
        Err(error.at(self.text, span))
    }

    /// The rest of the numbers, keeping at most `most`, and how many there were.
    /// Memory follows the text, whatever `most` is.
    pub(super) fn rest(
        &mut self,
        most: usize,
        expected: &str,
    ) -> Result<(Vec<u32>, usize), ReadError> {
        let mut numbers = Vec::with_capacity(most.min(self.text.len() / 2));
        let mut count = 0;
        while let Some(number) = self.next(expected)? {
            if count < most {
                numbers.push(number);
            }
            count += 1;
        }
        Ok((numbers, count))
    }

    /// Points `error` at the number with this index, from 0, or else just past the last one.
    pub(super) fn blame(&self, index: usize, error: ReadError) -> ReadError {
        let mut again = Self::new(self.text);
        let end = self.text.trim_end_matches(is_gap).len();
        let span = std::iter::from_fn(|| again.next_word()).nth(index);
        error.at(self.text, span.unwrap_or(end..end))
    }

    /// The usual case, kept tight: spaces or newlines, up to nine digits, and a space or newline.
    #[inline]
    fn next_plain(&mut self) -> Option<u32> {
        let bytes = self.text.as_bytes();
        let is_break = |at: usize| matches!(bytes.get(at), Some(b' ' | b'\n' | b'\r'));
        while is_break(self.at) {
            self.at += 1;
        }
        let (mut end, mut number) = (self.at, 0_u32);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            number = number.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
            end += 1;
        }
        (end - self.at <= 9 && is_break(end)).then(|| {
            self.at = end + 1;
            number
        })
    }

    fn next_word(&mut self) -> Option<Range<usize>> {
        let start = self.at + self.text[self.at..].find(|c| !is_gap(c))?;
        self.at = self.text[start..].find(is_gap).map_or(self.text.len(), |length| start + length);
        Some(start..self.at)
    }
}

/// White space, and the invisible marks that come along when text is copied from a web page.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}
