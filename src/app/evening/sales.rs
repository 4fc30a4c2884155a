//! Which of an evening's books and sheets were sold, and so which cards are in play.

use std::sync::Arc;

use super::{Change, Evening, Event, Night};
use crate::app::Refusal;
use crate::app::programme::{Books, PagePlan};
use crate::bingo::Deck;
use crate::words::saying;

/// What is sold by number: the books, or the sheets of the page with this number.
pub(crate) type Batch = Option<usize>;

impl Night {
    pub(crate) fn batch_of(page: &PagePlan) -> Batch {
        page.apart.map(|_| page.number)
    }

    /// How many there are to sell.
    fn size_of(&self, batch: Batch) -> Result<usize, Refusal> {
        let pages = self.programme().pages();
        let sheets = |number| pages.iter().find(|page| page.number == number)?.apart;
        let size = batch.map_or(Some(self.programme().books), |it| Some(sheets(it)?.sheets));
        size.ok_or_else(|| Refusal::conflict("that game is not sold apart"))
    }

    pub(crate) fn unsold(&self, batch: Batch) -> impl Iterator<Item = usize> + Clone {
        self.unsold.get(&batch).into_iter().flatten().copied()
    }

    pub(super) fn sold(&self, batch: Batch) -> impl DoubleEndedIterator<Item = usize> {
        let unsold = self.unsold.get(&batch);
        let is_sold = move |number: &usize| unsold.is_none_or(|it| !it.contains(number));
        (1..=self.size_of(batch).unwrap_or(0)).filter(is_sold)
    }

    /// The book or sheet that a card of the game in hand is in.
    pub(crate) fn book_of(&self, card: &str) -> Option<usize> {
        let page = &self.game().ok().filter(|game| !game.page.bought)?.page;
        Some(card.parse::<usize>().ok()?.div_ceil(page.cards()))
    }

    /// The cards in play, as [`Evening::only`] has them.
    pub(super) fn only(&self) -> Result<String, Refusal> {
        let page = &self.game()?.page;
        let batch = Self::batch_of(page);
        match Books::listed(self.sold(batch), page.cards()) {
            _ if page.bought || self.unsold(batch).next().is_none() => Ok(String::new()),
            only if only.is_empty() => {
                Err(Refusal::conflict(saying!("refused-nobody", game = self.number)))
            }
            only => Ok(only),
        }
    }
}

impl Evening {
    /// The event of naming the unsold books or sheets, as they were typed.
    pub(crate) fn leaving_unsold(&self, batch: Batch, typed: &str) -> Result<Event, Refusal> {
        let night = self.night()?;
        let unsold = night.books.typed(typed, night.size_of(batch)?)?;
        let is_of_batch = |number| {
            night.programme().game(number).is_ok_and(|it| Night::batch_of(&it.page) == batch)
        };
        let winners = self.record().into_iter().filter(|won| is_of_batch(won.game));
        match winners.filter_map(|won| won.book).find(|book| unsold.contains(book)) {
            Some(book) => Err(Refusal::conflict(saying!("refused-unsold", number = book))),
            None => Ok(Event::Unsold { sheets_of: batch, numbers: Books::listed(unsold, 1) }),
        }
    }

    /// The event of selling some of those after all.
    pub(crate) fn selling(&self, batch: Batch, typed: &str) -> Result<Event, Refusal> {
        let night = self.night()?;
        let sold = night.books.typed(typed, night.size_of(batch)?)?;
        match sold.iter().find(|&&number| night.unsold(batch).all(|it| it != number)) {
            Some(number) => Err(Refusal::conflict(saying!("refused-sold", number = *number))),
            None => {
                let left = night.unsold(batch).filter(|number| !sold.contains(number));
                Ok(Event::Unsold { sheets_of: batch, numbers: Books::listed(left, 1) })
            }
        }
    }

    pub(super) fn leave_unsold(&mut self, batch: Batch, numbers: &str) -> Result<(), Refusal> {
        let mut night = self.night()?.clone();
        let now = night.books.typed(numbers, night.size_of(batch)?)?;
        let was = Arc::make_mut(&mut night.unsold).insert(batch, now.clone()).unwrap_or_default();
        // Before the first call this is no correction.
        if self.has_begun() {
            let [sold, unsold] = [&was - &now, &now - &was].map(|some| Books::listed(some, 1));
            let sheets_of = batch;
            self.note((!sold.is_empty()).then_some(Change::Sold { sheets_of, numbers: sold }));
            self.note(
                (!unsold.is_empty()).then_some(Change::Unsold { sheets_of, numbers: unsold }),
            );
        }
        self.put_in_play(&night.only()?)?;
        self.night = Some(night);
        Ok(())
    }

    /// Where a card of the `whole` deck stands among those in play. One that nobody has bought is told so.
    pub(super) fn sold_card(&self, whole: &Deck, card: usize) -> Result<usize, Refusal> {
        let (night, id) = (self.night()?, whole.card(card).id());
        self.round.in_play.deck()?.find_card(&id).or_else(|_| {
            let why =
                if night.game()?.page.apart.is_some() { "unsold-sheet" } else { "unsold-book" };
            let number = night.book_of(&id).unwrap_or_default();
            Err(Refusal::conflict(saying!(why, card = &*id, number = number)))
        })
    }
}
