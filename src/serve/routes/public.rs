//! What the projector and the phones may do: watch, take a card, and claim.

use std::convert::Infallible;
use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::{Value, json};

use super::{Answer, Shared, json};
use crate::serve::game::{Event, Sitting};
use crate::serve::view::{CardView, Screen, verdict_for_player};
use crate::serve::{Hall, Refusal, guard, work};

/// A quiet stream still says something, so that each end finds out when the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(10);

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/screen", get(async |State(hall): Shared| json(Screen::of(&hall.now()))))
        .route("/api/screen/events", get(events))
        .route("/api/screen/join.svg", get(join_code))
        .route("/api/player/card", post(take_card))
        .route("/api/player/claim", post(claim))
}

/// Server-sent events: the whole screen at once, and again after each change.
async fn events(State(hall): Shared) -> impl IntoResponse {
    let mut moments = hall.listen();
    moments.mark_changed();
    let stream = futures_util::stream::unfold(moments, async |mut moments| {
        let event = match tokio::time::timeout(HEARTBEAT, moments.changed()).await {
            Ok(changed) => changed.ok().map(|()| moments.borrow_and_update().broadcast.clone())?,
            Err(_) => Bytes::from_static(b"event: beat\ndata:\n\n"),
        };
        Some((Ok::<_, Infallible>(event), moments))
    });
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(stream))
}

async fn join_code(State(hall): Shared) -> Answer {
    let join = hall.now().join.clone();
    let join = join.ok_or_else(|| Refusal::conflict("phones cannot reach this server"))?;
    let code = QrCode::encode_text(&join, QrCodeEcc::Medium)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg(&code)).into_response())
}

fn svg(code: &QrCode) -> String {
    // Scanners need this many blank modules on each side.
    const MARGIN: i32 = 4;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let mut path = String::new();
    for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
        let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
    }
    let side = code.size() + 2 * MARGIN;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' \
         shape-rendering='crispEdges'><path fill='#fff' d='M0 0h{side}v{side}H0z'/>\
         <path d='{path}'/></svg>"
    )
}

/// The secret that a phone has made up for itself.
fn phone(headers: &HeaderMap) -> Result<String, Refusal> {
    let is_sound = |token: &&str| {
        (16..=64).contains(&token.len()) && token.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let message = "a phone must name itself with 16 to 64 letters and digits";
    let token = guard::bearer(headers).filter(is_sound).map(str::to_owned);
    token.ok_or_else(|| Refusal::new(StatusCode::UNAUTHORIZED, message))
}

/// The phone's card, among those in play.
fn card_of(sitting: &Sitting, phone: &str) -> Result<usize, Refusal> {
    let id = sitting.phones.card_of(phone);
    let id = id.ok_or_else(|| Refusal::conflict("this phone has no card"))?;
    let deck = sitting.round.deck();
    let card = deck.cards().position(|card| card.id() == id);
    card.ok_or_else(|| {
        Refusal::conflict(format!("your card, {id}, is not in play: ask the caller"))
    })
}

/// Gives a phone a card, or the one that it has.
async fn take_card(State(hall): Shared, headers: HeaderMap) -> Answer {
    let phone = phone(&headers)?;
    let mut moment = hall.now();
    // Most who ask have a card or can get none, and need not queue with the caller to hear so.
    if moment.sitting()?.joining(&phone)?.is_some() {
        let phone = phone.clone();
        let joined = hall.write(move |writer| match writer.now().sitting()?.joining(&phone)? {
            Some(event) => writer.record(&event),
            None => Ok(writer.now()),
        });
        moment = joined.await?;
    }
    let sitting = moment.sitting()?;
    json(CardView::of(sitting.round.deck(), card_of(sitting, &phone)?))
}

/// Answers a false claim at once, and passes a true one to the caller.
async fn claim(State(hall): Shared, headers: HeaderMap) -> Answer {
    let phone = phone(&headers)?;
    let (moment, asker) = (hall.now(), phone.clone());
    let (answer, shout) = work::aside(move || hear(moment.sitting()?, &asker)).await?;
    if shout.is_none() {
        return json(answer);
    }
    hall.write(move |writer| {
        let (answer, shout) = hear(writer.now().sitting()?, &phone)?;
        shout.map(|event| writer.record(&event)).transpose()?;
        json(answer)
    })
    .await
}

/// What to tell a phone that claims, and the event to record if its claim is good and new.
fn hear(sitting: &Sitting, phone: &str) -> Result<(Value, Option<Event>), Refusal> {
    let round = &sitting.round;
    round.check_not_over()?;
    let judged = sitting.judge_card(card_of(sitting, phone)?);
    let card = round.deck().card(judged.card).id().into_owned();
    let is_new = judged.standing.counts() && round.shouts.iter().all(|shout| shout.card != card);
    let answer = json!({ "standing": judged.standing, "text": verdict_for_player(&judged, round) });
    Ok((answer, is_new.then_some(Event::Shout { card })))
}
