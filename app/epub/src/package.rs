//! The package file: what the book is, which documents it has, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use crate::archive::{Archive, FileId};
use crate::href::{self, Target};
use crate::markup::{self, Element, Markup, Visitor};
use crate::metadata::{Record, Records};
use crate::{Damage, Limit, Metadata, Refusal, limits, text};

/// Metadata beyond this many records is keywords, and looking up refinements among them would be slow.
const RECORDS: usize = 2_000;

/// Fallbacks may lead in a circle.
const FALLBACKS: usize = 8;

pub struct Package {
    pub metadata: Metadata,
    pub spine: Vec<SpineItem>,
    pub nav: Option<FileId>,
    pub ncx: Option<FileId>,
    pub guide: Vec<Landmark>,
    /// What the spine names and the archive lacks.
    pub missing: Vec<String>,
    /// What it names that is no text, and has no fallback that is.
    pub unreadable: Vec<FileId>,
    pub style_sheets: Vec<FileId>,
}

#[derive(Clone, Copy)]
pub struct SpineItem {
    pub file: FileId,
    pub linear: bool,
    /// The picture or PDF whose fallback this is. A drawing that has none stands for itself.
    pub stands_for: Option<FileId>,
}

/// An entry of the EPUB 2 guide or of the EPUB 3 landmarks.
pub struct Landmark {
    pub kind: String,
    pub target: Target,
}

impl Package {
    pub fn read(archive: &mut Archive) -> Result<Self, Refusal> {
        let file = find_package(archive)?;
        let opf = Opf::parse(&archive.read_document(file)?)?;
        let base = archive.name(file);
        let locate = |item: &Item| archive.find(&href::resolve(base, &item.href).path);
        let by_id: BTreeMap<_, _> = opf.items.iter().map(|item| (item.id.as_str(), item)).collect();

        let mut order: Vec<_> =
            opf.spine.iter().map(|(id, linear)| (id, by_id.get(id.as_str()).copied(), *linear)).collect();
        if order.iter().all(|(_, item, _)| item.is_none()) {
            let pages = opf.items.iter().filter(|item| item.media_type.contains("html"));
            order = pages.map(|item| (&item.id, Some(item), true)).collect();
        }
        let (mut spine, mut missing, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
        let mut unreadable = Vec::new();
        for (id, named, linear) in order {
            let fallbacks = std::iter::successors(named, |item| by_id.get(item.fallback.as_deref()?).copied());
            let fallbacks = || fallbacks.clone().take(FALLBACKS);
            let item = fallbacks().find(|it| it.may_hold_text()).or_else(|| fallbacks().find(|it| it.is_drawing()));
            if named.is_some() && item.is_none() {
                unreadable.extend(named.and_then(locate));
                continue;
            }
            let stands_for = named.filter(|named| !named.may_hold_text()).and_then(locate);
            match item.and_then(locate) {
                Some(file) if seen.insert(file) => spine.push(SpineItem { file, linear, stands_for }),
                Some(_) => {}
                None => missing.push(item.map_or(id, |item| &item.href).clone()),
            }
        }

        let nav = opf.items.iter().find(|item| item.is_nav).and_then(locate);
        let ncx = opf.items.iter().find(|item| item.media_type.contains("ncx")).and_then(locate);
        let cover = opf.covers().find_map(locate).map(|file| archive.name(file).to_owned());
        Ok(Self {
            metadata: Metadata { cover, ..Records(&opf.records).metadata() },
            spine,
            nav,
            ncx: ncx.or_else(|| archive.find_by_ending(".ncx")),
            guide: (opf.guide.iter())
                .map(|(kind, href)| Landmark { kind: kind.clone(), target: href::resolve(base, href) })
                .collect(),
            missing,
            unreadable,
            style_sheets: opf.items.iter().filter(|item| item.media_type == "text/css").filter_map(locate).collect(),
        })
    }
}

/// The metadata of a package file that stands alone.
pub fn metadata_of(opf: &[u8]) -> Result<Metadata, Refusal> {
    let opf = Opf::parse(&Markup { bytes: opf.into(), fallback: markup::forgive })?;
    if opf.records.is_empty() {
        return Err(Refusal::Damaged(Damage::NoMetadata));
    }
    Ok(Records(&opf.records).metadata())
}

fn find_package(archive: &mut Archive) -> Result<FileId, Refusal> {
    struct Container(Option<String>);

    impl Visitor for Container {
        fn open(&mut self, element: &Element) {
            let is_package = element.attribute("media-type").is_none_or(|kind| kind.contains("oebps"));
            if element.name == "rootfile" && is_package && self.0.is_none() {
                self.0 = element.attribute("full-path").map(text::label);
            }
        }
    }

    let mut named = None;
    if let Some(file) = archive.find_by_ending("meta-inf/container.xml") {
        let mut container = Container(None);
        markup::walk(&archive.read_document(file)?, &mut container)?;
        named =
            container.0.and_then(|path| archive.find(&href::resolve(archive.name(file), &format!("../{path}")).path));
    }
    named.or_else(|| archive.find_by_ending(".opf")).ok_or_else(|| crate::detect::why_no_package(archive))
}

struct Item {
    id: String,
    href: String,
    media_type: String,
    fallback: Option<String>,
    is_nav: bool,
    is_cover: bool,
}

impl Item {
    fn may_hold_text(&self) -> bool {
        !["image/", "audio/", "video/", "font/", "text/css", "application/pdf"]
            .iter()
            .any(|kind| self.media_type.starts_with(kind))
            && (self.fallback.is_none() || self.media_type.contains("html"))
    }

