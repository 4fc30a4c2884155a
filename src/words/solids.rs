//! Solids, their lengths and their areas, in words and in sums.

use super::{Words, say};
use crate::net::{Dimension, Measures, Net, SLACK, Size, SolidKind, alike_faces};

/// Two places tell a tenth of a millimetre.
fn shown(number: f64) -> f64 {
    (100.0 * number).round() / 100.0
}

/// Whether it is shown as it is.
fn is_exact(number: f64) -> bool {
    (shown(number) - number).abs() < SLACK
}

impl Words {
    /// With no article.
    pub(crate) fn solid(&self, kind: SolidKind) -> String {
        let id = match kind {
            SolidKind::Box => "solid-box",
            SolidKind::TriangularPrism => "solid-triangular-prism",
            SolidKind::Wedge => "solid-wedge",
            SolidKind::PentagonalPrism => "solid-pentagonal-prism",
            SolidKind::HexagonalPrism => "solid-hexagonal-prism",
            SolidKind::SquarePyramid => "solid-square-pyramid",
            SolidKind::Tetrahedron => "solid-tetrahedron",
            SolidKind::Octahedron => "solid-octahedron",
        };
        say!(self, id)
    }

    pub(crate) fn solid_as_heading(&self, kind: SolidKind) -> String {
        let name = self.solid(kind);
        name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
    }

    pub(crate) fn dimension(&self, dimension: Dimension) -> String {
        let id = match dimension {
            Dimension::Length => "size-length",
            Dimension::Width => "size-width",
            Dimension::Height => "size-height",
            Dimension::Edge => "size-edge",
            Dimension::Slant => "size-slant",
        };
        say!(self, id)
    }

    /// To two places at most.
    pub(crate) fn decimal(&self, number: f64) -> String {
        shown(number).to_string().replace('.', &say!(self, "decimal-separator"))
    }

    /// Such as `6 × 4 × 2`.
    pub(crate) fn lengths(&self, size: &Size) -> String {
        Vec::from_iter(size.lengths.iter().map(|&length| self.decimal(length))).join(" × ")
    }

    pub(crate) fn centimetres(&self, length: f64) -> String {
        format!("{}{} cm", if is_exact(length) { "" } else { "≈ " }, self.decimal(length))
    }

    pub(crate) fn square_centimetres(&self, area: f64) -> String {
        self.centimetres(area) + "²"
    }

    /// The product that gives a face's area, such as `½ × 6 × 5`.
    pub(crate) fn product(&self, face: &Measures) -> String {
        let sides = [face.base, face.height];
        let (factor, [first, second]) = match face.triangles {
            0 => (String::new(), [face.base.max(face.height), face.base.min(face.height)]),
            1 => ("½ × ".into(), sides),
            triangles => (format!("{triangles} × ½ × "), sides),
        };
        format!("{factor}{} × {}", self.decimal(first), self.decimal(second))
    }

    /// A line for the faces of each shape, and one for their sum.
    pub(crate) fn worked_area(&self, net: &Net) -> Vec<String> {
        let groups = alike_faces(net);
        let area = |(face, count): &(Measures, usize)| face.area() * *count as f64;
        let line = |group @ (face, count): &(Measures, usize)| {
            let id = match face.triangles {
                0 if (face.base - face.height).abs() < SLACK => "area-squares",
                0 => "area-rectangles",
                _ => "area-triangles",
            };
            let product = self.product(face);
            let sum = if *count == 1 { product } else { format!("{count} × ({product})") };
            format!("{} {sum} = {}", say!(self, id, count = *count), self.decimal(area(group)))
        };
        let parts =
            Vec::from_iter(groups.iter().map(|group| self.decimal(area(group)))).join(" + ");
        let total = self.square_centimetres(groups.iter().map(area).sum());
        groups
            .iter()
            .map(line)
            .chain([format!("{} {parts} = {total}", say!(self, "area-in-all"))])
            .collect()
    }
}
