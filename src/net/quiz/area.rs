//! A net's area as a pupil works it out, and the ways in which that goes wrong.

use crate::net::{Measures, Net, Polygon, SLACK, Solid, rank, ranked};

/// A mistake in a surface area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AreaSlip {
    FaceForgotten,
    Volume,
    NotHalved,
    /// Of faces that are alike, one was counted.
    CountedOnce,
    /// Every rectangle was taken for the largest.
    AllAlike,
}

impl AreaSlip {
    pub(super) fn is_commonest(self) -> bool {
        matches!(self, Self::FaceForgotten | Self::Volume | Self::NotHalved)
    }
}

pub(super) fn whole(area: f64) -> Option<u32> {
    ((area - area.round()).abs() < SLACK).then(|| area.round() as u32)
}

/// The faces that are alike, largest first, and how many there are of each.
pub(crate) fn alike_faces(net: &Net) -> Vec<(Measures, usize)> {
    let mut groups: Vec<(&Polygon, usize)> = Vec::new();
    for face in net.polygons() {
        // The ends of a wedge are each other's mirror image.
        let is_alike = |other: &Polygon| {
            other.0.len() == face.0.len() && (other.area() - face.area()).abs() < SLACK
        };
        match groups.iter_mut().find(|(other, _)| is_alike(other)) {
            Some((_, count)) => *count += 1,
            None => groups.push((face, 1)),
        }
    }
    let groups = ranked(groups, |(face, _)| -rank(face.area()));
    groups.into_iter().map(|(face, count)| (face.measures(), count)).collect()
}

/// The whole numbers that mistakes give for `net`, which makes `solid`.
pub(super) fn slips(solid: &Solid, net: &Net) -> Vec<(AreaSlip, u32)> {
    let sum = |area: &dyn Fn(&Polygon) -> f64| net.polygons().map(area).sum::<f64>();
    let total = sum(&Polygon::area);
    let groups = alike_faces(net);
    let largest =
        net.polygons().filter(|face| !face.is_triangle()).map(Polygon::area).fold(0.0, f64::max);
    let forgotten = groups.iter().map(|(face, _)| (AreaSlip::FaceForgotten, total - face.area()));
    let others = [
        (AreaSlip::Volume, solid.volume()),
        (
            AreaSlip::NotHalved,
            sum(&|face| face.area() * if face.is_triangle() { 2.0 } else { 1.0 }),
        ),
        (AreaSlip::CountedOnce, groups.iter().map(|(face, _)| face.area()).sum()),
        (AreaSlip::AllAlike, sum(&|face| if face.is_triangle() { face.area() } else { largest })),
    ];
    forgotten.chain(others).filter_map(|(slip, area)| Some((slip, whole(area)?))).collect()
}
