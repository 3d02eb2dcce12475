//! Finds the pages that the contents omit and that are not story.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Finder;
use crate::flow::{Document, Line};
use crate::href;
use crate::label::Label;
use crate::language::shop_talk;
use crate::language::titles::{self, Sign};
use crate::matter::Matter;
use crate::outline::headings::{self, Heading};
use crate::outline::{ENOUGH_ENTRIES, Mark};

impl Finder<'_> {
    /// Unlisted text continues the section before it, unless it shows that it is something else.
    pub(super) fn add_matter(&self, marks: Vec<Mark>) -> Vec<Mark> {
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
            let mut found: BTreeMap<_, _> = headings.map(|it| (it.line, self.mark(it, mark.depth))).collect();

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
        // "Author's Note" under a chapter's own heading heads only a few lines of it.
        let is_own = |(index, sign): &(usize, Sign)| match sign {
            Sign::Surely(Matter::Notes | Matter::Afterword | Matter::Synopsis) => *index == 0,
            sign => matches!(sign, Sign::Surely(_)),
        };
        let mut signs = opening.iter().enumerate().filter_map(|(index, it)| Some((index, it.sign?)));
        let by_heading = signs.find(is_own).map(|(_, sign)| sign);
        let document = self.evidence.flow.document_at(mark.line).filter(|document| document.first_line == mark.line);
        let by_place = document.and_then(|document| titles::matter_of_file(href::file_name(&document.path)));
        let by_place = by_place.or_else(|| self.evidence.landmarks.get(&mark.line).copied());
        if self.evidence.flow.weight(lines.clone()) < self.evidence.flow.total_weight() / 2 {
            mark.sign = by_heading.or(by_place.map(Sign::Likely)).or(mark.sign);
        }
    }

    /// What shows a whole file not to be story: the guide, its name, its `<title>`, or a few lines of legal wording.
    pub(super) fn matter_of(&self, document: &Document, lines: &Range<usize>) -> Option<Sign> {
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
