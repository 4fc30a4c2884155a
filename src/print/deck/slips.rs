//! Slips to cut apart, each with a player's link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::sheet::SheetPlan;
use super::{ACCENT, QUIET_INK};
use crate::Progress;
use crate::print::document::pdf_bytes;
use crate::print::{
    Canvas, Colour, Fonts, MM, Paint, Paper, Pdf, PrintError, Rect, Style, Transform, watched,
};
use crate::words::{Words, say};

/// Rows and columns. A longer link has a finer code, and so needs a larger slip.
const LAYOUTS: [(usize, usize); 4] = [(4, 3), (3, 2), (2, 2), (2, 1)];
/// The least side of a code's squares, for an office printer and a tablet's camera.
const SMALLEST_MODULE: f32 = 0.5 * MM;
/// Scanners need this many blank modules on each side.
const QUIET_ZONE: i32 = 4;
const HEAD: f32 = 17.0;
const FOOT: f32 = 10.0;

/// Each of the `slips` is a name and a link.
pub(crate) fn slips_pdf(
    slips: &[(&str, &str)],
    title: &str,
    code: &str,
    words: &Words,
    paper: Paper,
    fonts: &Fonts,
    progress: Progress<'_>,
) -> Result<Pdf, PrintError> {
    let encoded = |link| QrCode::encode_text(link, QrCodeEcc::Low).or(Err(PrintError::LinkTooLong));
    let longest = slips.iter().map(|&(_, link)| link).max_by_key(|link| link.len());
    let needed = modules(&encoded(longest.unwrap_or_default())?) * SMALLEST_MODULE;
    let sheets = LAYOUTS.map(|(rows, columns)| SheetPlan::upright(paper, rows, columns));
    let roomy = sheets.into_iter().find(|sheet| parts(sheet.slot())[1].width >= needed);
    let sheet = roomy.unwrap_or(sheets[LAYOUTS.len() - 1]);

    let foot = format!("{} · {title} · {code}", say!(words, "screen-scan"));
    fonts.learn_language([&*foot]);
    let pages = slips.chunks(sheet.per_page()).map(|slips| {
        let mut canvas = sheet.cut_marks();
        for (&(name, link), slot) in slips.iter().zip(sheet.slots()) {
            let [head, square, below] = parts(slot);
            canvas.label(fonts, name, Style::bold(14.0).coloured(ACCENT), head)?;
            draw_code(&mut canvas, &encoded(link)?, square);
            canvas.label(fonts, &foot, Style::regular(8.0).coloured(QUIET_INK), below)?;
        }
        Ok(sheet.page(canvas))
    });
    let title = say!(words, "cards-document", title = title, code = code);
    Ok(Pdf { bytes: pdf_bytes(watched(pages, progress), &title)?, warnings: Vec::new() })
}

/// The room for a slip's name, its code and its foot.
fn parts(slot: Rect) -> [Rect; 3] {
    let side = slot.width.min(slot.height - HEAD - FOOT);
    let (head, rest) = Rect::around(slot.centre(), slot.width, HEAD + side + FOOT).split_top(HEAD);
    let (middle, foot) = rest.split_top(side);
    [head, Rect::around(middle.centre(), side, side), foot]
}

fn modules(code: &QrCode) -> f32 {
    (code.size() + 2 * QUIET_ZONE) as f32
}

/// It is drawn in whole modules and then scaled, since a PDF packs small numbers far better.
fn draw_code(canvas: &mut Canvas, code: &QrCode, square: Rect) {
    let (columns, mut dark) = (Vec::from_iter(0..code.size()), Vec::new());
    for y in 0..code.size() {
        let runs = columns.chunk_by(|&x, &next| code.get_module(x, y) == code.get_module(next, y));
        let runs = runs.filter(|run| code.get_module(run[0], y));
        dark.extend(runs.map(|run| Rect::new(run[0] as f32, y as f32, run.len() as f32, 1.0)));
    }
    let mut drawing = Canvas::new();
    drawing.rects(dark, Paint::fill(Colour::BLACK));
    let module = square.width / modules(code);
    let Rect { x, y, .. } = square.inset(QUIET_ZONE as f32 * module);
    canvas.place(drawing, Transform::scale(module, module).then(Transform::translate(x, y)));
}
