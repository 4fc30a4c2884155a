//! `--solid` and `--size`, and other lengths in millimetres.

use clap::error::ErrorKind;

use crate::cli::Failure;
use crate::net::{Size, SizeError, Solid, SolidKind};

#[derive(clap::Args)]
#[group(id = "solid_or_size", multiple = true, conflicts_with = "sides")]
pub(super) struct SolidArg {
    /// A solid that is cut along its edges; each takes its own --size [default with --size: box]
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    solid: Option<SolidKind>,
    /// The solid's lengths in millimetres, such as 60x40x20 [default: a size that fits a page]
    #[arg(long, value_name = "AxB…", value_parser = parse_lengths)]
    size: Option<Lengths>,
}

#[derive(Clone)]
struct Lengths(Vec<f64>);

impl SolidArg {
    /// `None` if neither is given. The wrong number of lengths is bad usage.
    pub(super) fn size(&self) -> Option<Size> {
        let Some(Lengths(lengths)) = &self.size else {
            return self.solid.map(SolidKind::usual_size);
        };
        let size = self.solid.unwrap_or(SolidKind::Box).sized(lengths);
        if let Err(error @ SizeError::Count(_)) = size.check() {
            let (given, usual) = (size.joined("x"), error.instead().joined("x"));
            let or = if self.solid.is_none() { "; --solid names another solid" } else { "" };
            let message =
                format!("invalid value '{given}' for '--size': {error}, such as {usual}{or}\n");
            clap::Error::raw(ErrorKind::ValueValidation, message).exit()
        }
        Some(size)
    }
}

pub(super) fn solid_of(size: Size) -> Result<Solid, Failure> {
    Solid::new(size).map_err(|error| {
        let hint = use_size(error.instead());
        Failure::from(error).hint(hint)
    })
}

pub(super) fn use_size(size: &Size) -> String {
    format!("use --size {}", size.joined("x"))
}

pub(super) fn parse_edge(text: &str) -> Result<f32, &'static str> {
    let edge = millimetres(text).map(|edge| edge as f32).filter(|edge| edge.is_finite());
    edge.ok_or("expected millimetres, such as 40 or 25.4")
}

fn millimetres(text: &str) -> Option<f64> {
    let number = text.trim().trim_end_matches("mm").trim_end().parse::<f64>().ok();
    number.filter(|length| length.is_finite())
}

fn parse_lengths(text: &str) -> Result<Lengths, &'static str> {
    let lengths = text.split(['x', 'X', '×']).map(millimetres).collect::<Option<_>>();
    lengths.map(Lengths).ok_or("expected lengths in millimetres, such as 60x40x20 or 25.4x50")
}
