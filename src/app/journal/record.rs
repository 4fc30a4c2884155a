//! What a game's log holds: a heading, the deck, and then one event a line.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::app::Refusal;
use crate::app::game::{Event, PlayableDeck, SavedGame, Settings};
use crate::formats::{DeckOptions, read_deck, write_deck_json};
use crate::words::Words;

const FORMAT: &str = "cubingo-log";
pub(super) const VERSION: u32 = 2;

/// A log's first line.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Heading {
    format: String,
    pub version: u32,
    /// Tells the game from others without reading its deck.
    #[serde(default)]
    pub label: String,
    #[serde(default)]
    bought: bool,
    /// The latest title, so that a list of games needs no more than their first lines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct DeckRecord<'a> {
    #[serde(borrow)]
    deck: &'a RawValue,
}

impl Heading {
    /// The first line of `log`, sound or not.
    pub(super) fn of(log: &[u8]) -> Option<Self> {
        let line = log.split(|&byte| byte == b'\n').next()?;
        serde_json::from_slice(line).ok().filter(|heading: &Self| heading.format == FORMAT)
    }
}

/// The title that these records leave, without reading their deck.
pub(super) fn last_title<'a>(records: impl Iterator<Item = &'a [u8]>) -> String {
    let settings = |record| match serde_json::from_slice(record) {
        Ok(Event::Settings(settings)) => Some(settings),
        _ => None,
    };
    records.skip(2).filter_map(settings).last().unwrap_or_default().title
}

/// The first two records of a log for `dealt`.
pub(super) fn opening(dealt: &PlayableDeck) -> io::Result<[Vec<u8>; 2]> {
    let (label, bought, title) =
        (dealt.label(Words::english()), dealt.bought, Some(Settings::default().title));
    let heading = Heading { format: FORMAT.into(), version: VERSION, label, bought, title };
    let mut deck = Vec::new();
    write_deck_json(&dealt.deck, &mut deck)?;
    // JSON escapes the line ends in its strings, so these are only layout.
    deck.retain(|&byte| byte != b'\n');
    let deck = DeckRecord { deck: serde_json::from_slice(&deck)? };
    Ok([serde_json::to_vec(&heading)?, serde_json::to_vec(&deck)?])
}

/// The game that these records tell of; or the first line, from 1, that makes no sense, and why.
pub(super) fn replay<'a>(
    name: &str,
    mut records: impl Iterator<Item = &'a [u8]>,
) -> Result<(SavedGame, Heading), (usize, Refusal)> {
    let heading = records.next().and_then(Heading::of);
    let heading = heading.ok_or_else(|| (1, Refusal::bad("it is not a game log's heading")))?;
    let mut game = begin(name, &heading, records.next()).map_err(|why| (2, why))?;
    for (line, record) in (3..).zip(records) {
        let event: Event = serde_json::from_slice(record).map_err(|why| (line, why.into()))?;
        game.apply(&event).map_err(|why| (line, why))?;
    }
    Ok((game, heading))
}

fn begin(name: &str, heading: &Heading, record: Option<&[u8]>) -> Result<SavedGame, Refusal> {
    let record = record.ok_or_else(|| Refusal::bad("the deck is missing"))?;
    let DeckRecord { deck } = serde_json::from_slice(record)?;
    let deck = read_deck(deck.get().as_bytes(), &DeckOptions::default())?.deck;
    SavedGame::new(name, PlayableDeck::new(deck, heading.bought)?)
}
