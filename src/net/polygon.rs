//! Convex polygons on the paper, where x is to the right and y is down.

use glam::DVec2;

/// A point of the paper.
pub(crate) type Spot = DVec2;

/// Lengths that differ by less than this are equal.
pub(crate) const SLACK: f64 = 1e-6;

/// Its corners, clockwise. Side `n` runs from corner `n` to the next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Array<[number, number]>"))]
pub(crate) struct Polygon(pub Vec<Spot>);

/// The top left and bottom right corners of the upright box round `spots`.
pub(crate) fn bounds(spots: impl IntoIterator<Item = Spot>) -> [Spot; 2] {
    let none = [Spot::INFINITY, Spot::NEG_INFINITY];
    spots.into_iter().fold(none, |[least, most], spot| [least.min(spot), most.max(spot)])
}

impl Polygon {
    pub(crate) fn corner(&self, index: usize) -> Spot {
        self.0[index % self.0.len()]
    }

    pub(crate) fn side(&self, index: usize) -> [Spot; 2] {
        [self.corner(index), self.corner(index + 1)]
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = [Spot; 2]> {
        (0..self.0.len()).map(|index| self.side(index))
    }

    pub(crate) fn length(&self, side: usize) -> f64 {
        self.corner(side).distance(self.corner(side + 1))
    }

    /// A unit step along a side. Its `perp` leads into the polygon.
    pub(crate) fn heading(&self, side: usize) -> DVec2 {
        (self.corner(side + 1) - self.corner(side)).normalize()
    }

    /// How far `spot` lies on the inner side of the line through a side.
    pub(crate) fn depth(&self, side: usize, spot: Spot) -> f64 {
        self.heading(side).perp_dot(spot - self.corner(side))
    }

    /// How far `spot` is from the nearest side, or less than 0 if it lies outside.
    pub(crate) fn clearance(&self, spot: Spot) -> f64 {
        (0..self.0.len()).map(|side| self.depth(side, spot)).fold(f64::INFINITY, f64::min)
    }

    /// How far its centre is from the nearest side.
    pub(crate) fn inradius(&self) -> f64 {
        self.clearance(self.centre())
    }

    pub(crate) fn is_triangle(&self) -> bool {
        self.0.len() == 3
    }

    pub(crate) fn centre(&self) -> Spot {
        self.0.iter().sum::<Spot>() / self.0.len() as f64
    }

    pub(crate) fn bounds(&self) -> [Spot; 2] {
        bounds(self.0.iter().copied())
    }

    /// It is negative if the corners run anticlockwise.
    pub(crate) fn area(&self) -> f64 {
        self.sides().map(|[from, to]| (from - self.0[0]).perp_dot(to - from)).sum::<f64>() / 2.0
    }

    pub(crate) fn moved(&self, to: impl Fn(Spot) -> Spot) -> Self {
        Self(self.0.iter().copied().map(to).collect())
    }

    /// Turned and moved so that `side` runs from the first of these points towards the second.
    pub(crate) fn laid(&self, side: usize, [from, to]: [Spot; 2]) -> Self {
        let turn = (to - from).normalize().rotate(self.heading(side) * DVec2::new(1.0, -1.0));
        self.moved(|spot| from + turn.rotate(spot - self.corner(side)))
    }

    /// Whether it has the shape of `other`, if its side 0 is laid on that one's `side`.
    pub(crate) fn is_like(&self, other: &Self, side: usize) -> bool {
        let laid = self.laid(0, other.side(side));
        let meets = |step| laid.corner(step).abs_diff_eq(other.corner(side + step), SLACK);
        self.0.len() == other.0.len() && (0..self.0.len()).all(meets)
    }

    /// Whether the two share more than a line.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let parts = |own: &Self, other: &Self| {
            own.sides().any(|[from, to]| {
                let slack = SLACK * from.distance(to);
                other.0.iter().all(|&spot| (to - from).perp_dot(spot - from) < slack)
            })
        };
        !parts(self, other) && !parts(other, self)
    }

    /// The part of the line through `spot` that lies inside, if it is not merely a side.
    pub(crate) fn chord(&self, spot: Spot, heading: DVec2) -> Option<[Spot; 2]> {
        let (mut first, mut last) = (f64::NEG_INFINITY, f64::INFINITY);
        for side in 0..self.0.len() {
            let (depth, rate) = (self.depth(side, spot), self.heading(side).perp_dot(heading));
            match rate {
                _ if rate < -SLACK => last = last.min(-depth / rate),
                _ if rate > SLACK => first = first.max(-depth / rate),
                _ if depth < SLACK => return None,
                _ => {}
            }
        }
        (first + SLACK < last).then(|| [first, last].map(|along| spot + along * heading))
    }

    /// What a pupil needs for its area. It is a rectangle, a triangle or a regular polygon.
    pub(crate) fn measures(&self) -> Measures {
        let (top, triangles) = match self.0.len() {
            3 => (self.corner(2), 1),
            4 => (self.corner(2), 0),
            sides => (self.centre(), sides),
        };
        let height = self.depth(0, top);
        let foot = top - height * self.heading(0).perp();
        Measures { base: self.length(0), height, triangles, upright: [foot, top] }
    }
}

/// Without the noise in its last digits.
impl serde::Serialize for Polygon {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|spot| spot.to_array().map(rounded)))
    }
}

/// To a millionth.
pub(crate) fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 1e6).round() / 1e6 + 0.0
}

/// A face as a rectangle or as equal triangles, with its side 0 for their base.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measures {
    pub base: f64,
    pub height: f64,
    /// 0 for a rectangle.
    pub triangles: usize,
    /// Where the height is measured, from its foot.
    pub upright: [Spot; 2],
}

impl Measures {
    pub(crate) fn area(&self) -> f64 {
        self.base
            * self.height
            * if self.triangles == 0 { 1.0 } else { self.triangles as f64 / 2.0 }
    }
}
