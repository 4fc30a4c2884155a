//! Putting the balls on the cards.

use rustc_hash::FxHashSet;

use super::mix::{CardMakeup, Mix};
use crate::bingo::deal::{DealError, Order};
use crate::bingo::lines::for_each_choice;
use crate::bingo::{Ball, Lines};
use crate::random::Random;

/// Cards that take the next of the shuffled `balls` for each cell.
pub(super) fn sharing_nothing(
    order: &Order,
    balls: &[Ball],
) -> Result<Vec<Option<Ball>>, DealError> {
    let (size, free) = (order.game.shape().cells(), order.free_cell()?);
    let mut balls = balls.iter().copied();
    Ok((0..order.cards * size)
        .map(|at| if Some(at % size) == free { None } else { balls.next() })
        .collect())
}

/// One card for each hand, with groups cut from the shuffled `balls`.
pub(super) fn from_groups(
    order: &Order,
    lines: &Lines,
    mix: &Mix,
    hands: &[CardMakeup<'_>],
    balls: &[Ball],
    random: &mut Random,
) -> Result<Vec<Option<Ball>>, DealError> {
    let (size, free) = (order.game.shape().cells(), order.free_cell()?);
    let mut rest = balls;
    let mut piles = Vec::new();
    for (group_size, count) in mix.groups() {
        let taken;
        (taken, rest) = rest.split_at(group_size * count);
        piles.push(pile(taken, group_size, lines.get(0).len(), random));
    }
    let mut cells = vec![None; order.cards * size];
    for (card, hand) in cells.chunks_mut(size).zip(hands) {
        let mut held: Vec<Vec<Ball>> = Vec::new();
        for (pile, &count) in piles.iter_mut().zip(hand.lines) {
            held.extend(pile.drain(pile.len() - count..));
        }
        random.shuffle(&mut held);
        for (line, mut balls) in lines.iter().zip(held) {
            random.shuffle(&mut balls);
            line.iter().zip(balls).for_each(|(&cell, ball)| card[cell as usize] = Some(ball));
        }
        fill_idle_cells(card, free, balls, random);
    }
    Ok(cells)
}

/// All the lines of the groups of one size, with the groups taking turns. A card takes no more lines
/// in a row than there are groups, so its lines come from different groups and share no ball.
fn pile(
    balls: &[Ball],
    group_size: usize,
    line_length: usize,
    random: &mut Random,
) -> Vec<Vec<Ball>> {
    let mut lines = Vec::new();
    for group in balls.chunks(group_size) {
        let mut of_group = Vec::new();
        for_each_choice(group, line_length, &mut |line| of_group.push(line.to_vec()));
        random.shuffle(&mut of_group);
        lines.extend(of_group.into_iter().enumerate());
    }
    lines.sort_by_key(|&(turn, _)| turn);
    lines.into_iter().map(|(_, line)| line).collect()
}

/// Cells that are in no line cannot win, so any balls that the card lacks will do for them.
fn fill_idle_cells(
    card: &mut [Option<Ball>],
    free: Option<usize>,
    balls: &[Ball],
    random: &mut Random,
) {
    let idle: Vec<usize> =
        (0..card.len()).filter(|&cell| card[cell].is_none() && Some(cell) != free).collect();
    if idle.is_empty() {
        return;
    }
    let mut held: FxHashSet<Ball> = card.iter().flatten().copied().collect();
    for cell in idle {
        card[cell] = std::iter::repeat_with(|| *random.pick(balls)).find(|&ball| held.insert(ball));
    }
}
