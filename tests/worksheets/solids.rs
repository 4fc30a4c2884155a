//! `net list --solid` and `net print --solid`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::marking::{list, number};
use crate::page::{Page, Point, Shape, Text, distance, middle};
use crate::polyhedra::{Face, Solid, any_overlap, area, faces_of, is_near, is_same_side, sides};
use crate::support::dice::Dice;
use crate::support::{Folder, case};
use crate::template::{body, cut_lines, in_body, tabs};

/// The spanning trees of each solid's faces, up to its symmetries. A wedge has 75, of which its one
/// mirror keeps 9.
const COUNTS: [(&str, usize); 8] = [
    ("box", 54),
    ("triangular-prism", 9),
    ("wedge", (75 + 9) / 2),
    ("pentagonal-prism", 99),
    ("hexagonal-prism", 354),
    ("square-pyramid", 8),
    ("tetrahedron", 2),
    ("octahedron", 11),
];

fn listed(flags: &str) -> Value {
    Folder::new().run(&format!("net list --json --solid {flags}")).json()
}

/// The same for nets that are turns or flips of each other.
fn shape(faces: &[Face]) -> Vec<i64> {
    let middles = Vec::from_iter(faces.iter().map(|face| middle(face)));
    let apart = middles.iter().flat_map(|&one| {
        faces.iter().flatten().map(move |&other| (50.0 * distance(one, other) + 0.123) as i64)
    });
    let mut apart = Vec::from_iter(apart);
    apart.sort_unstable();
    apart
}

#[track_caller]
fn assert_true_nets(report: &Value) {
    let (solid, nets) =
        (Solid::from_json(report), Vec::from_iter(list(&report["polygons"]).iter().map(faces_of)));
    assert!((report["area"].as_f64().unwrap() - solid.area()).abs() < 1e-5, "{solid:?}");
    assert_eq!(
        BTreeSet::from_iter(nets.iter().map(|net| shape(net))).len(),
        number(&report["count"]),
        "{solid:?}"
    );
    for (net, number) in nets.iter().zip(1..) {
        assert!(solid.is_made_by(net) && !any_overlap(net), "net {number} of {solid:?}");
    }
}

#[test]
fn each_solid_has_its_count_of_nets_which_differ_and_close() {
    for (name, count) in
        COUNTS.into_iter().chain([("box --size 40x25x40", 29), ("box --size 9.5x9.5x9.5", 11)])
    {
        let report = listed(name);
        assert_eq!(report["count"], count, "{name}");
        assert_true_nets(&report);
    }
}

#[test]
fn so_has_each_at_odd_sizes() {
    for (name, size) in [
        (1, "90x7"),
        (2, "100x9x30"),
        (2, "15x80x7.5"),
        (3, "70x6"),
        (4, "80x5"),
        (5, "60x30.5"),
        (5, "10x200"),
    ] {
        let (name, count) = COUNTS[name];
        let report = listed(&format!("{name} --size {size}"));
        assert_eq!(number(&report["count"]), count, "{name} of {size}");
        assert_true_nets(&report);
    }
}

#[test]
fn the_nets_of_boxes_and_the_quizzes_on_cubes_are_the_releases() {
    let folder = Folder::new();
    let mut lines = String::new();
    for size in ["3x1x2", "1x1x2", "2x1x2"] {
        let squares = folder.run(&format!("net list --box {size} --whole-faces --json")).json();
        for (rows, faces) in list(&squares["nets"])
            .iter()
            .zip(list(&listed(&format!("box --size {size}"))["polygons"]))
        {
            let rows = Vec::from_iter(list(rows).iter().map(|row| row.as_str().unwrap()));
            for [x, y] in faces_of(faces).iter().map(|face| middle(face)) {
                assert_eq!(rows[y as usize].as_bytes()[x as usize], b'#');
            }
            lines += &(rows.join("/") + "\n");
        }
    }
    let released = |name: &str| std::fs::read_to_string(case(name)).unwrap();
    assert_eq!(lines, released("released/box-nets.txt"));
    assert_eq!(folder.run("net quiz --seed 7").text(), released("released/quiz-7.txt"));
}

