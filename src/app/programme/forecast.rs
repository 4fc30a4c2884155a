//! How long an evening will run, what it will pay out, and each jackpot's chance, with every book sold.

use serde::Serialize;

use super::{Books, Fault, PagePlan, PlannedGame};
use crate::Progress;
use crate::app::Refusal;
use crate::app::length::minutes;
use crate::bingo::odds::{Odds, Simulation, games_within, simulate};
use crate::bingo::{Amount, Deck, Settle};
use crate::words::{Saying, saying};

/// The simulator's rough nanoseconds for a game, and the fewest and most games to play. A jackpot's
/// chance needs more than a length does.
const FOR_A_LENGTH: (u64, u64, u64) = (20_000_000, 200, 2000);
const FOR_A_JACKPOT: (u64, u64, u64) = (100_000_000, 2000, 20_000);
/// How many times as much a close look takes.
const CLOSE_LOOK: u64 = 5;
/// With so many cards, decks of one kind play so nearly alike that games share their figures.
const LARGE_DECK: usize = 300;
const NEARLY_ALWAYS: f64 = 0.95;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Forecast {
    pub minutes: u64,
    pub takings: Amount,
    /// With each jackpot weighted by its chance.
    pub expected_payout: Amount,
    /// If every jackpot is won.
    pub most_payout: Amount,
    pub games: Vec<GameForecast>,
    pub warnings: Vec<Saying>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameForecast {
    pub number: usize,
    pub name: String,
    pub colour: Option<String>,
    pub minutes: f64,
    pub settle: Settle,
    pub late_claims: bool,
    pub prizes: Vec<PrizeForecast>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PrizeForecast {
    #[serde(rename = "for")]
    pub pattern: String,
    pub mean_calls: f64,
    pub tie: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jackpot_chance: Option<f64>,
    /// The calls within which a jackpot would be paid about one night in ten.
    pub one_in_ten: usize,
}

impl Forecast {
    /// A look that is not `closely` taken keeps up with typing.
    pub(crate) fn of(books: &Books, closely: bool, progress: Progress<'_>) -> Result<Self, Fault> {
        let programme = &books.programme;
        let (mut played, mut games, mut warnings) = (Vec::<(_, Vec<Odds>)>::new(), vec![], vec![]);
        let (mut expected, mut most) = (0.0, 0.0);
        for game in programme.games() {
            let rules = game.rules().map_err(Fault::of("prizes"))?;
            let has_jackpot = game.stakes().any(|stake| stake.jackpot.is_some());
            let cards = programme.copies(&game.page) * game.page.cards();
            let page = PagePlan { number: 0, colour: None, ..game.page.clone() };
            let kind = (page, rules.prizes.clone(), has_jackpot);
            let known = played
                .iter()
                .find(|(other, _)| *other == kind && (cards >= LARGE_DECK || !closely));
            let odds = match known {
                Some((_, odds)) => odds.clone(),
                None => odds(&books.deck(game, progress)?, has_jackpot, closely, progress)
                    .map_err(Fault::of("prizes"))?,
            };
            let forecast = GameForecast::of(game, &odds, rules.settle, rules.late_claims);
            for (stake, prize) in game.stakes().zip(&forecast.prizes) {
                expected += stake.expected(prize.jackpot_chance.unwrap_or(0.0));
                most += stake.expected(1.0).max(stake.expected(0.0));
            }
            let tied = odds.iter().filter(|odds| odds.tie.value > NEARLY_ALWAYS).map(|odds| {
                let english = format!("{} is nearly always a tie: give the cards more to hold, or play for another pattern", odds.pattern);
                saying!("doubt-ties").or_in_english(english)
            });
            let unfillable =
                rules.unfillable(cards).map(|it| saying!("doubt-places").or_in_english(it));
            let in_game =
                |doubt: Saying| saying!("refused-in-game", game = game.number, fault = doubt);
            warnings.extend(unfillable.chain(tied).map(in_game));
            games.push(forecast);
            played.push((kind, odds));
        }
        let intervals: u32 = programme.items.iter().map(|item| item.interval()).sum();
        let sheets = programme.pages().into_iter().filter_map(|page| page.apart);
        Ok(Self {
            minutes: games.iter().map(|game| game.minutes).sum::<f64>().round() as u64
                + u64::from(intervals),
            takings: programme.books as u64 * programme.book_price
                + sheets.map(|apart| apart.sheets as u64 * apart.price).sum::<u64>(),
            expected_payout: expected.round() as u64,
            most_payout: most as u64,
            games,
            warnings,
        })
    }
}

impl GameForecast {
    fn of(game: &PlannedGame, odds: &[Odds], settle: Settle, late_claims: bool) -> Self {
        let prize = |(odds, stake): (&Odds, &crate::bingo::Stake)| {
            let by = |calls: usize| odds.ended_by[calls.clamp(1, odds.ended_by.len()) - 1];
            let past = odds.over_by(0.1);
            let is_nearer = past > 1 && 0.1 - by(past - 1) < by(past) - 0.1;
            PrizeForecast {
                pattern: odds.pattern.to_string(),
                mean_calls: odds.mean_calls.value,
                tie: odds.tie.value,
                jackpot_chance: stake.jackpot.map(|jackpot| by(jackpot.within)),
                one_in_ten: past - usize::from(is_nearer),
            }
        };
        let calls = odds.last().map_or(0.0, |last| last.mean_end);
        let claims: usize = game.prizes.iter().map(|prize| prize.places).sum();
        Self {
            number: game.number,
            name: game.name.clone(),
            colour: game.page.colour.clone(),
            minutes: minutes(calls, game.pace(), claims),
            settle,
            late_claims,
            prizes: odds.iter().zip(game.stakes()).map(prize).collect(),
        }
    }
}

fn odds(
    deck: &Deck,
    has_jackpot: bool,
    closely: bool,
    progress: Progress<'_>,
) -> Result<Vec<Odds>, Refusal> {
    let (work, fewest, most) = if has_jackpot { FOR_A_JACKPOT } else { FOR_A_LENGTH };
    let scale = if closely { CLOSE_LOOK } else { 1 };
    // A fixed seed keeps the figures still from one look to the next.
    let mut simulation = Simulation::new(0);
    simulation.games = Some(games_within(deck, scale * work)?.clamp(scale * fewest, scale * most));
    // One thread leaves the other cores to the calls.
    simulation.threads = (!closely).then_some(1);
    Ok(simulate(deck, &simulation, progress)?)
}
