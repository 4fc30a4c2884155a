//! What the caller sees besides the screen. It holds no coming ball either.

use std::borrow::Cow;

use serde::Serialize;

use super::Screen;
use crate::bingo::house_rules::COUNTBACK_RULE;
use crate::bingo::{BallName, Diagonals, Game, Lines, Pattern, TiePolicy};
use crate::serve::game::{Rules, Settings, Sitting};
use crate::serve::hall::Moment;

const LONGEST_ROLL: usize = 120;

#[derive(Serialize)]
pub(crate) struct Desk<'a> {
    calls: Vec<BallName<'a>>,
    #[serde(flatten)]
    screen: Screen<'a>,
    desk: Option<Controls<'a>>,
}

#[derive(Serialize)]
struct Controls<'a> {
    settings: &'a Settings,
    rules: &'a Rules,
    code: &'a str,
    dealt: usize,
    in_play: usize,
    only: &'a str,
    /// Every card, if there are few enough to tick off.
    roll: Vec<RollEntry<'a>>,
    dealt_tie_free: bool,
    /// Whether some columns could be skipped in this stage.
    can_skip: bool,
    /// Whether the last thing to take back is a prize, not a call.
    ends_on_award: bool,
    countback: &'static str,
    /// The stages that the deck was dealt for.
    own_stages: Vec<&'static str>,
    /// The cards on phones, as a list that `only` takes.
    on_phones: String,
    shape: String,
}

#[derive(Serialize)]
struct RollEntry<'a> {
    id: Cow<'a, str>,
    in_play: bool,
}

impl<'a> Desk<'a> {
    pub(crate) fn of(moment: &'a Moment) -> Self {
        let sitting = moment.sitting.as_ref();
        let calls =
            |sitting: &'a Sitting| sitting.kit.deck.balls().names(sitting.round.calls.balls());
        Self {
            calls: sitting.map(calls).unwrap_or_default(),
            screen: Screen::of(moment),
            desk: sitting.map(Controls::of),
        }
    }
}

impl<'a> Controls<'a> {
    fn of(sitting: &'a Sitting) -> Self {
        let (whole, round) = (&sitting.kit.deck, &sitting.round);
        Self {
            settings: &sitting.settings,
            rules: &round.rules,
            code: whole.code(),
            dealt: whole.card_count(),
            in_play: round.deck().card_count(),
            only: &sitting.only,
            roll: roll(sitting),
            dealt_tie_free: whole.ties() == TiePolicy::None,
            can_skip: !round.unused().is_empty(),
            ends_on_award: round.ends_on_award(),
            countback: COUNTBACK_RULE,
            own_stages: whole.patterns().iter().map(Pattern::name).collect(),
            on_phones: whole.id_list(|id| sitting.phones.hold(id)),
            shape: whole.game().to_string(),
        }
    }
}

fn roll(sitting: &Sitting) -> Vec<RollEntry<'_>> {
    if sitting.kit.deck.card_count() > LONGEST_ROLL {
        return Vec::new();
    }
    let in_play = sitting.ids_in_play();
    let ids = sitting.kit.deck.cards().map(|card| card.id());
    ids.map(|id| RollEntry { in_play: in_play.contains(&id), id }).collect()
}

#[derive(Serialize)]
pub(crate) struct PatternChoice {
    name: &'static str,
    goal: &'static str,
}

/// The named patterns that fit a game's cards.
pub(crate) fn pattern_choices(game: Game) -> Vec<PatternChoice> {
    let fits = |pattern: &&Pattern| Lines::new(game, Diagonals::default(), pattern).is_ok();
    let choice =
        |pattern: &Pattern| PatternChoice { name: pattern.name(), goal: pattern.goal(game) };
    Pattern::NAMED.iter().filter(fits).map(choice).collect()
}
