//! An order of calls as a list to read out, and on a last page the order in which the cards finish.

use super::flow::{BOX, Flow, SMALL_PRINT, check_ball_count};
use super::{PrintOptions, QUIET_INK, code, prepare_fonts};
use crate::bingo::{Ball, Calls, Deck, Timetable};
use crate::print::document::pdf_bytes;
use crate::print::{Fonts, Page, Pdf, PrintError, Style};
use crate::words::{Words, say};

const SECTION_GAP: f32 = 10.0;

/// The last page's room for its stages, each with a heading and rows of cards.
const FINISHES_HEIGHT: f32 = 600.0;
const STAGE_HEADING_HEIGHT: f32 = 35.0;
const FINISH_HEIGHT: f32 = 20.0;
const FINISH_COLUMNS: usize = 3;

/// How an order of calls came about.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    /// Whether it was prepared for the deck's prizes, and is no fair draw.
    pub is_prepared: bool,
    pub seed: u64,
}

impl Drawn {
    /// What to read out for `ball` in a clue game. The seed picks one of several.
    pub fn clue(self, deck: &Deck, ball: Ball) -> Option<&str> {
        let clues = deck.clues(ball);
        clues.get(self.seed.checked_rem(clues.len() as u64)? as usize).map(String::as_str)
    }
}

/// The document's name in a viewer.
pub fn call_list_title(deck: &Deck) -> Result<String, PrintError> {
    Ok(say!(Words::of(deck.look())?, "calls-document", code = deck.code()))
}

/// The pages for `order`, which holds every ball.
pub fn call_list_pages(
    deck: &Deck,
    order: &Calls,
    drawn: Drawn,
    options: &PrintOptions,
    fonts: &Fonts,
) -> Result<Vec<Page>, PrintError> {
    check_ball_count(deck)?;
    let timetable = Timetable::new(deck, &deck.stage_lines()?, order);
    let words = &Words::of(deck.look())?;
    prepare_fonts(deck, words, options.title(), fonts);
    let mut flow = Flow::new(super::ink(deck), words, options.paper, fonts);
    // Every page has them, since pages of two orders look alike.
    let codes = say!(words, "calls-codes", deck = code(deck, words), order = order.code());
    flow.head_pages(&codes)?;
    masthead(&mut flow, options.title().unwrap_or(&say!(words, "calls-title")))?;
    let covers = timetable.covers().filter(|_| drawn.is_prepared);
    if drawn.is_prepared {
        let prizes = if let [only] = &deck.rules().prizes[..] { only.places } else { 1 };
        let cards = words.cards(deck.card_count());
        flow.paragraph("", &say!(words, "calls-made-for", cards = cards, count = prizes))?;
        flow.paragraph("", &words.prepared_promise(covers))?;
        words.prepared_truths().iter().try_for_each(|truth| flow.paragraph("•", truth))?;
    }
    if covers.is_none() {
        flow.paragraph("", &words.tie_rule(deck.rules().settle))?;
    }
    flow.skip(SECTION_GAP);
    calls(&mut flow, deck, order, drawn)?;

    flow.new_page();
    masthead(&mut flow, &say!(words, "finishes-title"))?;
    flow.paragraph("", &say!(words, "finishes-fold"))?;
    flow.paragraph("", &say!(words, "finishes-away"))?;
    for stage in 0..deck.patterns().len() {
        flow.skip(SECTION_GAP);
        finishes(&mut flow, deck, stage, timetable.finishes(stage))?;
    }
    Ok(flow.finish())
}

/// [`call_list_pages`] as a PDF file.
pub fn call_list_pdf(
    deck: &Deck,
    order: &Calls,
    drawn: Drawn,
    options: &PrintOptions,
    fonts: &Fonts,
) -> Result<Pdf, PrintError> {
    let pages = call_list_pages(deck, order, drawn, options, fonts)?;
    let bytes = pdf_bytes(pages.into_iter().map(Ok), &call_list_title(deck)?)?;
    Ok(Pdf { bytes, warnings: Vec::new() })
}

