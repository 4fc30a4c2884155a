//! The size of card that suits a list, and the pattern that makes a game of about ten minutes.

use crate::Progress;
use crate::app::length::{minutes, usual_pace};
use crate::bingo::deal::{Order, deal};
use crate::bingo::odds::{Simulation, simulate};
use crate::bingo::{Game, Pattern, Prize, Shape, TiePolicy};

const MINUTES_WANTED: f64 = 10.0;
/// A game is too short if it is under both.
const FEW_CALLS: f64 = 15.0;
const FEW_MINUTES: f64 = 6.0;
/// A certain tie is as bad as being so many minutes out.
const COST_OF_TIES: f64 = 4.0;
/// Each with what it costs to explain, in the same minutes.
const PATTERNS: [(Pattern, f64); 4] = [
    (Pattern::Line, 0.0),
    (Pattern::House, 0.0),
    (Pattern::TwoLines, 0.5),
    (Pattern::ThreeLines, 1.5),
];
/// Rows and columns, and the fewest entries for each. A card that holds most of its list is so like
/// the others that they tie.
const SIZES: [(usize, usize, usize); 4] = [(5, 5, 48), (4, 4, 27), (3, 3, 9), (2, 3, 6)];
const GAMES: u64 = 300;
/// A larger hall is tried with only so many cards.
const MOST_CARDS: usize = 1000;

/// An order, and how long its game lasts.
pub(super) struct Trial {
    pub order: Order,
    pub minutes: f64,
    calls: f64,
    cost: f64,
}

pub(super) fn size_for(entries: usize) -> Game {
    let size = SIZES.into_iter().find(|&(.., fewest)| entries >= fewest);
    Game::Plain(size.map_or(Shape::grid(2, 2), |(rows, columns, _)| Shape::grid(rows, columns)))
}

/// The prize that suits an order that names none.
pub(super) fn prizes_for(order: &Order) -> Vec<Prize> {
    best(order, 1).map(|trial| trial.order.prizes).unwrap_or_default()
}

/// Another pattern, or failing that a larger card, if the game would be over in a few calls.
pub(super) fn longer(order: &Order) -> Option<Trial> {
    let [Prize { places, .. }] = order.rules().prizes[..] else { return None };
    let is_short = |trial: &Trial| trial.calls < FEW_CALLS && trial.minutes < FEW_MINUTES;
    let now = (order.cards <= MOST_CARDS).then(|| tried(order.clone(), 0.0))?.filter(is_short)?;
    let cells = order.game.shape().cells();
    let sizes = SIZES.into_iter().map(|(rows, columns, _)| Shape::grid(rows, columns));
    let larger = sizes.filter(|size| size.cells() > cells && matches!(order.game, Game::Plain(_)));
    let resized =
        |size| best(&Order { game: Game::Plain(size), free: false, ..order.clone() }, places);
    let same_cards = best(order, places).filter(|trial| !is_short(trial));
    let other =
        same_cards.or_else(|| cheapest(larger.filter_map(resized).chain(best(order, places))));
    other.filter(|other| other.calls > 1.5 * now.calls)
}

fn best(order: &Order, places: usize) -> Option<Trial> {
    cheapest(PATTERNS.into_iter().filter_map(|(pattern, cost)| {
        tried(Order { prizes: vec![Prize::new(pattern, places)], ..order.clone() }, cost)
    }))
}

fn cheapest(trials: impl Iterator<Item = Trial>) -> Option<Trial> {
    trials.min_by(|one, other| one.cost.total_cmp(&other.cost))
}

/// Fixed seeds keep the choice the same from one preview to the next.
fn tried(order: Order, cost: f64) -> Option<Trial> {
    let cards = order.cards.min(MOST_CARDS);
    let sample = Order { cards, seed: 0, ties: TiePolicy::Allow, ..order.clone() };
    let deck = deal(&sample, Progress::NONE).ok()?.deck;
    let mut simulation = Simulation::new(0);
    (simulation.games, simulation.threads) = (Some(GAMES), Some(1));
    let odds = simulate(&deck, &simulation, Progress::NONE).ok()?.pop()?;
    let minutes = minutes(odds.mean_end, usual_pace(deck.kit()), deck.rules().prizes[0].places);
    let cost = cost + (minutes - MINUTES_WANTED).abs() + COST_OF_TIES * odds.tie.value;
    Some(Trial { order, minutes, calls: odds.mean_end, cost })
}
