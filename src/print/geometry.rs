//! Points, boxes and affine maps.

/// A millimetre, in points.
pub const MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// An upright box; `x` and `y` are its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (left, top, right, bottom) = (self.x, self.y, self.right(), self.bottom());
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y))
    }

    /// The box with `margin` taken off every side.
    pub fn inset(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// The largest box of this width to height that fits, in the middle.
    pub(super) fn fitted(self, [width, height]: [f32; 2]) -> Self {
        let scale = (self.width / width).min(self.height / height);
        Self::around(self.centre(), scale * width, scale * height)
    }

    /// The top `height` of the box, and the rest.
    pub fn split_top(self, height: f32) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// The box without its bottom `height`, and that part.
    pub fn split_bottom(self, height: f32) -> (Self, Self) {
        self.split_top(self.height - height)
    }

    /// The left `width` of the box, and the rest. Neither is narrower than nothing, however wide
    /// the text that was measured for it.
    pub fn split_left(self, width: f32) -> (Self, Self) {
        let width = width.min(self.width).max(0.0);
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    /// Equal boxes with `gap` between them, row by row.
    pub fn grid(
        self,
        rows: usize,
        columns: usize,
        gap: f32,
    ) -> impl ExactSizeIterator<Item = Self> + Clone {
        let across = (self.width + gap) / columns as f32;
        let down = (self.height + gap) / rows as f32;
        (0..rows * columns).map(move |index| {
            let (row, column) = ((index / columns) as f32, (index % columns) as f32);
            Self::new(self.x + column * across, self.y + row * down, across - gap, down - gap)
        })
    }
}

/// An affine map `[a, b, c, d, e, f]`, which takes (x, y) to (ax + cy + e, bx + dy + f).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform(pub [f32; 6]);

impl Transform {
    pub const fn translate(x: f32, y: f32) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    pub const fn scale(x: f32, y: f32) -> Self {
        Self([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    /// A clockwise turn about the origin.
    pub fn rotate(degrees: f32) -> Self {
        // Unlike the system's, these sines are the same on every machine.
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        Self([cos, sin, -sin, cos, 0.0, 0.0])
    }

    /// Takes the box `from` onto the parallelogram with these three corners.
    pub fn onto(from: Rect, top_left: Point, top_right: Point, bottom_left: Point) -> Self {
        let along = |to: Point, side: f32| ((to.x - top_left.x) / side, (to.y - top_left.y) / side);
        let ((a, b), (c, d)) = (along(top_right, from.width), along(bottom_left, from.height));
        Self::translate(-from.x, -from.y).then(Self([a, b, c, d, top_left.x, top_left.y]))
    }

    /// This map, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        let ([a, b, c, d, e, f], [p, q, r, s, ..]) = (self.0, next.0);
        let origin = next.apply(Point::new(e, f));
        Self([a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, origin.x, origin.y])
    }

    pub fn apply(self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        Point::new(a * x + c * y + e, b * x + d * y + f)
    }
}

/// A length to a hundredth of a point: finer than any printer, and short to write.
pub(super) fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_lands_on_the_corners_of_its_parallelogram() {
        let from = Rect::new(10.0, 20.0, 4.0, 8.0);
        let [a, b, d] = [(1.0, 1.0), (5.0, 3.0), (0.0, 9.0)].map(|(x, y)| Point::new(x, y));
        let map = Transform::onto(from, a, b, d);
        assert_eq!(
            from.corners().map(|corner| map.apply(corner)),
            [a, b, Point::new(4.0, 11.0), d]
        );
    }

    #[test]
    fn a_turn_is_clockwise_on_the_page() {
        let map = Transform::rotate(90.0).then(Transform::translate(5.0, 0.0));
        let Point { x, y } = map.apply(Point::new(1.0, 0.0));
        assert_eq!([x, y].map(rounded), [5.0, 1.0]);
    }
}
