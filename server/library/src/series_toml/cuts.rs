//! Turns the chapters that `series.toml` names into selections of a file's chapters.

use oracle_epub::Selection;
use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{BookEntry, ChapterName, ChapterNames};

/// What one `[[book]]` asks of its file. It holds no line numbers, so that an edit elsewhere doesn't change it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cut {
    pub starts_at: Option<ChapterName>,
    pub leave_out: Vec<ChapterName>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Resolved {
    /// `None` when the cut makes no book.
    pub selection: Option<Selection>,
    /// Each with the chapter name at fault, if there is one.
    pub mistakes: Vec<(Option<ChapterName>, Message)>,
}

impl From<&BookEntry> for Cut {
    fn from(entry: &BookEntry) -> Self {
        Self {
            starts_at: entry.starts_at.as_ref().map(|name| name.value.clone()),
            leave_out: entry.leave_out.iter().map(|name| name.value.clone()).collect(),
        }
    }
}

/// One result for each cut. A volume ends where the next one in the file starts. At least one cut makes a book.
/// The chapters in `left_out` are left out of whichever volume has them.
pub(crate) fn resolve(cuts: &[Cut], names: &ChapterNames, left_out: &[u32]) -> Vec<Resolved> {
    let mut starts: Vec<u32> = Vec::new();
    let mut resolved: Vec<Resolved> = Vec::new();
    for cut in cuts {
        let start = cut.starts_at.as_ref().map_or(Ok(0), |name| names.find(name)).and_then(|start| {
            if starts.contains(&start) {
                return Err(msg!("toml-listed-twice"));
            }
            starts.push(start);
            Ok(start)
        });
        resolved.push(match start {
            Ok(start) => Resolved { selection: Some(Selection { start, ..Selection::default() }), mistakes: vec![] },
            Err(message) => Resolved { selection: None, mistakes: vec![(cut.starts_at.clone(), message)] },
        });
    }
    // A misspelt start must not lose the chapters before the first start that was found.
    if !starts.contains(&0)
        && let Some(first) = resolved.first_mut().filter(|first| first.selection.is_none())
    {
        first.selection = Some(Selection::default());
    }
    for (cut, Resolved { selection, mistakes }) in cuts.iter().zip(&mut resolved) {
        let Some(selection) = selection else { continue };
        selection.end = starts.iter().copied().filter(|start| *start > selection.start).min();
        leave_out(cut, names, left_out, selection, mistakes);
    }
    resolved
}

fn leave_out(
    cut: &Cut,
    names: &ChapterNames,
    left_out: &[u32],
    selection: &mut Selection,
    mistakes: &mut Vec<(Option<ChapterName>, Message)>,
) {
    let chapters = selection.start..selection.end.unwrap_or(names.count());
    selection.leave_out.extend(left_out.iter().filter(|index| chapters.contains(index)));
    for name in &cut.leave_out {
        match names.find(name) {
            Ok(index) if chapters.contains(&index) => selection.leave_out.push(index),
            Ok(_) => mistakes.push((Some(name.clone()), msg!("toml-other-volume"))),
            Err(message) => mistakes.push((Some(name.clone()), message)),
        }
    }
    selection.leave_out.sort_unstable();
    selection.leave_out.dedup();
    if selection.leave_out.len() == chapters.len() && !chapters.is_empty() {
        selection.leave_out.clear();
        mistakes.push((None, msg!("toml-all-left-out")));
    }
}
