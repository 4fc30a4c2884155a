//! A quiz as pages. The key is laid out as the worksheet is, to lie beside it while marking.

use super::question::{Audience, Sketch};
use super::{ACCENT, FAINT_INK, QUIET_INK, TINT, pdf_bytes};
use crate::net::{Question, Quiz};
use crate::print::{Canvas, Fonts, Page, Paint, Paper, Pdf, Point, PrintError, Rect, Style};
use crate::words::{Words, say};

const HEAD: f32 = 46.0;
const FOOT: f32 = 11.0;
const RULE: Paint = Paint::stroke(FAINT_INK, 0.5);
const NOTE: Style = Style::regular(9.5).coloured(QUIET_INK).left();

#[derive(Clone, Copy)]
pub(crate) struct Worksheet<'a> {
    pub quiz: &'a Quiz,
    pub words: &'a Words,
    pub reader: Audience,
    pub paper: Paper,
    pub title: Option<&'a str>,
}

impl Worksheet<'_> {
    pub(crate) fn title(self) -> String {
        let title = self.title.map(str::trim).filter(|title| !title.is_empty());
        let usual = if self.quiz.is_on_cubes { "quiz-title" } else { "solids-title" };
        let title = title.map_or_else(|| say!(self.words, usual), str::to_owned);
        match self.reader {
            Audience::Pupil => title,
            Audience::Teacher => say!(self.words, "quiz-key-title", title = title),
        }
    }

    pub(crate) fn pages(self, fonts: &Fonts) -> impl Iterator<Item = Result<Page, PrintError>> {
        fonts.learn_language([self.title().as_str(), &say!(self.words, "quiz-instruction")]);
        let pages = self.quiz.questions.chunks(self.per_page()).enumerate();
        pages.map(move |(index, questions)| self.page(fonts, index, questions))
    }

    pub(crate) fn pdf(self, fonts: &Fonts) -> Result<Pdf, PrintError> {
        Ok(Pdf { bytes: pdf_bytes(self.pages(fonts), &self.title())?, warnings: Vec::new() })
    }

    /// Lengths need larger nets, and sums need room.
    fn per_page(self) -> usize {
        if self.quiz.has_areas { 4 } else { 5 }
    }

    fn page(self, fonts: &Fonts, index: usize, questions: &[Question]) -> Result<Page, PrintError> {
        let (head, rest) = self.paper.printable().split_top(HEAD);
        let (body, foot) = rest.split_bottom(FOOT);
        let words = self.words;
        let mut sketch = Sketch { canvas: Canvas::new(), fonts, words, reader: self.reader };
        let numbered = || questions.iter().zip(index * self.per_page() + 1..);

        let (first, second) = head.split_top(25.0);
        let second = second.split_top(15.0).0;
        let (title, beside) = first.split_left(0.56 * first.width);
        sketch.label(&self.title(), Style::bold(19.0).coloured(ACCENT).left(), title)?;
        match self.reader {
            Audience::Pupil => {
                sketch.label(&say!(words, "quiz-instruction"), NOTE, second)?;
                name_line(&mut sketch, beside.split_left(10.0).1)?;
            }
            Audience::Teacher => {
                sketch.label(&say!(words, "quiz-checked"), NOTE, second)?;
                let strip = Rect { height: 38.0, ..beside.split_left(40.0).1 };
                for ((question, number), place) in
                    numbered().zip(strip.grid(1, self.per_page(), 3.0))
                {
                    answer_box(&mut sketch, number, question.answer, place)?;
                }
            }
        }

        for ((question, number), place) in numbered().zip(body.grid(self.per_page(), 1, 0.0)) {
            let [left, right, ..] = place.corners();
            sketch.canvas.line(left, right, RULE);
            sketch.question(question, number, place)?;
        }

        let small = Style::regular(7.5).coloured(QUIET_INK);
        sketch.label(
            &say!(words, "quiz-seed", seed = self.quiz.seed.to_string()),
            small.left(),
            foot,
        )?;
        let pages = self.quiz.questions.len().div_ceil(self.per_page());
        sketch.label(
            &say!(words, "page-of", page = index + 1, pages = pages),
            small.right(),
            foot,
        )?;
        Ok(self.paper.page(sketch.canvas))
    }
}

/// On every page, since pages get parted.
fn name_line(sketch: &mut Sketch<'_>, place: Rect) -> Result<(), PrintError> {
    let name = say!(sketch.words, "quiz-name");
    let width = (sketch.fonts.line(&name, NOTE)?.width() + 4.0).clamp(32.0, place.width / 2.0);
    let (word, blank) = place.split_top(8.0).1.split_left(width);
    let y = blank.bottom() - 4.0;
    sketch.canvas.line(Point::new(blank.x, y), Point::new(blank.right(), y), RULE);
    sketch.label(&name, NOTE, word)
}

fn answer_box(
    sketch: &mut Sketch<'_>,
    number: usize,
    answer: usize,
    place: Rect,
) -> Result<(), PrintError> {
    sketch.canvas.rounded_rect(place, 3.0, Paint::fill(TINT));
    let (above, below) = place.inset(2.0).split_top(14.0);
    let question = say!(sketch.words, "quiz-question-short", number = number);
    sketch.label(&question, Style::regular(8.5).coloured(QUIET_INK), above)?;
    sketch.ring(answer, true, below.centre())
}
