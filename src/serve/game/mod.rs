//! The state of an evening's bingo, as the sum of its events. Nothing here touches the disk.

mod claims;
mod event;
mod kit;
mod phones;
mod round;
mod sitting;

pub(super) use claims::{Claimants, Judged, Ruling, Standing};
pub(super) use event::{Award, Event, Name, Rules, Settings};
pub(crate) use kit::Kit;
pub(super) use round::{Round, Table};
pub(crate) use sitting::Sitting;
