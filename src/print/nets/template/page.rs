//! One template's page: what to do, the cutout, and a ruler to check the printer by.

use super::{Template, TemplateOptions, largest_edges};
use crate::net::{Seam, bounds, outlines};
use crate::print::nets::placed_cutout::PlacedCutout;
use crate::print::nets::{ACCENT, QUIET_INK, TINT};
use crate::print::{
    Canvas, Colour, Fonts, MM, Page, Paint, Paper, Point, PrintError, Rect, Style, Transform,
};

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
    pub(super) fn figure(&self, edge: f32) -> PlacedCutout {
        let bounds = bounds(&self.cutout, &self.seams, self.ruling);
        PlacedCutout::around(Point::new(0.0, 0.0), bounds, self.ruling, edge * MM)
    }

    /// `number` tells this page from the others, if there are any. `edge` is in millimetres.
    pub(super) fn page(
        &self,
        number: Option<usize>,
        edge: f32,
        options: &TemplateOptions,
        fonts: &Fonts,
    ) -> Result<Page, PrintError> {
        let paper = options.paper;
        let mut canvas = Canvas::new();
        self.head(&mut canvas, fonts, number, edge, paper.printable())?;

        let figure = self.figure(edge);
        let mut drawing = self.drawing(fonts, figure)?;
        options.faces.draw(&mut drawing, fonts, &self.cutout, figure)?;
        let [upright, _] = largest_edges(self.extent(), paper);
        let turn = Transform::rotate(if edge <= upright { 0.0 } else { -90.0 });
        let Point { x, y } = room(paper).centre();
        canvas.place(drawing, turn.then(Transform::translate(x, y)));

        foot(&mut canvas, fonts, paper.printable().split_bottom(12.0).1)?;
        canvas.keep_scale();
        Ok(paper.page(canvas))
    }

    fn head(
        &self,
        canvas: &mut Canvas,
        fonts: &Fonts,
        number: Option<usize>,
        edge: f32,
        page: Rect,
    ) -> Result<(), PrintError> {
        let (first, rest) = page.split_top(20.0);
        canvas.label(fonts, &self.title, Style::bold(16.0).coloured(ACCENT).left(), first)?;
        let shape = number.map_or(String::new(), |number| format!("Shape {number}  ·  "));
        let size = self.size.clone().unwrap_or_else(|| format!("{shape}Edge {edge} mm"));
        canvas.label(fonts, &size, NOTE.right(), first)?;
        canvas.label(fonts, self.steps, NOTE, rest.split_top(13.0).0)
    }

    fn drawing(&self, fonts: &Fonts, figure: PlacedCutout) -> Result<Canvas, PrintError> {
        let mut canvas = Canvas::new();
        for seam in &self.seams {
            canvas.polygon(
                seam.tab_corners(self.ruling).map(|spot| figure.point(spot)),
                Paint::fill(TINT),
            );
        }
        for flat in self.cutout.creases().filter(|crease| !self.folds.contains(crease)) {
            figure.edge(&mut canvas, flat, FLAT);
        }
        for crease in self.folds.iter().copied().chain(self.seams.iter().map(|seam| seam.tab)) {
            figure.edge(&mut canvas, crease, FOLD);
        }
        for outline in outlines(&self.cutout, &self.seams, self.ruling) {
            canvas.polygon(outline.into_iter().map(|spot| figure.point(spot)), CUT);
        }
        for (seam @ &Seam { tab, under }, number) in self.seams.iter().zip(1_u8..) {
            // Numbers shrink with their tabs.
            let depth = seam.tab_depth(self.ruling);
            let on_tab = Style::bold((0.455 * depth * figure.side).clamp(5.0, 14.0));
            // The number on a face stays in sight on the finished cube, so it is the quieter one.
            let size = (0.34 * depth * figure.side).clamp(4.0, 10.0);
            for (point, style) in [
                (figure.beside(tab, depth / 2.0), on_tab.coloured(ACCENT)),
                (
                    figure.beside(under, -0.8 * size / figure.side),
                    Style::regular(size).coloured(QUIET_INK),
                ),
            ] {
                let text = fonts.line(&number.to_string(), style)?;
                canvas.text(&text, Rect::around(point, 0.0, 0.0));
            }
        }
        Ok(canvas)
    }
}

fn foot(canvas: &mut Canvas, fonts: &Fonts, band: Rect) -> Result<(), PrintError> {
    let middle = band.centre().y;
    for ((paint, meaning), place) in
        [(CUT, "cut"), (FOLD, "fold")].into_iter().zip(band.grid(1, 8, 0.0))
    {
        canvas.line(Point::new(place.x + 1.0, middle), Point::new(place.x + 24.0, middle), paint);
        canvas.label(fonts, meaning, NOTE, place.split_left(29.0).1)?;
    }
    let (words, ruler) = band.split_left(band.width - RULER as f32 * MM - 1.0);
    let note = format!("Print at 100%: this ruler is then {RULER} mm long.");
    canvas.label(fonts, &note, NOTE.right(), words.split_left(words.width - 8.0).0)?;
    let at = |mm: usize, rise: f32| Point::new(ruler.x + mm as f32 * MM, middle + 3.0 - rise);
    let ink = Paint::stroke(Colour::BLACK, 0.5);
    canvas.line(at(0, 0.0), at(RULER, 0.0), ink);
    for mm in (0..=RULER).step_by(5) {
        canvas.line(at(mm, 0.0), at(mm, if mm % 10 == 0 { 7.0 } else { 4.0 }), ink);
    }
    Ok(())
}
