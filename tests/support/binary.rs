//! Running the binary as a user would, in a folder of the test's own.

use std::path::PathBuf;

use serde_json::Value;

/// The binary under test.
pub const CUBINGO: &str = env!("CARGO_BIN_EXE_cubingo");

/// A temporary folder in which commands run.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names of the files here, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs `cubingo` with the words of `command`.
    pub fn run(&self, command: &str) -> Ran {
        self.pipe(command, "")
    }

    /// Runs `cubingo` with the words of `command`, and `input` on standard input.
    pub fn pipe(&self, command: &str, input: impl AsRef<[u8]>) -> Ran {
        self.run_args(&command.split_whitespace().collect::<Vec<_>>(), input)
    }

    pub fn run_args(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let output = assert_cmd::Command::new(CUBINGO)
            .args(args)
            .current_dir(self.0.path())
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        Ran {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        &self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    /// Asserts exit 1, nothing on standard output, and a message with each of `parts`.
    #[track_caller]
    pub fn refused(&self, parts: &[&str]) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(1), ""), "{}", self.stderr);
        for part in parts {
            assert!(self.stderr.contains(part), "no {part:?} in:\n{}", self.stderr);
        }
    }
}
