//! The library's errors that an organiser commonly meets, for any language. The others stay English.

use std::error::Error;

use super::Fault;
use crate::bingo::deal::{DealError, TimesTablesError};
use crate::bingo::{LookError, NoSuchCard, PatternError, PlayError, PrepareError};
use crate::print::{PrintError, TemplateError};
use crate::words::{Saying, saying};

pub(super) fn saying_for(error: &(dyn Error + 'static)) -> Saying {
    if let Some(Fault { message, .. }) = error.downcast_ref() {
        return message.clone();
    }
    translated(error).map_or_else(|| error.to_string().into(), |other| other.or_in_english(error))
}

fn translated(error: &(dyn Error + 'static)) -> Option<Saying> {
    let of_look = |error: &LookError| match *error {
        LookError::HeadingLength { columns, .. } => {
            Some(saying!("refused-heading", count = columns))
        }
        _ => None,
    };
    let of_card = |error: &NoSuchCard| match error {
        NoSuchCard::NotInPlay(card) => Some(saying!("refused-card", typed = card.as_str())),
        _ => None,
    };
    let of_print = |error: &PrintError| {
        matches!(error, PrintError::LinkTooLong).then(|| saying!("refused-slips"))
    };
    (error.downcast_ref().and_then(of_deal))
        .or_else(|| error.downcast_ref().and_then(of_print))
        .or_else(|| error.downcast_ref().and_then(of_pattern))
        .or_else(|| error.downcast_ref().and_then(of_play))
        .or_else(|| error.downcast_ref().and_then(of_template))
        .or_else(|| error.downcast_ref().and_then(of_look))
        .or_else(|| error.downcast_ref().and_then(of_card))
        .or_else(|| error.is::<PrepareError>().then(|| saying!("refused-prepared")))
        .or_else(|| error.is::<TimesTablesError>().then(|| saying!("refused-tables")))
}

fn of_deal(error: &DealError) -> Option<Saying> {
    Some(match *error {
        DealError::NoCards => saying!("refused-no-players"),
        DealError::NoCentre(_) => saying!("refused-no-centre"),
        DealError::TooFewBalls { balls, cells, needed, .. } => {
            saying!("refused-too-few", count = balls, cells = cells, needed = needed)
        }
        DealError::TooAlike { most, .. } | DealError::StagesTooAlike { found: most } => {
            saying!("refused-too-alike", count = most)
        }
        DealError::Pattern(ref error) => return of_pattern(error),
        _ => return None,
    })
}

fn of_pattern(error: &PatternError) -> Option<Saying> {
    match error {
        PatternError::Drawing { .. } => Some(saying!("refused-drawing")),
        PatternError::DoesNotFit { .. } | PatternError::EmptyLine { .. } => {
            Some(saying!("refused-pattern"))
        }
        _ => None,
    }
}

fn of_play(error: &PlayError) -> Option<Saying> {
    match error {
        PlayError::Pattern(error) => of_pattern(error),
        PlayError::NoPrize => Some(saying!("refused-no-winners")),
        _ => None,
    }
}

fn of_template(error: &TemplateError) -> Option<Saying> {
    match *error {
        TemplateError::EdgeTooSmall(_) => Some(saying!("refused-edge-small")),
        TemplateError::EdgeTooLarge { largest, .. } => {
            Some(saying!("refused-edge-large", largest = largest as usize))
        }
        _ => None,
    }
}
