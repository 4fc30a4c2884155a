//! The kinds of solid, their sizes, and where a size puts their corners.

use std::f64::consts::{PI, SQRT_2};
use std::fmt;

use glam::{DVec2, DVec3};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::Solid;
use crate::prose::{counted, grouped, listed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SolidKind {
    /// AxBxC
    Box,
    /// EDGExLENGTH, with equilateral ends
    TriangularPrism,
    /// AxBxLENGTH: a prism whose ends are right-angled triangles with the legs A and B
    Wedge,
    /// EDGExLENGTH, with regular ends
    PentagonalPrism,
    /// EDGExLENGTH, with regular ends
    HexagonalPrism,
    /// EDGExSLANT, where the slant is a triangle's own height
    SquarePyramid,
    /// EDGE
    Tetrahedron,
    /// EDGE
    Octahedron,
}

/// What one length of a size measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    Length,
    Width,
    Height,
    Edge,
    Slant,
}

/// A kind of solid and its lengths, which may make none.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Size {
    pub kind: SolidKind,
    pub lengths: Vec<f64>,
}

/// Why a size makes no solid. Each comes with one that does.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SizeError {
    #[error("{} has {}: its {}", .0.kind, counted(.0.lengths.len(), "length"), listed(.0.kind.dimensions()))]
    Count(Size),
    #[error("each length is from {} to {} mm", Solid::SHORTEST, grouped(Solid::LONGEST))]
    Range(Size),
    #[error(
        "the triangles of a pyramid meet only if their slant height is more than half its edge"
    )]
    Flat(Size),
}

/// The corners of each face, starting with its base, and the face's colour.
type Rings = Vec<(Vec<usize>, usize)>;

impl SolidKind {
    pub(crate) const ALL: [Self; 8] = [
        Self::Box,
        Self::TriangularPrism,
        Self::Wedge,
        Self::PentagonalPrism,
        Self::HexagonalPrism,
        Self::SquarePyramid,
        Self::Tetrahedron,
        Self::Octahedron,
    ];

    pub(crate) fn dimensions(self) -> &'static [Dimension] {
        use Dimension::{Edge, Height, Length, Slant, Width};
        match self {
            Self::Box => &[Length, Width, Height],
            Self::Wedge => &[Width, Height, Length],
            Self::TriangularPrism | Self::PentagonalPrism | Self::HexagonalPrism => &[Edge, Length],
            Self::SquarePyramid => &[Edge, Slant],
            Self::Tetrahedron | Self::Octahedron => &[Edge],
        }
    }

    /// In millimetres. Each of its nets fits a page.
    pub(crate) fn usual_size(self) -> Size {
        self.sized(match self {
            Self::Box => &[50.0, 30.0, 20.0],
            Self::TriangularPrism => &[40.0, 60.0],
            Self::Wedge => &[40.0, 30.0, 60.0],
            Self::PentagonalPrism => &[30.0, 40.0],
            Self::HexagonalPrism => &[25.0, 40.0],
            Self::SquarePyramid => &[60.0, 50.0],
            Self::Tetrahedron => &[70.0],
            Self::Octahedron => &[50.0],
        })
    }

    pub(crate) fn sized(self, lengths: &[f64]) -> Size {
        Size { kind: self, lengths: lengths.into() }
    }
}

impl SizeError {
    pub(crate) fn instead(&self) -> &Size {
        let (Self::Count(size) | Self::Range(size) | Self::Flat(size)) = self;
        size
    }
}

