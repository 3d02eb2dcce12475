//! Writes small EPUBs.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n the cover inside";

#[derive(Clone, Default)]
pub struct Epub {
    pub title: Option<String>,
    pub metadata: String,
    /// Each a title and its paragraphs.
    pub chapters: Vec<(String, Vec<String>)>,
    pub has_cover: bool,
}

impl Epub {
    /// Four chapters of ten passages, which no book of another title shares.
    pub fn titled(title: &str) -> Self {
        let chapters = ["The Harbour", "The Storm", "The Island", "The Return"].map(|chapter| {
            let paragraph = |number| {
                format!(
                    "“Hold the lantern higher,” Mara whispered. It was watch number {number} of {chapter} in {title}, \
                     and nobody on board had slept since the wind had turned against them."
                )
            };
            (chapter.to_owned(), (1..=10).map(paragraph).collect())
        });
        Self { title: Some(title.into()), chapters: chapters.into(), ..Self::default() }
    }

    pub fn in_series(mut self, name: &str, position: &str) -> Self {
        self.metadata += &series_tags(name, position);
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let each = |line: &dyn Fn(usize, &str) -> String| -> String {
            self.chapters.iter().enumerate().map(|(number, (title, _))| line(number, title)).collect()
        };
        let title = self.title.as_ref().map(|title| format!("<dc:title>{title}</dc:title>")).unwrap_or_default();
        let cover = r#"<item id="cover" href="cover.png" media-type="image/png" properties="cover-image"/>"#;
        let manifest = format!(
            r#"<manifest><item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>{}{}
            </manifest><spine>{}</spine>"#,
            if self.has_cover { cover } else { "" },
            each(&|n, _| format!(r#"<item id="c{n}" href="c{n}.xhtml" media-type="application/xhtml+xml"/>"#)),
            each(&|n, _| format!(r#"<itemref idref="c{n}"/>"#)),
        );
        let links = each(&|n, title| format!(r#"<li><a href="c{n}.xhtml">{title}</a></li>"#));

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, bytes: &[u8]| {
            zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(bytes).unwrap();
        };
        add("mimetype", b"application/epub+zip");
        add(
            "META-INF/container.xml",
            br#"<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0"><rootfiles>
            <rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"#,
        );
        add("book.opf", package(&(title + &self.metadata), &manifest).as_bytes());
        add("nav.xhtml", page(&format!(r#"<nav epub:type="toc"><ol>{links}</ol></nav>"#)).as_bytes());
        add("cover.png", PNG);
        for (number, (title, paragraphs)) in self.chapters.iter().enumerate() {
            let body = format!("<h1>{title}</h1><p>{}</p>", paragraphs.join("</p><p>"));
            add(&format!("c{number}.xhtml"), page(&body).as_bytes());
        }
        zip.finish().unwrap().into_inner()
    }
}

pub fn series_tags(name: &str, position: &str) -> String {
    format!(r#"<meta name="calibre:series" content="{name}"/><meta name="calibre:series_index" content="{position}"/>"#)
}

pub fn package(metadata: &str, rest: &str) -> String {
    format!(
        r#"<package xmlns="http://www.idpf.org/2007/opf" version="3.0">
        <metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:language>en</dc:language>{metadata}</metadata>
        {rest}</package>"#
    )
}

fn page(body: &str) -> String {
    format!(
        r#"<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"><body>{body}</body></html>"#
    )
}
