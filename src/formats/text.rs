//! Bytes to text, however an editor or a spreadsheet saved it.

use std::borrow::Cow;
use std::ops::Range;
use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{ReadError, Warning};

const RARE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// How a text file stores its characters. It parses from labels such as `utf-8` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(&'static Encoding);

impl std::fmt::Display for TextEncoding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0.name())
    }
}

impl FromStr for TextEncoding {
    type Err = ReadError;

    fn from_str(label: &str) -> Result<Self, ReadError> {
        Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            ReadError::new(format!("there is no encoding named {label}"))
                .with_hint("try utf-8, utf-16, windows-1250, windows-1251, macintosh or shift_jis")
        })
    }
}

/// [`decode`], with an encoding that a user chose, and less any Markdown fence around it all.
pub(super) fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: Option<TextEncoding>,
    _warnings: &mut Vec<Warning>,
) -> Result<Cow<'a, str>, ReadError> {
    let text = decode(bytes, encoding.map(|encoding| encoding.0))?;
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("\n```"));
    Ok(match fenced.and_then(|fenced| fenced.find('\n').map(|end| &fenced[end..])) {
        // The lines above stay, so that errors count lines as an editor does.
        Some(inside) => format!("{}{inside}", &text[..text.len() - text.trim_start().len()]).into(),
        None => text,
    })
}

/// Where `part`, a slice of `text`, stands in it.
pub(super) fn span_of(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    start..start + part.len()
}

/// Decodes a file, and makes every line end in `\n`.
///
/// A byte-order mark decides the encoding, else `encoding` does. Without either, UTF-16 is known
/// by its zero bytes, and what is not UTF-8 is Windows-1252: guessers misread tiny files.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, ReadError> {
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        Some((marked, length)) => (Some(marked), &bytes[length..]),
        None => (encoding.or_else(|| unmarked_utf16(bytes)), bytes),
    };
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let mut text = match encoding {
        Some(encoding) => strictly(encoding).ok_or_else(|| damaged(bytes, encoding))?,
        None => {
            strictly(UTF_8).unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
        }
    };
    if text.contains('\r') {
        text = with_plain_line_ends(&text).into();
    }
    if !text.contains('\n') && text.contains(RARE_LINE_ENDS) {
        text = text.replace(RARE_LINE_ENDS, "\n").into();
    }
    // Old DOS programs end a file with Ctrl-Z.
    if let Some(rest) = text.trim_end().strip_suffix('\x1a') {
        text = rest.to_owned().into();
    }
    if text.contains('\0') {
        return Err(
            ReadError::new("this is not a text file").with_hint("save it as plain text or CSV")
        );
    }
    Ok(text)
}

/// In one pass, since the text may be large. A file converted twice ends its lines in `\r\r\n`.
fn with_plain_line_ends(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((line, after)) = rest.split_once('\r') {
        plain.extend([line, "\n"]);
        rest = after.strip_prefix("\r\n").or(after.strip_prefix('\n')).unwrap_or(after);
    }
    plain + rest
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        _ if !bytes.len().is_multiple_of(2) => None,
        // A stray zero in text that is otherwise sound.
        (even, odd) if 16 * (even + odd) < head.len() && str::from_utf8(bytes).is_ok() => None,
        (even, odd) if odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

fn damaged(bytes: &[u8], encoding: &'static Encoding) -> ReadError {
    let text = encoding.decode_without_bom_handling(bytes).0;
    let fault = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    ReadError::new(format!("this is not {} text, or it is damaged", encoding.name()))
        .at(&text, fault..fault + char::REPLACEMENT_CHARACTER.len_utf8())
        .with_hint("save it again as UTF-8")
}
