//! Games that last: the ready-made ones, the size that suits a list, and what is offered instead.

use cubingo::__app::RefusalKind::Bad;
use serde_json::{Value, json};

use crate::hall::{Hall, planned, prizes};

fn words(count: usize, game: &str) -> Value {
    let text: String = (0..count).map(|word| format!("word {word}\n")).collect();
    json!({ "source": "words", "text": text, "game": game, "reading": {"header": false} })
}

fn taking(offer: &Value, mut plan: Value) -> Value {
    (plan["game"], plan["prizes"]) = (offer["game"].clone(), offer["prizes"].clone());
    plan
}

#[test]
fn every_ready_made_game_is_read_whole_without_a_warning_and_fills_about_ten_minutes() {
    let hall = Hall::new();
    for language in ["en", "es", "fr", "de", "pt", "it"] {
        let shelf = hall.reading(language).get("setup/lists").json();
        assert_eq!(shelf["language"], language);
        for mut plan in shelf["lists"].as_array().unwrap().clone() {
            let (name, lines) = (
                format!("{} in {language}", plan["name"]),
                plan["text"].as_str().unwrap().lines().count(),
            );
            // A list's length is the same in every language, so only one is played for a class.
            (plan["game"], plan["cards"]) = if language == "es" {
                (json!("auto"), json!(30))
            } else {
                (json!("3x3"), json!(1))
            };
            let preview = hall.preview(plan).json();
            assert_eq!(
                (preview["entries"].as_array().unwrap().len(), &preview["warnings"]),
                (lines, &json!([])),
                "{name}"
            );
            let minutes = preview["outlook"]["minutes"].as_f64().unwrap();
            assert!(
                language != "es" || (6.0..14.0).contains(&minutes) && preview["longer"].is_null(),
                "{name}: {minutes}"
            );
        }
    }
}

#[test]
fn the_size_follows_the_list_and_prizes_that_were_chosen_stay() {
    let hall = Hall::new();
    let shape = |count| hall.preview(words(count, "auto")).json()["shape"].clone();
    assert_eq!([12, 26, 27, 60].map(shape), ["3x3", "3x3", "4x4", "5x5"]);
    let mut plan = words(30, "auto");
    plan["prizes"] = prizes("corners");
    assert_eq!(hall.preview(plan).json()["prizes"][0]["pattern"], "corners");
}

#[test]
fn a_game_of_a_few_calls_is_offered_one_that_lasts_and_a_usual_game_is_not() {
    let hall = Hall::new();
    for plan in
        [words(24, "4x4"), words(40, "2x2"), json!({"game": "30", "prizes": prizes("line")})]
    {
        let short = hall.preview(plan.clone()).json();
        let long = hall.preview(taking(&short["longer"], plan)).json();
        let calls = |preview: &Value| preview["outlook"]["mean_calls"].as_f64().unwrap();
        assert!(calls(&short) < 10.0 && calls(&long) > 15.0 && long["longer"].is_null(), "{long}");
    }
    for game in ["75", "90", "tambola"] {
        assert!(hall.preview(json!({ "game": game })).json()["longer"].is_null(), "{game}");
    }
}

#[test]
fn too_few_words_are_offered_the_size_that_fits() {
    let hall = Hall::new();
    for (count, fitting) in [(20, "4x4"), (13, "3x3"), (8, "2x4")] {
        let refusal = hall.preview(words(count, "5x5")).refused(Bad, "cannot fill");
        let preview = hall.preview(taking(&refusal["alternatives"][0], words(count, "5x5")));
        assert_eq!(preview.json()["shape"], fitting);
    }
}

#[test]
fn a_nickname_comes_with_its_call_after_a_restart_too_and_never_gives_an_answer_away() {
    let called = |hall: &Hall| {
        hall.get("screen").json()["game"]["called"].as_array().unwrap().last().unwrap().clone()
    };
    for source in ["numbers", "bought"] {
        let hall = planned(
            json!({"source": source, "game": "90", "cards": 1, "nicknames": "traditional"}),
        );
        hall.enter(&[22]);
        assert_eq!(called(&hall.restarted())["nickname"], "Two little ducks");
        assert!(hall.game()["game"]["board"].is_array());
    }
    let hall = planned(
        json!({"source": "tables", "game": "3x3", "cards": 1, "nicknames": "56 Five and six"}),
    );
    hall.enter(&[56]);
    assert!(called(&hall)["nickname"].is_null());
    hall.post("game/reveal", json!({"call": 1})).json();
    assert_eq!(called(&hall)["nickname"], "Five and six");
}

#[test]
fn a_picture_is_called_by_its_name_alone_and_by_ear_no_screen_has_it() {
    let mut plan = Hall::new().get("setup/lists").json()["lists"][0].clone();
    plan["game"] = json!("3x3");
    let hall = planned(plan);
    hall.set("by_ear", true);
    hall.post("game/calls", json!({"ball": "Dog"})).json();
    assert_eq!(
        (hall.calls(), &hall.get("screen").json()["game"]["called"]),
        (vec![json!("🐶 dog")], &json!([{}]))
    );
}
