//! The nets of a box that are cut along its edges only.
//!
//! Each is a net of the cube with its rows and columns stretched. The squares of a row of a cube's
//! net are all joined, so they have one height, and those of a column one width: whatever the
//! sides, no faces overlap or come to touch.

use super::cube::ORDERS;
use super::{Cutout, Face, PLAIN, Place, Ruling, Square, cube_nets};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoxNet {
    /// A square for each face.
    pub faces: Cutout,
    pub widths: Vec<f32>,
    pub heights: Vec<f32>,
}

impl BoxNet {
    /// The 54, 29 or 11 nets, no taller than wide. Their numbers are shown to users, so the order
    /// stays, and depends only on which sides are equal.
    pub(crate) fn all(mut sides: [f32; 3]) -> Vec<Self> {
        sides.sort_by(f32::total_cmp);
        let mut nets: Vec<Self> = Vec::new();
        for shape in cube_nets() {
            for net in ORDERS.iter().filter_map(|order| Self::new(shape, order.map(|at| sides[at])))
            {
                if !net.orientations().any(|way| nets.contains(&way)) {
                    let [width, height] = net.size();
                    nets.push(if height > width { net.turned() } else { net });
                }
            }
        }
        nets
    }

    fn new(shape: &Cutout, [across, up, deep]: [f32; 3]) -> Option<Self> {
        let cube = shape.fold_cube().ok()?;
        let (mut widths, mut heights) = (vec![0.0; shape.width()], vec![0.0; shape.height()]);
        for face in Face::ALL {
            let mut size = match face {
                Face::Front | Face::Back => [across, up],
                Face::Right | Face::Left => [deep, up],
                Face::Top | Face::Bottom => [across, deep],
            };
            let landing = cube.on(face);
            size.rotate_left(landing.quarters % 2);
            [widths[landing.place.column], heights[landing.place.row]] = size;
        }
        Some(Self { faces: shape.clone(), widths, heights })
    }

    /// After a quarter turn clockwise.
    pub(crate) fn turned(&self) -> Self {
        let widths = self.heights.iter().rev().copied().collect();
        Self { faces: self.faces.turned(), widths, heights: self.widths.clone() }
    }

    fn orientations(&self) -> impl Iterator<Item = Self> {
        let widths = self.widths.iter().rev().copied().collect();
        let flipped = Self { faces: self.faces.flipped(), widths, heights: self.heights.clone() };
        let turns = |net| std::iter::successors(Some(net), |net: &Self| Some(net.turned())).take(4);
        [self.clone(), flipped].into_iter().flat_map(turns)
    }

    fn size(&self) -> [f32; 2] {
        [&self.widths, &self.heights].map(|lengths| lengths.iter().sum())
    }

    /// Its grid, in multiples of `unit`.
    pub(crate) fn ruling(&self, unit: f32) -> Ruling {
        Ruling::new([&self.widths, &self.heights], unit)
    }

    /// The top left corner and the size of each face, with each side as long as `squares` says.
    pub(crate) fn rectangles(
        &self,
        squares: impl Fn(f32) -> usize,
    ) -> impl Iterator<Item = (Place, [usize; 2])> {
        self.faces.squares().iter().map(move |&Square { place: Place { row, column }, .. }| {
            let before = |lengths: &[f32]| lengths.iter().map(|&length| squares(length)).sum();
            let corner =
                Place { row: before(&self.heights[..row]), column: before(&self.widths[..column]) };
            (corner, [self.widths[column], self.heights[row]].map(&squares))
        })
    }

    /// In unit squares, for a box whose sides are whole numbers.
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
        Cutout::from_squares(self.rectangles(|length| length as usize).flat_map(squares))
    }
}
