//! Weighs the sections that have no number: each may be a chapter, a signpost inside one, or no story at all.

use super::Verdict::{Chapter, Continues, Empty, LeftOut};
use super::{Case, Judge, Ruling, announcements, is_the_bulk};
use crate::Reason;
use crate::flow::{Division, PROSE};
use crate::language::phrases::DEDICATING;
use crate::language::titles::Sign;
use crate::language::{fold, is_unspaced};
use crate::matter::Matter;
use crate::outline::Section;

/// Where a section stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// Between chapters 4 and 5.
    InsideARun,
    /// Between chapters 4 and 6.
    InAGap,
    /// Between the numbered chapters of one part and of the next.
    BetweenRuns,
    /// The section has story right before and right after it.
    AmongStory,
    /// At an end of the story, or of one volume of it.
    AtAnEdge,
}

impl Judge<'_> {
    pub(super) fn weigh_unnumbered(&self, cases: &mut [Case]) {
        let numbered = || cases.iter().filter(|case| case.number().is_some());
        let with_own_page = numbered().filter(|case| self.has_own_page(case.section)).count();
        let chapters_have_own_pages = with_own_page * 10 >= numbered().count() * 9;

        let (mut follows_story, mut has_signposts) = (false, false);
        for (place, case) in places(cases).into_iter().zip(cases) {
            let section = case.section;
            let is_untitled = section.label.text.is_empty() && section.sign.is_none();
            let is_a_signpost = place == Place::InsideARun && !section.has_children && !section.label.is_part();
            // After the last number, only the book's habit tells a signpost from a chapter.
            let is_like_a_signpost = match section.sign {
                None => chapters_have_own_pages && !self.has_own_page(section),
                sign => sign == Some(Sign::Placeholder),
            };
            let is_among_story = matches!(place, Place::AmongStory | Place::BetweenRuns);
            case.rule(match (place, section.sign) {
                _ if case.verdict == Empty && follows_story && is_untitled => (Continues, Reason::Untitled),
                _ if case.verdict == Empty && follows_story && is_a_signpost => (Continues, Reason::Signpost),
                _ if !case.is_chapter() => (case.verdict, case.reason),
                _ if self.is_a_motto(section) => (LeftOut(Matter::Epigraph), Reason::Motto),
                _ if section.label.number.is_some() => (Chapter, Reason::Numbered),
                (_, Some(sign)) if sign.is_story() => self.weigh_prologue(section),
                (Place::InsideARun, Some(Sign::Likely(it @ (Matter::Notes | Matter::Illustrations)))) => {
                    (LeftOut(it), Reason::Named)
                }
                _ if is_untitled && (follows_story || place == Place::InsideARun) => (Continues, Reason::Untitled),
                (Place::InsideARun, _) if section.label.is_fractional() => (Chapter, Reason::Numbered),
                (Place::InsideARun, _)
                    if chapters_have_own_pages && !is_like_a_signpost && self.has_own_page(section) =>
                {
                    (Chapter, Reason::AmongStory)
                }
                (Place::InsideARun, _) => (Continues, Reason::Signpost),
                (Place::InAGap, None) => (Chapter, Reason::FillsAGap),
                _ if has_signposts && follows_story && is_like_a_signpost && place != Place::InAGap => {
                    (Continues, Reason::Signpost)
                }
                (Place::BetweenRuns, None) if self.talk(section) == 0 && announcements(self.flow, section) == 0 => {
                    (Chapter, Reason::AmongStory)
                }
                // Among chapters that have only names, "Notes" or "Introduction" is one more name.
                (_, sign) if is_among_story && !self.is_numbered && (sign.is_none() || self.talk(section) < 3) => {
                    (Chapter, Reason::AmongStory)
                }
                _ => self.weigh_outsider(section, follows_story),
            });
            has_signposts |= case.reason == Reason::Signpost;
            if !is_inset(case) {
                follows_story = matches!(case.verdict, Chapter | Continues);
            }
        }
    }

    /// A little text between a part's title and its first chapter.
    fn is_a_motto(&self, section: &Section) -> bool {
        let holds_chapters = section.total_weight > section.weight * 2 && !section.label.says_chapter();
        holds_chapters && (!self.reaches(section, 4) || section.weight < 5 * PROSE && !self.reaches(section, 1))
    }

    /// Spanish has one word for a prologue and a preface.
    fn weigh_prologue(&self, section: &Section) -> Ruling {
        if fold(&section.label.text).starts_with("prologo") && self.talk(section) >= 2 {
            (LeftOut(Matter::Preface), Reason::TalksOfTheBook)
        } else {
            (Chapter, Reason::TitledAsStory)
        }
    }

    /// A paragraph or two before all story, with no heading or one such as "For my aunts".
    fn is_a_dedication(&self, section: &Section) -> bool {
        let title = fold(&section.label.text);
        let has_no_heading = || self.flow.opening(section.lines.clone()).all(|(_, line)| line.is_prose());
        let opens_it = |words: &str| {
            title.strip_prefix(words).is_some_and(|rest| rest.starts_with(' ') || words.starts_with(is_unspaced))
        };
        section.weight < 5 * PROSE
            && !self.reaches(section, 3)
            && (has_no_heading() || DEDICATING.split(", ").any(opens_it))
    }

    /// At an edge of the story, a section needs both length and a storyteller's voice: the more it has of one, the
    /// less it needs of the other.
    fn weigh_outsider(&self, section: &Section, follows_story: bool) -> Ruling {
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

        let by_place = if is_early { Matter::Front } else { Matter::Back };
        let named = section.sign.and_then(Sign::matter);
        let out = |reason| (LeftOut(named.unwrap_or(by_place)), reason);
        let story_if = |is_story: bool| match is_story {
            true if named.is_some() || talk > if is_long { 3 } else { 1 } => (Chapter, Reason::InDoubt),
            true if division == Division::Chapter => (Chapter, Reason::MarkedAsChapter),
            true => (Chapter, Reason::ReadsAsStory),
            false if named.is_some() => out(Reason::Named),
            false if talk > 0 => out(Reason::TalksOfTheBook),
            false => out(Reason::TooShort),
        };

        match (section.sign, division) {
            _ if is_the_bulk(self.flow, section.weight) => (Chapter, Reason::MostOfTheBook),
            (None | Some(Sign::Placeholder), _) if section.weight == total => story_if(talk < 4),
            _ if named == Some(Matter::Preview) && !is_early => out(Reason::Named),
            _ if announcements(self.flow, section) > 0 => (LeftOut(Matter::Preview), Reason::Announced),
            (_, Division::Outside(_)) => out(Reason::MarkedAsMatter),
            (Some(Sign::Likely(_) | Sign::Perhaps(_)), _) if talk < 2 && self.closes_with_the_end(section) => {
                (Chapter, Reason::ClosesTheStory)
            }
            (Some(Sign::Likely(_) | Sign::Perhaps(_)), Division::Chapter) => story_if(passes(&[(1, 4)])),
            (Some(Sign::Likely(matter)), _) => {
                story_if(!self.is_numbered && matter.is_one_page() && passes(&[(0, 1)]) && is_long)
            }
            (Some(Sign::Perhaps(_)), _) => story_if(!self.is_numbered && passes(&[(0, 2)])),
            (Some(Sign::End), _) => story_if(passes(&[(1, 4)])),
            (_, Division::Chapter) => story_if(talk < 4 || self.reaches(section, 3)),
            _ if talk > 0 && self.evidence.story_start.is_some_and(|start| section.lines.end <= start) => {
                out(Reason::TalksOfTheBook)
            }
            _ if self.closes_with_the_end(section) => (Chapter, Reason::ClosesTheStory),
            _ if is_untitled => story_if(passes(&[(if self.is_numbered { 1 } else { 5 }, 3)])),
            _ if is_early && self.is_a_dedication(section) => (LeftOut(Matter::Dedication), Reason::TooShort),
            _ if follows_story && talk == 0 && !self.reaches(section, 12) => (Chapter, Reason::InDoubt),
            _ if self.is_numbered && !is_in_a_part => story_if(passes(&[(0, 12), (1, 3), (3, 1)])),
            _ if self.is_numbered => story_if(talk < 2 || passes(&[(3, 3)]) && is_long),
            _ => story_if(talk < 2 || passes(&[(3, 3), (7, 2)]) && is_long),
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
        (Some(_), Some(_)) if before.story_is_next && after.story_is_next => Place::BetweenRuns,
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
        if case.verdict != Continues && !is_inset(case) {
            side.story_is_next = case.is_chapter() && !matches!(case.section.sign, Some(Sign::Likely(_)));
        }
        seen
    };
    cases.map(look_back).collect()
}
