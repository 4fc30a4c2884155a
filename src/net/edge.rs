//! The edges of a cutout: which are cut, which are folded, and which meet on the cube.

use super::{Cube, Cuboid, Cutout, Face, Misfit, Place, Rim, Side, Spot};

/// One side of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Edge {
    #[serde(rename = "square")]
    pub place: Place,
    pub side: Side,
}

impl Edge {
    /// Clockwise round its square, whose side is 1.
    pub(crate) fn ends(self) -> [Spot; 2] {
        const CORNERS: [Spot; 4] = [Spot::ZERO, Spot::X, Spot::ONE, Spot::Y];
        let corner = Spot::new(self.place.column as f64, self.place.row as f64);
        [0, 1].map(|end| corner + CORNERS[self.side.turned(end) as usize])
    }
}

impl Cutout {
    /// `edge` in the [`Net`](super::Net) of these squares.
    pub(crate) fn rim(&self, edge: Edge) -> Option<Rim> {
        Some(Rim { panel: self.index_at(edge.place)?, side: edge.side as usize })
    }

    pub(crate) fn edge(&self, rim: Rim) -> Edge {
        Edge { place: self.squares()[rim.panel].place, side: Side::ALL[rim.side] }
    }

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

impl Cuboid {
    /// The creases of `net` that are bent to make this box. The others lie flat.
    pub(crate) fn folds(&self, net: &Cutout) -> Result<Vec<Edge>, Misfit> {
        let poses = self.wrap(net)?;
        let is_bent = |crease: &Edge| {
            let pose = net.index_at(crease.place).map(|index| poses[index]);
            pose.is_some_and(|pose| {
                self.face_of(pose) != self.face_of(self.roll(pose, crease.side))
            })
        };
        Ok(net.creases().filter(is_bent).collect())
    }
}
