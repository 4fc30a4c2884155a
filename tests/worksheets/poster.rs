//! `net list -o`.

use crate::marking::list;
use crate::page::{Page, Shape, distance, middle};
use crate::space::{Paper, minus};
use crate::support::Folder;

/// Each listed shape, with its squares as the poster draws them.
fn drawn<'a>(flags: &str, pages: &'a [Page]) -> Vec<(Paper, Vec<&'a Shape>)> {
    let listed = Folder::new().run(&format!("net list --json {flags}")).json();
    let mut squares =
        pages.iter().flat_map(|page| &page.shapes).filter(|shape| shape.fill.is_some());
    let with_squares = |shape: Paper| {
        let own: Vec<_> = squares.by_ref().take(shape.0.len()).collect();
        assert_eq!(own.len(), shape.0.len());
        let (side, first) = (distance(own[0].points[0], own[0].points[1]), own[0].points[0]);
        let (top, left) = *shape.0.keys().next().unwrap();
        for (&(row, column), square) in shape.0.keys().zip(&own) {
            let expected = [
                first[0] + side * f64::from(column - left),
                first[1] + side * f64::from(row - top),
            ];
            assert!(distance(square.points[0], expected) < 0.1, "{}", shape.text());
        }
        (shape, own)
    };
    let drawn = list(&listed["nets"]).iter().map(Paper::from_json).map(with_squares).collect();
    assert!(squares.next().is_none());
    drawn
}

fn poster(flags: &str) -> Vec<Page> {
    let folder = Folder::new();
    folder.run(&format!("net list -o poster.svg {flags}")).text();
    let pages: Vec<_> =
        folder.files().iter().map(|name| Page::from_svg(&folder.read(name))).collect();
    for page in &pages {
        page.assert_within_margins();
        let squares: Vec<_> = page.shapes.iter().filter(|shape| shape.fill.is_some()).collect();
        let covers = |point| squares.iter().filter(|square| square.contains(point)).count();
        assert!(page.texts.iter().all(|text| covers(text.centre) == 0));
        assert!(squares.iter().all(|square| covers(middle(&square.points)) == 1));
    }
    pages
}

#[test]
fn the_11_nets_share_a_page_and_opposite_faces_share_a_colour() {
    let pages = poster("");
    assert!(pages.len() == 1 && pages[0].says("The 11 nets of a cube"));
    for (net, squares) in drawn("", &pages) {
        let faces: Vec<_> = net.fold().into_values().zip(squares).collect();
        for ((a, first), (b, second)) in
            faces.iter().flat_map(|a| faces.iter().map(move |b| (a, b)))
        {
            assert_eq!(first.fill == second.fill, a.out == b.out || a.out == minus(b.out));
        }
    }
}

#[test]
fn the_35_hexominoes_share_a_page_and_24_are_crossed() {
    let pages = poster("--all --paper letter");
    assert_eq!((pages.len(), drawn("--all", &pages).len()), (1, 35));
    assert_eq!(pages[0].shapes.iter().filter(|shape| shape.points.len() == 2).count(), 24 * 2 * 2);
}

#[test]
fn the_nets_of_a_box_run_on_over_pages() {
    let flags = "--box 1x1x2 --limit 150";
    let pages = poster(flags);
    assert!(pages.len() > 1 && pages[0].words().contains("The first 150 nets"));
    assert_eq!(drawn(flags, &pages).len(), 150);
}

#[test]
fn a_poster_is_a_pdf_too_and_replaces_nothing() {
    let folder = Folder::new();
    assert_eq!(folder.run("net list -o nets.pdf").text(), "Wrote 11 nets on 1 page to nets.pdf.\n");
    assert_eq!(Page::from_pdf(&folder.read("nets.pdf")).len(), 1);
    folder.run("net list -o nets.pdf").refused(&["--force"]);
}
