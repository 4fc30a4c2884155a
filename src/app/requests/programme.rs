//! A whole evening: planning it, printing it, selling its books, and going from game to game.

use serde::{Deserialize, Serialize};

use super::saved::Named;
use super::{Changed, Download, Visit};
use crate::Progress;
use crate::app::Refusal;
use crate::app::evening::{Batch, Evening, Event};
use crate::app::plan::{CardSource, Plan, SentPicture};
use crate::app::programme::{Books, Entry, Forecast, Programme, currencies};
use crate::app::view::GameBrief;
use crate::bingo::{Colour, Currency, Nicknames};
use crate::formats::{StoredLook, Warning, traditional_nicknames};
use crate::print::{Paper, books_pdf};
use crate::words::{Words, say, saying};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Region {
    /// Such as `GB`.
    region: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct UsualEvening {
    programme: Programme,
    currencies: Vec<Currency>,
    /// Each with the organiser's word for it.
    colours: Vec<(&'static str, String)>,
    /// The traditional ones.
    nicknames: Nicknames,
}

pub(super) fn usual(app: &Visit<'_>, Region { region }: Region) -> Result<UsualEvening, Refusal> {
    let own = currencies(&region).find(|&(_, is_used)| is_used).map(|(currency, _)| currency);
    let look = app.usual_look();
    let (title, look) = (say!(Words::of(&look)?, "evening-usual-title"), StoredLook::new(&look));
    Ok(UsualEvening {
        programme: Programme { look, ..Programme::usual(title, own.unwrap_or_default()) },
        currencies: currencies("").map(|(currency, _)| currency).collect(),
        colours: Colour::names().map(|name| (name, app.words.colour(name))).into(),
        nicknames: traditional_nicknames(),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListRead {
    list: Vec<Entry>,
    warnings: Vec<Warning>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TypedList {
    source: CardSource,
    text: String,
    pictures: Vec<SentPicture>,
}

/// Words, clues or pictures, as a game's page keeps them.
pub(super) fn list(app: &Visit<'_>, asked: TypedList) -> Result<ListRead, Refusal> {
    let TypedList { source, text, pictures } = asked;
    let (stock, warnings) =
        Plan { source, text, pictures, ..Plan::default() }.stock(&app.usual_look())?;
    Ok(ListRead { list: stock.map(Entry::all).transpose()?.unwrap_or_default(), warnings })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Planned {
    programme: Programme,
}

/// The figures, with the amounts and the games in the organiser's words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Foreseen {
    #[serde(flatten)]
    figures: Forecast,
    briefs: Vec<GameBrief>,
    said: Sums,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sums {
    takings: String,
    expected_payout: String,
    most_payout: String,
    balance: String,
}

pub(super) fn forecast(
    app: &Visit<'_>,
    Planned { programme }: Planned,
) -> Result<Foreseen, Refusal> {
    let books = Books { words: app.words.clone(), ..Books::new(0, programme)? };
    let briefs = books.programme.games().map(|game| GameBrief::of(&books, game)).collect();
    let (mut figures, currency) =
        (Forecast::of(&books, false, app.progress)?, &books.programme.currency);
    figures.warnings.iter_mut().for_each(|warning| *warning = app.words.tell(warning).into());
    // An average is good to no more than the main unit.
    let unit = if figures.expected_payout < figures.most_payout {
        10_u64.pow(currency.digits.into())
    } else {
        1
    };
    let expected = i128::from((figures.expected_payout + unit / 2) / unit * unit);
    let sums = [
        figures.takings.into(),
        expected,
        figures.most_payout.into(),
        i128::from(figures.takings) - expected,
    ];
    let [takings, expected_payout, most_payout, balance] =
        sums.map(|sum| books.words.money(sum, currency));
    Ok(Foreseen { figures, briefs, said: Sums { takings, expected_payout, most_payout, balance } })
}

/// No programme is kept whose pages cannot all be dealt.
fn try_out(books: &Books, progress: Progress<'_>) -> Result<(), Refusal> {
    let pages = books.programme.pages().into_iter();
    pages
        .map(|page| books.first_on(page))
        .try_for_each(|game| Ok(books.deck(game?, progress).map(drop)?))
}

pub(super) fn start(app: &Visit<'_>, Planned { programme }: Planned) -> Changed {
    let books = Books::new(app.chance()?, Programme { fixed: 0, ..programme })?;
    try_out(&books, app.progress)?;
    let evening = Evening::of_books("", books)?;
    app.changed(
        app.writer().open(|library, _| library.create(evening, &[])).map_err(Refusal::of_journal),
    )
}

/// That of a saved evening, to change or to copy.
pub(super) fn of_saved(app: &Visit<'_>, Named { name }: Named) -> Result<Programme, Refusal> {
    let evening = app.writer().library.look_at(&name).map_err(Refusal::of_journal)?;
    Ok(Programme::clone(&evening.books()?.programme))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Revised {
    /// The evening's.
    name: String,
    programme: Programme,
}

pub(super) fn revise(app: &Visit<'_>, Revised { name, programme }: Revised) -> Changed {
    let is_open = |game: &Evening| match game.name == name {
        true => Ok(()),
        false => {
            Err(Refusal::conflict("another game is open: open that evening under Saved games"))
        }
    };
    let mut trial = app.now().game()?.clone();
    is_open(&trial)?;
    trial.apply(&trial.revising(programme.clone())?)?;
    try_out(&trial.night()?.books, app.progress)?;
    app.change(|game| is_open(game).and_then(|()| game.revising(programme)))
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct PrintBooks {
    paper: Paper,
    /// Numbers and ranges; empty for all.
    only: String,
    /// The game whose page alone is wanted.
    game: Option<usize>,
}

pub(super) fn books(app: &Visit<'_>, asked: PrintBooks) -> Result<Download, Refusal> {
    let books = app.now().game()?.books()?;
    let order = books.to_print(&asked.only, asked.game)?;
    let pdf = books_pdf(&order, asked.paper, &app.fonts()?, app.progress)?;
    fix_games(app, &books)?;
    Ok(pdf.into())
}

/// The games are fixed in the log before any card of theirs leaves here.
pub(super) fn fix_games(app: &Visit<'_>, books: &Books) -> Result<(), Refusal> {
    if books.programme.fixed < books.programme.highest_number() {
        app.change(|game| match game.books()? {
            now if now.seed == books.seed && now.programme == books.programme => Ok(Event::Printed),
            _ => Err(Refusal::conflict("the evening changed while its books were made: try again")),
        })?;
    }
    Ok(())
}

pub(super) fn for_the_door(app: &Visit<'_>, asked: PrintBooks) -> Result<Download, Refusal> {
    Ok(app.now().game()?.books()?.for_the_door()?.pdf(asked.paper, &app.fonts()?)?.into())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Numbers {
    /// Without it, the books.
    #[serde(default)]
    sheets_of: Batch,
    numbers: String,
}

pub(super) fn leave_unsold(app: &Visit<'_>, asked: Numbers) -> Changed {
    app.change(|game| game.leaving_unsold(asked.sheets_of, &asked.numbers))
}

pub(super) fn sell(app: &Visit<'_>, asked: Numbers) -> Changed {
    app.change(|game| game.selling(asked.sheets_of, &asked.numbers))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(super) struct GoOn {
    /// The game that the caller saw in hand, and whether it was the interval.
    from: Option<(usize, bool)>,
    /// Without it, whatever comes next.
    to: Option<usize>,
}

pub(super) fn go_on(app: &Visit<'_>, GoOn { from, to }: GoOn) -> Changed {
    app.change(|game| {
        let night = game.night()?;
        if from.is_some_and(|from| from != (night.number, night.interval_until.is_some())) {
            return Err(Refusal::conflict(saying!("refused-moved-on")));
        } else if let Some(shout) = game.round.shouts.first() {
            return Err(Refusal::conflict(saying!(
                "refused-claim-waits",
                card = shout.card.as_str()
            )));
        }
        to.map_or_else(|| game.going_on(app.host.now()), |to| Ok(game.turning(to, None)))
    })
}
