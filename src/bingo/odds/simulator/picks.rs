//! The random numbers behind the call orders of many games at once.
//!
//! An order is built by insertion: ball i, from 0, goes after just `pick` of the i earlier balls,
//! with `pick` uniform in `0..=i`. Each order arises from just one list of picks.
//!
//! ChaCha would take longer than the games do, so it only seeds eight xoshiro256++ generators
//! (Blackman and Vigna), which step side by side. The loops here have fixed lengths, and the compiler
//! turns them into vectors of whatever width the caller was built for.

use crate::random::Random;

/// The games whose picks are drawn together.
pub(super) const GROUP: usize = 256;
/// Call times start at 1, and must fit in a byte.
pub(super) const MOST_BALLS: usize = u8::MAX as usize;

const GENERATORS: usize = 8;
/// The picks that are kept or redrawn together: two steps of the generators, at 16 bits a pick.
const BATCH: usize = 64;

pub(super) struct Picks {
    state: [[u64; GENERATORS]; 4],
}

impl Picks {
    pub(super) fn new(random: &mut Random) -> Self {
        Self { state: [(); 4].map(|()| [(); GENERATORS].map(|()| random.next_u64())) }
    }

    /// Draws the picks of one ball, for each game of a group.
    #[inline(always)]
    pub(super) fn fill(&mut self, ball: usize, picks: &mut [u8; GROUP]) {
        let bound = ball as u16 + 1;
        let uneven = bound.wrapping_neg() % bound;
        for picks in picks.as_chunks_mut::<BATCH>().0 {
            while self.try_batch(bound, picks) < uneven {}
        }
    }

    /// Lemire's multiply and reject. Returns the least fraction, by which the batch stands or falls.
    #[inline(always)]
    fn try_batch(&mut self, bound: u16, picks: &mut [u8; BATCH]) -> u16 {
        let mut bytes = [0; 2 * BATCH];
        for words in bytes.as_chunks_mut::<8>().0.as_chunks_mut().0 {
            self.step(words);
        }
        let mut least = u16::MAX;
        for (pick, &bytes) in picks.iter_mut().zip(bytes.as_chunks().0) {
            let draw = u16::from_le_bytes(bytes);
            *pick = ((u32::from(draw) * u32::from(bound)) >> 16) as u8;
            least = least.min(draw.wrapping_mul(bound));
        }
        least
    }

    #[inline(always)]
    fn step(&mut self, words: &mut [[u8; 8]; GENERATORS]) {
        let [a, b, c, d] = &mut self.state;
        for at in 0..GENERATORS {
            words[at] = a[at].wrapping_add(d[at]).rotate_left(23).wrapping_add(a[at]).to_le_bytes();
            let shifted = b[at] << 17;
            c[at] ^= a[at];
            d[at] ^= b[at];
            b[at] ^= c[at];
            a[at] ^= d[at];
            c[at] ^= shifted;
            d[at] = d[at].rotate_left(45);
        }
    }
}
