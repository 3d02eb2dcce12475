//! Tells locked books from those that only obfuscate their fonts.

use std::collections::BTreeSet;

use crate::archive::{Archive, FileId};
use crate::markup::{self, Element, Visitor};
use crate::{Refusal, href};

/// The files that Adobe, Readium LCP, Apple and Kobo keep their licences in. They often outlive the lock itself.
const LICENCES: [&str; 3] = ["rights.xml", "meta-inf/license.lcpl", "meta-inf/sinf.xml"];

/// Refuses a book that lists any of `documents` as encrypted.
pub fn check(archive: &mut Archive, documents: &[FileId]) -> Result<(), Refusal> {
    struct Encrypted<'a, 'b> {
        archive: &'a Archive<'b>,
        list_path: &'a str,
        files: BTreeSet<FileId>,
    }

    impl Visitor for Encrypted<'_, '_> {
        fn open(&mut self, element: &Element) {
            if let Some(uri) = element.attribute("uri").filter(|_| element.name == "cipherreference") {
                let path = href::resolve(self.list_path, &format!("../{}", href::bounded(uri))).path;
                self.files.extend(self.archive.find(&path));
            }
        }
    }

    let Some(list) = archive.find_by_ending("meta-inf/encryption.xml") else { return Ok(()) };
    let document = archive.read_document(list)?;
    let mut encrypted = Encrypted { archive, list_path: archive.name(list), files: BTreeSet::new() };
    markup::walk(&document, &mut encrypted)?;
    let listed = encrypted.files;
    // The list, too, may outlive the lock, so the documents have the last word.
    for &document in documents.iter().filter(|document| listed.contains(document)) {
        if !archive.read(document).is_ok_and(|bytes| !is_scrambled(&bytes)) {
            return Err(Refusal::Drm);
        }
    }
    Ok(())
}

pub fn has_licence(archive: &Archive) -> bool {
    LICENCES.iter().any(|name| archive.find_by_ending(name).is_some())
}

/// Whether a document is noise. One in ten random bytes is a control character, and text has next to none.
pub fn is_scrambled(bytes: &[u8]) -> bool {
    let sample = bytes.get(..1024).unwrap_or(bytes);
    let is_utf16 = matches!(sample, [0xFF, 0xFE, _, 0, ..] | [0xFE, 0xFF, 0, ..] | [b'<', 0, ..] | [0, b'<', ..]);
    let controls = sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    !is_utf16 && controls * 25 > sample.len()
}
