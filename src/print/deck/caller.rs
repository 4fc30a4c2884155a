//! The caller's pages: a board, room for the order of the calls, the rules, and slips for a hat.

use super::entries::Entries;
use super::flow::Flow;
use super::how_to_win::{Picture, cube_key, pictures};
use super::sheet::CUT;
use super::{ACCENT, FAINT_INK, PrintOptions, QUIET_INK};
use crate::bingo::house_rules::{COUNTBACK_RULE, TIE_FREE_LIMITS};
use crate::bingo::{Ball, BallName, Deck, Game, TiePolicy};
use crate::print::{Colour, Fonts, Page, Paint, PrintError, Rect, Style};
use crate::prose::{counted, ordinal};

/// Nobody draws from a hat that holds more.
const MOST_BALLS: usize = 10_000;
/// How many of an answer's clues are printed.
const MOST_CLUES: usize = 6;

const BOX: Paint = Paint::stroke(FAINT_INK, 0.5);
const SECTION_GAP: f32 = 9.0;

pub(super) fn pages(
    deck: &Deck,
    options: &PrintOptions,
    fonts: &Fonts,
) -> Result<Vec<Page>, PrintError> {
    let balls = deck.balls().count();
    if balls > MOST_BALLS {
        return Err(PrintError::TooManyBalls { balls, most: MOST_BALLS });
    }
    let mut flow = Flow::new(options.paper, fonts);
    masthead(&mut flow, deck, options.title())?;
    for section in [board, order_of_calls, stages, ties] {
        flow.skip(SECTION_GAP);
        section(&mut flow, deck)?;
    }
    flow.new_page();
    slips(&mut flow, deck)?;
    Ok(flow.finish())
}

fn masthead(flow: &mut Flow<'_>, deck: &Deck, title: Option<&str>) -> Result<(), PrintError> {
    let band = flow.take(36.0);
    let (left, right) = band.split_left(0.6 * band.width);
    let title = title.map_or("Caller's sheet".into(), |title| format!("{title}: caller's sheet"));
    flow.label(&title, Style::bold(22.0).coloured(ACCENT).left(), left)?;
    let (code, facts) = right.split_top(20.0);
    flow.label(&format!("deck {}", deck.code()), Style::bold(14.0).right(), code)?;
    let balls =
        counted(deck.balls().count(), if deck.balls().are_words() { "word" } else { "ball" });
    let summary =
        format!("{} game, {}, {balls}", deck.game().title(), counted(deck.card_count(), "card"));
    flow.label(&summary, Style::regular(9.5).coloured(QUIET_INK).right(), facts)
}

/// Every ball, where it is quick to find.
fn board(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading("Board", "Cross off each call, and check a claim against this.")?;
    let mut balls: Vec<Ball> = deck.balls().iter().collect();
    if deck.balls().are_words() {
        balls.sort_by_cached_key(|&ball| deck.balls().name(ball).to_string().to_lowercase());
    }
    if deck.has_clues() {
        return clue_board(flow, deck, &balls);
    }
    // A lettered row starts with its letter, for which `None` keeps a box.
    let is_lettered = deck.game() == Game::Ball75
        && balls.iter().map(|&ball| deck.balls().name(ball)).eq((1..=75).map(BallName::Number));
    let (columns, height) = match deck.balls().are_words() {
        true => (5, 27.0),
        false if is_lettered => (15, 31.0),
        false => (10, 23.0),
    };
    let boxes = columns + usize::from(is_lettered);
    let mut entries = Entries::new(
        deck.balls(),
        Rect::new(0.0, 0.0, flow.width() / boxes as f32, height),
        flow.fonts,
    )?;
    for (index, row) in balls.chunks(columns).enumerate() {
        let mut places = flow.take(height).grid(1, boxes, 0.0);
        if let Some(bounds) = is_lettered.then(|| places.next()).flatten() {
            flow.canvas.rect(bounds, BOX.filled(ACCENT));
            flow.label(
                &Game::LETTERS[index].to_string(),
                Style::bold(20.0).coloured(Colour::WHITE),
                bounds,
            )?;
        }
        for (&ball, bounds) in row.iter().zip(places) {
            flow.canvas.rect(bounds, BOX);
            flow.canvas.text(&entries.text(ball)?.at_most(15.0), bounds);
        }
    }
    Ok(())
}

/// The answers over their clues: the one place that shows both.
fn clue_board(flow: &mut Flow<'_>, deck: &Deck, balls: &[Ball]) -> Result<(), PrintError> {
    let (columns, height) = if has_long_clues(deck) { (3, 42.0) } else { (7, 36.0) };
    flow.table(balls, columns, height, |flow, &ball, bounds| {
        flow.canvas.rect(bounds, BOX);
        let (answer, below) = bounds.inset(2.5).split_top(15.0);
        flow.label(&deck.balls().name(ball).to_string(), Style::bold(12.0), answer)?;
        flow.label(&joined(deck.clues(ball)), Style::regular(8.0).coloured(QUIET_INK), below)
    })
}

