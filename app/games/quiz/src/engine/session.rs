//! A run as a player has it: with its text, its clock, and a saved form that outlives a reload or a change of books.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Action, ENGINE_VERSION, Ending, Fingerprint, Level, Mode, Move, Phase, Place, Prompt, Record, Refused, Run,
    RunName, Seed, Setup, SetupError, Sheet, Standing, Token, WallTime, clock::Clock, kinds::words_left,
};
use crate::{
    catalog::{Series, has_boards},
    scores::BoardId,
};

pub const SAVED_RUN_VERSION: u32 = 1;
/// A longer run keeps its score and its last questions.
pub const MAX_RECORDS: usize = 1000;

/// All there is to keep of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub version: u32,
    pub engine: u32,
    pub series: String,
    pub fingerprint: Token,
    pub setup: Setup,
    /// The keys of the books in play, by which they are found again if the series changes.
    pub book_keys: Vec<String>,
    pub moves: Vec<Move>,
    /// Where the run stood when its books changed. The moves then start from there, and it can't be checked.
    pub carried: Option<Standing>,
    /// How many moves had been made each time that a question was passed over: for having been asked before the change,
    /// or for being a blank in an unread chapter, which only its text shows.
    skips: Vec<u32>,
    pub standing: Standing,
    /// The answered questions, oldest first.
    pub records: Vec<Record>,
    /// The open question's text, so that a reload shows it at once.
    prompt: Option<Prompt>,
    clock: Clock,
    /// In Pinpoint. After a change of books it has only the passages that were still to come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sheet: Option<Arc<Sheet>>,
}

impl SavedRun {
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint.into()
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_deref()
    }

    /// The Pinpoint level, or `None` if the run is not played by Pinpoint's rules.
    pub fn level(&self) -> Option<Level> {
        self.sheet().map(|sheet| sheet.level)
    }

    pub fn name(&self) -> RunName {
        self.setup.run_name_at(self.level())
    }

    /// Whether its score may go on a board.
    pub fn is_ranked(&self) -> bool {
        self.setup.is_ranked() && has_boards(&self.series) && self.level().is_none_or(|level| level == Level::Standard)
    }

    /// The board that it goes on, if it [is ranked](Self::is_ranked).
    pub fn board(&self) -> BoardId {
        self.level().map_or_else(|| BoardId::new(&self.series, self.setup.mode), |_| BoardId::pinpoint(&self.series))
    }

    /// Whether the player has done more than look at it.
    pub fn is_begun(&self) -> bool {
        !self.moves.is_empty() || self.carried.is_some()
    }

    /// When its last move was made. `None` while it waits for text.
    pub fn last_played(&self) -> Option<WallTime> {
        self.clock.running_since()
    }

    /// The run as its clock has ended it, if that has run out by `now`.
    pub(crate) fn timed_out(self, now: WallTime) -> Option<Self> {
        let limit = self.setup.rules().ending.time_limit().filter(|&limit| self.clock.played(now) >= limit)?;
        Some(self.ended(limit, Ending::Time))
    }

    /// The run as "End run" leaves it.
    pub(crate) fn stopped(self) -> Self {
        let at = self.standing.at;
        self.ended(at, Ending::Stopped)
    }

    /// Ends the run. No books are needed for that, since ending a run changes no score.
    fn ended(mut self, at: u32, unless_decided: Ending) -> Self {
        self.moves.push(Move { at, action: Action::End });
        self.standing.ending.get_or_insert(unless_decided);
        self.standing.at = at;
        self.prompt = None;
        self
    }

    /// Whether its setup and moves give this very run on the series as it is now.
    pub fn fits(&self, series: &Series) -> bool {
        self.engine == ENGINE_VERSION && self.fingerprint() == series.manifest.fingerprint()
    }
}

#[derive(Debug)]
pub struct Session {
    series: Arc<Series>,
    run: Run,
    saved: SavedRun,
}

impl Session {
    /// Starts a run on the whole series. Only Specific Books heeds `ticked`, the keys of the books to play on.
    pub fn start(series: Arc<Series>, mode: Mode, seed: Token, ticked: &[String]) -> Result<Self, SetupError> {
        let setup = Setup::new(&series, mode, seed, ticked, None);
        Self::begin(series, setup)
    }

    pub fn begin(series: Arc<Series>, setup: Setup) -> Result<Self, SetupError> {
        Self::begin_with(series, setup, None)
    }

    /// Begins a session. If a sheet is given, the run is Pinpoint, and has all its text from the start.
    pub fn begin_with(series: Arc<Series>, setup: Setup, sheet: Option<Arc<Sheet>>) -> Result<Self, SetupError> {
        let books = setup.books.iter().filter_map(|&index| series.books.get(index as usize));
        let book_keys = books.map(|book| book.key.clone()).collect();
        let run = Run::with_sheet(Arc::new(series.manifest.clone()), setup.clone(), sheet.clone())?;
        let saved = SavedRun {
            version: SAVED_RUN_VERSION,
            engine: ENGINE_VERSION,
            series: series.id.clone(),
            fingerprint: series.manifest.fingerprint,
            setup,
            book_keys,
            moves: Vec::new(),
            carried: None,
            skips: Vec::new(),
            standing: Standing::default(),
            records: Vec::new(),
            prompt: None,
            clock: Clock::default(),
            sheet,
        };
        let mut session = Self { series, run, saved };
        session.read_sheet();
        Ok(session)
    }

    /// Picks a saved run up again. If its books have changed, it keeps its score and goes on with the new ones.
    /// It fails only when they have nothing to ask; the saved run then still has its score and records.
    ///
    /// A No spoilers limit counts the old chapters, so on changed books it allows none. See [`Self::resume_within`].
    pub fn resume(series: Arc<Series>, saved: &SavedRun, now: WallTime) -> Result<Self, SetupError> {
        let has_changed = saved.fingerprint() != series.manifest.fingerprint();
        let read = saved.setup.read.clone().map(|read| if has_changed { Vec::new() } else { read });
        Self::resume_within(series, saved, read, now)
    }

