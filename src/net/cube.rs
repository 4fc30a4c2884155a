//! A folded cube, and when two are the same.
//!
//! Two cubes are the same when some symmetry takes one's labels to the other's, so each is known by
//! the least list of labels that a symmetry gives it. Labels may repeat, and a [`mark`] is listed as
//! it then looks.

use std::collections::BTreeMap;

use super::cuboid::{Pose, Symmetry};
use super::{Cuboid, Cutout, Face, Mark, Misfit, Place, Side, Square, mark};

/// The ways to give three things to a cube's three axes.
pub(super) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Which ways the paper may be folded, and so which cubes are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FoldRule {
    /// All folds inward or all outward, so a cube is the same as its mirror image.
    #[default]
    EitherWay,
    /// The labels end up outside, so only rotations count. School worksheets mean this.
    PrintedSideOut,
}

/// A cutout folded into a cube with its printed side out.
#[derive(Clone, Copy, Debug)]
pub struct Cube {
    /// In the order of [`Face::ALL`].
    faces: [Landing; 6],
}

/// The square that makes a face, and how it lies there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing {
    pub place: Place,
    pub label: char,
    /// Seen from outside, the label is turned this many quarters clockwise from the way that
    /// its [`Face`] stands.
    pub quarters: usize,
}

impl Landing {
    /// The label as it looks on its face.
    pub(super) fn shown(self) -> char {
        mark::turned(self.label, self.quarters)
    }
}

impl Cutout {
    /// Folds every joined edge by a right angle.
    ///
    /// # Errors
    /// Why that makes no cube. It is never [`Misfit::Slit`]: six squares cannot ring a hole.
    pub fn fold_cube(&self) -> Result<Cube, Misfit> {
        let poses = Cuboid::cube().wrap(self)?;
        Ok(Cube::from_poses(std::array::from_fn(|index| (self.squares()[index], poses[index]))))
    }
}

impl Cube {
    fn from_poses(mut squares: [(Square, Pose); 6]) -> Self {
        squares.sort_unstable_by_key(|&(_, pose)| pose);
        let landing = |(Square { place, label }, pose): (Square, Pose)| Landing {
            place,
            label,
            quarters: pose.quarters(),
        };
        Self { faces: squares.map(landing) }
    }

    /// The labels of opposite faces, sorted within each pair and between the pairs.
    pub fn opposite_pairs(&self) -> [[char; 2]; 3] {
        self.axes().map(|axis| axis.map(|face| self.on(face).label))
    }

    /// Whether its faces are pips, and opposite ones make 7.
    pub(crate) fn is_die(&self) -> bool {
        self.opposite_pairs() == [0, 1, 2].map(|low| [Mark::PIPS[low], Mark::PIPS[5 - low]])
    }

    /// [`Cube::opposite_pairs`], with every mark stood upright.
    pub(crate) fn upright_pairs(&self) -> [[char; 2]; 3] {
        let upright = |landing: Landing| Landing { label: mark::upright(landing.label), ..landing };
        Self { faces: self.faces.map(upright) }.opposite_pairs()
    }

    /// The faces of [`Cube::opposite_pairs`], in its order.
    pub(super) fn axes(&self) -> [[Face; 2]; 3] {
        let label = |face| self.on(face).label;
        let mut axes = [Face::Front, Face::Right, Face::Top].map(|face| [face, face.opposite()]);
        axes.iter_mut().for_each(|axis| axis.sort_by_key(|&face| label(face)));
        axes.sort_by_key(|axis| axis.map(label));
        axes
    }

    /// Whether the two cubes are the same. Which way up a label stands does not matter, but for
    /// four marks that turn with the paper: an arrow `↑→↓←`, a bar `│─`, a shaded half `⬒◨⬓◧` and a
    /// shaded corner `◤◥◢◣`.
    pub fn matches(&self, other: &Self, rule: FoldRule) -> bool {
        self.identity(rule) == other.identity(rule)
    }

    /// What is on `face`. As folded, the cutout's first square is the front, and upright.
    pub(crate) fn on(&self, face: Face) -> Landing {
        self.faces[face as usize]
    }

    /// The 24 ways to hold this cube.
    pub(crate) fn rotations(&self) -> impl Iterator<Item = Self> {
        self.images(FoldRule::PrintedSideOut)
    }

    /// The square and side that `side` of the square on `face` meets: across a fold, or across a
    /// seam that is glued. Sides are as they lie on the flat paper.
    pub(crate) fn meets(&self, face: Face, side: Side) -> (Landing, Side) {
        let beyond = Cuboid::cube().roll(self.pose(face), side);
        let other = self.faces[beyond.cell()];
        (other, side.opposite().turned(4 + beyond.quarters() - other.quarters))
    }

    fn pose(&self, face: Face) -> Pose {
        Pose::new(face as usize, self.on(face).quarters)
    }

    fn images(&self, rule: FoldRule) -> impl Iterator<Item = Self> {
        let allowed = move |symmetry: &&Symmetry| rule == FoldRule::EitherWay || !symmetry.mirrors;
        Cuboid::cube().symmetries().iter().filter(allowed).map(|symmetry| {
            Self::from_poses(Face::ALL.map(|face| {
                let Landing { place, label, .. } = self.on(face);
                let label = if symmetry.mirrors { mark::mirrored(label) } else { label };
                (Square { place, label }, symmetry.image[self.pose(face).index()])
            }))
        })
    }

    fn identity(&self, rule: FoldRule) -> [char; 6] {
        let labels = |cube: Self| cube.faces.map(Landing::shown);
        self.images(rule).map(labels).fold(labels(*self), Ord::min)
    }
}

/// The groups of two or more that are the same cube, by their keys, in order.
pub(crate) fn alike<'a>(
    cubes: impl IntoIterator<Item = (usize, &'a Cube)>,
    rule: FoldRule,
) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (key, cube) in cubes {
        groups.entry(cube.identity(rule)).or_default().push(key);
    }
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort_unstable();
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cross() -> Cube {
        Cutout::from_rows([".A..", "BCDE", ".F.."]).fold_cube().unwrap()
    }

    #[test]
    fn labels_are_turned_as_the_fold_turns_them() {
        let held = cross().rotations().find(|cube| {
            let front = cube.on(Face::Front);
            (front.label, front.quarters) == ('C', 0)
        });
        let faces = held.unwrap().faces;
        assert_eq!(faces.map(|face| face.label), ['C', 'E', 'D', 'B', 'A', 'F']);
        assert!(faces.iter().all(|face| face.quarters == 0));
        // With A in front, B hangs on the left with its top towards the front: a quarter clockwise.
        assert_eq!(cross().on(Face::Left).quarters, 1);
    }

    #[test]
    fn edges_meet_across_folds_and_seams() {
        let meets = |side| {
            let (other, side) = cross().meets(Face::Front, side);
            (other.label, side)
        };
        assert_eq!(Side::ALL.map(meets), ['E', 'D', 'C', 'B'].map(|label| (label, Side::Up)));
    }
}
