//! What to deal instead, when an order cannot be met.

use super::{DealError, Dealer, Order, tie_free};
use crate::bingo::{Game, Shape, TiePolicy};

/// Sizes to fall back on, the most like a bingo card first.
const SIZES: [(usize, usize); 8] = [(5, 5), (4, 4), (3, 5), (3, 4), (3, 3), (4, 3), (2, 4), (2, 3)];
/// How many tie-free orders are offered.
const MOST_TIE_FREE: usize = 2;

/// An order that can be met, for just as many cards.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    pub order: Order,
    pub remedy: Remedy,
}

/// What an alternative does about the failure.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remedy {
    /// Plain cards, called in an order that makes them finish one at a time.
    PreparedOrder,
    NoTies {
        balls: usize,
    },
    Countback,
    /// Cards of a named game's size, without its columns' ranges.
    AnyColumn,
    FreeCentre,
    NoFreeCentre,
    /// The largest card that the balls can fill.
    Smaller,
}

/// Orders near this one, which failed with `error`, that can be met.
pub(crate) fn alternatives(order: &Order, error: &DealError) -> Vec<Alternative> {
    let with = |game, free| Order { game, free, no_free: false, ..order.clone() };
    let dealable = |(order, remedy)| can_deal(&order).then_some(Alternative { order, remedy });
    match *error {
        DealError::Cancelled(_) | DealError::NoCards => Vec::new(),
        _ if order.ties == TiePolicy::None => for_no_ties(order),
        DealError::FixedBalls(game) => {
            let free = order.free_cell().is_ok_and(|free| free.is_some());
            Vec::from_iter(dealable((with(Game::Plain(game.shape()), free), Remedy::AnyColumn)))
        }
        DealError::NoCentre(game) => {
            Vec::from_iter(dealable((with(game, false), Remedy::NoFreeCentre)))
        }
        DealError::TooFewBalls { .. } => {
            let sized = |(rows, columns)| with(Game::Plain(Shape::grid(rows, columns)), false);
            // A square card has diagonals, and looks like bingo.
            let (squares, others): (Vec<_>, Vec<_>) = SIZES.iter().partition(|(a, b)| a == b);
            let mut sizes = squares.into_iter().chain(others).map(sized);
            let smaller = sizes.find_map(|order| dealable((order, Remedy::Smaller)));
            dealable((with(order.game, true), Remedy::FreeCentre))
                .into_iter()
                .chain(smaller)
                .collect()
        }
        _ => Vec::new(),
    }
}

fn can_deal(order: &Order) -> bool {
    Dealer::new(order).and_then(|dealer| dealer.check_capacity(order)).is_ok()
}

/// Plain cards in a prepared order, tie-free orders that work, and the plain cards with countback.
fn for_no_ties(order: &Order) -> Vec<Alternative> {
    let resized =
        |order: &Order, shape| Order { game: Game::Plain(shape), free: false, ..order.clone() };
    let fallbacks = || SIZES.into_iter().map(|(rows, columns)| Shape::grid(rows, columns));
    // On 2 × 2 any two balls make a line, which is no game.
    let is_a_game = |order: &Order| order.game.shape() != Shape::grid(2, 2);
    let own_shape = (!order.game.has_gaps() && is_a_game(order)).then(|| order.game.shape());

    let for_rows = Order { prizes: Vec::new(), ..order.clone() };
    let has_plain_numbers =
        order.clues.is_empty() && order.balls.as_ref().is_some_and(|balls| !balls.are_words());
    let more_balls = has_plain_numbers.then(|| Order { balls: None, ..for_rows.clone() });
    let mut shapes: Vec<Shape> = own_shape.into_iter().collect();
    shapes.extend(fallbacks().filter(|&shape| Some(shape) != own_shape));
    let candidates = more_balls.iter().map(|order| resized(order, shapes[0]));
    let candidates = candidates.chain(shapes.iter().map(|&shape| resized(&for_rows, shape)));
    let tie_free = candidates.filter_map(|order| {
        let balls = tie_free::balls_needed(&order).ok()?;
        Some(Alternative { order, remedy: Remedy::NoTies { balls } })
    });

    let plain = Order { ties: TiePolicy::Allow, ..order.clone() };
    let smaller = fallbacks().map(|shape| Order { prizes: Vec::new(), ..resized(&plain, shape) });
    let plain = std::iter::once(plain.clone()).chain(smaller).filter(is_a_game).find(can_deal);
    let plain_with = |remedy| plain.clone().map(|order| Alternative { order, remedy });
    plain_with(Remedy::PreparedOrder)
        .filter(|plain| !plain.order.rules().has_alongside())
        .into_iter()
        .chain(tie_free.take(MOST_TIE_FREE))
        .chain(plain_with(Remedy::Countback))
        .collect()
}
