//! A book drawn as a strip of its chapters, and what stands on it.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::ChapterManifest;

use crate::words::t;

/// With more chapters than this, marks between them would run together.
const MARKED_CHAPTERS: usize = 60;

/// How far along the strip a chapter is, as a share. The first and last are at its ends, as on any slider.
pub fn share(chapter: u32, chapters: usize) -> String {
    let last = chapters.saturating_sub(1);
    if last == 0 { "50%".into() } else { format!("{:.2}%", f64::from(chapter) * 100.0 / last as f64) }
}

/// The strip itself: a mark at each chapter or, in a long book, where each part begins.
pub fn spine(chapters: &[ChapterManifest]) -> AnyView {
    let is_short = chapters.len() <= MARKED_CHAPTERS;
    let starts_part = |index: usize| {
        let part = |index: usize| chapters.get(index).map(|chapter| &chapter.part);
        index > 0 && part(index) != part(index - 1)
    };
    let marked = (0..chapters.len()).filter(|&index| is_short || starts_part(index)).take(2 * MARKED_CHAPTERS);
    let marks = marked.map(|index| {
        view! { <i class:part-start=starts_part(index) style:left=share(index as u32, chapters.len())></i> }
    });
    view! { <div class="spine">{marks.collect_view()}</div> }.into_any()
}

/// A chapter, large, with its part above and its opening words below.
pub fn chapter_card(chapter: &ChapterManifest, language: TextLanguage) -> AnyView {
    view! {
        <span class="chapter-card" lang=language.tag() dir=language.direction()>
            <span class="chapter-part">{chapter.part.clone()}</span>
            " "
            <span class="chapter-name">{chapter.name().to_owned()}</span>
            " "
            <span class="opening-words">{chapter.opening.as_ref().map(|words| t!("choice-opening-words", words))}</span>
        </span>
    }
    .into_any()
}
