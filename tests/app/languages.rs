//! The organiser's language, beside the players'.

use cubingo::__app::RefusalKind::{Bad, Conflict};
use serde_json::json;

use crate::hall::{Hall, small};

#[test]
fn new_cards_speak_the_organisers_language_unless_they_are_given_another() {
    let hall = Hall::new().reading("es");
    assert_eq!(hall.preview(json!({})).json()["look"]["language"], "es");
    let preview = hall.set_up(json!({"look": {"language": "en"}, "draw": "cage", "ties": "allow"}));
    assert_eq!(preview["label"], "75 bolas, 30 cartones");
    hall.enter(&[1]);
    let verdict =
        |hall: &Hall| hall.check(&["1"]).json()["claimants"][0]["claims"][0]["text"].to_string();
    assert!(
        verdict(&hall).contains("aún necesita")
            && verdict(&hall.reading("")).contains("still needs")
    );
    assert_eq!(hall.game()["game"]["prizes"][0]["name"], "Line");
    let saved = |hall: &Hall| hall.get("setup/saved").json()["saved"][0]["label"].to_string();
    assert!(saved(&hall.restarted().reading("de")).contains("30 Karten, Satz"));
}

#[test]
fn the_errors_that_an_organiser_commonly_meets_are_in_her_language() {
    let hall = small(&["row"]).reading("es");
    hall.enter(&[5]);
    let evening = hall.post("setup/evening/usual", json!({"region": "ES"}));
    let mut programme = evening.json()["programme"].clone();
    programme["items"][0]["pace"] = json!(0);
    let refusals = [
        (hall.post("game/calls", json!({"ball": 5})), Conflict),
        (hall.post("game/calls", json!({"ball": "99"})), Bad),
        (hall.check(&["17"]), Bad),
        (hall.accept(&["1"]), Conflict),
        (hall.post("game/in-play/away", json!({"away": "1-3"})), Conflict),
        (hall.preview(json!({"source": "words", "text": "uno\ndos\ntres", "game": "4x4"})), Bad),
        (
            hall.preview(
                json!({"game": "3x3", "balls": 9, "prizes": [{"pattern": "house", "places": 1}]}),
            ),
            Bad,
        ),
        (hall.preview(json!({"cards": 0})), Bad),
        (hall.preview(json!({"cards": 60_000})), Bad),
        (hall.preview(json!({"game": "4por4"})), Bad),
        (hall.preview(json!({"game": "4x4", "free": true})), Bad),
        (hall.preview(json!({"source": "tables", "tables": [], "game": "auto"})), Bad),
        (hall.preview(json!({"look": {"heading": "LOTO"}})), Bad),
        (hall.preview(json!({"prizes": [{"pattern": "line", "places": 0}]})), Bad),
        (hall.preview(json!({"prizes": [{"pattern": [vec!["....."; 5]], "places": 1}]})), Bad),
        (hall.post("setup/evening/forecast", json!({ "programme": programme })), Bad),
        (hall.post("nets/net.pdf", json!({"cutouts": [["A", "BCDE", "F"]], "edge": 400})), Bad),
    ];
    for (reply, kind) in refusals {
        let error = reply.refused(kind, "")["error"].to_string();
        let is_english = |word: &str| {
            "the is of has at are must cannot not and needs".split(' ').any(|it| it == word)
        };
        assert!(!error.split(' ').any(is_english), "{error}");
    }
}

#[test]
fn a_catalogue_of_ones_own_serves_whoever_reads_its_language_and_nobody_else() {
    let hall = Hall::new();
    let catalogue = "language = nl\nrefused-no-call = er is niets terug te nemen";
    hall.set_up(json!({"cards": 1, "look": {"catalogue": catalogue}}));
    hall.reading("nl").get("game/undo").refused(Conflict, "niets");
    hall.reading("pl").get("game/undo").refused(Conflict, "no call");
}
