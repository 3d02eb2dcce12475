//! Filters a list of chapters by what the player types.

mod label;
mod level;
mod terms;
#[cfg(test)]
mod tests;

use super::ChapterManifest;
use label::{Label, Part};
use level::Level;
pub(crate) use terms::plain_words;
use terms::{plain, terms};

/// The indexes of the chapters that match what was typed: the best match first, and equal ones in reading order.
///
/// Every typed word must start a word of the chapter's part, title or opening words, whatever its case and accents.
/// A number matches that very number, in digits, Roman numerals or words. Numbers match in order, so "2 5" is Book II,
/// Chapter V, unless a word says what they count, as in "chapter 5 book 2". Where most chapters have no number, one
/// also matches a chapter's place. Only if all this finds nothing may a word stand inside another, and the last number
/// be the start of one.
pub fn search_chapters(chapters: &[ChapterManifest], typed: &str) -> Vec<u32> {
    let terms = terms(&typed.to_lowercase());
    if terms.is_empty() {
        return (0..chapters.len() as u32).collect();
    }
    // Reading the titles' numbers is the slow step, and most searches have no use for it.
    let has_number = terms.iter().any(|term| term.number.is_some());
    let level = |name: &str| if has_number { Level::new(name) } else { Level::default() };
    let parts = chapters.chunk_by(|a, b| a.part == b.part).map(|chapters| {
        let name = chapters.first().and_then(|first| first.part.as_deref()).unwrap_or_default();
        Part { words: plain(name), levels: name.split(" · ").map(level).collect(), chapters }
    });
    let parts: Vec<_> = parts.collect();
    let mut labels = Vec::with_capacity(chapters.len());
    for part in &parts {
        labels.extend(part.chapters.iter().map(|chapter| Label {
            part,
            name: chapter.name(),
            words: plain(chapter.name()),
            opening: plain(chapter.opening.as_deref().unwrap_or_default()),
            level: level(chapter.name()),
            place: None,
        }));
    }
    if labels.iter().filter(|label| label.level.number.is_some()).count() * 2 < labels.len() {
        (1..).zip(&mut labels).for_each(|(place, label)| label.place = Some(place));
    }

    let matching = |loose: bool| -> Vec<(u32, u32)> {
        (0..).zip(&labels).filter_map(|(index, label)| Some((label.cost(&terms, loose)?, index))).collect()
    };
    let mut found = Some(matching(false)).filter(|found| !found.is_empty()).unwrap_or_else(|| matching(true));
    found.sort_unstable();
    found.into_iter().map(|(_, index)| index).collect()
}
