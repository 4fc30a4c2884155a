//! The files of `web/`, embedded in the binary.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../web/", $name))),)*]
    };
}

/// Each file is served at `/NAME`, but a page `DIR/index.html` at `/DIR`.
const FILES: &[(&str, &str)] =
    embedded!["shared/api.js", "shared/dom.js", "shared/icon.svg", "shared/style.css",];

pub(super) fn routes() -> Router {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = name.trim_end_matches("index.html").trim_end_matches('/');
        let file = ([(header::CONTENT_TYPE, media_type(name))], text);
        router.route(&format!("/{path}"), get(async move || file))
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
