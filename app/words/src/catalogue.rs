//! The words of one language.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    Argument, Message, msg,
    numbers::{self, Signs},
};

pub struct Catalogue {
    language: String,
    bundle: FluentBundle<FluentResource>,
    signs: Signs,
}

impl Catalogue {
    /// `language` is a tag such as `en`, and chooses the plural rules. A faulty entry in `source` is skipped.
    pub fn new(language: &str, source: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text would end up in file names and in the clipboard.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(numbers::marked(number)),
            _ => None,
        }));
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        let mut catalogue = Self { language: language.into(), bundle, signs: Signs::default() };
        catalogue.signs = Signs {
            group: catalogue.word(&msg!("number-group-sign")),
            groups_four_digits: catalogue.word(&msg!("number-group-from")) == "4",
            decimal: catalogue.word(&msg!("number-decimal-sign")),
        };
        catalogue
    }

    pub fn language(&self) -> &str {
        &self.language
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
        self.signs.put_in(&self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()))
    }

    pub fn has(&self, message: &Message) -> bool {
        self.bundle.has_message(&message.id)
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.as_str().into(),
            Argument::Number(number) => (*number).into(),
            Argument::Tenths(tenths) => numbers::from_tenths(*tenths).into(),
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
    fn numbers_have_the_catalogue_s_signs() {
        let written = |signs: &str| {
            let catalogue = Catalogue::new("es", format!("verbatim = {{ $text }}\n{signs}"));
            let numbers =
                [Argument::Number(1000), Argument::Number(-12_500), Argument::Tenths(123_456), Argument::Tenths(10)];
            numbers.map(|text| catalogue.word(&msg!("verbatim", text)))
        };
        assert_eq!(written(crate::ENGLISH), ["1,000", "-12,500", "12,345.6", "1.0"]);
        let spanish = "number-group-sign = { \".\" }\nnumber-group-from = 5\nnumber-decimal-sign = { \",\" }\n";
        assert_eq!(written(spanish), ["1000", "-12.500", "12.345,6", "1,0"]);
    }

    #[test]
    fn a_fraction_takes_the_plural_that_its_language_gives_it() {
        let source = "book-count = { $count ->\n [one] one\n *[other] other\n }\n";
        let form =
            |language| Catalogue::new(language, source.into()).word(&msg!("book-count", count = Argument::Tenths(15)));
        assert_eq!([form("en"), form("fr")], ["other", "one"]);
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
