//! Saves the form, and keeps it in step with a book that another tab has changed.

use super::{Form, Row, SaveError, tasks_field};
use crate::book::{Book, Chapter, tidy};
use crate::shelf::Shelf;
use crate::undo::Former;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    pub book: Book,
    /// The book that it replaced.
    pub former: Option<Former>,
}

impl Form {
    pub fn save(&mut self, shelf: &Shelf) -> Result<Book, SaveError> {
        self.save_undoably(shelf).map(|saved| saved.book)
    }

    /// Saves under the form's name. If that is a new one, the book that was being edited stays as it is.
    pub fn save_undoably(&mut self, shelf: &Shelf) -> Result<Saved, SaveError> {
        self.save_in_place_of(&tidy(&self.name), shelf)
    }

    /// Saves in place of the book that is being edited, which takes its progress to the new name.
    pub fn rename(&mut self, shelf: &Shelf) -> Result<Saved, SaveError> {
        let old_name = self.old_name(&shelf.books().map_err(SaveError::Store)?).map(str::to_owned);
        self.save_in_place_of(&old_name.unwrap_or_else(|| tidy(&self.name)), shelf)
    }

    /// The name of the personal book that is being edited, if the form gives it another that is free.
    pub fn old_name(&self, personal: &[Book]) -> Option<&str> {
        let old = self.stored.as_ref()?.name.as_str();
        let is_new = !self.name.trim().is_empty() && !self.replaces(personal);
        (is_new && personal.iter().any(|book| book.name == old)).then_some(old)
    }

    /// How many completed tasks a save or a rename would drop.
    pub fn would_drop(&self, shelf: &Shelf) -> u32 {
        let Ok(book) = self.book() else { return 0 };
        let name = self.old_name(&shelf.books().unwrap_or_default()).unwrap_or(&book.name);
        let former = shelf.to_be_replaced(name, &book, |replaced| self.origins(&book, replaced));
        former.ok().flatten().map_or(0, |former| former.dropped())
    }

    /// Takes in what was saved elsewhere since the book was loaded here. Where both changed one thing, the form's
    /// change stays. Returns whether there was anything to take in.
    pub fn catch_up(&mut self, personal: &[Book]) -> bool {
        let Some(base) = self.stored.clone() else { return false };
        let Some(now) = personal.iter().find(|book| book.name == base.name && **book != base) else { return false };
        let address = |address: &Option<String>| address.clone().unwrap_or_default();
        follow(&mut self.cover, &address(&base.cover), address(&now.cover));
        follow(&mut self.source, &address(&base.source), address(&now.source));

        let was_reordered = !self.rows.iter().filter_map(|row| row.origin).is_sorted();
        let places = base.origins_in(now);
        self.rows.retain_mut(|row| {
            let Some((old, place)) = row.origin.and_then(|at| base.chapters.get(at).zip(places.get(at))) else {
                return true;
            };
            row.origin = *place;
            let Some(new) = place.and_then(|at| now.chapters.get(at)) else { return !row.is(old) };
            follow(&mut row.title, old.plain_title(), new.plain_title().to_owned());
            follow(&mut row.count, &tasks_field(old), tasks_field(new));
            true
        });
        for (at, added) in now.chapters.iter().enumerate().filter(|&(at, _)| !places.contains(&Some(at))) {
            let row = self.new_row(added.plain_title().to_owned(), tasks_field(added));
            self.rows.push(Row { origin: Some(at), ..row });
        }
        if !was_reordered {
            // A row that is new here stays behind the one that it was put after.
            let mut place = None;
            let places = self.rows.iter().map(|row| {
                place = row.origin.or(place);
                (place, row.clone())
            });
            let mut placed: Vec<_> = places.collect();
            placed.sort_by_key(|&(place, _)| place);
            self.rows = placed.into_iter().map(|(_, row)| row).collect();
        }
        if self.rows.is_empty() {
            self.add_row();
        }
        self.stored = Some(now.clone());
        true
    }

    fn save_in_place_of(&mut self, name: &str, shelf: &Shelf) -> Result<Saved, SaveError> {
        self.catch_up(&shelf.books().unwrap_or_default());
        let book = self.book().map_err(SaveError::Invalid)?;
        let former = shelf.replace(name, &book, |replaced| self.origins(&book, replaced)).map_err(SaveError::Store)?;
        self.stand_for(book.clone());
        Ok(Saved { book, former })
    }

    /// Progress follows the rows of a book that was loaded for editing, and else the titles.
    fn origins(&self, book: &Book, replaced: &Book) -> Vec<Option<usize>> {
        let mut origins = book.origins_in(replaced);
        if self.stored.as_ref() == Some(replaced) {
            // A row that was removed and typed in again is still that chapter.
            let is_free = |at: usize| self.rows.iter().all(|row| row.origin != Some(at));
            for ((origin, row), chapter) in origins.iter_mut().zip(&self.rows).zip(&book.chapters) {
                let is_namesake =
                    |at: usize| replaced.chapters.get(at).is_some_and(|old| old.plain_title() == chapter.plain_title());
                *origin = row.origin.or_else(|| origin.filter(|&at| is_namesake(at) && is_free(at)));
            }
        }
        origins
    }
}

impl Row {
    fn is(&self, chapter: &Chapter) -> bool {
        self.title == chapter.plain_title() && self.count == tasks_field(chapter)
    }
}

/// A field that was not changed here takes its new value.
fn follow(field: &mut String, old: &str, new: String) {
    if field == old {
        *field = new;
    }
}
