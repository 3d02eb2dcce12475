//! Makes ordinary pages of a Kindle book's text: links that count bytes become links to anchors.

use std::ops::Range;

use memchr::{memchr_iter, memchr2, memmem, memrchr2};

use super::kf8::Fragments;
use crate::href::Target;
use crate::limits;

/// No tag that matters here is longer, and looking no further keeps the time linear.
const LONGEST_TAG: usize = 1024;

pub struct Pages<'a> {
    text: &'a [u8],
    ranges: Vec<Range<usize>>,
    is_kf8: bool,
    /// The attribute that each link is written in, and the place that it leads to.
    links: Vec<(Range<usize>, usize)>,
    /// Where an anchor goes, for each place that something leads to. Sorted.
    anchors: Vec<usize>,
}

impl<'a> Pages<'a> {
    /// `places` are those that the indexes lead to.
    pub fn new(
        text: &'a [u8],
        ranges: Vec<Range<usize>>,
        fragments: Option<&Fragments>,
        places: impl Iterator<Item = usize>,
    ) -> Self {
        let links = tags(text, "a").filter_map(|(at, tag)| {
            let (written, place) = fragments.map_or_else(|| file_position(tag), |it| fragment_position(tag, it))?;
            Some((at + written.start..at + written.end, place))
        });
        let links: Vec<_> = links.take(limits::PARAGRAPHS).collect();
        let places = places.chain(links.iter().map(|(_, place)| *place));
        let mut anchors: Vec<_> = places.filter_map(|place| anchor_for(text, place)).collect();
        anchors.sort_unstable();
        anchors.dedup();
        Self { text, ranges, is_kf8: fragments.is_some(), links, anchors }
    }

    pub fn target(&self, place: usize) -> Option<Target> {
        let anchor = anchor_for(self.text, place)?;
        let page = self.page_of(anchor);
        self.ranges.get(page).map(|_| Target { path: page.to_string(), fragment: Some(anchor.to_string()) })
    }

    pub fn markup(&self) -> impl Iterator<Item = Vec<u8>> {
        self.ranges.iter().map(|range| self.rewrite(range.clone()))
    }

    /// The markup from `place` to the end of the page that it is on.
    pub fn markup_from(&self, place: usize) -> Vec<u8> {
        let rest = anchor_for(self.text, place).and_then(|at| Some(at..self.ranges.get(self.page_of(at))?.end));
        self.rewrite(rest.unwrap_or_default())
    }

    /// An anchor at a page's very end is in that page.
    fn page_of(&self, anchor: usize) -> usize {
        self.ranges.partition_point(|range| range.end < anchor)
    }

