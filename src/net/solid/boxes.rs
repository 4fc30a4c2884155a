//! What a box has that other solids lack: the order of its nets, and their squares.

use super::Solid;
use super::nets::Tree;
use crate::net::cube::ORDERS;
use crate::net::polygon::SLACK;
use crate::net::{Cutout, Net, PLAIN, Place, Rim, Square, cube_nets, rank, ranked};

impl Solid {
    /// Each net of the cube with each order of the box's sides, as a tree and the rim at the top of
    /// its first square. So the numbers of a box's nets depend only on which sides are equal.
    pub(super) fn stretched_cube_nets(
        &self,
        edges: &[[Rim; 2]],
    ) -> impl Iterator<Item = (Tree, Rim)> {
        let sides = ranked(self.size.lengths.clone(), |&length| rank(1e3 * length));
        let tops = Vec::from_iter(ORDERS.iter().filter_map(|order| {
            let has_length = |rim: Rim, at: usize| {
                (self.faces[rim.panel].flat.length(rim.side + at) - sides[order[at]]).abs() < SLACK
            };
            self.rims().find(|&rim| has_length(rim, 0) && has_length(rim, 1))
        }));
        cube_nets().iter().flat_map(move |shape| {
            let squares = Net::from(shape);
            let tree = move |top: Rim| {
                let landed = self.roll(&squares, top);
                let rims = squares.creases().map(|rim| self.onward(landed[rim.panel], rim.side));
                let creases =
                    rims.filter_map(|rim| edges.iter().position(|edge| edge.contains(&rim)));
                (creases.map(|edge| 1 << edge).sum(), top)
            };
            tops.clone().into_iter().map(tree)
        })
    }
}

impl Net {
    /// The top left square and the size of each panel, of a box whose sides are whole numbers.
    pub(crate) fn rectangles(&self) -> impl Iterator<Item = (Place, [usize; 2])> {
        self.polygons().map(|panel| {
            let [[left, top], [right, bottom]] =
                panel.bounds().map(|spot| spot.round().to_array().map(|at| at as usize));
            (Place { row: top, column: left }, [right - left, bottom - top])
        })
    }

    /// [`Self::rectangles`] in unit squares.
    pub(crate) fn cutout(&self) -> Cutout {
        let squares = |(corner, [width, height]): (Place, [usize; 2])| {
            (0..width * height).map(move |index| Square {
                place: Place {
                    row: corner.row + index / width,
                    column: corner.column + index % width,
                },
                label: PLAIN,
            })
        };
        Cutout::from_squares(self.rectangles().flat_map(squares))
    }
}
