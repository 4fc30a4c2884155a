//! The zip archive that an .xlsx file is: what it may cost, and the XML of its parts.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use crate::formats::ReadError;
use crate::formats::sheet::workbook::damaged;

/// About 150,000 75-ball cards.
const MOST_UNPACKED: usize = 128 << 20;
/// Spreadsheets shrink some ten times when they are packed, and files made to hurt a thousand.
const MOST_GROWTH: usize = 100;
/// What any workbook may unpack to, however small it is.
const LEAST_ROOM: usize = 4 << 20;
/// Each few bytes of the styles part cost hundreds in memory.
const MOST_STYLES: usize = 4 << 20;
const MOST_STYLE_MEMORY: usize = 64 << 20;
const STYLE_MEMORY: usize = 400;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of each part, by its [`part_key`].
    parts: FxHashMap<String, usize>,
    /// The most bytes that it may unpack to, and that its cells may show.
    pub room: usize,
}

impl<'a> Package<'a> {
    /// Refuses what would cost far more than its size, before anything of it is kept.
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let room = bytes.len().saturating_mul(MOST_GROWTH).clamp(LEAST_ROOM, MOST_UNPACKED);
        let mut package = Self { archive, parts: FxHashMap::default(), room };
        let mut unpacked = 0;
        for index in 0..package.archive.len() {
            let part = package.archive.by_index(index).map_err(damaged)?;
            let key = part_key(&String::from_utf8_lossy(part.name_raw()));
            // An archive may understate its sizes, so they are measured.
            let size = io::copy(&mut part.take((room - unpacked + 1) as u64), &mut io::sink());
            let size = size.map_err(damaged)? as usize;
            unpacked += size;
            if unpacked > room {
                return Err(package.too_large());
            }
            if key.ends_with("styles.xml")
                && (size > MOST_STYLES || package.style_memory(index)? > MOST_STYLE_MEMORY)
            {
                return Err(ReadError::new("the workbook has too many styles, or too long ones")
                    .with_hint("save the sheet as CSV"));
            }
            package.parts.insert(key, index);
        }
        Ok(package)
    }

    pub(super) fn too_large(&self) -> ReadError {
        let whose = if self.room < MOST_UNPACKED { ", for a file of its size" } else { "" };
        let limit = self.room >> 20;
        ReadError::new(format!("the workbook is past the limit of {limit} MiB unpacked{whose}"))
            .with_hint("save the sheet as CSV")
    }

    /// Every style gets its own copy of its number format and its font's name.
    fn style_memory(&mut self, part: usize) -> Result<usize, ReadError> {
        let (mut styles, mut longest) = (0_usize, 0);
        self.tags(Some(part), |name, tag| match name {
            "xf" => styles += 1,
            "numFmt" | "name" => longest = longest.max(tag.attributes_raw().len()),
            _ => {}
        })?;
        Ok(styles.saturating_mul(STYLE_MEMORY + 2 * longest))
    }

    /// The part that holds each sheet, by the sheet's name.
    pub(super) fn sheet_parts(&mut self) -> Result<FxHashMap<String, usize>, ReadError> {
        let mut book = String::new();
        self.tags(self.find("_rels/.rels"), |_, tag| {
            if attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
                book = attribute(tag, "Target").unwrap_or_default();
            }
        })?;
        let (folder, name) = book.rsplit_once('/').unwrap_or(("", &book));
        let mut targets = FxHashMap::default();
        self.tags(self.find(&format!("{folder}/_rels/{name}.rels")), |_, tag| {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        })?;
        let mut sheets = Vec::new();
        self.tags(self.find(&book), |name, tag| {
            if name == "sheet" {
                sheets.extend(attribute(tag, "name").zip(attribute(tag, "id")));
            }
        })?;
        let part = |id: &String| match targets.get(id)? {
            whole if whole.starts_with('/') => self.find(whole),
            within => self.find(&format!("{folder}/{within}")),
        };
        Ok(sheets.into_iter().filter_map(|(name, id)| Some((name, part(&id)?))).collect())
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.parts.get(&part_key(name)).copied()
    }

    /// Shows `visit` each tag that opens in a part, with its name.
    fn tags(
        &mut self,
        part: Option<usize>,
        mut visit: impl FnMut(&str, &BytesStart<'_>),
    ) -> Result<(), ReadError> {
        let Some(part) = part else { return Ok(()) };
        self.events(part, |event| {
            if let Event::Start(tag) | Event::Empty(tag) = event {
                visit(tag.local_name().as_ref(), tag);
            }
        })
    }

    pub(super) fn events(
        &mut self,
        part: usize,
        mut visit: impl FnMut(&Event<'_>),
    ) -> Result<(), ReadError> {
        let part = self.archive.by_index(part).map_err(damaged)?;
        let (mut xml, mut buffer) =
            (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
        xml.config_mut().check_end_names = false;
        loop {
            match xml.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Eof => return Ok(()),
                event => visit(&event),
            }
            buffer.clear();
        }
    }
}

/// The value of the attribute `name`, in any namespace.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|one| one.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// What all the spellings of a part's name have in common.
fn part_key(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}
