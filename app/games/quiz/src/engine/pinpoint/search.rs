//! The search for a book in Pinpoint. It finds stories too, whose names readers recall better than a collection's.

use oracle_common::language::TextLanguage;

use crate::engine::{BookIndex, Volume, plain_words, search_chapters};

const MAX_FOUND: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    pub book: BookIndex,
    pub title: String,
    pub language: TextLanguage,
    /// The chapter that matched, and its name. `None` if the book's title did.
    pub story: Option<(u32, String)>,
}

/// Books whose title has every typed word, and then each book's best story, each book's second best, and so on.
///
/// The very title comes first, so that a book called “It” can be found among thousands.
pub fn search_volumes(volumes: &[Volume], typed: &str) -> Vec<Found> {
    let terms = plain_words(typed);
    if terms.is_empty() {
        return Vec::new();
    }
    let mut ranked = Vec::new();
    for volume in volumes {
        let language = TextLanguage::of(volume.language.as_deref());
        let found = |story| Found { book: volume.book, title: volume.title.clone(), language, story };
        let words = plain_words(&volume.title);
        if terms.iter().all(|term| words.iter().any(|word| word.contains(term))) {
            let has_whole_words = terms.iter().all(|term| words.contains(term));
            ranked.push((usize::from(words != terms) + usize::from(!has_whole_words), found(None)));
        }
        if volume.stories.is_empty() {
            continue;
        }
        let chapters = search_chapters(&volume.stories, typed).into_iter().take(MAX_FOUND);
        let stories = chapters.filter_map(|index| Some((index, volume.stories.get(index as usize)?.title.clone())));
        let named = stories.filter(|(_, title)| !title.is_empty());
        ranked.extend((3..).zip(named.map(|story| found(Some(story)))));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().take(MAX_FOUND).map(|(_, found)| found).collect()
}
