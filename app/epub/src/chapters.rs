//! Builds a book's chapters from its sections, once each section has been judged to be story or not.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;

use oracle_words::Message;

use crate::flow::{Line, LineKind, PROSE};
use crate::label::Label;
use crate::language::titles::Sign;
use crate::language::{Language, casing, squeeze};
use crate::matter::Matter;
use crate::outline::{Evidence, Section};
use crate::story::{self, Verdict};
use crate::{Aside, Block, BlockKind, Chapter, Explanation, Fate, LeftOut, Naming, PartName, Reason};

/// A chapter whose text is still in the flow.
pub struct Draft {
    naming: Naming,
    /// The title as the book writes it, reduced by `squeeze` to its letters and digits.
    heading: String,
    lines: Vec<Range<usize>>,
}

pub struct Drafter<'a> {
    pub evidence: &'a Evidence<'a>,
    pub sections: &'a [Section],
    pub verdicts: &'a [Verdict],
    pub language: Language,
}

impl Drafter<'_> {
    pub fn drafts(&self, warnings: &mut Vec<Message>) -> Vec<Draft> {
        let mut drafts: Vec<Draft> = Vec::new();
        let mut chapters = Vec::new();
        let mut part_names = BTreeMap::new();
        let mut branches =
            self.sections.iter().filter(|it| it.parent.is_none() && it.total_weight - it.weight >= PROSE);
        let has_volumes = branches.any(|it| it.sign.is_none() && !self.evidence.is_book_title(&it.label.text));
        for (section, verdict) in self.sections.iter().zip(self.verdicts) {
            match (verdict, drafts.last_mut()) {
                (Verdict::Continues, Some(draft)) => draft.lines.push(section.lines.clone()),
                (Verdict::Chapter, _) => {
                    let mut naming = self.naming(section, drafts.len() + 1);
                    for part in section.ancestors(self.sections).filter(|part| self.is_part(part, has_volumes)).take(4)
                    {
                        let key = (part.lines.start, &part.label.text);
                        naming.parts.insert(0, part_names.entry(key).or_insert_with(|| self.part_name(part)).clone());
                    }
                    drafts.push(Draft {
                        naming,
                        heading: squeeze(&section.label.text),
                        lines: vec![section.lines.clone()],
                    });
                    chapters.push(&section.label);
                }
                _ => {}
            }
        }
        self.name_unnamed_parts(&mut drafts, &chapters);
        if let Some(last) = drafts.last_mut()
            && let Some(end) = story::the_end(self.evidence, &last.lines, warnings)
        {
            last.lines.iter_mut().for_each(|lines| lines.end = lines.end.min(end));
        }
        drafts
    }

    /// `reasons` has one for each section.
    pub fn explanations(&self, reasons: &[Reason]) -> Vec<Explanation> {
        let mut chapters = 0_u32;
        let explain = |((section, verdict), &reason): ((&Section, &Verdict), &Reason)| {
            chapters += u32::from(*verdict == Verdict::Chapter);
            let fate = match (verdict, chapters.checked_sub(1)) {
                (Verdict::Chapter, Some(index)) => Fate::Starts(index),
                (Verdict::Continues, Some(index)) => Fate::Continues(index),
                (Verdict::LeftOut(matter), _) => Fate::LeftOut(matter.reason()),
                _ => Fate::Title,
            };
            Some(Explanation { title: self.title_for_the_host(section)?, fate, reason })
        };
        self.sections.iter().zip(self.verdicts).zip(reasons).filter_map(explain).collect()
    }

    pub fn left_out(&self) -> Vec<LeftOut> {
        let mut left_out = Vec::new();
        let mut insets = BTreeMap::<Matter, usize>::new();
        for (section, verdict) in self.sections.iter().zip(self.verdicts) {
            let lines = self.evidence.flow.slice(section.lines.clone());
            match verdict {
                Verdict::LeftOut(matter) if section.host.is_none() => {
                    let title = self.title_for_the_host(section);
                    left_out.extend(title.map(|title| LeftOut { title, reason: matter.reason().into() }));
                }
                Verdict::Chapter | Verdict::Continues => {
                    let prose = lines.iter().filter(|line| line.is_prose());
                    prose.filter_map(|line| line.matter).for_each(|matter| *insets.entry(matter).or_default() += 1);
                }
                _ => {}
            }
        }
        left_out.extend(insets.into_iter().map(|(matter, count)| LeftOut {
            title: format!("{count} paragraph{} among the chapters", if count == 1 { "" } else { "s" }),
            reason: matter.reason().into(),
        }));
        left_out.dedup();
        left_out
    }

    /// The text of the sections that are left out, which a host may keep after all.
    pub fn asides(&self) -> Vec<Aside> {
        let (mut asides, mut position) = (Vec::<Aside>::new(), 0);
        for (section, verdict) in self.sections.iter().zip(self.verdicts) {
            position += u32::from(*verdict == Verdict::Chapter);
            let (Verdict::LeftOut(_), Some(title)) = (verdict, self.title_for_the_host(section)) else { continue };
            let lines = self.evidence.flow.slice(section.lines.clone());
            // Notes within a section are left out, unless the section has no other prose.
            let has_own_text = lines.iter().any(|line| line.is_prose() && line.matter.is_none());
            let lines = lines.iter().filter(|line| line.matter.is_none() || !has_own_text);
            let blocks = blocks(lines.cloned().collect(), &squeeze(&section.label.text));
            match asides.last_mut() {
                Some(last) if last.position == position && (section.host.is_some() || last.title == title) => {
                    last.blocks.extend(blocks);
                }
                _ => asides.push(Aside { title, position, blocks }),
            }
        }
        asides.retain(|aside| aside.blocks.iter().any(|block| block.kind == BlockKind::Paragraph));
        asides
    }

    fn title_for_the_host(&self, section: &Section) -> Option<String> {
        let title = Some(section.label.write(self.language, "")).filter(|title| !title.is_empty());
        title.or_else(|| opening_words(self.evidence.flow.slice(section.lines.clone())))
    }

    fn naming(&self, section: &Section, position: usize) -> Naming {
        let label = &section.label;
        if label.text.is_empty() || section.sign == Some(Sign::Placeholder) {
            return Naming { own: self.language.section(position), numbered_only: true, ..Naming::default() };
        }
        Naming {
            own: label.write(self.language, &self.prose_for(section)),
            number: (label.number.map(|_| label.with_name("").write(self.language, "")))
                .or_else(|| label.unknown_designation().map(String::from)),
            numbered_only: label.is_number_only(),
            parts: Vec::new(),
        }
    }

    /// Contents made from heading levels hang chapters under "Contents", the author's name or the book's title. The
    /// title does name a part where it is that of the first of several volumes.
    fn is_part(&self, section: &Section, has_volumes: bool) -> bool {
        let is_named = !section.label.text.is_empty() && section.sign.is_none_or(Sign::is_story);
        let holds_nearly_all = section.total_weight > self.evidence.flow.total_weight() / 10 * 9;
        let is_the_book = section.label.number.is_none()
            && (holds_nearly_all || !has_volumes && self.evidence.is_book_title(&section.label.text));
        is_named && !is_the_book && !section.label.says_chapter()
    }

    fn part_name(&self, part: &Section) -> PartName {
        const LONGEST: usize = 240;
        let label = &part.label;
        let number = label.write_designation(self.language);
        let mut full =
            if label.is_number_only() { number.clone() } else { label.write(self.language, &self.prose_for(part)) };
        full.truncate(full.floor_char_boundary(LONGEST));
        PartName { short: if label.unit.is_some() { number } else { full.clone() }, full }
    }

    /// Text from under a title in capitals, which shows how its words are spelled.
    fn prose_for(&self, section: &Section) -> String {
        let is_needed = self.language != Language::English && casing::is_shouting(&section.label.name);
        let lines = self.evidence.flow.slice(section.lines.clone()).iter().filter(|line| line.is_prose());
        if is_needed { Line::sample(lines, 30_000) } else { String::new() }
    }

    /// Where numbering starts again and the book names no part, the runs become "Part 1", "Part 2" and so on.
    fn name_unnamed_parts(&self, drafts: &mut [Draft], labels: &[&Label]) {
        let mut labels = labels.iter();
        for siblings in drafts.chunk_by_mut(|a, b| a.naming.parts == b.naming.parts) {
            let mut last = BTreeMap::new();
            let mut run = 1;
            let run_of = |label: &&Label| {
                let previous = label.value().and_then(|value| last.insert(label.unit, value));
                run += usize::from(label.is_first() && previous >= Some(1));
                label.number.map(|_| run)
            };
            let runs: Vec<_> = labels.by_ref().take(siblings.len()).map(run_of).collect();
            for (draft, number) in siblings.iter_mut().zip(runs).filter(|_| run > 1) {
                let name = number.map(|number| self.language.part(number));
                draft.naming.parts.extend(name.map(|name| PartName { full: name.clone(), short: name }));
            }
        }
    }
}

