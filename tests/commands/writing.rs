//! Output that is whole or absent, and streams that close or fill.

use std::process::{Command, Stdio};

use crate::support::{CUBINGO, Folder};

#[test]
fn a_deck_is_replaced_only_by_force() {
    let folder = Folder::new();
    folder.write("deck.json", "printed already");
    folder.run("deal 75 --cards 2 -o deck.json").refused(&["already exists", "--force"]);
    folder.run("deal 75 --cards 2 -o deck.pdf").refused(&["deck.json already exists"]);
    assert_eq!(
        (folder.files(), folder.read("deck.json")),
        (vec!["deck.json".into()], b"printed already".into())
    );
    folder.run("deal 75 --cards 2 -o deck.json --force").text();
    folder.run("ties deck.json").text();
}

#[test]
fn a_name_that_cannot_be_written_is_refused() {
    let folder = Folder::new();
    folder.run("deal 75 --cards 2 -o deck.txt").refused(&["end the name in .json or .csv"]);
    folder.run("deal 75 --cards 2 -o absent/deck.json").refused(&["folder does not exist"]);
    assert!(folder.files().is_empty());
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_part_and_keeps_the_old_file() {
    let folder = Folder::new();
    folder.write("deck.json", "printed already");
    // A limit on the size of files stands in for a full disk.
    let script =
        r#"trap '' XFSZ; ulimit -f 8; exec "$0" deal 75 --cards 1000 --force -o deck.json"#;
    let ran = Command::new("sh")
        .args(["-c", script, CUBINGO])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert_eq!((ran.status.code(), ran.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(ran.stderr).unwrap().contains("cannot write deck.json"));
    assert_eq!(
        (folder.files(), folder.read("deck.json")),
        (vec!["deck.json".into()], b"printed already".into())
    );
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in
        ["deal 75 --cards 5000 --seed 1", "gen cube --size 40 --seed 1", "net list --box 1x1x2"]
    {
        let mut command = Command::new(CUBINGO);
        command.args(args.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &[][..]), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_output_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let ran =
        Command::new(CUBINGO).args(["gen", "ties", "--seed", "1"]).stdout(full).output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
}

#[test]
fn words_and_ids_cannot_steer_a_terminal() {
    let folder = Folder::new();
    let card = |id: &str| {
        format!(
            r#"{{"id": "{id}", "cells": ["\u001b[2Ja", "b\u0007", "c\u009b\u202e\u200f", "d"]}}"#
        )
    };
    folder.write(
        "deck.json",
        format!(r#"{{"shape": [2, 2], "cards": [{}, {}]}}"#, card("1"), card(r"\u001b]0;x")),
    );
    folder.write("calls.txt", "d");
    folder.write("words.txt", "a\u{202e}a\nb\u{9b}b\nc\u{200f}c\nd\x07d");
    folder.write("net.txt", ".A\nBC\u{202e}DE\n.F");
    for command in [
        "play deck.json",
        "ties deck.json --all",
        "ties deck.json --json",
        "deal 2x2 --cards 1 --words words.txt",
        "net fold net.txt",
        "draw deck.json",
        "odds deck.json --games 64",
        "check deck.json --card 1 --calls calls.txt",
    ] {
        let mut forced = Command::new(CUBINGO);
        let ran = forced
            .args(command.split(' '))
            .env("CLICOLOR_FORCE", "1")
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        let shown = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
        assert!(ran.status.success(), "{shown}");
        assert!(
            ["\x1b[2J", "\x1b]", "\x07", "\u{9b}", "\u{202e}", "\u{200f}"]
                .iter()
                .all(|code| !shown.contains(code)),
            "{shown:?}"
        );
    }
}

#[test]
fn a_word_or_an_id_of_any_length_is_shown_or_quoted_in_part() {
    let folder = Folder::new();
    let long = "w".repeat(65_536);
    let deck = |last: &str| {
        let card = |id: &str| serde_json::json!({"id": id, "cells": [long, "b", "c", last]});
        serde_json::json!({"shape": [2, 2], "cards": [card("1"), card(&long)]}).to_string()
    };
    folder.write("deck.json", deck("d")).write("twice.json", deck(&long)).write("calls.txt", "b");
    for command in ["ties deck.json", "check deck.json --card 1 --calls calls.txt"] {
        assert!(folder.run(command).text().contains("ww…"));
    }
    let ran = folder.run("ties twice.json");
    ran.refused(&["twice.json"]);
    assert!(ran.stderr.len() < 1000, "{}", ran.stderr);
}

#[test]
fn not_even_force_replaces_an_input() {
    let folder = Folder::new();
    let list = r#"["ant", "bee", "cat", "dog"]"#;
    folder.write("animals.json", list).write("net.svg", ".A\nBCDE\n.F");
    folder.run("deal 75 --cards 2 -o deck.json").text();
    std::fs::rename(folder.path("deck.json"), folder.path("deck.svg")).unwrap();
    for command in [
        "deal 2x2 --cards 1 --words animals.json -o animals.pdf",
        "deal 2x2 --cards 1 --words ./animals.json -o animals.json",
        "net print net.svg -o net.svg",
        "print deck.svg -o deck.svg",
        "odds deck.svg --games 64 -o deck.svg",
    ] {
        folder.run(&format!("{command} --force")).refused(&["this command reads it"]);
    }
    assert_eq!(folder.files(), ["animals.json", "deck.svg", "net.svg"]);
    assert_eq!(folder.read("animals.json"), list.as_bytes());
}

#[cfg(target_os = "linux")]
#[test]
fn an_input_is_known_behind_a_link_and_as_standard_input() {
    let folder = Folder::new();
    folder.write("animals.csv", "ant\nbee\ncat\ndog");
    std::os::unix::fs::symlink("animals.csv", folder.path("link")).unwrap();
    for words in ["link", "-"] {
        let ran = Command::new(CUBINGO)
            .args("deal 2x2 --cards 1 -o animals.csv --force --words".split(' ').chain([words]))
            .stdin(std::fs::File::open(folder.path("animals.csv")).unwrap())
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert!(String::from_utf8(ran.stderr).unwrap().contains("this command reads it"));
    }
}

#[test]
fn force_names_what_is_left_of_the_old_deck() {
    let folder = Folder::new();
    folder.write("deck-notes.svg", "").write("decks.csv", "");
    let warning = |arguments: &str| {
        let ran = folder.run(&format!("deal 75 --per-page 1 --force {arguments}"));
        ran.text();
        ran.stderr
    };
    assert_eq!(warning("--cards 3 -o deck.svg"), "");
    assert!(warning("--cards 2 -o deck.svg").starts_with("warning: deck-003.svg is left"));
    let pages = "warning: deck-001.svg, deck-002.svg and deck-003.svg are left";
    assert!(warning("--cards 1 -o deck.pdf").starts_with(pages));
    let ran = folder.run("deal 75 --cards 2 -o deck.csv --force");
    assert!(ran.stderr.contains("deck.json and deck.pdf are left"), "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn force_keeps_a_files_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let path = folder.write("deck.json", "private").path("deck.json");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    folder.run("deal 75 --cards 2 -o deck.json --force").text();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_file_behind() {
    let folder = Folder::new();
    let mut dealing = Command::new(CUBINGO)
        .args("deal 75 --cards 20000 -o cards.svg".split(' '))
        .current_dir(folder.path(""))
        .spawn()
        .unwrap();
    while folder.files().len() < 2 && dealing.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", dealing.id())]).status().unwrap();
    assert_eq!((dealing.wait().unwrap().code(), folder.files()), (Some(130), vec![]));
}

#[test]
fn a_csv_is_marked_and_guarded_only_where_a_spreadsheet_needs_it() {
    let folder = Folder::new();
    let csv = |arguments: &str| {
        folder.run(&format!("deal {arguments} --cards 1 -o deck.csv --force")).text();
        String::from_utf8(folder.read("deck.csv")).unwrap()
    };
    assert!(csv("75").starts_with("id,B1,") && !csv("75").contains('\''));
    folder.write("plain.txt", "ant\nbee\ncat\ndog").write("odd.txt", "007\n1/2\nthé\n12");
    assert!(csv("2x2 --words plain.txt").starts_with("id,"));
    let odd = csv("2x2 --words odd.txt");
    assert!(
        odd.starts_with("\u{feff}id,")
            && [",'007", ",'1/2", ",12"].iter().all(|cell| odd.contains(cell))
    );
    let [from_csv, from_json] = ["csv", "json"]
        .map(|kind| folder.run(&format!("print deck.{kind} -o {kind}.svg --json")).json());
    assert_eq!(from_csv["code"], from_json["code"]);
}
