//! `-o FILE`: whole files or none, and never over an old one without `--force`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::Failure;

/// Files that are written beside their places and then moved there together.
/// Dropped without [`OutputFiles::commit`], they leave nothing behind.
pub(crate) struct OutputFiles {
    force: bool,
    staged: Vec<(TempPath, PathBuf)>,
}

impl OutputFiles {
    pub(crate) fn new(force: bool) -> Self {
        Self { force, staged: Vec::new() }
    }

    /// Refuses a path that could not be written. Call it before long work, to fail early.
    pub(crate) fn check(&self, path: &Path) -> Result<(), Failure> {
        let name = path.display();
        let kind = path.metadata().map(|metadata| metadata.file_type());
        if kind.is_ok_and(|kind| !kind.is_file()) {
            Err(Failure::new(format!("{name} is not an ordinary file")).hint("choose another name"))
        } else if !self.force && path.symlink_metadata().is_ok() {
            Err(Failure::new(format!("{name} already exists"))
                .hint("choose another name, or add --force to replace it"))
        } else if !folder_of(path).is_dir() {
            Err(Failure::new(format!("cannot write {name}: its folder does not exist"))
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
        let staged = write_beside(path, write).map_err(|error| cannot_write(path, &error))?;
        self.staged.push((staged, path.to_owned()));
        Ok(())
    }

    /// Moves every staged file into its place, and returns their paths.
    pub(crate) fn commit(self) -> Result<Vec<PathBuf>, Failure> {
        let mut written = Vec::new();
        for (staged, path) in self.staged {
            let moved =
                if self.force { staged.persist(&path) } else { staged.persist_noclobber(&path) };
            if let Err(failed) = moved {
                if !self.force {
                    // These are new, so taking them away restores the folder.
                    written.iter().for_each(|path| drop(std::fs::remove_file(path)));
                }
                return Err(cannot_write(&path, &failed.error));
            }
            written.push(path);
        }
        Ok(written)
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

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_beside(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<TempPath> {
    // Made like any new file: a temporary file's own mode would hide it from other users.
    let file = tempfile::Builder::new()
        .prefix(".cubingo-")
        .make_in(folder_of(path), |path| std::fs::File::create_new(path))?;
    let mut out = BufWriter::with_capacity(1 << 16, file.as_file());
    write(&mut out)?;
    out.into_inner()?.sync_data()?;
    Ok(file.into_temp_path())
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot write {}: {error}", path.display()))
}
