//! A book that comes in several formats counts once. The copy whose [`Format`] sorts first is used: the EPUB.

use std::collections::BTreeMap;

use crate::{Format, Metadata, book_stem};

/// Sorts paths into books before any file is read. Paths that differ only in their format's ending, and in case, are
/// copies of one book.
///
/// Gives each book's indexes into `paths`, the best copy first and formats that can't be read last. Every path is in
/// one book, and the books are in the order of their first paths.
pub fn copies_by_book(paths: &[impl AsRef<str>]) -> Vec<Vec<usize>> {
    let mut books: Vec<Vec<(Option<Format>, usize)>> = Vec::new();
    let mut by_stem = BTreeMap::new();
    for (index, path) in paths.iter().enumerate() {
        let format = Format::of_name(path.as_ref());
        let known = *by_stem.entry(book_stem(path.as_ref()).to_lowercase()).or_insert(books.len());
        // Two files of one format are two books, however alike their names.
        match books.get_mut(known).filter(|copies| copies.iter().all(|(other, _)| format.is_none() || *other != format))
        {
            Some(copies) => {
                let better =
                    |(other, _): &(Option<Format>, _)| other.is_some() && (format.is_none() || *other < format);
                copies.insert(copies.partition_point(better), (format, index));
            }
            None => books.push(vec![(format, index)]),
        }
    }
    books.into_iter().map(|copies| copies.into_iter().map(|(_, index)| index).collect()).collect()
}

/// A book that has been read, with the name of its file.
#[derive(Clone, Copy, Debug)]
pub struct BookCopy<'a> {
    pub file_name: &'a str,
    pub metadata: &'a Metadata,
    /// The number of passages in the book, or `None` if it is not known.
    pub passages: Option<usize>,
}

impl BookCopy<'_> {
    /// Whether this is the same book as `other`, which is in the same series, in a better format. It is the same book
    /// if the files have one name but for the ending, or if the books agree in title, author and length.
    pub fn replaces(self, other: BookCopy) -> bool {
        let formats = Format::of_name(self.file_name).zip(Format::of_name(other.file_name));
        // Careless metadata gives all the volumes of a series one title.
        let is_as_long = self.passages.zip(other.passages).is_none_or(|(own, other)| own.abs_diff(other) <= own / 20);
        formats.is_some_and(|(own, other)| own < other)
            && (book_stem(self.file_name).to_lowercase() == book_stem(other.file_name).to_lowercase()
                || is_as_long && is_one_work(self.metadata, other.metadata))
    }
}

fn is_one_work(one: &Metadata, other: &Metadata) -> bool {
    // The volumes of a long novel may differ in nothing else.
    let positions = [one, other].map(|it| it.series.as_ref().and_then(|series| series.position.as_ref()));
    let titles = [one, other].map(|it| words(it.title.as_deref()));
    let authors = [one, other].map(|it| words(it.author.as_deref()));
    let ([title, other_title], [author, other_author]) = (titles, authors);
    // One format has "Baum, L. Frank" where another has "L. Frank Baum".
    let is_within = |some: &[String], all: &[String]| some.iter().all(|word| all.contains(word));
    !matches!(positions, [Some(one), Some(other)] if one != other)
        && !title.is_empty()
        && title == other_title
        && !author.is_empty()
        && is_within(&author, &other_author)
        && is_within(&other_author, &author)
}

fn words(text: Option<&str>) -> Vec<String> {
    let words = text.unwrap_or_default().split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
