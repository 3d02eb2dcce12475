//! Makes a set from books, with nothing but the books themselves to say which words are ordinary.

mod nouns;
mod prose;
mod sentences;

use std::collections::BTreeSet;

use oracle_common::language::TextLanguage;
use oracle_epub::Book;
use oracle_words::{Message, Worded, msg};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use self::prose::Prose;
use super::letters::primary_language;
use super::phrases::Phrasebook;
use super::{Aid, Extras, Item, Kind, Set, Settings};

pub const GAME_LENGTH: usize = 10;
/// A game draws on this many books of a series, so a long series starts as fast as a short one.
pub const BOOKS_PER_GAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum MakeError {
    NoSentences,
    NoWords,
    TooLittleRead,
}

impl Worded for MakeError {
    fn message(&self) -> Message {
        match self {
            Self::NoSentences => msg!("gi-books-no-sentences"),
            Self::NoWords => msg!("gi-books-no-words"),
            Self::TooLittleRead => msg!("gi-books-too-little-read"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Volume<'a> {
    /// The title that players know it by.
    pub title: &'a str,
    pub book: &'a Book,
    /// Nothing after this many chapters is shown. The rest still tells which words are ordinary.
    pub chapters_read: u32,
}

/// Which of a series' books a game draws on, given the chapters read of each.
pub fn pick_books(chapters_read: &[u32], seed: u64) -> Vec<u32> {
    let mut indexes: Vec<u32> = (0..).zip(chapters_read).filter(|(_, read)| **read > 0).map(|pair| pair.0).collect();
    indexes.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    indexes.truncate(BOOKS_PER_GAME);
    indexes
}

/// A set of up to `length` items.
pub fn make(title: &str, books: &[Volume], kind: Kind, length: usize, seed: u64) -> Result<Set, MakeError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut language = None;
    let mut piles = Vec::new();
    for &Volume { title: book_title, book, chapters_read } in books {
        let prose = Prose::of(book, chapters_read);
        let grammar = nouns::grammar_of(&prose);
        let tagged = TextLanguage::of(book.metadata.language.as_deref()).tag().as_deref().map(primary_language);
        let book_language = grammar.map(|grammar| grammar.language.to_owned()).or(tagged).unwrap_or_default();
        // A shelf may mix languages, but a game doesn't.
        if language.as_ref().is_some_and(|language| *language != book_language) {
            continue;
        }
        let mut finds = match kind {
            Kind::Sentences => sentences::find(&prose, &book_language),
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
    let mut set = Set { title: title.to_owned(), language, description, kind, items, settings, ..Set::default() };
    set.print_punctuation(kind == Kind::Sentences);
    let has_unread = |volume: &Volume| (volume.chapters_read as usize) < volume.book.chapters.len();
    let error = match kind {
        _ if books.is_empty() || books.iter().any(has_unread) => MakeError::TooLittleRead,
        Kind::Sentences => MakeError::NoSentences,
        Kind::Wordle => MakeError::NoWords,
    };
    set.tidy_with_notes().map(|(set, _)| set).map_err(|_| error)
}

/// In the language of the game's buttons. The worker that makes the set has the player's catalogue.
fn task(kind: Kind, language: &str) -> &'static str {
    Phrasebook::of_either(language, oracle_words::language()).get(if kind == Kind::Wordle {
        "fromBooks.wordle"
    } else {
        "fromBooks.sentences"
    })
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
