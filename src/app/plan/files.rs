//! A plan's deck or list, with the answers to what it leaves unclear.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{CardSource, Plan, game_named};
use crate::app::Refusal;
use crate::app::journal::is_saved_game;
use crate::app::upload::LARGEST_FILE;
use crate::bingo::{Ball, Balls, Look};
use crate::formats::{
    CellKind, DeckFile, DeckOptions, ListOptions, ListTable, Setting, Warning, WordList, read_deck,
    read_entries,
};
use crate::words::{Words, saying};

/// The readers' options. They hold for one file or text alone.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(crate) struct Reading {
    game: Option<String>,
    balls: Option<usize>,
    ids: Option<bool>,
    header: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    header_line: Option<usize>,
    cells: Option<CellKind>,
    column: Option<String>,
    separator: Option<String>,
    sheet: Option<String>,
    encoding: Option<String>,
}

impl Plan {
    pub(super) fn read_deck(&self) -> Result<DeckFile, Refusal> {
        let Reading { game, balls, ids, header, cells, sheet, encoding, .. } = self.reading.clone();
        let game = game.as_deref().map(game_named).transpose()?;
        let encoding = encoding.map(|name| name.trim().parse()).transpose()?;
        let options =
            DeckOptions { game, balls, ids, header, cells, sheet, encoding, ..Default::default() };
        let file = self.file.as_ref().ok_or_else(|| Refusal::bad("choose a file"))?;
        let bytes = file.bytes(LARGEST_FILE)?;
        if is_saved_game(&bytes) {
            return Err(Refusal::bad(saying!("refused-not-a-deck")));
        }
        read_deck(&bytes, &options).map_err(Refusal::misread)
    }

    /// `usual` is the look whose language serves if the plan names none.
    pub(crate) fn read_list(
        &self,
        usual: &Look,
        table: &mut ListTable,
    ) -> Result<WordList, Refusal> {
        let Reading { header, header_line, column, separator, sheet, encoding, .. } =
            self.reading.clone();
        let mut options =
            ListOptions { header, header_line, column, separator, ..ListOptions::default() };
        let bytes = match &self.file {
            None => self.text.clone().into_bytes(),
            Some(file) => {
                (options.sheet, options.encoding) =
                    (sheet, encoding.map(|name| name.trim().parse()).transpose()?);
                let language = self.look.clone().over(usual).language();
                options.language = Some(Words::of(&Look { language, ..Look::default() })?.tag());
                file.bytes(LARGEST_FILE)?
            }
        };
        read_entries(&bytes, &options, self.source == CardSource::Clues, table)
            .map_err(Refusal::misread)
    }

    /// Makes these [`list_lines`] the typed list, with no more said of how to read it than it needs.
    pub(crate) fn type_list(&mut self, lines: impl Iterator<Item = String>) {
        let mut lines = Vec::from_iter(lines);
        self.text = lines.iter().map(|line| format!("{line}\n")).collect();
        lines.sort();
        let column = (self.source == CardSource::Clues).then(|| "1,2".into());
        let whole = Reading { header: Some(false), ..Reading::default() };
        let exact = Reading { separator: Some("\t".into()), column, ..whole.clone() };
        for reading in [Reading::default(), whole, exact] {
            self.reading = reading;
            let Ok(list) = self.read_list(&Look::default(), &mut ListTable::default()) else {
                continue;
            };
            let mut read = Vec::from_iter(list_lines(&list.balls, &list.clues));
            read.sort();
            let doubts_header = |warning: &Warning| {
                warning.hint.as_ref().is_some_and(|hint| hint.setting == Setting::Header)
            };
            if read == lines && !list.warnings.iter().any(doubts_header) {
                return;
            }
        }
    }
}

/// Each ball as lines of a list: itself, or each of its clues, a tab and itself.
pub(crate) fn list_lines(
    balls: &Balls,
    clues: &BTreeMap<Ball, Vec<String>>,
) -> impl Iterator<Item = String> {
    balls.iter().flat_map(|ball| match (balls.name(ball), clues.get(&ball)) {
        (name, None) => vec![name.to_string()],
        (name, Some(clues)) => clues.iter().map(|clue| format!("{clue}\t{name}")).collect(),
    })
}
