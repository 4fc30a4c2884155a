//! `-o FILE`: whole files or none, never over an old one without `--force`, and never over an input.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::interrupt::loose_ends;
use super::staged_file::{StagedFile, folder_of};
use super::{Failure, input, output};
use crate::prose::{counted, listed, safe};

/// Files that are written beside their places and then moved there together.
/// Dropped without [`OutputFiles::commit`], they leave nothing behind.
pub(crate) struct OutputFiles {
    force: bool,
    /// The first name that was asked for, after which its pages and companions are named.
    name: Option<PathBuf>,
    staged: Vec<StagedFile>,
    /// How many pages they hold.
    pub pages: usize,
}

/// What a command wrote. Its JSON can be flattened into a larger object.
#[derive(serde::Serialize)]
pub(crate) struct Written {
    pub files: Vec<String>,
    pages: usize,
}

impl Written {
    /// `Wrote 30 cards on 8 pages to cards.pdf.`
    pub(crate) fn sentence(&self, what: &str) -> String {
        let files = match &self.files[..] {
            [first, _, _, .., last] => {
                format!("{} files, from {first} to {last}", self.files.len())
            }
            few => listed(few),
        };
        format!("Wrote {what} on {} to {}.", counted(self.pages, "page"), safe(&files))
    }
}

impl OutputFiles {
    pub(crate) fn new(force: bool) -> Self {
        Self { force, name: None, staged: Vec::new(), pages: 0 }
    }

    /// For an `-o` that must end in one of `formats`. It fails now, and not after long work.
    pub(crate) fn checked(
        path: Option<&Path>,
        formats: &[&str],
        force: bool,
    ) -> Result<Self, Failure> {
        let files = Self::new(force);
        if let Some(path) = path {
            extension(path, formats)?;
            files.check(path)?;
        }
        Ok(files)
    }

    /// Refuses a path that could not be written. Call it before long work, to fail early.
    pub(crate) fn check(&self, path: &Path) -> Result<(), Failure> {
        let name = path.display();
        let kind = path.metadata().map(|metadata| metadata.file_type());
        if kind.is_ok_and(|kind| !kind.is_file()) {
            Err(Failure::new(format!("{name} is not an ordinary file")).hint("choose another name"))
        } else if input::was_read(path) {
            Err(Failure::cannot("write", path, "this command reads it")
                .hint("give -o another name; not even --force replaces an input"))
        } else if !self.force && path.symlink_metadata().is_ok() {
            Err(Failure::new(format!("{name} already exists"))
                .hint("choose another name, or add --force to replace it"))
        } else if !folder_of(path).is_dir() {
            Err(Failure::cannot("write", path, "its folder does not exist")
                .hint("create the folder first"))
        } else {
            Ok(())
        }
    }

    /// Writes the file that is to become `path`.
    pub(crate) fn stage(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.check(path)?;
        self.name.get_or_insert_with(|| path.to_owned());
        let staged = StagedFile::write(path, write);
        self.staged.push(staged.map_err(|error| Failure::cannot("write", path, error))?);
        Ok(())
    }

    /// Writes page `number` of `NAME.svg`, to become `NAME-001.svg` and so on.
    pub(crate) fn stage_page(
        &mut self,
        path: &Path,
        number: usize,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.name.get_or_insert_with(|| path.to_owned());
        self.stage(&companion(path, &format!("-{number:03}.svg")), write)
    }

    /// Moves every staged file into its place.
    pub(crate) fn commit(self) -> Result<Written, Failure> {
        // An input may have been read since its name was checked.
        self.staged.iter().try_for_each(|staged| self.check(&staged.place))?;
        let written = move_all(self.staged, self.force)?;
        if let Some(name) = self.name.filter(|_| self.force) {
            warn_of_leftovers(&name, &written);
        }
        let files = written.iter().map(|path| path.display().to_string()).collect();
        Ok(Written { files, pages: self.pages })
    }
}

fn move_all(files: Vec<StagedFile>, force: bool) -> Result<Vec<PathBuf>, Failure> {
    // Ctrl-C waits until all are moved.
    let _held = loose_ends();
    let mut written: Vec<PathBuf> = Vec::new();
    for staged in files {
        let place = staged.place.clone();
        if let Err(error) = if force { staged.replace() } else { staged.add() } {
            let failure = Failure::cannot("write", &place, error);
            if force && !written.is_empty() {
                let new = listed(written.iter().map(|path| path.display()));
                return Err(failure.hint(format!("only {new} could be written: run this again")));
            }
            // These are new, so taking them away restores the folder.
            written.iter().for_each(|path| drop(std::fs::remove_file(path)));
            return Err(failure);
        }
        written.push(place);
    }
    Ok(written)
}

/// Old pages and companions look as if they went with the new files. They may be wanted, so they stay.
fn warn_of_leftovers(name: &Path, written: &[PathBuf]) {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let written: HashSet<&PathBuf> = written.iter().collect();
    let beside = std::fs::read_dir(folder_of(name)).into_iter().flatten().flatten();
    let mut old: Vec<PathBuf> = beside
        .map(|entry| entry.file_name())
        .filter(|file| file.to_string_lossy().strip_prefix(&*stem).is_some_and(is_our_ending))
        .map(|file| name.with_file_name(file))
        .filter(|path| !written.contains(path) && !input::was_read(path))
        .collect();
    old.sort();
    let (verb, them) = match old.len() {
        0 => return,
        1 => ("is", "it"),
        _ => ("are", "them"),
    };
    output::warn(format_args!(
        "{} {verb} left from before, and may not match what was just written; delete or rename {them}",
        listed(old.iter().map(|path| path.display()))
    ));
}

/// Whether a deck, its cards, a key or one of their pages could have this after its name's stem.
fn is_our_ending(ending: &str) -> bool {
    let ending = ending.to_ascii_lowercase();
    let ending = ending.strip_prefix("-key").unwrap_or(&ending);
    match ending.strip_prefix('-').and_then(|page| page.strip_suffix(".svg")) {
        Some(page) => page.len() >= 3 && page.bytes().all(|byte| byte.is_ascii_digit()),
        None => [".json", ".csv", ".pdf", ".svg", ".html"].contains(&ending),
    }
}

/// The extension of `path` in lower case, if it is one of `known`.
pub(crate) fn extension<'a>(path: &Path, known: &[&'a str]) -> Result<&'a str, Failure> {
    let given = path.extension().unwrap_or_default();
    known.iter().copied().find(|known| given.eq_ignore_ascii_case(known)).ok_or_else(|| {
        Failure::new(format!("cannot tell what to write to {}", path.display()))
            .hint(format!("end the name in .{}", known.join(" or .")))
    })
}

/// `cards.pdf` with the ending `-key.pdf` is `cards-key.pdf`.
pub(crate) fn companion(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    path.with_file_name(name)
}
