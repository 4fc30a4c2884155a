//! Quizzes marked again, from their JSON alone.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::space::{Cell, Cube, Paper, STEPS, Tile};
use crate::support::Folder;

/// The top, the front and the right of a drawn cube, standing upright.
pub const SHOWN: [(&str, Tile); 3] = [
    ("top", Tile { out: [0, 1, 0], up: [0, 0, -1] }),
    ("front", Tile { out: [0, 0, 1], up: [0, 1, 0] }),
    ("right", Tile { out: [1, 0, 0], up: [0, 1, 0] }),
];

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub fn label(value: &Value) -> char {
    value.as_str().unwrap().parse().unwrap()
}

#[track_caller]
fn assert_all_differ<T: Ord>(options: impl IntoIterator<Item = T>) {
    assert_eq!(BTreeSet::from_iter(options).len(), 4, "two options are the same");
}

/// Which options are right. No verdict may hang on the turn of a letter or on an unstated fold.
fn mark(question: &Value) -> Vec<bool> {
    let options = list(&question["options"]);
    if question["kind"] == "folds" {
        return mark_folds(options);
    }
    let net = Paper::from_json(&question["net"]);
    assert!(net.folds());
    match question["kind"].as_str().unwrap() {
        "opposite" => {
            let face = label(&question["face"]);
            assert_all_differ(options.iter().map(label).filter(|&option| option != face));
            options.iter().map(|option| label(option) == net.opposite(face)).collect()
        }
        "edge" => mark_edges(&net, &question["edge"], options),
        "same" => mark_nets(&net, options, list(&question["turns"])),
        "cube" => {
            assert!(question["prompt"].as_str().unwrap().contains("letters outside"));
            mark_cubes(&net, options)
        }
        other => panic!("no such kind: {other}"),
    }
}

fn mark_folds(options: &[Value]) -> Vec<bool> {
    let shapes: Vec<_> = options.iter().map(Paper::from_json).collect();
    assert!(shapes.iter().all(|shape| shape.0.len() == 6 && shape.fold().len() == 6));
    assert_all_differ(shapes.iter().map(|shape| shape.images().into_iter().min()));
    shapes.iter().map(Paper::folds).collect()
}

fn mark_edges(net: &Paper, asked: &Value, options: &[Value]) -> Vec<bool> {
    let cut = |edge: &Value| -> (Cell, usize) {
        let [row, column] = [0, 1].map(|axis| number(&edge["square"][axis]) as i32 - 1);
        let side = ["up", "right", "down", "left"].iter().position(|side| edge["side"] == *side);
        let (down, right) = STEPS[side.unwrap()];
        assert!(!net.0.contains_key(&(row + down, column + right)), "a crease is marked");
        ((row, column), side.unwrap())
    };
    assert_all_differ(options.iter().map(cut).filter(|&option| option != cut(asked)));
    let tiles = net.fold();
    let in_space = |(cell, side): (Cell, usize)| tiles[&cell].edge(side);
    options.iter().map(|option| in_space(cut(option)) == in_space(cut(asked))).collect()
}

fn mark_nets(net: &Paper, options: &[Value], turns: &[Value]) -> Vec<bool> {
    // Equal for two cubes exactly when they are the same or mirror images.
    let opposites = |net: &Paper| Vec::from_iter(('A'..='F').map(|label| net.opposite(label)));
    let options: Vec<_> = options.iter().map(Paper::from_json).collect();
    assert_all_differ(options.iter().map(opposites));
    let cubes = net.cubes();
    let mark = |(option, turns): (&Paper, &Value)| {
        let turns = std::array::from_fn(|square| number(&turns[square]));
        let is_same = cubes.contains(&option.cube(SHOWN[0].1, turns));
        assert_eq!(is_same, opposites(option) == opposites(net));
        is_same
    };
    options.iter().zip(turns).map(mark).collect()
}

fn mark_cubes(net: &Paper, options: &[Value]) -> Vec<bool> {
    let seen = |view: &Value| -> Cube {
        let face = |(name, tile): (&str, Tile)| {
            (tile.out, (label(&view[name]["label"]), tile.towards(number(&view[name]["turns"]))))
        };
        SHOWN.map(face).into()
    };
    let views: Vec<Cube> = options.iter().map(seen).collect();
    assert_all_differ(
        views.iter().map(|view| BTreeSet::from_iter(view.values().map(|face| face.0))),
    );
    let cubes = net.cubes();
    let mark = |view: &Cube| {
        let exactly = cubes.iter().any(|cube| view.iter().all(|(out, face)| cube[out] == *face));
        let loosely = cubes.iter().any(|cube| view.iter().all(|(out, face)| cube[out].0 == face.0));
        assert_eq!(exactly, loosely);
        exactly
    };
    views.iter().map(mark).collect()
}

#[test]
fn every_key_of_300_quizzes_agrees_with_paper_folded_in_space() {
    let folder = Folder::new();
    for seed in 0..300 {
        let level = ["medium", "easy", "medium", "hard"][seed % 4];
        let kinds = "--kind folds,opposite,edge,same,cube";
        let quiz =
            folder.run(&format!("net quiz --seed {seed} --level {level} {kinds} --json")).json();
        assert_eq!(list(&quiz["questions"]).len(), 10);
        for question in list(&quiz["questions"]) {
            let keyed = [1, 2, 3, 4].map(|option| question["answer"] == option);
            assert_eq!(mark(question), keyed, "seed {seed}: {question}");
        }
    }
}

#[test]
fn the_remarks_on_wrong_options_are_true() {
    let quiz = Folder::new()
        .run("net quiz --seed 1 --questions 240 --kind opposite,same,cube --json")
        .json();
    let mut sorts = BTreeSet::new();
    for question in list(&quiz["questions"]) {
        let net = Paper::from_json(&question["net"]);
        for (option, fault) in list(&question["options"]).iter().zip(list(&question["faults"])) {
            let Some(remark) = fault.as_str() else { continue };
            let letters: Vec<char> =
                remark.matches(char::is_uppercase).flat_map(str::chars).collect();
            let sort = remark.replace(char::is_uppercase, "_");
            let shown = || SHOWN.map(|(name, _)| label(&option[name]["label"]));
            let is_true = match (&*sort, &letters[..]) {
                ("_ is next to _", &[a, b]) => a == label(option) && net.opposite(a) != b,
                ("puts _ opposite _", &[a, b]) => {
                    Paper::from_json(option).opposite(a) == b && net.opposite(a) != b
                }
                ("_ is opposite _", &[a, b]) => {
                    net.opposite(a) == b && shown().contains(&a) && shown().contains(&b)
                }
                ("a mirror image", []) => {
                    let [top, front, right] = shown();
                    let corner = |cube: &Cube| SHOWN.map(|(_, tile)| cube[&tile.out].0);
                    net.cubes().iter().any(|cube| corner(cube) == [top, right, front])
                }
                _ => false,
            };
            assert!(is_true, "{remark}: {question}");
            sorts.insert(sort);
        }
    }
    assert_eq!(sorts.len(), 4);
}