/// A template as it was printed.
struct Printed {
    page: Page,
    faces: Vec<Face>,
    tabs: Vec<Face>,
}

impl Printed {
    /// Cuts round the outline, and then along each dashed line.
    fn new(flags: &str) -> Self {
        let folder = Folder::new();
        folder.run(&format!("net print -o net.svg {flags}")).text();
        let page = Page::from_svg(&folder.read("net.svg"));
        page.assert_within_margins();
        let outline =
            cut_lines(&page).into_iter().max_by_key(|line| area(&line.points) as i64).unwrap();
        let mut pieces = vec![outline.points.clone()];
        for Shape { points, .. } in body(&page).filter(|shape| shape.is_dashed) {
            let ends = |piece: &Face| {
                let [from, to] =
                    [0, 1].map(|end| piece.iter().position(|&corner| is_near(corner, points[end])));
                Some([from?.min(to?), from?.max(to?)])
            };
            // A triangle's height ends in the middle of a side.
            if let Some((index, [from, to])) =
                pieces.iter().enumerate().find_map(|(index, piece)| Some((index, ends(piece)?)))
            {
                let piece = pieces.swap_remove(index);
                pieces
                    .extend([piece[from..=to].to_vec(), [&piece[to..], &piece[..=from]].concat()]);
            }
        }
        let is_tab = |piece: &Face| {
            tabs(&page).iter().any(|tab| is_near(middle(&tab.points), middle(piece)))
        };
        let (tabs, faces) = pieces.into_iter().partition(is_tab);
        Self { page, faces, tabs }
    }

    fn texts(&self) -> impl Iterator<Item = &Text> {
        self.page.texts.iter().filter(|text| in_body(&self.page, text.centre))
    }

    fn sides(&self) -> impl Iterator<Item = (usize, [Point; 2])> {
        self.faces
            .iter()
            .enumerate()
            .flat_map(|(index, face)| sides(face).map(move |side| (index, side)))
    }

    /// It closes, nothing overlaps, and each tab goes under the edge that has its letter.
    #[track_caller]
    fn assert_makes(&self, solid: &Solid, what: &str) {
        assert!(solid.is_made_by(&self.faces), "{what} does not close");
        assert!(!any_overlap(&[&self.faces[..], &self.tabs].concat()), "{what} overlaps");
        let place = solid.fold(&self.faces);
        let edge_of = |mark: &Text| {
            let is_hinge = |side| {
                self.tabs.iter().any(|tab| {
                    holds(tab, mark.centre) && sides(tab).any(|own| is_same_side(own, side))
                })
            };
            let by_tab = self.sides().find(|&(_, side)| is_hinge(side));
            let own = self.sides().filter(|&(face, _)| holds(&self.faces[face], mark.centre));
            let off = |&(_, [a, b]): &(usize, [Point; 2])| {
                (1e3 * area(&[a, b, mark.centre]) / distance(a, b)) as i64
            };
            let (face, side) = by_tab.or(own.min_by_key(off)).unwrap();
            (face, side.map(|end| place(face, end)))
        };
        let seams = self.sides().count() / 2 - (self.faces.len() - 1);
        assert_eq!(self.tabs.len(), seams, "{what}");
        let mut edges = Vec::new();
        for letter in "ABCDEFGHJKL".chars().take(seams) {
            let marks = Vec::from_iter(
                self.texts().filter(|text| text.text == letter.to_string()).map(edge_of),
            );
            let [(one, edge), (other, twin)] = marks[..] else {
                panic!("{what} has no two of {letter}")
            };
            assert!(one != other && is_same_side(edge, twin), "{letter} of {what}");
            assert!(!edges.iter().any(|&known| is_same_side(known, edge)), "{letter} of {what}");
            edges.push(edge);
        }
    }
}

fn holds(face: &Face, point: Point) -> bool {
    Shape { points: face.clone(), ..Shape::default() }.contains(point)
}

