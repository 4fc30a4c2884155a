//! Games that can be opened again: from the journal, or from a file.

use serde::{Deserialize, Serialize};

use super::{Changed, Download, Nothing, Request, changed};
use crate::app::journal::{SavedEntry, is_saved_game};
use crate::app::upload::{LARGEST_SAVED_GAME, Upload};
use crate::app::{App, JournalError, Refusal};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SavedList {
    saved: Vec<SavedEntry>,
}

pub(super) fn list(app: &App, _: &Request<'_>, _: Nothing) -> Result<SavedList, Refusal> {
    Ok(SavedList { saved: app.writer().library.saved().map_err(Refusal::of_journal)? })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenSaved {
    name: String,
}

pub(super) fn open(app: &App, _: &Request<'_>, OpenSaved { name }: OpenSaved) -> Changed {
    let opened = app.writer().open(|library, host| library.open(&name, host));
    changed(opened.map_err(Refusal::of_journal))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenFile {
    file: Upload,
}

pub(super) fn upload(app: &App, _: &Request<'_>, OpenFile { file }: OpenFile) -> Changed {
    let log = file.bytes(LARGEST_SAVED_GAME)?;
    if !is_saved_game(&log) {
        return Err(Refusal::bad(
            "that is not a saved game: to play its cards, choose A deck file",
        ));
    }
    let opened = app.writer().open(|library, host| library.take_in("that file", &log, host));
    changed(opened.map_err(|error| match error {
        JournalError::Io { .. } => Refusal::of_journal(error),
        _ => error.into(),
    }))
}

/// The open game's log, which is all of it.
pub(super) fn download(app: &App, _: &Request<'_>, _: Nothing) -> Result<Download, Refusal> {
    let writer = app.writer();
    let log = writer
        .library
        .read(&app.now().game()?.name)
        .and_then(|log| log.ok_or(JournalError::Missing));
    let bytes = log.map_err(Refusal::of_journal)?;
    Ok(Download { media_type: "application/jsonl", bytes, warnings: Vec::new() })
}
