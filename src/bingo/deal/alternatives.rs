//! What to deal instead, when a tie-free deck cannot be had.

use super::{Dealer, Order, tie_free};
use crate::bingo::{Game, Shape, TiePolicy};

/// Sizes to fall back on, the most like a bingo card first.
const SIZES: [(usize, usize); 9] =
    [(5, 5), (4, 4), (3, 5), (3, 4), (3, 3), (4, 3), (2, 4), (2, 3), (2, 2)];
/// How many tie-free orders are offered.
const MOST_TIE_FREE: usize = 2;

/// An order that can be met, for just as many cards.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    pub order: Order,
    /// How many balls it needs, if it is tie-free.
    pub balls: Option<usize>,
}

/// Tie-free orders near this one that work, and then a plain one whose ties countback settles.
pub(crate) fn alternatives(order: &Order) -> Vec<Alternative> {
    let resized =
        |order: &Order, shape| Order { game: Game::Plain(shape), free: false, ..order.clone() };
    let fallbacks = || SIZES.into_iter().map(|(rows, columns)| Shape::grid(rows, columns));
    let own_shape = (order.game != Game::Ball90).then(|| order.game.shape());

    let for_rows = Order { patterns: Vec::new(), ..order.clone() };
    let has_plain_numbers =
        order.clues.is_empty() && order.balls.as_ref().is_some_and(|balls| !balls.are_words());
    let more_balls = has_plain_numbers.then(|| Order { balls: None, ..for_rows.clone() });
    let mut shapes: Vec<Shape> = own_shape.into_iter().collect();
    shapes.extend(fallbacks().filter(|&shape| Some(shape) != own_shape));
    let candidates = more_balls.iter().map(|order| resized(order, shapes[0]));
    let candidates = candidates.chain(shapes.iter().map(|&shape| resized(&for_rows, shape)));
    let tie_free = candidates.filter_map(|order| {
        Some(Alternative { balls: Some(tie_free::balls_needed(&order).ok()?), order })
    });

    let plain = Order { ties: TiePolicy::Allow, ..order.clone() };
    let smaller = fallbacks().map(|shape| Order { patterns: Vec::new(), ..resized(&plain, shape) });
    let works =
        |order: &Order| Dealer::new(order).and_then(|dealer| dealer.check_capacity(order)).is_ok();
    let plain = std::iter::once(plain.clone()).chain(smaller).find(works);
    tie_free
        .take(MOST_TIE_FREE)
        .chain(plain.map(|order| Alternative { order, balls: None }))
        .collect()
}
