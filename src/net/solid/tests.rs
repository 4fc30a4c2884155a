use super::*;
use crate::net::SLACK;
use crate::random::{Purpose, Random};

/// The plain twin of [`Polygon::overlaps`]: a side of one runs through the other.
fn crosses(own: &Polygon, other: &Polygon) -> bool {
    own.sides().any(|[from, to]| {
        let (heading, length) = ((to - from).normalize(), from.distance(to));
        let chord = other.chord(from, heading).map(|ends| ends.map(|end| heading.dot(end - from)));
        chord.is_some_and(|[first, last]| first.max(0.0) + SLACK < last.min(length))
    })
}

#[test]
fn at_any_size_each_net_folds_again_and_its_tabs_are_clear() {
    let mut random = Random::new(1, Purpose::Quiz);
    for kind in SolidKind::ALL.repeat(6) {
        let lengths = Vec::from_iter(
            kind.dimensions().iter().map(|_| 0.1 * libm::pow(1e3, random.fraction())),
        );
        let solid = Solid::new(kind.sized(&lengths))
            .or_else(|error| Solid::new(error.instead().clone()))
            .unwrap();
        let mut nets = solid.nets();
        let count = nets.len().min(6);
        for net in random.choose(&mut nets, count) {
            assert_eq!(solid.fold(net), Ok(()), "{}", solid.size);
            let crossed = |all: &[&Polygon]| {
                all.iter().any(|own| all.iter().any(|other| crosses(own, other)))
            };
            let (panels, tabs) = (Vec::from_iter(net.polygons()), net.snug_tabs());
            let tabs =
                Vec::from_iter(tabs.iter().filter(|tab| tab.depth > 0.0).map(|tab| &tab.outline));
            assert!(!crossed(&[panels, tabs].concat()), "{}", solid.size);
        }
    }
}

#[test]
fn faces_overlap_exactly_where_a_side_of_one_runs_through_the_other() {
    let mut random = Random::new(2, Purpose::Quiz);
    let solids = SolidKind::ALL.map(|kind| Solid::new(kind.usual_size()).unwrap());
    let faces = Vec::from_iter(solids.iter().flat_map(Solid::faces));
    let mut dropped = || {
        random
            .pick(&faces)
            .laid(0, [(); 2].map(|()| 90.0 * DVec2::new(random.fraction(), random.fraction())))
    };
    let mut overlapping = 0;
    for _ in 0..2_000 {
        let (one, other) = (dropped(), dropped());
        assert_eq!(one.overlaps(&other), crosses(&one, &other) || crosses(&other, &one));
        overlapping += usize::from(one.overlaps(&other));
    }
    assert!((400..1_600).contains(&overlapping), "{overlapping}");
}

#[test]
fn the_longest_and_shortest_lengths_keep_their_symmetries() {
    let count =
        |kind: SolidKind, lengths: &[f64]| Solid::new(kind.sized(lengths)).unwrap().nets().len();
    assert_eq!(count(SolidKind::Box, &[1e6, 0.1, 0.2]), 54);
    for lengths in [[1e6, 0.1], [0.1, 1e6]] {
        assert_eq!(count(SolidKind::PentagonalPrism, &lengths), 99);
    }
    for lengths in [[0.1, 1e6], [1e6, 500_000.1]] {
        assert_eq!(count(SolidKind::SquarePyramid, &lengths), 8);
    }
}
