//! The open deck as files, and its odds. Only a deck that is safe in a log is ever printed.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use serde::Deserialize;

use super::{Answer, Shared, json, pdf};
use crate::formats::write_deck_json;
use crate::print::{self, Paper};
use crate::serve::game::Sitting;
use crate::serve::input::Input;
use crate::serve::view::Outlook;
use crate::serve::{Hall, Refusal, work};

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/game/deck.json", get(deck_file))
        .route("/api/game/cards.pdf", post(cards))
        .route("/api/game/odds", get(odds))
}

/// The open game, if its cards are known.
fn with_cards(hall: &Hall) -> Result<Sitting, Refusal> {
    match hall.now().sitting()? {
        sitting if sitting.kit.bought => Err(Refusal::conflict("this game has no deck")),
        sitting => Ok(sitting.clone()),
    }
}

async fn deck_file(State(hall): Shared) -> Answer {
    let sitting = with_cards(&hall)?;
    work::run(move |_| {
        let mut file = Vec::new();
        write_deck_json(&sitting.kit.deck, &mut file)?;
        Ok(([(header::CONTENT_TYPE, "application/json")], file).into_response())
    })
    .await
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pages {
    paper: Paper,
    per_page: Option<usize>,
    caller_sheet: bool,
}

/// The cards in play, for the game in hand.
async fn cards(State(hall): Shared, Input(pages): Input<Pages>) -> Answer {
    let Sitting { round, settings, .. } = with_cards(&hall)?;
    let Pages { paper, per_page, caller_sheet } = pages;
    let options =
        print::PrintOptions { paper, per_page, caller_sheet, title: Some(settings.title) };
    let file = work::run(move |_| {
        Ok(print::deck_pdf(
            round.deck(),
            &options,
            &crate::print::Fonts::new(Box::new(crate::cli::system_fonts::SystemFonts::default()))?,
            crate::Progress::NONE,
        )?
        .bytes)
    })
    .await?;
    pdf(file)
}

async fn odds(State(hall): Shared) -> Answer {
    let sitting = with_cards(&hall)?;
    work::run(move |progress| json(Outlook::of(sitting.round.deck(), progress)?)).await
}
