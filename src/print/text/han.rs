//! Chinese, Japanese and Korean draw the characters that they share differently.

use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};
use unicode_script::{Script, UnicodeScript};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum HanForms {
    #[default]
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl HanForms {
    pub(super) const ALL: [Self; 4] =
        [Self::Simplified, Self::Traditional, Self::Japanese, Self::Korean];

    /// The forms that go with `character`, if only one of the languages uses it.
    pub(super) fn shown_by(character: char) -> Option<Self> {
        match character.script() {
            Script::Hiragana | Script::Katakana => Some(Self::Japanese),
            Script::Hangul => Some(Self::Korean),
            Script::Bopomofo => Some(Self::Traditional),
            _ => None,
        }
    }

    /// How far font number `index` of this file is from these forms: 0 if it was made for them.
    pub fn distance_to(self, file: &[u8], index: u32) -> u8 {
        let is_chinese = |forms| matches!(forms, Self::Simplified | Self::Traditional);
        match FontRef::from_index(file, index).ok().and_then(|font| Self::of(&font)) {
            Some(forms) if forms == self => 0,
            Some(forms) if is_chinese(forms) && is_chinese(self) => 1,
            None => 2,
            Some(_) => 3,
        }
    }

    /// The name goes first, since a font for all four languages claims the code pages of several.
    fn of(font: &FontRef<'_>) -> Option<Self> {
        let family = font.localized_strings(StringId::FAMILY_NAME).english_or_first();
        let family = family.map(|name| name.to_string()).unwrap_or_default();
        let is_named = |forms: &Self| {
            family.split([' ', '-']).any(|word| forms.signs().0.split(' ').any(|sign| sign == word))
        };
        let pages = font.os2().ok().and_then(|table| table.ul_code_page_range_1()).unwrap_or(0);
        let mut claimed = Self::ALL.into_iter().filter(|forms| pages >> forms.signs().1 & 1 == 1);
        Self::ALL.into_iter().find(is_named).or(claimed.next().filter(|_| claimed.next().is_none()))
    }

    /// Words in the names of fonts with these forms, and the bit of their code page in `OS/2`.
    fn signs(self) -> (&'static str, u32) {
        match self {
            Self::Simplified => ("SC CN GB YaHei SimSun SimHei DengXian", 18),
            Self::Traditional => ("TC TW HK JhengHei MingLiU PMingLiU", 20),
            Self::Japanese => ("JP Yu Meiryo Mincho Hiragino", 17),
            Self::Korean => ("KR Malgun Gulim Batang", 19),
        }
    }
}
