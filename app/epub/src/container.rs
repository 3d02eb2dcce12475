//! An open book file, whatever its format.

use std::io::{Seek, Write};

use crate::archive::Archive;
use crate::detect::{self, Kind};
use crate::fiction_book::FictionBook;
use crate::kindle::Kindle;
use crate::package::Package;
use crate::source::{ReadSeek, Source, with_source};
use crate::{Cover, Damage, Metadata, Refusal, Uncorrected, edition, epub, finder, markup};

pub enum Container<'a> {
    Epub(Archive<'a>),
    Kindle(Kindle<'a>),
    FictionBook(FictionBook<'a>),
}

pub fn with_container<T>(
    source: &mut dyn ReadSeek,
    work: impl FnOnce(Container) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    with_source(source, |source| work(Container::open(source)?))
}

impl<'a> Container<'a> {
    fn open(mut source: Source<'a>) -> Result<Self, Refusal> {
        Ok(match detect::kind(&source.peek(0, detect::HEAD)?)? {
            Kind::Kindle => Self::Kindle(Kindle::open(source)?),
            Kind::FictionBook => Self::FictionBook(FictionBook::Plain(source)),
            Kind::Zip => {
                let archive = Archive::open(source, markup::forgive)?;
                match detect::zipped_fiction_book(&archive) {
                    Some(file) => Self::FictionBook(FictionBook::Zipped(archive, file)),
                    None => Self::Epub(archive),
                }
            }
        })
    }

    pub fn book(self) -> Result<Uncorrected, Refusal> {
        match self {
            Self::Epub(mut archive) => epub::read(&mut archive),
            Self::Kindle(kindle) => finder::find_chapters(kindle.edition()?, &edition::page_by_number),
            Self::FictionBook(book) => finder::find_chapters(book.edition()?, &edition::page_by_number),
        }
    }

    pub fn metadata(self) -> Result<Metadata, Refusal> {
        match self {
            Self::Epub(mut archive) => Ok(Package::read(&mut archive)?.metadata),
            Self::Kindle(kindle) => Ok(kindle.metadata()),
            Self::FictionBook(book) => book.metadata(),
        }
    }

    pub fn cover(self, path: &str) -> Result<Cover, Refusal> {
        let bytes = match self {
            Self::Epub(mut archive) => archive.find(path).map(|file| archive.read(file)).transpose()?,
            Self::Kindle(kindle) => kindle.picture(path)?,
            Self::FictionBook(book) => book.picture(path)?,
        };
        Ok(Cover::from_bytes(bytes.ok_or(Damage::NoCover)?).ok_or(Damage::CoverIsNoPicture)?)
    }

    pub fn copy_text_only(self, copy: impl Write + Seek) -> Result<(), Refusal> {
        match self {
            Self::Epub(mut archive) => epub::text_only::write(&mut archive, copy),
            Self::Kindle(kindle) => kindle.copy_text_only(copy),
            Self::FictionBook(book) => book.copy_text_only(copy),
        }
    }
}
