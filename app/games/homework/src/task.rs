//! The task that a teacher sets. It holds all its own text, so it outlives the book or the set that it came from.

use oracle_guess_it::{Set, Source};
use oracle_quiz::engine::{Excerpt, FULL_POINTS, MAX_CLUES, Occasion, Order, Prompt, Puzzle, Seed};
use oracle_words::Argument;
use serde::{Deserialize, Serialize};

use crate::{HomeworkError, calls::Passages, limits};

/// How much of a passage the teacher's table quotes, in characters.
const QUOTED: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Pinpoint(Puzzle),
    GuessIt(Set),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Passages,
    Sentences,
    Words,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// Where a passage is from.
    pub chapter: Option<String>,
}

impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        Self::from(match kind {
            Kind::Passages => "passages",
            Kind::Sentences => "sentences",
            Kind::Words => "words",
        })
    }
}

impl Kind {
    /// What one question is worth.
    pub const fn full_points(self) -> u32 {
        if matches!(self, Self::Passages) { FULL_POINTS } else { 1 }
    }
}

impl Task {
    /// The outer error is that of whoever has the books.
    pub fn of_passages<E>(
        wanted: &Passages,
        excerpt: &Excerpt<E>,
        seed: Seed,
    ) -> Result<Result<Self, HomeworkError>, E> {
        if !(1..=MAX_CLUES).contains(&wanted.count) {
            return Ok(Err(HomeworkError::PassageCount));
        } else if wanted.first == wanted.last {
            return Ok(Err(HomeworkError::OneChapter));
        }
        let order = Order::new(seed, wanted.level, None).of_length(wanted.count);
        let sheet = order.fill(&excerpt.series.manifest, excerpt)?;
        let (found, occasion) = (sheet.clues.len(), Occasion::Challenge { forgiving: false });
        let puzzle = Puzzle::of_sheet(&excerpt.series, order.setup(&excerpt.series), occasion, sheet);
        let puzzle = puzzle.ok().filter(|_| found == wanted.count as usize);
        Ok(puzzle.map(Self::Pinpoint).ok_or(HomeworkError::TooFewPassages(found)))
    }

    /// Every pupil plays every item, so the set offers no choice of them.
    pub fn of_set(set: Set) -> Result<Self, HomeworkError> {
        if set.source == Source::Player {
            return Err(HomeworkError::NoItems);
        } else if set.items.len() > limits::ITEMS {
            return Err(HomeworkError::TooManyItems(set.items.len()));
        }
        let (mut set, _) = set.tidy_with_notes()?;
        let settings = &mut set.settings;
        (settings.choose_blanks, settings.choose_length, settings.choose_count) = (false, false, false);
        Ok(Self::GuessIt(set))
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Pinpoint(puzzle) => &puzzle.series.name,
            Self::GuessIt(set) => &set.title,
        }
    }

    pub fn language(&self) -> Option<String> {
        match self {
            Self::Pinpoint(puzzle) => puzzle.series.language().tag(),
            Self::GuessIt(set) => set.known_language().map(str::to_owned),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Pinpoint(_) => Kind::Passages,
            Self::GuessIt(set) if set.kind == oracle_guess_it::Kind::Wordle => Kind::Words,
            Self::GuessIt(_) => Kind::Sentences,
        }
    }

    pub fn length(&self) -> u32 {
        (match self {
            Self::Pinpoint(puzzle) => puzzle.places().len(),
            Self::GuessIt(set) => set.items.len(),
        }) as u32
    }

    pub fn has_clip(&self, name: &str) -> bool {
        matches!(self, Self::GuessIt(set) if set.clips().any(|clip| clip.name == name))
    }

    pub fn questions(&self) -> Vec<Question> {
        match self {
            Self::GuessIt(set) => set.items.iter().map(|item| Question { text: item.shown(), chapter: None }).collect(),
            Self::Pinpoint(puzzle) => {
                let question = |number| {
                    let solution = puzzle.solution(number)?;
                    let Prompt::Passage(text) = solution.prompt else { return None };
                    let text = text.chars().take(QUOTED).chain(text.chars().nth(QUOTED).map(|_| '…')).collect();
                    Some(Question { text, chapter: Some(solution.chapter_title.to_owned()) })
                };
                (0..puzzle.places().len()).filter_map(question).collect()
            }
        }
    }
}
