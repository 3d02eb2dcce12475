//! Corrects the marks that start sections, where they give chapters the wrong names or the wrong count.

use std::ops::Range;

use super::{Evidence, Mark};
use crate::flow::{Line, LineKind};
use crate::label::Label;
use crate::language::numbers::Style;
use crate::language::phrases::MONTHS;
use crate::language::titles::Sign;
use crate::language::{fold, is_listed, squeeze};

pub fn mend(evidence: &Evidence, mut marks: Vec<Mark>) -> Vec<Mark> {
    name_placeholders(evidence, &mut marks);
    doubt_dates(&mut marks);
    doubt_numbers(&mut marks);
    let marks = split_fused_parts(evidence, marks);
    let mut marks = join_numbers_and_names(evidence, marks);
    complete_from_headings(evidence, &mut marks);
    marks
}

fn name_placeholders(evidence: &Evidence, marks: &mut [Mark]) {
    let ranges = evidence.ranges(marks);
    for (mark, lines) in marks.iter_mut().zip(ranges).filter(|(mark, _)| mark.sign == Some(Sign::Placeholder)) {
        let is_title = |(line, label): &(&Line, Label)| {
            let is_set_as_one = line.is_heading() || line.stands_out || label.says_chapter();
            is_set_as_one && !evidence.is_book_title(&line.text) && evidence.sign(label) != Some(Sign::Placeholder)
        };
        if let Some((_, label)) = titles_on_page(evidence, lines).find(is_title) {
            *mark = evidence.mark(mark.line, mark.depth, label);
        }
    }
}

/// The labels that open with a number and no word for it.
fn bare_numbered(marks: &mut [Mark]) -> Vec<&mut Label> {
    marks
        .iter_mut()
        .map(|mark| &mut mark.label)
        .filter(|label| label.unit.is_none() && label.number.is_some())
        .collect()
}

/// In a diary, "2 May" is no second chapter. The months show it, or in any language, a name that goes on repeating.
fn doubt_dates(marks: &mut [Mark]) {
    let mut labels = bare_numbered(marks);
    labels.retain(|label| label.value() <= Some(31) && !label.name.is_empty());
    let names_a_month = |label: &Label| {
        let name = fold(&label.name);
        name.split(' ').find(|word| !matches!(*word, "de" | "of")).is_some_and(|word| is_listed(MONTHS, word))
    };
    let repeats = labels.iter().zip(labels.iter().skip(1)).filter(|(a, b)| a.name == b.name).count();
    let months = labels.iter().filter(|label| names_a_month(label)).count();
    if months * 2 > labels.len() || repeats > 1 && repeats * 2 >= labels.len() {
        labels.into_iter().for_each(|label| *label = Label::named(&label.text));
    }
}

/// "One Summer Night" is chapter one only if the next number in the book is "Two".
fn doubt_numbers(marks: &mut [Mark]) {
    let chapter_count = marks.iter().filter(|mark| !mark.is_matter()).count();
    let mut labels = bare_numbered(marks);
    let style = |label: &Label| label.number.map(|number| number.style);
    labels.sort_by_key(|label| style(label));
    for labels in labels.chunk_by_mut(|a, b| style(a) == style(b)) {
        let counts_on = |pair: &[&mut Label]| matches!(pair, [a, b] if a.value().map(|it| it + 1) == b.value());
        let steps: Vec<_> = labels.windows(2).map(counts_on).collect();
        let is_counted = |index: usize| steps.iter().take(index + 1).skip(index.saturating_sub(1)).any(|it| *it);
        let count = (0..labels.len()).filter(|index| is_counted(*index)).count();
        let is_the_rule = count * 10 > labels.len() * 9;
        for (index, label) in labels.iter_mut().enumerate() {
            // A few such titles may meet by chance in a long book.
            let is_clear = label.is_set_off() || style(label) == Some(Style::Digits);
            let is_habit = count * 2 > chapter_count || count > 2 && is_clear;
            if !(label.is_surely_numbered() || is_habit && (is_the_rule || is_counted(index))) {
                **label = Label::named(&label.text);
            }
        }
    }
}

