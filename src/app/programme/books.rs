//! An evening's books: a programme, and the seed from which its cards are dealt whenever they are needed.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Fault, PagePlan, PlannedGame, Programme};
use crate::Progress;
use crate::app::Refusal;
use crate::bingo::deal::{Dealer, deal};
use crate::bingo::{Cards, Deck, Kit, Look, Tickets, four_characters};
use crate::prose::shortened;
use crate::random::{Purpose, Random};
use crate::words::{Words, saying};

/// A clone is cheap.
#[derive(Clone)]
pub(crate) struct Books {
    pub seed: u64,
    /// It was [`Programme::completed`].
    pub programme: Arc<Programme>,
    /// In the programme's language.
    pub words: Words,
}

impl Books {
    pub(crate) fn new(seed: u64, programme: Programme) -> Result<Self, Fault> {
        let words = Words::of(&Look { language: programme.look.language(), ..Look::default() });
        let words = words.map_err(Fault::of("lang"))?;
        Ok(Self { seed, programme: programme.completed()?.into(), words })
    }

    /// Printed books rest on these values. Anyone may see some of them, which tell nothing of the others.
    fn drawn(&self, block: usize) -> u64 {
        Random::for_block(self.seed, Purpose::Books, block as u64).next_u64()
    }

    /// What every copy of the evening's log is known by.
    pub(crate) fn id(&self) -> u64 {
        self.drawn(0)
    }

    /// What every book bears, whatever is added or changed later.
    pub(crate) fn code(&self) -> String {
        four_characters(self.id())
    }

    /// A game's deck as `deal` gives it, for the game's prizes. Of bought books it is one that they might be.
    pub(crate) fn deck(&self, game: &PlannedGame, progress: Progress<'_>) -> Result<Deck, Fault> {
        let PlannedGame { page, number, .. } = game;
        let dealt = || {
            // Below 2⁵³, so that every JSON reader keeps it exact.
            let order = page.order(self.programme.copies(page), self.drawn(page.number) >> 11);
            let dealt = deal(&order.map_err(Fault::of("words"))?, progress);
            let deck = dealt.map_err(|error| Fault::of_deal(page, error))?.deck;
            let look = page.look(&self.programme.look).map_err(Fault::of("logo"))?;
            Ok(deck.with_look(look).with_rules(&game.rules().map_err(Fault::of("prizes"))?))
        };
        let is_it = |item: &super::Item| item.game().is_some_and(|it| it.number == *number);
        let item = self.programme.items.iter().position(is_it).unwrap_or_default();
        dealt().map_err(|fault: Fault| fault.in_game(item, *number))
    }

    /// What the players hold in a game.
    pub(crate) fn cards(&self, game: &PlannedGame) -> Result<Cards, Refusal> {
        Ok(match game.page.bought {
            true => Cards::Bought(self.tickets(&game.page)?),
            false => Cards::Dealt(self.deck(game, Progress::NONE)?.with_code(self.code())),
        })
    }

    /// All that is known of a page without dealing it.
    pub(crate) fn tickets(&self, page: &PagePlan) -> Result<Tickets, Refusal> {
        let order = page.order(1, 0)?;
        let kit = Kit::new(order.game, Dealer::new(&order)?.balls().clone());
        let (free, look) = (order.free_cell()?, page.look(&self.programme.look)?.into());
        Ok(Tickets { kit: Kit { look, clues: order.clues, ..kit }, free })
    }

    /// The first game that is played on a page.
    pub(crate) fn first_on(&self, page: &PagePlan) -> Result<&PlannedGame, Refusal> {
        let first = self.programme.games().find(|game| game.page.number == page.number);
        first.map_or_else(|| self.programme.game(page.number), Ok)
    }

    /// The books of 1 to `count` that somebody has typed: `7, 28-30`, or `7 and 28 - 30`.
    pub(crate) fn typed(&self, list: &str, count: usize) -> Result<BTreeSet<usize>, Refusal> {
        let (fillers, mut books) = (self.words.fillers(), BTreeSet::new());
        let list = Vec::from_iter(list.split(['-', '–', '—']).map(str::trim)).join("-");
        let parts = list.split(|c: char| c.is_whitespace() || ",;&+#".contains(c));
        for part in parts.filter(|it| !it.is_empty() && !fillers.contains(&it.to_lowercase())) {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            match (first.parse(), last.parse()) {
                (Ok(first @ 1..), Ok(last)) if first <= last && last <= count => {
                    books.extend(first..=last)
                }
                _ => {
                    return Err(Refusal::bad(saying!(
                        "refused-book",
                        typed = shortened(part, 20),
                        count = count
                    )));
                }
            }
        }
        Ok(books)
    }

    /// Those that are [`Books::typed`] to be handed out, which is all if the list is blank.
    pub(crate) fn picked(&self, list: &str, count: usize) -> Result<BTreeSet<usize>, Refusal> {
        let books =
            if list.trim().is_empty() { (1..=count).collect() } else { self.typed(list, count)? };
        let none = || Refusal::bad("no book is named: give numbers, such as 7, 28-30");
        Some(books).filter(|books| !books.is_empty()).ok_or_else(none)
    }

    /// Rising numbers as [`Books::typed`] takes them, where each stands for `each` cards in a row.
    pub(crate) fn listed(numbers: impl IntoIterator<Item = usize>, each: usize) -> String {
        let numbers = Vec::from_iter(numbers);
        let text = |run: &[usize]| match ((run[0] - 1) * each + 1, run[run.len() - 1] * each) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(text)).join(", ")
    }
}
