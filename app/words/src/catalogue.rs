//! The words of one language.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Argument, Message, msg};

/// The English catalogue. It is not in the WASM: a page fetches its catalogue as a file.
#[cfg(not(target_arch = "wasm32"))]
pub const ENGLISH: &str = include_str!("../en.ftl");
#[cfg(target_arch = "wasm32")]
const ENGLISH: &str = "";

static CURRENT: OnceLock<Catalogue> = OnceLock::new();

/// Gives the browser its words. Call it once, before anything is shown.
pub fn install(catalogue: Catalogue) {
    CURRENT.get_or_init(|| catalogue);
}

/// The tag of the language that messages are worded in.
pub fn language() -> &'static str {
    &current().language
}

pub(crate) fn current() -> &'static Catalogue {
    CURRENT.get_or_init(|| Catalogue::new("en", ENGLISH.into()))
}

pub struct Catalogue {
    language: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// `language` is a tag such as `en`, and chooses the plural rules. A faulty entry in `source` is skipped.
    pub fn new(language: &str, source: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would end up in file names and in the clipboard.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as i64)),
            _ => None,
        }));
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        Self { language: language.into(), bundle }
    }

    /// A message that the catalogue lacks comes out as its id.
    pub fn word(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.id).and_then(|entry| entry.value()) else {
            return message.id.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            arguments.set(name.as_ref(), self.value(argument));
        }
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    pub fn has(&self, message: &Message) -> bool {
        self.bundle.has_message(&message.id)
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.as_str().into(),
            Argument::Number(number) => (*number).into(),
            Argument::Message(message) => self.word(message).into(),
            Argument::List(items) => self.list(items).into(),
        }
    }

    fn list(&self, items: &[Argument]) -> String {
        let mut worded: Vec<_> = items.iter().map(|item| self.word(&msg!("verbatim", text = item))).collect();
        let last = worded.pop().unwrap_or_default();
        if worded.is_empty() {
            return last;
        }
        self.word(&msg!("list-end", first = worded.join(&self.word(&msg!("list-comma"))), last))
    }
}

/// "2,000".
fn grouped(number: i64) -> String {
    let mut digits = number.unsigned_abs().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    if number < 0 { format!("-{digits}") } else { digits }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_people_write_them() {
        let written = [0, 1, 999, 1000, 1_234_567].map(|count| msg!("book-count", count).to_string());
        assert_eq!(written, ["0 books", "1 book", "999 books", "1,000 books", "1,234,567 books"]);
    }

    #[test]
    fn plurals_follow_the_catalogue_s_language() {
        let source = "book-count = { $count ->\n [one] { $count } livre\n *[other] { $count } livres\n }\n";
        let french = Catalogue::new("fr", source.into());
        assert_eq!([0, 2].map(|count| french.word(&msg!("book-count", count))), ["0 livre", "2 livres"]);
    }

    #[test]
    fn a_list_has_commas_and_one_and() {
        let list = |items: &[&str]| msg!("verbatim", text = items.to_vec()).to_string();
        assert_eq!([list(&["a"]), list(&["a", "b"]), list(&["a", "b", "c"])], ["a", "a and b", "a, b and c"]);
    }

    #[test]
    fn a_player_s_text_is_never_read_as_a_message() {
        assert_eq!(Message::verbatim("{ $count } <b>").to_string(), "{ $count } <b>");
    }
}
