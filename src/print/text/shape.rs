//! One line of text as glyphs.
//!
//! The line is cut into stretches of one direction, in the order in which they are seen, and those
//! into runs of one script and one font, which is what a shaper can take.

use std::ops::Range;
use std::rc::Rc;

use harfrust::{Buffer, Direction};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::is_emoji;
use super::{DrawnRun, FontFace, Fonts, Typeface, Weight};
use crate::print::PrintError;

/// The room above and below the baseline, in ems. It puts numerals and capitals in the middle.
pub(in crate::print) const ASCENT: f32 = 0.957;
pub(in crate::print) const DESCENT: f32 = 0.243;

/// The height of a line without tall letters, in ems.
pub(super) const LINE_HEIGHT: f32 = ASCENT + DESCENT;

/// In ems. The widest real glyphs, such as ﷽, take about half as much.
const WIDEST_GLYPH: f32 = 24.0;

/// Where the writer allows a word to be broken. It shows only if the word is.
const SOFT_HYPHEN: char = '\u{ad}';

/// Lengths are in ems.
pub(in crate::print) struct TextLine {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
    pub ascent: f32,
    descent: f32,
}

pub(in crate::print) struct Run {
    pub face: Typeface,
    pub glyphs: Vec<Glyph>,
}

pub(in crate::print) struct Glyph {
    pub id: u16,
    /// From the line's left end.
    pub x: f32,
    /// Above the baseline.
    pub rise: f32,
    /// The bytes of the line's text that it shows, alone or with its neighbours.
    pub source: Range<usize>,
}

/// Part of a line that is ready for the shaper.
struct Piece {
    range: Range<usize>,
    /// `None` if the device is to draw it.
    face: Option<Rc<FontFace>>,
    script: Option<Script>,
}

impl TextLine {
    /// Shapes the part `range` of `paragraph`, which settles the main direction.
    pub(super) fn new(
        fonts: &Fonts,
        paragraph: Paragraph<'_>,
        range: Range<usize>,
    ) -> Result<Self, PrintError> {
        let plain =
            |c: char| if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') { ' ' } else { c };
        let hyphen = paragraph.needs_hyphen_after(&range).then_some('-');
        let text: String = paragraph.text[range].chars().map(plain).chain(hyphen).collect();
        let mut line =
            Self { text, runs: Vec::new(), width: 0.0, ascent: ASCENT, descent: DESCENT };
        for (stretch, direction) in stretches(&line.text, paragraph.level) {
            let mut pieces = pieces(fonts, &line.text, stretch, paragraph)?;
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for Piece { range, face, .. } in pieces {
                if let Some(face) = face {
                    line.append_shaped(range, &face, direction)?;
                } else {
                    let is_right_to_left = direction == Direction::RightToLeft;
                    let run = fonts.drawn_run(
                        &line.text[range.clone()],
                        paragraph.weight,
                        is_right_to_left,
                    )?;
                    line.append_drawn(range, run);
                }
            }
        }
        Ok(line)
    }

    pub(super) fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    fn append_drawn(&mut self, source: Range<usize>, run: Rc<DrawnRun>) {
        let glyphs = vec![Glyph { id: DrawnRun::GLYPH, x: self.width, rise: 0.0, source }];
        self.width += run.extent.advance;
        self.ascent = self.ascent.max(run.extent.ascent);
        self.descent = self.descent.max(run.extent.descent);
        self.runs.push(Run { face: Typeface::Drawn(run), glyphs });
    }

