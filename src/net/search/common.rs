//! The nets that fold into two boxes. They are few, so a set tells which have been found before.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::pair::{PAPER, Pair};
use crate::net::{Cuboid, Cutout, PLAIN, Place, Square};
use crate::{Cancelled, Progress};

/// How many parts of the search each thread takes between two looks at what has been found.
const PARTS_A_THREAD: usize = 64;

impl Cuboid {
    /// The largest surface of two boxes whose common nets can be found.
    pub(crate) const MOST_SQUARES_PAIRED: usize = 34;

    /// The first `limit` shapes that fold into this box and into `other`, which has
    /// as many squares, and no more than [`Self::MOST_SQUARES_PAIRED`]. Their order is the
    /// same on every machine, however the boxes are named.
    pub(crate) fn common_nets(
        &self,
        other: &Self,
        limit: usize,
        progress: Progress<'_>,
    ) -> Result<Vec<Cutout>, Cancelled> {
        let mut boxes = [self.sorted(), other.sorted()];
        // The search is quicker with the squatter box first.
        boxes.sort_by_key(|cuboid| cuboid.sides()[2]);
        let pair = Pair::new(boxes.each_ref());
        let parts = pair.parts();
        let (mut nets, mut seen, mut done) = (Vec::new(), FxHashSet::default(), 0);
        // The batches grow, so that a search for a few nets ends soon.
        let mut batch = rayon::current_num_threads();
        while done < parts.len() && nets.len() < limit {
            let next = &parts[done..parts.len().min(done + batch)];
            let found = next.par_iter().with_max_len(1).flat_map_iter(|part| pair.nets(part));
            let shapes: Vec<Cutout> = found.map(|spots| shape(&spots)).collect();
            nets.extend(shapes.into_iter().filter(|shape| seen.insert(shape.rows().join("/"))));
            done += next.len();
            batch = (2 * batch).min(PARTS_A_THREAD * rayon::current_num_threads());
            progress.report(done as u64, parts.len() as u64)?;
        }
        nets.truncate(limit);
        Ok(nets)
    }
}

fn shape(spots: &[u16]) -> Cutout {
    let places = spots.iter().map(|&spot| usize::from(spot));
    let places = places.map(|spot| Place { row: spot / PAPER, column: spot % PAPER });
    Cutout::from_squares(places.map(|place| Square { place, label: PLAIN })).shape()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::ops::ControlFlow;

    use super::*;

    #[test]
    fn a_box_has_all_its_nets_in_common_with_itself() {
        for sides in [[1, 1, 1], [1, 2, 1], [1, 1, 3]] {
            let (cuboid, mut nets) = (Cuboid::new(sides).unwrap(), BTreeSet::new());
            let _ = cuboid.for_each_net(|net| {
                nets.insert(net);
                ControlFlow::<()>::Continue(())
            });
            let mut common = cuboid.common_nets(&cuboid, usize::MAX, Progress::NONE).unwrap();
            common.sort_unstable();
            assert!(common.iter().eq(&nets), "{cuboid}");
        }
    }
}