impl Size {
    pub(crate) fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self { kind: self.kind, lengths: self.lengths.iter().copied().map(change).collect() }
    }

    /// With `between` its lengths.
    pub(crate) fn joined(&self, between: &str) -> String {
        Vec::from_iter(self.lengths.iter().map(f64::to_string)).join(between)
    }

    pub(crate) fn check(&self) -> Result<(), SizeError> {
        match (self.kind, &self.lengths[..]) {
            (kind, lengths) if lengths.len() != kind.dimensions().len() => {
                Err(SizeError::Count(kind.usual_size()))
            }
            (kind, lengths)
                if !lengths
                    .iter()
                    .all(|length| (Solid::SHORTEST..=Solid::LONGEST).contains(length)) =>
            {
                Err(SizeError::Range(kind.usual_size()))
            }
            (kind @ SolidKind::SquarePyramid, &[edge, slant]) if slant <= edge / 2.0 => {
                Err(SizeError::Flat(kind.sized(&[edge, (edge * 5.0 / 6.0).ceil()])))
            }
            _ => Ok(()),
        }
    }

    /// The corners and faces, of a size that has been checked.
    pub(super) fn frame(&self) -> (Vec<DVec3>, Rings) {
        let length = |index: usize| self.lengths[index];
        let edge = length(0);
        match self.kind {
            SolidKind::Box => {
                let [a, b, c] = [0, 1, 2].map(length);
                // The largest faces get the first colour.
                let colour = |own: usize| {
                    (0..3).filter(|&other| (length(other), other) < (length(own), own)).count()
                };
                prism(
                    &[[0.0, 0.0], [a, 0.0], [a, -c], [0.0, -c]].map(DVec2::from),
                    b,
                    colour(1),
                    &[colour(2), colour(0)],
                )
            }
            SolidKind::Wedge => prism(
                &[[0.0, 0.0], [edge, 0.0], [0.0, -length(1)]].map(DVec2::from),
                length(2),
                0,
                &[1, 2, 1],
            ),
            SolidKind::TriangularPrism => prism(&regular(3, edge), length(1), 0, &[1]),
            SolidKind::PentagonalPrism => prism(&regular(5, edge), length(1), 0, &[1]),
            SolidKind::HexagonalPrism => prism(&regular(6, edge), length(1), 0, &[1]),
            SolidKind::SquarePyramid => {
                let height = ((length(1) - edge / 2.0) * (length(1) + edge / 2.0)).sqrt();
                pyramid(&regular(4, edge), &[height], 0)
            }
            SolidKind::Tetrahedron => {
                pyramid(&regular(3, edge), &[edge * (2.0_f64 / 3.0).sqrt()], 1)
            }
            SolidKind::Octahedron => {
                pyramid(&regular(4, edge), &[edge / SQRT_2, -edge / SQRT_2], 1)
            }
        }
    }
}

/// Round the origin, and standing on its first side.
fn regular(sides: u8, edge: f64) -> Vec<DVec2> {
    let half = PI / f64::from(sides);
    let corner = |index: u8| DVec2::from_angle(PI / 2.0 + half * (1.0 - 2.0 * f64::from(index)));
    (0..sides).map(|index| corner(index) * edge / 2.0 / libm::sin(half)).collect()
}

/// With an end to the viewer. The walls take their colours in turn.
fn prism(
    end: &[DVec2],
    length: f64,
    end_colour: usize,
    wall_colours: &[usize],
) -> (Vec<DVec3>, Rings) {
    let sides = end.len();
    let corners =
        [0.0, length].into_iter().flat_map(|z| end.iter().map(move |spot| spot.extend(z)));
    let wall = |at: usize| vec![at, (at + 1) % sides, sides + (at + 1) % sides, sides + at];
    let walls = (0..sides).map(wall).zip(wall_colours.iter().copied().cycle());
    let ends = [0, sides].map(|first| (Vec::from_iter(first..first + sides), end_colour));
    (corners.collect(), walls.chain(ends).collect())
}

/// With an apex at each of these heights. Two of them hide the base.
fn pyramid(base: &[DVec2], heights: &[f64], base_colour: usize) -> (Vec<DVec3>, Rings) {
    let sides = base.len();
    let corners = base.iter().map(|spot| DVec3::new(spot.x, 0.0, spot.y));
    let corners = Vec::from_iter(corners.chain(heights.iter().map(|height| -height * DVec3::Y)));
    let walls = (sides..corners.len())
        .flat_map(|apex| (0..sides).map(move |at| (vec![at, (at + 1) % sides, apex], 1)));
    let floor = (heights.len() == 1).then(|| (Vec::from_iter(0..sides), base_colour));
    let rings = floor.into_iter().chain(walls).collect();
    (corners, rings)
}

/// With its article.
impl fmt::Display for SolidKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Box => "a box",
            Self::TriangularPrism => "a triangular prism",
            Self::Wedge => "a wedge",
            Self::PentagonalPrism => "a pentagonal prism",
            Self::HexagonalPrism => "a hexagonal prism",
            Self::SquarePyramid => "a square pyramid",
            Self::Tetrahedron => "a tetrahedron",
            Self::Octahedron => "an octahedron",
        })
    }
}

impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Length => "length",
            Self::Width => "width",
            Self::Height => "height",
            Self::Edge => "edge",
            Self::Slant => "slant height",
        })
    }
}

/// Such as `a box of 60 × 40 × 20 mm`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} mm", self.kind, self.joined(" × "))
    }
}

/// As `solid` and `size`, in which whole lengths have no point.
impl Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Size", 2)?;
        fields.serialize_field("solid", &self.kind)?;
        match self.lengths.iter().all(|length| length.fract() == 0.0) {
            true => fields.serialize_field(
                "size",
                &Vec::from_iter(self.lengths.iter().map(|&length| length as u64)),
            )?,
            false => fields.serialize_field("size", &self.lengths)?,
        }
        fields.end()
    }
}
