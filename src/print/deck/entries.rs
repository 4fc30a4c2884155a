//! The balls' names, set to fit a cell. Each is shaped once, however many cards hold it.

use rustc_hash::FxHashMap;

use crate::bingo::{Ball, BallName, Balls};
use crate::print::text::is_one_emoji;
use crate::print::{Fonts, PrintError, Rect, Style, Text};

/// How many entries are kept, so that a deck of millions of balls does not fill memory.
const MOST_KEPT: usize = 20_000;
/// How many words are tried in choosing the size for all.
const SAMPLE: usize = 200;

pub(super) struct Entries<'a> {
    balls: &'a Balls,
    fonts: &'a Fonts,
    room: Rect,
    size: f32,
    kept: FxHashMap<Ball, Text>,
    smallest: Option<(BallName<'a>, f32)>,
}

impl<'a> Entries<'a> {
    /// Chooses one size for the entries, up to `largest`, since a card of many sizes is hard to
    /// scan. All numbers get it; of words, the longest third or so are smaller.
    pub(super) fn new(
        balls: &'a Balls,
        cell: Rect,
        largest: f32,
        fonts: &'a Fonts,
    ) -> Result<Self, PrintError> {
        let (room, size) = if balls.are_words() {
            (
                Rect { width: 0.86 * cell.width, height: 0.86 * cell.height, ..cell },
                0.5 * cell.height,
            )
        } else {
            (Rect { width: 0.78 * cell.width, ..cell }, 0.7 * cell.height)
        };
        let size = size.min(largest);
        let mut entries =
            Self { balls, fonts, room, size, kept: FxHashMap::default(), smallest: None };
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

    pub(super) fn text(&mut self, ball: Ball) -> Result<Text, PrintError> {
        if let Some(text) = self.kept.get(&ball) {
            return Ok(text.clone());
        }
        let text = self.fit(ball)?;
        if self.smallest.is_none_or(|(_, size)| text.size() < size) {
            self.smallest = Some((self.balls.name(ball), text.size()));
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
        let name = self.balls.name(ball).to_string();
        // A picture is not read, so it need not match the words.
        let size = if is_one_emoji(&name) { self.room.height } else { self.size };
        self.fonts.fit(&name, Style::bold(size), self.room.width, self.room.height)
    }
}
