//! KF8 keeps each page as a skeleton, followed by the fragments that go into it.

use std::ops::Range;

use super::index::{self, Index};
use crate::{Damage, Refusal};

pub struct Fragments(Vec<Fragment>);

struct Fragment {
    /// Where it stands once the pages are assembled.
    place: usize,
    length: usize,
}

impl Fragments {
    pub fn new(index: &Index) -> Result<Self, Refusal> {
        let fragments = index.entries.iter().map(|entry| {
            let place = str::from_utf8(&entry.name).ok()?.parse::<u32>().ok()?.try_into().ok()?;
            Some(Fragment { place, length: entry.pair(index::SPAN)?.1 })
        });
        Ok(Self(fragments.collect::<Option<_>>().ok_or(Damage::Tables)?))
    }

    pub fn place(&self, (fragment, offset): (usize, usize)) -> Option<usize> {
        self.0.get(fragment)?.place.checked_add(offset)
    }
}

/// Moves the fragments into their skeletons, and gives the pages. What follows them is style sheets and drawings.
pub fn assemble(text: &mut [u8], skeletons: &Index, fragments: &Fragments) -> Result<Vec<Range<usize>>, Refusal> {
    let mut waiting = fragments.0.as_slice();
    let mut pages: Vec<Range<usize>> = Vec::new();
    for skeleton in &skeletons.entries {
        let own = skeleton.number(index::FRAGMENT_COUNT).and_then(|count| waiting.split_off(..count));
        // Pages that shared bytes would let a small file make any amount of text.
        let span = skeleton.pair(index::SPAN).filter(|(start, _)| pages.last().is_none_or(|last| last.end <= *start));
        pages.push(own.zip(span).and_then(|(own, span)| assemble_page(text, span, own)).ok_or(Damage::Tables)?);
    }
    if pages.is_empty() { Err(Damage::Tables.into()) } else { Ok(pages) }
}

fn assemble_page(text: &mut [u8], (start, length): (usize, usize), fragments: &[Fragment]) -> Option<Range<usize>> {
    let (mut skeleton, mut pieces) = text.get(start..)?.split_at_checked(length)?;
    let mut page = Vec::new();
    for fragment in fragments {
        let before = fragment.place.saturating_sub(start + page.len()).min(skeleton.len());
        page.extend_from_slice(skeleton.split_off(..before)?);
        page.extend_from_slice(pieces.split_off(..fragment.length)?);
    }
    page.extend_from_slice(skeleton);
    let range = start..start + page.len();
    text.get_mut(range.clone())?.copy_from_slice(&page);
    Some(range)
}

/// Each landmark's kind and place.
pub fn guide(index: &Index, fragments: &Fragments) -> Vec<(String, usize)> {
    let landmarks = index.entries.iter().filter_map(|entry| {
        Some((String::from_utf8_lossy(&entry.name).to_ascii_lowercase(), fragments.place(entry.pair(index::SPAN)?)?))
    });
    landmarks.collect()
}
