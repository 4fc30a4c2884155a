//! The game as the pages get it. Their types are generated from these.

mod card;
mod claims;
mod desk;
mod look;
mod night;
mod outlook;
mod prizes;
mod screen;
mod standings;

pub(super) use card::{CardCells, CardFace, CardSize, CardView};
pub(super) use claims::{RulingView, verdict_for_player};
pub(super) use desk::{Desk, Reprint};
pub(super) use look::{Decor, LookView, WordsView, hash_of, look_name};
pub(super) use night::GameBrief;
pub(super) use outlook::Outlook;
pub(super) use prizes::{AwardView, PatternPicture, PrizeView};
pub(super) use screen::Screen;
pub(super) use standings::Standings;
