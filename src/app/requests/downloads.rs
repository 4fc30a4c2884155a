//! The open deck as files, and its odds. Only a deck that is safe in a log is ever printed.

use serde::Deserialize;

use super::{Download, Nothing, Visit};
use crate::app::Refusal;
use crate::app::evening::Evening;
use crate::app::record::Record;
use crate::app::view::Outlook;
use crate::formats::write_deck_json;
use crate::print::{Drawn, Paper, PrintOptions, call_list_pdf, deck_pdf};

pub(super) fn deck_file(app: &Visit<'_>, _: Nothing) -> Result<Download, Refusal> {
    let mut bytes = Vec::new();
    let now = app.now();
    let deck = match &now.game()?.night {
        // A deck's file bears its own code, not the books'.
        Some(night) if !night.game()?.page.bought => {
            &night.books.deck(night.game()?, app.progress)?
        }
        _ => now.game()?.whole_deck()?,
    };
    write_deck_json(deck, &mut bytes)?;
    Ok(Download::of("application/json", bytes))
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct PrintCards {
    paper: Paper,
    per_page: Option<usize>,
    caller_sheet: bool,
    /// The cards to print, in play or not; empty for those in play.
    only: String,
}

impl PrintCards {
    fn options(&self, game: &Evening) -> PrintOptions {
        let &Self { paper, per_page, caller_sheet, .. } = self;
        let (title, is_prepared) = (Some(game.title.clone()), game.round.draw.order().is_some());
        PrintOptions { paper, per_page, caller_sheet, title, is_prepared }
    }
}

/// The cards, for the game in hand.
pub(super) fn cards(app: &Visit<'_>, asked: PrintCards) -> Result<Download, Refusal> {
    let now = app.now();
    let game = now.game()?;
    let deck = &game.cards_to_print(&asked.only)?;
    Ok(deck_pdf(deck, &asked.options(game), &app.fonts()?, app.progress)?.into())
}

/// The prepared order as a list to read out.
pub(super) fn call_list(app: &Visit<'_>, asked: PrintCards) -> Result<Download, Refusal> {
    let now = app.now();
    let game @ Evening { round, .. } = now.game()?;
    let (deck, prepared) = (round.in_play.deck()?, round.draw.order());
    let prepared =
        prepared.ok_or_else(|| Refusal::conflict("a random draw has no order to print"))?;
    let drawn = Drawn { is_prepared: true, seed: prepared.clue_seed() };
    Ok(call_list_pdf(deck, &prepared.order, drawn, &asked.options(game), &app.fonts()?)?.into())
}

pub(super) fn record(app: &Visit<'_>, asked: PrintCards) -> Result<Download, Refusal> {
    Ok(Record::report(app.now().game()?).pdf(asked.paper, &app.fonts()?)?.into())
}

fn outlook(app: &Visit<'_>, closely: bool) -> Result<Outlook, Refusal> {
    let now = app.now();
    Outlook::of(now.game()?, closely, &app.words, app.progress)
}

pub(super) fn odds(app: &Visit<'_>, _: Nothing) -> Result<Outlook, Refusal> {
    outlook(app, false)
}

pub(super) fn close_odds(app: &Visit<'_>, _: Nothing) -> Result<Outlook, Refusal> {
    outlook(app, true)
}
