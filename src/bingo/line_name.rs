//! What players call a line.

use super::Shape;
use crate::prose::counted;

impl Shape {
    /// A name for the line of these rising cells: `row 2`, `the diagonal from the top left`.
    pub(crate) fn name_line(self, cells: &[u32]) -> String {
        let places: Vec<[usize; 3]> =
            cells.iter().map(|&cell| self.locate(cell as usize)).collect();
        let (Some(&first), Some(&last)) = (places.first(), places.last()) else {
            return "no cells".into();
        };
        if cells.len() == self.cells() {
            return "the whole card".into();
        }
        let sides = [self.layers(), self.rows(), self.columns()];
        let moves = [0, 1, 2].map(|axis| first[axis] != last[axis]);
        let is_straight = |axis: usize| {
            let steps = places.iter().map(|place| place[axis].abs_diff(first[axis]));
            if moves[axis] { steps.eq(0..sides[axis]) } else { steps.sum::<usize>() == 0 }
        };
        let [layer, row, column] = first.map(|coordinate| coordinate + 1);
        let in_layer = if self.is_cube() { format!(" of layer {layer}") } else { String::new() };
        let side = if column == 1 { "left" } else { "right" };
        let end = if row == 1 { "top" } else { "bottom" };
        let is_corner = |place: &[usize; 3]| {
            (0..3).all(|axis| place[axis] == 0 || place[axis] == sides[axis] - 1)
        };
        let corners: usize = sides.iter().map(|&side| side.min(2)).product();
        match moves {
            _ if cells.len() > 2 && cells.len() == corners && places.iter().all(is_corner) => {
                "the corners".into()
            }
            _ if !(0..3).all(is_straight) => {
                format!("the {} from row {row}, column {column}", counted(cells.len(), "cell"))
            }
            [false, false, false] => format!("the cell in row {row}, column {column}{in_layer}"),
            [false, false, true] => format!("row {row}{in_layer}"),
            [false, true, false] => format!("column {column}{in_layer}"),
            [false, true, true] => format!("the diagonal from the top {side}{in_layer}"),
            [true, false, false] => {
                format!("the pillar through row {row}, column {column} of every layer")
            }
            [true, false, true] => {
                format!("the diagonal through row {row} of every layer, from the {side} of layer 1")
            }
            [true, true, false] => format!(
                "the diagonal through column {column} of every layer, from the {end} of layer 1"
            ),
            [true, true, true] => {
                format!("the corner-to-corner diagonal from the {end} {side} of layer 1")
            }
        }
    }
}