/// The nets of the usual size whose numbers leave `rest` when halved.
fn print_every_other_net(rest: usize) {
    for (name, _) in COUNTS {
        let report = listed(name);
        for (net, number) in list(&report["polygons"]).iter().zip(1..).skip(rest).step_by(2) {
            let flags = format!("--solid {name} --net {number} --paper letter");
            let printed = Printed::new(&flags);
            printed.assert_makes(&Solid::from_json(&report), &flags);
            let [shown, in_list] = [&printed.faces, &faces_of(net)].map(|faces| shape(faces));
            assert!(
                shown.iter().zip(in_list).all(|(one, other)| one.abs_diff(other) < 3),
                "{flags} is another net"
            );
        }
    }
}

#[test]
fn every_odd_net_is_printed_so_that_it_closes() {
    print_every_other_net(0);
}

#[test]
fn every_even_net_is_printed_so_that_it_closes() {
    print_every_other_net(1);
}

#[test]
fn thin_flat_and_sharp_solids_close_too_with_their_lengths_on() {
    let mut dice = Dice::new(29);
    for (name, size) in [
        ("box", "10x10x45"),
        ("box", "50.5x10x50.5"),
        ("wedge", "12x50x25"),
        ("wedge", "30x30x30"),
        ("triangular-prism", "55x10"),
        ("pentagonal-prism", "32x11"),
        ("hexagonal-prism", "10x45"),
        ("hexagonal-prism", "28x10"),
        ("square-pyramid", "60x33"),
        ("square-pyramid", "15x70"),
        ("octahedron", "15"),
    ] {
        let count = number(&listed(&format!("{name} --size {size} --limit 1"))["count"]);
        for _ in 0..5 {
            let flags =
                format!("--solid {name} --size {size} --lengths --net {}", 1 + dice.below(count));
            Printed::new(&flags).assert_makes(&Solid::new(name, size), &flags);
        }
    }
}

#[test]
fn the_lengths_on_each_face_give_its_area_and_no_glue_mark_is_a_number() {
    for (name, _) in COUNTS {
        let printed = Printed::new(&format!("--solid {name} --lengths --grid"));
        for face in &printed.faces {
            let own = printed.texts().filter(|text| holds(face, text.centre));
            let lengths = own.filter_map(|text| {
                text.text.trim_start_matches("≈ ").strip_suffix(" cm")?.parse::<f64>().ok()
            });
            let [base, height] = Vec::from_iter(lengths)[..] else {
                panic!("a face of {name} has no two lengths")
            };
            let factor = [0.5, 1.0, 2.5, 3.0][face.len() - 3];
            assert!((100.0 * factor * base * height / area(face) - 1.0).abs() < 0.004, "{name}");
        }
        for printed in [printed, Printed::new(&format!("--solid {name}"))] {
            assert!(printed.texts().all(|text| text.text.ends_with(" cm") || !text.text.contains(char::is_numeric)));
        }
    }
    assert!(Printed::new("--solid tetrahedron --size 45 --lengths --lang de").page.says("4,5 cm"));
}

#[test]
fn the_grid_is_of_centimetres_and_stays_on_the_faces() {
    let printed = Printed::new("--solid wedge --size 40x30x60 --grid");
    let lines =
        Vec::from_iter(cut_lines(&printed.page).into_iter().filter(|line| line.points.len() == 2));
    for face in &printed.faces {
        let own = lines.iter().filter(|line| holds(face, middle(&line.points)));
        let length: f64 = own.map(|line| distance(line.points[0], line.points[1])).sum();
        // Lines a centimetre apart, both ways, less those that would lie on the sides.
        let on_sides =
            if face.len() == 3 { 70.0 } else { sides(face).map(|[a, b]| distance(a, b)).sum() };
        assert!((length - (area(face) / 5.0 - on_sides / 2.0)).abs() < 0.5, "{length}");
    }
    assert!(
        lines.iter().all(|line| printed.faces.iter().any(|face| holds(face, middle(&line.points))))
    );
}

