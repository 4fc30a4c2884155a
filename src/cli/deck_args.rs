//! The arguments of every command that reads a deck: the deck, its flags and calls.

use std::path::{Path, PathBuf};

use clap::builder::{BoolishValueParser, TypedValueParser};

use super::input::Source;
use super::style::safe;
use super::{Failure, output};
use crate::bingo::{Calls, Deck, Diagonals, Game, Rules, Settle};
use crate::formats::{self, CellKind, DeckFile, DeckOptions, TextEncoding, Warning};
use crate::prose::{counted, grouped};

/// A deck file, and how to read it.
#[derive(clap::Args)]
pub(crate) struct DeckArgs {
    /// The cards: JSON, CSV, a workbook or grids; - for standard input
    #[arg(value_name = "DECK")]
    pub deck: PathBuf,
    #[command(flatten)]
    pub flags: DeckFlags,
}

impl DeckArgs {
    /// Reads the deck, prints its warnings, and takes cards out of play as `--only` asks.
    pub(crate) fn load(&self) -> Result<DeckFile, Failure> {
        self.flags.load(&self.deck)
    }

    /// Reads a calls file for the deck that [`DeckArgs::load`] gave.
    pub(crate) fn load_calls(&self, path: &Path, deck: Deck) -> Result<(Deck, Calls), Failure> {
        self.flags.load_calls(Some(&self.deck), path, deck)
    }
}

/// The flags that go with a deck, for commands whose deck is optional.
#[derive(clap::Args)]
pub(crate) struct DeckFlags {
    /// The cards' shape: 75, 90, 80, 30, tambola, tombola, a flat size such as 4x3, or a cube such as 3x3x3
    #[arg(long, help_heading = DECK)]
    pub game: Option<Game>,
    /// The balls are 1 to N
    #[arg(long, value_name = "N", help_heading = DECK)]
    pub balls: Option<usize>,
    /// The cards in play, such as 1-28,31
    #[arg(long, value_name = "IDS", help_heading = DECK)]
    pub only: Option<String>,
    /// Which flat diagonals of a cube are lines
    #[arg(long, value_enum, hide_possible_values = true, value_name = "faces|slices", help_heading = DECK)]
    pub diagonals: Option<Diagonals>,
    /// Whether each row starts with its card's id
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), hide_possible_values = true, help_heading = UNCLEAR)]
    ids: Option<bool>,
    /// Whether the first full row is a header
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no(), hide_possible_values = true, help_heading = UNCLEAR)]
    header: Option<bool>,
    /// What the cards hold
    #[arg(long, value_enum, hide_possible_values = true, value_name = "numbers|words", help_heading = UNCLEAR)]
    cells: Option<CellKind>,
    /// The workbook's sheet, by name or number
    #[arg(long, value_name = "NAME", help_heading = UNCLEAR)]
    sheet: Option<String>,
    /// The text's encoding, such as windows-1251
    #[arg(long, value_name = "NAME", help_heading = UNCLEAR)]
    pub encoding: Option<TextEncoding>,
}

const DECK: &str = "The deck";
pub(super) const UNCLEAR: &str = "For a file that can be read in two ways";

pub(super) fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    BoolishValueParser::new()
}

impl DeckFlags {
    /// Reads a deck, prints its warnings, and takes cards out of play as `--only` asks.
    pub(crate) fn load(&self, path: &Path) -> Result<DeckFile, Failure> {
        self.in_play(self.read_whole(&Source::read(path)?)?)
    }

    /// Takes cards out of play as `--only` asks.
    pub(crate) fn in_play(&self, mut file: DeckFile) -> Result<DeckFile, Failure> {
        if let Some(list) = &self.only {
            let was_tie_free = file.deck.promises_no_ties();
            file.deck = file.deck.only(list).map_err(|error| {
                let cards = file.deck.cards();
                let [first, last] = [0, cards.len() - 1].map(|card| file.deck.card(card).id());
                Failure::new(format!("--only: {error}"))
                    .hint(format!("the deck's ids run from {first} to {last}"))
            })?;
            if was_tie_free && !file.deck.promises_no_ties() {
                let out = counted(file.deck.dealt_count() - file.deck.card_count(), "card");
                let rule = if file.deck.rules().settle == Settle::Countback {
                    "countback"
                } else {
                    "its rule"
                };
                output::note(format_args!(
                    "this deck is tie-free only with every card in play; with {out} left out it may tie, and {rule} then decides"
                ));
            }
        }
        Ok(file)
    }

    /// [`DeckFlags::load`], with every card in play whatever `--only` says.
    pub(crate) fn read_whole(&self, source: &Source) -> Result<DeckFile, Failure> {
        let options = DeckOptions {
            game: self.game,
            balls: self.balls,
            diagonals: self.diagonals,
            ids: self.ids,
            header: self.header,
            cells: self.cells,
            sheet: self.sheet.clone(),
            encoding: self.encoding,
        };
        let file = source.parse(|bytes| formats::read_deck(bytes, &options))?;
        warn_of(source, &file.warnings);
        Ok(file)
    }

    /// Reads a calls file for `deck`, which came from `deck_path` if from any file.
    pub(crate) fn load_calls(
        &self,
        deck_path: Option<&Path>,
        path: &Path,
        deck: Deck,
    ) -> Result<(Deck, Calls), Failure> {
        if path == Path::new("-") && deck_path == Some(path) {
            return Err(Failure::new(
                "the deck and the calls cannot both come from standard input",
            )
            .hint("give one of them as a file"));
        }
        let source = Source::read(path)?;
        let (deck, file) = source.parse(|bytes| formats::read_calls(bytes, deck, self.encoding))?;
        warn_of(&source, &file.warnings);
        Ok((deck, file.calls))
    }
}

pub(super) fn warn_of(source: &Source, warnings: &[Warning]) {
    for warning in warnings {
        output::warn(format_args!("{}: {warning}", source.name));
    }
}

/// The first line of a text view, safe for a terminal:
/// `75-ball deck K7Q2: 28 of 30 cards in play, 75 balls, pattern line`.
pub(crate) fn headline(deck: &Deck) -> String {
    let cards = match (deck.card_count(), deck.dealt_count()) {
        (all, dealt) if all == dealt => counted(all, "card"),
        (some, dealt) => format!("{} of {} in play", grouped(some), counted(dealt, "card")),
    };
    let balls = counted(deck.balls().count(), "ball");
    let kind = if deck.balls().are_words() { " word" } else { "" };
    let rules = rules(deck.game(), deck.rules(), deck.diagonals());
    let line =
        format!("{}{kind} deck {}: {cards}, {balls}, {rules}", deck.game().title(), deck.code());
    safe(&line).into_owned()
}

/// How a headline ends: `patterns line then corners + house:2`, any other rule for ties than
/// countback, and for a cube its diagonals.
pub(crate) fn rules(game: Game, rules: &Rules, diagonals: Diagonals) -> String {
    let mut text = String::from(if rules.prizes.len() == 1 { "pattern" } else { "patterns" });
    for (at, prize) in rules.prizes.iter().enumerate() {
        let before = if at == 0 {
            ""
        } else if prize.alongside {
            " +"
        } else {
            " then"
        };
        text += &format!("{before} {prize}");
    }
    text += match rules.settle {
        Settle::Countback => "",
        Settle::Share => ", ties shared",
        Settle::Lots => ", ties drawn by lots",
    };
    if game.shape().is_cube() {
        text += &format!(", diagonals of {diagonals}");
    }
    text
}
