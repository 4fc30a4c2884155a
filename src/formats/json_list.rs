//! A list of words or calls as JSON: bare, or as one field of an object.

use serde_json::Value;

use super::sheet::is_workbook;
use super::text::decode_as;
use super::{ReadError, TextEncoding, Warning, entry};

/// The entries as text, or `None` if the file is not JSON: `[sic]` may be a word.
pub(super) fn read(
    bytes: &[u8],
    encoding: Option<TextEncoding>,
    field: &str,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Vec<String>>, ReadError> {
    if is_workbook(bytes) {
        return Ok(None);
    }
    let mut guesses = Vec::new();
    let text = decode_as(bytes, encoding, &mut guesses)?;
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return Ok(None) };
    let value = match serde_json::from_str(&text) {
        Ok(value) => value,
        Err(error) if inside.trim_start().starts_with('"') => {
            return Err(ReadError::in_json(&text, &text, &error));
        }
        Err(_) => return Ok(None),
    };
    warnings.append(&mut guesses);
    let list = match &value {
        Value::Object(fields) => fields.get(field).and_then(Value::as_array),
        list => list.as_array(),
    };
    let list =
        list.ok_or_else(|| ReadError::new(format!("this JSON has no list of \"{field}\"")))?;
    let text = |(value, number): (&Value, usize)| match value {
        Value::String(text) => Ok(entry::trimmed(text).to_owned()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err(ReadError::new(format!(
            "entry {number} of the {field} is not a number or a string"
        ))),
    };
    list.iter().zip(1..).map(text).collect::<Result<_, _>>().map(Some)
}
