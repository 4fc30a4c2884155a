//! The 35 hexominoes and the 11 nets of the cube, computed when first needed.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Cutout, PLAIN, Place, Side, Square};

/// Which of the 11 nets a cutout is.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NetName {
    /// From 1, in the order of [`cube_nets`].
    #[serde(rename = "net")]
    pub number: usize,
    /// The lengths of its rows, as schoolbooks sort the nets: `1-4-1`, `2-3-1`, `2-2-2` or `3-3`.
    pub family: String,
}

impl NetName {
    pub(crate) fn of(cutout: &Cutout) -> Option<Self> {
        if cutout.squares().len() != 6 {
            return None;
        }
        let shape = cutout.shape();
        let index = cube_nets().iter().position(|net| *net == shape)?;
        let mut lengths = row_lengths(&shape);
        if lengths.first() < lengths.last() {
            lengths.reverse();
        }
        let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
        Some(Self { number: index + 1, family: lengths.join("-") })
    }
}

/// The 11 nets, as shapes, family by family. Their numbers are shown to users, so the order stays.
pub(crate) fn cube_nets() -> &'static [Cutout] {
    static COUNT: LazyLock<usize> =
        LazyLock::new(|| hexominoes().partition_point(|shape| shape.fold_cube().is_ok()));
    &hexominoes()[..*COUNT]
}

/// Every shape of six joined squares: the nets, and then the rest.
pub(crate) fn hexominoes() -> &'static [Cutout] {
    static ALL: LazyLock<Vec<Cutout>> = LazyLock::new(|| {
        let mut shapes = BTreeSet::from([Cutout::from_rows([PLAIN.to_string()])]);
        for _ in 1..6 {
            shapes = shapes.iter().flat_map(grown).collect();
        }
        let mut shapes = Vec::from_iter(shapes);
        shapes.sort_by_cached_key(|shape| {
            let longest_row = row_lengths(shape).into_iter().max();
            (shape.fold_cube().is_err(), shape.width(), Reverse(longest_row))
        });
        shapes
    });
    &ALL
}

/// The shapes that one more square makes of `shape`.
fn grown(shape: &Cutout) -> Vec<Cutout> {
    let inset =
        |square: &Square| Place { row: square.place.row + 1, column: square.place.column + 1 };
    let places: Vec<Place> = shape.squares().iter().map(inset).collect();
    let around = places.iter().flat_map(|place| Side::ALL.map(|side| place.beside(side))).flatten();
    let free: BTreeSet<Place> = around.filter(|place| !places.contains(place)).collect();
    let with =
        |extra| places.iter().copied().chain([extra]).map(|place| Square { place, label: PLAIN });
    free.into_iter().map(|extra| Cutout::from_squares(with(extra)).shape()).collect()
}

fn row_lengths(shape: &Cutout) -> Vec<usize> {
    shape.squares().chunk_by(|a, b| a.place.row == b.place.row).map(<[_]>::len).collect()
}
