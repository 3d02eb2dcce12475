//! FictionBook (FB2): one XML file, perhaps zipped, with a description, then bodies of text, then pictures in Base64.

mod bodies;
mod description;
mod walk;

use std::io::{Read, Seek, Write};

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use memchr::memmem;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::archive::{Archive, FileId};
use crate::edition::Edition;
use crate::source::Source;
use crate::{Damage, Limit, Metadata, Refusal, detect, limits, markup, text};

const END: &str = "</FictionBook>";
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

pub enum FictionBook<'a> {
    Plain(Source<'a>),
    Zipped(Archive<'a>, FileId),
}

impl FictionBook<'_> {
    pub fn metadata(mut self) -> Result<Metadata, Refusal> {
        description::read(&self.read_until(|bytes| memmem::find(bytes, b"</description>"))?)
    }

    pub fn edition(mut self) -> Result<Edition, Refusal> {
        let bytes = self.without_pictures()?;
        let document = markup::decode(&bytes)?;
        // The parser would forgive a missing end, and with it the loss of the later chapters.
        if !document.contains(END.trim_end_matches('>')) && !document.trim_end().ends_with("</body>") {
            return Err(Damage::CutShort.into());
        }
        let description = document.split_once("</description>").map_or(&*document, |(before, _)| before);
        let (metadata, bodies) = (description::read(description.as_bytes())?, bodies::read(&document)?);
        drop(document);
        drop(bytes);
        bodies::edition(bodies, metadata)
    }

    pub fn picture(mut self, id: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let names = [format!("\"{id}\""), format!("'{id}'")];
        let bytes = self.read_until(|_| None)?;
        let document = markup::decode(&bytes)?;
        let mut pictures = document.split("<binary").skip(1).filter_map(|picture| picture.split_once('>'));
        let Some((_, written)) = pictures.find(|(tag, _)| names.iter().any(|name| tag.contains(name))) else {
            return Ok(None);
        };
        // The ends of its lines may be written as entities.
        let pieces = written.split(['<', '=']).next().unwrap_or_default().split(';');
        let digits = pieces.flat_map(|piece| piece.bytes().take_while(|byte| *byte != b'&'));
        let digits: Vec<_> = digits.filter(|byte| !byte.is_ascii_whitespace()).collect();
        Ok(Some(BASE64.decode(digits).map_err(|_| Damage::CoverIsNoPicture)?))
    }

    pub fn copy_text_only(mut self, mut copy: impl Write + Seek) -> Result<(), Refusal> {
        let bytes = self.without_pictures()?;
        if let Self::Plain(_) = self {
            // In a garbled file the root may come after the pictures, and a copy without it would be no FB2.
            return match detect::kind(bytes.get(..detect::HEAD as usize).unwrap_or(&bytes)) {
                Ok(detect::Kind::FictionBook) => copy.write_all(&bytes).map_err(Refusal::unreadable),
                _ => Err(Damage::NoBook.into()),
            };
        }
        let mut writer = ZipWriter::new(copy);
        let quickly = SimpleFileOptions::DEFAULT.compression_level(Some(2));
        writer.start_file("book.fb2", quickly).map_err(Refusal::unreadable)?;
        writer.write_all(&bytes).map_err(Refusal::unreadable)?;
        writer.finish().map(drop).map_err(Refusal::unreadable)
    }

    fn without_pictures(&mut self) -> Result<Vec<u8>, Refusal> {
        self.read_until(|bytes| {
            let follows_the_text =
                |at: &usize| bytes.get(..*at).is_some_and(|it| it.trim_ascii_end().ends_with(b"</body>"));
            memmem::find_iter(bytes, b"<binary").find(follows_the_text)
        })
    }

    /// The file up to the place that `find_end` finds, with its last tag, or else all of it.
    fn read_until(&mut self, find_end: fn(&[u8]) -> Option<usize>) -> Result<Vec<u8>, Refusal> {
        let read = |file: &mut dyn Read| {
            let mut bytes = Vec::new();
            loop {
                // Each step doubles what has been read, so searching all of it each time is still linear.
                let step = (bytes.len() as u64).max(1 << 14).min(limits::DOCUMENT_BYTES + 1 - bytes.len() as u64);
                bytes.reserve_exact(step as usize);
                let count = file.take(step).read_to_end(&mut bytes)?;
                if let Some(end) = find_end(&bytes) {
                    bytes.truncate(end);
                    bytes.extend_from_slice(END.as_bytes());
                    return Ok(bytes);
                }
                if (count as u64) < step || bytes.len() as u64 > limits::DOCUMENT_BYTES {
                    return Ok(bytes);
                }
            }
        };
        let bytes = match self {
            Self::Plain(source) => source.rewind().and_then(|()| read(source)).map_err(Refusal::unreadable)?,
            Self::Zipped(archive, file) => archive.stream(*file, read)?,
        };
        if bytes.len() as u64 > limits::DOCUMENT_BYTES { Err(Limit::Document.into()) } else { Ok(bytes) }
    }
}

fn check_tags(bytes: &[u8]) -> Result<(), Refusal> {
    if text::count_byte(bytes, b'<') > limits::TAGS { Err(Limit::Tags.into()) } else { Ok(()) }
}
