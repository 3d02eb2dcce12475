//! Decides which sections are the story. No one sign is enough: titles, markup, place and wording all count.
//!
//! Each section is first judged on its own. Then those without a number are weighed against their neighbours, and last
//! the strays beyond the two ends of each volume and of the book are trimmed. Each step gives a [`Reason`] with its verdict.

mod ends;
mod unnumbered;

use std::ops::Range;

use oracle_words::{Message, msg};

use crate::flow::{Flow, Line, PROSE};
use crate::label::Unit;
use crate::language::phrases::WORKS;
use crate::language::titles::{self, Sign};
use crate::language::{fold, is_listed, shop_talk, units};
use crate::matter::Matter;
use crate::outline::{Evidence, Section};
use crate::{Limit, Reason, Refusal, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Chapter,
    /// The section continues the chapter before it.
    Continues,
    /// It has no text to speak of, like a part's title page.
    Empty,
    LeftOut(Matter),
}

pub type Ruling = (Verdict, Reason);

/// The verdict on each section.
pub fn judge(evidence: &Evidence, sections: &[Section], author: Option<&str>) -> Result<Vec<Ruling>, Refusal> {
    let mut cases: Vec<Case> = Vec::with_capacity(sections.len());
    for section in sections {
        let parent = section.parent.and_then(|parent| cases.get(parent));
        let (verdict, reason) = on_its_own(evidence.flow, section, parent);
        cases.push(Case { section, verdict, reason });
    }
    if cases.iter().filter(|case| case.is_chapter()).count() > limits::CHAPTERS {
        return Err(Refusal::TooLarge(Limit::Chapters));
    }

    let judge = Judge::new(evidence, sections, &cases, author);
    judge.weigh_unnumbered(&mut cases);
    judge.trim_front(&mut cases);
    judge.trim_numbered_prefaces(&mut cases);
    judge.trim_volumes(&mut cases);
    judge.trim_back(&mut cases, None);
    judge.trim_last_chapter(&mut cases);

    let ruling = |case: &Case| match case.section.host.and_then(|host| cases.get(host)) {
        Some(host) if !host.is_chapter() => (host.verdict, Reason::Subdivision),
        _ => (case.verdict, case.reason),
    };
    Ok(cases.iter().map(ruling).collect())
}

/// "THE END", or "FIN DU ROMAN" in capitals. "END OF RECORDING" ends something within the story.
fn is_end_mark(evidence: &Evidence, line: &Line) -> bool {
    let text = line.text.as_str();
    if text.len() >= 60 {
        return false;
    }
    let ended = ["FIN DE ", "FIN DU ", "THE END OF ", "END OF "].iter().find_map(|it| text.strip_prefix(it));
    let is_a_work = |word: &str| is_listed(WORKS, word) || units::of_word(word).is_some_and(|it| it < Unit::Section);
    let is_long_form = ended.is_some_and(|it| evidence.is_book_title(it) || fold(it).split(' ').any(is_a_work));
    let is_speech = text.starts_with(['“', '"', '‘', '\'', '«', '„', '「', '—']);
    // "The end." may be a sentence of the story.
    let is_sentence = text.ends_with('.') && text.contains(" end") && !line.stands_out;
    is_long_form || text.len() < 24 && !is_speech && !is_sentence && titles::is_the_end(text)
}

/// The line at which the last chapter says "THE END". Adverts and errata often follow it with no heading of their own.
/// If more follows than went before, and none of it talks of books, the story goes on.
pub fn the_end(evidence: &Evidence, chapter: &[Range<usize>], warnings: &mut Vec<Message>) -> Option<usize> {
    let flow = evidence.flow;
    let lines = || chapter.iter().flat_map(|range| range.clone().zip(flow.slice(range.clone())));
    let story = lines().filter(|(_, line)| line.matter.is_none()).skip_while(|(_, line)| line.weight() < PROSE);
    let ends: Vec<_> = story.filter(|(_, line)| is_end_mark(evidence, line)).take(8).collect();
    let (start, stop) = (chapter.first()?.start, chapter.last()?.end);
    let goes_on = |at: usize| {
        let after = flow.slice(at..stop).iter().filter(|line| line.matter.is_none());
        flow.weight(at..stop) > flow.weight(start..at) && shop_talk::count(&Line::sample(after, 6_000), None) < 2
    };
    for (at, line) in ends {
        if !goes_on(at) {
            return Some(at);
        }
        warnings.push(msg!("reader-warning-after-end", line = &line.text));
    }
    None
}

#[derive(Clone, Copy)]
struct Case<'a> {
    section: &'a Section,
    verdict: Verdict,
    reason: Reason,
}

impl Case<'_> {
    fn is_chapter(&self) -> bool {
        self.verdict == Verdict::Chapter
    }

    fn number(&self) -> Option<u32> {
        self.section.label.value().filter(|_| self.is_chapter() && self.section.label.is_numbered_chapter())
    }

    fn rule(&mut self, ruling: Ruling) {
        (self.verdict, self.reason) = ruling;
    }

    fn matter(&self) -> Option<Matter> {
        if let Verdict::LeftOut(matter) = self.verdict { Some(matter) } else { None }
    }
}

/// Whether `weight` is so much of a book that it must be story, whatever it is called.
fn is_the_bulk(flow: &Flow, weight: usize) -> bool {
    weight > flow.total_weight() / 2 && weight > 20_000
}

