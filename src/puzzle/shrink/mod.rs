//! Making a failing case small and plain, while it stays within the statement and still fails.
//!
//! Cutting a case down stalls early: take a card out of a tangled deck, and the ties that it blocked
//! are open. So small generated cases are tried first. Then each edit is tried on all the parts of
//! the case, on each half of them, and so on down to single parts, until none helps. Only a lighter
//! case is ever tried, so this ends.

mod cube;
mod nets;
mod ties;

use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashSet;

use super::{Case, Puzzle, Recipe};

/// Generated cases go up to this size, with this many of each kind at each size.
const SMALL: usize = 8;
const TRIES: u64 = 2;

/// One way to simplify some parts of a case, such as its cards or its draws.
struct Edit<T> {
    parts: fn(&T) -> usize,
    apply: fn(&T, Range<usize>) -> T,
}

/// How to simplify the cases of one puzzle.
struct Simplifier<T: 'static> {
    edits: &'static [Edit<T>],
    /// Compared in order: the lighter of two cases is the easier to trace by hand.
    weight: fn(&T) -> Vec<usize>,
    case: fn(T) -> Case,
}

/// Tells whether the solution fails on a case, or breaks off the search.
type Fails<'a> = &'a mut dyn FnMut(&Case) -> ControlFlow<(), bool>;

/// Looks for simpler cases than `case`, on which a solution fails. Each case for which `fails` says
/// so is simpler than all before it, so the last is the result.
pub(crate) fn shrink(puzzle: Puzzle, case: Case, seed: u64, fails: Fails<'_>) -> ControlFlow<()> {
    let mut tried = FxHashSet::default();
    let fails: Fails<'_> = &mut |case| {
        if tried.insert(case.clone()) { fails(case) } else { ControlFlow::Continue(false) }
    };
    match smaller_generated(puzzle, &case, seed, fails)?.unwrap_or(case) {
        Case::Cube(cube) => cube::SIMPLIFIER.run(cube, fails),
        Case::Ties(numbers) => ties::SIMPLIFIER.run(numbers, fails),
        Case::Nets(pair) => nets::SIMPLIFIER.run(pair, fails),
    }
}

fn smaller_generated(
    puzzle: Puzzle,
    case: &Case,
    seed: u64,
    fails: Fails<'_>,
) -> ControlFlow<(), Option<Case>> {
    for size in 1..case.size().unwrap_or(0).min(SMALL + 1) {
        for seed in (1..=TRIES).map(|back| seed.wrapping_sub(back)) {
            let make = |kind| Recipe::new(puzzle, Some(kind), Some(size), seed)?.case();
            // A kind that needs a larger size is passed over.
            for smaller in puzzle.kinds().iter().flat_map(make) {
                if fails(&smaller)? {
                    return ControlFlow::Continue(Some(smaller));
                }
            }
        }
    }
    ControlFlow::Continue(None)
}

impl<T: Clone + PartialEq> Simplifier<T> {
    fn run(&self, mut best: T, fails: Fails<'_>) -> ControlFlow<()> {
        loop {
            let before = best.clone();
            self.edits.iter().try_for_each(|edit| self.by_halves(edit, &mut best, fails))?;
            if best == before {
                return ControlFlow::Continue(());
            }
        }
    }

    fn by_halves(&self, edit: &Edit<T>, best: &mut T, fails: Fails<'_>) -> ControlFlow<()> {
        let mut length = (edit.parts)(best).next_power_of_two();
        while length > 0 {
            // From the end, so that the parts still to be tried keep their places.
            for start in (0..(edit.parts)(best)).step_by(length).rev() {
                let end = (start + length).min((edit.parts)(best));
                let edited = (edit.apply)(best, start.min(end)..end);
                let is_lighter = (self.weight)(&edited) < (self.weight)(best);
                if is_lighter && fails(&(self.case)(edited.clone()))? {
                    *best = edited;
                }
            }
            length /= 2;
        }
        ControlFlow::Continue(())
    }
}

/// Gives each of `among` its rank, from 1.
fn ranking(among: &[u32]) -> impl Fn(&u32) -> Option<u32> + use<> {
    let mut rising = among.to_vec();
    rising.sort_unstable();
    rising.dedup();
    move |number| rising.binary_search(number).ok().map(|rank| rank as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::cutouts::read_puzzle;
    use crate::formats::judge_input::{read_cube, read_ties};
    use crate::puzzle::suite;
    use crate::random::{Purpose, Random};

    #[test]
    fn every_case_tried_is_one_that_the_statement_allows() {
        let mut random = Random::new(1, Purpose::PuzzleInput);
        for puzzle in [Puzzle::Cube, Puzzle::Ties, Puzzle::Nets] {
            let mut tried = 0;
            for case in suite(puzzle, 30, 1).map(|origin| origin.case().unwrap()) {
                let (size, enough) = (case.size(), tried + 150);
                let _ = shrink(puzzle, case, 1, &mut |case| {
                    let text = case.text().into_bytes();
                    match puzzle {
                        Puzzle::Cube => drop(read_cube(&text, true).unwrap()),
                        Puzzle::Ties => drop(read_ties(&text, true).unwrap()),
                        Puzzle::Nets => drop(read_puzzle(&text, true).unwrap()),
                    }
                    assert!(case.size() <= size);
                    tried += 1;
                    // Were small cases to fail, large ones would never be edited.
                    let fails =
                        case.size() >= size.map(|size| size * 9 / 10) && random.below(3) == 0;
                    if tried < enough {
                        ControlFlow::Continue(fails)
                    } else {
                        ControlFlow::Break(())
                    }
                });
            }
            assert!(tried > 100, "{puzzle}: {tried}");
        }
    }
}
