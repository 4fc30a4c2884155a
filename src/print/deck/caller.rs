//! The caller's pages: the rules, a board, room for the order of the calls, and slips for a hat.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::entries::{Entries, draw_emoji};
use super::flow::{BODY, BOX, Flow, SMALL_PRINT, check_ball_count};
use super::how_to_win::{Diagram, diagrams, draw_cube_key, goal};
use super::sheet::CUT;
use super::{PrintOptions, QUIET_INK, code};
use crate::bingo::{Ball, BallName, Deck, Prize, Settle, TiePolicy};
use crate::print::{Fonts, Page, PrintError, Rect, Style};
use crate::words::{Words, say};

/// How many of an answer's clues are printed.
const MOST_CLUES: usize = 6;

const SECTION_GAP: f32 = 12.0;

type Section = fn(&mut Flow<'_>, &Deck) -> Result<(), PrintError>;

pub(super) fn pages(
    deck: &Deck,
    words: &Words,
    options: &PrintOptions,
    fonts: &Fonts,
) -> Result<Vec<Page>, PrintError> {
    check_ball_count(deck)?;
    let mut flow = Flow::new(super::ink(deck), words, options.paper, fonts);
    masthead(&mut flow, deck, options.title())?;
    let sections: &[Section] = match options.is_prepared {
        true => &[stages, prepared_order, board],
        false => &[stages, ties, board, order_of_calls],
    };
    for section in sections {
        flow.skip(SECTION_GAP);
        section(&mut flow, deck)?;
    }
    if !options.is_prepared {
        flow.new_page();
        slips(&mut flow, deck)?;
    }
    Ok(flow.finish())
}

fn masthead(flow: &mut Flow<'_>, deck: &Deck, title: Option<&str>) -> Result<(), PrintError> {
    let band = flow.take(36.0);
    let (left, right) = band.split_left(0.6 * band.width);
    let title = match title {
        Some(title) => say!(flow.words, "sheet-titled", title = title),
        None => say!(flow.words, "sheet-title"),
    };
    flow.label(&title, Style::bold(22.0).coloured(flow.ink).left(), left)?;
    let (above, facts) = right.split_top(20.0);
    flow.label(&code(deck, flow.words), Style::bold(14.0).right(), above)?;
    let stock = match deck.balls().are_words() {
        true if deck.shows_pictures() => "picture-count",
        true => "word-count",
        false => "ball-count",
    };
    let stock = say!(flow.words, stock, count = deck.balls().count());
    let (game, cards) = (flow.words.game(deck.game()), flow.words.cards(deck.card_count()));
    let summary = say!(flow.words, "sheet-summary", game = game, cards = cards, stock = stock);
    flow.label(&summary, Style::regular(9.5).coloured(QUIET_INK).right(), facts)
}

/// Every ball, where it is quick to find.
fn board(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading(&say!(flow.words, "sheet-board"), &say!(flow.words, "sheet-board-advice"))?;
    let mut balls: Vec<Ball> = deck.balls().iter().collect();
    if deck.balls().are_words() {
        let emoji = deck.balls().emoji();
        balls.sort_by_cached_key(|ball| match emoji.get(ball) {
            Some([_, name]) => sort_key(name),
            None => sort_key(&deck.balls().name(*ball).to_string()),
        });
    }
    if deck.has_clues() {
        return clue_board(flow, deck, &balls);
    }
    let (headings, palette) = (deck.kit().headings(), deck.look().palette());
    let is_lettered = !deck.game().letters().is_empty()
        && !headings.is_empty()
        && balls.iter().map(|&ball| deck.balls().name(ball)).eq((1..=75).map(BallName::Number));
    let (columns, height, size) = match deck.balls().are_words() {
        true if deck.shows_pictures() => (8, 58.0, 12.0),
        true => (5, 30.0, 12.0),
        false if is_lettered => (15, 36.0, 17.0),
        false => (10, 25.0, 17.0),
    };
    let boxes = columns + usize::from(is_lettered);
    let cell = Rect::new(0.0, 0.0, flow.width() / boxes as f32, height);
    let mut entries = Entries::new(deck, cell, size, true, flow.fonts)?;
    for (index, row) in balls.chunks(columns).enumerate() {
        let mut places = flow.take(height).grid(1, boxes, 0.0);
        if let Some(bounds) = is_lettered.then(|| places.next()).flatten() {
            flow.canvas.rect(bounds, BOX.filled(palette.band));
            let style = Style::bold(20.0).coloured(palette.on_band);
            flow.label(&headings[index], style, bounds.inset(1.0))?;
        }
        for (&ball, bounds) in row.iter().zip(places) {
            flow.canvas.rect(bounds, BOX);
            entries.draw(&mut flow.canvas, ball, bounds)?;
        }
    }
    Ok(())
}

/// A word without its case and accents, which is how most dictionaries file it.
fn sort_key(word: &str) -> String {
    word.to_lowercase().nfd().filter(|&character| !is_combining_mark(character)).collect()
}

/// The answers over their clues: the one place that shows both.
fn clue_board(flow: &mut Flow<'_>, deck: &Deck, balls: &[Ball]) -> Result<(), PrintError> {
    let (columns, height) = if has_long_clues(deck) { (3, 42.0) } else { (7, 40.0) };
    flow.table(balls, columns, height, |flow, &ball, bounds| {
        flow.canvas.rect(bounds, BOX);
        let (answer, below) = bounds.inset(2.5).split_top(15.0);
        flow.label(&deck.balls().name(ball).to_string(), Style::bold(12.0), answer)?;
        flow.label(&joined(deck.clues(ball)), SMALL_PRINT, below)
    })
}

fn order_of_calls(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    let advice =
        (deck.rules().settle == Settle::Countback).then(|| say!(flow.words, "sheet-order-advice"));
    flow.heading(&say!(flow.words, "sheet-order"), &advice.unwrap_or_default())?;
    let calls: Vec<usize> = (1..=deck.balls().count()).collect();
    let columns = if deck.balls().are_words() { 5 } else { 15 };
    flow.table(&calls, columns, 32.0, |flow, &call, bounds| {
        flow.canvas.rect(bounds, BOX);
        flow.label(
            &say!(flow.words, "ordinal", count = call),
            Style::regular(6.0).coloured(QUIET_INK).left(),
            bounds.inset(1.5).split_top(7.5).0,
        )
    })
}

fn stages(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading(
        &say!(flow.words, "sheet-how"),
        &say!(flow.words, "sheet-how-advice", code = deck.code()),
    )?;
    let (rules, mut turn) = (deck.rules(), 0);
    let mut prizes = Vec::new();
    for prize @ Prize { pattern, .. } in &rules.prizes {
        turn += usize::from(!prize.alongside);
        let shown = diagrams(deck, pattern)?;
        let goal = goal(deck, flow.words, pattern, shown.len(), shown.len());
        let name = flow.words.with_places(flow.words.prize(deck.game(), pattern), prize);
        let sentence = match rules.prizes.len() {
            1 => say!(flow.words, "sheet-mark", goal = flow.words.with_places(goal, prize)),
            _ => say!(flow.words, "sheet-prize-mark", turn = turn, prize = name, goal = goal),
        };
        prizes.push((pattern, sentence, shown));
    }
    if deck.shape().is_cube() {
        for (pattern, sentence, _) in prizes {
            flow.paragraph("", &sentence)?;
            let (patterns, bounds) = (std::slice::from_ref(pattern), flow.take(40.0));
            draw_cube_key(&mut flow.canvas, deck, flow.words, patterns, bounds, flow.fonts)?;
        }
    } else if prizes.len() > 3 && prizes.iter().all(|(.., shown)| shown.len() == 1) {
        // In one column they would push the order of the calls off the page.
        flow.table(&prizes, 2, 34.0, |flow, (_, sentence, shown), bounds| {
            let (picture, words) = bounds.split_left(56.0);
            let (room, aspect) = (picture.inset(3.0), shown[0].aspect());
            let height = room.height.min(room.width / aspect);
            shown[0].draw(&mut flow.canvas, Rect { width: height * aspect, height, ..room });
            flow.label(sentence, BODY, words.inset(2.0))
        })?;
    } else {
        prizes.iter().try_for_each(|(_, sentence, shown)| stage(flow, sentence, shown))?;
    }
    match rules.has_alongside() {
        true => flow.paragraph("", &say!(flow.words, "sheet-alongside")),
        false => Ok(()),
    }
}

/// A stage's goal, with its diagrams in rows beside it.
fn stage(flow: &mut Flow<'_>, goal: &str, diagrams: &[Diagram]) -> Result<(), PrintError> {
    const TEXT_WIDTH: f32 = 240.0;
    const GAP: f32 = 8.0;
    let (aspect, room) = (diagrams[0].aspect(), flow.width() - TEXT_WIDTH);
    let height = (if aspect > 2.0 { 20.0_f32 } else { 30.0 }).min((room - GAP) / aspect);
    let step = height * aspect + GAP;
    for (index, row) in diagrams.chunks(((room / step) as usize).max(1)).enumerate() {
        let (words, beside) = flow.take(height.max(15.0)).split_left(TEXT_WIDTH);
        if index == 0 {
            flow.label(goal, BODY, words.split_left(TEXT_WIDTH - GAP).0)?;
        }
        for (at, diagram) in row.iter().enumerate() {
            diagram.draw(
                &mut flow.canvas,
                Rect::new(beside.x + at as f32 * step, beside.y, step - GAP, height),
            );
        }
        flow.skip(6.0);
    }
    Ok(())
}

/// What the order promises is on its own list, since each game has another.
fn prepared_order(flow: &mut Flow<'_>, _: &Deck) -> Result<(), PrintError> {
    flow.heading(&say!(flow.words, "sheet-prepared"), "")?;
    flow.paragraph("", &say!(flow.words, "sheet-prepared-advice"))?;
    flow.words.prepared_truths().iter().try_for_each(|truth| flow.paragraph("•", truth))
}

fn ties(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    let settle = deck.rules().settle;
    let advice =
        if settle == Settle::Countback { "sheet-ties-advice" } else { "sheet-rule-advice" };
    flow.heading(&say!(flow.words, "sheet-ties"), &say!(flow.words, advice))?;
    flow.paragraph("", &flow.words.tie_rule(settle))?;
    if deck.ties() != TiePolicy::None {
        return Ok(());
    }
    flow.skip(4.0);
    let cards = flow.words.cards(deck.dealt_count());
    if deck.promises_no_ties() {
        flow.paragraph("", &say!(flow.words, "sheet-tie-free", cards = cards))?;
        for (number, limit) in (1..).zip(flow.words.tie_free_limits()) {
            flow.paragraph(&format!("{number}."), &limit)?;
        }
        return Ok(());
    }
    flow.paragraph(
        "",
        &say!(flow.words, "sheet-tie-free-lapsed", count = deck.card_count(), cards = cards),
    )
}

/// One slip for each ball, however many clues it has, so that the draw is fair.
fn slips(flow: &mut Flow<'_>, deck: &Deck) -> Result<(), PrintError> {
    flow.heading(&say!(flow.words, "sheet-slips"), &say!(flow.words, "sheet-slips-advice"))?;
    flow.skip(4.0);
    let (columns, height, size) = match deck.has_clues() {
        true if has_long_clues(deck) => (3, 85.0, 13.0),
        true => (5, 57.0, 18.0),
        false if deck.shows_pictures() => (5, 112.0, 12.0),
        false if deck.balls().are_words() => (4, 62.0, 16.0),
        false => (8, 57.0, 28.0),
    };
    let (balls, emoji) = (Vec::from_iter(deck.balls().iter()), deck.balls().emoji());
    let nickname_height = if deck.look().nicknames.is_empty() { 0.0 } else { 20.0 };
    flow.table(&balls, columns, height + nickname_height, |flow, &ball, bounds| {
        // Neighbours draw a shared side in one direction, so that their dashes coincide.
        let [top_left, top_right, bottom_right, bottom_left] = bounds.corners();
        for corner in [top_right, bottom_left] {
            flow.canvas.line(top_left, corner, CUT);
            flow.canvas.line(corner, bottom_right, CUT);
        }
        // The code sorts mixed slips, and shows which way up a 6 is.
        let (body, foot) = bounds.inset(4.0).split_bottom(7.5);
        let body = Rect::around(body.centre(), 0.92 * body.width, body.height);
        let (body, below) = body.split_bottom(nickname_height);
        if let Some(nickname) = deck.kit().nickname(ball) {
            flow.label(nickname, Style::regular(8.0), below)?;
        }
        match deck.clues(ball) {
            [] => name_slip(flow, deck, ball, emoji.get(&ball), size, body)?,
            [clue] => flow.label(clue, Style::bold(size), body)?,
            [clue, others @ ..] => {
                let (first, rest) = body.split_top(0.55 * body.height);
                flow.label(clue, Style::bold(size), first)?;
                flow.label(
                    &say!(flow.words, "sheet-other-clues", clues = joined(others)),
                    SMALL_PRINT,
                    rest,
                )?;
            }
        }
        flow.label(deck.code(), Style::regular(6.0).coloured(QUIET_INK), foot)
    })
}

/// A ball's name, under its picture, or under the letter or colour that is called with it.
fn name_slip(
    flow: &mut Flow<'_>,
    deck: &Deck,
    ball: Ball,
    emoji: Option<&[&str; 2]>,
    size: f32,
    bounds: Rect,
) -> Result<(), PrintError> {
    let name = deck.balls().name(ball).to_string();
    let (above, below) = bounds.split_bottom(1.4 * size);
    if let Some(picture) = deck.picture(ball) {
        flow.canvas.picture(picture, &name, above);
        return flow.label(&name, Style::bold(size), below);
    } else if let Some([emoji, name]) = emoji {
        draw_emoji(&mut flow.canvas, emoji, above, flow.fonts)?;
        return flow.label(name, Style::bold(size), below);
    }
    let Some(heading) = flow.words.called_with(deck, ball) else {
        return flow.label(&name, Style::bold(size), bounds);
    };
    let (above, below) = bounds.split_top(0.32 * bounds.height);
    flow.label(&heading, Style::bold(size).coloured(flow.ink), above)?;
    flow.label(&name, Style::bold(size), below)
}

/// Clues in a list. A long one takes two lines, and breaks between clues.
fn joined(clues: &[String]) -> String {
    let clues = &clues[..clues.len().min(MOST_CLUES)];
    let on_a_line = if clues.len() > 2 { clues.len().div_ceil(2) } else { 2 };
    clues.chunks(on_a_line).map(|line| line.join("; ")).collect::<Vec<_>>().join(";\n")
}

fn has_long_clues(deck: &Deck) -> bool {
    deck.balls().iter().flat_map(|ball| deck.clues(ball)).any(|clue| clue.chars().count() > 14)
}
