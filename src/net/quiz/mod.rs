//! Multiple-choice questions about nets, with keys that can be trusted.
//!
//! Setting a question and marking it are kept apart. [`setter`] and [`solids`] make one right
//! option and three plausible wrong ones. [`marker`] sees only what a pupil sees, folds it, and
//! finds the fault of each option; a question is kept only if that leaves just the intended one.

mod area;
mod faces;
mod marker;
mod setter;
mod solids;

use serde::Serialize;

pub(crate) use area::{AreaSlip, alike_faces};
pub(crate) use faces::QuizFaces;
pub(crate) use marker::Fault;

use super::{Cutout, Edge, Face, Net, Solid};
use crate::prose::grouped;
use crate::random::{Purpose, Random};
use faces::Look;
use setter::Setter;
use solids::SolidSetter;

/// How many options a question has.
pub(crate) const OPTIONS: usize = 4;

/// What a question asks: of a cube, easiest first, and then of other solids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum QuestionKind {
    /// Which of these shapes folds into a cube?
    Folds,
    /// Which face is opposite this one?
    Opposite,
    /// Which edge meets this one?
    Edge,
    /// Which net completes the die? With dice only
    Die,
    /// Which net makes the same cube?
    Same,
    /// Which cube can be made from this net?
    Cube,
    /// Which solid does this net make, and which of these is its net?
    Solid,
    /// What is the surface area of the solid that this net makes?
    Area,
}

/// Whom the questions are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    /// From eight years: familiar nets, plain mistakes, and squares to count
    Easy,
    /// From ten years
    #[default]
    Medium,
    /// For entrance tests: unfamiliar nets, and no option that gives itself away
    Hard,
}

#[derive(Clone, Debug)]
pub(crate) struct Quiz {
    pub seed: u64,
    pub questions: Vec<Question>,
    /// Whether no question is on another solid.
    pub is_on_cubes: bool,
    pub has_areas: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub task: Task,
    /// The right option, from 1.
    pub answer: usize,
    /// What is wrong with each of the others.
    pub faults: [Option<Fault>; OPTIONS],
}

/// What a pupil is shown. The labels of `net` stand as they are written.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Task {
    Folds {
        options: [Cutout; OPTIONS],
    },
    Opposite {
        net: Cutout,
        face: char,
        options: [char; OPTIONS],
    },
    Edge {
        net: Cutout,
        edge: Edge,
        options: [Edge; OPTIONS],
    },
    Die {
        net: Cutout,
        options: [Cutout; OPTIONS],
    },
    Same {
        net: Cutout,
        options: [Cutout; OPTIONS],
        turns: [Turns; OPTIONS],
    },
    Cube {
        net: Cutout,
        options: [View; OPTIONS],
    },
    Solid(Matching),
    /// In centimetres.
    Area {
        #[serde(flatten)]
        solid: Solid,
        #[serde(rename = "polygons")]
        net: Net,
        #[serde(skip)]
        has_grid: bool,
        options: [u32; OPTIONS],
    },
}

/// A solid is asked for, or its net.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "asks", rename_all = "lowercase")]
pub(crate) enum Matching {
    Solid {
        #[serde(rename = "polygons")]
        net: Net,
        options: [Solid; OPTIONS],
    },
    Net {
        #[serde(flatten)]
        solid: Solid,
        options: [Net; OPTIONS],
    },
}

/// For each square of a net in reading order, the quarter turns clockwise of its label.
pub(crate) type Turns = [usize; 6];

/// A cube as it is drawn, with three faces showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct View {
    pub top: Look,
    pub front: Look,
    pub right: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum QuizError {
    #[error("a quiz has from 1 to {} questions", grouped(Quiz::MOST_QUESTIONS))]
    Length,
    #[error("only a quiz with dice on its faces can ask to complete a die")]
    DieNeedsDice,
    #[error("folding does not confirm the key of this quiz, which is a fault in cubingo")]
    Uncertified,
}

impl Quiz {
    pub(crate) const USUAL_QUESTIONS: usize = 10;
    pub(crate) const MOST_QUESTIONS: usize = 10_000;

    /// Shares `questions` evenly among `kinds`, in their order; no kinds means the usual ones.
    /// Within each kind and over the whole, no position is right twice more often than another.
    pub(crate) fn new(
        questions: usize,
        kinds: &[QuestionKind],
        faces: QuizFaces,
        level: Level,
        seed: u64,
    ) -> Result<Self, QuizError> {
        if !(1..=Self::MOST_QUESTIONS).contains(&questions) {
            return Err(QuizError::Length);
        }
        if kinds.contains(&QuestionKind::Die) && faces != QuizFaces::Dice {
            return Err(QuizError::DieNeedsDice);
        }
        let kinds = if kinds.is_empty() { &faces.usual_kinds(level) } else { kinds };
        let mut random = Random::new(seed, Purpose::Quiz);
        let plan = plan(questions, kinds, &mut random);
        let asks = |asked: QuestionKind| plan.iter().any(|&(kind, _)| kind == asked);
        let has_areas = asks(QuestionKind::Area);
        let is_on_cubes = !has_areas && !asks(QuestionKind::Solid);
        let mut setter = Setter::new(faces, level, asks(QuestionKind::Die), random);
        let mut solids = None;
        let certified = |(kind, position)| {
            let new = || SolidSetter::new(level);
            let task = match kind {
                QuestionKind::Solid => {
                    solids.get_or_insert_with(new).matching(position, &mut setter.random)
                }
                QuestionKind::Area => {
                    solids.get_or_insert_with(new).area(position, &mut setter.random)
                }
                _ => setter.task(kind, position),
            };
            Question::certified(task.ok_or(QuizError::Uncertified)?, position)
        };
        let questions = plan.into_iter().map(certified).collect::<Result<_, _>>()?;
        Ok(Self { seed, questions, is_on_cubes, has_areas })
    }
}