/// What can be said without a look at the neighbours. Doubtful sections stay chapters for now.
fn on_its_own(flow: &Flow, section: &Section, parent: Option<&Case>) -> Ruling {
    let marked_up = || {
        let marked = flow.slice(section.lines.clone()).iter().filter(|line| line.matter.is_some());
        marked.max_by_key(|line| line.text.len())?.matter.filter(|_| section.total_weight < PROSE)
    };
    let is_numbered = section.label.is_numbered_chapter();
    match (section.sign, parent.and_then(|parent| inherited(flow, section, parent))) {
        _ if section.host.is_some() => (Verdict::Continues, Reason::Subdivision),
        (Some(Sign::Surely(matter)), _) if !is_the_bulk(flow, section.weight) => {
            (Verdict::LeftOut(matter), Reason::Named)
        }
        (_, Some(matter)) => (Verdict::LeftOut(matter), Reason::InsideMatter),
        _ if announcements(flow, section) > 1 => (Verdict::LeftOut(Matter::Preview), Reason::Announced),
        _ if section.weight >= PROSE => (Verdict::Chapter, Reason::ReadsAsStory),
        // Too short to ask about, but a reader would miss its number among the choices.
        _ if section.weight > 0 && is_numbered && !section.has_children => (Verdict::Chapter, Reason::Numbered),
        (sign, _) => match (sign.and_then(Sign::matter), marked_up()) {
            (Some(matter), _) => (Verdict::LeftOut(matter), Reason::Named),
            (_, Some(matter)) => (Verdict::LeftOut(matter), Reason::MarkedAsMatter),
            _ => (Verdict::Empty, Reason::NoProse),
        },
    }
}

/// How many phrases announce another book, at the top of a section. None does before the story, or
/// in a numbered section.
fn announcements(flow: &Flow, section: &Section) -> usize {
    let is_story = section.label.number.is_some() || section.sign.is_some_and(Sign::is_story);
    if is_story || section.total_weight > flow.weight(0..section.lines.start) / 2 {
        return 0;
    }
    let lines = flow.slice(section.lines.clone());
    let lead_in = lines.iter().take(8).take_while(|line| line.text.len() < PROSE || line.stands_out).count();
    let count = |lines: &[Line]| {
        let unspoken = lines.iter().filter(|line| !line.text.starts_with(['“', '"', '‘', '«', '„', '「', '—']));
        shop_talk::announcements(&Line::sample(unspoken, 1_000))
    };
    // The first paragraph may be story, so it counts (once) only if it has at least two such phrases.
    let in_first_paragraph = count(lines.get(lead_in..=lead_in).unwrap_or_default()) > 1;
    count(lines.get(..lead_in).unwrap_or_default()) + usize::from(in_first_paragraph)
}

/// What is inside an appendix or a preview is part of it.
fn inherited(flow: &Flow, section: &Section, parent: &Case) -> Option<Matter> {
    let matter = match parent.section.sign {
        Some(Sign::Likely(matter) | Sign::Perhaps(matter @ Matter::Preview)) => matter,
        Some(Sign::Perhaps(_)) => return None,
        _ => parent.matter()?,
    };
    // Contents that are made from heading levels hang a whole novel under its "Preface".
    let is_misnested = matter.is_one_page()
        || parent.section.total_weight > flow.total_weight() / 2
        || matter == Matter::Preface && section.label.says_chapter();
    (!is_misnested).then_some(matter)
}

struct Judge<'a> {
    evidence: &'a Evidence<'a>,
    flow: &'a Flow,
    sections: &'a [Section],
    author: Option<&'a str>,
    /// Most of the story is in numbered chapters.
    is_numbered: bool,
    /// The weight of the median chapter.
    typical: usize,
}

impl<'a> Judge<'a> {
    fn new(evidence: &'a Evidence, sections: &'a [Section], cases: &[Case], author: Option<&'a str>) -> Self {
        let weights = |only_numbered: bool| -> Vec<_> {
            let chapters = cases.iter().filter(|case| case.is_chapter()).map(|case| case.section);
            let plain = chapters.filter(|it| !matches!(it.sign, Some(Sign::Likely(_))));
            plain.filter(|it| !only_numbered || it.label.number.is_some()).map(|it| it.weight).collect()
        };
        // In a book of poems, the numbered parts may stand among named pieces.
        let chapters: Vec<_> = cases.iter().filter(|case| case.is_chapter()).map(|case| &case.section.label).collect();
        let from_first_part = chapters.iter().skip_while(|label| !label.is_part());
        let mixes = from_first_part.skip_while(|label| label.number.is_some()).any(|label| label.is_part())
            && !chapters.iter().any(|label| label.is_numbered_chapter());
        let is_numbered = !mixes && weights(true).iter().sum::<usize>() * 2 >= weights(false).iter().sum();
        let mut weights = weights(is_numbered);
        weights.sort_unstable();
        let typical = weights.get(weights.len() / 2).copied().unwrap_or(0);
        Self { evidence, flow: evidence.flow, sections, author, is_numbered, typical }
    }

    /// Whether the section is at least a `fraction`th as long as a typical chapter.
    fn reaches(&self, section: &Section, fraction: usize) -> bool {
        section.weight.saturating_mul(fraction) >= self.typical
    }

    fn has_own_page(&self, section: &Section) -> bool {
        self.flow.starts_document(section.lines.start)
    }

    fn closes_with_the_end(&self, section: &Section) -> bool {
        let mut lines = self.flow.slice(section.lines.clone()).iter().skip_while(|line| line.weight() < PROSE);
        lines.any(|line| is_end_mark(self.evidence, line))
    }

    /// How many signs of talk about books the start of the section shows.
    fn talk(&self, section: &Section) -> usize {
        let lines = self.flow.slice(section.lines.clone()).iter().filter(|line| line.matter.is_none());
        let sample =
            Line::sample(lines.take_while(|line| line.is_heading() || !is_end_mark(self.evidence, line)), 6_000);
        shop_talk::count(&sample, self.author)
    }
}
