//! `cubingo net list`.

use std::ops::ControlFlow;

use cubingo::net::{Cuboid, SearchError};
use cubingo::{Cancelled, Progress};

#[test]
fn a_count_reports_its_progress_and_can_be_cancelled() {
    let cuboid = Cuboid::new([1, 1, 2]).unwrap();
    let halfway = |done, total| {
        if 2 * done < total { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert_eq!(cuboid.count_nets(Progress::new(&halfway)), Err(SearchError::Cancelled(Cancelled)));
}

#[cfg(feature = "cli")]
mod command {
    use std::collections::BTreeSet;

    use cubingo::net::Cutout;
    use serde_json::json;

    use super::*;
    use crate::paper::{self, Tiles};
    use crate::support::Folder;

    fn list(flags: &str) -> Vec<Vec<String>> {
        let report = Folder::new().run(&format!("net list --json {flags}")).json();
        let nets: Vec<Vec<String>> = serde_json::from_value(report["nets"].clone()).unwrap();
        assert_eq!(report["count"], nets.len());
        let shapes: BTreeSet<_> =
            nets.iter().map(|rows| paper::free_form(&paper::shape(rows))).collect();
        assert_eq!(shapes.len(), nets.len(), "two are congruent");
        nets
    }

    /// The counts agree with the lists of the CuboidNetSolver project.
    #[test]
    fn the_counts_are_the_published_ones() {
        let counts = [
            ("1x1x1", 11),
            ("1x1x2", 723),
            ("1x1x3", 14_978),
            ("1x2x2", 94_391),
            ("1x1x4", 228_547),
        ];
        for (size, count) in counts.into_iter().chain([("2x1x1", 723), ("1x3x1", 14_978)]) {
            assert_eq!(
                Folder::new().run(&format!("net list --box {size} --count")).text(),
                format!("{count}\n")
            );
        }
        assert_eq!(Folder::new().run("net list --count --json").json(), json!({"count": 11}));
    }

    #[test]
    fn the_search_finds_the_same_11_nets_as_trying_every_hexomino() {
        let mut found = BTreeSet::new();
        let _ = Cuboid::new([1; 3]).unwrap().for_each_net(|net| {
            assert!(found.insert(net.rows()));
            ControlFlow::<()>::Continue(())
        });
        assert_eq!(found, BTreeSet::from_iter(list("")));
    }

    #[test]
    fn the_hexominoes_are_the_11_nets_and_24_more() {
        let all = list("--all");
        let folds: Vec<bool> = all.iter().map(|rows| paper::cube(rows).is_some()).collect();
        assert_eq!(folds, [[true; 11].as_slice(), &[false; 24]].concat());
        assert_eq!(Folder::new().run("net list --all --json").json()["folds"], json!(folds));
        assert_eq!(all[..11], list(""));
    }

    #[test]
    fn each_listed_net_folds_and_no_two_are_congruent() {
        let tiles = Tiles::of_box([1, 1, 2]);
        assert!(list("--box 1x1x2").iter().all(|rows| tiles.are_covered_by(&paper::shape(rows))));
        let longer = Cuboid::new([1, 1, 3]).unwrap();
        assert!(
            list("--box 1x1x3").iter().all(|rows| longer.fold(&Cutout::from_rows(rows)).is_ok())
        );
    }

    #[test]
    fn fold_knows_each_net_by_its_number_in_the_list() {
        let folder = Folder::new();
        let report = folder.pipe("net fold - --json", folder.run("net list --plain").text()).json();
        let names = report["cutouts"].as_array().unwrap().iter();
        let families = [["1-4-1"; 6].as_slice(), &["2-3-1"; 3], &["2-2-2", "3-3"]].concat();
        let expected: Vec<_> = (1..).zip(families).map(|name| json!(name)).collect();
        assert_eq!(
            names.map(|net| json!([net["net"], net["family"]])).collect::<Vec<_>>(),
            expected
        );
    }

    #[test]
    fn drawings_stop_at_a_thousand_unless_asked() {
        let drawn = |flags: &str| {
            let ran = Folder::new().run(&format!("net list --box 1x1x3 {flags}"));
            (ran.text().matches('■').count() / 14, ran.stderr.contains("--limit"))
        };
        assert_eq!(drawn(""), (1000, true));
        assert_eq!(drawn("--limit 1001"), (1001, false));
        let report = Folder::new().run("net list --limit 2 --json").json();
        assert_eq!((&report["count"], report["nets"].as_array().unwrap().len()), (&json!(11), 2));
    }

    #[test]
    fn a_limit_stops_the_search_and_leaves_the_total_out() {
        let title = |flags: &str| {
            Folder::new()
                .run(&format!("net list {flags}"))
                .text()
                .lines()
                .next()
                .unwrap()
                .to_owned()
        };
        assert_eq!(title("--box 1x1x6 --limit 1"), "The first net of the 1 × 1 × 6 box");
        assert_eq!(title("--box 1x1x2 --limit 800"), "The 723 nets of the 1 × 1 × 2 box");
        assert_eq!(
            title("--box 1x1x5 --also 1x2x3 --limit 2"),
            "The first 2 nets of the 1 × 1 × 5 box and the 1 × 2 × 3 box"
        );
        assert_eq!(Folder::new().run("net list --box 1x1x2 --limit 1 --json").json()["count"], 723);
    }

    /// The count agrees with the list of the CuboidNetSolver project.
    #[test]
    fn the_2263_common_nets_fold_into_both_boxes_whichever_is_named_first() {
        let nets = list("--box 1x1x5 --also 1x2x3");
        assert_eq!(nets.len(), 2263);
        for tiles in [[1, 1, 5], [1, 2, 3]].map(Tiles::of_box) {
            assert!(nets.iter().step_by(9).all(|rows| tiles.are_covered_by(&paper::shape(rows))));
        }
        let first = Folder::new().run("net list --box 3x1x2 --also 5x1x1 --plain --limit 30");
        let expected = Vec::from_iter(nets[..30].iter().map(|rows| rows.join("\n") + "\n"));
        assert_eq!(first.text(), expected.join("\n"));
    }

    #[test]
    fn boxes_that_cannot_be_searched_together_are_refused() {
        let count = |flags: &str| Folder::new().run(&format!("net list --count {flags}"));
        count("--box 1x1x5 --also 1x2x2").refused(&["22 squares", "has 16"]);
        count("--box 1x1x9 --also 1x3x4").refused(&["38 squares", "limit is 34"]);
        count("--box 1x1x7 --also 7x1x1").refused(&["limit is 26"]);
        assert_eq!(count("--box 1x1x2 --also 2x1x1").text(), "723\n");
    }

    #[test]
    fn whole_faces_give_54_29_or_11_nets_for_any_sides() {
        for (size, count) in
            [("1x2x3", 54), ("7x7x2", 29), ("1x1x2", 29), ("9x9x9", 11), ("600x401x20", 54)]
        {
            let report =
                Folder::new().run(&format!("net list --whole-faces --box {size} --json")).json();
            assert_eq!(
                (&report["count"], report["faces"].as_array().unwrap().len()),
                (&json!(count), count)
            );
        }
        let tiles = Tiles::of_box([1, 2, 4]);
        let nets = list("--whole-faces --box 4x1x2");
        assert!(
            nets.len() == 54 && nets.iter().all(|rows| tiles.are_covered_by(&paper::shape(rows)))
        );
        let drawn = Folder::new().run("net list --whole-faces --box 1x1x2 --limit 1");
        assert!(drawn.text().contains("├─┼─┬─┬─┐"), "{}", drawn.text());
    }

    #[test]
    fn a_box_too_large_to_count_is_refused_with_the_limit() {
        for size in ["1x1x7", "3x3x3", "1000x1000x1000"] {
            Folder::new().run(&format!("net list --count --box {size}")).refused(&["limit is 26"]);
        }
        Folder::new().run("net list --all --box 1x1x2").refused(&["--limit"]);
    }
}
