//! The state of an evening's bingo, as the sum of its events.

mod claims;
mod event;
mod phones;
mod playable;
mod round;
mod saved_game;

pub(super) use claims::{Claimants, JudgedClaim, Ruling, Standing};
pub(super) use event::{Award, Event, Rules, Settings, WrittenBall};
pub(crate) use playable::PlayableDeck;
pub(super) use round::{CardsInPlay, Round};
pub(crate) use saved_game::SavedGame;
