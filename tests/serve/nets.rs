//! The routes of the nets page, asked with no key and no game.

use serde_json::{Value, json};

use crate::hall::empty;

const CROSS: [&str; 3] = [".A..", "BCDE", ".F.."];
const MIRRORED: [&str; 3] = [".F..", "BCDE", ".A.."];

fn flaps(model: &Value) -> &[Value] {
    model["flaps"].as_array().unwrap()
}

#[test]
fn two_cutouts_get_the_json_of_solve_nets() {
    let (folder, server) = empty();
    let input = json!([CROSS, MIRRORED]);
    for (printed_side_out, flag, answer) in [(false, "", 4), (true, "--printed-side-out", 3)] {
        let asked = json!({ "cutouts": input, "printed_side_out": printed_side_out });
        let mut folded = server.stranger().post("/api/nets/fold", asked).json();
        let models = folded.as_object_mut().unwrap().remove("models").unwrap();
        assert_eq!((&folded["answer"], models.as_array().unwrap().len()), (&json!(answer), 2));
        let text = format!("{}\n{}", input[0], input[1]);
        assert_eq!(folded, folder.pipe(&format!("solve nets --json {flag}"), text).json());
    }
}

#[test]
fn each_square_of_any_drawing_hangs_once_on_an_earlier_neighbour() {
    let (_folder, server) = empty();
    let drawings: [(&[&str], usize); 5] = [
        (&[], 0),
        (&CROSS, 1),
        (&["###", "#.#", "###"], 1),
        (&["AB..C", "..D.E"], 3),
        (&["######"; 6], 1),
    ];
    for (rows, pieces) in drawings {
        let folded = server.stranger().post("/api/nets/fold", json!({ "cutouts": [rows] })).json();
        let flaps = flaps(&folded["models"][0]);
        let place = |flap: &Value| [0, 1].map(|axis| flap["place"][axis].as_i64().unwrap());
        let places: std::collections::BTreeSet<_> = flaps.iter().map(place).collect();
        let squares = rows.concat().replace('.', "").len();
        assert_eq!((places.len(), flaps.len()), (squares, squares));
        assert_eq!(flaps.iter().filter(|flap| flap["hinge"].is_null()).count(), pieces);
        for (index, flap) in flaps.iter().enumerate().filter(|(_, flap)| !flap["hinge"].is_null()) {
            let [row, column] = place(&flaps[..index][flap["hinge"][0].as_u64().unwrap() as usize]);
            let beside = match flap["hinge"][1].as_str().unwrap() {
                "up" => [row - 1, column],
                "down" => [row + 1, column],
                "left" => [row, column - 1],
                _ => [row, column + 1],
            };
            assert_eq!(place(flap), beside);
        }
    }
}

#[test]
fn every_collision_is_marked_and_opposite_faces_share_a_pair() {
    let (_folder, server) = empty();
    let folded = server.post("/api/nets/fold", json!({ "cutouts": [["ABCDEF"], CROSS] })).json();
    let labels = |model: usize, field: &str, value: Value| {
        let chosen = flaps(&folded["models"][model]).iter().filter(|flap| flap[field] == value);
        let mut labels: Vec<_> = chosen.map(|flap| flap["label"].as_str().unwrap()).collect();
        labels.sort_unstable();
        labels.concat()
    };
    assert_eq!(labels(0, "collides", json!(true)), "ABEF");
    assert_eq!(labels(1, "collides", json!(true)), "");
    assert_eq!([0, 1, 2].map(|pair| labels(1, "pair", json!(pair))), ["AF", "BD", "CE"]);
}

#[test]
fn pasted_text_is_read_as_net_fold_reads_it() {
    let (_folder, server) = empty();
    let read = |text| server.stranger().post("/api/nets/read", json!({ "text": text }));
    assert_eq!(
        read("\n      A\r\n     BCDE\r\n      F").json(),
        json!({ "cutouts": [CROSS], "warnings": [] })
    );
    read("{\"AB\", \"C").refused(400, "line 1");
    read("A\n\nB\n\nC").refused(400, "one cutout or two, not 3");
}

#[test]
fn a_die_and_a_key_are_the_files_of_the_commands() {
    let (folder, server) = empty();
    folder.run("net print -o die.pdf").text();
    let asked = json!({ "cutouts": [[".A.", "BCD", ".E.", ".F."]], "faces": "die" });
    let die = server.stranger().post("/api/nets/net.pdf", asked);
    assert!(die.head.contains("application/pdf") && die.body == folder.read("die.pdf"));

    folder.run("net quiz --seed 5 -o quiz.pdf").text();
    let key = server.stranger().post("/api/nets/quiz.pdf", json!({ "seed": 5, "key": true }));
    assert!(key.body == folder.read("quiz-key.pdf"));
}

#[test]
fn requests_past_a_limit_are_refused_with_it() {
    let (_folder, server) = empty();
    let tall = ["A"; 7];
    for (route, body, status, part) in [
        ("fold", json!({}), 400, "missing field `cutouts`"),
        ("fold", json!({ "cutouts": [] }), 400, "one cutout or two, not 0"),
        ("fold", json!({ "cutouts": [tall] }), 400, "7 rows and 1 column does not fit"),
        ("fold", json!({ "cutouts": [[".".repeat(5_000)]] }), 413, "4 KiB"),
        ("net.pdf", json!({ "cutouts": [["..."]] }), 400, "no squares"),
        ("net.pdf", json!({ "cutouts": [["AB"]], "faces": "die" }), 400, "6 squares"),
        ("net.pdf", json!({ "cutouts": [CROSS], "edge": 1e300 }), 400, "the largest that fits"),
        ("net.pdf", json!({ "cutouts": [CROSS], "edge": -4 }), 400, "the smallest is 10 mm"),
        ("quiz.pdf", json!({}), 400, "missing field `seed`"),
        ("quiz.pdf", json!({ "seed": 1, "questions": 101 }), 400, "from 1 to 100 questions"),
        ("quiz.pdf", json!({ "seed": 1, "kinds": [] }), 400, "at least one kind"),
        ("quiz.pdf", json!({ "seed": 1, "title": "é".repeat(101) }), 400, "100 characters"),
    ] {
        server.stranger().post(&format!("/api/nets/{route}"), body).refused(status, part);
    }
}
