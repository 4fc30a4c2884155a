//! The convex solids that schools teach, each as its corners and faces.
//!
//! x is to the right, y is down and z leads away from the viewer. Seen from outside, the corners of
//! a face run clockwise.

mod boxes;
mod fold;
mod kind;
mod nets;
#[cfg(test)]
mod tests;

pub(crate) use fold::Misfold;
pub(crate) use kind::{Dimension, Size, SizeError, SolidKind};

use glam::{DMat3, DQuat, DVec2, DVec3};

use super::{Panel, Polygon, Rim, Spot};

#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub size: Size,
    corners: Vec<DVec3>,
    faces: Vec<SolidFace>,
}

/// A [`Rim`] of a solid counts its faces for panels.
#[derive(Clone, Debug)]
struct SolidFace {
    corners: Vec<usize>,
    /// With side 0 along the x axis.
    flat: Polygon,
    /// The rim that each side meets.
    across: Vec<Rim>,
    colour: usize,
}

/// A solid as a schoolbook draws it.
pub(crate) struct SolidView {
    /// The faces in sight, with their colours.
    pub faces: Vec<(Polygon, usize)>,
    /// The edges behind them.
    pub hidden: Vec<[Spot; 2]>,
}

impl Solid {
    /// Between these, sums of lengths are exact to well within [`SLACK`](super::SLACK).
    const SHORTEST: f64 = 0.1;
    pub(crate) const LONGEST: f64 = 1e6;

    pub(crate) fn new(size: Size) -> Result<Self, SizeError> {
        size.check()?;
        let (corners, mut rings) = size.frame();
        let inside = corners.iter().sum::<DVec3>() / corners.len() as f64;
        for (ring, _) in &mut rings {
            if inward(&corners, ring).dot(inside - corners[ring[0]]) < 0.0 {
                // Side 0 stays the base.
                ring.rotate_left(2);
                ring.reverse();
            }
        }
        let rim_from = |from: usize, to: usize| {
            rings.iter().enumerate().find_map(|(panel, (ring, _))| {
                let side = ring.iter().position(|&corner| corner == from)?;
                (ring[(side + 1) % ring.len()] == to).then_some(Rim { panel, side })
            })
        };
        let face = |(ring, colour): &(Vec<usize>, usize)| {
            let (seen, ends) =
                (seen_from(&corners, ring, 0), ring.iter().zip(ring.iter().cycle().skip(1)));
            SolidFace {
                corners: ring.clone(),
                flat: Polygon(ring.iter().map(|&corner| seen[corner].truncate()).collect()),
                across: ends.filter_map(|(&from, &to)| rim_from(to, from)).collect(),
                colour: *colour,
            }
        };
        let faces = rings.iter().map(face).collect();
        Ok(Self { size, corners, faces })
    }

    pub(crate) fn kind(&self) -> SolidKind {
        self.size.kind
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = &Polygon> + Clone {
        self.faces.iter().map(|face| &face.flat)
    }

    pub(crate) fn area(&self) -> f64 {
        self.faces().map(|face| face.measures().area()).sum()
    }

    pub(crate) fn volume(&self) -> f64 {
        let cone = |face: &SolidFace| {
            face.flat.area() * seen_from(&self.corners, &face.corners, 0)[0].z / 3.0
        };
        self.faces.iter().map(cone).sum()
    }

    /// One of three, which the faces of a pair or a family share.
    pub(crate) fn colour(&self, face: usize) -> usize {
        self.faces[face].colour
    }

    /// By how many degrees the paper is bent between two faces.
    pub(crate) fn bend(&self, faces: [usize; 2]) -> f64 {
        let [one, other] = faces.map(|face| inward(&self.corners, &self.faces[face].corners));
        one.angle_between(other).to_degrees()
    }

    /// The turn that stands it up as it is drawn, when it has been folded behind this `panel`.
    pub(crate) fn stance(&self, panel: &Panel) -> DQuat {
        DQuat::from_mat3(&axes(&self.corners, &self.faces[panel.face].corners, 0))
            * DQuat::from_rotation_z(-panel.outline.heading(0).to_angle())
    }

    /// From the front, a little above and to the right.
    pub(crate) fn view(&self) -> SolidView {
        let seen = |&corner: &usize| {
            self.corners[corner].truncate() + self.corners[corner].z * DVec2::new(0.42, -0.3)
        };
        let faces = Vec::from_iter(
            self.faces.iter().map(|face| Polygon(face.corners.iter().map(seen).collect())),
        );
        let is_hidden = |rim: &Rim| faces[rim.panel].area() <= 0.0;
        let hidden = self.edges().into_iter().filter(|rims| rims.iter().all(is_hidden));
        let hidden = hidden.map(|[rim, _]| faces[rim.panel].side(rim.side)).collect();
        let coloured = faces.into_iter().zip(self.faces.iter().map(|face| face.colour));
        SolidView { faces: coloured.filter(|(face, _)| face.area() > 0.0).collect(), hidden }
    }

    fn rims(&self) -> impl Iterator<Item = Rim> {
        let faces = self.faces.iter().enumerate();
        faces.flat_map(|(panel, face)| (0..face.across.len()).map(move |side| Rim { panel, side }))
    }

    fn across(&self, rim: Rim) -> Rim {
        self.faces[rim.panel].across[rim.side]
    }

    /// The rim so many sides further round the same face.
    fn onward(&self, Rim { panel, side }: Rim, sides: usize) -> Rim {
        Rim { panel, side: (side + sides) % self.faces[panel].across.len() }
    }

    /// Each as the two rims that meet there.
    fn edges(&self) -> Vec<[Rim; 2]> {
        self.rims().map(|rim| [rim, self.across(rim)]).filter(|[rim, other]| rim < other).collect()
    }
}

impl serde::Serialize for Solid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.size.serialize(serializer)
    }
}

/// The unit step from the face with this `ring` of corners into the solid.
fn inward(corners: &[DVec3], ring: &[usize]) -> DVec3 {
    let [a, b, c] = [0, 1, 2].map(|at| corners[ring[at]]);
    (b - a).cross(c - b).normalize()
}

/// Along `side` of the face with this `ring`, across that face, and into the solid.
fn axes(corners: &[DVec3], ring: &[usize], side: usize) -> DMat3 {
    let [from, to] = [side, side + 1].map(|at| corners[ring[at % ring.len()]]);
    let (x, z) = ((to - from).normalize(), inward(corners, ring));
    DMat3::from_cols(x, z.cross(x), z)
}

/// Every corner, if the face with this `ring` is turned to the viewer with `side` on the x axis.
fn seen_from(corners: &[DVec3], ring: &[usize], side: usize) -> Vec<DVec3> {
    let (turn, from) = (axes(corners, ring, side).transpose(), corners[ring[side]]);
    corners.iter().map(|&corner| turn * (corner - from)).collect()
}
