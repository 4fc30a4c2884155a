//! The saved games: a log for each evening, and the name of the open one.

mod format;
mod log;
mod older;
mod open_log;

use std::io;

use serde::Serialize;

use super::evening::{Evening, Event, Glimpse};
use super::{Host, Refusal};
use crate::bingo::Cards;
use crate::words::Words;
use format::Heading;
pub(crate) use format::deck_on_one_line;
use log::Contents;
use open_log::OpenLog;
pub(crate) use open_log::{printed_log, read_evening};

/// How the names of logs start, unless their owner has renamed them.
const NAME_START: &str = "game-";

/// Where a host keeps the logs. A name may come from a request, so a host must take none for a path.
///
/// What is written must be stored for good before the host releases the request's answer.
pub trait Journal: Send {
    /// Every log, in any order.
    fn list(&self) -> io::Result<Vec<Listing>>;
    /// A whole log, if there is one of that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Writes all of a log, or else changes nothing.
    fn write(&mut self, name: &str, log: &[u8]) -> io::Result<()>;
    /// Replaces all that follows the first `kept` bytes of a log. After an error nothing does.
    fn append(&mut self, name: &str, kept: u64, bytes: &[u8]) -> io::Result<()>;
    /// Deletes a log for good.
    fn remove(&mut self, name: &str) -> io::Result<()>;
    /// The name of the log that was open last.
    fn current(&self) -> io::Result<Option<String>>;
    /// Notes which log is open.
    fn set_current(&mut self, name: &str) -> io::Result<()>;
    /// What a message calls a log, so that its owner can find it.
    fn place_of(&self, name: &str) -> String;
}

/// What a journal knows of a log without reading all of it.
pub struct Listing {
    /// The log's name.
    pub name: String,
    /// Its first line, and perhaps more.
    pub start: Vec<u8>,
    /// When it was last written, in seconds since 1970.
    pub changed: u64,
}

/// Why a log cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what each is")]
pub enum JournalError {
    #[error("cannot use {place}: {error}")]
    Io { place: String, error: io::Error },
    #[error("{place} is damaged at line {line}: {why}; it has been left as it is")]
    Damaged { place: String, line: usize, why: String },
    #[error(
        "{place} was saved by a newer cubingo: it is a game log of version {version}, and this one reads up to version {}",
        format::VERSION
    )]
    Newer { place: String, version: u32 },
    #[error("there is no such saved game")]
    Missing,
}

/// A game that can be opened again.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SavedEntry {
    pub name: String,
    title: String,
    label: String,
    /// A log of the release has none until it is played on.
    glimpse: Option<Glimpse>,
    /// Seconds since 1970.
    changed: u64,
    /// Whether even its heading cannot be read. Other damage shows when it is opened.
    damaged: bool,
    has_programme: bool,
}

impl SavedEntry {
    pub(super) fn in_words(self, words: &Words) -> Self {
        Self { label: self.glimpse.as_ref().map_or(self.label, |it| it.label(words)), ..self }
    }
}

/// The journal's logs as games.
pub(super) struct Library {
    journal: Box<dyn Journal>,
    open: Option<OpenLog>,
}

/// Whether a file starts as a game's log does.
pub(crate) fn is_saved_game(file: &[u8]) -> bool {
    Heading::of(file).is_some()
}

impl Library {
    pub(super) fn new(journal: Box<dyn Journal>) -> Self {
        Self { journal, open: None }
    }

