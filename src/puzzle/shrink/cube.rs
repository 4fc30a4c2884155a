//! A smaller cube, numbered in order, with few draws before the win.

use std::ops::Range;

use super::{Edit, Simplifier, ranking};
use crate::bingo::{Diagonals, solve_cube};
use crate::puzzle::{Case, CubeCase};

pub(super) const SIMPLIFIER: Simplifier<CubeCase> = Simplifier {
    edits: &[
        // Slices that go in mirrored pairs leave every diagonal a diagonal.
        Edit {
            parts: |cube| cube.side / 2,
            apply: |cube, gone| without(cube, |at| gone.contains(&at.min(cube.side - 1 - at))),
        },
        Edit {
            parts: |cube| cube.side,
            apply: |cube, gone| without(cube, |at| gone.contains(&at)),
        },
        Edit { parts: |_| 1, apply: |cube, _| numbered_in_order(cube) },
        Edit { parts: last_call, apply: postponed },
        Edit { parts: |_| 1, apply: |cube, _| rest_in_order(cube) },
    ],
    weight: |cube| {
        let numbers = cube.cells.iter().chain(&cube.draws).map(|&number| number as usize);
        [cube.side, last_call(cube)].into_iter().chain(numbers).collect()
    },
    case: Case::Cube,
};

/// The draw by which the game is over under both readings.
fn last_call(CubeCase { side, cells, draws }: &CubeCase) -> usize {
    solve_cube(*side, cells, draws, Diagonals::Faces).map_or(draws.len(), |bingo| bingo.call)
}

/// Without the same slices along each of the three axes, unless that leaves nothing.
fn without(cube: &CubeCase, is_gone: impl Fn(usize) -> bool) -> CubeCase {
    let (old, side) = (cube.side, (0..cube.side).filter(|&at| !is_gone(at)).count());
    if side == 0 {
        return cube.clone();
    }
    let stays =
        |&cell: &usize| ![cell / old / old, cell / old % old, cell % old].into_iter().any(&is_gone);
    let cells: Vec<u32> = (0..cube.cells.len()).filter(stays).map(|at| cube.cells[at]).collect();
    let rank = ranking(&cells);
    let [cells, draws] = [&cells, &cube.draws].map(|list| list.iter().filter_map(&rank).collect());
    CubeCase { side, cells, draws }
}

fn numbered_in_order(cube: &CubeCase) -> CubeCase {
    let mut renamed = vec![0; cube.cells.len() + 1];
    cube.cells.iter().zip(1..).for_each(|(&old, new)| renamed[old as usize] = new);
    let [cells, draws] = [&cube.cells, &cube.draws]
        .map(|list| list.iter().map(|&old| renamed[old as usize]).collect());
    CubeCase { side: cube.side, cells, draws }
}

fn postponed(cube: &CubeCase, draws: Range<usize>) -> CubeCase {
    let mut edited = cube.clone();
    edited.draws[draws.start..].rotate_left(draws.len());
    edited
}

fn rest_in_order(cube: &CubeCase) -> CubeCase {
    let mut edited = cube.clone();
    edited.draws[last_call(cube)..].sort_unstable();
    edited
}
