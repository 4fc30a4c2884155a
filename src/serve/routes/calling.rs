//! Calling balls, taking them back, and changing what is played.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Answer, Shared, chance, desk};
use crate::bingo::single_winner;
use crate::serve::game::{Event, Name, Rules, Table};
use crate::serve::input::Input;
use crate::serve::{Hall, Refusal, work};

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/game", get(async |State(hall): Shared| desk(&hall.now())))
        .route("/api/game/calls", post(call))
        .route("/api/game/undo", post(undo))
        .route("/api/game/reveal", post(reveal))
        .route("/api/game/new", post(new_game))
        .route("/api/game/in-play", post(put_in_play))
        .route("/api/game/in-play/card", post(mark_card))
        .route("/api/game/settings", post(change_settings))
        .route("/api/game/collect", post(collect))
}

/// A misspelt field must not pass for a plain draw.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Call {
    after: Option<usize>,
    /// The ball that came from a real cage.
    ball: Option<Name>,
}

async fn call(State(hall): Shared, Input(Call { after, ball }): Input<Call>) -> Answer {
    let moment = hall.record(move |sitting| {
        sitting.round.check_after(after)?;
        match ball {
            None => sitting.drawing([chance()?, chance()?]),
            Some(Name::Number(number)) => sitting.entering(&number.to_string(), chance()?),
            Some(Name::Word(typed)) => sitting.entering(&typed, chance()?),
        }
    });
    desk(&*moment.await?)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Undo {
    after: Option<usize>,
}

async fn undo(State(hall): Shared, Input(Undo { after }): Input<Undo>) -> Answer {
    let moment = hall.record(move |sitting| {
        sitting.round.check_after(after)?;
        sitting.round.undoing()
    });
    desk(&*moment.await?)
}

#[derive(Deserialize)]
struct Reveal {
    call: usize,
}

async fn reveal(State(hall): Shared, Input(Reveal { call }): Input<Reveal>) -> Answer {
    desk(&*hall.record(move |_| Ok(Event::Reveal { call })).await?)
}

#[derive(Deserialize)]
struct NewGame {
    #[serde(flatten)]
    rules: Rules,
    #[serde(default)]
    single_winner: bool,
}

async fn new_game(State(hall): Shared, Input(asked): Input<NewGame>) -> Answer {
    let rules = asked.rules;
    if !asked.single_winner {
        return desk(&*hall.record(|sitting| Ok(sitting.starting(rules, None))).await?);
    }
    let before = hall.now().sitting()?.clone();
    if before.kit.bought {
        return Err(Refusal::conflict("an order can be prepared only for cards that are known"));
    }
    let (before, rules, order) = work::run(move |_| {
        let table = Table::new(&before.kit, &before.only, &rules)?;
        Ok((before, rules, single_winner(&table.deck, chance()?)?))
    })
    .await?;
    let moment = hall.record(move |sitting| {
        if (&sitting.name, &sitting.only) != (&before.name, &before.only) {
            return Err(Refusal::conflict("the cards changed while the order was prepared"));
        }
        Ok(sitting.starting(rules, Some(&order)))
    });
    desk(&*moment.await?)
}

#[derive(Deserialize)]
struct InPlay {
    only: String,
}

async fn put_in_play(State(hall): Shared, Input(InPlay { only }): Input<InPlay>) -> Answer {
    desk(&*hall.record(move |_| Ok(Event::InPlay { only: only.trim().to_owned() })).await?)
}

#[derive(Deserialize)]
struct Mark {
    card: String,
    in_play: bool,
}

async fn mark_card(State(hall): Shared, Input(Mark { card, in_play }): Input<Mark>) -> Answer {
    desk(&*hall.record(move |sitting| sitting.marking(&card, in_play)).await?)
}

/// Changes the settings that are named, and keeps the others.
async fn change_settings(State(hall): Shared, Input(changes): Input<Map<String, Value>>) -> Answer {
    let moment = hall.record(|sitting| {
        let mut settings = serde_json::to_value(&sitting.settings)?;
        for (name, value) in changes {
            let unknown = || Refusal::bad(format!("there is no setting {name}"));
            *settings.get_mut(&name).ok_or_else(unknown)? = value;
        }
        Ok(Event::Settings(serde_json::from_value(settings)?))
    });
    desk(&*moment.await?)
}

async fn collect(State(hall): Shared) -> Answer {
    desk(&*hall.record(|_| Ok(Event::Collect)).await?)
}
