//! Joins a shelf with what the index knows of its files: which books can be played, in what order, under what titles.

use std::collections::HashMap;
use std::sync::Arc;

use oracle_epub::{ErrorKind, Metadata, SeriesTag};
use oracle_games::catalog::{BookFile, Problem, Series, SeriesBook, SeriesCard};
use oracle_games::file_names::file_title;
use oracle_games::findings::{BookFindings, Fault, SeriesFindings};
use oracle_games::made_up::BookCode;
use oracle_games::order::{Position, loose};
use oracle_games::quiz::Manifest;
use oracle_games::shelves::BookCard;
use oracle_games::titles::short_titles;
use oracle_words::{Message, msg};

use crate::copies::{self, Twin};
use crate::indexer::Entry;
use crate::reading::{Contents, Refused, Volume};
use crate::series_toml::{BookEntry, ChapterName, Mend, Mistake};
use crate::shelf::{Shelf, ShelvedBook};

/// How many covers a series' card shows.
const CARD_COVERS: usize = 3;

pub(crate) struct Lineup<'a> {
    shelf: &'a Shelf,
    /// In reading order.
    pub books: Vec<Playable<'a>>,
    /// Files that haven't been read yet.
    pub waiting: Vec<&'a ShelvedBook>,
    twins: Vec<Twin<'a>>,
    problems: Vec<Fault>,
}

pub(crate) struct Playable<'a> {
    pub entry: &'a Entry,
    pub volume: &'a Volume,
    file: &'a ShelvedBook,
    contents: &'a Contents,
    /// Its `[[book]]` in `series.toml`, and which one that is.
    listed: Option<&'a (usize, BookEntry)>,
    /// Counted from 1, if the file makes several books.
    volume_number: Option<usize>,
}

impl<'a> Lineup<'a> {
    /// `entries` has one item for each book of `shelf`.
    pub fn new(shelf: &'a Shelf, entries: &'a [Option<Arc<Entry>>]) -> Self {
        let (files, twins) = copies::choose(shelf, entries);
        let mut lineup = Self { shelf, books: Vec::new(), waiting: Vec::new(), twins, problems: Vec::new() };
        let mut mistakes = shelf.mistakes.clone();
        for (file, entry) in files {
            match entry.map(|entry| (entry, &entry.record.outcome)) {
                None => lineup.waiting.push(file),
                Some((_, Err(error))) => lineup.problems.push(refusal(file, error)),
                Some((entry, Ok(contents))) => {
                    lineup.add_volumes(file, entry, contents);
                    mistakes.extend(chapter_mistakes(file, contents));
                }
            }
        }
        mistakes.sort_by_cached_key(|mistake| (mistake.line, mistake.message.to_string()));
        lineup.problems.extend(shelf.problems.iter().cloned().chain(mistakes.iter().map(Fault::from)));
        lineup.sort();
        lineup
    }

    fn add_volumes(&mut self, file: &'a ShelvedBook, entry: &'a Entry, contents: &'a Contents) {
        let volumes =
            || contents.cuts.iter().enumerate().filter_map(|(cut, (_, volume))| Some((cut, volume.as_ref()?)));
        for (cut, volume) in volumes() {
            let earlier = volumes().filter(|(_, other)| other.selection.start < volume.selection.start).count();
            let volume_number = (volumes().count() > 1).then_some(earlier + 1);
            self.books.push(Playable { entry, volume, file, contents, listed: file.entries.get(cut), volume_number });
        }
    }

    /// `series.toml` decides first, then the books' positions, then their paths, by which they are sorted already.
    fn sort(&mut self) {
        let series = self.series_to_sort_by();
        self.books.sort_by_cached_key(|book| {
            let tag = book.series_tag().filter(|tag| Some(loose(&tag.name)) == series);
            let position = tag.and_then(|tag| Position::parse(tag.position.as_deref()?));
            (book.listed.map_or(usize::MAX, |(place, _)| *place), position.is_none(), position)
        });
    }

    /// In a folder, positions count only if the books agree on their series and the host hasn't numbered them.
    fn series_to_sort_by(&self) -> Option<String> {
        if self.shelf.by_metadata {
            return Some(loose(&self.shelf.id));
        }
        let series =
            |book: &Playable| book.series_tag().filter(|tag| tag.position.is_some()).map(|tag| loose(&tag.name));
        let first = series(self.books.first()?)?;
        let agree = self.books.iter().all(|book| series(book).as_ref() == Some(&first));
        let numbered = self.books.iter().all(|book| book.file.name.contains(|c: char| c.is_ascii_digit()));
        (agree && !numbered).then_some(first)
    }

