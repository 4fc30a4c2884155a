//! Dealing, reading and playing decks as they grow, and the tie questions beside a plain deal.

mod support;

use cubingo::Progress;
use cubingo::bingo::TiePolicy;
use cubingo::bingo::deal::{self, Order};
use support::{Job, at_most, baseline, best_of, scratch};

fn main() {
    advent_of_code();
    tie_questions();
    balls_for_no_ties();
    growth();
}

fn deal(cards: usize, file: &str) -> Job {
    Job::cubingo(&format!("deal 75 --cards {cards} --seed 1 --force -o {file}"))
}

/// `play` on the form of Advent of Code 2021, day 4, beside a C program that checks nothing.
fn advent_of_code() {
    const GRIDS: usize = 100_000;
    support::decks::write_advent("advent.txt", GRIDS, "\n");
    support::decks::write_advent("advent-crlf.txt", GRIDS, "\r\n");
    // That puzzle's lines are the rows and the columns.
    let drawing = |line: usize| -> String {
        let mark = |cell: usize| if [cell / 5, 5 + cell % 5].contains(&line) { '#' } else { '.' };
        (0..5)
            .flat_map(|row| (5 * row..5 * row + 5).map(mark).chain(['\n']))
            .chain(['\n'])
            .collect()
    };
    std::fs::write(scratch("lines.txt"), (0..10).map(drawing).collect::<String>()).unwrap();
    let play = |file| Job::cubingo(&format!("play {file} --pattern lines.txt"));
    let plain = Job::new(baseline("first_winner"), "advent.txt");
    let [plain, lf, crlf] = best_of(15, [&plain, &play("advent.txt"), &play("advent-crlf.txt")]);
    let (card, call) = plain.stdout.trim().split_once(' ').unwrap();
    let verdict = lf.stdout.lines().find(|line| line.contains(&format!("at call {call}, on")));
    assert!(
        verdict.unwrap().split([' ', ',']).any(|word| word == card) && lf.stdout == crlf.stdout
    );
    let [ours, theirs] = [&lf, &plain].map(|cost| 1e3 * cost.cpu_seconds);
    println!(
        "play on 100,000 grids: {ours:.1} ms and {:.1} MB; first_winner.c: {theirs:.1} ms",
        lf.megabytes
    );
    at_most("  CPU time over that", ours / theirs, 3.0, "×");
    let beyond_file = |cost: &support::Cost, file| {
        cost.megabytes - scratch(file).metadata().unwrap().len() as f64 / 1e6
    };
    let ratio = beyond_file(&crlf, "advent-crlf.txt") / beyond_file(&lf, "advent.txt");
    at_most("  memory beyond the file's own, CRLF over LF", ratio, 1.02, "×");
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
