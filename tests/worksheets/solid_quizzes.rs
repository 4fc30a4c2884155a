//! Questions on solids, marked again in space, and the levels of all questions.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::marking::{SHOWN, label, list, number};
use crate::page::{Page, distance};
use crate::polyhedra::{Face, Solid, any_overlap, area, faces_of, sides};
use crate::space::Paper;
use crate::support::Folder;

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

fn questions(flags: &str) -> Vec<Value> {
    list(&Folder::new().run(&format!("net quiz --json {flags}")).json()["questions"]).to_vec()
}

/// Each option, with the key's remark on it.
fn options(question: &Value) -> impl Iterator<Item = (&Value, &str)> {
    let remarks = list(&question["faults"]).iter().map(|fault| fault.as_str().unwrap_or("correct"));
    let right = remarks.clone().position(|remark| remark == "correct");
    assert_eq!(right, Some(number(&question["answer"]) - 1));
    list(&question["options"]).iter().zip(remarks)
}

#[test]
fn the_keyed_solid_or_net_is_the_one_that_closes() {
    for level in LEVELS {
        let mut remarks = BTreeSet::new();
        for question in &questions(&format!("--kind solid --level {level} --questions 96 --seed 1"))
        {
            let pairs = options(question).map(|(option, remark)| match question["asks"] == "net" {
                true => (Solid::from_json(question), faces_of(option), remark),
                false => (Solid::from_json(option), faces_of(&question["polygons"]), remark),
            });
            let pairs = Vec::from_iter(pairs);
            let faces = pairs[number(&question["answer"]) - 1].1.len();
            for (solid, net, remark) in &pairs {
                assert!(
                    !any_overlap(net) && solid.is_made_by(net) == (*remark == "correct"),
                    "{question}"
                );
                assert_eq!(
                    [net.len() < faces, net.len() > faces],
                    ["a face is missing", "one face too many"].map(|said| said == *remark)
                );
                let lengths = Vec::from_iter(
                    net.iter().flat_map(|face| sides(face)).map(|[from, to]| distance(from, to)),
                );
                let are_too_alike =
                    |one: &f64| lengths.iter().any(|other| (1.001..1.25).contains(&(one / other)));
                assert!(
                    !lengths.iter().any(are_too_alike),
                    "lengths that the eye cannot tell apart"
                );
                remarks.insert(remark.to_string());
            }
        }
        assert!(remarks.contains("two faces overlap"));
        assert_eq!(remarks.contains("a face is missing"), level != "hard");
    }
}

#[test]
fn each_area_is_that_of_its_polygons_and_each_wrong_one_is_the_mistake_that_the_key_names() {
    for level in LEVELS {
        let (mut remarks, mut solids) = (BTreeSet::new(), BTreeSet::new());
        for question in &questions(&format!("--kind area --level {level} --questions 120 --seed 2"))
        {
            let (solid, net) = (Solid::from_json(question), faces_of(&question["polygons"]));
            assert!(solid.is_made_by(&net) && list(&question["size"]).iter().all(Value::is_u64));
            let whole = |face: &Face| area(face).round() as usize;
            let total: usize = net.iter().map(whole).sum();
            let triangles: usize = net.iter().filter(|face| face.len() == 3).map(whole).sum();
            let rectangles = Vec::from_iter(net.iter().filter(|face| face.len() == 4).map(whole));
            let volume = match (&*solid.name, &solid.size[..]) {
                ("box", &[a, b, c]) => a * b * c,
                ("wedge", &[a, b, length]) => a * b * length / 2.0,
                ("square-pyramid", &[edge, slant]) => {
                    edge * edge * (slant * slant - edge * edge / 4.0).sqrt() / 3.0
                }
                other => panic!("{other:?}"),
            };
            assert_eq!(BTreeSet::from_iter(list(&question["options"]).iter().map(number)).len(), 4);
            for (option, remark) in
                options(question).map(|(option, remark)| (number(option), remark))
            {
                let is_true = match remark {
                    "correct" => option == total && option as f64 == solid.area(),
                    "a face forgotten" => net.iter().any(|face| option + whole(face) == total),
                    "the volume" => option as f64 == volume,
                    "triangles not halved" => triangles > 0 && option == total + triangles,
                    "equal faces counted once" => {
                        option
                            == BTreeSet::from_iter(net.iter().map(|face| (whole(face), face.len())))
                                .iter()
                                .map(|face| face.0)
                                .sum::<usize>()
                    }
                    "all rectangles taken as equal" => {
                        option == triangles + rectangles.len() * rectangles.iter().max().unwrap()
                    }
                    _ => false,
                };
                assert!(is_true, "{remark}: {question}");
                remarks.insert(remark.to_owned());
            }
            assert!(
                list(&question["working"])
                    .last()
                    .unwrap()
                    .as_str()
                    .unwrap()
                    .ends_with(&format!(" = {total} cm²"))
            );
            solids.insert(solid.name);
        }
        assert_eq!((remarks.len(), solids.len()), if level == "easy" { (5, 1) } else { (6, 3) });
    }
}

