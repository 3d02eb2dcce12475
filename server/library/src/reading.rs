//! Reads one file and makes of it all that the index keeps.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::{fs, io};

use oracle_epub::{Correction, ErrorKind, Metadata, Refusal, Selection, Uncorrected};
use oracle_games::quiz::{BookSummary, PlaceKind, QuizBook, Token};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use crate::packing::{Packed, pack};
use crate::series_toml::{self, Cut, Mend, Mended, Resolved};
use crate::shelf::ShelvedBook;
use crate::tree::{LibraryPath, Stamp};

pub(crate) struct Reading {
    pub record: Record,
    pub summaries: Vec<BookSummary>,
    pub parts: Vec<Packed>,
}

/// What is known of one version of a file. It is small: one is held in memory for every book.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub path: LibraryPath,
    pub stamp: Stamp,
    pub cuts: Vec<Cut>,
    pub mends: Vec<Mend>,
    pub outcome: Result<Contents, Refused>,
}

/// Why a file gave no book.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Refused {
    pub kind: ErrorKind,
    pub message: Message,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self { kind: refusal.kind(), message: refusal.message() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub metadata: Metadata,
    pub warnings: Vec<Message>,
    /// In the whole file, whatever the cuts select.
    pub passages: usize,
    /// What makes of the file the book that the cuts select from.
    pub corrections: Vec<Correction>,
    /// Each with the index of the mend at fault.
    pub mistakes: Vec<(usize, Message)>,
    /// For each cut: where it falls in the file, and the book that it made.
    pub cuts: Vec<(Resolved, Option<Volume>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Volume {
    pub selection: Selection,
    pub text: Token,
    pub chapters: u32,
    pub passages: u32,
    pub blanks: u32,
}

impl Reading {
    pub fn of(books: &Path, shelved: &ShelvedBook, with_text: bool) -> Self {
        let (cuts, mends, mut summaries, mut parts) = (shelved.cuts(), shelved.mends(), Vec::new(), Vec::new());
        let read = AssertUnwindSafe(|| {
            let book = open(books, shelved)?;
            Ok(divide(book, &mends, &cuts, |quiz, summary| {
                if with_text {
                    parts.extend(pack(quiz, summary.text_hash));
                }
                summaries.push(summary);
            }))
        });
        // If one book makes the reader panic, refuse only that book, and go on with the others.
        let outcome = panic::catch_unwind(read)
            .unwrap_or_else(|_| Err(Refused { kind: ErrorKind::Damaged, message: msg!("library-reader-failed") }));
        Self {
            record: Record { path: shelved.path.clone(), stamp: shelved.stamp, cuts, mends, outcome },
            summaries,
            parts,
        }
    }
}

impl Record {
    pub fn is_of(&self, book: &ShelvedBook) -> bool {
        self.stamp == book.stamp
            && self.cuts == book.cuts()
            && self.mends.iter().eq(book.mends.iter().map(|it| &it.value))
    }

    pub fn has_text(&self, text: Token) -> bool {
        let cuts = self.outcome.iter().flat_map(|contents| &contents.cuts);
        cuts.filter_map(|(_, volume)| volume.as_ref()).any(|volume| volume.text == text)
    }

    /// A failed read says nothing about the book, nor does damage in a file that may still be growing.
    pub fn is_final(&self) -> bool {
        self.outcome.as_ref().err().is_none_or(|error| error.kind != ErrorKind::Unreadable && !self.stamp.is_fresh())
    }
}

pub(crate) fn open(books: &Path, shelved: &ShelvedBook) -> Result<Uncorrected, Refused> {
    if let Some(bytes) = shelved.embedded {
        return Ok(oracle_epub::open_uncorrected(io::Cursor::new(bytes))?);
    }
    let unreadable = |message| Refused { kind: ErrorKind::Unreadable, message };
    let path = books.join(&*shelved.path);
    let file = fs::File::open(&path).map_err(|error| unreadable(crate::cannot_read(&error)))?;
    let book = oracle_epub::open_uncorrected(file);
    if Stamp::at(&path) != Some(shelved.stamp) {
        return Err(unreadable(msg!("library-being-written")));
    }
    Ok(book?)
}

/// Mends the file, makes a book of each cut, and shows each to `keep`.
fn divide(read: Uncorrected, mends: &[Mend], cuts: &[Cut], mut keep: impl FnMut(&QuizBook, BookSummary)) -> Contents {
    let Mended { corrections, names, left_out, mistakes } = Mended::new(&read, mends);
    let warnings = read.warnings.clone();
    let book = read.correct(&corrections);
    let cuts = series_toml::resolve(cuts, &names, &left_out).into_iter().map(|resolved| {
        let volume = resolved.selection.clone().map(|selection| {
            let quiz = QuizBook::new(book.select(&selection));
            let summary = quiz.summary();
            let (text, chapters) = (summary.text_hash, summary.chapters.len() as u32);
            keep(&quiz, summary);
            Volume {
                selection,
                text,
                chapters,
                passages: quiz.count(PlaceKind::Passage),
                blanks: quiz.count(PlaceKind::Blank),
            }
        });
        (resolved, volume)
    });
    let length = book.passage_length();
    let passages =
        book.chapters.iter().flat_map(|chapter| &chapter.blocks).filter(|block| block.is_passage_of(&length)).count();
    Contents { cuts: cuts.collect(), passages, metadata: book.metadata, warnings, corrections, mistakes }
}
