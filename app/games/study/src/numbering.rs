//! What a book calls its rows and their tasks.
//!
//! A row's printed number stands at the start of its title: "3.2 Limits", "0 Basics", "A. Proofs". So it is kept by
//! everything that keeps a title, Slumper included. A book without such numbers is numbered by position.

use oracle_epub::roman;

use super::book::{Book, Chapter, Task, index};
use super::contents::is_numbering_word;
use super::examples::shown_titles;
use super::exercises::Exercises;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Heading {
    /// `None` for a row such as "Review" among rows with printed numbers.
    pub number: Option<String>,
    /// Without the number, unless that is all of it.
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbering {
    headings: Vec<Heading>,
    is_printed: bool,
    lists: Vec<Option<Exercises>>,
}

impl Numbering {
    pub fn of(book: &Book) -> Self {
        if let Some(titles) = shown_titles(book) {
            return Self::of_rows(titles.iter().zip(&book.chapters).map(|(title, it)| (title.as_str(), it.tasks > 0)));
        }
        Self::of_rows(book.chapters.iter().map(|chapter| (chapter.plain_title(), chapter.tasks > 0)))
            .with_lists(book.chapters.iter().map(Chapter::exercises).collect())
    }

    pub(super) fn with_lists(self, lists: Vec<Option<Exercises>>) -> Self {
        Self { lists, ..self }
    }

    /// Works out the numbering from each row's title, and from whether the row has tasks.
    pub fn of_rows<'a>(rows: impl Iterator<Item = (&'a str, bool)>) -> Self {
        let rows: Vec<_> = rows.collect();
        let found = printed_numbers(&rows.iter().map(|&(title, _)| title).collect::<Vec<_>>());
        // A row that is only called "Chapter 2" may just fill a gap between rows that are numbered by position.
        let telling: Vec<Option<Printed>> = (1..)
            .zip(found.iter().zip(&rows))
            .map(|(position, (printed, &(_, has_tasks)))| {
                printed.filter(|it| !it.rest.is_empty() || (has_tasks && it.whole() != Some(position)))
            })
            .collect();
        let numbered: Vec<_> = telling.iter().flatten().collect();
        let has_run = numbered.windows(2).any(|pair| matches!(pair, [one, next] if next.continues(one)));
        let is_printed = has_run || (numbered.len() > 1 && numbered.len() * 2 > rows.len());

        let headings = (1_u32..).zip(rows).zip(found.into_iter().zip(&telling));
        let headings = headings.map(|((position, (title, _)), (found, telling))| {
            let printed = if is_printed { found } else { telling.filter(|it| it.is_marked || it.is_letter()) };
            Heading {
                number: printed.map(|it| it.number.to_owned()).or_else(|| (!is_printed).then(|| position.to_string())),
                title: printed.map(|it| it.rest).filter(|rest| !rest.is_empty()).unwrap_or(title).to_owned(),
            }
        });
        Self { headings: headings.collect(), is_printed, lists: Vec::new() }
    }

    pub fn headings(&self) -> &[Heading] {
        &self.headings
    }

    /// `position` counts from 1.
    pub fn heading(&self, position: u32) -> Option<&Heading> {
        self.headings.get(index(position))
    }

    /// Whether the titles do the numbering, so that a row without a number in its title has none.
    pub fn is_printed(&self) -> bool {
        self.is_printed
    }

    /// Whether every row's number is its position.
    pub fn is_by_position(&self) -> bool {
        (1_u32..).zip(&self.headings).all(|(position, heading)| heading.number == Some(position.to_string()))
    }

    /// `3.2.56` for task 56 of row 3.2. It is `56` in a row without a number, and in a book of only a chapter 1.
    pub fn label(&self, task: Task) -> String {
        match self.heading(task.chapter).and_then(|heading| heading.number.as_deref()) {
            Some(number) if self.headings.len() > 1 || number != "1" => format!("{number}.{}", self.exercise(task)),
            _ => self.exercise(task),
        }
    }

    /// What a task is called within its row: `56`, or `50a`.
    pub fn exercise(&self, task: Task) -> String {
        let list = self.lists.get(index(task.chapter)).and_then(Option::as_ref);
        list.and_then(|list| list.name(task.number)).unwrap_or_else(|| task.number.to_string())
    }
}

