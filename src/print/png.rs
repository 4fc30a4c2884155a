//! The pixels of a PNG file, which fonts and decks both hold.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, ImageReader, Limits, RgbaImage};

/// `None` if the file is damaged, or larger than any glyph or picture should be.
pub(super) fn decode(png: &[u8]) -> Option<RgbaImage> {
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(2048), Some(2048));
    reader.limits(limits);
    reader.decode().map(DynamicImage::into_rgba8).ok()
}
