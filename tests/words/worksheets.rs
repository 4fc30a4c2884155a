//! `net quiz --lang`.

use std::collections::BTreeSet;

use crate::support::Folder;
use crate::{TRANSLATED, texts};

#[test]
fn a_translated_worksheet_and_key_share_no_text_with_the_english_ones() {
    let printed = |language: &str| {
        let folder = Folder::new();
        for faces in ["letters", "dice", "shapes"] {
            let flags = format!("--faces {faces} -o {faces}.svg --lang {language}");
            folder.run(&format!("net quiz --questions 5 --seed 1 {flags}")).text();
        }
        let solids = "quiz --kind solid,area --questions 8 --seed 1 -o solids.svg";
        for command in [solids, "print --solid wedge -o wedge.svg", "print -o die.svg"] {
            folder.run(&format!("net {command} --lang {language}")).text();
        }
        BTreeSet::from_iter(folder.files().iter().flat_map(|name| texts(&folder.read(name))))
    };
    let english = printed("en");
    assert!(english.contains("Which shape folds into a cube?") && english.len() > 15);
    for language in TRANSLATED {
        let mut shared = &printed(language) & &english;
        shared.retain(|text| ![("de", "Name"), ("fr", "correct")].contains(&(language, text)));
        assert!(shared.is_empty(), "{language}: {shared:?}");
    }
}

#[test]
fn a_language_is_known_by_its_code_or_its_name_and_changes_no_answer() {
    let quiz = |flags: &str| Folder::new().run(&format!("net quiz --seed 1 --json {flags}")).json();
    let (english, spanish) = (quiz(""), quiz("--lang es"));
    assert_eq!(spanish["questions"][0]["prompt"], "¿Qué figura forma un cubo al plegarla?");
    for index in 0..10 {
        assert_eq!(spanish["questions"][index]["answer"], english["questions"][index]["answer"]);
    }
    for name in ["ES", "es-MX", "es_ES", "spanish", "Español"] {
        assert_eq!(quiz(&format!("--lang {name}")), spanish, "{name}");
    }
    Folder::new().run("net quiz --lang nl").refused(&["`nl`", "en, es, fr", "cubingo language en"]);
}
