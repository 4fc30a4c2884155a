//! Whether a cutout folds into a box.
//!
//! Once one square is laid on the box, every square joined to it has only one place to go. So the
//! cutout folds exactly when, from some start, no two squares land on one cell and every joined
//! pair is still joined. A box is its own mirror image, so the direction of the folds does not
//! matter. There are at most as many starts as squares, and only one for the cube.

use super::cuboid::Pose;
use super::{Cuboid, Cutout, Hinge, Place, Side};
use crate::prose::{counted, grouped};

/// Why a cutout does not fold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "reason", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Misfit {
    /// It has too few squares or too many.
    #[error("it has {} and needs {}", counted(*.squares, "square"), grouped(.needed))]
    Count {
        /// How many it has.
        squares: usize,
        /// How many cover the box.
        needed: usize,
    },
    /// It is not in one piece.
    #[error("the square at {} is not joined to the one at {}", .at[1], .at[0])]
    Pieces {
        /// Squares of two different pieces.
        at: [Place; 2],
    },
    /// Two squares land on each other.
    #[error("the squares at {} and at {} land on each other", .at[0], .at[1])]
    Overlap {
        /// The two squares, in reading order.
        at: [Place; 2],
    },
    /// Two joined squares would have to be cut apart.
    #[error("the squares at {} and at {} would have to be slit apart", .at[0], .at[1])]
    Slit {
        /// The two squares, in reading order.
        at: [Place; 2],
    },
}

impl Misfit {
    /// The two squares at fault, if the fault has a place.
    pub fn places(&self) -> Option<[Place; 2]> {
        match *self {
            Self::Count { .. } => None,
            Self::Pieces { at } | Self::Overlap { at } | Self::Slit { at } => Some(at),
        }
    }
}

impl Cuboid {
    /// Checks that `cutout` folds into this box along the grid, with no squares cut apart.
    /// Takes time in proportion to the square of the surface, at worst.
    ///
    /// # Errors
    /// Why it does not. A box can be laid on the paper in many ways; an overlap or a slit is the
    /// one in the way that gets furthest.
    pub fn fold(&self, cutout: &Cutout) -> Result<(), Misfit> {
        self.wrap(cutout).map(drop)
    }

    /// The pose of each square of a cutout that folds.
    pub(super) fn wrap(&self, cutout: &Cutout) -> Result<Vec<Pose>, Misfit> {
        let (squares, needed) = (cutout.squares().len(), self.squares());
        if squares != needed {
            return Err(Misfit::Count { squares, needed });
        }
        let hinges = cutout.hinges(0);
        if hinges.len() + 1 < squares
            && let Some(at) = cutout.apart()
        {
            return Err(Misfit::Pieces { at });
        }
        let mut furthest = (0, Pose::default());
        for &start in self.starts() {
            match self.first_overlap(&hinges, start) {
                Some((laid, _)) if laid > furthest.0 => furthest = (laid, start),
                Some(_) => {}
                None => {
                    let poses = self.lay(squares, &hinges, start);
                    if self.tears(cutout, &poses).next().is_none() {
                        return Ok(poses);
                    }
                    furthest = (squares, start);
                }
            }
        }
        Err(self.fault(cutout, &hinges, furthest.1))
    }

    /// The pose of each of `squares` squares, when the root of `hinges` lies in `start`.
    pub(super) fn lay(&self, squares: usize, hinges: &[Hinge], start: Pose) -> Vec<Pose> {
        let mut poses = vec![start; squares];
        for hinge in hinges {
            poses[hinge.child] = self.roll(poses[hinge.parent], hinge.side);
        }
        poses
    }

    /// How many squares are laid before one lands on another, and which two those are.
    fn first_overlap(&self, hinges: &[Hinge], start: Pose) -> Option<(usize, [usize; 2])> {
        let mut poses = vec![start; self.squares()];
        let mut covered_by = vec![None; self.squares()];
        covered_by[start.cell()] = Some(0);
        hinges.iter().zip(1..).find_map(|(hinge, laid)| {
            let pose = self.roll(poses[hinge.parent], hinge.side);
            poses[hinge.child] = pose;
            let under = covered_by[pose.cell()].replace(hinge.child)?;
            Some((laid, [under, hinge.child]))
        })
    }

    /// The joins that these poses pull apart.
    fn tears(&self, cutout: &Cutout, poses: &[Pose]) -> impl Iterator<Item = Hinge> {
        let sides =
            (0..poses.len()).flat_map(|parent| [(parent, Side::Right), (parent, Side::Down)]);
        sides
            .filter_map(|(parent, side)| {
                Some(Hinge { parent, side, child: cutout.neighbour(parent, side)? })
            })
            .filter(|join| self.roll(poses[join.parent], join.side) != poses[join.child])
    }

    /// What goes wrong from `start`. Four squares round a corner of the box overlap however they
    /// are cut, but where a ring round a hole tears, the overlaps depend on where it is slit.
    fn fault(&self, cutout: &Cutout, hinges: &[Hinge], start: Pose) -> Misfit {
        let places = |mut pair: [usize; 2]| {
            pair.sort_unstable();
            pair.map(|index| cutout.squares()[index].place)
        };
        let in_block = |join: &Hinge| {
            [1, 3].map(|quarters| join.side.turned(quarters)).into_iter().any(|side| {
                [join.parent, join.child].iter().all(|&end| cutout.neighbour(end, side).is_some())
            })
        };
        let poses = self.lay(self.squares(), hinges, start);
        let tear = self.tears(cutout, &poses).min_by_key(in_block);
        match (self.first_overlap(hinges, start), tear) {
            (Some((_, pair)), tear) if tear.as_ref().is_none_or(in_block) => {
                Misfit::Overlap { at: places(pair) }
            }
            (_, tear) => {
                Misfit::Slit { at: places(tear.map_or([0; 2], |join| [join.parent, join.child])) }
            }
        }
    }
}
