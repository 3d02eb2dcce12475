//! Slumper's book file. Every version is read, and the shape of 1.0.6 is written.

mod json;

use oracle_words::{Message, Worded, msg};
use serde::Serialize;

use self::json::Json;
use super::book::{Book, BookError, Chapter, Kind, is_web_address, tidy};
use super::{numbering::Numbering, progress::Progress};
use oracle_common::text_file;

/// Holds the largest book even when it is saved again as UTF-16.
pub const MAX_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub book: Book,
    /// What was left out, for the reader to be told.
    pub notes: Vec<String>,
}

/// An [`Imported`] book whose notes are still to be worded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub book: Book,
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.for_a_host())]
pub enum FileError {
    TooLarge,
    Empty,
    NotJson(String),
    NotAnObject,
    NoTaskList(u32),
    Book(#[from] BookError),
}

impl Worded for FileError {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!("study-file-too-large", max = MAX_BYTES >> 20),
            Self::Empty => msg!("study-file-empty"),
            Self::NotJson(detail) => msg!("study-file-not-json", detail = json_fault(detail)),
            Self::NotAnObject => msg!("study-file-not-an-object"),
            Self::NoTaskList(chapter) => msg!("study-file-no-task-list", chapter = chapter.to_string()),
            Self::Book(fault) => fault.message(),
        }
    }
}

impl FileError {
    /// The command line, the log and `/check` keep the JSON parser's own words, which help whoever wrote the file.
    pub fn for_a_host(&self) -> Message {
        match self {
            Self::NotJson(detail) => msg!("study-file-not-json", detail),
            other => other.message(),
        }
    }

    /// A name for programs to tell refusals apart by.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::TooLarge | Self::Book(BookError::TooManyChapters | BookError::TooManyTasks | BookError::Count(_)) => {
                "too-large"
            }
            Self::Empty | Self::NotJson(_) => "not-json",
            Self::NotAnObject | Self::NoTaskList(_) | Self::Book(_) => "not-a-study-book",
        }
    }
}

/// What the JSON parser said, as a message. The error was released with the parser's English as its only field.
pub(crate) fn json_fault(english: &str) -> Message {
    match english.rsplit_once(" at line ").and_then(|(_, place)| place.split_once(" column ")) {
        _ if english.starts_with("EOF while") => msg!("transfer-damage-cut-short"),
        Some((line, column)) => msg!("study-json-mistake", line, column),
        None => msg!("transfer-damage-changed"),
    }
}

/// [`open`], with its notes worded.
pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    open(bytes).map(|Opened { book, notes }| Imported { book, notes: notes.iter().map(Message::to_string).collect() })
}

pub fn open(bytes: &[u8]) -> Result<Opened, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = text_file::decode(bytes);
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    let file: Json = serde_json::from_str(&text).map_err(|error| FileError::NotJson(error.to_string()))?;
    if !matches!(file, Json::Object(_)) {
        return Err(FileError::NotAnObject);
    }

    let name = tidy(file.get("name").text());
    let mut name = name.as_str();
    if file.get("generatorVersion").text() == "1.0.1" {
        name = name.strip_prefix("(+) ").unwrap_or(name);
    }
    let chapters = (1..).zip(file.get("chapters").items()).map(|(number, chapter)| {
        let title = chapter.get("fullname").text().to_owned();
        match chapter.get("tasks") {
            _ if title.trim().is_empty() => Err(BookError::NoTitle(number).into()),
            Json::List { length, .. } => Ok(Chapter { title, tasks: *length }),
            _ => Err(FileError::NoTaskList(number)),
        }
    });

    let mut notes = Vec::new();
    let mut address = |key, left_out: Message| match file.get(key).text().trim() {
        "" => None,
        address if is_web_address(address) => Some(address.to_owned()),
        _ => {
            notes.push(left_out);
            None
        }
    };
    let cover = address("previewImagePath", msg!("study-file-cover-left-out"));
    let source = address("source", msg!("study-file-source-left-out"));
    let book = Book { name: name.to_owned(), cover, source, chapters: chapters.collect::<Result<_, _>>()? };
    Ok(Opened { book: book.checked()?, notes })
}

/// Whether the file is meant to be a book file, even if it is one that [`read`] refuses.
pub fn is_study_file(bytes: &[u8]) -> bool {
    let text = text_file::decode(bytes.get(..MAX_BYTES).unwrap_or(bytes));
    let keys = ["chapters", "generatorVersion", "previewImagePath"];
    match serde_json::from_str::<Json>(&text) {
        Ok(file) => keys.iter().any(|key| *file.get(key) != Json::Other),
        // JSON has no comments, but people write them.
        Err(_) => {
            text.trim_start().starts_with(['{', '/', '#'])
                && keys.iter().any(|key| text.contains(&format!("\"{key}\"")))
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BookFile<'a> {
    name: &'a str,
    preview_image_path: &'a str,
    source: &'a str,
    chapters: Vec<ChapterFile<'a>>,
    generator_version: &'a str,
    custom: bool,
    id: String,
}

#[derive(Serialize)]
struct ChapterFile<'a> {
    fullname: &'a str,
    number: u32,
    tasks: Vec<TaskFile>,
}

#[derive(Serialize)]
struct TaskFile {
    task: u32,
}

pub fn write(book: &Book, kind: Kind) -> String {
    let chapters = book.numbered().map(|(number, chapter)| ChapterFile {
        fullname: &chapter.title,
        number,
        tasks: (1..=chapter.tasks).map(|task| TaskFile { task }).collect(),
    });
    let custom = kind == Kind::Personal;
    let file = BookFile {
        name: &book.name,
        preview_image_path: book.cover.as_deref().unwrap_or_default(),
        source: book.source.as_deref().unwrap_or_default(),
        chapters: chapters.collect(),
        generator_version: "1.0.6",
        custom,
        id: format!("{}{}", book.name, if custom { ":[P]" } else { "" }),
    };
    // Strings and numbers always serialise.
    serde_json::to_string_pretty(&file).unwrap_or_default()
}

/// Warnings, for whoever exports a book, about what Slumper can't hold of the book and its progress.
pub fn beyond_slumper(book: &Book, progress: &Progress) -> Vec<Message> {
    let listed = book.chapters.iter().find(|chapter| chapter.exercises().is_some());
    let numbers = (!Numbering::of(book).is_by_position()).then(|| msg!("study-export-numbers"));
    let lists = listed.map(|it| msg!("study-export-lists", title = it.plain_title(), count = it.tasks));
    let course = (!progress.course.is_empty()).then(|| msg!("study-export-course"));
    [numbers, lists, course].into_iter().flatten().collect()
}

pub fn file_name(book: &Book) -> String {
    let stem: String = book.name.chars().filter(char::is_ascii_alphanumeric).collect();
    format!("{}.json", if stem.is_empty() { "book".to_owned() } else { stem.to_ascii_lowercase() })
}
