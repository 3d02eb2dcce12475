//! Pupils' names: how they are kept, and when two spellings are one name.

use oracle_epub::unicode::{nfc, nfkd};
use oracle_quiz::scores::steers_display;

use crate::{HomeworkError, limits};

/// Text on one line, with nothing in it that can't be seen.
pub fn one_line(typed: &str) -> String {
    let seen: String = typed.chars().filter(|&c| c.is_whitespace() || !steers_display(c)).collect();
    nfc(&seen).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn checked(typed: &str) -> Result<String, HomeworkError> {
    let name = one_line(typed);
    if name.chars().count() > limits::NAME {
        Err(HomeworkError::NameTooLong(name.chars().take(20).collect()))
    } else if name.contains(char::is_alphanumeric) {
        Ok(name)
    } else {
        Err(HomeworkError::NoName)
    }
}

/// A name's words, without capitals, accents or punctuation.
pub fn words(name: &str) -> Vec<String> {
    let is_ignored = |c: &char| matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’');
    let plain: String = nfkd(name).chars().flat_map(char::to_lowercase).filter(|c| !is_ignored(c)).collect();
    plain.split([' ', ',', '.', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether each typed word is another word of the name, in any order.
pub fn is_part_of(typed: &[String], name: &[String]) -> bool {
    take_away(typed, name).is_some()
}

/// Like [`is_part_of`], but the last of several words may be cut short, as in "Zoë M."
pub fn is_short_for(typed: &[String], name: &[String]) -> bool {
    let Some((last, whole)) = typed.split_last().filter(|(_, whole)| !whole.is_empty()) else { return false };
    take_away(whole, name).is_some_and(|rest| rest.iter().any(|word| word.starts_with(last)))
}

fn take_away<'a>(typed: &[String], name: &'a [String]) -> Option<Vec<&'a String>> {
    let mut rest: Vec<_> = name.iter().collect();
    for word in typed {
        rest.remove(rest.iter().position(|other| *other == word)?);
    }
    Some(rest)
}

/// Ways to show a name, from the one that gives least away: "Zoë", "Zoë M.", "Zoë Mü." and so on.
pub fn short_forms(name: &str) -> Vec<String> {
    let in_order = name.split_once(',').map_or_else(|| name.to_owned(), |(last, first)| format!("{first} {last}"));
    let mut words = in_order.split_whitespace();
    let (first, last) = (words.next().unwrap_or_default(), words.next_back().unwrap_or_default());
    let cuts = last.char_indices().skip(1).filter_map(|(end, _)| last.get(..end));
    std::iter::once(first.to_owned()).chain(cuts.map(|start| format!("{first} {start}."))).collect()
}
