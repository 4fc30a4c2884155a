//! A net at some size and place on the page.

use super::QUIET_INK;
use crate::net::{Net, Polygon, SLACK, Spot};
use crate::print::{Canvas, Colour, Paint, Point, Rect};

/// For panels that land on each other. A cross says the same on a grey copy.
const CLASH: Colour = Colour::hex(0xf6c9c4);
const CLASH_INK: Colour = Colour::hex(0xa3261a);

/// Where the paper of a net lies.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    origin: Point,
    /// The points to a length of 1.
    pub scale: f32,
}

/// The largest scale at which the box with these corners fits `room`.
pub(super) fn scale_for([least, most]: [Spot; 2], room: Rect) -> f32 {
    let size = (most - least).as_vec2();
    (room.width / size.x).min(room.height / size.y)
}

impl Figure {
    /// With the middle of the box that has these corners at `centre`.
    pub(super) fn around(centre: Point, [least, most]: [Spot; 2], scale: f32) -> Self {
        let middle = least.midpoint(most).as_vec2();
        Self { origin: Point::new(centre.x - scale * middle.x, centre.y - scale * middle.y), scale }
    }

    pub(super) fn point(self, spot: Spot) -> Point {
        let spot = self.scale * spot.as_vec2();
        Point::new(self.origin.x + spot.x, self.origin.y + spot.y)
    }

    /// How long `points` of the page are on the net.
    pub(super) fn length(self, points: f32) -> f64 {
        f64::from(points / self.scale)
    }

    /// Where a label can stand: the whole of an upright rectangle, or else a square in the middle.
    pub(super) fn room(self, panel: &Polygon) -> Rect {
        let [least, most] = panel.bounds();
        let size = match (most - least).element_product() < panel.area() * (1.0 + SLACK) {
            true => most - least,
            false => Spot::splat(std::f64::consts::SQRT_2 * panel.inradius()),
        };
        Rect::around(
            self.point(panel.centre()),
            self.scale * size.x as f32,
            self.scale * size.y as f32,
        )
    }

    pub(super) fn line(self, canvas: &mut Canvas, [from, to]: [Spot; 2], paint: Paint) {
        canvas.line(self.point(from), self.point(to), paint);
    }

    pub(super) fn polygon(self, canvas: &mut Canvas, polygon: &Polygon, paint: Paint) {
        canvas.polygon(polygon.0.iter().map(|&spot| self.point(spot)), paint);
    }

    /// A small picture of `net`, each panel in the colour that `fill` gives its index.
    pub(super) fn draw(self, canvas: &mut Canvas, net: &Net, fill: impl Fn(usize) -> Colour) {
        let weight = (self.scale * net.unit() as f32 / 20.0).clamp(0.6, 1.5);
        for (index, panel) in net.polygons().enumerate() {
            self.polygon(canvas, panel, Paint::stroke(QUIET_INK, weight / 2.0).filled(fill(index)));
        }
        for outline in net.outlines() {
            let corners = outline.into_iter().map(|rim| self.point(net.ends(rim)[0]));
            canvas.polygon(corners, Paint::stroke(Colour::BLACK, weight));
        }
    }

    /// [`Self::draw`] in one colour, with a cross on the panels that land on each other.
    pub(super) fn draw_clash(self, canvas: &mut Canvas, net: &Net, fill: Colour, clash: &[usize]) {
        self.draw(canvas, net, |panel| if clash.contains(&panel) { CLASH } else { fill });
        for panel in clash.iter().map(|&panel| &net.panels[panel].outline) {
            let side = 2.0 * self.scale * panel.inradius() as f32;
            let [a, b, c, d] =
                Rect::around(self.point(panel.centre()), 0.36 * side, 0.36 * side).corners();
            for (from, to) in [(a, c), (b, d)] {
                canvas.line(from, to, Paint::stroke(CLASH_INK, side / 14.0));
            }
        }
    }
}
