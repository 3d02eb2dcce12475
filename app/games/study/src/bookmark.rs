//! The task on show in each book, kept so that a reload or a later visit goes on with it.

use oracle_common::stored::{Stored, encode};
use serde::{Deserialize, Serialize};

use super::book::{BookId, Task};
use super::session::Session;
use super::shelf::Shelf;
use super::stored::ShownTasks;

/// Bookmarks are kept for this many books, the latest first.
const BOOKS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    book: BookId,
    chapter: u32,
    /// The chapter's, since an edit may put another chapter at that position.
    title: String,
    number: u32,
}

impl Session {
    /// Saves the task on show. A bookmark is only a convenience, so a full storage is not reported.
    pub fn leave_bookmark(&self, shelf: &Shelf) {
        let bookmark = self.shown().and_then(|Task { chapter, number }| {
            Some(Bookmark {
                book: self.id().clone(),
                chapter,
                title: self.book().chapter(chapter)?.title.clone(),
                number,
            })
        });
        let others = bookmarks(shelf).into_iter().filter(|other| other.book != *self.id());
        let all: Vec<_> = bookmark.into_iter().chain(others).take(BOOKS).collect();
        if let Some(text) = encode::<ShownTasks>(&all.into()) {
            shelf.0.set(ShownTasks::KEY, &text).ok();
        }
    }

    pub(super) fn bookmarked(&self, shelf: &Shelf) -> Option<Task> {
        let Bookmark { chapter, title, number, .. } = bookmarks(shelf).into_iter().find(|it| it.book == *self.id())?;
        let task = Task { chapter, number };
        (self.book().has(task) && self.book().chapter(chapter)?.title == title).then_some(task)
    }
}

fn bookmarks(shelf: &Shelf) -> Vec<Bookmark> {
    ShownTasks::key().read(shelf.0).ok().flatten().unwrap_or_default().data
}
