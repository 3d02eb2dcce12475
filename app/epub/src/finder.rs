//! The chapter finder, which serves every format. Its stages: sections, verdicts, chapters, titles.

use oracle_words::{Message, msg};

use crate::chapters::{self, Drafter};
use crate::contents::Contents;
use crate::edition::{Edition, FindPage};
use crate::flow::Flow;
use crate::href::Target;
use crate::language::Language;
use crate::matter::Matter;
use crate::outline::{self, Entry, Evidence, Place};
use crate::{Book, Explanation, Fate, Reason, Refusal, Uncorrected, story, titles};

/// A book with more faults than this has one fault many times over.
const WARNINGS: usize = 20;

pub fn find_chapters(edition: Edition, find_page: FindPage) -> Result<Uncorrected, Refusal> {
    let Edition { metadata, flow, contents, landmarks, skipped, mut warnings } = edition;
    let mut evidence = Evidence::new(&flow, &metadata);
    for landmark in &landmarks {
        let Place::Line(line) = locate(find_page, &flow, Some(&landmark.target)) else { continue };
        if matches!(landmark.kind.as_str(), "text" | "bodymatter" | "start") {
            evidence.story_start.get_or_insert(line);
        }
        evidence.landmarks.extend(Matter::from_semantics(&landmark.kind).map(|matter| (line, matter)));
    }
    let entries = best_entries(find_page, &evidence, &contents);
    let sections = outline::sections(&evidence, &entries, &mut warnings);
    let rulings = story::judge(&evidence, &sections, metadata.author.as_deref())?;
    let (verdicts, reasons): (Vec<_>, Vec<_>) = rulings.into_iter().unzip();

    let language = Language::from_code(metadata.language.as_deref());
    let drafter = Drafter { evidence: &evidence, sections: &sections, verdicts: &verdicts, language };
    let (drafts, mut left_out, asides) = (drafter.drafts(&mut warnings), drafter.left_out(), drafter.asides());
    let mut explanations = drafter.explanations(&reasons);
    let in_doubt = explanations.iter().filter(|it| it.reason == Reason::InDoubt);
    warnings.extend(in_doubt.map(|it| msg!("reader-warning-in-doubt", title = &it.title)));
    explanations.extend(skipped.iter().map(|page| Explanation {
        title: page.title.clone(),
        fate: Fate::LeftOut(Matter::OutOfOrder.reason()),
        reason: Reason::MarkedAsMatter,
    }));
    left_out.extend(skipped);
    let mut chapters = chapters::fill(drafts, flow.lines);
    titles::assign(&mut chapters);
    if chapters.len() == 1 {
        warnings.push(msg!("reader-warning-one-chapter"));
    }
    warnings.truncate(WARNINGS);
    let book = Book { metadata, chapters, left_out, warnings: warnings.iter().map(Message::to_string).collect() };
    let length = book.passage_length();
    if !book.chapters.iter().flat_map(|chapter| &chapter.blocks).any(|block| block.is_passage_of(&length)) {
        return Err(Refusal::no_text(!book.chapters.is_empty()));
    }
    Ok(Uncorrected { book, asides, explanations, warnings })
}

/// The first contents that lead to enough story, else, in a book without headings, the links of its own contents page.
fn best_entries<'a>(find_page: FindPage, evidence: &Evidence<'a>, contents: &'a [Contents]) -> Vec<Entry<'a>> {
    let flow = evidence.flow;
    let entry = |label, depth, target| Entry { label, depth, place: locate(find_page, flow, target) };
    let listed = contents.iter().map(|contents| {
        contents.entries.iter().map(|it| entry(it.label.as_str(), it.depth, it.target.as_ref())).collect::<Vec<_>>()
    });
    let linked = std::iter::once_with(|| {
        let links = flow.links.iter().filter(|_| !outline::has_headings(flow));
        links.filter_map(|(line, target)| Some(entry(flow.lines.get(*line)?.text.as_str(), 0, Some(target)))).collect()
    });

    let mut best = (Vec::new(), 0);
    for entries in listed.chain(linked).filter(|entries: &Vec<_>| !entries.is_empty()) {
        let worth = outline::worth(evidence, &entries);
        if outline::is_enough(worth) {
            return entries;
        }
        if worth > best.1 || best.0.is_empty() {
            best = (entries, worth);
        }
    }
    best.0
}

fn locate(find_page: FindPage, flow: &Flow, target: Option<&Target>) -> Place {
    let document = target.and_then(|target| flow.document(find_page(&target.path)?));
    match (document, target.and_then(|target| target.fragment.as_deref())) {
        (None, _) => Place::Nowhere,
        (Some(document), None) => Place::Line(document.first_line),
        (Some(document), Some(id)) => document.anchor(id).map_or(Place::Somewhere(document.first_line), Place::Line),
    }
}
