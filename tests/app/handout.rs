//! Cards for screens: what a page of them and a link hold, and what they must not.

use std::io::Read;

use base64::Engine;
use serde_json::{Value, json};

use crate::hall::{Bad, Conflict, Hall, planned};
use crate::support::Folder;

const SITE: &str = "https://school.example/cubingo.html?page=card";

fn in_page(page: &[u8]) -> Value {
    let page = std::str::from_utf8(page).unwrap();
    let data = page.split_once(r#"id="handout">"#).unwrap().1;
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

fn in_link(link: &Value) -> String {
    let fragment = link["url"].as_str().unwrap().strip_prefix(&format!("{SITE}#")).unwrap();
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(fragment).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    text
}

fn ids(handout: &Value) -> Vec<&str> {
    handout["players"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn nothing_but_the_cards_leaves_and_it_does_not_change_as_the_game_goes_on() {
    let text = String::from_iter((0..40).map(|it| format!("riddle{it}x\t🐶 solution{it}x\n")));
    let plan = json!({"source": "clues", "text": text, "game": "2x2", "cards": 3, "seed": "987654321", "draw": "prepared"});
    let hall = planned(plan);
    let made = || {
        (
            hall.get("game/cards.html").text(),
            hall.post("game/links", json!({"address": SITE})).json(),
        )
    };
    let (page, links) = made();
    let deck = hall.get("game/deck.json").json();
    let cards =
        Vec::from_iter(deck["cards"].as_array().unwrap().iter().map(|it| it["cells"].to_string()));
    for (text, held) in [(page.clone(), cards.concat()), (in_link(&links[1]), cards[1].clone())] {
        assert!(!text.contains("riddle") && !text.contains("987654321"));
        for answer in (0..40).map(|it| format!("solution{it}x")) {
            assert_eq!(text.contains(&answer), held.contains(&answer), "{answer}");
        }
    }
    hall.draw().json();
    assert!(made() == (page, links));
}

#[test]
fn links_need_a_web_address_and_have_limits() {
    let links = |hall: &Hall, route, address| hall.post(route, json!({"address": address}));
    let hall = planned(json!({"source": "numbers", "game": "30", "cards": 2001}));
    for address in [
        "",
        "file:///cubingo.html",
        "javascript:alert(1)",
        "https://a.example/#",
        "https://a.example/\n=1",
    ] {
        links(&hall, "game/links", address).refused(Bad, "a page on a web site");
    }
    links(&hall, "game/links.csv", SITE).refused(Conflict, "up to 2,000 players");

    let hall = planned(json!({"source": "numbers", "game": "31x31", "balls": 5000, "cards": 1}));
    assert!(links(&hall, "game/links.csv", SITE).is_ok());
    links(&hall.reading("es"), "game/links.pdf", SITE)
        .refused(Bad, "demasiado largos para un código QR");
}

#[test]
fn an_evenings_games_are_fixed_once_its_cards_are_handed_out() {
    for route in ["game/cards.html", "game/links", "game/links.csv", "game/links.pdf"] {
        let (hall, game) = (Hall::new(), json!({"kind": "game", "page": {"game": "30"}}));
        hall.post("setup/start/evening", json!({"programme": {"books": 2, "items": [game]}}))
            .json();
        assert!(!hall.log().contains("printed"));
        assert!(hall.post(route, json!({"address": SITE})).is_ok());
        assert!(hall.log().contains("printed"), "{route}");
    }
}

#[test]
fn print_makes_the_same_page_from_a_deck_or_a_saved_game() {
    let hall = planned(json!({"source": "numbers", "game": "75", "cards": 9, "title": "4B"}));
    hall.post("game/in-play", json!({"only": "2-4"})).json();
    let folder = Folder::new();
    folder.write("deck.json", hall.get("game/deck.json").bytes()).write("game.jsonl", hall.log());
    for (name, from) in [("a", "deck.json --only 2-4 --title 4B"), ("b", "game.jsonl")] {
        assert_eq!(folder.run(&format!("print {from} -o {name}.HTML --json")).json()["cards"], 3);
        assert!(
            folder.read(&format!("{name}.HTML")) == hall.get("game/cards.html").bytes(),
            "{from}"
        );
    }
    folder.run("print game.jsonl --only 9 -o late.html").text();
    assert_eq!(ids(&in_page(&folder.read("late.html"))), ["9"]);

    folder.run("deal 75 --cards 2 --title 4B -o dealt.html").text();
    folder.run("print dealt.json --title 4B -o again.html").text();
    assert!(folder.read("dealt.html") == folder.read("again.html"));

    folder.run("print deck.json -o a.HTML").refused(&["already exists"]);
    folder
        .run("print deck.json --per-page 2 -o c.html")
        .refused(&["--per-page is for printed cards"]);
    folder
        .run("print game.jsonl --lang es -o c.html")
        .refused(&["its own prizes, look and language"]);
    folder.run("print game.jsonl -o c.pdf").refused(&["a saved game, not a deck", "-o cards.html"]);
    folder.run("print deck.json -o c.htm").refused(&[".pdf or .svg or .html"]);
}

#[test]
fn some_of_an_evenings_books_keep_their_numbers_and_their_cards() {
    let folder = Folder::new();
    folder.write("plan.toml", include_str!("../../docs/examples/evening.toml"));
    let planned = folder.run("evening plan.toml --seed 1 --only 1 -o night.pdf --json").json();
    let said = folder.run("print night.jsonl --only 7,120 -o books.html");
    assert!(said.text().starts_with("Wrote 2 books to books.html."));
    let handout = in_page(&folder.read("books.html"));
    assert_eq!(ids(&handout), ["7", "120"]);
    let last = planned["games"][2]["deck"]["cards"].as_array().unwrap().last().unwrap();
    assert_eq!(handout["players"][1]["pages"][1][3], *last);
    folder.run("print night.jsonl --only 121 -o more.html").refused(&["121"]);
}
