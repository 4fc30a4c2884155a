//! Counting the nets of boxes, beside the C baseline of the ties puzzle as a yardstick, and listing
//! those of other solids.

mod support;

use support::{Job, at_most, baseline, best_of, decks};

/// The counts agree with the lists of the CuboidNetSolver project.
const BOXES: [(&str, u64); 4] =
    [("1x1x3", 14_978), ("1x2x2", 94_391), ("1x1x4", 228_547), ("1x1x5", 3_014_430)];

/// With the most CPU time that each pair should take, in yardsticks.
const PAIRS: [([&str; 2], u64, f64); 2] =
    [(["1x1x5", "1x2x3"], 2_263, 1.0), (["1x1x7", "1x3x3"], 1_070, 40.0)];

const SOLIDS: [(&str, u64); 8] = [
    ("box", 54),
    ("triangular-prism", 9),
    ("wedge", 42),
    ("pentagonal-prism", 99),
    ("hexagonal-prism", 354),
    ("square-pyramid", 8),
    ("tetrahedron", 2),
    ("octahedron", 11),
];

/// Counted once each, if the benchmark is given `slow`.
const SLOW: [(&str, u64); 2] = [("1x1x6", 36_175_381), ("1x1x8 --also 1x2x5", 35_675)];

fn main() {
    decks::write_blocked("yardstick.in", 12);
    let yardstick = Job::new(baseline("ties"), "").reading("yardstick.in");
    for (size, count) in BOXES {
        let job = Job::cubingo(&format!("net list --box {size} --count"));
        let [ours, theirs] = best_of(3, [&job, &yardstick]);
        assert_eq!(ours.stdout, format!("{count}\n"));
        println!(
            "nets of {size}: {:.3} s, {:.3} CPU-seconds, {:.0} MB; the yardstick {:.3} CPU-seconds",
            ours.seconds, ours.cpu_seconds, ours.megabytes, theirs.cpu_seconds
        );
        if size == "1x1x4" {
            let ratio = ours.cpu_seconds / theirs.cpu_seconds;
            at_most("  CPU time, over the ties baseline on groups of 12", ratio, 4.0, "×");
            at_most("  memory", ours.megabytes, 100.0, "MB");
        }
    }
    two_boxes(&yardstick);
    solids();
    for (size, count) in SLOW.into_iter().filter(|_| std::env::args().any(|arg| arg == "slow")) {
        let cost = Job::cubingo(&format!("net list --box {size} --count")).run();
        assert_eq!(cost.stdout, format!("{count}\n"));
        println!("nets of {size}: {:.0} CPU-seconds, {:.0} MB", cost.cpu_seconds, cost.megabytes);
    }
    // Last, as reading that much output would count in the memory of later jobs.
    list_and_fold_again();
}

/// In each form, beside a run that does nothing.
fn solids() {
    let idle = Job::cubingo("--version");
    for (solid, count) in SOLIDS {
        let jobs = ["--count", "--json", ""]
            .map(|form| Job::cubingo(&format!("net list --solid {solid} {form}")));
        let [idle, counted, json, drawn] = best_of(30, [&idle, &jobs[0], &jobs[1], &jobs[2]]);
        assert_eq!(counted.stdout, format!("{count}\n"));
        let [idle, json, drawn] = [idle, json, drawn].map(|cost| 1e3 * cost.seconds);
        println!(
            "nets of the {solid}: {json:.1} ms as JSON, {drawn:.1} ms drawn; --version {idle:.1} ms"
        );
        at_most("  the slower, over --version", json.max(drawn) / idle, 10.0, "×");
    }
}

fn two_boxes(yardstick: &Job) {
    for ([one, other], count, target) in PAIRS {
        for [first, second] in [[one, other], [other, one]] {
            let job = Job::cubingo(&format!("net list --box {first} --also {second} --count"));
            let [ours, theirs] = best_of(if target > 1.0 { 1 } else { 3 }, [&job, yardstick]);
            assert_eq!(ours.stdout, format!("{count}\n"));
            println!(
                "nets of {first} and {second}: {:.2} s, {:.2} CPU-seconds; the yardstick {:.2}",
                ours.seconds, ours.cpu_seconds, theirs.cpu_seconds
            );
            at_most(
                "  CPU time, in yardsticks",
                ours.cpu_seconds / theirs.cpu_seconds,
                target,
                "×",
            );
            at_most("  memory", ours.megabytes, 50.0, "MB");
        }
    }
}

/// Every net of the 1 × 1 × 4 box is written out, and then checked by the folding code.
fn list_and_fold_again() {
    let listed = Job::cubingo("net list --box 1x1x4 --plain").run_into("nets.txt");
    println!("listing those of 1x1x4: {:.3} s, {:.0} MB", listed.seconds, listed.megabytes);
    let folded = Job::cubingo("net fold nets.txt --box 1x1x4").run();
    assert!(folded.stdout.ends_with("228,547 of the 228,547 cutouts fold.\n"));
    println!("folding and drawing them all: {:.3} s, {:.0} MB", folded.seconds, folded.megabytes);
}
