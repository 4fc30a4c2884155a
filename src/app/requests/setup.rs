//! From a plan to an open game. A preview deals a deck, and only one that was seen is started.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Changed, Visit};
use crate::app::evening::{
    Choices, Cover, Draw, Evening, Event, Glimpse, Playable, Prepared, Source, WrittenBall,
};
use crate::app::journal::SavedEntry;
use crate::app::plan::{CardSource, Offer, Plan};
use crate::app::view::{CardView, LookView, Outlook, PrizeView, Reprint, hash_of};
use crate::app::{App, Refusal, locked};
use crate::bingo::{Cards, Rules, Settle, TiePolicy, WrittenPrize};
use crate::formats::{ListTable, Warning};
use crate::words::saying;

/// Previews may finish out of order, so the last few are kept.
const PREVIEWS_KEPT: usize = 4;

/// The latest first.
#[derive(Default)]
pub(in crate::app) struct Previews(VecDeque<Arc<Previewed>>);

struct Previewed {
    id: u64,
    plan: Arc<Plan>,
    cards: Arc<Playable>,
    rules: Rules,
    draw: Draw<Vec<WrittenBall>>,
    /// The name of the evening whose cards these are, mended.
    mends: Option<String>,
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
    /// Whether the cards have a free cell.
    free: bool,
    prizes: Vec<WrittenPrize>,
    settle: Settle,
    /// The same, as the players will see them.
    shown: Vec<PrizeView>,
    card: Option<CardView>,
    look: LookView,
    /// The logo and the pictures on `card`: each one's hash, and its data URL.
    files: Vec<(String, String)>,
    outlook: Option<Outlook>,
    /// What the order promises, if it is prepared.
    cover: Option<Cover>,
    tuned: bool,
    /// All that was read from a list,
    entries: Vec<String>,
    /// and what of it the deck does not need.
    left_out: Vec<String>,
    warnings: Vec<Warning>,
    /// What to play instead, if the game would be over in a few calls.
    longer: Option<Offer>,
    /// The saved game of these very cards.
    held: Option<SavedEntry>,
    /// What would need printing, if these are an evening's cards with a few entries mended.
    reprint: Option<Reprint>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct PreviewOf {
    plan: Plan,
    /// The evening that the plan came from, whose cards are kept if it has only been mended.
    from: Option<String>,
}

pub(super) fn preview(
    app: &Visit<'_>,
    PreviewOf { plan, from }: PreviewOf,
) -> Result<Preview, Refusal> {
    // Below 2⁵³, so that every JSON reader keeps them exact.
    let (id, seed, words) = (app.chance()? >> 11, app.chance()? >> 11, &app.words);
    let has_entries =
        matches!(plan.source, CardSource::Words | CardSource::Clues | CardSource::Pictures);
    let last =
        from.filter(|_| has_entries).and_then(|name| app.writer().library.look_at(&name).ok());
    let made = plan.make(last.as_ref(), seed, &app.usual_look(), words, app.progress)?;
    let (all, rules) = (made.cards.clone(), made.rules.clone());
    let mut last = last.filter(|_| made.is_mended);
    last.iter_mut().try_for_each(|last| last.apply(&Event::Mended(all.clone())))?;

    // The evening as it would start.
    let mut trial = Evening::new("", id, all.clone())?;
    trial.apply(&titled(&plan))?;
    trial.apply(&trial.starting(rules.clone(), Draw::Computer))?;
    let draw = match (plan.draw, trial.round.deck()) {
        (Source::Prepared, Some(deck)) if !rules.cannot_tie(deck) => {
            let order = Prepared::search(&trial.round.in_play, app.chance()?, app.progress);
            Draw::Prepared(order.map_err(|refusal| refusal.offering(vec![plan.at_random(words)]))?)
        }
        (source, _) => Draw::fair(source == Source::Cage),
    };
    trial.apply(&trial.starting(rules.clone(), draw.clone()))?;

    let (round, kit, deck) = (&trial.round, trial.round.kit(), trial.round.deck());
    let plan = Arc::new(plan.kept(&made));
    let preview = Preview {
        draft: id,
        label: Glimpse::of_cards(&all.cards).kind(words),
        shape: kit.game.to_string(),
        balls: kit.balls.count(),
        seed: deck.and_then(|deck| deck.seed()).map(|seed| seed.to_string()),
        free: all.cards.free_cell().is_some(),
        prizes: WrittenPrize::all(&rules.prizes),
        settle: rules.settle,
        shown: PrizeView::all(&trial),
        card: deck.map(|deck| CardView::of(deck, 0, &all.words)),
        look: LookView::of(kit, &all.words),
        files: first_files(&all.cards),
        outlook: deck.map(|_| Outlook::of(&trial, false, words, app.progress)).transpose()?,
        cover: round.cover(words),
        tuned: deck.is_some_and(|deck| deck.ties() == TiePolicy::Fewer),
        entries: made.lines.iter().map(|line| line.replace('\t', " = ")).collect(),
        left_out: made.left_out,
        warnings: made.warnings,
        longer: made.longer,
        held: held(app, &all).filter(|_| last.is_none()),
        reprint: last.as_ref().and_then(Reprint::of),
    };
    let (Previews(kept), mends) = (&mut *locked(&app.previews), last.map(|last| last.name));
    kept.push_front(Arc::new(Previewed { id, plan, cards: all.clone(), rules, draw, mends }));
    kept.truncate(PREVIEWS_KEPT);
    Ok(preview)
}

/// The first rows of a plan's list with their reading, which the preview explains or refuses.
pub(super) fn table(app: &Visit<'_>, asked: PreviewOf) -> Result<Option<ListTable>, Refusal> {
    let mut table = ListTable::default();
    let _ = asked.plan.read_list(&app.usual_look(), &mut table);
    // A plain list has nothing to point at.
    let wide = table.rows.iter().filter(|(_, cells)| cells.len() > 1).count();
    let has_choice =
        table.sheets.len() > 1 || table.header.is_some() || 2 * wide > table.rows.len();
    Ok(has_choice.then_some(table))
}

fn titled(plan: &Plan) -> Event {
    Event::Settings(Choices { title: Some(plan.title.clone()), ..Choices::default() })
}

/// A damaged game stays in the list, where it says so, and a new one can start beside it.
fn held(app: &App, all: &Playable) -> Option<SavedEntry> {
    app.writer().library.find(&all.cards).unwrap_or_default()
}

/// They come with the preview, since the app may have forgotten it by the time they are shown.
fn first_files(cards: &Cards) -> Vec<(String, String)> {
    let on_card = cards.deck().into_iter().flat_map(|deck| deck.card(0).cells()).flatten();
    let pictures =
        on_card.filter_map(|&ball| cards.kit().picture(ball)).chain(&cards.kit().look.logo);
    pictures.map(|picture| (hash_of(picture), picture.data_url())).collect()
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Start {
    draft: u64,
    /// For cards that have a saved game: whether to start a new one, or to go on with that as it is.
    afresh: Option<bool>,
}

pub(super) fn start(app: &Visit<'_>, asked: Start) -> Changed {
    let seen = locked(&app.previews).0.iter().find(|seen| seen.id == asked.draft).cloned();
    let seen = seen.ok_or_else(|| Refusal::conflict(saying!("refused-old-preview")))?;
    let known = seen.mends.clone().or_else(|| Some(held(app, &seen.cards)?.name));
    let (plan, mut writer) = (Event::Plan { plan: seen.plan.clone() }, app.writer());
    let Some(name) = known else {
        let first = Event::NewGame { rules: seen.rules.clone(), draw: seen.draw.clone() };
        return app.changed(writer.begin(seen.cards.clone(), &[titled(&seen.plan), plan, first]));
    };
    let now =
        writer.open(|library, host| library.open(&name, host)).map_err(Refusal::of_journal)?;
    let next = now.game()?.starting(seen.rules.clone(), seen.draw.clone());
    app.changed(match asked.afresh {
        _ if seen.mends.is_some() => {
            writer.record(&[Event::Mended(seen.cards.clone()), plan, next])
        }
        // It has other players, and the preview counted on every card. The title is the evening's own.
        Some(true) => {
            writer.record(&[plan, Event::Collect, Event::InPlay { only: String::new() }, next])
        }
        _ => Ok(now),
    })
}
