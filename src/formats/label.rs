//! What a heading or a field's name says about a card.

use super::entry;

/// What a card is called, and so what its id is called. `№` and `Nº` have the key `no`.
#[rustfmt::skip]
const CARD: [&str; 17] = [
    "id", "card", "ticket", "board", "serial", "no", "nr", "n", "num", "number", "numéro", "carte",
    "carton", "cartón", "karte", "cartela", "grid",
];
/// Columns that say something else of a card. The first few may serve as its id.
#[rustfmt::skip]
const OTHER: [&str; 26] = [
    "index", "unnamed0", "name", "player", "pupil", "student", "owner", "nom", "nombre", "strip",
    "sheet", "page", "book", "batch", "note", "notes", "comment", "comments", "remarks", "date",
    "price", "paid", "sold", "soldto", "colour", "color",
];
const MAY_BE_IDS: usize = 9;

/// What a column holds, if not cells; the likeliest id first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Id,
    /// Headed `card`, `ticket no.` or the like.
    Card,
    /// With no heading that is known.
    Unknown,
    /// Such as the player's name: an id for want of a better.
    Name,
    Other,
}

impl Label {
    pub(super) fn of(heading: &str) -> Self {
        let key = entry::heading_key(heading);
        let is_card = |key: &str| CARD.contains(&key);
        match OTHER.iter().position(|&other| other == key) {
            Some(at) if at < MAY_BE_IDS => Self::Name,
            Some(_) => Self::Other,
            None if key == "id" || key.strip_suffix("id").is_some_and(is_card) => Self::Id,
            None if heading == "#" || is_card(&key) => Self::Card,
            None if CARD.iter().any(|word| key.strip_prefix(word).is_some_and(is_card)) => {
                Self::Card
            }
            None => Self::Unknown,
        }
    }
}

/// The id in a heading such as `Card 7`, `Ticket no. A-12` or `#7 (Ann)`.
pub(super) fn card_id(heading: &str) -> Option<&str> {
    let mut is_next = false;
    for word in heading.split(|c: char| c.is_whitespace() || ",;:()[]*=".contains(c)) {
        let id = word.trim_matches(|c: char| !c.is_alphanumeric());
        if (is_next || word.starts_with('#')) && id.contains(|c: char| c.is_ascii_digit()) {
            return Some(id);
        } else if !id.is_empty() || word == "#" {
            is_next = Label::of(word) <= Label::Card;
        }
    }
    None
}

/// Whether a row that starts with `label` sums up the rows above it.
pub(super) fn is_total(label: &str) -> bool {
    entry::is_headed(
        label,
        &["total", "totals", "grandtotal", "sum", "summe", "average", "mean", "count"],
    )
}
