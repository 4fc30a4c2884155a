//! What the caller sees besides the screen. It holds no coming ball either.

use std::collections::HashSet;

use serde::Serialize;

use super::Screen;
use super::night::NightControls;
use crate::app::Snapshot;
use crate::app::evening::{Cover, Doubt, Evening, Glimpse, Settings, WrittenBall};
use crate::bingo::{Deck, TiePolicy, WrittenPrize};
use crate::words::Words;

const LONGEST_ROLL: usize = 120;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Desk {
    calls: Vec<WrittenBall>,
    #[serde(flatten)]
    screen: Screen,
    desk: Option<Controls>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Controls {
    /// The kind of cards and how many, and the same with their code.
    kind: String,
    label: String,
    settings: Settings,
    night: Option<NightControls>,
    late_claims: bool,
    /// Those of the game in hand,
    prizes: Vec<WrittenPrize>,
    /// and those that the cards were made for.
    own_prizes: Vec<WrittenPrize>,
    #[serde(flatten)]
    deck: DeckControls,
    /// The cards or books that phones hold, and those that none is to get.
    on_phones: String,
    set_aside: String,
    cover: Option<Cover>,
    /// Whether some columns could be skipped just now.
    can_skip: bool,
    /// Whether the last thing to take back is a prize, not a call.
    ends_on_award: bool,
    shape: String,
    /// Whether the cards have a free cell.
    free: bool,
    words: bool,
    /// Whether what is typed for a ball may start with any letter, as words and own headings do.
    any_letter: bool,
    doubts: Vec<Doubt>,
    /// The prizes that have more places than there are cards in play.
    unfillable: Vec<String>,
    /// Where phones may find the server.
    addresses: Vec<String>,
}

/// All of it is empty with bought tickets, or with books. Lists of cards are as `only` takes them.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DeckControls {
    code: String,
    dealt: usize,
    in_play: usize,
    only: String,
    away: String,
    /// Every card, if there are few enough to tick off.
    roll: Vec<RollEntry>,
    dealt_tie_free: bool,
    /// What the last mending changed.
    reprint: Option<Reprint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RollEntry {
    id: String,
    in_play: bool,
}

/// The cards that a mending changes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reprint {
    cards: String,
    count: usize,
    /// What the others may bear.
    old_code: String,
}

impl Desk {
    pub(crate) fn of(snapshot: &Snapshot, words: &Words) -> Self {
        let game = snapshot.game.as_ref();
        let calls = |game: &Evening| WrittenBall::all(game.round.balls(), game.round.calls.balls());
        Self {
            calls: game.map(calls).unwrap_or_default(),
            screen: Screen::of(snapshot),
            desk: game.map(|game| Controls::of(game, snapshot, words)),
        }
    }
}

impl Controls {
    fn of(game: &Evening, snapshot: &Snapshot, words: &Words) -> Self {
        let (round, kit, glimpse) = (&game.round, game.round.kit(), Glimpse::of(game));
        let deck = game
            .all
            .cards
            .deck()
            .filter(|_| game.night.is_none())
            .map(|whole| DeckControls::of(game, whole));
        Self {
            kind: glimpse.kind(words),
            label: glimpse.label(words),
            settings: game.settings.clone(),
            night: game.night.as_ref().map(|night| NightControls::of(game, night)),
            on_phones: game.seats(|id| game.phones.hold(id)),
            set_aside: game.seats(|id| game.phones.leave(id)),
            late_claims: round.rules.late_claims,
            prizes: WrittenPrize::all(&round.rules.prizes),
            own_prizes: WrittenPrize::all(&game.all.cards.rules().prizes),
            deck: deck.unwrap_or_default(),
            cover: round.cover(words),
            can_skip: round.may_skip() && !round.unused().is_empty(),
            ends_on_award: round.ends_on_award(),
            free: game.all.cards.free_cell().is_some(),
            shape: kit.game.to_string(),
            words: kit.balls.are_words(),
            any_letter: kit.balls.are_words() || kit.look.heading.is_some(),
            doubts: game.doubts(),
            unfillable: round
                .rules
                .beyond(round.deck().map_or(usize::MAX, Deck::card_count))
                .map(|prize| words.prize(kit.game, &prize.pattern))
                .collect(),
            addresses: snapshot.addresses.clone(),
        }
    }
}

impl DeckControls {
    fn of(game: &Evening, whole: &Deck) -> Self {
        // Every answer has this, so a large deck that is all in play is spared the set of its ids.
        let some = (!game.only.is_empty()).then(|| game.ids_in_play());
        let is_in_play = |id: &str| some.as_ref().is_none_or(|ids| ids.contains(id));
        let on_roll = whole.cards().take_while(|_| whole.card_count() <= LONGEST_ROLL);
        Self {
            code: whole.code().into(),
            dealt: whole.card_count(),
            in_play: game.round.deck().map_or(0, Deck::card_count),
            only: game.only.clone(),
            away: some.as_ref().map(|_| whole.id_list(|id| !is_in_play(id))).unwrap_or_default(),
            roll: on_roll
                .map(|card| RollEntry { in_play: is_in_play(&card.id()), id: card.id().into() })
                .collect(),
            dealt_tie_free: whole.ties() == TiePolicy::None,
            reprint: Reprint::of(game),
        }
    }
}

impl Reprint {
    /// Against every edition that may be in the players' hands.
    pub(crate) fn of(game: &Evening) -> Option<Self> {
        let (mended, mut ids) = (game.all.cards.deck()?, HashSet::new());
        let older = &game.editions[game.played_edition.min(game.editions.len().checked_sub(1)?)..];
        for old in older {
            let pairs = mended.cards().zip(old.cards.deck()?.cards());
            ids.extend(pairs.filter(|(now, was)| !now.looks_like(*was)).map(|(now, _)| now.id()));
        }
        let cards = mended.id_list(|id| ids.contains(id));
        Some(Self { cards, count: ids.len(), old_code: older[0].cards.deck()?.code().into() })
    }
}
