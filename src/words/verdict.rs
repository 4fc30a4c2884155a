//! What a claim comes to.

use super::{Words, say};
use crate::bingo::{Calls, Claim, Deck, Game, LineKind, LineName, Pattern, Shape};
use crate::prose::LONGEST_LIST;

/// Who is told a verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listener {
    /// It reads on from "the card": `completed row 2 at call 9, with 17`.
    Caller,
    /// Likewise, of a line that was read back, which has no known place on its ticket.
    CallerOfTickets,
    /// `your card still needs 4 for row 2`.
    Holder,
}

impl Listener {
    pub(crate) fn caller(is_read_back: bool) -> Self {
        if is_read_back { Self::CallerOfTickets } else { Self::Caller }
    }
}

impl Words {
    pub(crate) fn verdict(
        &self,
        deck: &Deck,
        calls: &Calls,
        pattern: &Pattern,
        claim: &Claim,
        to: Listener,
    ) -> String {
        let lines = match to {
            Listener::CallerOfTickets => say!(self, "line-read-back"),
            _ => self.lines_of(deck.game(), pattern, claim),
        };
        let [needs, completed] = match to {
            Listener::Holder => ["verdict-yours-needs", "verdict-yours-completed"],
            _ => ["verdict-needs", "verdict-completed"],
        };
        match claim.call {
            None => {
                let balls = match pattern.quota() {
                    Some(_) => say!(self, "verdict-more", count = claim.missing.len().max(1)),
                    None => self.list(deck.balls().names(&claim.missing)),
                };
                say!(self, needs, balls = balls, lines = lines)
            }
            Some(call) => {
                let ball = deck.balls().name(calls.balls()[call - 1]).to_string();
                say!(self, completed, lines = lines, call = call, ball = ball)
            }
        }
    }

    /// The lines of a claim. Those that lie otherwise on each card go by their pattern.
    pub(crate) fn lines_of(&self, game: Game, pattern: &Pattern, claim: &Claim) -> String {
        let is_figure = matches!(pattern, Pattern::Corners | Pattern::Drawn(_)) && game.has_gaps();
        match is_figure || *pattern == Pattern::Star || pattern.quota().is_some() {
            true => self.goal(game, pattern),
            false => self.list(claim.lines.iter().map(|line| self.line(game.shape(), line))),
        }
    }

    /// `row 2`, `the diagonal from the top left`.
    pub(crate) fn line(&self, shape: Shape, cells: &[u32]) -> String {
        let LineName { kind, row, column, layer } = shape.line_name(cells);
        let side = if column == 1 { "left" } else { "right" };
        let end = if row == 1 { "top" } else { "bottom" };
        let line = match kind {
            LineKind::WholeCard => say!(self, "line-whole"),
            LineKind::Corners => say!(self, "line-corners"),
            LineKind::Cells(count) => {
                say!(self, "line-cells", count = count, row = row, column = column)
            }
            LineKind::Cell => say!(self, "line-cell", row = row, column = column),
            LineKind::Row => say!(self, "line-row", row = row),
            LineKind::Column => say!(self, "line-column", column = column),
            LineKind::Diagonal => say!(self, "line-diagonal", side = side),
            LineKind::Pillar => say!(self, "line-pillar", row = row, column = column),
            LineKind::ThroughRows => say!(self, "line-through-rows", row = row, side = side),
            LineKind::ThroughColumns => {
                say!(self, "line-through-columns", column = column, end = end)
            }
            LineKind::CornerToCorner => {
                say!(self, "line-corner-to-corner", corner = format!("{end}-{side}"))
            }
        };
        match layer {
            Some(layer) => say!(self, "line-in-layer", line = line, layer = layer),
            None => line,
        }
    }

    /// `a, b and c`; a long list ends `and 12 more`.
    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items = items.into_iter();
        let mut shown: Vec<_> =
            items.by_ref().take(LONGEST_LIST).map(|item| item.to_string()).collect();
        let last = match items.count() {
            0 => shown.pop().unwrap_or_default(),
            more => say!(self, "list-more", count = more),
        };
        if shown.is_empty() {
            return last;
        }
        say!(self, "list-last", others = shown.join(&say!(self, "list-separator")), last = last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_joined_and_cut_in_the_language() {
        let spanish = Words::named("es").unwrap();
        assert_eq!([1, 3].map(|last| spanish.list(1..=last)), ["1", "1, 2 y 3"]);
        assert!(spanish.list(1..=25).ends_with("19, 20 y 5 más"));
    }
}
