//! Trims what lies beyond the story's two ends and looks just like it: teasers before the title page, and previews
//! after the acknowledgments.

use super::{Case, Judge, Verdict, is_end_mark};
use crate::language::titles::Sign;
use crate::matter::Matter;

/// How many sections beyond an end can be strays. More are another volume.
const STRAYS: usize = 3;

/// The gap between two chapters, where the story might be over.
struct Gap<'a> {
    /// The chapters so far, and all that stands among them.
    story: &'a [Case<'a>],
    chapter_count: usize,
    last_number: Option<u32>,
    /// How often the numbering has started again so far.
    restarts: usize,
    between: &'a [Case<'a>],
    next: &'a Case<'a>,
    /// The chapters after the gap, with their indexes.
    rest: &'a [(usize, Case<'a>)],
}

impl Judge<'_> {
    pub(super) fn trim_front(&self, cases: &mut [Case]) {
        let is_beyond_doubt =
            |case: &Case| case.section.label.number.is_some() || case.section.sign.is_some_and(Sign::is_story);
        let chapters = chapters(cases);
        let first_sure =
            chapters.iter().enumerate().find(|(count, (_, case))| *count >= STRAYS || is_beyond_doubt(case));
        let is_barrier = |case: &Case| {
            let share = if self.is_numbered { 2 } else { 10 };
            case.matter().is_some_and(|it| it.precedes_the_story() || self.is_numbered && it == Matter::Preface)
                && self.flow.weight(0..case.section.lines.start) < self.flow.total_weight() / share
        };
        let barrier = cases.iter().take(first_sure.map_or(cases.len(), |(_, (at, _))| *at)).rposition(is_barrier);
        leave_out(cases.iter_mut().take(barrier.unwrap_or(0)), Matter::Front);
    }

    pub(super) fn trim_back(&self, cases: &mut [Case]) {
        let chapters = chapters(cases);
        let first = chapters.first().map_or(0, |(at, _)| *at);
        let (mut last_number, mut restarts) = (None, 0);
        let end =
            chapters.iter().zip(chapters.iter().skip(1)).zip(1..).find_map(|(((at, case), (next_at, next)), count)| {
                restarts += usize::from(case.number().is_some() && case.number() <= last_number);
                last_number = case.number().or(last_number);
                let (story, between, rest) =
                    (cases.get(first..=*at)?, cases.get(at + 1..*next_at)?, chapters.get(count..)?);
                let gap = Gap { story, chapter_count: count, last_number, restarts, between, next, rest };
                Some((*next_at, self.ends_the_story(&gap)?))
            });
        if let Some((at, matter)) = end {
            leave_out(cases.iter_mut().skip(at), matter);
        }
    }

    /// A file that the contents omit goes on with the last chapter, unless it talks of books.
    pub(super) fn trim_last_chapter(&self, cases: &mut [Case]) {
        let last = cases.iter().rposition(Case::is_chapter).unwrap_or(0);
        let is_advert = |case: &Case| {
            let enough = if case.section.weight < 1_000 { 2 } else { 4 };
            case.verdict == Verdict::Continues && self.has_own_page(case.section) && self.talk(case.section) >= enough
        };
        leave_out(cases.iter_mut().skip(last).skip_while(|case| !is_advert(case)), Matter::Back);
    }

    /// What the rest of the book is, if the story ends at this gap.
    fn ends_the_story(&self, gap: &Gap) -> Option<Matter> {
        let barriers = gap.between.iter().filter_map(Case::matter).filter(|matter| matter.follows_the_story());
        let barrier = barriers.max_by_key(|matter| (*matter == Matter::Preview, !matter.may_open_a_story()));
        let is_few =
            gap.rest.len() <= STRAYS && (gap.rest.len() < gap.chapter_count || barrier == Some(Matter::Preview));
        let is_small = self.flow.weight(0..gap.next.section.lines.start) > self.flow.total_weight() / 5 * 4;
        if !(is_few || is_small && matches!(barrier, Some(Matter::Preview | Matter::Appendix)))
            || self.goes_on(gap, barrier)
        {
            return None;
        }
        // In a collection, each story may have its own afterword.
        let recurs = |matter| gap.story.iter().any(|case| case.matter() == Some(matter));
        match barrier {
            Some(Matter::Preview) => barrier,
            Some(matter) if self.is_numbered || !matter.may_open_a_story() && !recurs(matter) => Some(Matter::Back),
            _ if self.has_said_the_end(gap) => Some(Matter::Back),
            _ => self.is_a_lone_first_chapter(gap).then_some(Matter::Preview),
        }
    }

    /// Whether the numbering counts on after the gap, or a further part, volume or epilogue follows.
    fn goes_on(&self, gap: &Gap, barrier: Option<Matter>) -> bool {
        let next_number = gap.rest.iter().find_map(|(_, case)| case.number());
        let counts_on = self.is_numbered && next_number.zip(gap.last_number).is_some_and(|(next, last)| next > last);
        let has_own_part = gap.next.section.ancestors(self.sections).chain([gap.next.section]).any(|part| {
            part.sign == Some(Sign::Epilogue)
                || part.label.is_part() && (part.label.value() > Some(1) || barrier.is_none())
        });
        let is_in_a_volume = |case: &Case| {
            let volume = case.section.ancestors(self.sections).last();
            volume.is_some_and(|it| {
                it.sign.is_none() && it.label.number.is_none() && !self.evidence.is_book_title(&it.label.text)
            })
        };
        let is_next_volume =
            gap.rest.len() > 1 && is_in_a_volume(gap.next) && gap.story.last().is_some_and(is_in_a_volume);
        counts_on || (has_own_part || is_next_volume) && barrier != Some(Matter::Preview)
    }

    /// "THE END" counts only in a book that says it once.
    fn has_said_the_end(&self, gap: &Gap) -> bool {
        let is_here =
            gap.story.last().into_iter().chain(gap.between).any(|case| self.closes_with_the_end(case.section))
                || gap.between.iter().any(|case| case.section.sign == Some(Sign::End));
        is_here && self.flow.lines.iter().filter(|line| is_end_mark(line)).count() == 1
    }

    /// A "Chapter 1" or two after one long run of chapters, with no part to account for them, open another book.
    fn is_a_lone_first_chapter(&self, gap: &Gap) -> bool {
        let is_same_unit = gap.story.last().is_some_and(|last| last.section.label.unit == gap.next.section.label.unit);
        let is_short = gap.rest.len() < STRAYS && gap.rest.len() * 3 <= gap.chapter_count;
        self.is_numbered
            && gap.restarts == 0
            && gap.last_number > Some(2)
            && gap.next.number() == Some(1)
            && is_short
            && is_same_unit
    }
}

fn chapters<'a>(cases: &[Case<'a>]) -> Vec<(usize, Case<'a>)> {
    cases.iter().copied().enumerate().filter(|(_, case)| case.is_chapter()).collect()
}

fn leave_out<'a, 'b: 'a>(cases: impl Iterator<Item = &'a mut Case<'b>>, matter: Matter) {
    for case in cases.filter(|case| matches!(case.verdict, Verdict::Chapter | Verdict::Continues)) {
        case.verdict = Verdict::LeftOut(matter);
    }
}
