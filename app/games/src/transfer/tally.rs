//! How much there is of each kind of thing, for the player to see what a browser holds and what an import brought.

use std::collections::BTreeMap;

use oracle_common::outbox::Parcels;
use oracle_guess_it::stored::GameInProgress;
use oracle_quiz::stored::{Answers, Best, Challenges, Dailies, FirstSiteBest, ReadSoFar, RunInProgress, WaitingScore};
use oracle_words::{Message, msg};

use super::{Holdings, rules};
use crate::store::{Memory, Store};
use crate::stored::{Entry, Stored};
use crate::study::Shelf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Quiz,
    GuessIt,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Best,
    Run,
    WaitingScore,
    Daily,
    Challenge,
    Map,
    Reading,
    Set,
    Draft,
    Recording,
    Game,
    Book,
    Task,
    Setting,
}

impl Kind {
    /// Study's books and tasks are counted by its shelf.
    pub(super) fn of(entry: &Entry) -> Self {
        match entry.pattern {
            Best::KEY | FirstSiteBest::KEY => Self::Best,
            RunInProgress::KEY => Self::Run,
            WaitingScore::KEY | Parcels::KEY => Self::WaitingScore,
            Dailies::KEY => Self::Daily,
            Challenges::KEY => Self::Challenge,
            Answers::KEY => Self::Map,
            ReadSoFar::KEY => Self::Reading,
            GameInProgress::KEY => Self::Game,
            _ => Self::Setting,
        }
    }

    fn message(self, count: usize) -> Option<Message> {
        Some(match self {
            Self::Best => msg!("tally-best", count),
            Self::Run => msg!("tally-run", count),
            Self::WaitingScore => msg!("tally-waiting-score", count),
            Self::Daily => msg!("tally-daily", count),
            Self::Challenge => msg!("tally-challenge", count),
            Self::Map => msg!("tally-map", count),
            Self::Reading => msg!("tally-reading", count),
            Self::Set => msg!("tally-set", count),
            Self::Draft => msg!("tally-draft", count),
            Self::Recording => msg!("tally-recording", count),
            Self::Game => msg!("tally-game", count),
            Self::Book => msg!("tally-book", count),
            Self::Task => msg!("tally-task", count),
            Self::Setting => return None,
        })
    }

    /// Its activity, and its English name in the singular and the plural. Settings aren't listed.
    fn wording(self) -> Option<(Activity, &'static str, &'static str)> {
        Some(match self {
            Self::Best => (Activity::Quiz, "best score", "best scores"),
            Self::Run => (Activity::Quiz, "run in progress", "runs in progress"),
            Self::WaitingScore => (Activity::Quiz, "score waiting to be sent", "scores waiting to be sent"),
            Self::Daily => (Activity::Quiz, "daily", "dailies"),
            Self::Challenge => (Activity::Quiz, "challenge", "challenges"),
            Self::Map => (Activity::Quiz, "map", "maps"),
            Self::Reading => (Activity::Quiz, "No spoilers setting", "No spoilers settings"),
            Self::Set => (Activity::GuessIt, "set", "sets"),
            Self::Draft => (Activity::GuessIt, "draft", "drafts"),
            Self::Recording => (Activity::GuessIt, "recording", "recordings"),
            Self::Game => (Activity::GuessIt, "game in progress", "games in progress"),
            Self::Book => (Activity::Study, "book", "books"),
            Self::Task => (Activity::Study, "completed task", "completed tasks"),
            Self::Setting => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<Kind, usize>);

impl Tally {
    /// Recordings are counted by the sets that play them, so their bytes need not be there.
    pub fn of(Holdings { records, sets }: &Holdings) -> Self {
        let mut tally = Self::of_study(&Memory::from(records.clone()));
        records.iter().map(|(key, text)| rules::contents(key, text)).for_each(|(kind, count)| tally.add(kind, count));
        tally.add(Kind::Set, sets.saved.len());
        tally.add(Kind::Draft, sets.drafts.len());
        tally.add(Kind::Recording, sets.clip_names().len());
        tally
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each count, such as "2 sets".
    pub fn messages(&self, wanted: Activity) -> impl Iterator<Item = Message> {
        let is_wanted = move |kind: Kind| kind.wording().is_some_and(|(activity, ..)| activity == wanted);
        self.0.iter().filter(move |(kind, _)| is_wanted(**kind)).filter_map(|(kind, &count)| kind.message(count))
    }

    /// Each count with its noun, in English. Pages use [`Self::messages`].
    pub fn of_activity(&self, wanted: Activity) -> impl Iterator<Item = (usize, &'static str)> {
        self.0.iter().filter_map(move |(kind, &count)| {
            let (activity, one, several) = kind.wording()?;
            (activity == wanted).then_some((count, if count == 1 { one } else { several }))
        })
    }

    pub(super) fn of_study(store: &dyn Store) -> Self {
        let mut tally = Self::default();
        tally.add(Kind::Book, Shelf(store).books().map_or(0, |books| books.len()));
        tally.add(Kind::Task, Shelf(store).done_count());
        tally
    }

    pub(super) fn add(&mut self, kind: Kind, count: usize) {
        if count > 0 {
            *self.0.entry(kind).or_default() += count;
        }
    }

    pub(super) fn add_increase(&mut self, before: &Self, after: &Self) {
        for (&kind, count) in &after.0 {
            self.add(kind, count.saturating_sub(before.0.get(&kind).copied().unwrap_or(0)));
        }
    }
}
