//! `net print`.

use std::collections::{BTreeMap, BTreeSet};

use crate::marking::list;
use crate::page::{Page, Point, Shape, distance, middle};
use crate::polyhedra::{self, any_overlap};
use crate::space::{Cell, Paper, STEPS, Tile, Vector, cross, minus};
use crate::support::Folder;

const NOT_NETS: [&str; 3] = [".#./###/##.", "###./..#./..##", ".##/###/..#"];

fn nets() -> Vec<Paper> {
    let listed = Folder::new().run("net list --json").json();
    let nets: Vec<_> = list(&listed["nets"]).iter().map(Paper::from_json).collect();
    assert_eq!(nets.len(), 11);
    nets
}

fn printed(cutouts: &[Paper], flags: &str) -> Vec<Page> {
    let (folder, drawings) = (Folder::new(), Vec::from_iter(cutouts.iter().map(Paper::text)));
    folder.pipe(&format!("net print - -o net.svg {flags}"), drawings.join("\n")).text();
    assert_eq!(folder.files().len(), cutouts.len());
    folder.files().iter().map(|name| Page::from_svg(&folder.read(name))).collect()
}

/// Leaves out the heading above the cutout, and the legend and ruler below it.
pub fn in_body(page: &Page, point: Point) -> bool {
    (26.0..page.size[1] - 23.3).contains(&point[1])
}

pub fn body(page: &Page) -> impl Iterator<Item = &Shape> {
    page.shapes.iter().filter(|shape| in_body(page, middle(&shape.points)))
}

pub fn tabs(page: &Page) -> Vec<&Shape> {
    body(page).filter(|shape| shape.fill.is_some() && !shape.is_round).collect()
}

pub fn cut_lines(page: &Page) -> Vec<&Shape> {
    body(page).filter(|shape| shape.is_stroked && !shape.is_dashed).collect()
}

/// A lettered net as it was printed with an edge of 40 mm.
struct Printed<'a> {
    net: &'a Paper,
    page: &'a Page,
}

impl Printed<'_> {
    /// The point `reach` squares from the middle of a square, towards one of its sides.
    fn point(&self, cell: Cell, side: usize, reach: f64) -> Point {
        let label = self.net.0[&cell].to_string();
        let letter = self.page.texts.iter().find(|text| text.text == label).unwrap();
        let (down, right) = STEPS[side];
        let way =
            |axis: usize| f64::from(right) * letter.right[axis] - f64::from(down) * letter.up[axis];
        [0, 1].map(|axis| letter.centre[axis] + 40.0 * reach * way(axis))
    }

    fn number_near(&self, point: Point) -> Option<usize> {
        let mut near = self.page.texts.iter().filter(|text| distance(text.centre, point) < 2.0);
        near.next().map(|text| text.text.parse().unwrap())
    }

    /// The two sides of squares that meet at each of the cube's 12 edges.
    fn meetings(&self) -> Vec<[(Cell, usize); 2]> {
        let mut meetings: BTreeMap<Vector, Vec<_>> = BTreeMap::new();
        for (cell, tile) in self.net.fold() {
            (0..4).for_each(|side| meetings.entry(tile.edge(side)).or_default().push((cell, side)));
        }
        meetings.into_values().map(|sides| sides.try_into().unwrap()).collect()
    }

    /// For each number, the square whose edge the tab goes under.
    fn seams(&self) -> BTreeMap<usize, Cell> {
        let [outline] = cut_lines(self.page)[..] else { panic!("not one cut line") };
        let is_dashed = |(cell, side)| {
            let on_edge =
                |shape: &Shape| distance(middle(&shape.points), self.point(cell, side, 0.5)) < 0.1;
            body(self.page).any(|shape| shape.is_dashed && on_edge(shape))
        };
        let mut seams = BTreeMap::new();
        for mut sides in self.meetings() {
            let [(a, side), (b, _)] = sides;
            if (a.0 + STEPS[side].0, a.1 + STEPS[side].1) == b {
                assert!(is_dashed(sides[0]), "a crease is not dashed");
                continue;
            }
            let beyond = |(cell, side): (Cell, usize)| self.point(cell, side, 0.61);
            sides.sort_by_key(|&side| outline.contains(beyond(side)));
            let [under, tab] = sides;
            assert_eq!(sides.map(|side| outline.contains(beyond(side))), [false, true]);
            assert_eq!(sides.map(is_dashed), [false, true]);
            let within = self.point(under.0, under.1, 0.45);
            assert!(outline.contains(within));
            let number = self.number_near(beyond(tab)).expect("a tab has no number");
            assert_eq!(self.number_near(within), Some(number));
            assert_eq!(seams.insert(number, under.0), None);
        }
        seams
    }
}

fn area(shape: &Shape) -> f64 {
    polyhedra::area(&shape.points)
}

