//! What anyone may see: no key, no coming ball, no card, and no answer before it is revealed.

use serde::Serialize;

use super::Figure;
use super::card::{colour, letters};
use crate::bingo::house_rules::TIE_FREE_LIMITS;
use crate::bingo::{Ball, BallName, Deck, Game, Pattern};
use crate::serve::game::{Award, Round, Sitting};
use crate::serve::hall::Moment;

/// With more balls than this a board could not be read, and the calls are listed instead.
const LARGEST_BOARD: usize = 150;

#[derive(Serialize)]
pub(crate) struct Screen<'a> {
    revision: u64,
    join: Option<&'a str>,
    game: Option<GameView<'a>>,
}

#[derive(Serialize)]
struct GameView<'a> {
    name: &'a str,
    number: usize,
    seating: usize,
    title: &'a str,
    label: String,
    bought: bool,
    clues: bool,
    prepared: bool,
    /// Whether a phone that came now would get a card.
    joining: bool,
    phones: usize,
    /// The limits of the tie-free promise, while it holds.
    promise: Option<[&'static str; 3]>,
    called: Vec<Called<'a>>,
    left: usize,
    board: Option<Vec<BoardRow<'a>>>,
    skipped: Vec<BallName<'a>>,
    stages: Vec<&'static str>,
    stage: usize,
    figure: Figure,
    prizes: usize,
    awards: Vec<Award>,
    over: bool,
    /// The cards whose phones have claimed, and wait for the caller.
    shouts: Vec<&'a str>,
}

#[derive(Serialize)]
struct Called<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<BallName<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<&'static str>,
}

#[derive(Serialize)]
struct BoardRow<'a> {
    letter: Option<char>,
    colour: Option<&'static str>,
    balls: Vec<BallName<'a>>,
}

impl<'a> Screen<'a> {
    pub(crate) fn of(moment: &'a Moment) -> Self {
        let game = moment.sitting.as_ref().map(GameView::of);
        Self { revision: moment.revision, join: moment.join.as_deref(), game }
    }
}

impl<'a> GameView<'a> {
    fn of(sitting: &'a Sitting) -> Self {
        let (round, deck, bought) = (&sitting.round, sitting.round.deck(), sitting.kit.bought);
        let uncalled = |ball: &Ball| round.calls.call_of(*ball).is_none();
        let skipped: Vec<Ball> = sitting.skipped().iter().copied().filter(uncalled).collect();
        Self {
            name: &sitting.name,
            number: round.number,
            seating: sitting.seating,
            title: &sitting.settings.title,
            label: sitting.kit.label(),
            bought,
            clues: deck.has_clues(),
            prepared: round.prepared.is_some(),
            joining: sitting.settings.joining && !bought,
            phones: sitting.phones.count(),
            promise: deck.promises_no_ties().then_some(TIE_FREE_LIMITS),
            called: (0..round.call_count()).map(|call| Called::of(round, call)).collect(),
            left: deck.balls().count() - round.call_count() - skipped.len(),
            board: board(deck),
            skipped: deck.balls().names(&skipped),
            stages: deck.patterns().iter().map(Pattern::name).collect(),
            stage: round.stage(),
            figure: Figure::of(deck.game(), round.pattern(), round.lines()),
            prizes: round.rules.prizes,
            awards: public_awards(round),
            over: round.is_over(),
            shouts: round.shouts.iter().map(|shout| shout.card.as_str()).collect(),
        }
    }
}

impl<'a> Called<'a> {
    fn of(round: &'a Round, index: usize) -> Self {
        let (deck, ball, reading) =
            (round.deck(), round.calls.balls()[index], round.readings[index]);
        let clue = deck.clues(ball).get(reading.clue).map(String::as_str);
        let name = (clue.is_none() || reading.revealed).then(|| deck.balls().name(ball));
        // The column would give a hidden answer away.
        let column = deck.column_of(ball).filter(|_| name.is_some());
        Self {
            ball: name,
            clue,
            letter: column.and_then(|column| letters(deck.game()).get(column).copied()),
            colour: column.map(|column| colour(deck.game(), column)),
        }
    }
}

/// A countback names balls, which in a clue game are answers.
fn public_awards(round: &Round) -> Vec<Award> {
    let mut awards = round.awards.clone();
    if round.deck().has_clues() && !round.is_over() {
        awards.iter_mut().for_each(|award| award.reasons.clear());
    }
    awards
}

fn board(deck: &Deck) -> Option<Vec<BoardRow<'_>>> {
    let (game, balls) = (deck.game(), deck.balls());
    if balls.are_words() || deck.has_clues() || balls.count() > LARGEST_BOARD {
        return None;
    }
    let is_standard = game.ball_count() == Some(balls.count());
    let width = match game {
        Game::Ball75 if is_standard => 15,
        _ if balls.count() > 100 => 15,
        _ if balls.count() <= 36 => 6,
        _ => 10,
    };
    let all: Vec<Ball> = balls.iter().collect();
    let row = |(row, chunk): (usize, _)| {
        let letter = letters(game).get(row).copied().filter(|_| is_standard);
        BoardRow { letter, colour: letter.map(|_| colour(game, row)), balls: balls.names(chunk) }
    };
    Some(all.chunks(width).enumerate().map(row).collect())
}
