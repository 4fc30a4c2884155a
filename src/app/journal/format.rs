//! What an evening's log holds: a heading, the cards, and then one event a line.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::app::Refusal;
use crate::app::evening::{Evening, Event, Glimpse, Playable};
use crate::app::programme::{Books, Programme};
use crate::bingo::{Balls, Cards, Deck, Kit, Tickets};
use crate::formats::{DeckOptions, StoredLook, read_deck, write_deck_json};
use crate::words::Words;

const FORMAT: &str = "cubingo-log";
pub(super) const VERSION: u32 = 3;

/// The line, from 1, that makes no sense, and why.
pub(super) type Senseless = (usize, Refusal);

/// A log's first line. It repeats enough that a list of games needs no more of each.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Heading {
    format: String,
    pub version: u32,
    #[serde(default)]
    id: String,
    #[serde(default)]
    pub label: String,
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_programme: bool,
    pub glimpse: Option<Glimpse>,
}

/// The second record of a log that has a programme, in the place of its cards.
#[derive(Serialize, Deserialize)]
struct BooksRecord {
    /// In digits, since not every reader of JSON keeps it exact.
    seed: String,
    programme: Programme,
}

/// A record that holds cards: the second of a log, or a later one that mends them. It is apart
/// from the events so that a large deck goes straight to its own reader.
#[derive(Default, Serialize, Deserialize)]
struct CardsRecord<'a> {
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    deck: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bought: Option<StoredTickets>,
}

#[derive(Serialize, Deserialize)]
struct StoredTickets {
    game: String,
    balls: usize,
    free: Option<usize>,
    look: StoredLook,
}

impl Heading {
    pub(super) fn new(evening: &Evening) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            id: format!("{:016x}", evening.id),
            label: evening.label(Words::english()),
            title: Some(evening.title.clone()),
            has_programme: evening.night.is_some(),
            glimpse: Some(Glimpse::of(evening)),
        }
    }

    /// The first line of `log`, sound or not.
    pub(super) fn of(log: &[u8]) -> Option<Self> {
        let line = log.split(|&byte| byte == b'\n').next()?;
        serde_json::from_slice(line).ok().filter(|heading: &Self| heading.format == FORMAT)
    }
}

/// A deck's file, to stand inside other JSON.
pub(crate) fn deck_on_one_line(deck: &Deck) -> io::Result<Box<RawValue>> {
    let mut json = Vec::new();
    write_deck_json(deck, &mut json)?;
    // JSON escapes the line ends in its strings, so these are only layout.
    json.retain(|&byte| byte != b'\n');
    Ok(RawValue::from_string(String::from_utf8(json).map_err(io::Error::other)?)?)
}

pub(super) fn write_cards(cards: &Cards) -> io::Result<Vec<u8>> {
    let json = cards.deck().map(deck_on_one_line).transpose()?;
    let record = match cards {
        Cards::Dealt(_) => CardsRecord { deck: json.as_deref(), bought: None },
        Cards::Bought(Tickets { kit, free }) => {
            let (game, balls) = (kit.game.to_string(), kit.balls.count());
            let bought =
                StoredTickets { game, balls, free: *free, look: StoredLook::new(&kit.look) };
            CardsRecord { deck: None, bought: Some(bought) }
        }
    };
    Ok(serde_json::to_vec(&record)?)
}

pub(super) fn read_cards(record: &[u8]) -> Result<Cards, Refusal> {
    match serde_json::from_slice(record)? {
        CardsRecord { deck: Some(deck), .. } => {
            Ok(Cards::Dealt(read_deck(deck.get().as_bytes(), &DeckOptions::default())?.deck))
        }
        CardsRecord { bought: Some(StoredTickets { game, balls, free, look }), .. } => {
            let kit = Kit::new(game.parse()?, Balls::one_to(balls)?);
            let look = look.read(kit.game.shape()).map_err(Refusal::of_error)?.into();
            Ok(Cards::Bought(Tickets { kit: Kit { look, ..kit }, free }))
        }
        _ => Err(Refusal::bad("the cards are missing")),
    }
}

pub(super) fn write_event(event: &Event) -> io::Result<Vec<u8>> {
    match event {
        Event::Mended(mended) => write_cards(&mended.cards),
        _ => Ok(serde_json::to_vec(event)?),
    }
}

fn read_event(record: &[u8]) -> Result<Event, Refusal> {
    match record.starts_with(br#"{"deck":"#) {
        true => Ok(Event::Mended(Playable::new(read_cards(record)?)?.into())),
        false => Ok(serde_json::from_slice(record)?),
    }
}

/// All the records of a log but its heading. These events have changed neither the evening's cards
/// nor its programme.
pub(super) fn write_story(evening: &Evening, events: &[Event]) -> io::Result<Vec<Vec<u8>>> {
    let first = match &evening.night {
        Some(night) => {
            let (seed, programme) =
                (night.books.seed.to_string(), night.programme().clone().abridged(None));
            Ok(serde_json::to_vec(&BooksRecord { seed, programme })?)
        }
        None => write_cards(&evening.all.cards),
    };
    std::iter::once(first).chain(events.iter().map(write_event)).collect()
}

fn read_books(record: &[u8]) -> Result<Books, Refusal> {
    let BooksRecord { seed, programme } = serde_json::from_slice(record)?;
    Ok(Books::new(seed.parse()?, programme.restored(None))?)
}

/// The evening that the records after this heading tell of.
pub(super) fn replay<'a>(
    name: &str,
    heading: &Heading,
    mut records: impl Iterator<Item = &'a [u8]>,
) -> Result<Evening, Senseless> {
    let id = u64::from_str_radix(&heading.id, 16).map_err(|_| (1, Refusal::bad("it has no id")))?;
    let first = records.next().unwrap_or(b"{}");
    let (mut events, mut unread) = (Vec::new(), Ok(()));
    for (line, record) in (3..).zip(records) {
        match read_event(record) {
            Ok(event) => events.push(event),
            Err(why) => {
                unread = Err((line, why));
                break;
            }
        }
    }
    let begun = match heading.has_programme {
        true => read_books(first).and_then(|books| Evening::before_events(name, books, &events)),
        false => read_cards(first)
            .and_then(Playable::new)
            .and_then(|it| Evening::new(name, id, Arc::new(it))),
    };
    let mut evening = begun.map_err(|why| (2, why))?;
    (3..)
        .zip(&events)
        .try_for_each(|(line, event)| evening.apply(event).map_err(|why| (line, why)))?;
    unread.map(|()| evening)
}
