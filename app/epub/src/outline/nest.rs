//! Works out which sections are parts that hold chapters, and which are only subdivisions of a chapter.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Evidence, Mark};
use crate::flow::PROSE;
use crate::label::{Label, Unit};
use crate::language::titles::Sign;

/// Real books go three or four deep.
const DEEPEST: usize = 8;

/// What weighs more than this is more likely a part.
const LONGEST_CHAPTER: usize = 60_000;

#[derive(Debug)]
pub struct Section {
    pub label: Label,
    pub sign: Option<Sign>,
    /// Its own lines, up to the next section.
    pub lines: Range<usize>,
    pub parent: Option<usize>,
    /// Children that are surely no story count neither here nor in `total_weight`.
    pub has_children: bool,
    /// The chapter that this is a subdivision of.
    pub host: Option<usize>,
    /// The weight of its own lines and of its subdivisions.
    pub weight: usize,
    /// The weight of all that is in it.
    pub total_weight: usize,
}

impl Section {
    /// Its parent first.
    pub fn ancestors<'a>(&self, sections: &'a [Section]) -> impl Iterator<Item = &'a Section> + use<'a> {
        let parent = |section: &Section| sections.get(section.parent?);
        std::iter::successors(parent(self), move |section| sections.get(section.parent?))
    }
}

pub fn sections(evidence: &Evidence, marks: Vec<Mark>) -> Vec<Section> {
    let ranges = evidence.ranges(&marks);
    let parents = parents(evidence, &marks, &ranges);
    let section = |((mark, lines), parent): ((Mark, Range<usize>), _)| {
        let weight = evidence.flow.weight(lines.clone());
        let Mark { label, sign, .. } = mark;
        Section { label, sign, lines, parent, has_children: false, host: None, weight, total_weight: weight }
    };
    let mut sections: Vec<_> = marks.into_iter().zip(ranges).zip(parents).map(section).collect();
    for index in (0..sections.len()).rev() {
        let may_hold_story = |it: &&Section| it.has_children || !matches!(it.sign, Some(Sign::Surely(_)));
        let Some(&Section { parent: Some(parent), total_weight, .. }) = sections.get(index).filter(may_hold_story)
        else {
            continue;
        };
        if let Some(parent) = sections.get_mut(parent) {
            parent.has_children = true;
            parent.total_weight += total_weight;
        }
    }
    fold_subdivisions(evidence, &mut sections);
    sections
}

struct Open {
    index: usize,
    depth: usize,
    unit: Option<Unit>,
    /// In flat contents, a part holds the entries that follow it at its own depth.
    holds_equals: bool,
    holds_numbers_only: bool,
}

fn parents(evidence: &Evidence, marks: &[Mark], ranges: &[Range<usize>]) -> Vec<Option<usize>> {
    let mut open: Vec<Open> = Vec::new();
    let mut parents = Vec::with_capacity(marks.len());
    for (index, (mark, lines)) in marks.iter().zip(ranges).enumerate() {
        let next = marks.get(index + 1);
        let is_divider = next.is_some_and(|next| divides(evidence, mark, lines, next));
        // A part's heading may be smaller than its chapters'.
        let depth =
            next.filter(|_| is_divider && mark.label.is_part()).map_or(mark.depth, |it| it.depth.min(mark.depth));
        let unit = mark.label.unit;

        while open.last().is_some_and(|top| top.depth > depth) {
            open.pop();
        }
        // Its heading may be smaller than a chapter's, but a page of back matter is in no chapter.
        let is_back_matter = matches!(mark.sign, Some(Sign::Surely(matter)) if matter.follows_the_story())
            && evidence.flow.starts_document(mark.line);
        let ends = |it: &Open| {
            let is_rival = it.unit == unit && (is_divider || unit.is_some()) && (unit.is_some() || it.depth == depth);
            let is_equal = it.depth == depth
                && (!it.holds_equals
                    || mark.sign == Some(Sign::Epilogue) && it.unit.is_some()
                    || it.holds_numbers_only && mark.label.number.is_none());
            is_rival
                || is_equal
                || it.unit == Some(Unit::Chapter) && (is_back_matter || is_divider && mark.label.is_part())
        };
        open.truncate(open.iter().position(ends).unwrap_or(open.len()).min(DEEPEST));

        parents.push(open.last().map(|top| top.index));
        let holds_equals = is_divider && next.is_some_and(|next| next.depth == depth);
        open.push(Open { index, depth, unit, holds_equals, holds_numbers_only: mark.sign.is_some() });
    }
    parents
}

/// Whether a mark heads the ones after it, and has no story of its own.
fn divides(evidence: &Evidence, mark: &Mark, lines: &Range<usize>, next: &Mark) -> bool {
    let flow = evidence.flow;
    let is_empty = !flow.has_prose(lines.clone());
    let next_is_first = next.label.is_first();
    let has_own_page = flow.starts_document(mark.line);
    match mark.sign {
        Some(sign) => sign.is_story() && is_empty && next_is_first && next.label.is_numbered_chapter(),
        None if mark.label.is_part() => {
            is_empty
                || next_is_first && next.label.unit != mark.label.unit
                || next.label.is_numbered_chapter() && flow.weight(lines.clone()) < 5 * PROSE
        }
        None => {
            is_empty && mark.label.number.is_none() && !mark.label.text.is_empty() && (next_is_first || has_own_page)
        }
    }
}

