//! Takes files out of a package, within a budget: the sizes that a ZIP archive declares can't be trusted.

use std::collections::HashMap;
use std::io::{Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::MANIFEST;
use crate::file::FileError;
use crate::file_error::THE_PACKAGE;
use crate::{Clip, limits};

pub struct Archive<R> {
    zip: ZipArchive<R>,
    /// By [`lookup_name`], relative to the folder that holds `h5p.json`.
    entries: HashMap<String, usize>,
    budget: usize,
}

pub enum EntryError {
    Missing,
    Damaged,
    TooLarge,
    /// The package as a whole is too large.
    OverBudget,
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(mut package: R) -> Result<Self, FileError> {
        if package.seek(SeekFrom::End(0)).is_ok_and(|size| size > limits::PACKAGE as u64) {
            return Err(FileError::TooLarge { what: THE_PACKAGE, limit: limits::PACKAGE });
        }
        let zip = ZipArchive::new(package).map_err(|_| FileError::NotZip)?;
        let names: Vec<(String, usize)> =
            (0..zip.len()).filter_map(|index| Some((lookup_name(&zip.name_for_index(index)?.ok()?), index))).collect();
        // People unpack a package, change it, and pack its folder rather than what is in it.
        let folders = names.iter().filter_map(|(name, _)| name.strip_suffix(MANIFEST));
        let root =
            folders.filter(|folder| folder.is_empty() || folder.ends_with('/')).min_by_key(|folder| folder.len());
        let relative = |(name, index): &(String, usize)| Some((name.strip_prefix(root?)?.to_owned(), *index));
        Ok(Self { entries: names.iter().filter_map(relative).collect(), zip, budget: limits::PACKAGE })
    }

    pub fn take(&mut self, name: &str, limit: usize) -> Result<Vec<u8>, EntryError> {
        let index = *self.entries.get(&lookup_name(name)).ok_or(EntryError::Missing)?;
        let entry = self.zip.by_index(index).map_err(|_| EntryError::Damaged)?;
        let mut bytes = Vec::new();
        let unpacked = entry.take(limit.min(self.budget) as u64 + 1).read_to_end(&mut bytes);
        self.budget = self.budget.checked_sub(bytes.len()).ok_or(EntryError::OverBudget)?;
        match unpacked {
            Err(_) => Err(EntryError::Damaged),
            Ok(size) if size > limit => Err(EntryError::TooLarge),
            Ok(_) => Ok(bytes),
        }
    }
}

/// One recording of a package that was read before, without unpacking the others. Its size says where to look, and its
/// name, which is a hash, that it is the same.
pub fn recording(package: impl Read + Seek, name: &str, size: u64) -> Option<Vec<u8>> {
    let mut zip = ZipArchive::new(package).ok()?;
    (0..zip.len()).find_map(|index| {
        let entry = zip.by_index(index).ok().filter(|entry| entry.size() == size)?;
        let mut bytes = Vec::new();
        entry.take(size).read_to_end(&mut bytes).ok()?;
        (Clip::of(&bytes)?.name == name).then_some(bytes)
    })
}

/// Packages that were made on Windows may differ from their own JSON in case and slashes.
fn lookup_name(name: &str) -> String {
    name.replace('\\', "/").replace("/./", "/").trim_start_matches("./").to_lowercase()
}