#[test]
fn a_size_that_cannot_be_printed_is_refused_with_one_that_can() {
    let folder = Folder::new();
    for (flags, size, fault) in [
        ("", "300x200x100", "does not fit on A4"),
        ("--net 54 --paper letter", "90x80x70", "does not fit on Letter"),
        ("", "9000x10x10", "does not fit"),
        ("", "3e38x3e38x10", "to 1,000,000 mm"),
        ("", "6x4x2", "use --size 60x40x20"),
        ("", "60x40x5", "use --size 60x40x10"),
        ("--solid wedge", "0x30x30", "from 0.1"),
        ("--solid square-pyramid", "60x30", "more than half its edge"),
        ("--solid square-pyramid", "1000000x1", "more than half its edge"),
        ("--solid square-pyramid", "601x301", "does not fit"),
        ("--solid hexagonal-prism", "100x100", "does not fit"),
        ("--solid octahedron", "0.5", "too small"),
    ] {
        let print =
            |size: &str| folder.run(&format!("net print -o net.svg --force {flags} --size {size}"));
        let refusal = print(size);
        refusal.refused(&[fault]);
        let offered =
            refusal.stderr.rsplit("--size ").next().unwrap().split([',', '\n']).next().unwrap();
        print(offered).text();
        Page::from_svg(&folder.read("net.svg")).assert_within_margins();
        if fault.contains("on A4") {
            let larger =
                offered.split('x').map(|side| (side.parse::<u32>().unwrap() + 2).to_string());
            print(&Vec::from_iter(larger).join("x")).refused(&["does not fit"]);
        }
    }
    folder.run("net list --solid square-pyramid --size 60x30").refused(&["use --size 60x50"]);
}

#[test]
fn flags_that_do_not_go_together_are_bad_usage() {
    let folder = Folder::new();
    folder.run("net print -o net.pdf --size 60x40x40 --net 30").refused(&["has 29"]);
    folder
        .run("net print -o net.pdf --solid tetrahedron --labels A,B")
        .refused(&["2 labels for 4 faces"]);
    for usage in [
        "--size 60x40",
        "--solid tetrahedron --size 6x4",
        "--size 60x40x20 --edge 30",
        "--size NaNx10x10",
        "--lengths",
        "--solid wedge --box 1x1x2",
        "--solid ball",
    ] {
        assert_eq!(folder.run(&format!("net print -o net.pdf {usage}")).code, Some(2), "{usage}");
    }
    for usage in ["--plain", "--all", "--whole-faces", "--box 1x1x2"] {
        assert_eq!(folder.run(&format!("net list --solid wedge {usage}")).code, Some(2), "{usage}");
    }
    assert!(folder.files().is_empty());
}

#[test]
fn a_tab_with_no_room_is_warned_of() {
    let ran =
        Folder::new().run("net print --solid square-pyramid --size 60x30.1 --net 8 -o net.pdf");
    assert!(
        ran.code == Some(0) && ran.stderr.contains("too little room for tab"),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_poster_draws_each_net_in_proportion_and_apart() {
    for (name, count) in [COUNTS[0], COUNTS[3], COUNTS[7]] {
        let folder = Folder::new();
        folder.run(&format!("net list --solid {name} -o poster.svg")).text();
        let mut drawn = Vec::new();
        for page in folder.files().iter().map(|file| Page::from_svg(&folder.read(file))) {
            page.assert_within_margins();
            let faces = Vec::from_iter(
                page.shapes
                    .into_iter()
                    .filter(|shape| shape.fill.is_some())
                    .map(|shape| shape.points),
            );
            assert!(
                !any_overlap(&faces)
                    && page
                        .texts
                        .iter()
                        .all(|text| !faces.iter().any(|face| holds(face, text.centre)))
            );
            drawn.extend(faces);
        }
        let solid = Solid::from_json(&listed(name));
        for net in drawn.chunks(drawn.len() / count) {
            let scale = (net.iter().map(|face| area(face)).sum::<f64>() / solid.area()).sqrt();
            let scaled = Solid {
                size: solid.size.iter().map(|length| scale * length).collect(),
                ..solid.clone()
            };
            assert!(scaled.is_made_by(net), "{name}");
        }
    }
}