fn order_of_calls(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading("Order of the calls", "Write each call in the next box. The order settles ties.")?;
    let calls: Vec<usize> = (1..=deck.balls().count()).collect();
    let columns = if deck.balls().are_words() { 5 } else { 15 };
    flow.table(&calls, columns, 28.0, |flow, &call, bounds| {
        flow.canvas.rect(bounds, BOX);
        flow.label(
            &ordinal(call),
            Style::regular(6.0).coloured(QUIET_INK).left(),
            bounds.inset(1.5).split_top(7.5).0,
        )
    })
}

fn stages(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading("How to win", &format!("A winning card must say deck {}.", deck.code()))?;
    for (index, pattern) in deck.patterns().iter().enumerate() {
        let shown = if deck.shape().is_cube() {
            cube_key(deck, pattern)?.into_iter().map(|(_, picture)| picture).collect()
        } else {
            pictures(deck, pattern)?
        };
        let goal = if shown.len() > 1 && pattern.name() == "drawn" {
            "any shape shown"
        } else {
            pattern.goal(deck.game())
        };
        let prize = if deck.patterns().len() > 1 {
            format!("Stage {}", index + 1)
        } else {
            "To win".into()
        };
        stage(flow, &format!("{prize}: {goal}"), &shown)?;
    }
    Ok(())
}

/// A stage's goal, with its pictures in rows beside it.
fn stage(flow: &mut Flow<'_>, goal: &str, pictures: &[Picture]) -> Result<(), PrintError> {
    const TEXT_WIDTH: f32 = 190.0;
    const GAP: f32 = 8.0;
    let (aspect, room) = (pictures[0].aspect(), flow.width() - TEXT_WIDTH);
    let height = (if aspect > 2.0 { 15.0_f32 } else { 24.0 }).min((room - GAP) / aspect);
    let step = height * aspect + GAP;
    for (index, row) in pictures.chunks(((room / step) as usize).max(1)).enumerate() {
        let (words, beside) = flow.take(height.max(15.0)).split_left(TEXT_WIDTH);
        if index == 0 {
            flow.label(goal, Style::regular(9.5).left(), words.split_left(TEXT_WIDTH - GAP).0)?;
        }
        for (at, picture) in row.iter().enumerate() {
            picture.draw(
                &mut flow.canvas,
                Rect::new(beside.x + at as f32 * step, beside.y, step - GAP, height),
            );
        }
        flow.skip(4.0);
    }
    Ok(())
}

fn ties(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading("Ties", "Announce this rule, called countback, before the first call.")?;
    flow.paragraph("", COUNTBACK_RULE)?;
    if deck.ties() == TiePolicy::None {
        flow.skip(4.0);
        let cards = counted(deck.dealt_count(), "card");
        flow.paragraph(
            "",
            &format!("This deck of {cards} was dealt so that no two can tie, within three limits:"),
        )?;
        for (number, limit) in (1..).zip(TIE_FREE_LIMITS) {
            flow.paragraph(&format!("{number}."), limit)?;
        }
    }
    Ok(())
}

/// One slip for each ball, however many clues it has, so that the draw is fair.
fn slips(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading("Slips", "Cut them out, and draw them from a hat.")?;
    flow.skip(4.0);
    let (columns, height) = match deck.has_clues() {
        true if has_long_clues(deck) => (3, 80.0),
        true => (5, 60.0),
        false if deck.balls().are_words() => (4, 60.0),
        false => (8, 60.0),
    };
    let balls: Vec<Ball> = deck.balls().iter().collect();
    flow.table(&balls, columns, height, |flow, &ball, bounds| {
        flow.canvas.rect(bounds, CUT);
        // The code sorts mixed slips, and shows which way up a 6 is.
        let (body, foot) = bounds.inset(4.0).split_bottom(8.0);
        let (call, aside) = slip_text(deck, ball);
        let (body, below) =
            body.split_bottom(if aside.is_empty() { 0.0 } else { 0.3 * body.height });
        let size = if columns == 8 {
            26.0
        } else if columns == 3 {
            13.0
        } else {
            18.0
        };
        flow.label(&call, Style::bold(size), body)?;
        flow.label(&aside, Style::regular(9.0).coloured(QUIET_INK), below)?;
        flow.label(deck.code(), Style::regular(6.0).coloured(QUIET_INK), foot)
    })
}

/// What the caller reads out, and a smaller line: a ball's column, or its other clues.
fn slip_text(deck: &Deck, ball: Ball) -> (String, String) {
    let name = deck.balls().name(ball);
    let column = match name {
        BallName::Number(number) => deck.game().column_of(number),
        BallName::Word(_) => None,
    };
    match (deck.clues(ball), deck.game(), column) {
        ([clue], ..) => (clue.clone(), String::new()),
        ([clue, others @ ..], ..) => (clue.clone(), format!("or {}", joined(others))),
        (_, Game::Ball75, Some(column)) => {
            (format!("{}\u{a0}{name}", Game::LETTERS[column]), String::new())
        }
        (_, Game::Ball80, Some(column)) => (name.to_string(), Game::COLOURS[column].into()),
        _ => (name.to_string(), String::new()),
    }
}

fn joined(clues: &[String]) -> String {
    clues[..clues.len().min(MOST_CLUES)].join("; ")
}

fn has_long_clues(deck: &Deck) -> bool {
    deck.balls().iter().flat_map(|ball| deck.clues(ball)).any(|clue| clue.chars().count() > 14)
}
