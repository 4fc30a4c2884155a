//! Reading a file argument, or standard input for `-`.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Failure, output};
use crate::formats::ReadError;

/// Room for the largest deck as JSON, and still well inside a laptop's memory.
const LARGEST_FILE: u64 = 512 << 20;

/// A file's bytes, with the name that messages call it by.
pub(crate) struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Failure> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        if is_stdin && io::stdin().is_terminal() {
            output::note("reading from the keyboard; end with Ctrl-D, or give a file's name");
        }
        files_read().extend(identity(if is_stdin { Path::new("/dev/stdin") } else { path }));
        let bytes = if is_stdin {
            read_bounded(io::stdin().lock(), 0)
        } else {
            File::open(path).and_then(|file| read_bounded(&file, file.metadata()?.len()))
        };
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(error) => Err(Failure::new(format!("cannot read {name}: {error}"))),
        }
    }

    /// Runs a reader over the bytes, and names this file in its error.
    pub(crate) fn parse<'a, T>(
        &'a self,
        read: impl FnOnce(&'a [u8]) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        read(&self.bytes).map_err(|error| Failure::in_file(&self.name, &error))
    }
}

/// Whether this command has read the file, under any name or as standard input.
pub(super) fn was_read(path: &Path) -> bool {
    identity(path).is_some_and(|file| files_read().contains(&file))
}

fn files_read() -> MutexGuard<'static, BTreeSet<Identity>> {
    static FILES: Mutex<BTreeSet<Identity>> = Mutex::new(BTreeSet::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What all the names of one file have in common.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = std::path::PathBuf;

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}

fn read_bounded(mut reader: impl Read, known_length: u64) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::other(format!("it is larger than the limit of {} MiB", LARGEST_FILE >> 20));
    if known_length > LARGEST_FILE {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(known_length as usize + 1);
    // No text or workbook starts with this many zeros, so an endless device is refused at once.
    const HEAD: u64 = 64;
    reader.by_ref().take(HEAD).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == HEAD {
        if bytes.iter().all(|&byte| byte == 0) {
            return Err(io::Error::other("it is not a text file"));
        }
        reader.take(LARGEST_FILE + 1 - HEAD).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > LARGEST_FILE { Err(too_large()) } else { Ok(bytes) }
}