    /// The files that can or may be played, each once.
    pub fn file_names(&self) -> Vec<String> {
        let read = self.books.iter().filter(|book| book.volume_number.unwrap_or(1) == 1).map(|book| book.file);
        read.chain(self.waiting.iter().copied()).map(|file| file.name.clone()).collect()
    }

    pub fn card(&self) -> SeriesCard {
        let mut authors = self.books.iter().filter_map(|book| book.metadata(|metadata| &metadata.author));
        let author = authors.next().filter(|first| authors.all(|author| author == *first));
        let with_covers = self.books.iter().filter(|book| book.has_cover() && book.volume_number.unwrap_or(1) == 1);
        SeriesCard {
            id: self.shelf.id.clone(),
            name: self.shelf.name.clone(),
            author,
            book_count: (self.books.len() + self.waiting.len()) as u32,
            problem_count: self.problems.len() as u32,
            covers: with_covers.take(CARD_COVERS).map(Playable::book_file).collect(),
        }
    }

    /// A card for each book that is or may prove playable. Until a file is read, its name stands for its title.
    pub fn book_cards(&self) -> Vec<BookCard> {
        let card = |file: &ShelvedBook, code: BookCode, title: String| {
            let mut card = BookCard::new(code.alone_id(), title, &self.shelf.id);
            card.series_name = (!file.is_novel).then(|| self.shelf.name.clone());
            card
        };
        let read = self.books.iter().zip(self.titles()).map(|(book, title)| {
            let mut card = card(book.file, book.code(), title);
            card.author = book.metadata(|metadata| &metadata.author);
            card.language = book.metadata(|metadata| &metadata.language);
            card.cover = book.has_cover().then(|| book.book_file());
            card
        });
        let waiting = self.waiting.iter().map(|file| {
            let Metadata { title, author, .. } = file.sidecar.clone().unwrap_or_default();
            let mut card = card(file, file.code(1), title.unwrap_or_else(|| file_title(&file.name)));
            card.author = author;
            card
        });
        read.chain(waiting).collect()
    }

    pub fn series(&self, manifest: Manifest) -> Series {
        let (id, name) = (self.shelf.id.clone(), self.shelf.name.clone());
        let problems = self.problems.iter().map(Problem::from).collect();
        Series { id, name, books: self.series_books(), manifest, problems }
    }

    pub fn problems(&self) -> &[Fault] {
        &self.problems
    }

    /// A `SeriesBook` for each of `books`.
    pub fn series_books(&self) -> Vec<SeriesBook> {
        let titles = self.titles();
        let short_titles = short_titles(&titles.iter().map(String::as_str).collect::<Vec<_>>());
        let books = self.books.iter().zip(titles).zip(short_titles).map(|((book, title), short_title)| SeriesBook {
            key: match book.volume_number {
                Some(number @ 2..) => format!("{}#{number}", book.file.name),
                _ => book.file.name.clone(),
            },
            file: book.book_file(),
            selection: book.volume.selection.clone(),
            title,
            short_title: book.given_title().map_or(short_title, str::to_owned),
            author: book.metadata(|metadata| &metadata.author),
            language: book.metadata(|metadata| &metadata.language),
            has_cover: book.has_cover(),
        });
        books.collect()
    }

    pub fn findings(&self) -> SeriesFindings {
        let books = self.books.iter().zip(self.titles()).map(|(book, title)| BookFindings {
            file: book.file.name.clone(),
            title,
            language: book.metadata(|metadata| &metadata.language),
            chapters: book.volume.chapters,
            passages: book.volume.passages,
            blanks: book.volume.blanks,
            warnings: if book.volume_number.unwrap_or(1) == 1 { self.warnings(book) } else { Vec::new() },
        });
        SeriesFindings {
            id: self.shelf.id.clone(),
            name: self.shelf.name.clone(),
            books: books.collect(),
            waiting: self.waiting.len() as u32,
            problems: [self.problems.clone(), self.repeats()].concat(),
        }
    }

    /// The books that have an earlier one's very text. They stay in the series, so only the host is told.
    fn repeats(&self) -> Vec<Fault> {
        let mut first_with_text = HashMap::new();
        let repeats = self.books.iter().filter_map(|book| {
            let first = *first_with_text.entry(book.volume.text).or_insert(&book.file.name);
            (*first != book.file.name).then(|| Fault::new(book.file.name.clone(), msg!("library-copy", first)))
        });
        repeats.collect()
    }

