//! A logo, a colour, and the words of the heading and the free cell.

use crate::pdf::{Page, lightness};
use crate::pictures::sample;
use crate::support::Folder;
use crate::{dealt, dealt_in, printed};

fn texts(card: &Page) -> Vec<String> {
    card.cells().iter().map(Page::text).collect()
}

#[test]
fn a_look_is_on_every_card_and_kept_with_the_deck_whose_code_stays() {
    let folder = Folder::new();
    folder.write("logo.png", sample("clear.png"));
    let look = "--logo logo.png --colour #c62828 --free-text Gratis --heading LOTTO";
    let (deck, pages) =
        dealt_in(&folder, &format!("75 --cards 4 --title Fair --caller-sheet {look}"));
    pages.iter().for_each(Page::assert_tidy);
    for card in pages[0].pieces() {
        assert_eq!((&*texts(&card)[..5].concat(), &*texts(&card)[17]), ("LOTTO", "Gratis"));
        assert_eq!(card.cells()[0].fills[0].1, [0.776, 0.157, 0.157]);
        let logo = card.pictures[0].0;
        assert!(logo.bottom < card.cells()[0].area.top && logo.right < card.lines[0].area.left);
    }
    pages[1].assert_says(&["L 1 2", "O 16 17"]);
    pages[2].assert_says(&["L 15", "T 31"]);

    let (plain, _) = dealt("75 --cards 4");
    assert_eq!(
        (&deck["code"], plain.get("look"), plain.get("pictures")),
        (&plain["code"], None, None)
    );
    folder.run("print cards.json --title Fair --caller-sheet -o again.pdf").text();
    assert!(folder.read("again.pdf") == folder.read("cards.pdf"));
}

#[test]
fn a_stored_deck_keeps_its_pictures_and_look_but_for_what_print_changes() {
    let folder = Folder::new();
    folder.write("deck.json", sample("deck.json"));
    let card = printed(&folder, "--free-text Libre")[0].pieces().swap_remove(0);
    assert_eq!(
        texts(&card).join(" ").split_whitespace().collect::<Vec<_>>(),
        ["Do", "Re", "Mi", "Libre"]
    );
    assert_eq!((card.pictures.len(), card.cells()[0].fills[0].1), (9, [0.18, 0.49, 0.196]));
    assert_eq!(folder.run("draw deck.json --seed 1").stderr, "");
}

#[test]
fn any_colour_stays_clear_in_black_and_white() {
    for colour in ["yellow", "fff", "#00FF00", "Black", "808080", "gray"] {
        let page = dealt(&format!("75 --cards 1 --colour {colour}")).1.swap_remove(0);
        // Cells are found by their dark frames.
        let cells = page.pieces()[0].cells();
        let ground = |cell: &Page| cell.fills.first().map_or(1.0, |fill| lightness(fill.1));
        let contrast = |cell: &Page| (ground(cell) - lightness(cell.lines[0].ink)).abs();
        assert!(contrast(&cells[0]) > 0.45 && contrast(&cells[17]) > 0.45, "{colour}");
    }
}

#[test]
fn a_heading_suits_any_flat_card_and_may_be_empty() {
    for (game, heading) in [("4x4", "AÑOS"), ("80", "1234"), ("90", "ABCDEFGHI")] {
        let page = dealt(&format!("{game} --cards 1 --heading {heading}")).1.swap_remove(0);
        page.assert_tidy();
        assert!(texts(&page.pieces()[0]).concat().starts_with(heading), "{game}");
    }
    assert_eq!(dealt("75 --cards 1 --heading=").1[0].pieces()[0].cells().len(), 25);
}

#[test]
fn a_look_that_cannot_be_is_refused_and_an_idle_flag_is_mentioned() {
    let deal = |order: &str| Folder::new().run(&format!("deal {order} --cards 1"));
    deal("4x4 --heading BINGO").refused(&["5 letters", "4 columns"]);
    deal("3x3x3 --heading ABC").refused(&["cube"]);
    deal("75 --logo none.png").refused(&["none.png"]);
    deal(&format!("75 --free-text {}", "x".repeat(201))).refused(&["200 characters"]);
    for colour in ["mauve", "#12345", "+12345", "ééé"] {
        assert!(deal(&format!("75 --colour {colour}")).stderr.contains("#RRGGBB, or one of red"));
    }
    assert!(deal("4x4 --free-text Gratis").stderr.contains("no free cell"));
    assert!(deal("4x4 --captions no").stderr.contains("no pictures"));
}

#[test]
fn another_programs_fields_of_these_names_do_not_stop_its_deck_from_opening() {
    let folder = Folder::new();
    folder.write("deck.json", r#"{"game": "1x2", "cards": [[1, 2]], "pictures": ["a.png"]}"#);
    let ran = folder.run("print deck.json -o cards.pdf");
    ran.text();
    assert!(ran.stderr.contains("pictures are left out"), "{}", ran.stderr);
}

#[test]
fn a_class_gets_square_cells_and_a_line_for_a_name_and_a_hall_does_not() {
    for order in ["4x4 --list animals", "5x5 --list sight-words", "3x4 --list tables --lang fr"] {
        for per_page in ["", "--per-page 1", "--per-page 2", "--per-page 6"] {
            let page = dealt(&format!("{order} --cards 1 {per_page}")).1.swap_remove(0);
            let card = &page.pieces()[0];
            card.assert_says(&[if order.ends_with("fr") { "Prénom" } else { "Name" }]);
            let cell = card.cells().pop().unwrap().area;
            assert!((cell.width() - cell.height()).abs() < 0.1, "{order} {per_page}");
        }
    }
    assert!(!dealt("75 --cards 1").1[0].text().contains("Name"));
}

#[test]
fn every_look_is_tidy_on_every_kind_of_card_and_the_thrifty_one_fills_no_cell() {
    for game in ["75", "80", "90", "3x3x3", "4x4 --list capitals-of-europe --pattern row"] {
        let (plain, _) = dealt(&format!("{game} --cards 6"));
        for theme in ["bright", "bold", "thrifty"] {
            let (deck, pages) = dealt(&format!("{game} --cards 6 --theme {theme}"));
            pages.iter().for_each(Page::assert_tidy);
            assert_eq!((&deck["cards"], &deck["look"]["theme"]), (&plain["cards"], &theme.into()));
            let mut large = pages[0].fills.iter().filter(|(area, _)| area.width() > 15.0);
            assert_eq!(large.all(|fill| fill.1 == [1.0; 3]), theme == "thrifty", "{game} {theme}");
        }
    }
}

#[test]
fn fewer_cards_to_a_page_have_larger_numerals() {
    for game in ["90", "75"] {
        let height = |per_page| {
            let page = dealt(&format!("{game} --cards 1 --per-page {per_page}")).1.swap_remove(0);
            page.assert_tidy();
            let numerals = page.lines.iter().filter(|line| line.text.parse::<u8>().is_ok());
            numerals.map(|line| line.area.height()).fold(f32::INFINITY, f32::min)
        };
        let [one, two, four] = [1, 2, 4].map(height);
        assert!(one > 1.35 * two && two > 1.2 * four, "{game}: {one}, {two}, {four}");
    }
}
