//! `cubingo test`: wrong solutions are caught, shrunk and explained, and right ones pass.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::{Folder, Ran};

static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/puzzles/solutions/contestant.rs");
    let name = format!("contestant{}", std::env::consts::EXE_SUFFIX);
    let home = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Built aside, since some runners give each test a process of its own.
    let aside = tempfile::tempdir_in(home).unwrap();
    let (built, program) = (aside.path().join(&name), home.join(&name));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", source, "-o"]).arg(&built);
    assert!(rustc.status().unwrap().success());
    std::fs::rename(built, &program).unwrap();
    program
});

/// `solution` is a puzzle, and perhaps a mistake.
fn test_in(folder: &Folder, solution: &str, flags: &str) -> Ran {
    let words: Vec<&str> = solution.split(' ').collect();
    let mut args = vec!["test", words[0]];
    args.extend(flags.split_whitespace());
    // A busy machine must not make a time-out of a wrong answer.
    if !flags.contains("--time-limit") {
        args.extend(["--time-limit", "60"]);
    }
    args.extend(["--", CONTESTANT.to_str().unwrap()]);
    folder.run_args(&[args, words].concat(), "")
}

#[track_caller]
fn failure_of(ran: &Ran) -> Value {
    assert_eq!(ran.code, Some(3), "{ran:?}");
    let outcome: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(outcome["passed"], false);
    outcome["failure"].clone()
}

/// The failure, once its input is seen to be valid and its expected answer right.
#[track_caller]
fn caught(solution: &str, seed: u64) -> Value {
    let folder = Folder::new();
    let flags = format!("--json --seed {seed} -o small.in");
    let failure = failure_of(&test_in(&folder, solution, &flags));
    assert_eq!(folder.read("small.in"), text(&failure, "input").as_bytes());
    let solved = folder.run(&format!("solve {} small.in --strict", &solution[..4]));
    assert_eq!(solved.text().trim(), failure["expected"]);
    assert_ne!(failure["got"], failure["expected"]);
    failure
}

fn text<'a>(failure: &'a Value, field: &str) -> &'a str {
    failure[field].as_str().unwrap()
}

fn numbers(failure: &Value) -> Vec<usize> {
    text(failure, "input").split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn right_solutions_pass_however_they_space_the_answer() {
    let right =
        [("cube", ""), ("cube slices", "--diagonals slices"), ("ties spacious", ""), ("nets", "")];
    for (solution, flags) in right {
        let ran = test_in(&Folder::new(), solution, &format!("{flags} --cases 40 --seed 1 --json"));
        let report = ran.json();
        let facts = ["passed", "cases", "seed", "failure"].map(|field| &report[field]);
        assert_eq!(json!(facts), json!([true, 40, 1, null]));
    }
}

#[test]
fn wrong_solutions_are_caught_shrunk_and_told_why() {
    let wrong = [
        ("cube no-pillars", 2, "completes the pillar"),
        ("cube no-space-diagonals", 2, "completes the corner-to-corner diagonal"),
        ("cube near-faces", 2, "completes the diagonal"),
        ("cube position", 2, "the number that is drawn"),
        ("cube slices", 3, "completes no line"),
        ("cube prompt", 1, "takes nothing beside it"),
        ("ties no-blocking", 3, "of card 3 blocks them"),
        ("ties by-second-card", 4, "not the first pair"),
        ("ties three-way-blocks", 3, "Cards 1 and 2 can tie"),
        ("ties first-shared-only", 3, "Cards 1 and 2 can tie"),
        ("ties from-zero", 2, "counted from 1"),
        ("ties reversed", 2, "smaller number comes first"),
        ("ties capitals", 2, "lower case"),
        ("ties deaf", 2, "share no number"),
    ];
    for (seed, (solution, size, why)) in (0..).zip(wrong) {
        let failure = caught(solution, seed);
        let numbers = numbers(&failure);
        assert_eq!((text(&failure, "kind"), numbers[0]), ("wrong", size), "{solution}");
        assert!(numbers.iter().all(|&number| number <= 25 * size), "{solution}: {failure}");
        assert!(text(&failure, "explanation").contains(why), "{solution}: {failure}");
    }
    for (solution, why) in
        [("nets no-mirror", "mirror image"), ("nets swapped", "the first does not fold")]
    {
        let failure = caught(solution, 1);
        let letters = text(&failure, "input").replace(|c: char| !c.is_ascii_uppercase(), "");
        assert!(
            letters.starts_with("ABCDEF") && text(&failure, "explanation").contains(why),
            "{failure}"
        );
    }
}

#[test]
fn a_crash_at_a_bound_is_shrunk_to_its_edge() {
    let [cube, ties] = ["cube small-array", "ties small-array"].map(|solution| caught(solution, 1));
    for failure in [&cube, &ties] {
        assert_eq!(failure["kind"], "crash");
        assert!(text(failure, "stderr").contains("the array is too small"));
    }
    assert_eq!(numbers(&cube)[..4], [7, 1, 2, 3]);
    let large: Vec<_> = numbers(&ties).into_iter().filter(|&number| number > 50).collect();
    assert_eq!((numbers(&ties)[0], large), (2, vec![3000]));
}

#[test]
fn the_other_reading_is_named_only_for_a_solution_that_follows_it() {
    let said = |solution, flags| {
        test_in(&Folder::new(), solution, &format!("--cases 40 --seed 1 {flags}")).stdout
    };
    assert!(said("cube slices", "").contains("with --diagonals slices it passes every case"));
    assert!(
        said("cube", "--diagonals slices").contains("with --diagonals faces it passes every case")
    );
    assert!(!said("cube near-faces", "--diagonals slices").contains("passes every case"));
}

#[test]
fn the_text_gives_the_seed_both_answers_and_a_command_that_makes_the_case() {
    let folder = Folder::new();
    let ran = test_in(&folder, "ties no-blocking", "--seed 5");
    for part in ["Wrong answer", "--seed 5", "Expected: 1 3", "Got:      1 2", "card 3"] {
        assert!(ran.stdout.contains(part), "{part} in {}", ran.stdout);
    }
    let (_, command) = ran.stdout.lines().next().unwrap().split_once("cubingo ").unwrap();
    assert_eq!(folder.pipe("solve ties", folder.run(command).text()).text(), "1 3\n");
}

#[test]
fn floods_are_stopped_and_cut_short() {
    let flood = test_in(&Folder::new(), "ties flood", "--json");
    assert_eq!(failure_of(&flood)["kind"], "wrong");
    assert!(flood.stdout.contains("more than 1 MiB") && flood.stdout.len() < 2000);
    let errors = test_in(&Folder::new(), "nets flood-errors", "--time-limit 0.2");
    assert!(errors.stdout.starts_with("Time-out") && errors.stdout.len() < 10_000);
    assert!(!errors.stdout.contains('\x1b'));
}

/// Each child holds a lock for two minutes, unless it is ended.
#[track_caller]
fn assert_children_ended(folder: &Folder) {
    let files = folder.files();
    let children: Vec<_> = files.iter().filter_map(|name| name.strip_suffix(".locked")).collect();
    assert!(!children.is_empty());
    for child in children {
        let file = std::fs::File::open(folder.path(child)).unwrap();
        wait_until(|| file.try_lock().is_ok());
    }
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..3000).inspect(pause).any(|_| is_so()));
}