    fn warnings(&self, book: &Playable) -> Vec<Message> {
        let twins = self.twins.iter().filter(|twin| twin.played.path == book.file.path);
        book.contents.warnings.iter().cloned().chain(twins.map(Twin::warning)).collect()
    }

    /// Books that claim the same title go by their file names, so that a player can tell the buttons apart.
    fn titles(&self) -> Vec<String> {
        let claimed: Vec<String> = self.books.iter().map(Playable::title).collect();
        let mut claims: HashMap<&String, usize> = HashMap::new();
        claimed.iter().for_each(|title| *claims.entry(title).or_default() += 1);
        let titles = self.books.iter().zip(&claimed).map(|(book, title)| {
            let is_shared = claims.get(title).is_some_and(|count| *count > 1);
            if is_shared && book.given_title().is_none() {
                book.numbered(file_title(&book.file.name))
            } else {
                title.clone()
            }
        });
        titles.collect()
    }
}

impl Playable<'_> {
    pub fn code(&self) -> BookCode {
        self.file.code(self.volume_number.unwrap_or(1))
    }

    fn title(&self) -> String {
        match (self.volume_number, self.given_title()) {
            (Some(_), Some(given)) => given.to_owned(),
            _ => {
                self.numbered(self.metadata(|metadata| &metadata.title).unwrap_or_else(|| file_title(&self.file.name)))
            }
        }
    }

    fn numbered(&self, title: String) -> String {
        let Some(number) = self.volume_number else { return title };
        let language = self.metadata(|metadata| &metadata.language);
        format!("{title}, {}", oracle_epub::volume_name(language.as_deref(), number))
    }

    fn given_title(&self) -> Option<&str> {
        self.listed?.1.title.as_deref()
    }

    /// Calibre's sidecar wins over the book's own word.
    fn metadata(&self, field: impl Fn(&Metadata) -> &Option<String>) -> Option<String> {
        self.file
            .sidecar
            .as_ref()
            .and_then(|sidecar| field(sidecar).clone())
            .or_else(|| field(&self.contents.metadata).clone())
    }

    fn series_tag(&self) -> Option<&SeriesTag> {
        self.file.sidecar.as_ref().unwrap_or(&self.contents.metadata).series.as_ref()
    }

    fn has_cover(&self) -> bool {
        self.file.cover.is_some() || self.contents.metadata.cover.is_some()
    }

    fn book_file(&self) -> BookFile {
        BookFile { name: self.file.name.clone(), version: self.file.version() }
    }
}

fn refusal(file: &ShelvedBook, error: &Refused) -> Fault {
    let may_be_partial = matches!(error.kind, ErrorKind::Damaged | ErrorKind::NotEpub) && file.stamp.is_fresh();
    let refusal = error.message.clone();
    Fault::new(file.name.clone(), if may_be_partial { msg!("library-may-be-partial", refusal) } else { refusal })
}

/// The mistakes in `series.toml` that showed only once the file's chapters were known.
fn chapter_mistakes<'a>(file: &'a ShelvedBook, contents: &'a Contents) -> impl Iterator<Item = Mistake> + 'a {
    let of_mends = contents
        .mistakes
        .iter()
        .filter_map(|(index, message)| Some(Mistake { line: file.mends.get(*index)?.line, message: message.clone() }));
    let of_cuts = contents.cuts.iter().enumerate().flat_map(move |(cut, (resolved, _))| {
        let entry = file.entries.get(cut).map(|(_, entry)| entry);
        let line_of = move |name: &ChapterName| {
            let entry = entry?;
            entry.starts_at.iter().chain(&entry.leave_out).find(|named| named.value == *name).map(|named| named.line)
        };
        // Without a [[book]], only a [[leave_out]] can be at fault.
        let leaving_out = file.mends.iter().rfind(|mend| matches!(mend.value, Mend::LeaveOut { .. }));
        let line = entry.map(|entry| entry.file.line).or(leaving_out.map(|mend| mend.line)).unwrap_or(1);
        resolved.mistakes.iter().map(move |(name, message)| Mistake {
            line: name.as_ref().and_then(line_of).unwrap_or(line),
            message: message.clone(),
        })
    });
    of_mends.chain(of_cuts)
}
