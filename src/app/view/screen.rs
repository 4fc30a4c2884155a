//! What anyone may see: no key, no coming ball, no card, and no answer before it is revealed.

use serde::Serialize;

use super::night::NightView;
use super::{AwardView, PrizeView, look_name};
use crate::app::Snapshot;
use crate::app::evening::{Evening, Round, Shout, Source, WrittenBall};
use crate::bingo::{Ball, Deck, Kit, Settle};

/// With more balls than this a board could not be read, and the calls are listed instead.
const LARGEST_BOARD: usize = 150;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Screen {
    revision: u64,
    join: Option<String>,
    game: Option<GameView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameView {
    name: String,
    /// The name of its look.
    look: String,
    number: usize,
    night: Option<NightView>,
    seating: usize,
    title: String,
    bought: bool,
    clues: bool,
    source: Source,
    /// Rises whenever a caller begins to check a claim.
    holds: usize,
    /// Whether a phone that came now would get a card.
    joining: bool,
    phones: usize,
    /// The limits of the tie-free promise, while it holds.
    promise: Option<[String; 3]>,
    called: Vec<Called>,
    left: usize,
    board: Option<Vec<BoardRow>>,
    skipped: Vec<WrittenBall>,
    prizes: Vec<PrizeView>,
    /// For the first prize that is open.
    settle: Settle,
    awards: Vec<AwardView>,
    over: bool,
    /// The phones' claims that wait for the caller.
    shouts: Vec<Shout>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
struct Called {
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<WrittenBall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nickname: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BoardRow {
    letter: Option<String>,
    colour: Option<&'static str>,
    balls: Vec<WrittenBall>,
}

impl Screen {
    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        let game = snapshot.game.as_ref().map(GameView::of);
        Self { revision: snapshot.revision, join: snapshot.join().cloned(), game }
    }
}

impl GameView {
    fn of(game: &Evening) -> Self {
        let (round, kit, bought) = (&game.round, game.round.kit(), game.round.deck().is_none());
        let words = &game.all.words;
        let uncalled = |ball: &Ball| round.calls.call_of(*ball).is_none();
        let skipped: Vec<Ball> = game.skipped().iter().copied().filter(uncalled).collect();
        Self {
            name: game.name.clone(),
            look: look_name(game),
            number: game.number(),
            night: game.night.as_ref().and_then(|night| NightView::of(game, night)),
            seating: game.seating,
            title: game.title.clone(),
            bought,
            clues: !kit.clues.is_empty(),
            source: round.draw.source(),
            holds: game.holds,
            joining: game.settings.joining && game.suits_phones(),
            phones: game.phones.count(),
            promise: round
                .deck()
                .is_some_and(Deck::promises_no_ties)
                .then(|| words.tie_free_limits()),
            called: (0..round.call_count()).map(|call| Called::of(round, call)).collect(),
            left: kit.balls.count() - round.call_count() - skipped.len(),
            board: board(kit),
            skipped: WrittenBall::all(&kit.balls, &skipped),
            prizes: PrizeView::all(game),
            settle: round.settle_for(round.stage(), 2, round.call_count()),
            awards: AwardView::all(game),
            over: round.is_over(),
            shouts: round.shouts.clone(),
        }
    }
}

impl Called {
    fn of(round: &Round, index: usize) -> Self {
        let (kit, ball, telling) = (round.kit(), round.calls.balls()[index], round.told[index]);
        let clue = kit.clues(ball).get(telling.clue).cloned();
        let name = (!telling.is_secret).then(|| WrittenBall::of(&kit.balls, ball));
        let is_latest = index + 1 == round.call_count();
        // The column would give a hidden answer away.
        let column = kit.column_of(ball).filter(|_| name.is_some());
        Self {
            // A screen shows only the latest, and every phone gets all the calls each time.
            nickname: kit.nickname(ball).filter(|_| name.is_some() && is_latest).map(String::from),
            ball: name,
            clue,
            letter: column.and_then(|column| kit.headings().into_iter().nth(column)),
            colour: column.map(|column| colour(kit, column)),
        }
    }
}

/// The name of a column's colour, or `own` for the deck's.
fn colour(kit: &Kit, column: usize) -> &'static str {
    kit.hue(column).unwrap_or("own")
}

fn board(kit: &Kit) -> Option<Vec<BoardRow>> {
    let (game, balls) = (kit.game, &kit.balls);
    if balls.are_words() || !kit.clues.is_empty() || balls.count() > LARGEST_BOARD {
        return None;
    }
    let is_lettered = !game.letters().is_empty() && game.ball_count() == Some(balls.count());
    let width = match () {
        _ if is_lettered || balls.count() > 100 => 15,
        _ if balls.count() <= 36 => 6,
        _ => 10,
    };
    let all: Vec<Ball> = balls.iter().collect();
    let row = |(row, chunk): (usize, _)| {
        let letter = kit.headings().into_iter().nth(row).filter(|_| is_lettered);
        BoardRow {
            colour: letter.as_ref().map(|_| colour(kit, row)),
            letter,
            balls: WrittenBall::all(balls, chunk),
        }
    };
    Some(all.chunks(width).enumerate().map(row).collect())
}
