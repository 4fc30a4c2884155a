//! Shapes side by side under a title: on one page if they stay legible there, else on several.

use super::placed_cutout::PlacedCutout;
use super::{ACCENT, QUIET_INK, TINT};
use crate::net::{Cutout, Face, Misfit, Ruling, bounds, extent};
use crate::print::{Canvas, Colour, Fonts, Page, Paper, PrintError, Rect, Style};

/// One for each pair of opposite faces. They differ in lightness too, for a grey copy.
const PAIRS: [Colour; 3] = [Colour::hex(0xffe9a3), Colour::hex(0x8fc1e8), Colour::hex(0x4c9a62)];

const HEAD: f32 = 64.0;
const FOOT: f32 = 12.0;
const CAPTION: f32 = 16.0;
/// The least and the greatest side of a square.
const SIDES: [f32; 2] = [7.0, 48.0];
/// The space between two shapes, in squares.
const GAP: f32 = 0.5;

/// A shape on a poster, over its caption.
pub struct Exhibit {
    pub(crate) shape: Cutout,
    pub(crate) ruling: Ruling,
    pub(crate) caption: String,
}

impl Exhibit {
    fn size(&self) -> [f32; 2] {
        extent(&self.shape, &[], self.ruling)
    }
}

pub fn poster(
    title: &str,
    shapes: &[Exhibit],
    paper: Paper,
    fonts: &Fonts,
) -> impl Iterator<Item = Result<Page, PrintError>> {
    let (head, rest) = paper.printable().split_top(HEAD);
    let (body, foot) = rest.split_bottom(FOOT);
    let grid = PosterCells::new(shapes, body);
    let pages = shapes.chunks(grid.rows * grid.columns);
    let count = pages.len();
    pages.enumerate().map(move |(index, shapes)| {
        let mut canvas = Canvas::new();
        let (first, second) = head.split_top(36.0);
        canvas.label(fonts, title, Style::bold(26.0).coloured(ACCENT), first)?;
        let quiet = |size| Style::regular(size).coloured(QUIET_INK);
        canvas.label(fonts, &legend(shapes), quiet(11.0), second.split_top(16.0).0)?;
        for (exhibit, cell) in shapes.iter().zip(grid.cells(body, shapes.len())) {
            let &Exhibit { ref shape, ruling, ref caption } = exhibit;
            let cell = Rect::around(cell.centre(), cell.width, grid.tallest * grid.side + CAPTION);
            let (picture, below) = cell.split_bottom(CAPTION);
            // A low shape sits on its caption, which could else be read as the next row's.
            let picture = picture.split_bottom(exhibit.size()[1] * grid.side).1.centre();
            draw(
                &mut canvas,
                shape,
                PlacedCutout::around(picture, bounds(shape, &[], ruling), ruling, grid.side),
            );
            let size = (0.4 * grid.side).clamp(7.5, 11.0);
            canvas.label(
                fonts,
                caption,
                quiet(size),
                Rect { y: below.y + 0.15 * grid.side, ..below },
            )?;
        }
        if count > 1 {
            canvas.label(fonts, &format!("Page {} of {count}", index + 1), quiet(7.5), foot)?;
        }
        Ok(paper.page(canvas))
    })
}

fn legend(shapes: &[Exhibit]) -> String {
    let folds = || shapes.iter().map(|exhibit| exhibit.shape.fold_cube());
    let mut legend = Vec::new();
    if shapes.iter().any(|exhibit| exhibit.ruling != Ruling::SQUARE) {
        legend.push("Fold on the inner lines. Faces of one colour end up opposite.");
    } else if folds().any(|fold| fold.is_ok()) {
        legend.push("Squares of one colour become opposite faces.");
    }
    if folds().any(|fold| matches!(fold, Err(Misfit::Overlap { .. }))) {
        legend.push("Crossed squares land on each other.");
    } else {
        legend.push("A net that is turned or flipped is the same net.");
    }
    legend.join(" ")
}

fn draw(canvas: &mut Canvas, shape: &Cutout, figure: PlacedCutout) {
    match shape.fold_cube() {
        Ok(cube) => {
            // The largest faces of a box are the lightest on every net.
            let area = |face| figure.ruling.size(cube.on(face).place).iter().product::<f32>();
            let mut pairs = [Face::Front, Face::Top, Face::Right];
            pairs.sort_by(|&a, &b| area(b).total_cmp(&area(a)));
            figure.draw(canvas, shape, |place| {
                let is_here =
                    |&face: &Face| [face, face.opposite()].map(Some).contains(&cube.face_at(place));
                PAIRS[pairs.iter().position(is_here).unwrap_or(0)]
            })
        }
        Err(Misfit::Overlap { at }) => figure.draw_clash(canvas, shape, Colour::WHITE, &at),
        Err(_) => figure.draw(canvas, shape, |_| TINT),
    }
}

/// Equal cells, each with room for any of the shapes.
#[derive(Clone, Copy)]
struct PosterCells {
    rows: usize,
    columns: usize,
    side: f32,
    /// In squares.
    tallest: f32,
}

impl PosterCells {
    fn new(shapes: &[Exhibit], body: Rect) -> Self {
        let most = |axis: usize| shapes.iter().map(|shape| shape.size()[axis]).fold(1.0, f32::max);
        let (widest, tallest) = (most(0), most(1));
        let of = |rows: usize, columns: usize| {
            let across = body.width / columns as f32 / (widest + GAP);
            let down = (body.height / rows as f32 - CAPTION) / (tallest + GAP);
            Self { rows, columns, side: across.min(down).min(SIDES[1]), tallest }
        };
        let columns = ((body.width / (SIDES[0] * (widest + GAP))) as usize).max(1);
        let rows = ((body.height / (SIDES[0] * (tallest + GAP) + CAPTION)) as usize).max(1);
        let on_one_page =
            (1..=columns).map(|columns| of(shapes.len().div_ceil(columns).max(1), columns));
        on_one_page
            .fold(of(rows, columns), |best, next| if next.side > best.side { next } else { best })
    }

    /// The first `count` cells, with a last row that is not full in the middle.
    fn cells(self, body: Rect, count: usize) -> impl Iterator<Item = Rect> {
        let in_last_row = count % self.columns;
        body.grid(self.rows, self.columns, 0.0).take(count).enumerate().map(move |(index, cell)| {
            let empty = if index < count - in_last_row { 0 } else { self.columns - in_last_row };
            Rect { x: cell.x + empty as f32 * cell.width / 2.0, ..cell }
        })
    }
}
