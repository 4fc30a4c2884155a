//! The edges of a cutout: which are cut, which are folded, and which meet on the cube.

use crate::net::{Cube, Cutout, Face, Place, Side};

/// A point of the paper, in squares to the right of and below its top left corner.
pub(crate) type Spot = [f32; 2];

/// One side of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Edge {
    #[serde(rename = "square")]
    pub place: Place,
    pub side: Side,
}

impl Edge {
    /// The point `along` from the middle of this edge, clockwise round its square, and `out` from
    /// the square.
    pub(crate) fn spot(self, along: f32, out: f32) -> Spot {
        let (down, right) = self.side.step();
        let (down, right, reach) = (down as f32, right as f32, 0.5 + out);
        [
            self.place.column as f32 + 0.5 + right * reach - down * along,
            self.place.row as f32 + 0.5 + down * reach + right * along,
        ]
    }

    pub(crate) fn ends(self) -> [Spot; 2] {
        [self.spot(-0.5, 0.0), self.spot(0.5, 0.0)]
    }

    /// The way from the middle of this edge to the middle of `other`, along the grid, in half
    /// squares. It is 2 for edges that share a corner.
    pub(crate) fn distance(self, other: Self) -> usize {
        let ([x, y], [u, v]) = (self.spot(0.0, 0.0), other.spot(0.0, 0.0));
        (2.0 * ((x - u).abs() + (y - v).abs())) as usize
    }
}

impl Cutout {
    /// The edges that scissors follow.
    pub(crate) fn cuts(&self) -> impl Iterator<Item = Edge> {
        self.edges(&Side::ALL).filter(|&edge| !self.is_joined(edge))
    }

    /// The edges between two squares, each once.
    pub(crate) fn creases(&self) -> impl Iterator<Item = Edge> {
        self.edges(&[Side::Right, Side::Down]).filter(|&edge| self.is_joined(edge))
    }

    fn edges(&self, sides: &'static [Side]) -> impl Iterator<Item = Edge> {
        let places = self.squares().iter().map(|square| square.place);
        places.flat_map(move |place| sides.iter().map(move |&side| Edge { place, side }))
    }

    fn is_joined(&self, edge: Edge) -> bool {
        edge.place.beside(edge.side).is_some_and(|place| self.index_at(place).is_some())
    }
}

impl Cube {
    /// The face that the square at `place` makes.
    pub(crate) fn face_at(&self, place: Place) -> Option<Face> {
        Face::ALL.into_iter().find(|&face| self.on(face).place == place)
    }

    /// The edge that `edge` touches once the paper is folded.
    pub(crate) fn partner(&self, edge: Edge) -> Option<Edge> {
        let (landing, side) = self.meets(self.face_at(edge.place)?, edge.side);
        Some(Edge { place: landing.place, side })
    }
}
