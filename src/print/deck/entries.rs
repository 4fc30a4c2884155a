//! The balls' names and pictures, set to fit a cell. A name is shaped once for all the cards.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::bingo::{Ball, BallName, Deck};
use crate::print::text::is_one_emoji;
use crate::print::{Canvas, Fonts, PrintError, Rect, Style, Text, Transform};

/// How many entries are kept, so that a deck of millions of balls does not fill memory.
const MOST_KEPT: usize = 20_000;
/// How many words are tried in choosing the size for all.
const SAMPLE: usize = 200;
/// Past this height to width, numerals are drawn taller to fill the cell.
const TALL_CELL: f32 = 1.2;

pub(super) struct Entries<'a> {
    deck: &'a Deck,
    fonts: &'a Fonts,
    emoji: BTreeMap<Ball, [&'a str; 2]>,
    /// The height of a name under its picture; 0 for pictures alone.
    caption: f32,
    room: Rect,
    size: f32,
    kept: FxHashMap<Ball, Text>,
    smallest: Option<(BallName<'a>, f32)>,
}

impl<'a> Entries<'a> {
    /// Chooses one size for the entries, up to `largest`, since a card of many sizes is hard to
    /// scan. All numbers get it; of words, the longest third or so are smaller.
    pub(super) fn new(
        deck: &'a Deck,
        cell: Rect,
        largest: f32,
        has_captions: bool,
        fonts: &'a Fonts,
    ) -> Result<Self, PrintError> {
        let balls = deck.balls();
        let caption =
            if has_captions { (0.2 * cell.height).max(11.0).min(0.3 * cell.height) } else { 0.0 };
        let share = if deck.kit().inks().is_tiled { 0.8 } else { 0.86 };
        let (room, size) = if deck.shows_pictures() {
            (Rect { width: share * cell.width, height: caption, ..cell }, 0.72 * caption)
        } else if balls.are_words() {
            (
                Rect { width: share * cell.width, height: share * cell.height, ..cell },
                0.5 * cell.height,
            )
        } else {
            // A tall cell is one of large print.
            let widest = (0.5 * cell.height).clamp(0.58 * cell.width, 0.69 * cell.width);
            let room = Rect { width: (0.78 * cell.width).max(1.16 * widest), ..cell };
            (room, widest.min(0.7 * cell.height))
        };
        let size = size.min(largest);
        let (emoji, kept) = (balls.emoji(), FxHashMap::default());
        let mut entries = Self { deck, fonts, emoji, caption, room, size, kept, smallest: None };
        if deck.shows_pictures() && !has_captions {
            return Ok(entries);
        }
        entries.size = if balls.are_words() {
            let sample = balls.iter().step_by(balls.count().div_ceil(SAMPLE));
            let mut sizes = sample
                .map(|ball| Ok(entries.fit(ball)?.size()))
                .collect::<Result<Vec<_>, PrintError>>()?;
            sizes.sort_by(f32::total_cmp);
            // Short words need not shrink to match a list of long phrases.
            sizes[sizes.len() / 3].clamp(size.min(10.0), size)
        } else {
            entries.fit(Ball::from_index(balls.count() - 1))?.size()
        };
        Ok(entries)
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        ball: Ball,
        cell: Rect,
    ) -> Result<(), PrintError> {
        if !self.deck.has_pictures() && self.emoji.is_empty() {
            match cell.height > TALL_CELL * cell.width && !self.deck.balls().are_words() {
                true => draw_tall(canvas, &self.text(ball)?, cell),
                false => canvas.text(&self.text(ball)?, cell),
            }
            return Ok(());
        }
        let name = self.deck.balls().name(ball).to_string();
        let inside = cell.inset(0.07 * cell.width.min(cell.height));
        let (above, below) = inside.split_bottom(self.caption);
        match (self.deck.picture(ball), self.emoji.get(&ball)) {
            (Some(picture), _) => canvas.picture(picture, &name, above),
            (_, Some([emoji, _])) => draw_emoji(canvas, emoji, above, self.fonts)?,
            _ => return canvas.label(self.fonts, &name, Style::bold(0.25 * cell.height), inside),
        }
        if self.caption > 0.0 {
            canvas.text(&self.text(ball)?, below);
        }
        Ok(())
    }

    fn text(&mut self, ball: Ball) -> Result<Text, PrintError> {
        if let Some(text) = self.kept.get(&ball) {
            return Ok(text.clone());
        }
        let text = self.fit(ball)?;
        if self.smallest.is_none_or(|(_, size)| text.size() < size) {
            self.smallest = Some((self.deck.balls().name(ball), text.size()));
        }
        if self.kept.len() < MOST_KEPT {
            self.kept.insert(ball, text.clone());
        }
        Ok(text)
    }

    /// The entry set smallest so far, and its size.
    pub(super) fn smallest(&self) -> Option<(BallName<'a>, f32)> {
        self.smallest
    }

    fn fit(&self, ball: Ball) -> Result<Text, PrintError> {
        let whole = || self.deck.balls().name(ball).to_string();
        let name = self.emoji.get(&ball).map_or_else(whole, |[_, name]| name.to_string());
        // A picture is not read, so it need not match the words.
        let size = if is_one_emoji(&name) { self.room.height } else { self.size };
        self.fonts.fit(&name, Style::bold(size), self.room.width, self.room.height)
    }
}

fn draw_tall(canvas: &mut Canvas, numerals: &Text, cell: Rect) {
    let mut drawing = Canvas::new();
    drawing.text(numerals, Rect::new(0.0, 0.0, cell.width, TALL_CELL * cell.width));
    let stretch = Transform::scale(1.0, cell.height / (TALL_CELL * cell.width));
    canvas.place(drawing, stretch.then(Transform::translate(cell.x, cell.y)));
}

/// Fonts differ in how far an emoji reaches past its em, so it is given some air.
pub(super) fn draw_emoji(
    canvas: &mut Canvas,
    emoji: &str,
    bounds: Rect,
    fonts: &Fonts,
) -> Result<(), PrintError> {
    let style = Style::bold(0.76 * bounds.height.min(bounds.width));
    canvas.text(&fonts.line(emoji, style)?, bounds);
    Ok(())
}
