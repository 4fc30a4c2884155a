//! The cube against marking cells and scanning every line.

use cubingo::bingo::{CubeError, Diagonals, solve_cube};

use crate::support::dice::Dice;

/// Every run of `side` cells in a straight line, found by walking from every cell in every direction.
pub fn lines(side: usize, diagonals: Diagonals) -> Vec<Vec<u32>> {
    let n = side as i32;
    let digits = |code: i32, base: i32| [code / base / base, code / base % base, code % base];
    let mut lines = Vec::new();
    for start in (0..n.pow(3)).map(|cell| digits(cell, n)) {
        for step in (14..27).map(|code| digits(code, 3).map(|digit| digit - 1)) {
            let at = |along: i32| [0, 1, 2].map(|axis| start[axis] + along * step[axis]);
            let fixed: Vec<usize> = (0..3).filter(|&axis| step[axis] == 0).collect();
            let is_inner_diagonal =
                matches!(fixed[..], [axis] if ![0, n - 1].contains(&start[axis]));
            if at(n - 1).iter().all(|coordinate| (0..n).contains(coordinate))
                && !(is_inner_diagonal && diagonals == Diagonals::Faces)
            {
                lines.push((0..n).map(at).map(|[z, y, x]| ((z * n + y) * n + x) as u32).collect());
            }
        }
    }
    lines.sort();
    lines.dedup();
    lines
}

#[test]
fn each_side_has_its_number_of_lines() {
    let counts = [
        (Diagonals::Faces, [1, 28, 43, 64, 91, 124, 163, 208, 259, 316]),
        (Diagonals::Slices, [1, 28, 49, 76, 109, 148, 193, 244, 301, 364]),
    ];
    for side in 1..=10_usize {
        let cells: Vec<u32> = (0..side.pow(3) as u32).collect();
        let straight = lines(side, Diagonals::Slices);
        for (diagonals, counts) in counts {
            let wins = |line: &&Vec<u32>| solve_cube(side, &cells, line, diagonals).is_ok();
            assert_eq!(
                straight.iter().filter(wins).count(),
                counts[side - 1],
                "{side} {diagonals}"
            );
        }
    }
}

#[test]
fn the_first_bingo_is_that_of_mark_and_scan() {
    let mut dice = Dice::new(1);
    for side in 1..=7_usize {
        for diagonals in [Diagonals::Faces, Diagonals::Slices] {
            let lines = lines(side, diagonals);
            for round in 0..40 {
                // Every other cube has numbers too far apart for a table.
                let scale = if round % 2 == 0 { 1 } else { 9_999_991 };
                let [cells, draws] = [(); 2].map(|()| {
                    dice.order(side.pow(3)).iter().map(|number| number * scale).collect::<Vec<_>>()
                });
                let mut marked = vec![false; cells.len()];
                let expected = draws.iter().zip(1..).find_map(|(ball, call)| {
                    marked[cells.iter().position(|cell| cell == ball)?] = true;
                    let mut complete = lines.clone();
                    complete.retain(|line| line.iter().all(|&cell| marked[cell as usize]));
                    (!complete.is_empty()).then_some((*ball, call, complete))
                });
                let mut bingo = solve_cube(side, &cells, &draws, diagonals).unwrap();
                bingo.lines.sort();
                assert_eq!(Some((bingo.ball, bingo.call, bingo.lines)), expected);
            }
        }
    }
}

#[test]
fn faults_of_cells_and_draws_are_told_apart() {
    let cells = [1, 2, 3, 4, 5, 6, 7, 8];
    let fault =
        |cells: &[u32], draws: &[u32]| solve_cube(2, cells, draws, Diagonals::Faces).unwrap_err();
    assert_eq!(fault(&cells[1..], &cells), CubeError::CellCount { needed: 8, found: 7 });
    assert_eq!(
        fault(&[1, 2, 3, 4, 5, 6, 7, 2], &cells),
        CubeError::RepeatedCell { cell: 7, number: 2 }
    );
    assert_eq!(fault(&cells, &[1, 2, 1]), CubeError::RepeatedDraw { draw: 2, number: 1 });
    assert_eq!(fault(&cells, &[1, 2, 9]), CubeError::StrayDraw { draw: 2, number: 9 });
    assert_eq!(fault(&cells, &[1]), CubeError::NoBingo);
}