#[test]
fn a_solutions_children_end_with_it() {
    let folder = Folder::new();
    let hung = test_in(&folder, "nets hang-with-child", "--json --time-limit 0.5");
    assert_eq!(failure_of(&hung)["kind"], "timeout");
    assert!(test_in(&folder, "nets leave-child", "--cases 6").text().starts_with("Passed 6 cases"));
    assert_children_ended(&folder);
}

#[cfg(unix)]
#[test]
fn a_signal_that_ends_the_test_ends_the_solution_too() {
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let folder = Folder::new();
        let mut cubingo = Command::new(crate::support::CUBINGO);
        cubingo.args(["test", "nets", "--time-limit", "100", "--"]).arg(&*CONTESTANT);
        cubingo.args(["nets", "hang-with-child"]).current_dir(folder.path(""));
        let mut cubingo = cubingo.spawn().unwrap();
        wait_until(|| folder.files().len() == 2);
        let interrupt = format!("kill -{signal} {}", cubingo.id());
        assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
        assert_eq!(cubingo.wait().unwrap().code(), Some(130), "{signal}");
        assert_children_ended(&folder);
    }
}

#[test]
fn the_slowest_case_stands_beside_the_limit() {
    let (folder, flags) = (Folder::new(), "--cases 20 --time-limit 60");
    let report = test_in(&folder, "cube slow-on-large", &format!("{flags} --json")).json();
    assert_eq!(report["time_limit"], 60.0);
    assert!(report["slowest"]["seconds"].as_f64().unwrap() >= 0.4);
    let said = test_in(&folder, "cube", flags);
    assert!(said.text().contains("The slowest was case") && said.stdout.contains("of the 60 s"));
}

#[test]
fn an_invisible_character_in_an_answer_is_shown() {
    let said = test_in(&Folder::new(), "nets marked", "").stdout;
    assert!(said.contains("Got:      <U+FEFF>") && said.contains("invisible character"), "{said}");
}

#[test]
fn a_command_that_cannot_start_is_no_verdict_on_the_solution() {
    let folder = Folder::new();
    folder.run_args(&["test", "ties", "--", "echo 1 2"], "").refused(&["cannot run", "no shell"]);
    folder.write("mine.py", "").run("test ties -- mine.py").refused(&["./mine.py"]);
    for usage in ["test ties", "test ties --cases 0 -- x", "test ties --time-limit nan -- x"] {
        assert_eq!(folder.run(usage).code, Some(2), "{usage}");
    }
}
