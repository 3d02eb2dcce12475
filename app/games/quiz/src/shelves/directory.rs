//! Every series and book of a library, ready to be searched.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::OnceLock,
};

use oracle_common::order::Natural;
use xxhash_rust::xxh64::xxh64;

use super::{BookCard, Shelves, Terms, plain};
use crate::{
    catalog::{Catalog, SeriesCard},
    made_up::PICKED_FOR_MIX,
};

#[derive(Debug)]
pub struct Directory {
    /// Less the series that hold nothing but one novel, since that has a card of its own.
    catalog: Catalog,
    /// Series by series, in reading order.
    books: Vec<BookCard>,
    /// Indexes into `books`, in order of title.
    novels: Vec<usize>,
    /// The searchable words of each series, and of each book. They are made at the first search.
    words: OnceLock<(Vec<Words>, Vec<Words>)>,
}

#[derive(Debug)]
struct Words {
    name: String,
    with_author: String,
    series: String,
}

impl Directory {
    pub fn new(mut catalog: Catalog, books: Vec<BookCard>) -> Self {
        let is_novel = |(_, book): &(usize, &BookCard)| book.series_name.is_none();
        let mut novels: Vec<_> = books.iter().enumerate().filter(is_novel).collect();
        novels.sort_by_cached_key(|(_, book)| Natural::new(&book.title));
        let with_novels: BTreeSet<&String> = novels.iter().map(|(_, book)| &book.series).collect();
        catalog.series.retain(|card| card.book_count > 1 || card.problem_count > 0 || !with_novels.contains(&card.id));
        let novels = novels.into_iter().map(|(index, _)| index).collect();
        Self { catalog, books, novels, words: OnceLock::new() }
    }

    /// The series and books that were asked for or, with nothing typed, the series and the novels.
    pub fn shelves(&self, typed: &str, most_series: usize, most_books: usize) -> Shelves {
        let terms = Terms::new(typed);
        let (series, books) = if typed.trim().is_empty() {
            (self.catalog.series.iter().collect(), self.novels.iter().filter_map(|&at| self.books.get(at)).collect())
        } else {
            let (of_series, of_books) = self.words();
            (found(&self.catalog.series, of_series, &terms), found(&self.books, of_books, &terms))
        };
        Shelves {
            series_count: series.len() as u32,
            series: series.into_iter().take(most_series).cloned().collect(),
            starter_only: self.catalog.starter_only,
            notices: self.catalog.notices.clone(),
            ..first_books(books, most_books)
        }
    }

    /// The books that were asked for, by their series' name too or, with nothing typed, all of them.
    pub fn books(&self, typed: &str, most: usize) -> Shelves {
        if typed.trim().is_empty() {
            return first_books(self.books.iter().collect(), most);
        }
        let (terms, (_, words)) = (Terms::new(typed), self.words());
        let mut books = found(&self.books, words, &terms);
        let is_by_series = |words: &Words| {
            !terms.is_empty() && terms.are_in(&words.series) && !terms.are_in_or_near(&words.with_author, &words.series)
        };
        books.extend(self.books.iter().zip(words).filter(|(_, words)| is_by_series(words)).map(|(book, _)| book));
        first_books(books, most)
    }

    /// Series by series, in reading order.
    pub fn with_ids(&self, ids: &[String]) -> Vec<BookCard> {
        self.books.iter().filter(|book| ids.contains(&book.id)).cloned().collect()
    }

    /// Books for a mix, no two of one title. Those in the library's commonest language go first, since a player is
    /// likeliest to read that.
    pub fn pick(&self, seed: u64) -> Vec<BookCard> {
        let language = |book: &BookCard| Some(book.language.as_ref()?.split(['-', '_']).next()?.to_lowercase());
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        self.books.iter().filter_map(language).for_each(|language| *counts.entry(language).or_default() += 1);
        let commonest = counts.into_iter().max_by_key(|(_, count)| *count).map(|(language, _)| language);
        let mut shuffled: Vec<&BookCard> = self.books.iter().collect();
        shuffled.sort_by_cached_key(|book| (language(book) != commonest, xxh64(book.id.as_bytes(), seed)));
        let mut titles = BTreeSet::new();
        shuffled.into_iter().filter(|book| titles.insert(plain(&[&book.title]))).take(PICKED_FOR_MIX).cloned().collect()
    }

    fn words(&self) -> &(Vec<Words>, Vec<Words>) {
        let words = |name: &str, author: &Option<String>, series: &Option<String>| Words {
            name: plain(&[name]),
            with_author: plain(&[name, author.as_deref().unwrap_or_default()]),
            series: plain(&[series.as_deref().unwrap_or_default()]),
        };
        let of_series = |card: &SeriesCard| words(&card.name, &card.author, &None);
        let of_book = |book: &BookCard| words(&book.title, &book.author, &book.series_name);
        self.words.get_or_init(|| {
            (self.catalog.series.iter().map(of_series).collect(), self.books.iter().map(of_book).collect())
        })
    }
}

/// The closest first.
fn found<'a, T>(cards: &'a [T], words: &[Words], terms: &Terms) -> Vec<&'a T> {
    let is_found = |(_, words): &(_, &Words)| terms.are_in_or_near(&words.with_author, &words.series);
    let mut found: Vec<_> = cards.iter().zip(words).filter(is_found).collect();
    found.sort_by_cached_key(|(_, words)| terms.distance(&words.name));
    found.into_iter().map(|(card, _)| card).collect()
}

fn first_books(books: Vec<&BookCard>, most: usize) -> Shelves {
    let book_count = books.len() as u32;
    Shelves { book_count, ..Shelves::of_books(books.into_iter().take(most).cloned().collect()) }
}
