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
        format!(r#"{{"id": "{id}", "cells": ["\u001b[2Ja", "b\u0007", "c\u009b", "d"]}}"#)
    };
    folder.write(
        "deck.json",
        format!(r#"{{"shape": [2, 2], "cards": [{}, {}]}}"#, card("1"), card(r"\u001b]0;x")),
    );
    folder.write("calls.txt", "d");
    for command in [
        "play deck.json",
        "ties deck.json --all",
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
            ["\x1b[2J", "\x1b]", "\x07", "\u{9b}"].iter().all(|code| !shown.contains(code)),
            "{shown:?}"
        );
    }
}
