//! Cutouts drawn a row to a line, with blank lines between them.

use super::sketch::{CutoutCollector, DrawnCutout, is_blank};
use crate::formats::ReadError;

/// A line that is not blank, without the white space at its end.
struct DrawingLine<'a> {
    start: usize,
    text: &'a str,
    blank_lines_before: usize,
}

/// Reads drawings that are parted by at least `parting` blank lines.
pub(super) fn read(text: &str, parting: usize) -> Result<Vec<DrawnCutout>, ReadError> {
    let mut pad = CutoutCollector::new(text);
    let in_cells = is_from_spreadsheet(text);
    let mut indent = "";
    for (index, line) in lines(text).enumerate() {
        let span = line.start..line.start + line.text.len();
        if index == 0 || line.blank_lines_before >= parting {
            pad.start_cutout(span.clone())?;
            indent = &line.text[..line.text.len() - line.text.trim_start_matches('\t').len()];
        }
        pad.start_row(span);
        if in_cells {
            read_cells(&mut pad, &line)?;
        } else {
            // Tabs have no one width, but those that every row starts with move nothing.
            if !line.text.starts_with(indent) {
                let error = ReadError::new("this row is not indented with tabs like the one above");
                return Err(error
                    .at(text, line.start..line.start + 1)
                    .with_hint("write one space or dot for each gap"));
            }
            for (at, label) in line.text.char_indices().skip(indent.len()) {
                pad.push(label, line.start + at..line.start + at + label.len_utf8())?;
            }
        }
    }
    Ok(pad.finish())
}

/// The longest run of blank lines between two rows.
pub(super) fn widest_parting(text: &str) -> usize {
    lines(text).skip(1).map(|line| line.blank_lines_before).max().unwrap_or(0)
}

/// Whether tabs part cells of one character or none, as in a range copied from a spreadsheet.
fn is_from_spreadsheet(text: &str) -> bool {
    let fits = |cell: &str| cell.chars().nth(1).is_none();
    text.contains('\t') && lines(text).all(|line| line.text.split('\t').all(fits))
}

fn read_cells(pad: &mut CutoutCollector, line: &DrawingLine) -> Result<(), ReadError> {
    let mut start = line.start;
    for cell in line.text.split('\t') {
        pad.push(cell.chars().next().unwrap_or('.'), start..start + cell.len())?;
        start += cell.len() + 1;
    }
    Ok(())
}

fn lines(text: &str) -> impl Iterator<Item = DrawingLine<'_>> {
    let (mut next, mut blank_lines) = (0, 0);
    text.split('\n').filter_map(move |line| {
        let start = next;
        next += line.len() + 1;
        let text = line.trim_end_matches(is_blank);
        if text.is_empty() {
            blank_lines += 1;
            return None;
        }
        Some(DrawingLine { start, text, blank_lines_before: std::mem::take(&mut blank_lines) })
    })
}
