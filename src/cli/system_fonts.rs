//! Finding an installed font for characters that the built-in one lacks.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID, Source};
use rustc_hash::FxHashMap;
use unicode_script::Script;

use super::output;
use crate::print::{DeviceFonts, FontFile, FontKind, FontNeed};

/// Those of the ready-made lists, so that they print on a machine that has none.
const EMOJI: &[u8] = include_bytes!("../../assets/fonts/emoji.ttf");

/// The installed fonts, which are not listed until a character needs them.
#[derive(Default)]
pub(crate) struct SystemFonts {
    database: OnceCell<Database>,
    /// For each kind, the faces from the most fitting to the least.
    rankings: RefCell<FxHashMap<FontKind, Vec<ID>>>,
    files: RefCell<FxHashMap<ID, Option<Rc<FontFile>>>>,
}

impl DeviceFonts for SystemFonts {
    fn file(&self, need: &FontNeed) -> Option<Rc<FontFile>> {
        let mut rankings = self.rankings.borrow_mut();
        let ranking = rankings.entry(need.kind).or_insert_with(|| self.rank(need.kind));
        let meets = |data: &[u8], index| need.is_met_by(data, index);
        let id =
            *ranking.iter().find(|&&id| self.database().with_face_data(id, meets) == Some(true))?;
        self.files.borrow_mut().entry(id).or_insert_with(|| self.read(id).map(Rc::new)).clone()
    }

    fn warn(&self, message: &str) {
        output::warn(message);
    }
}

impl SystemFonts {
    fn read(&self, id: ID) -> Option<FontFile> {
        let name = self.database().face(id)?.post_script_name.clone();
        let copy = |data: &[u8], index| FontFile { name, data: Arc::new(data.to_vec()), index };
        self.database().with_face_data(id, copy)
    }

    fn database(&self) -> &Database {
        self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database.load_font_source(Source::Binary(Arc::new(EMOJI)));
            database
        })
    }

    fn rank(&self, FontKind { script, weight, han }: FontKind) -> Vec<ID> {
        // Apple's font of last resort has a box for every character.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let mut faces: Vec<&FaceInfo> = self.database().faces().filter(is_real).collect();
        faces.sort_by_cached_key(|face| {
            let name = &face.post_script_name;
            let family = face.families.first().map_or("", |(family, _)| family);
            let unfitness = match script {
                // Ours come after the system's emoji, and before a text font's black ones.
                None if matches!(face.source, Source::Binary(_)) => 1,
                None => 2 * u8::from(!family.contains("Emoji")),
                Some(
                    Script::Han
                    | Script::Hiragana
                    | Script::Katakana
                    | Script::Hangul
                    | Script::Bopomofo
                    | Script::Common,
                ) => {
                    let distance = |data: &[u8], index| han.distance_to(data, index);
                    self.database().with_face_data(face.id, distance).unwrap_or(u8::MAX)
                }
                Some(script) => u8::from(!family.contains(script.full_name())),
            };
            let flaws = [
                face.monospaced || family.contains("Mono"),
                !family.contains("Sans"),
                face.stretch != fontdb::Stretch::Normal,
            ];
            let fit = (face.style != fontdb::Style::Normal, unfitness, flaws);
            // The name settles what is left, since a folder lists its files in any order.
            (fit, face.weight.0.abs_diff(weight as u16), family.len(), name.clone())
        });
        faces.iter().map(|face| face.id).collect()
    }
}
