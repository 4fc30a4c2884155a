//! The call times of 256 games, with no lane ever indexed by another.
//!
//! A ball that is inserted with pick p has time p + 1, and each later ball that is inserted ahead of
//! it adds one. That is a comparison and a subtraction for every two balls, which for 75 balls is
//! still several times as fast as shuffling the games one by one.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x64};

use super::super::picks::Picks;
use super::row::{PARTS, Row};

/// Moves a byte between the unsigned and the signed order: before AVX-512, only signed ones compare.
const SIGN: u8 = 0x80;

/// Fills one row for each ball.
#[inline(always)]
pub(super) fn shuffle<S: Simd>(simd: S, picks: &mut Picks, rows: &mut [Row]) {
    for (ball, row) in rows.iter_mut().enumerate() {
        picks.fill(ball, &mut row.0);
        let mut signed = row.load(simd);
        for part in &mut signed {
            *part ^= SIGN;
        }
        row.store(signed);
    }
    for ball in 0..rows.len() {
        let mut times = rows[ball].load(simd);
        for time in &mut times {
            *time += 1;
        }
        for later in &rows[ball + 1..] {
            for part in 0..PARTS {
                times[part] = make_room(times[part], later.part(simd, part));
            }
        }
        for time in &mut times {
            *time ^= SIGN;
        }
        rows[ball].store(times);
    }
}

#[inline(always)]
fn make_room<S: Simd>(time: u8x64<S>, pick: u8x64<S>) -> u8x64<S> {
    let (time, pick): (i8x64<S>, i8x64<S>) = (time.bitcast(), pick.bitcast());
    // A true lane is −1.
    (time - time.simd_gt(pick).to_vector()).bitcast()
}
