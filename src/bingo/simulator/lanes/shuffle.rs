//! The call times of 256 games, with no lane ever indexed by another.
//!
//! A ball that is inserted with pick p has time p + 1, and each later ball that is inserted ahead of
//! it adds one. That is a comparison and an addition for every two balls, which for 75 balls is
//! still several times as fast as shuffling the games one by one.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x64, u16x32, u64x8};

use super::super::picks::{Picks, least_fair_fraction};
use super::super::spells::FIRST_SPELL;
use super::row::{LaneRow, PARTS};

/// Moves a byte between the unsigned and the signed order: before AVX-512, only signed ones compare.
const SIGN: u8 = 0x80;

/// Fills one row for each ball.
#[inline(always)]
pub(super) fn shuffle<S: Simd>(simd: S, picks: &mut Picks, rows: &mut [LaneRow]) {
    let mut generators = Generators::load(simd, picks);
    for (bound, row) in (1..).zip(rows.iter_mut()) {
        let least_fair = least_fair_fraction(bound);
        for bytes in row.0.as_chunks_mut().0 {
            (generators.picks(bound, least_fair) ^ SIGN).store_array(bytes);
        }
    }
    generators.store(picks);
    for part in 0..PARTS {
        // Each step waits for the one before it, so twelve registers' worth of balls go side by side.
        match S::u8s::LEN {
            64 => insert::<12, S>(simd, rows, part),
            32 => insert::<6, S>(simd, rows, part),
            _ => insert::<3, S>(simd, rows, part),
        }
    }
}

/// Fills one row for each ball with its spells, which stand in for call times.
#[inline(always)]
pub(super) fn scatter<S: Simd>(simd: S, picks: &mut Picks, rows: &mut [LaneRow]) {
    let mut generators = Generators::load(simd, picks);
    for row in rows {
        for bytes in row.0.as_chunks_mut().0 {
            let draws: u8x64<S> = generators.step().bitcast();
            draws.max(u8x64::splat(simd, FIRST_SPELL)).store_array(bytes);
        }
    }
    generators.store(picks);
}

/// Turns picks into times in one part of each row, `BALLS` balls at a time.
#[inline(always)]
fn insert<const BALLS: usize, S: Simd>(simd: S, mut rows: &mut [LaneRow], part: usize) {
    while !rows.is_empty() {
        let (ours, later) = rows.split_at_mut(BALLS.min(rows.len()));
        let mut times = [u8x64::splat(simd, 0); BALLS];
        for ball in 0..BALLS {
            let Some(row) = ours.get(ball) else { break };
            let pick = row.part(simd, part);
            // Fixed bounds let the compiler unroll both loops, and keep the times in registers.
            for (earlier, time) in times.iter_mut().enumerate() {
                if earlier < ball {
                    *time = make_room(*time, pick);
                }
            }
            times[ball] = pick + 1;
        }
        for row in &*later {
            let pick = row.part(simd, part);
            for time in &mut times {
                *time = make_room(*time, pick);
            }
        }
        for (row, time) in ours.iter_mut().zip(times) {
            (time ^ SIGN).store_array(&mut row.0.as_chunks_mut().0[part]);
        }
        rows = later;
    }
}

#[inline(always)]
fn make_room<S: Simd>(time: u8x64<S>, pick: u8x64<S>) -> u8x64<S> {
    let (time, pick): (i8x64<S>, i8x64<S>) = (time.bitcast(), pick.bitcast());
    let is_behind = time.simd_gt(pick);
    if S::u8s::LEN == 64 {
        // One masked instruction. No time saturates, but a plain sum would be compiled as below.
        is_behind.select(time.saturating_add(1), time).bitcast()
    } else {
        // A true lane is −1.
        (time - is_behind.to_vector()).bitcast()
    }
}

/// [`Picks`] in registers.
struct Generators<S: Simd>([u64x8<S>; 4]);

impl<S: Simd> Generators<S> {
    #[inline(always)]
    fn load(simd: S, picks: &Picks) -> Self {
        let [a, b, c, d] = picks.state;
        Self([a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)])
    }

    #[inline(always)]
    fn store(self, picks: &mut Picks) {
        for (words, vector) in picks.state.iter_mut().zip(self.0) {
            vector.store_array(words);
        }
    }

    #[inline(always)]
    fn picks(&mut self, bound: u16, least_fair: u16) -> u8x64<S> {
        loop {
            let (even, odd) = (self.step(), self.step());
            if (even * bound).min(odd * bound).simd_ge(least_fair).all_true() {
                // Else the compiler widens the bound outside the loop, and then every draw to match.
                let bounds = black_box(u16x32::splat(even.simd, bound));
                return (scaled(even, bounds) | scaled(odd, bounds) << 8).bitcast();
            }
        }
    }

    #[inline(always)]
    fn step(&mut self) -> u16x32<S> {
        let [a, b, c, d] = self.0;
        let (c_next, d_next) = (c ^ a, d ^ b);
        self.0 = [a ^ d_next, b ^ c_next, c_next ^ b << 17, d_next << 45 | d_next >> 19];
        let sum = a + d;
        ((sum << 23 | sum >> 41) + a).bitcast()
    }
}

/// `draws * bounds >> 16`, of which the compiler makes one instruction. As words of another width,
/// the result keeps a later shift from being merged into it and spoiling that.
#[inline(always)]
fn scaled<S: Simd>(draws: u16x32<S>, bounds: u16x32<S>) -> u64x8<S> {
    let (first, last) = draws.widening_mul(bounds);
    first.bitcast::<u16x32<S>>().unzip_high(last.bitcast::<u16x32<S>>()).bitcast()
}
