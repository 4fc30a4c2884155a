//! The patterns that are offered for some cards.

use serde::{Deserialize, Serialize};

use super::Visit;
use crate::app::Refusal;
use crate::app::evening::Playable;
use crate::app::plan::game_named;
use crate::app::view::CardSize;
use crate::bingo::{Pattern, Settle, WrittenPattern, WrittenPrize, patterns_that_differ};

/// Those with a number in their name that people play for.
const COUNTED: [Pattern; 8] = [
    Pattern::Rows(2),
    Pattern::Rows(3),
    Pattern::Rows(4),
    Pattern::Lines(4),
    Pattern::Lines(5),
    Pattern::Any(3),
    Pattern::Any(7),
    Pattern::Any(10),
];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PatternsFor {
    game: String,
    /// Whether the centre is free.
    #[serde(default)]
    free: bool,
    /// They stay on offer, in place of any others that repeat them.
    #[serde(default)]
    chosen: Vec<WrittenPattern>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PatternChoices {
    choices: Vec<PatternChoice>,
    usual: Vec<WrittenPrize>,
    settle: Settle,
    /// The size of a drawing, if a pattern can be drawn on these cards.
    canvas: Option<CardSize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PatternChoice {
    pattern: String,
    name: String,
    goal: String,
}

pub(super) fn offered(app: &Visit<'_>, asked: PatternsFor) -> Result<PatternChoices, Refusal> {
    let game = game_named(&asked.game)?;
    Playable::check_size(game.shape(), 1, 1)?;
    let (words, usual) = (&app.words, game.rules());

    let chosen = asked.chosen.into_iter().filter(|it| matches!(it, WrittenPattern::Named(_)));
    let chosen = Vec::from_iter(
        chosen.take(Pattern::NAMED.len()).filter_map(|it| Pattern::try_from(it).ok()),
    );
    let mut all = [Pattern::NAMED, &COUNTED].concat();
    all.extend(Vec::from_iter(chosen.iter().filter(|it| !all.contains(it)).cloned()));
    // Of patterns that repeat each other, the name to keep is the one that these players know.
    let known = usual.prizes.iter().map(|prize| prize.pattern.clone()).chain([Pattern::House]);
    let free = game.shape().middle().filter(|_| asked.free && !game.has_gaps());
    let differing =
        patterns_that_differ(game, free, chosen.iter().cloned().chain(known).chain(all.clone()));
    all.retain(|pattern| differing.contains(pattern) || chosen.contains(pattern));

    let choice = |pattern: &Pattern| PatternChoice {
        pattern: pattern.to_string(),
        name: words.prize(game, pattern),
        goal: words.goal(game, pattern),
    };
    Ok(PatternChoices {
        choices: all.iter().map(choice).collect(),
        usual: WrittenPrize::all(&usual.prizes),
        settle: usual.settle,
        canvas: (!game.shape().is_cube()).then(|| game.canvas().into()),
    })
}
