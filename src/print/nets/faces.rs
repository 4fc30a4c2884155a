//! What is printed on the faces of a template.

use std::collections::BTreeMap;

use super::{TemplateError, marks};
use crate::net::{Cutout, Face, Mark, PLAIN};
use crate::print::{Canvas, Colour, Fonts, Paint, Point, PrintError, Rect, Style, Text};

/// The share of a square's side that is kept clear all round a label, for the edges' numbers.
const MARGIN: f32 = 0.13;

#[derive(Clone, Debug)]
pub(crate) enum Faces {
    /// The cutout's own labels, of which some stand for these texts; if it has none, the pips of a die.
    AsDrawn(BTreeMap<char, String>),
    /// One for each face, in reading order.
    Labels(Vec<String>),
    Blank,
}

impl Faces {
    pub(super) fn on_squares(&self, cutout: &Cutout) -> Result<Vec<String>, TemplateError> {
        let Self::AsDrawn(texts) = self else {
            return self.on_panels(cutout.squares().len(), "square");
        };
        let own = |label: char| match texts.get(&label) {
            Some(text) => text.clone(),
            None => String::from_iter((label != PLAIN).then_some(label)),
        };
        Ok(match die(cutout) {
            Some(pips) => pips.map(|count| Mark::PIPS[count - 1].into()).into(),
            None => cutout.squares().iter().map(|square| own(square.label)).collect(),
        })
    }

    /// For so many panels, which an error calls by this `noun`.
    pub(super) fn on_panels(
        &self,
        panels: usize,
        noun: &'static str,
    ) -> Result<Vec<String>, TemplateError> {
        match self {
            Self::Labels(labels) if labels.len() == panels => Ok(labels.clone()),
            Self::Labels(labels) => {
                Err(TemplateError::LabelCount { labels: labels.len(), panels, noun })
            }
            Self::AsDrawn(_) | Self::Blank => Ok(Vec::new()),
        }
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    fonts: &Fonts,
    labels: &[String],
    faces: &[Rect],
) -> Result<(), PrintError> {
    let texts = set(fonts, labels, faces)?;
    for ((&face, label), text) in faces.iter().zip(labels).zip(&texts) {
        if let Some(mark) = as_mark(label) {
            marks::draw(canvas, fonts, mark, 0, face)?;
        }
        canvas.text(text, face);
        // A solid has no right way up to tell these apart by.
        if matches!(label.as_str(), "6" | "9") {
            let Point { x, y } = face.centre();
            let bar = Point::new(x, y + 0.48 * text.size());
            let bar = Rect::around(bar, text.width(), 0.07 * text.size());
            canvas.rect(bar, Paint::fill(Colour::BLACK));
        }
    }
    Ok(())
}

fn as_mark(label: &str) -> Option<char> {
    label.parse().ok().filter(|&label| Mark::of(label).is_some())
}

/// The `labels` that are not marks, each for its face: all of one size, unless one is very long.
pub(super) fn set(
    fonts: &Fonts,
    labels: &[String],
    faces: &[Rect],
) -> Result<Vec<Text>, PrintError> {
    let shorter = |face: &Rect| face.width.min(face.height);
    let up_to = |size: f32| -> Result<Vec<Text>, PrintError> {
        let fit = |(label, face): (&String, &Rect)| {
            let room = face.inset(MARGIN * shorter(face));
            let text = if as_mark(label).is_some() { "" } else { label };
            fonts.fit(text, Style::bold(size), room.width, room.height)
        };
        labels.iter().zip(faces).map(fit).collect()
    };
    let side = faces.iter().map(shorter).fold(0.0, f32::max);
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
