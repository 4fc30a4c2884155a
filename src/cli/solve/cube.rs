//! `cubingo solve cube`.

use std::io::{self, Write};

use super::SolveArgs;
use crate::bingo::{CubeGame, Diagonals};
use crate::cli::card_view::{Mark, grids, write_grids};
use crate::cli::{Failure, output};
use crate::formats::judge_input::read_cube;
use crate::prose::ordinal;
use crate::puzzle::{CubeReport, is_damaged_sample, other_reading};
use crate::words::Words;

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

pub(super) fn run(Args { common, diagonals }: Args, json: bool) -> Result<(), Failure> {
    let source = common.source()?;
    let game = source.parse(|bytes| read_cube(bytes, common.strict)).map_err(|failure| {
        let hint = "this is a damaged copy of the statement's sample: \
            `cubingo gen cube --sample 1` prints the sound one";
        if is_damaged_sample(&source.bytes) { failure.hint(hint) } else { failure }
    })?;
    let other = other_reading(diagonals);
    let (ball, other_ball) = (game.first_bingo(diagonals)?.ball, game.first_bingo(other)?.ball);
    if other_ball != ball {
        output::note(format!("with --diagonals {other} the answer would be {other_ball}"));
    }
    if !json && !common.explain {
        return output::raw(|out| writeln!(out, "{ball}"));
    }
    let report = CubeReport::new(&game, diagonals, Words::english())?;
    output::report(json, &report, |out| explain(out, &game, &report))
}

fn explain(out: &mut dyn Write, game: &CubeGame, report: &CubeReport) -> io::Result<()> {
    let CubeReport { ball, call, lines, .. } = report;
    writeln!(out, "{ball}\n")?;
    writeln!(out, "The {} draw, {ball}, is the first to complete a line:", ordinal(*call))?;
    for line in lines {
        let balls: Vec<String> = line.balls.iter().map(u32::to_string).collect();
        writeln!(out, "  {}: {}", line.name, balls.join(", "))?;
    }
    let lit: Vec<u32> = lines.iter().flat_map(|line| &line.balls).copied().collect();
    draw(out, game, &lit, *call)?;
    writeln!(out, "\n[ ] in the winning line, ( ) drawn before it")
}

/// The layers after `call` draws, with the numbers of `line` picked out.
pub(in crate::cli) fn draw(
    out: &mut dyn Write,
    game: &CubeGame,
    line: &[u32],
    call: usize,
) -> io::Result<()> {
    let layers = grids(&game.deck, 0, "", |_, cell| {
        let is_in_line = cell.is_some_and(|ball| line.contains(&game.deck.balls().number(ball)));
        match (is_in_line, game.calls.time(cell) as usize <= call) {
            (true, true) => Mark::InLine,
            (true, false) => Mark::Wanted,
            (false, true) => Mark::Called,
            (false, false) => Mark::Open,
        }
    });
    write_grids(out, &layers)
}
