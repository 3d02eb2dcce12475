//! Decides which sections are the story. No one sign is enough: titles, markup, place and wording all count.
//!
//! Each section is first judged on its own. Then those without a number are weighed against their neighbours, and last
//! the strays beyond the story's two ends are trimmed.

mod ends;
mod unnumbered;

use crate::flow::{Flow, Line, PROSE};
use crate::language::titles::{self, Sign};
use crate::language::{fold, shop_talk};
use crate::matter::Matter;
use crate::outline::{Evidence, Section};
use crate::{Limit, Refusal, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Chapter,
    /// It goes on with the chapter before it.
    Continues,
    /// It has no text to speak of, like a part's title page.
    Empty,
    LeftOut(Matter),
}

/// The verdict on each section.
pub fn judge(evidence: &Evidence, sections: &[Section], author: Option<&str>) -> Result<Vec<Verdict>, Refusal> {
    let mut cases: Vec<Case> = Vec::with_capacity(sections.len());
    for section in sections {
        let parent = section.parent.and_then(|parent| cases.get(parent));
        cases.push(Case { section, verdict: on_its_own(evidence.flow, section, parent) });
    }
    if cases.iter().filter(|case| case.is_chapter()).count() > limits::CHAPTERS {
        return Err(Refusal::TooLarge(Limit::Chapters));
    }

    let judge = Judge::new(evidence, sections, &cases, author);
    judge.weigh_unnumbered(&mut cases);
    judge.trim_front(&mut cases);
    judge.trim_back(&mut cases);
    judge.trim_last_chapter(&mut cases);

    let verdict = |case: &Case| match case.section.host.and_then(|host| cases.get(host)) {
        Some(host) if !host.is_chapter() => host.verdict,
        _ => case.verdict,
    };
    Ok(cases.iter().map(verdict).collect())
}

/// "THE END", or "FIN DU ROMAN" in capitals.
pub fn is_end_mark(line: &Line) -> bool {
    let text = line.text.as_str();
    if text.len() >= 60 {
        return false;
    }
    let is_long_form = ["FIN DE ", "FIN DU ", "THE END OF ", "END OF "].iter().any(|it| text.starts_with(it));
    let is_speech = text.starts_with(['“', '"', '‘', '\'', '«', '„', '「', '—']);
    // "The end." may be a sentence of the story.
    let is_sentence = text.ends_with('.') && text.contains(" end") && !line.stands_out;
    is_long_form || text.len() < 24 && !is_speech && !is_sentence && titles::is_the_end(text)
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

/// Whether `weight` is so much of a book that it must be story, whatever it is called.
fn is_the_bulk(flow: &Flow, weight: usize) -> bool {
    weight > flow.total_weight() / 2 && weight > 20_000
}

/// What can be said without a look at the neighbours. Doubtful sections stay chapters for now.
fn on_its_own(flow: &Flow, section: &Section, parent: Option<&Case>) -> Verdict {
    let marked_up = || {
        let marked = flow.slice(section.lines.clone()).iter().filter(|line| line.matter.is_some());
        marked.max_by_key(|line| line.text.len())?.matter.filter(|_| section.total_weight < PROSE)
    };
    match (section.sign, parent.and_then(|parent| inherited(flow, section, parent))) {
        _ if section.host.is_some() => Verdict::Continues,
        (Some(Sign::Surely(matter)), _) if !is_the_bulk(flow, section.weight) => Verdict::LeftOut(matter),
        (_, Some(matter)) => Verdict::LeftOut(matter),
        _ if section.weight >= PROSE => Verdict::Chapter,
        // Too short to ask about, but a reader would miss its number among the choices.
        _ if section.weight > 0 && section.label.is_numbered_chapter() && !section.has_children => Verdict::Chapter,
        (sign, _) => sign.and_then(Sign::matter).or_else(marked_up).map_or(Verdict::Empty, Verdict::LeftOut),
    }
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
    author: Option<String>,
    /// Most of the story is in numbered chapters.
    is_numbered: bool,
    /// The weight of the median chapter.
    typical: usize,
}

impl<'a> Judge<'a> {
    fn new(evidence: &'a Evidence, sections: &'a [Section], cases: &[Case], author: Option<&str>) -> Self {
        let weights = |only_numbered: bool| -> Vec<_> {
            let chapters = cases.iter().filter(|case| case.is_chapter()).map(|case| case.section);
            let plain = chapters.filter(|it| !matches!(it.sign, Some(Sign::Likely(_))));
            plain.filter(|it| !only_numbered || it.label.number.is_some()).map(|it| it.weight).collect()
        };
        let is_numbered = weights(true).iter().sum::<usize>() * 2 >= weights(false).iter().sum();
        let mut weights = weights(is_numbered);
        weights.sort_unstable();
        let typical = weights.get(weights.len() / 2).copied().unwrap_or(0);
        Self { evidence, flow: evidence.flow, sections, author: author.map(fold), is_numbered, typical }
    }

    /// Whether the section is at least a `fraction`th as long as a typical chapter.
    fn reaches(&self, section: &Section, fraction: usize) -> bool {
        section.weight.saturating_mul(fraction) >= self.typical
    }

    fn has_own_page(&self, section: &Section) -> bool {
        self.flow.lines.get(section.lines.start).is_some_and(|line| line.starts_document)
    }

    fn closes_with_the_end(&self, section: &Section) -> bool {
        self.flow.slice(section.lines.clone()).iter().skip_while(|line| line.weight() < PROSE).any(is_end_mark)
    }

    /// How many signs of talk about books the start of the section shows.
    fn talk(&self, section: &Section) -> usize {
        let lines = self.flow.slice(section.lines.clone()).iter().filter(|line| line.matter.is_none());
        let sample = Line::sample(lines.take_while(|line| line.is_heading() || !is_end_mark(line)), 6_000);
        shop_talk::count(&sample, self.author.as_deref())
    }
}
