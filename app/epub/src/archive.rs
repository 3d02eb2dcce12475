//! The ZIP container: finds files by forgiving paths, and unpacks them within the limits.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, Write};
use std::ops::Range;

use memchr::memmem;
use zip::result::{ZipError, ZipResult};
use zip::{ZipArchive, ZipWriter};

use crate::markup::{Fallback, Markup};
use crate::source::Source;
use crate::{Damage, Limit, OtherFormat, Refusal, detect, href, limits, text};

/// A file's index in the archive.
pub type FileId = usize;

pub struct Archive<'a> {
    zip: ZipArchive<Source<'a>>,
    names: Vec<String>,
    by_loose_path: BTreeMap<String, FileId>,
    /// `None` where several files share the name.
    by_file_name: BTreeMap<String, Option<FileId>>,
    unpacked: u64,
    tags: usize,
    fallback: Fallback,
}

impl<'a> Archive<'a> {
    pub fn open(mut source: Source<'a>, fallback: Fallback) -> Result<Self, Refusal> {
        // A ZIP ends with a record of where its list of files is, followed at most by a comment or some padding.
        let tail = source.peek(source.length().saturating_sub(1 << 17), 1 << 17)?;
        if memmem::rfind(&tail, b"PK\x05\x06").is_none() {
            return Err(detect::why_no_zip(&source.peek(0, detect::HEAD)?).into());
        }

        let too_many = || Refusal::TooLarge(Limit::Files);
        let allowance = source.allowance();
        allowance.set(Some(limits::DIRECTORY_BYTES));
        let zip = ZipArchive::new(source);
        let exhausted = allowance.take() == Some(0);
        let zip = zip.map_err(|_| if exhausted { too_many() } else { Refusal::Damaged(Damage::FileList) })?;
        if zip.len() > limits::ENTRIES {
            return Err(too_many());
        }

        // Many tools write UTF-8 names without saying so, so the flag is believed only where the name is not UTF-8.
        let names: Vec<String> = (zip.file_names_raw().zip(zip.file_names()))
            .map(|(raw, decoded)| str::from_utf8(raw).map_or_else(|_| decoded.unwrap_or_default().into(), String::from))
            .map(|name| name.replace('\\', "/"))
            .collect();
        let (mut by_loose_path, mut by_file_name) = (BTreeMap::new(), BTreeMap::new());
        for (file, name) in names.iter().enumerate().filter(|(_, name)| !is_clutter(name)) {
            let path = href::loose(name);
            by_file_name.entry(href::file_name(&path).to_owned()).and_modify(|only| *only = None).or_insert(Some(file));
            by_loose_path.entry(path).or_insert(file);
        }
        Ok(Self { zip, names, by_loose_path, by_file_name, unpacked: 0, tags: 0, fallback })
    }

    pub fn files(&self) -> Range<FileId> {
        0..self.names.len()
    }

    pub fn name(&self, file: FileId) -> &str {
        self.names.get(file).map_or("", String::as_str)
    }

    /// The file at `path`, or else the one that its writer most likely meant.
    pub fn find(&self, path: &str) -> Option<FileId> {
        let unescaped = href::unescape(path);
        let exact = |path: &str| self.zip.index_for_name_raw(path.as_bytes());
        exact(&unescaped).or_else(|| exact(path)).or_else(|| {
            let spellings = [href::loose(&unescaped), href::loose(path)];
            (spellings.iter().find_map(|path| self.by_loose_path.get(path).copied()))
                .or_else(|| spellings.iter().find_map(|path| *self.by_file_name.get(href::file_name(path))?))
        })
    }

    /// The file nearest the root whose path ends with `ending`, given in lower case.
    pub fn find_by_ending(&self, ending: &str) -> Option<FileId> {
        let matches = self.by_loose_path.iter().filter(|(path, _)| path.ends_with(ending));
        matches.min_by_key(|(path, _)| path.matches('/').count()).map(|(_, file)| *file)
    }

