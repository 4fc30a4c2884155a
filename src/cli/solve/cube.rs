//! `cubingo solve cube`.

use std::io::{self, Write};

use serde::Serialize;

use super::SolveArgs;
use crate::bingo::{CubeBingo, CubeGame, Diagonals};
use crate::cli::card_view::{Mark, grids, write_grids};
use crate::cli::{Failure, output};
use crate::formats::judge_input::read_cube;
use crate::prose::ordinal;

/// The drawn number that first completes a line of an n × n × n cube
///
/// The input is n, the n³ cells layer by layer and row by row, and then n³ draws.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cubingo gen cube --size 3 | cubingo solve cube --explain")]
pub(super) struct Args {
    #[command(flatten)]
    common: SolveArgs,
    /// Whose diagonals are lines
    #[arg(long, value_enum, default_value_t)]
    diagonals: Diagonals,
}

#[derive(Serialize)]
struct Report {
    ball: u32,
    call: usize,
    lines: Vec<LineReport>,
    diagonals: Diagonals,
    /// The draws up to the winning one.
    marked: Vec<u32>,
    other_reading: ReadingReport,
}

#[derive(Serialize)]
struct LineReport {
    balls: Vec<u32>,
    name: String,
    /// Layer, row and column, from 1.
    cells: Vec<[usize; 3]>,
}

#[derive(Serialize)]
struct ReadingReport {
    diagonals: Diagonals,
    ball: u32,
    call: usize,
}

pub(super) fn run(Args { common, diagonals }: Args) -> Result<(), Failure> {
    let game = common.source()?.parse(|bytes| read_cube(bytes, common.strict))?;
    let bingo = game.first_bingo(diagonals)?;
    let other = if diagonals == Diagonals::Faces { Diagonals::Slices } else { Diagonals::Faces };
    let CubeBingo { ball, call, .. } = game.first_bingo(other)?;
    if ball != bingo.ball {
        output::note(format!("with --diagonals {other} the answer would be {ball}"));
    }
    if !common.json && !common.explain {
        return output::raw(|out| writeln!(out, "{}", bingo.ball));
    }
    let report = report(&game, &bingo, diagonals, ReadingReport { diagonals: other, ball, call });
    if common.json {
        output::json(&report)
    } else {
        output::text(|out| explain(out, &game, &bingo, &report))
    }
}

fn report(
    game: &CubeGame,
    bingo: &CubeBingo,
    diagonals: Diagonals,
    other_reading: ReadingReport,
) -> Report {
    let (card, shape) = (game.deck.card(0), game.deck.shape());
    let number = |ball| game.deck.balls().number(ball);
    let line = |cells: &Vec<u32>| LineReport {
        balls: card.balls_in(cells).map(number).collect(),
        name: shape.name_line(cells),
        cells: cells
            .iter()
            .map(|&cell| shape.locate(cell as usize).map(|from_zero| from_zero + 1))
            .collect(),
    };
    Report {
        ball: bingo.ball,
        call: bingo.call,
        lines: bingo.lines.iter().map(line).collect(),
        diagonals,
        marked: game.calls.balls()[..bingo.call].iter().copied().map(number).collect(),
        other_reading,
    }
}

fn explain(
    out: &mut dyn Write,
    game: &CubeGame,
    bingo: &CubeBingo,
    report: &Report,
) -> io::Result<()> {
    writeln!(out, "{}\n", report.ball)?;
    writeln!(
        out,
        "The {} draw, {}, is the first to complete a line:",
        ordinal(report.call),
        report.ball
    )?;
    for line in &report.lines {
        let balls: Vec<String> = line.balls.iter().map(u32::to_string).collect();
        writeln!(out, "  {}: {}", line.name, balls.join(", "))?;
    }
    let layers = grids(&game.deck, 0, "", |at, cell| {
        if bingo.lines.iter().any(|line| line.contains(&at)) {
            Mark::InLine
        } else if game.calls.time(cell) as usize <= bingo.call {
            Mark::Called
        } else {
            Mark::Open
        }
    });
    write_grids(out, &layers)?;
    writeln!(out, "\n[ ] in the winning line, ( ) drawn before it")
}
