//! The game as the pages get it. `web/shared/views.js` gives the same shapes to the browser.

mod card;
mod claims;
mod desk;
mod outlook;
mod screen;

pub(super) use card::{CardView, Figure};
pub(super) use claims::{RulingView, Standings, verdict_for_player};
pub(super) use desk::{Desk, pattern_choices};
pub(super) use outlook::Outlook;
pub(super) use screen::Screen;
