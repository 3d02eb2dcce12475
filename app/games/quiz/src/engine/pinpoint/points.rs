//! What a pin scores. It is worked out in whole numbers, so that every device agrees with the server.

use crate::engine::{ChapterManifest, Points};

/// For the right chapter, with no help.
pub const FULL_POINTS: u32 = 100;
/// For another chapter that the passage lies right beside.
const NEAREST_MISS: u128 = 90;
/// How often a question's text can be widened. Each time costs a fifth of the points.
pub const MAX_SHOW_MORE: u32 = 2;

/// How far a pin is from a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    /// So many of the book's `total` passages lie between the passage and the chosen chapter.
    Passages {
        between: u32,
        total: u32,
    },
}

impl Gap {
    /// `chapters` are those in play, so under No spoilers the part that is read counts as the book.
    pub fn of(chapters: &[ChapterManifest], passage: u32, picked: u32) -> Self {
        let first_of = |chapter: usize| chapters.iter().take(chapter).map(|chapter| chapter.passages).sum::<u32>();
        let (start, end) = (first_of(picked as usize), first_of(picked as usize + 1));
        let total = first_of(chapters.len());
        match passage {
            _ if passage < start => Self::Passages { between: start - passage - 1, total },
            _ if passage >= end => Self::Passages { between: passage - end, total },
            _ => Self::None,
        }
    }
}

/// 90 × (1 − 4d)² for a share d of the book, halved after a wrong book, and rounded once to the nearest point.
pub fn points(gap: Gap, shown_more: u32, was_wrong_book: bool) -> Points {
    let (earned, out_of) = match gap {
        Gap::None => (u128::from(FULL_POINTS), 1),
        Gap::Passages { between, total } => {
            let total = u128::from(total.max(1));
            (NEAREST_MISS * total.saturating_sub(4 * u128::from(between)).pow(2), total.pow(2))
        }
    };
    let earned = earned * u128::from(5_u32.saturating_sub(shown_more));
    let out_of = out_of * 5 * if was_wrong_book { 2 } else { 1 };
    Points::whole(((2 * earned + out_of) / (2 * out_of)) as u32)
}
