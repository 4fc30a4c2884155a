//! The sheets of an .xlsx workbook, streamed so that a far-off cell costs no grid up to it.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::workbook::{MOST_CELLS, MOST_SHEETS, WorkbookTab, damaged};
use super::{Origin, Sheet, too_large};
use crate::formats::ReadError;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<WorkbookTab>, ReadError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if sheets.len() > MOST_SHEETS {
        return Err(too_large(MOST_SHEETS, "sheets"));
    }
    let (mut tabs, mut seen) = (Vec::new(), 0);
    for about in sheets {
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
        let mut sheet = Sheet::new(Origin::Workbook(about.name.clone()));
        let (mut line, mut width, mut after_gap) = (0, 0, false);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let (row, column) = (row as usize, column as usize);
            if (row, column) < (line, width) {
                return Err(damaged("its cells are out of order"));
            } else if row > line {
                after_gap = !sheet.end_row(line, after_gap)? || row > line + 1;
            }
            (line, width) = (row, column + 1);
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text = shown(cell.get_value(), format.map_or("", |format| &format.format_code));
            let token = sheet.lexicon.token(&text)?;
            let before = sheet.cells.len();
            sheet.put(column, token, MOST_CELLS)?;
            seen += (sheet.cells.len() - before).max(1);
            if seen > MOST_CELLS {
                return Err(too_large(MOST_CELLS, "cells"));
            }
        }
        sheet.end_row(line, after_gap)?;
        tabs.push(WorkbookTab { sheet, is_hidden: about.visible != SheetVisible::Visible });
    }
    Ok(tabs)
}

/// A cell as the spreadsheet shows it, as far as that matters on a card: 007, 50% or a date.
fn shown<'a>(value: &'a DataRef<'_>, format: &str) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => shown_number(*number as f64, format).into(),
        DataRef::Float(number) => shown_number(*number, format).into(),
        DataRef::Bool(value) => if *value { "TRUE" } else { "FALSE" }.into(),
        DataRef::Error(error) => error.to_string().into(),
        DataRef::DateTime(time) if !(0.0..3e6).contains(&time.as_f64()) => "####".into(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            match time.as_f64() < 1.0 {
                true => format!("{hour}:{minute:02}").into(),
                false => format!("{year}-{month:02}-{day:02}").into(),
            }
        }
    }
}

fn shown_number(number: f64, format: &str) -> String {
    // Spreadsheets show 15 digits, which hides the error in 0.1 + 0.2.
    let rounded = |number: f64| match number.fract() {
        0.0 => number,
        _ => format!("{number:.14e}").parse().unwrap_or(number),
    };
    if format.ends_with('%') {
        format!("{}%", rounded(100.0 * number))
    } else if format.len() <= 20 && format.bytes().all(|byte| byte == b'0') {
        format!("{:01$}", rounded(number), format.len())
    } else {
        rounded(number).to_string()
    }
}
