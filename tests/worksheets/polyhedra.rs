//! Polygons folded in space, with no code in common with the library. Each crease is bent by the
//! angle that trigonometry gives for its solid, and the paper has to close.

use serde_json::Value;

use crate::marking::list;
use crate::page::{Point, distance, middle};

pub type Face = Vec<Point>;
pub type Place = [f64; 3];
/// A crease and its angle.
type Bend = ([Point; 2], f64);

/// In the faces' own unit. A printed page is exact to a hundredth of a point.
const NEAR: f64 = 0.06;

pub fn faces_of(net: &Value) -> Vec<Face> {
    serde_json::from_value(net.clone()).unwrap()
}

pub fn sides(face: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    face.iter().zip(face.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

pub fn area(face: &[Point]) -> f64 {
    sides(face).map(|[a, b]| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
}

pub fn is_near<const N: usize>(a: [f64; N], b: [f64; N]) -> bool {
    (0..N).all(|axis| (a[axis] - b[axis]).abs() < NEAR)
}

/// Whether the two have the same ends, either way round.
pub fn is_same_side<const N: usize>([a, b]: [[f64; N]; 2], [c, d]: [[f64; N]; 2]) -> bool {
    is_near(a, c) && is_near(b, d) || is_near(a, d) && is_near(b, c)
}

/// Whether any two of these convex shapes share more than a boundary: no side of either parts them.
pub fn any_overlap(faces: &[Face]) -> bool {
    let parts = |own: &Face, other: &Face| {
        sides(own).any(|[p, q]| {
            let side = |r: Point| {
                ((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])) / distance(p, q)
            };
            let inward = side(middle(own)).signum();
            other.iter().all(|&point| side(point) * inward < 0.02)
        })
    };
    faces
        .iter()
        .enumerate()
        .any(|(index, a)| faces[..index].iter().any(|b| !parts(a, b) && !parts(b, a)))
}

/// `point` turned about the line through two others.
fn turned(point: Place, [from, to]: [Point; 2], angle: f64) -> Place {
    let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / distance(from, to));
    let [dx, dy, z] = [point[0] - from[0], point[1] - from[1], point[2]];
    let (along, across) = (dx * x + dy * y, dy * x - dx * y);
    let (across, z) =
        (across * angle.cos() - z * angle.sin(), across * angle.sin() + z * angle.cos());
    [from[0] + along * x - across * y, from[1] + along * y + across * x, z]
}

#[derive(Clone, Debug)]
pub struct Solid {
    pub name: String,
    pub size: Vec<f64>,
}

impl Solid {
    pub fn new(name: &str, size: &str) -> Self {
        Self {
            name: name.into(),
            size: size.split('x').map(|length| length.parse().unwrap()).collect(),
        }
    }

    pub fn from_json(value: &Value) -> Self {
        let size = list(&value["size"]).iter().map(|length| length.as_f64().unwrap());
        Self { name: value["solid"].as_str().unwrap().into(), size: size.collect() }
    }

    /// The sides of a prism's end.
    fn end(&self) -> Option<Vec<f64>> {
        let size = &self.size;
        match &*self.name {
            "box" => Some([size[0], size[1]].repeat(2)),
            "wedge" => Some(vec![size[0], size[1], size[0].hypot(size[1])]),
            "triangular-prism" => Some(vec![size[0]; 3]),
            "pentagonal-prism" => Some(vec![size[0]; 5]),
            "hexagonal-prism" => Some(vec![size[0]; 6]),
            _ => None,
        }
    }

    /// The lengths of its edges.
    fn edges(&self) -> Vec<f64> {
        let (edge, last) = (self.size[0], *self.size.last().unwrap());
        match (self.end(), &*self.name) {
            (Some(end), _) => [end.repeat(2), vec![last; end.len()]].concat(),
            (_, "square-pyramid") => [edge, last.hypot(edge / 2.0)].repeat(4),
            (_, "tetrahedron") => vec![edge; 6],
            _ => vec![edge; 12],
        }
    }

    pub fn area(&self) -> f64 {
        let regular = |sides: f64, edge: f64| {
            sides * edge * edge / 4.0 / (std::f64::consts::PI / sides).tan()
        };
        match (&*self.name, &self.size[..]) {
            ("box", &[a, b, c]) => 2.0 * (a * b + b * c + c * a),
            ("wedge", &[a, b, length]) => a * b + (a + b + a.hypot(b)) * length,
            ("square-pyramid", &[edge, slant]) => edge * edge + 2.0 * edge * slant,
            ("tetrahedron", &[edge]) => 4.0 * regular(3.0, edge),
            ("octahedron", &[edge]) => 8.0 * regular(3.0, edge),
            (_, size) => {
                let sides = self.end().unwrap().len() as f64;
                2.0 * regular(sides, size[0]) + sides * size[0] * size[1]
            }
        }
    }

    /// The angle by which the paper bends between these faces.
    fn bend(&self, faces: [&Face; 2], crease: [Point; 2]) -> f64 {
        let (size, rectangles) = (&self.size, faces.iter().filter(|face| face.len() == 4).count());
        let cosine = match (&*self.name, rectangles) {
            ("tetrahedron", _) => -1.0 / 3.0,
            ("octahedron", _) => 1.0 / 3.0,
            ("square-pyramid", 0) => (size[0] / 2.0 / size[1]).powi(2),
            ("square-pyramid", _) => -size[0] / 2.0 / size[1],
            ("wedge", 2) => {
                let [p, q] = faces.map(|face| area(face) / distance(crease[0], crease[1]));
                let third = size[0] + size[1] + size[0].hypot(size[1]) - p - q;
                (third * third - p * p - q * q) / (2.0 * p * q)
            }
            (_, 2) => (std::f64::consts::TAU / self.end().unwrap().len() as f64).cos(),
            _ => 0.0,
        };
        cosine.clamp(-1.0, 1.0).acos()
    }

    /// Folds faces that are in one piece. Gives where a point of the face with an index goes.
    pub fn fold(&self, faces: &[Face]) -> impl Fn(usize, Point) -> Place + use<> {
        let mut bends: Vec<Option<Vec<Bend>>> = vec![None; faces.len()];
        bends[0] = Some(Vec::new());
        let mut reached = vec![0];
        while let Some(parent) = reached.pop() {
            for (child, face) in faces.iter().enumerate() {
                let crease = sides(face)
                    .find(|&side| sides(&faces[parent]).any(|other| is_same_side(side, other)));
                if let (Some(crease), None) = (crease, &bends[child]) {
                    // Every flap goes behind the paper.
                    let [x, y] = middle(face);
                    let angle = self.bend([&faces[parent], face], crease)
                        * turned([x, y, 0.0], crease, 1.0)[2].signum();
                    bends[child] =
                        Some([&[(crease, angle)], &bends[parent].as_ref().unwrap()[..]].concat());
                    reached.push(child);
                }
            }
        }
        move |face, [x, y]| {
            let bends = bends[face].as_ref().expect("the paper is in pieces");
            bends.iter().fold([x, y, 0.0], |point, &(crease, angle)| turned(point, crease, angle))
        }
    }

    /// Whether each side of these faces meets one other, along an edge of this solid's.
    pub fn is_made_by(&self, faces: &[Face]) -> bool {
        let place = self.fold(faces);
        let flat = || {
            faces
                .iter()
                .enumerate()
                .flat_map(|(index, face)| sides(face).map(move |side| (index, side)))
        };
        let folded = Vec::from_iter(flat().map(|(index, side)| side.map(|end| place(index, end))));
        let is_closed = folded
            .iter()
            .all(|&side| folded.iter().filter(|&&other| is_same_side(side, other)).count() == 2);
        let mut lengths = [
            Vec::from_iter(flat().map(|(_, [from, to])| distance(from, to))),
            self.edges().repeat(2),
        ];
        lengths.iter_mut().for_each(|lengths| lengths.sort_by(f64::total_cmp));
        let [drawn, true_ones] = lengths;
        is_closed
            && drawn.len() == true_ones.len()
            && drawn.iter().zip(true_ones).all(|(&one, other)| is_near([one], [other]))
    }
}

#[test]
fn the_check_refuses_a_fan_of_triangles_a_short_strip_and_another_size() {
    let height = 75.0_f64.sqrt();
    let up = |x: f64, y: f64| vec![[x, y], [x + 5.0, y - height], [x + 10.0, y]];
    let down = |x: f64, y: f64| vec![[x, y], [x + 10.0, y], [x + 5.0, y + height]];
    let strip = [up(0.0, 0.0), down(5.0, -height), up(10.0, 0.0), down(15.0, -height)];
    let solid = Solid::new("tetrahedron", "10");
    assert!(solid.is_made_by(&strip) && !any_overlap(&strip));
    assert!(!solid.is_made_by(&[&strip[..3], &[down(10.0, 0.0)]].concat()));
    assert!(!solid.is_made_by(&strip[..3]) && !Solid::new("tetrahedron", "11").is_made_by(&strip));
    assert!(any_overlap(&[up(0.0, 0.0), up(9.0, 0.0)]));
}
