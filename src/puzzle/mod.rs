//! The three puzzles as a contestant meets them: inputs to try, and the reasons behind an answer,
//! right or wrong. The rules themselves are in `bingo` and `net`, and nothing here does I/O.

mod case;
mod cube_report;
mod fold_report;
mod kind;
mod mistake;
mod recipe;
mod samples;
mod shrink;
mod suite;
mod ties_report;

pub(crate) use case::{Case, CaseError, CubeCase};
pub(crate) use cube_report::{CubeReport, other_reading};
pub(crate) use fold_report::{Comparison, FoldVerdict};
pub(crate) use kind::Kind;
pub(crate) use mistake::{Evidence, Mistake, agrees, is_invisible};
pub(crate) use recipe::Recipe;
pub(crate) use samples::is_damaged_sample;
pub(crate) use shrink::shrink;
pub(crate) use suite::{Origin, suite};
pub(crate) use ties_report::{PairReport, RowReport, TiesReport, numbers, ties_answer};

use std::fmt;

use crate::formats::judge_input::{CUBE_SIDE, Size, TIES_CARDS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Puzzle {
    Cube,
    Ties,
    Nets,
}

impl Puzzle {
    /// The sizes that an input may have. A cutout always has six squares.
    pub(crate) fn sizes(self) -> Option<&'static Size> {
        match self {
            Self::Cube => Some(&CUBE_SIDE),
            Self::Ties => Some(&TIES_CARDS),
            Self::Nets => None,
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cube => "cube",
            Self::Ties => "ties",
            Self::Nets => "nets",
        })
    }
}
