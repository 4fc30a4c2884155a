//! Glue tabs for a net of the cube, or of a box whose faces are whole.
//!
//! Five of the twelve edges are creases, so seven are seams, and each seam gets a tab on one of its
//! two edges. No two tabs can overlap: a tab narrows at more than 45°, so each of its points is
//! nearer to its own edge than to any other. Lengths are in the mean of the box's sides.
//!
//! The last face cannot be pressed from inside, so it must be a lid: a square that hangs by one
//! crease, has no tab, and comes down on three. Of the 128 ways to place the tabs, the one taken
//! has a lid and needs the least paper.

mod edge;
mod ruling;

pub(crate) use edge::{Edge, Spot};
pub(crate) use ruling::Ruling;

use super::{Cube, Cutout, Place};

/// How far a tab stands out, where there is room.
const TAB_DEPTH: f32 = 0.22;

/// How much shorter a tab's far edge is at each end, for its depth. More than 1, so that tabs also
/// clear each other inside the box.
const TAB_TAPER: f32 = 0.25 / TAB_DEPTH;

/// Two cut edges that are glued together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Seam {
    pub tab: Edge,
    /// The edge that the tab goes under.
    pub under: Edge,
}

impl Seam {
    /// A tab keeps a far edge, and fits behind the face that it goes under.
    pub(crate) fn tab_depth(&self, ruling: Ruling) -> f32 {
        let [length, room] = ruling.measure(self.under);
        TAB_DEPTH.min(0.35 * length).min(0.8 * room)
    }

    /// The tab's corners, from one end of its edge to the other.
    pub(crate) fn tab_corners(&self, ruling: Ruling) -> [Spot; 4] {
        let (near, depth) = (ruling.measure(self.tab)[0] / 2.0, self.tab_depth(ruling));
        let far = near - TAB_TAPER * depth;
        [(-near, 0.0), (-far, depth), (far, depth), (near, 0.0)]
            .map(|(along, out)| ruling.spot(self.tab, along, out))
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
    cheapest_seams(net, cube, Ruling::SQUARE, |[width, height]| width * height)
}

/// [`seams`] on any grid, with the tabs placed for the least `cost` of the paper's size.
pub(crate) fn cheapest_seams(
    net: &Cutout,
    cube: &Cube,
    ruling: Ruling,
    cost: impl Fn([f32; 2]) -> f32,
) -> Vec<Seam> {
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
    let best = placings
        .filter_map(|seams| Some((cost(extent(net, &seams, ruling)), lid(&seams)?, seams)))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    // A tree of squares has a leaf, so some placing has a lid.
    let Some((_, lid, mut seams)) = best else { return pairs };
    seams.sort_by_key(|seam| (seam.under.place == lid, seam.gap()));
    seams
}

/// The top left and bottom right corners of the paper that `cutout` needs with these tabs.
pub(crate) fn bounds(cutout: &Cutout, seams: &[Seam], ruling: Ruling) -> [Spot; 2] {
    let end = Place { row: cutout.height(), column: cutout.width() };
    let squares = [cutout.corner(), end].map(|place| ruling.corner(place));
    let corners = seams.iter().flat_map(|seam| seam.tab_corners(ruling));
    corners.fold(squares, |[[left, top], [right, bottom]], [x, y]| {
        [[left.min(x), top.min(y)], [right.max(x), bottom.max(y)]]
    })
}

/// The width and the height of [`bounds`].
pub(crate) fn extent(cutout: &Cutout, seams: &[Seam], ruling: Ruling) -> [f32; 2] {
    let [[left, top], [right, bottom]] = bounds(cutout, seams, ruling);
    [right - left, bottom - top]
}

/// The closed lines that scissors follow round `cutout` and these tabs, each as its corners.
pub(crate) fn outlines(cutout: &Cutout, seams: &[Seam], ruling: Ruling) -> Vec<Vec<Spot>> {
    // Each cut runs clockwise round its square, so as many leave a point as arrive at it.
    let mut cuts: Vec<Edge> = cutout.cuts().collect();
    let mut outlines = Vec::new();
    while let Some(first) = cuts.pop() {
        let (mut corners, mut next) = (Vec::new(), Some(first));
        while let Some(cut) = next {
            let [_, end] = cut.ends();
            match seams.iter().find(|seam| seam.tab == cut) {
                Some(seam) => corners.extend(&seam.tab_corners(ruling)[..3]),
                None => corners.push(ruling.ends(cut)[0]),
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
