//! A request's JSON body, read within a size and a time.

use std::time::Duration;

use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;

use super::Refusal;
use crate::prose::grouped;

/// The most bytes in an ordinary body.
const SMALL: usize = 64 << 10;

/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(30);

/// A JSON body of at most `LIMIT` bytes, whatever type it claims. No body reads as `{}`.
pub(super) struct Input<T, const LIMIT: usize = SMALL>(pub T);

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Input<T, LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let late = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request came too slowly");
        let body = tokio::time::timeout(PATIENCE, read(request, LIMIT)).await.map_err(late)??;
        let json = match body.trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Refusal::bad("the request must be a JSON object")),
        };
        let misread = |error| Refusal::bad(format!("the request was not understood: {error}"));
        serde_json::from_slice(json).map(Self).map_err(misread)
    }
}

async fn read(request: Request, limit: usize) -> Result<Vec<u8>, Refusal> {
    let too_large = || {
        let message =
            format!("that is too much to send: the limit is {} KiB", grouped(limit >> 10));
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    let mut chunks = request.into_body().into_data_stream();
    if axum::body::HttpBody::size_hint(&chunks).lower() > limit as u64 {
        return Err(too_large());
    }
    let mut body = Vec::new();
    while let Some(chunk) = chunks.next().await.transpose()? {
        if body.len() + chunk.len() > limit {
            return Err(too_large());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}
