//! Which font draws a character: the user's, else the built-in one, else one of the device's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use skrifa::FontRef;
use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::drawn::DrawnRuns;
use super::face::FontData;
use super::{
    DeviceFonts, DrawnRun, FontFace, FontFile, FontKind, FontNeed, HanForms, Lettering, Weight,
    visible,
};
use crate::print::{PrintError, excerpt};

/// How many faces of a collection are looked at.
const MOST_FACES: usize = 256;

/// A file of the device's at one weight, and its face if it could be opened.
type Borrowed = (Rc<FontFile>, Weight, Option<Rc<FontFace>>);

/// The face that the device has for these characters, if any.
type Answers = FxHashMap<(Vec<char>, FontKind), Option<Rc<FontFace>>>;

/// The fonts of one document.
pub struct Fonts {
    /// For each of the [`HanForms`], the user's faces and then the built-in ones.
    chosen: [Vec<Rc<FontFace>>; 4],
    device: Rc<dyn DeviceFonts>,
    drawn: DrawnRuns,
    borrowed: RefCell<Vec<Borrowed>>,
    answers: RefCell<Answers>,
    han: Cell<HanForms>,
    /// The language whose syllables are known, if the document's are.
    pub(super) syllables: Cell<Option<hypher::Lang>>,
    /// The names of the fonts that the user has been warned of.
    warned: RefCell<FxHashSet<String>>,
    next_id: Cell<usize>,
}

impl Fonts {
    /// The built-in font, backed by the device's.
    pub fn new(device: Box<dyn DeviceFonts>) -> Result<Self, PrintError> {
        Self::with_files(Vec::new(), device)
    }

    /// As [`Fonts::new`], with these font files, each a name and its bytes, coming first.
    pub fn with_files(
        files: Vec<(String, Vec<u8>)>,
        device: Box<dyn DeviceFonts>,
    ) -> Result<Self, PrintError> {
        let device = Rc::from(device);
        let mut fonts = Self {
            drawn: DrawnRuns::new(Rc::clone(&device)),
            chosen: Default::default(),
            warned: RefCell::default(),
            device,
            borrowed: RefCell::default(),
            answers: RefCell::default(),
            han: Cell::default(),
            syllables: Cell::new(Some(hypher::Lang::English)),
            next_id: Cell::new(0),
        };
        for (name, bytes) in files {
            let data: FontData = Arc::new(bytes);
            fonts.choose(&name, Arc::clone(&data), data)?;
        }
        fonts.choose("Noto Sans", Arc::new(notosans::REGULAR_TTF), Arc::new(notosans::BOLD_TTF))?;
        Ok(fonts)
    }

    /// Has long words break by the syllables of a language such as `de` or `pt-BR`, if they are known.
    pub(in crate::print) fn break_words_as(&self, code: Option<&str>) {
        self.syllables.set(code.and_then(super::syllables::rules_for));
    }

