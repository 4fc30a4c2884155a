//! Labels that have a way up.
//!
//! A mark is written as the character that it looks like, so `→` is `↑` after a quarter turn. Its
//! symmetry shows in how soon its characters repeat. Any other label, a letter too, is taken to be
//! the same however it lies.

/// Each mark after 0 to 3 quarter turns clockwise, and the turns that its mirror image is ahead.
const TURNING: [([char; 4], usize); 4] = [
    (['↑', '→', '↓', '←'], 0),
    (['│', '─', '│', '─'], 0),
    (['⬒', '◨', '⬓', '◧'], 0),
    (['◤', '◥', '◢', '◣'], 1),
];

/// The row of [`TURNING`] that has `label`, and how far along it is.
fn find(label: char) -> Option<(([char; 4], usize), usize)> {
    TURNING.into_iter().find_map(|row| Some((row, row.0.iter().position(|&way| way == label)?)))
}

/// How `label` looks after some quarter turns clockwise.
pub(crate) fn turned(label: char, quarters: usize) -> char {
    find(label).map_or(label, |((ways, _), turns)| ways[(turns + quarters) % 4])
}

/// How `label` looks when it is mirrored left to right.
pub(super) fn mirrored(label: char) -> char {
    find(label).map_or(label, |((ways, ahead), turns)| ways[(4 + ahead - turns) % 4])
}

/// The one label for all the turns of `label`.
pub(super) fn upright(label: char) -> char {
    find(label).map_or(label, |((ways, _), _)| ways[0])
}

/// A label that is drawn, and not set in type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Arrow,
    Bar,
    Half,
    Corner,
    Dot,
    Ring,
    Block,
    Cross,
    /// From 1 to 6.
    Pips(usize),
}

impl Mark {
    pub(crate) const PIPS: [char; 6] = ['⚀', '⚁', '⚂', '⚃', '⚄', '⚅'];

    /// The mark that `label` shows, and its quarter turns clockwise.
    pub(crate) fn of(label: char) -> Option<(Self, usize)> {
        let mark = match upright(label) {
            '↑' => Self::Arrow,
            '│' => Self::Bar,
            '⬒' => Self::Half,
            '◤' => Self::Corner,
            '●' => Self::Dot,
            '○' => Self::Ring,
            '■' => Self::Block,
            '✚' => Self::Cross,
            _ => Self::Pips(Self::PIPS.iter().position(|&pips| pips == label)? + 1),
        };
        Some((mark, find(label).map_or(0, |(_, turns)| turns)))
    }
}
