//! A JSON object's fields in their order, with the values left unread.

use serde::de::{Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::entry;

#[derive(Default)]
pub(super) struct JsonObject<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> JsonObject<'a> {
    /// A field by its name in any case, unless it is null.
    pub(super) fn get(&self, name: &str) -> Option<&'a RawValue> {
        let found = self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|&(_, value)| value).filter(|value| value.get() != "null")
    }

    /// The fields that hold lists.
    pub(super) fn lists(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        let lists = self.0.iter().filter(|(_, value)| value.get().starts_with('['));
        lists.map(|(key, value)| (key.as_str(), *value))
    }

    /// The field that holds a list, if only one does.
    pub(super) fn lone_list(&self) -> Option<(&str, &'a RawValue)> {
        self.lists().next().filter(|_| self.lists().count() == 1)
    }
}

impl<'de> Visitor<'de> for JsonObject<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = fields.next_entry::<String, &RawValue>()? {
            let key = entry::trimmed(&key);
            if key.eq_ignore_ascii_case("cards") && self.get(key).is_some() {
                return Err(A::Error::duplicate_field("cards"));
            }
            self.0.push((key.to_owned(), value));
        }
        Ok(self)
    }
}

/// A text from its first line that is no comment.
pub(super) fn uncommented(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with("//") || rest.starts_with('#') {
        rest = rest[rest.find('\n').unwrap_or(rest.len())..].trim_start();
    }
    rest
}
