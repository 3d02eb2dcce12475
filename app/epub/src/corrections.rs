//! A host's corrections to what the chapter finder made of a file. They hold positions only, so the server and the
//! browser, which read the file alike, also correct it alike.

use oracle_words::Message;
use serde::{Deserialize, Serialize};

use crate::label::Label;
use crate::{Block, BlockKind, Book, Chapter, Explanation, Naming, titles};

/// A book as the chapter finder made it, with the text that a correction may bring back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uncorrected {
    pub book: Book,
    /// In reading order.
    pub asides: Vec<Aside>,
    /// What became of each section, and why.
    pub explanations: Vec<Explanation>,
    /// The same as [`Book::warnings`], for a page to word in its own language.
    pub warnings: Vec<Message>,
}

/// A section that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    /// As in [`Book::left_out`].
    pub title: String,
    /// How many chapters stand before it.
    pub position: u32,
    pub blocks: Vec<Block>,
}

/// One step. It counts chapters, and blocks from the start of the book, as the steps before it have left them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Correction {
    /// Makes an aside the chapter with this index.
    Keep {
        aside: u32,
        chapter: u32,
    },
    Rename {
        chapter: u32,
        title: String,
    },
    /// Adds a chapter to the one before it.
    Join {
        chapter: u32,
    },
    Start {
        block: u32,
        title: String,
    },
    /// A scene break takes its place, so that no context is shown across the gap.
    Ban {
        block: u32,
    },
}

impl Uncorrected {
    /// A step that names a place which the book lacks is passed over.
    pub fn correct(self, corrections: &[Correction]) -> Book {
        let Self { mut book, asides, .. } = self;
        for correction in corrections {
            apply(&mut book.chapters, &asides, correction);
        }
        if !corrections.is_empty() {
            titles::assign(&mut book.chapters);
        }
        book
    }
}

impl Block {
    /// Whether this is a heading, or a paragraph such as "Chapter 7" that does a heading's work.
    pub fn may_start_a_chapter(&self) -> bool {
        const LONGEST: usize = 100;
        let is_numbered = |label: Label| label.says_chapter() || label.is_number_only();
        match self.kind {
            BlockKind::Paragraph => self.text.len() <= LONGEST && is_numbered(Label::parse(&self.text)),
            kind => kind == BlockKind::Heading,
        }
    }
}

fn apply(chapters: &mut Vec<Chapter>, asides: &[Aside], correction: &Correction) -> Option<()> {
    match correction {
        Correction::Keep { aside, chapter } => {
            let (Aside { title, blocks, .. }, at) = (asides.get(*aside as usize)?, *chapter as usize);
            let (before, after) = chapters.split_at_checked(at)?;
            // The new chapter belongs to a part only if the chapters on both sides of it do.
            let sides = before.last().zip(after.first()).map(|(a, b)| a.naming.parts.iter().zip(&b.naming.parts));
            let parts = sides.into_iter().flatten().take_while(|(a, b)| a == b).map(|(part, _)| part.clone()).collect();
            let naming = Naming { parts, ..named(title) };
            chapters.insert(at, Chapter { naming, blocks: blocks.clone(), ..Chapter::default() });
        }
        Correction::Rename { chapter, title } => {
            let naming = &mut chapters.get_mut(*chapter as usize)?.naming;
            *naming = Naming { parts: naming.parts.clone(), ..named(title) };
        }
        Correction::Join { chapter } => {
            let at = *chapter as usize;
            let [first, second] = chapters.get_mut(at.checked_sub(1)?..=at)? else { return None };
            first.blocks.append(&mut second.blocks);
            chapters.remove(at);
        }
        Correction::Start { block, title } => {
            let (at, within) = locate(chapters, *block)?;
            let first = chapters.get_mut(at)?;
            let naming = Naming { parts: first.naming.parts.clone(), ..named(title) };
            let blocks = first.blocks.split_off(within);
            chapters.insert(at + 1, Chapter { naming, blocks, ..Chapter::default() });
        }
        Correction::Ban { block } => {
            let (at, within) = locate(chapters, *block)?;
            *chapters.get_mut(at)?.blocks.get_mut(within)? = Block { kind: BlockKind::SceneBreak, text: String::new() };
        }
    }
    Some(())
}

fn named(title: &str) -> Naming {
    Naming { own: title.to_owned(), numbered_only: Label::parse(title).is_number_only(), ..Naming::default() }
}

/// The chapter that holds a block, and the block's index in it.
fn locate(chapters: &[Chapter], block: u32) -> Option<(usize, usize)> {
    let mut within = block as usize;
    for (at, chapter) in chapters.iter().enumerate() {
        match within.checked_sub(chapter.blocks.len()) {
            Some(rest) => within = rest,
            None => return Some((at, within)),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PartName;

    fn in_parts(chapters: &[(&str, &str)]) -> Uncorrected {
        let chapter = |&(part, own): &(&str, &str)| Chapter {
            naming: Naming { parts: vec![PartName { full: part.into(), short: part.into() }], ..named(own) },
            blocks: vec![Block::paragraph("One."), Block::paragraph("Two.")],
            ..Chapter::default()
        };
        let mut book = Book { chapters: chapters.iter().map(chapter).collect(), ..Book::default() };
        titles::assign(&mut book.chapters);
        let letter = Aside { title: "A Letter".into(), position: 1, blocks: vec![Block::paragraph("Sir.")] };
        Uncorrected { book, asides: vec![letter], ..Uncorrected::default() }
    }

    #[test]
    fn a_new_chapter_stands_in_its_neighbours_part_and_shows_its_opening_if_it_has_only_a_number() {
        let book = in_parts(&[("Sea", "Out"), ("Land", "Home")]).correct(&[
            Correction::Start { block: 1, title: "Chapter 2".into() },
            Correction::Keep { aside: 0, chapter: 2 },
            Correction::Keep { aside: 0, chapter: 1 },
        ]);
        let parts: Vec<_> = book.chapters.iter().map(|chapter| chapter.part.as_deref()).collect();
        assert_eq!(parts, [Some("Sea"), Some("Sea"), Some("Sea"), None, Some("Land")]);
        assert!(book.chapters[2].numbered_only && !book.chapters[0].numbered_only);
    }

    #[test]
    fn steps_that_were_made_for_another_file_change_nothing() {
        let read = in_parts(&[("Sea", "Out"), ("Sea", "Home")]);
        let steps = [
            Correction::Keep { aside: 1, chapter: 0 },
            Correction::Keep { aside: 0, chapter: 3 },
            Correction::Rename { chapter: 2, title: "None".into() },
            Correction::Join { chapter: 0 },
            Correction::Join { chapter: u32::MAX },
            Correction::Start { block: 4, title: "None".into() },
            Correction::Ban { block: u32::MAX },
        ];
        assert_eq!(read.clone().correct(&steps), read.book);
    }
}
