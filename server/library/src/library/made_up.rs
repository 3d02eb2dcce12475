//! Makes the series of one book alone, or of a mix. Each book is as its own series has it.

use std::sync::Arc;

use oracle_games::catalog::{Problem, Series, SeriesBook};
use oracle_games::file_names::file_title;
use oracle_games::findings::Fault;
use oracle_games::made_up::{borrowed, is_mix};
use oracle_games::quiz::{BookSummary, Manifest};

use super::Library;
use crate::Unavailable;
use crate::lineup::Lineup;
use crate::loans::{Loan, mix_name};
use crate::shelf::Shelf;

#[derive(Default)]
struct Gathered {
    books: Vec<SeriesBook>,
    /// `None` for a book that has yet to be read.
    summaries: Vec<Option<BookSummary>>,
}

impl Library {
    pub(super) fn assemble_made_up(&self, shelf: &Shelf) -> Result<Series, Unavailable> {
        let mut gathered = Gathered::default();
        for loans in shelf.loans.chunk_by(|one, other| Arc::ptr_eq(&one.home, &other.home)) {
            let Some(Loan { home, .. }) = loans.first() else { continue };
            self.with_lineup(home, |lineup| self.gather(lineup, loans, &mut gathered));
        }
        let Gathered { mut books, summaries } = gathered;
        if summaries.contains(&None) {
            return Err(Unavailable::no_answer());
        }
        tell_apart(&mut books);
        let name = match books.first() {
            _ if is_mix(&shelf.id) => mix_name(books.len()),
            Some(book) => book.title.clone(),
            None => shelf.books.first().map(|file| file_title(&file.name)).unwrap_or_default(),
        };
        let problems = self.faults_of(shelf).iter().map(Problem::from).collect();
        Ok(Series { id: shelf.id.clone(), name, books, manifest: Manifest::new(summaries.iter().flatten()), problems })
    }

    /// A made-up series has its own faults, and those of the files that it borrows.
    pub(super) fn faults_of(&self, shelf: &Shelf) -> Vec<Fault> {
        if shelf.loans.is_empty() {
            return self.with_lineup(shelf, |lineup| lineup.problems().to_vec());
        }
        let mut faults = shelf.problems.clone();
        for loans in shelf.loans.chunk_by(|one, other| Arc::ptr_eq(&one.home, &other.home)) {
            let Some(Loan { home, .. }) = loans.first() else { continue };
            let at_home = self.with_lineup(home, |lineup| lineup.problems().to_vec());
            faults.extend(at_home.into_iter().filter(|fault| fault.file.as_ref().is_some_and(|it| lends(loans, it))));
        }
        faults
    }

    /// Takes the books that one series lends, in its reading order.
    fn gather(&self, home: &Lineup, loans: &[Loan], gathered: &mut Gathered) {
        for (playable, mut book) in home.books.iter().zip(home.series_books()) {
            let code = playable.code();
            let Some(loan) = loans.iter().find(|loan| loan.code == code) else { continue };
            book.file.name = loan.name_for(&book.file.name);
            gathered.books.push(borrowed(&loan.home.id, book));
            gathered.summaries.push(self.indexer.summary(playable.entry, playable.volume.text));
        }
        gathered.summaries.extend(home.waiting.iter().filter(|file| lends(loans, &file.name)).map(|_| None));
    }
}

fn lends(loans: &[Loan], file_name: &str) -> bool {
    loans.iter().flat_map(|loan| &loan.files).any(|file| file.name == file_name)
}

/// Numbers the books that have an earlier one's title, so that a player can tell the buttons apart.
fn tell_apart(books: &mut [SeriesBook]) {
    let mut earlier: Vec<String> = Vec::new();
    for book in books {
        earlier.push(book.title.clone());
        if let number @ 2.. = earlier.iter().filter(|title| **title == book.title).count() {
            book.title = format!("{} ({number})", book.title);
            book.short_title = book.title.clone();
        }
    }
}
