//! `cubingo evening`: from one plan to the books, the programme and the saved evening.

mod plan_file;
mod tables;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::value::RawValue;

use self::plan_file::PlanFile;
use super::input::Source;
use super::language::LanguageArg;
use super::output_file::{OutputFiles, companion};
use super::print_pages::{explain, load_fonts};
use super::progress_bar::with_progress;
use super::seed::seed_or_fresh;
use super::style::{BOLD, safe};
use super::{Failure, output};
use crate::Progress;
use crate::app::{
    Books, Forecast, GameForecast, Glimpse, PlannedGame, deck_on_one_line, is_saved_game,
    printed_log, read_evening,
};
use crate::print::{BookPages, Paper};
use crate::prose::{counted, listed};
use crate::words::Words;

/// Plan a whole evening: its figures, its books, a programme, and a saved game to call it from
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo evening plan.toml                 how long it runs, and what it pays out
  cubingo evening plan.toml -o night.pdf    also night-programme.pdf, and night.jsonl for serve
  cubingo evening night.jsonl --only 7,12 -o again.pdf")]
pub(super) struct Args {
    /// The plan, in TOML; or a saved evening, to print from again
    plan: PathBuf,
    /// The same seed gives the same books, however many and whatever the prizes [default: that of the evening which -o replaces, or a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the books to NAME.pdf, the programme to NAME-programme.pdf and the evening to NAME.jsonl
    #[arg(short, long, value_name = "NAME.pdf")]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// Print only these books, such as 7,121-130
    #[arg(long, value_name = "BOOKS", requires = "output")]
    only: Option<String>,
    /// Print only this game's page, or its sheets
    #[arg(long, value_name = "N", requires = "output")]
    game: Option<usize>,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// A .ttf, .otf or .ttc font to use before the built-in one; may be repeated
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
}

#[derive(Serialize)]
struct Report<'a> {
    title: &'a str,
    code: String,
    seed: u64,
    books: usize,
    currency: &'a str,
    minutes: u64,
    takings: u64,
    expected_payout: u64,
    games: Vec<GameReport<'a>>,
    files: Vec<String>,
}

#[derive(Serialize)]
struct GameReport<'a> {
    #[serde(flatten)]
    figures: &'a GameForecast,
    /// None for bought books.
    deck: Option<Box<RawValue>>,
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let files = OutputFiles::checked(args.output.as_deref(), &["pdf"], args.force)?;
    let source = Source::read(&args.plan)?;
    let plan =
        (!is_saved_game(&source.bytes)).then(|| PlanFile::open(&source, &args.plan)).transpose()?;
    let books = match &plan {
        Some(plan) => plan.books(seed(&args)?, args.language.read()?)?,
        None if args.seed.is_some() || args.language.read()?.is_some() => {
            return Err(Failure::new("a saved evening has its own cards and language")
                .hint("leave out --seed and --lang"));
        }
        None => read_evening(&source.name, &source.bytes)?.books().map_err(Failure::refused)?,
    };
    let forecast = with_progress("simulating", |progress| Forecast::of(&books, true, progress));
    let forecast = forecast.map_err(|fault| match &plan {
        Some(plan) => plan.blame(&fault),
        None => fault.into(),
    })?;
    forecast.warnings.iter().for_each(output::warn);
    let files = match &args.output {
        Some(path) => save(&books, plan.is_some(), path, &args, files)?,
        None => Vec::new(),
    };
    if !json {
        return output::text(|out| write(out, &books, &forecast, &files));
    }
    let programme = &books.programme;
    let game = |(game, figures): (&PlannedGame, _)| -> Result<_, Failure> {
        let deck = (!game.page.bought).then(|| books.deck(game, Progress::NONE)).transpose()?;
        Ok(GameReport { figures, deck: deck.as_ref().map(deck_on_one_line).transpose()? })
    };
    output::json(&Report {
        title: &programme.title,
        code: books.code(),
        seed: books.seed,
        books: programme.books,
        currency: &programme.currency.code,
        minutes: forecast.minutes,
        takings: forecast.takings,
        expected_payout: forecast.expected_payout,
        games: programme.games().zip(&forecast.games).map(game).collect::<Result<_, _>>()?,
        files,
    })
}

