//! Pages for the printer.
//!
//! A layout draws shapes and text on a [`Canvas`], and one writer for PDF and one for SVG turn the
//! result into bytes. Lengths are points (1/72 inch), and y grows down the page.

mod canvas;
mod deck;
mod document;
mod error;
mod geometry;
mod nets;
mod paper;
mod path;
mod pdf;
mod png;
mod svg;
mod text;

pub use canvas::{Canvas, Page, Paint};
pub use deck::{
    DeckPages, Drawn, PrintOptions, call_list_pages, call_list_pdf, call_list_title, deck_pdf,
};
pub use document::{Pdf, watched};
pub use error::PrintError;
pub use geometry::{MM, Point, Rect, Transform};
pub use paper::Paper;
pub use pdf::write_pdf;
pub use svg::svg;
pub use text::{
    DeviceFonts, Extent, FontFile, FontKind, FontNeed, Fonts, HanForms, Lettering, PixelFrame,
    Style, Text,
};

pub(crate) use deck::{
    BookOrder, BookPage, BookPages, GameBill, Line, Report, Section, books_pdf, slips_pdf,
};
pub(crate) use nets::{
    Audience, Exhibit, Faces, SolidError, TemplateError, TemplateOptions, Templates, Worksheet,
    poster,
};
pub(crate) use svg::escaped;
pub(crate) use text::hyphenated;

pub(crate) use crate::bingo::Colour;
use error::excerpt;