#[test]
fn each_net_laid_each_way_has_seven_tabs_numbered_as_their_edges_meet() {
    let nets: Vec<_> = nets().iter().flat_map(Paper::images).map(|net| net.lettered()).collect();
    for (net, page) in nets.iter().zip(&printed(&nets, "--edge 40")) {
        let seams = Printed { net, page }.seams();
        assert!(seams.keys().copied().eq(1..=7), "{}", net.text());
        assert!(seams[&5] == seams[&6] && seams[&6] == seams[&7], "no lid:\n{}", net.text());

        let tabs = tabs(page);
        assert_eq!(tabs.len(), 7);
        assert!(
            !any_overlap(&Vec::from_iter(tabs.iter().map(|tab| tab.points.clone()))),
            "{}",
            net.text()
        );
        let paper = 6.0 * 40.0 * 40.0 + tabs.iter().copied().map(area).sum::<f64>();
        assert!((area(cut_lines(page)[0]) - paper).abs() < 5.0);
        page.assert_within_margins();
    }
}

#[test]
fn plain_nets_make_a_standard_die() {
    let nets: Vec<_> =
        nets().iter().flat_map(|net| [net.clone(), net.images()[4].clone()]).collect();
    let lettered: Vec<_> = nets.iter().map(Paper::lettered).collect();
    // The letters show where the squares of the same nets lie.
    let pages = printed(&lettered, "--edge 40").into_iter().zip(printed(&nets, "--edge 40"));
    for (net, (guide, die)) in lettered.iter().zip(pages) {
        let pips = |(cell, tile): (Cell, Tile)| {
            let centre = Printed { net, page: &guide }.point(cell, 0, 0.0);
            let on_face =
                |shape: &&Shape| shape.is_round && distance(middle(&shape.points), centre) < 16.0;
            (body(&die).filter(on_face).count(), tile.out)
        };
        let faces: BTreeMap<usize, Vector> = net.fold().into_iter().map(pips).collect();
        assert!((1..=3).all(|count| faces[&count] == minus(faces[&(7 - count)])));
        assert_eq!(cross(faces[&1], faces[&2]), faces[&3], "1, 2 and 3 go clockwise");
    }
}

#[test]
fn the_pdf_has_the_edge_that_was_asked_for() {
    for (flags, edge, sheet) in [
        ("", 50.0, [210.0, 297.0]),
        ("--edge 10", 10.0, [210.0, 297.0]),
        ("--edge 25.4mm --paper letter", 25.4, [215.9, 279.4]),
        ("--net 11", 45.0, [210.0, 297.0]),
    ] {
        let folder = Folder::new();
        assert_eq!(
            folder.run(&format!("net print -o net.pdf --json {flags}")).json()["edge"],
            edge
        );
        let [page] = &Page::from_pdf(&folder.read("net.pdf"))[..] else { panic!("not one page") };
        assert!(distance(page.size, sheet) < 0.01);
        let length = |shape: &Shape| distance(shape.points[0], shape.points[1]);
        let folds: Vec<f64> = body(page).filter(|shape| shape.is_dashed).map(length).collect();
        assert_eq!(folds.len(), 5 + 7);
        assert!(folds.iter().all(|fold| (fold - edge).abs() < 0.01), "{folds:?}");
        let footer = page.shapes.iter().filter(|shape| !in_body(page, shape.points[0]));
        assert!((footer.map(length).fold(0.0, f64::max) - 50.0).abs() < 0.01, "the ruler is wrong");
    }
}

#[test]
fn too_large_an_edge_is_refused_with_the_largest_that_fits() {
    for (net, paper) in nets().iter().flat_map(|net| [(net, "a4"), (net, "letter")]) {
        let folder = Folder::new();
        let print = |edge: f64| {
            folder
                .pipe(&format!("net print - -o net.pdf --paper {paper} --edge {edge}"), net.text())
        };
        let refusal = print(200.0);
        refusal.refused(&["200 mm does not fit"]);
        let (_, rest) = refusal.stderr.split_once("the largest that fits is ").unwrap();
        let largest: f64 = rest.split(' ').next().unwrap().parse().unwrap();
        print(largest + 0.1).refused(&[&format!("--edge {largest}")]);
        assert!(folder.files().is_empty());

        print(largest).text();
        let page = &Page::from_pdf(&folder.read("net.pdf"))[0];
        page.assert_within_margins();
        let outline = &cut_lines(page)[0].points;
        assert!(outline.iter().all(|&point| in_body(page, point)));
        // A millimetre more on each square would reach the margin, or the heading.
        let is_tight = |&[x, y]: &Point| x < 12.7 + 2.0 || y < 26.8 + 3.0;
        assert!(outline.iter().any(is_tight), "{largest} mm leaves room:\n{}", net.text());
    }
}

