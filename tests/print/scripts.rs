//! Scripts that the built-in font lacks, set with the small fonts beside these tests.

use std::path::Path;

use crate::pdf::Line;
use crate::support::Folder;
use crate::{printed, word_card};

pub fn font(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/print/fonts").join(name))
        .unwrap()
}

pub fn card_with_font(entry: &str, name: &str) -> Folder {
    // Long neighbours keep the type small, so that a short phrase takes one line.
    let folder = word_card(&[entry, "cat", "hippopotamus", "rhinoceroses"], 2);
    folder.write(name, font(name));
    folder
}

/// `entry` as it is set with this font, on one line and with no glyph missing.
pub fn set(entry: &str, name: &str) -> Line {
    let page = &printed(&card_with_font(entry, name), &format!("--per-page 1 --font {name}"))[0];
    page.assert_says(&["cat", "card 1"]);
    let [line] = &page.cells()[0].lines[..] else { panic!("{entry} is not on one line") };
    assert!(line.glyphs.iter().all(|glyph| glyph.code != 0));
    line.clone()
}

#[test]
fn hebrew_runs_from_right_to_left_around_its_numbers() {
    assert_eq!(set("שלום 12", "hebrew.ttf").text, "12 םולש");
    assert_eq!(set("a שלום b", "hebrew.ttf").text, "a םולש b");
}

#[test]
fn arabic_letters_join() {
    let line = set("سسس س", "arabic.ttf");
    let mut forms: Vec<u16> =
        line.glyphs.iter().filter(|glyph| glyph.meaning == "س").map(|glyph| glyph.code).collect();
    forms.sort_unstable();
    forms.dedup();
    assert_eq!((line.text.as_str(), forms.len()), ("س سسس", 4));
}

#[test]
fn hindi_is_reordered_and_fused_but_copies_as_typed() {
    let syllable = set("कि", "devanagari.ttf");
    let drawn: Vec<&str> = syllable.glyphs.iter().map(|glyph| glyph.meaning.as_str()).collect();
    assert_eq!((syllable.text.as_str(), drawn), ("कि", vec!["ि", "क"]));
    let conjunct = set("क्ष", "devanagari.ttf");
    assert_eq!((conjunct.text.as_str(), conjunct.glyphs.len()), ("क्ष", 1));
}

#[test]
fn chinese_is_set_in_the_given_font_and_wraps_without_spaces() {
    let line = set("你好", "chinese.otf");
    assert_eq!(
        (line.text.as_str(), line.glyphs[0].font.as_str()),
        ("你好", "NotoSansCJKsc-Regular")
    );
    let long = "你好世界".repeat(6);
    let cell = &printed(&card_with_font(&long, "chinese.otf"), "--font chinese.otf")[0].pieces()[0]
        .cells()[0];
    assert!(cell.lines.len() > 1);
    assert_eq!(cell.text().replace(' ', ""), long);
}

#[test]
fn an_emoji_is_one_searchable_picture_and_alone_it_is_larger() {
    for emoji in ["👩‍🚀", "⚽"] {
        let (alone, labelled) = (set(emoji, "emoji.ttf"), set(&format!("{emoji}1"), "emoji.ttf"));
        assert_eq!((alone.text.as_str(), alone.glyphs.len()), (emoji, 1));
        let fonts: Vec<&str> = labelled.glyphs.iter().map(|glyph| glyph.font.as_str()).collect();
        assert_eq!(fonts, ["pictures", "NotoSans-Bold"]);
        assert!(alone.size > 1.3 * labelled.size);
    }
}

#[test]
fn a_character_in_no_font_is_named_with_its_entry() {
    let folder = word_card(&["cat", "odd \u{10fffd} one"], 2);
    for output in ["cards.pdf", "cards.svg"] {
        folder.run(&format!("print deck.json -o {output}")).refused(&[
            "U+10FFFD",
            "odd \u{10fffd} one",
            "--font",
        ]);
    }
    assert_eq!(folder.files(), ["deck.json"]);
}

#[test]
fn an_unreadable_font_is_named_and_leaves_no_file() {
    let folder = word_card(&["שלום", "cat"], 2);
    let whole = font("hebrew.ttf");
    for bytes in [&b""[..], b"not a font", &whole[..12], &whole[..whole.len() / 2]] {
        folder.write("bad.ttf", bytes);
        folder.run("print deck.json -o cards.pdf --font bad.ttf").refused(&["bad.ttf", "damaged"]);
    }
    folder.run("print deck.json -o cards.pdf --font absent.ttf").refused(&["absent.ttf"]);
    assert_eq!(folder.files(), ["bad.ttf", "deck.json"]);
}

#[test]
fn a_variable_font_is_printed_at_the_weight_of_its_text() {
    assert_eq!(set("丨", "variable.ttf").text, "丨");
    let folder = card_with_font("丨", "variable.ttf");
    printed(&folder, "--font variable.ttf");
    let objects = lopdf::Document::load_mem(&folder.read("cards.pdf")).unwrap().objects;
    let mut streams =
        objects.values().filter_map(|object| object.as_stream().ok()?.decompressed_content().ok());
    // A glyph starts with its advance and its box. Entries are bold.
    assert!(streams.any(|stream| stream.starts_with(b"500 0 0 0 400 700 d1")));
}
