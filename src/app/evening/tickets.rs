//! Bought tickets, from what a hurried caller types.

use super::{Round, Winner, WrittenBall};
use crate::app::{Refusal, RefusalKind};
use crate::bingo::{
    Ball, Deck, Diagonals, Lines, Pattern, Tickets, read_back_deck, read_back_pattern,
};
use crate::formats::read_balls;
use crate::words::{Words, saying};

const LONGEST_TICKET_NAME: usize = 20;

/// What was read back from a bought ticket.
#[derive(Clone)]
pub(super) struct Ticket {
    pub name: String,
    balls: Vec<Ball>,
    /// Whether the caller, who can see the ticket, has overruled any doubt about its shape.
    is_vouched: bool,
}

impl Ticket {
    /// Refuses it if no such ticket has `pattern` among these numbers.
    pub(super) fn check(&self, bought: &Tickets, pattern: &Pattern) -> Result<(), Refusal> {
        let goal = Words::english().goal(bought.kit.game, pattern);
        match bought.check(pattern, goal, &bought.kit.balls.names(&self.balls)) {
            Err(doubt) if !self.is_vouched => Err(Refusal::new(
                RefusalKind::OddTicket,
                saying!("refused-ticket").or_in_english(doubt),
            )),
            _ => Ok(()),
        }
    }

    /// As it is to be typed again.
    pub(super) fn retyped(&self, bought: &Tickets) -> String {
        let balls =
            Vec::from_iter(self.balls.iter().map(|&ball| bought.kit.balls.name(ball).to_string()));
        format!("{}: {}{}", self.name, balls.join(" "), if self.is_vouched { "!" } else { "" })
    }
}

impl Round {
    pub(super) fn ticket_of(&self, winner: &Winner) -> Ticket {
        let balls = winner.balls.iter().filter_map(|ball| ball.among(self.balls()).ok());
        Ticket { name: winner.card.clone(), balls: balls.collect(), is_vouched: true }
    }

    /// The tickets that were read back, each `4 17 33` or, with a name, `A: 4 17 33`. A `!` at the
    /// end vouches for it.
    ///
    /// Without a name, numbers that hold all of a known ticket's are that ticket again, so that it
    /// keeps its name from prize to prize and cannot take two places of one.
    pub(super) fn tickets(&self, typed: &[String]) -> Result<Vec<Ticket>, Refusal> {
        let winners =
            self.awards.iter().flat_map(|award| award.winners.iter().chain(&award.beaten));
        let winners = Vec::from_iter(winners.map(|winner| self.ticket_of(winner)));
        let mut tickets: Vec<Ticket> = Vec::new();
        for text in typed {
            let (name, numbers) = text.split_once(':').unwrap_or(("", text));
            let is_vouched = numbers.trim_end().ends_with('!');
            let numbers = numbers.trim_end().trim_end_matches('!');
            let balls = read_balls(numbers, self.kit())
                .map_err(Refusal::mistyped("refused-read-back", numbers))?;
            if balls.is_empty() {
                return Err(Refusal::bad(saying!("refused-no-numbers")));
            }
            let known = || tickets.iter().chain(&winners);
            let is_same = |other: &&Ticket| {
                !other.balls.is_empty() && other.balls.iter().all(|ball| balls.contains(ball))
            };
            let is_unused = |name: &String| known().all(|other| other.name != *name);
            let name = match name.trim().to_uppercase() {
                name if name.chars().count() > LONGEST_TICKET_NAME => {
                    let message =
                        format!("a ticket's name has up to {LONGEST_TICKET_NAME} characters");
                    return Err(Refusal::bad(message));
                }
                name if !name.is_empty() => Some(name),
                _ => known().find(is_same).map(|same| same.name.clone()),
            };
            let name = name.or_else(|| (0..).map(ticket_name).find(is_unused)).unwrap_or_default();
            tickets.retain(|other| other.name != name);
            tickets.push(Ticket { name, balls, is_vouched });
        }
        Ok(tickets)
    }

    /// Tickets as cards that the engine can judge and rank, with the lines that give them `pattern`.
    pub(super) fn read_back(
        &self,
        tickets: &[Ticket],
        pattern: &Pattern,
    ) -> Result<(Deck, Lines), Refusal> {
        let rows = Vec::from_iter(tickets.iter().map(|ticket| &ticket.balls[..]));
        let deck = read_back_deck(self.balls().clone(), &rows)?;
        let pattern = read_back_pattern(pattern, deck.shape().cells());
        let lines = Lines::new(deck.game(), Diagonals::default(), &pattern)?;
        Ok((deck.with_ids(tickets.iter().map(|ticket| ticket.name.clone()).collect())?, lines))
    }

    /// How a card of `deck` stands in the log once it has won.
    pub(super) fn winner(&self, deck: &Deck, card: usize, place: usize) -> Winner {
        let card = deck.card(card);
        let read_back = card.cells().iter().flatten().filter(|_| self.deck().is_none());
        let balls = read_back.map(|&ball| WrittenBall::of(deck.balls(), ball)).collect();
        Winner { place, card: card.id().into_owned(), balls, name: String::new(), after: None }
    }
}

/// `A` to `Z`, then `A2`.
fn ticket_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26 + 1) }
}
