//! A book's chapters, passages, and what was left out.

use std::{fs::File, path::Path};

use oracle_app::ui::count;
use oracle_epub::{Book, Chapter, ErrorKind, Metadata};
use oracle_games::file_names::stem;
use oracle_games::quiz::{PlaceKind, QuizBook};
use serde_json::{Value, json};

use super::{Findings, Refusal};

pub fn inspect(path: &Path) -> Result<Findings, Refusal> {
    let unreadable = |message| Refusal { kind: json!(ErrorKind::Unreadable), message };
    if path.is_dir() {
        return Err(unreadable("This is a folder. Name one file, or use `chapter-oracle check --books`.".into()));
    }
    let file = File::open(path)
        .map_err(|error| unreadable(format!("The file can't be opened: {error}. Check its name and permissions.")))?;
    let book =
        oracle_epub::read_from(file).map_err(|error| Refusal { kind: json!(error.kind), message: error.message })?;

    let quiz = QuizBook::new(book);
    let file_title = || stem(&path.file_name().unwrap_or_default().to_string_lossy()).to_owned();
    let title = quiz.book().metadata.title.clone().unwrap_or_else(file_title);
    Ok(Findings { json: as_json(&quiz, &title), lines: as_lines(&quiz, &title) })
}

fn passages(chapter: &Chapter) -> impl Iterator<Item = &str> {
    chapter.blocks.iter().filter(|block| block.is_passage()).map(|block| block.text.as_str())
}

fn as_json(quiz: &QuizBook, title: &str) -> Value {
    let Book { metadata, chapters, left_out, warnings } = quiz.book();
    let chapter =
        |it: &Chapter| json!({ "title": it.title, "part": it.part, "passages": Vec::from_iter(passages(it)) });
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
    let row = |(number, chapter)| format!("{number:>7}  {:>8}  {}", passages(chapter).count(), chapter.title);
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
