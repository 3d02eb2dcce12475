//! The setup of a run: all the choices that are fixed before its first question.

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

use super::{
    BookManifest, ChallengeId, EndRule, Level, Manifest, Mode, Place, PlaceKind, Rules, RunName, Scoring, Seed, Token,
};
use crate::{catalog::Series, daily::Day};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub seed: Token,
    /// The books in play, ascending: all of the series, but for those that aren't ticked or aren't read.
    pub books: Vec<u32>,
    /// With no spoilers: for each book of the series, how many of its chapters are read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub read: Option<Vec<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

/// Questions that were chosen beforehand, in place of those that the seed would deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub occasion: Occasion,
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Practice,
    Daily(Day),
    /// Its id is the setup's seed. One that was made of a practice run forgives mistakes as that did.
    Challenge {
        forgiving: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum SetupError {
    NoBooks,
    WrongBooks,
    NothingToAsk,
    NothingRead,
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::NoBooks => msg!("setup-no-books"),
            Self::WrongBooks => msg!("setup-wrong-books"),
            Self::NothingToAsk => msg!("setup-nothing-to-ask"),
            Self::NothingRead => msg!("setup-nothing-read"),
        }
    }
}

impl Setup {
    /// [`Self::seeded`], with a token for a seed.
    pub fn new(series: &Series, mode: Mode, seed: Token, ticked: &[String], read: Option<Vec<u32>>) -> Self {
        Self::seeded(series, mode, seed.into(), ticked, read)
    }

    /// Only a mode that [has ticks](Mode::has_ticks) heeds `ticked`, the keys of the books to play on.
    pub fn seeded(series: &Series, mode: Mode, seed: Seed, ticked: &[String], read: Option<Vec<u32>>) -> Self {
        let mut setup = Self { mode, seed: seed.into(), books: Vec::new(), read, round: None };
        let in_play = (0..).zip(&series.books).filter(|(index, book)| {
            (!mode.has_ticks() || ticked.contains(&book.key)) && setup.chapters_read(*index) > 0
        });
        setup.books = in_play.map(|(index, _)| index).collect();
        setup
    }

    pub fn with_round(self, occasion: Occasion, places: Vec<Place>) -> Self {
        Self { round: Some(Round { occasion, places }), ..self }
    }

    pub fn seed(&self) -> Seed {
        self.seed.into()
    }

    /// A challenge deals nothing, so its setup holds its id in place of a seed.
    pub fn challenge_id(&self) -> ChallengeId {
        self.seed.into()
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.round.as_ref().map(|round| round.occasion)
    }

    /// Whether the run may go on its mode's board.
    pub fn is_ranked(&self) -> bool {
        self.read.is_none() && self.round.is_none()
    }

    /// The mode's rules, as the occasion alters them.
    pub fn rules(&self) -> Rules {
        let mut rules = self.mode.rules();
        if let Some(Occasion::Daily(_)) = self.occasion() {
            rules.scoring = Scoring::ByDistance;
        }
        if rules.ending == EndRule::WrongBook && self.forgives() {
            rules.ending = EndRule::LastQuestion;
        }
        rules
    }

    /// Whether the run goes on after a wrong book.
    pub fn forgives(&self) -> bool {
        matches!(self.mode.rules().ending, EndRule::Time(_) | EndRule::LastQuestion)
            || !matches!(self.occasion(), None | Some(Occasion::Challenge { forgiving: false }))
    }

    pub fn run_name(&self) -> RunName {
        match self.occasion() {
            Some(Occasion::Practice | Occasion::Challenge { forgiving: true }) => RunName::Practice,
            Some(Occasion::Daily(_)) => RunName::Daily,
            _ => RunName::Mode(self.mode),
        }
    }

    /// [`Self::run_name`], for a run that may have a sheet of Pinpoint.
    pub(super) fn run_name_at(&self, level: Option<Level>) -> RunName {
        match (self.run_name(), level) {
            (RunName::Mode(_), Some(level)) => RunName::Pinpoint(level),
            (name, _) => name,
        }
    }

    /// What the run is called in English. Pages use [`Self::run_name`].
    pub fn name(&self) -> &'static str {
        match self.run_name() {
            RunName::Practice => "Practice",
            RunName::Daily => "Daily",
            RunName::Mode(mode) => mode.name(),
            RunName::Pinpoint(_) => "Pinpoint",
        }
    }

    pub fn kind(&self) -> PlaceKind {
        self.rules().kind.behaviour().place_kind()
    }

    /// The books in play, each with its index.
    pub(super) fn books_in<'a>(&self, manifest: &'a Manifest) -> impl Iterator<Item = (u32, &'a BookManifest)> {
        self.books.iter().filter_map(|&index| Some((index, manifest.book(index)?)))
    }

    pub(super) fn chapters_read(&self, book: u32) -> u32 {
        self.read.as_ref().map_or(u32::MAX, |read| read.get(book as usize).copied().unwrap_or(0))
    }

    /// How many of a book's chapters, from its first, may be asked and chosen.
    pub fn chapters_offered(&self, manifest: &Manifest, book: u32) -> u32 {
        manifest.book(book).map_or(0, |book| book.chapters.len() as u32).min(self.chapters_read(book))
    }

    pub(super) fn check(&self, manifest: &Manifest) -> Result<(), SetupError> {
        let known = manifest.books.len();
        let may_be_some = self.mode.has_ticks() || !self.is_ranked();
        let mut places = self.round.iter().flat_map(|round| &round.places);
        if self.books.is_empty() && self.mode.has_ticks() && self.read.is_none() {
            Err(SetupError::NoBooks)
        } else if !self.books.is_sorted_by(|a, b| a < b)
            || self.books.iter().any(|&book| book as usize >= known)
            || (!may_be_some && self.books.len() != known)
            || !places.all(|place| self.allows(manifest, *place))
        {
            Err(SetupError::WrongBooks)
        } else {
            Ok(())
        }
    }

    /// Whether a place exists and is in play. A blank's chapter is known only from its text.
    pub fn allows(&self, manifest: &Manifest, place: Place) -> bool {
        let book = manifest.book(place.book).filter(|_| place.kind == self.kind() && self.books.contains(&place.book));
        book.is_some_and(|book| match place.kind {
            PlaceKind::Passage => book.chapter_of(place.index).is_some_and(|n| n < self.chapters_read(place.book)),
            PlaceKind::Blank => book.blank_word(place.index).is_some(),
        })
    }
}
