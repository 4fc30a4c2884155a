//! The record of winners: on screen, as a file, and mended.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::{Changed, Download, Nothing, Request, changed};
use crate::app::game::{Event, Prize};
use crate::app::{App, Refusal};
use crate::formats::csv;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Winners {
    prizes: Vec<Prize>,
}

pub(super) fn list(app: &App, _: &Request<'_>, _: Nothing) -> Result<Winners, Refusal> {
    Ok(Winners { prizes: app.now().game()?.record() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Clock {
    /// How far the reader's clock is ahead of UTC.
    minutes_east: i16,
}

pub(super) fn csv(app: &App, _: &Request<'_>, clock: Clock) -> Result<Download, Refusal> {
    let zone = FixedOffset::east_opt(60 * i32::from(clock.minutes_east));
    let zone = zone.ok_or_else(|| Refusal::bad("no clock is that far from UTC"))?;
    let time = |at: u64| DateTime::from_timestamp(at.try_into().ok()?, 0);
    let row = |Prize { game, pattern, place, card, call, at, name }| {
        let time = at.and_then(time).map(|time| time.with_timezone(&zone).to_string());
        let [game, place, call] = [game, place, call].map(|number| number.to_string());
        [game, time.unwrap_or_default(), pattern.to_owned(), place, card, call, name]
    };
    let header = ["game", "time", "pattern", "place", "card", "call", "name"].map(str::to_owned);
    let rows: Vec<_> =
        std::iter::once(header).chain(app.now().game()?.record().into_iter().map(row)).collect();
    let mut text = csv::start(rows.iter().flatten().map(String::as_str)).to_owned();
    for row in &rows {
        text += &(row.each_ref().map(|cell| csv::field(cell)).join(",") + "\r\n");
    }
    Ok(Download { media_type: "text/csv", bytes: text.into(), warnings: Vec::new() })
}

/// `prize` counts from 0 through the record, and `card` is its winner as the caller saw it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AboutPrize {
    prize: usize,
    card: String,
    typed: String,
}

pub(super) fn name(
    app: &App,
    _: &Request<'_>,
    AboutPrize { prize, card, typed }: AboutPrize,
) -> Changed {
    changed(app.record(|_| Ok(Event::NameWinner { prize, card, name: typed.trim().to_owned() })))
}

pub(super) fn correct(app: &App, _: &Request<'_>, asked: AboutPrize) -> Changed {
    changed(app.record(|game| game.regiving(asked.prize, &asked.card, &asked.typed)))
}
