//! A card's cells: where they lie, and the lines and headings around them.

use super::{QUIET_INK, is_for_a_class};
use crate::bingo::{BallName, Deck, Game, Inks, Shape, Strips, Theme};
use crate::print::{Canvas, Colour, Fonts, MM, Paint, Point, PrintError, Rect, Style};
use crate::words::{Words, say};

// Gaps and headings are measured in cells.
const STRIP_GAP: f32 = 0.2;
/// How much taller than wide a cell may be.
const TALLEST: f32 = 1.15;
/// On a ticket, whose width is all used up, only height can make the numerals larger.
const TALLEST_ON_TICKET: f32 = 1.5;
/// How much wider than tall a cube's cell should be for words.
const WORD_SHAPE: f32 = 1.6;
/// Round a tile.
const TILE_MARGIN: f32 = 0.04;
/// How much larger the cells must get for a less usual layout to be worth it.
const WORTHWHILE_GAIN: f32 = 1.15;
/// A cube whose cells would be narrower than this has its layers in several rows.
const CRAMPED: f32 = 9.0 * MM;
const CRAMPED_WORDS: f32 = 18.0 * MM;

impl Strips {
    /// The gap between columns and that between rows.
    fn gaps(self) -> (f32, f32) {
        match self {
            Self::Joined => (0.0, 0.0),
            Self::Rows => (0.0, STRIP_GAP),
            Self::Columns => (STRIP_GAP, 0.0),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct CardGrid {
    game: Game,
    strips: Strips,
    /// Whether the cells are wide ones, as those of a cube of words are.
    holds_words: bool,
    has_headings: bool,
    /// How many of a cube's layers stand side by side.
    across: usize,
    origin: Point,
    cell_width: f32,
    cell_height: f32,
}

impl CardGrid {
    /// The largest grid that fits `area`, in its middle.
    pub(super) fn new(deck: &Deck, area: Rect) -> Self {
        let layers = deck.shape().layers();
        let has_panel = deck.look().theme == Theme::Bold;
        let margin = if has_panel { TILE_MARGIN / 2.0 * area.width.min(area.height) } else { 0.0 };
        let area = area.inset(margin);
        let fitted = |across| Self::with_layers_across(deck, area, across);
        let better = |best: Self, other: Self| if other.beats(&best) { other } else { best };
        (1..layers).rev().map(fitted).fold(fitted(layers), better)
    }

    /// Whether this grid is clearly easier to play on than `usual`.
    pub(super) fn beats(&self, usual: &Self) -> bool {
        // Lines through a cube are easiest to follow along one row of layers.
        (self.has_roomy_row_of_layers(), self.room())
            > (usual.has_roomy_row_of_layers(), WORTHWHILE_GAIN * usual.room())
    }

    fn has_roomy_row_of_layers(&self) -> bool {
        let cramped = if self.holds_words { CRAMPED_WORDS } else { CRAMPED };
        self.shape().is_cube() && self.across == self.shape().layers() && self.cell_width >= cramped
    }

    /// The measure of a cell that limits the size of its entry.
    fn room(&self) -> f32 {
        self.cell_height.min(self.cell_width / if self.holds_words { WORD_SHAPE } else { 1.0 })
    }

    fn with_layers_across(deck: &Deck, area: Rect, across: usize) -> Self {
        let (game, strips, origin) = (deck.game(), Strips::of(deck), Point::new(0.0, 0.0));
        let holds_words =
            game.shape().is_cube() && deck.balls().are_words() && !deck.shows_pictures();
        let unit = Self {
            game,
            strips,
            holds_words,
            has_headings: !deck.kit().headings().is_empty(),
            across,
            origin,
            cell_width: 1.0,
            cell_height: 1.0,
        };
        let (width, height) =
            (area.width / unit.bounds().width, area.height / unit.bounds().height);
        let (widest, tallest) = match () {
            _ if holds_words || width.min(height) < side_for_phrases(deck) => (2.6, TALLEST),
            _ if game.has_gaps() => (2.5, TALLEST_ON_TICKET),
            _ if is_for_a_class(deck) => (1.0, 1.0),
            _ => (1.8, TALLEST),
        };
        let sized = Self {
            cell_width: width.min(height * widest),
            cell_height: height.min(width * tallest),
            ..unit
        };
        let Rect { x, y, .. } =
            Rect::around(area.centre(), sized.bounds().width, sized.bounds().height);
        Self { origin: Point::new(x, y), ..sized }
    }

    /// The size of a cell.
    pub(super) fn cell(&self) -> Rect {
        Rect::new(0.0, 0.0, self.cell_width, self.cell_height)
    }

    /// The shorter side of a cell.
    pub(super) fn cell_side(&self) -> f32 {
        self.cell_width.min(self.cell_height)
    }

    pub(super) fn bounds(&self) -> Rect {
        let (right, bottom) =
            (self.layer(self.across - 1).right(), self.layer(self.shape().layers() - 1).bottom());
        Rect::new(self.origin.x, self.origin.y, right - self.origin.x, bottom - self.origin.y)
    }

    /// The box of each cell, in the order of a card's cells.
    pub(super) fn cells(&self) -> Vec<Rect> {
        (0..self.shape().cells()).map(|cell| self.cell_at(self.shape().locate(cell))).collect()
    }

    fn shape(&self) -> Shape {
        self.game.shape()
    }

    fn heading_height(&self) -> f32 {
        let apart = self.strips.gaps().1;
        let cells = match self.game {
            game if self.has_headings && !game.letters().is_empty() => 0.85 + apart,
            _ if self.has_headings => 0.55 + apart,
            game if !game.colours().is_empty() => 0.45 + apart,
            _ if self.shape().is_cube() => (0.14 * self.shape().rows() as f32).max(0.55),
            _ => 0.0,
        };
        cells * self.cell_height
    }

    /// A layer with its heading. A flat card has one.
    fn layer(&self, layer: usize) -> Rect {
        let (gap_x, gap_y) = self.strips.gaps();
        let width = (self.shape().columns() as f32 * (1.0 + gap_x) - gap_x) * self.cell_width;
        let height = (self.shape().rows() as f32 * (1.0 + gap_y) - gap_y) * self.cell_height
            + self.heading_height();
        let apart = (0.12 * self.shape().columns() as f32).max(0.45) + gap_x;
        let x = (layer % self.across) as f32 * (width + apart * self.cell_width);
        let y = (layer / self.across) as f32 * (height + STRIP_GAP * self.cell_height);
        Rect::new(self.origin.x + x, self.origin.y + y, width, height)
    }

    fn cell_at(&self, [layer, row, column]: [usize; 3]) -> Rect {
        let ((gap_x, gap_y), layer) = (self.strips.gaps(), self.layer(layer));
        Rect {
            x: layer.x + column as f32 * (1.0 + gap_x) * self.cell_width,
            y: layer.y + self.heading_height() + row as f32 * (1.0 + gap_y) * self.cell_height,
            ..self.cell()
        }
    }

    /// Draws what lies under the cells' contents: their colours, and the headings.
    pub(super) fn draw_ground(
        &self,
        canvas: &mut Canvas,
        deck: &Deck,
        inks: &Inks,
        words: &Words,
        fonts: &Fonts,
    ) -> Result<(), PrintError> {
        let (shape, margin) = (self.shape(), TILE_MARGIN * self.cell_side());
        if inks.panel != Colour::WHITE {
            for layer in (0..shape.layers()).map(|layer| self.layer(layer)) {
                let name = if shape.is_cube() { self.heading_height() } else { 0.0 };
                let panel = layer.split_top(name).1.inset(-margin);
                canvas.rounded_rect(panel, 5.0 * margin, Paint::fill(inks.panel));
            }
        }
        for place @ [_, row, column] in (0..shape.cells()).map(|cell| shape.locate(cell)) {
            let colours = inks.at(row, column);
            self.fill(canvas, inks, self.cell_at(place), colours.ground, colours.edge);
        }
        if shape.is_cube() {
            return self.draw_layer_names(canvas, inks, words, fonts);
        }
        let height = self.heading_height() - self.strips.gaps().1 * self.cell_height;
        let colours = self.game.colours();
        let (names, size) = match colours.is_empty() || self.has_headings {
            true => (deck.kit().headings(), 0.74),
            false => (colours.iter().map(|name| words.colour(name).to_uppercase()).collect(), 0.55),
        };
        let size = fonts.size_for_all(&names, Style::bold(size * height), 0.8 * self.cell_width)?;
        for (column, name) in names.iter().enumerate() {
            let colours = inks.at(0, column);
            let bounds = Rect { y: self.origin.y, height, ..self.cell_at([0, 0, column]) };
            match inks.is_tiled {
                true => self.fill(canvas, inks, bounds, colours.head, colours.head),
                false => canvas.rect(bounds, self.frame(inks).filled(colours.head)),
            }
            canvas.text(&fonts.line(name, Style::bold(size).coloured(colours.on_head))?, bounds);
        }
        Ok(())
    }

    /// Colours a free or blank cell, by its place among a card's cells.
    pub(super) fn draw_empty(&self, canvas: &mut Canvas, inks: &Inks, cell: usize, bounds: Rect) {
        let [_, row, column] = self.shape().locate(cell);
        self.fill(canvas, inks, bounds, inks.empty, inks.at(row, column).edge);
    }

    fn fill(&self, canvas: &mut Canvas, inks: &Inks, cell: Rect, ground: Colour, edge: Colour) {
        let margin = TILE_MARGIN * self.cell_side();
        if inks.is_tiled {
            let paint = Paint::stroke(edge, 0.8 * self.border()).filled(ground);
            canvas.rounded_rect(cell.inset(margin), 3.5 * margin, paint);
        } else if ground != Colour::WHITE {
            canvas.rect(cell, Paint::fill(ground));
        }
    }

    fn draw_layer_names(
        &self,
        canvas: &mut Canvas,
        inks: &Inks,
        words: &Words,
        fonts: &Fonts,
    ) -> Result<(), PrintError> {
        let height = self.heading_height();
        let style = Style::bold((0.7 * height).min(14.0)).coloured(inks.ink);
        (0..self.shape().layers()).try_for_each(|layer| {
            let (_, bounds) = self.layer(layer).split_top(height).0.split_bottom(height.min(22.0));
            canvas.label(fonts, &say!(words, "paper-layer", layer = layer + 1), style, bounds)
        })
    }

    /// Draws the lines between and around the cells.
    pub(super) fn draw_rules(&self, canvas: &mut Canvas, inks: &Inks) {
        if inks.is_tiled {
            return;
        }
        let (rows, columns) = (self.shape().rows(), self.shape().columns());
        let (blocks, rows, columns) = match self.strips {
            Strips::Joined => ((1, 1), rows, columns),
            Strips::Rows => ((rows, 1), 1, columns),
            Strips::Columns => ((1, columns), rows, 1),
        };
        for layer in 0..self.shape().layers() {
            for block in 0..blocks.0 * blocks.1 {
                let corner = self.cell_at([layer, block / blocks.1, block % blocks.1]);
                let bounds = Rect {
                    width: corner.width * columns as f32,
                    height: corner.height * rows as f32,
                    ..corner
                };
                rule(canvas, bounds, rows, columns, Paint::stroke(QUIET_INK, 0.4 * self.border()));
                canvas.rect(bounds, self.frame(inks));
            }
        }
    }

    fn frame(&self, inks: &Inks) -> Paint {
        Paint::stroke(inks.ink, self.border())
    }

    fn border(&self) -> f32 {
        (self.cell_height / 30.0).clamp(0.7, 2.2)
    }
}

/// The most letters in one of the deck's entries, if those are words.
pub(super) fn longest_entry(deck: &Deck) -> usize {
    let letters = |ball| match deck.balls().name(ball) {
        BallName::Word(word) => Some(word.chars().count()),
        BallName::Number(_) => None,
    };
    deck.balls().iter().map_while(letters).max().unwrap_or(0)
}

/// The least square in which the longest entry can be read. A smaller cell takes all the room that there is.
pub(super) fn side_for_phrases(deck: &Deck) -> f32 {
    2.6 * MM * (longest_entry(deck) as f32).sqrt()
}

/// Draws the lines that part `bounds` into rows and columns.
pub(super) fn rule(canvas: &mut Canvas, bounds: Rect, rows: usize, columns: usize, paint: Paint) {
    for Rect { y, .. } in bounds.grid(rows, 1, 0.0).skip(1) {
        canvas.line(Point::new(bounds.x, y), Point::new(bounds.right(), y), paint);
    }
    for Rect { x, .. } in bounds.grid(1, columns, 0.0).skip(1) {
        canvas.line(Point::new(x, bounds.y), Point::new(x, bounds.bottom()), paint);
    }
}
