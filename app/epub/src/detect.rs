//! Tells what a file is from its bytes.

use memchr::memmem;

use crate::archive::Archive;
use crate::{Damage, Format, OtherFormat, Refusal};

pub fn other_format(head: &[u8]) -> Option<OtherFormat> {
    match head {
        [b'P', b'K', ..] => None,
        _ if head.get(60..68) == Some(b"TEXtREAd") => Some(OtherFormat::PalmDoc),
        _ if head.starts_with(b"CONT\x02") || head.starts_with(b"\xeaDRMION") => Some(OtherFormat::Kfx),
        _ if head.starts_with(b"TPZ") => Some(OtherFormat::Topaz),
        _ if head.starts_with(b"AT&TFORM") => Some(OtherFormat::Djvu),
        _ => memmem::find(head, b"%PDF-").map(|_| OtherFormat::Pdf),
    }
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
