//! The kinds of input that can be generated, as the terminal and the page name them.

use super::Puzzle;
use crate::bingo::traps::{CubeTrap, TiesTrap};
use crate::net::CutoutPairKind;
use crate::words::{Words, say};
use Trap::{Cube, Nets, Ties};

#[derive(Debug)]
pub(crate) struct Kind {
    pub name: &'static str,
    pub(super) trap: Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trap {
    Cube(CubeTrap),
    Ties(TiesTrap),
    Nets(CutoutPairKind),
}

const fn kind(trap: Trap, name: &'static str) -> Kind {
    Kind { name, trap }
}

static CUBE: &[Kind] = &[
    kind(Cube(CubeTrap::Row), "row"),
    kind(Cube(CubeTrap::Column), "column"),
    kind(Cube(CubeTrap::Pillar), "pillar"),
    kind(Cube(CubeTrap::FaceDiagonal), "face-diagonal"),
    kind(Cube(CubeTrap::SpaceDiagonal), "space-diagonal"),
    kind(Cube(CubeTrap::Agree), "agree"),
    kind(Cube(CubeTrap::Differ), "differ"),
    kind(Cube(CubeTrap::Random), "random"),
];

static TIES: &[Kind] = &[
    kind(Ties(TiesTrap::Blocked), "blocked"),
    kind(Ties(TiesTrap::ThreeWay), "three-way"),
    kind(Ties(TiesTrap::OneLastNumber), "one-last-number"),
    kind(Ties(TiesTrap::EqualRows), "equal-rows"),
    kind(Ties(TiesTrap::LatePair), "late-pair"),
    kind(Ties(TiesTrap::TieFree), "tie-free"),
    kind(Ties(TiesTrap::PairOrder), "pair-order"),
    kind(Ties(TiesTrap::Random), "random"),
];

static NETS: &[Kind] = &[
    kind(Nets(CutoutPairKind::Neither), "neither"),
    kind(Nets(CutoutPairKind::First), "first"),
    kind(Nets(CutoutPairKind::Second), "second"),
    kind(Nets(CutoutPairKind::Different), "different"),
    kind(Nets(CutoutPairKind::Same), "same"),
    kind(Nets(CutoutPairKind::Mirror), "mirror"),
];

impl Puzzle {
    pub(crate) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Cube => CUBE,
            Self::Ties => TIES,
            Self::Nets => NETS,
        }
    }

    pub(crate) fn kind_named(self, name: &str) -> Option<&'static Kind> {
        self.kinds().iter().find(|kind| kind.name == name || kind.alias() == Some(name))
    }
}

impl Kind {
    pub(crate) fn about(&self, words: &Words) -> String {
        let puzzle = match self.trap {
            Cube(_) => Puzzle::Cube,
            Ties(_) => Puzzle::Ties,
            Nets(_) => Puzzle::Nets,
        };
        say!(words, &format!("trap-{puzzle}-{}", self.name))
    }

    pub(crate) fn alias(&self) -> Option<&'static str> {
        match self.trap {
            Cube(CubeTrap::Differ) => Some("slice-diagonal"),
            Nets(CutoutPairKind::Neither) => Some("0"),
            Nets(CutoutPairKind::First) => Some("1"),
            Nets(CutoutPairKind::Second) => Some("2"),
            Nets(CutoutPairKind::Different) => Some("3"),
            Nets(CutoutPairKind::Same) => Some("4"),
            _ => None,
        }
    }

    /// The smallest size that has this kind.
    pub(super) fn least_size(&self) -> usize {
        match self.trap {
            Cube(trap) => trap.least_size(),
            Ties(trap) => trap.least_size(),
            Nets(_) => 0,
        }
    }

    /// The smallest size at which the trap can catch anything.
    pub(crate) fn telling_size(&self) -> usize {
        match self.trap {
            // On a cube of side 2, any two cells make a line.
            Cube(_) => 3,
            Ties(TiesTrap::TieFree) => 6,
            _ => self.least_size().max(2),
        }
    }
}
