//! The messages that the sources ask for are those that the catalogue has.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::Folder;

/// Messages whose ids are put together from a name.
const FAMILIES: [&str; 5] = ["goal-", "stage-", "colour-", "standing-", "heard-"];

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path if path.extension().is_some_and(|ending| ending == "ftl") => String::new(),
        path => std::fs::read_to_string(path).unwrap_or_default(),
    };
    folder.read_dir().unwrap().map(read).collect()
}

fn ids(catalogue: &str) -> BTreeSet<&str> {
    let messages = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[test]
fn the_pages_ask_only_for_messages_that_they_are_given_and_no_message_is_idle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (web, rust) = (sources(&root.join("web")), sources(&root.join("src")));
    let for_pages = ids(include_str!("../../src/words/catalogues/en/screens.ftl"));
    let marks = ["say(\"", "parts(\"", "data-say=\"", "data-say-label=\""];
    let asked = marks.iter().flat_map(|mark| web.split(mark).skip(1));
    let asked: BTreeSet<_> = asked.filter_map(|rest| rest.split('"').next()).collect();
    assert!(asked.len() > 100);
    assert_eq!(&asked - &for_pages, BTreeSet::new());

    let english = Folder::new().run("language en");
    let mut idle = ids(english.text());
    idle.retain(|id| !FAMILIES.iter().any(|family| id.starts_with(family)));
    idle.retain(|id| [&web, &rust].iter().all(|source| !source.contains(&format!("\"{id}\""))));
    assert_eq!(idle, BTreeSet::new());
}
