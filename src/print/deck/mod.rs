//! A deck as pages: its cards, and then the caller's.

mod books;
mod call_list;
mod caller;
mod card;
mod entries;
mod flow;
mod grid;
mod how_to_win;
mod prize_key;
mod report;
mod sheet;
mod slips;

pub(crate) use self::books::{BookOrder, BookPage, BookPages, GameBill, books_pdf};
pub use self::call_list::{Drawn, call_list_pages, call_list_pdf, call_list_title};
use self::card::{CardDesign, Setting};
pub(crate) use self::report::{Line, Report, Section};
use self::sheet::SheetPlan;
pub(crate) use self::slips::slips_pdf;
use super::document::{pdf_bytes, too_small};
use super::{Canvas, Colour, Fonts, Page, Paper, Pdf, PrintError, Rect, Transform, watched};
use crate::Progress;
use crate::bingo::{BallName, Deck, Palette, Picture};
use crate::words::{Words, say};

/// The numbers of cards that a page may take.
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

// Whatever is coloured stays clear on a black-and-white copy: these are either dark or pale.
pub(super) const ACCENT: Colour = Palette::USUAL.ink;
pub(super) const TINT: Colour = Palette::USUAL.tint;
pub(super) const QUIET_INK: Colour = Colour::grey(0x50);
pub(super) const FAINT_INK: Colour = Colour::grey(0x90);

#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    pub paper: Paper,
    /// 1, 2, 4 or 6. By default, as many as leave the cells roomy.
    pub per_page: Option<usize>,
    pub title: Option<String>,
    pub caller_sheet: bool,
    /// Whether the order of the calls is prepared, so that the caller is to draw nothing.
    pub is_prepared: bool,
}

impl PrintOptions {
    fn title(&self) -> Option<&str> {
        self.title.as_deref().map(str::trim).filter(|title| !title.is_empty())
    }
}

/// A deck's pages, each drawn when it is asked for.
pub struct DeckPages<'a> {
    deck: &'a Deck,
    sheet: SheetPlan,
    design: CardDesign<'a>,
    next_card: usize,
    sheets_left: usize,
    caller_pages: std::vec::IntoIter<Page>,
    title: String,
}

impl<'a> DeckPages<'a> {
    pub fn new(
        deck: &'a Deck,
        options: &PrintOptions,
        fonts: &'a Fonts,
    ) -> Result<Self, PrintError> {
        // A card must not promise a way to win that the game would refuse.
        deck.stage_lines()?;
        let words = Words::of(deck.look())?;
        prepare_fonts(deck, &words, options.title(), fonts);
        let sheet = SheetPlan::choose(deck, options)?;
        let design =
            CardDesign::new(deck, &words, Setting::Alone(options.title()), sheet.slot(), fonts)?;
        let caller_pages = if options.caller_sheet {
            caller::pages(deck, &words, options, fonts)?
        } else {
            Vec::new()
        };
        let title = options.title().map_or_else(|| say!(words, "cards-title"), str::to_owned);
        let title = say!(words, "cards-document", title = title, code = deck.code());
        let sheet_of = |card| sheet.place(deck, card).0;
        let turns = (1..deck.card_count()).filter(|&card| sheet_of(card) != sheet_of(card - 1));
        Ok(Self {
            deck,
            sheet,
            design,
            next_card: 0,
            sheets_left: 1 + turns.count(),
            caller_pages: caller_pages.into_iter(),
            title,
        })
    }

    /// The document's name in a viewer.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What the user should know about the cards drawn so far.
    pub fn warnings(&self) -> Vec<String> {
        let remedy = if self.sheet.per_page() > 1 {
            "print fewer cards to a page"
        } else {
            "shorten it, or deal smaller cards"
        };
        let smallest = self.design.smallest_entry();
        Vec::from_iter(
            smallest.and_then(|(entry, size)| too_small(&entry.to_string(), size, remedy)),
        )
    }

    fn next_sheet(&mut self) -> Result<Page, PrintError> {
        let slots: Vec<Rect> = self.sheet.slots().collect();
        let (this_sheet, _) = self.sheet.place(self.deck, self.next_card);
        self.sheets_left -= 1;
        let mut canvas = self.sheet.cut_marks();
        while self.next_card < self.deck.card_count()
            && let (sheet, slot) = self.sheet.place(self.deck, self.next_card)
            && sheet == this_sheet
        {
            let card = self.deck.card(self.next_card);
            self.next_card += 1;
            let Rect { x, y, .. } = slots[slot];
            canvas.place(self.design.draw(card)?, Transform::translate(x, y));
        }
        Ok(self.sheet.page(canvas))
    }
}

impl Iterator for DeckPages<'_> {
    type Item = Result<Page, PrintError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.sheets_left > 0 && self.next_card < self.deck.card_count() {
            Some(self.next_sheet())
        } else {
            self.caller_pages.next().map(Ok)
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.sheets_left + self.caller_pages.len();
        (left, Some(left))
    }
}

/// Tells the fonts the deck's language, and what it says.
fn prepare_fonts(deck: &Deck, words: &Words, title: Option<&str>, fonts: &Fonts) {
    fonts.break_words_as(Some(&words.tag()));
    let sample = say!(words, "countback-rule");
    fonts.learn_language(title.into_iter().chain(texts(deck)).chain([&*sample]));
}

/// `deck K7Q2`.
fn code(deck: &Deck, words: &Words) -> String {
    say!(words, "paper-deck", code = deck.code())
}

/// Draws any logo at the left of `band`, at most `widest` wide, and gives what is left beyond a `gap`.
fn beside_logo(
    canvas: &mut Canvas,
    logo: Option<&Picture>,
    words: &Words,
    band: Rect,
    widest: f32,
    gap: f32,
) -> Rect {
    let Some(logo) = logo else { return band };
    let width = band.split_left(widest).0.fitted(logo.size().map(|side| side as f32)).width;
    canvas.picture(logo, &say!(words, "logo"), Rect { width, ..band });
    band.split_left(width + gap).1
}

/// Whether its cards hold words, pictures or answers, and are no tickets for a hall.
fn is_for_a_class(deck: &Deck) -> bool {
    deck.balls().are_words() || deck.has_clues()
}

/// The deck's colour for text and lines.
fn ink(deck: &Deck) -> Colour {
    deck.look().palette().ink
}

/// The deck's words and clues.
fn texts(deck: &Deck) -> impl Iterator<Item = &str> {
    let has_text = is_for_a_class(deck);
    deck.balls().iter().take_while(move |_| has_text).flat_map(|ball| {
        let word = match deck.balls().name(ball) {
            BallName::Word(word) => Some(word),
            BallName::Number(_) => None,
        };
        word.into_iter().chain(deck.clues(ball).iter().map(String::as_str))
    })
}

/// The deck as a PDF file.
pub fn deck_pdf(
    deck: &Deck,
    options: &PrintOptions,
    fonts: &Fonts,
    progress: Progress<'_>,
) -> Result<Pdf, PrintError> {
    let mut pages = DeckPages::new(deck, options, fonts)?;
    let title = pages.title().to_owned();
    let bytes = pdf_bytes(watched(&mut pages, progress), &title)?;
    Ok(Pdf { bytes, warnings: pages.warnings() })
}
