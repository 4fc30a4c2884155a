//! Letters and marks on a face. Marks are black and grey only, for the photocopier.

use crate::net::Mark;
use crate::print::{Canvas, Colour, Fonts, Paint, Point, PrintError, Rect, Style, Transform};

const INK: Paint = Paint::fill(Colour::BLACK);
/// Light enough for the edges of a face to show on it.
const SHADE: Colour = Colour::grey(0x70);

/// `label` in the middle of `square`, turned clockwise by some quarters.
pub(super) fn draw(
    canvas: &mut Canvas,
    fonts: &Fonts,
    label: char,
    mut turns: usize,
    square: Rect,
) -> Result<(), PrintError> {
    let side = square.width.min(square.height);
    let mut upright = Canvas::new();
    if let Some((mark, own_turns)) = Mark::of(label) {
        turns += own_turns;
        draw_upright(&mut upright, mark, side);
    } else {
        let text = fonts.line(&label.to_string(), Style::bold(0.62 * side))?;
        upright.text(&text, Rect::around(Point::new(0.0, 0.0), side, side));
    }
    let Point { x, y } = square.centre();
    canvas.place(upright, Transform::rotate(90.0 * turns as f32).then(Transform::translate(x, y)));
    Ok(())
}

/// On a square with its middle at the origin.
fn draw_upright(canvas: &mut Canvas, mark: Mark, side: f32) {
    let at = |&[x, y]: &[f32; 2]| Point::new(x * side, y * side);
    let middle = at(&[0.0; 2]);
    let block = |width: f32, height: f32| Rect::around(middle, width * side, height * side);
    let shaded = Paint::stroke(Colour::BLACK, (side / 40.0).min(0.7)).filled(SHADE);
    match mark {
        Mark::Arrow => {
            let right = [[0.0, -0.38], [0.27, -0.02], [0.08, -0.02], [0.08, 0.36]];
            let left = right[1..].iter().rev().map(|&[x, y]| at(&[-x, y]));
            canvas.polygon(right.iter().map(at).chain(left), INK);
        }
        Mark::Bar => canvas.rect(block(0.16, 0.76), INK),
        Mark::Half => canvas.rect(block(1.0, 1.0).split_top(side / 2.0).0, shaded),
        Mark::Corner => {
            canvas.polygon([[-0.5, -0.5], [0.2, -0.5], [-0.5, 0.2]].iter().map(at), shaded)
        }
        Mark::Dot => canvas.circle(middle, 0.2 * side, INK),
        Mark::Ring => canvas.circle(middle, 0.25 * side, Paint::stroke(Colour::BLACK, 0.08 * side)),
        Mark::Block => canvas.rect(block(0.44, 0.44), INK),
        Mark::Cross => {
            [block(0.14, 0.6), block(0.6, 0.14)].into_iter().for_each(|arm| canvas.rect(arm, INK))
        }
        Mark::Pips(count) => {
            const PAIRS: [[f32; 2]; 3] = [[1.0, -1.0], [1.0, 1.0], [1.0, 0.0]];
            let paired = PAIRS[..count / 2].iter().flat_map(|&[x, y]| [[x, y], [-x, -y]]);
            for pip in paired.chain((count % 2 == 1).then_some([0.0; 2])) {
                canvas.circle(at(&pip.map(|steps| 0.235 * steps)), 0.08 * side, INK);
            }
        }
    }
}
