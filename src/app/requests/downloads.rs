//! The open deck as files, and its odds. Only a deck that is safe in a log is ever printed.

use serde::Deserialize;

use super::{Download, Nothing, Request};
use crate::app::game::SavedGame;
use crate::app::view::Outlook;
use crate::app::{App, Refusal};
use crate::formats::write_deck_json;
use crate::print::{Paper, PrintOptions, deck_pdf};

/// The open game, if its cards are known.
fn with_cards(app: &App) -> Result<SavedGame, Refusal> {
    match app.now().game()? {
        game if game.dealt.bought => Err(Refusal::conflict("this game has no deck")),
        game => Ok(game.clone()),
    }
}

pub(super) fn deck_file(app: &App, _: &Request<'_>, _: Nothing) -> Result<Download, Refusal> {
    let mut bytes = Vec::new();
    write_deck_json(&with_cards(app)?.dealt.deck, &mut bytes)?;
    Ok(Download { media_type: "application/json", bytes, warnings: Vec::new() })
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct PrintCards {
    paper: Paper,
    per_page: Option<usize>,
    caller_sheet: bool,
}

/// The cards in play, for the game in hand.
pub(super) fn cards(
    app: &App,
    request: &Request<'_>,
    asked: PrintCards,
) -> Result<Download, Refusal> {
    let SavedGame { round, settings, .. } = with_cards(app)?;
    let PrintCards { paper, per_page, caller_sheet } = asked;
    let options = PrintOptions { paper, per_page, caller_sheet, title: Some(settings.title) };
    Ok(deck_pdf(round.deck(), &options, &app.fonts()?, request.progress)?.into())
}

pub(super) fn odds(app: &App, request: &Request<'_>, _: Nothing) -> Result<Outlook, Refusal> {
    Outlook::of(with_cards(app)?.round.deck(), false, request.progress)
}

pub(super) fn close_odds(app: &App, request: &Request<'_>, _: Nothing) -> Result<Outlook, Refusal> {
    Outlook::of(with_cards(app)?.round.deck(), true, request.progress)
}
