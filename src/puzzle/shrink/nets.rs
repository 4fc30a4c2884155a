//! Cutouts that lie flat, the first of them lettered in order. Six squares cannot be fewer.

use super::{Edit, Simplifier};
use crate::net::{Cutout, LETTERS};
use crate::puzzle::Case;

const ORIENTATIONS: usize = 8;

pub(super) const SIMPLIFIER: Simplifier<[Cutout; 2]> = Simplifier {
    edits: &[
        Edit { parts: |_| 2 * ORIENTATIONS, apply: |pair, ways| laid(pair, ways.start) },
        Edit { parts: |_| 1, apply: |pair, _| lettered_in_order(pair) },
    ],
    weight: |pair| {
        let letters = pair[0].squares().iter().map(|square| square.label as usize);
        [pair[0].height() + pair[1].height()].into_iter().chain(letters).collect()
    },
    case: Case::Nets,
};

fn laid(pair: &[Cutout; 2], way: usize) -> [Cutout; 2] {
    let (mut edited, which) = (pair.clone(), way / ORIENTATIONS);
    edited[which] = pair[which].orientations()[way % ORIENTATIONS].clone();
    edited
}

fn lettered_in_order(pair: &[Cutout; 2]) -> [Cutout; 2] {
    let place = |label| pair[0].squares().iter().position(|square| square.label == label);
    pair.each_ref().map(|cutout| {
        let places = cutout.squares().iter().filter_map(|square| place(square.label));
        cutout.labelled(places.map(|at| LETTERS[at]))
    })
}
