//! A page as SVG.
//!
//! Many viewers ignore embedded fonts, so what is seen of the text is its glyphs' outlines. Over
//! them lies the same text in clear ink, to be searched, copied and read aloud.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;

use super::canvas::CanvasItem;
use super::geometry::rounded;
use super::path::{Path, Segment};
use super::text::{Art, Layer, TextLine, Typeface};
use super::{Canvas, MM, Page, Paint, Point, Rect, Text, Transform};
use crate::bingo::Picture;

/// The page as a document that needs no other file and no font.
pub fn svg(page: &Page, title: &str) -> String {
    let write = |out: &mut Formatter<'_>| {
        SvgWriter { out, glyphs: BTreeMap::new(), pictures: BTreeMap::new() }.document(page, title)
    };
    fmt::from_fn(write).to_string()
}

struct SvgWriter<'a, 'out, 'page> {
    out: &'a mut Formatter<'out>,
    /// The glyphs in use, by face and number.
    glyphs: BTreeMap<(usize, u16), &'page Typeface>,
    /// The pictures in use, by their hashes.
    pictures: BTreeMap<u64, &'page Picture>,
}

impl<'page> SvgWriter<'_, '_, 'page> {
    fn document(&mut self, page: &'page Page, title: &str) -> fmt::Result {
        let [width, height] = [page.width, page.height].map(rounded);
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}mm" height="{}mm" viewBox="0 0 {width} {height}" font-family="Noto Sans, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#,
            rounded(page.width / MM),
            rounded(page.height / MM),
        )?;
        writeln!(self.out, "<title>{}</title>", escaped(title))?;
        writeln!(self.out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;
        self.canvas(&page.canvas)?;
        self.definitions()?;
        writeln!(self.out, "</svg>")
    }

    fn canvas(&mut self, canvas: &'page Canvas) -> fmt::Result {
        canvas.items.iter().try_for_each(|item| match item {
            CanvasItem::Shape(path, paint) => {
                writeln!(self.out, r#"<path d="{}"{}/>"#, outline(path), attributes(*paint))
            }
            CanvasItem::Text(text, bounds) => {
                text.lines_in(*bounds).try_for_each(|(line, start)| self.line(text, line, start))
            }
            CanvasItem::Picture(picture, place, name) => self.picture(picture, *place, name),
            CanvasItem::Group(drawing, transform) => self.group(drawing, *transform),
            CanvasItem::Stamp(stamp) => self.canvas(&stamp.0),
        })
    }

    fn picture(&mut self, picture: &'page Picture, place: Rect, name: &str) -> fmt::Result {
        self.pictures.insert(picture.hash(), picture);
        writeln!(
            self.out,
            r##"<use xlink:href="#p{:x}" transform="translate({} {}) scale({})" role="img"><title>{}</title></use>"##,
            picture.hash(),
            rounded(place.x),
            rounded(place.y),
            place.width / picture.size()[0] as f32,
            escaped(name),
        )
    }

    fn group(&mut self, drawing: &'page Canvas, transform: Transform) -> fmt::Result {
        let [a, b, c, d, e, f] = transform.0;
        writeln!(
            self.out,
            r#"<g transform="matrix({a} {b} {c} {d} {} {})">"#,
            rounded(e),
            rounded(f)
        )?;
        self.canvas(drawing)?;
        writeln!(self.out, "</g>")
    }

    fn line(&mut self, text: &Text, line: &'page TextLine, start: Point) -> fmt::Result {
        let [x, y, size] = [start.x, start.y, text.size()].map(rounded);
        let (scale, fill) = ((text.size() * 100.0).round() / (100.0 * Art::EM), text.colour());
        write!(self.out, r#"<g transform="translate({x} {y}) scale({scale})" fill="{fill}">"#)?;
        for run in &line.runs {
            for glyph in &run.glyphs {
                self.glyphs.insert((run.face.id(), glyph.id), &run.face);
                let [x, y] = [glyph.x, -glyph.rise].map(|ems| (ems * Art::EM).round() as i32);
                write!(
                    self.out,
                    r##"<use xlink:href="#g{}-{}" x="{x}" y="{y}"/>"##,
                    run.face.id(),
                    glyph.id
                )?;
            }
        }
        writeln!(
            self.out,
            r#"</g><text x="{x}" y="{y}" font-size="{size}" textLength="{}" lengthAdjust="spacingAndGlyphs" fill-opacity="0">{}</text>"#,
            rounded(line.width * text.size()),
            escaped(&line.text),
        )
    }

    fn definitions(&mut self) -> fmt::Result {
        writeln!(self.out, "<defs>")?;
        for (hash, picture) in &self.pictures {
            let ([width, height], url) = (picture.size(), picture.data_url());
            writeln!(
                self.out,
                r#"<image id="p{hash:x}" width="{width}" height="{height}" xlink:href="{url}"/>"#
            )?;
        }
        for ((face_id, glyph), face) in std::mem::take(&mut self.glyphs) {
            let id = format!("g{face_id}-{glyph}");
            let face = match face {
                Typeface::Font(face) => face,
                // What only a device can draw is left to the viewer's.
                Typeface::Drawn(run) => {
                    let (size, text) = (Art::EM, escaped(&run.lettering.text));
                    writeln!(self.out, r#"<text id="{id}" font-size="{size}">{text}</text>"#)?;
                    continue;
                }
            };
            self.glyph(&id, face.art(glyph))?;
        }
        writeln!(self.out, "</defs>")
    }

    fn glyph(&mut self, id: &str, art: Art<'_>) -> fmt::Result {
        match art {
            Art::Outline(path) => writeln!(self.out, r#"<path id="{id}" d="{}"/>"#, outline(&path)),
            Art::Layers(layers) => {
                write!(self.out, r#"<g id="{id}">"#)?;
                for Layer { path, colour, opacity } in layers {
                    let fill = colour.map_or("inherit".into(), |colour| colour.to_string());
                    let (path, opacity) = (outline(&path), f32::from(opacity) / 100.0);
                    write!(
                        self.out,
                        r#"<path d="{path}" fill="{fill}" fill-opacity="{opacity}"/>"#
                    )?;
                }
                writeln!(self.out, "</g>")
            }
            Art::Png { png, place: place @ Rect { x, y, width, height }, is_mirrored } => {
                write!(
                    self.out,
                    r#"<image id="{id}" x="{x}" y="{y}" width="{width}" height="{height}""#
                )?;
                if is_mirrored {
                    write!(self.out, r#" transform="matrix(-1 0 0 1 {} 0)""#, x + place.right())?;
                }
                let png = Base64Display::new(png, &STANDARD);
                writeln!(self.out, r#" xlink:href="data:image/png;base64,{png}"/>"#)
            }
        }
    }
}

fn outline(path: &Path) -> impl Display {
    let at = |Point { x, y }| fmt::from_fn(move |out| write!(out, "{} {}", rounded(x), rounded(y)));
    fmt::from_fn(move |out| {
        path.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(to) => write!(out, "M{}", at(to)),
            Segment::Line(to) => write!(out, "L{}", at(to)),
            Segment::Curve([first, second, to]) => {
                write!(out, "C{} {} {}", at(first), at(second), at(to))
            }
            Segment::Close => out.write_str("Z"),
        })
    })
}

fn attributes(paint: Paint) -> impl Display {
    fmt::from_fn(move |out| {
        match paint.fill {
            Some(colour) => write!(out, r#" fill="{colour}""#)?,
            None => out.write_str(r#" fill="none""#)?,
        }
        if let Some((colour, width)) = paint.stroke {
            write!(out, r#" stroke="{colour}" stroke-width="{}""#, rounded(width))?;
        }
        if let Some([dash, gap]) = paint.dashes {
            write!(out, r#" stroke-dasharray="{dash} {gap}""#)?;
        }
        Ok(())
    })
}

/// `text` as the content of an element.
pub(crate) fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |out| {
        text.chars().try_for_each(|character| match character {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.write_str(" "),
            _ => character.fmt(out),
        })
    })
}
