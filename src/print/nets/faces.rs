//! What is printed on the squares of a template.

use super::placed_cutout::PlacedCutout;
use crate::net::{Cutout, Face, PLAIN};
use crate::print::{Canvas, Colour, Fonts, Paint, Point, PrintError, Rect, Style, Text};

/// The share of a square's side that is kept clear all round a label, for the edges' numbers.
const MARGIN: f32 = 0.13;

#[derive(Clone, Debug, Default)]
pub enum Faces {
    /// The cutout's own labels; if it has none, the pips of a die.
    #[default]
    AsDrawn,
    /// One for each square, in reading order.
    Labels(Vec<String>),
    Blank,
}

impl Faces {
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        fonts: &Fonts,
        cutout: &Cutout,
        figure: PlacedCutout,
    ) -> Result<(), PrintError> {
        let squares = cutout.squares().iter().map(|square| figure.square(square.place));
        if let (Self::AsDrawn, Some(pips)) = (self, die(cutout)) {
            squares.zip(pips).for_each(|(square, count)| draw_pips(canvas, square, count));
            return Ok(());
        }
        let labels = self.labels(cutout);
        let texts = set(fonts, &labels, figure.side)?;
        for ((square, label), text) in squares.zip(&labels).zip(&texts) {
            canvas.text(text, square);
            // A cube has no right way up to tell these apart by.
            if matches!(label.as_str(), "6" | "9") {
                let Point { x, y } = square.centre();
                let bar = Point::new(x, y + 0.48 * text.size());
                let bar = Rect::around(bar, text.width(), 0.07 * text.size());
                canvas.rect(bar, Paint::fill(Colour::BLACK));
            }
        }
        Ok(())
    }

    fn labels(&self, cutout: &Cutout) -> Vec<String> {
        let own = |label: char| if label == PLAIN { String::new() } else { label.into() };
        match self {
            Self::AsDrawn => cutout.squares().iter().map(|square| own(square.label)).collect(),
            Self::Labels(labels) => labels.clone(),
            Self::Blank => Vec::new(),
        }
    }
}

/// `labels` for squares with this side: all of one size, unless one of them is very long.
pub(super) fn set(fonts: &Fonts, labels: &[String], side: f32) -> Result<Vec<Text>, PrintError> {
    let room = (1.0 - 2.0 * MARGIN) * side;
    let up_to = |size: f32| -> Result<Vec<Text>, PrintError> {
        labels.iter().map(|label| fonts.fit(label, Style::bold(size), room, room)).collect()
    };
    let largest = 0.5 * side;
    let smallest = up_to(largest)?.iter().map(Text::size).fold(largest, f32::min);
    up_to(smallest.max(0.12 * side))
}

/// The pips on each of six plain squares. If they fold, they make the usual Western die: opposite
/// faces add up to 7, and 1, 2 and 3 go anticlockwise round their corner.
fn die(cutout: &Cutout) -> Option<[usize; 6]> {
    use Face::{Back, Bottom, Front, Left, Right, Top};
    let squares = cutout.squares();
    if squares.len() != 6 || squares.iter().any(|square| square.label != PLAIN) {
        return None;
    }
    // Out of order, as on a net, or the pips would tell a pupil that the shape does not fold.
    let mut pips = [2, 6, 3, 5, 1, 4];
    if let Ok(cube) = cutout.fold_cube() {
        for (face, count) in [Top, Front, Right, Left, Back, Bottom].into_iter().zip(1..) {
            pips[cutout.index_at(cube.on(face).place)?] = count;
        }
    }
    Some(pips)
}

fn draw_pips(canvas: &mut Canvas, square: Rect, count: usize) {
    const PAIRS: [[f32; 2]; 3] = [[1.0, -1.0], [1.0, 1.0], [1.0, 0.0]];
    let paired = PAIRS[..count / 2].iter().flat_map(|&[x, y]| [[x, y], [-x, -y]]);
    let (centre, pitch) = (square.centre(), 0.235 * square.width);
    for [x, y] in paired.chain((count % 2 == 1).then_some([0.0; 2])) {
        let pip = Point::new(centre.x + x * pitch, centre.y + y * pitch);
        canvas.circle(pip, 0.08 * square.width, Paint::fill(Colour::BLACK));
    }
}