    /// Tells the fonts what the document says, since one word may not show its [`HanForms`].
    pub(in crate::print) fn learn_language<'a>(&self, texts: impl IntoIterator<Item = &'a str>) {
        let mut foreign =
            texts.into_iter().flat_map(str::chars).filter(|character| !character.is_ascii());
        self.han.set(foreign.find_map(HanForms::shown_by).unwrap_or_default());
    }

    fn choose(&mut self, name: &str, regular: FontData, bold: FontData) -> Result<(), PrintError> {
        for (data, weight) in [(regular, Weight::Regular), (bold, Weight::Bold)] {
            // A collection often has a face for each language, and starts with the Japanese one.
            let file = (*data).as_ref();
            let count = FontRef::fonts(file).take(MOST_FACES).count() as u32;
            let mut opened: Vec<Rc<FontFace>> = Vec::new();
            for forms in HanForms::ALL {
                let index =
                    (0..count).min_by_key(|&index| forms.distance_to(file, index)).unwrap_or(0);
                let face = match opened.iter().find(|face| face.index == index) {
                    Some(face) => Rc::clone(face),
                    None => self.open(name, Arc::clone(&data), index, weight)?,
                };
                opened.push(Rc::clone(&face));
                self.chosen[forms as usize].push(face);
            }
        }
        Ok(())
    }

    fn open(
        &self,
        name: &str,
        data: FontData,
        index: u32,
        weight: Weight,
    ) -> Result<Rc<FontFace>, PrintError> {
        FontFace::new(self.new_id(), name, data, index, weight).map(Rc::new)
    }

    fn new_id(&self) -> usize {
        self.next_id.replace(self.next_id.get() + 1)
    }

    /// Whether the device can draw all of `cluster`, for when no face suits it.
    pub(super) fn can_draw(&self, cluster: &str) -> bool {
        self.drawn.covers(cluster)
    }

    pub(super) fn drawn_run(
        &self,
        text: &str,
        weight: Weight,
        is_right_to_left: bool,
    ) -> Result<Rc<DrawnRun>, PrintError> {
        let (han, is_emoji) = (self.han.get(), is_emoji(text));
        // A picture has no weight and no direction, so one drawing serves for all.
        let (weight, is_right_to_left) =
            if is_emoji { (Weight::Regular, false) } else { (weight, is_right_to_left) };
        let lettering =
            Lettering { text: text.to_owned(), weight, han, is_right_to_left, is_emoji };
        self.drawn.run(lettering, || self.new_id())
    }

    /// A face for all of `cluster`, which is one character as a reader counts them.
    pub(super) fn face_for(&self, cluster: &str, weight: Weight) -> Option<Rc<FontFace>> {
        let suits = |face: &&Rc<FontFace>| face.weight == weight && face.covers(cluster);
        let face = match self.chosen().iter().find(suits) {
            Some(face) => Rc::clone(face),
            None => self.device_face(cluster, weight).filter(|face| face.covers(cluster))?,
        };
        if face.forbids_embedding && self.warned.borrow_mut().insert(face.name.clone()) {
            self.device.warn(&format!(
                "the font {} forbids embedding, and these pages hold some of its glyphs: check its licence, or use another font",
                face.name
            ));
        }
        Some(face)
    }

    fn chosen(&self) -> &[Rc<FontFace>] {
        &self.chosen[self.han.get() as usize]
    }

    fn device_face(&self, cluster: &str, weight: Weight) -> Option<Rc<FontFace>> {
        let characters: Vec<char> = visible(cluster).collect();
        let script = characters.first().filter(|_| !is_emoji(cluster)).map(char::script);
        let kind = FontKind { script, weight, han: self.han.get() };
        let mut answers = self.answers.borrow_mut();
        let answer = answers.entry((characters, kind)).or_insert_with_key(|(characters, _)| {
            let file = self.device.file(&FontNeed { characters: characters.clone(), kind })?;
            self.borrow(file, weight)
        });
        answer.clone()
    }

    fn borrow(&self, file: Rc<FontFile>, weight: Weight) -> Option<Rc<FontFace>> {
        let mut borrowed = self.borrowed.borrow_mut();
        let is_same = |known: &&Borrowed| Rc::ptr_eq(&known.0, &file) && known.1 == weight;
        if let Some((.., face)) = borrowed.iter().find(is_same) {
            return face.clone();
        }
        let face = self.open(&file.name, Arc::clone(&file.data), file.index, weight).ok();
        borrowed.push((file, weight, face.clone()));
        face
    }

    /// Why no face suits `cluster`, which is a part of `text`.
    pub(super) fn lack_of(&self, cluster: &str, weight: Weight, text: &str) -> PrintError {
        let device_face = self.device_face(cluster, weight);
        if let Some(face) =
            self.chosen().iter().chain(&device_face).find(|face| face.lists(cluster))
        {
            return face.fault(format_args!(
                "its glyph for {cluster} in \"{}\" is blank, damaged, or in a form that cannot be printed, such as SVG or JPEG",
                excerpt(text)
            ));
        }
        let lacks = |character: &char| {
            let alone = character.to_string();
            self.face_for(&alone, weight).is_none() && !self.can_draw(&alone)
        };
        let culprit = visible(cluster).find(lacks).or_else(|| cluster.chars().next_back());
        PrintError::MissingGlyph { character: culprit.unwrap_or_default(), text: text.to_owned() }
    }
}

pub(super) fn is_emoji(cluster: &str) -> bool {
    cluster.contains(|character: char| match character {
        '\u{fe0f}' | '\u{1f000}'..='\u{1faff}' => true,
        // Among the older symbols, Unicode marks as wide those that are pictures by default: ⚽, not ☀.
        '\u{231a}'..='\u{2b55}' => character.width() == Some(2),
        _ => false,
    })
}

pub(in crate::print) fn is_one_emoji(text: &str) -> bool {
    is_emoji(text) && text.graphemes(true).nth(1).is_none()
}
