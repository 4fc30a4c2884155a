//! `net print --box`: the printed lines are folded in space.

use std::collections::BTreeSet;

use crate::page::{Page, Point, Shape, distance};
use crate::space::{Cell, Paper, STEPS, Tile, Vector};
use crate::support::Folder;
use crate::template::{body, cut_lines};

/// The paper of a page, in squares of `unit` millimetres, and its dashed lines.
struct Printed<'a> {
    page: &'a Page,
    corner: Point,
    unit: f64,
    paper: Paper,
}

impl<'a> Printed<'a> {
    fn new(page: &'a Page, unit: f64) -> Self {
        let corner = body(page).find(|shape| shape.is_dashed).unwrap().points[0];
        let mut printed = Self { page, corner, unit, paper: Paper([].into()) };
        let lines = cut_lines(page);
        let is_face = |&cell: &Cell| {
            let holds = |shape: &&&Shape| shape.contains(printed.point(cell, 0, 0.0));
            lines.iter().filter(holds).count() % 2 == 1
        };
        let cells = (-30..30).flat_map(|row| (-30..30).map(move |column| (row, column)));
        printed.paper = Paper(cells.filter(is_face).map(|cell| (cell, '#')).collect());
        printed
    }

    /// The point `reach` squares from the middle of a square, towards one of its sides.
    fn point(&self, (row, column): Cell, side: usize, reach: f64) -> Point {
        let (down, right) = STEPS[side];
        let along =
            |line: i32, step: i32| self.unit * (f64::from(line) + 0.5 + reach * f64::from(step));
        [self.corner[0] + along(column, right), self.corner[1] + along(row, down)]
    }

    /// Bends the dashed lines, and gives each square with its middle in half squares.
    fn fold(&self) -> Vec<(Cell, Tile, Vector)> {
        let is_dashed = |point: Point| {
            body(self.page).filter(|shape| shape.is_dashed).any(|Shape { points, .. }| {
                let [from, to] = points[..] else { panic!("a bent fold") };
                distance(from, point) + distance(point, to) < distance(from, to) + 0.01
            })
        };
        let first = Tile { out: [0, 0, 1], up: [0, 1, 0] };
        let mut laid = vec![(*self.paper.0.keys().next().unwrap(), first, [0; 3])];
        for next in 0..self.paper.0.len() {
            let (cell, tile, at) = laid[next];
            for (side, (down, right)) in STEPS.into_iter().enumerate() {
                let beside = (cell.0 + down, cell.1 + right);
                if self.paper.0.contains_key(&beside) && laid.iter().all(|one| one.0 != beside) {
                    let other =
                        if is_dashed(self.point(cell, side, 0.5)) { tile.bent(side) } else { tile };
                    let ways = [tile.towards(side), other.towards(side)];
                    laid.push((beside, other, [0, 1, 2].map(|x| at[x] + ways[0][x] + ways[1][x])));
                }
            }
        }
        laid
    }

    /// The sides of the closed box that it folds into, shortest first.
    fn closed_box(&self) -> Vector {
        let middles = BTreeSet::from_iter(self.fold().into_iter().map(|(.., at)| at));
        let range = |x: usize| {
            let along = || middles.iter().map(move |at| at[x]);
            [along().min().unwrap(), along().max().unwrap()]
        };
        assert!(middles.iter().all(|at| (0..3).any(|x| range(x).contains(&at[x]))));
        let mut sides = [0, 1, 2].map(|x| (range(x)[1] - range(x)[0]) / 2);
        let [a, b, c] = sides;
        assert_eq!([middles.len(), self.paper.0.len()], [2 * (a * b + b * c + c * a) as usize; 2]);
        sides.sort_unstable();
        sides
    }
}

fn print(flags: &str) -> Vec<Page> {
    let folder = Folder::new();
    folder.run(&format!("net print -o net.svg {flags}")).text();
    folder.files().iter().map(|name| Page::from_svg(&folder.read(name))).collect()
}

#[test]
fn one_net_is_printed_twice_and_closes_into_each_box() {
    for net in [1, 20] {
        let pages = print(&format!("--box 1x1x5 --also 1x2x3 --edge 12 --net {net}"));
        let [long, squat] = [0, 1].map(|index| Printed::new(&pages[index], 12.0));
        assert_eq!([long.closed_box(), squat.closed_box()], [[1, 1, 5], [1, 2, 3]]);
        let outline = |page| &cut_lines(page).pop().unwrap().points;
        assert_eq!(outline(&pages[0]), outline(&pages[1]));
    }
}

#[test]
fn boxes_that_cannot_be_printed_are_refused() {
    let folder = Folder::new();
    let print = |flags: &str| folder.run(&format!("net print -o net.pdf {flags}"));
    print("--box 60x40x20").refused(&["--size"]);
    print("--box 1x1x2 --net 724").refused(&["there are 723"]);
    print("--box 1x1x1 --also 1x2x3").refused(&["no net folds into both"]);
    assert_eq!(print("--also 1x2x3").code, Some(2));
    assert!(folder.files().is_empty());
}
