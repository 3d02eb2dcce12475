//! Joins the pieces of paragraphs: a drop cap in a block of its own, and what a conversion from print cut at the end of
//! each line or page.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::mem;

use super::{Line, LineKind, PROSE, ends_sentence};
use crate::label::{self, Label};
use crate::language::numbers::split_word;
use crate::language::{is_cjk, is_in_a_word, is_unspaced};
use crate::limits;

const OPENING_QUOTES: [char; 9] = ['"', '\'', '“', '‘', '«', '„', '「', '『', '¿'];

/// Gives the new number of each old line, and of the end. What pointed at a piece points at the line after the whole.
pub fn join_pieces(lines: &mut Vec<Line>) -> Option<Vec<usize>> {
    let seams = seams(lines);
    if seams.iter().all(|seam| *seam == Seam::Apart) {
        return None;
    }
    let mut numbers = Vec::with_capacity(lines.len() + 1);
    let mut starts_document = false;
    for (mut line, seam) in mem::take(lines).into_iter().zip(seams) {
        numbers.push(lines.len());
        starts_document |= line.starts_document;
        match lines.last_mut().filter(|last| seam != Seam::Apart && last.text.len() < limits::PARAGRAPH_BYTES) {
            Some(_) if seam == Seam::PageNumber => {}
            Some(last) => {
                if seam == Seam::Hyphen {
                    last.text.pop();
                }
                last.text.extend([if seam == Seam::Space { " " } else { "" }, &line.text]);
                (last.has_breaks, last.stands_out) = (last.has_breaks || line.has_breaks, false);
            }
            None => {
                line.starts_document = mem::take(&mut starts_document);
                lines.push(line);
            }
        }
    }
    numbers.push(lines.len());
    Some(numbers)
}

/// How a line is joined to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seam {
    Apart,
    Space,
    Tight,
    /// The hyphen that ends the line before is dropped.
    Hyphen,
    /// The line stands between two pieces, and is dropped.
    PageNumber,
}

fn seams(lines: &[Line]) -> Vec<Seam> {
    let words = LazyCell::new(|| inner_words(lines));
    let is_word = |word: &str| words.contains(&word.to_lowercase());
    let cut_pages = cut_pages(lines);
    let book_width = printed_width(lines);

    let mut seams = Vec::with_capacity(lines.len());
    let mut before: Option<&Line> = None;
    for document in lines.chunk_by(|_, next| !next.starts_document) {
        let width = printed_width(document).or(book_width);
        for line in document {
            let is_cut = |a: &Line, b: &Line| {
                let runs_on = || match width {
                    Some(width) => is_wrapped(a, b, width),
                    None => cut_pages > 0 && is_cut_at_a_page(a, b, cut_pages >= 3),
                };
                are_alike(a, b) && runs_on()
            };
            let next = lines.get(seams.len() + 1);
            let is_page_number =
                |a: &Line| is_a_number(line) && !ends_sentence(&a.text) && next.is_some_and(|b| is_cut(a, b));
            let seam = match before {
                Some(a) if is_drop_cap(a, line) => after_drop_cap(&a.text, &line.text, &is_word),
                Some(a) if is_page_number(a) => Seam::PageNumber,
                Some(a) if is_cut(a, line) => between_words(&a.text, &line.text, &is_word),
                _ => Seam::Apart,
            };
            seams.push(seam);
            before = if seam == Seam::PageNumber { before } else { Some(line) };
        }
    }
    seams
}

/// The words of the book's first pages, without those that open or end a line, which may be pieces.
fn inner_words(lines: &[Line]) -> BTreeSet<String> {
    let sample = Line::sample(lines.iter(), 300_000).to_lowercase();
    let inner = sample.lines().filter_map(|line| Some(line.split_once(' ')?.1.rsplit_once(' ')?.0));
    let words: BTreeSet<_> =
        inner.flat_map(|it| it.split(' ')).map(|it| it.trim_matches(|it| !is_in_a_word(it))).collect();
    words.into_iter().map(str::to_owned).collect()
}

fn is_plain(line: &Line) -> bool {
    line.kind == LineKind::Paragraph && line.matter.is_none()
}

fn is_a_number(line: &Line) -> bool {
    is_plain(line) && line.text.len() < 5 && line.text.parse::<u32>().is_ok()
}

/// A sentence that runs into a quotation or a list is still two paragraphs.
fn are_alike(a: &Line, b: &Line) -> bool {
    is_plain(a) && is_plain(b) && a.inset == b.inset && !a.stands_out && !b.stands_out
}

fn is_drop_cap(initial: &Line, rest: &Line) -> bool {
    let mut letters = initial.text.trim_start_matches(OPENING_QUOTES).chars();
    let is_one_capital = initial.text.len() < 8 && letters.next().is_some_and(char::is_uppercase);
    is_one_capital
        && letters.all(|it| matches!(it, '’' | '\''))
        && is_plain(initial)
        && is_plain(rest)
        && !rest.starts_document
        && (initial.floats || rest.text.starts_with(char::is_lowercase))
}

