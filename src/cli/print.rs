//! `cubingo print`: a deck as pages for the printer, or as one page for screens.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::deck_args::{DeckArgs, headline};
use super::input::Source;
use super::look::LookArgs;
use super::output_file::{OutputFiles, Written, extension};
use super::print_pages::{FORMATS, explain, load_fonts};
use super::prize_args::{PatternArgs, SettleArg};
use super::style::safe;
use super::{Failure, output};
use crate::app::{Handout, is_saved_game, read_evening};
use crate::bingo::Deck;
use crate::print::{DeckPages, Paper, PrintOptions};
use crate::prose::{counted, listed};
use crate::words::Words;

/// Print a deck's cards as PDF or SVG, or make a page of them to mark on screens
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo print deck.json -o cards.pdf --title \"Class 4B\" --caller-sheet
  cubingo print deck.json -o spare.pdf --only 7,12 --per-page 2 --paper letter
  cubingo print deck.json -o cards.html
  cubingo print night.jsonl -o books.html")]
pub(crate) struct Args {
    /// The file to write: NAME.pdf; NAME.svg (NAME-001.svg and so on for several pages); or NAME.html,
    /// which can be made from a saved game or evening too
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    patterns: PatternArgs,
    #[command(flatten)]
    settle: SettleArg,
    #[command(flatten)]
    page: PageArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    deck: DeckArgs,
}

/// How a deck is laid out on paper.
#[derive(clap::Args)]
pub(crate) struct PageArgs {
    /// Cards on a page [default: 6 tickets; else 4, or fewer if the cells need the room]
    #[arg(long, value_name = "N", value_parser = per_page(), help_heading = PAGES)]
    per_page: Option<usize>,
    /// The size of the paper [default: a4]
    #[arg(long, value_enum, ignore_case = true, help_heading = PAGES)]
    paper: Option<Paper>,
    /// A title for every card
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = PAGES)]
    title: Option<String>,
    /// A .ttf, .otf or .ttc font to use before the built-in one; may be repeated
    #[arg(long = "font", value_name = "FILE", help_heading = PAGES)]
    fonts: Vec<PathBuf>,
    /// Add the caller's pages: a board, the rules, and slips to draw from a hat
    #[arg(long, help_heading = PAGES)]
    caller_sheet: bool,
}

const PAGES: &str = "Printed pages";
const FOR_SCREENS: &str = "html";

fn per_page() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse())
}

impl PageArgs {
    /// Refuses these flags where they would do nothing. A page for screens has only a title.
    pub(crate) fn check_used_by(&self, output: Option<&Path>) -> Result<(), Failure> {
        let is_any = |formats| output.is_some_and(|path| extension(path, formats).is_ok());
        let flags = [
            ("--per-page", self.per_page.is_some()),
            ("--paper", self.paper.is_some()),
            ("--title", self.title.is_some() && !is_any(&[FOR_SCREENS])),
            ("--font", !self.fonts.is_empty()),
            ("--caller-sheet", self.caller_sheet),
        ];
        let given: Vec<&str> =
            flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag)).collect();
        if given.is_empty() || is_any(&FORMATS) {
            return Ok(());
        }
        let (verb, them) = if given.len() == 1 { ("is", "it") } else { ("are", "them") };
        Err(Failure::new(format!(
            "{} {verb} for printed cards, but no PDF or SVG file was asked for",
            listed(&given)
        ))
        .hint(format!("use -o cards.pdf, or leave {them} out")))
    }

    /// Stages the deck's pages to become `path`.
    pub(crate) fn stage(
        &self,
        files: &mut OutputFiles,
        path: &Path,
        deck: &Deck,
    ) -> Result<(), Failure> {
        if extension(path, &[FOR_SCREENS]).is_ok() {
            let handout = Handout::of_deck(deck, None).map_err(Failure::refused)?;
            return self.stage_handout(files, path, handout).map(drop);
        }
        let fonts = load_fonts(&self.fonts)?;
        let options = PrintOptions {
            paper: self.paper.unwrap_or_default(),
            per_page: self.per_page,
            title: self.title.clone(),
            caller_sheet: self.caller_sheet,
            is_prepared: false,
        };
        let mut pages = DeckPages::new(deck, &options, &fonts).map_err(explain)?;
        let title = pages.title().to_owned();
        files.stage_pages(path, &title, &mut pages)?;
        pages.warnings().iter().for_each(output::warn);
        Ok(())
    }

    fn stage_handout(
        &self,
        files: &mut OutputFiles,
        path: &Path,
        mut handout: Handout,
    ) -> Result<Handout, Failure> {
        if let Some(title) = self.title.as_ref().filter(|title| !title.trim().is_empty()) {
            handout.title.clone_from(title);
        }
        files.stage(path, |out| out.write_all(handout.page().as_bytes()))?;
        files.pages += 1;
        Ok(handout)
    }
}

