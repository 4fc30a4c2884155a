//! What the nets page asks. Nothing here reads or changes the game, so none of it needs a key,
//! and every request is kept small.

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::json;

use super::{Answer, json, pdf};
use crate::formats::cutouts::read_cutouts;
use crate::net::{
    Comparison, Cuboid, Cutout, FoldRule, FoldVerdict, Model, NetName, QuestionKind, Quiz,
    hexominoes,
};
use crate::print::{Faces, Paper, Reader, TemplateOptions, Templates, Worksheet};
use crate::prose::{counted, grouped};
use crate::serve::input::Input;
use crate::serve::{Hall, Refusal, work};

/// The rows and the columns of the page's grid, which holds any cutout of the puzzle.
const SIDE: usize = 6;
const MOST_QUESTIONS: usize = 100;
/// In characters.
const LONGEST_TITLE: usize = 100;

/// A body of at most 4 KiB.
type Small<T> = Input<T, { 4 << 10 }>;

pub(super) fn routes() -> Router<Arc<Hall>> {
    Router::new()
        .route("/api/nets/shapes", get(shapes))
        .route("/api/nets/read", post(read))
        .route("/api/nets/fold", post(fold))
        .route("/api/nets/net.pdf", post(template))
        .route("/api/nets/quiz.pdf", post(quiz))
}

/// The 35 hexominoes, with the number and family of each net.
async fn shapes() -> Answer {
    let shape = |shape| json!({ "rows": shape, "name": NetName::of(shape) });
    json(json!({ "shapes": hexominoes().iter().map(shape).collect::<Vec<_>>() }))
}

#[derive(Deserialize)]
struct Pasted {
    text: String,
}

/// The cutouts in a text, as `net fold` reads them, without their margins.
async fn read(Input(Pasted { text }): Small<Pasted>) -> Answer {
    let cutouts: Vec<_> = read_cutouts(text.as_bytes())?.iter().map(Cutout::trimmed).collect();
    check(&cutouts)?;
    json(json!({ "cutouts": cutouts }))
}

#[derive(Deserialize)]
struct Folding {
    cutouts: Vec<Vec<String>>,
    #[serde(default)]
    printed_side_out: bool,
}

/// A verdict and a model for each cutout, and for two the answer of `solve nets`.
async fn fold(Input(asked): Small<Folding>) -> Answer {
    let cutouts = drawn(&asked.cutouts)?;
    let rule = if asked.printed_side_out { FoldRule::PrintedSideOut } else { FoldRule::EitherWay };
    let mut answer = match cutouts.first_chunk() {
        Some(pair) => json!(Comparison::new(pair, rule)),
        None => json!({ "cutouts": [FoldVerdict::new(&cutouts[0], Cuboid::cube())] }),
    };
    answer["models"] = json!(Model::side_by_side(&cutouts));
    json(answer)
}

#[derive(Deserialize)]
struct Printing {
    cutouts: Vec<Vec<String>>,
    #[serde(default)]
    faces: FacesChoice,
    #[serde(default)]
    paper: Paper,
    edge: Option<f32>,
    #[serde(default)]
    no_tabs: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FacesChoice {
    #[default]
    Labels,
    Die,
    Blank,
}

async fn template(Input(asked): Small<Printing>) -> Answer {
    let mut cutouts = drawn(&asked.cutouts)?;
    if cutouts.iter().any(|cutout| cutout.squares().is_empty()) {
        return Err(Refusal::bad("a cutout has no squares: draw some first"));
    }
    let faces = match asked.faces {
        FacesChoice::Labels => Faces::AsDrawn,
        FacesChoice::Blank => Faces::Blank,
        FacesChoice::Die if cutouts.iter().any(|cutout| cutout.squares().len() != 6) => {
            return Err(Refusal::bad("the dots of a die need a cutout of 6 squares"));
        }
        FacesChoice::Die => {
            cutouts = cutouts.iter().map(|cutout| cutout.labelled([])).collect();
            Faces::AsDrawn
        }
    };
    let options =
        TemplateOptions { paper: asked.paper, edge: asked.edge, faces, no_tabs: asked.no_tabs };
    pdf(work::run(move |_| {
        Ok(Templates::new(&cutouts, &options)?
            .pdf(&crate::print::Fonts::new(Box::new(
                crate::cli::system_fonts::SystemFonts::default(),
            ))?)?
            .bytes)
    })
    .await?)
}

#[derive(Deserialize)]
struct Setting {
    /// It has no default, since the worksheet and its key are asked for apart.
    seed: u64,
    questions: Option<usize>,
    kinds: Option<Vec<QuestionKind>>,
    #[serde(default)]
    paper: Paper,
    title: Option<String>,
    #[serde(default)]
    key: bool,
}

async fn quiz(Input(asked): Small<Setting>) -> Answer {
    let Setting { seed, questions, kinds, paper, title, key } = asked;
    let questions = questions.unwrap_or(Quiz::USUAL_QUESTIONS);
    if !(1..=MOST_QUESTIONS).contains(&questions) {
        return Err(Refusal::bad(format!(
            "a quiz has from 1 to {MOST_QUESTIONS} questions here; \
            the command `cubingo net quiz` sets up to {}",
            grouped(Quiz::MOST_QUESTIONS)
        )));
    }
    if kinds.as_ref().is_some_and(Vec::is_empty) {
        return Err(Refusal::bad("choose at least one kind of question"));
    }
    if title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
        return Err(Refusal::bad(format!("a title has at most {LONGEST_TITLE} characters")));
    }
    let reader = if key { Reader::Teacher } else { Reader::Pupil };
    let file = work::run(move |_| {
        let quiz = &Quiz::new(questions, &kinds.unwrap_or_default(), seed)?;
        Ok(Worksheet { quiz, reader, paper, title: title.as_deref() }
            .pdf(&crate::print::Fonts::new(Box::new(
                crate::cli::system_fonts::SystemFonts::default(),
            ))?)?
            .bytes)
    });
    pdf(file.await?)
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
