//! Lines that show by their own text that they are not story: notes, ornaments and licences.

use std::collections::BTreeMap;

use memchr::memmem;

use super::{Division, Line};
use crate::matter::Matter;

const NOTE_SYMBOLS: [char; 7] = ['*', '†', '‡', '§', '¶', '※', '＊'];

/// "3", "[12]", "(a)", "*" or "注1".
pub fn is_note_mark(text: &str) -> bool {
    let bare = text.trim_matches(['[', ']', '(', ')', '{', '}', '（', '）', '〔', '〕', '.']);
    let is_bracketed = text.starts_with(['[', '(']);
    let number = bare.trim_start_matches(NOTE_SYMBOLS).trim_start_matches(['注', '註']);
    let is_letter = number.len() == 1 && number.bytes().all(|byte| byte.is_ascii_alphabetic());
    !bare.is_empty()
        && (number.chars().count() <= 4 && number.chars().all(char::is_numeric) || is_bracketed && is_letter)
}

/// For text that the markup calls a page's or a note's number: "12", "[Pg 14]", "xiv", "a" or "↩".
pub fn is_page_or_note_number(text: &str) -> bool {
    let mut letters = text.chars().filter(|it| it.is_alphabetic());
    text.contains(char::is_numeric) || letters.clone().count() <= 1 || letters.all(|it| "ivxlcIVXLCPpg".contains(it))
}

/// "[1] See volume two", "[Footnote 3: …]" or "[Illustration: …]".
pub fn opens_like_a_note(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('[') else {
        return text.strip_prefix(['†', '‡']).is_some_and(|rest| rest.contains(char::is_alphabetic));
    };
    let words = ["Footnote", "Illustration", "Sidenote", "Transcriber", "Note ", "Note:", "Fußnote", "Nota "];
    words.iter().any(|word| rest.starts_with(word))
        || text.split_inclusive(']').next().is_some_and(|mark| mark.len() < text.len() && is_note_mark(mark))
}

/// A row of stars or the like. A line of speech that is all dots or dashes is not one.
pub fn is_ornament(text: &str) -> bool {
    const SPEECH: [char; 14] = ['"', '“', '”', '‘', '’', '«', '»', '「', '」', '?', '!', '？', '！', '…'];
    !text.contains(|it: char| SPEECH.contains(&it) || it.is_alphanumeric())
}

/// Markup that leaves next to no story is wrong: a template gave each page the first page's type.
pub fn distrust_sweeping_markup(lines: &mut [Line]) {
    const A_SHORT_STORY: usize = 10_000;
    let mut by_matter = BTreeMap::<_, usize>::new();
    let mut outside = 0;
    for line in lines.iter().filter(|line| line.is_prose()) {
        *by_matter.entry(line.matter).or_default() += line.text.len();
        outside += if matches!(line.division, Division::Outside(_)) { line.text.len() } else { 0 };
    }
    let total: usize = by_matter.values().sum();
    let sweeps = |bytes: usize| bytes > total - total / 10;
    let sweeping = by_matter.into_iter().find(|&(_, bytes)| sweeps(bytes) && bytes > A_SHORT_STORY);
    if let Some((Some(matter), _)) = sweeping.filter(|(matter, _)| *matter != Some(Matter::Licence)) {
        lines.iter_mut().for_each(|line| line.matter = line.matter.filter(|it| *it != matter));
    }
    if sweeps(outside) {
        lines.iter_mut().for_each(|line| line.division = Division::Unknown);
    }
}

/// Project Gutenberg's header ends at a start mark, and its licence begins at an end mark. Both outlive conversion.
pub fn mark_gutenberg_licence(lines: &mut [Line]) {
    /// Neither is longer than this many lines, so a stray mark can't take the story with it.
    const LONGEST_HEADER: usize = 60;
    const LONGEST_LICENCE: usize = 400;

    let mut ranges = Vec::new();
    let mut licence_start = None;
    for (at, line) in lines.iter().enumerate() {
        let mut from_each_g =
            memchr::memchr_iter(b'G', line.text.as_bytes()).filter_map(|at| line.text.get(at..at + 9));
        if !from_each_g.any(|word| word.eq_ignore_ascii_case("gutenberg")) {
            continue;
        }
        let text = line.text.to_ascii_lowercase();
        // Far quicker in WASM than `str::contains`.
        let says = |words: &str| memmem::find(text.as_bytes(), words.as_bytes()).is_some();
        if !says("project gutenberg") {
            continue;
        }
        if says("start of the project gutenberg e") || says("start of this project gutenberg e") {
            let header_start = licence_start.take().or((at < LONGEST_HEADER).then_some(0));
            ranges.push(header_start.unwrap_or(at)..at + 1);
        } else if text.trim_start_matches(['*', ' ']).starts_with("end of") {
            licence_start = licence_start.or(Some(at));
        }
        // A novel may speak of the project, but not of its licence.
        if ["ebook", "etext", "e-text", "license", "gutenberg-tm", "gutenberg™"].into_iter().any(says) {
            ranges.push(at..at + 1);
        }
    }
    ranges.extend(licence_start.map(|start| start..lines.len().min(start + LONGEST_LICENCE)));
    for range in ranges {
        lines.get_mut(range).into_iter().flatten().for_each(|line| line.matter = Some(Matter::Licence));
    }
}
