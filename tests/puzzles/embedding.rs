//! What a program that embeds the library can list and serialise.

use cubingo::bingo::{Calls, Deck, Diagonals, Drawings, Pattern, check, play, solve_cube};
use cubingo::net::{Cutout, match_cutouts};
use serde_json::{json, to_value};

#[test]
fn a_patterns_cells_are_the_ways_to_win() {
    let ways =
        |pattern: Pattern, game: &str, diagonals| pattern.cells(game.parse().unwrap(), diagonals);
    assert_eq!(ways(Pattern::Corners, "75", Diagonals::Faces).unwrap(), [[0, 4, 20, 24]]);
    assert_eq!(ways(Pattern::TwoLines, "75", Diagonals::Faces).unwrap().len(), 66);
    let lines = |diagonals| ways(Pattern::Line, "3x3x3", diagonals).unwrap().len();
    assert_eq!([Diagonals::Faces, Diagonals::Slices].map(lines), [43, 49]);
    assert!(ways(Pattern::Kite, "3x3", Diagonals::Faces).is_err());
    let too_many = ways(Pattern::ThreeLines, "10x10x10", Diagonals::Faces).unwrap_err();
    assert!(too_many.to_string().contains("too many ways"));
}

#[test]
fn results_serialise_as_the_docs_say() {
    let bingo = solve_cube(1, &[7], &[7], Diagonals::Faces).unwrap();
    assert_eq!(to_value(bingo).unwrap(), json!({ "ball": 7, "call": 1, "lines": [[0]] }));
    let cross = [" A", "BCDE", " F"];
    assert_eq!(to_value(match_cutouts(&cross, &cross).unwrap()).unwrap(), 4);
    let misfit = Cutout::from_rows(["ABCDEF"]).fold_cube().unwrap_err();
    assert_eq!(to_value(misfit).unwrap(), json!({ "reason": "overlap", "at": [[1, 1], [1, 5]] }));

    let deck = Deck::from_numbers("2x2".parse().unwrap(), [10, 20, 30, 40].map(Some)).unwrap();
    let calls = Calls::new(deck.balls(), deck.balls().iter().take(2)).unwrap();
    assert_eq!(to_value(&calls).unwrap(), json!([0, 1]));
    let place = json!({ "place": 1, "card": 0, "call": 2, "line": [1, 0] });
    let stage = json!({ "pattern": "line", "call": 2, "winners": [0], "places": [place] });
    assert_eq!(to_value(play(&deck, &calls, 1).unwrap()).unwrap(), json!([stage]));
    let drawn = Pattern::Drawn(Drawings::new(&[vec!["#.", ".#"]]).unwrap());
    assert_eq!(to_value(&drawn).unwrap(), json!([["#.", ".#"]]));
    let claim = json!({ "verdict": "not-yet", "call": null, "lines": [[0, 3]], "missing": [3] });
    assert_eq!(to_value(check(&deck, 0, &drawn, &calls).unwrap()).unwrap(), claim);
}
