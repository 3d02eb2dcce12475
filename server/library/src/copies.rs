//! Of one book in several formats, chooses the file that is played.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use oracle_epub::{BookCopy, Format};
use oracle_games::order::loose;
use oracle_words::{Message, msg};

use crate::indexer::Entry;
use crate::shelf::{Shelf, ShelvedBook};

/// A file, and what the index knows of it.
type Known<'a> = (&'a ShelvedBook, Option<&'a Entry>);

/// A file that turned out, once it was read, to be a book that the series has under another name.
pub(crate) struct Twin<'a> {
    pub played: &'a ShelvedBook,
    spare: &'a ShelvedBook,
}

impl Twin<'_> {
    pub fn warning(&self) -> Message {
        msg!("library-twin", file = &self.spare.name)
    }
}

/// The files that count, in the shelf's order. `entries` has one item for each book of `shelf`.
pub(crate) fn choose<'a>(shelf: &'a Shelf, entries: &'a [Option<Arc<Entry>>]) -> (Vec<Known<'a>>, Vec<Twin<'a>>) {
    let mut files: Vec<Known> =
        shelf.books.iter().zip(entries).map(|(file, entry)| (&**file, entry.as_deref())).collect();
    if files.iter().all(|(file, _)| Format::of_name(&file.name) == Some(Format::Epub)) {
        return (files, Vec::new());
    }
    let refused = files.iter().filter(|(_, entry)| entry.is_some_and(|entry| entry.record.outcome.is_err()));
    let refused: HashSet<_> = refused.map(|(file, _)| &file.path).collect();
    files.retain(|(file, _)| file.better.iter().all(|(path, _)| refused.contains(path)));

    let twins = twins(&files);
    let spares: HashSet<_> = twins.iter().map(|twin| &twin.spare.path).collect();
    files.retain(|(file, _)| !spares.contains(&file.path));
    (files, twins)
}

fn twins<'a>(files: &[Known<'a>]) -> Vec<Twin<'a>> {
    let mut by_title: HashMap<_, Vec<_>> = HashMap::new();
    for &(file, entry) in files {
        let Some(contents) = entry.and_then(|entry| entry.record.outcome.as_ref().ok()) else { continue };
        let metadata = file.sidecar.as_ref().unwrap_or(&contents.metadata);
        let Some(title) = &metadata.title else { continue };
        let copy = BookCopy { file_name: &file.name, metadata, passages: Some(contents.passages) };
        by_title.entry(loose(title)).or_default().push((file, copy));
    }
    let mut twins = Vec::new();
    for mut alike in by_title.into_values() {
        alike.sort_by_key(|(file, _)| Format::of_name(&file.name));
        for &(spare, copy) in &alike {
            let played = alike.iter().find(|(played, better)| {
                let are_both_listed = !played.entries.is_empty() && !spare.entries.is_empty();
                !are_both_listed && better.replaces(copy)
            });
            twins.extend(played.map(|(played, _)| Twin { played, spare }));
        }
    }
    twins
}
