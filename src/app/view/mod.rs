//! The game as the pages get it. Their types are generated from these.

mod card;
mod claims;
mod desk;
mod outlook;
mod screen;

pub(super) use card::{CardView, PatternPicture};
pub(super) use claims::{RulingView, Standings, verdict_for_player};
pub(super) use desk::{Desk, PatternChoice, pattern_choices};
pub(super) use outlook::Outlook;
pub(super) use screen::Screen;
