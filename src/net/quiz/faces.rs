//! What the faces of a quiz's cubes show.

use serde::{Deserialize, Serialize};

use super::{Level, QuestionKind};
use crate::net::{LETTERS, Mark, mark};
use crate::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum QuizFaces {
    /// A to F; no answer depends on how a letter is turned
    #[default]
    Letters,
    /// Pips; it matters which way the 2, the 3 and the 6 lie
    Dice,
    /// Arrows, bars, shaded halves and corners, whose turns matter
    Shapes,
}

impl QuizFaces {
    /// The kinds of question that are set unless others are asked for.
    pub(super) fn usual_kinds(self, level: Level) -> Vec<QuestionKind> {
        use QuestionKind::{Cube, Die, Edge, Folds, Opposite, Same};
        let kinds: &[QuestionKind] = match self {
            Self::Letters => &[Folds, Opposite, Edge, Same, Cube],
            Self::Dice => &[Opposite, Die, Same, Cube],
            Self::Shapes => &[Opposite, Same, Cube],
        };
        kinds.iter().copied().filter(|&kind| level != Level::Easy || kind < Same).collect()
    }

    /// Six labels in a random order, of which none is a turn of another.
    pub(super) fn labels(self, random: &mut Random) -> [char; 6] {
        let mut labels = match self {
            Self::Letters => LETTERS,
            Self::Dice => Mark::PIPS,
            Self::Shapes => {
                let (round, angular) = (*random.pick(&['●', '○']), *random.pick(&['■', '✚']));
                ['↑', '│', '⬒', '◤', round, angular].map(|up| mark::turned(up, random.below(4)))
            }
        };
        random.shuffle(&mut labels);
        labels
    }
}

/// A letter or a mark as it lies on a face. Two are equal exactly when they look alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Look {
    pub label: char,
    /// Quarter turns clockwise that the label does not show by itself.
    pub turns: usize,
}

impl Look {
    pub(super) fn new(label: char, turns: usize) -> Self {
        let ways = match Mark::of(label) {
            None => 4,
            Some((Mark::Pips(2 | 3 | 6), _)) => 2,
            Some(_) => 1,
        };
        Self { label: mark::turned(label, turns), turns: turns % ways }
    }

    pub(super) fn turned(self, quarters: usize) -> Self {
        Self::new(self.label, self.turns + quarters)
    }

    pub(super) fn has_way_up(self) -> bool {
        self.turned(1) != self
    }

    /// The label that tells its face from the others, however it lies.
    pub(super) fn name(self) -> char {
        mark::upright(self.label)
    }
}