#[test]
fn shapes_that_do_not_fold_have_no_tabs_and_only_the_terminal_tells() {
    let shapes = NOT_NETS.map(|rows| Paper::new(rows.split('/')));
    for (shape, page) in shapes.iter().zip(printed(&shapes, "")) {
        assert!(tabs(&page).is_empty() && page.says("Will it fold into a cube?"));
        assert!((area(cut_lines(&page)[0]) - 6.0 * 50.0 * 50.0).abs() < 5.0);
        let ran = Folder::new().pipe("net print - -o shape.pdf", shape.text());
        assert!(ran.text().contains("does not fold") && ran.text().contains("land on each other"));
    }
}

#[test]
fn without_tabs_a_net_is_presented_as_any_other_shape() {
    let shapes = [".#./###/.#./.#.", NOT_NETS[0]].map(|rows| Paper::new(rows.split('/')));
    let [net, other] = &printed(&shapes, "--no-tabs --blank")[..] else { unreachable!() };
    assert!(body(net).all(|shape| shape.fill.is_none()));
    assert_eq!(net.words().replace("Shape 1", "Shape 2"), other.words());
}

#[test]
fn holes_and_loose_pieces_get_cut_lines_of_their_own() {
    let page = &printed(&[Paper::new(["###.#", "#.#..", "###.."])], "--edge 30")[0];
    let squares = cut_lines(page).into_iter().map(|line| (area(line) / 900.0).round() as u32);
    let mut squares: Vec<_> = squares.collect();
    squares.sort_unstable();
    assert_eq!(squares, [1, 1, 9]);
}

#[test]
fn labels_stay_text_in_reading_order() {
    let folder = Folder::new();
    let labels = r#"-5,<b>&amp;, a\, b ,"é",,</text>"#;
    folder.run_args(&["net", "print", "-o", "net.svg", "--labels", labels], "").text();
    let page = Page::from_svg(&folder.read("net.svg"));
    let is_label = |text: &str| text.parse::<u8>().is_err();
    let mut shown: Vec<_> = page
        .texts
        .iter()
        .filter(|text| in_body(&page, text.centre) && is_label(&text.text))
        .collect();
    shown.sort_by_key(|text| [text.centre[1], text.centre[0]].map(|mm| (mm / 10.0).round() as i32));
    let shown: Vec<&str> = shown.iter().map(|text| &*text.text).collect();
    assert_eq!(shown, ["-5", "<b>&amp;", "a, b", "\"é\"", "</text>"]);
}

#[test]
fn a_long_label_wraps_inside_its_square_and_a_very_long_one_is_warned_of() {
    let folder = Folder::new();
    let print = |label: &str| {
        let labels = format!("{label},,,,,");
        folder.run_args(&["net", "print", "-o", "net.svg", "--force", "--labels", &labels], "")
    };
    let sentence = "Name three things that you saw on the way to school";
    assert_eq!(print(sentence).stderr, "");
    let page = Page::from_svg(&folder.read("net.svg"));
    assert!(page.words().contains(sentence));
    assert!(
        page.texts.iter().filter(|text| in_body(&page, text.centre)).all(|text| text.width < 40.0)
    );
    assert!(print(&sentence.repeat(30)).stderr.contains("had to shrink"));
}

#[test]
fn the_numbers_of_net_list_pick_the_same_nets() {
    let folder = Folder::new();
    let picked = |number| {
        let report = folder.run(&format!("net print --net {number} -o {number}.pdf --json")).json();
        report["cutouts"][0]["net"].as_u64().unwrap()
    };
    assert!((1..=11).map(picked).eq(1..=11));
}

#[test]
fn what_cannot_be_printed_is_refused_and_nothing_is_written() {
    let folder = Folder::new();
    let print = |flags: &str, input: &str| folder.pipe(&format!("net print {flags}"), input);
    print("-o net.pdf --labels A,B,C", "").refused(&["3 labels for 6 squares"]);
    print("-o net.pdf --edge 4", "").refused(&["smallest is 10 mm", "--edge 40"]);
    print("-o net.pdf --edge=-4", "").refused(&["smallest is 10 mm"]);
    print("-o net.png", "").refused(&[".pdf or .svg"]);
    print("- -o net.pdf", "").refused(&["empty"]);
    print("- -o net.pdf", &format!("#\n\n{}", "#".repeat(30))).refused(&["cutout 2 does not fit"]);
    print("- -o net.pdf", &"#\n\n".repeat(1_001)).refused(&["limit is 1,000"]);
    let usage = ["--edge NaN", "--edge inf", "--net 0", "--net 12", "--blank --labels A"];
    let codes = usage.map(|flags| print(&format!("-o net.pdf {flags}"), "").code);
    assert_eq!(BTreeSet::from(codes), [Some(2)].into());
    assert!(folder.files().is_empty());
}
