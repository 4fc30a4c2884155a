//! Pages as PDF.
//!
//! Each page is written as soon as it is drawn, so memory does not grow with the document. What
//! pages share (fonts, stamps and pictures) is gathered on the way and written last. Nothing depends on the
//! clock or on chance, so the same pages give the same bytes, on any machine.
//!
//! That is why this stands on `pdf-writer`, and not on `krilla`, which is built over it: `krilla`
//! keeps the whole document in memory until it is finished.

mod content;
mod file;
mod font;
mod image;
mod outline_font;
mod type3_font;

use std::io::Write;

use pdf_writer::{Chunk, Dict, Name, Ref, TextStr};
use rustc_hash::FxHashMap;

use self::content::Painter;
use self::file::PdfFile;
use self::font::FontSet;
use super::canvas::Stamp;
use super::{Page, PrintError, Transform};
use crate::bingo::Picture;

/// Writes `pages` as one document, and returns their number.
pub fn write_pdf(
    pages: impl Iterator<Item = Result<Page, PrintError>>,
    title: &str,
    out: &mut dyn Write,
) -> Result<usize, PrintError> {
    let mut file = PdfFile::start(out)?;
    let (tree, resources) = (file.new_id(), file.new_id());
    let mut document = Document {
        file,
        tree,
        resources,
        pages: Vec::new(),
        shared: Resources::default(),
        keeps_scale: false,
    };
    for page in pages {
        document.add(&page?)?;
    }
    let count = document.pages.len();
    document.finish(title)?;
    Ok(count)
}

/// What pages refer to by name.
#[derive(Default)]
struct Resources {
    fonts: FontSet,
    stamps: Vec<Stamp>,
    pictures: Vec<Picture>,
    /// Their places in that list, by their hashes.
    picture_numbers: FxHashMap<u64, usize>,
}

/// The name of the font, stamp or picture with this number.
fn resource_name(kind: char, number: usize) -> String {
    format!("{kind}{number}")
}

fn name_all(names: &mut Dict<'_>, kind: char, ids: &[Ref]) {
    for (number, &id) in ids.iter().enumerate() {
        names.pair(Name(resource_name(kind, number).as_bytes()), id);
    }
}

struct Document<'a> {
    file: PdfFile<'a>,
    tree: Ref,
    resources: Ref,
    pages: Vec<Ref>,
    shared: Resources,
    keeps_scale: bool,
}

impl Document<'_> {
    fn add(&mut self, page: &Page) -> Result<(), PrintError> {
        let [width, height] = [page.width, page.height].map(super::geometry::rounded);
        // PDF's y grows up the page.
        let upright = Transform::scale(1.0, -1.0).then(Transform::translate(0.0, height));
        let content = Painter::paint(&page.canvas, Some(upright), &mut self.shared);
        let content = self.file.stream(&content, |_| {})?;
        let id = self.file.new_id();
        self.file.object(id, |chunk| {
            let mut page = chunk.page(id);
            page.parent(self.tree).media_box(pdf_writer::Rect::new(0.0, 0.0, width, height));
            page.contents(content).pair(Name(b"Resources"), self.resources);
        })?;
        self.pages.push(id);
        self.keeps_scale |= page.canvas.keeps_scale;
        Ok(())
    }

    fn finish(mut self, title: &str) -> Result<(), PrintError> {
        let stamps = self.write_stamps()?;
        let fonts = self.shared.fonts.write(&mut self.file)?;
        let pictures = self.shared.pictures.iter();
        let pictures = pictures.map(|picture| image::write_picture(picture, &mut self.file));
        let pictures = pictures.collect::<Result<Vec<_>, _>>()?;
        self.file.object(self.resources, |chunk| {
            let mut resources = chunk.indirect(self.resources).dict();
            name_all(&mut resources.insert(Name(b"Font")).dict(), 'F', &fonts);
            let mut drawings = resources.insert(Name(b"XObject")).dict();
            name_all(&mut drawings, 'S', &stamps);
            name_all(&mut drawings, 'P', &pictures);
        })?;
        self.file.object(self.tree, |chunk| {
            chunk.pages(self.tree).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        })?;
        let (catalog, info) = (self.file.new_id(), self.file.new_id());
        self.file
            .object(catalog, |chunk| write_catalog(chunk, catalog, self.tree, self.keeps_scale))?;
        self.file.object(info, |chunk| {
            let mut info: pdf_writer::writers::DocumentInfo<'_> = chunk.indirect(info).start();
            info.title(TextStr(title)).producer(TextStr("cubingo"));
        })?;
        Ok(self.file.finish(catalog, info)?)
    }

    fn write_stamps(&mut self) -> Result<Vec<Ref>, PrintError> {
        // No sheet of PDF is larger, so this box clips nothing.
        const EVERYWHERE: [i32; 4] = [-14_400, -14_400, 14_400, 14_400];
        let mut ids = Vec::new();
        for stamp in std::mem::take(&mut self.shared.stamps) {
            let content = Painter::paint(&stamp.0, None, &mut self.shared);
            ids.push(self.file.stream(&content, |form| {
                form.pair(Name(b"Type"), Name(b"XObject")).pair(Name(b"Subtype"), Name(b"Form"));
                form.insert(Name(b"BBox")).array().items(EVERYWHERE);
                form.insert(Name(b"Resources")).dict();
            })?);
        }
        Ok(ids)
    }
}

fn write_catalog(chunk: &mut Chunk, id: Ref, tree: Ref, keeps_scale: bool) {
    let mut catalog: pdf_writer::writers::Catalog<'_> = chunk.indirect(id).start();
    catalog.pages(tree);
    if keeps_scale {
        catalog.viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    }
}
