//! Players' reports: which question one is about, whether that is still asked, and what would mend it.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use oracle_epub::{Book, Selection};
use oracle_games::catalog::home_of;
use oracle_games::descriptor::{cloze, find_blanks};
use oracle_games::question_reports::{Complaint, Counted, QuestionReport, Reason, Remedy, Reported, mark, shown};
use oracle_games::quiz::{Place, PlaceKind, Token};

use super::Library;
use super::files::FILE_PATIENCE;
use crate::indexer::Entry;
use crate::series_toml::{self, Adviser, Suspect};
use crate::shelf::ShelvedBook;
use crate::{Unavailable, lock, reading};

/// For each series and file, what its book said when it was last opened.
pub(super) type Examined = HashMap<(String, String), Examination>;

pub(super) struct Examination {
    /// The version of the file and of its corrections.
    entry: Arc<Entry>,
    findings: Findings,
}

/// `None` for a complaint that is mended.
type Findings = HashMap<Complaint, Option<Finding>>;

#[derive(Clone)]
struct Finding {
    chapter: String,
    passage: String,
    language: Option<String>,
    remedies: Vec<Remedy>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unmended {
    pub reported: Vec<Reported>,
    /// How many more there may be, in books that couldn't be opened in time.
    pub waiting: u32,
}

impl Library {
    /// `None` unless the series has the place that the report names.
    pub fn complaint(&self, report: &QuestionReport) -> Result<Option<Complaint>, Unavailable> {
        let QuestionReport { text_hash, kind, index, reason, .. } = *report;
        let Some(series) = self.series(&report.series)? else { return Ok(None) };
        let book = series.book_with_text(text_hash).and_then(|at| Some((at, series.manifest.book(at)?)));
        let Some((book, manifest)) = book.filter(|(_, manifest)| manifest.has(kind, index)) else { return Ok(None) };
        let place = Place { book, kind, index };
        Ok(self.prompts(&series, &[place])?.first().and_then(|prompt| {
            let chapter = manifest.chapters.get(manifest.chapter_asked(place, prompt)? as usize)?;
            // A book that was played alone or in a mix is mended in its own series.
            let shelf = self.find(&self.watcher.last_view(), &series.id)?;
            Some(Complaint {
                series: home_of(&series, book)?.0.into(),
                file: shelf.book(&series.books.get(book as usize)?.file.name)?.name.clone(),
                kind,
                text: mark(shown(prompt)),
                reason,
                chapter: if reason == Reason::WrongChapter { chapter.title.clone() } else { String::new() },
            })
        }))
    }

    /// Those of `kept` whose question is still asked as it was, in their order. A book is opened again only once it,
    /// its corrections or its complaints have changed.
    pub fn unmended(&self, kept: &[Counted]) -> Unmended {
        let key = |complaint: &Complaint| (complaint.series.clone(), complaint.file.clone());
        let mut by_file: HashMap<_, Vec<&Complaint>> = HashMap::new();
        kept.iter().for_each(|it| by_file.entry(key(&it.complaint)).or_default().push(&it.complaint));
        let (view, started) = (self.watcher.view([], self.patience), Instant::now());
        // The lock is held throughout, so that only one book at a time is in memory.
        let mut examined = lock(&self.examined);
        examined.retain(|file, _| by_file.contains_key(file));

        let (mut unmended, mut seen) = (Unmended::default(), HashSet::new());
        for Counted { number, count, complaint } in kept {
            let Some(shelf) = self.find(&view, &complaint.series) else { continue };
            let Some(book) = shelf.book(&complaint.file).filter(|book| !self.indexer.is_spare(book)) else { continue };
            let file = key(complaint);
            if seen.insert(file.clone()) {
                let has_time = started.elapsed() < self.patience.saturating_mul(4);
                let complaints = by_file.get(&file).map_or(&[][..], Vec::as_slice);
                let current = self.examine(book, complaints, examined.remove(&file), has_time);
                examined.extend(current.map(|current| (file.clone(), current)));
            }
            match examined.get(&file).and_then(|it| it.findings.get(complaint)).cloned() {
                None => unmended.waiting += 1,
                Some(None) => {}
                Some(Some(Finding { chapter, passage, language, remedies })) => unmended.reported.push(Reported {
                    number: *number,
                    count: *count,
                    reason: complaint.reason,
                    series: shelf.id.clone(),
                    series_name: shelf.name.clone(),
                    file: book.name.clone(),
                    chapter,
                    passage,
                    language: book.sidecar.as_ref().and_then(|sidecar| sidecar.language.clone()).or(language),
                    series_toml: shelf.series_toml.clone(),
                    remedies,
                }),
            }
        }
        unmended
    }

