//! A canvas as PDF's drawing operators.

use std::rc::Rc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::file::COMPACT;
use super::{Resources, resource_name};
use crate::bingo::Picture;
use crate::print::canvas::{CanvasItem, Stamp};
use crate::print::geometry::rounded;
use crate::print::path::{Path, Segment};
use crate::print::text::{Glyph, TextLine, Typeface};
use crate::print::{Canvas, Colour, Paint, Point, Rect, Text, Transform};

/// The settings in force, as far as they are known, so that none is set twice.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<(Colour, f32)>,
    dashes: Option<Option<[f32; 2]>>,
    /// The font's number and size.
    font: Option<(usize, f32)>,
    rise: f32,
}

pub(super) struct Painter<'a> {
    content: Content,
    shared: &'a mut Resources,
    state: State,
    /// Codes of glyphs that follow each other at their own widths, yet to be shown.
    pending: Vec<u8>,
    /// The gaps between them: a place in `pending`, and thousandths of an em to move left.
    kerns: Vec<(usize, f32)>,
}

impl<'a> Painter<'a> {
    pub(super) fn paint(
        canvas: &Canvas,
        transform: Option<Transform>,
        shared: &'a mut Resources,
    ) -> Vec<u8> {
        let mut content = Content::with_settings(COMPACT);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        if let Some(transform) = transform {
            content.transform(transform.0);
        }
        let mut painter = Self {
            content,
            shared,
            state: State::default(),
            pending: Vec::new(),
            kerns: Vec::new(),
        };
        painter.canvas(canvas);
        painter.content.finish().into_vec()
    }

    fn canvas(&mut self, canvas: &Canvas) {
        for item in &canvas.items {
            match item {
                CanvasItem::Shape(path, paint) => self.shape(path, *paint),
                CanvasItem::Text(text, bounds) => self.text(text, *bounds),
                CanvasItem::Picture(picture, place, _) => self.picture(picture, *place),
                CanvasItem::Group(drawing, transform) => self.group(drawing, *transform),
                CanvasItem::Stamp(stamp) => self.stamp(stamp),
            }
        }
    }

    fn group(&mut self, drawing: &Canvas, Transform(matrix): Transform) {
        let outside = self.state;
        // A quarter turn leaves crumbs such as 4e-8 in the matrix.
        self.content.save_state().transform(matrix.map(|entry| (entry * 1e5).round() / 1e5));
        self.canvas(drawing);
        self.content.restore_state();
        self.state = outside;
    }

    fn stamp(&mut self, stamp: &Stamp) {
        let stamps = &mut self.shared.stamps;
        let number =
            stamps.iter().rposition(|known| Rc::ptr_eq(&known.0, &stamp.0)).unwrap_or_else(|| {
                stamps.push(stamp.clone());
                stamps.len() - 1
            });
        self.content.x_object(Name(resource_name('S', number).as_bytes()));
    }

    fn picture(&mut self, picture: &Picture, place: Rect) {
        let Resources { pictures, picture_numbers, .. } = self.shared;
        let number = *picture_numbers.entry(picture.hash()).or_insert_with(|| {
            pictures.push(picture.clone());
            pictures.len() - 1
        });
        // An image fills the unit square, with y rising.
        let onto = [place.width, 0.0, 0.0, -place.height, place.x, place.bottom()].map(rounded);
        self.content.save_state().transform(onto);
        self.content.x_object(Name(resource_name('P', number).as_bytes())).restore_state();
    }

    fn shape(&mut self, path: &Path, paint: Paint) {
        if let Some(colour) = paint.fill {
            self.fill_with(colour);
        }
        if let Some((colour, width)) = paint.stroke {
            if self.state.stroke.replace((colour, width)) != paint.stroke {
                match shares(colour) {
                    [red, green, blue] if red == green && green == blue => {
                        self.content.set_stroke_gray(red)
                    }
                    [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
                };
                self.content.set_line_width(rounded(width).max(0.0));
            }
            if self.state.dashes.replace(paint.dashes) != Some(paint.dashes) {
                self.content.set_dash_pattern(paint.dashes.into_iter().flatten(), 0.0);
            }
        }
        trace(&mut self.content, path);
        match (paint.fill, paint.stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn fill_with(&mut self, colour: Colour) {
        if self.state.fill.replace(colour) != Some(colour) {
            // Printers mix an RGB black from their colour inks, and draw a grey with black alone.
            match shares(colour) {
                [red, green, blue] if red == green && green == blue => {
                    self.content.set_fill_gray(red)
                }
                [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn text(&mut self, text: &Text, bounds: Rect) {
        self.fill_with(text.colour());
        self.content.begin_text();
        for (line, Point { x, y }) in text.lines_in(bounds) {
            // Glyphs are drawn with y rising, so they are flipped back.
            self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(x), rounded(y)]);
            self.line(line, rounded(text.size()).max(0.01));
        }
        self.content.end_text();
    }

    fn line(&mut self, line: &TextLine, size: f32) {
        let mut pen = 0.0;
        for run in &line.runs {
            for cluster in run.glyphs.chunk_by(|a, b| a.source == b.source) {
                let source = &line.text[cluster[0].source.clone()];
                // A font gives each glyph one meaning; any other has to be spelled out.
                let is_plain = self.shared.fonts.learn(&run.face, cluster, source, size);
                if !is_plain {
                    self.show_pending();
                    let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(source));
                }
                cluster.iter().for_each(|glyph| self.glyph(&run.face, glyph, size, &mut pen));
                if !is_plain {
                    self.show_pending();
                    self.content.end_marked_content();
                }
            }
        }
        self.show_pending();
    }

    /// Queues `glyph`, and moves `pen`, which is in ems, past it.
    fn glyph(&mut self, face: &Typeface, glyph: &Glyph, size: f32, pen: &mut f32) {
        let slot = self.shared.fonts.slot(face, glyph.id);
        if self.state.font != Some((slot.font, size)) {
            self.show_pending();
            self.state.font = Some((slot.font, size));
            self.content.set_font(Name(resource_name('F', slot.font).as_bytes()), size);
        }
        let rise = rounded(glyph.rise * size);
        if self.state.rise != rise {
            self.show_pending();
            self.state.rise = rise;
            self.content.set_rise(rise);
        }
        let kern = ((*pen - glyph.x) * 1000.0).round();
        if kern != 0.0 {
            self.kerns.push((self.pending.len(), kern));
        }
        *pen += slot.advance - kern / 1000.0;
        slot.push_code(&mut self.pending);
    }

    fn show_pending(&mut self) {
        if !self.kerns.is_empty() {
            let mut operator = self.content.show_positioned();
            let (mut items, mut shown) = (operator.items(), 0);
            for (at, kern) in self.kerns.drain(..) {
                items.show(Str(&self.pending[shown..at])).adjust(kern);
                shown = at;
            }
            items.show(Str(&self.pending[shown..]));
        } else if !self.pending.is_empty() {
            self.content.show(Str(&self.pending));
        }
        self.pending.clear();
    }
}

pub(super) fn trace(content: &mut Content, path: &Path) {
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => content.move_to(rounded(to.x), rounded(to.y)),
            Segment::Line(to) => content.line_to(rounded(to.x), rounded(to.y)),
            Segment::Curve(points) => {
                let [[x0, y0], [x1, y1], [x, y]] =
                    points.map(|point| [point.x, point.y].map(rounded));
                content.cubic_to(x0, y0, x1, y1, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
}

/// Each channel from 0 to 1.
pub(super) fn shares(colour: Colour) -> [f32; 3] {
    colour.0.map(|level| (f32::from(level) / 0.255).round() / 1000.0)
}
