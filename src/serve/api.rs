//! The app's routes, under `/api`.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::StreamExt;

use super::error::refuse;
use super::{Site, guard, work};
use crate::app::{self, ROUTES, Refusal, Reply, Route};

/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(30);

/// Carries a file's warnings: a JSON list in Base64, since they quote users' words.
const WARNINGS: &str = "cubingo-warnings";

/// The language that a page is read in, which its switch may have made another than the browser's.
const LANGUAGE: &str = "cubingo-language";

pub(super) fn routes() -> Router<Arc<Site>> {
    ROUTES.iter().fold(Router::new(), |router, route| {
        let method = if route.is_get { MethodFilter::GET } else { MethodFilter::POST };
        let answer = async move |State(site), request| answer(site, route, request).await;
        router.route(&format!("/api/{}", route.name), on(method, answer))
    })
}

async fn answer(
    site: Arc<Site>,
    route: &'static Route,
    request: Request,
) -> Result<Response, Refusal> {
    let phone = guard::admit(route.asker, request.headers(), &site.key)?;
    let language = request.headers().get(LANGUAGE).and_then(|tag| tag.to_str().ok());
    let language = language.unwrap_or_default().to_owned();
    let Ok(body) = tokio::time::timeout(PATIENCE, read(route, request.into_body())).await else {
        return Ok(refuse(StatusCode::REQUEST_TIMEOUT, "the request came too slowly"));
    };
    let body = body?;
    let reply = work::run(route, move |progress| {
        site.app.answer(
            route,
            &app::Request { body: &body, phone: &phone, language: &language, progress },
        )
    });
    Ok(match reply.await? {
        Reply::Json(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Reply::File(file) => {
            let warnings = BASE64_STANDARD.encode(serde_json::to_vec(&file.warnings)?);
            let headers = [(header::CONTENT_TYPE.as_str(), file.media_type), (WARNINGS, &warnings)];
            (headers, file.bytes).into_response()
        }
    })
}

/// A body of any type, refused as soon as it is known to be too large.
async fn read(route: &Route, body: Body) -> Result<Vec<u8>, Refusal> {
    route.check_size(body.size_hint().lower().try_into().unwrap_or(usize::MAX))?;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await.transpose()? {
        route.check_size(bytes.len() + chunk.len())?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
