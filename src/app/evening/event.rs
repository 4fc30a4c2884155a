//! Everything that can happen in an evening. These types are the log's format: no field may go or
//! change its meaning, and what an older release would misread needs a new version.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{GameRecord, Playable};
use crate::app::Refusal;
use crate::app::plan::Plan;
use crate::app::programme::Programme;
use crate::bingo::{Ball, BallName, Balls, Countback, Rules};

/// One line of the log. An event holds its outcome, so a replay neither draws nor judges.
///
/// A `prize` counts from 0 among those of the game's rules, an `award` from 0 among the game's, an
/// `entry` from 0 through the whole record of winners, and a `call` from 1.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Plan {
        plan: Arc<Plan>,
    },
    /// The same cards with a few entries put right. It ends the game in hand.
    #[serde(skip)]
    Mended(Arc<Playable>),
    NewGame {
        rules: Rules,
        draw: Draw<Vec<WrittenBall>>,
    },
    /// The evening's programme from now on, [`Programme::abridged`].
    Programme {
        programme: Arc<Programme>,
    },
    /// Its books have been printed.
    Printed,
    /// All the books, or the sheets of one page, that nobody has bought: numbers and ranges.
    Unsold {
        sheets_of: Option<usize>,
        numbers: String,
    },
    /// To the programme's game of this number, with any interval before it.
    Turn {
        game: usize,
        interval_until: Option<u64>,
        /// The game that it leaves, if that has had a call.
        ended: Option<Box<GameRecord>>,
    },
    Settings(Choices),
    /// Ids and ranges; empty for every card.
    InPlay {
        only: String,
    },
    /// `clue` counts from 0 among the ball's clues.
    Call {
        ball: WrittenBall,
        clue: usize,
        by_hand: bool,
    },
    UndoCall {
        ball: WrittenBall,
    },
    CorrectCall {
        call: usize,
        was: WrittenBall,
        ball: WrittenBall,
    },
    /// Shows the answer to a call's clue.
    Reveal {
        call: usize,
    },
    /// The caller has begun to check a claim, so no device is to call by itself.
    Hold,
    /// A phone's claim, which waits for the caller.
    Shout(Shout),
    /// Drops all of a card's claims that wait.
    Dismiss {
        card: String,
    },
    Accept(Award),
    UndoAccept(TakeBack),
    CorrectPrize {
        entry: usize,
        was: String,
        winner: Winner,
    },
    NameWinner {
        entry: usize,
        card: String,
        name: String,
    },
    Join {
        phone: String,
        card: String,
    },
    /// Takes every card back from the phones.
    Collect,
    /// The cards that no phone is to get: ids and ranges.
    SetAside {
        cards: String,
    },
}

/// Where a game's balls come from.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Draw<Order> {
    Computer,
    Cage,
    Prepared(Order),
}

/// A [`Draw`] without its order, as it is asked for and shown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Source {
    Computer,
    Cage,
    Prepared,
}

impl<Order> Draw<Order> {
    pub(crate) fn fair(is_cage: bool) -> Self {
        if is_cage { Self::Cage } else { Self::Computer }
    }

    pub(crate) fn order(&self) -> Option<&Order> {
        if let Self::Prepared(order) = self { Some(order) } else { None }
    }

    pub(crate) fn source(&self) -> Source {
        match self {
            Self::Computer => Source::Computer,
            Self::Cage => Source::Cage,
            Self::Prepared(_) => Source::Prepared,
        }
    }
}

/// What is written on a ball.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged, expecting = "a ball must be a number or a string")]
pub(crate) enum WrittenBall {
    Number(u32),
    Word(String),
}

impl WrittenBall {
    pub(crate) fn of(balls: &Balls, ball: Ball) -> Self {
        match balls.name(ball) {
            BallName::Number(number) => Self::Number(number),
            BallName::Word(word) => Self::Word(word.to_owned()),
        }
    }

    pub(crate) fn all(balls: &Balls, some: &[Ball]) -> Vec<Self> {
        some.iter().map(|&ball| Self::of(balls, ball)).collect()
    }

    pub(crate) fn name(&self) -> BallName<'_> {
        match self {
            Self::Number(number) => BallName::Number(*number),
            Self::Word(word) => BallName::Word(word),
        }
    }

    pub(super) fn among(&self, balls: &Balls) -> Result<Ball, Refusal> {
        let name = self.name();
        balls.find(name).ok_or_else(|| Refusal::bad(format!("{name} is not one of the balls")))
    }
}

/// What the caller changes. What is left out stays as it is.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Choices {
    pub title: Option<String>,
    pub skip_unused: Option<bool>,
    pub joining: Option<bool>,
    pub hide_calls: Option<bool>,
    pub by_ear: Option<bool>,
    pub address: Option<String>,
    /// Of the game in hand, as is `cage`.
    pub late_claims: Option<bool>,
    pub cage: Option<bool>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Shout {
    pub card: String,
    pub prize: usize,
    /// How many calls stood at the tap.
    pub after: usize,
}

/// The places of one prize that an accepted claim took, or several made together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Award {
    pub prize: usize,
    /// How many calls stood.
    pub after: usize,
    pub winners: Vec<Winner>,
    /// The true claims for which no place was left, with their ranks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beaten: Vec<Winner>,
    /// The cards among which lots are drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lots: Vec<String>,
    /// Whether it ends the prize, with places still empty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub closes: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub countback: Vec<Countback>,
    /// When it was accepted, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<u64>,
}

/// What is taken back: without an `award`, the last one, and without a `card`, all of it.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct TakeBack {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub award: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Winner {
    pub place: usize,
    pub card: String,
    /// What was read back, from a bought ticket.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub balls: Vec<WrittenBall>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// How many calls stood when it claimed, if that differs from its award's: its phone was sooner,
    /// or it was given the prize on finishing later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
}
