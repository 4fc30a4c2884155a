//! Prizes that are open together, the rules for ties, and taking awards back.

use serde_json::{Value, json};

use crate::hall::{Conflict, Hall, OddTicket, planned, prizes, small};

/// The cards of [`small`], whose first two top rows meet at 3.
fn playing(list: &str, settle: &str) -> Hall {
    let hall = small(&[]);
    hall.post("game/new", json!({"prizes": prizes(list), "settle": settle})).json();
    hall
}

/// Each winner's pattern, place and card.
fn record(hall: &Hall) -> Value {
    let brief = |won: &Value| json!([won["pattern"], won["place"], won["card"]]);
    hall.get("game/winners").json()["prizes"].as_array().unwrap().iter().map(brief).collect()
}

/// The prizes that the first claimant could take, and whether each is ticked.
fn offered(ruling: &Value) -> Value {
    let claims = ruling["claimants"][0]["claims"].as_array().unwrap().iter();
    claims
        .filter(|it| it["counts"] == true)
        .map(|it| json!([it["prize"], it["is_claimed"]]))
        .collect()
}

fn accept(hall: &Hall, claim: &str, card: &str, prizes: &[usize]) {
    let ticks = Value::from_iter(
        prizes.iter().map(|prize| json!({"card": card, "prize": prize, "is_claimed": true})),
    );
    hall.post("game/claims/accept", json!({"claims": [claim], "ticks": ticks})).json();
}

#[test]
fn a_card_that_could_claim_several_prizes_gets_only_those_that_are_ticked() {
    let hall = playing("any-2+top-row+house", "share");
    hall.enter(&[1, 2]);
    assert_eq!(offered(&hall.check(&["1"]).json()), json!([[0, true]]));
    hall.enter(&[3]);
    assert_eq!(offered(&hall.check(&["1"]).json()), json!([[0, false], [1, false]]));
    hall.accept(&["1"]).refused(Conflict, "none of these");
    accept(&hall, "1", "1", &[1, 2]);
    assert_eq!(
        (hall.states(), record(&hall)),
        (json!(["open", "won", "open"]), json!([["top-row", 1, "1"]]))
    );
}

#[test]
fn a_phones_claim_is_not_lost_when_another_prize_is_awarded() {
    let hall = playing("any-2+top-row", "share");
    hall.phone(0).take_card().json();
    hall.enter(&[21, 22, 1, 2, 3]);
    assert_eq!(
        hall.phone(0).post("player/claim", json!({"prize": 1})).json()["standing"],
        "not-yet"
    );
    assert_eq!(hall.phone(0).post("player/claim", json!({"prize": 0})).json()["standing"], "late");
    let ticks = json!([{"card": "1", "prize": 1, "is_claimed": true}, {"card": "3", "prize": 0, "is_claimed": false}]);
    let game =
        hall.post("game/claims/accept", json!({"claims": ["1"], "ticks": ticks})).json()["game"]
            .take();
    assert_eq!(game["shouts"], json!([{"card": "3", "prize": 0, "after": 5}]));
    hall.post("game/claims/close", json!({"prize": 0})).refused(Conflict, "card 3 has claimed");
    hall.accept(&[]).json();
    assert_eq!(record(&hall), json!([["top-row", 1, "1"], ["any-2", 1, "3"]]));
}

#[test]
fn a_second_winner_is_added_until_the_next_call_and_displaces_nobody() {
    for settle in ["countback", "share", "lots"] {
        let hall = playing("row,house", settle);
        // By countback, card 2 is ahead.
        hall.enter(&[11, 12, 1, 2, 3]);
        hall.accept(&["1"]).json();
        hall.accept(&["2"]).json();
        assert_eq!(record(&hall), json!([["row", 1, "1"], ["row", 1, "2"]]), "{settle}");
        hall.get("game/claims/undo").json();
        hall.enter(&[30]);
        hall.accept(&["2"]).refused(Conflict, "none of these");
    }
}

#[test]
fn everyone_who_finished_is_in_the_record_whether_they_claimed_or_not() {
    let hall = playing("row", "countback");
    hall.enter(&[21, 22, 23, 11, 12, 1, 2, 3]);
    hall.accept(&["2"]).json();
    assert!(
        hall.check(&["1"]).json()["reasons"][0]
            .as_str()
            .unwrap()
            .starts_with("Card 2 waited longer")
    );
    hall.accept(&["1"]).json();
    assert_eq!(hall.check(&["1"]).json()["claimants"][0]["claims"][0]["standing"], "beaten");
    hall.post("game/new", json!({})).json();
    let csv = hall.post("game/winners.csv", json!({"minutes_east": 0})).text();
    assert!(csv.ends_with(",row,1,2,8,8,\r\n1,,row,,3,,3,\r\n1,,row,,1,8,8,\r\n"), "{csv}");
}