    fn examine(
        &self,
        book: &Arc<ShelvedBook>,
        complaints: &[&Complaint],
        last: Option<Examination>,
        has_time: bool,
    ) -> Option<Examination> {
        let books = std::slice::from_ref(book);
        if has_time {
            self.indexer.read_now(books, self.patience.saturating_mul(4));
        }
        let entry = self.indexer.entries(books).pop()??;
        let last = last.filter(|last| Arc::ptr_eq(&last.entry, &entry));
        let is_whole = |last: &Examination| complaints.iter().all(|it| last.findings.contains_key(*it));
        if !has_time || last.as_ref().is_some_and(is_whole) {
            return last;
        }
        let complaints: Vec<Complaint> = complaints.iter().copied().cloned().collect();
        // A book that is refused asks nothing.
        if entry.record.outcome.is_err() && entry.record.is_final() {
            return Some(Examination { entry, findings: complaints.into_iter().map(|it| (it, None)).collect() });
        }
        let (folder, book) = (self.books.clone(), book.clone());
        let found = self.errands.run(FILE_PATIENCE, move || findings(&folder, &book, complaints));
        found.ok().flatten().map(|findings| Examination { entry, findings }).or(last)
    }
}

fn findings(folder: &Path, shelved: &ShelvedBook, complaints: Vec<Complaint>) -> Option<Findings> {
    let adviser = Adviser::new(shelved.name.clone(), reading::open(folder, shelved).ok()?, &shelved.mends());
    let volumes = series_toml::resolve(&shelved.cuts(), &adviser.mended.names, &adviser.mended.left_out);
    let mut findings: Findings = complaints.iter().map(|complaint| (complaint.clone(), None)).collect();
    for selection in volumes.iter().filter_map(|volume| volume.selection.as_ref()) {
        let volume = adviser.book.select(selection);
        let asked = questions(&volume);
        for complaint in &complaints {
            let mut places = asked.get(&(complaint.kind, complaint.text)).into_iter().flatten();
            let finding = places.find_map(|place| finding(&adviser, selection, &volume, *place, complaint));
            findings.extend(finding.map(|finding| (complaint.clone(), Some(finding))));
        }
    }
    Some(findings)
}

/// The chapter and block of each question of a book.
fn questions(book: &Book) -> HashMap<(PlaceKind, Token), Vec<(usize, usize)>> {
    let mut asked: HashMap<_, Vec<_>> = HashMap::new();
    let length = book.passage_length();
    for (chapter, contents) in book.chapters.iter().enumerate() {
        for (block, passage) in contents.blocks.iter().enumerate().filter(|(_, block)| block.is_passage_of(&length)) {
            asked.entry((PlaceKind::Passage, mark(&passage.text))).or_default().push((chapter, block));
        }
    }
    for blank in find_blanks(book) {
        let Some(cloze) = cloze(book, &blank) else { continue };
        let place = (blank.chapter as usize, blank.block as usize);
        asked.entry((PlaceKind::Blank, mark(&cloze.passage))).or_default().push(place);
    }
    asked
}

/// `None` if the question is no longer in the chapter that was said to be wrong.
fn finding(
    adviser: &Adviser,
    selection: &Selection,
    volume: &Book,
    (chapter, block): (usize, usize),
    complaint: &Complaint,
) -> Option<Finding> {
    let is_as_reported = |title: &str| complaint.reason != Reason::WrongChapter || title == complaint.chapter;
    let contents = volume.chapters.get(chapter).filter(|contents| is_as_reported(&contents.title))?;
    let is_selected = |index: &u32| !selection.leave_out.contains(index);
    let in_file = (selection.start..).filter(is_selected).nth(chapter)?;
    let suspect = Suspect {
        chapter: in_file,
        block,
        title: &contents.title,
        follows_another: in_file > selection.start && is_selected(&(in_file - 1)),
        is_alone: volume.chapters.len() == 1,
    };
    Some(Finding {
        chapter: contents.title.clone(),
        passage: contents.blocks.get(block)?.text.clone(),
        language: adviser.book.metadata.language.clone(),
        remedies: adviser.remedies(&suspect, complaint.reason),
    })
}
