//! Pages for the printer.
//!
//! A layout draws shapes and text on a [`Canvas`], and one writer for PDF and one for SVG turn the
//! result into bytes. Lengths are points (1/72 inch), and y grows down the page.

mod canvas;
mod deck;
mod error;
mod geometry;
mod nets;
mod paper;
mod path;
mod pdf;
mod svg;
mod text;

pub(crate) use canvas::{Canvas, Colour, Page, Paint};
pub(crate) use deck::{DeckPages, PrintOptions, deck_pdf};
pub(crate) use error::{PrintError, excerpt};
pub(crate) use geometry::{MM, Point, Rect, Transform};
pub(crate) use nets::{
    Faces, Reader, TemplateError, TemplateOptions, Templates, Worksheet, poster,
};
pub(crate) use paper::Paper;
pub(crate) use pdf::write_pdf;
pub(crate) use svg::svg;
pub(crate) use text::{Fonts, Style, Text};
