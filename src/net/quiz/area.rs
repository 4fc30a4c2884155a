//! A net's area as a pupil works it out, and the ways in which that goes wrong.

use crate::net::{Measures, Polygon, SLACK, Solid, rank, ranked};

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
pub(crate) fn alike_faces(polygons: &[Polygon]) -> Vec<(Measures, usize)> {
    let mut groups: Vec<(&Polygon, usize)> = Vec::new();
    for face in polygons {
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

/// The whole numbers that mistakes give for `polygons`, which are the faces of `solid`.
pub(super) fn slips(solid: &Solid, polygons: &[Polygon]) -> Vec<(AreaSlip, u32)> {
    let sum = |area: &dyn Fn(&Polygon) -> f64| polygons.iter().map(area).sum::<f64>();
    let (total, is_triangle) = (sum(&Polygon::area), |face: &Polygon| face.0.len() == 3);
    let groups = alike_faces(polygons);
    let largest =
        polygons.iter().filter(|face| !is_triangle(face)).map(Polygon::area).fold(0.0, f64::max);
    let forgotten = groups.iter().map(|(face, _)| (AreaSlip::FaceForgotten, total - face.area()));
    let others = [
        (AreaSlip::Volume, solid.volume()),
        (AreaSlip::NotHalved, sum(&|face| face.area() * if is_triangle(face) { 2.0 } else { 1.0 })),
        (AreaSlip::CountedOnce, groups.iter().map(|(face, _)| face.area()).sum()),
        (AreaSlip::AllAlike, sum(&|face| if is_triangle(face) { face.area() } else { largest })),
    ];
    forgotten.chain(others).filter_map(|(slip, area)| Some((slip, whole(area)?))).collect()
}
