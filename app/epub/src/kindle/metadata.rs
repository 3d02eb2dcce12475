//! Title, author and language. A Kindle file names no series.

use super::header::{self, Header};
use crate::markup::{self, Element, Visitor};
use crate::metadata::{Record, Records};
use crate::{Metadata, limits, text};

/// The codes of the languages that Windows numbers from 1 on. Older books have only such a number.
const LANGUAGES: &str = "ar bg ca zh cs da de el en es fi fr he hu is it ja ko nl no pl pt rm ro ru hr sk sq sv th tr \
                         ur id uk be sl et lv lt tg fa vi";

pub fn of(header: &Header) -> Metadata {
    let numbered_language = header.language().and_then(|number| LANGUAGES.split(' ').nth(number.checked_sub(1)?));
    let titles = header.extras(header::TITLE).chain(header.name()).map(|it| ("title", it));
    let authors = header.extras(header::AUTHOR).map(|it| ("creator", it));
    let languages = header.extras(header::LANGUAGE).chain(numbered_language.map(str::as_bytes));
    let all = titles.chain(authors).chain(languages.map(|it| ("language", it)));
    Records(&all.map(|(key, value)| Record::plain(key, &words(header, value))).collect::<Vec<_>>()).metadata()
}

/// A title or a name. It is not markup, but many producers write `&amp;` and `&#8217;` in it.
pub fn words(header: &Header, bytes: &[u8]) -> String {
    struct Words(String);

    impl Visitor for Words {
        fn open(&mut self, _: &Element) {}

        fn text(&mut self, text: &str) {
            self.0.push_str(text);
        }
    }

    let bytes = bytes.get(..limits::LABEL_BYTES).unwrap_or(bytes);
    let bytes = markup::to_utf8(header.legacy_encoding().as_deref(), bytes).unwrap_or_default();
    let written = markup::decode(&bytes).unwrap_or_default();
    let mut words = Words(String::new());
    let has_entities = written.contains('&') && written.contains(';');
    if has_entities && markup::forgive(&written.replace('<', "&lt;"), &mut words).is_ok() {
        return text::label(&words.0);
    }
    text::label(&written)
}