/// "I" and "n the hour" are one word, and "I" and "went" are two. The rest of the book shows which.
fn after_drop_cap(initial: &str, rest: &str, is_word: &dyn Fn(&str) -> bool) -> Seam {
    const WORDS_OF_ONE_LETTER: &str = "AIOEYUWZÀÈÉАВИКОСУЯ";
    let letter = initial.trim_start_matches(OPENING_QUOTES);
    let (word, _) = split_word(rest);
    let stands_alone = WORDS_OF_ONE_LETTER.contains(letter) && is_word(word) && !is_word(&format!("{letter}{word}"));
    if stands_alone && !word.is_empty() { Seam::Space } else { Seam::Tight }
}

fn between_words(a: &str, b: &str, is_word: &dyn Fn(&str) -> bool) -> Seam {
    if let Some(head) = a.strip_suffix('-').filter(|head| head.ends_with(char::is_alphabetic)) {
        let (head, (tail, _)) = (head.rsplit(|it| !is_in_a_word(it)).next().unwrap_or(head), split_word(b));
        let is_compound = !tail.starts_with(char::is_lowercase) || is_word(&format!("{head}-{tail}"));
        return if is_compound { Seam::Tight } else { Seam::Hyphen };
    }
    let is_closed_dash = a.strip_suffix('—').is_some_and(|it| !it.ends_with(' '));
    if a.ends_with(is_unspaced) || b.starts_with(is_unspaced) || is_closed_dash { Seam::Tight } else { Seam::Space }
}

/// A small letter, or one of a script that has no capitals.
fn is_small(character: char) -> bool {
    is_in_a_word(character) && !character.is_uppercase() && !character.is_numeric()
}

fn stops_in_mid_sentence(line: &Line) -> bool {
    line.text.strip_suffix('-').unwrap_or(&line.text).ends_with(is_small)
}

/// How many long paragraphs stop short and go on in the next. A rare one may be meant so, and if most do in a script
/// without capitals, it has no full stops: then none counts.
fn cut_pages(lines: &[Line]) -> usize {
    let text = || lines.iter().filter(|line| !is_a_number(line));
    let long = || text().zip(text().skip(1)).filter(|(a, _)| is_plain(a) && a.text.len() >= PROSE);
    let is_cut = |(a, b): &(&Line, &Line)| stops_in_mid_sentence(a) && are_alike(a, b) && b.text.starts_with(is_small);
    let (cut, all) = (long().filter(is_cut).count(), long().count());
    let has_capitals = || long().any(|(_, b)| b.text.starts_with(char::is_lowercase));
    if cut * 100 >= all && (cut * 2 < all || has_capitals()) { cut } else { 0 }
}

/// Where pages are cut by habit, the cut may come after a comma or before a name.
fn is_cut_at_a_page(a: &Line, b: &Line, is_habit: bool) -> bool {
    let is_long = a.text.len() >= PROSE;
    if a.has_breaks || b.has_breaks || ends_sentence(&a.text) {
        false
    } else if b.text.starts_with(char::is_lowercase) {
        let pauses = a.text.ends_with([',', ';']);
        stops_in_mid_sentence(a) && is_long
            || is_habit && (stops_in_mid_sentence(a) || pauses) && a.text.len() > PROSE / 3
    } else {
        is_habit && is_long && (stops_in_mid_sentence(a) || a.text.ends_with(['，', '、'])) && b.is_prose()
    }
}

/// How many characters a full line has, if each printed line is a paragraph. Verse is as short, but it is ragged, and
/// its lines end at stops or start with capitals.
fn printed_width(lines: &[Line]) -> Option<usize> {
    let plain = || lines.iter().zip(lines.iter().skip(1)).filter(|(a, _)| is_plain(a));
    let runs_on = |(a, b): &(&Line, &Line)| stops_in_mid_sentence(a) && b.text.starts_with(is_small);
    let (count, running) = (plain().count(), plain().filter(runs_on).count());
    if count < 12 || running * 3 < count {
        return None;
    }
    let mut widths: Vec<_> = plain().map(|(line, _)| line.text.chars().count()).collect();
    widths.sort_unstable();
    let width = *widths.get(count * 9 / 10)?;
    let full = widths.iter().filter(|it| **it * 5 >= width * 4).count();
    let is_dense = plain().any(|(line, _)| line.text.starts_with(is_cjk));
    let widths = if is_dense { 15..=60 } else { 40..=130 };
    (widths.contains(&width) && full * 5 >= count * 2).then_some(width)
}

/// A paragraph ends at a line that had room for the next word.
fn is_wrapped(a: &Line, b: &Line, width: usize) -> bool {
    let length = a.text.chars().count();
    let next_word = b.text.chars().take_while(|it| *it != ' ' && !is_unspaced(*it)).count();
    let is_title = |line: &Line| label::may_be_numbered(&line.text) && Label::parse(&line.text).is_surely_numbered();
    if ends_sentence(&a.text) {
        let opens_speech = b.text.starts_with(OPENING_QUOTES) || b.text.starts_with(['—', '–']);
        let is_full = length + 1 + next_word > width && length <= width + width / 4;
        b.text.starts_with(char::is_lowercase) || is_full && !opens_speech && !b.starts_document && !is_title(b)
    } else {
        (length + next_word) * 4 >= width * 3 || b.text.starts_with(char::is_lowercase) && !is_title(a)
    }
}
