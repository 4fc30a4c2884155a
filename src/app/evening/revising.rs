//! Changing the programme of an evening that may be printed, or under way.

use super::{Change, Evening, Event, Round};
use crate::app::Refusal;
use crate::app::programme::{Books, PagePlan, PlannedGame, Programme};
use crate::words::saying;

impl Evening {
    /// The event of changing the programme. What is in the players' hands or in the record stays as it is.
    pub(crate) fn revising(&self, programme: Programme) -> Result<Event, Refusal> {
        let (night, old) = (self.night()?, self.night()?.programme());
        let new = Programme { fixed: old.fixed, ..programme }.completed()?;
        let refuse = |why: String| Err(Refusal::conflict(why));
        for was in old.games().filter(|game| game.number <= old.fixed) {
            let (number, is_past) = (was.number, self.has_played(was.number));
            let is_begun = is_past || number == night.number && self.round.call_count() > 0;
            let Ok(now) = new.game(number) else {
                match is_begun {
                    true => {
                        return refuse(format!("game {number} has been called, so it must stay"));
                    }
                    false => continue,
                }
            };
            let printed =
                |page: &PagePlan| (PagePlan { apart: None, ..page.clone() }, page.apart.is_some());
            let prizes = |game: &PlannedGame| game.rules().map(|rules| rules.prizes);
            if printed(&now.page) != printed(&was.page) {
                return refuse(format!("game {number} keeps its cards: add another game instead"));
            } else if new.copies(&now.page) < old.copies(&was.page) {
                return refuse(
                    "the books and sheets may be out already: name those that are unsold instead"
                        .into(),
                );
            } else if is_past && now.prizes != was.prizes
                || is_begun && prizes(now)? != prizes(was)?
            {
                return refuse(format!(
                    "game {number} has been called for those prizes, so they must stay"
                ));
            } else if is_begun && new.currency != old.currency {
                return refuse("a game has been called, so the currency must stay".into());
            }
        }
        let is_gone = |&number: &usize| number <= old.fixed && old.game(number).is_err();
        let gone = new.games().map(|game| game.number).find(is_gone);
        match gone {
            Some(number) => refuse(format!("game {number} was removed: add another instead")),
            None => Ok(Event::Programme { programme: new.abridged(Some(old)).into() }),
        }
    }

    pub(super) fn revise(&mut self, programme: &Programme) -> Result<(), Refusal> {
        let mut night = self.night()?.clone();
        // Until the first call, the evening starts with whichever game is now first.
        let (was, is_open) = (night.game()?.clone(), !self.has_begun());
        night.books =
            Books::new(night.books.seed, programme.clone().restored(Some(night.programme())))?;
        night.edition += 1;
        let is_begun = self.round.call_count() > 0;
        if !is_begun && (is_open || night.game().is_err()) {
            let next = self.coming().map(|(game, _)| game.number).filter(|_| !is_open);
            let numbers = night.programme().games().map(|game| game.number);
            let left = Vec::from_iter(numbers.filter(|&it| !self.has_played(it)));
            let number = next.filter(|next| left.contains(next)).or(left.first().copied());
            night.number =
                number.ok_or_else(|| Refusal::conflict("no game would be left in hand"))?;
            night.interval_until.take_if(|_| is_open);
        }
        let (all, mut round) = night.set_out(self.round.draw.source())?;
        if night.game()?.rules()?.late_claims == was.rules()?.late_claims && !is_open {
            round.rules.late_claims = self.round.rules.late_claims;
        }
        if is_begun {
            if round.rules.prizes != self.round.rules.prizes || round.balls() != self.round.balls()
            {
                return Err(Refusal::conflict(saying!("refused-game-in-hand")));
            }
            round.take_up(&self.round);
            let terms = |round: &Round| (round.stakes.clone(), round.round_to, round.rules.clone());
            self.note((terms(&round) != terms(&self.round)).then_some(Change::Prizes));
        }
        (self.all, self.round, self.only) = (all, round, night.only()?);
        (self.title, self.night) = (night.programme().title.clone(), Some(night));
        Ok(())
    }
}
