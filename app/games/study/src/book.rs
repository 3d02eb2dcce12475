//! The outline of a book: its chapters, and how many tasks each has.

use oracle_epub::unicode::{is_combining_mark, nfc, nfd};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use super::editions::{Outlined, match_chapters};
use super::numbering::Numbering;

pub mod limits {
    pub const CHAPTERS: usize = 1_000;
    /// Some problem books number their thousands of tasks straight through.
    pub const TASKS_IN_CHAPTER: u32 = 10_000;
    pub const TASKS_IN_BOOK: u32 = 200_000;
    /// Characters in a name or a title.
    pub const TEXT: usize = 500;
    /// Characters in a web address.
    pub const ADDRESS: usize = 2_000;
}

/// Stored books and links hold this as it is serialised here, so a change to it is a new version of each. Each row is
/// an object and progress goes by task number, so a row can gain a key with no change to the others or to progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cover: Option<String>,
    /// Where to get the book.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// Starts with the row's printed number, if it has one. See [`Numbering`]. Ends with the exercises that were set,
    /// if any were. See [`exercises`](crate::exercises).
    pub title: String,
    /// The tasks are numbered from 1 to this.
    pub tasks: u32,
}

/// One task, named by its chapter's position and its number in that chapter. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Task {
    pub chapter: u32,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    BuiltIn,
    Personal,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BookId {
    pub kind: Kind,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum BookError {
    NoName,
    LongName,
    Cover,
    Source,
    NoChapters,
    TooManyChapters,
    NoTitle(u32),
    LongTitle(u32),
    Count(u32),
    TooManyTasks,
}

impl Worded for BookError {
    fn message(&self) -> Message {
        match self {
            Self::NoName => msg!("study-no-name"),
            Self::LongName => msg!("study-long-name", max = limits::TEXT),
            Self::Cover => msg!("study-bad-cover"),
            Self::Source => msg!("study-bad-source"),
            Self::NoChapters => msg!("study-no-chapters"),
            Self::TooManyChapters => msg!("study-too-many-chapters", max = limits::CHAPTERS.to_string()),
            Self::NoTitle(chapter) => msg!("study-no-title", chapter = chapter.to_string()),
            Self::LongTitle(chapter) => msg!("study-long-title", chapter = chapter.to_string(), max = limits::TEXT),
            Self::Count(chapter) => {
                msg!("study-bad-count", chapter = chapter.to_string(), max = limits::TASKS_IN_CHAPTER.to_string())
            }
            Self::TooManyTasks => msg!("study-too-many-tasks", max = limits::TASKS_IN_BOOK.to_string()),
        }
    }
}

impl Book {
    /// The chapters with their numbers.
    pub fn numbered(&self) -> impl Iterator<Item = (u32, &Chapter)> {
        (1..).zip(&self.chapters)
    }

    pub fn chapter(&self, number: u32) -> Option<&Chapter> {
        self.chapters.get(index(number))
    }

    pub fn task_count(&self) -> u32 {
        self.chapters.iter().fold(0, |sum, chapter| sum.saturating_add(chapter.tasks))
    }

    pub fn has(&self, task: Task) -> bool {
        self.chapter(task.chapter).is_some_and(|chapter| (1..=chapter.tasks).contains(&task.number))
    }

    /// What the book calls a task. For many tasks, ask one [`Numbering`].
    pub fn label(&self, task: Task) -> String {
        Numbering::of(self).label(task)
    }

    /// "22 tasks in 5 chapters".
    pub fn summary(&self) -> String {
        self.extent().to_string()
    }

    /// How many tasks and chapters it has.
    pub fn extent(&self) -> Message {
        let (tasks, chapters) = (self.task_count(), self.chapters.len());
        // The command line prints this too, and doesn't group digits.
        let (task_digits, chapter_digits) = (tasks.to_string(), chapters.to_string());
        msg!("study-summary", tasks, task_digits, chapters, chapter_digits)
    }

    pub fn titles(&self) -> Vec<&str> {
        self.chapters.iter().map(|chapter| chapter.title.as_str()).collect()
    }

    /// For each chapter, the index of the one that it stands for in an earlier edition, for progress to follow.
    pub fn origins_in(&self, earlier: &Book) -> Vec<Option<usize>> {
        match_chapters(&earlier.outline(), &self.outline())
    }

    fn outline(&self) -> Vec<Outlined<'_>> {
        self.chapters.iter().map(|chapter| (chapter.plain_title(), Some(chapter.tasks))).collect()
    }

    /// All that is wrong with the book, in reading order.
    pub fn faults(&self) -> Vec<BookError> {
        let too_long = |text: &str| text.chars().count() > limits::TEXT;
        let bad_address = |address: &Option<String>| address.as_deref().is_some_and(|text| !is_web_address(text));
        let mut faults = Vec::new();
        let mut check = |failed: bool, fault| faults.extend(failed.then_some(fault));

        check(self.name.trim().is_empty(), BookError::NoName);
        check(too_long(&self.name), BookError::LongName);
        check(bad_address(&self.cover), BookError::Cover);
        check(bad_address(&self.source), BookError::Source);
        check(self.chapters.is_empty(), BookError::NoChapters);
        check(self.chapters.len() > limits::CHAPTERS, BookError::TooManyChapters);
        for (number, chapter) in self.numbered() {
            check(chapter.title.trim().is_empty(), BookError::NoTitle(number));
            check(too_long(&chapter.title), BookError::LongTitle(number));
            check(chapter.tasks > limits::TASKS_IN_CHAPTER, BookError::Count(number));
        }
        let counts_are_sound = self.chapters.iter().all(|chapter| chapter.tasks <= limits::TASKS_IN_CHAPTER);
        check(counts_are_sound && self.task_count() > limits::TASKS_IN_BOOK, BookError::TooManyTasks);
        faults
    }

    /// The book with its text tidied, or its first fault. Every book from outside passes through here.
    pub fn checked(mut self) -> Result<Self, BookError> {
        self.name = tidy(&self.name);
        for chapter in &mut self.chapters {
            chapter.title = tidy(&chapter.title);
        }
        self.faults().into_iter().next().map_or(Ok(self), Err)
    }
}

