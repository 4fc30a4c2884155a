//! The fair draw.

use super::{Balls, Calls};
use crate::random::{Purpose, Random};

/// Every ball once, in a uniformly random order. A seed gives the same order in every release.
pub fn draw(balls: &Balls, seed: u64) -> Calls {
    let mut order = balls.by_name();
    Random::new(seed, Purpose::Draw).shuffle(&mut order);
    Calls::of_distinct(balls, order)
}
