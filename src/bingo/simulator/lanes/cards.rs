//! A deck as the lanes see it during one stage, and the rule by which its cards finish.

use std::borrow::Borrow;

use fearless_simd::Simd;

use super::row::{Clock, LaneRow, Vectors};
use crate::bingo::{Ball, Lines};

pub(super) struct LaneCards<'a> {
    cells: &'a [Option<Ball>],
    size: usize,
    /// The pattern's lines, shortest first, without the cells that are free on every card.
    lines: Vec<Box<[u32]>>,
    needed: usize,
}

impl<'a> LaneCards<'a> {
    pub(super) fn new(cells: &'a [Option<Ball>], size: usize, lines: &Lines) -> Self {
        let is_used: Vec<bool> =
            (0..size).map(|cell| cells[cell..].iter().step_by(size).any(Option::is_some)).collect();
        let trim =
            |line: &[u32]| line.iter().copied().filter(|&cell| is_used[cell as usize]).collect();
        let mut trimmed: Vec<Box<[u32]>> = lines.iter().map(trim).collect();
        trimmed.sort_by_key(|line| line.len());
        Self { cells, size, lines: trimmed, needed: lines.needed() }
    }

    pub(super) fn count(&self) -> usize {
        self.cells.len() / self.size
    }

    /// The cells of a card.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn lines(&self) -> &[Box<[u32]>] {
        &self.lines
    }

    /// The lines that win most often for the least work: the shortest, where one line is enough.
    pub(super) fn likeliest_lines(&self) -> &[Box<[u32]>] {
        let is_likely = |line: &[u32]| self.needed > 1 || line.len() == self.lines[0].len();
        &self.lines[..self.lines.partition_point(|line| is_likely(line))]
    }

    #[inline(always)]
    pub(super) fn cells_of(&self, card: usize) -> &'a [Option<Ball>] {
        &self.cells[card * self.size..][..self.size]
    }

    /// Points each of a card's cells at its ball's row, once for all the lines that cross there.
    #[inline(always)]
    pub(super) fn look_up<'r>(
        &self,
        card: usize,
        by_slot: &'r [LaneRow],
        by_cell: &mut [&'r LaneRow],
    ) {
        for (row, &cell) in by_cell.iter_mut().zip(self.cells_of(card)) {
            *row = &by_slot[Ball::slot(cell)];
        }
    }

    /// [`Lines::finish`] in every lane: when a card whose cells have these rows wins on `lines`.
    #[inline(always)]
    pub(super) fn finish<C: Clock, S: Simd>(
        &self,
        simd: S,
        lines: &[Box<[u32]>],
        cells: &[impl Borrow<LaneRow>],
    ) -> Vectors<S> {
        let [mut first, mut second, mut third] = [LaneRow::FULL.load(simd); 3];
        if self.needed == 1 {
            for line in lines {
                first = C::earlier(first, complete::<C, S>(simd, line, cells));
            }
            return first;
        }
        for line in lines {
            let time = complete::<C, S>(simd, line, cells);
            third = C::earlier(third, C::later(second, time));
            second = C::earlier(second, C::later(first, time));
            first = C::earlier(first, time);
        }
        if self.needed == 2 { second } else { third }
    }
}

#[inline(always)]
fn complete<C: Clock, S: Simd>(
    simd: S,
    line: &[u32],
    cells: &[impl Borrow<LaneRow>],
) -> Vectors<S> {
    // The same call each time, but with a length that the compiler knows and unrolls.
    match *line {
        [a, b, c, d] => latest::<C, S>(simd, &[a, b, c, d], cells),
        [a, b, c, d, e] => latest::<C, S>(simd, &[a, b, c, d, e], cells),
        _ => latest::<C, S>(simd, line, cells),
    }
}

#[inline(always)]
fn latest<C: Clock, S: Simd>(simd: S, line: &[u32], cells: &[impl Borrow<LaneRow>]) -> Vectors<S> {
    let mut time = cells[line[0] as usize].borrow().load(simd);
    for &cell in &line[1..] {
        time = C::later(time, cells[cell as usize].borrow().load(simd));
    }
    time
}
