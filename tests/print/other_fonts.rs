//! Fonts as other systems have them, and fonts that are wrong.

use crate::scripts::{card_with_font, font, set};
use crate::support::Folder;

/// The characters of the test fonts, in the order of their glyphs.
const OWN: [&str; 5] = ["\u{10f000}", "\u{10f001}", "\u{10f002}", "\u{10f003}", "\u{10f004}"];

/// The drawing of `entry`'s glyph in a PDF, and the SVG of its card.
fn drawn(entry: &str, name: &str) -> (String, String) {
    let folder = card_with_font(entry, name);
    for output in ["cards.pdf", "cards.svg"] {
        assert_eq!(folder.run(&format!("print deck.json --font {name} -o {output}")).stderr, "");
    }
    let objects = lopdf::Document::load_mem(&folder.read("cards.pdf")).unwrap().objects;
    let streams =
        objects.values().filter_map(|object| object.as_stream().ok()?.decompressed_content().ok());
    let glyph = streams
        .filter_map(|bytes| String::from_utf8(bytes).ok())
        .find(|text| text.contains(" d0\n"));
    (glyph.unwrap().replace('\n', " "), String::from_utf8(folder.read("cards.svg")).unwrap())
}

#[test]
fn a_glyph_of_layers_keeps_its_colours_and_that_of_the_text() {
    let (pdf, svg) = drawn(OWN[0], "layers.ttf");
    assert!(
        pdf.contains("q 1 0 0 rg 0 0 m 0 -800 l") && pdf.contains("Q q 0 0 m 0 -400 l"),
        "{pdf}"
    );
    assert!(svg.contains("Z\" fill=\"#ff0000\"") && svg.contains("Z\" fill=\"inherit\""));
    assert_eq!(set(OWN[0], "layers.ttf").text, OWN[0]);
}

#[test]
fn a_gradient_is_its_mean_colour_and_a_moved_faint_layer_stays_so() {
    let (pdf, svg) = drawn(OWN[1], "layers.ttf");
    assert!(
        pdf.contains("0.502 0 0.502 rg") && pdf.contains("0 0 1 rg /O50 gs 100 -200 m"),
        "{pdf}"
    );
    assert!(svg.contains("fill=\"#800080\"") && svg.contains("#0000ff\" fill-opacity=\"0.5\""));
}

#[test]
fn a_borrowed_picture_is_shown_as_it_is_or_mirrored() {
    let [own, same, mirrored] = [0, 1, 2].map(|glyph| drawn(OWN[glyph], "borrowing.ttf"));
    assert!(own.0.contains(" 1000 0 0 1000 0 0 cm") && same.0 == own.0, "{}", same.0);
    assert!(mirrored.0.contains(" -1000 0 0 1000 1000 0 cm"), "{}", mirrored.0);
    assert!(same.1.contains("height=\"1000\" xlink:href=\"data:image/png"));
    assert!(mirrored.1.contains("matrix(-1 0 0 1 1000 0)\" xlink:href=\"data:image/png"));
}

#[test]
fn a_glyph_that_would_be_blank_is_refused_with_the_reason() {
    for (entry, output) in [(OWN[3], "cards.pdf"), (OWN[4], "cards.svg")] {
        card_with_font(entry, "borrowing.ttf")
            .run(&format!("print deck.json --font borrowing.ttf -o {output}"))
            .refused(&["borrowing.ttf", entry, "cannot be printed"]);
    }
}

#[test]
fn a_collection_gives_the_face_of_the_decks_language() {
    for (entry, face) in [("直", "Second"), ("直あ", "First"), ("直한", "ThirdKR")] {
        assert_eq!(set(entry, "regions.ttc").glyphs[0].font, face);
    }
}

#[test]
fn a_font_that_forbids_embedding_is_warned_of_once_if_it_is_used() {
    let warnings = |entry| {
        let command = "print deck.json --font restricted.ttf --caller-sheet -o cards.pdf";
        let ran = card_with_font(entry, "restricted.ttf").run(command);
        ran.text();
        ran.stderr.matches("restricted.ttf forbids embedding").count()
    };
    assert_eq!([warnings(OWN[0]), warnings("dog")], [1, 0]);
}

#[test]
fn wide_glyphs_are_printed_and_absurd_ones_refused() {
    let folder = Folder::new();
    folder.write("wide.ttf", font("wide.ttf")).write("absurd.ttf", font("absurd.ttf"));
    for command in ["deal 75 --cards 1 --caller-sheet", "deal 3x3x3 --cards 1", "net print --net 1"]
    {
        folder.run(&format!("{command} --font wide.ttf --force -o wide.pdf")).text();
        folder
            .run(&format!("{command} --font absurd.ttf -o absurd.pdf"))
            .refused(&["absurd.ttf", "wide"]);
    }
}
