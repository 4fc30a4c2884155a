//! What the caller sees besides the screen. It holds no coming ball either.

use serde::Serialize;

use super::Screen;
use crate::bingo::house_rules::COUNTBACK_RULE;
use crate::bingo::{BallName, Deck, Diagonals, Game, Lines, Pattern, TiePolicy};
use crate::serve::game::{Rules, Settings, Sitting};
use crate::serve::hall::Moment;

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
    words: bool,
    dealt: usize,
    in_play: usize,
    only: &'a str,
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
            words: whole.balls().are_words(),
            dealt: whole.card_count(),
            in_play: round.deck().card_count(),
            only: &sitting.only,
            dealt_tie_free: whole.ties() == TiePolicy::None,
            can_skip: !round.unused().is_empty(),
            ends_on_award: round.ends_on_award(),
            countback: COUNTBACK_RULE,
            own_stages: whole.patterns().iter().map(Pattern::name).collect(),
            on_phones: id_list(whole, |id| sitting.phones.hold(id)),
            shape: whole.game().to_string(),
        }
    }
}

/// The ids that pass `test`, with runs of numbers as ranges: `4, 7-30`.
fn id_list(deck: &Deck, test: impl Fn(&str) -> bool) -> String {
    let ids: Vec<_> = deck.cards().map(|card| card.id()).filter(|id| test(id)).collect();
    let number = |id: &str| id.parse::<u32>().ok().map(u64::from);
    let runs = ids.chunk_by(|a, b| number(a).is_some_and(|a| Some(a + 1) == number(b)));
    let text = |run: &[_]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run.concat(),
    };
    runs.map(text).collect::<Vec<_>>().join(", ")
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
