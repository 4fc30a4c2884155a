//! An evening's plan in TOML, and the files that it names.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tables::{Table, amount};
use crate::app::{Books, Entry, Fault, Item, Programme, currency_named};
use crate::bingo::deal::Stock;
use crate::bingo::{Balls, Game, Kit, Language, Look};
use crate::cli::Failure;
use crate::cli::deal::pictures_in;
use crate::cli::deck_args::warn_of;
use crate::cli::input::Source;
use crate::cli::language::language_named;
use crate::cli::look::nicknames_named;
use crate::formats::text::decode;
use crate::formats::{
    ListOptions, ReadError, StoredLook, WordList, read_clues, read_logo, read_words,
};
use crate::words::Words;

const LARGEST_PLAN: usize = 1 << 20;
const EVENINGS_KEYS: [&str; 9] =
    ["title", "books", "currency", "book-price", "round-to", "lang", "logo", "nicknames", "games"];
const GAMES_KEYS: [&str; 5] = ["name", "colour", "same-cards", "apart", "interval"];
/// What a game that uses the last one's page cannot choose.
const PAGES_KEYS: [&str; 10] = [
    "game",
    "cards-a-page",
    "colour",
    "free",
    "balls",
    "bought",
    "words",
    "clues",
    "pictures",
    "apart",
];

/// A plan whose keys are all known, and in their places.
pub(super) struct PlanFile<'a> {
    name: &'a str,
    text: String,
    /// What its files' names start from.
    folder: &'a Path,
    table: Table,
}

impl<'a> PlanFile<'a> {
    pub(super) fn open(source: &'a Source, path: &'a Path) -> Result<Self, Failure> {
        if source.bytes.len() > LARGEST_PLAN {
            return Err(Failure::new(format!("{}: a plan may have up to 1 MiB", source.name)));
        }
        let mut warnings = Vec::new();
        let text = source.parse(|bytes| decode(bytes, &mut warnings))?.into_owned();
        warn_of(source, &warnings);
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut plan = Self { name: &source.name, text, folder, table: Table::default() };
        plan.table = toml::from_str(&plan.text).map_err(|error| plan.misread(&error))?;
        plan.check_places()?;
        Ok(plan)
    }

    fn misread(&self, error: &toml::de::Error) -> Failure {
        let rest = error.span().and_then(|span| self.text.get(span.start..)).unwrap_or_default();
        let plainer = [
            ("unknown field", "unknown key"),
            ("f64", "a plain number"),
            ("usize", "a whole number"),
            ("u32", "a whole number"),
        ];
        let message = plainer
            .iter()
            .fold(error.message().to_owned(), |text, (odd, plain)| text.replace(odd, plain));
        let failure = self.at(error.span(), message);
        // A word processor or a web page puts these in.
        match rest.lines().next().is_some_and(|line| line.contains(['“', '”', '‘', '’', '\u{a0}']))
        {
            true => failure.hint(
                "type this line again in a plain editor, with straight quotes and ordinary spaces",
            ),
            false => failure,
        }
    }

    fn at(&self, span: Option<Range<usize>>, message: String) -> Failure {
        let error = ReadError::new(message);
        Failure::in_file(
            self.name,
            &match span {
                Some(span) => error.at(&self.text, span),
                None => error,
            },
        )
    }

    /// Points at the key in its prize, its game or else the evening; failing that, at the prize or game.
    pub(super) fn blame(&self, fault: &Fault) -> Failure {
        fn part<'t, 'i>(
            table: Option<&'t DeTable<'i>>,
            key: &str,
            at: Option<usize>,
        ) -> Option<&'t Spanned<DeValue<'i>>> {
            table?.get(key)?.get_ref().as_array()?.get(at?)
        }
        let whole = DeTable::parse(&self.text).ok();
        let evening = whole.as_ref().map(Spanned::get_ref);
        let game = part(evening, "games", fault.item);
        let of_game = game.and_then(|game| game.get_ref().as_table());
        let prize = part(of_game, "prizes", fault.prize).or(part(evening, "prizes", fault.prize));
        let keys =
            if fault.key == "words" { &["words", "clues", "pictures"][..] } else { &[fault.key] };
        let tables = [prize.and_then(|prize| prize.get_ref().as_table()), of_game, evening];
        let found = tables
            .into_iter()
            .flatten()
            .find_map(|table| keys.iter().find_map(|key| table.get(*key)));
        self.at(found.or(prize).or(game).map(Spanned::span), fault.to_string())
    }

