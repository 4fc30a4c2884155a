//! Faces with a way up, marked again in space.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::marking::{SHOWN, label, list, number};
use crate::page::{Page, middle};
use crate::space::{Paper, Tile, Vector, minus};
use crate::support::Folder;
use crate::support::dice::Dice;

/// A mark's name, and the points of the cube that its ink leans towards.
type Ink = (char, BTreeSet<Vector>);
/// By the way that each face looks.
type Inked = BTreeMap<Vector, Ink>;

fn ink(label: char, tile: Tile, turns: usize) -> Ink {
    let ways = ["↑→↓←", "│─", "⬒◨⬓◧", "◤◥◢◣"].into_iter().find(|ways| ways.contains(label));
    let name = ways.map_or(label, |ways| ways.chars().next().unwrap());
    let own = ways.map_or(0, |ways| ways.chars().position(|way| way == label).unwrap());
    let side = |side: usize| tile.towards(side + own + turns);
    let corner = |first: usize| [0, 1, 2].map(|axis| side(first)[axis] + side(first + 1)[axis]);
    let points = match name {
        '↑' | '⬒' => vec![side(0)],
        '│' | '⚅' => vec![side(0), side(2)],
        '◤' => vec![corner(3)],
        '⚁' | '⚂' => vec![corner(0), corner(2)],
        _ => vec![],
    };
    (name, points.into_iter().collect())
}

/// The cube of `net` in all the ways to hold it.
fn held(net: &Paper, turns: [usize; 6]) -> BTreeSet<Inked> {
    let cube = |first| {
        let tiles = net.fold_from(first).into_iter().zip(turns);
        tiles.map(|((cell, tile), turns)| (tile.out, ink(net.0[&cell], tile, turns))).collect()
    };
    Tile::all().map(cube).collect()
}

fn inside_out(cube: &Inked) -> Inked {
    let face = |(&out, (name, points)): (&Vector, &Ink)| {
        (minus(out), (*name, points.iter().copied().map(minus).collect()))
    };
    cube.iter().map(face).collect()
}

fn names(cube: &Inked) -> Vec<char> {
    SHOWN.iter().map(|(_, tile)| cube[&tile.out].0).collect()
}

#[test]
fn the_same_paper_turned_round_is_the_same_cube_and_a_reversed_arrow_is_not() {
    let drawings = ".↑..\n○●■□\n.+..\n\n..+.\n□■●○\n..↓.\n\n.↓..\n○●■□\n.+..";
    let report = Folder::new().pipe("net fold - --json", drawings).json();
    assert_eq!([&report["same"], &report["same_or_mirror"]], [&json!([[1, 2]]); 2]);
}

#[test]
fn marked_cutouts_are_grouped_as_their_cubes_in_space_are() {
    let (folder, mut dice) = (Folder::new(), Dice::new(1));
    let listed = folder.run("net list --json").json();
    let shapes: Vec<_> =
        list(&listed["nets"]).iter().flat_map(|net| Paper::from_json(net).images()).collect();
    for marks in ["↑→↓←◤◥◢◣#####", "│─◤◥◢◣#", "⬒◨⬓◧│─●●●●"]
    {
        let marks: Vec<char> = marks.chars().collect();
        let mut marked = |_| {
            let mut net = dice.pick(&shapes).clone();
            net.0.values_mut().for_each(|label| *label = '#');
            for _ in 0..3 {
                *net.0.values_mut().nth(dice.below(6)).unwrap() = *dice.pick(&marks);
            }
            net
        };
        let nets: Vec<Paper> = (0..400).map(&mut marked).collect();
        let drawings = Vec::from_iter(nets.iter().map(Paper::text)).join("\n");
        let report = folder.pipe("net fold - --json", drawings).json();
        for (field, either_way) in [("same", false), ("same_or_mirror", true)] {
            let mut groups: BTreeMap<Inked, Vec<usize>> = BTreeMap::new();
            for (net, number) in nets.iter().zip(1..) {
                let cubes = held(net, [0; 6]);
                let mirrored = cubes.iter().filter(|_| either_way).map(inside_out);
                let least = mirrored.chain(cubes.clone()).min().unwrap();
                groups.entry(least).or_default().push(number);
            }
            let groups: BTreeSet<_> =
                groups.into_values().filter(|group| group.len() > 1).collect();
            assert_eq!(report[field], json!(groups), "{field} of {marks:?}");
        }
    }
}

