//! What a phone may do: take a card or a book, and claim.

use serde::{Deserialize, Serialize};

use super::{Nothing, Visit};
use crate::app::evening::{Evening, Event, Held, JudgedClaim, Shout};
use crate::app::view::{CardView, verdict_for_player};
use crate::app::{App, Refusal};
use crate::bingo::Standing;
use crate::words::say;

/// Records the events, if any, that `decide` makes of the game. Most phones that ask change nothing,
/// and need not queue with the caller to hear so.
fn record_if_any(
    app: &App,
    decide: impl Fn(&Evening) -> Result<Vec<Event>, Refusal>,
) -> Result<Evening, Refusal> {
    let mut now = app.now();
    if !decide(now.game()?)?.is_empty() {
        let mut writer = app.writer();
        now = app.now();
        if let events @ [_, ..] = &decide(now.game()?)?[..] {
            now = writer.record(events)?;
        }
    }
    now.game().cloned()
}

/// A phone's card, and in a book the others on its page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Hand {
    #[serde(flatten)]
    card: CardView,
    others: Vec<CardView>,
    book: Option<usize>,
}

/// Gives a phone a card, or the one that it has.
pub(super) fn take_card(app: &Visit<'_>, _: Nothing) -> Result<Hand, Refusal> {
    let game = record_if_any(app, |game| game.joining(app.phone).map(Vec::from_iter))?;
    let Held { deck, cards, book } = game.held_by(app.phone)?;
    let view = |&card| CardView::of(deck, card, &game.all.words);
    Ok(Hand { card: view(&cards[0]), others: cards[1..].iter().map(view).collect(), book })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClaimHeard {
    standing: Standing,
    text: String,
    /// From this revision on, a screen shows the claim for as long as it waits.
    revision: u64,
}

/// What the phone showed when a prize was tapped. A claim may take a while to get through.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Tap {
    name: Option<String>,
    number: Option<usize>,
    /// Without it, the first that is open.
    prize: Option<usize>,
    after: Option<usize>,
}

/// Answers a false claim at once, and passes a true one to the caller. A page claims with each of
/// its cards that has the prize, and otherwise hears of the nearest.
pub(super) fn claim(app: &Visit<'_>, tap: Tap) -> Result<ClaimHeard, Refusal> {
    let judge = |game: &Evening| -> Result<Vec<(String, JudgedClaim)>, Refusal> {
        let (round, Held { deck, cards, .. }) = (&game.round, game.held_by(app.phone)?);
        let is_same_game = tap.name.as_ref().is_none_or(|name| *name == game.name)
            && tap.number.is_none_or(|number| number == game.number());
        let (prize, made) = (tap.prize.unwrap_or(round.stage()), tap.after.unwrap_or(usize::MAX));
        let lines = round.in_play.lines.get(prize).filter(|_| is_same_game);
        let judged = cards.into_iter().filter_map(|card| {
            let judged = round.judge(deck, lines?, card, prize, made.min(round.call_count()))?;
            Some((deck.card(card).id().into_owned(), judged))
        });
        let mut judged = Vec::from_iter(judged);
        judged.sort_by_key(|(_, it)| (!it.standing.counts(), it.claim.missing.len()));
        let why = if round.is_over() { "phone-game-over" } else { "phone-moved-on" };
        Some(judged)
            .filter(|all| !all.is_empty())
            .ok_or_else(|| Refusal::conflict(say!(game.all.words, why)))
    };
    let game = record_if_any(app, |game| {
        let fresh =
            judge(game)?.into_iter().filter(|(_, it)| it.standing.counts() && !it.is_claimed);
        Ok(fresh
            .map(|(card, it)| Event::Shout(Shout { card, prize: it.prize, after: it.made }))
            .collect())
    })?;
    let (all, words) = (judge(&game)?, &game.all.words);
    let (card, best) = &all[0];
    let mut text = verdict_for_player(game.round.in_play.deck()?, best, &game);
    if all.len() > 1 {
        text = say!(words, "phone-of-card", card = card.as_str(), verdict = text);
    }
    Ok(ClaimHeard { standing: best.standing, text, revision: app.now().revision })
}
