//! Outlines made of straight and curved segments.

use super::{Point, Rect, Transform};

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Path(pub Vec<Segment>);

impl Path {
    pub(super) fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let start = points.next().map(Segment::Move);
        Self(start.into_iter().chain(points.map(Segment::Line)).collect())
    }

    pub(super) fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    pub(super) fn under(mut self, transform: Transform) -> Self {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(to) | Segment::Line(to) => *to = transform.apply(*to),
                Segment::Curve(points) => *points = points.map(|point| transform.apply(point)),
                Segment::Close => {}
            }
        }
        self
    }

    /// A box that holds the whole outline, and the origin.
    pub(super) fn bounds(&self) -> Rect {
        let points = self.0.iter().flat_map(|segment| match segment {
            Segment::Move(to) | Segment::Line(to) => std::slice::from_ref(to),
            Segment::Curve(points) => points,
            Segment::Close => &[],
        });
        let [left, top, right, bottom] =
            points.fold([0.0_f32; 4], |[left, top, right, bottom], at| {
                [left.min(at.x), top.min(at.y), right.max(at.x), bottom.max(at.y)]
            });
        Rect::new(left, top, right - left, bottom - top)
    }

    pub(super) fn rounded_rect(rect: Rect, radius: f32) -> Self {
        // How far from the corner a cubic's control points lie when it draws a quarter circle.
        let control = radius * 0.4477;
        let sides = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        let mut segments = Vec::new();
        for (index, corner) in rect.corners().into_iter().enumerate() {
            let step =
                |(x, y): (f32, f32), by: f32| Point::new(corner.x + x * by, corner.y + y * by);
            let (arriving, leaving) = (sides[index], sides[(index + 1) % 4]);
            let start = step(arriving, -radius);
            segments.push(if index == 0 { Segment::Move(start) } else { Segment::Line(start) });
            let curve = [step(arriving, -control), step(leaving, control), step(leaving, radius)];
            segments.push(Segment::Curve(curve));
        }
        Self(segments).closed()
    }
}