/// What looks like a number at the start of a title.
#[derive(Clone, Copy, Debug)]
pub(super) struct Printed<'a> {
    pub number: &'a str,
    pub rest: &'a str,
    /// A word such as "Chapter" stands before it.
    pub is_named: bool,
    /// A word or a mark shows that it is a number: "3. Men" and "3.1 Men" are numbered, but "3 Men" may be a title.
    pub is_marked: bool,
}

impl<'a> Printed<'a> {
    pub fn read(title: &'a str) -> Option<Self> {
        let title = title.trim();
        let after_word = title.split_once(' ').filter(|(word, _)| is_numbering_word(word)).map(|(_, rest)| rest);
        let after_word = after_word.or_else(|| title.strip_prefix('§').map(str::trim_start));
        let text = after_word.unwrap_or(title);
        let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-').unwrap_or(text.len());
        let number = text.get(..end)?.trim_end_matches('.');
        let after = text.get(number.len()..)?;
        let after_mark =
            after.strip_prefix(['.', ')', ':']).or_else(|| after.trim_start().strip_prefix(['-', '–', '—', '·']));
        let rest = after_mark.unwrap_or(after);

        // Four digits are a year.
        let is_digits = |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_capital = |part: &str| part.bytes().all(|byte| byte.is_ascii_uppercase());
        let mut parts = number.split(['.', '-']);
        let first = parts.next()?;
        let is_letters = is_capital(first) && (first.len() == 1 || roman(first).is_some());
        let is_number = (is_digits(first) || is_letters) && parts.all(is_digits);
        let is_named = after_word.is_some();
        let is_only_letters = is_letters && number == title;
        let is_marked = is_named || after_mark.is_some() || number.contains('.');
        (is_number && !is_only_letters && (rest.is_empty() || rest.starts_with(' '))).then(|| Self {
            number,
            rest: rest.trim_start_matches([' ', '-', '–', '—']),
            is_named,
            is_marked,
        })
    }

    pub fn whole(&self) -> Option<u32> {
        self.number.parse().ok()
    }

    fn is_letter(&self) -> bool {
        self.number.bytes().all(|byte| byte.is_ascii_uppercase())
    }

    /// Whether this is the chapter after `before`, or both are sections.
    fn continues(&self, before: &Self) -> bool {
        let value = |it: &Self| it.whole().or_else(|| roman(it.number));
        let is_section = |it: &Self| it.number.contains(['.', '-']);
        value(before).is_some_and(|before| value(self) == Some(before + 1)) || (is_section(self) && is_section(before))
    }

    fn is_next_letter_after(&self, before: &Self) -> bool {
        matches!((before.number.as_bytes(), self.number.as_bytes()), (&[one], &[next]) if one + 1 == next)
            || self.continues(before)
    }
}

/// "A Preview" and "E. coli" are titles. So a letter is a number only in a run of them, or as a first appendix.
fn printed_numbers<'a>(titles: &[&'a str]) -> Vec<Option<Printed<'a>>> {
    let mut found: Vec<_> = titles.iter().map(|title| Printed::read(title)).collect();
    let last_chapter = found.iter().rposition(|it| it.is_some_and(|it| it.number.starts_with(char::is_numeric)));
    // After numbered rows, a title that is only a letter is an appendix.
    for (found, title) in found.iter_mut().zip(titles).skip(last_chapter.map_or(titles.len(), |last| last + 1)) {
        if matches!(title.as_bytes(), [b'A'..=b'Z']) {
            *found = Some(Printed { number: title, rest: "", is_named: true, is_marked: true });
        }
    }
    let letters: Vec<(usize, Printed)> =
        found.iter().enumerate().filter_map(|(at, it)| Some((at, it.filter(Printed::is_letter)?))).collect();
    for (nth, (at, letter)) in letters.iter().enumerate() {
        let before = nth.checked_sub(1).and_then(|nth| letters.get(nth));
        let is_in_run = before.is_some_and(|(_, before)| letter.is_next_letter_after(before))
            || letters.get(nth + 1).is_some_and(|(_, next)| next.is_next_letter_after(letter));
        let is_appendix = letter.number == "A" && (letter.is_marked || last_chapter.is_some_and(|last| last < *at));
        if let Some(found) = found.get_mut(*at).filter(|_| !(letter.is_named || is_in_run || is_appendix)) {
            *found = None;
        }
    }
    found
}
