//! Decides which sections are the story (O9). No one sign is enough: titles, markup, place and wording all count.

use crate::flow::{Division, Flow, Line, PROSE};
use crate::language::titles::{self, Sign};
use crate::language::{fold, shop_talk};
use crate::matter::Matter;
use crate::outline::{Evidence, Section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Chapter,
    /// It goes on with the chapter before it.
    Continues,
    /// It has no text to speak of, like a part's title page.
    Empty,
    LeftOut(Matter),
}

/// How many sections beyond the copyright page or the acknowledgments can be a teaser. More are another volume.
const STRAYS: usize = 3;

pub fn judge(evidence: &Evidence, sections: &[Section], author: Option<&str>) -> Vec<Verdict> {
    let mut cases: Vec<_> = sections.iter().map(|section| Case { section, verdict: Verdict::Chapter }).collect();
    let author = author.map(fold);
    let mut judge = Judge { evidence, flow: evidence.flow, sections, author, typical: 0, is_numbered: false };
    for index in 0..cases.len() {
        let parent = sections.get(index).and_then(|section| cases.get(section.parent?)).copied();
        if let Some(case) = cases.get_mut(index) {
            case.verdict = judge.on_its_own(case.section, parent);
        }
    }
    judge.measure(&cases);
    judge.weigh_unnumbered(&mut cases);
    judge.trim_front(&mut cases);
    judge.trim_back(&mut cases);

    let mut verdicts: Vec<_> = cases.iter().map(|case| case.verdict).collect();
    for (index, section) in sections.iter().enumerate() {
        let Some(&of_host) = section.host.and_then(|host| verdicts.get(host)) else { continue };
        if let Some(verdict) = verdicts.get_mut(index) {
            *verdict = if of_host == Verdict::Chapter { Verdict::Continues } else { of_host };
        }
    }
    verdicts
}

/// "THE END", or "FIN DU ROMAN" in capitals.
pub fn is_end_mark(line: &Line) -> bool {
    let is_long_form = ["FIN DE ", "FIN DU ", "THE END OF ", "END OF "].iter().any(|it| line.text.starts_with(it));
    let is_speech = line.text.starts_with(['“', '"', '‘', '\'', '«', '„', '「']);
    line.text.len() < 60 && !is_speech && is_long_form
        || line.text.len() < 24 && !is_speech && titles::is_the_end(&line.text)
}

#[derive(Clone, Copy)]
struct Case<'a> {
    section: &'a Section,
    verdict: Verdict,
}

impl Case<'_> {
    fn is_chapter(&self) -> bool {
        self.verdict == Verdict::Chapter
    }

    fn number(&self) -> Option<u32> {
        self.section.label.value().filter(|_| self.is_chapter() && self.section.label.is_numbered_chapter())
    }

    fn matter(&self) -> Option<Matter> {
        if let Verdict::LeftOut(matter) = self.verdict { Some(matter) } else { None }
    }
}

struct Judge<'a> {
    evidence: &'a Evidence<'a>,
    flow: &'a Flow,
    sections: &'a [Section],
    author: Option<String>,
    /// The weight of the median chapter.
    typical: usize,
    /// Most of the story is in numbered chapters.
    is_numbered: bool,
}

