//! The shelf of one book alone, or of a mix, which borrows its books from other shelves.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use oracle_games::findings::Fault;
use oracle_games::made_up::{BookCode, MOST_IN_MIX, book_alone, books_of_mix};
use oracle_games::order::Natural;
use oracle_words::{Message, msg};

use crate::shelf::{Shelf, ShelvedBook, Shelves};

/// Every book of some shelves, by its code.
pub(crate) type Lenders = HashMap<BookCode, Loan>;

#[derive(Clone, Debug)]
pub(crate) struct Loan {
    pub code: BookCode,
    pub home: Arc<Shelf>,
    /// The book in each of its formats.
    pub files: Vec<Arc<ShelvedBook>>,
}

impl Loan {
    /// A file's name in the made-up series, where books of two shelves may have had the same.
    pub fn name_for(&self, name_at_home: &str) -> String {
        format!("{}-{name_at_home}", self.code)
    }

    pub fn file(&self, name: &str) -> Option<&Arc<ShelvedBook>> {
        self.files.iter().find(|file| self.name_for(&file.name) == name)
    }
}

impl Shelf {
    /// `None` unless the id is that of a made-up series, and some book of it is still there.
    pub fn made_up(id: &str, shelves: &Shelves, starter: &Arc<Shelf>) -> Option<Self> {
        let wanted: BTreeSet<_> = books_of_mix(id).or_else(|| Some(vec![book_alone(id)?]))?.into_iter().collect();
        let mut shelf = Self { id: id.into(), name: mix_name(wanted.len()), ..Self::default() };
        if wanted.len() > MOST_IN_MIX {
            shelf.problems.push(about_mix(msg!("mix-too-large", most = MOST_IN_MIX)));
            return Some(shelf);
        }
        let (hosts, starter) = (shelves.lenders.get_or_init(|| lenders(&shelves.series)), lenders([starter]));
        shelf.loans = wanted.iter().filter_map(|code| hosts.get(code).or_else(|| starter.get(code))).cloned().collect();
        shelf.loans.sort_by_cached_key(|loan| (Natural::new(&loan.home.name), loan.home.id.clone()));
        shelf.books = shelf.loans.iter().flat_map(|loan| &loan.files).cloned().collect();
        let gone = wanted.len() - shelf.loans.len();
        shelf.problems.extend((gone > 0).then(|| about_mix(msg!("mix-books-gone", count = gone))));
        (!shelf.loans.is_empty()).then_some(shelf)
    }

    /// Whether both borrow the same books from shelves that haven't changed in between.
    pub fn has_loans_of(&self, other: &Self) -> bool {
        let source = |loan: &Loan| (loan.code, Arc::as_ptr(&loan.home));
        !self.loans.is_empty() && self.loans.iter().map(source).eq(other.loans.iter().map(source))
    }
}

/// A mix's name in English, for the JSON API. Pages recognise it with [`oracle_games::catalog::name_from_site`].
pub(crate) fn mix_name(count: usize) -> String {
    msg!("mix-name", count).to_string()
}

const fn about_mix(message: Message) -> Fault {
    Fault { file: None, message }
}

fn lenders<'a>(shelves: impl IntoIterator<Item = &'a Arc<Shelf>>) -> Lenders {
    let mut lenders = Lenders::new();
    for home in shelves {
        for file in &home.books {
            // An omnibus makes a book for each of its entries.
            for code in (1..=file.entries.len().max(1)).map(|volume| file.code(volume)) {
                let loan = lenders.entry(code).or_insert_with(|| Loan { code, home: home.clone(), files: Vec::new() });
                loan.files.push(file.clone());
            }
        }
    }
    lenders
}
