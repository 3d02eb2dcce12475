//! Writes the lines of `series.toml` that would mend a reported question.

use oracle_epub::{Block, BlockKind, Book, Correction, Uncorrected};
use oracle_games::question_reports::{Reason, Remedy, RemedyKind};

use super::mend_tables::LONGEST_TITLE;
use super::names::ChapterNames;
use super::quotes::Quotable;
use super::{Mend, Mended};

/// Suggests remedies for one file, given what `series.toml` says of that file now.
pub(crate) struct Adviser {
    file: String,
    pub book: Book,
    pub mended: Mended,
    /// Includes the banned paragraphs, since a suggested quotation must not match those either.
    quotable: Quotable,
}

/// A paragraph of [`Adviser::book`].
pub(crate) struct Suspect<'a> {
    pub chapter: u32,
    pub block: usize,
    /// The title that players see.
    pub title: &'a str,
    /// Whether the chapter before it is of the same book, and asked about.
    pub follows_another: bool,
    /// Whether this is the only chapter of its book.
    pub is_alone: bool,
}

impl Adviser {
    pub fn new(file: String, read: Uncorrected, mends: &[Mend]) -> Self {
        let mended = Mended::new(&read, mends);
        let is_kept = |step: &&Correction| matches!(step, Correction::Keep { .. });
        let unbanned = read.clone().correct(&mended.corrections.iter().filter(is_kept).cloned().collect::<Vec<_>>());
        let quotable = Quotable::new(unbanned.chapters.iter().flat_map(|chapter| &chapter.blocks));
        Self { file, book: read.correct(&mended.corrections), mended, quotable }
    }

    pub fn remedies(&self, suspect: &Suspect, reason: Reason) -> Vec<Remedy> {
        let remedies = match reason {
            Reason::WrongChapter => match self.start_at_heading(suspect) {
                None => vec![self.ban(suspect), self.start_here(suspect), self.join(suspect), self.rename(suspect)],
                start => vec![start, self.join(suspect), self.rename(suspect), self.ban(suspect)],
            },
            Reason::NotStory => vec![self.ban(suspect), self.leave_out(suspect)],
            Reason::Garbled => vec![self.ban(suspect)],
        };
        remedies.into_iter().flatten().collect()
    }

    fn ban(&self, suspect: &Suspect) -> Option<Remedy> {
        let (words, _) = self.quote(suspect.chapter, suspect.block)?;
        Some(self.table(RemedyKind::Ban, "ban", &[("passage", words.into())]))
    }

    /// A heading in the middle of a chapter is likely to be the start of one that the reader missed.
    fn start_at_heading(&self, suspect: &Suspect) -> Option<Remedy> {
        let above = self.blocks(suspect.chapter).get(..suspect.block)?;
        let heading = above.iter().rposition(Block::may_start_a_chapter)?;
        self.start(suspect, heading, &above.get(heading)?.text)
    }

    fn start_here(&self, suspect: &Suspect) -> Option<Remedy> {
        self.start(suspect, suspect.block, "New chapter")
    }

    fn start(&self, suspect: &Suspect, block: usize, title: &str) -> Option<Remedy> {
        let above = self.blocks(suspect.chapter).get(..block)?;
        above.iter().find(|block| block.kind == BlockKind::Paragraph && !block.may_start_a_chapter())?;
        // A heading such as "II" may stand several times, and then the paragraph under it is quoted.
        let mut quotes = (block..=suspect.block).take(2).filter_map(|block| self.quote(suspect.chapter, block));
        let (words, _) = quotes.find(|(_, found)| found.len() == 1)?;
        let title: String = title.chars().take(LONGEST_TITLE).collect();
        Some(self.table(RemedyKind::Start, "start", &[("at", words.into()), ("title", title.into())]))
    }

    fn join(&self, suspect: &Suspect) -> Option<Remedy> {
        let before = suspect.chapter.checked_sub(1).filter(|_| suspect.follows_another)?;
        let chapters = vec![self.names().name_of(before)?, self.names().name_of(suspect.chapter)?];
        Some(self.table(RemedyKind::Join, "join", &[("chapters", chapters.into())]))
    }

    fn rename(&self, suspect: &Suspect) -> Option<Remedy> {
        let title = if suspect.title == "New title" { "Another title" } else { "New title" };
        let chapter = self.names().name_of(suspect.chapter)?;
        Some(self.table(RemedyKind::Rename, "rename", &[("chapter", chapter.into()), ("title", title.into())]))
    }

    fn leave_out(&self, suspect: &Suspect) -> Option<Remedy> {
        let chapter = self.names().name_of(suspect.chapter).filter(|_| !suspect.is_alone)?;
        Some(self.table(RemedyKind::LeaveOut, "leave_out", &[("chapter", chapter.into())]))
    }

    fn names(&self) -> &ChapterNames {
        &self.mended.names
    }

    fn blocks(&self, chapter: u32) -> &[Block] {
        self.book.chapters.get(chapter as usize).map_or(&[], |chapter| &chapter.blocks)
    }

    fn quote(&self, chapter: u32, block: usize) -> Option<(&str, Vec<u32>)> {
        let before: usize = (0..chapter).map(|chapter| self.blocks(chapter).len()).sum();
        self.quotable.quote((before + block) as u32, &self.blocks(chapter).get(block)?.text)
    }

    fn table(&self, kind: RemedyKind, name: &str, settings: &[(&str, toml::Value)]) -> Remedy {
        let file = ("file", self.file.as_str().into());
        let settings: String = [file].iter().chain(settings).map(|(key, value)| format!("{key} = {value}\n")).collect();
        Remedy { kind, lines: format!("[[{name}]]\n{settings}") }
    }
}