/// "PART TWO I" is a part and its first chapter; "Book 1, Chapter 2" may say the part each time.
fn split_fused_parts(evidence: &Evidence, marks: Vec<Mark>) -> Vec<Mark> {
    let mut split: Vec<Mark> = Vec::with_capacity(marks.len());
    let mut open_part = None;
    for (index, mark) in marks.iter().enumerate() {
        let neighbours = [marks.get(index + 1), index.checked_sub(1).and_then(|index| marks.get(index))];
        let Some((part, chapter)) = fused(&mark.label).filter(|(_, chapter)| {
            let follows = |it: &&Mark| {
                let label = fused(&it.label).map_or_else(|| it.label.clone(), |(_, chapter)| chapter);
                label.is_numbered_chapter()
                    && label.value().zip(chapter.value()).is_some_and(|(a, b)| a.abs_diff(b) == 1)
            };
            chapter.says_chapter() || neighbours.iter().flatten().any(follows)
        }) else {
            split.push(mark.clone());
            continue;
        };
        let depth = neighbours[0].filter(|next| next.label.is_numbered_chapter()).map_or(mark.depth, |next| next.depth);
        if open_part.replace((part.unit, part.value())) != Some((part.unit, part.value())) {
            split.push(evidence.mark(mark.line, mark.depth, part));
        }
        split.push(evidence.mark(mark.line, depth, chapter));
    }
    split
}

fn fused(label: &Label) -> Option<(Label, Label)> {
    let name = Some(&label.name).filter(|_| label.is_part())?;
    let starts = [0].into_iter().chain(name.match_indices(' ').map(|(at, _)| at + 1)).take(12);
    starts.filter_map(|at| name.split_at_checked(at)).find_map(|(before, rest)| {
        let chapter = Label::parse(rest);
        let is_chapter =
            chapter.says_chapter() || before.is_empty() && chapter.is_surely_numbered() && !chapter.is_part();
        is_chapter.then(|| (label.with_name(&Label::parse(before).text), chapter))
    })
}

/// A chapter whose number and name are two headings has two marks, in either order.
fn join_numbers_and_names(evidence: &Evidence, marks: Vec<Mark>) -> Vec<Mark> {
    let empty: Vec<_> = evidence.ranges(&marks).into_iter().map(|lines| !evidence.flow.has_prose(lines)).collect();
    let is_name = |mark: &Mark| {
        mark.label.number.is_none() && !mark.label.text.is_empty() && !matches!(mark.sign, Some(Sign::Surely(_)))
    };
    let is_number = |mark: &Mark| mark.label.is_number_only() && !mark.label.is_part();
    let pairs = marks.iter().zip(marks.iter().skip(1)).zip(empty.iter().zip(empty.iter().skip(1)));
    let names_first = pairs.filter(|&((a, b), empty)| is_name(a) && is_number(b) && empty == (&true, &false)).count();
    let names_come_first = names_first > 1 && names_first * 3 > marks.iter().filter(|mark| is_number(mark)).count() * 2;

    let mut joined: Vec<Mark> = Vec::with_capacity(marks.len());
    let mut last_is_empty = false;
    for (mark, is_empty) in marks.into_iter().zip(empty) {
        // A line of speech between the two shows that the chapter has begun.
        let is_next_to = |last: &&mut Mark| last_is_empty && evidence.flow.weight(last.line + 1..mark.line) == 0;
        match joined.last_mut().filter(is_next_to) {
            Some(last) if names_come_first && is_name(last) && is_number(&mark) => {
                (last.label, last.sign) = (mark.label.with_name(&last.label.text), None);
            }
            // A part's name has no text under it; a chapter's has.
            Some(last) if last.label.is_number_only() && is_name(&mark) && is_own_name(last, &mark, is_empty) => {
                last.label = last.label.with_name(&mark.label.text);
            }
            Some(last) if last.label.says_chapter() && is_name(&mark) && !mark.is_matter() => {}
            _ => joined.push(mark),
        }
        last_is_empty = is_empty;
    }
    joined
}

fn is_own_name(numbered: &Mark, name: &Mark, name_is_empty: bool) -> bool {
    let is_near = name.line <= numbered.line + 3;
    if numbered.label.is_part() { name_is_empty && is_near } else { numbered.label.says_chapter() || is_near }
}

