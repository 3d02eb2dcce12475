//! Builds small EPUBs, and checks that all of their story and nothing else is read.

use std::io::{Cursor, Write};

use oracle_epub::{BlockKind, Book};
use zip::write::SimpleFileOptions;

const STORY: &str = "The ferry left at dawn with nobody on the deck, and the gulls went after it as far as the bar, \
                     where the water turned from brown to grey.";
/// In the same voice as the story, so that only titles, markup and place can give it away.
const OTHER: &str = "The lamp stood at the window all that winter, and the carters who came over the pass by night \
                     learned to steer by it without knowing whose it was.";
const SHOP_TALK: &str = "The author wrote this novel over nine winters. It was first published in a literary review, \
                         and readers have asked for a sequel ever since.";

fn paragraphs(text: &str, count: usize) -> String {
    format!("<p>{text}</p>").repeat(count)
}

/// Paragraphs that must be read.
pub fn story(count: usize) -> String {
    paragraphs(STORY, count)
}

/// Paragraphs that must not be read, though they sound like story.
pub fn other(count: usize) -> String {
    paragraphs(OTHER, count)
}

/// Paragraphs that must not be read, and talk about the book.
pub fn shop_talk(count: usize) -> String {
    paragraphs(SHOP_TALK, count)
}

pub fn heading(text: &str) -> String {
    format!("<h2>{text}</h2>")
}

pub fn xhtml(body: &str) -> String {
    format!(
        r#"<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
           <head><title>The Twelfth Crate</title></head><body>{body}</body></html>"#
    )
}