    /// Opens the game that was open last, if there is one.
    pub(super) fn resume(&mut self, host: &dyn Host) -> Result<Option<Evening>, JournalError> {
        let Some(name) = self.journal.current().map_err(self.fault(""))? else { return Ok(None) };
        match self.open(&name, host) {
            Err(JournalError::Missing) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Stores a new evening, which these events have made of its cards, and opens it.
    pub(super) fn create(
        &mut self,
        mut evening: Evening,
        events: &[Event],
    ) -> Result<Evening, JournalError> {
        evening.name = usual_name(&evening);
        let story = format::write_story(&evening, events).map_err(self.fault(""))?;
        let log = OpenLog::write(&evening, story, &mut *self.journal);
        self.turn_to(log.map_err(self.fault(&evening.name))?)?;
        Ok(evening)
    }

    /// The latest evening of this deck, if the journal holds one. If the latest that may be its is
    /// damaged, that is told, since a fresh start would hide the loss.
    pub(super) fn find(&self, cards: &Cards) -> Result<Option<SavedEntry>, JournalError> {
        let Some(code) = cards.deck().map(|deck| deck.code()) else { return Ok(None) };
        // Another release may have written the same deck in other bytes.
        let written = |cards: &Cards| format::write_cards(cards).map_err(self.fault(""));
        for saved in self.saved_where(|name, label| name.contains(code) || label.contains(code))? {
            if !saved.has_programme
                && written(&self.look_at(&saved.name)?.all.cards)? == written(cards)?
            {
                return Ok(Some(saved));
            }
        }
        Ok(None)
    }

    /// Opens a game from the file called `place`. It replaces the journal's copy of the same evening
    /// only if it holds all of that; otherwise both are kept. But a file in which nothing has been
    /// called is where an evening starts, so opening it again goes on with the copy that grew from it.
    pub(super) fn take_in(
        &mut self,
        place: &str,
        file: &[u8],
        host: &dyn Host,
    ) -> Result<Evening, JournalError> {
        let (evening, story) =
            (read_evening(place, file)?, open_log::story(file).unwrap_or_default());
        let (usual, is_start) = (usual_name(&evening), !evening.has_begun());
        for copy in 1.. {
            let name = if copy == 1 { usual.clone() } else { format!("{usual}-{copy}") };
            match self.read(&name)?.map(|held| open_log::story(&held)) {
                Some(Some(held)) if is_start && held.starts_with(&story) => {}
                Some(held) if !held.as_ref().is_some_and(|held| story.starts_with(held)) => {
                    continue;
                }
                _ => self.journal.write(&name, file).map_err(self.fault(&name))?,
            }
            return self.open(&name, host);
        }
        Err(JournalError::Missing)
    }

    /// Replays a game's log, and makes it the open one. After an error the old one is still open.
    pub(super) fn open(&mut self, name: &str, host: &dyn Host) -> Result<Evening, JournalError> {
        let (game, log) = self.take_up(name, host)?;
        self.turn_to(log).map(|()| game)
    }

    fn turn_to(&mut self, log: OpenLog) -> Result<(), JournalError> {
        // A restart on a full disk must still show the game, so it writes nothing needlessly.
        if self.journal.current().map_err(self.fault(""))?.as_ref() != Some(&log.name) {
            self.journal.set_current(&log.name).map_err(self.fault(""))?;
        }
        self.open = Some(log);
        Ok(())
    }

    pub(super) fn look_at(&self, name: &str) -> Result<Evening, JournalError> {
        let text = self.read(name)?.ok_or(JournalError::Missing)?;
        Ok(OpenLog::replay(&self.journal.place_of(name), name, &text)?.0)
    }

    /// A log to be kept as a file. Of a damaged one it is the part that opens, with a warning.
    pub(super) fn sound_part(&self, name: &str) -> Result<(Vec<u8>, Option<String>), JournalError> {
        let mut log = self.read(name)?.ok_or(JournalError::Missing)?;
        let warning = match read_evening("", &log) {
            Err(JournalError::Damaged { line: ..=2, .. }) => {
                "this game is damaged from its start, so the file is a copy that will not open"
                    .into()
            }
            Err(JournalError::Damaged { line, .. }) => {
                log = Contents::of(&log).records().take(line - 1).flatten().copied().collect();
                format!(
                    "this game is damaged at line {line}, so the file holds what came before that"
                )
            }
            _ => return Ok((log, None)),
        };
        Ok((log, Some(warning)))
    }

    fn take_up(&mut self, name: &str, host: &dyn Host) -> Result<(Evening, OpenLog), JournalError> {
        let text = self.read(name)?.ok_or(JournalError::Missing)?;
        let place = self.journal.place_of(name);
        let (game, log) = OpenLog::replay(&place, name, &text)?;
        if log.end.length() < text.len() {
            self.journal.append(name, log.end.length() as u64, b"").map_err(self.fault(name))?;
            host.warn(&format!("dropped a torn last record from {place}"));
        }
        Ok((game, log))
    }

    /// Adds to the open log the events that have made `evening` what it is.
    pub(super) fn append(&mut self, events: &[Event], evening: &Evening) -> io::Result<()> {
        let log = self.open.as_mut().ok_or_else(|| io::Error::other("no game is open"))?;
        log.append(events, evening, &mut *self.journal)
    }

    /// Adds an event to an evening that is not the open one.
    pub(super) fn amend(
        &mut self,
        name: &str,
        host: &dyn Host,
        event: Event,
    ) -> Result<(), Refusal> {
        let (mut evening, mut log) = self.take_up(name, host).map_err(Refusal::of_journal)?;
        evening.apply(&event)?;
        log.append(&[event], &evening, &mut *self.journal).map_err(Refusal::unsaved)
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), JournalError> {
        self.saved()?.iter().find(|saved| saved.name == name).ok_or(JournalError::Missing)?;
        self.journal.remove(name).map_err(self.fault(name))?;
        self.open.take_if(|log| log.name == name);
        Ok(())
    }

    /// The games that the journal holds, latest first.
    pub(super) fn saved(&self) -> Result<Vec<SavedEntry>, JournalError> {
        self.saved_where(|_, _| true)
    }

    /// Those that are wanted by their name and label.
    fn saved_where(
        &self,
        is_wanted: impl Fn(&str, &str) -> bool,
    ) -> Result<Vec<SavedEntry>, JournalError> {
        let entry = |Listing { name, start, changed }| {
            let heading = Heading::of(&start);
            let damaged = heading.is_none();
            let has_programme = heading.as_ref().is_some_and(|it| it.has_programme);
            let glimpse = heading.as_ref().and_then(|it| it.glimpse.clone());
            let (label, title) =
                heading.map_or((String::new(), Some(name.clone())), |it| (it.label, it.title));
            // Other files in the folder are none of ours, and must not be offered for deleting.
            if damaged && !name.starts_with(NAME_START) || !is_wanted(&name, &label) {
                return None;
            }
            let title = title.or_else(|| Some(older::title(&self.read(&name).ok()??)));
            let title = title.unwrap_or_default();
            Some(SavedEntry { name, title, label, glimpse, changed, damaged, has_programme })
        };
        let listings = self.journal.list().map_err(self.fault(""))?;
        let mut saved: Vec<SavedEntry> = listings.into_iter().filter_map(entry).collect();
        saved.sort_by_key(|game| std::cmp::Reverse(game.changed));
        Ok(saved)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, JournalError> {
        self.journal.read(name).map_err(self.fault(name))
    }

    fn fault(&self, name: &str) -> impl FnOnce(io::Error) -> JournalError {
        move |error| JournalError::Io { place: self.journal.place_of(name), error }
    }
}

/// It has the code of the cards as they were first dealt, by which people can find the file.
fn usual_name(evening: &Evening) -> String {
    let first = evening.editions.first().unwrap_or(&evening.all).cards.deck();
    let books = evening.night.as_ref().map(|night| night.books.code());
    let code = books.as_deref().or(first.map(|deck| deck.code())).unwrap_or("bought");
    format!("{NAME_START}{code}-{:016x}", evening.id)
}
