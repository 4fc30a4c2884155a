//! The server's folder: a lock, the caller's key, a log for each deck, and the open log's name.

mod log;
mod record;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::Serialize;

use super::game::{Event, Kit, Sitting};
use log::{Contents, Log};
use record::Heading;

const LOG_ENDING: &str = ".jsonl";

/// Why the folder or a log in it cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("another cubingo server is using {}", .0.display())]
    InUse(PathBuf),
    #[error("cannot use {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error("{} is damaged at line {line}: {why}; the file has been left as it is", .path.display())]
    Damaged { path: PathBuf, line: usize, why: String },
    #[error("{} is a game log of version {}, and this cubingo reads version {}", .0.display(), .1, record::VERSION)]
    Newer(PathBuf, u32),
}

/// The folder, which is this process's alone until it ends.
pub(crate) struct Store {
    folder: PathBuf,
    _lock: File,
    log: Option<Log>,
    warn: fn(String),
}

/// A game that can be opened again.
#[derive(Serialize)]
pub(super) struct Saved {
    name: String,
    label: String,
    /// Seconds since 1970.
    changed: u64,
}

impl Store {
    pub(crate) fn lock(folder: &Path, warn: fn(String)) -> Result<Self, StoreError> {
        let failed = |error| StoreError::Io(folder.to_owned(), error);
        fs::create_dir_all(folder).map_err(failed)?;
        let lock = File::create(folder.join("lock")).map_err(failed)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { folder: folder.to_owned(), _lock: lock, log: None, warn }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.to_owned())),
            Err(TryLockError::Error(error)) => Err(failed(error)),
        }
    }

    /// The caller's key, made at the first start.
    pub(super) fn key(&self) -> Result<String, StoreError> {
        let is_sound = |key: &String| key.len() >= 16 && key.chars().all(|c| c.is_ascii_hexdigit());
        if let Some(key) = self.read_note("key")?.filter(is_sound) {
            return Ok(key);
        }
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| self.failed("key", io::Error::other(error.to_string())))?;
        let key = format!("{:032x}", u128::from_le_bytes(bytes));
        self.write_whole("key", key.as_bytes())?;
        Ok(key)
    }

    /// Opens the game that was open last, if there is one.
    pub(crate) fn resume(&mut self) -> Result<Option<Sitting>, StoreError> {
        let name = self.read_note("current")?.filter(|name| self.holds(name));
        name.map(|name| self.open(&name)).transpose()
    }

    /// Opens the game of this kit: the one that the folder holds, or else a new one.
    pub(crate) fn open_kit(&mut self, kit: &Kit) -> Result<Sitting, StoreError> {
        let opening = record::opening(kit).map_err(|error| self.failed("", error))?;
        let stem = format!("game-{}-", kit.deck.code());
        let name = format!("{stem}{:016x}", log::hash(0, &opening[1]));
        if !self.holds(&name) {
            // Another release may have written the same deck in other bytes, so under another name.
            let mut others = self.saved()?.into_iter().map(|saved| saved.name);
            let is_same = |other: &String| self.opening_of(other).as_ref() == Some(&opening);
            if let Some(other) = others.find(|other| other.starts_with(&stem) && is_same(other)) {
                return self.open(&other);
            }
            self.write_whole(&log_name(&name), &log::text_of(&opening))?;
        }
        self.open(&name)
    }

    /// The first records of a saved game, as this release would write them.
    fn opening_of(&self, name: &str) -> Option<[Vec<u8>; 2]> {
        let contents = Contents::read(&self.folder.join(log_name(name))).ok()?;
        record::opening(&record::replay(name, contents.records().take(2)).ok()?.kit).ok()
    }

    pub(super) fn holds(&self, name: &str) -> bool {
        name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
            && self.folder.join(log_name(name)).exists()
    }

    /// Replays a game's log, and makes it the open one. After an error the old one is still open.
    pub(super) fn open(&mut self, name: &str) -> Result<Sitting, StoreError> {
        let path = self.folder.join(log_name(name));
        let failed = |error| StoreError::Io(path.clone(), error);
        let damaged =
            |line, why: &str| StoreError::Damaged { path: path.clone(), line, why: why.into() };
        let contents = Contents::read(&path).map_err(failed)?;
        let version = Heading::parse(contents.first_line()).map(|heading| heading.version);
        if let Some(version) = version.filter(|&version| version > record::VERSION) {
            return Err(StoreError::Newer(path, version));
        }
        if let Some(line) = contents.damaged_line {
            return Err(damaged(line, "its checksum does not match"));
        }
        let sitting = record::replay(name, contents.records())
            .map_err(|(line, why)| damaged(line, why.message()))?;
        if contents.has_torn_end() {
            (self.warn)(format!("dropped a torn last record from {}", path.display()));
        }
        let log = contents.resume().map_err(failed)?;
        // A restart on a full disk must still show the game, so it writes nothing needlessly.
        if self.read_note("current")?.as_deref() != Some(name) {
            self.write_whole("current", name.as_bytes())?;
        }
        self.log = Some(log);
        Ok(sitting)
    }

    /// Adds an event to the open game's log, and returns once it is on disk.
    pub(super) fn append(&mut self, event: &Event) -> io::Result<()> {
        let log = self.log.as_mut().ok_or_else(|| io::Error::other("no game is open"))?;
        log.append(&serde_json::to_vec(event)?)
    }

    /// The games in the folder, latest first.
    pub(super) fn saved(&self) -> Result<Vec<Saved>, StoreError> {
        let entries = fs::read_dir(&self.folder).map_err(|error| self.failed("", error))?;
        let mut saved: Vec<Saved> = entries.filter_map(|entry| describe(&entry.ok()?)).collect();
        saved.sort_by_key(|game| std::cmp::Reverse(game.changed));
        Ok(saved)
    }

    fn read_note(&self, name: &str) -> Result<Option<String>, StoreError> {
        match fs::read(self.folder.join(name)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).trim().to_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.failed(name, error)),
        }
    }

    /// Writes all of a file or none, readable by its owner alone.
    fn write_whole(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let write = || {
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            file.persist(self.folder.join(name))?;
            // The new name must reach the disk too. Windows cannot open a folder to ask for that.
            if cfg!(unix) { File::open(&self.folder)?.sync_all() } else { Ok(()) }
        };
        write().map_err(|error| self.failed(name, error))
    }

    fn failed(&self, name: &str, error: io::Error) -> StoreError {
        StoreError::Io(self.folder.join(name), error)
    }
}

fn log_name(name: &str) -> String {
    format!("{name}{LOG_ENDING}")
}

fn describe(entry: &fs::DirEntry) -> Option<Saved> {
    let name = entry.file_name().to_str()?.strip_suffix(LOG_ENDING)?.to_owned();
    let mut line = Vec::new();
    BufReader::new(File::open(entry.path()).ok()?.take(4096)).read_until(b'\n', &mut line).ok()?;
    let changed = entry.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(Saved { name, label: Heading::parse(&line)?.label, changed: changed.as_secs() })
}
