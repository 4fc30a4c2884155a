//! The caller's side of a claim.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use serde::Deserialize;

use super::{Answer, Shared, desk, json};
use crate::serve::game::{Award, Claimants, Event};
use crate::serve::input::Input;
use crate::serve::view::{RulingView, Standings};
use crate::serve::{Hall, Refusal, work};

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/game/claims/check", post(check))
        .route("/api/game/claims/accept", post(accept))
        .route("/api/game/claims/dismiss", post(dismiss))
        .route("/api/game/claims/undo", post(undo))
        .route("/api/game/standings", get(standings))
}

async fn check(State(hall): Shared, Input(claimants): Input<Claimants>) -> Answer {
    let moment = hall.now();
    work::aside(move || {
        let sitting = moment.sitting()?;
        json(RulingView::of(&sitting.rule_on(&claimants)?, &sitting.round))
    })
    .await
}

#[derive(Deserialize)]
struct Accept {
    #[serde(flatten)]
    claimants: Claimants,
    /// The outcome that the caller saw. Another claim may have come in since.
    award: Option<Award>,
}

async fn accept(State(hall): Shared, Input(seen): Input<Accept>) -> Answer {
    let moment = hall.record(move |sitting| {
        let award = sitting.rule_on(&seen.claimants)?.award;
        if seen.award.is_some_and(|seen| seen != award) {
            return Err(Refusal::conflict("the game has moved on: look at the claims again"));
        }
        Ok(Event::Accept(award))
    });
    desk(&*moment.await?)
}

#[derive(Deserialize)]
struct Dismiss {
    card: String,
}

async fn dismiss(State(hall): Shared, Input(Dismiss { card }): Input<Dismiss>) -> Answer {
    desk(&*hall.record(|_| Ok(Event::Dismiss { card })).await?)
}

#[derive(Deserialize)]
struct Undo {
    /// How many accepted claims the caller saw.
    awards: Option<usize>,
}

async fn undo(State(hall): Shared, Input(Undo { awards }): Input<Undo>) -> Answer {
    let moment = hall.record(move |sitting| match awards {
        Some(seen) if seen != sitting.round.awards.len() => {
            Err(Refusal::conflict("the game has moved on: look at the prizes again"))
        }
        _ => Ok(Event::UndoAccept),
    });
    desk(&*moment.await?)
}

async fn standings(State(hall): Shared) -> Answer {
    let moment = hall.now();
    work::run(move |progress| json(Standings::of(moment.sitting()?, progress)?)).await
}
