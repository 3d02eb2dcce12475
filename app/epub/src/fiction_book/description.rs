//! The metadata in `<title-info>`. The rest of the description is about the original, the printed book or the file.

use crate::markup::{self, Element, Markup, Visitor};
use crate::metadata::{Record, Records};
use crate::{Metadata, Refusal, href, text};

/// No real book has more authors.
const AUTHORS: usize = 100;

pub fn read(description: &[u8]) -> Result<Metadata, Refusal> {
    let mut reader = Reader::default();
    super::check_tags(description)?;
    markup::walk(&Markup { bytes: description.into(), fallback: markup::forgive }, &mut reader)?;
    let Reader { title, language, authors, series, cover, .. } = reader;
    let mut records = vec![Record::plain("title", &title), Record::plain("language", &language)];
    records.extend(authors.iter().map(|author| Record::plain("creator", &author.name())));
    if let Some((name, number)) = series {
        records.extend([Record::plain("calibre:series", &name), Record::plain("calibre:series_index", &number)]);
    }
    Ok(Metadata { cover, ..Records(&records).metadata() })
}

#[derive(Default)]
struct Author {
    first: String,
    middle: String,
    last: String,
    nickname: String,
}

impl Author {
    fn name(&self) -> String {
        let name = text::label(&format!("{} {} {}", self.first, self.middle, self.last));
        if name.is_empty() { self.nickname.clone() } else { name }
    }
}

#[derive(Clone, Copy, Default)]
enum Within {
    #[default]
    Outside,
    Ignored,
    TitleInfo,
    Title,
    Language,
    Cover,
    Author,
    Name(fn(&mut Author) -> &mut String),
}

#[derive(Default)]
struct Reader {
    open: Vec<Within>,
    title: String,
    language: String,
    authors: Vec<Author>,
    /// The name of the series, and the book's number in it.
    series: Option<(String, String)>,
    /// The id of the picture.
    cover: Option<String>,
}

impl Visitor for Reader {
    fn open(&mut self, element: &Element) {
        let owned = |name| element.attribute(name).map(text::label).filter(|value| !value.is_empty());
        let within = match (self.open.last().copied().unwrap_or_default(), element.name) {
            (Within::Outside, "title-info") => Within::TitleInfo,
            (Within::Outside, _) => Within::Outside,
            (Within::TitleInfo, "book-title") if self.title.is_empty() => Within::Title,
            (Within::TitleInfo, "lang") if self.language.is_empty() => Within::Language,
            (Within::TitleInfo, "coverpage") => Within::Cover,
            (Within::TitleInfo, "author") if self.authors.len() < AUTHORS => {
                self.authors.push(Author::default());
                Within::Author
            }
            (Within::TitleInfo, "sequence") if self.series.is_none() => {
                self.series = owned("name").map(|name| (name, owned("number").unwrap_or_default()));
                Within::Ignored
            }
            (Within::Cover, "image") if self.cover.is_none() => {
                let id = element.attribute("href").and_then(|link| href::bounded(link).strip_prefix('#'));
                self.cover = id.map(String::from);
                Within::Ignored
            }
            (Within::Author, "first-name") => Within::Name(|author| &mut author.first),
            (Within::Author, "middle-name") => Within::Name(|author| &mut author.middle),
            (Within::Author, "last-name") => Within::Name(|author| &mut author.last),
            (Within::Author, "nickname") => Within::Name(|author| &mut author.nickname),
            _ => Within::Ignored,
        };
        self.open.push(within);
    }

    fn text(&mut self, text: &str) {
        let field = match (self.open.last(), self.authors.last_mut()) {
            (Some(Within::Title), _) => &mut self.title,
            (Some(Within::Language), _) => &mut self.language,
            (Some(Within::Name(part)), Some(author)) => part(author),
            _ => return,
        };
        text::append_to_label(field, text);
    }

    fn close(&mut self) {
        self.open.pop();
    }
}
