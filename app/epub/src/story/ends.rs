//! Trims what lies beyond the two ends of the story, or of one volume, and looks just like it: teasers before the title
//! page, and previews after the acknowledgments.

use super::{Case, Judge, Verdict, announcements, is_end_mark};
use crate::Reason;
use crate::flow::PROSE;
use crate::language::titles::Sign;
use crate::matter::Matter;
use crate::outline::Section;

/// How many sections beyond an end can be strays. More are another volume.
const STRAYS: usize = 3;

/// The gap between two chapters, where the story might be over.
struct Gap<'a> {
    /// The volume or part whose end is sought, or `None` for the book's.
    volume: Option<&'a Section>,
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
        leave_out(cases.iter_mut().take(barrier.unwrap_or(0)), Matter::Front, Reason::BeforeTheStart);
    }

    /// Prefaces may be numbered as chapters are, and then the story counts from 1 again.
    pub(super) fn trim_numbered_prefaces(&self, cases: &mut [Case]) {
        let chapters = chapters(cases);
        let mut firsts = chapters.iter().enumerate().filter(|(_, (_, case))| case.number() == Some(1));
        let (Some((0, &(start, _))), Some((count, &(end, story)))) = (firsts.next(), firsts.next()) else { return };
        if self.flow.weight(0..story.section.lines.start) > self.flow.total_weight() / 3 {
            return;
        }
        let above = start.checked_sub(1).and_then(|above| cases.get(above));
        let is_announced = above.is_some_and(|it| it.matter() == Some(Matter::Preface) && it.section.weight == 0);
        let is_short = self.flow.weight(0..story.section.lines.start) < self.flow.total_weight() / 6;
        let enough = if is_announced { usize::from(!is_short) } else { 3 };
        if chapters.iter().take(count).all(|(_, case)| self.talk(case.section) >= enough) {
            leave_out(cases.iter_mut().take(end), Matter::Preface, Reason::TalksOfTheBook);
        }
    }

    /// Each volume of a box set may end as a book does.
    pub(super) fn trim_volumes(&self, cases: &mut [Case]) {
        let is_a_volume = |it: &Section| it.has_children && it.host.is_none() && it.total_weight > it.weight;
        for (index, volume) in self.sections.iter().enumerate().rev().filter(|(_, it)| is_a_volume(it)) {
            let after = cases.get_mut(index + 1..).unwrap_or_default();
            let count = after.iter().take_while(|case| case.section.parent >= Some(index)).count();
            self.trim_back(after.get_mut(..count).unwrap_or_default(), Some(volume));
        }
    }

    pub(super) fn trim_back(&self, cases: &mut [Case], volume: Option<&Section>) {
        let chapters = chapters(cases);
        let first = chapters.first().map_or(0, |(at, _)| *at);
        let (mut last_number, mut restarts) = (None, 0);
        let end =
            chapters.iter().zip(chapters.iter().skip(1)).zip(1..).find_map(|(((at, case), (next_at, next)), count)| {
                restarts += usize::from(
                    case.number().is_some() && case.number() <= last_number && !case.section.label.is_fractional(),
                );
                last_number = case.number().or(last_number);
                let (story, between, rest) =
                    (cases.get(first..=*at)?, cases.get(at + 1..*next_at)?, chapters.get(count..)?);
                let gap = Gap { volume, story, chapter_count: count, last_number, restarts, between, next, rest };
                Some((*next_at, self.ends_the_story(&gap)?))
            });
        if let Some((at, (matter, reason))) = end {
            leave_out(cases.iter_mut().skip(at), matter, reason);
        }
    }

    /// A file that the contents omit goes on with the last chapter, unless it talks of books or announces one.
    pub(super) fn trim_last_chapter(&self, cases: &mut [Case]) {
        let last = cases.iter().rposition(Case::is_chapter).unwrap_or(0);
        let is_advert = |case: &Case| {
            let enough = if case.section.weight < 1_000 { 2 } else { 4 };
            case.verdict == Verdict::Continues
                && self.has_own_page(case.section)
                && (self.talk(case.section) >= enough || announcements(self.flow, case.section) > 0)
        };
        leave_out(
            cases.iter_mut().skip(last).skip_while(|case| !is_advert(case)),
            Matter::Back,
            Reason::TalksOfTheBook,
        );
    }

    /// What the rest of the book is, if the story ends at this gap.
    fn ends_the_story(&self, gap: &Gap) -> Option<(Matter, Reason)> {
        let barriers = gap.between.iter().filter_map(Case::matter).filter(|matter| matter.follows_the_story());
        let barrier = barriers.max_by_key(|matter| (*matter == Matter::Preview, !matter.may_open_a_story()));
        let is_few =
            gap.rest.len() <= STRAYS && (gap.rest.len() < gap.chapter_count || barrier == Some(Matter::Preview));
        let (start, total) = gap.volume.map_or((0, self.flow.total_weight()), |it| (it.lines.start, it.total_weight));
        // A page that only says "Appendices" heads what follows it.
        let heads_the_rest =
            gap.between.iter().any(|it| it.matter() == Some(Matter::Appendix) && it.section.weight == 0);
        let story_share = if heads_the_rest { total / 5 * 3 } else { total / 5 * 4 };
        let is_small = self.flow.weight(start..gap.next.section.lines.start) > story_share;
        if !(is_few || is_small && (heads_the_rest || matches!(barrier, Some(Matter::Preview | Matter::Appendix))))
            || self.goes_on(gap, barrier)
        {
            return None;
        }
        // In a collection, each story may have its own afterword.
        let is_a_story_s_own = |matter: Matter| {
            matter.may_open_a_story()
                || gap.volume.is_some() && matter == Matter::Afterword
                || gap.story.iter().any(|case| case.matter() == Some(matter))
        };
        match barrier {
            Some(Matter::Preview) => Some((Matter::Preview, Reason::AfterTheEnd)),
            _ if heads_the_rest => Some((Matter::Appendix, Reason::AfterTheEnd)),
            Some(matter) if self.is_numbered || !is_a_story_s_own(matter) => Some((Matter::Back, Reason::AfterTheEnd)),
            _ if gap.volume.is_some() => None,
            _ if self.has_said_the_end(gap) => Some((Matter::Back, Reason::AfterTheEnd)),
            _ => self.is_a_lone_first_chapter(gap).then_some((Matter::Preview, Reason::CountsAgain)),
        }
    }

    /// Whether the numbering counts on after the gap, or a further part, volume or epilogue follows.
    fn goes_on(&self, gap: &Gap, barrier: Option<Matter>) -> bool {
        let next_number = gap.rest.iter().find_map(|(_, case)| case.number());
        let counts_on = self.is_numbered && next_number.zip(gap.last_number).is_some_and(|(next, last)| next > last);
        let Some(last) = gap.story.last().map(|case| case.section) else { return counts_on };
        // Flat contents hang all that follows the last part under it, so only what opens in the gap counts.
        let opened = || {
            let parts = [gap.next.section].into_iter().chain(gap.next.section.ancestors(self.sections));
            parts.filter(|part| part.lines.start > last.lines.start)
        };
        let has_own_part = opened().any(|part| {
            part.sign == Some(Sign::Epilogue)
                || part.label.is_part() && (part.label.value() > Some(1) || barrier.is_none())
        });
        let is_a_volume = |it: &Section| {
            it.sign.is_none() && it.label.number.is_none() && !self.evidence.is_book_title(&it.label.text)
        };
        let is_next_volume = gap.rest.len() > 1
            && opened().skip(1).any(|next| {
                is_a_volume(next) && last.ancestors(self.sections).any(|it| it.parent == next.parent && is_a_volume(it))
            });
        // A preview that has had its text, or would be longer than any, doesn't take the next volume with it.
        let is_over = gap.rest.len() > STRAYS
            || gap.between.iter().any(|case| case.matter() == Some(Matter::Preview) && case.section.weight > 3 * PROSE);
        counts_on || (has_own_part || is_next_volume) && (barrier != Some(Matter::Preview) || is_over)
    }

    /// "THE END" counts only in a book that says it once.
    fn has_said_the_end(&self, gap: &Gap) -> bool {
        let is_here =
            gap.story.last().into_iter().chain(gap.between).any(|case| self.closes_with_the_end(case.section))
                || gap.between.iter().any(|case| case.section.sign == Some(Sign::End));
        is_here && self.flow.lines.iter().filter(|line| is_end_mark(self.evidence, line)).count() == 1
    }

    /// A "Chapter 1" or two after one long run of chapters, with no part to account for them, open another book.
    fn is_a_lone_first_chapter(&self, gap: &Gap) -> bool {
        let is_same_unit = gap.story.last().is_some_and(|last| last.section.label.unit == gap.next.section.label.unit);
        let is_short = gap.rest.len() < STRAYS && gap.rest.len() * 3 <= gap.chapter_count;
        self.is_numbered
            && gap.restarts == 0
            && gap.last_number > Some(2)
            && gap.next.section.label.is_first()
            && gap.next.number().is_some()
            && is_short
            && is_same_unit
    }
}

fn chapters<'a>(cases: &[Case<'a>]) -> Vec<(usize, Case<'a>)> {
    cases.iter().copied().enumerate().filter(|(_, case)| case.is_chapter()).collect()
}

fn leave_out<'a, 'b: 'a>(cases: impl Iterator<Item = &'a mut Case<'b>>, matter: Matter, reason: Reason) {
    for case in cases.filter(|case| matches!(case.verdict, Verdict::Chapter | Verdict::Continues)) {
        case.rule((Verdict::LeftOut(matter), reason));
    }
}
