//! Call orders for more balls than a byte can number, in their plain form.
//!
//! Each ball falls at random into one of 255 *spells* of calls, and within a spell the balls come in
//! the order of their lots. All balls are treated alike and apart, so every order is equally likely.
//! The lanes play on spells as they would on calls, and draw lots only in a game's last spell.

use crate::bingo::Ball;
use crate::random::{Random, scramble};

/// Spell 0 is that of the free cells, so the first spell is twice as long as the others.
pub(super) const FIRST_SPELL: u8 = 1;

/// One game's lots: a SplitMix64 stream, which can be read at any place and never repeats a value.
#[derive(Clone, Copy)]
pub(super) struct Lots(u64);

impl Lots {
    pub(super) fn new(random: &mut Random) -> Self {
        Self(random.next_u64())
    }

    #[inline]
    pub(super) fn of(self, ball: Ball) -> u64 {
        scramble(self.0.wrapping_add((ball.index() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }
}
