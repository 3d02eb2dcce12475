//! What a section's title says about it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use self::Sign::*;
use super::title_words::TITLES;
use super::{fold, is_cjk, is_unspaced, units};
use crate::label::Unit;
use crate::matter::Matter::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// No chapter is called this.
    Surely(Matter),
    /// A chapter could be called this, so its place decides.
    Likely(Matter),
    /// It only begins or ends like such a title: "Excerpt from the Log".
    Perhaps(Matter),
    Prologue,
    Interlude,
    Epilogue,
    /// It calls itself a chapter, and has no number that can be read: "Chapter the Last".
    Chapter,
    /// "The End".
    End,
    /// The title says nothing about the section: "Start", "Untitled".
    Placeholder,
}

impl Sign {
    pub fn matter(self) -> Option<Matter> {
        if let Surely(matter) | Likely(matter) | Perhaps(matter) = self { Some(matter) } else { None }
    }

    /// Story that stands outside the numbered chapters.
    pub fn is_story(self) -> bool {
        matches!(self, Prologue | Interlude | Epilogue | Chapter)
    }
}

/// A title costs two look-ups for each of its words.
static PATTERNS: LazyLock<BTreeMap<&str, Sign>> = LazyLock::new(|| {
    TITLES.iter().flat_map(|&(sign, patterns)| patterns.split(", ").map(move |pattern| (pattern, sign))).collect()
});

pub fn sign(title: &str) -> Option<Sign> {
    let title = fold(title);
    let is_unspaced = |it: char| is_cjk(it) || is_unspaced(it);
    // "目 次" is spaced out for show.
    let title =
        if title.chars().all(|it| it == ' ' || super::is_unspaced(it)) { title.replace(' ', "") } else { title };
    let find = |pattern: &str| PATTERNS.get(pattern).copied();
    // These scripts have no space to put before or after a `*`, so there it may stand for nothing.
    let bare =
        || title.starts_with(is_unspaced).then(|| find(&format!("{title}*")).or_else(|| find(&format!("*{title}"))))?;
    let exact = find(&title).or_else(bare);
    exact.or_else(|| by_either_end(&title, is_unspaced)).or_else(|| calls_itself_a_chapter(&title).then_some(Chapter))
}

/// The sign of the longest pattern with a `*` that fits.
fn by_either_end(title: &str, is_unspaced: fn(char) -> bool) -> Option<Sign> {
    const LONGEST_PATTERN: usize = 48;
    let mut best: Option<(usize, Sign)> = None;
    let mut pattern = String::new();
    for (at, character) in title.char_indices().filter(|&(at, _)| at > 0) {
        let (head, tail) = title.split_at(at);
        let space = match character {
            _ if head.ends_with(is_unspaced) => "",
            ' ' => " ",
            _ if is_unspaced(character) => "",
            _ => continue,
        };
        for pieces in [[head, space, "*"], ["*", tail, ""]] {
            let length = pieces.iter().map(|piece| piece.len()).sum();
            if length <= LONGEST_PATTERN && best.is_none_or(|(longest, _)| length > longest) {
                pattern.clear();
                pattern.extend(pieces);
                best = PATTERNS.get(pattern.as_str()).map(|sign| (length, *sign)).or(best);
            }
        }
    }
    best.map(|(_, sign)| if let Likely(matter) = sign { Perhaps(matter) } else { sign })
}

/// "Chapter the Last: Home" or "Letztes Kapitel". Shorter words for a chapter are names in other languages.
fn calls_itself_a_chapter(title: &str) -> bool {
    let is_the_word = |word: &&str| word.len() > 3 && *word != "chap" && units::of_word(word) == Some(Unit::Chapter);
    let words: Vec<_> = title.trim_start_matches("the ").split(' ').take(3).collect();
    words.len() > 1 && words.first().is_some_and(is_the_word) || words.len() == 2 && words.iter().any(is_the_word)
}

pub fn is_the_end(line: &str) -> bool {
    PATTERNS.get(fold(line).as_str()) == Some(&End)
}

/// What a file's name says of it: publishers call their pages `copyright.xhtml` or `9780123_ata_r1.xhtml`.
pub fn matter_of_file(name: &str) -> Option<Matter> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_ascii_lowercase();
    let words = || stem.split(|it: char| !it.is_ascii_alphabetic());
    let whole: String = words().collect();
    words().chain([whole.as_str()]).find_map(|word| {
        Some(match word {
            "titlepage" | "halftitle" | "htp" => TitlePage,
            "copyright" | "cop" | "imprint" | "colophon" | "impressum" => Copyright,
            "dedication" | "ded" => Dedication,
            "epigraph" => Epigraph,
            "praise" | "blurb" => Praise,
            "footnotes" | "endnotes" => Notes,
            "ack" | "acknowledgments" | "acknowledgements" => Acknowledgments,
            "ata" | "aboutauthor" | "abouttheauthor" | "authorbio" | "bio" => AboutTheAuthor,
            "adcard" | "adc" | "ads" | "advert" | "alsoby" | "backad" | "newsletter" | "signup" | "promo" => Advert,
            "teaser" | "excerpt" | "preview" | "sneakpeek" | "leseprobe" => Preview,
            _ => return None,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_is_folded_and_listed_once() {
        let patterns: Vec<_> = TITLES.iter().flat_map(|(_, patterns)| patterns.split(", ")).collect();
        for pattern in &patterns {
            assert_eq!(fold(pattern), pattern.trim_matches(['*', ' ']));
            assert!(pattern.matches('*').count() <= 1, "{pattern}");
            assert_eq!(patterns.iter().filter(|it| *it == pattern).count(), 1, "{pattern}");
        }
    }
}
