//! Finds the labels of the contents that name nothing, and respells those that a converter garbled.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Evidence, Mark};
use crate::flow::{Line, LineKind, PROSE};
use crate::label::{Label, Unit};
use crate::language::titles::Sign;
use crate::language::{fold, is_unspaced, squeeze};

pub fn check(evidence: &Evidence, marks: &mut [Mark]) {
    respell(evidence, marks);
    mark_placeholders(evidence, marks);
    unname_scenes(evidence, marks);
}

pub fn is_file_name(label: &str) -> bool {
    let has_extension = [".html", ".xhtml", ".htm", ".xml"].iter().any(|ending| label.ends_with(ending));
    let is_serial = label.starts_with(char::is_alphabetic) && (label.contains("00") || label.contains('_'));
    label.is_ascii() && !label.contains(' ') && (has_extension || is_serial)
}

/// Converters run a heading's lines together ("CHAPTER IVTHE FERRY"), and part its initials from their small capitals
/// ("T HE F ERRY").
fn respell(evidence: &Evidence, marks: &mut [Mark]) {
    let ranges = evidence.ranges(marks);
    for (mark, lines) in marks.iter_mut().zip(ranges) {
        let titles = || evidence.flow.opening(lines.clone()).map(|(_, line)| line);
        let written = &mark.label.text;
        let in_lines = titles().find(|line| line.text.contains('\n') && squeeze(&line.text) == squeeze(written));
        let respelled = in_lines.map(|line| line.text.clone()).or_else(|| close_up_initials(written, titles()));
        if let Some(text) = respelled {
            *mark = evidence.mark(mark.line, mark.depth, Label::parse(&text));
        }
    }
}

/// Joins a lone capital to the word after it, where the page has the two as one word.
fn close_up_initials<'a>(label: &str, titles: impl Iterator<Item = &'a Line>) -> Option<String> {
    let is_initial = |word: &str| {
        word.ends_with(char::is_uppercase) && fold(word.rsplit('-').next().unwrap_or(word)).chars().count() == 1
    };
    label.split(' ').find(|word| is_initial(word))?;
    let page = format!(" {} ", fold(&Line::sample(titles, 1_000)));
    let mut closed = String::new();
    for word in label.split(' ') {
        let last = closed.rsplit(' ').next().unwrap_or_default();
        let is_one_word = is_initial(last) && page.contains(&format!(" {} ", fold(&[last, word].concat())));
        closed.extend([if is_one_word || closed.is_empty() { "" } else { " " }, word]);
    }
    (closed != label).then_some(closed)
}

/// Converters fall back on a file's name, or on one label for every file: the book's title, or "Chapter Text".
fn mark_placeholders(evidence: &Evidence, marks: &mut [Mark]) {
    let mut uses = BTreeMap::<_, Vec<_>>::new();
    let story = marks.iter().zip(evidence.ranges(marks)).filter(|(mark, _)| !mark.is_matter());
    let story_count = story.clone().count();
    story.for_each(|(mark, lines)| uses.entry(mark.label.text.as_str()).or_default().push(lines));
    let names_nothing = |(label, pages): &(&str, Vec<Range<usize>>)| {
        let headings = pages.iter().filter_map(|lines| evidence.flow.opening(lines.clone()).next());
        let differ = || {
            let others: Vec<_> =
                headings.map(|(_, line)| squeeze(&line.text)).filter(|it| *it != squeeze(label)).collect();
            others.len() * 2 > pages.len() && others.first() != others.get(1)
        };
        match evidence.is_book_title(label) {
            true => pages.len() > 2 && pages.len() * 2 > marks.len(),
            false => pages.len() > 1 && pages.len() * 3 > story_count * 2 && differ(),
        }
    };
    let common = uses.into_iter().filter(|(_, pages)| pages.len() > 1).find(names_nothing).map(|(it, _)| it.to_owned());
    let has_chapters = marks.iter().any(|mark| mark.label.says_chapter());
    let ranges = evidence.ranges(marks);
    for (mark, lines) in marks.iter_mut().zip(ranges) {
        // "Section 7", for a file of prose that says nothing of the kind.
        let counts_files = has_chapters
            && mark.label.unit == Some(Unit::Section)
            && mark.label.is_number_only()
            && evidence.flow.slice(lines).first().is_some_and(|line| line.weight() >= PROSE);
        let label = &mark.label.text;
        if !label.contains(char::is_alphanumeric) && !label.contains(['?', '!', '…']) {
            (mark.label, mark.sign) = (Label::default(), Some(Sign::Placeholder));
        } else if counts_files || is_file_name(label) || Some(label) == common.as_ref() {
            (mark.label, mark.sign) = (Label::named(label), Some(Sign::Placeholder));
        }
    }
}

/// Among chapters that have headings, a page that has none is listed by its first words, or by a row of stars. That is
/// no title, so the page goes on with the chapter before it, if there is one.
fn unname_scenes(evidence: &Evidence, marks: &mut [Mark]) {
    let flow = evidence.flow;
    let ranges = evidence.ranges(marks);
    let is_scene = |(mark, lines): (&Mark, &Range<usize>)| {
        let is_text = |line: &&Line| !matches!(line.kind, LineKind::SceneBreak | LineKind::Picture);
        let first = flow.slice(lines.clone()).iter().take(3).find(is_text).filter(|line| line.is_prose());
        first.is_some_and(|line| mark.label.text.is_empty() || is_start_of(&mark.label, line))
    };
    let scenes: Vec<_> = marks.iter().zip(&ranges).map(is_scene).collect();
    let is_titled = |((mark, lines), is_scene): &((&Mark, &Range<usize>), &bool)| {
        !**is_scene && !mark.is_matter() && flow.has_prose((*lines).clone())
    };
    if marks.iter().zip(&ranges).zip(&scenes).filter(is_titled).count() > 1 {
        for (mark, _) in marks.iter_mut().zip(scenes).filter(|(mark, is_scene)| *is_scene && !mark.is_matter()) {
            (mark.label, mark.sign) = (Label::default(), None);
        }
    }
}

/// A chapter may well open with its own name, if that is short.
fn is_start_of(label: &Label, line: &Line) -> bool {
    let text = &label.text;
    let is_cut = text.ends_with('…') || text.ends_with("...");
    let is_long = text.split(' ').count() > 3 || text.starts_with(is_unspaced) && text.chars().count() > 9;
    let is_speech = line.text.starts_with(['“', '"', '‘', '«', '„', '「', '—']);
    if label.is_surely_numbered() || !(is_cut || is_long || is_speech) {
        return false;
    }
    let start = line.text.get(..line.text.floor_char_boundary(text.len() * 2)).unwrap_or_default();
    let (start, words) = (squeeze(start), squeeze(text));
    start.starts_with(&words) && (start.len() > words.len() || is_speech)
}
