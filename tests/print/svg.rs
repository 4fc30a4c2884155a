//! The SVG writer.

use roxmltree::{Document, Node};

use crate::support::Folder;
use crate::{printed, word_card};

fn named<'a>(document: &'a Document, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(move |node| node.tag_name().name() == name)
}

fn source(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

#[test]
fn markup_in_a_word_or_a_title_stays_text() {
    let (entries, title) = (["<b>", "R&B", "]]>", "&amp;", "\"'", "<!--"], "</title><i>4 & 5</i>");
    let folder = word_card(&entries, 3);
    folder.run_args(&["print", "deck.json", "-o", "cards.svg", "--title", title], "").text();
    let source = source(&folder, "cards.svg");
    let document = Document::parse(&source).unwrap();
    let texts: Vec<&str> = named(&document, "text").filter_map(|node| node.text()).collect();
    assert_eq!((texts[0], &texts[2..8]), (title, &entries[..]));
    assert!(named(&document, "title").next().unwrap().text().unwrap().starts_with(title));
    let known = ["svg", "title", "rect", "g", "path", "use", "text", "defs"];
    assert!(
        document
            .descendants()
            .filter(Node::is_element)
            .all(|node| known.contains(&node.tag_name().name()))
    );
}

#[test]
fn control_characters_in_a_title_leave_the_file_well_formed() {
    let folder = word_card(&["cat", "dog"], 2);
    folder
        .run_args(
            &["print", "deck.json", "-o", "cards.svg", "--title", "one\u{1}two\u{1b}three"],
            "",
        )
        .text();
    let source = source(&folder, "cards.svg");
    assert_eq!(
        named(&Document::parse(&source).unwrap(), "text").next().unwrap().text(),
        Some("one two three")
    );
}

#[test]
fn each_page_is_a_file_with_the_text_of_the_pdf_in_the_same_places() {
    let folder = Folder::new();
    folder.run("deal 75 --cards 5 --seed 1 -o deck.json").text();
    folder.run("print deck.json -o cards.svg --caller-sheet").text();
    let pages = printed(&folder, "--caller-sheet");
    assert_eq!(folder.files().len(), pages.len() + 2);
    for (page, number) in pages.iter().zip(1..) {
        let source = source(&folder, &format!("cards-{number:03}.svg"));
        let document = Document::parse(&source).unwrap();
        let size = ["width", "height"].map(|side| document.root_element().attribute(side));
        assert_eq!(size, [Some("210mm"), Some("297mm")]);
        assert_eq!(named(&document, "text").count(), page.lines.len());
        for (text, line) in named(&document, "text").zip(&page.lines) {
            assert_eq!(text.text(), Some(line.text.as_str()));
            let [x, y] = place(text);
            assert!((x - line.area.left).abs() < 0.05 && line.area.top < y && y < line.area.bottom);
        }
    }
}

/// Where a text starts on the page. Cards are only moved, never turned or scaled.
fn place(text: Node) -> [f32; 2] {
    let start = ["x", "y"].map(|axis| text.attribute(axis).unwrap().parse::<f32>().unwrap());
    text.ancestors().filter_map(|group| group.attribute("transform")).fold(
        start,
        |[x, y], matrix| {
            let moved = matrix.strip_prefix("matrix(1 0 0 1 ").unwrap().trim_end_matches(')');
            let (right, down) = moved.split_once(' ').unwrap();
            [x + right.parse::<f32>().unwrap(), y + down.parse::<f32>().unwrap()]
        },
    )
}

#[test]
fn every_glyph_is_drawn_in_the_file_itself() {
    let folder = word_card(&["café", "Привет"], 2);
    folder.run("print deck.json -o cards.svg").text();
    let source = source(&folder, "cards.svg");
    let document = Document::parse(&source).unwrap();
    let defined: Vec<&str> =
        named(&document, "path").filter_map(|path| path.attribute("id")).collect();
    let links = named(&document, "use")
        .map(|node| node.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap());
    let letters: usize =
        named(&document, "text").map(|text| text.text().unwrap().chars().count()).sum();
    assert_eq!(links.filter(|link| defined.contains(&&link[1..])).count(), letters);
}
