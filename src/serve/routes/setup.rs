//! From a plan to an open game. A preview deals a draft, and only a draft that was seen is started.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Mutex;

use super::{Answer, Shared, chance, desk, json};
use crate::bingo::{Game, Pattern};
use crate::serve::game::{Event, Kit, Rules, Settings, Table};
use crate::serve::hall::unsaved;
use crate::serve::input::Input;
use crate::serve::plan::{Made, Plan};
use crate::serve::view::{CardView, Figure, Outlook, pattern_choices};
use crate::serve::{Hall, Refusal, work};

/// A file of 12 MiB in Base64, and the rest of the form.
const LARGEST_PLAN: usize = 17 << 20;

/// Previews may finish out of order, so the last few are kept.
const DRAFTS_KEPT: usize = 4;

type Drafts = Arc<Mutex<VecDeque<Arc<Draft>>>>;

struct Draft {
    id: u64,
    kit: Kit,
    rules: Rules,
}

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/setup/patterns/{game}", get(patterns))
        .route("/api/setup/preview", post(preview))
        .route("/api/setup/start", post(start))
        .route("/api/setup/saved", get(saved).post(reopen))
        .layer(Extension(Drafts::default()))
}

async fn patterns(Path(game): Path<String>) -> Answer {
    let game = game.parse::<Game>()?;
    Kit::check_size(game.shape(), 1, 1)?;
    let usual: Vec<_> = game.patterns().iter().map(|pattern| pattern.name()).collect();
    json(json!({ "choices": pattern_choices(game), "usual": usual }))
}

#[derive(Deserialize)]
struct Preview {
    #[serde(flatten)]
    plan: Plan,
    prizes: Option<usize>,
}

async fn preview(
    Extension(drafts): Extension<Drafts>,
    Input(Preview { plan, prizes }): Input<Preview, LARGEST_PLAN>,
) -> Answer {
    // Below 2⁵³, so that every JSON reader keeps them exact.
    let (id, seed) = (chance()? >> 11, chance()? >> 11);
    let (draft, answer) = work::run(move |progress| {
        let Made { kit, warnings } = plan.make(seed, progress)?;
        let rules = Rules { prizes: prizes.unwrap_or(1), ..Rules::default() };
        let table = Table::new(&kit, "", &rules)?;
        let deck = &table.deck;
        let answer = json!({
            "draft": id,
            "label": kit.label(),
            "shape": deck.game().to_string(),
            "balls": deck.balls().count(),
            "stages": deck.patterns().iter().map(Pattern::name).collect::<Vec<_>>(),
            "figure": Figure::of(deck.game(), &deck.patterns()[0], table.lines(0)),
            "card": (!kit.bought).then(|| CardView::of(deck, 0)),
            "outlook": (!kit.bought).then(|| Outlook::of(deck, progress)).transpose()?,
            "warnings": warnings,
        });
        Ok((Draft { id, kit, rules }, answer))
    })
    .await?;
    let mut drafts = drafts.lock().await;
    drafts.push_front(Arc::new(draft));
    drafts.truncate(DRAFTS_KEPT);
    json(answer)
}

#[derive(Deserialize)]
struct Start {
    draft: u64,
    title: Option<String>,
}

async fn start(
    State(hall): Shared,
    Extension(drafts): Extension<Drafts>,
    Input(asked): Input<Start>,
) -> Answer {
    let draft = drafts.lock().await.iter().find(|draft| draft.id == asked.draft).cloned();
    let draft = draft.ok_or_else(|| Refusal::conflict("that preview is too old: look again"))?;
    hall.write(move |writer| {
        let mut moment = writer.open(|store| store.open_kit(&draft.kit))?;
        let sitting = moment.sitting()?.clone();
        if let Some(title) = asked.title {
            moment =
                writer.record(&Event::Settings(Settings { title, ..sitting.settings.clone() }))?;
        }
        // A deck that the folder held already goes on with its game, unless the rules are new.
        if sitting.round.rules != draft.rules {
            moment = writer.record(&sitting.starting(draft.rules.clone(), None))?;
        }
        desk(&moment)
    })
    .await
}

async fn saved(State(hall): Shared) -> Answer {
    hall.write(|writer| json(json!({ "saved": writer.store.saved().map_err(unsaved)? }))).await
}

#[derive(Deserialize)]
struct Reopen {
    name: String,
}

async fn reopen(State(hall): Shared, Input(Reopen { name }): Input<Reopen>) -> Answer {
    hall.write(move |writer| match writer.store.holds(&name) {
        true => desk(&*writer.open(|store| store.open(&name))?),
        false => Err(Refusal::new(StatusCode::NOT_FOUND, "there is no such saved game")),
    })
    .await
}
