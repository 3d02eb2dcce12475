//! Finds which chapter of an earlier edition each chapter stands for, so that progress can follow it.

use super::numbering::Printed;

/// A chapter's title and, if known, its count of tasks.
pub(super) type Outlined<'a> = (&'a str, Option<u32>);

struct Traits<'a> {
    title: &'a str,
    /// The title without its printed number.
    words: &'a str,
    tasks: Option<u32>,
    title_before: Option<&'a str>,
    place: usize,
}

/// The surest first. Titles such as "Review" repeat, and are told apart by their counts and neighbours.
const RULES: [fn(&Traits, &Traits) -> bool; 8] = [
    |old, new| old.title == new.title && old.tasks == new.tasks && old.title_before == new.title_before,
    |old, new| old.title == new.title && old.tasks == new.tasks && old.place == new.place,
    |old, new| old.title == new.title && old.tasks == new.tasks,
    |old, new| old.title == new.title && old.title_before == new.title_before,
    |old, new| old.title == new.title && old.place == new.place,
    |old, new| old.title == new.title,
    |old, new| old.words == new.words,
    // A title that is gone and one that is new in its place are one chapter, reworded.
    |old, new| old.place == new.place,
];

/// For each new chapter, the index of the old one that it stands for.
pub(super) fn match_chapters(old: &[Outlined], new: &[Outlined]) -> Vec<Option<usize>> {
    let (mut free, new) = (traits(old), traits(new));
    let mut found = vec![None; new.len()];
    for fits in RULES {
        for (new, origin) in new.iter().zip(&mut found).filter(|(_, origin)| origin.is_none()) {
            *origin = free.iter().position(|old| fits(old, new)).map(|at| free.remove(at).place);
        }
    }
    found
}

fn traits<'a>(chapters: &[Outlined<'a>]) -> Vec<Traits<'a>> {
    let mut before = None;
    let traits = chapters.iter().enumerate().map(|(place, &(title, tasks))| {
        let words = Printed::read(title).map(|printed| printed.rest).filter(|rest| !rest.is_empty()).unwrap_or(title);
        Traits { title, words, tasks, title_before: before.replace(title), place }
    });
    traits.collect()
}
