//! Tells what a file is from its bytes.

use memchr::memmem;

use crate::archive::{Archive, FileId};
use crate::{Damage, Format, OtherFormat, Refusal, markup};

/// How many of a file's first bytes are looked at.
pub const HEAD: u64 = 4096;

pub enum Kind {
    /// A ZIP archive is known by its end, so this is any file that shows no other sign.
    Zip,
    Kindle,
    FictionBook,
}

pub fn kind(head: &[u8]) -> Result<Kind, OtherFormat> {
    // A Kindle file opens with its title, which may look like any other format's sign.
    match head.get(60..68) {
        _ if head.starts_with(b"PK\x03\x04") => Ok(Kind::Zip),
        Some(b"BOOKMOBI") => Ok(Kind::Kindle),
        Some(b"TEXtREAd") => Err(OtherFormat::PalmDoc),
        _ if matches!(head, [b'C', b'O', b'N', b'T', 0..=8, ..]) || head.starts_with(b"\xeaDRMION") => {
            Err(OtherFormat::Kfx)
        }
        _ if head.starts_with(b"TPZ") => Err(OtherFormat::Topaz),
        _ if head.starts_with(b"AT&TFORM") => Err(OtherFormat::Djvu),
        _ if markup::decode(head).is_ok_and(|text| text.contains("<FictionBook")) => Ok(Kind::FictionBook),
        _ if memmem::find(head, b"%PDF-").is_some() => Err(OtherFormat::Pdf),
        _ => Ok(Kind::Zip),
    }
}

/// An EPUB may carry the FB2 that it was made from.
pub fn zipped_fiction_book(archive: &Archive) -> Option<FileId> {
    let is_epub = || ["meta-inf/container.xml", ".opf"].iter().any(|ending| archive.find_by_ending(ending).is_some());
    archive.find_only(".fb2").filter(|_| !is_epub())
}

pub fn why_no_zip(head: &[u8]) -> Damage {
    if head.is_empty() {
        Damage::Empty
    } else if head.starts_with(b"PK") {
        Damage::CutShort
    } else if memmem::find(&head.to_ascii_lowercase(), b"<html").is_some() {
        Damage::WebPage
    } else {
        Damage::NoBook
    }
}

pub fn why_no_package(archive: &Archive) -> Refusal {
    let others = [
        ("word/document.xml", OtherFormat::Word),
        ("meta-inf/manifest.xml", OtherFormat::OpenDocument),
        (".kfx", OtherFormat::Kfx),
    ];
    let holds = |ending| archive.find_by_ending(ending).is_some();
    match others.into_iter().find(|(ending, _)| holds(ending)) {
        Some((_, format)) => format.into(),
        None if Format::endings().any(holds) => Refusal::Zipped,
        None => Damage::NoPackage.into(),
    }
}
