//! Reads XML, XHTML and tag soup alike as one balanced stream of elements and text.

mod encoding;
mod entities;
mod soup;
mod xml;

use std::borrow::Cow;

pub use encoding::{decode, to_utf8};
pub use soup::walk as forgive;

use crate::{Damage, Limit, Refusal};

/// An opening tag. Names come without their prefix, so `dc:title` is `title` and `epub:type` is `type`.
pub struct Element<'a> {
    /// In lower case.
    pub name: &'a str,
    pub attributes: &'a [(&'a str, &'a str)],
}

impl<'a> Element<'a> {
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| *value)
    }

    /// Whether the attribute is a list of words that holds `word`.
    pub fn has_word(&self, name: &str, word: &str) -> bool {
        self.attribute(name).is_some_and(|list| list.split_ascii_whitespace().any(|it| it.eq_ignore_ascii_case(word)))
    }
}

/// Gets one `close` for each `open`, however broken the document is.
pub trait Visitor {
    fn open(&mut self, element: &Element);

    fn text(&mut self, _text: &str) {}

    fn close(&mut self) {}

    /// The limit that the visitor has passed, if any. Asked often, to stop the walk early.
    fn check_limits(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Walks a document that the XML parser won't take. The caller names one, so that a build can leave [`forgive`] out.
pub type Fallback = fn(&str, &mut dyn Visitor) -> Result<(), Refusal>;

pub fn refuse(_: &str, _: &mut dyn Visitor) -> Result<(), Refusal> {
    Err(Refusal::Damaged(Damage::NotPlainXml))
}

/// A document that is yet to be parsed.
pub struct Markup<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub fallback: Fallback,
}

pub fn walk(markup: &Markup, visitor: &mut dyn Visitor) -> Result<(), Refusal> {
    let text = encoding::decode(&markup.bytes)?;
    let text = entities::expand(text.trim_start());
    match xml::parse(&text) {
        Some(document) => xml::walk(&document, visitor)?,
        None => (markup.fallback)(&text, visitor)?,
    }
    visitor.check_limits()
}

fn too_deep() -> Refusal {
    Refusal::TooLarge(Limit::Nesting)
}
