//! Shapes side by side under a title: on one page if they stay legible there, else on several.

use super::figure::Figure;
use super::{ACCENT, QUIET_INK, TINT};
use crate::net::{Cutout, Face, Misfit, Net, Solid, SolidKind};
use crate::print::{Canvas, Colour, Fonts, Page, Paper, Point, PrintError, Rect, Style};

/// One for each pair of opposite faces, or each shape of face. They differ in lightness too, for a grey copy.
const PAIRS: [Colour; 3] = [Colour::hex(0xffe9a3), Colour::hex(0x8fc1e8), Colour::hex(0x4c9a62)];

const HEAD: f32 = 64.0;
const FOOT: f32 = 12.0;
const CAPTION: f32 = 16.0;
/// The least and the greatest length of a net's mean side.
const SIDES: [f32; 2] = [7.0, 48.0];
/// The space between two shapes, in mean sides.
const GAP: f32 = 0.5;

/// A shape on a poster.
pub(crate) enum Exhibit<'a> {
    Squares(Cutout),
    Unfolded(&'a Solid, &'a Net),
}

impl Exhibit<'_> {
    /// In mean sides.
    fn size(&self) -> [f32; 2] {
        match self {
            Self::Squares(shape) => [shape.width(), shape.height()].map(|squares| squares as f32),
            Self::Unfolded(_, net) => (net.size() / net.unit()).as_vec2().into(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, centre: Point, side: f32) {
        let figure = |net: &Net| Figure::around(centre, net.bounds(), side / net.unit() as f32);
        let shape = match self {
            Self::Unfolded(solid, net) => {
                return figure(net)
                    .draw(canvas, net, |panel| PAIRS[solid.colour(net.panels[panel].face)]);
            }
            Self::Squares(shape) => shape,
        };
        let net = &Net::from(shape);
        match shape.fold_cube() {
            Ok(cube) => figure(net).draw(canvas, net, |panel| {
                let own = cube.face_at(shape.squares()[panel].place);
                let is_here = |face: &Face| [*face, face.opposite()].map(Some).contains(&own);
                PAIRS[[Face::Front, Face::Top, Face::Right].iter().position(is_here).unwrap_or(0)]
            }),
            Err(Misfit::Overlap { at }) => {
                let clash =
                    Vec::from_iter(at.into_iter().filter_map(|place| shape.index_at(place)));
                figure(net).draw_clash(canvas, net, Colour::WHITE, &clash)
            }
            Err(_) => figure(net).draw(canvas, net, |_| TINT),
        }
    }
}

/// Each shape stands over its caption.
pub(crate) fn poster(
    title: &str,
    shapes: &[(Exhibit<'_>, String)],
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
        for ((exhibit, caption), cell) in shapes.iter().zip(grid.cells(body, shapes.len())) {
            let cell = Rect::around(cell.centre(), cell.width, grid.tallest * grid.side + CAPTION);
            let (picture, below) = cell.split_bottom(CAPTION);
            // A low shape sits on its caption, which could else be read as the next row's.
            let picture = picture.split_bottom(exhibit.size()[1] * grid.side).1.centre();
            exhibit.draw(&mut canvas, picture, grid.side);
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

fn legend(shapes: &[(Exhibit<'_>, String)]) -> String {
    let folds = || {
        shapes.iter().filter_map(|(exhibit, _)| match exhibit {
            Exhibit::Squares(shape) => Some(shape.fold_cube()),
            Exhibit::Unfolded(..) => None,
        })
    };
    let colours = match shapes.first() {
        Some((Exhibit::Unfolded(solid, _), _)) if solid.kind() == SolidKind::Box => {
            "Fold on the inner lines. Faces of one colour end up opposite. "
        }
        Some((Exhibit::Unfolded(..), _)) => "Fold on the inner lines. ",
        _ if folds().any(|fold| fold.is_ok()) => "Squares of one colour become opposite faces. ",
        _ => "",
    };
    let last = match folds().any(|fold| matches!(fold, Err(Misfit::Overlap { .. }))) {
        true => "Crossed squares land on each other.",
        false => "A net that is turned or flipped is the same net.",
    };
    format!("{colours}{last}")
}

/// Equal cells, each with room for any of the shapes.
#[derive(Clone, Copy)]
struct PosterCells {
    rows: usize,
    columns: usize,
    side: f32,
    /// In mean sides.
    tallest: f32,
}

impl PosterCells {
    fn new(shapes: &[(Exhibit<'_>, String)], body: Rect) -> Self {
        let most =
            |axis: usize| shapes.iter().map(|(shape, _)| shape.size()[axis]).fold(1.0, f32::max);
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
