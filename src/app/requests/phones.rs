//! What a phone may do: take a card, and claim.

use serde::Serialize;

use super::{Nothing, Request};
use crate::app::game::{Event, SavedGame, Standing};
use crate::app::view::{CardView, verdict_for_player};
use crate::app::{App, Refusal};

/// The phone's card, among those in play.
fn card_of(game: &SavedGame, phone: &str) -> Result<usize, Refusal> {
    let id = game.phones.card_of(phone);
    let id = id.ok_or_else(|| Refusal::conflict("this phone has no card"))?;
    let card = game.round.deck().cards().position(|card| card.id() == id);
    card.ok_or_else(|| {
        Refusal::conflict(format!("your card, {id}, is not in play: ask the caller"))
    })
}

/// Records the event, if any, that `decide` makes of the game. Most phones that ask change nothing,
/// and need not queue with the caller to hear so.
fn record_if_any(
    app: &App,
    decide: impl Fn(&SavedGame) -> Result<Option<Event>, Refusal>,
) -> Result<SavedGame, Refusal> {
    let mut now = app.now();
    if decide(now.game()?)?.is_some() {
        let mut writer = app.writer();
        now = app.now();
        if let Some(event) = decide(now.game()?)? {
            now = writer.record(&event)?;
        }
    }
    now.game().cloned()
}

/// Gives a phone a card, or the one that it has.
pub(super) fn take_card(app: &App, request: &Request<'_>, _: Nothing) -> Result<CardView, Refusal> {
    let game = record_if_any(app, |game| game.joining(request.phone))?;
    Ok(CardView::of(game.round.deck(), card_of(&game, request.phone)?))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClaimHeard {
    standing: Standing,
    text: String,
}

/// Answers a false claim at once, and passes a true one to the caller.
pub(super) fn claim(app: &App, request: &Request<'_>, _: Nothing) -> Result<ClaimHeard, Refusal> {
    let game = record_if_any(app, |game| {
        let round = &game.round;
        round.check_not_over()?;
        let judged = game.judge_card(card_of(game, request.phone)?);
        let card = round.deck().card(judged.card).id().into_owned();
        let is_new = round.shouts.iter().all(|shout| shout.card != card);
        Ok((is_new && judged.standing.counts()).then_some(Event::Shout { card }))
    })?;
    let judged = game.judge_card(card_of(&game, request.phone)?);
    Ok(ClaimHeard { standing: judged.standing, text: verdict_for_player(&judged, &game.round) })
}
