//! `cubingo net fold`.

use serde_json::{Value, json};

use crate::support::Folder;

fn fold(flags: &str, drawings: &str) -> Value {
    Folder::new().pipe(&format!("net fold - --json {flags}"), drawings.replace('/', "\n")).json()
}

#[test]
fn cutouts_are_grouped_under_both_fold_rules() {
    let drawings = ".A/BCDE/.F//.F/BCDE/.A//A/CDEB/F//ABCDEF//.A/BDCE/.F";
    let report = fold("", drawings);
    assert_eq!(report["same"], json!([[1, 3]]));
    assert_eq!(report["same_or_mirror"], json!([[1, 2, 3]]));
    let text = Folder::new().pipe("net fold -", drawings.replace('/', "\n"));
    let summary = "4 of the 5 cutouts fold.\nThe same cube, printed side out: 1 and 3.\n\
        The same cube, folded either way: 1, 2 and 3.\n";
    assert!(text.text().ends_with(summary));
}

#[test]
fn labels_may_repeat_and_be_any_character() {
    let report = fold("", ".*/#é#猫/.*//#/*e\u{301}*猫/#//[/####/\"");
    assert_eq!(report["cutouts"][0]["opposite"], json!([["#", "#"], ["*", "*"], ["é", "猫"]]));
    assert_eq!(report["cutouts"][2]["opposite"][0], json!(["\"", "["]));
    assert_eq!(report["same"], json!([[1, 2]]));
}

#[test]
fn wide_labels_keep_the_drawing_in_line() {
    let ran = Folder::new().pipe("net fold -", "猫A");
    assert!(ran.text().contains("  ┌────┬────┐\n  │ 猫 │ A  │\n  └────┴────┘\n"));
}

#[test]
fn a_label_cannot_steer_the_terminal() {
    Folder::new().pipe("net fold -", "A\u{1b}[2J").refused(&["a control character"]);
    assert!(!Folder::new().pipe("net fold -", "\u{202e}BCDEF").text().contains('\u{202e}'));
}

#[test]
fn shapes_that_are_often_listed_as_nets_do_not_fold() {
    let report = fold("", ".#./###/##.//###./..#./..##//.##/###/..#");
    for cutout in report["cutouts"].as_array().unwrap() {
        assert_eq!(cutout["reason"], "overlap");
        assert!(cutout["explanation"].as_str().unwrap().contains("the squares at row"));
    }
}

#[test]
fn each_way_to_fail_has_its_reason() {
    let report = fold("", "#####//###.###//#.#");
    assert_eq!(
        report["cutouts"][0]["explanation"],
        "does not fold: it has 5 squares, and a cube has 6"
    );
    assert_eq!(report["cutouts"][1]["pieces_at"], json!([[1, 1], [1, 5]]));
    let reasons = [0, 1, 2].map(|index| &report["cutouts"][index]["reason"]);
    assert_eq!(reasons, ["count", "pieces", "count"]);
}

#[test]
fn a_box_has_no_opposite_faces_and_no_groups() {
    let report = fold("--box 2x1x1", "#/####/####/#//##########//###/#.#/###/.#/.#");
    assert_eq!(report.as_object().unwrap().len(), 1);
    assert_eq!(
        report["cutouts"][0],
        json!({"folds": true, "explanation": "folds into the 2 × 1 × 1 box"})
    );
    assert_eq!(report["cutouts"][1]["reason"], "overlap");
    assert_eq!(report["cutouts"][2]["reason"], "slit");
}

#[test]
fn the_box_of_one_square_a_side_is_the_cube() {
    assert_eq!(fold("--box 1x1x1", ".A/BCDE/.F"), fold("", ".A/BCDE/.F"));
}

#[test]
fn a_large_box_folds_from_its_cross() {
    let band = |left: usize, width: usize, rows| {
        format!("{}{}/", ".".repeat(left), "#".repeat(width)).repeat(rows)
    };
    let cross = band(5, 6, 5) + &band(0, 22, 7) + &band(5, 6, 5);
    assert_eq!(fold("--box 5x6x7", &cross)["cutouts"][0]["folds"], true);
}

#[test]
fn a_misspelled_box_is_bad_usage_and_a_huge_one_is_refused() {
    let folder = Folder::new();
    for size in ["1x2", "0x1x1", "1x1x1x1", "axbxc", "1.5x1x1"] {
        assert_eq!(folder.run(&format!("net fold - --box {size}")).code, Some(2));
    }
    folder.run("net fold - --box 1x1x99999999999999999999999").refused(&["10,000 squares"]);
}
