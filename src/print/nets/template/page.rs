//! One template's page: what to do, the cutout, and a ruler to check the printer by.

use super::{Template, TemplateOptions, upright_edge};
use crate::net::Rim;
use crate::print::nets::figure::Figure;
use crate::print::nets::lengths::Ruler;
use crate::print::nets::{ACCENT, QUIET_INK, TINT, faces};
use crate::print::{
    Canvas, Colour, Fonts, MM, Page, Paint, Paper, Point, PrintError, Rect, Style, Transform,
};
use crate::words::{Words, say};

const CUT: Paint = Paint::stroke(Colour::BLACK, 1.1);
const FOLD: Paint = Paint::stroke(QUIET_INK, 0.6).dashed(3.5, 3.0);
/// A line between two squares of one face.
const FLAT: Paint = Paint::stroke(Colour::grey(0xe4), 0.3);

const HEAD: f32 = 40.0;
const FOOT: f32 = 22.0;
const NOTE: Style = Style::regular(9.0).coloured(QUIET_INK).left();

/// In millimetres.
const RULER: usize = 50;

/// The part of the page that a cutout may take.
pub(super) fn room(paper: Paper) -> Rect {
    paper.printable().split_top(HEAD).1.split_bottom(FOOT).0
}

impl Template {
    /// With its middle at the origin.
    fn figure(&self, edge: f32) -> Figure {
        Figure::around(Point::new(0.0, 0.0), self.bounds(), edge * MM)
    }

    /// Where each panel's label stands.
    pub(super) fn rooms(&self, edge: f32) -> Vec<Rect> {
        let figure = self.figure(edge);
        self.net.polygons().map(|panel| figure.room(panel)).collect()
    }

    /// `size` stands beside the title. `edge` is the millimetres to a length of 1.
    pub(super) fn page(
        &self,
        size: &str,
        edge: f32,
        options: &TemplateOptions,
        fonts: &Fonts,
    ) -> Result<Page, PrintError> {
        let (paper, words) = (options.paper, &options.words);
        let mut canvas = Canvas::new();
        let (first, rest) = paper.printable().split_top(20.0);
        canvas.label(fonts, &self.title, Style::bold(16.0).coloured(ACCENT).left(), first)?;
        canvas.label(fonts, size, NOTE.right(), first)?;
        canvas.label(fonts, &say!(words, self.steps), NOTE, rest.split_top(13.0).0)?;

        let figure = self.figure(edge);
        let mut ruler = Ruler::new(fonts, words, figure, f64::from(10.0 / edge));
        if options.grid {
            ruler.squares(&self.net);
        }
        if options.lengths {
            ruler.heights(&self.net)?;
        }
        self.lines(&mut ruler.canvas, figure);
        self.glue_marks(&mut ruler, fonts, figure)?;
        if options.lengths {
            ruler.sides(&self.net)?;
        }
        let mut drawing = ruler.canvas;
        faces::draw(&mut drawing, fonts, &self.labels, &self.rooms(edge))?;
        let turn =
            Transform::rotate(if edge <= upright_edge(self.bounds(), paper) { 0.0 } else { -90.0 });
        let Point { x, y } = room(paper).centre();
        canvas.place(drawing, turn.then(Transform::translate(x, y)));

        foot(&mut canvas, fonts, words, paper.printable().split_bottom(12.0).1)?;
        canvas.keep_scale();
        Ok(paper.page(canvas))
    }

    fn lines(&self, canvas: &mut Canvas, figure: Figure) {
        let tabs = || self.tabs.iter().filter(|tab| tab.depth > 0.0);
        for tab in tabs() {
            figure.polygon(canvas, &tab.outline, Paint::fill(TINT));
        }
        for crease in self.net.creases().chain(tabs().map(|tab| tab.on)) {
            figure.line(
                canvas,
                self.net.ends(crease),
                if self.flat.contains(&crease) { FLAT } else { FOLD },
            );
        }
        for outline in self.net.outlines() {
            let corners =
                outline.into_iter().flat_map(|rim| match tabs().find(|tab| tab.on == rim) {
                    Some(tab) => tab.outline.0[..3].to_vec(),
                    None => vec![self.net.ends(rim)[0]],
                });
            canvas.polygon(corners.map(|spot| figure.point(spot)), CUT);
        }
    }

    /// One on each tab, and its twin inside the rim that it goes under.
    fn glue_marks(
        &self,
        ruler: &mut Ruler<'_>,
        fonts: &Fonts,
        figure: Figure,
    ) -> Result<(), PrintError> {
        for (index, tab) in self.tabs.iter().enumerate() {
            // Marks shrink with their tabs. The one on a face stays in sight on the finished solid,
            // so it is the quieter one.
            let depth = tab.depth as f32 * figure.scale;
            let (loud, quiet) = match self.is_lettered {
                true => ((0.36 * depth).clamp(4.0, 10.0), (0.3 * depth).clamp(4.0, 8.0)),
                false => ((0.455 * depth).clamp(5.0, 14.0), (0.34 * depth).clamp(4.0, 10.0)),
            };
            let mut within = |rim: Rim, size: f32| {
                ruler.room_for_mark(
                    &self.net,
                    rim,
                    if self.is_lettered { 1.15 } else { 0.8 } * size,
                )
            };
            let far = tab.outline.0[1].midpoint(tab.outline.0[2]);
            let on_tab = match depth > 1.2 * loud {
                true => far - tab.depth / 2.0 * tab.outline.heading(3).perp(),
                false => within(tab.on, loud),
            };
            for (spot, size, style, ink) in [
                (on_tab, loud, Style::bold(loud), ACCENT),
                (within(tab.under, quiet), quiet, Style::regular(quiet), QUIET_INK),
            ] {
                let centre = figure.point(spot);
                if self.is_lettered {
                    ruler.canvas.circle(
                        centre,
                        0.75 * size,
                        Paint::stroke(ink, 0.4).filled(Colour::WHITE),
                    );
                }
                ruler.canvas.text(
                    &fonts.line(&self.mark(index), style.coloured(ink))?,
                    Rect::around(centre, 0.0, 0.0),
                );
            }
        }
        Ok(())
    }
}

fn foot(canvas: &mut Canvas, fonts: &Fonts, words: &Words, band: Rect) -> Result<(), PrintError> {
    let (middle, mut rest) = (band.centre().y, band);
    for (paint, meaning) in [(CUT, "cut-cut"), (FOLD, "cut-fold")] {
        let meaning = fonts.fit(&say!(words, meaning), NOTE, band.width / 8.0, band.height)?;
        canvas.line(Point::new(rest.x + 1.0, middle), Point::new(rest.x + 24.0, middle), paint);
        canvas.text(&meaning, rest.split_left(29.0).1);
        rest = rest.split_left(29.0 + meaning.width() + 16.0).1;
    }
    let (note, ruler) = rest.split_left(rest.width - RULER as f32 * MM - 1.0);
    canvas.label(
        fonts,
        &say!(words, "cut-ruler", length = RULER),
        NOTE.right(),
        note.split_left(note.width - 8.0).0,
    )?;
    let at = |mm: usize, rise: f32| Point::new(ruler.x + mm as f32 * MM, middle + 3.0 - rise);
    let ink = Paint::stroke(Colour::BLACK, 0.5);
    canvas.line(at(0, 0.0), at(RULER, 0.0), ink);
    for mm in (0..=RULER).step_by(5) {
        canvas.line(at(mm, 0.0), at(mm, if mm % 10 == 0 { 7.0 } else { 4.0 }), ink);
    }
    Ok(())
}
