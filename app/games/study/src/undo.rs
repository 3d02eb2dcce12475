//! Replacing, renaming and removing personal books, in ways that can be taken back.

use oracle_common::store;

use super::book::{Book, BookId};
use super::merge::free_name;
use super::progress::Progress;
use super::shelf::{Shelf, StoreError};

/// A personal book and its progress, as they were before a save or a removal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Former {
    book: Book,
    progress: Progress,
    /// The book that took its place, and the old index of each of that book's chapters.
    successor: Option<(Book, Vec<Option<usize>>)>,
}

impl Former {
    pub fn book(&self) -> &Book {
        &self.book
    }

    /// How many completed tasks have no place any more.
    pub fn dropped(&self) -> u32 {
        self.progress.done_count().saturating_sub(self.carried().done_count())
    }

    fn carried(&self) -> Progress {
        self.successor
            .as_ref()
            .map(|(book, origins)| self.progress.carried(&self.book, book, origins))
            .unwrap_or_default()
    }
}

impl Shelf<'_> {
    /// What [`Self::replace`] would replace, if anything.
    pub fn to_be_replaced(
        &self,
        name: &str,
        book: &Book,
        origins: impl FnOnce(&Book) -> Vec<Option<usize>>,
    ) -> Result<Option<Former>, StoreError> {
        let Some(old) = self.book(name)? else { return Ok(None) };
        let progress = self.progress(&BookId::personal(name), &old)?;
        Ok(Some(Former { successor: Some((book.clone(), origins(&old))), book: old, progress }))
    }

    /// Like [`Self::save`], in place of the book called `name`.
    pub fn replace(
        &self,
        name: &str,
        book: &Book,
        origins: impl FnOnce(&Book) -> Vec<Option<usize>>,
    ) -> Result<Option<Former>, StoreError> {
        let former = self.to_be_replaced(name, book, origins)?;
        self.put(name, book, &former.as_ref().map(Former::carried).unwrap_or_default())?;
        Ok(former)
    }

    /// Like [`Self::remove`], and gives what [`Self::restore`] needs.
    pub fn take(&self, names: &[String]) -> Result<Vec<Former>, StoreError> {
        let taken = self.books()?.into_iter().filter(|book| names.contains(&book.name)).map(|book| {
            let progress = self.progress(&BookId::personal(&book.name), &book).unwrap_or_default();
            Former { book, progress, successor: None }
        });
        let taken = taken.collect();
        self.remove(names).map(|()| taken)
    }

    /// Brings a book back, and gives it as it is now stored. Nothing that was done since is lost: completed tasks are
    /// added, and if another book has its name by now, it takes a free one.
    pub fn restore(&self, former: &Former) -> Result<Book, StoreError> {
        let books = self.books()?;
        let (mut book, mut progress) = (former.book.clone(), former.progress.clone());
        let successor = former.successor.as_ref().filter(|(successor, _)| books.contains(successor));
        let is_taken = |name: &str| books.iter().any(|other| other.name == name);
        let is_name_free = !is_taken(&book.name) || successor.is_some_and(|(it, _)| it.name == book.name);
        if books.contains(&book) {
            progress.add_done(&self.progress(&BookId::personal(&book.name), &book)?);
        } else if !is_name_free {
            book.name = free_name(&book.name, is_taken);
        }
        if let Some((successor, origins)) = successor {
            let places = (0..book.chapters.len()).map(|old| origins.iter().position(|&origin| origin == Some(old)));
            let since = self.progress(&BookId::personal(&successor.name), successor)?;
            progress.add_done(&since.carried(successor, &book, &places.collect::<Vec<_>>()));
        }
        self.put(successor.map_or(&book.name, |(successor, _)| &successor.name), &book, &progress)?;
        Ok(book)
    }

    /// Stores `book` in place of the one called `name`, or changes nothing.
    fn put(&self, name: &str, book: &Book, progress: &Progress) -> Result<(), StoreError> {
        let (old_id, id) = (BookId::personal(name), BookId::personal(&book.name));
        let mut books = self.books()?;
        books.retain(|other| other.name != name && other.name != book.name);
        books.push(book.clone());
        store::all_or_nothing(self.0, || {
            self.set_books(books)?;
            if old_id != id {
                self.set_progress(&old_id, &Progress::default())?;
            }
            self.set_progress(&id, progress)
        })?;
        let mix = self.mix();
        if old_id != id && mix.contains(&old_id) {
            // The book is saved even if there is no room for this.
            self.set_mix(mix.into_iter().map(|it| if it == old_id { id.clone() } else { it }).collect()).ok();
        }
        if old_id != id && self.settings().chosen == Some(old_id) {
            self.choose(&id);
        }
        Ok(())
    }
}
