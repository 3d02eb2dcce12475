//! Gives each chapter a title that is unique in its book, naming its part only where that is needed.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Chapter, PartName};

pub fn assign(chapters: &mut [Chapter]) {
    // A part that holds every chapter tells none apart.
    let first = chapters.first().map(|chapter| chapter.naming.parts.clone()).unwrap_or_default();
    let in_common = |chapter: &Chapter| first.iter().zip(&chapter.naming.parts).take_while(|(a, b)| a == b).count();
    let shared = chapters.iter().map(in_common).min().unwrap_or(0);
    let paths: Vec<_> = chapters.iter().map(|chapter| chapter.naming.parts.get(shared..).unwrap_or_default()).collect();

    let prefixes = prefixes(&paths);
    let needs_part = needs_part(chapters, &paths);
    let titles = chapters.iter().zip(&paths).zip(needs_part).map(|((chapter, path), needs_part)| {
        let part = path.iter().map(|part| part.full.as_str()).collect::<Vec<_>>().join(" · ");
        let own = &chapter.naming.own;
        let prefix = prefixes.get(path).filter(|prefix| needs_part && !prefix.is_empty());
        (prefix.map_or_else(|| own.clone(), |prefix| format!("{prefix} · {own}")), part)
    });
    let titles: Vec<_> = titles.collect();

    let uses = count(titles.iter().map(|(title, _)| title.to_lowercase()));
    let mut taken: BTreeSet<_> = uses.keys().cloned().collect();
    let mut turns = BTreeMap::<_, usize>::new();
    for (chapter, (title, part)) in chapters.iter_mut().zip(titles) {
        let is_shared = uses.get(&title.to_lowercase()) > Some(&1);
        let turn = turns.entry(title.to_lowercase()).or_default();
        chapter.title = title.clone();
        while is_shared && !taken.insert(chapter.title.to_lowercase()) {
            *turn += 1;
            chapter.title = format!("{title} ({turn})");
        }
        chapter.part = Some(part).filter(|part| !part.is_empty());
        chapter.numbered_only = chapter.naming.numbered_only || is_shared;
    }
}

/// The fewest innermost names that tell each path from the others: "Book II", or else "Volume I, Book II".
fn prefixes<'a>(paths: &[&'a [PartName]]) -> BTreeMap<&'a [PartName], String> {
    let distinct: BTreeSet<_> = paths.iter().copied().collect();
    let write = |depth: usize, name: fn(&PartName) -> &str| -> BTreeMap<_, _> {
        let prefix = |path: &[PartName]| {
            path.iter().skip(path.len().saturating_sub(depth)).map(name).collect::<Vec<_>>().join(", ")
        };
        distinct.iter().map(|&path| (path, prefix(path))).collect()
    };
    let deepest = distinct.iter().map(|path| path.len()).max().unwrap_or(0);
    (1..=deepest)
        .map(|depth| write(depth, |part| &part.short))
        .find(|prefixes| prefixes.values().collect::<BTreeSet<_>>().len() == distinct.len())
        .unwrap_or_else(|| write(deepest, |part| &part.full))
}

fn needs_part(chapters: &[Chapter], paths: &[&[PartName]]) -> Vec<bool> {
    let namings = || chapters.iter().map(|chapter| &chapter.naming).zip(paths);
    let numbers: BTreeSet<_> =
        namings().filter_map(|(naming, path)| Some((naming.number.as_ref()?.to_lowercase(), path))).collect();
    let restarts = numbers.iter().zip(numbers.iter().skip(1)).any(|((a, _), (b, _))| a == b);
    // A lone "Chapter II" among named stories means nothing without its story.
    let few_are_numbered = numbers.len() * 2 < chapters.len();

    let by_name = count(namings().map(|(naming, _)| naming.own.to_lowercase()));
    let places: BTreeSet<_> = namings().map(|(naming, path)| (naming.own.to_lowercase(), path)).collect();
    let parts_by_name = count(places.into_iter().map(|(name, _)| name));
    let needs_part = namings().map(|(naming, _)| {
        let name = naming.own.to_lowercase();
        let part_settles_it = by_name.get(&name) > Some(&1) && by_name.get(&name) == parts_by_name.get(&name);
        part_settles_it
            || naming.number.is_some() && (restarts || few_are_numbered)
            || naming.numbered_only && few_are_numbered
    });
    needs_part.collect()
}

fn count(titles: impl Iterator<Item = String>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    titles.for_each(|title| *counts.entry(title).or_default() += 1);
    counts
}