impl Judge<'_> {
    /// What can be said without a look at the neighbours. Doubtful cases stay chapters for now.
    fn on_its_own(&self, section: &Section, parent: Option<Case>) -> Verdict {
        let is_much = |weight| weight > self.flow.total_weight() / 2 && weight > 20_000;
        let inherited = parent.and_then(|parent| {
            let by_title =
                parent.section.sign.filter(|sign| matches!(sign, Sign::Likely(_) | Sign::Perhaps(Matter::Preview)));
            let matter = parent.matter().or(by_title.and_then(Sign::matter))?;
            // Contents that are made from heading levels hang a whole novel under its "Preface".
            let is_misnested = matter.is_one_page() || parent.section.total_weight > self.flow.total_weight() / 2;
            let is_whole_volume = matter == Matter::Preface && section.label.says_chapter();
            (!is_misnested && !is_whole_volume).then_some(matter)
        });
        let lines = self.flow.slice(section.lines.clone());
        let marked_up = || {
            let marked = lines.iter().filter(|line| line.matter.is_some());
            marked.max_by_key(|line| line.text.len())?.matter.filter(|_| section.total_weight < PROSE)
        };
        match (section.sign, inherited) {
            _ if section.host.is_some() => Verdict::Continues,
            (Some(Sign::Surely(matter)), _) if !is_much(section.weight) => Verdict::LeftOut(matter),
            (_, Some(matter)) => Verdict::LeftOut(matter),
            _ if section.weight >= PROSE => Verdict::Chapter,
            _ if section.weight > 0 && section.label.is_numbered_chapter() && !section.has_children => Verdict::Chapter,
            (sign, _) => sign.and_then(Sign::matter).or_else(marked_up).map_or(Verdict::Empty, Verdict::LeftOut),
        }
    }

    fn measure(&mut self, cases: &[Case]) {
        let chapters = || cases.iter().filter(|case| case.is_chapter());
        let weight = |case: &Case| case.section.weight;
        let numbered = || chapters().filter(|case| case.section.label.number.is_some());
        self.is_numbered = numbered().map(weight).sum::<usize>() > chapters().map(weight).sum::<usize>() / 2;
        let mut weights: Vec<_> =
            if self.is_numbered { numbered().map(weight).collect() } else { chapters().map(weight).collect() };
        weights.sort_unstable();
        self.typical = weights.get(weights.len() / 2).copied().unwrap_or(0);
    }

    fn weigh_unnumbered(&self, cases: &mut [Case]) {
        let numbered: Vec<_> = cases.iter().enumerate().filter_map(|(at, case)| Some((at, case.number()?))).collect();
        let on_own_page =
            |section: &Section| self.flow.lines.get(section.lines.start).is_some_and(|it| it.starts_document);
        let with_own_page = cases.iter().filter(|case| case.number().is_some() && on_own_page(case.section)).count();
        let chapters_have_own_pages = with_own_page * 10 >= numbered.len() * 9;
        let is_plain = |case: &Case| case.is_chapter() && case.section.sign.is_none_or(Sign::is_story);
        let plain: Vec<_> = cases.iter().enumerate().filter(|(_, case)| is_plain(case)).map(|(at, _)| at).collect();

        let mut previous: Option<Case> = None;
        for at in 0..cases.len() {
            let Some(&case) = cases.get(at) else { continue };
            let section = case.section;
            let (before, after) = numbered.split_at(numbered.partition_point(|(index, _)| *index < at));
            let interrupts_a_run = before.last().zip(after.first()).is_some_and(|((_, a), (_, b))| *b == a + 1);
            let has_story_around = plain.first().is_some_and(|first| *first < at) && plain.last() > Some(&at);
            let follows_story = previous.is_some_and(|it| matches!(it.verdict, Verdict::Chapter | Verdict::Continues));

            let verdict = if !case.is_chapter() || case.number().is_some() && !section.has_children {
                case.verdict
            } else if self.is_a_part_s_motto(section) {
                Verdict::LeftOut(Matter::Epigraph)
            } else if section.label.number.is_some() || section.sign.is_some_and(Sign::is_story) {
                self.weigh_prologue(section)
            } else if section.label.text.is_empty() && section.sign.is_none() && has_story_around {
                if follows_story || interrupts_a_run { Verdict::Continues } else { self.weigh_outsider(section) }
            } else if interrupts_a_run {
                match section.sign {
                    Some(Sign::Likely(matter @ (Matter::Notes | Matter::Illustrations))) => Verdict::LeftOut(matter),
                    _ if chapters_have_own_pages && on_own_page(section) => Verdict::Chapter,
                    _ => Verdict::Continues,
                }
            } else if !self.is_numbered && has_story_around {
                let next = cases.iter().skip(at + 1).take(64).find(|it| it.verdict != Verdict::Continues).copied();
                self.weigh_among_named(section, previous, next)
            } else {
                self.weigh_outsider(section)
            };
            if let Some(case) = cases.get_mut(at) {
                case.verdict = verdict;
                let is_inset = matches!(case.matter(), Some(Matter::Notes | Matter::Illustrations));
                previous = if is_inset { previous } else { Some(*case) };
            }
        }
    }

    /// A little text between a part's title and its first chapter.
    fn is_a_part_s_motto(&self, section: &Section) -> bool {
        let holds_chapters = section.total_weight > section.weight && !section.label.says_chapter();
        holds_chapters && (section.weight * 4 < self.typical || section.weight < 4 * PROSE && self.talk(section) > 0)
    }

    /// Spanish has one word for a prologue and a preface.
    fn weigh_prologue(&self, section: &Section) -> Verdict {
        let is_preface = fold(&section.label.text).starts_with("prologo") && self.talk(section) >= 3;
        if is_preface { Verdict::LeftOut(Matter::Preface) } else { Verdict::Chapter }
    }

    /// In the midst of chapters that have only names, "Notes" or "Introduction" is one more name.
    fn weigh_among_named(&self, section: &Section, previous: Option<Case>, next: Option<Case>) -> Verdict {
        let is_equal = |case: Option<Case>| {
            case.is_some_and(|case| {
                let is_matter = matches!(case.section.sign, Some(Sign::Likely(_))) || case.matter().is_some();
                !is_matter && case.verdict != Verdict::Empty
            })
        };
        match section.sign {
            Some(Sign::Likely(_) | Sign::Perhaps(_)) if self.talk(section) >= 3 => self.weigh_outsider(section),
            Some(Sign::Likely(_) | Sign::Perhaps(_)) if is_equal(previous) && is_equal(next) => Verdict::Chapter,
            None if is_equal(previous) && is_equal(next) => Verdict::Chapter,
            _ => self.weigh_outsider(section),
        }
    }

    /// A section at the edge of the story, or outside its numbered run.
    fn weigh_outsider(&self, section: &Section) -> Verdict {
        let total = self.flow.total_weight();
        let is_early = self.flow.weight(0..section.lines.start) < total / 2;
        let outside = Verdict::LeftOut(if is_early { Matter::Front } else { Matter::Back });
        let first_prose = self.flow.slice(section.lines.clone()).iter().find(|line| line.weight() > 0);
        let division = first_prose.map_or(Division::Unknown, |line| line.division);
        let talk = self.talk(section);
        let is_under = |fraction: usize| section.weight * fraction < self.typical;
        let is_in_a_part = self.ancestors(section).any(|part| part.label.is_part());

        if section.weight > total / 2 && (section.weight > 20_000 || section.weight == total) {
            return Verdict::Chapter;
        }
        let is_story = match (section.sign, division) {
            (Some(Sign::Likely(Matter::Preview) | Sign::Perhaps(Matter::Preview)), _) if !is_early => false,
            (_, Division::Outside(_)) => false,
            (Some(Sign::Likely(_) | Sign::Perhaps(_)), Division::Chapter) => talk < 2 && !is_under(4),
            (Some(Sign::Likely(matter)), _) => !self.is_numbered && matter.is_one_page() && talk == 0 && !is_under(1),
            (Some(Sign::Perhaps(_)), _) => !self.is_numbered && talk == 0 && !is_under(2),
            (Some(Sign::End), _) => !is_under(4) && talk < 2,
            (_, Division::Chapter) => talk < 4 || !is_under(3),
            _ if self.precedes_declared_start(section) && talk > 0 => false,
            _ if self.is_closed_by_the_end(section) => true,
            _ if section.label.text.is_empty() || self.evidence.is_book_title(&section.label.text) => {
                !is_under(3) && (talk < 2 || !self.is_numbered && talk < 6)
            }
            _ if self.is_numbered && !is_in_a_part => {
                talk < 2 && !is_under(12) && (talk == 0 || !is_under(3)) || talk < 4 && !is_under(1)
            }
            _ => talk < 2 || talk < 4 && !is_under(3) || talk < 8 && !is_under(2),
        };
        if is_story { Verdict::Chapter } else { section.sign.and_then(Sign::matter).map_or(outside, Verdict::LeftOut) }
    }

    fn precedes_declared_start(&self, section: &Section) -> bool {
        self.evidence.story_start.is_some_and(|start| section.lines.end <= start)
    }

    fn is_closed_by_the_end(&self, section: &Section) -> bool {
        self.flow.slice(section.lines.clone()).iter().skip_while(|line| line.weight() < PROSE).any(is_end_mark)
    }

    /// Leaves out the few sections that stand before the title page or the preface: blurbs and teasers.
    fn trim_front(&self, cases: &mut [Case]) {
        let is_barrier = |case: &Case| {
            case.matter().is_some_and(|it| it.precedes_the_story() || self.is_numbered && it == Matter::Preface)
        };
        let chapters = cases.iter().enumerate().filter(|(_, case)| case.is_chapter());
        let mut beyond_doubt = chapters.enumerate().filter(|(count, (_, case))| {
            *count >= STRAYS || case.section.label.number.is_some() || case.section.sign.is_some_and(Sign::is_story)
        });
        let limit = beyond_doubt.next().map_or(cases.len(), |(_, (at, _))| at);
        let is_near_the_start = |case: &Case| {
            let share = if self.is_numbered { 2 } else { 10 };
            self.flow.weight(0..case.section.lines.start) < self.flow.total_weight() / share
        };
        let barrier = cases.iter().take(limit).rposition(|case| is_barrier(case) && is_near_the_start(case));
        for case in cases.iter_mut().take(barrier.unwrap_or(0)).filter(|case| case.is_chapter()) {
            case.verdict = Verdict::LeftOut(Matter::Front);
        }
    }

    /// Leaves out the few sections that follow the story's end: previews above all, which look just like chapters.
    fn trim_back(&self, cases: &mut [Case]) {
        let chapters: Vec<_> = cases.iter().copied().enumerate().filter(|(_, case)| case.is_chapter()).collect();
        let ends = self.flow.lines.iter().filter(|line| is_end_mark(line)).count();
        let mut last_number = None;
        let mut runs = 0;
        for (count, (&(at, case), &(next_at, next))) in chapters.iter().zip(chapters.iter().skip(1)).enumerate() {
            runs += usize::from(case.number().is_some() && (last_number.is_none() || case.number() <= last_number));
            last_number = case.number().or(last_number);
            let rest = chapters.get(count + 1..).unwrap_or_default();
            let rest_weight = self.flow.weight(next.section.lines.start..self.flow.lines.len());
            let between = cases.get(at + 1..next_at).unwrap_or_default();
            let barrier = between.iter().filter_map(Case::matter).filter(|it| it.follows_the_story());
            let barrier = barrier.max_by_key(|matter| *matter == Matter::Preview);

            let is_few = rest.len() <= STRAYS && rest.len() <= count + 1;
            let is_small = rest_weight < self.flow.total_weight() / 5;
            if !(is_few || is_small && matches!(barrier, Some(Matter::Preview | Matter::Appendix))) {
                continue;
            }
            let counts_on = rest.iter().find_map(|(_, it)| it.number()).is_some_and(|it| Some(it) > last_number);
            let in_own_part = self.ancestors(next.section).chain([next.section]).any(|part| {
                part.label.is_part() && (part.label.value() > Some(1) || barrier.is_none())
                    || part.sign == Some(Sign::Epilogue)
            });
            if counts_on && self.is_numbered || in_own_part && barrier != Some(Matter::Preview) {
                continue;
            }
            // In a collection, each story may have its afterword and its "THE END".
            let is_final = |matter| {
                cases
                    .iter()
                    .take(at)
                    .filter(|it| {
                        it.matter() == Some(matter)
                            && it.section.lines.start > chapters.first().map_or(0, |(_, it)| it.section.lines.start)
                    })
                    .count()
                    < 2
            };
            let said_the_end = ends == 1
                && (self.is_closed_by_the_end(case.section)
                    || between.iter().any(|it| it.section.sign == Some(Sign::End)));
            let starts_again = self.is_numbered
                && runs == 1
                && next.number() == Some(1)
                && rest.len() * 3 <= count + 1
                && rest.len() < STRAYS
                && last_number > Some(2)
                && case.section.label.unit == next.section.label.unit;
            let reason = match barrier {
                Some(Matter::Preview) => Matter::Preview,
                Some(Matter::Back | Matter::Preface | Matter::TitlePage | Matter::Dedication) if !self.is_numbered => {
                    continue;
                }
                Some(matter) if self.is_numbered || is_final(matter) => Matter::Back,
                _ if said_the_end => Matter::Back,
                _ if starts_again => Matter::Preview,
                _ => continue,
            };
            for case in cases.iter_mut().skip(next_at) {
                if matches!(case.verdict, Verdict::Chapter | Verdict::Continues) {
                    case.verdict = Verdict::LeftOut(reason);
                }
            }
            return;
        }
    }

    fn ancestors<'s>(&'s self, section: &Section) -> impl Iterator<Item = &'s Section> + use<'s> {
        section.ancestors(self.sections)
    }

    /// How many signs of talk about books the start of the section shows.
    fn talk(&self, section: &Section) -> usize {
        const SAMPLE: usize = 6_000;
        let mut sample = String::new();
        for line in self.flow.slice(section.lines.clone()).iter().filter(|line| line.matter.is_none()) {
            let room = SAMPLE.saturating_sub(sample.len());
            if room == 0 || is_end_mark(line) {
                break;
            }
            sample.extend([line.text.get(..line.text.floor_char_boundary(room)).unwrap_or_default(), " "]);
        }
        shop_talk::count(&sample, self.author.as_deref())
    }
}