fn masthead(flow: &mut Flow<'_>, title: &str) -> Result<(), PrintError> {
    let band = flow.take(32.0);
    flow.label(title, Style::bold(22.0).coloured(flow.ink).left(), band)?;
    flow.skip(6.0);
    Ok(())
}

fn calls(flow: &mut Flow<'_>, deck: &Deck, order: &Calls, drawn: Drawn) -> Result<(), PrintError> {
    let (advice, columns, height, size) = match (deck.has_clues(), deck.balls().are_words()) {
        (true, _) => ("calls-clue-advice", 1, 28.0, 13.0),
        (_, true) => ("calls-word-advice", 3, 32.0, 15.0),
        _ if !deck.look().nicknames.is_empty() => ("calls-ball-advice", 3, 24.0, 13.0),
        _ => ("calls-ball-advice", 5, 30.0, 18.0),
    };
    flow.heading(&say!(flow.words, "calls"), &say!(flow.words, advice))?;
    let numbered: Vec<(usize, Ball)> = (1..).zip(order.balls().iter().copied()).collect();
    flow.table(&numbered, columns, height, |flow, &(call, ball), bounds| {
        flow.canvas.rect(bounds, BOX);
        let (margin, body) = bounds.inset(2.5).split_left(22.0);
        flow.label(&format!("{call}."), SMALL_PRINT.left(), margin)?;
        let name = as_called(deck, flow.words, ball);
        let Some(clue) = drawn.clue(deck, ball) else {
            return flow.label(&name, Style::bold(size).left(), body);
        };
        let (left, right) = body.split_left(0.75 * body.width);
        flow.label(clue, Style::bold(size).left(), left)?;
        flow.label(&name, Style::regular(11.0).coloured(QUIET_INK).right(), right)
    })
}

/// A ball's name, after its nickname and the letter or colour that is called with it.
fn as_called(deck: &Deck, words: &Words, ball: Ball) -> String {
    let nickname = deck.kit().nickname(ball).map(|phrase| format!("{phrase},"));
    let parts =
        [nickname, words.called_with(deck, ball), Some(deck.balls().name(ball).to_string())];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

/// The first cards to finish a stage: as many as its share of the page holds.
fn finishes(
    flow: &mut Flow<'_>,
    deck: &Deck,
    stage: usize,
    calls: &[u32],
) -> Result<(), PrintError> {
    let room = FINISHES_HEIGHT / deck.patterns().len() as f32 - STAGE_HEADING_HEIGHT;
    let most = FINISH_COLUMNS * ((room / FINISH_HEIGHT) as usize).max(1);
    let mut cards: Vec<(u32, usize)> = calls.iter().copied().zip(0..).collect();
    cards.sort_unstable();
    let has_company =
        |together: &[(u32, usize)]| std::iter::repeat_n(together.len() > 1, together.len());
    let ties = cards.chunk_by(|one, other| one.0 == other.0).flat_map(has_company);
    let shown: Vec<_> = cards.iter().zip(ties).take(most).collect();

    let goal = flow.words.goal(deck.game(), &deck.patterns()[stage]);
    let heading = match deck.patterns().len() {
        1 => say!(flow.words, "finishes-for", goal = goal),
        _ if deck.rules().has_alongside() => say!(flow.words, "finishes-for", goal = goal),
        _ => say!(flow.words, "finishes-stage-for", stage = stage + 1, goal = goal),
    };
    let advice = match shown.len() < cards.len() {
        true => say!(flow.words, "finishes-advice-first", count = most),
        false => say!(flow.words, "finishes-advice"),
    };
    flow.heading(&heading, &advice)?;
    flow.table(&shown, FINISH_COLUMNS, FINISH_HEIGHT, |flow, &(&(call, card), is_tied), bounds| {
        flow.canvas.rect(bounds, BOX);
        let (id, style) = match is_tied {
            true => ("finishes-card-tied", Style::regular(11.0).coloured(QUIET_INK)),
            false => ("finishes-card", Style::bold(11.0)),
        };
        let text = say!(flow.words, id, call = call, card = deck.card(card).id());
        flow.label(&text, style.left(), bounds.inset(2.5))
    })
}
