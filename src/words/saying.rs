//! A message that is put into words only once its reader's language is known.

use std::fmt;

use fluent_bundle::FluentValue;

use super::Words;

/// It displays in English.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Saying {
    /// The same in every language.
    Text(String),
    /// One that a message can choose its form by.
    Count(usize),
    /// One of the catalogue's, with its variables.
    Message(&'static str, Vec<(&'static str, Saying)>),
    /// An engine's or a reader's own English, and what stands for it in other languages.
    Translated(String, Box<Saying>),
}

/// As [`say!`](super::say), for a language that is not yet known.
macro_rules! saying {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Saying::Message($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use saying;

impl Saying {
    /// This for other languages, and `english` for English.
    pub(crate) fn or_in_english(self, english: impl fmt::Display) -> Self {
        Self::Translated(english.to_string(), self.into())
    }
}

impl Words {
    pub(crate) fn tell(&self, saying: &Saying) -> String {
        let value = |saying: &Saying| match *saying {
            Saying::Count(count) => FluentValue::from(count),
            _ => self.tell(saying).into(),
        };
        match saying {
            Saying::Text(text) => text.clone(),
            Saying::Count(count) => count.to_string(),
            Saying::Message(id, values) => {
                self.say(id, values.iter().map(|(name, saying)| (*name, value(saying))))
            }
            Saying::Translated(english, _) if self.tag().starts_with("en") => english.clone(),
            Saying::Translated(_, other) => self.tell(other),
        }
    }
}

impl From<String> for Saying {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Saying {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Saying {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl fmt::Display for Saying {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::english().tell(self))
    }
}

impl serde::Serialize for Saying {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
