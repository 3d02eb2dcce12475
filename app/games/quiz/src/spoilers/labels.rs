//! Names for chapters that give nothing away, for the list in which a reader finds their place.

use oracle_epub::roman;
use oracle_words::{Message, msg};

use crate::engine::ChapterManifest;

/// A label for each chapter: the book's own numbering if that says nothing more, and otherwise a plain count.
pub fn chapter_labels(chapters: &[ChapterManifest]) -> Vec<Message> {
    let first_part = chapters.iter().find_map(|chapter| chapter.part.as_deref()).unwrap_or_default();
    let (mut labels, mut parts) = (Vec::new(), 0_u32);
    for run in chapters.chunk_by(|a, b| a.part == b.part) {
        let part = run.first().and_then(|chapter| chapter.part.as_deref()).map(|part| {
            parts += 1;
            if is_numbering(part, first_part) { Message::verbatim(part) } else { msg!("reading-part", number = parts) }
        });
        let counted_from = if part.is_some() { 1 } else { labels.len() as u32 + 1 };
        for (number, chapter) in (counted_from..).zip(run) {
            // Only a chapter whose name is a mere number has opening words.
            let name = match chapter.opening {
                Some(_) => Message::verbatim(chapter.name()),
                None => msg!("reading-chapter", number),
            };
            labels.push(match &part {
                Some(part) => msg!("reading-part-and-chapter", part, chapter = name),
                None => name,
            });
        }
    }
    labels
}

/// Whether a part's title is like "Book II, Part 1": numbers, each after a word that the first part's title has too.
fn is_numbering(title: &str, first: &str) -> bool {
    fn words(text: &str) -> Vec<&str> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
    }
    let is_number = |word: &str| word.parse::<u32>().is_ok() || roman(word).is_some();
    words(title)
        .chunks(2)
        .all(|pair| matches!(pair, [word, number] if words(first).contains(word) && is_number(number)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each chapter is its part, its name, and whether that is a mere number.
    fn labels(chapters: &[(&str, &str, bool)]) -> Vec<String> {
        let chapter = |&(part, name, is_number): &(&str, &str, bool)| ChapterManifest {
            title: if part.is_empty() { name.into() } else { format!("{part} · {name}") },
            part: (!part.is_empty()).then(|| part.into()),
            opening: is_number.then(|| "She died at dawn".into()),
            passages: 1,
        };
        chapter_labels(&chapters.iter().map(chapter).collect::<Vec<_>>()).iter().map(Message::to_string).collect()
    }

    #[test]
    fn titles_become_counts() {
        assert_eq!(labels(&[("", "The Feast", false), ("", "The Funeral", false)]), ["Chapter 1", "Chapter 2"]);
        let parts = [("Love", "A Ball", false), ("Love", "A Duel", false), ("Louis XIV", "A Grave", false)];
        assert_eq!(labels(&parts), ["Part 1, Chapter 1", "Part 1, Chapter 2", "Part 2, Chapter 1"]);
    }

    #[test]
    fn a_books_own_numbering_is_kept() {
        let chapters =
            [("Book I, Part 1", "Chapter XII", true), ("Book II, Part 1", "I", true), ("Book III: Ruin", "I", true)];
        assert_eq!(labels(&chapters), ["Book I, Part 1, Chapter XII", "Book II, Part 1, I", "Part 3, I"]);
    }
}
