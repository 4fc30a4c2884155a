//! The random numbers behind the call orders of a group of games, in their plain form.
//!
//! An order is built by insertion: ball i, from 0, goes after just `pick` of the i earlier balls,
//! with `pick` uniform in `0..=i`. Each order arises from just one list of picks.
//!
//! ChaCha would take longer than the games do, so it only seeds eight xoshiro256++ generators
//! (Blackman and Vigna), which step side by side. The lanes draw these same picks with vectors.

use super::spells::FIRST_SPELL;
use crate::random::Random;

/// The games whose picks are drawn together.
pub(super) const GROUP: usize = 256;

const GENERATORS: usize = 8;
/// The picks that are kept or redrawn together: two steps of the generators, at 16 bits a pick.
const BATCH: usize = 64;

pub(super) struct Picks {
    /// Each of xoshiro's four words, for each generator.
    pub state: [[u64; GENERATORS]; 4],
}

impl Picks {
    pub(super) fn new(random: &mut Random) -> Self {
        Self { state: [(); 4].map(|()| [(); GENERATORS].map(|()| random.next_u64())) }
    }

    /// Draws the picks of one ball, for each game of a group, by Lemire's multiply and reject.
    pub(super) fn fill(&mut self, ball: usize, picks: &mut [u8; GROUP]) {
        let bound = ball as u16 + 1;
        for picks in picks.chunks_mut(BATCH) {
            let draws = loop {
                let draws = [self.step(), self.step()];
                let is_fair = |draw: &u16| draw.wrapping_mul(bound) >= least_fair_fraction(bound);
                if draws.as_flattened().iter().all(is_fair) {
                    break draws;
                }
            };
            for (game, pick) in picks.iter_mut().enumerate() {
                *pick = ((u32::from(draws[game % 2][game / 2]) * u32::from(bound)) >> 16) as u8;
            }
        }
    }

    /// Draws the spell of one ball, for each game of a group.
    pub(super) fn fill_spells(&mut self, spells: &mut [u8; GROUP]) {
        for spells in spells.chunks_mut(BATCH) {
            let bytes = self.step().map(u16::to_le_bytes);
            for (spell, &byte) in spells.iter_mut().zip(bytes.as_flattened()) {
                *spell = byte.max(FIRST_SPELL);
            }
        }
    }

    fn step(&mut self) -> [u16; BATCH / 2] {
        let [a, b, c, d] = &mut self.state;
        let mut words = [0; GENERATORS];
        for at in 0..GENERATORS {
            words[at] = a[at].wrapping_add(d[at]).rotate_left(23).wrapping_add(a[at]);
            let shifted = b[at] << 17;
            c[at] ^= a[at];
            d[at] ^= b[at];
            b[at] ^= c[at];
            a[at] ^= d[at];
            c[at] ^= shifted;
            d[at] = d[at].rotate_left(45);
        }
        std::array::from_fn(|draw| (words[draw / 4] >> (draw % 4 * 16)) as u16)
    }
}

/// A draw times `bound` whose low 16 bits fall below this would favour some picks.
#[inline]
pub(super) fn least_fair_fraction(bound: u16) -> u16 {
    bound.wrapping_neg() % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_draws_that_are_kept_give_every_pick_equally_often() {
        for bound in [3, 75, 255] {
            let mut counts = vec![0; usize::from(bound)];
            for product in (0..1 << 16).map(|draw| draw * usize::from(bound)) {
                counts[product >> 16] += usize::from(product as u16 >= least_fair_fraction(bound));
            }
            assert!(counts.iter().all(|&count| count == (1 << 16) / counts.len()));
        }
    }
}
