//! What the nets page asks. Nothing here reads or changes the game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Download, Nothing, Visit};
use crate::app::Refusal;
use crate::formats::cutouts::read_cutouts;
use crate::net::{
    Cuboid, Cutout, FoldRule, Level, Model, NetName, QuestionKind, Quiz, QuizFaces, hexominoes,
};
use crate::print::{Audience, Faces, Paper, TemplateOptions, Templates, Worksheet};
use crate::prose::{counted, grouped};
use crate::puzzle::{Comparison, FoldVerdict};
use crate::words::{Words, saying};

/// The rows and the columns of the page's grid, which holds any cutout of the puzzle.
const SIDE: usize = 6;
const MOST_QUESTIONS: usize = 100;
/// In characters.
const LONGEST_TITLE: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Gallery {
    shapes: Vec<Hexomino>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hexomino {
    rows: Vec<String>,
    name: Option<NetName>,
}

/// The 35 hexominoes, with the number and family of each net.
pub(super) fn shapes(_: &Visit<'_>, _: Nothing) -> Result<Gallery, Refusal> {
    let shape = |shape: &Cutout| Hexomino { rows: shape.rows(), name: NetName::of(shape) };
    Ok(Gallery { shapes: hexominoes().iter().map(shape).collect() })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pasted {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CutoutsRead {
    cutouts: Vec<Vec<String>>,
    warnings: Vec<String>,
}

/// The cutouts in a text, as `net fold` reads them, without their margins.
pub(super) fn read(_: &Visit<'_>, Pasted { text }: Pasted) -> Result<CutoutsRead, Refusal> {
    let file = read_cutouts(text.as_bytes(), Cuboid::cube().squares())?;
    let cutouts: Vec<_> = file.cutouts.iter().map(Cutout::trimmed).collect();
    check(&cutouts)?;
    Ok(CutoutsRead { cutouts: cutouts.iter().map(Cutout::rows).collect(), warnings: file.warnings })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Folding {
    cutouts: Vec<Vec<String>>,
    #[serde(default)]
    printed_side_out: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Folded {
    #[serde(flatten)]
    verdicts: Verdicts,
    models: Vec<Model>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Verdicts {
    Two(Box<Comparison>),
    One { cutouts: [Box<FoldVerdict>; 1] },
}

/// A verdict and a model for each cutout, and for two the answer of `solve nets`.
pub(super) fn fold(app: &Visit<'_>, asked: Folding) -> Result<Folded, Refusal> {
    let cutouts = drawn(&asked.cutouts)?;
    let rule = if asked.printed_side_out { FoldRule::PrintedSideOut } else { FoldRule::EitherWay };
    let verdicts = match cutouts.first_chunk() {
        Some(pair) => Verdicts::Two(Comparison::new(pair, rule, &app.words).into()),
        None => Verdicts::One {
            cutouts: [FoldVerdict::new(&cutouts[0], Cuboid::cube(), &app.words).into()],
        },
    };
    Ok(Folded { verdicts, models: Model::side_by_side(&cutouts) })
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrintCutouts {
    cutouts: Vec<Vec<String>>,
    /// The labels of several characters, by the one that stands for each.
    #[serde(default)]
    texts: BTreeMap<char, String>,
    #[serde(default)]
    faces: FacesChoice,
    #[serde(default)]
    paper: Paper,
    edge: Option<f32>,
    #[serde(default)]
    no_tabs: bool,
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum FacesChoice {
    #[default]
    Labels,
    Die,
    Blank,
}

pub(super) fn template(app: &Visit<'_>, asked: PrintCutouts) -> Result<Download, Refusal> {
    let mut cutouts = drawn(&asked.cutouts)?;
    if cutouts.iter().any(|cutout| cutout.squares().is_empty()) {
        return Err(Refusal::bad(saying!("refused-no-squares")));
    }
    let faces = match asked.faces {
        FacesChoice::Labels => Faces::AsDrawn(asked.texts),
        FacesChoice::Blank => Faces::Blank,
        FacesChoice::Die if cutouts.iter().any(|cutout| cutout.squares().len() != 6) => {
            return Err(Refusal::bad(saying!("refused-die")));
        }
        FacesChoice::Die => {
            cutouts = cutouts.iter().map(|cutout| cutout.labelled([])).collect();
            Faces::AsDrawn(BTreeMap::new())
        }
    };
    let PrintCutouts { paper, edge, no_tabs, .. } = asked;
    let options = TemplateOptions {
        paper,
        words: app.words.clone(),
        edge,
        faces,
        no_tabs,
        lengths: false,
        grid: false,
    };
    Ok(Templates::new(&cutouts, &options)?.pdf(&app.fonts()?)?.into())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetQuiz {
    /// It has no default, since the worksheet and its key are asked for apart.
    seed: u64,
    questions: Option<usize>,
    kinds: Option<Vec<QuestionKind>>,
    #[serde(default)]
    faces: QuizFaces,
    #[serde(default)]
    level: Level,
    /// A built-in one, by its code.
    language: Option<String>,
    #[serde(default)]
    paper: Paper,
    title: Option<String>,
    #[serde(default)]
    key: bool,
}

pub(super) fn quiz(app: &Visit<'_>, asked: SetQuiz) -> Result<Download, Refusal> {
    let SetQuiz { seed, questions, kinds, faces, level, language, paper, title, key } = asked;
    let questions = questions.unwrap_or(Quiz::USUAL_QUESTIONS);
    if !(1..=MOST_QUESTIONS).contains(&questions) {
        return Err(Refusal::bad(saying!(
            "refused-questions",
            count = MOST_QUESTIONS,
            most = Quiz::MOST_QUESTIONS
        )));
    }
    if kinds.as_ref().is_some_and(Vec::is_empty) {
        return Err(Refusal::bad(saying!("refused-no-kind")));
    }
    if title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
        return Err(Refusal::bad(format!("a title has at most {LONGEST_TITLE} characters")));
    }
    let reader = if key { Audience::Teacher } else { Audience::Pupil };
    let quiz = &Quiz::new(questions, &kinds.unwrap_or_default(), faces, level, seed)?;
    let words = Words::named(language.as_deref().unwrap_or("en"))
        .ok_or_else(|| Refusal::bad("there is no such language"))?;
    Ok(Worksheet { quiz, words, reader, paper, title: title.as_deref() }.pdf(&app.fonts()?)?.into())
}

/// One cutout or two, from their rows.
fn drawn(drawings: &[Vec<String>]) -> Result<Vec<Cutout>, Refusal> {
    let cutouts: Vec<_> = drawings.iter().map(Cutout::from_rows).collect();
    check(&cutouts).map(|()| cutouts)
}

fn check(cutouts: &[Cutout]) -> Result<(), Refusal> {
    let fault = if !(1..=2).contains(&cutouts.len()) {
        format!("this page takes one cutout or two, not {}", grouped(cutouts.len()))
    } else if let Some(large) = cutouts.iter().find(|one| one.width().max(one.height()) > SIDE) {
        let (rows, columns) = (counted(large.height(), "row"), counted(large.width(), "column"));
        format!("a cutout of {rows} and {columns} does not fit this page's {SIDE} × {SIDE} grid")
    } else {
        return Ok(());
    };
    Err(Refusal::bad(format!("{fault}; the command `cubingo net fold` takes more")))
}