    fn rewrite(&self, range: Range<usize>) -> Vec<u8> {
        let anchors = self.anchors.iter().skip(self.anchors.partition_point(|at| *at <= range.start));
        let anchors = anchors.take_while(|at| **at <= range.end).map(|&at| (at..at, format!(r#"<span id="{at}"/>"#)));
        let links = self.links.iter().skip(self.links.partition_point(|(written, _)| written.start < range.start));
        let links = links.take_while(|(written, _)| written.end <= range.end).map(|(written, place)| {
            let Target { path, fragment } = self.target(*place).unwrap_or_default();
            (written.clone(), format!(r#"href="{path}#{}""#, fragment.unwrap_or_default()))
        });
        let mut changes: Vec<_> = anchors.chain(links).collect();
        changes.sort_by_key(|(written, _)| written.start);

        // With an element around it, a MOBI's page is often well-formed, and so much quicker to parse.
        let (before, after) = if self.is_kf8 { ("", "") } else { (r#"<div xmlns:mbp="mbp">"#, "</div>") };
        let mut page = Vec::with_capacity(range.len() + 64 * (changes.len() + 1));
        page.extend_from_slice(before.as_bytes());
        let mut copied = range.start;
        for (written, replacement) in changes {
            let Some(unchanged) = self.text.get(copied..written.start) else { continue };
            page.extend_from_slice(unchanged);
            page.extend_from_slice(replacement.as_bytes());
            copied = written.end;
        }
        page.extend_from_slice(self.text.get(copied..range.end).unwrap_or_default());
        page.extend_from_slice(after.as_bytes());
        page
    }
}

/// Just inside the element that opens at the place, since before it an unclosed paragraph may still be running.
fn anchor_for(text: &[u8], place: usize) -> Option<usize> {
    let before = text.get(place.saturating_sub(LONGEST_TAG)..place).filter(|_| place < text.len())?;
    let in_tag = memrchr2(b'<', b'>', before).filter(|at| before.get(*at) == Some(&b'<'));
    let start = in_tag.map_or(place, |at| place - before.len() + at);
    let ahead = text.get(start..text.len().min(start + LONGEST_TAG))?;
    let mut rest = ahead.trim_ascii_start();
    while let Some(tag) = tag_at(rest) {
        rest = rest.get(tag.len()..)?;
        if !tag.starts_with(b"</") {
            break;
        }
        rest = rest.trim_ascii_start();
    }
    let within_a_character = rest.iter().take(3).take_while(|byte| **byte & 0xC0 == 0x80).count();
    let is_in_text = rest.len() == ahead.len();
    Some(start + ahead.len() - rest.len() + if is_in_text { within_a_character } else { 0 })
}

fn tag_at(text: &[u8]) -> Option<&[u8]> {
    let inside = text.get(..LONGEST_TAG).unwrap_or(text).strip_prefix(b"<")?;
    text.get(..memchr2(b'<', b'>', inside)? + 2).filter(|tag| tag.ends_with(b">"))
}

/// Each opening tag of this name, with its place.
pub fn tags<'a>(text: &'a [u8], name: &'static str) -> impl Iterator<Item = (usize, &'a [u8])> {
    memchr_iter(b'<', text).filter_map(move |at| {
        let (written, after) = text.get(at + 1..)?.split_at_checked(name.len())?;
        let is_named = written.eq_ignore_ascii_case(name.as_bytes()) && !after.first()?.is_ascii_alphanumeric();
        Some((at, tag_at(text.get(at..).filter(|_| is_named)?)?))
    })
}

/// Where an attribute is written in a tag, and its value, which may lack quotes.
pub fn attribute<'a>(tag: &'a [u8], name: &str) -> Option<(Range<usize>, &'a [u8])> {
    let start = memchr_iter(b'=', tag).find_map(|at| {
        let (before, written) = tag.get(..at)?.split_at_checked(at.checked_sub(name.len())?)?;
        (written.eq_ignore_ascii_case(name.as_bytes()) && before.last()?.is_ascii_whitespace()).then_some(before.len())
    })?;
    let (value, quotes) = match tag.get(start + name.len() + 1..)? {
        [quote @ (b'"' | b'\''), rest @ ..] => (rest.get(..memchr::memchr(*quote, rest)?)?, 2),
        rest => (rest.split(|byte| byte.is_ascii_whitespace() || b"/>".contains(byte)).next()?, 0),
    };
    Some((start..start + name.len() + 1 + value.len() + quotes, value))
}

/// A MOBI's link: `filepos=0000012345`.
pub fn file_position(tag: &[u8]) -> Option<(Range<usize>, usize)> {
    let (written, value) = attribute(tag, "filepos")?;
    Some((written, number(value, 10)?))
}

/// A KF8 link: `href="kindle:pos:fid:000Q:off:00000000L9"`, in base 32.
fn fragment_position(tag: &[u8], fragments: &Fragments) -> Option<(Range<usize>, usize)> {
    let (written, value) = attribute(tag, "href")?;
    let value = value.strip_prefix(b"kindle:pos:fid:")?;
    let (fragment, offset) = value.split_at_checked(memmem::find(value, b":off:")?)?;
    Some((written, fragments.place((number(fragment, 32)?, number(offset.strip_prefix(b":off:")?, 32)?))?))
}

fn number(digits: &[u8], base: u32) -> Option<usize> {
    u32::from_str_radix(str::from_utf8(digits).ok()?, base).ok()?.try_into().ok()
}