#[test]
fn lots_are_drawn_on_accepting_and_not_before_and_the_loser_cannot_claim_again() {
    let (hall, mut winners) = (playing("row", "lots"), Vec::new());
    hall.enter(&[11, 12, 1, 2, 3]);
    for _ in 0..12 {
        let seen = hall.check(&["1 2"]).json()["awards"].take();
        assert_eq!(
            (&seen[0]["lots"], seen[0]["winners"].as_array().unwrap().len()),
            (&json!(["1", "2"]), 2)
        );
        let award = hall
            .post("game/claims/accept", json!({"claims": ["1 2"], "awards": seen}))
            .json()["game"]["awards"][0]
            .take();
        hall.accept(&[award["beaten"][0].as_str().unwrap()]).refused(Conflict, "none of these");
        assert_eq!(record(&hall.restarted()), record(&hall));
        winners.push(record(&hall));
        hall.get("game/claims/undo").json();
    }
    assert!(
        ["1", "2"].iter().all(|card| winners.contains(&json!([["row", 1, card]]))),
        "{winners:?}"
    );
}

#[test]
fn a_prize_that_is_closed_opens_the_next_and_can_be_opened_again() {
    let hall = playing("corners,row", "share");
    hall.set("late_claims", false);
    hall.enter(&[1, 2, 3, 30]);
    hall.post("game/claims/close", json!({"prize": 1})).refused(Conflict, "moved on");
    hall.post("game/claims/close", json!({"prize": 0})).json();
    hall.accept(&["1"]).json();
    assert_eq!(hall.states(), json!(["closed", "won"]));
    let asked = json!({"awards": 2, "award": 0});
    assert_eq!(
        hall.post("game/claims/foresee-undo", asked.clone()).json()[0]["winners"][0]["card"],
        "1"
    );
    assert_eq!(hall.states(), json!(["closed", "won"]));
    hall.post("game/claims/undo", asked).json();
    assert_eq!((hall.states(), record(&hall)), (json!(["open", "waiting"]), json!([])));
}

#[test]
fn bought_tickets_are_read_back_for_each_prize_that_their_numbers_could_make() {
    let hall = planned(json!({"source": "bought", "game": "tambola"}));
    hall.enter(&[1, 2, 3, 81, 82]);
    // No row has these, and the sixth need not have come.
    assert_eq!(offered(&hall.check(&["1 2 3 81 82 45"]).json()), json!([[0, true]]));
    assert_eq!(offered(&hall.check(&["1 2 81 82"]).json()), json!([[4, true]]));
    hall.check(&["1 2 3 81"]).refused(OddTicket, "at least 5");
    hall.enter(&[17, 33, 58]);
    assert_eq!(
        offered(&hall.check(&["1 17 33 58 81"]).json()),
        json!([[0, false], [1, false], [2, false], [3, false], [4, false]])
    );
    accept(&hall, "481: 1 17 33 58 81", "481", &[2]);
    accept(&hall, "2 17 33 58 81", "A", &[2]);
    hall.accept(&["7: 1 2 3 81 82 45"]).json();
    assert_eq!(
        record(&hall),
        json!([["middle-row", 1, "481"], ["middle-row", 1, "A"], ["early-five", 1, "7"]])
    );
    assert_eq!(
        (
            hall.get("game/winners").json()["prizes"][2]["finished"].take(),
            hall.game()["desk"]["doubts"].take()
        ),
        (json!(5), json!([]))
    );
}

#[test]
fn no_pattern_is_offered_that_repeats_another_on_those_cards() {
    let hall = Hall::new();
    let offered = |asked: Value| {
        let choices = hall.post("setup/patterns", asked).json()["choices"].take();
        Vec::from_iter(
            choices.as_array().unwrap().iter().map(|it| it["pattern"].as_str().unwrap().to_owned()),
        )
        .join(" ")
    };
    let shared = "early-five top-row middle-row bottom-row star ambo terno quaterna";
    assert_eq!(
        offered(json!({"game": "90"})),
        format!("line two-lines corners house {shared} any-3 any-7 any-10")
    );
    assert_eq!(
        offered(json!({"game": "tombola"})),
        format!("two-lines corners house {shared} cinquina any-3 any-7 any-10")
    );
    assert!(
        offered(json!({"game": "90", "chosen": ["row", "any-4"]})).starts_with("row two-lines")
    );
    assert_eq!(
        [true, false].map(|free| offered(json!({"game": "75", "free": free})).contains("star")),
        [false, true]
    );
    assert_eq!(
        offered(json!({"game": "2x2"})),
        "line row column diagonal two-lines l house top-row bottom-row"
    );
}
