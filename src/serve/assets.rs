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
const FILES: &[(&str, &str)] = embedded![
    "caller/auto.js",
    "caller/caller.css",
    "caller/calling.js",
    "caller/cards.js",
    "caller/claims.js",
    "caller/desk.js",
    "caller/main.js",
    "caller/new-game.js",
    "caller/outlook.js",
    "caller/plan.js",
    "caller/setup.js",
    "caller/speech.js",
    "caller/stages.js",
    "caller/standings.js",
    "index.html",
    "nets/bench.js",
    "nets/downloads.js",
    "nets/drawing.js",
    "nets/editor.js",
    "nets/form.js",
    "nets/index.html",
    "nets/main.js",
    "nets/nets.css",
    "nets/slider.js",
    "nets/sources.js",
    "nets/stage.js",
    "play/index.html",
    "play/main.js",
    "play/play.css",
    "screen/index.html",
    "screen/main.js",
    "screen/screen.css",
    "shared/api.js",
    "shared/calls.js",
    "shared/card.js",
    "shared/display.css",
    "shared/display.js",
    "shared/dom.js",
    "shared/fit.js",
    "shared/forms.js",
    "shared/game.css",
    "shared/icon.svg",
    "shared/live.js",
    "shared/memory.js",
    "shared/style.css",
];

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