    fn is_drawing(&self) -> bool {
        self.media_type.starts_with("image/svg")
    }
}

#[derive(Default)]
struct Opf {
    records: Vec<Record>,
    items: Vec<Item>,
    /// Each item's id, and whether it is linear.
    spine: Vec<(String, bool)>,
    /// Each reference's type and link.
    guide: Vec<(String, String)>,
    depth: usize,
    /// The depth of the record whose text is being read.
    record_depth: Option<usize>,
    /// A `<collection>` has metadata of its own, which comes after the book's.
    past_metadata: bool,
}

impl Opf {
    fn parse(document: &Markup) -> Result<Self, Refusal> {
        let mut opf = Self::default();
        markup::walk(document, &mut opf)?;
        Ok(opf)
    }

    /// The pictures that may be the cover, likeliest first.
    fn covers(&self) -> impl Iterator<Item = &Item> {
        let images = self.items.iter().filter(|it| it.media_type.starts_with("image/"));
        let named = Records(&self.records).first("cover");
        let is_called_cover = |item: &&Item| {
            let names = format!("{} {}", item.id, href::file_name(&item.href)).to_ascii_lowercase();
            names.contains("cover") && !names.contains("back")
        };
        (images.clone().filter(|item| item.is_cover))
            .chain(images.clone().filter(move |item| named.is_some_and(|name| name == item.id || name == item.href)))
            .chain(images.filter(is_called_cover))
    }
}

impl Visitor for Opf {
    fn open(&mut self, element: &Element) {
        self.depth += 1;
        let owned = |name| element.attribute(name).map(text::label).unwrap_or_default();
        match element.name {
            "title" | "creator" | "language" | "meta" if !self.past_metadata && self.records.len() < RECORDS => {
                self.records.push(Record::new(element));
                self.record_depth = Some(self.depth);
            }
            "collection" => self.past_metadata = true,
            "item" => self.items.push(Item {
                id: owned("id"),
                href: element.attribute("href").map(href::bounded).unwrap_or_default().to_owned(),
                media_type: owned("media-type").to_ascii_lowercase(),
                fallback: element.attribute("fallback").map(text::label),
                is_nav: element.has_word("properties", "nav"),
                is_cover: element.has_word("properties", "cover-image"),
            }),
            "itemref" => self.spine.push((owned("idref"), !element.has_word("linear", "no"))),
            "reference" => self.guide.push((owned("type").to_ascii_lowercase(), owned("href"))),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if let Some(record) = self.records.last_mut().filter(|_| self.record_depth.is_some()) {
            text::append_to_label(&mut record.value, text);
        }
    }

    fn close(&mut self) {
        self.record_depth.take_if(|depth| *depth == self.depth);
        self.depth -= 1;
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.items.len().max(self.spine.len()).max(self.guide.len()) > limits::ENTRIES {
            return Err(Refusal::TooLarge(Limit::Items));
        }
        Ok(())
    }
}