/// What a section's children are like.
#[derive(Clone, Default)]
struct Family {
    /// The weights of those that hold prose and have no children.
    leaves: Vec<usize>,
    /// How many hold prose in children of their own.
    branches: usize,
    has_chapters_or_parts: bool,
    has_numbers: bool,
    /// How many hold prose, and the last of their numbers.
    count: usize,
    last_number: Option<u32>,
    /// Whether one of the children starts in a different file from its parent.
    has_own_pages: bool,
}

/// A reader names the chapter or the story, not its third subheading.
fn fold_subdivisions(evidence: &Evidence, sections: &mut [Section]) {
    let is_story = |it: &Section| it.total_weight >= PROSE && !matches!(it.sign, Some(Sign::Surely(_)));
    // The last family is that of the sections without a parent.
    let mut families = vec![Family::default(); sections.len() + 1];
    let family_of = |parent: Option<usize>| parent.unwrap_or(sections.len());
    for section in sections.iter().filter(|section| is_story(section)) {
        let Some(family) = families.get_mut(family_of(section.parent)) else { continue };
        if section.has_children {
            family.branches += 1;
        } else if section.sign.is_none() && section.label.number.is_none() {
            family.leaves.push(section.weight);
        }
        family.has_chapters_or_parts |= section.label.says_chapter() || section.label.is_part();
        family.has_numbers |= section.label.number.is_some();
        family.count += 1;
        family.last_number = section.label.value();
        let parent_start = section.parent.and_then(|parent| sections.get(parent)).map(|parent| parent.lines.start);
        let starts_a_file = evidence.flow.starts_document(section.lines.start);
        family.has_own_pages |= starts_a_file && parent_start != Some(section.lines.start);
    }
    families.iter_mut().for_each(|family| family.leaves.sort_unstable());

    let is_one_chapter = |index: usize, section: &Section| -> Option<bool> {
        let (children, siblings) = (families.get(index)?, families.get(family_of(section.parent))?);
        let Section { label, sign, weight, total_weight, .. } = section;
        if label.says_chapter() {
            return Some(true);
        }
        let is_most_of_the_book = *total_weight > evidence.flow.total_weight() / 3 * 2;
        if label.is_part() || label.text.is_empty() || is_most_of_the_book || sign.is_some_and(|it| !it.is_story()) {
            return Some(false);
        }
        let typical =
            siblings.leaves.get(siblings.leaves.len() / 2).filter(|_| siblings.leaves.len() > siblings.branches);
        let is_a_story_among_stories = typical.is_some_and(|typical| *total_weight <= typical * 4);
        let has_subdivisions = children.branches == 0 && !children.has_chapters_or_parts;
        let has_only_one = children.count == 1 && (children.last_number <= Some(1) || *weight >= PROSE);
        let opens_with_prose = *weight >= PROSE && weight * 10 > *total_weight;
        // Its subheadings are further down its own page.
        let is_one_page = !children.has_own_pages
            && match (label.number.is_some() && !children.has_numbers, *weight >= PROSE) {
                (true, true) => true,
                (true, false) => *total_weight < LONGEST_CHAPTER,
                (false, true) => *total_weight < LONGEST_CHAPTER && evidence.flow.starts_document(section.lines.start),
                (false, false) => false,
            };
        Some(is_a_story_among_stories || has_subdivisions && (has_only_one || opens_with_prose || is_one_page))
    };
    let mut whole: Vec<_> =
        sections.iter().enumerate().map(|(index, it)| is_one_chapter(index, it) == Some(true)).collect();

    // Siblings are alike: where most that have subheadings are chapters, so are the others.
    let is_subdivided = |index: usize, section: &Section| {
        let is_plain = section.sign.is_none() && section.label.unit.is_none() && !section.label.text.is_empty();
        is_plain && families.get(index).is_some_and(|it| it.count > 0 && it.branches == 0 && !it.has_chapters_or_parts)
    };
    let mut votes = BTreeMap::<_, isize>::new();
    for ((index, section), is_whole) in sections.iter().enumerate().zip(&whole) {
        if is_subdivided(index, section) {
            *votes.entry(section.parent).or_default() += if *is_whole { 1 } else { -1 };
        }
    }
    for ((index, section), is_whole) in sections.iter().enumerate().zip(&mut whole) {
        *is_whole |= is_subdivided(index, section)
            && votes.get(&section.parent) > Some(&0)
            && section.total_weight < LONGEST_CHAPTER;
    }

    for index in 0..sections.len() {
        let Some(section) = sections.get(index).filter(|it| !matches!(it.sign, Some(Sign::Surely(_)))) else {
            continue;
        };
        let Some(parent) = section.parent else { continue };
        let inherited = sections.get(parent).and_then(|parent| parent.host);
        let stands_apart = section.sign.is_some_and(Sign::is_story) || section.sign == Some(Sign::End);
        let host = inherited.or((whole.get(parent) == Some(&true)).then_some(parent)).filter(|_| !stands_apart);
        let weight = section.weight;
        if let Some(section) = sections.get_mut(index) {
            section.host = host;
        }
        if let Some(host) = host.and_then(|host| sections.get_mut(host)) {
            host.weight += weight;
        }
    }
}
