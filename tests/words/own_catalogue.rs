//! `--lang FILE`.

use crate::support::{Folder, Ran};
use crate::texts;

fn quiz_with(folder: &Folder, catalogue: impl AsRef<[u8]>) -> Ran {
    folder.write("es-mine.ftl", catalogue).run("net quiz --questions 5 --seed 1 --lang es-mine.ftl")
}

#[test]
fn the_english_catalogue_is_a_complete_one_to_start_from_even_as_notepad_saves_it() {
    let folder = Folder::new();
    let english = folder.run("language en").text().replace("Which shape folds", "Welke vorm vouwt");
    let ran = quiz_with(&folder, format!("\u{feff}{}", english.replace('\n', "\r\n")));
    assert!(ran.text().starts_with("1. Welke vorm vouwt into a cube?\n"), "{ran:?}");
    assert_eq!(ran.stderr, "");
    assert!(folder.run("language").text().contains("not checked by a native speaker"));
}

#[test]
fn english_stands_in_for_what_is_missing_or_broken_and_a_warning_names_it() {
    let folder = Folder::new();
    let english = folder.run("language en").text().to_owned();
    let ran =
        quiz_with(&folder, english.replace("quiz-edge", "quiz-egde").replace("$face", "$vlak"));
    assert!(ran.text().contains("the dot meet the star?") && ran.text().contains("Which face is"));
    assert!(!ran.text().contains("vlak"));
    for part in
        ["lacks 1 message, for which English stands in: quiz-edge", "quiz-opposite", "quiz-egde"]
    {
        assert!(ran.stderr.contains(part), "{}", ran.stderr);
    }
}

#[test]
fn a_damaged_or_outsized_catalogue_is_refused_with_its_line() {
    let folder = Folder::new();
    for (rest, parts) in [
        ("quiz-name = Naam\nquiz-key = { $a".into(), ["line 3", "not a Fluent catalogue"]),
        (format!("quiz-key = {}", "{".repeat(100_000)), ["line 2", "100 brackets"]),
        (format!("quiz-key = {{\n{}", "F(\n".repeat(50_000)), ["line 2", "100 brackets"]),
        (
            format!("quiz-key = {{ {} ->\n [one] a\n *[other] b\n}}", "9".repeat(30)),
            ["line 2", "9 digits"],
        ),
        (format!("quiz-key = {}", "a".repeat(200_000)), ["es-mine.ftl", "200 kB"]),
        ("language = \"><b>".into(), ["line 2", "a tag such as"]),
    ] {
        quiz_with(&folder, format!("language = nl\n{rest}")).refused(&parts);
    }
    quiz_with(&folder, "quiz-name = Naam").refused(&["language = nl"]);
}

#[test]
fn a_catalogue_stays_text_on_paper_and_in_the_terminal() {
    let folder = Folder::new();
    let markup = "<script>alert(\"&\")</script>";
    let catalogue =
        format!("language = nl\nquiz-title = {markup}\nquiz-key = {{ \"\\u001b\" }}[2J");
    assert!(!quiz_with(&folder, catalogue).text().contains('\u{1b}'));
    folder.run("net quiz --questions 5 --lang es-mine.ftl -o quiz.svg").text();
    assert!(texts(&folder.read("quiz.svg")).contains(markup));
}
