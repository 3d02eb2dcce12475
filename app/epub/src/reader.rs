//! Reads a whole book, stage by stage: package, lines, sections, verdicts, chapters, titles.

use std::collections::BTreeSet;

use crate::archive::{Archive, FileId};
use crate::chapters::{self, Drafter};
use crate::contents::Contents;
use crate::flow::{Division, Flow};
use crate::gather::Gather;
use crate::href::Target;
use crate::language::Language;
use crate::matter::Matter;
use crate::outline::{self, Entry, Evidence, Place};
use crate::package::Package;
use crate::{Block, Book, ErrorKind, LeftOut, ReadError, drm, story, titles};

/// A book with more faults than this has one fault many times over.
const WARNINGS: usize = 20;

pub fn read(archive: &mut Archive) -> Result<Book, ReadError> {
    let package = Package::read(archive)?;
    let mut warnings: Vec<_> =
        package.missing.iter().map(|name| format!("The book lists {name}, which is not in the file.")).collect();
    let files: Vec<_> = package.spine.iter().map(|item| item.file).collect();
    archive.check_sizes(&files)?;
    drm::check(archive, &files)?;

    let nav = read_contents(archive, package.nav, &mut warnings)?;
    let ncx = read_contents(archive, package.ncx, &mut warnings)?;
    let (flow, skipped) = read_text(archive, &package, [&nav, &ncx])?;

    let mut evidence = Evidence::new(&flow, &package.metadata);
    for landmark in package.guide.iter().chain(&nav.landmarks) {
        let Place::Line(line) = locate(archive, &flow, Some(&landmark.target)) else { continue };
        if matches!(landmark.kind.as_str(), "text" | "bodymatter" | "start") {
            evidence.story_start.get_or_insert(line);
        }
        evidence.landmarks.extend(Matter::from_semantics(&landmark.kind).map(|matter| (line, matter)));
    }
    let entries = best_entries(archive, &evidence, [&nav, &ncx]);
    let sections = outline::sections(&evidence, &entries, &mut warnings);
    let verdicts = story::judge(&evidence, &sections, package.metadata.author.as_deref())?;

    let language = Language::from_code(package.metadata.language.as_deref());
    let drafter = Drafter { evidence: &evidence, sections: &sections, verdicts: &verdicts, language };
    let (drafts, mut left_out) = (drafter.drafts(), drafter.left_out());
    left_out.extend(skipped);
    let mut chapters = chapters::fill(drafts, flow.lines);
    if !chapters.iter().any(|chapter| chapter.blocks.iter().any(Block::is_passage)) {
        return Err(ReadError::no_text(!chapters.is_empty()));
    }
    titles::assign(&mut chapters);
    if chapters.len() == 1 {
        warnings.push("No chapters were found, so the whole story is one.".into());
    }
    warnings.truncate(WARNINGS);
    Ok(Book { metadata: package.metadata, chapters, left_out, warnings })
}

/// Broken contents cost only a warning, since the headings can stand in.
fn read_contents(
    archive: &mut Archive,
    file: Option<FileId>,
    warnings: &mut Vec<String>,
) -> Result<Contents, ReadError> {
    let Some(file) = file else { return Ok(Contents::default()) };
    match archive.read_document(file) {
        Ok(document) => Contents::parse(&document, archive.name(file)),
        Err(error) if error.kind == ErrorKind::Damaged => {
            warnings.push(format!("The contents in {} can't be unpacked.", archive.name(file)));
            Ok(Contents::default())
        }
        Err(error) => Err(error),
    }
}

/// The spine's text, and the documents in it that are not read: those outside the reading order and the contents.
fn read_text(
    archive: &mut Archive,
    package: &Package,
    contents: [&Contents; 2],
) -> Result<(Flow, Vec<LeftOut>), ReadError> {
    if package.spine.is_empty() && !package.missing.is_empty() {
        return Err(ReadError::damaged("the pages that it lists are not in it"));
    }
    let has_order = package.spine.iter().any(|item| item.linear);
    let targets = contents.iter().flat_map(|contents| &contents.entries).filter_map(|entry| entry.target.as_ref());
    let listed: BTreeSet<_> = targets.filter_map(|target| archive.find(&target.path)).gather();

    let (mut flow, mut skipped) = (Flow::default(), Vec::new());
    for item in &package.spine {
        if has_order && !item.linear && !listed.contains(&item.file) {
            skipped.push(LeftOut { title: archive.name(item.file).into(), reason: Matter::OutOfOrder.reason().into() });
            continue;
        }
        let page = archive.read_document(item.file)?;
        let name = archive.name(item.file);
        if drm::is_scrambled(&page.bytes) {
            let is_locked = drm::has_licence(archive);
            return Err(if is_locked {
                ReadError::drm()
            } else {
                ReadError::damaged(format_args!("{name} is not text"))
            });
        }
        let division =
            if has_order && !item.linear { Division::Outside(Matter::OutOfOrder) } else { Division::Unknown };
        flow.append(item.file, name, &page, division)?;
    }
    flow.finish();
    Ok((flow, skipped))
}

/// The navigation document, else the NCX, else, in a book without headings, the links of its own contents page.
fn best_entries<'a>(archive: &Archive, evidence: &Evidence<'a>, contents: [&'a Contents; 2]) -> Vec<Entry<'a>> {
    let flow = evidence.flow;
    let entry = |label, depth, target| Entry { label, depth, place: locate(archive, flow, target) };
    let listed = contents.into_iter().map(|contents| {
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

fn locate(archive: &Archive, flow: &Flow, target: Option<&Target>) -> Place {
    let document = target.and_then(|target| flow.document(archive.find(&target.path)?));
    match (document, target.and_then(|target| target.fragment.as_deref())) {
        (None, _) => Place::Nowhere,
        (Some(document), None) => Place::Line(document.first_line),
        (Some(document), Some(id)) => document.anchor(id).map_or(Place::Somewhere(document.first_line), Place::Line),
    }
}
