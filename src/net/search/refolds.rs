//! The other ways to fold the paper that is being grown.
//!
//! They are followed square by square beside the main one. Nearly all overlap within a few squares,
//! so the deep branches, which are most of the search, carry almost none.

use super::surface::{CellSet, MOST_CELLS, Surface, members};
use crate::net::cuboid::Pose;

/// A set of [`Surface::other_starts`]. A box has at most as many starts as cells.
pub(super) type Starts = u32;

/// For each square laid and each start that has not overlapped by then.
pub(super) struct Refolds {
    poses: [[Pose; MOST_CELLS]; MOST_CELLS],
    /// The cells under that square and the earlier ones.
    covered: [[CellSet; MOST_CELLS]; MOST_CELLS],
}

impl Refolds {
    /// With only the first square laid.
    pub(super) fn new(surface: &Surface) -> Self {
        let mut refolds = Self {
            poses: [[Pose::default(); MOST_CELLS]; MOST_CELLS],
            covered: [[0; MOST_CELLS]; MOST_CELLS],
        };
        for (start, &pose) in surface.other_starts.iter().enumerate() {
            refolds.poses[0][start] = pose;
            refolds.covered[0][start] = 1 << pose.cell();
        }
        refolds
    }

    /// Lays `square` on `side` of `parent` from each of `starts`, and returns those where it fits.
    pub(super) fn lay(
        &mut self,
        surface: &Surface,
        starts: Starts,
        square: usize,
        (parent, side): (usize, usize),
    ) -> Starts {
        let mut overlapping = 0;
        for start in members(starts.into()) {
            let pose = surface.steps[self.poses[parent][start].index()][side].pose;
            let covered = self.covered[square - 1][start];
            overlapping |= (covered >> pose.cell() & 1) << start;
            self.poses[square][start] = pose;
            self.covered[square][start] = covered | 1 << pose.cell();
        }
        starts & !overlapping
    }

    pub(super) fn pose(&self, square: usize, start: usize) -> Pose {
        self.poses[square][start]
    }
}
