//! The library's folding, held against paper that is really bent in space.

use std::collections::{BTreeMap, BTreeSet};

use cubingo::net::{
    Answer, Cuboid, Cutout, FoldRule, Misfit, Place, match_cutouts, match_cutouts_under,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::paper::{self, Shape, Tiles};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn fixed_nets() -> Vec<Shape> {
    let folds = |shape: &Shape| paper::cube(&paper::draw(shape, 'A'..)).is_some();
    paper::fixed_polyominoes(6).into_iter().filter(folds).collect()
}

#[test]
fn of_the_216_fixed_hexominoes_64_fold_and_the_rest_show_a_real_overlap() {
    let hexominoes = paper::fixed_polyominoes(6);
    assert_eq!((hexominoes.len(), fixed_nets().len()), (216, 64));
    for shape in hexominoes {
        let rows = paper::draw(&shape, 'A'..);
        match (Cutout::from_rows(&rows).fold_cube(), paper::cube(&rows)) {
            (Ok(cube), Some(bent)) => {
                let pairs = bent.iter().map(|(way, &label)| [label, bent[&way.map(|part| -part)]]);
                let pairs: BTreeSet<_> = pairs.filter(|[near, far]| near < far).collect();
                assert!(pairs.into_iter().eq(cube.opposite_pairs()), "{rows:?}");
            }
            (Err(Misfit::Overlap { at }), None) => {
                let facing = paper::bend(&shape);
                let [a, b] = at.map(|Place { row, column }| facing[&(row as i32, column as i32)]);
                assert!(at[0] < at[1] && a == b, "{rows:?}");
            }
            other => panic!("{rows:?}: {other:?}"),
        }
    }
}

#[test]
fn cubes_match_exactly_when_a_real_motion_takes_one_to_the_other() {
    let rules = [
        (FoldRule::PrintedSideOut, paper::motions(false)),
        (FoldRule::EitherWay, paper::motions(true)),
    ];
    assert_eq!((rules[0].1.len(), rules[1].1.len()), (24, 48));
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let cutout = |letters: &str| {
        let letters = Just(Vec::from_iter(letters.chars())).prop_shuffle();
        (select(fixed_nets()), letters).prop_map(|(shape, letters)| paper::draw(&shape, letters))
    };
    for letters in ["ABCDEF", "AABCDE", "AABBCC"] {
        proptest!(seeded(400), |(first in cutout(letters), second in cutout(letters))| {
            let [ours, theirs] = [&first, &second].map(|rows| paper::cube(rows).unwrap());
            let [one, other] = [&first, &second].map(|rows| Cutout::from_rows(rows).fold_cube().unwrap());
            let verdicts = rules.each_ref().map(|(rule, motions)| {
                let moved = |&motion| ours.iter().map(|(&way, &label)| (paper::apply(motion, way), label)).collect();
                let same = motions.iter().map(moved).any(|image: BTreeMap<_, _>| image == theirs);
                assert_eq!(one.matches(&other, *rule), same);
                if letters == "ABCDEF" {
                    assert_eq!(match_cutouts_under(&first, &second, *rule).unwrap().code(), 3 + u8::from(same));
                }
                same
            });
            seen.borrow_mut().insert((letters, verdicts));
        });
    }
    assert_eq!(seen.into_inner().len(), 9, "same, mirrored and different must all come up");
}

#[test]
fn a_box_takes_just_the_cutouts_that_cover_it() {
    for sides in [[1, 1, 2], [2, 1, 2], [1, 3, 1]] {
        let cuboid = Cuboid::new(sides).unwrap();
        let tiles = Tiles::of_box(sides.map(|side| side as i32));
        let mut nets = Vec::new();
        let _ = cuboid.for_each_net(|net| {
            nets.push(paper::shape(&net.rows()));
            if nets.len() < 300 {
                std::ops::ControlFlow::Continue(())
            } else {
                std::ops::ControlFlow::Break(())
            }
        });
        let seen = std::cell::RefCell::new(BTreeSet::new());
        // A net with one square moved is as near to folding as a cutout gets.
        proptest!(seeded(150), |(net in select(nets), from: Index, to: Index)| {
            let mut shape: Shape = net.iter().map(|(row, column)| (row + 1, column + 1)).collect();
            shape.remove(&from.get(&Vec::from_iter(shape.clone())).clone());
            let around = shape.iter().flat_map(|&(r, c)| [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
            let free: Vec<_> = around.filter(|spot| !shape.contains(spot)).collect();
            shape.insert(*to.get(&free));
            let folds = cuboid.fold(&Cutout::from_rows(paper::draw(&shape, 'A'..))).is_ok();
            prop_assert_eq!(folds, tiles.are_covered_by(&shape));
            seen.borrow_mut().insert(folds);
        });
        assert_eq!(seen.into_inner().len(), 2);
    }
}

#[test]
fn the_typed_function_takes_slices_of_either_kind_of_string() {
    let owned = vec![String::from("ABCDEF")];
    assert_eq!(match_cutouts(&owned, &[" A", "BCDE", " F"]), Ok(Answer::OnlySecond));
}

#[test]
fn the_typed_function_says_which_cutout_is_wrong_and_where() {
    let error = |second: &[&str]| match_cutouts(&["ABCDEF"], second).unwrap_err().to_string();
    assert_eq!(error(&["ABC", "DEA"]), "the second cutout has A twice, and no F (row 2, column 3)");
    assert_eq!(error(&["ABCD"]), "the second cutout is missing E and F");
    assert!(error(&["ABC DEF"]).contains("D is not joined to A (row 1, column 5)"));
    assert!(error(&[]).contains("is missing A, B"));
}
