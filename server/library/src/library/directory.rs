//! Looks through the library's series and books. No book is read for that.

use std::collections::HashMap;
use std::sync::Arc;

use oracle_games::catalog::SeriesCard;
use oracle_games::made_up::is_mix;
use oracle_games::shelves::{BookCard, Directory, Shelves};

use super::{Library, Picker};
use crate::loans::mix_name;
use crate::shelf::Shelf;
use crate::watcher::FolderState;

impl Library {
    /// See [`Directory::shelves`].
    pub fn shelves(&self, typed: &str, most_series: usize, most_books: usize) -> Shelves {
        let picker = self.picker_to_search(typed);
        let mut shelves = self.directory(&picker).shelves(typed, most_series, most_books);
        shelves.notice_messages.clone_from(&picker.notices);
        shelves
    }

    /// See [`Directory::books`].
    pub fn books(&self, typed: &str, most: usize) -> Shelves {
        self.directory(&self.picker_to_search(typed)).books(typed, most)
    }

    /// See [`Directory::pick`].
    pub fn pick_mix(&self, seed: u64) -> Vec<BookCard> {
        self.directory(&self.last_picker()).pick(seed)
    }

    /// The books of a series, which may be a made-up one, or the starter series after it has left the catalog.
    pub fn books_of(&self, id: &str) -> Vec<BookCard> {
        let picker = self.last_picker();
        let Some(shelf) = self.find(&picker.view, id) else { return Vec::new() };
        if shelf.loans.is_empty() {
            return self.with_lineup(&shelf, |lineup| lineup.book_cards());
        }
        // A novel's own series may be the whole library, which is too much to line up for one card.
        let ids: Vec<String> = shelf.loans.iter().map(|loan| loan.code.alone_id()).collect();
        let listed = self.directory(&picker).with_ids(&ids);
        if listed.len() == ids.len() {
            return listed;
        }
        let mut cards = Vec::new();
        for loans in shelf.loans.chunk_by(|one, other| Arc::ptr_eq(&one.home, &other.home)) {
            let at_home = loans.first().map(|loan| self.with_lineup(&loan.home, |lineup| lineup.book_cards()));
            cards.extend(at_home.into_iter().flatten().filter(|card| ids.contains(&card.id)));
        }
        cards
    }

    /// The card of any series that [`Self::series`] finds. The catalog has only those of the ordinary ones.
    pub fn card(&self, id: &str) -> Option<SeriesCard> {
        let picker = self.last_picker();
        if let Some(card) = picker.catalog.series.iter().find(|card| card.id == id) {
            return Some(card.clone());
        }
        let shelf = self.find(&picker.view, id)?;
        if shelf.loans.is_empty() {
            return Some(self.with_lineup(&shelf, |lineup| lineup.card()));
        }
        let books = self.books_of(id);
        let (name, author) = match books.first()? {
            _ if is_mix(id) => (mix_name(books.len()), None),
            book => (book.title.clone(), book.author.clone()),
        };
        let cover = |book: &BookCard| {
            let (mut file, loan) = (book.cover.clone()?, shelf.loans.iter().find(|it| it.code.alone_id() == book.id)?);
            file.name = loan.name_for(&file.name);
            Some(file)
        };
        let covers = books.iter().filter_map(cover).collect();
        Some(SeriesCard { id: id.into(), name, author, book_count: books.len() as u32, problem_count: 0, covers })
    }

    /// A page looks at the books folder as it loads, and not again for each letter that is typed.
    fn picker_to_search(&self, typed: &str) -> Arc<Picker> {
        if typed.is_empty() { self.picker() } else { self.last_picker() }
    }

    fn last_picker(&self) -> Arc<Picker> {
        let view = self.watcher.last_view();
        if view.state == FolderState::NotYetSeen { self.picker() } else { self.picker_for(&view) }
    }

    fn directory<'a>(&self, picker: &'a Picker) -> &'a Directory {
        picker.directory.get_or_init(|| {
            let shelves = [self.starter(&picker.view)].into_iter().chain(&picker.view.shelves.series);
            let by_id: HashMap<&String, &Arc<Shelf>> = shelves.map(|shelf| (&shelf.id, shelf)).collect();
            let listed = picker.catalog.series.iter().filter_map(|card| by_id.get(&card.id));
            let books = listed.flat_map(|shelf| self.with_lineup(shelf, |lineup| lineup.book_cards()));
            Directory::new(picker.catalog.clone(), books.collect())
        })
    }
}
