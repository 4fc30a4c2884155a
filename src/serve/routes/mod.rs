//! The routes. Those of `public` and `nets` need no key, and all others do.

mod calling;
mod claims;
mod downloads;
mod nets;
mod public;
mod setup;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, middleware};

use super::hall::Moment;
use super::view::Desk;
use super::{Hall, Refusal, guard};

type Shared = State<Arc<Hall>>;
type Answer = Result<Response, Refusal>;

pub(super) fn routes(hall: Arc<Hall>) -> Router {
    Router::new()
        .merge(calling::routes())
        .merge(claims::routes())
        .merge(downloads::routes())
        .merge(setup::routes())
        .route_layer(middleware::from_fn_with_state(hall.clone(), guard::caller_only))
        .merge(nets::routes())
        .merge(public::routes())
        .with_state(hall)
}

fn json(value: impl serde::Serialize) -> Answer {
    Ok(Json(value).into_response())
}

fn pdf(file: Vec<u8>) -> Answer {
    Ok(([(header::CONTENT_TYPE, "application/pdf")], file).into_response())
}

/// The game as the caller sees it, which is the answer to every change.
fn desk(moment: &Moment) -> Answer {
    json(Desk::of(moment))
}

/// Random bits from the operating system.
fn chance() -> Result<u64, Refusal> {
    let failed = |error| format!("the operating system gave no randomness: {error}");
    getrandom::u64().map_err(|error| Refusal::internal(failed(error)))
}
