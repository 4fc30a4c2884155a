//! The messages that the sources ask for are those that the catalogue has.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::Folder;

/// Messages whose ids are put together from a name.
const FAMILIES: [&str; 9] =
    ["goal-", "stage-", "colour-", "standing-", "heard-", "trap-", "subject-", "stamp-", "way-"];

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
    let read =
        |folders: &[&str]| String::from_iter(folders.iter().map(|it| sources(&root.join(it))));
    let catalogue = |files: &[&str]| {
        let path = |file| root.join(format!("src/words/catalogues/en/{file}.ftl"));
        String::from_iter(files.iter().map(|file| std::fs::read_to_string(path(file)).unwrap()))
    };
    let (web, rust) = (read(&["web", "page/web"]), read(&["src"]));
    let pages = catalogue(&["language", "cards", "screens", "setup", "lessons", "guide"]);
    // A phone is sent only the screens' messages, and a page of cards holds fewer still.
    let (phones, screens) = (read(&["web/play", "web/screen"]), catalogue(&["cards", "screens"]));
    let cards = [include_str!("../../web/card/file.js"), include_str!("../../web/card/player.js")];
    for (source, given) in
        [(&web, pages), (&phones, screens), (&cards.concat(), catalogue(&["cards"]))]
    {
        let marks = ["say(\"", "parts(\"", "data-say=\"", "data-say-label=\"", "-placeholder=\""];
        let asked = marks.iter().flat_map(|mark| source.split(mark).skip(1));
        let asked: BTreeSet<_> = asked.filter_map(|rest| rest.split('"').next()).collect();
        assert!(asked.len() > 10);
        assert_eq!(&asked - &ids(&given), BTreeSet::new());
    }

    let english = Folder::new().run("language en");
    let mut idle = ids(english.text());
    idle.retain(|id| !FAMILIES.iter().any(|family| id.starts_with(family)));
    let bundler = include_str!("../../page/bundle.js").to_owned();
    idle.retain(|id| {
        [&web, &rust, &bundler].iter().all(|source| !source.contains(&format!("\"{id}\"")))
    });
    assert_eq!(idle, BTreeSet::new());
}

#[test]
fn the_guides_name_each_button_in_its_own_words() {
    for language in ["en", "es", "fr", "de", "pt", "it"] {
        let ran = Folder::new().run(&format!("language {language}"));
        let messages = Vec::from_iter(ran.text().lines().filter_map(|line| line.split_once(" = ")));
        let bare = |text: &str| text.trim_matches([' ', '\u{a0}', '\u{202f}', '…', '↗']).to_owned();
        let labels = BTreeSet::from_iter(messages.iter().map(|(_, text)| bare(text)));
        let guides = messages.iter().filter(|(id, _)| id.starts_with("guide-"));
        let quoted =
            guides.flat_map(|(_, text)| text.split(['“', '”', '„', '«', '»']).skip(1).step_by(2));
        let quoted = BTreeSet::from_iter(quoted.map(bare));
        assert!(quoted.len() > 10);
        assert_eq!(&quoted - &labels, BTreeSet::new(), "in {language}");
    }
}
