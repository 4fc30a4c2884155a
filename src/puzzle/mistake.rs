//! What is wrong with a solution's answer, told from that answer rather than from the right one.

use super::cube_report::CubeLine;
use super::{Case, CaseError, Comparison, CubeCase, CubeReport, PairReport, other_reading};
use crate::Progress;
use crate::bingo::ties::first_tie;
use crate::bingo::{CubeError, CubeGame, Deck, Diagonals, Pattern, ties_puzzle_deck};
use crate::net::{Cutout, FoldRule};
use crate::prose::{listed, ordinal};
use crate::words::Words;

/// Whether a judge would accept `got`: white space apart, it must be the same.
pub(crate) fn agrees(expected: &str, got: &str) -> bool {
    expected.split_ascii_whitespace().eq(got.split_ascii_whitespace())
}

/// Whether `c` looks like nothing, or like the white space that a judge passes over.
pub(crate) fn is_invisible(c: char) -> bool {
    !c.is_ascii_graphic() && !c.is_ascii_whitespace() && c.escape_debug().len() > 1
}

pub(crate) struct Mistake {
    pub sentences: Vec<String>,
    pub evidence: Option<Evidence>,
}

/// What is worth drawing beside the sentences.
pub(crate) enum Evidence {
    /// The numbers of the line to look at, as the cube stands after this many draws.
    Cube {
        game: CubeGame,
        line: Vec<u32>,
        call: usize,
    },
    Ties(Deck, Box<PairReport>),
    Nets([Cutout; 2], Box<Comparison>),
}

impl Mistake {
    /// `got` is what a solution printed for `case`, and is not the answer.
    pub(crate) fn new(case: &Case, diagonals: Diagonals, got: &str) -> Result<Self, CaseError> {
        let expected = case.answer(diagonals)?;
        let [wanted, words] =
            [&expected, got].map(|text| Vec::from_iter(text.split_ascii_whitespace()));
        if words.is_empty() {
            return Ok(Self::said("Nothing was printed on standard output."));
        } else if let Some(unseen) = got.chars().find(|&c| is_invisible(c))
            && ["", " "].iter().any(|gap| agrees(&expected, &got.replace(is_invisible, gap)))
        {
            return Ok(Self::said(format!(
                "The answer is there, but with the invisible character U+{:04X}, \
                which a judge does not take for white space.",
                u32::from(unseen)
            )));
        } else if words.ends_with(&wanted) || words.starts_with(&wanted) {
            return Ok(Self::said(
                "The answer is there, but a judge takes nothing beside it: \
                send prompts and debugging to standard error.",
            ));
        }
        // A judge takes no sign or leading zero.
        let plain =
            |word: &&str| word.parse().ok().filter(|number: &u32| number.to_string() == *word);
        let numbers: Option<Vec<u32>> = words.iter().map(plain).collect();
        Ok(match (case, numbers.as_deref()) {
            (Case::Cube(cube), Some(&[ball])) => in_cube(cube, diagonals, ball)?,
            (Case::Cube(_), _) => Self::said("The answer must be one number, in plain digits."),
            (Case::Ties(cards), Some(&[a, b])) => in_ties(cards, Some([a as usize, b as usize]))?,
            (Case::Ties(cards), _) if agrees("no ties", got) => in_ties(cards, None)?,
            (Case::Ties(_), _) => {
                Self::said("The answer must be two card numbers, or `no ties` in lower case.")
            }
            (Case::Nets(pair), Some(&[code @ 0..=4])) => in_nets(pair, code as u8),
            (Case::Nets(_), _) => Self::said("The answer must be one number from 0 to 4."),
        })
    }

    pub(crate) fn said(sentence: impl Into<String>) -> Self {
        Self { sentences: vec![sentence.into()], evidence: None }
    }
}

