//! A book's chapters and passages, what was left out, and why.

use std::{fs::File, ops::RangeInclusive, path::Path};

use oracle_epub::{Book, Chapter, ErrorKind, Explanation, Fate, Metadata, ReadError, Uncorrected};
use oracle_games::file_names::stem;
use oracle_games::quiz::{PlaceKind, QuizBook};
use serde_json::{Value, json};

use super::{Findings, Refusal};

use crate::terminal::count;

pub fn inspect(path: &Path, explain: bool) -> Result<Findings, Refusal> {
    let unreadable = |message| Refusal { kind: json!(ErrorKind::Unreadable), message };
    if path.is_dir() {
        return Err(unreadable("This is a folder. Name one file, or use `chapter-oracle check --books`.".into()));
    }
    let file = File::open(path)
        .map_err(|error| unreadable(format!("The file can't be opened: {error}. Check its name and permissions.")))?;
    let Uncorrected { book, explanations, .. } = oracle_epub::open_uncorrected(file)
        .map_err(ReadError::from)
        .map_err(|error| Refusal { kind: json!(error.kind), message: error.message })?;

    let quiz = QuizBook::new(book);
    let file_title = || stem(&path.file_name().unwrap_or_default().to_string_lossy()).to_owned();
    let title = quiz.book().metadata.title.clone().unwrap_or_else(file_title);
    let mut findings = Findings { json: as_json(&quiz, &title), lines: as_lines(&quiz, &title) };
    if let Some(fields) = findings.json.as_object_mut().filter(|_| explain) {
        fields.insert("sections".into(), explanations.iter().map(explanation_as_json).collect());
        findings.lines.extend([String::new(), "Sections".into()]);
        findings.lines.extend(explanations.iter().flat_map(explanation_as_lines));
    }
    Ok(findings)
}

/// Chapters count from 1, as in the list and in `series.toml`.
fn explanation_as_json(Explanation { title, fate, reason, .. }: &Explanation) -> Value {
    let (fate, chapter, matter) = match *fate {
        Fate::Starts(index) => ("starts", Some(index + 1), None),
        Fate::Continues(index) => ("continues", Some(index + 1), None),
        Fate::LeftOut(matter) => ("left-out", None, Some(matter)),
        _ => ("title", None, None),
    };
    json!({ "title": title, "fate": fate, "chapter": chapter, "matter": matter, "reason": reason, "why": reason.to_string() })
}

fn explanation_as_lines(Explanation { title, fate, reason, .. }: &Explanation) -> [String; 2] {
    let fate = match *fate {
        Fate::Starts(index) => format!("Kept as No. {}", index + 1),
        Fate::Continues(index) => format!("Kept in No. {}", index + 1),
        Fate::LeftOut(matter) => format!("Left out ({matter})"),
        _ => "Only a title".into(),
    };
    [format!("  {title}"), format!("    {fate}: {reason}.")]
}

fn passages<'a>(chapter: &'a Chapter, length: &RangeInclusive<usize>) -> impl Iterator<Item = &'a str> {
    chapter.blocks.iter().filter(|block| block.is_passage_of(length)).map(|block| block.text.as_str())
}

fn as_json(quiz: &QuizBook, title: &str) -> Value {
    let Book { metadata, chapters, left_out, warnings } = quiz.book();
    let length = quiz.book().passage_length();
    let (telling, mut first) = (&quiz.guide().telling, 0);
    let chapter = |it: &Chapter| {
        let passages = Vec::from_iter(passages(it, &length));
        let count = passages.len() as u32;
        let telling = Vec::from_iter((0..count).filter(|index| telling.binary_search(&(first + index)).is_ok()));
        first += count;
        json!({ "title": it.title, "part": it.part, "passages": passages, "telling": telling })
    };
    json!({
        "title": title,
        "author": metadata.author,
        "language": metadata.language,
        "series": metadata.series,
        "cover": metadata.cover,
        "chapters": Vec::from_iter(chapters.iter().map(chapter)),
        "blanks": quiz.count(PlaceKind::Blank),
        "left_out": left_out,
        "warnings": warnings,
    })
}

/// Titles come last in a row, so the columns line up in any script.
fn as_lines(quiz: &QuizBook, title: &str) -> Vec<String> {
    let book = quiz.book();
    let mut lines = vec![title.to_owned()];
    lines.extend(details(&book.metadata));
    lines.extend([String::new(), "    No.  Passages  Chapter".into()]);
    let length = book.passage_length();
    let row = |(number, chapter)| format!("{number:>7}  {:>8}  {}", passages(chapter, &length).count(), chapter.title);
    lines.extend((1_u32..).zip(&book.chapters).map(row));
    if !book.left_out.is_empty() {
        lines.extend([String::new(), "Left out".into()]);
        lines.extend(book.left_out.iter().map(|it| format!("  {} ({})", it.title, it.reason)));
    }
    lines.push(String::new());
    lines.extend(book.warnings.iter().map(|warning| format!("Warning: {warning}")));
    lines.push(format!(
        "{}, {}, {} for Response Descriptor.",
        count(u32::try_from(book.chapters.len()).unwrap_or(u32::MAX), "chapter"),
        count(quiz.count(PlaceKind::Passage), "passage"),
        count(quiz.count(PlaceKind::Blank), "blank"),
    ));
    lines
}

fn details(metadata: &Metadata) -> impl Iterator<Item = String> {
    let series = metadata.series.as_ref().map(|series| match &series.position {
        Some(position) => format!("{}, book {position}", series.name),
        None => series.name.clone(),
    });
    let Metadata { author, language, cover, .. } = metadata.clone();
    let details = [("Author", author), ("Series", series), ("Language", language), ("Cover", cover)];
    details.into_iter().filter_map(|(name, value)| Some(format!("  {name:<10}{}", value?)))
}
