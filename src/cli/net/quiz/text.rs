//! A quiz in the terminal. Letters cannot be turned here, and no answer depends on their turns.
//! Pips are a number, with a sign for the way that they lie.

use std::io::{self, Write};

use crate::cli::net::drawing::dotted;
use crate::cli::style::{BOLD, DIM};
use crate::net::{
    Cutout, Edge, Mark, Matching, OPTIONS, PLAIN, Quiz, QuizFaces, Spot, Task, Turns, View,
};
use crate::prose::safe;
use crate::words::{Words, say};

/// The columns that a row of pictures shares.
const WIDTH: usize = 76;

/// The columns of a solid's net that stands alone.
const NET: usize = 28;

type TextPicture = Vec<String>;

pub(super) fn write(
    out: &mut dyn Write,
    quiz: &Quiz,
    faces: QuizFaces,
    words: &Words,
) -> io::Result<()> {
    if faces == QuizFaces::Dice {
        writeln!(out, "{DIM}{}{DIM:#}\n", safe(&say!(words, "quiz-pips-legend")))?;
    }
    for (question, number) in quiz.questions.iter().zip(1..) {
        writeln!(out, "{BOLD}{number}. {}{BOLD:#}\n", safe(&words.prompt(&question.task)))?;
        match &question.task {
            Task::Folds { options } => write_row(out, None, options.iter().map(squares))?,
            Task::Opposite { net, options, .. } => write_row(
                out,
                Some(net),
                options.iter().map(|&label| vec![format!(" {}", shown(label, 0))]),
            )?,
            Task::Edge { net, edge, options } => {
                write_row(out, None, options.iter().map(|&option| two_edges(net, *edge, option)))?
            }
            Task::Die { net, options } => write_row(out, Some(net), options.iter().map(squares))?,
            Task::Same { net, options, turns } => {
                write_row(out, Some(net), options.iter().zip(turns).map(turned_squares))?
            }
            Task::Cube { net, options } => write_row(out, Some(net), options.iter().map(cube))?,
            Task::Solid(Matching::Solid { net, options }) => {
                let names = options.iter().map(|solid| words.solid(solid.kind()));
                write_choices(out, dotted(&[net], NET).concat(), names)?
            }
            Task::Solid(Matching::Net { solid, options }) => {
                writeln!(out, "   {}\n", safe(&words.solid_as_heading(solid.kind())))?;
                let nets = options.each_ref();
                write_row(out, None, dotted(&nets, WIDTH / OPTIONS - 2).into_iter())?
            }
            Task::Area { solid, net, options, .. } => {
                let lengths = solid.kind().dimensions().iter().zip(&solid.size.lengths);
                let lengths = lengths.map(|(&which, &length)| {
                    format!("{} {}", words.dimension(which), words.centimetres(length))
                });
                let mut lines = dotted(&[net], NET).concat();
                lines.push(Vec::from_iter(lengths).join(" · "));
                write_choices(
                    out,
                    lines,
                    options.iter().map(|&area| words.square_centimetres(area.into())),
                )?
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "{BOLD}{}{BOLD:#}", safe(&say!(words, "quiz-key")))?;
    let answers = quiz.questions.iter().zip(1..);
    let answers: Vec<_> =
        answers.map(|(question, number)| format!("{number}. ({})", question.answer)).collect();
    answers.chunks(5).try_for_each(|line| writeln!(out, "   {}", line.join("   ")))?;
    for (question, number) in quiz.questions.iter().zip(1..) {
        for (index, line) in words.working(&question.task).iter().enumerate() {
            let start = if index == 0 { format!("\n{number:>5}.") } else { " ".repeat(6) };
            writeln!(out, "{start} {}", safe(line))?;
        }
    }
    Ok(())
}

/// A picture, and below it the options in words.
fn write_choices(
    out: &mut dyn Write,
    picture: TextPicture,
    options: impl Iterator<Item = String>,
) -> io::Result<()> {
    picture.iter().try_for_each(|line| writeln!(out, "   {}", safe(line)))?;
    writeln!(out)?;
    options.zip(1..).try_for_each(|(option, number)| {
        writeln!(out, "   {DIM}({number}){DIM:#} {}", safe(&option))
    })
}

/// The net that a question is about, and beside it the options under their numbers.
fn write_row(
    out: &mut dyn Write,
    net: Option<&Cutout>,
    options: impl Iterator<Item = TextPicture>,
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

fn in_columns<'a>(parts: impl ExactSizeIterator<Item = &'a str>) -> String {
    let width = WIDTH / parts.len();
    parts.map(|part| format!("{part:width$}")).collect::<String>().trim_end().into()
}

/// `net` in ruled squares, with a star on one edge and a dot on another.
fn two_edges(net: &Cutout, starred: Edge, dotted: Edge) -> TextPicture {
    let mut grid = vec![vec![' '; 3 * net.width() + 1]; 2 * net.height() + 1];
    let cell = |spot: Spot| ((2.0 * spot.y) as usize, (3.0 * spot.x) as usize);
    for edge in net.cuts().chain(net.creases()) {
        let [from, to] = edge.ends().map(cell);
        let ink = match edge {
            _ if edge == starred => '*',
            _ if edge == dotted => 'o',
            _ if from.0 == to.0 => '-',
            _ => '|',
        };
        for row in &mut grid[from.0.min(to.0)..=from.0.max(to.0)] {
            row[from.1.min(to.1)..=from.1.max(to.1)].fill(ink);
        }
        for (row, column) in [from, to] {
            grid[row][column] = '+';
        }
    }
    grid.into_iter().map(String::from_iter).collect()
}

fn shown(label: char, turns: usize) -> String {
    match (label, Mark::of(label)) {
        (PLAIN, _) => "■".into(),
        (_, Some((Mark::Pips(count @ (2 | 3)), _))) => format!("{count}{}", ['/', '\\'][turns % 2]),
        (_, Some((Mark::Pips(6), _))) => format!("6{}", ['‖', '='][turns % 2]),
        (_, Some((Mark::Pips(count), _))) => count.to_string(),
        _ => label.into(),
    }
}

fn squares(cutout: &Cutout) -> TextPicture {
    turned_squares((cutout, &Turns::default()))
}

fn turned_squares((cutout, turns): (&Cutout, &Turns)) -> TextPicture {
    let has_pips = cutout.squares().iter().any(|square| Mark::PIPS.contains(&square.label));
    let width = if has_pips { 3 } else { 2 };
    let mut rows = vec![vec![String::new(); cutout.width()]; cutout.height()];
    for (square, &turns) in cutout.squares().iter().zip(turns) {
        rows[square.place.row][square.place.column] = shown(square.label, turns);
    }
    rows.iter().map(|row| row.iter().map(|cell| format!("{cell:width$}")).collect()).collect()
}

fn cube(view: &View) -> TextPicture {
    let [top, front, right] = view.looks().map(|look| shown(look.label, look.turns));
    vec![
        "  .-----.".into(),
        format!(" /  {top:2} /|"),
        format!(".-----.{right}|"),
        format!("|  {front:2} | /"),
        "'-----'".into(),
    ]
}