/// Books that were printed from the evening which is to be replaced must stay good.
fn seed(args: &Args) -> Result<u64, Failure> {
    let path = args.output.as_deref().map(|path| companion(path, ".jsonl"));
    let saved = |path: &PathBuf| read_evening("", &std::fs::read(path).ok()?).ok()?.books().ok();
    match path
        .filter(|_| args.seed.is_none() && args.force)
        .and_then(|path| Some((saved(&path)?, path)))
    {
        Some((books, path)) => {
            output::note(format_args!(
                "the cards stay those of {}; --seed deals others",
                path.display()
            ));
            Ok(books.seed)
        }
        None => seed_or_fresh(args.seed),
    }
}

fn save(
    books: &Books,
    is_new: bool,
    path: &Path,
    args: &Args,
    mut files: OutputFiles,
) -> Result<Vec<String>, Failure> {
    let (door, log) = (companion(path, "-programme.pdf"), companion(path, ".jsonl"));
    let (programme, fonts) = (&books.programme, load_fonts(&args.fonts)?);
    let is_part = args.only.is_some() || args.game.is_some();
    let has_door = is_new || !is_part;
    [(has_door, &door), (is_new, &log)]
        .into_iter()
        .filter(|it| it.0)
        .try_for_each(|it| files.check(it.1))?;
    if is_new
        && std::fs::read(&log)
            .is_ok_and(|old| read_evening("", &old).is_ok_and(|old| old.has_begun()))
    {
        return Err(Failure::new(format!("{} holds games that have been called", log.display()))
            .hint("give -o another name, so that their record is kept"));
    }
    if is_part || programme.games().any(|game| !game.page.bought) {
        let order = books.to_print(args.only.as_deref().unwrap_or_default(), args.game);
        let order = order.map_err(Failure::refused)?;
        let mut pages = BookPages::new(&order, args.paper, &fonts).map_err(explain)?;
        files.stage_pages(path, &programme.title, &mut pages)?;
        pages.warnings().iter().for_each(output::warn);
    }
    if has_door {
        let pages = books.for_the_door().map_err(Failure::refused)?.pages(args.paper, &fonts);
        files.stage_pages(&door, &programme.title, pages.map_err(explain)?.into_iter().map(Ok))?;
    }
    if is_new {
        let text = printed_log(books.clone()).map_err(Failure::refused)?;
        files.stage(&log, |out| out.write_all(&text))?;
    }
    Ok(files.commit()?.files)
}

fn write(
    out: &mut dyn Write,
    books: &Books,
    forecast: &Forecast,
    files: &[String],
) -> io::Result<()> {
    let books = Books { words: Words::english().clone(), ..books.clone() };
    let (programme, mut figures) = (&books.programme, forecast.games.iter());
    let money = |amount: u64| books.words.money(amount, &programme.currency);
    writeln!(
        out,
        "{BOLD}{}{BOLD:#}: {}\n",
        safe(&programme.title),
        Glimpse::of_books(&books).label(&books.words)
    )?;
    for item in &programme.items {
        let Some((game, figures)) = item.game().and_then(|game| Some((game, figures.next()?)))
        else {
            writeln!(out, "Interval, {}", counted(item.interval() as usize, "minute"))?;
            continue;
        };
        let name =
            if game.name.is_empty() { String::new() } else { format!(" · {}", safe(&game.name)) };
        writeln!(
            out,
            "{BOLD}{}{name}{BOLD:#}, about {:.0} minutes",
            books.heading(game),
            figures.minutes
        )?;
        writeln!(out, "  {}", safe(&books.prize_line(game).unwrap_or_default()))?;
        for prize in &figures.prizes {
            let Some(chance) = prize.jackpot_chance else { continue };
            let (chance, calls) = (100.0 * chance, prize.one_in_ten);
            writeln!(
                out,
                "  The jackpot is won on {chance:.1}% of nights; within {calls} calls, it would be on about one in ten."
            )?;
        }
    }
    writeln!(
        out,
        "\nIt runs for about {} h {:02} min.",
        forecast.minutes / 60,
        forecast.minutes % 60
    )?;
    let (takings, expected) = (money(forecast.takings), money(forecast.expected_payout));
    match forecast.most_payout {
        0 if forecast.takings == 0 => {}
        most if most == forecast.expected_payout => {
            writeln!(out, "With every book sold it takes {takings}, and pays out {expected}.")?
        }
        most => writeln!(
            out,
            "With every book sold it takes {takings}, and pays out {expected} on average and {} at most.",
            money(most)
        )?,
    }
    match files {
        [] => writeln!(out, "Add -o night.pdf to print it."),
        _ => writeln!(out, "Wrote {}, with seed {}.", safe(&listed(files)), books.seed),
    }
}
