//! The text that shows around a blank.

use oracle_epub::{Block, BlockKind, Book};
use serde::{Deserialize, Serialize};

use super::tags::{is_closing_mark, is_speaker};
use super::{Blank, verbs, words};

/// How many sentences show on each side of the one that has the blank.
const SENTENCES_A_SIDE: usize = 3;

/// A blank with its context. It holds the answer, so it is not what a page is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloze {
    /// What shows of earlier paragraphs, in reading order.
    pub before: Vec<String>,
    /// What shows of the blank's paragraph, the answer included.
    pub passage: String,
    /// The answer's byte offset in `passage`.
    pub start: u32,
    pub answer: String,
    /// What shows of later paragraphs.
    pub after: Vec<String>,
}

/// The context of a blank, or `None` if the book doesn't have that word in that place.
pub fn cloze(book: &Book, blank: &Blank) -> Option<Cloze> {
    let blocks = &book.chapters.get(usize::try_from(blank.chapter).ok()?)?.blocks;
    let (earlier, rest) = blocks.split_at_checked(usize::try_from(blank.block).ok()?)?;
    let (Block { text, .. }, later) = rest.split_first()?;
    let at = usize::try_from(blank.start).ok()?;
    let base =
        verbs::base_form(&blank.word).filter(|_| text.get(at..).is_some_and(|on| on.starts_with(&blank.word)))?;

    let mut starts = sentence_starts(text);
    starts.retain(|&start| !splits_tag(text, start, at));
    let own = starts.iter().rposition(|&start| start <= at)?;
    let (shown_before, shown_after) = (own.min(SENTENCES_A_SIDE), (starts.len() - own - 1).min(SENTENCES_A_SIDE));
    let from = *starts.get(own - shown_before)?;
    let to = starts.get(own + shown_after + 1).copied().unwrap_or(text.len());

    let mut before = context(earlier.iter().rev(), base, SENTENCES_A_SIDE - shown_before, |text, starts, count| {
        text.get(*starts.get(starts.len() - count)?..)
    });
    before.reverse();
    let after = context(later.iter(), base, SENTENCES_A_SIDE - shown_after, |text, starts, count| {
        text.get(..starts.get(count).copied().unwrap_or(text.len()))
    });
    let passage = text.get(from..to)?.trim_end().to_owned();
    Some(Cloze { before, passage, start: (at - from).try_into().ok()?, answer: blank.word.clone(), after })
}

/// Walks away from the blank and takes `wanted` sentences. `nearest` cuts so many from a paragraph's near end.
fn context<'a>(
    blocks: impl Iterator<Item = &'a Block>,
    answer: &str,
    mut wanted: usize,
    nearest: impl Fn(&'a str, &[usize], usize) -> Option<&'a str>,
) -> Vec<String> {
    let mut shown = Vec::new();
    for Block { kind, text } in blocks {
        if wanted == 0 || *kind != BlockKind::Paragraph || verbs::verbs_in(text).any(|verb| verb == answer) {
            break;
        }
        let starts = sentence_starts(text);
        let count = starts.len().min(wanted);
        shown.extend(nearest(text, &starts, count).map(|part| part.trim_end().to_owned()));
        wanted -= count;
    }
    shown
}

/// Where each sentence starts. The first is always 0.
fn sentence_starts(text: &str) -> Vec<usize> {
    let starts = text.match_indices(' ').map(|(space, _)| space + 1).filter(|&start| starts_sentence(text, start));
    std::iter::once(0).chain(starts).collect()
}

fn starts_sentence(text: &str, start: usize) -> bool {
    let Some((left, right)) = text.split_at_checked(start) else { return false };
    let left = left.strip_suffix(' ').unwrap_or(left);
    let unquoted = left.trim_end_matches(|c| is_closing_mark(c) || matches!(c, ')' | ']'));
    let opening = right.trim_start_matches(['"', '\'', '“', '‘', '(', '[', '—']);
    let ends_in_abbreviation = || left.ends_with('.') && !words::before(text, left.len()).is_empty();
    unquoted.ends_with(['.', '!', '?', '…'])
        && opening.starts_with(|c: char| c.is_alphanumeric() && !c.is_lowercase())
        && !ends_in_abbreviation()
}

/// `“Stop!” Mara hissed` looks like two sentences, but the blank at `verb` is known to be a tag.
fn splits_tag(text: &str, start: usize, verb: usize) -> bool {
    let Some(between) = text.get(start..verb.saturating_sub(1)) else { return false };
    let speaker = words::after(between, 0);
    let follows_speech = text.get(..start).is_some_and(|left| {
        left.trim_end().strip_suffix(is_closing_mark).is_some_and(|speech| speech.ends_with(['!', '?', '…']))
    });
    follows_speech
        && is_speaker(&speaker)
        && speaker.last().is_some_and(|last| last.start + last.text.len() == between.len())
}
