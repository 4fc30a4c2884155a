//! A cube seen from above one corner, so that its three faces are equally easy to read.

use super::marks;
use crate::net::View;
use crate::print::{Canvas, Colour, Fonts, Paint, Point, PrintError, Rect, Transform};

/// The top, the front and the right, lit from above.
pub(super) const SHADES: [Colour; 3] = [Colour::WHITE, Colour::grey(0xf0), Colour::grey(0xdc)];

/// The cube is `2 * edge` high, and its nearest corner is at `centre`.
pub(super) fn draw(
    canvas: &mut Canvas,
    fonts: &Fonts,
    view: &View,
    centre: Point,
    edge: f32,
) -> Result<(), PrintError> {
    let across = 0.75_f32.sqrt();
    let at = |x: f32, y: f32| Point::new(centre.x + x * across * edge, centre.y + y * edge);
    // Each face's corners, clockwise from its top left as it stands.
    let faces = [
        [at(0.0, -1.0), at(1.0, -0.5), centre, at(-1.0, -0.5)],
        [at(-1.0, -0.5), centre, at(0.0, 1.0), at(-1.0, 0.5)],
        [centre, at(1.0, -0.5), at(1.0, 0.5), at(0.0, 1.0)],
    ];
    let square = Rect::new(0.0, 0.0, edge, edge);
    for ((corners, shade), shown) in faces.into_iter().zip(SHADES).zip(view.looks()) {
        canvas.polygon(corners, Paint::stroke(Colour::BLACK, 1.0).filled(shade));
        let mut flat = Canvas::new();
        marks::draw(&mut flat, fonts, shown.label, shown.turns, square)?;
        canvas.place(flat, Transform::onto(square, corners[0], corners[1], corners[3]));
    }
    Ok(())
}
