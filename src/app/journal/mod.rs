//! The saved games: a log for each deck, and the name of the open one.

mod log;
mod record;

use std::io;

use serde::Serialize;

use super::Host;
use super::game::{Event, PlayableDeck, SavedGame};
use log::{Contents, End};
use record::Heading;

/// Where a host keeps the logs. A name holds only letters, digits and hyphens.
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
        "{place} is a game log of version {version}, and this cubingo reads version {}",
        record::VERSION
    )]
    Newer { place: String, version: u32 },
    #[error("there is no such saved game")]
    Missing,
}

/// A game that can be opened again.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SavedEntry {
    name: String,
    label: String,
    /// Seconds since 1970.
    changed: u64,
}

/// The journal's logs as games.
pub(super) struct Library {
    journal: Box<dyn Journal>,
    open: Option<(String, End)>,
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
    pub(super) fn resume(&mut self, host: &dyn Host) -> Result<Option<SavedGame>, JournalError> {
        let name = self.journal.current().map_err(self.fault(""))?;
        match self.open(&name.unwrap_or_default(), host) {
            Err(JournalError::Missing) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Opens the game of this deck: the one that the journal holds, or else a new one.
    pub(super) fn open_deck(
        &mut self,
        dealt: &PlayableDeck,
        host: &dyn Host,
    ) -> Result<SavedGame, JournalError> {
        let opening = record::opening(dealt).map_err(self.fault(""))?;
        let name = name_for(dealt, &opening[1]);
        let names: Vec<String> = self.saved()?.into_iter().map(|saved| saved.name).collect();
        if self.read(&name)?.is_none() {
            // Another release may have written the same deck in other bytes, so under another name.
            for other in names.iter().filter(|other| other.contains(dealt.deck.code())) {
                if self.read(other)?.and_then(|log| opening_of(&log)).as_ref() == Some(&opening) {
                    return self.open(other, host);
                }
            }
            self.write(&name, &log::text_of(&opening))?;
        }
        self.open(&name, host)
    }

    /// Opens a game from the file called `place`. It replaces the journal's game of the same deck
    /// only if it holds all of that; otherwise both are kept.
    pub(super) fn take_in(
        &mut self,
        place: &str,
        file: &[u8],
        host: &dyn Host,
    ) -> Result<SavedGame, JournalError> {
        let (game, end) = replay(place, "", file)?;
        let opening = record::opening(&game.dealt).map_err(self.fault(""))?;
        let usual = name_for(&game.dealt, &opening[1]);
        let sound = &file[..end.length()];
        for copy in 1.. {
            let name = if copy == 1 { usual.clone() } else { format!("{usual}-{copy}") };
            if self.read(&name)?.is_none_or(|held| sound.starts_with(&held)) {
                self.write(&name, file)?;
                return self.open(&name, host);
            }
        }
        Err(JournalError::Missing)
    }

    /// Replays a game's log, and makes it the open one. After an error the old one is still open.
    pub(super) fn open(&mut self, name: &str, host: &dyn Host) -> Result<SavedGame, JournalError> {
        let log = self.read(name)?.ok_or(JournalError::Missing)?;
        let place = self.journal.place_of(name);
        let (game, end) = replay(&place, name, &log)?;
        if end.length() < log.len() {
            self.journal.append(name, end.length() as u64, b"").map_err(self.fault(name))?;
            host.warn(&format!("dropped a torn last record from {place}"));
        }
        // A restart on a full disk must still show the game, so it writes nothing needlessly.
        if self.journal.current().map_err(self.fault(""))?.as_deref() != Some(name) {
            self.journal.set_current(name).map_err(self.fault(""))?;
        }
        self.open = Some((name.to_owned(), end));
        Ok(game)
    }

    /// Adds an event to the open game's log.
    pub(super) fn append(&mut self, event: &Event) -> io::Result<()> {
        let (name, end) = self.open.as_mut().ok_or_else(|| io::Error::other("no game is open"))?;
        let (line, after) = end.followed_by(&serde_json::to_vec(event)?);
        self.journal.append(name, end.length() as u64, &line)?;
        *end = after;
        Ok(())
    }

    /// The games that the journal holds, latest first.
    pub(super) fn saved(&self) -> Result<Vec<SavedEntry>, JournalError> {
        let entry = |Listing { name, start, changed }| {
            Some(SavedEntry { name, label: Heading::of(&start)?.label, changed })
        };
        let listings = self.journal.list().map_err(self.fault(""))?;
        let mut saved: Vec<SavedEntry> = listings.into_iter().filter_map(entry).collect();
        saved.sort_by_key(|game| std::cmp::Reverse(game.changed));
        Ok(saved)
    }

    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, JournalError> {
        let is_name =
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        if is_name { self.journal.read(name).map_err(self.fault(name)) } else { Ok(None) }
    }

    fn write(&mut self, name: &str, log: &[u8]) -> Result<(), JournalError> {
        self.journal.write(name, log).map_err(self.fault(name))
    }

    fn fault(&self, name: &str) -> impl FnOnce(io::Error) -> JournalError {
        move |error| JournalError::Io { place: self.journal.place_of(name), error }
    }
}

fn name_for(dealt: &PlayableDeck, deck_record: &[u8]) -> String {
    format!("game-{}-{:016x}", dealt.deck.code(), log::hash(0, deck_record))
}

/// The first records of a log, as this release would write them.
fn opening_of(log: &[u8]) -> Option<[Vec<u8>; 2]> {
    record::opening(&record::replay("", Contents::of(log).records().take(2)).ok()?.dealt).ok()
}

/// The game that a log tells of, and where its sound records end.
fn replay(place: &str, name: &str, log: &[u8]) -> Result<(SavedGame, End), JournalError> {
    let damaged =
        |line, why: &str| JournalError::Damaged { place: place.into(), line, why: why.into() };
    // A later version may seal its lines in another way.
    if let Some(Heading { version, .. }) =
        Heading::of(log).filter(|it| it.version > record::VERSION)
    {
        return Err(JournalError::Newer { place: place.into(), version });
    }
    let contents = Contents::of(log);
    if let Some(line) = contents.damaged_line {
        return Err(damaged(line, "its checksum does not match"));
    }
    let game = record::replay(name, contents.records());
    Ok((game.map_err(|(line, why)| damaged(line, &why.message))?, contents.end))
}