/// Stands in for the title of a section that has none.
fn opening_words(lines: &[Line]) -> Option<String> {
    let line = lines.iter().find(|line| line.is_heading() || line.kind == LineKind::Paragraph)?;
    let words = line.text.get(..line.text.floor_char_boundary(48))?.replace('\n', " ");
    Some(format!("“{words}{}”", if words.len() < line.text.len() { "…" } else { "" }))
}

/// Moves the text of `lines` into chapters, which have no titles yet.
pub fn fill(drafts: Vec<Draft>, mut lines: Vec<Line>) -> Vec<Chapter> {
    let fill_one = |draft: Draft| {
        let mut own = Vec::new();
        for range in draft.lines {
            own.extend(lines.get_mut(range).into_iter().flatten().filter(|line| line.matter.is_none()).map(mem::take));
        }
        Chapter { blocks: blocks(own, &draft.heading), naming: draft.naming, ..Chapter::default() }
    };
    drafts.into_iter().map(fill_one).collect()
}

fn blocks(lines: Vec<Line>, heading: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::with_capacity(lines.len());
    let mut has_begun = false;
    for Line { mut text, kind, has_breaks, .. } in lines {
        // Books without heading tags set their titles as paragraphs.
        let is_title = || {
            let squeezed = (text.len() <= 2 * heading.len() + 16).then(|| squeeze(&text));
            squeezed.is_some_and(|squeezed| !squeezed.is_empty() && heading.contains(&squeezed))
        };
        let kind = match kind {
            LineKind::Paragraph if !has_begun && is_title() => BlockKind::Heading,
            LineKind::Paragraph => BlockKind::Paragraph,
            LineKind::Heading(_) => BlockKind::Heading,
            LineKind::SceneBreak | LineKind::Picture => BlockKind::SceneBreak,
        };
        has_begun |= kind == BlockKind::Paragraph;
        if kind == BlockKind::SceneBreak {
            if blocks.last().is_none_or(|last| last.kind != BlockKind::Paragraph) {
                continue;
            }
            text.clear();
        } else if has_breaks {
            text = text.replace('\n', " ");
        }
        blocks.push(Block { kind, text });
    }
    blocks.pop_if(|last| last.kind == BlockKind::SceneBreak);
    blocks
}
