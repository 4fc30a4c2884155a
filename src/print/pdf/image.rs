//! Pixels as PDF's image objects.

use std::io;

use pdf_writer::{Dict, Filter, Name, Ref};

use super::file::PdfFile;
use crate::bingo::{Picture, PictureKind};
use crate::print::png;

fn describe(image: &mut Dict<'_>, [width, height]: [u32; 2], bits: i32) {
    image.pair(Name(b"Type"), Name(b"XObject")).pair(Name(b"Subtype"), Name(b"Image"));
    image.pair(Name(b"Width"), width as i32).pair(Name(b"Height"), height as i32);
    image.pair(Name(b"BitsPerComponent"), bits);
}

fn describe_in(colours: &[u8], image: &mut Dict<'_>, size: [u32; 2]) {
    describe(image, size, 8);
    image.pair(Name(b"ColorSpace"), Name(colours));
}

/// A bit a pixel, set where the text's colour shows.
pub(super) fn write_stencil(
    bits: &[u8],
    size: [u32; 2],
    file: &mut PdfFile<'_>,
) -> io::Result<Ref> {
    file.stream(bits, |image| {
        describe(image.pair(Name(b"ImageMask"), true), size, 1);
        image.insert(Name(b"Decode")).array().items([1, 0]);
    })
}

/// Each pixel is red, green, blue and opacity.
pub(super) fn write_pixels(
    pixels: &[u8],
    size: [u32; 2],
    file: &mut PdfFile<'_>,
) -> io::Result<Ref> {
    let (pixels, _) = pixels.as_chunks::<4>();
    let opacity: Vec<u8> = pixels.iter().map(|pixel| pixel[3]).collect();
    let mask = (opacity.iter().any(|&opacity| opacity < u8::MAX))
        .then(|| file.stream(&opacity, |image| describe_in(b"DeviceGray", image, size)))
        .transpose()?;
    let colour: Vec<u8> = pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect();
    file.stream(&colour, |image| {
        describe_in(b"DeviceRGB", image.pairs(mask.map(|mask| (Name(b"SMask"), mask))), size);
    })
}

/// `None` if the file cannot be decoded.
pub(super) fn write_png(png: &[u8], file: &mut PdfFile<'_>) -> Option<io::Result<Ref>> {
    png::decode(png).map(|pixels| write_pixels(&pixels, pixels.dimensions().into(), file))
}

pub(super) fn write_picture(picture: &Picture, file: &mut PdfFile<'_>) -> io::Result<Ref> {
    if picture.kind() == PictureKind::Png {
        return write_png(picture.bytes(), file).expect("a picture is known to decode");
    }
    let id = file.new_id();
    file.object(id, |chunk| {
        let mut image = chunk.stream(id, picture.bytes());
        describe_in(b"DeviceRGB", image.filter(Filter::DctDecode), picture.size());
    })?;
    Ok(id)
}
