//! One question of a quiz, for the pupil or with its answer.

use super::figure::Figure;
use super::{ACCENT, QUIET_INK, TINT, drawn_cube, marks};
use crate::net::{Cutout, Edge, Fault, Matching, Net, OPTIONS, PLAIN, Question, Task, Turns};
use crate::print::{Canvas, Colour, Fonts, Paint, Point, PrintError, Rect, Style};
use crate::words::{Words, say};

/// Whom the pages are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Pupil,
    /// The key: the answers, and what is wrong with each other option.
    Teacher,
}

/// The radius of the ring round an option's number.
const RING: f32 = 6.8;
const STAR: f32 = 8.0;
/// The largest squares: where cutouts stand in a row, and where there is only one.
const IN_A_ROW: f32 = 22.0;
const ALONE: f32 = 29.0;
/// Marks what a question points at, and stays apart from white on a grey copy.
const HIGHLIGHT: Colour = Colour::hex(0xffd866);

/// A page of a quiz, as it is being drawn.
pub(super) struct Sketch<'a> {
    pub canvas: Canvas,
    pub fonts: &'a Fonts,
    pub words: &'a Words,
    pub reader: Audience,
}

impl Sketch<'_> {
    pub(super) fn label(
        &mut self,
        text: &str,
        style: Style,
        place: Rect,
    ) -> Result<(), PrintError> {
        self.canvas.label(self.fonts, text, style, place)
    }

    /// An option's number.
    pub(super) fn ring(
        &mut self,
        option: usize,
        is_solid: bool,
        centre: Point,
    ) -> Result<(), PrintError> {
        let (fill, ink) = if is_solid { (ACCENT, Colour::WHITE) } else { (Colour::WHITE, ACCENT) };
        self.canvas.circle(centre, RING, Paint::stroke(ACCENT, 0.7).filled(fill));
        let place = Rect::around(centre, 2.0 * RING, 2.0 * RING);
        self.label(&option.to_string(), Style::bold(9.0).coloured(ink), place)
    }

    pub(super) fn question(
        &mut self,
        question: &Question,
        number: usize,
        place: Rect,
    ) -> Result<(), PrintError> {
        let (prompt, body) = place.split_top(4.0).1.split_bottom(5.0).0.split_top(20.0);
        let number =
            self.fonts.line(&format!("{number}."), Style::bold(11.0).coloured(ACCENT).left())?;
        self.canvas.text(&number, prompt);
        let beside = prompt.split_left(number.width() + 5.0).1;
        self.label(&self.words.prompt(&question.task), Style::regular(11.0).left(), beside)?;

        let (given, rest) = body.split_left(match question.task {
            Task::Folds { .. } | Task::Edge { .. } => 0.0,
            Task::Opposite { .. } => 0.33 * body.width,
            Task::Die { .. } | Task::Same { .. } | Task::Cube { .. } => 0.2 * body.width,
            Task::Solid(Matching::Net { .. }) => 0.2 * body.width,
            Task::Solid(Matching::Solid { .. }) => 0.28 * body.width,
            Task::Area { .. } => 0.38 * body.width,
        });
        if given.width > 0.0 {
            self.canvas.rounded_rect(given, 4.0, Paint::fill(TINT));
        }
        let rest = match question.task {
            // Single squares stand level with the middle of the net.
            Task::Opposite { .. } => Rect::around(rest.centre(), rest.width, 56.0),
            _ => rest,
        };
        let (pictures, captions) = rest.split_bottom(2.0 * RING);
        let pictures = pictures.split_bottom(4.0).0;
        self.pictures(question, given.inset(5.0), pictures)?;
        for (index, place) in captions.grid(1, OPTIONS, 0.0).enumerate() {
            self.caption(index + 1, question.faults[index], place)?;
        }
        Ok(())
    }

    fn pictures(
        &mut self,
        question: &Question,
        given: Rect,
        beside: Rect,
    ) -> Result<(), PrintError> {
        let (upright, places) = (Turns::default(), beside.grid(1, OPTIONS, 0.0));
        match &question.task {
            Task::Folds { options } => {
                let side = common_side(options.iter().zip(places.clone()), IN_A_ROW);
                for ((shape, fault), place) in options.iter().zip(&question.faults).zip(places) {
                    let clash = match (fault, self.reader) {
                        (Some(Fault::Overlap(at)), Audience::Teacher) => &at[..],
                        _ => &[],
                    };
                    let clash = Vec::from_iter(clash.iter().filter_map(|&at| shape.index_at(at)));
                    let (net, figure) = centred(shape, place, side);
                    figure.draw_clash(&mut self.canvas, &net, TINT, &clash);
                }
            }
            Task::Opposite { net, face, options } => {
                let side = common_side([(net, given)], ALONE);
                let answer =
                    (self.reader == Audience::Teacher).then(|| options[question.answer - 1]);
                let marked = |label| label == *face || Some(label) == answer;
                self.labelled(net, &upright, centred(net, given, side), marked)?;
                for (&label, place) in options.iter().zip(places) {
                    let square = Rect::around(place.centre(), ALONE, ALONE);
                    self.canvas.rect(square, Paint::stroke(Colour::BLACK, 1.0));
                    marks::draw(&mut self.canvas, self.fonts, label, 0, square)?;
                }
            }
            Task::Edge { net, edge, options } => {
                for (&option, place) in options.iter().zip(places) {
                    let side = common_side([(net, place.inset(STAR))], IN_A_ROW);
                    self.two_edges(centred(net, place, side), *edge, option);
                }
            }
            Task::Die { net, options } => {
                self.row_of_nets((net, given), options, &[upright; OPTIONS], places)?
            }
            Task::Same { net, options, turns } => {
                self.row_of_nets((net, given), options, turns, places)?
            }
            Task::Cube { net, options } => {
                let side = common_side([(net, given)], IN_A_ROW);
                self.labelled(net, &upright, centred(net, given, side), |_| false)?;
                for (view, place) in options.iter().zip(places) {
                    drawn_cube::draw(&mut self.canvas, self.fonts, view, place.centre(), 36.0)?;
                }
            }
            Task::Solid(matching) => self.matching(matching, &question.faults, given, places)?,
            Task::Area { net, has_grid, options, .. } => {
                self.area(net, *has_grid, options, [given, beside])?
            }
        }
        Ok(())
    }

    /// The net that is asked about, in its place, and the options at the same size.
    fn row_of_nets(
        &mut self,
        given: (&Cutout, Rect),
        options: &[Cutout; OPTIONS],
        turns: &[Turns; OPTIONS],
        places: impl Iterator<Item = Rect> + Clone,
    ) -> Result<(), PrintError> {
        let row = std::iter::once(given).chain(options.iter().zip(places));
        let side = common_side(row.clone(), IN_A_ROW);
        let turns = std::iter::once(Turns::default()).chain(*turns);
        row.zip(turns).try_for_each(|((net, place), turns)| {
            self.labelled(net, &turns, centred(net, place, side), |_| false)
        })
    }

    fn labelled(
        &mut self,
        cutout: &Cutout,
        turns: &Turns,
        (net, figure): (Net, Figure),
        is_marked: impl Fn(char) -> bool,
    ) -> Result<(), PrintError> {
        let label = |square: usize| cutout.squares()[square].label;
        figure.draw(&mut self.canvas, &net, |at| {
            if is_marked(label(at)) { HIGHLIGHT } else { Colour::WHITE }
        });
        for (at, panel) in net.polygons().enumerate().filter(|&(at, _)| label(at) != PLAIN) {
            marks::draw(&mut self.canvas, self.fonts, label(at), turns[at], figure.room(panel))?;
        }
        Ok(())
    }

    /// Marks sit astride their edges: beside one, in a notch, a mark would belong to two.
    fn two_edges(&mut self, (net, figure): (Net, Figure), starred: Edge, dotted: Edge) {
        figure.draw(&mut self.canvas, &net, |_| TINT);
        for edge in [starred, dotted] {
            figure.line(&mut self.canvas, edge.ends(), Paint::stroke(ACCENT, 2.6));
        }
        let middle = |edge: Edge| figure.point(edge.ends()[0].midpoint(edge.ends()[1]));
        let outline = Paint::stroke(Colour::BLACK, 0.7).filled(HIGHLIGHT);
        self.canvas.polygon(star(middle(starred), STAR), outline);
        self.canvas.circle(middle(dotted), STAR / 2.0, Paint::fill(ACCENT));
    }

    fn caption(
        &mut self,
        option: usize,
        fault: Option<Fault>,
        place: Rect,
    ) -> Result<(), PrintError> {
        if self.reader == Audience::Pupil {
            return self.ring(option, false, place.centre());
        }
        let (remark, style) = match fault {
            Some(fault) => (self.words.fault(fault), Style::regular(7.5).coloured(QUIET_INK)),
            None => (say!(self.words, "quiz-correct"), Style::bold(9.0).coloured(ACCENT)),
        };
        let indent = 2.0 * RING + 3.0;
        // A long remark takes two lines, which reach into the gaps above and below.
        let (width, height) = (place.width - indent - 4.0, place.height + 5.0);
        let remark = self.fonts.fit(&remark, style, width, height)?;
        let both = Rect::around(place.centre(), indent + remark.width(), place.height);
        self.ring(option, fault.is_none(), both.split_left(2.0 * RING).0.centre())?;
        self.canvas.text(&remark, both.split_left(indent).1);
        Ok(())
    }
}

fn centred(cutout: &Cutout, place: Rect, side: f32) -> (Net, Figure) {
    let net = Net::from(cutout);
    let figure = Figure::around(place.centre(), net.bounds(), side);
    (net, figure)
}

/// The largest side, up to `most`, at which each cutout fits its place.
fn common_side<'a>(row: impl IntoIterator<Item = (&'a Cutout, Rect)>, most: f32) -> f32 {
    let largest = |(cutout, place): (&Cutout, Rect)| {
        (place.width / cutout.width() as f32).min(place.height / cutout.height() as f32)
    };
    row.into_iter().map(largest).fold(most, f32::min)
}

fn star(centre: Point, radius: f32) -> impl Iterator<Item = Point> {
    (0..10_u8).map(move |corner| {
        let reach = if corner % 2 == 0 { radius } else { 0.45 * radius };
        let (sin, cos) = libm::sincosf((36.0 * f32::from(corner)).to_radians());
        Point::new(centre.x + reach * sin, centre.y - reach * cos)
    })
}