#[test]
fn a_worksheet_gives_each_length_truly_and_only_the_key_has_the_working() {
    for (level, seed) in LEVELS.into_iter().cycle().zip(0..9) {
        let folder = Folder::new();
        let quiz = folder.run(&format!("net quiz --kind area --level {level} --seed {seed} --questions 1 -o quiz.svg --json")).json();
        let [sheet, key] =
            ["quiz.svg", "quiz-key.svg"].map(|name| Page::from_svg(&folder.read(name)));
        let (question, solid) = (&quiz["questions"][0], Solid::from_json(&quiz["questions"][0]));
        let net = Vec::from_iter(
            sheet
                .shapes
                .iter()
                .filter(|shape| shape.is_stroked && shape.fill.is_none() && shape.points.len() > 2)
                .map(|shape| &shape.points),
        );
        let scale = (net.iter().map(|face| area(face)).sum::<f64>() / solid.area()).sqrt();
        let written = Vec::from_iter(sheet.texts.iter().filter_map(|text| {
            Some((text.text.strip_suffix(" cm")?.parse::<f64>().unwrap(), text.centre))
        }));
        assert!(
            solid.size.iter().all(|length| written.iter().any(|(shown, _)| shown == length)),
            "{question}"
        );
        for &(length, at) in &written {
            let is_beside = |[from, to]: [[f64; 2]; 2]| {
                (distance(from, to) / scale - length).abs() < 0.01
                    && distance(crate::page::middle(&[from, to]), at) < 3.0
            };
            let is_slant = solid.name == "square-pyramid" && length == solid.size[1];
            assert!(
                is_slant || net.iter().flat_map(|face| sides(face)).any(is_beside),
                "{length} in {question}"
            );
        }
        for line in list(&question["working"]).iter().map(|line| line.as_str().unwrap()) {
            assert!(key.says(line) && !sheet.says(line));
        }
        [sheet, key].iter().for_each(Page::assert_within_margins);
    }
}

#[test]
fn the_terminal_shows_solids_within_80_columns() {
    let ran = Folder::new().run("net quiz --kind solid,area --questions 24 --seed 3");
    assert!(
        ran.text().contains("In all: ")
            && ran.text().lines().all(|line| line.chars().count() <= 80)
    );
}

#[test]
fn easy_cubes_have_a_row_of_four_and_no_mirror_and_hard_ones_the_reverse() {
    for (level, is_easy) in [("easy", true), ("hard", false)] {
        for question in
            &questions(&format!("--kind opposite,cube --level {level} --questions 40 --seed 1"))
        {
            let images = Paper::from_json(&question["net"]).images();
            let has_row =
                images.iter().any(|net| net.0.keys().filter(|cell| cell.0 == 1).count() == 4);
            assert_eq!(has_row, is_easy);
            let mirrored =
                options(question).filter(|&(_, remark)| remark == "a mirror image").count();
            assert_eq!(mirrored, if is_easy || question["kind"] == "opposite" { 0 } else { 3 });
        }
    }
}

#[test]
fn on_a_worksheet_that_tells_of_sevens_every_die_has_them() {
    let pips = |face: char| face as u32 - '⚀' as u32 + 1;
    for level in LEVELS {
        let flags = format!(
            "--faces dice --kind opposite,die,same,cube --level {level} --questions 80 --seed 1"
        );
        for question in questions(&flags).iter().filter(|question| question["kind"] != "die") {
            let nets = list(&question["options"]).iter().filter(|option| option.is_array());
            for die in nets.chain([&question["net"]]).map(Paper::from_json) {
                assert!(
                    ('⚀'..='⚅').all(|face| pips(face) + pips(die.opposite(face)) == 7),
                    "{question}"
                );
            }
            for view in list(&question["options"]).iter().filter(|option| option.is_object()) {
                let seen = SHOWN.map(|(name, _)| pips(label(&view[name]["label"])));
                assert!(seen.iter().all(|face| !seen.contains(&(7 - face))), "{question}");
            }
            assert!(!question["prompt"].as_str().unwrap().contains("need not"));
        }
    }
}