    /// Like [`Self::resume`], for a player who has now `read` this much. A round can't go on once either has changed.
    pub fn resume_within(
        series: Arc<Series>,
        saved: &SavedRun,
        read: Option<Vec<u32>>,
        now: WallTime,
    ) -> Result<Self, SetupError> {
        let fits = saved.fits(&series) && saved.setup.read == read;
        if let Some(run) = fits.then(|| play_again(&series, saved)).flatten() {
            return Ok(Self { series, run, saved: saved.clone() });
        }
        if saved.setup.round.is_some() {
            return Err(SetupError::WrongBooks);
        }
        // Another seed, or books that changed only a little would deal the same questions again.
        let seed = Seed::new(saved.setup.seed().bits().wrapping_add(1));
        let setup = Setup::seeded(&series, saved.setup.mode, seed, &saved.book_keys, read);
        let to_come = saved.sheet().map(|sheet| {
            let mut sheet = sheet.within(&series, &setup);
            sheet.clues.retain(|clue| saved.records.iter().all(|record| record.prompt != clue.prompt()));
            Arc::new(sheet)
        });
        let mut session = Self::begin_with(series, setup, to_come)?;
        session.run = session.run.carrying(saved.standing);
        session.saved.carried = Some(saved.standing);
        session.saved.records.clone_from(&saved.records);
        session.saved.clock = saved.clock;
        session.settle(now);
        Ok(session)
    }

    /// The place whose text the run is waiting for. The clock rests until it is [supplied](Self::supply).
    pub fn wanted(&self) -> Option<Place> {
        (self.saved.prompt.is_none() && self.run.phase() != Phase::Over).then(|| self.run.question().place)
    }

    pub fn supply(&mut self, place: Place, prompt: Prompt, now: WallTime) {
        if self.wanted() != Some(place) {
            return;
        }
        let was_asked =
            self.saved.carried.is_some() && self.saved.records.iter().any(|record| record.prompt.has_text_of(&prompt));
        let is_unread =
            matches!(prompt, Prompt::Blank { chapter, .. } if chapter >= self.saved.setup.chapters_read(place.book));
        if was_asked || is_unread {
            self.saved.skips.push(self.saved.moves.len() as u32);
            self.run.deal();
        } else {
            self.saved.prompt = Some(prompt);
        }
        self.settle(now);
    }

    /// Makes a move. Once the clock has run out, any move ends the run instead.
    pub fn act(&mut self, action: Action, now: WallTime) -> Result<(), Refused> {
        let played = self.saved.clock.played(now).max(self.run.standing().at);
        let next = match self.run.rules().ending.time_limit().zip(self.time_left(now)) {
            Some((limit, 0)) => Move { at: limit, action: Action::End },
            _ => Move { at: played, action },
        };
        let behaviour = self.run.rules().kind.behaviour();
        let allowed = next.action == Action::End
            || self.prompt().is_some_and(|prompt| behaviour.text_allows(self.run.question(), prompt, &next.action));
        if !allowed {
            return Err(Refused::OutOfTurn);
        }
        let answered = self.run.answers().len();
        self.run.apply(&next)?;
        if let (Some(answer), Some(prompt)) = (self.run.answers().get(answered), &self.saved.prompt) {
            self.saved.records.extend(self.run.record(&self.series, answer, prompt.clone()));
            self.saved.records.drain(..self.saved.records.len().saturating_sub(MAX_RECORDS));
        }
        if matches!(next.action, Action::Next | Action::End) {
            self.saved.prompt = None;
        }
        self.saved.moves.push(next);
        self.read_sheet();
        self.settle(now);
        Ok(())
    }

    fn read_sheet(&mut self) {
        if let Some(clue) = self.wanted().and_then(|place| self.run.sheet()?.clue(place)) {
            self.saved.prompt = Some(clue.prompt());
        }
    }

    fn settle(&mut self, now: WallTime) {
        self.saved.standing = self.run.standing();
        self.saved.clock.set_running(self.saved.prompt.is_some(), now);
    }

    /// The milliseconds left, where the rules have a time limit.
    pub fn time_left(&self, now: WallTime) -> Option<u32> {
        Some(self.run.rules().ending.time_limit()?.saturating_sub(self.saved.clock.played(now)))
    }

    /// As much of the passage as the player may see now.
    pub fn shown_passage(&self) -> Option<&str> {
        self.run.shown_of(self.prompt()?)
    }

    /// How many words Minimum Context still hides.
    pub fn words_left(&self) -> u32 {
        self.prompt().map_or(0, |prompt| words_left(self.run.question(), prompt))
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.saved.prompt.as_ref()
    }

    pub fn mode(&self) -> Mode {
        self.saved.setup.mode
    }

    pub fn series(&self) -> &Arc<Series> {
        &self.series
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn saved(&self) -> &SavedRun {
        &self.saved
    }
}

fn play_again(series: &Series, saved: &SavedRun) -> Option<Run> {
    let run = Run::with_sheet(Arc::new(series.manifest.clone()), saved.setup.clone(), saved.sheet.clone()).ok()?;
    let mut run = run.carrying(saved.carried.unwrap_or_default());
    let mut skips = saved.skips.iter().peekable();
    for made in 0..=saved.moves.len() {
        while skips.next_if(|&&before| before as usize == made).is_some() {
            run.deal();
        }
        if let Some(next) = saved.moves.get(made) {
            run.apply(next).ok()?;
        }
    }
    Some(run)
}
