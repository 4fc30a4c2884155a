//! How many cards share a page, and where.

use super::card::{CardLayout, Setting};
use super::grid::{longest_entry, side_for_phrases};
use super::{FAINT_INK, PER_PAGE, PrintOptions};
use crate::bingo::{Deck, Game};
use crate::print::paper::within_margins;
use crate::print::{Canvas, MM, Page, Paint, Paper, Point, PrintError, Rect};

/// Below this, numerals are too small to read.
const SMALLEST_CELL: f32 = 2.5 * MM;
/// The default puts fewer cards on a page rather than make cells smaller than this, if that helps.
const ROOMY_CELL: f32 = 10.0 * MM;
const ROOMY_PICTURE_CELL: f32 = 20.0 * MM;
/// Words need more, by their letters, up to a width in which long ones can wrap.
const ROOMY_LETTER: f32 = 2.4 * MM;
const ROOMY_WORD_CELL: f32 = 24.0 * MM;

#[derive(Clone, Copy)]
pub(super) struct SheetPlan {
    /// The whole page, upright or on its side.
    bounds: Rect,
    rows: usize,
    columns: usize,
    /// The height that is kept free above the cards.
    head: f32,
}

impl SheetPlan {
    pub(super) fn choose(deck: &Deck, options: &PrintOptions) -> Result<Self, PrintError> {
        let grid =
            |sheet: Self| CardLayout::new(deck, Setting::Alone(options.title()), sheet.slot()).grid;
        let is_stacked = deck.game().comes_in_strips();
        let best = |per_page: usize| {
            let stacked = Self::upright(options.paper, per_page, 1);
            let others = Self::arrangements(options.paper, per_page)
                .filter(|sheet| !is_stacked || sheet.columns == 1);
            others.fold(
                stacked,
                |best, other| if grid(other).beats(&grid(best)) { other } else { best },
            )
        };
        let alone = grid(best(1));
        let roomy = roomy_width(deck);
        let is_roomy = |&sheet: &Self| {
            let grid = grid(sheet);
            (grid.cell().width >= roomy && grid.cell_side() >= ROOMY_CELL) || !alone.beats(&grid)
        };
        let sheet = match options.per_page {
            Some(count) if PER_PAGE.contains(&count) => best(count),
            Some(count) => return Err(PrintError::PerPage(count)),
            None if is_stacked => best(Game::STRIP),
            None => [4, 2].map(best).into_iter().find(is_roomy).unwrap_or_else(|| best(1)),
        };
        sheet.checked(deck, grid(sheet).cell_side())
    }

    /// A page of `count` cards below its `head`. It is upright, to be stapled to the others.
    pub(super) fn in_book(
        deck: &Deck,
        paper: Paper,
        count: usize,
        head: f32,
    ) -> Result<Self, PrintError> {
        let grid = |sheet: Self| CardLayout::new(deck, Setting::InBook, sheet.slot()).grid;
        let stacked = Self { head, ..Self::upright(paper, count, 1) };
        let others = Self::arrangements(paper, count).filter(|sheet| {
            sheet.bounds.width < sheet.bounds.height && !deck.game().comes_in_strips()
        });
        let better = |best, other| if grid(other).beats(&grid(best)) { other } else { best };
        let sheet = others.map(|sheet| Self { head, ..sheet }).fold(stacked, better);
        sheet.checked(deck, grid(sheet).cell_side())
    }

    pub(super) fn upright(paper: Paper, rows: usize, columns: usize) -> Self {
        Self { bounds: paper.sheet(), rows, columns, head: 0.0 }
    }

    fn checked(self, deck: &Deck, cell_side: f32) -> Result<Self, PrintError> {
        match cell_side < SMALLEST_CELL {
            true => {
                Err(PrintError::CellsTooSmall { shape: deck.shape(), per_page: self.per_page() })
            }
            false => Ok(self),
        }
    }

    /// Every way to share a page among `count` cards, the upright ones first.
    fn arrangements(paper: Paper, count: usize) -> impl Iterator<Item = Self> {
        let upright = paper.sheet();
        let sideways = Rect { width: upright.height, height: upright.width, ..upright };
        [upright, sideways].into_iter().flat_map(move |bounds| {
            let divisors = (1..=count).filter(move |&columns| count.is_multiple_of(columns));
            divisors.map(move |columns| Self { bounds, rows: count / columns, columns, head: 0.0 })
        })
    }

    pub(super) fn page(self, canvas: Canvas) -> Page {
        Page { width: self.bounds.width, height: self.bounds.height, canvas }
    }

    pub(super) fn per_page(self) -> usize {
        self.rows * self.columns
    }

    /// The sheet on which a card of `deck` lies, and its slot there. The tickets of a strip hold
    /// every ball once between them, so they keep their places when others are left out.
    pub(super) fn place(self, deck: &Deck, card: usize) -> (usize, usize) {
        let shows_strips = deck.game().comes_in_strips() && self.per_page() == Game::STRIP;
        let place = if shows_strips { deck.card(card).position() } else { card };
        (place / self.per_page(), place % self.per_page())
    }

    /// The room for each card, in reading order.
    pub(super) fn slots(self) -> impl Iterator<Item = Rect> {
        self.printable().grid(self.rows, self.columns, self.gap())
    }

    /// The room for one card, moved to the origin.
    pub(super) fn slot(self) -> Rect {
        let first = self.slots().next().unwrap_or(self.printable());
        Rect { x: 0.0, y: 0.0, ..first }
    }

    /// Dashed lines down the middle of every gap between cards.
    pub(super) fn cut_marks(self) -> Canvas {
        let (area, half_gap) = (self.printable(), self.gap() / 2.0);
        let mut canvas = Canvas::new();
        for slot in self.slots().take(self.columns).skip(1) {
            let x = slot.x - half_gap;
            canvas.line(Point::new(x, area.y), Point::new(x, area.bottom()), CUT);
        }
        for slot in self.slots().step_by(self.columns).skip(1) {
            let y = slot.y - half_gap;
            canvas.line(Point::new(area.x, y), Point::new(area.right(), y), CUT);
        }
        canvas
    }

    fn printable(self) -> Rect {
        within_margins(self.bounds).split_top(self.head).1
    }

    fn gap(self) -> f32 {
        if self.rows > 3 { 5.0 * MM } else { 9.0 * MM }
    }
}

fn roomy_width(deck: &Deck) -> f32 {
    match deck.balls().are_words() {
        true if deck.shows_pictures() => ROOMY_PICTURE_CELL,
        true => (longest_entry(deck) as f32 * ROOMY_LETTER)
            .clamp(ROOMY_PICTURE_CELL, ROOMY_WORD_CELL)
            .max(side_for_phrases(deck)),
        false => ROOMY_CELL,
    }
}

/// A line to cut along.
pub(super) const CUT: Paint = Paint::stroke(FAINT_INK, 0.5).dashed(4.0, 4.0);
