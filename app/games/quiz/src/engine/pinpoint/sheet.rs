//! All the text of a run of Pinpoint, so that it needs no book and no server once it has begun.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::{
    catalog::Series,
    engine::{Place, Prompt, Setup, Surroundings, TextHash},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub level: Level,
    pub clues: Vec<Clue>,
    /// For each book that is asked about, the opening words of its chapters in play. Those that the manifest has
    /// already are left empty, unless the series is large.
    pub(super) openings: Vec<(TextHash, Vec<String>)>,
}

/// A passage, with the paragraphs around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clue {
    pub place: Place,
    /// Its book, by which it is found again if the series changes.
    pub book: TextHash,
    pub text: Surroundings,
}

impl Sheet {
    pub fn places(&self) -> Vec<Place> {
        self.clues.iter().map(|clue| clue.place).collect()
    }

    pub fn clue(&self, place: Place) -> Option<&Clue> {
        self.clues.iter().find(|clue| clue.place == place)
    }

    pub fn prompts(&self) -> Vec<Prompt> {
        self.clues.iter().map(Clue::prompt).collect()
    }

    pub(in crate::engine) fn opening(&self, book: TextHash, chapter: usize) -> Option<&String> {
        let (_, openings) = self.openings.iter().find(|(other, _)| *other == book)?;
        openings.get(chapter).filter(|words| !words.is_empty())
    }

    /// The same passages in a series that may have changed, less those that `setup` has no place for.
    pub fn within(&self, series: &Series, setup: &Setup) -> Self {
        let moved = |clue: &Clue| {
            let place = Place { book: series.book_of(clue.book)?, ..clue.place };
            setup.allows(&series.manifest, place).then(|| Clue { place, ..clue.clone() })
        };
        Self {
            level: self.level,
            clues: self.clues.iter().filter_map(moved).collect(),
            openings: self.openings.clone(),
        }
    }
}

impl Clue {
    pub fn prompt(&self) -> Prompt {
        Prompt::Passage(self.text.passage.clone())
    }
}
