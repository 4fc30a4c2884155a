//! Dealing, reading and playing decks as they grow, and the tie questions beside a plain deal.

mod support;

use cubingo::Progress;
use cubingo::bingo::TiePolicy;
use cubingo::bingo::deal::{self, Order};
use support::{Job, at_most, best_of, scratch};

fn main() {
    tie_questions();
    balls_for_no_ties();
    growth();
}

fn deal(cards: usize, file: &str) -> Job {
    Job::cubingo(&format!("deal 75 --cards {cards} --seed 1 --force -o {file}"))
}

fn tie_questions() {
    deal(9000, "hall.json").run();
    let [plain, hall, tie_free] = best_of(
        7,
        [
            &deal(100_000, "plain.json"),
            &Job::cubingo("ties hall.json"),
            &Job::cubingo("deal 5x5 --cards 100 --ties none --seed 1 --force -o tie-free.json"),
        ],
    );
    assert!(hall.stdout.contains("can tie") && tie_free.stdout.contains("No two cards can tie"));
    println!("dealing 100,000 cards to a file: {:.0} ms", 1e3 * plain.seconds);
    at_most("  ties on 9,000 cards, over that", hall.seconds / plain.seconds, 1.0, "×");
    at_most("  a tie-free deal of 100, over that", tie_free.seconds / plain.seconds, 1.0, "×");
}

fn balls_for_no_ties() {
    let balls = |cards| {
        let mut order = Order::new("5x5".parse().unwrap(), cards, 1);
        order.ties = TiePolicy::None;
        deal::deal(&order, Progress::NONE).unwrap().deck.balls().count()
    };
    for (cards, target) in [(40, 125.0), (1000, 300.0)] {
        let most = (1..=cards).map(balls).max().unwrap();
        at_most(&format!("tie-free 5 × 5 decks of up to {cards}"), most as f64, target, "balls");
    }
}

fn growth() {
    for format in ["json", "csv"] {
        let [small, large] = ["small", "large"].map(|size| format!("{size}.{format}"));
        compare(&format!("deal to {format}"), [deal(100_000, &small), deal(1_000_000, &large)]);
        let play = |file| Job::cubingo(&format!("play {file} --seed 1"));
        compare(&format!("read {format} and play"), [&small, &large].map(play));
        std::fs::remove_file(scratch(&large)).unwrap();
    }
}

/// The same job on 100,000 cards and on a million.
fn compare(what: &str, [small, large]: [Job; 2]) {
    let [small, large] = best_of(3, [&small, &large]);
    assert!(large.stdout.contains("1,000,000 cards"));
    println!("{what}, a million cards: {:.2} s", large.seconds);
    at_most("  time over 100,000 cards", large.seconds / small.seconds, 15.0, "×");
    at_most("  memory over 100,000 cards", large.megabytes / small.megabytes, 15.0, "×");
    at_most("  memory", large.megabytes, 1000.0, "MB");
}
