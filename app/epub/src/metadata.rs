//! Title, author, language and series, from the records in a package's `<metadata>`.

use crate::markup::Element;
use crate::{Metadata, SeriesTag, text};

/// A Dublin Core element, or a `<meta>` of either EPUB version.
#[derive(Debug, Default)]
pub struct Record {
    /// The element's name, or the meta's `property` or `name`.
    pub key: String,
    pub value: String,
    id: Option<String>,
    refines: Option<String>,
    role: Option<String>,
}

impl Record {
    /// Makes the record that a package's element named `key` would give, for formats that have no package.
    pub fn plain(key: &str, value: &str) -> Self {
        Self { key: key.into(), value: text::label(value), ..Self::default() }
    }

    pub fn new(element: &Element) -> Self {
        let owned = |name| element.attribute(name).map(text::label);
        let key = (element.name == "meta").then(|| owned("property").or_else(|| owned("name"))).flatten();
        Self {
            key: key.unwrap_or_else(|| element.name.to_owned()).to_ascii_lowercase(),
            value: owned("content").unwrap_or_default(),
            id: owned("id"),
            refines: owned("refines").map(|id| id.trim_start_matches('#').to_owned()),
            role: owned("role"),
        }
    }
}

pub struct Records<'a>(pub &'a [Record]);

impl<'a> Records<'a> {
    pub fn metadata(&self) -> Metadata {
        Metadata {
            title: self.title(),
            author: self.author(),
            language: self.first("language").filter(|code| !code.eq_ignore_ascii_case("und")).map(String::from),
            series: self.collection().or_else(|| self.calibre_series()),
            cover: None,
        }
    }

    pub fn first(&self, key: &'a str) -> Option<&'a str> {
        self.all(key).next().map(|record| record.value.trim_end())
    }

    fn all(&self, key: &'a str) -> impl Iterator<Item = &'a Record> + use<'a> {
        self.0.iter().filter(move |record| record.key == key && record.refines.is_none() && !record.value.is_empty())
    }

    fn refinement(&self, of: &Record, key: &str) -> Option<&'a str> {
        let id = of.id.as_ref()?;
        let found = self.0.iter().find(|record| record.key == key && record.refines.as_ref() == Some(id));
        found.map(|record| record.value.trim_end())
    }

    fn title(&self) -> Option<String> {
        let of_type = |wanted| self.all("title").find(|title| self.refinement(title, "title-type") == wanted);
        let title = of_type(Some("main")).or_else(|| of_type(None)).or_else(|| self.all("title").next())?;
        known(&title.value).map(String::from)
    }

    fn author(&self) -> Option<String> {
        let is_author = |creator: &&Record| {
            creator.role.as_deref().or_else(|| self.refinement(creator, "role")).is_none_or(|role| role == "aut")
        };
        let names: Vec<_> = self.all("creator").filter(is_author).filter_map(|it| known(&it.value)).collect();
        (!names.is_empty()).then(|| text::label(&names.join(", ")))
    }

    /// A collection of type `set`, such as a publisher's hundred best novels, is not a series.
    fn collection(&self) -> Option<SeriesTag> {
        let of_type =
            |wanted| self.all("belongs-to-collection").find(|it| self.refinement(it, "collection-type") == wanted);
        let collection =
            of_type(Some("series")).or_else(|| self.calibre_series().is_none().then(|| of_type(None))?)?;
        let position = self.refinement(collection, "group-position").and_then(position);
        Some(SeriesTag { name: collection.value.trim_end().to_owned(), position })
    }

    fn calibre_series(&self) -> Option<SeriesTag> {
        let name = self.first("calibre:series")?.to_owned();
        Some(SeriesTag { name, position: self.first("calibre:series_index").and_then(position) })
    }
}

/// Converters write "Unknown" where they have nothing.
fn known(value: &str) -> Option<&str> {
    Some(value.trim_end()).filter(|value| !value.eq_ignore_ascii_case("unknown"))
}

/// Calibre writes the second book's position as `2.0`.
fn position(written: &str) -> Option<String> {
    let is_number = written.split('.').all(|step| !step.is_empty() && step.bytes().all(|byte| byte.is_ascii_digit()));
    let whole = written.split_once('.').filter(|(_, rest)| rest.bytes().all(|byte| byte == b'0'));
    is_number.then(|| whole.map_or(written, |(whole, _)| whole).to_owned())
}
