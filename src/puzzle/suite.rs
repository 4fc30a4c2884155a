//! The cases that a solution is tested on, and that make a judge's test set.
//!
//! After the samples, the kinds come round and round. The first round is as small as can be, since
//! a failure found there needs little shrinking, but it touches both bounds. The second is as large
//! as the judge allows. From then on, small sizes alternate with any size.

use super::kind::Trap;
use super::{Case, CaseError, Kind, Puzzle, Recipe};
use crate::bingo::traps::{CubeTrap, TiesTrap};
use crate::random::scramble;

/// How many sizes, from a kind's least, count as small.
const SMALL: usize = 5;

/// Where a case comes from.
pub(crate) enum Origin {
    /// Counted from 1.
    Sample(usize, Case),
    Generated(Recipe),
}

impl Origin {
    pub(crate) fn case(&self) -> Result<Case, CaseError> {
        match self {
            Self::Sample(_, case) => Ok(case.clone()),
            Self::Generated(recipe) => recipe.case(),
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Sample(..) => "sample",
            Self::Generated(recipe) => recipe.kind.name,
        }
    }
}

/// `count` cases. Samples give way if the kinds would not otherwise have one case each.
pub(crate) fn suite(puzzle: Puzzle, count: usize, seed: u64) -> impl Iterator<Item = Origin> {
    let kinds = puzzle.kinds();
    let samples = (1..).zip(puzzle.samples()).map(|(number, case)| Origin::Sample(number, case));
    let generated = (0..).map(move |index: usize| {
        let (kind, seed) = (&kinds[index % kinds.len()], seed.wrapping_add(index as u64));
        let size = size(puzzle, kind, index / kinds.len(), seed);
        Origin::Generated(Recipe { puzzle, kind, size, seed })
    });
    samples.take(count.saturating_sub(kinds.len())).chain(generated).take(count)
}

fn size(puzzle: Puzzle, kind: &Kind, round: usize, seed: u64) -> Option<usize> {
    let (smallest, largest) = puzzle.sizes()?.judged.clone().into_inner();
    let least = kind.least_size().max(smallest);
    let one_of = |sizes: usize| least + (scramble(seed) % sizes as u64) as usize;
    Some(match (round, kind.trap) {
        (0, Trap::Cube(CubeTrap::Agree)) => smallest,
        (0, Trap::Cube(CubeTrap::Random) | Trap::Ties(TiesTrap::Random)) | (1, _) => largest,
        (0, _) => kind.telling_size(),
        _ if round.is_multiple_of(2) => one_of(SMALL),
        _ => one_of(largest + 1 - least),
    })
}
