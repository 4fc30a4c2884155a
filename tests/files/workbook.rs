//! Workbooks.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::cards::{BALL_75, BALL_90, WORDS, ids, lines, refused, says};
use crate::grids::grids;

const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// An .xlsx file of named sheets, each given as lines of cells parted by commas.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut put = |name: &str, xml: String| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let relation = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATION}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut relations) = (String::new(), String::new());
    for ((name, text), id) in sheets.iter().zip(1..) {
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        relations += &relation(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
        put(&format!("xl/worksheets/sheet{id}.xml"), worksheet(text));
    }
    let root = relation(1, "officeDocument", "xl/workbook.xml");
    put("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    put("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>"));
    put(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{names}</sheets></workbook>"#),
    );
    zip.finish().unwrap().into_inner()
}

fn worksheet(text: &str) -> String {
    let cell = |cell: &str| match cell.parse::<u32>() {
        _ if cell.is_empty() => "<c/>".to_owned(),
        Ok(number) if !cell.starts_with("00") => format!("<c><v>{number}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
    };
    let row = |line: &str| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>());
    format!(
        "<worksheet><sheetData>{}</sheetData></worksheet>",
        text.lines().map(row).collect::<String>()
    )
}

#[test]
fn a_workbook_reads_like_its_text() {
    for cards in [&BALL_75, &BALL_90, &WORDS].map(|cards| cards.first(4)) {
        let table = lines(&cards.cells, |id, row| format!(",00{id},{}", row.join(",")));
        let drawn = grids(&cards, "", ",", |id| format!("\nCard 00{id}\n"));
        for text in [format!("Our cards\n\n{table}"), drawn] {
            let file =
                cards.are_in(workbook(&[("Notes", "Ask Ann"), ("Sheet1", &text), ("Sheet2", "")]));
            assert_eq!((ids(&file)[3].as_str(), file.warnings), ("004", vec![]));
        }
    }
}

#[test]
fn two_sheets_of_cards_name_the_sheet_flag() {
    let [monday, friday] =
        [2, 3].map(|count| lines(&BALL_75.cells[..count], |_, row| row.join(",")));
    let book = workbook(&[("Monday", &monday), ("Friday", &friday)]);
    refused(&book, &["\"Monday\"", "\"Friday\"", "--sheet"]);
    for name in ["friday", "2"] {
        BALL_75.first(3).are_in_with(&book, |options| options.sheet = Some(name.into()));
    }
    let file = BALL_75
        .first(2)
        .are_in(workbook(&[("Prizes", "a,cake\nthe,pen\n1,2,3"), ("Monday", &monday)]));
    says(&file.warnings[0], &["only \"Monday\" is read"]);
}

#[test]
fn an_error_names_the_sheet_and_the_cell() {
    let mut cards = BALL_75.first(3);
    cards.cells[2][3] = "4g".into();
    let book = workbook(&[("Cards", &lines(&cards.cells, |_, row| row.join(",")))]);
    refused(&book, &["sheet Cards, cell D3", "\"4g\""]);
    refused(&book[..book.len() / 2], &["damaged"]);
}