impl BookId {
    pub fn personal(name: &str) -> Self {
        Self { kind: Kind::Personal, name: name.to_owned() }
    }

    pub fn built_in(name: &str) -> Self {
        Self { kind: Kind::BuiltIn, name: name.to_owned() }
    }
}

/// What the book chooser lists: built-in books by name, then personal books by name.
pub fn chooser(built_in: &[Book], personal: &[Book]) -> Vec<BookId> {
    let built_in = built_in.iter().map(|book| BookId::built_in(&book.name));
    let mut ids: Vec<_> = built_in.chain(personal.iter().map(|book| BookId::personal(&book.name))).collect();
    ids.sort_by_cached_key(|id| (id.kind, name_order(&id.name)));
    ids
}

/// The book that a visit starts with.
pub fn opening_book<'a>(chooser: &'a [BookId], last_chosen: Option<&BookId>) -> Option<&'a BookId> {
    chooser.iter().find(|&id| Some(id) == last_chosen).or(chooser.first())
}

/// Sorts as a reader would: whatever the case and accents, and "Calculus 2" before "Calculus 10".
pub(super) fn name_order(name: &str) -> String {
    let letters: Vec<char> =
        nfd(name).chars().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run.iter().all(char::is_ascii_digit) {
            key.extend(std::iter::repeat_n('0', 10usize.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    format!("{key}\0{name}")
}

/// Where a chapter or task number is in a list. Number 0 is nowhere.
pub(super) fn index(number: u32) -> usize {
    (number as usize).wrapping_sub(1)
}

/// Normalises text to one line and one Unicode form, so that names which look the same are equal.
pub(super) fn tidy(text: &str) -> String {
    let text = nfc(text);
    let visible = text.chars().filter(|c| !matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}'));
    let spaced: String = visible.map(|c| if c.is_control() { ' ' } else { c }).collect();
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn is_web_address(text: &str) -> bool {
    let Some((scheme, rest)) = text.split_once("://") else { return false };
    let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
    ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
        && host.starts_with(|c: char| c.is_alphanumeric() || c == '[')
        && host.chars().all(|c| c.is_alphanumeric() || "-._:@[]%".contains(c))
        && !text.contains(char::is_control)
        && text.chars().count() <= limits::ADDRESS
}
