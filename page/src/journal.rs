//! The worker's copy of what IndexedDB holds, which `web/mirror.js` keeps.

use std::io;

use cubingo::__app::{Journal, Listing};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = mirror)]
extern "C" {
    fn names() -> Vec<String>;
    #[wasm_bindgen(js_name = startOf)]
    fn start_of(name: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = changedAt)]
    fn changed_at(name: &str) -> f64;
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    fn write(name: &str, kept: f64, bytes: &[u8]);
    fn remove(name: &str);
    fn current() -> Option<String>;
    #[wasm_bindgen(js_name = setCurrent)]
    fn set_current(name: &str);
}

/// A write never fails here. The page stores all of a request's writes or none, and gives the
/// answer only if it has.
pub(crate) struct Mirror;

impl Journal for Mirror {
    fn list(&self) -> io::Result<Vec<Listing>> {
        let listing = |name: String| Listing {
            start: start_of(&name),
            changed: changed_at(&name) as u64,
            name,
        };
        Ok(names().into_iter().map(listing).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        read(name).map_err(|_| io::Error::other("it has not been fetched yet"))
    }

    fn write(&mut self, name: &str, log: &[u8]) -> io::Result<()> {
        self.append(name, 0, log)
    }

    fn append(&mut self, name: &str, kept: u64, bytes: &[u8]) -> io::Result<()> {
        write(name, kept as f64, bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        remove(name);
        Ok(())
    }

    fn current(&self) -> io::Result<Option<String>> {
        Ok(current())
    }

    fn set_current(&mut self, name: &str) -> io::Result<()> {
        set_current(name);
        Ok(())
    }

    fn place_of(&self, name: &str) -> String {
        format!("the browser's copy of {name}")
    }
}