#[derive(serde::Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    written: &'a Written,
    cards: usize,
    code: &'a str,
}

impl Args {
    /// The cards in play, as the flags would have them.
    fn deck(&self, source: &Source) -> Result<Deck, Failure> {
        let flags = &self.deck.flags;
        let deck = flags.in_play(flags.read_whole(source)?)?.deck;
        let deck = self.settle.apply(self.patterns.apply(deck)?);
        self.patterns.with_places(deck.rules(), None, deck.card_count())?;
        let look = self.look.over(deck.look(), deck.shape())?;
        let deck = deck.with_look(look);
        self.look.warn_if_idle(&deck);
        Ok(deck)
    }

    fn handout(&self, source: &Source) -> Result<Handout, Failure> {
        let handout = if !is_saved_game(&source.bytes) {
            Handout::of_deck(&self.deck(source)?, None)
        } else if self.patterns.is_given() || self.settle.settle.is_some() || self.look.is_given() {
            return Err(Failure::new("a saved game has its own prizes, look and language")
                .hint("give it no flags but --only and --title"));
        } else {
            let only = self.deck.flags.only.as_deref().unwrap_or_default();
            Handout::of(&read_evening(&source.name, &source.bytes)?, only)
        };
        handout.map_err(Failure::refused)
    }
}

pub(crate) fn run(args: Args, json: bool) -> Result<(), Failure> {
    if extension(&args.output, &["pdf", "svg", FOR_SCREENS])? == FOR_SCREENS {
        return for_screens(&args, json);
    }
    let mut files = OutputFiles::for_pages(Some(&args.output), args.force)?;
    let source = Source::read(&args.deck.deck)?;
    if is_saved_game(&source.bytes) {
        return Err(Failure::new(format!("{} is a saved game, not a deck", source.name))
            .hint("it can give a page for screens, with -o cards.html; for paper, open it with `cubingo serve`"));
    }
    let deck = args.deck(&source)?;
    drop(source);
    args.page.stage(&mut files, &args.output, &deck)?;
    let written = files.commit()?;
    let report = Report { written: &written, cards: deck.card_count(), code: deck.code() };
    output::report(json, &report, |out| {
        writeln!(out, "{}", headline(&deck))?;
        writeln!(out, "{}", written.sentence(&counted(deck.card_count(), "card")))?;
        if deck.promises_no_ties() {
            writeln!(out, "These cards cannot tie, within three limits:")?;
            for limit in Words::english().tie_free_limits() {
                writeln!(out, "  - {limit}")?;
            }
        }
        Ok(())
    })
}

fn for_screens(args: &Args, json: bool) -> Result<(), Failure> {
    let mut files = OutputFiles::checked(Some(&args.output), &[FOR_SCREENS], args.force)?;
    args.page.check_used_by(Some(&args.output))?;
    let handout = args.handout(&Source::read(&args.deck.deck)?)?;
    let handout = args.page.stage_handout(&mut files, &args.output, handout)?;
    let written = files.commit()?;
    let report = Report { written: &written, cards: handout.card_count(), code: &handout.code };
    output::report(json, &report, |out| {
        let (what, name) =
            (if handout.are_books { "book" } else { "card" }, safe(&written.files[0]));
        writeln!(out, "Wrote {} to {name}.", counted(handout.count(), what))?;
        writeln!(out, "Post it or send it, and give each player a {what}'s number.")
    })
}
