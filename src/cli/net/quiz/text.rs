//! A quiz in the terminal. Letters cannot be turned here, and no answer depends on their turns.

use std::io::{self, Write};

use crate::cli::style::{BOLD, DIM};
use crate::net::{Cutout, Edge, LETTERS, PLAIN, Quiz, Side, Task, View};

/// The columns that each picture in a row takes.
const WIDTH: usize = 15;

type Picture = Vec<String>;

pub(super) fn write(out: &mut dyn Write, quiz: &Quiz) -> io::Result<()> {
    for (question, number) in quiz.questions.iter().zip(1..) {
        writeln!(out, "{BOLD}{number}. {}{BOLD:#}\n", question.prompt)?;
        match &question.task {
            Task::Folds { options } => write_row(out, None, options.iter().map(squares))?,
            Task::Opposite { net, options, .. } => {
                write_row(out, Some(net), options.iter().map(|label| vec![format!(" {label}")]))?
            }
            Task::Edge { net, edge, options } => write_edges(out, net, *edge, options)?,
            Task::Same { net, options, .. } => {
                write_row(out, Some(net), options.iter().map(squares))?
            }
            Task::Cube { net, options } => write_row(out, Some(net), options.iter().map(cube))?,
        }
        writeln!(out)?;
    }
    writeln!(out, "{BOLD}Key{BOLD:#}")?;
    let answers = quiz.questions.iter().zip(1..);
    let answers: Vec<_> =
        answers.map(|(question, number)| format!("{number}. ({})", question.answer)).collect();
    answers.chunks(5).try_for_each(|line| writeln!(out, "   {}", line.join("   ")))
}

/// The net that a question is about, and beside it the options under their numbers.
fn write_row(
    out: &mut dyn Write,
    net: Option<&Cutout>,
    options: impl Iterator<Item = Picture>,
) -> io::Result<()> {
    let given = net.map(|net| (String::new(), squares(net)));
    let options = options.zip(1..).map(|(picture, number)| (format!("({number})"), picture));
    let (headings, pictures): (Vec<_>, Vec<_>) = given.into_iter().chain(options).unzip();
    writeln!(out, "   {DIM}{}{DIM:#}", in_columns(headings.iter().map(String::as_str)))?;
    for row in 0..pictures.iter().map(Vec::len).max().unwrap_or(0) {
        let parts = pictures.iter().map(|picture| picture.get(row).map_or("", String::as_str));
        writeln!(out, "   {}", in_columns(parts))?;
    }
    Ok(())
}

fn in_columns<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    parts.map(|part| format!("{part:WIDTH$}")).collect::<String>().trim_end().into()
}

/// Edges are too thin to mark, so the squares get letters to name them by.
fn write_edges(out: &mut dyn Write, net: &Cutout, asked: Edge, options: &[Edge]) -> io::Result<()> {
    let net = net.labelled(LETTERS);
    let name = |edge: Edge| {
        let side = match edge.side {
            Side::Up => "top",
            Side::Right => "right",
            Side::Down => "bottom",
            Side::Left => "left",
        };
        format!("the {side} edge of {}", net.label_at(edge.place).unwrap_or(PLAIN))
    };
    let marks = std::iter::once(" * ".into()).chain((1..).map(|number| format!("({number})")));
    let rows = squares(&net).into_iter().chain(std::iter::repeat(String::new()));
    for ((&edge, mark), row) in [asked].iter().chain(options).zip(marks).zip(rows) {
        writeln!(out, "   {row:WIDTH$}{DIM}{mark}{DIM:#} {}", name(edge))?;
    }
    Ok(())
}

fn squares(cutout: &Cutout) -> Picture {
    let shown = |label| match label {
        PLAIN => '■',
        gap if Cutout::is_gap(gap) => ' ',
        _ => label,
    };
    let spaced = |row: &String| row.chars().flat_map(|label| [shown(label), ' ']).collect();
    cutout.rows().iter().map(spaced).collect()
}

fn cube(view: &View) -> Picture {
    let [top, front, right] = view.letters().map(|letter| letter.label);
    vec![
        "  .-----.".into(),
        format!(" /  {top}  /|"),
        format!(".-----.{right}|"),
        format!("|  {front}  | /"),
        "'-----'".into(),
    ]
}
