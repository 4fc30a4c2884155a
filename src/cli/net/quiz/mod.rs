//! `cubingo net quiz`: a worksheet and its key.

mod text;

use std::path::{Path, PathBuf};

use crate::cli::language::LanguageArg;
use crate::cli::output_file::{OutputFiles, Written, companion, extension};
use crate::cli::print_pages::{FORMATS, load_fonts};
use crate::cli::seed::seed_or_fresh;
use crate::cli::{Failure, output};
use crate::net::{Level, OPTIONS, Question, QuestionKind, Quiz, QuizError, QuizFaces, Task};
use crate::print::{Audience, Paper, Worksheet};
use crate::prose::counted;
use crate::words::Words;

/// Set a multiple-choice quiz on nets, with a key that is checked by folding
///
/// With -o it writes a worksheet and a separate key. Without, it shows the quiz and its answers here.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cubingo net quiz -o quiz.pdf
  cubingo net quiz --faces shapes -o turns.pdf
  cubingo net quiz --kind solid,area --level easy -o solids.pdf
  cubingo net quiz --questions 20 --kind folds,opposite --seed 7 -o starter.pdf")]
pub(super) struct Args {
    /// How many questions; five go on a page, or four if any asks for an area
    #[arg(long, value_name = "N", default_value_t = Quiz::USUAL_QUESTIONS)]
    questions: usize,
    /// The kinds of question, in the order that they are to come [default: those on the cube that
    /// suit its faces and the level]
    #[arg(
        long = "kind",
        value_name = "KIND,…",
        value_enum,
        ignore_case = true,
        value_delimiter = ','
    )]
    kinds: Vec<QuestionKind>,
    /// What the faces show
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    faces: QuizFaces,
    /// Whom the questions are for
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    level: Level,
    /// Set the same quiz again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The worksheet to write, NAME.pdf or NAME.svg; the key is NAME-key.pdf or NAME-key.svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the files if they exist
    #[arg(long)]
    force: bool,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    /// A title for every page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "output")]
    title: Option<String>,
    #[command(flatten)]
    language: LanguageArg,
    /// A .ttf, .otf or .ttc font to use before the built-in one; may be repeated
    #[arg(long = "font", value_name = "FILE", requires = "output")]
    fonts: Vec<PathBuf>,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    seed: u64,
    faces: QuizFaces,
    level: Level,
    questions: Vec<WordedQuestion<'a>>,
    #[serde(flatten)]
    written: Option<Written>,
}

#[derive(serde::Serialize)]
struct WordedQuestion<'a> {
    #[serde(flatten)]
    task: &'a Task,
    prompt: String,
    answer: usize,
    faults: [Option<String>; OPTIONS],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    working: Vec<String>,
}

impl<'a> WordedQuestion<'a> {
    fn new(Question { task, answer, faults }: &'a Question, words: &Words) -> Self {
        let faults = faults.map(|fault| fault.map(|fault| words.fault(fault)));
        Self {
            task,
            prompt: words.prompt(task),
            answer: *answer,
            faults,
            working: words.working(task),
        }
    }
}

pub(super) fn run(args: Args, json: bool) -> Result<(), Failure> {
    let words = &args.language.words()?;
    let quiz =
        Quiz::new(args.questions, &args.kinds, args.faces, args.level, seed_or_fresh(args.seed)?);
    let quiz = quiz.map_err(|error| match error {
        QuizError::DieNeedsDice => Failure::from(error).hint("add --faces dice"),
        _ => error.into(),
    })?;
    let written = args.output.as_deref().map(|path| args.write(&quiz, words, path)).transpose()?;
    if json {
        let questions = quiz.questions.iter().map(|one| WordedQuestion::new(one, words)).collect();
        return output::json(&Report {
            seed: quiz.seed,
            faces: args.faces,
            level: args.level,
            questions,
            written,
        });
    }
    output::text(|out| {
        match written {
            Some(written) => {
                let what = format!("{} and the key", counted(quiz.questions.len(), "question"));
                writeln!(out, "{}", written.sentence(&what))?;
            }
            None => text::write(out, &quiz, args.faces, words)?,
        }
        writeln!(out, "The seed is {}.", quiz.seed)
    })
}

impl Args {
    fn write(&self, quiz: &Quiz, words: &Words, path: &Path) -> Result<Written, Failure> {
        let key = companion(path, &format!("-key.{}", extension(path, &FORMATS)?));
        let fonts = load_fonts(&self.fonts)?;
        let mut files = OutputFiles::new(self.force);
        for (reader, path) in [(Audience::Pupil, path), (Audience::Teacher, &key)] {
            let sheet =
                Worksheet { quiz, words, reader, paper: self.paper, title: self.title.as_deref() };
            files.stage_pages(path, &sheet.title(), sheet.pages(&fonts))?;
        }
        files.commit()
    }
}
