//! What the projector and the phones follow: the stream of screens, and the code to join by.

use std::convert::Infallible;
use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Site;
use crate::app::Refusal;

/// A quiet stream still says something, so that each end finds out when the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(4);

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/screen/events", get(events))
        .route("/api/screen/join.svg", get(join_code))
}

/// A screen as a server-sent event, written once for all listeners.
pub(super) fn event(screen: &str) -> Bytes {
    format!("data: {screen}\n\n").into()
}

/// The whole screen at once, and again after each change. A slow listener skips to the latest, so
/// nothing queues up for it.
async fn events(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let mut screens = site.screens.clone();
    screens.mark_changed();
    let stream = futures_util::stream::unfold(screens, async |mut screens| {
        let event = match tokio::time::timeout(HEARTBEAT, screens.changed()).await {
            Ok(changed) => changed.ok().map(|()| screens.borrow_and_update().clone())?,
            Err(_) => Bytes::from_static(b"event: beat\ndata:\n\n"),
        };
        Some((Ok::<_, Infallible>(event), screens))
    });
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(stream))
}

async fn join_code(State(site): State<Arc<Site>>) -> Result<impl IntoResponse, Refusal> {
    let join = site.app.now().join().cloned();
    let join = join.ok_or_else(|| Refusal::conflict("phones cannot reach this server"))?;
    let code = QrCode::encode_text(&join, QrCodeEcc::Medium)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg(&code)))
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
