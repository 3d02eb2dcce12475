//! Reads an EPUB: its package, its contents and the pages of its spine.

mod drm;
pub mod text_only;

use std::collections::BTreeSet;
use std::io::Read;

use oracle_words::{Message, msg};

use crate::archive::{Archive, FileId};
use crate::contents::Contents;
use crate::edition::Edition;
use crate::flow::{Division, Flow};
use crate::matter::Matter;
use crate::package::{Package, SpineItem};
use crate::{Damage, ErrorKind, LeftOut, Refusal, Uncorrected, finder};

pub fn read(archive: &mut Archive) -> Result<Uncorrected, Refusal> {
    let package = Package::read(archive)?;
    let mut warnings: Vec<_> = package.missing.iter().map(|name| msg!("reader-warning-page-missing", name)).collect();
    let files: Vec<_> = package.spine.iter().map(|item| item.file).collect();
    archive.check_sizes(&files)?;
    drm::check(archive, &files)?;

    let mut nav = read_contents(archive, package.nav, &mut warnings)?;
    let ncx = read_contents(archive, package.ncx, &mut warnings)?;
    let (flow, skipped) = read_text(archive, &package, [&nav, &ncx])?;

    let is_blank = |item: &&SpineItem| item.stands_for == Some(item.file) && !flow.has_text(item.file);
    let unreadable = package.unreadable.iter().copied().chain(package.spine.iter().filter(is_blank).map(|it| it.file));
    warnings.extend(unreadable.map(|file| msg!("reader-warning-not-text", name = archive.name(file))));

    let mut landmarks = package.guide;
    landmarks.append(&mut nav.landmarks);
    let edition = Edition { metadata: package.metadata, flow, contents: vec![nav, ncx], landmarks, skipped, warnings };
    finder::find_chapters(edition, &|path| archive.find(path))
}

/// Broken contents cost only a warning, since the headings can stand in.
fn read_contents(
    archive: &mut Archive,
    file: Option<FileId>,
    warnings: &mut Vec<Message>,
) -> Result<Contents, Refusal> {
    let Some(file) = file else { return Ok(Contents::default()) };
    match archive.read_document(file) {
        Ok(document) => Contents::parse(&document, archive.name(file)),
        Err(error) if error.kind() == ErrorKind::Damaged => {
            warnings.push(msg!("reader-warning-contents-packing", name = archive.name(file)));
            Ok(Contents::default())
        }
        Err(error) => Err(error),
    }
}

/// A book reads well enough without a sheet that is broken, or swollen with fonts.
fn read_style_sheets(archive: &mut Archive, package: &Package, flow: &mut Flow) {
    let mut room = 1 << 20;
    for &file in &package.style_sheets {
        let mut css = Vec::new();
        let outcome = archive.stream(file, |sheet| sheet.take(room).read_to_end(&mut css));
        room -= css.len() as u64;
        if outcome.is_ok() {
            flow.add_style_sheet(archive.name(file), &css);
        }
    }
}

/// The spine's text, and the documents in it that are not read: those outside the reading order and the contents.
fn read_text(
    archive: &mut Archive,
    package: &Package,
    contents: [&Contents; 2],
) -> Result<(Flow, Vec<LeftOut>), Refusal> {
    if package.spine.is_empty() && !package.missing.is_empty() {
        return Err(Refusal::Damaged(Damage::NoPages));
    }
    let has_order = package.spine.iter().any(|item| item.linear);
    let targets = contents.iter().flat_map(|contents| &contents.entries).filter_map(|entry| entry.target.as_ref());
    let listed: BTreeSet<_> = targets.filter_map(|target| archive.find(&target.path)).collect();

    let (mut flow, mut skipped) = (Flow::default(), Vec::new());
    read_style_sheets(archive, package, &mut flow);
    for item in &package.spine {
        if has_order && !item.linear && !listed.contains(&item.file) {
            skipped.push(LeftOut { title: archive.name(item.file).into(), reason: Matter::OutOfOrder.reason().into() });
            continue;
        }
        let page = archive.read_document(item.file)?;
        let name = archive.name(item.file);
        if drm::is_scrambled(&page.bytes) {
            let is_locked = drm::has_licence(archive);
            return Err(if is_locked { Refusal::Drm } else { Refusal::Damaged(Damage::NotText(name.into())) });
        }
        let division =
            if has_order && !item.linear { Division::Outside(Matter::OutOfOrder) } else { Division::Unknown };
        flow.append(item.file, name, &page, division)?;
        item.stands_for.into_iter().for_each(|file| flow.stand_in_for(file));
    }
    flow.finish();
    Ok((flow, skipped))
}
