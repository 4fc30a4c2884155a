//! The caller's side of a claim.

use serde::Deserialize;

use super::{Changed, Nothing, Visit};
use crate::app::Refusal;
use crate::app::evening::{Award, Claimants, Event, Round, TakeBack};
use crate::app::view::{RulingView, Standings};
use crate::words::saying;

pub(super) fn hold(app: &Visit<'_>, _: Nothing) -> Changed {
    app.change(|_| Ok(Event::Hold))
}

pub(super) fn check(app: &Visit<'_>, claimants: Claimants) -> Result<Option<RulingView>, Refusal> {
    let now = app.now();
    let game = now.game()?;
    Ok(game.rule_on(&claimants)?.map(|ruling| RulingView::of(&ruling, game, &app.words)))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Accept {
    #[serde(flatten)]
    claimants: Claimants,
    /// The outcome that the caller saw. Another claim may have come in since.
    awards: Option<Vec<Award>>,
}

pub(super) fn accept(app: &Visit<'_>, seen: Accept) -> Changed {
    let (mut writer, now) = (app.writer(), app.now());
    let game = now.game()?;
    let ruling = game.rule_on(&seen.claimants)?;
    let awards = ruling.ok_or_else(|| Refusal::bad("no ticket has been read back"))?.awards;
    if seen.awards.is_some_and(|seen| seen != awards) {
        return Err(Refusal::conflict(saying!("refused-moved-on")));
    } else if awards.is_empty() {
        return Err(Refusal::conflict(saying!("refused-no-winner")));
    }
    let (at, seed) = (Some(app.host.now()), app.chance()?);
    let accepted = |award| Event::Accept(game.round.with_lots(Award { at, ..award }, seed));
    app.changed(writer.record(&Vec::from_iter(awards.into_iter().map(accepted))))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClosePrize {
    prize: usize,
}

pub(super) fn close(app: &Visit<'_>, ClosePrize { prize }: ClosePrize) -> Changed {
    app.change(|game| game.round.closing(prize, app.host.now()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Dismiss {
    card: String,
}

pub(super) fn dismiss(app: &Visit<'_>, Dismiss { card }: Dismiss) -> Changed {
    app.change(|_| Ok(Event::Dismiss { card }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct UndoPrize {
    /// How many accepted claims the caller saw.
    awards: Option<usize>,
    #[serde(flatten)]
    which: TakeBack,
}

impl UndoPrize {
    fn check(&self, round: &Round) -> Result<(), Refusal> {
        match self.awards.is_some_and(|seen| seen != round.awards.len()) {
            true => Err(Refusal::conflict(saying!("refused-moved-on"))),
            false => Ok(()),
        }
    }
}

pub(super) fn undo(app: &Visit<'_>, asked: UndoPrize) -> Changed {
    app.change(|game| asked.check(&game.round).map(|()| Event::UndoAccept(asked.which)))
}

/// The other awards that taking one back would take back too.
pub(super) fn foresee_undo(app: &Visit<'_>, asked: UndoPrize) -> Result<Vec<Award>, Refusal> {
    let mut round = app.now().game()?.round.clone();
    asked.check(&round)?;
    round.take_back(&asked.which)
}

pub(super) fn standings(app: &Visit<'_>, _: Nothing) -> Result<Vec<Standings>, Refusal> {
    let now = app.now();
    let game = now.game()?;
    let prizes = game.round.open_prizes().chain(game.round.is_over().then(|| game.round.stage()));
    prizes.map(|prize| Standings::of(game, prize, app.progress)).collect()
}
