//! Verdicts in words, with the cards that they are about.

use serde::Serialize;

use super::CardView;
use crate::Progress;
use crate::bingo::{BallName, Claim, Deck, NEVER, countback};
use crate::prose::{LONGEST_LIST, listed};
use crate::serve::Refusal;
use crate::serve::game::{Award, Judged, Round, Ruling, Sitting, Standing};

#[derive(Serialize)]
pub(crate) struct RulingView<'a> {
    claims: Vec<ClaimView<'a>>,
    /// What accepting them would give.
    award: &'a Award,
}

#[derive(Serialize)]
struct ClaimView<'a> {
    card: CardView<'a>,
    /// Which of the typed claims name the card; none if only its phone did.
    typed: Vec<usize>,
    marked: Vec<usize>,
    /// The cells of the winning lines, or of the nearest.
    line: Vec<u32>,
    standing: Standing,
    place: Option<usize>,
    text: String,
    /// The later stages that the card has too.
    also: Vec<&'static str>,
}

impl<'a> RulingView<'a> {
    pub(crate) fn of(ruling: &'a Ruling<'_>, round: &Round) -> Self {
        let view = |judged| ClaimView::of(ruling, judged, round);
        Self { claims: ruling.claims.iter().map(view).collect(), award: &ruling.award }
    }
}

impl<'a> ClaimView<'a> {
    fn of(ruling: &'a Ruling<'_>, judged: &Judged, round: &Round) -> Self {
        let Ruling { deck, typed, .. } = ruling;
        let cells = deck.card(judged.card).cells();
        let has = |&(stage, _): &(usize, _)| {
            !round.table.bought && round.table.lines(stage).finish(cells, &round.calls) != NEVER
        };
        let later = deck.patterns().iter().enumerate().skip(round.stage() + 1);
        Self {
            card: CardView::of(deck, judged.card),
            typed: (0..typed.len()).filter(|&at| typed[at] == judged.card).collect(),
            marked: (0..cells.len()).filter(|&at| round.calls.time(cells[at]) != NEVER).collect(),
            line: judged.claim.lines.concat(),
            standing: judged.standing,
            place: judged.place,
            text: verdict(deck, judged, round),
            also: later.filter(has).map(|(_, pattern)| pattern.goal(deck.game())).collect(),
        }
    }
}

fn verdict(deck: &Deck, judged: &Judged, round: &Round) -> String {
    let Claim { call, lines, missing, .. } = &judged.claim;
    let lines = match round.table.bought {
        true => "the line read back".into(),
        false => listed(lines.iter().map(|line| deck.shape().name_line(line))),
    };
    let Some(call) = *call else {
        return format!("still needs {} for {lines}", listed(deck.balls().names(missing)));
    };
    let ball = deck.balls().name(round.calls.balls()[call - 1]);
    let completed = format!("completed {lines} at call {call}, with {ball}");
    match judged.standing {
        Standing::Late => format!("{completed}; late claims count"),
        Standing::TooLate => format!("{completed}; late claims do not count"),
        Standing::AlreadyWon => format!("{completed}, and has had its prize"),
        Standing::Wins | Standing::NotYet => completed,
    }
}

/// The verdict for a card's holder, which in a clue game must give no answer away.
pub(crate) fn verdict_for_player(judged: &Judged, round: &Round) -> String {
    match judged.standing {
        _ if !round.deck().has_clues() => {
            format!("your card {}", verdict(round.deck(), judged, round))
        }
        Standing::NotYet => "check your answers, and play on".into(),
        Standing::TooLate => "late claims do not count".into(),
        Standing::AlreadyWon => "your card has had its prize".into(),
        Standing::Wins | Standing::Late => "your card has the pattern".into(),
    }
}

/// Who has the stage's pattern, claimed or not, and who is one ball away.
#[derive(Serialize)]
pub(crate) struct Standings<'a> {
    won: Vec<Finished>,
    won_count: usize,
    one_away: Vec<Waiting<'a>>,
    one_away_count: usize,
}

#[derive(Serialize)]
struct Finished {
    card: String,
    call: usize,
}

#[derive(Serialize)]
struct Waiting<'a> {
    card: String,
    needs: BallName<'a>,
}

impl<'a> Standings<'a> {
    /// It judges every card in play.
    pub(crate) fn of(sitting: &'a Sitting, progress: Progress<'_>) -> Result<Self, Refusal> {
        if sitting.kit.bought {
            return Err(Refusal::conflict("the numbers on your own tickets are not known here"));
        }
        let (round, deck) = (&sitting.round, sitting.round.deck());
        let id = |card| deck.card(card).id().into_owned();
        let (mut won, mut waiting) = (Vec::new(), Vec::new());
        for card in 0..deck.card_count() {
            progress.report(card as u64, deck.card_count() as u64)?;
            match round.lines().judge(deck.card(card), &round.calls).missing[..] {
                [] => won.push(card),
                [ball] => waiting.push((card, deck.balls().name(ball))),
                _ => {}
            }
        }
        let places = countback(deck, round.lines(), &round.calls, &won).into_iter();
        let finished = places.map(|place| Finished { card: id(place.card), call: place.call });
        let one_away = waiting.iter().map(|&(card, needs)| Waiting { card: id(card), needs });
        Ok(Self {
            won: finished.take(LONGEST_LIST).collect(),
            won_count: won.len(),
            one_away: one_away.take(LONGEST_LIST).collect(),
            one_away_count: waiting.len(),
        })
    }
}
