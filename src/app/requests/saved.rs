//! Games that can be opened again: from the journal, or from a file.

use serde::{Deserialize, Serialize};

use super::{Changed, Download, Nothing, Visit};
use crate::app::evening::{Choices, Event};
use crate::app::journal::{SavedEntry, is_saved_game};
use crate::app::plan::Plan;
use crate::app::upload::{LARGEST_SAVED_GAME, Upload};
use crate::app::{JournalError, Refusal};
use crate::words::saying;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SavedList {
    saved: Vec<SavedEntry>,
}

pub(super) fn list(app: &Visit<'_>, _: Nothing) -> Result<SavedList, Refusal> {
    let saved = app.writer().library.saved().map_err(Refusal::of_journal)?;
    Ok(SavedList { saved: saved.into_iter().map(|entry| entry.in_words(&app.words)).collect() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Named {
    pub name: String,
}

pub(super) fn open(app: &Visit<'_>, Named { name }: Named) -> Changed {
    let opened = app.writer().open(|library, host| library.open(&name, host));
    app.changed(opened.map_err(Refusal::of_journal))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rename {
    name: String,
    title: String,
}

pub(super) fn rename(app: &Visit<'_>, Rename { name, title }: Rename) -> Changed {
    let retitled = Event::Settings(Choices { title: Some(title), ..Choices::default() });
    let mut writer = app.writer();
    match app.now().game.as_ref().filter(|game| game.name == name) {
        Some(_) => app.changed(writer.record(&[retitled])),
        None => {
            writer.library.amend(&name, &*app.host, retitled)?;
            app.changed(Ok(writer.publish(|_| {})))
        }
    }
}

pub(super) fn delete(app: &Visit<'_>, Named { name }: Named) -> Changed {
    let mut writer = app.writer();
    writer.library.remove(&name).map_err(Refusal::of_journal)?;
    app.changed(
        Ok(writer.publish(|snapshot| drop(snapshot.game.take_if(|game| game.name == name)))),
    )
}

/// What a game was dealt from, to edit and deal again.
pub(super) fn plan(app: &Visit<'_>, Named { name }: Named) -> Result<Plan, Refusal> {
    Plan::of(&app.writer().library.look_at(&name).map_err(Refusal::of_journal)?)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenFile {
    file: Upload,
}

pub(super) fn upload(app: &Visit<'_>, OpenFile { file }: OpenFile) -> Changed {
    let log = file.bytes(LARGEST_SAVED_GAME)?;
    if !is_saved_game(&log) {
        return Err(Refusal::bad(saying!("refused-not-a-game")));
    }
    let opened = app.writer().open(|library, host| library.take_in("that file", &log, host));
    app.changed(opened.map_err(|error| match error {
        JournalError::Io { .. } => Refusal::of_journal(error),
        _ => error.into(),
    }))
}

/// A game's log, which is all of it. It writes nothing, so it works when the journal is full.
pub(super) fn download(app: &Visit<'_>, Named { name }: Named) -> Result<Download, Refusal> {
    let (bytes, warning) = app.writer().library.sound_part(&name).map_err(Refusal::of_journal)?;
    Ok(Download { media_type: "application/jsonl", bytes, warnings: Vec::from_iter(warning) })
}
