//! Turns the mends of `series.toml`, which name titles and words, into corrections, which name positions.

use oracle_epub::{Aside, Block, BlockKind, Correction, Uncorrected};
use oracle_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::ChapterName;
use super::names::{ChapterNames, find_title};
use super::quotes::Quotable;

/// What one table asks of a file. It holds no line numbers, so that an edit elsewhere doesn't change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mend {
    Keep { section: String, title: Option<String> },
    Rename { chapter: ChapterName, title: String },
    Join { chapters: Vec<ChapterName>, title: Option<String> },
    Start { at: String, title: String },
    LeaveOut { chapter: ChapterName },
    Ban { passage: String },
}

/// What a file's mends come to.
pub(crate) struct Mended {
    pub corrections: Vec<Correction>,
    pub names: ChapterNames,
    /// Chapters of the corrected book.
    pub left_out: Vec<u32>,
    /// Each with the index of the mend at fault.
    pub mistakes: Vec<(usize, Message)>,
}

impl Mended {
    /// Sections are kept first, so that any mend may name their text, and chapters are left out last, as they end up.
    /// The other mends apply in their order.
    pub fn new(read: &Uncorrected, mends: &[Mend]) -> Self {
        let names = ChapterNames::new(read.book.chapters.iter().map(|chapter| chapter.title.as_str()));
        let mut mended = Self { corrections: Vec::new(), names, left_out: Vec::new(), mistakes: Vec::new() };
        let mut chapters: Vec<&[Block]> = read.book.chapters.iter().map(|chapter| &*chapter.blocks).collect();
        mended.keep(&read.asides, mends, &mut chapters);

        let is_quoted = mends.iter().any(|mend| matches!(mend, Mend::Start { .. } | Mend::Ban { .. }));
        let mut text = Text::new(&chapters, is_quoted);
        for (index, mend) in mends.iter().enumerate() {
            let done = match mend {
                Mend::Rename { chapter, title } => mended.names.find(chapter).map(|at| mended.rename(at, Some(title))),
                Mend::Join { chapters, title } => {
                    mended.join(chapters, &mut text).map(|at| mended.rename(at, title.as_ref()))
                }
                Mend::Start { at, title } => mended.start(at, title, &mut text),
                Mend::Ban { passage } => mended.ban(passage, &text),
                Mend::Keep { .. } | Mend::LeaveOut { .. } => Ok(()),
            };
            mended.mistakes.extend(done.err().map(|message| (index, message)));
        }
        for (index, mend) in mends.iter().enumerate() {
            if let Mend::LeaveOut { chapter } = mend {
                match mended.names.find(chapter) {
                    Ok(chapter) => mended.left_out.push(chapter),
                    Err(message) => mended.mistakes.push((index, message)),
                }
            }
        }
        mended
    }

    fn keep<'a>(&mut self, asides: &'a [Aside], mends: &[Mend], chapters: &mut Vec<&'a [Block]>) {
        let mut kept = Vec::new();
        for (index, mend) in mends.iter().enumerate() {
            let Mend::Keep { section, title } = mend else { continue };
            match find_aside(asides, section) {
                Ok(aside) => kept.push((aside, title)),
                Err(message) => self.mistakes.push((index, message)),
            }
        }
        kept.sort_by_key(|(aside, _)| *aside);
        kept.dedup_by_key(|(aside, _)| *aside);
        for (earlier, (aside, title)) in (0..).zip(kept) {
            let Some(section) = asides.get(aside as usize) else { continue };
            let chapter = (section.position + earlier).min(self.names.count());
            chapters.insert(chapter as usize, &section.blocks);
            self.names.insert(chapter, &section.title);
            self.corrections.push(Correction::Keep { aside, chapter });
            self.rename(chapter, title.as_ref());
        }
    }

    fn rename(&mut self, chapter: u32, title: Option<&String>) {
        if let Some(title) = title {
            self.names.give(chapter, title);
            self.corrections.push(Correction::Rename { chapter, title: title.clone() });
        }
    }

    /// Gives the chapter that they make.
    fn join(&mut self, names: &[ChapterName], text: &mut Text) -> Result<u32, Message> {
        let mut chapters = names.iter().map(|name| self.names.find(name)).collect::<Result<Vec<_>, _>>()?;
        chapters.sort_unstable();
        chapters.dedup();
        let [first, .., last] = *chapters else {
            return Err(msg!("toml-join-one"));
        };
        if (last - first) as usize >= chapters.len() {
            return Err(msg!("toml-join-apart"));
        }
        for chapter in (first + 1..=last).rev() {
            text.starts.remove(chapter as usize);
            self.names.join(chapter);
            self.corrections.push(Correction::Join { chapter });
        }
        Ok(first)
    }

    fn start(&mut self, words: &str, title: &str, text: &mut Text) -> Result<(), Message> {
        let [quoted] = *text.quotable.find(words)? else {
            return Err(msg!("toml-start-several"));
        };
        let next = text.starts.partition_point(|start| *start <= quoted);
        let present = text.starts.get(next.saturating_sub(1)).copied().unwrap_or(0);
        let earlier = text.kinds.get(present as usize..quoted as usize).unwrap_or_default();
        if !earlier.contains(&BlockKind::Paragraph) {
            return Err(msg!("toml-start-already"));
        }
        let block = quoted - earlier.iter().rev().take_while(|kind| **kind == BlockKind::Heading).count() as u32;
        text.starts.insert(next, block);
        self.names.insert(next as u32, title);
        self.corrections.push(Correction::Start { block, title: title.to_owned() });
        Ok(())
    }

    fn ban(&mut self, words: &str, text: &Text) -> Result<(), Message> {
        self.corrections.extend(text.quotable.find(words)?.into_iter().map(|block| Correction::Ban { block }));
        Ok(())
    }
}

/// A book's blocks, end to end. Only a kept section adds any.
struct Text {
    quotable: Quotable,
    kinds: Vec<BlockKind>,
    /// The first block of each chapter.
    starts: Vec<u32>,
}

impl Text {
    fn new(chapters: &[&[Block]], is_quoted: bool) -> Self {
        let (mut kinds, mut starts) = (Vec::new(), Vec::new());
        for blocks in chapters {
            starts.push(kinds.len() as u32);
            kinds.extend(blocks.iter().map(|block| block.kind));
        }
        let quotable = if is_quoted { Quotable::new(chapters.iter().copied().flatten()) } else { Quotable::default() };
        Self { quotable, kinds, starts }
    }
}

/// Finds a left-out section by its title or, since several may be called "Preface", by words of its text.
fn find_aside(asides: &[Aside], wanted: &str) -> Result<u32, Message> {
    let titles: Vec<(String, u32)> = asides.iter().map(|aside| aside.title.clone()).zip(0..).collect();
    let by_title = find_title(wanted, &[&titles]).map_err(|_| msg!("toml-keep-several", wanted))?;
    let by_words = || {
        let blocks = || (0..).zip(asides).flat_map(|(index, aside)| aside.blocks.iter().map(move |it| (index, it)));
        let found = Quotable::new(blocks().map(|(_, block)| block)).find(wanted).ok()?;
        let holder = |block: &u32| blocks().nth(*block as usize).map(|(index, _)| index);
        let (first, last) = (holder(found.first()?)?, holder(found.last()?)?);
        (first == last).then_some(first)
    };
    by_title.or_else(by_words).ok_or_else(|| msg!("toml-keep-none"))
}
