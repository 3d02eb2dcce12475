//! Kindle books: the older MOBI, KF8, and files that hold both. Any of them may be called `.mobi`, `.azw` or `.azw3`.
//!
//! Both kinds keep their markup as one long text, and point into it by counting bytes. They differ in how that text is
//! cut into pages, and in how a link is written.

mod header;
mod huffman;
mod index;
mod kf8;
mod links;
mod metadata;
mod mobi;
mod records;
mod text;

use std::io::Write;
use std::ops::Range;

use oracle_words::msg;

use self::header::Header;
use self::index::Index;
use self::kf8::Fragments;
use self::links::Pages;
use self::records::Records;
use crate::contents::{Contents, Entry};
use crate::edition::{self, Edition};
use crate::package::Landmark;
use crate::source::Source;
use crate::{Limit, Metadata, OtherFormat, Refusal, limits, markup};

/// What comes before a record's number in [`Metadata::cover`].
const PICTURE: &str = "record ";

pub struct Kindle<'a> {
    records: Records<'a>,
    /// In a file that holds both kinds, the KF8 book's, which keeps more of the publisher's markup.
    header: Header,
    /// Both kinds share the pictures that the first header points at.
    first_picture: Option<usize>,
}

/// All that the records say of the text. Places are counts of its bytes.
struct Unpacked {
    text: Vec<u8>,
    pages: Vec<Range<usize>>,
    /// `None` unless the book is KF8.
    fragments: Option<Fragments>,
    /// In reading order. `None` if the index is broken.
    listed: Option<Vec<Listed>>,
    /// Each landmark's kind and place.
    guide: Vec<(String, usize)>,
}

struct Listed {
    label: String,
    depth: usize,
    place: usize,
}

impl<'a> Kindle<'a> {
    pub fn open(source: Source<'a>) -> Result<Self, Refusal> {
        let mut records = Records::open(source)?;
        let first = Header::read(&mut records, 0)?;
        let first_picture = first.record(header::FIRST_PICTURE);
        // Tools that strip the KF8 half may leave the pointer to it.
        let kf8 = first.extra_number(header::KF8_HEADER).and_then(|number| Header::read(&mut records, number).ok());
        Ok(Self { header: kf8.filter(Header::is_kf8).unwrap_or(first), records, first_picture })
    }

    pub fn metadata(&self) -> Metadata {
        let picture = [header::COVER, header::THUMBNAIL].into_iter().find_map(|extra| self.header.extra_number(extra));
        let cover = self.first_picture.and_then(|first| first.checked_add(picture?));
        let cover = cover.filter(|number| *number < self.records.count()).map(|number| format!("{PICTURE}{number}"));
        Metadata { cover, ..metadata::of(&self.header) }
    }

    pub fn picture(mut self, path: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let number = path.strip_prefix(PICTURE).and_then(|number| number.parse().ok());
        number.filter(|number| *number < self.records.count()).map(|number| self.records.read(number)).transpose()
    }

    pub fn edition(mut self) -> Result<Edition, Refusal> {
        let Unpacked { text, pages, fragments, listed, guide } = self.unpack()?;
        let mut edition = Edition { metadata: self.metadata(), ..Edition::default() };
        if listed.is_none() {
            edition.warnings.push(msg!("reader-warning-index"));
        }
        let listed = listed.unwrap_or_default();
        let places = listed.iter().map(|entry| entry.place).chain(guide.iter().map(|(_, place)| *place));
        let pages = Pages::new(&text, pages, fragments.as_ref(), places);
        let encoding = self.header.legacy_encoding();
        for (number, page) in pages.markup().enumerate() {
            edition::append_page(&mut edition.flow, number, &markup::to_utf8(encoding.as_deref(), &page)?)?;
        }
        edition.flow.finish();

        let entry = |Listed { label, depth, place }| Entry { label, depth, target: pages.target(place) };
        edition.contents.push(Contents { entries: listed.into_iter().map(entry).collect(), ..Contents::default() });
        if let Some((_, place)) = guide.iter().find(|(kind, _)| kind == "toc" && fragments.is_none()) {
            mobi::add_contents_page(
                &mut edition.contents,
                &markup::to_utf8(encoding.as_deref(), &pages.markup_from(*place))?,
            )?;
        }
        let landmark = |(kind, place)| Some(Landmark { kind, target: pages.target(place)? });
        edition.landmarks = guide.into_iter().filter_map(landmark).collect();
        Ok(edition)
    }

    pub fn copy_text_only(mut self, copy: impl Write) -> Result<(), Refusal> {
        self.unpack()?;
        self.records.copy_those_read(copy)
    }

    fn unpack(&mut self) -> Result<Unpacked, Refusal> {
        if self.header.is_encrypted() {
            return Err(Refusal::Drm);
        }
        let mut text = text::unpack(&mut self.records, &self.header)?;
        if text.starts_with(b"%MOP") {
            return Err(OtherFormat::PrintReplica.into());
        }
        if crate::text::count_byte(&text, b'<') > limits::TAGS {
            return Err(Limit::Tags.into());
        }
        if !self.header.is_kf8() {
            let (pages, guide) = (mobi::pages(&text)?, mobi::guide(&text));
            return Ok(Unpacked { text, pages, fragments: None, listed: self.listed(None), guide });
        }
        let (skeletons, fragments) = (self.index(header::SKELETONS)?, self.index(header::FRAGMENTS)?);
        let fragments = Fragments::new(&fragments)?;
        let pages = kf8::assemble(&mut text, &skeletons, &fragments)?;
        let guide = self.index(header::GUIDE).map(|guide| kf8::guide(&guide, &fragments)).unwrap_or_default();
        Ok(Unpacked { text, pages, listed: self.listed(Some(&fragments)), fragments: Some(fragments), guide })
    }

    fn index(&mut self, field: usize) -> Result<Index, Refusal> {
        self.header.record(field).map_or(Ok(Index::default()), |first| Index::read(&mut self.records, first))
    }

    /// The index lists all parts before any chapter. Sorting by place needs none of its pointers, which could loop.
    fn listed(&mut self, fragments: Option<&Fragments>) -> Option<Vec<Listed>> {
        let index = self.index(header::CONTENTS).ok()?;
        let listed = index.entries.iter().filter_map(|entry| {
            let in_fragment = fragments.zip(entry.pair(index::SPAN)).and_then(|(all, at)| all.place(at));
            let label =
                entry.number(index::LABEL).and_then(|at| index.string(at)).map(|it| metadata::words(&self.header, it));
            Some(Listed {
                label: label.unwrap_or_default(),
                depth: entry.number(index::DEPTH).unwrap_or(0).min(limits::NESTING),
                place: in_fragment.or(entry.number(index::PLACE))?,
            })
        });
        let mut listed: Vec<_> = listed.collect();
        listed.sort_by_key(|entry| (entry.place, entry.depth));
        Some(listed)
    }
}
