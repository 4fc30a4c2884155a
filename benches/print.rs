//! Printing a hall's worth of cards, beside bingomatic 1.2.0 if it is on the `PATH`.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use support::{Cost, Job, at_most, best_of, scratch};

const CARDS: usize = 10_000;

fn main() {
    // Checking a PDF takes more memory than writing it, so every job has run before any check.
    let [hall, tenfold, words] = best_of(
        5,
        [
            &deal(&format!("75 --cards {CARDS}"), "hall.pdf"),
            &deal(&format!("75 --cards {}", 10 * CARDS), "tenfold.pdf"),
            &deal(&format!("5x5 --free --cards {CARDS} --words {}", word_list()), "words.pdf"),
        ],
    );
    let peer = bingomatic().map(|job| best_of(2, [&job]));

    let megabytes = show("10,000 75-ball cards", &hall, &scratch("hall.pdf"), CARDS / 4);
    at_most("  memory", hall.megabytes, 60.0, "MB");
    at_most("  file", megabytes, 6.0, "MB");
    show("100,000 75-ball cards", &tenfold, &scratch("tenfold.pdf"), 10 * CARDS / 4);
    at_most("  CPU time over 10,000 cards", tenfold.cpu_seconds / hall.cpu_seconds, 12.0, "×");
    show("10,000 cards of phrases", &words, &scratch("words.pdf"), CARDS / 4);

    let Some([peer]) = peer else {
        println!("bingomatic 1.2.0 is not on the PATH, so there is no ratio to it");
        return;
    };
    let (_, file) = peer.stdout.trim().split_once("10000 bingo cards: ").unwrap();
    show("bingomatic, 10,000 cards of 1 to 75", &peer, Path::new(file), CARDS / 2);
    at_most("  our CPU time over its", hall.cpu_seconds / peer.cpu_seconds, 0.2, "×");
    fs::remove_file(file).unwrap();
}

/// Dealing is timed too, since bingomatic cannot print without it.
fn deal(order: &str, file: &str) -> Job {
    Job::cubingo(&format!("deal {order} --seed 1 --per-page 4 --title Bingo --force -o {file}"))
}

/// Writes 75 phrases that have to wrap, and returns the file's name.
fn word_list() -> &'static str {
    let phrases: String = (1..=75).map(|number| format!("the café at number {number}\n")).collect();
    fs::write(scratch("phrases.txt"), phrases).unwrap();
    "phrases.txt"
}

/// The same task for bingomatic, which reads it from its home folder.
fn bingomatic() -> Option<Job> {
    let version = Command::new("bingomatic").arg("--version").output().ok()?.stdout;
    if !version.trim_ascii().ends_with(b" 1.2.0") {
        return None;
    }
    let home = scratch("bingomatic");
    // JSON is also YAML. A logo is required, and one pixel costs it the least.
    let config = serde_json::json!({
        "event_name": "Bingo",
        "logo_location": concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines/logo.png"),
        "output_directory": home,
        "card_count": CARDS,
        "bingo_squares": (1..=75).map(|ball| ball.to_string()).collect::<Vec<_>>(),
    });
    fs::create_dir_all(home.join(".bingomatic")).unwrap();
    fs::write(home.join(".bingomatic/config.yaml"), config.to_string()).unwrap();
    Some(Job::new("bingomatic", "generate").with_env("HOME", home.to_str()?))
}

/// Checks that `file` is a PDF of so many pages, prints what it cost, and returns its megabytes.
fn show(what: &str, cost: &Cost, file: &Path, pages: usize) -> f64 {
    assert_eq!(lopdf::Document::load(file).unwrap().get_pages().len(), pages, "{what}");
    let megabytes = fs::metadata(file).unwrap().len() as f64 / 1e6;
    println!(
        "{what}: {:.3} s of CPU, {:.0} MB of memory, a file of {megabytes:.1} MB",
        cost.cpu_seconds, cost.megabytes
    );
    megabytes
}
