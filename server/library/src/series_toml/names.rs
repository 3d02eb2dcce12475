//! Finds the chapter that `series.toml` names. The numbers and titles from `inspect` stay valid after corrections.

use oracle_games::order::loose;
use oracle_words::{Message, msg};

use super::ChapterName;

/// Each title, with the index that its chapter has after the corrections so far.
pub(crate) struct ChapterNames {
    /// In the order of `inspect`.
    listed: Vec<(String, u32)>,
    /// The titles that corrections gave to chapters.
    given: Vec<(String, u32)>,
    count: u32,
}

impl ChapterNames {
    pub fn new<'a>(titles: impl IntoIterator<Item = &'a str>) -> Self {
        let listed: Vec<_> = titles.into_iter().map(str::to_owned).zip(0..).collect();
        Self { count: listed.len() as u32, listed, given: Vec::new() }
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn give(&mut self, chapter: u32, title: &str) {
        self.given.push((title.to_owned(), chapter));
    }

    pub fn insert(&mut self, chapter: u32, title: &str) {
        self.indexes_from(chapter).for_each(|index| *index += 1);
        self.give(chapter, title);
        self.count += 1;
    }

    /// Records a join: from now on, the names of `chapter` refer to the chapter before it.
    pub fn join(&mut self, chapter: u32) {
        self.indexes_from(chapter).for_each(|index| *index -= 1);
        self.count -= 1;
    }

    fn indexes_from(&mut self, first: u32) -> impl Iterator<Item = &mut u32> {
        self.listed.iter_mut().chain(&mut self.given).map(|(_, index)| index).filter(move |index| **index >= first)
    }

    pub fn find(&self, name: &ChapterName) -> Result<u32, Message> {
        match name {
            ChapterName::Title(title) => {
                find_title(title, &[&self.listed, &self.given])?.ok_or_else(|| msg!("toml-no-such-title", title))
            }
            ChapterName::Number(number) => {
                let listed = number.checked_sub(1).and_then(|index| self.listed.get(index as usize));
                let missing =
                    || msg!("toml-no-such-number", number = number.to_string(), last = self.listed.len().to_string());
                listed.map(|(_, index)| *index).ok_or_else(missing)
            }
        }
    }

    /// A title by which [`Self::find`] finds the chapter.
    pub fn name_of(&self, chapter: u32) -> Option<&str> {
        let mut titles = self.listed.iter().chain(&self.given).filter(|(_, index)| *index == chapter);
        titles
            .find(|(title, _)| self.find(&ChapterName::Title(title.clone())) == Ok(chapter))
            .map(|(title, _)| &**title)
    }
}

/// A title matches whatever its case and punctuation. Whole words from it will do, if only one title has them. Of
/// equally good matches, that in the earlier list wins.
pub(super) fn find_title(wanted: &str, lists: &[&[(String, u32)]]) -> Result<Option<u32>, Message> {
    let (wanted_words, wanted_letters) = (words(wanted), loose(wanted));
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|title| title == wanted, &|title| loose(title) == wanted_letters, &|title| {
            !wanted_words.is_empty() && words(title).windows(wanted_words.len()).any(|run| run == wanted_words)
        }];
    for (test, list) in tests.iter().flat_map(|test| lists.iter().map(move |list| (test, list))) {
        let mut matches = list.iter().filter(|(title, _)| test(title));
        let Some((first, index)) = matches.next() else { continue };
        return match matches.find(|(_, other)| other != index) {
            None => Ok(Some(*index)),
            Some((second, _)) => Err(msg!("toml-title-fits-two", wanted, first, second)),
        };
    }
    Ok(None)
}

fn words(title: &str) -> Vec<String> {
    title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(loose).collect()
}