/// `right` at `position`, and the first three of `wrong` round it in any order.
fn arranged<T>(
    right: T,
    mut wrong: Vec<T>,
    position: usize,
    random: &mut Random,
) -> Option<[T; OPTIONS]> {
    wrong.truncate(OPTIONS - 1);
    random.shuffle(&mut wrong);
    wrong.insert(position.min(wrong.len()), right);
    wrong.try_into().ok()
}

/// The next of `all` in a random order, in which none comes again before the others have.
fn next_of<T>(fresh: &mut Vec<T>, all: impl Iterator<Item = T>, random: &mut Random) -> Option<T> {
    if fresh.is_empty() {
        fresh.extend(all);
        random.shuffle(fresh);
    }
    fresh.pop()
}

/// Each question's kind, and the position of its right option.
fn plan(
    questions: usize,
    asked: &[QuestionKind],
    random: &mut Random,
) -> Vec<(QuestionKind, usize)> {
    let firsts = asked.iter().enumerate().filter(|&(index, kind)| !asked[..index].contains(kind));
    let kinds: Vec<_> = firsts.map(|(_, &kind)| kind).collect();
    let mut plan = Vec::with_capacity(questions);
    let mut used = [0; OPTIONS];
    for (index, &kind) in kinds.iter().enumerate() {
        // The positions that are behind so far get whatever does not divide evenly.
        let mut positions: [usize; OPTIONS] = std::array::from_fn(|position| position);
        random.shuffle(&mut positions);
        positions.sort_by_key(|&position| used[position]);
        let (start, share) = (plan.len(), (questions + kinds.len() - 1 - index) / kinds.len());
        for &position in positions.iter().cycle().take(share) {
            used[position] += 1;
            plan.push((kind, position));
        }
        random.shuffle(&mut plan[start..]);
    }
    plan
}

impl Question {
    fn certified(task: Task, position: usize) -> Result<Self, QuizError> {
        let faults = marker::faults(&task).ok_or(QuizError::Uncertified)?;
        if (0..OPTIONS).filter(|&option| faults[option].is_none()).ne([position]) {
            return Err(QuizError::Uncertified);
        }
        Ok(Self { task, answer: position + 1, faults })
    }
}

impl View {
    pub(crate) const FACES: [Face; 3] = [Face::Top, Face::Front, Face::Right];

    /// In the order of [`Self::FACES`].
    pub(crate) fn looks(&self) -> [Look; 3] {
        [self.top, self.front, self.right]
    }

    fn names(&self) -> [char; 3] {
        self.looks().map(Look::name)
    }

    /// The same for all views of one corner.
    fn corner(&self) -> [char; 3] {
        let mut names = self.names();
        names.sort_unstable();
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folds(options: [&str; OPTIONS], position: usize) -> Result<usize, QuizError> {
        let options = options.map(|rows| Cutout::from_rows(rows.split('/')));
        Question::certified(Task::Folds { options }, position).map(|question| question.answer)
    }

    #[test]
    fn a_wrong_key_and_a_second_right_option_are_not_certified() {
        let [net, other_net] = [".#../####/.#..", "###../..###"];
        let [a, b, c] = [".#./###/##.", "###./..#./..##", ".##/###/..#"];
        assert_eq!(folds([a, net, b, c], 1), Ok(2));
        assert_eq!(folds([a, net, b, c], 0), Err(QuizError::Uncertified));
        assert_eq!(folds([a, net, b, other_net], 1), Err(QuizError::Uncertified));
    }

    #[test]
    fn a_mirror_image_is_not_certified_as_the_same_cube_or_as_another() {
        let net = Cutout::from_rows([".A..", "BCDE", ".F.."]);
        let [a, b, c] = ["BACDEF", "CBADEF", "ACBDEF"].map(|labels| net.labelled(labels.chars()));
        let certifies = |options, quarters| {
            let task = Task::Same { net: net.clone(), options, turns: [[quarters; 6]; OPTIONS] };
            Question::certified(task, 0).is_ok()
        };
        let fair = [net.turned(), a.clone(), b.clone(), c.clone()];
        // The letters must have turned with the paper.
        assert_eq!(
            [0, 1, 2, 3].map(|turn| certifies(fair.clone(), turn)),
            [false, true, false, false]
        );
        assert!(
            (0..4).all(|turn| !certifies([net.flipped(), a.clone(), b.clone(), c.clone()], turn))
        );
        assert!(!certifies([net.turned(), a, b, net.flipped()], 1));
    }

    #[test]
    fn options_that_look_alike_are_not_certified() {
        let net = Cutout::from_rows([".↑..", "│●⬒◤", ".✚.."]);
        let [turned, swapped] = ["→│●⬒◤✚", "│↑●⬒◤✚"].map(|labels| net.labelled(labels.chars()));
        let certifies = |last: Cutout, turns| {
            let options = [net.turned(), turned.clone(), swapped.clone(), last];
            let turns = [[0; 6], [0; 6], [0; 6], turns];
            Question::certified(Task::Same { net: net.clone(), options, turns }, 0).is_ok()
        };
        assert!(certifies(net.clone(), [0, 1, 0, 0, 0, 0]));
        // Half a turn of the bar and any turn of the dot change nothing.
        assert!(!certifies(net.clone(), [0, 2, 1, 0, 0, 0]));
        assert!(!certifies(turned.turned(), [0; 6]));
    }
}
