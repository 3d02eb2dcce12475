//! From a finished run to a challenge. The browser sends places and moves; all the text is the server's own.

use std::{collections::BTreeSet, sync::Arc};

use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::{Attempt, Challenge, Reply};
use crate::{
    catalog::Series,
    engine::{
        Action, ChallengeId, Ending, Fingerprint, Level, MAX_CLUES, Mode, Move, Occasion, Order, Outcome, Pages, Place,
        PlayerId, Prompt, Puzzle, Record, Run, SavedRun, Setup, Sheet, TIMED_MS, Token, deal_places,
    },
    scores::{Name, RunError},
};

/// A longer run gives a challenge of its first questions.
pub const MAX_QUESTIONS: usize = 200;
/// Questions beyond the sender's last, so that a friend who lasts longer can score more.
pub const SPARE_QUESTIONS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub series: String,
    fingerprint: Fingerprint,
    /// Its round holds the questions that the sender answered.
    setup: Setup,
    sender: Reply,
    /// For a run of Pinpoint, whose round then holds all its passages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum DraftError {
    NothingLeft,
    Changed,
    Run(#[from] RunError),
}

impl Worded for DraftError {
    fn message(&self) -> Message {
        match self {
            Self::NothingLeft => msg!("round-nothing-left"),
            Self::Changed => msg!("round-books-changed"),
            Self::Run(error) => error.message(),
        }
    }
}

impl Draft {
    /// Works from the run's records, so it needn't fit the series any more: questions whose books are gone drop out.
    pub fn new(
        series: &Series,
        run: &SavedRun,
        read: Option<Vec<u32>>,
        name: Option<Name>,
    ) -> Result<Self, DraftError> {
        let read = run.setup.read.as_ref().and(read);
        let setup = Setup::seeded(series, run.setup.mode, run.setup.seed(), &run.book_keys, read);
        let asked = run.records.iter().filter_map(|record| {
            let place = record.spot.place_in(series).filter(|&place| setup.allows(&series.manifest, place))?;
            let is_offered = record.spot.chapter < setup.chapters_offered(&series.manifest, place.book);
            is_offered.then_some((place, record))
        });
        let asked: Vec<_> = asked.take(MAX_QUESTIONS).collect();
        let forgiving = run.setup.occasion() == Some(Occasion::Practice);
        let mut places: Vec<Place> = asked.iter().map(|(place, _)| *place).collect();
        let sheet = run.sheet().map(|sheet| sheet.within(series, &setup));
        if let Some(sheet) = &sheet {
            // A run whose books changed has the text of only its later passages.
            places.retain(|&place| sheet.clue(place).is_some());
        }
        let asked: Vec<_> = asked.into_iter().filter(|(place, _)| places.contains(place)).collect();
        let places = sheet.as_ref().map_or(places, Sheet::places);
        let setup = setup.with_round(Occasion::Challenge { forgiving }, places);

        let mut again = Run::with_sheet(Arc::new(series.manifest.clone()), setup.clone(), sheet.map(Arc::new))
            .map_err(|_| DraftError::NothingLeft)?;
        let mut moves = Vec::new();
        let ran_out = run.standing.ending == Some(Ending::Time);
        let end = Move { at: if ran_out { TIMED_MS } else { 0 }, action: Action::End };
        let steps = asked.iter().flat_map(|&(place, record)| steps(series, &setup, place, record));
        for mut step in steps.chain([end]) {
            step.at = step.at.max(again.standing().at);
            // A step that these books have no use for, such as naming the only book, is left out.
            if again.apply(&step).is_ok() {
                moves.push(step);
            }
        }
        let sender = Reply::new(PlayerId::of_sender(run.setup.seed()), name, moves);
        Ok(Self {
            series: series.id.clone(),
            fingerprint: series.manifest.fingerprint(),
            setup,
            sender,
            level: run.level(),
        })
    }

    /// The Pinpoint level, or `None` if the run was not Pinpoint.
    pub const fn level(&self) -> Option<Level> {
        self.level
    }

    /// [`Self::challenge_id`], as a token.
    pub fn id(&self) -> Token {
        self.challenge_id().into()
    }

    /// The same run always gives the same link, and nobody who lacks its seed can guess that.
    pub fn challenge_id(&self) -> ChallengeId {
        let run = serde_json::to_vec(&(&self.series, self.fingerprint, &self.setup, &self.sender.moves));
        ChallengeId::new(xxh64(&run.unwrap_or_default(), 0))
    }

