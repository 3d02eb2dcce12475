//! Weighs the sections that have no number: each may be a chapter, a signpost inside one, or no story at all.

use super::{Case, Judge, Verdict, is_the_bulk};
use crate::flow::{Division, PROSE};
use crate::language::fold;
use crate::language::titles::Sign;
use crate::matter::Matter;
use crate::outline::Section;

/// Where a section stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// Between chapters 4 and 5.
    InsideARun,
    /// Between chapters 4 and 6.
    InAGap,
    /// With story right before and after it.
    AmongStory,
    /// At an end of the story, or of one volume of it.
    AtAnEdge,
}

impl Judge<'_> {
    pub(super) fn weigh_unnumbered(&self, cases: &mut [Case]) {
        let numbered = || cases.iter().filter(|case| case.number().is_some());
        let with_own_page = numbered().filter(|case| self.has_own_page(case.section)).count();
        let chapters_have_own_pages = with_own_page * 10 >= numbered().count() * 9;

        let mut follows_story = false;
        for (place, case) in places(cases).into_iter().zip(cases) {
            let section = case.section;
            let is_untitled = section.label.text.is_empty() && section.sign.is_none();
            let is_a_signpost = place == Place::InsideARun && !section.has_children && !section.label.is_part();
            case.verdict = match (place, section.sign) {
                _ if case.verdict == Verdict::Empty && follows_story && (is_untitled || is_a_signpost) => {
                    Verdict::Continues
                }
                _ if !case.is_chapter() => case.verdict,
                _ if self.is_a_motto(section) => Verdict::LeftOut(Matter::Epigraph),
                _ if section.label.number.is_some() => Verdict::Chapter,
                (_, Some(sign)) if sign.is_story() => self.weigh_prologue(section),
                (Place::InsideARun, Some(Sign::Likely(it @ (Matter::Notes | Matter::Illustrations)))) => {
                    Verdict::LeftOut(it)
                }
                (Place::InsideARun, _) if !is_untitled && chapters_have_own_pages && self.has_own_page(section) => {
                    Verdict::Chapter
                }
                (Place::InsideARun, _) => Verdict::Continues,
                _ if is_untitled && follows_story => Verdict::Continues,
                (Place::InAGap, None) => Verdict::Chapter,
                // Among chapters that have only names, "Notes" or "Introduction" is one more name.
                (Place::AmongStory, sign) if !self.is_numbered && (sign.is_none() || self.talk(section) < 3) => {
                    Verdict::Chapter
                }
                _ => self.weigh_outsider(section),
            };
            if !is_inset(case) {
                follows_story = matches!(case.verdict, Verdict::Chapter | Verdict::Continues);
            }
        }
    }

    /// A little text between a part's title and its first chapter.
    fn is_a_motto(&self, section: &Section) -> bool {
        let holds_chapters = section.total_weight > section.weight * 2 && !section.label.says_chapter();
        holds_chapters && (!self.reaches(section, 4) || section.weight < 5 * PROSE && !self.reaches(section, 1))
    }

    /// Spanish has one word for a prologue and a preface.
    fn weigh_prologue(&self, section: &Section) -> Verdict {
        let is_preface = fold(&section.label.text).starts_with("prologo") && self.talk(section) >= 2;
        if is_preface { Verdict::LeftOut(Matter::Preface) } else { Verdict::Chapter }
    }

    /// At an edge of the story, a section needs both length and a storyteller's voice: the more it has of one, the
    /// less it needs of the other.
    fn weigh_outsider(&self, section: &Section) -> Verdict {
        let total = self.flow.total_weight();
        let is_early = self.flow.weight(0..section.lines.start) < total / 2;
        let first_prose = self.flow.slice(section.lines.clone()).iter().find(|line| line.weight() > 0);
        let division = first_prose.map_or(Division::Unknown, |line| line.division);
        let talk = self.talk(section);
        // Each pair is the most signs of shop talk, and the fraction of a typical chapter to reach with them.
        let passes =
            |bars: &[(usize, usize)]| bars.iter().any(|&(most, part)| talk <= most && self.reaches(section, part));
        let is_long = section.weight > 4_000;
        let is_in_a_part = section.ancestors(self.sections).any(|part| part.label.is_part());
        let is_untitled = section.label.text.is_empty() || self.evidence.is_book_title(&section.label.text);

        let is_story = match (section.sign, division) {
            _ if is_the_bulk(self.flow, section.weight) => true,
            (None | Some(Sign::Placeholder), _) if section.weight == total => talk < 4,
            (Some(Sign::Likely(Matter::Preview) | Sign::Perhaps(Matter::Preview)), _) if !is_early => false,
            (_, Division::Outside(_)) => false,
            (Some(Sign::Likely(_) | Sign::Perhaps(_)), Division::Chapter) => passes(&[(1, 4)]),
            (Some(Sign::Likely(matter)), _) => {
                !self.is_numbered && matter.is_one_page() && passes(&[(0, 1)]) && is_long
            }
            (Some(Sign::Perhaps(_)), _) => !self.is_numbered && passes(&[(0, 2)]),
            (Some(Sign::End), _) => passes(&[(1, 4)]),
            (_, Division::Chapter) => talk < 4 || self.reaches(section, 3),
            _ if talk > 0 && self.evidence.story_start.is_some_and(|start| section.lines.end <= start) => false,
            _ if self.closes_with_the_end(section) => true,
            _ if is_untitled => passes(&[(if self.is_numbered { 1 } else { 5 }, 3)]),
            _ if self.is_numbered && !is_in_a_part => passes(&[(0, 12), (1, 3), (3, 1)]),
            _ => talk < 2 || passes(&[(3, 3), (7, 2)]) && is_long,
        };
        let by_place = if is_early { Matter::Front } else { Matter::Back };
        if is_story {
            Verdict::Chapter
        } else {
            Verdict::LeftOut(section.sign.and_then(Sign::matter).unwrap_or(by_place))
        }
    }
}

/// Notes and pictures may stand anywhere without breaking the story.
fn is_inset(case: &Case) -> bool {
    matches!(case.matter(), Some(Matter::Notes | Matter::Illustrations))
}

fn places(cases: &[Case]) -> Vec<Place> {
    let before = surroundings(cases.iter());
    let after = surroundings(cases.iter().rev());
    let place = |(before, after): (&Side, &Side)| match (before.number, after.number) {
        (Some(last), Some(next)) if next == last + 1 => Place::InsideARun,
        (Some(last), Some(next)) if next > last => Place::InAGap,
        _ if before.story_is_next && after.story_is_next => Place::AmongStory,

        _ => Place::AtAnEdge,
    };
    before.iter().zip(after.iter().rev()).map(place).collect()
}

/// What lies to one side of a section.
#[derive(Clone, Copy, Default)]
struct Side {
    /// That of the nearest numbered chapter.
    number: Option<u32>,
    story_is_next: bool,
}

fn surroundings<'a>(cases: impl Iterator<Item = &'a Case<'a>>) -> Vec<Side> {
    let mut side = Side::default();
    let look_back = |case: &Case| {
        let seen = side;
        side.number = case.number().or(side.number);
        if case.verdict != Verdict::Continues && !is_inset(case) {
            side.story_is_next = case.is_chapter() && !matches!(case.section.sign, Some(Sign::Likely(_)));
        }
        seen
    };
    cases.map(look_back).collect()
}
