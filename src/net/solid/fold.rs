//! Whether a net folds into a solid, found by rolling the solid over the paper.
//!
//! Each solid is its own mirror image, so the direction of the folds does not matter.

use super::Solid;
use crate::net::{Net, Rim};

/// Why a net does not make a solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfold {
    FaceMissing,
    FaceSpare,
    /// These panels land on each other.
    Overlap([usize; 2]),
    /// However it starts, some panel lands on a face of another shape.
    Mismatch,
}

impl Solid {
    /// `net` is in one piece.
    pub(crate) fn fold(&self, net: &Net) -> Result<(), Misfold> {
        let mut misfold = match net.panels.len().cmp(&self.faces.len()) {
            std::cmp::Ordering::Less => return Err(Misfold::FaceMissing),
            std::cmp::Ordering::Greater => return Err(Misfold::FaceSpare),
            std::cmp::Ordering::Equal => Misfold::Mismatch,
        };
        for landed in self.rims().map(|start| self.roll(net, start)) {
            let mut panels = net.polygons().zip(&landed);
            if panels.all(|(panel, on)| panel.is_like(&self.faces[on.panel].flat, on.side)) {
                let mut pairs =
                    (0..landed.len()).flat_map(|late| (0..late).map(move |early| [early, late]));
                match pairs.find(|&[early, late]| landed[early].panel == landed[late].panel) {
                    Some(pair) => misfold = Misfold::Overlap(pair),
                    None => return Ok(()),
                }
            }
        }
        Err(misfold)
    }

    /// The rim on which side 0 of each panel lands, if that of the first lands on `start`.
    pub(super) fn roll(&self, net: &Net, start: Rim) -> Vec<Rim> {
        let mut landed = vec![start; net.panels.len()];
        for [on, own] in net.hinges(0) {
            let crease = self.across(self.onward(landed[on.panel], on.side));
            landed[own.panel] = self.onward(crease, net.panels[own.panel].joins.len() - own.side);
        }
        landed
    }
}