pub fn zip<N: AsRef<str>, B: AsRef<[u8]>>(files: &[(N, B)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.as_ref(), SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[derive(Clone)]
pub struct Epub {
    pub metadata: String,
    /// Goes into the manifest, and after the spine.
    pub manifest: String,
    pub guide: String,
    /// Lists the entries in an NCX, in place of a navigation document.
    pub uses_ncx: bool,
    pub other_files: Vec<(String, Vec<u8>)>,
    pages: Vec<Page>,
    /// Each entry's depth, label and link.
    entries: Vec<(usize, String, String)>,
}

#[derive(Clone)]
struct Page {
    name: String,
    bytes: Vec<u8>,
    linear: bool,
}

impl Epub {
    pub fn new() -> Self {
        Self::in_language("en")
    }

    pub fn in_language(code: &str) -> Self {
        Self {
            metadata: format!(
                "<dc:title>The Twelfth Crate</dc:title><dc:creator>Ann Author</dc:creator><dc:language>{code}</dc:language>"
            ),
            manifest: String::new(),
            guide: String::new(),
            uses_ncx: false,
            other_files: Vec::new(),
            pages: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// Adds a document to the spine as it is.
    pub fn raw(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.pages.push(Page { name: name.into(), bytes: bytes.into(), linear: true });
        self
    }

    /// Adds a page that the contents omit.
    pub fn unlisted(self, body: &str) -> Self {
        let name = format!("page{}.xhtml", self.pages.len());
        self.raw(&name, xhtml(body))
    }

    /// Lists the last page. Each `>` before the label nests the entry one deeper.
    pub fn entry(mut self, label: &str, fragment: &str) -> Self {
        let link = format!("{}{fragment}", self.pages.last().unwrap().name);
        let text = label.trim_start_matches('>');
        self.entries.push((label.len() - text.len(), text.into(), link));
        self
    }

    pub fn page(self, label: &str, body: &str) -> Self {
        self.unlisted(body).entry(label, "")
    }

    pub fn not_linear(mut self) -> Self {
        self.pages.last_mut().unwrap().linear = false;
        self
    }

    /// A page of story for each label.
    pub fn chapters(self, labels: &[&str]) -> Self {
        labels.iter().fold(self, |epub, label| epub.page(label, &story(4)))
    }

    /// A page for each label, as long as a chapter, that is not story.
    pub fn matter(self, labels: &[&str]) -> Self {
        labels.iter().fold(self, |epub, label| epub.page(label, &other(4)))
    }

    /// A page that holds only its title.
    pub fn divider(self, label: &str) -> Self {
        self.page(label, &heading(label.trim_start_matches('>')))
    }

    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let (mut items, mut spine) = (self.manifest.clone(), String::new());
        for (index, Page { name, linear, .. }) in self.pages.iter().enumerate() {
            items += &format!(r#"<item id="i{index}" href="{name}" media-type="application/xhtml+xml"/>"#);
            spine += &format!(r#"<itemref idref="i{index}" linear="{}"/>"#, if *linear { "yes" } else { "no" });
        }
        let (name, attributes) = match self.uses_ncx {
            true => ("toc.ncx", r#"media-type="application/x-dtbncx+xml""#),
            false => ("nav.xhtml", r#"media-type="application/xhtml+xml" properties="nav""#),
        };
        let Self { metadata, guide, .. } = self;
        let opf = format!(
            r#"<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
               <metadata>{metadata}</metadata><manifest>{items}<item id="toc" href="{name}" {attributes}/></manifest>
               <spine>{spine}</spine><guide>{guide}</guide></package>"#
        );
        let container = r#"<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>"#;
        let mut files = vec![
            ("META-INF/container.xml".into(), container.into()),
            ("OPS/book.opf".into(), opf.into_bytes()),
            (format!("OPS/{name}"), self.contents().into_bytes()),
        ];
        files.extend(self.pages.iter().map(|page| (format!("OPS/{}", page.name), page.bytes.clone())));
        files.extend(self.other_files.clone());
        files
    }

    fn contents(&self) -> String {
        let close = if self.uses_ncx { "</navPoint>" } else { "</ol></li>" };
        let (mut list, mut open) = (String::new(), 0);
        for (depth, label, link) in &self.entries {
            list += &close.repeat(open - depth);
            list += &match self.uses_ncx {
                true => format!(r#"<navPoint><navLabel><text>{label}</text></navLabel><content src="{link}"/>"#),
                false => format!(r#"<li><a href="{link}">{label}</a><ol>"#),
            };
            open = depth + 1;
        }
        list += &close.repeat(open);
        match self.uses_ncx {
            true => format!("<ncx><navMap>{list}</navMap></ncx>"),
            false => xhtml(&format!(r#"<nav epub:type="toc"><ol>{list}</ol></nav>"#)),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        zip(&self.files())
    }

    /// Reads the book, and checks that it has every paragraph of `story` and none of `other` or `shop_talk`.
    #[track_caller]
    pub fn read(&self) -> Book {
        let book = oracle_epub::read(&self.bytes()).unwrap();
        let written: usize =
            self.pages.iter().map(|it| String::from_utf8_lossy(&it.bytes).matches(STORY).count()).sum();
        let read = |wanted| paragraphs_of(&book).iter().filter(|text| **text == wanted).count();
        let outline = format!("\nchapters: {:?}\nleft out: {:?}", titles_of(&book), book.left_out);
        assert_eq!(read(OTHER) + read(SHOP_TALK), 0, "it read text that is not story{outline}");
        assert_eq!(read(STORY), written, "it lost some of the story{outline}");
        book
    }

    #[track_caller]
    pub fn titles(&self) -> Vec<String> {
        titles_of(&self.read())
    }
}

pub fn titles_of(book: &Book) -> Vec<String> {
    book.chapters.iter().map(|chapter| chapter.title.clone()).collect()
}

pub fn paragraphs_of(book: &Book) -> Vec<&str> {
    let blocks = book.chapters.iter().flat_map(|chapter| &chapter.blocks);
    blocks.filter(|block| block.kind == BlockKind::Paragraph).map(|block| block.text.as_str()).collect()
}

pub fn passage_counts(book: &Book) -> Vec<usize> {
    book.chapters.iter().map(|chapter| chapter.blocks.iter().filter(|block| block.is_passage()).count()).collect()
}