    /// Adds the spare questions and all the text, which `prompts` gives for a list of places.
    pub fn into_challenge<E: From<DraftError>>(
        self,
        series: &Series,
        prompts: impl FnOnce(&[Place]) -> Result<Vec<Prompt>, E>,
    ) -> Result<Challenge, E> {
        let id = self.challenge_id();
        let Self { fingerprint, mut setup, sender, .. } = self;
        let round = setup.round.take().filter(|round| round.places.len() <= MAX_QUESTIONS);
        let round = round.filter(|_| fingerprint == series.manifest.fingerprint()).ok_or(DraftError::Changed)?;
        let forgiving = round.occasion == Occasion::Challenge { forgiving: true };
        let occasion = Occasion::Challenge { forgiving };
        let manifest = Arc::new(series.manifest.clone());
        let asked_alone = setup.clone().with_round(occasion, round.places.clone());
        Run::new(manifest, asked_alone).map_err(|error| DraftError::Run(error.into()))?;

        let asked: BTreeSet<Place> = round.places.iter().copied().collect();
        let spare = deal_places(&series.manifest, &setup).filter(|place| !asked.contains(place));
        let spare = spare.take(if forgiving { 0 } else { SPARE_QUESTIONS });
        let places: Vec<Place> = round.places.iter().copied().chain(spare).take(MAX_QUESTIONS).collect();
        let is_offered = |(place, prompt): &(Place, Prompt)| {
            let chapter = series.manifest.book(place.book).and_then(|book| book.chapter_asked(*place, prompt));
            chapter.is_some_and(|chapter| chapter < setup.chapters_offered(&series.manifest, place.book))
        };
        let (places, texts) = places.iter().copied().zip(prompts(&places)?).filter(is_offered).unzip();

        let setup = Setup { seed: id.into(), ..setup }.with_round(occasion, places);
        let puzzle = Puzzle::new(series, setup, texts).map_err(|error| DraftError::Run(error.into()))?;
        Ok(sent_by(sender, puzzle)?)
    }

    /// [`Self::into_challenge`], for a draft with a [level](Self::level). It gets no spare questions.
    pub fn into_pinpoint_challenge<E: From<DraftError> + From<P>, P>(
        self,
        series: &Series,
        pages: &dyn Pages<Error = P>,
    ) -> Result<Challenge, E> {
        let id = self.challenge_id();
        let Self { fingerprint, mut setup, sender, level, .. } = self;
        let places = setup.round.take().map(|round| round.places).unwrap_or_default();
        let is_sound = fingerprint == series.manifest.fingerprint()
            && setup.mode == Mode::Normal
            && places.len() <= MAX_CLUES as usize
            && places.iter().all(|&place| setup.allows(&series.manifest, place));
        let level = level.filter(|_| is_sound).ok_or(DraftError::Changed)?;
        let sheet = Order::new(setup.seed(), level, setup.read.clone()).fill_with(&series.manifest, &places, pages)?;
        let (setup, occasion) = (Setup { seed: id.into(), ..setup }, Occasion::Challenge { forgiving: false });
        let puzzle = Puzzle::of_sheet(series, setup, occasion, sheet).map_err(|error| DraftError::Run(error.into()))?;
        Ok(sent_by(sender, puzzle)?)
    }
}

fn sent_by(sender: Reply, puzzle: Puzzle) -> Result<Challenge, DraftError> {
    let marks = puzzle.marks(&sender.moves)?;
    Ok(Challenge { puzzle, attempts: vec![Attempt { player: sender.player, name: sender.name, marks }] })
}

/// The moves that lead from the last question's feedback to this record.
fn steps(series: &Series, setup: &Setup, place: Place, record: &Record) -> Vec<Move> {
    let book = match &record.picked_book {
        Some(picked) if record.outcome == Outcome::WrongBook => {
            let mut others = setup.books.iter().copied().filter(|&book| book != place.book);
            let has_title =
                |book: &u32| series.books.get(*book as usize).is_some_and(|book| book.title == picked.title);
            others.clone().find(has_title).or_else(|| others.next())
        }
        _ => Some(place.book),
    };
    let added_words = record.words_shown.unwrap_or(1).saturating_sub(1);
    let answer = std::iter::repeat_n(Action::AddWord, added_words as usize)
        .chain(record.hint.then_some(Action::Hint))
        .chain(book.map(Action::PickBook))
        .chain(record.spot.picked.map(Action::PickChapter))
        .chain(record.guess.clone().map(Action::Guess));
    let at = record.time_left.filter(|&left| left > 0).map_or(0, |left| TIMED_MS.saturating_sub(left));
    [Action::Next].into_iter().chain(answer).map(|action| Move { at, action }).collect()
}
