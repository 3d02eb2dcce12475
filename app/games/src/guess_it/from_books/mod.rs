//! Makes a set from books, with nothing but the books themselves to say which words are ordinary.

mod nouns;
mod prose;
mod sentences;

use std::collections::BTreeSet;

use oracle_epub::Book;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use self::prose::Prose;
use super::letters::primary_language;
use super::{Aid, Extras, Item, Kind, Set, Settings};

pub const GAME_LENGTH: usize = 10;
/// A game draws on this many books of a series, so a long series starts as fast as a short one.
pub const BOOKS_PER_GAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MakeError {
    #[error(
        "No short sentence of ordinary words was found here. Try a longer book, or one that has spaces between words."
    )]
    NoSentences,
    #[error(
        "No ordinary word to guess was found here. Words are taken from books in English, French, German, Spanish, \
         Italian, Portuguese or Dutch. Try sentences instead, or another book."
    )]
    NoWords,
}

/// Which of a series' books a game draws on.
pub fn pick_books(books: u32, seed: u64) -> Vec<u32> {
    let mut indexes: Vec<u32> = (0..books).collect();
    indexes.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    indexes.truncate(BOOKS_PER_GAME);
    indexes
}

/// A set of up to `length` items. Each book comes with the title that players know it by.
pub fn make(title: &str, books: &[(&str, &Book)], kind: Kind, length: usize, seed: u64) -> Result<Set, MakeError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut language = None;
    let mut piles = Vec::new();
    for &(book_title, book) in books {
        let prose = Prose::of(book);
        let grammar = nouns::grammar_of(&prose);
        let tagged = book.metadata.language.as_deref().map(primary_language);
        let book_language = grammar.map(|grammar| grammar.language.to_owned()).or(tagged).unwrap_or_default();
        // A shelf may mix languages, but a game doesn't.
        if language.as_ref().is_some_and(|language| *language != book_language) {
            continue;
        }
        let mut finds = match kind {
            Kind::Sentences => sentences::find(&prose),
            Kind::Wordle => grammar.map(|grammar| nouns::find(&prose, grammar)).unwrap_or_default(),
        };
        if !finds.is_empty() {
            language = Some(book_language);
            finds.shuffle(&mut rng);
            piles.push(finds.into_iter().map(move |find| find.into_item(book_title)));
        }
    }

    let mut items = Vec::new();
    let mut seen = BTreeSet::new();
    while items.len() < length && !piles.is_empty() {
        piles.retain_mut(|pile| {
            pile.find(|item| seen.insert(item.text.to_lowercase())).map(|item| items.push(item)).is_some()
        });
    }
    items.truncate(length);

    let settings = match kind {
        Kind::Sentences => Settings { aid: Aid::Help, aid_from_round: 3, list_finished: true, ..Settings::default() },
        Kind::Wordle => Settings::default(),
    };
    let settings = Settings { list_extras: Extras::TipOnly, ..settings };
    let language = language.unwrap_or_default();
    let description = task(kind, &language).to_owned();
    let set = Set { title: title.to_owned(), language, description, kind, items, settings, ..Set::default() };
    let error = if kind == Kind::Wordle { MakeError::NoWords } else { MakeError::NoSentences };
    set.tidy().map(|(set, _)| set).map_err(|_| error)
}

fn task(kind: Kind, language: &str) -> &'static str {
    match (kind, language) {
        (Kind::Sentences, "fr") => "L’indice est la phrase qui précède dans le livre.",
        (Kind::Sentences, _) => "The tip is the sentence that comes before in the book.",
        (Kind::Wordle, "fr") => "L’indice est la phrase du livre où manque le mot.",
        (Kind::Wordle, _) => "The tip is a sentence from the book, with the word left out.",
    }
}

/// Something to guess, with the sentence that is its tip.
struct Find<'a> {
    text: String,
    context: String,
    chapter: &'a str,
}

impl Find<'_> {
    fn into_item(self, book: &str) -> Item {
        Item::new(self.text, format!("{} ({book}, {})", self.context, self.chapter))
    }
}
