//! `cubingo deal`.

mod advice;
mod pictures;
mod report;
mod stock;

use std::path::{Path, PathBuf};

pub(super) use self::pictures::pictures_in;
use super::look::{LookArgs, nicknames_named};
use super::output_file::{OutputFiles, Written, companion, extension};
use super::print::PageArgs;
use super::prize_args::{PatternArgs, SettleArg};
use super::progress_bar::with_progress;
use super::seed::seed_or_fresh;
use super::{Failure, output};
use crate::bingo::deal::{Order, deal};
use crate::bingo::{Deck, Diagonals, Game, Look, TiePolicy};
use crate::formats::{csv_keeps, write_deck_csv, write_deck_json};
use pictures::PictureArgs;
use report::Report;
use stock::StockArgs;

/// Deal a deck of cards: plain, tuned to tie less, or unable to tie
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo deal 75 --cards 30 -o cards.pdf
  cubingo deal tambola --cards 60 -o tickets.pdf
  cubingo deal 5x5 --cards 30 --ties none -o deck.json
  cubingo deal 4x4 --cards 25 --list animals --theme bright -o cards.pdf
  cubingo deal 4x4 --cards 25 --words animals.txt -o cards.pdf
  cubingo deal 3x3 --cards 25 --pictures farm --colour green -o cards.pdf")]
pub(super) struct Args {
    /// 75, 90, 80, 30, tambola, tombola, a flat size such as 4x3 (rows by columns), or a cube such as 3x3x3
    game: Game,
    /// How many cards to deal
    #[arg(long, value_name = "N")]
    cards: usize,
    #[command(flatten)]
    stock: StockArgs,
    #[command(flatten)]
    pictures: PictureArgs,
    /// Make the centre a free cell
    #[arg(long)]
    free: bool,
    /// Put a number in the centre of a 75-ball card
    #[arg(long, conflicts_with = "free")]
    no_free: bool,
    /// Which flat diagonals of a cube are lines
    #[arg(long, value_enum, default_value_t)]
    diagonals: Diagonals,
    #[command(flatten)]
    pattern: PatternArgs,
    #[command(flatten)]
    settle: SettleArg,
    /// What to do about ties for the first prize
    #[arg(long, value_enum, default_value_t)]
    ties: TiePolicy,
    /// A phrase to say with each ball: the traditional English ones, or a table of ball and phrase
    #[arg(long, value_name = "traditional|FILE")]
    nicknames: Option<PathBuf>,
    /// The same seed gives the same deck [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a .json or .csv deck, or .pdf, .svg or .html cards with the deck beside them [default:
    /// print the deck as JSON]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    pages: PageArgs,
    #[command(flatten)]
    look: LookArgs,
}

const FORMATS: [&str; 5] = ["json", "csv", "pdf", "svg", "html"];

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    args.pages.check_used_by(args.output.as_deref())?;
    let mut order = Order::new(args.game, args.cards, seed_or_fresh(args.seed)?);
    (order.free, order.diagonals, order.ties) = (args.free, args.diagonals, args.ties);
    (order.no_free, order.settle) = (args.no_free, args.settle.settle);
    order.prizes = args.pattern.resolve(|pattern| order.lines(pattern))?;
    let mut look = args.look.over(&Look::default(), order.game.shape())?;
    args.stock.stock(&look)?.map(|stock| order.fill(stock)).transpose()?;
    let files = OutputFiles::checked(args.output.as_deref(), &FORMATS, args.force)?;
    args.pictures.stock()?.map(|stock| order.fill(stock)).transpose()?;

    let dealt = with_progress("dealing", |progress| deal(&order, progress));
    let mut dealt = dealt.map_err(|error| advice::failure(&error, &order, &args))?;
    if let Some(name) = &args.nicknames {
        look.nicknames = nicknames_named(name, Path::new(""), dealt.deck.kit())?;
    }
    dealt.deck = dealt.deck.with_look(look);
    args.pattern.with_places(dealt.deck.rules(), None, order.cards)?;
    args.look.warn_if_idle(&dealt.deck);
    advice::shared_places(&dealt.deck, &order).iter().for_each(output::warn);
    let mut report = Report::new(&order, &dealt);
    let Some(path) = &args.output else {
        output::raw(|out| write_deck_json(&dealt.deck, out))?;
        report.sentences().iter().for_each(output::note);
        return Ok(());
    };
    report.files = save(&dealt.deck, path, &args.pages, files)?.files;
    output::report(json, &report, |out| report.write(out))
}

/// Writes `path`, and beside it the deck as JSON unless `path` itself holds all of the deck.
fn save(
    deck: &Deck,
    path: &Path,
    pages: &PageArgs,
    mut files: OutputFiles,
) -> Result<Written, Failure> {
    let format = extension(path, &FORMATS)?;
    let json = match format {
        "json" => Some(path.to_owned()),
        "csv" if csv_keeps(deck) => None,
        _ => Some(companion(path, ".json")),
    };
    json.iter().try_for_each(|json| files.check(json))?;
    match format {
        "json" => {}
        "csv" => files.stage(path, |out| write_deck_csv(deck, out))?,
        _ => pages.stage(&mut files, path, deck)?,
    }
    json.iter().try_for_each(|json| files.stage(json, |out| write_deck_json(deck, out)))?;
    files.commit()
}
