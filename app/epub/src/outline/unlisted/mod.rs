//! Finds the sections that the contents omit: all of them where the contents are thin, and else a chapter or an advert
//! here and there.

mod matter;

use std::collections::BTreeMap;
use std::ops::Range;

use oracle_words::{Message, msg};

use super::headings::{self, Heading};
use super::{ENOUGH_ENTRIES, Evidence, Mark};
use crate::flow::Document;
use crate::label::Label;
use crate::language::titles::Sign;

pub fn add(evidence: &Evidence, mut listed: Vec<Mark>, warnings: &mut Vec<Message>) -> Vec<Mark> {
    let story_count = evidence.story_count(&listed);
    if listed.first().is_none_or(|first| first.line > 0) {
        listed.insert(0, evidence.mark(0, 0, Label::default()));
    }
    let headings = headings::find(evidence);
    let finder = Finder { evidence, headings: &headings, story_count };
    let marks = finder.subdivide(listed, warnings);
    let marks = finder.add_parts(marks);
    finder.add_matter(marks)
}

struct Finder<'a> {
    evidence: &'a Evidence<'a>,
    headings: &'a [Heading],
    /// How many listed sections hold story.
    story_count: usize,
}

impl<'a> Finder<'a> {
    /// The headings in `lines` that come before any prose, and those that come after some.
    fn headings_in(&self, lines: &Range<usize>) -> (&'a [Heading], &'a [Heading]) {
        let index = |line| self.headings.partition_point(|heading| heading.line < line);
        let all = self.headings.get(index(lines.start)..index(lines.end)).unwrap_or_default();
        all.split_at(all.partition_point(|heading| !self.evidence.flow.has_prose(lines.start..heading.line)))
    }

