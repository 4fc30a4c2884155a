//! Calling balls, taking them back, and changing what is played.

use serde::Deserialize;

use super::{Changed, Nothing, Visit};
use crate::app::Refusal;
use crate::app::evening::{CardsInPlay, Choices, Draw, Event, Prepared, Source, WrittenBall};
use crate::app::plan::rules_named;
use crate::bingo::{Settle, WrittenPrize};
use crate::words::saying;

/// A misspelt field must not pass for a plain draw.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(super) struct CallBall {
    after: Option<usize>,
    /// The ball that came from a real cage.
    ball: Option<WrittenBall>,
    /// From a page that calls by itself: the game's `holds` as it knows them.
    holds: Option<usize>,
}

pub(super) fn call(app: &Visit<'_>, CallBall { after, ball, holds }: CallBall) -> Changed {
    app.change(|game| {
        game.round.check_after(after)?;
        if holds.is_some_and(|holds| holds != game.holds || !game.round.shouts.is_empty()) {
            return Err(Refusal::conflict(saying!("refused-auto-call")));
        }
        match ball {
            None => game.drawing([app.chance()?, app.chance()?]),
            Some(typed) => game.entering(&typed.name().to_string(), app.chance()?),
        }
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(super) struct UndoCall {
    after: Option<usize>,
}

pub(super) fn undo(app: &Visit<'_>, UndoCall { after }: UndoCall) -> Changed {
    app.change(|game| {
        game.round.check_after(after)?;
        game.round.undoing()
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CorrectCall {
    call: usize,
    was: WrittenBall,
    typed: String,
}

pub(super) fn correct(app: &Visit<'_>, asked: CorrectCall) -> Changed {
    app.change(|game| game.correcting(asked.call, asked.was, &asked.typed))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Reveal {
    call: usize,
}

pub(super) fn reveal(app: &Visit<'_>, Reveal { call }: Reveal) -> Changed {
    app.change(|_| Ok(Event::Reveal { call }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct NewGame {
    /// None for the cards' own.
    #[serde(default)]
    prizes: Vec<WrittenPrize>,
    /// Without it, the last game's.
    settle: Option<Settle>,
    /// Without it the draw is fair, from the cage if the last game's was.
    source: Option<Source>,
}

pub(super) fn new_game(app: &Visit<'_>, asked: NewGame) -> Changed {
    let before = app.now().game()?.clone();
    let rules = rules_named(
        &asked.prizes,
        asked.settle.or(Some(before.round.rules.settle)),
        before.all.cards.rules(),
    )?;
    let draw = match asked.source {
        Some(Source::Prepared) => {
            let in_play = CardsInPlay::new(&before.all.cards, &before.only, &rules)?;
            Draw::Prepared(Prepared::search(&in_play, app.chance()?, app.progress)?)
        }
        source => Draw::fair(source.unwrap_or(before.round.draw.source()) == Source::Cage),
    };
    app.change(|game| match (&game.name, game.seating) == (&before.name, before.seating) {
        true => Ok(game.starting(rules, draw)),
        false => Err(Refusal::conflict("the cards changed while the game was prepared")),
    })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PutInPlay {
    only: String,
}

pub(super) fn put_in_play(app: &Visit<'_>, PutInPlay { only }: PutInPlay) -> Changed {
    app.change(|_| Ok(Event::InPlay { only: only.trim().to_owned() }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LeaveOut {
    away: String,
}

pub(super) fn leave_out(app: &Visit<'_>, LeaveOut { away }: LeaveOut) -> Changed {
    app.change(|game| game.leaving_out(&away))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TickCard {
    card: String,
    in_play: bool,
}

pub(super) fn mark_card(app: &Visit<'_>, tick: TickCard) -> Changed {
    app.change(|game| game.marking(&tick.card, tick.in_play))
}

pub(super) fn change_settings(app: &Visit<'_>, choices: Choices) -> Changed {
    app.change(|_| Ok(Event::Settings(choices)))
}

pub(super) fn collect(app: &Visit<'_>, _: Nothing) -> Changed {
    app.change(|_| Ok(Event::Collect))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetAside {
    cards: String,
}

pub(super) fn set_aside(app: &Visit<'_>, SetAside { cards }: SetAside) -> Changed {
    app.change(|_| Ok(Event::SetAside { cards: cards.trim().to_owned() }))
}
