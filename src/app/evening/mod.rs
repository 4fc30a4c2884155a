//! The state of an evening's bingo, as the sum of its events.

mod awards;
mod claims;
mod corrections;
mod event;
mod glimpse;
mod in_play;
mod night;
mod phones;
mod playable;
mod prepared;
mod record;
mod revising;
mod round;
mod sales;
mod state;
mod tickets;

pub(super) use awards::PrizeState;
pub(super) use claims::{Claimant, Claimants, JudgedClaim, Ruling};
pub(super) use corrections::{Change, Correction};
pub(super) use event::{Award, Choices, Draw, Event, Shout, Source, TakeBack, Winner, WrittenBall};
pub(crate) use glimpse::Glimpse;
pub(super) use in_play::{CardsInPlay, MOST_PRIZES};
pub(super) use night::Night;
pub(super) use phones::Held;
pub(crate) use playable::Playable;
pub(super) use prepared::{Cover, Prepared};
pub(super) use record::Doubt;
pub(crate) use record::{Finisher, GameRecord, Won};
pub(super) use round::Round;
pub(super) use sales::Batch;
pub(crate) use state::Evening;
pub(super) use state::{LONGEST_TITLE, Settings};