fn in_cube(cube: &CubeCase, diagonals: Diagonals, ball: u32) -> Result<Mistake, CubeError> {
    let call_of = |ball: u32| cube.draws.iter().position(|&drawn| drawn == ball).map(|at| at + 1);
    let Some(call) = call_of(ball) else {
        return Ok(Mistake::said(format!("{ball} is not on the cube.")));
    };
    let game = CubeGame::new(cube.side, &cube.cells, &cube.draws)?;
    let (right, other) =
        (CubeReport::new(&game, diagonals, Words::english())?, other_reading(diagonals));
    let theirs = format!("{ball} is the {} draw", ordinal(call));
    let (sentence, line) = if call > right.call {
        let CubeLine { name, balls, .. } = &right.lines[0];
        let (end, last) = (ordinal(right.call), right.ball);
        let over = format!("the game is over at the {end}: {last} completes {name}");
        (format!("{theirs}, but {over} ({}).", listed(balls)), balls.clone())
    } else {
        let lacking = |line: &CubeLine| {
            Vec::from_iter(line.balls.iter().copied().filter(|&ball| call_of(ball) > Some(call)))
        };
        let lines = Pattern::Line.cells(game.deck.game(), diagonals).unwrap_or_default();
        let lines = lines.iter().map(|cells| CubeLine::new(&game, cells, Words::english()));
        let through = lines.filter(|line| line.balls.contains(&ball));
        let nearest = through.min_by_key(|line| lacking(line).len()).ok_or(CubeError::NoBingo)?;
        let lacks = format!("{}, still lacks {}", nearest.name, listed(lacking(&nearest)));
        (
            format!("{theirs}, and completes no line. The nearest line through it, {lacks}."),
            nearest.balls,
        )
    };
    let mut sentences = vec![sentence];
    if game.first_bingo(other)?.ball == ball {
        let counts = if other == Diagonals::Slices { "counts" } else { "leaves out" };
        sentences.push(format!(
            "{ball} is the answer under the other reading of \"face\", --diagonals {other}, \
            which {counts} the diagonals of inner slices."
        ));
    } else if ball as usize == right.call {
        sentences.push(format!(
            "If {ball} means that draw's place: the judge wants the number that is drawn."
        ));
    }
    Ok(Mistake {
        sentences,
        evidence: Some(Evidence::Cube { game, line, call: call.min(right.call) }),
    })
}

/// `named` is `None` for `no ties`.
fn in_ties(numbers: &[u32], named: Option<[usize; 2]>) -> Result<Mistake, CaseError> {
    let deck = ties_puzzle_deck(numbers)?;
    let tie = first_tie(&deck, Progress::NONE)?.map(|tie| tie.cards);
    let right = tie
        .map(|cards| PairReport::new(&deck, cards.map(|card| card + 1), Words::english()))
        .transpose()?;
    let theirs =
        match named.map(|cards| PairReport::new(&deck, cards, Words::english())).transpose() {
            Ok(theirs) => theirs,
            Err(error) => return Ok(Mistake::said(format!("That is no pair, as {error}."))),
        };
    let mut sentences = Vec::new();
    let shown = match (theirs, right) {
        (Some(theirs), Some(right)) if theirs.cards == right.cards => {
            return Ok(Mistake::said("Those are the cards, but the smaller number comes first."));
        }
        (Some(PairReport { cards: [a, b], calls: Some(_), .. }), right) => {
            sentences.push(format!(
                "Cards {a} and {b} can tie, but they are not the first pair that can: \
                pairs go by their first card, and then by their second."
            ));
            right
        }
        (theirs, right) => theirs.or(right),
    };
    sentences.extend(shown.iter().flat_map(PairReport::sentences));
    Ok(Mistake { sentences, evidence: shown.map(|pair| Evidence::Ties(deck, pair.into())) })
}

impl PairReport {
    /// The verdict, and then its proof.
    pub(crate) fn sentences(&self) -> impl Iterator<Item = String> {
        let game =
            self.calls.as_ref().and_then(|calls| calls.split_last()).map(|(last, before)| {
                format!("Call {}, and nobody has won. Then {last} makes both win.", listed(before))
            });
        let blocks = self.blocked.iter().map(|blocked| blocked.explanation.clone());
        std::iter::once(self.explanation.clone()).chain(game).chain(blocks)
    }
}

fn in_nets(pair: &[Cutout; 2], code: u8) -> Mistake {
    let comparison = Comparison::new(pair, FoldRule::EitherWay, Words::english());
    let (meaning, said_to_fold) = match code {
        0 => ("neither cutout folds", [false, false]),
        1 => ("only the first cutout folds", [true, false]),
        2 => ("only the second cutout folds", [false, true]),
        3 => ("the cubes differ", [true, true]),
        _ => ("the cubes are the same", [true, true]),
    };
    let verdicts = ["first", "second"].into_iter().zip(&comparison.cutouts).zip(said_to_fold);
    let misjudged = verdicts.filter(|((_, verdict), said)| verdict.folds != *said);
    let truth = misjudged
        .map(|((name, verdict), _)| format!("the {name} {}", verdict.explanation))
        .reduce(|first, second| format!("{first}; and {second}"));
    let truth = truth.as_ref().unwrap_or(&comparison.explanation);
    let mut sentences = vec![format!("{code} says that {meaning}, but {truth}.")];
    if Comparison::new(pair, FoldRule::PrintedSideOut, Words::english()).answer == code {
        sentences.push(
            "The judge lets paper fold either way, so a mirror image is the same cube.".into(),
        );
    }
    Mistake { sentences, evidence: Some(Evidence::Nets(pair.clone(), comparison.into())) }
}
