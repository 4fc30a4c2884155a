//! One log: reading it as an evening, and adding to it.

use std::io;

use super::format::{self, Heading, VERSION};
use super::log::{Contents, End};
use super::{Journal, JournalError, older};
use crate::app::evening::{Evening, Event};
use crate::app::{Books, Refusal};

/// What it takes to add to a log.
pub(super) struct OpenLog {
    pub name: String,
    /// As it is stored.
    heading: Heading,
    pub end: End,
}

/// The evening in the file called `place`, which may be in use.
pub(crate) fn read_evening(place: &str, log: &[u8]) -> Result<Evening, JournalError> {
    Ok(OpenLog::replay(place, "", log)?.0)
}

/// The log of an evening whose books have been printed, and of which nothing has been played.
pub(crate) fn printed_log(books: Books) -> Result<Vec<u8>, Refusal> {
    let mut evening = Evening::of_books("", books)?;
    evening.apply(&Event::Printed)?;
    let heading = serde_json::to_vec(&Heading::new(&evening))?;
    Ok(End::default().followed_by(&[vec![heading], format::write_story(&evening, &[])?].concat()).0)
}

/// The records after a sound log's heading, in the present version.
pub(super) fn story(log: &[u8]) -> Option<Vec<Vec<u8>>> {
    let contents = Some(Contents::of(log)).filter(|contents| contents.damaged_line.is_none())?;
    if Heading::of(log)?.version >= VERSION {
        return Some(contents.unsealed().into_iter().skip(1).collect());
    }
    let (evening, events) = older::migrate("", &contents).ok()?;
    format::write_story(&evening, &events).ok()
}

impl OpenLog {
    pub(super) fn replay(
        place: &str,
        name: &str,
        log: &[u8],
    ) -> Result<(Evening, Self), JournalError> {
        let damaged =
            |line, why: &str| JournalError::Damaged { place: place.into(), line, why: why.into() };
        let (heading, contents) = (Heading::of(log), Contents::of(log));
        let heading = match (heading, contents.damaged_line) {
            // A later version may seal its lines in another way.
            (Some(Heading { version, .. }), _) if version > VERSION => {
                return Err(JournalError::Newer { place: place.into(), version });
            }
            (_, Some(line)) => {
                return Err(damaged(line, "it is missing, or its checksum does not match"));
            }
            (heading, None) => {
                heading.ok_or_else(|| damaged(1, "it is not a game log's heading"))?
            }
        };
        let evening = match heading.version {
            VERSION => format::replay(name, &heading, contents.records().skip(1)),
            _ => older::migrate(name, &contents).map(|(evening, _)| evening),
        };
        let evening = evening.map_err(|(line, why)| damaged(line, &why.message.to_string()))?;
        Ok((evening, Self { name: name.to_owned(), heading, end: contents.end }))
    }

    /// Writes all of an evening's log, in one step.
    pub(super) fn write(
        evening: &Evening,
        mut story: Vec<Vec<u8>>,
        journal: &mut dyn Journal,
    ) -> io::Result<Self> {
        let heading = Heading::new(evening);
        story.insert(0, serde_json::to_vec(&heading)?);
        let (text, end) = End::default().followed_by(&story);
        journal.write(&evening.name, &text)?;
        Ok(Self { name: evening.name.clone(), heading, end })
    }

    /// Where the heading changes too, as it does when a log of an older version is first added to,
    /// the whole log is written anew. So no reader ever meets one without the other.
    pub(super) fn append(
        &mut self,
        events: &[Event],
        evening: &Evening,
        journal: &mut dyn Journal,
    ) -> io::Result<()> {
        let records: Vec<Vec<u8>> =
            events.iter().map(format::write_event).collect::<Result<_, _>>()?;
        if Heading::new(evening) == self.heading {
            let (lines, end) = self.end.followed_by(&records);
            journal.append(&self.name, self.end.length() as u64, &lines)?;
            self.end = end;
            return Ok(());
        }
        let old = journal.read(&self.name)?.unwrap_or_default();
        let old = old.get(..self.end.length()).filter(|old| Contents::of(old).end == self.end);
        let changed = || io::Error::other("its log has been changed by another program");
        *self = Self::write(
            evening,
            [old.and_then(story).ok_or_else(changed)?, records].concat(),
            journal,
        )?;
        Ok(())
    }
}
