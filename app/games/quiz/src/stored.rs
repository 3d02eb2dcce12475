//! All that the quiz keeps in a browser.

use oracle_common::{
    outbox::Parcels,
    store::Store,
    stored::{Entry, Format, Key, Stored},
};
use serde::{Deserialize, Serialize};

use crate::{
    catalog::{is_own, slug},
    challenge::Ledger,
    daily::Diary,
    engine::{Level, Mode, Points, Reading, SAVED_RUN_VERSION, SavedRun, Seed},
    history::History,
    play::Slot,
    scores::{Receipt, SUBMISSION_VERSION, Submission},
};

pub const ALL: &[Entry] = &[
    Entry::of::<PlayerName>(),
    Entry::of::<LastSeries>(),
    Entry::of::<WaitsAfterAnswer>(),
    Entry::of::<LastLevel>(),
    Entry::of::<TickedBooks>(),
    Entry::of::<SeriesOfFile>(),
    Entry::of::<crate::own::SeriesTrace>(),
    Entry::of::<crate::own::LastChange>(),
    Entry::of::<Best>(),
    Entry::of::<FirstSiteBest>(),
    Entry::of::<RunInProgress>(),
    Entry::of::<LastRun>(),
    Entry::of::<WaitingScore>(),
    Entry::of::<LastReceipt>(),
    Entry::of::<ReadSoFar>(),
    Entry::of::<crate::spoilers::AcceptedSpoilers>(),
    Entry::of::<Answers>(),
    Entry::of::<Dailies>(),
    Entry::of::<Challenges>(),
    Entry::of::<Parcels>(),
    Entry::of::<UnnamedBest>(),
    Entry::of::<ChallengeName>(),
    Entry::of::<ReportedQuestions>(),
];

pub struct PlayerName;

impl Stored for PlayerName {
    type Value = String;
    const KEY: &'static str = "chapterOracle_name";
    const FORMAT: Format<String> = Format::TEXT;
}

/// The id of the series that was played last.
pub struct LastSeries;

impl Stored for LastSeries {
    type Value = String;
    const KEY: &'static str = "chapterOracle_series";
    const FORMAT: Format<String> = Format::TEXT;
}

/// Whether feedback waits for the player.
pub struct WaitsAfterAnswer;

impl Stored for WaitsAfterAnswer {
    type Value = bool;
    const KEY: &'static str = "chapterOracle_wait";
}

/// The level of Pinpoint that was chosen last.
pub struct LastLevel;

impl Stored for LastLevel {
    type Value = Level;
    const KEY: &'static str = "chapterOracle_level";
}

/// By series, the keys of the books ticked for Specific Books.
pub struct TickedBooks;

impl Stored for TickedBooks {
    type Value = Vec<String>;
    const KEY: &'static str = "chapterOracle_pick:*";
}

/// The id of the player's own series that a file was added to.
pub struct SeriesOfFile;

impl SeriesOfFile {
    pub fn of(name: &str, size: u64) -> Key<Self> {
        Key::new(&format!("{size}:{name}"))
    }
}

impl Stored for SeriesOfFile {
    type Value = String;
    const KEY: &'static str = "chapterOracle_own:*";
    const FORMAT: Format<String> = Format::TEXT;
}

fn slot_id(series: &str, slot: Slot) -> String {
    format!("{series}:{}", slot.id())
}

pub struct Best;

impl Best {
    pub fn of(series: &str, slot: Slot) -> Key<Self> {
        Key::new(&slot_id(series, slot))
    }
}

impl Stored for Best {
    type Value = Points;
    const KEY: &'static str = "chapterOracle_hs:*";

    fn merge(mine: &mut Points, theirs: Points) {
        *mine = theirs.max(*mine);
    }
}

/// A best that the original site left. It knew one series and three modes.
pub struct FirstSiteBest;

impl FirstSiteBest {
    pub fn of(series: &str, slot: Slot) -> Option<Key<Self>> {
        let id = match slot {
            Slot::Mode(Mode::Normal) => "",
            Slot::Mode(Mode::Timed) => "_timed",
            Slot::Mode(Mode::Minimum) => "_minimum",
            _ => return None,
        };
        (slug(series) == "harrypotter").then(|| Key::new(id))
    }
}

impl Stored for FirstSiteBest {
    type Value = Points;
    const KEY: &'static str = "hpOracle_hs*";

    fn merge(mine: &mut Points, theirs: Points) {
        Best::merge(mine, theirs);
    }
}

pub struct RunInProgress;

impl RunInProgress {
    pub fn of(series: &str, slot: Slot) -> Key<Self> {
        Key::new(&slot_id(series, slot))
    }

    /// A series' unfinished dailies and challenges: days from the archive first, and the latest daily last.
    pub fn puzzles(series: &str, store: &dyn Store) -> Vec<Key<Self>> {
        let prefix = format!("{series}:puzzle:");
        Key::all_in(store).into_iter().filter(|key| key.id().starts_with(&prefix)).collect()
    }
}

impl Stored for RunInProgress {
    type Value = SavedRun;
    const KEY: &'static str = "chapterOracle_run:*";
    const VERSION: u32 = SAVED_RUN_VERSION;

    /// Only the same run, played further. Another would end the one that is being played here.
    fn merge(mine: &mut SavedRun, theirs: SavedRun) {
        if theirs.setup == mine.setup && theirs.moves.starts_with(&mine.moves) && theirs.moves != mine.moves {
            *mine = theirs;
        }
    }

