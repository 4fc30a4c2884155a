//! cubingo's app for a Web Worker. `web/worker.js` is its other half.

mod fonts;
mod journal;

use std::io;
use std::ops::ControlFlow;

use cubingo::__app::{App, DeviceFonts, Host, Refusal, Reply, Request, Route};
use cubingo::Progress;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = browser)]
extern "C" {
    #[wasm_bindgen(js_name = fillRandomly)]
    fn fill_randomly(bytes: &mut [u8]);
    fn announce(screen: &str);
    fn progress(share: f64);
    #[wasm_bindgen(js_name = answerJson)]
    fn answer_json(json: &str);
    #[wasm_bindgen(js_name = answerFile)]
    fn answer_file(media_type: &str, bytes: &[u8], warnings: Vec<String>);
    fn refuse(json: &str);
}

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    fn warn(message: &str);
}

#[wasm_bindgen(js_namespace = Date)]
extern "C" {
    fn now() -> f64;
}

struct Browser;

impl Host for Browser {
    fn chance(&self) -> io::Result<u64> {
        let mut bytes = [0; 8];
        fill_randomly(&mut bytes);
        Ok(u64::from_le_bytes(bytes))
    }

    fn now(&self) -> u64 {
        (now() / 1000.0) as u64
    }

    fn fonts(&self) -> Box<dyn DeviceFonts> {
        Box::new(fonts::BrowserFonts)
    }

    fn announce(&self, screen: &str) {
        announce(screen);
    }

    fn warn(&self, message: &str) {
        warn(message);
    }
}

thread_local! {
    static APP: App = App::new(Box::new(Browser), Box::new(journal::Mirror));
}

/// Takes up the game as the browser has stored it. Gives the reason if it cannot be opened.
#[wasm_bindgen]
pub fn resume(revision: f64) -> Option<String> {
    APP.with(|app| {
        app.count_from(revision as u64);
        app.resume().err().map(|error| Refusal::of_journal(error).to_json())
    })
}

/// Answers a request through `answerJson`, `answerFile` or `refuse`.
#[wasm_bindgen]
pub fn answer(route: &str, body: &str, language: &str) {
    let watcher = |done, total| {
        progress(done as f64 / u64::max(total, 1) as f64);
        // The page cancels work by ending the worker.
        ControlFlow::Continue(())
    };
    let request =
        Request { body: body.as_bytes(), phone: "", language, progress: Progress::new(&watcher) };
    match Route::named(route).and_then(|route| APP.with(|app| app.answer(route, &request))) {
        Ok(Reply::Json(json)) => answer_json(&json),
        Ok(Reply::File(file)) => answer_file(file.media_type, &file.bytes, file.warnings),
        Err(refusal) => refuse(&refusal.to_json()),
    }
}
