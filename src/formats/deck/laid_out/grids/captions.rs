//! The ids in the headings above grids.

use rustc_hash::FxHashSet;

use crate::formats::deck::laid_out::heading::card_id;
use crate::formats::entry;

/// Each card's id, if its headings give other than 1, 2, 3: `Card 7`, or any heading that differs from the other
/// cards' only in a number. `Err` if only some do, or two give the same.
pub(super) fn ids(headings: impl Iterator<Item = Vec<String>>) -> Result<Option<Vec<String>>, ()> {
    let (mut named, mut numbered, mut cards) = (Vec::new(), Vec::new(), 0);
    let mut first_form = None;
    for lines in headings {
        cards += 1;
        named.extend(lines.iter().find_map(|line| card_id(line)).map(str::to_owned));
        if let Some((form, number)) = lines.iter().find_map(|line| lone_number(line))
            && *first_form.get_or_insert_with(|| form.clone()) == form
        {
            numbered.push(number.to_owned());
        }
    }
    let are_ids = |ids: &[String]| ids.iter().collect::<FxHashSet<_>>().len() == cards;
    if named.len() == cards
        && named.iter().zip(1..).all(|(id, count)| entry::plain_number(id) == Some(count))
    {
        Ok(None)
    } else if are_ids(&named) {
        Ok(Some(named))
    } else if cards > 1 && are_ids(&numbered) {
        Ok(Some(numbered))
    } else if named.len() > 1 {
        Err(())
    } else {
        Ok(None)
    }
}

/// A heading without its only number, and that number.
fn lone_number(line: &str) -> Option<(String, &str)> {
    let number = line.trim_matches(|c: char| !c.is_ascii_digit());
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (line.replacen(number, "", 1), number))
}
