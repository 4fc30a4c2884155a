//! From a plan to an open game. A preview deals a deck, and only one that was seen is started.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Changed, Request, changed};
use crate::app::game::{CardsInPlay, Event, PlayableDeck, Rules, Settings};
use crate::app::plan::{Made, Plan, game_named};
use crate::app::view::{CardView, Outlook, PatternChoice, PatternPicture, pattern_choices};
use crate::app::{App, Refusal, locked};
use crate::bingo::Pattern;

/// Previews may finish out of order, so the last few are kept.
const PREVIEWS_KEPT: usize = 4;

/// The latest first.
#[derive(Default)]
pub(in crate::app) struct Previews(VecDeque<Arc<Previewed>>);

struct Previewed {
    id: u64,
    dealt: PlayableDeck,
    rules: Rules,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PatternsFor {
    game: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PatternChoices {
    choices: Vec<PatternChoice>,
    usual: Vec<&'static str>,
}

pub(super) fn patterns(
    _: &App,
    _: &Request<'_>,
    asked: PatternsFor,
) -> Result<PatternChoices, Refusal> {
    let game = game_named(&asked.game)?;
    PlayableDeck::check_size(game.shape(), 1, 1)?;
    let usual = game.patterns().iter().map(Pattern::name).collect();
    Ok(PatternChoices { choices: pattern_choices(game), usual })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct PreviewOf {
    #[serde(flatten)]
    plan: Plan,
    prizes: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Preview {
    /// What `setup/start` knows it by.
    draft: u64,
    label: String,
    shape: String,
    balls: usize,
    seed: Option<String>,
    stages: Vec<&'static str>,
    figure: PatternPicture,
    card: Option<CardView>,
    outlook: Option<Outlook>,
    warnings: Vec<String>,
}

pub(super) fn preview(
    app: &App,
    request: &Request<'_>,
    asked: PreviewOf,
) -> Result<Preview, Refusal> {
    // Below 2⁵³, so that every JSON reader keeps them exact.
    let (id, seed) = (app.chance()? >> 11, app.chance()? >> 11);
    let Made { dealt, warnings } = asked.plan.make(seed, request.progress)?;
    let rules = Rules { prizes: asked.prizes.unwrap_or(1), ..Rules::default() };
    let in_play = CardsInPlay::new(&dealt, "", &rules)?;
    let deck = &in_play.deck;
    let known = (!dealt.bought).then_some(deck);
    let preview = Preview {
        draft: id,
        label: dealt.label(),
        shape: deck.game().to_string(),
        balls: deck.balls().count(),
        seed: known.and_then(|deck| deck.seed()).map(|seed| seed.to_string()),
        stages: deck.patterns().iter().map(Pattern::name).collect(),
        figure: PatternPicture::of(deck.game(), &deck.patterns()[0], in_play.lines(0)),
        card: known.map(|deck| CardView::of(deck, 0)),
        outlook: known.map(|deck| Outlook::of(deck, false, request.progress)).transpose()?,
        warnings,
    };
    let Previews(kept) = &mut *locked(&app.previews);
    kept.push_front(Arc::new(Previewed { id, dealt, rules }));
    kept.truncate(PREVIEWS_KEPT);
    Ok(preview)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Start {
    draft: u64,
    title: Option<String>,
}

pub(super) fn start(app: &App, _: &Request<'_>, asked: Start) -> Changed {
    let seen = locked(&app.previews).0.iter().find(|seen| seen.id == asked.draft).cloned();
    let seen = seen.ok_or_else(|| Refusal::conflict("that preview is too old: look again"))?;
    let mut writer = app.writer();
    let opened = writer.open(|library, host| library.open_deck(&seen.dealt, host));
    let game = opened.map_err(Refusal::of_journal)?.game()?.clone();
    if let Some(title) = asked.title {
        writer.record(&Event::Settings(Settings { title, ..game.settings.clone() }))?;
    }
    // A deck that the journal held already goes on with its game, unless the rules are new.
    if game.round.rules != seen.rules {
        writer.record(&game.starting(seen.rules.clone(), None))?;
    }
    changed(Ok(app.now()))
}
