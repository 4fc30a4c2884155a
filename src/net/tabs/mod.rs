//! Glue tabs for a net of the cube.
//!
//! Five of a cube's twelve edges are creases, so seven are seams, and each seam gets a tab on one
//! of its two edges. No two tabs can overlap: a tab stays inside the triangle between its edge and
//! the middle of the empty square beyond, and those triangles tile the paper.
//!
//! The last face cannot be pressed from inside, so it must be a lid: a square that hangs by one
//! crease, has no tab, and comes down on three. Of the 128 ways to place the tabs, the one taken
//! has a lid and needs the least paper.

mod edge;

pub(crate) use edge::{Edge, Spot};

use super::{Cube, Cutout, Place};

/// How far a tab stands out, in squares.
pub(crate) const TAB_DEPTH: f32 = 0.22;

/// How much shorter a tab's far edge is at each end. More than the depth, so that tabs also clear
/// each other inside the cube.
const TAB_TAPER: f32 = 0.25;

/// Two cut edges that are glued together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Seam {
    pub tab: Edge,
    /// The edge that the tab goes under.
    pub under: Edge,
}

impl Seam {
    /// The tab's corners, from one end of its edge to the other.
    pub(crate) fn tab_corners(&self) -> [Spot; 4] {
        let far = 0.5 - TAB_TAPER;
        [(-0.5, 0.0), (-far, TAB_DEPTH), (far, TAB_DEPTH), (0.5, 0.0)]
            .map(|(along, out)| self.tab.spot(along, out))
    }

    /// How far apart its edges lie on the paper.
    pub(crate) fn gap(&self) -> usize {
        self.tab.distance(self.under)
    }

    fn reversed(self) -> Self {
        Self { tab: self.under, under: self.tab }
    }
}

/// The seven seams of `net`, which folds into `cube`, in a good order to glue them: the nearest
/// edges first, and the lid last.
pub(crate) fn seams(net: &Cutout, cube: &Cube) -> Vec<Seam> {
    let pairs: Vec<Seam> = net
        .cuts()
        .filter_map(|tab| Some(Seam { tab, under: cube.partner(tab)? }))
        .filter(|seam| seam.tab < seam.under)
        .collect();
    let placings = (0..1 << pairs.len()).map(|choice: u32| {
        let place = |(bit, seam): (usize, &Seam)| match choice >> bit & 1 {
            0 => *seam,
            _ => seam.reversed(),
        };
        pairs.iter().enumerate().map(place).collect::<Vec<_>>()
    });
    let area = |seams: &[Seam]| {
        let [[left, top], [right, bottom]] = bounds(net, seams);
        (right - left) * (bottom - top)
    };
    let best = placings
        .filter_map(|seams| Some((area(&seams), lid(&seams)?, seams)))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    // A tree of squares has a leaf, so some placing has a lid.
    let Some((_, lid, mut seams)) = best else { return pairs };
    seams.sort_by_key(|seam| (seam.under.place == lid, seam.gap()));
    seams
}

/// The top left and bottom right corners of the paper that `cutout` needs with these tabs.
pub(crate) fn bounds(cutout: &Cutout, seams: &[Seam]) -> [Spot; 2] {
    let Place { row, column } = cutout.corner();
    let squares = [[column as f32, row as f32], [cutout.width() as f32, cutout.height() as f32]];
    let corners = seams.iter().flat_map(Seam::tab_corners);
    corners.fold(squares, |[[left, top], [right, bottom]], [x, y]| {
        [[left.min(x), top.min(y)], [right.max(x), bottom.max(y)]]
    })
}

/// The closed lines that scissors follow round `cutout` and these tabs, each as its corners.
pub(crate) fn outlines(cutout: &Cutout, seams: &[Seam]) -> Vec<Vec<Spot>> {
    // Each cut runs clockwise round its square, so as many leave a point as arrive at it.
    let mut cuts: Vec<Edge> = cutout.cuts().collect();
    let mut outlines = Vec::new();
    while let Some(first) = cuts.pop() {
        let (mut corners, mut next) = (Vec::new(), Some(first));
        while let Some(cut) = next {
            let [start, end] = cut.ends();
            match seams.iter().find(|seam| seam.tab == cut) {
                Some(seam) => corners.extend(&seam.tab_corners()[..3]),
                None => corners.push(start),
            }
            let onward = cuts.iter().position(|other| other.ends()[0] == end);
            next = onward.map(|index| cuts.swap_remove(index));
        }
        outlines.push(corners);
    }
    outlines
}

/// A square that three tabs go under.
fn lid(seams: &[Seam]) -> Option<Place> {
    let covering = || seams.iter().map(|seam| seam.under.place);
    covering().find(|&place| covering().filter(|&other| other == place).count() == 3)
}