    /// The file whose path ends with `ending`, given in lower case, unless there are several.
    pub fn find_only(&self, ending: &str) -> Option<FileId> {
        let mut matches = self.by_loose_path.iter().filter(|(path, _)| path.ends_with(ending));
        matches.next().filter(|_| matches.next().is_none()).map(|(_, file)| *file)
    }

    /// Refuses files by the sizes that they declare, before any time goes into unpacking them.
    pub fn check_sizes(&self, files: &[FileId]) -> Result<(), Refusal> {
        let mut total = self.unpacked;
        for &file in files {
            let size = self.declared_size(file);
            total = total.saturating_add(size);
            self.check_size(file, size, total)?;
        }
        Ok(())
    }

    /// Reads a file of markup, whose tags take far longer to parse than to count.
    pub fn read_document(&mut self, file: FileId) -> Result<Markup<'static>, Refusal> {
        let bytes = self.read(file)?;
        self.tags += text::count_byte(&bytes, b'<');
        if self.tags > limits::TAGS {
            return Err(Refusal::TooLarge(Limit::Tags));
        }
        Ok(Markup { bytes: bytes.into(), fallback: self.fallback })
    }

    pub fn read(&mut self, file: FileId) -> Result<Vec<u8>, Refusal> {
        self.check_sizes(&[file])?;
        let room = limits::DOCUMENT_BYTES.min(limits::BOOK_BYTES.saturating_sub(self.unpacked));
        let size = usize::try_from(self.declared_size(file)).unwrap_or(0);
        let mut bytes = Vec::new();
        let outcome = self.zip.by_index(file).and_then(|entry| Ok(unpack(entry.take(room + 1), size, &mut bytes)?));
        self.unpacked += bytes.len() as u64;
        self.check_size(file, bytes.len() as u64, self.unpacked)?;
        outcome.map(|()| bytes).map_err(|error| self.refusal(file, &error))
    }

    /// Lets `read` unpack as much of a file as it needs. The limits are its own to keep.
    pub fn stream<T>(&mut self, file: FileId, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T, Refusal> {
        let outcome = self.zip.by_index(file).and_then(|mut entry| Ok(read(&mut entry)?));
        outcome.map_err(|error| self.refusal(file, &error))
    }

    pub fn copy_packed(&mut self, file: FileId, writer: &mut ZipWriter<impl Write + Seek>) -> ZipResult<()> {
        let name = self.name(file).to_owned();
        writer.raw_copy_file_rename(self.zip.by_index_raw(file)?, name)
    }

    fn refusal(&self, file: FileId, error: &ZipError) -> Refusal {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Refusal::Drm,
            ZipError::CompressionMethodNotSupported(_) => OtherFormat::UnusualZip.into(),
            _ => Damage::Packing(self.name(file).into()).into(),
        }
    }

    fn declared_size(&self, file: FileId) -> u64 {
        self.zip.by_index_data(file).map_or(0, |entry| entry.size())
    }

    fn check_size(&self, file: FileId, size: u64, total: u64) -> Result<(), Refusal> {
        if size > limits::DOCUMENT_BYTES {
            Err(Limit::File(self.name(file).into()).into())
        } else if total > limits::BOOK_BYTES {
            Err(Limit::Text.into())
        } else {
            Ok(())
        }
    }
}

/// Like `read_to_end`, whose small reads would each make the inflater copy its window and leave its fast loop.
fn unpack(mut entry: impl Read, size: usize, bytes: &mut Vec<u8>) -> io::Result<()> {
    /// The fast loop needs room for the longest match.
    const SLACK: usize = 320;
    *bytes = vec![0; size + SLACK];
    let mut length = 0;
    let outcome = loop {
        match entry.read(bytes.get_mut(length..).unwrap_or_default()) {
            Ok(count @ 1..) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            end => break end,
        }
    };
    bytes.truncate(length);
    outcome?;
    // A file may be longer than it declares.
    entry.read_to_end(bytes).map(drop)
}

/// Folders, and the look-alikes that macOS adds to an archive.
fn is_clutter(name: &str) -> bool {
    name.ends_with('/') || name.contains("__MACOSX/") || href::file_name(name).starts_with("._")
}
