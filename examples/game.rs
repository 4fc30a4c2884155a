//! A whole game of 75-ball bingo, from the deal to the winner: `cargo run --example game`.

use cubingo::Progress;
use cubingo::bingo::deal::{Order, deal};
use cubingo::bingo::{Calls, Pattern, Verdict, check, draw, play};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (cards, seed, pattern) = (30, 7, Pattern::Line);
    let deck = deal(&Order::new("75".parse()?, cards, seed), Progress::NONE)?.deck;
    let ways = pattern.cells(deck.game(), deck.diagonals())?;
    println!(
        "{cards} cards, each with {} ways to win, such as the cells {:?}",
        ways.len(),
        ways[0]
    );

    let mut calls = Calls::new(deck.balls(), [])?;
    'game: for &ball in draw(deck.balls(), seed).balls() {
        calls.push(ball)?;
        print!("{} ", deck.balls().name(ball));
        for card in 0..cards {
            if check(&deck, card, &pattern, &calls)?.verdict == Verdict::Wins {
                println!("\nBingo on card {}!", deck.card(card).id());
                break 'game;
            }
        }
    }

    // Two cards may win on one call: `play` finds them all, and ranks them by countback.
    println!("{}", serde_json::to_string(&play(&deck, &calls, 1)?)?);
    Ok(())
}
