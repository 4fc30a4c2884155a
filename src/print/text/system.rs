//! Finding an installed font for characters that the built-in one lacks.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID};
use rustc_hash::FxHashMap;
use skrifa::FontRef;
use unicode_script::{Script, UnicodeScript};

use super::Weight;
use super::face::{FontData, draws};

/// A character's script (`None` for emoji) and the weight: all that the order of fonts depends on.
type Need = (Option<Script>, Weight);

/// The face that was found for these characters, if any.
type Answers = FxHashMap<(Vec<char>, Need), Option<ID>>;

#[derive(Default)]
pub(super) struct SystemFonts {
    database: OnceCell<Database>,
    /// For each need, the faces from the most fitting to the least.
    rankings: RefCell<FxHashMap<Need, Vec<ID>>>,
    answers: RefCell<Answers>,
    /// The region that CJK fonts have in their names, if the text showed one.
    region: Cell<Option<&'static str>>,
}

pub(super) struct FontFile {
    pub name: String,
    pub data: FontData,
    pub index: u32,
}

impl SystemFonts {
    pub(super) fn learn_language(&self, text: impl Iterator<Item = char>) {
        let region = |character: char| match character.script() {
            Script::Hiragana | Script::Katakana => Some("JP"),
            Script::Hangul => Some("KR"),
            Script::Bopomofo => Some("TC"),
            _ => None,
        };
        self.region.set(text.filter(|character| !character.is_ascii()).find_map(region));
    }

    /// The most fitting face that draws all of `characters`.
    pub(super) fn find(&self, characters: &[char], is_emoji: bool, weight: Weight) -> Option<ID> {
        let need = (characters.first().filter(|_| !is_emoji).map(char::script), weight);
        let mut answers = self.answers.borrow_mut();
        *answers.entry((characters.to_vec(), need)).or_insert_with(|| {
            let has_all = |data: &[u8], index| {
                FontRef::from_index(data, index)
                    .is_ok_and(|font| characters.iter().all(|&character| draws(&font, character)))
            };
            let mut rankings = self.rankings.borrow_mut();
            let ranking = rankings.entry(need).or_insert_with(|| self.rank(need));
            ranking
                .iter()
                .copied()
                .find(|&id| self.database().with_face_data(id, has_all) == Some(true))
        })
    }

    pub(super) fn read(&self, id: ID) -> Option<FontFile> {
        let name = self.database().face(id)?.post_script_name.clone();
        let copy = |data: &[u8], index| FontFile { name, data: Arc::new(data.to_vec()), index };
        self.database().with_face_data(id, copy)
    }

    fn database(&self) -> &Database {
        self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }

    fn rank(&self, (script, weight): Need) -> Vec<ID> {
        let region = self.region.get().unwrap_or("SC");
        // Apple's font of last resort has a box for every character.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let mut faces: Vec<&FaceInfo> = self.database().faces().filter(is_real).collect();
        faces.sort_by_cached_key(|face| {
            let name = &face.post_script_name;
            let family = face.families.first().map_or("", |(family, _)| family);
            let is_made_for_it = match script {
                None => family.contains("Emoji"),
                Some(
                    Script::Han
                    | Script::Hiragana
                    | Script::Katakana
                    | Script::Hangul
                    | Script::Bopomofo
                    | Script::Common,
                ) => family.ends_with(region),
                Some(script) => family.contains(script.full_name()),
            };
            let flaws = [
                face.style != fontdb::Style::Normal,
                !is_made_for_it,
                face.monospaced || family.contains("Mono"),
                !family.contains("Sans"),
                face.stretch != fontdb::Stretch::Normal,
            ];
            // The name settles what is left, since a folder lists its files in any order.
            (flaws, face.weight.0.abs_diff(weight as u16), family.len(), name.clone())
        });
        faces.iter().map(|face| face.id).collect()
    }
}