    fn is_sound(id: &str, run: &SavedRun) -> bool {
        let slot = Slot::of_run(run);
        let is_in = |slot| id == slot_id(&run.series, slot);
        is_in(slot) || matches!(slot, Slot::Daily(day) if is_in(Slot::Archive(day)))
    }

    /// A run on the player's own books holds passages of them, so it stays where the books are.
    fn is_private(run: &SavedRun) -> bool {
        is_own(&run.series)
    }

    /// A run from elsewhere is outdated if it is the run that last ended in this browser.
    fn is_outdated(theirs: &SavedRun, here: &dyn Store) -> bool {
        matches!(LastRun::key().read(here), Ok(Some(last)) if last.run.setup == theirs.setup)
    }
}

/// What the end screen shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FinishedRun {
    pub run: SavedRun,
    pub previous_best: Option<Points>,
}

/// The run that ended last, of any series and mode. It has the version of its run.
pub struct LastRun;

impl Stored for LastRun {
    type Value = FinishedRun;
    const KEY: &'static str = "chapterOracle_lastRun";
    const VERSION: u32 = SAVED_RUN_VERSION;
    const FORMAT: Format<FinishedRun> = Format::json_versioned_by(version_of_run);

    fn is_private(last: &FinishedRun) -> bool {
        RunInProgress::is_private(&last.run)
    }
}

fn version_of_run(text: &str) -> u32 {
    #[derive(Deserialize)]
    struct Finished {
        run: Run,
    }
    #[derive(Deserialize)]
    struct Run {
        version: u32,
    }
    serde_json::from_str::<Finished>(text).map_or(1, |finished| finished.run.version)
}

/// A score that the first release had yet to send. The app moves it into the outbox.
pub struct WaitingScore;

impl WaitingScore {
    pub fn of(seed: Seed) -> Key<Self> {
        Key::new(&seed.to_string())
    }
}

impl Stored for WaitingScore {
    type Value = Submission;
    const KEY: &'static str = "chapterOracle_waitingScore:*";
    const VERSION: u32 = SUBMISSION_VERSION;
}

/// By board, the best run that ended before the player had a name.
pub struct UnnamedBest;

impl UnnamedBest {
    pub fn of(run: &SavedRun) -> Key<Self> {
        Key::new(&slot_id(&run.series, Slot::of_run(run)))
    }
}

impl Stored for UnnamedBest {
    type Value = SavedRun;
    const KEY: &'static str = "chapterOracle_unnamedBest:*";
    const VERSION: u32 = SAVED_RUN_VERSION;
    const TRAVELS: bool = false;

    fn migrate(from: u32, text: &str) -> Option<String> {
        RunInProgress::migrate(from, text)
    }
}

/// By challenge, the name that the player gave for a run that isn't over. It is empty if they chose to give none.
pub struct ChallengeName;

impl Stored for ChallengeName {
    type Value = String;
    const KEY: &'static str = "chapterOracle_challengeName:*";
    const FORMAT: Format<String> = Format::TEXT;
}

/// The questions that were reported from this browser, the latest last.
pub struct ReportedQuestions;

impl ReportedQuestions {
    const KEPT: usize = 500;

    pub fn add(reported: &mut Vec<String>, question: String) {
        if !reported.contains(&question) {
            reported.push(question);
            reported.drain(..reported.len().saturating_sub(Self::KEPT));
        }
    }
}

impl Stored for ReportedQuestions {
    type Value = Vec<String>;
    const KEY: &'static str = "chapterOracle_reported";
    const TRAVELS: bool = false;
}

pub struct LastReceipt;

impl Stored for LastReceipt {
    type Value = Receipt;
    const KEY: &'static str = "chapterOracle_lastReceipt";
}

/// Stores how far the player has read in each series. Nothing is stored while No spoilers is off.
pub struct ReadSoFar;

impl Stored for ReadSoFar {
    type Value = Reading;
    const KEY: &'static str = "chapterOracle_reading:*";

    fn merge(mine: &mut Reading, theirs: Reading) {
        mine.merge(theirs);
    }
}

/// Stores the player's answers for each series. The map and Practice are made from them.
pub struct Answers;

impl Stored for Answers {
    type Value = History;
    const KEY: &'static str = "chapterOracle_history:*";

    fn merge(mine: &mut History, theirs: History) {
        mine.merge(theirs);
    }
}

/// By series.
pub struct Dailies;

impl Stored for Dailies {
    type Value = Diary;
    const KEY: &'static str = "chapterOracle_daily:*";

    fn merge(mine: &mut Diary, theirs: Diary) {
        mine.merge(theirs);
    }

    fn count(diary: &Diary) -> usize {
        diary.day_count()
    }
}

pub struct Challenges;

impl Stored for Challenges {
    type Value = Ledger;
    const KEY: &'static str = "chapterOracle_challenges";

    fn merge(mine: &mut Ledger, theirs: Ledger) {
        mine.merge(theirs);
    }

    fn count(ledger: &Ledger) -> usize {
        ledger.count()
    }
}

/// Removes all that is kept of one of the player's own series. Its id is random, so nothing else contains it.
pub fn forget_series(store: &dyn Store, id: &str) {
    if matches!(LastRun::key().read(store), Ok(Some(last)) if last.run.series.starts_with(id)) {
        store.remove(LastRun::KEY);
    }
    for (key, _) in store.records().iter().filter(|(key, text)| key.contains(id) || *text == id) {
        store.remove(key);
    }
}
