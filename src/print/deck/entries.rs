//! The balls' names and pictures, set to fit a cell. A name is shaped once for all the cards.

use rustc_hash::FxHashMap;

use crate::bingo::{Ball, BallName, Deck};
use crate::print::text::is_one_emoji;
use crate::print::{Canvas, Fonts, PrintError, Rect, Style, Text};

/// How many entries are kept, so that a deck of millions of balls does not fill memory.
const MOST_KEPT: usize = 20_000;
/// How many words are tried in choosing the size for all.
const SAMPLE: usize = 200;

pub(super) struct Entries<'a> {
    deck: &'a Deck,
    fonts: &'a Fonts,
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
            if has_captions { (0.17 * cell.height).max(11.0).min(0.3 * cell.height) } else { 0.0 };
        let (room, size) = if deck.has_pictures() {
            (Rect { width: 0.9 * cell.width, height: caption, ..cell }, 0.72 * caption)
        } else if balls.are_words() {
            (
                Rect { width: 0.86 * cell.width, height: 0.86 * cell.height, ..cell },
                0.5 * cell.height,
            )
        } else {
            (Rect { width: 0.78 * cell.width, ..cell }, 0.7 * cell.height)
        };
        let size = size.min(largest);
        let mut entries =
            Self { deck, fonts, caption, room, size, kept: FxHashMap::default(), smallest: None };
        if deck.has_pictures() && !has_captions {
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
            let longest = entries.fit(Ball::from_index(balls.count() - 1))?;
            longest.size().min(0.58 * cell.width)
        };
        Ok(entries)
    }

    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        ball: Ball,
        cell: Rect,
    ) -> Result<(), PrintError> {
        if !self.deck.has_pictures() {
            canvas.text(&self.text(ball)?, cell);
            return Ok(());
        }
        let name = self.deck.balls().name(ball).to_string();
        let inside = cell.inset(0.06 * cell.width.min(cell.height));
        let Some(picture) = self.deck.picture(ball) else {
            return canvas.label(self.fonts, &name, Style::bold(0.25 * cell.height), inside);
        };
        let (above, below) = inside.split_bottom(0.9 * self.caption);
        canvas.picture(picture, &name, above);
        if self.caption > 0.0 {
            canvas.text(&self.text(ball)?, Rect { height: self.caption * 1.1, ..below });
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
        let name = self.deck.balls().name(ball).to_string();
        // A picture is not read, so it need not match the words.
        let size = if is_one_emoji(&name) { self.room.height } else { self.size };
        self.fonts.fit(&name, Style::bold(size), self.room.width, self.room.height)
    }
}
