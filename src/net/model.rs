//! A cutout as hinged squares, for a picture that folds it bit by bit.
//!
//! One square of each piece is held still, facing the viewer, and every other hangs on a side of an
//! earlier one. To bend all hinges away from the viewer by a right angle is to fold the cutout
//! with its printed side out. The hinges are those that [`Cuboid::fold`] bends, so the squares
//! that collide in the picture include the two that it names.

use serde::Serialize;

use super::cuboid::Pose;
use super::{Cube, Cuboid, Cutout, Face, Hinge, Place, Side, Square};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Model {
    /// Each after the one that it hangs on.
    flaps: Vec<Flap>,
    /// To bring the finished cube into line with another, this face is swung to the front,
    facing: Face,
    /// and then given this many quarter turns clockwise.
    turns: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Flap {
    place: Place,
    label: char,
    /// The flap that this one hangs on, and on which side of it.
    hinge: Option<(usize, Side)>,
    /// Whether another square lands on the same face.
    collides: bool,
    /// How many earlier flaps do.
    layer: usize,
    /// On a cube, which of [`Cube::opposite_pairs`] it belongs to.
    pair: Option<usize>,
}

impl Model {
    const EMPTY: Self = Self { flaps: Vec::new(), facing: Face::Front, turns: 0 };

    /// A model of each cutout. Cubes end up held as much like the first as they can be.
    /// Takes time in proportion to the cube of a cutout's squares, so it is for small ones.
    pub(crate) fn side_by_side(cutouts: &[Cutout]) -> Vec<Self> {
        let mut first: Option<Cube> = None;
        let model = |cutout: &Cutout| {
            let Ok(cube) = cutout.fold_cube() else { return Self::of_misfit(cutout) };
            let held = held_by_the_middle(cutout, &cube);
            let front = held_like(&held, first.get_or_insert(held)).on(Face::Front);
            let facing = held.face_at(front.place).unwrap_or(Face::Front);
            let turns = (4 + front.quarters - held.on(facing).quarters) % 4;
            Self { facing, turns, ..Self::of_cube(cutout, &held) }
        };
        cutouts.iter().map(model).collect()
    }

    fn of_cube(cutout: &Cutout, held: &Cube) -> Self {
        let mut model = Self::EMPTY;
        let root = cutout.index_at(held.on(Face::Front).place).unwrap_or(0);
        model.add_piece(cutout, &cutout.hinges(0), root);

        let axes = held.axes();
        for flap in &mut model.flaps {
            let is_here = |&face: &Face| held.on(face).place == flap.place;
            flap.pair = axes.iter().position(|faces| faces.iter().any(is_here));
        }
        model
    }

    /// Each piece is held by a square that collides, if it has one, so that the fault is in sight.
    fn of_misfit(cutout: &Cutout) -> Self {
        let mut model = Self::EMPTY;
        for (first, square) in cutout.squares().iter().enumerate() {
            if model.flaps.iter().all(|flap| flap.place != square.place) {
                let hinges = cutout.hinges(first);
                let landed = landings(cutout, &hinges, first);
                let is_alone =
                    |cell| landed.iter().filter(|&&(_, other)| other == cell).count() == 1;
                let rank = |&&(index, cell): &&_| (is_alone(cell), remoteness(&hinges, index));
                let root = landed.iter().min_by_key(rank).map_or(first, |&(index, _)| index);
                model.add_piece(cutout, &hinges, root);
            }
        }
        model
    }

    fn add_piece(&mut self, cutout: &Cutout, hinges: &[Hinge], root: usize) {
        let hinges = hung_from(hinges, root);
        let landed = landings(cutout, &hinges, root);
        let start = self.flaps.len();
        let flap_of = |square| landed.iter().position(|&(index, _)| index == square);
        for (order, &(index, cell)) in landed.iter().enumerate() {
            let Square { place, label } = cutout.squares()[index];
            let on_cell = |among: &[(_, _)]| among.iter().filter(|(_, at)| *at == cell).count();
            let hinge = hinges.iter().find(|hinge| hinge.child == index);
            self.flaps.push(Flap {
                place,
                label,
                hinge: hinge.and_then(|hinge| Some((start + flap_of(hinge.parent)?, hinge.side))),
                collides: on_cell(&landed) > 1,
                layer: on_cell(&landed[..order]),
                pair: None,
            });
        }
    }
}

/// `root` and then each square that hangs on it, with the cell of the cube that it lands on.
fn landings(cutout: &Cutout, hinges: &[Hinge], root: usize) -> Vec<(usize, usize)> {
    let poses = Cuboid::cube().lay(cutout.squares().len(), hinges, Pose::default());
    let squares = std::iter::once(root).chain(hinges.iter().map(|hinge| hinge.child));
    squares.map(|index| (index, poses[index].cell())).collect()
}

/// The same hinges, nearest to `root` first and each leading away from it.
fn hung_from(hinges: &[Hinge], root: usize) -> Vec<Hinge> {
    let reversed = |&Hinge { parent, side, child }: &Hinge| Hinge {
        parent: child,
        side: side.opposite(),
        child: parent,
    };
    let both_ways = || hinges.iter().copied().chain(hinges.iter().map(reversed));
    let mut hung: Vec<Hinge> = both_ways().filter(|hinge| hinge.parent == root).collect();
    for next in 0..hinges.len() {
        let Hinge { parent, child, .. } = hung[next];
        hung.extend(both_ways().filter(|hinge| hinge.parent == child && hinge.child != parent));
    }
    hung
}

/// How many hinges lie between `root` and each other square, in all.
fn remoteness(hinges: &[Hinge], root: usize) -> usize {
    let mut depths = std::collections::BTreeMap::from([(root, 0)]);
    for hinge in hung_from(hinges, root) {
        depths.insert(hinge.child, depths[&hinge.parent] + 1);
    }
    depths.values().sum()
}

fn held_by_the_middle(cutout: &Cutout, cube: &Cube) -> Cube {
    let hinges = cutout.hinges(0);
    let rank = |held: &Cube| {
        let front = held.on(Face::Front);
        (front.quarters, cutout.index_at(front.place).map(|index| remoteness(&hinges, index)))
    };
    cube.rotations().min_by_key(rank).unwrap_or(*cube)
}

/// With the labels of `other` on all faces if that can be, and else on the front and the top.
fn held_like(cube: &Cube, other: &Cube) -> Cube {
    use Face::{Back, Bottom, Front, Left, Right, Top};
    let differences = |held: &Cube| {
        [Front, Top, Right, Back, Bottom, Left]
            .map(|face| held.on(face).shown() != other.on(face).shown())
    };
    // Of equals the first is taken, so a cube is not turned for nothing.
    std::iter::once(*cube).chain(cube.rotations()).min_by_key(differences).unwrap_or(*cube)
}
