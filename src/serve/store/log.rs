//! An append-only file of JSON objects, one a line, each on disk before `append` returns.
//!
//! A line's last field, `sum`, is a hash of the line and of the sum before it, so a changed, lost
//! or moved line shows. Only the last append can have been cut short, and it was never
//! acknowledged: it is dropped. Any other fault is reported, and the file is left as it is.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::random::scramble;

const SUM_FIELD: &str = ",\"sum\":\"";
const SEAL_LENGTH: usize = SUM_FIELD.len() + 8 + "\"}".len();

/// A log that is open for appending.
pub(super) struct Log {
    file: File,
    /// The bytes of the sound records. Anything after them is left from a failed append.
    length: u64,
    sum: u32,
}

/// A log that has been read, and not yet touched.
pub(super) struct Contents {
    log: Log,
    bytes: Vec<u8>,
    /// The first line, from 1, that is neither sound nor a torn end.
    pub damaged_line: Option<usize>,
}

/// The text of a new log that holds these JSON objects.
pub(super) fn text_of(records: &[Vec<u8>]) -> Vec<u8> {
    let mut text = Vec::new();
    records.iter().fold(0, |sum, record| seal(sum, record, &mut text));
    text
}

impl Contents {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).write(true).open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let (mut length, mut sum, mut damaged_line) = (0, 0, None);
        for (number, line) in (1..).zip(lines(&bytes)) {
            if let Some(next) = checked_sum(sum, line) {
                (length, sum) = (length + line.len(), next);
                continue;
            }
            // After a power cut a file may have its new length, with zeros for unwritten bytes.
            let is_unfinished = !line.ends_with(b"\n") || line.starts_with(&[0]);
            let is_torn = is_unfinished && length + line.len() == bytes.len();
            damaged_line = (!is_torn || hides_a_record(sum, line)).then_some(number);
            break;
        }
        Ok(Self { log: Log { file, length: length as u64, sum }, bytes, damaged_line })
    }

    /// The first line, sound or not: a later version may seal its lines in another way.
    pub(super) fn first_line(&self) -> &[u8] {
        lines(&self.bytes).next().unwrap_or_default()
    }

    /// The sound records, in order.
    pub(super) fn records(&self) -> impl Iterator<Item = &[u8]> {
        lines(&self.bytes[..self.log.length as usize])
    }

    pub(super) fn has_torn_end(&self) -> bool {
        self.log.length < self.bytes.len() as u64
    }

    /// Drops a torn end, and opens the log for appending.
    pub(super) fn resume(mut self) -> io::Result<Log> {
        if self.has_torn_end() {
            self.log.cut()?;
        } else if !self.bytes.ends_with(b"\n") {
            self.log.write(b"\n")?;
        }
        Ok(self.log)
    }
}

impl Log {
    /// Adds a JSON object. After an error the log holds none of it, and can be appended to again.
    pub(super) fn append(&mut self, record: &[u8]) -> io::Result<()> {
        let mut line = Vec::new();
        let sum = seal(self.sum, record, &mut line);
        self.write(&line)?;
        self.sum = sum;
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.file.seek(SeekFrom::End(0))? != self.length {
            self.cut()?;
        }
        let written = self.file.write_all(bytes).and_then(|()| self.file.sync_data());
        match written {
            Ok(()) => self.length += bytes.len() as u64,
            // If this fails too, the next write tries again.
            Err(_) => drop(self.cut()),
        }
        written
    }

    fn cut(&mut self) -> io::Result<()> {
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.sync_data()
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

/// Logs hold this hash, so it can never change.
pub(super) fn hash(start: u32, bytes: &[u8]) -> u64 {
    bytes.iter().fold(start.into(), |hash, &byte| scramble(hash ^ u64::from(byte)))
}

fn seal_text(sum: u32) -> String {
    format!("{SUM_FIELD}{sum:08x}\"}}")
}

/// Writes `record` as a line that follows the sum `before`, and gives the line's own sum.
fn seal(before: u32, record: &[u8], out: &mut Vec<u8>) -> u32 {
    let fields = record.strip_suffix(b"}").unwrap_or(record);
    let sum = hash(before, fields) as u32;
    out.extend([fields, seal_text(sum).as_bytes(), b"\n"].concat());
    sum
}

fn checked_sum(before: u32, line: &[u8]) -> Option<u32> {
    let line = line.trim_ascii_end();
    let (fields, seal) = line.split_at(line.len().checked_sub(SEAL_LENGTH)?);
    let sum = hash(before, fields) as u32;
    (seal == seal_text(sum).as_bytes()).then_some(sum)
}

/// Whether an unfinished line holds more than one append could have left: a whole seal that is
/// wrong, or is followed by more.
fn hides_a_record(before: u32, line: &[u8]) -> bool {
    let seal = line.windows(SEAL_LENGTH).position(|text| text.starts_with(SUM_FIELD.as_bytes()));
    seal.is_some_and(|at| {
        let (record, rest) = line.split_at(at + SEAL_LENGTH);
        match record.contains(&0) {
            true => !rest.trim_ascii().is_empty(),
            false => checked_sum(before, record).is_none() || !rest.is_empty(),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Vec<u8> {
        text_of(&[1, 22, 3].map(|ball| format!("{{\"ball\":{ball}}}").into_bytes()))
    }

    fn read(bytes: &[u8]) -> (tempfile::NamedTempFile, Contents) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let contents = Contents::read(file.path()).unwrap();
        (file, contents)
    }

    #[test]
    fn a_log_cut_at_any_byte_keeps_its_whole_records_and_goes_on() {
        let text = sample();
        for end in lines(&text).next().unwrap().len()..=text.len() {
            let (file, contents) = read(&text[..end]);
            let whole = text[..end].iter().filter(|&&byte| byte == b'}').count();
            assert_eq!((contents.records().count(), contents.damaged_line), (whole, None));
            contents.resume().unwrap().append(b"{\"ball\":4}").unwrap();
            let again = Contents::read(file.path()).unwrap();
            assert_eq!((again.records().count(), again.has_torn_end()), (whole + 1, false));
        }
    }

    #[test]
    fn any_changed_byte_is_damage_on_its_own_line() {
        let text = sample();
        for at in 0..text.len() {
            let mut changed = text.clone();
            changed[at] ^= 1;
            let line = 1 + text[..at].iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(read(&changed).1.damaged_line, Some(line), "byte {at}");
        }
    }

    #[test]
    fn a_lost_line_is_damage_and_zeros_at_the_end_are_not() {
        let text = sample();
        let lines: Vec<&[u8]> = lines(&text).collect();
        assert_eq!(read(&[lines[0], lines[2]].concat()).1.damaged_line, Some(2));
        let (_file, contents) = read(&[lines[0], lines[1], &[0; 5], &lines[2][5..]].concat());
        assert_eq!((contents.damaged_line, contents.records().count()), (None, 2));
    }
}