/// For each option, whether it is right, and whether its faces are at least in their places.
fn mark(question: &Value) -> Vec<[bool; 2]> {
    let (net, options) = (Paper::from_json(&question["net"]), list(&question["options"]));
    let cubes = held(&net, [0; 6]);
    let verdict = |shown: &Inked| {
        let exactly = |cube: &Inked| shown.iter().all(|(out, ink)| cube[out] == *ink);
        let loosely = |cube: &Inked| shown.iter().all(|(out, ink)| cube[out].0 == ink.0);
        [cubes.iter().any(exactly), cubes.iter().any(loosely)]
    };
    let mut looks = BTreeSet::new();
    let mut mark = |(option, index): (&Value, usize)| match question["kind"].as_str().unwrap() {
        "opposite" => {
            assert!(looks.insert(format!("{:?}", ink(label(option), SHOWN[0].1, 0).0)));
            [label(option) == net.opposite(label(&question["face"])); 2]
        }
        "die" => {
            let die = Paper::from_json(option);
            assert!(looks.insert(die.text()));
            assert!(net.0.iter().all(|(cell, &given)| given == '#' || die.0[cell] == given));
            let pips = |face: char| face as u32 - '⚀' as u32 + 1;
            [('⚀'..='⚅').all(|face| pips(face) + pips(die.opposite(face)) == 7); 2]
        }
        "same" => {
            let turns = std::array::from_fn(|square| number(&question["turns"][index][square]));
            let cube = held(&Paper::from_json(option), turns).pop_first().unwrap();
            assert!(looks.insert(format!("{cube:?}")));
            assert_eq!(verdict(&inside_out(&cube)), [false; 2], "a mirror image");
            verdict(&cube)
        }
        "cube" => {
            let face = |(name, tile): (&str, Tile)| {
                (tile.out, ink(label(&option[name]["label"]), tile, number(&option[name]["turns"])))
            };
            let view = SHOWN.map(face).into();
            assert!(looks.insert(format!("{:?}", BTreeSet::from_iter(names(&view)))));
            verdict(&view)
        }
        other => panic!("{other} shows no faces"),
    };
    options.iter().zip(0..).map(&mut mark).collect()
}

#[test]
fn every_key_with_dice_or_shapes_agrees_with_paper_folded_in_space() {
    let dice = ["dice", "dice --kind opposite,same,cube", "dice --level easy", "dice --level hard"];
    for faces in dice.into_iter().chain(["shapes", "shapes --level hard"]) {
        let command = format!("net quiz --faces {faces} --questions 240 --seed 1 --json");
        for question in list(&Folder::new().run(&command).json()["questions"]) {
            let marked = mark(question);
            for (index, &[is_right, is_in_place]) in marked.iter().enumerate() {
                assert_eq!(question["answer"] == index + 1, is_right, "{question}");
                let remark = question["faults"][index].as_str().unwrap_or_default();
                assert_eq!(remark.ends_with("is turned"), is_in_place && !is_right, "{question}");
            }
            let shows_turns = question["kind"] == "same" || question["kind"] == "cube";
            assert_eq!(marked.contains(&[false, true]), shows_turns, "{question}");
        }
    }
}

#[test]
fn marks_are_printed_as_shapes_that_lean_the_way_of_their_characters() {
    let folder = Folder::new();
    let marks = ["↑→↓←", "⬒◨⬓◧", "◤◥◢◣"];
    folder.pipe("net print - --edge 40 -o net.svg", marks.join("\n")).text();
    let page = Page::from_svg(&folder.read("net.svg"));
    let outline = page.shapes.iter().find(|shape| shape.points.len() == 14).unwrap();
    let centre = middle(&outline.points);
    let inked = page.shapes.iter().filter(|shape| shape.fill.is_some());
    let leans = inked.zip(0..).map(|(shape, index)| {
        let cell = [f64::from(index % 4) - 1.5, f64::from(index / 4) - 1.0];
        // An arrow starts at its tip.
        let at = if index < 4 { shape.points[0] } else { middle(&shape.points) };
        [0, 1].map(|axis| ((at[axis] - centre[axis] - 40.0 * cell[axis]) / 13.0).round() as i32)
    });
    let sides = [[0, -1], [1, 0], [0, 1], [-1, 0]];
    assert_eq!(
        Vec::from_iter(leans),
        [sides, sides, [[-1, -1], [1, -1], [1, 1], [-1, 1]]].concat()
    );
}

#[test]
fn only_dice_can_be_completed_and_the_terminal_shows_how_pips_lie() {
    let folder = Folder::new();
    for faces in ["", "--faces shapes"] {
        folder.run(&format!("net quiz --kind die {faces}")).refused(&["--faces dice"]);
    }
    let ran = folder.run("net quiz --faces dice --kind same,cube --seed 1");
    assert!(["2/", "2\\", "6‖", "6="].iter().all(|way| ran.text().matches(way).count() > 1));
}