    fn append_shaped(
        &mut self,
        range: Range<usize>,
        face: &Rc<FontFace>,
        direction: Direction,
    ) -> Result<(), PrintError> {
        let mut buffer = Buffer::new();
        buffer.push_str(&self.text[range.clone()]);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        face.shape(&mut buffer)?;

        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let source = |start: usize| {
            let next = starts.get(starts.partition_point(|&other| other <= start));
            range.start + start..next.map_or(range.end, |next| range.start + next)
        };
        let shaper = face.shaper();
        let mut glyphs = Vec::with_capacity(buffer.len());
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let (id, rise) = (info.glyph_id as u16, face.ems(position.y_offset));
            if let Some(ink) = shaper.glyph_extents(id.into()) {
                self.ascent = self.ascent.max(rise + face.ems(ink.y_bearing));
                self.descent =
                    self.descent.max(-rise - face.ems(ink.y_bearing) - face.ems(ink.height));
            }
            if face.ems(position.x_advance).abs() > WIDEST_GLYPH {
                return Err(face.fault("it is damaged: one of its glyphs is absurdly wide"));
            }
            let x = self.width + face.ems(position.x_offset);
            glyphs.push(Glyph { id, x, rise, source: source(info.cluster as usize) });
            self.width += face.ems(position.x_advance);
        }
        self.runs.push(Run { face: Typeface::Font(Rc::clone(face)), glyphs });
        Ok(())
    }
}

/// A text with what all of its lines share.
#[derive(Clone, Copy)]
pub(super) struct Paragraph<'a> {
    pub text: &'a str,
    weight: Weight,
    level: Level,
}

impl<'a> Paragraph<'a> {
    pub(super) fn new(text: &'a str, weight: Weight) -> Self {
        let is_rtl = unicode_bidi::get_base_direction_full(text) == unicode_bidi::Direction::Rtl;
        Self { text, weight, level: if is_rtl { Level::rtl() } else { Level::ltr() } }
    }

    /// Whether `line` ends inside a word, in a script that marks such a break.
    fn needs_hyphen_after(&self, line: &Range<usize>) -> bool {
        let takes_hyphens = |letter: char| {
            matches!(letter.script(), Script::Latin | Script::Greek | Script::Cyrillic)
        };
        let (before, after) = (&self.text[line.clone()], &self.text[line.end..]);
        before.trim_end_matches(SOFT_HYPHEN).ends_with(takes_hyphens)
            && after.starts_with(takes_hyphens)
    }
}

/// The stretches of one direction, from left to right.
fn stretches(text: &str, level: Level) -> Vec<(Range<usize>, Direction)> {
    if text.is_empty() || (text.is_ascii() && level.is_ltr()) {
        return vec![(0..text.len(), Direction::LeftToRight)];
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
    let direction = |run: &Range<usize>| {
        if levels[run.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight }
    };
    runs.iter().map(|run| (run.clone(), direction(run))).collect()
}

/// Cuts a stretch wherever the script or the font changes.
fn pieces(
    fonts: &Fonts,
    text: &str,
    stretch: Range<usize>,
    Paragraph { text: whole, weight, .. }: Paragraph<'_>,
) -> Result<Vec<Piece>, PrintError> {
    let mut pieces: Vec<Piece> = Vec::new();
    for (offset, cluster) in text[stretch.clone()].grapheme_indices(true) {
        let range = stretch.start + offset..stretch.start + offset + cluster.len();
        let script = cluster.chars().map(|character| character.script()).find(is_specific);
        // Spaces and punctuation look best in the font of the word before them.
        let follows = |last: &&Piece| {
            script.is_none()
                && last.script.is_some()
                && !is_emoji(cluster)
                && last
                    .face
                    .as_ref()
                    .map_or_else(|| fonts.can_draw(cluster), |face| face.covers(cluster))
        };
        let face = match pieces.last().filter(follows) {
            Some(last) => last.face.clone(),
            None => match fonts.face_for(cluster, weight) {
                None if !fonts.can_draw(cluster) => {
                    return Err(fonts.lack_of(cluster, weight, whole));
                }
                face => face,
            },
        };
        let shares_face = |last: &Piece| match (&last.face, &face) {
            (Some(last), Some(face)) => last.id == face.id,
            // A drawing is either in colour or in the text's ink, so each emoji is its own.
            (None, None) => !is_emoji(cluster) && !is_emoji(&text[last.range.clone()]),
            _ => false,
        };
        match pieces.last_mut() {
            Some(last) if shares_face(last) && last.script.or(script) == script.or(last.script) => {
                last.range.end = range.end;
                last.script = last.script.or(script);
            }
            _ => pieces.push(Piece { range, face, script }),
        }
    }
    Ok(pieces)
}

fn is_specific(script: &Script) -> bool {
    !matches!(script, Script::Common | Script::Inherited | Script::Unknown)
}
