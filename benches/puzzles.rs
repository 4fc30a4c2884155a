//! The three puzzles as whole processes: hard decks beside the C baseline, judge-sized inputs beside
//! `--version`, and large inputs beside ones of a tenth the size.

mod support;

use support::decks::{self, Overlapping};
use support::{Cost, Job, at_least, at_most, baseline, best_of};

fn main() {
    judge_sized_inputs();
    tenfold_inputs();
    hard_decks();
}

fn solve(puzzle: &str, input: &str) -> Job {
    Job::cubingo(&format!("solve {puzzle}")).reading(input)
}

fn judge_sized_inputs() {
    let version = Job::cubingo("--version");
    let largest = [
        ("cube", "--size 10", &["random", "differ", "space-diagonal"][..]),
        ("ties", "--size 100", &["random", "blocked", "late-pair", "tie-free"]),
        ("nets", "", &["mirror"]),
    ];
    for (puzzle, size, kinds) in largest {
        let ratio = |kind: &&str| {
            Job::cubingo(&format!("gen {puzzle} --kind {kind} {size} --seed 1"))
                .run_into("judge.in");
            let [solved, started] = best_of(200, [&solve(puzzle, "judge.in"), &version]);
            assert_eq!(solved.stdout.lines().count(), 1);
            solved.seconds / started.seconds
        };
        let slowest = kinds.iter().map(ratio).fold(0.0, f64::max);
        at_most(&format!("{puzzle}, the judge's largest, over --version"), slowest, 2.0, "×");
    }
}

fn tenfold_inputs() {
    // 100³ is 10.3 times 46³.
    for (name, side) in [("small.in", 46), ("large.in", 100)] {
        Job::cubingo(&format!("gen cube --kind random --size {side} --seed 1")).run_into(name);
    }
    growth("cube, side 100 over 46", "cube");

    decks::write_apart("small.in", 10_000);
    decks::write_apart("large.in", 100_000);
    let solved = growth("ties, 100,000 cards that share nothing over 10,000", "ties");
    assert_eq!(solved.stdout, "no ties\n");
}

fn growth(what: &str, puzzle: &str) -> Cost {
    let [small, large] = best_of(9, [&solve(puzzle, "small.in"), &solve(puzzle, "large.in")]);
    println!("{what}: {:.1} ms and {:.0} MB", 1e3 * large.seconds, large.megabytes);
    at_most("  time", large.seconds / small.seconds, 15.0, "×");
    at_most("  memory", large.megabytes / small.megabytes, 15.0, "×");
    large
}

fn hard_decks() {
    let plain = baseline("ties");
    let race = |what: &str, deck: Overlapping, rounds: usize, target: f64| {
        decks::write("hard.in", deck);
        let [theirs] = best_of(rounds, [&Job::new(&plain, "").reading("hard.in")]);
        let [ours] = best_of(20, [&solve("ties", "hard.in")]);
        assert_eq!(ours.stdout, theirs.stdout);
        let what = format!(
            "{what}: {:.1} ms, baseline {:.0} ms",
            1e3 * ours.seconds,
            1e3 * theirs.seconds
        );
        at_least(&what, theirs.seconds / ours.seconds, target, "×");
        theirs
    };
    let twelve = || Overlapping::blocked(12, 1);
    let yardstick = race("groups of 12", twelve(), 3, 50.0);
    race("with one late pair", twelve().with_late_pair(), 3, 50.0);
    race("with a row of each missing", twelve().with_rows_missing(), 3, 50.0);
    race("with cards that bridge them", twelve().with_bridges(), 3, 50.0);
    race("groups of 14", Overlapping::blocked(14, 1), 1, 200.0);

    decks::write_blocked("hard.in", 18);
    let [ours] = best_of(5, [&solve("ties", "hard.in")]);
    assert_eq!(ours.stdout, "no ties\n");
    let what = format!("groups of 18: {:.0} ms, over the baseline on 12", 1e3 * ours.seconds);
    at_most(&what, ours.seconds / yardstick.seconds, 1.0, "×");
    at_most("groups of 18: memory", ours.megabytes, 50.0, "MB");
}
