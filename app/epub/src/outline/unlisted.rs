//! Finds the sections that the contents omit: all of them where the contents are thin, and else a chapter or an advert
//! here and there.

use std::collections::BTreeMap;
use std::ops::Range;

use super::headings::{self, Heading};
use super::{ENOUGH_ENTRIES, Evidence, Mark};
use crate::flow::{Document, Line};
use crate::gather::Gather;
use crate::href;
use crate::label::Label;
use crate::language::shop_talk;
use crate::language::titles::{self, Sign};
use crate::matter::Matter;

pub fn add(evidence: &Evidence, mut listed: Vec<Mark>, warnings: &mut Vec<String>) -> Vec<Mark> {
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

    fn subdivide(&self, listed: Vec<Mark>, warnings: &mut Vec<String>) -> Vec<Mark> {
        let flow = self.evidence.flow;
        let mut marks = Vec::new();
        for (index, (mark, lines)) in listed.iter().zip(self.evidence.ranges(&listed)).enumerate() {
            let next = listed.get(index + 1);
            let is_most_of_the_book = flow.weight(lines.clone()) > flow.total_weight() / 3 * 2;
            let is_thin = is_most_of_the_book || self.story_count < ENOUGH_ENTRIES && !mark.is_matter();
            let is_undivided_part =
                mark.label.is_part() && next.is_none_or(|next| next.label.is_part() || next.is_matter());
            let has_no_name = mark.label.text.is_empty() || mark.sign == Some(Sign::Placeholder);

            let found = if mark.label.is_numbered_chapter() {
                self.later_chapters(mark, &lines, next, is_most_of_the_book)
            } else {
                self.chapters_in(&lines, is_thin || is_undivided_part, is_thin && has_no_name)
            };
            if is_most_of_the_book && found.len() > 1 && self.story_count < ENOUGH_ENTRIES {
                warnings.push("The contents are missing or too thin, so the headings name the chapters.".into());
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
    fn files_as_chapters(&self, lines: &Range<usize>, depth: usize, warnings: &mut Vec<String>) -> Vec<Mark> {
        let flow = self.evidence.flow;
        let later = self.documents_after_the_first(lines);
        let documents = flow.document_at(lines.start).into_iter().chain(later);
        let ends = later.iter().map(|document| document.first_line).chain([lines.end]);
        let spans = documents.zip(ends).map(|(document, end)| (document, document.first_line.max(lines.start)..end));
        let spans: Vec<_> = spans.filter(|(_, lines)| flow.has_prose(lines.clone())).collect();
        if spans.len() < 2 {
            return Vec::new();
        }
        warnings.push("There are neither contents nor headings, so each file is taken as a chapter.".into());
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

    /// Unlisted text continues the section before it, unless it shows that it is something else.
    fn add_matter(&self, marks: Vec<Mark>) -> Vec<Mark> {
        let flow = self.evidence.flow;
        let ranges = self.evidence.ranges(&marks);
        let is_story = |(mark, lines): (&Mark, &Range<usize>)| !mark.is_matter() && flow.has_prose(lines.clone());
        let last_story = marks.iter().zip(&ranges).rposition(is_story);
        let mut all = Vec::new();
        for (index, (mut mark, lines)) in marks.into_iter().zip(ranges).enumerate() {
            let is_last = Some(index) >= last_story;
            let (opening, inner) = self.headings_in(&lines);
            let own_level = opening.iter().map(|heading| heading.level).min().unwrap_or(headings::UNMARKED - 1);
            let starts_a_section = |heading: &&Heading| match heading.sign {
                Some(Sign::Surely(matter)) => heading.starts_document || is_last || matter == Matter::Notes,
                Some(sign) if sign.is_story() => heading.starts_document || heading.level <= own_level,
                Some(Sign::Likely(_) | Sign::Perhaps(_)) if heading.starts_document => true,
                _ => is_last && heading.starts_document && heading.level <= own_level && !heading.is_bare_number(),
            };
            let headings = inner.iter().filter(|heading| heading.stands_out).filter(starts_a_section);
            let mut found: BTreeMap<_, _> = headings.map(|it| (it.line, self.mark(it, mark.depth))).gather();

            let documents = self.documents_after_the_first(&lines);
            let ends = documents.iter().skip(1).map(|document| document.first_line).chain([lines.end]);
            for (document, end) in documents.iter().zip(ends).filter(|(document, end)| document.first_line < *end) {
                let span = document.first_line..end;
                let current = found.range(..span.start).next_back().map_or(&mark, |(_, mark)| mark);
                let ends_a_page = current.sign.and_then(Sign::matter).is_some_and(Matter::is_one_page)
                    || index == 0 && current.label.text.is_empty() && self.story_count >= ENOUGH_ENTRIES;
                let sign = self.matter_of(document, &span);
                let is_own_text = !mark.is_matter() && !flow.has_prose(lines.start..span.start) && index > 0;
                if (sign.is_some() || ends_a_page) && !is_own_text {
                    let heading = self.headings_in(&span).0.iter().find(|heading| heading.stands_out);
                    let label = heading.map(|heading| heading.label.clone()).unwrap_or_default();
                    let sign = heading.and_then(|heading| heading.sign).or(sign);
                    heading.and_then(|heading| found.remove(&heading.line));
                    found.insert(span.start, Mark { line: span.start, depth: mark.depth, label, sign });
                } else if is_last && !is_own_text && !current.is_matter() {
                    // Left untitled, for its wording to show whether the last chapter goes on in it.
                    found
                        .entry(span.start)
                        .or_insert_with(|| self.evidence.mark(span.start, mark.depth, Label::default()));
                }
            }

            self.read_unnamed_signs(&mut mark, &lines, opening);
            all.push(mark);
            all.extend(found.into_values());
        }
        all
    }

    /// A title such as "The Salt Road" may hide what its heading, its file's name or the guide gives away.
    fn read_unnamed_signs(&self, mark: &mut Mark, lines: &Range<usize>, opening: &[Heading]) {
        if mark.label.number.is_some() || mark.sign.is_some_and(|sign| sign != Sign::Placeholder) {
            return;
        }
        let heading = opening.iter().find(|heading| heading.stands_out);
        if let Some(heading) = heading.filter(|_| mark.label.text.is_empty()) {
            *mark = Mark { line: mark.line, ..self.mark(heading, mark.depth) };
        }
        let by_heading = opening.iter().filter_map(|it| it.sign).find(|sign| matches!(sign, Sign::Surely(_)));
        let document = self.evidence.flow.document_at(mark.line).filter(|document| document.first_line == mark.line);
        let by_place = document.and_then(|document| titles::matter_of_file(href::file_name(&document.path)));
        let by_place = by_place.or_else(|| self.evidence.landmarks.get(&mark.line).copied());
        if self.evidence.flow.weight(lines.clone()) < self.evidence.flow.total_weight() / 2 {
            mark.sign = by_heading.or(by_place.map(Sign::Likely)).or(mark.sign);
        }
    }

    /// What shows a whole file not to be story: the guide, its name, its `<title>`, or a few lines of legal wording.
    fn matter_of(&self, document: &Document, lines: &Range<usize>) -> Option<Sign> {
        let flow = self.evidence.flow;
        let named = || titles::matter_of_file(href::file_name(&document.path));
        let titled = || titles::sign(&document.title).filter(|sign| matches!(sign, Sign::Surely(_)))?.matter();
        let is_short = flow.weight(lines.clone()) < 3_000;
        let own = flow.slice(lines.clone());
        let is_legal = || is_short && shop_talk::is_legal(&Line::sample(own.iter(), 4_000));
        let legal = if own.iter().take(40).any(|line| line.matter == Some(Matter::Licence)) {
            Matter::Licence
        } else {
            Matter::Copyright
        };
        let matter = self.evidence.landmarks.get(&lines.start).copied().or_else(named);
        // A converter that splits one file gives each piece the first one's `<title>`.
        let matter = matter.or_else(|| titled().filter(|_| is_short));
        matter.or_else(|| is_legal().then_some(legal)).map(Sign::Surely)
    }
}
