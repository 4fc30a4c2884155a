//! The three puzzles as whole processes: hard decks beside the C baseline, judge-sized inputs beside
//! `--version`, large inputs beside ones of a tenth the size, and `test` beside bare starts.

mod support;

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::decks::{self, Overlapping};
use support::{CUBINGO, Cost, Job, at_least, at_most, baseline, best_of, scratch};
use wait4::Wait4;

fn main() {
    testing_a_solution();
    judge_sized_inputs();
    tenfold_inputs();
    hard_decks();
}

fn solve(puzzle: &str, input: &str) -> Job {
    Job::cubingo(&format!("solve {puzzle}")).reading(input)
}

/// The solution is `cubingo solve`, which takes little longer than any process does to start.
fn testing_a_solution() {
    for puzzle in ["cube", "ties", "nets"] {
        let suite = format!("{puzzle} --cases 1000 --seed 1");
        let set = Job::cubingo(&format!("gen {suite} -o set-{puzzle} --force --json")).run();
        let set: serde_json::Value = serde_json::from_str(&set.stdout).unwrap();
        let files = set["files"].as_array().unwrap().iter().filter_map(|file| file.as_str());
        let inputs: Vec<_> = files.filter(|file| file.ends_with(".in")).map(scratch).collect();
        assert_eq!(inputs.len(), 1000);
        let start = |input| {
            let mut solution = Command::new(CUBINGO);
            solution.args(["solve", puzzle]).stdin(File::open(input).unwrap());
            let ended = solution
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
                .wait4()
                .unwrap();
            assert!(ended.status.success());
            (ended.rusage.utime + ended.rusage.stime).as_secs_f64()
        };
        let test = Job::cubingo(&format!("test {suite} -- {CUBINGO} solve {puzzle}"));
        let rounds = [(); 5].map(|()| {
            let (tested, started) = (test.run(), Instant::now());
            let bare_cpu: f64 = inputs.iter().map(start).sum();
            [tested.seconds, started.elapsed().as_secs_f64(), tested.cpu_seconds, bare_cpu]
        });
        let [ours, bare, our_cpu, bare_cpu] =
            [0, 1, 2, 3].map(|at| rounds.iter().map(|round| round[at]).fold(f64::MAX, f64::min));
        at_most(
            &format!("test {puzzle}, 1,000 cases: {ours:.2} s, over bare starts"),
            ours / bare,
            2.0,
            "×",
        );
        at_most("  processor time", our_cpu / bare_cpu, 2.0, "×");
    }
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
