//! How a card's face is laid out and coloured, on paper and on screens alike.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use super::{Ball, BallName, Balls, Colour, Deck, Kit, Palette, Pattern, Theme};

/// The columns' colours under B, I, N, G and O, which the balls have too.
const HUES: [(&str, Colour); 5] = [
    ("blue", Colour::hex(0x2f6be0)),
    ("red", Colour::hex(0xd3323a)),
    ("silver", Colour::hex(0xc5cbdc)),
    ("green", Colour::hex(0x17854c)),
    ("yellow", Colour::hex(0xffc940)),
];
const RAINBOW: [u32; 5] = [0xe0393e, 0xf08c00, 0x1f9d55, 0x2f7be0, 0x8e44c9];

/// Where only rows win, they are drawn apart, so that nobody sees a column in them; and likewise
/// for columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strips {
    Joined,
    Rows,
    Columns,
}

impl Strips {
    pub(crate) fn of(deck: &Deck) -> Self {
        let shapes = deck.rules().prizes.iter().map(|prize| &prize.pattern);
        let mut shapes = shapes.filter(|&pattern| *pattern != Pattern::House);
        match shapes.next().filter(|&first| shapes.all(|other| other == first)) {
            Some(Pattern::Row) => Self::Rows,
            Some(Pattern::Column) => Self::Columns,
            _ => Self::Joined,
        }
    }
}

/// Every colour of a card.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Inks {
    /// For the title, the frame and the free cell's text.
    pub ink: Colour,
    /// Behind all the cells.
    pub panel: Colour,
    /// Of a free or blank cell.
    pub empty: Colour,
    /// Whether each cell is a rounded tile, and no part of a ruled grid.
    pub is_tiled: bool,
    /// They come in turn across the first row,
    columns: Vec<ColumnInks>,
    /// and each later row starts so many further on.
    slant: usize,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ColumnInks {
    pub head: Colour,
    pub on_head: Colour,
    pub ground: Colour,
    pub edge: Colour,
}

impl Inks {
    pub(crate) fn at(&self, row: usize, column: usize) -> ColumnInks {
        self.columns[(column + row * self.slant) % self.columns.len()]
    }
}

impl Kit {
    /// The letter or word over each column, if they have any.
    pub(crate) fn headings(&self) -> Vec<String> {
        match self.look.headings(self.game.shape()) {
            Some(own) => own.into_iter().map(str::to_owned).collect(),
            None => self.game.letters().iter().map(char::to_string).collect(),
        }
    }

    /// The name of a column's colour, unless it has the deck's. Those of 80-ball are part of its rules.
    pub(crate) fn hue(&self, column: usize) -> Option<&'static str> {
        let by_rule = self.game.colours().get(column).copied();
        by_rule.or(self.look.colour.is_none().then_some(HUES[column % HUES.len()].0))
    }

    pub(crate) fn inks(&self) -> Inks {
        let (own, theme) = (self.look.palette(), self.look.theme);
        let (is_ruled, is_headed) = (!self.game.colours().is_empty(), !self.headings().is_empty());
        let is_rainbow = theme == Theme::Bright && self.look.colour.is_none();
        let of_hue = |column| HUES.iter().find(|(name, _)| Some(*name) == self.hue(column));
        let palettes = match theme {
            Theme::Thrifty => vec![own],
            _ if is_ruled || is_headed && theme != Theme::Bold => (0..self.game.shape().columns())
                .map(|column| of_hue(column).map_or(own, |&(_, hue)| Palette::of(hue)))
                .collect(),
            _ if is_rainbow => RAINBOW.map(|hue| Palette::of(Colour::hex(hue))).into(),
            _ => vec![own],
        };
        let column = |Palette { band, on_band, tint, .. }| ColumnInks {
            head: band,
            on_head: on_band,
            ground: if is_ruled || theme == Theme::Bright { tint } else { Colour::WHITE },
            edge: if theme == Theme::Bright { band } else { own.band },
        };
        Inks {
            ink: own.ink,
            panel: if theme == Theme::Bold { own.band } else { Colour::WHITE },
            empty: if theme == Theme::Bright { Colour::WHITE } else { own.tint },
            is_tiled: matches!(theme, Theme::Bright | Theme::Bold),
            columns: palettes.into_iter().map(column).collect(),
            slant: usize::from(!is_ruled && !is_headed && !self.game.has_gaps()),
        }
    }
}

impl Balls {
    /// The emoji and the name of each ball such as `🐶 dog`, which is shown as a picture is. There
    /// are none unless most balls have an emoji of their own, since `🎵` before every song is no picture.
    pub(crate) fn emoji(&self) -> BTreeMap<Ball, [&str; 2]> {
        let is_pictorial = |c| matches!(c, '\u{fe0f}' | '⌚'..='⭕' | '\u{1f000}'..='\u{1faff}');
        let parted = |ball| {
            let BallName::Word(word) = self.name(ball) else { return None };
            let emoji = word.graphemes(true).next().filter(|it| it.contains(is_pictorial))?;
            let name = word[emoji.len()..].trim_start();
            name.contains(char::is_alphanumeric).then_some((ball, [emoji, name]))
        };
        let words = self.iter().take_while(|_| self.are_words());
        let all = BTreeMap::from_iter(words.filter_map(parted));
        let kinds = BTreeSet::from_iter(all.values().map(|[emoji, _]| emoji)).len();
        if 2 * kinds > self.count() { all } else { BTreeMap::new() }
    }
}

impl Deck {
    pub(crate) fn shows_pictures(&self) -> bool {
        self.has_pictures() || !self.balls().emoji().is_empty()
    }
}
