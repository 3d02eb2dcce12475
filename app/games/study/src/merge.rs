//! Adds the books and progress of another browser to this one's. No outline is replaced and no completed task is
//! reopened, so it doesn't matter which of the two is the newer.

use oracle_common::stored::Stored;
use oracle_words::msg;

use super::book::{Book, BookId, Kind, limits};
use super::progress::Progress;
use super::shelf::{Shelf, StoreError};
use super::stored::BookProgress;

impl Shelf<'_> {
    /// Gives a note on each book that had to take another name.
    pub fn merge(&self, other: &Shelf) -> Result<Vec<String>, StoreError> {
        for id in other.books_with_progress().iter().filter(|id| id.kind == Kind::BuiltIn) {
            // The outline is the server's, and the progress is fitted to it when it is opened.
            self.add_progress(id, &other.stored_progress(id)?)?;
        }
        let theirs = other.books()?;
        if theirs.is_empty() {
            return Ok(Vec::new());
        }
        let mine = self.books()?;
        let (mut books, mut notes) = (mine.clone(), Vec::new());
        for (book, twin) in theirs.iter().zip(twins(&theirs, &mine)) {
            let progress = other.progress(&BookId::personal(&book.name), book)?;
            if let Some(twin) = twin.and_then(|at| books.get_mut(at)) {
                twin.cover = twin.cover.take().or_else(|| book.cover.clone());
                twin.source = twin.source.take().or_else(|| book.source.clone());
                self.add_progress(&BookId::personal(&twin.name), &progress)?;
                continue;
            }
            let mut added = book.clone();
            let namesake = mine.iter().find(|own| own.name == book.name);
            if namesake.is_some() {
                added.name = free_name(&book.name, |name| books.iter().chain(&theirs).any(|it| it.name == name));
                notes.push(msg!("study-merged-under-another-name", book = &book.name, added = &added.name).to_string());
            }
            let id = BookId::personal(&added.name);
            self.set_progress(&id, &progress)?;
            // Whichever of the two the learner keeps has all that was done in the chapters that they share.
            if let Some(own) = namesake {
                let own_id = BookId::personal(&own.name);
                self.add_progress(&id, &done_in_shared_chapters(&self.progress(&own_id, own)?, own, book))?;
                self.add_progress(&own_id, &done_in_shared_chapters(&progress, book, own))?;
            }
            books.push(added);
        }
        if books != mine {
            self.set_books(books)?;
        }
        Ok(notes)
    }

    fn add_progress(&self, id: &BookId, added: &Progress) -> Result<(), StoreError> {
        let before = self.stored_progress(id)?;
        let mut merged = before.clone().into();
        BookProgress::merge(&mut merged, added.clone().into());
        if merged.data == before { Ok(()) } else { self.set_progress(id, &merged.data) }
    }
}

/// For each of their books, the index of mine with the same chapters and name. Failing that, the name may differ by the
/// number that an earlier merge gave it.
fn twins(theirs: &[Book], mine: &[Book]) -> Vec<Option<usize>> {
    let mut twins = vec![None; theirs.len()];
    let names: [fn(&str) -> &str; 2] = [|name| name, stem];
    for name in names {
        for (at, book) in theirs.iter().enumerate() {
            let is_twin = |&(own_at, own): &(usize, &Book)| {
                name(&own.name) == name(&book.name) && own.chapters == book.chapters && !twins.contains(&Some(own_at))
            };
            twins[at] = twins[at].or_else(|| Some(mine.iter().enumerate().find(is_twin)?.0));
        }
    }
    twins
}

/// "Optics" of "Optics (2)", short enough for a number to be added.
fn stem(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    let stem = numbered.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    stem.char_indices().nth(limits::TEXT - " (255)".len()).map_or(stem, |(end, _)| stem[..end].trim_end())
}

pub(super) fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    (2..).map(|number| format!("{} ({number})", stem(name))).find(|name| !is_taken(name)).unwrap_or_default()
}

fn done_in_shared_chapters(progress: &Progress, from: &Book, to: &Book) -> Progress {
    let origins = to.origins_in(from).into_iter().zip(&to.chapters);
    let by_title =
        origins.map(|(at, chapter)| at.filter(|&at| from.chapters[at].plain_title() == chapter.plain_title()));
    Progress { unticked: [].into(), ..progress.carried(from, to, &by_title.collect::<Vec<_>>()) }
}
