//! The page model: shapes, text and pictures in the order in which they are painted.

use std::rc::Rc;

use super::path::Path;
use super::{Fonts, Point, PrintError, Rect, Style, Text, Transform};
use crate::bingo::{Colour, Picture};

/// How a shape is filled and outlined. Joins and ends of strokes are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub(super) fill: Option<Colour>,
    /// The colour and the width.
    pub(super) stroke: Option<(Colour, f32)>,
    /// The lengths of a dash and of a gap.
    pub(super) dashes: Option<[f32; 2]>,
}

impl Paint {
    pub const fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), stroke: None, dashes: None }
    }

    pub const fn stroke(colour: Colour, width: f32) -> Self {
        Self { fill: None, stroke: Some((colour, width)), dashes: None }
    }

    pub const fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }
}

#[derive(Clone)]
pub(super) enum CanvasItem {
    Shape(Path, Paint),
    Text(Text, Rect),
    /// With what it shows, in words.
    Picture(Picture, Rect, String),
    Group(Canvas, Transform),
    Stamp(Stamp),
}

/// A drawing of any size.
#[derive(Clone, Default)]
pub struct Canvas {
    pub(super) items: Vec<CanvasItem>,
    pub(super) keeps_scale: bool,
}

impl Canvas {
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks PDF viewers not to shrink this page to fit the printer, since its lengths matter.
    pub fn keep_scale(&mut self) {
        self.keeps_scale = true;
    }

    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.items.push(CanvasItem::Shape(Path::through([from, to]), paint));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, paint: Paint) {
        self.items.push(CanvasItem::Shape(Path::through(corners).closed(), paint));
    }

    pub fn rect(&mut self, rect: Rect, paint: Paint) {
        self.polygon(rect.corners(), paint);
    }

    /// As one shape, so that no seam shows where two of them meet.
    pub(super) fn rects(&mut self, rects: Vec<Rect>, paint: Paint) {
        let outlines = rects.into_iter().flat_map(|rect| Path::through(rect.corners()).closed().0);
        self.items.push(CanvasItem::Shape(Path(outlines.collect()), paint));
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, paint: Paint) {
        self.items.push(CanvasItem::Shape(Path::rounded_rect(rect, radius), paint));
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.rounded_rect(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, paint);
    }

    /// Sets `text` halfway down `bounds`, and across them as its style says.
    pub fn text(&mut self, text: &Text, bounds: Rect) {
        if !text.is_empty() {
            self.items.push(CanvasItem::Text(text.clone(), bounds));
        }
    }

    /// Sets `text` in `bounds`, wrapped and shrunk as far as it takes to fit.
    pub fn label(
        &mut self,
        fonts: &Fonts,
        text: &str,
        style: Style,
        bounds: Rect,
    ) -> Result<(), PrintError> {
        self.text(&fonts.fit(text, style, bounds.width, bounds.height)?, bounds);
        Ok(())
    }

    /// Draws `picture`, which shows `name`, as large as fits `bounds`, in their middle.
    pub(super) fn picture(&mut self, picture: &Picture, name: &str, bounds: Rect) {
        let place = bounds.fitted(picture.size().map(|side| side as f32));
        self.items.push(CanvasItem::Picture(picture.clone(), place, name.to_owned()));
    }

    /// Draws another canvas, its text and stroke widths too, under `transform`.
    pub fn place(&mut self, drawing: Canvas, transform: Transform) {
        self.items.push(CanvasItem::Group(drawing, transform));
    }

    /// Draws another canvas where it lies.
    pub fn append(&mut self, drawing: &Canvas) {
        self.items.extend_from_slice(&drawing.items);
    }

    /// Packs the shapes drawn so far, so that a PDF stores them once however often the canvas is
    /// cloned and placed. Text stays outside, on top, where every PDF reader will search it.
    pub fn share_shapes(&mut self) {
        let is_shape = |item: &CanvasItem| matches!(item, CanvasItem::Shape(..));
        let (shapes, rest): (Vec<_>, Vec<_>) = self.items.drain(..).partition(is_shape);
        if !shapes.is_empty() {
            self.items
                .push(CanvasItem::Stamp(Stamp(Rc::new(Self { items: shapes, ..Self::new() }))));
        }
        self.items.extend(rest);
    }
}

/// Shapes that recur.
#[derive(Clone)]
pub(super) struct Stamp(pub Rc<Canvas>);

/// A canvas with the size of its sheet. [`Paper::page`](super::Paper::page) makes the usual ones.
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub canvas: Canvas,
}