/// Where the contents give only a chapter's number, its page may give the name, and the other way round. One short
/// line under a number may be a date or a greeting, so it counts only where nearly every chapter has one.
fn complete_from_headings(evidence: &Evidence, marks: &mut [Mark]) {
    let ranges = evidence.ranges(marks);
    let pages = || marks.iter().zip(ranges.iter().cloned());
    let names: Vec<_> = pages().map(|(mark, lines)| name_on_page(evidence, mark, lines)).collect();
    let first_chapter = marks.iter().find(|mark| mark.label.is_numbered_chapter()).map(|mark| mark.line);
    let numbers: Vec<_> = pages().map(|(mark, lines)| number_on_page(evidence, mark, lines, first_chapter)).collect();

    let is_habit = |found: usize, lacks: fn(&Label) -> bool| {
        let chapters = pages().filter(|(mark, lines)| mark.sign.is_none() && evidence.flow.has_prose(lines.clone()));
        found > 1 && found * 3 >= chapters.filter(|(mark, _)| lacks(&mark.label)).count() * 2
    };
    let clear_names = names.iter().flatten().filter(|name| name.is_clear).count();
    let takes_names = is_habit(clear_names, Label::is_number_only);
    // Stories that each open with a section "I" are not numbered chapters.
    let later_numbers = numbers.iter().flatten().filter(|label| label.value() != Some(1)).count();
    let takes_numbers = later_numbers > 0 && is_habit(later_numbers + 1, |label| label.number.is_none());

    for ((mark, name), number) in marks.iter_mut().zip(names).zip(numbers) {
        if let Some(name) = name.filter(|name| takes_names || name.is_set_as_a_title && mark.label.is_part()) {
            mark.label = mark.label.with_name(&name.text);
        } else if let Some(number) = number.filter(|number| takes_numbers || number.says_chapter()) {
            (mark.label, mark.sign) = (number.with_name(&mark.label.text), None);
        }
    }
}

struct Name {
    text: String,
    is_set_as_a_title: bool,
    /// The text is clearly a name, and can't be the chapter's first sentence.
    is_clear: bool,
}

fn titles_on_page<'a>(evidence: &Evidence<'a>, lines: Range<usize>) -> impl Iterator<Item = (&'a Line, Label)> {
    evidence.flow.opening(lines).take(4).map(|(_, line)| (line, Label::parse(&line.text)))
}

fn name_on_page(evidence: &Evidence, mark: &Mark, lines: Range<usize>) -> Option<Name> {
    let own = Some(&mark.label).filter(|label| label.is_number_only())?;
    let mut titles = titles_on_page(evidence, lines);
    let (_, heading) = titles.find(|(_, it)| it.value() == own.value() && it.is_part() == own.is_part())?;
    if !heading.name.is_empty() {
        return Some(Name { text: heading.name, is_set_as_a_title: true, is_clear: true });
    }
    let (line, name) = titles.find(|(line, _)| line.kind != LineKind::Picture)?;
    let is_set_as_a_title = line.is_heading() || line.stands_out;
    let runs_on = line.text.ends_with([',', ':', ';']) || line.text.starts_with(['—', '–', '-']);
    let is_name = !name.is_surely_numbered() && (is_set_as_a_title || !runs_on && !line.text.ends_with(['.', '。']));
    is_name.then(|| Name { text: name.text, is_set_as_a_title, is_clear: is_set_as_a_title || !line.is_prose() })
}

fn number_on_page(
    evidence: &Evidence,
    mark: &Mark,
    lines: Range<usize>,
    first_chapter: Option<usize>,
) -> Option<Label> {
    let has_only_a_name = mark.label.number.is_none() && !mark.label.text.is_empty();
    if !has_only_a_name || matches!(mark.sign, Some(Sign::Surely(_) | Sign::Placeholder)) {
        return None;
    }
    let name = squeeze(&mark.label.text);
    let (_, heading) = titles_on_page(evidence, lines).find(|(line, heading)| {
        let is_same = heading.name.is_empty() || squeeze(&heading.name) == name;
        heading.is_numbered_chapter() && is_same && (line.is_heading() || heading.is_surely_numbered())
    })?;
    // The "Chapter One" under "Excerpt" is another book's, and the "1" under "Prologue" is a section of it.
    let is_late = mark.line * 2 > evidence.flow.lines.len() || first_chapter.is_some_and(|line| line < mark.line);
    let is_not_its_own = heading.value() == Some(1) && mark.sign.is_some_and(|sign| is_late || sign.is_story());
    (!is_not_its_own).then_some(heading)
}
