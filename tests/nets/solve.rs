//! `cubingo solve nets`.

use serde_json::json;

use crate::support::{Folder, case};

fn input(name: &str) -> Vec<u8> {
    std::fs::read(case(name)).unwrap()
}

#[test]
fn every_case_gets_the_judges_answer_and_nothing_else() {
    let files = std::fs::read_dir(case("nets")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "in").collect();
    assert_eq!(inputs.len(), 8);
    for path in inputs {
        let answer = std::fs::read_to_string(path.with_extension("ans")).unwrap();
        for command in ["solve nets", "solve nets - --strict"] {
            let ran = Folder::new().pipe(command, std::fs::read(&path).unwrap());
            assert_eq!((ran.text(), ran.stderr.as_str()), (answer.as_str(), ""), "{path:?}");
        }
    }
}

#[test]
fn a_mirror_image_differs_only_with_the_printed_side_out() {
    let solve =
        |flags: &str| Folder::new().pipe(&format!("solve nets {flags}"), input("nets/mirror.in"));
    assert_eq!(solve("--printed-side-out").text(), "3\n");
    assert_eq!(solve("--json").json()["mirror"], true);
    assert!(solve("--explain").text().contains("one is folded inward and the other outward"));
    // The first has A above C, and D to the right of C: so with A in front and B on top, E is on the right.
    let reason = "with A in front and B on top, the first has E on the right, but the second has C";
    assert!(solve("--printed-side-out --explain").text().contains(reason));
}

#[test]
fn json_gives_opposite_faces_and_the_pair_that_differs() {
    let report = Folder::new().pipe("solve nets --json", input("nets/example-2.in")).json();
    assert_eq!(report["answer"], 3);
    assert_eq!(report["cutouts"][0]["opposite"], json!([["A", "D"], ["B", "E"], ["C", "F"]]));
    assert_eq!(report["cutouts"][1]["opposite"], json!([["A", "F"], ["B", "D"], ["C", "E"]]));
    assert_eq!(report["differs"], json!([["A", "D"], ["A", "F"]]));
}

#[test]
fn an_overlap_is_placed_in_the_drawing_as_it_was_typed() {
    let report =
        Folder::new().pipe("solve nets --json", r#"["", "  A  B", "  CDEF"] ["ABCDEF"]"#).json();
    let first = &report["cutouts"][0];
    assert_eq!((&first["folds"], &first["reason"]), (&json!(false), &json!("overlap")));
    assert_eq!(first["overlap_at"], json!([[2, 3], [2, 6]]));
}

#[test]
fn the_explanation_reads_without_colour() {
    let ran = Folder::new().pipe("solve nets --explain", input("nets/example-3.in"));
    let expected = "\
2

The first cutout does not fold: A and B land on each other.
  ┌───┐       ┌───┐
  │[A]│       │[B]│
  ├───┼───┬───┼───┤
  │ C │ D │ E │ F │
  └───┴───┴───┴───┘

The second cutout folds into a cube: it is net 5 of the 11, a 1-4-1.
      ┌───┐
      │ E │
  ┌───┼───┼───┬───┐
  │ A │ B │ C │ D │
  └───┼───┼───┴───┘
      │ F │
      └───┘
  Opposite faces: A–C, B–D and E–F.

Answer 2, as only the second cutout folds into a cube.
";
    assert_eq!(ran.text(), expected);
}

#[test]
fn the_refused_cases_point_at_their_squares() {
    let solve = |name| Folder::new().pipe("solve nets", input(name));
    solve("refused/nets-repeated-letter.in").refused(&["line 3", ":3:2", "A twice, and no F"]);
    solve("refused/nets-two-pieces.in").refused(&["line 2", ":2:4", "D is not joined to A"]);
}

#[test]
fn strict_refuses_only_what_the_statement_forbids() {
    let folder = Folder::new();
    for (input, fault) in [
        (r#"{"ABCDEF "} {"ABCDEF"}"#, "first cutout has a row of more than the 6 characters"),
        ("ABCDEF\n\n.\nA\nB\nC\nD\nE\nF\n", "line 9: the second cutout has more than the 6 rows"),
        (r#"{"ABCDE", ".F"} {"ABCDEF"}"#, "a dot in a quoted row"),
    ] {
        assert_eq!(folder.pipe("solve nets", input).text(), "0\n");
        folder.pipe("solve nets --strict", input).refused(&[fault]);
    }
    assert_eq!(folder.pipe("solve nets --strict", "ABCDEF   \n\nABCDEF").text(), "0\n");
}
