//! Jobs one step off the usual paths, each in CPU time beside its usual neighbour or its promise.

mod support;

use support::{Job, at_most, best_of};

fn main() {
    many_balls();
    ties_for_several_lines();
    large_cards();
    long_text();
}

fn deal(name: &str, flags: &str) {
    Job::cubingo(&format!("deal {flags} --seed 1")).run_into(name);
}

fn many_balls() {
    const GAMES: f64 = 500_000.0;
    let jobs = [255, 256, 1000].map(|balls| {
        deal(&format!("balls-{balls}.json"), &format!("5x5 --cards 30 --balls {balls}"));
        Job::cubingo(&format!("odds balls-{balls}.json --games {GAMES} --threads 1 --seed 2"))
    });
    let [usual, more, most] =
        best_of(3, jobs.each_ref()).map(|cost| 1e9 * cost.cpu_seconds / GAMES);
    println!("odds on 30 cards of 5x5 with 255 balls: {usual:.0} ns a game");
    at_most(&format!("  with 256 balls: {more:.0} ns"), more / usual, 3.0, "x");
    at_most(&format!("  with 1,000 balls: {most:.0} ns"), most / usual, 12.0, "x");
}

fn ties_for_several_lines() {
    deal("thousand.json", "75 --cards 1000");
    deal("wide.json", "20x20 --cards 5");
    let jobs = [("thousand", "line"), ("thousand", "two-lines"), ("wide", "three-lines")].map(
        |(deck, pattern)| Job::cubingo(&format!("ties {deck}.json --all --pattern {pattern}")),
    );
    let costs = best_of(3, jobs.each_ref());
    assert!(costs[2].stdout.contains("Pairs that can tie (10)"));
    let [line, two, wide] = costs.map(|cost| cost.cpu_seconds);
    println!("ties --all on 1,000 cards for line: {line:.2} s");
    at_most(&format!("  for two-lines: {two:.2} s"), two / line, 8.0, "x");
    at_most(&format!("  on 5 cards of 20x20 for three-lines: {wide:.2} s"), wide / line, 8.0, "x");
}

fn large_cards() {
    for (job, promise) in [
        ("deal 19x19 --cards 200 --pattern three-lines --ties fewer", 10.0),
        ("deal 10x10x10 --cards 100 --ties fewer", 10.0),
        ("odds --game 200x200x200 --cards 8", 60.0),
    ] {
        let cost = Job::cubingo(&format!("{job} --seed 1")).run_into("large.out");
        at_most(job, cost.cpu_seconds, promise, "s");
    }
}

/// Millions of short lines must not cost a system call each.
fn long_text() {
    Job::cubingo("net list --box 1x1x4 --plain").run_into("cutouts.txt");
    let cost = Job::cubingo("net fold cutouts.txt --box 1x1x4").run_into("large.out");
    let what = format!("net fold on 228,547 cutouts: {:.1} s; the system's part", cost.cpu_seconds);
    at_most(&what, 100.0 * cost.system_seconds / cost.cpu_seconds, 25.0, "%");
}