    /// Refuses a key that would do nothing where it stands.
    fn check_places(&self) -> Result<(), Failure> {
        let whole = DeTable::parse(&self.text).map_err(|error| self.misread(&error))?.into_inner();
        let refuse = |table: &DeTable<'_>, is_wrong: &dyn Fn(&str) -> bool, why: &str| {
            let key = table
                .keys()
                .filter(|key| is_wrong(key.get_ref()))
                .min_by_key(|key| key.span().start);
            key.map_or(Ok(()), |key| {
                Err(self.at(Some(key.span()), format!("`{}` {why}", key.get_ref())))
            })
        };
        refuse(
            &whole,
            &|key| GAMES_KEYS.contains(&key) || key == "color",
            "is a game's: put it under [[games]]",
        )?;
        let games = whole.get("games").and_then(|games| games.get_ref().as_array());
        let tables = games.into_iter().flatten().filter_map(|game| game.get_ref().as_table());
        for (table, game) in tables.zip(&self.table.games) {
            refuse(
                table,
                &|key| EVENINGS_KEYS.contains(&key),
                "is the evening's: put it above the first [[games]]",
            )?;
            if game.interval.is_some() {
                refuse(
                    table,
                    &|key| key != "interval",
                    "is not for an interval: start another [[games]] above it",
                )?;
            } else if game.same_cards {
                refuse(
                    table,
                    &|key| PAGES_KEYS.contains(&key) || key == "color",
                    "is the last game's, since this one has the same cards",
                )?;
            }
        }
        Ok(())
    }

    pub(super) fn books(&self, seed: u64, language: Option<Language>) -> Result<Books, Failure> {
        let (table, blame) = (&self.table, |fault: Fault| self.blame(&fault));
        let named = |code: &String| {
            let unknown =
                || Fault::new("currency", "a currency is a code such as GBP, EUR, USD or INR");
            currency_named(code).ok_or_else(unknown)
        };
        let currency =
            table.currency.as_ref().map(named).transpose().map_err(blame)?.unwrap_or_default();
        let missing = || Fault::new("books", "say how many books there are, as in books = 120");
        let own = table.lang.as_ref().filter(|_| language.is_none());
        let own = own
            .map(|name| self.following("lang", None, language_named(name, self.folder)))
            .transpose()?;
        let logo = table.logo.as_ref().map(|path| {
            let logo = Source::read(&self.folder.join(path))
                .and_then(|it| Ok(read_logo(&it.name, &it.bytes)?));
            self.following("logo", None, logo)
        });
        // They serve every game of numbers, and no named game has more balls.
        let kit = Kit::new(Game::Ball90, Balls::one_to(90)?);
        let nicknames = table.nicknames.as_ref().map(|name| {
            self.following("nicknames", None, nicknames_named(name, self.folder, &kit))
        });
        let look = Look {
            language: language.or(own),
            logo: logo.transpose()?,
            nicknames: nicknames.transpose()?.unwrap_or_default(),
            ..Look::default()
        };
        let mut programme = Programme {
            title: table.title.clone().unwrap_or(Programme::default().title),
            books: table.books.ok_or_else(missing).map_err(blame)?,
            book_price: amount("book-price", table.book_price.unwrap_or(0.0), &currency)
                .map_err(blame)?,
            round_to: table
                .round_to
                .map_or(Ok(1), |it| amount("round-to", it, &currency))
                .map_err(blame)?,
            look: StoredLook::new(&look),
            items: Vec::new(),
            currency,
            fixed: 0,
        };
        if table.games.iter().all(|game| game.interval.is_some()) {
            return Err(blame(Fault::new(
                "games",
                "the plan has no game: start each with a line [[games]]",
            )));
        }
        for (at, game) in table.games.iter().enumerate() {
            let item = table.item(game, &programme.currency);
            programme.items.push(item.map_err(|fault| blame(Fault { item: Some(at), ..fault }))?);
        }
        // The limits come before any file is read.
        programme.check_terms().map_err(blame)?;
        let shared = self.list(table, None, &look)?;
        for (at, (game, item)) in table.games.iter().zip(&mut programme.items).enumerate() {
            let Item::Game(planned) = item else { continue };
            // A game of numbers may stand among games of words.
            let has_own_balls = game.balls.is_some()
                || game.game.is_some()
                    && planned.page.game().is_ok_and(|it| it.ball_count().is_some());
            planned.page.list =
                self.list(game, Some(at), &look)?.or(shared.clone().filter(|_| !has_own_balls));
        }
        Books::new(seed, programme).map_err(blame)
    }

    /// The words, clues or pictures that a table names.
    fn list(
        &self,
        table: &Table,
        item: Option<usize>,
        look: &Look,
    ) -> Result<Option<Arc<Vec<Entry>>>, Failure> {
        let options =
            ListOptions { language: Some(Words::of(look)?.tag()), ..ListOptions::default() };
        let read = |path: &Path, read: fn(&[u8], &ListOptions) -> _| {
            let source = Source::read(&self.folder.join(path))?;
            let list: WordList = source.parse(|bytes| read(bytes, &options))?;
            warn_of(&source, &list.warnings);
            Ok(Stock::List(list.balls, list.clues))
        };
        let stock = match (&table.words, &table.clues, &table.pictures) {
            (None, None, None) => return Ok(None),
            (Some(path), None, None) => read(path, read_words),
            (None, Some(path), None) => read(path, read_clues),
            (None, None, Some(path)) => pictures_in(&self.folder.join(path)),
            _ => Err(Failure::new("cards hold one of words, clues and pictures")),
        };
        Ok(Some(
            Entry::all(self.following("words", item, stock)?).map_err(Failure::refused)?.into(),
        ))
    }

    /// A failure in a file that the plan names points at that name, unless it has a place of its own.
    fn following<T>(
        &self,
        key: &'static str,
        item: Option<usize>,
        outcome: Result<T, Failure>,
    ) -> Result<T, Failure> {
        outcome.map_err(|failure| {
            failure.or_at(|message| self.blame(&Fault { item, ..Fault::new(key, message) }))
        })
    }
}
