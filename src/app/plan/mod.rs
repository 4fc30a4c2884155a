//! The state of Set up, which its form shows and a log keeps.

mod dealing;
mod files;
mod lasting;
mod pictures;

use serde::{Deserialize, Serialize};

pub(super) use self::dealing::{Made, Offer, game_named};
pub(super) use self::files::{Reading, list_lines};
pub(super) use self::pictures::SentPicture;
use super::Refusal;
use super::evening::{Evening, Source};
use super::upload::Upload;
use crate::bingo::{Prize, Rules, Settle, TiePolicy, WrittenPrize};
use crate::formats::{StoredLook, write_deck_json};
use crate::words::saying;

/// Logs hold this, so no field may go or change its meaning. A field that the `source` has no use
/// for is ignored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Plan {
    pub title: String,
    pub source: CardSource,
    /// A list as it was typed. A file takes its place.
    pub text: String,
    pub file: Option<Upload>,
    pub file_name: String,
    pub reading: Reading,
    pub tables: Vec<u32>,
    pub pictures: Vec<SentPicture>,
    /// `75`, `4x3` and so on, or `auto` for the size and, unless `prizes` has any, the pattern that
    /// suit its list.
    pub game: String,
    /// For how many players.
    pub cards: usize,
    /// Whether each has a whole strip, in a game that has strips.
    pub strips: bool,
    /// On plain cards, the balls are 1 to this,
    pub balls: Option<usize>,
    /// and the centre may be free.
    pub free: bool,
    /// Whether a game whose centre is usually free has a number there.
    pub no_free: bool,
    /// None for the cards' own, as for `settle`.
    pub prizes: Vec<WrittenPrize>,
    pub settle: Option<Settle>,
    /// An order is prepared only for cards that could tie.
    pub draw: Source,
    /// Without it, whatever suits the draw.
    pub ties: Option<TiePolicy>,
    /// In digits, since JavaScript's numbers cannot hold every seed.
    pub seed: Option<String>,
    /// What it leaves out stays as a deck file has it.
    pub look: StoredLook,
    /// `traditional`, or a table of ball and phrase.
    pub nicknames: Option<String>,
}

/// What is on the cards.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum CardSource {
    Numbers,
    Words,
    Clues,
    Tables,
    Pictures,
    File,
    Bought,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            title: "Bingo".into(),
            source: CardSource::Numbers,
            text: String::new(),
            file: None,
            file_name: String::new(),
            reading: Reading::default(),
            tables: (2..=12).collect(),
            pictures: Vec::new(),
            game: "75".into(),
            cards: 30,
            strips: false,
            balls: None,
            free: false,
            no_free: false,
            prizes: Vec::new(),
            settle: None,
            draw: Source::Computer,
            ties: None,
            seed: None,
            look: StoredLook::default(),
            nicknames: None,
        }
    }
}

impl Plan {
    /// The plan as the log of these cards keeps it. A log is passed round, so nothing goes in that
    /// the cards were not made from: no leftovers of the form, and of a file only what was read.
    /// Nor is anything large repeated that the cards hold.
    pub(super) fn kept(mut self, made: &Made) -> Self {
        let kit = made.cards.cards.kit();
        let is_typed = !made.lines.is_empty() && self.file.is_none();
        if !is_typed {
            (self.text, self.file, self.reading) = Default::default();
        }
        if !is_typed && !made.lines.is_empty() {
            self.type_list(made.lines.iter().cloned());
        }
        self.file_name.retain(|_| self.source == CardSource::File);
        self.pictures.retain(|_| self.source == CardSource::Pictures);
        self.pictures.iter_mut().for_each(|picture| picture.leave_to(kit));
        self
    }

    /// The plan of an evening, whole again.
    pub(super) fn of(evening: &Evening) -> Result<Self, Refusal> {
        if evening.night.is_some() {
            return Err(Refusal::conflict(
                "that is a whole evening, which has a programme instead",
            ));
        }
        let of_file = || Self { source: CardSource::File, ..Self::default() };
        let mut plan = evening.plan.as_deref().cloned().unwrap_or_else(of_file);
        let kit = evening.all.cards.kit();
        plan.title = evening.title.clone();
        plan.pictures.iter_mut().for_each(|picture| picture.take_from(kit));
        if plan.source == CardSource::File {
            let (deck, mut json) = (evening.whole_deck()?, Vec::new());
            write_deck_json(deck, &mut json)?;
            plan.file = Some(Upload::of(&json));
            if plan.file_name.is_empty() {
                plan.file_name = format!("bingo-{}.json", deck.code());
            }
        }
        Ok(plan)
    }
}

/// The prizes that a request names.
fn prizes_named(written: &[WrittenPrize]) -> Result<Vec<Prize>, Refusal> {
    let prizes: Vec<Prize> =
        written.iter().cloned().map(Prize::try_from).collect::<Result<_, _>>()?;
    match Prize::joined(&prizes) {
        (_, Some(repeat)) => {
            Err(Refusal::bad(saying!("refused-prize-again", prize = repeat.prize + 1)))
        }
        (prizes, None) => Ok(prizes),
    }
}

/// The rules that a request names, and for the rest the cards' `own`.
pub(super) fn rules_named(
    prizes: &[WrittenPrize],
    settle: Option<Settle>,
    own: Rules,
) -> Result<Rules, Refusal> {
    let prizes = if prizes.is_empty() { own.prizes } else { prizes_named(prizes)? };
    let rules = Rules { prizes, settle: settle.unwrap_or(own.settle), ..own };
    Ok(rules.check().map(|()| rules)?)
}