    fn documents_after_the_first(&self, lines: &Range<usize>) -> &'a [Document] {
        let documents = &self.evidence.flow.documents;
        let index = |line| documents.partition_point(|document| document.first_line < line);
        documents.get(index(lines.start + 1)..index(lines.end)).unwrap_or_default()
    }

    fn mark(&self, heading: &Heading, depth: usize) -> Mark {
        Mark { line: heading.line, depth, label: heading.label.clone(), sign: heading.sign }
    }

    fn subdivide(&self, listed: Vec<Mark>, warnings: &mut Vec<Message>) -> Vec<Mark> {
        let flow = self.evidence.flow;
        let mut marks = Vec::new();
        for (index, (mark, lines)) in listed.iter().zip(self.evidence.ranges(&listed)).enumerate() {
            let next = listed.get(index + 1);
            let is_most_of_the_book = flow.weight(lines.clone()) > flow.total_weight() / 3 * 2;
            let is_thin = is_most_of_the_book || self.story_count < ENOUGH_ENTRIES && !mark.is_matter();
            let is_undivided_part = match mark.label.is_part() {
                true => next.is_none_or(|next| next.label.is_part() || next.is_matter()),
                false => {
                    mark.sign.is_none() && next.is_none_or(|it| it.depth <= mark.depth) && self.is_a_volume(&lines)
                }
            };
            let has_no_name = mark.label.text.is_empty() || mark.sign == Some(Sign::Placeholder);

            let found = if mark.label.is_numbered_chapter() {
                self.later_chapters(mark, &lines, next, is_most_of_the_book)
            } else {
                self.chapters_in(&lines, is_thin || is_undivided_part, is_thin && has_no_name)
            };
            if is_most_of_the_book && found.len() > 1 && self.story_count < ENOUGH_ENTRIES {
                warnings.push(msg!("reader-warning-by-headings"));
            }

            // Where the entry is itself the first of the headings, the others are its equals.
            let is_first = mark.label.is_numbered_chapter()
                || found.first().is_some_and(|first| first.label.text.to_lowercase() == mark.label.text.to_lowercase());
            let top = found.iter().map(|heading| heading.level).min().unwrap_or(0);
            let depth = |heading: &Heading| mark.depth + usize::from(heading.level - top) + usize::from(!is_first);
            if !is_first || mark.label.is_numbered_chapter() {
                marks.push(mark.clone());
            }
            marks.extend(found.iter().map(|heading| self.mark(heading, depth(heading))));

            let has_chapters = found.iter().filter(|it| it.sign.and_then(Sign::matter).is_none()).count() > 1;
            if is_most_of_the_book && self.story_count < 2 && !has_chapters && !mark.label.is_numbered_chapter() {
                marks.extend(self.files_as_chapters(&lines, mark.depth + 1, warnings));
            }
        }
        marks.sort_by_key(|mark| mark.line);
        marks
    }

    /// Whether the headings in a section are chapters, and not subheadings.
    fn is_a_volume(&self, lines: &Range<usize>) -> bool {
        let flow = self.evidence.flow;
        let (opening, inner) = self.headings_in(lines);
        let starts_a_file = |it: &&Heading| {
            it.stands_out && it.starts_document && it.line > lines.start && it.sign.is_none_or(Sign::is_story)
        };
        let later_files = inner.iter().filter(starts_a_file).count();
        let has_a_title_page = opening.iter().any(|it| starts_a_file(&it));

        // The first chapter's heading comes right under the volume's, and the others are set as it is.
        let is_named_in = |all: &[Heading], it: &Heading| {
            let below = all.get(all.partition_point(|other| other.line <= it.line));
            it.label.number.is_some()
                && (!it.label.name.is_empty() || below.is_some_and(|next| next.line == it.line + 1))
        };
        let has_equals = |first: &Heading| {
            let equals = || inner.iter().filter(|it| it.level == first.level);
            let is_counted = first.is_counted && first.label.number.is_none() || is_named_in(opening, first);
            first.is_real()
                && (is_counted && equals().count() > 1 || equals().filter(|it| it.label.number.is_none()).count() > 3)
        };
        let weight = flow.weight(lines.clone());
        let is_a_novel = weight > 150_000 && inner.iter().filter(|it| it.is_real()).count() > 7;
        let is_large = weight > flow.total_weight() / 10;
        has_a_title_page && later_files > 0
            || is_large && (later_files > 1 || is_a_novel || opening.iter().skip(1).take(3).any(has_equals))
    }

    /// The headings under a numbered chapter that go on counting where the contents skip numbers or stop.
    fn later_chapters(
        &self,
        mark: &Mark,
        lines: &Range<usize>,
        next: Option<&Mark>,
        is_thin: bool,
    ) -> Vec<&'a Heading> {
        let next_listed = next.filter(|next| next.label.is_numbered_chapter()).and_then(|next| next.label.value());
        let mut expected = mark.label.value().map(|value| value + 1);
        let is_next = |heading: &&Heading| {
            let has_room = next_listed > expected || is_thin || next_listed.is_none() && heading.starts_document;
            let fits = heading.label.is_numbered_chapter()
                && heading.label.value() == expected
                && next_listed != expected
                && (heading.says_chapter() || has_room && heading.label.unit == mark.label.unit);
            expected = expected.map(|value| value + u32::from(fits));
            fits
        };
        self.headings_in(lines).1.iter().filter(is_next).collect()
    }

    /// Headings that say "Chapter 3" always count. Others do only in a section that `wants_any`, the surest kind first.
    fn chapters_in(&self, lines: &Range<usize>, wants_any: bool, wants_a_name: bool) -> Vec<&'a Heading> {
        let (opening, inner) = self.headings_in(lines);
        let count = |kind: &dyn Fn(&Heading) -> bool| inner.iter().filter(|heading| kind(heading)).count();
        let all = |kind: &dyn Fn(&Heading) -> bool| -> Vec<_> {
            opening.iter().chain(inner).filter(|heading| kind(heading) || heading.is_structural()).collect()
        };
        let (real, chapters) = (count(&Heading::is_real), count(&Heading::says_chapter));
        let bare: Vec<_> = opening.iter().chain(inner).filter(|it| it.is_bare_number()).collect();
        let counts_up = bare.iter().zip(bare.iter().skip(1)).filter(|(a, b)| a.label.value() < b.label.value()).count();
        let is_numbered = counts_up > 0 && counts_up * 3 >= bare.len();

        if !wants_any {
            if chapters > 0 { all(&|_| false) } else { Vec::new() }
        } else if real > 1 && (real >= bare.len() / 2 || !is_numbered) || chapters > 0 {
            all(&Heading::is_real)
        } else if count(&|heading| heading.label.says_chapter()) > 1 {
            all(&|heading| heading.is_real() || heading.label.says_chapter())
        } else if is_numbered {
            all(&|heading| heading.is_real() || heading.is_bare_number())
        } else if real == 0 && count(&|heading| heading.stands_out) > 1 {
            all(&|heading| heading.stands_out)
        } else if real > 0 || wants_a_name {
            all(&Heading::is_real)
        } else {
            Vec::new()
        }
    }

    /// The last resort, for a book with neither contents nor headings.
    fn files_as_chapters(&self, lines: &Range<usize>, depth: usize, warnings: &mut Vec<Message>) -> Vec<Mark> {
        let flow = self.evidence.flow;
        let later = self.documents_after_the_first(lines);
        let documents = flow.document_at(lines.start).into_iter().chain(later);
        let ends = later.iter().map(|document| document.first_line).chain([lines.end]);
        let spans = documents.zip(ends).map(|(document, end)| (document, document.first_line.max(lines.start)..end));
        let spans: Vec<_> = spans.filter(|(_, lines)| flow.has_prose(lines.clone())).collect();
        if spans.len() < 2 {
            return Vec::new();
        }
        warnings.push(msg!("reader-warning-by-files"));
        let mut uses = BTreeMap::<_, usize>::new();
        spans.iter().for_each(|(document, _)| *uses.entry(&document.title).or_default() += 1);
        let mark = |(document, lines): &(&Document, Range<usize>)| {
            let is_own = uses.get(&document.title) == Some(&1) && !self.evidence.is_book_title(&document.title);
            let title =
                Some(&document.title).filter(|title| is_own && !title.is_empty() && !super::is_file_name(title));
            let mark = self.evidence.mark(lines.start, depth, Label::parse(title.map_or("", String::as_str)));
            let unnamed = title.is_none().then_some(Sign::Placeholder);
            Mark { sign: self.matter_of(document, lines).or(mark.sign).or(unnamed), ..mark }
        };
        spans.iter().map(mark).collect()
    }

    /// Contents that list only chapters leave out the headings of the parts.
    fn add_parts(&self, marks: Vec<Mark>) -> Vec<Mark> {
        if marks.iter().any(|mark| mark.label.is_part()) {
            return marks;
        }
        let mut all = Vec::new();
        let mut from = 0;
        for (mark, lines) in marks.iter().zip(self.evidence.ranges(&marks)) {
            let before = self.headings_in(&(from..mark.line)).1.iter().rev().take(4);
            let before = before.filter(|it| it.stands_out && self.evidence.flow.weight(it.line..mark.line) < 600);
            let part = before.chain(self.headings_in(&lines).0).find(|heading| heading.label.is_part());
            if let Some(part) = part.filter(|_| !mark.is_matter() && !mark.label.text.is_empty()) {
                all.push(Mark { line: part.line.min(mark.line), ..self.mark(part, mark.depth) });
            }
            all.push(mark.clone());
            from = mark.line;
        }
        all
    }
}
