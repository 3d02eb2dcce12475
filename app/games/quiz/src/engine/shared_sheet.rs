//! One sheet of Pinpoint passages, shared by many players. Only their moves on each question differ.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Action, ClockView, FeedbackView, Manifest, Move, Naming, Order, Phase, PinStep, PinView, Points, Prompt,
    QuestionView, Record, Refused, Run, RunView, Setup, SetupError, Sheet, kinds::MAX_SEARCHED_BOOKS,
};
use crate::catalog::Series;

/// A sheet that many play. It holds all that its questions need, so it stays the same when the books change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Parts")]
pub struct SharedSheet {
    series: Arc<Series>,
    setup: Setup,
    sheet: Arc<Sheet>,
    #[serde(skip)]
    manifest: Arc<Manifest>,
}

#[derive(Deserialize)]
struct Parts {
    series: Arc<Series>,
    setup: Setup,
    sheet: Arc<Sheet>,
}

/// One player at one question.
#[derive(Debug)]
pub struct Attempt<'a> {
    shared: &'a SharedSheet,
    run: Run,
    number: u32,
    last: Option<Action>,
}

/// Attempts at one question that have the same look have the same [`Attempt::question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    is_judged: bool,
    was_wrong_book: Option<bool>,
    shown_more: u32,
}

impl TryFrom<Parts> for SharedSheet {
    type Error = SetupError;

    fn try_from(Parts { series, setup, sheet }: Parts) -> Result<Self, SetupError> {
        let manifest = Arc::new(series.manifest.clone());
        Run::with_sheet(manifest.clone(), setup.clone(), Some(sheet.clone()))?;
        Ok(Self { series, setup, sheet, manifest })
    }
}

impl SharedSheet {
    pub fn new(series: &Series, order: &Order, sheet: Sheet) -> Result<Self, SetupError> {
        let mut series = Series { problems: Vec::new(), ..series.clone() };
        let setup = order.setup(&series);
        for (index, book) in (0..).zip(&mut series.manifest.books) {
            // Only dealing needs these, and they are most of a manifest.
            (book.blanks, book.dropped) = (Vec::new(), Vec::new());
            if setup.books.len() > MAX_SEARCHED_BOOKS && sheet.clues.iter().all(|clue| clue.place.book != index) {
                book.chapters = Vec::new();
            }
        }
        Parts { setup, series: Arc::new(series), sheet: Arc::new(sheet) }.try_into()
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn is_in_play(&self, book: u32) -> bool {
        self.setup.books.contains(&book)
    }

    /// How many questions it has.
    pub fn length(&self) -> u32 {
        self.sheet.clues.len() as u32
    }

    /// The attempt at question `number` (counted from one), as it stands after these moves.
    pub fn attempt(&self, number: u32, moves: &[Action]) -> Result<Attempt<'_>, Refused> {
        let run = Run::with_sheet(self.manifest.clone(), self.setup.clone(), Some(self.sheet.clone()));
        let mut run = run.ok().filter(|_| (1..=self.length()).contains(&number)).ok_or(Refused::Over)?;
        (1..number).for_each(|_| run.deal());
        let mut attempt = Attempt { shared: self, run, number, last: None };
        moves.iter().try_for_each(|action| attempt.act(action.clone()))?;
        Ok(attempt)
    }
}

impl Attempt<'_> {
    /// A player can neither leave the question nor end the game.
    pub fn act(&mut self, action: Action) -> Result<(), Refused> {
        if matches!(action, Action::Next | Action::End) {
            return Err(Refused::OutOfTurn);
        }
        self.run.apply(&Move { at: 0, action: action.clone() })?;
        self.last = Some(action);
        Ok(())
    }

    /// Judges it as it stands. With no answer, the time has run out.
    pub fn closed(mut self) -> Self {
        self.run.leave_unanswered();
        self
    }

    /// The record of this attempt. `None` until the answer has been judged.
    pub fn record(&self) -> Option<Record> {
        self.run.record(self.shared.series(), self.run.answers().last()?, self.prompt()?)
    }

    pub fn language(&self) -> Option<String> {
        self.shared.series.books.get(self.run.question().place.book as usize)?.language.clone()
    }

    pub fn look(&self) -> Look {
        let question = self.run.question();
        Look {
            is_judged: self.run.phase() == Phase::Feedback,
            was_wrong_book: question.picked_book.map(|_| question.has_wrong_book()),
            shown_more: question.shown_more(),
        }
    }

    pub fn question(&self) -> Option<QuestionView> {
        let mut view = self.run.rules().kind.behaviour().view(self.shared.series(), &self.run, &self.prompt()?)?;
        if let QuestionView::Pin(PinView { step: PinStep::Strip(strip), .. }) = &mut view
            && self.run.question().picked_book.is_none()
        {
            strip.naming = Naming::Skipped;
        }
        Some(view)
    }

    /// The play screen's view, but for its [question](Self::question).
    pub fn view(&self, score: Points, clock: Option<ClockView>) -> RunView {
        let (series, rules) = (self.shared.series(), self.run.rules());
        let feedback = self.record().map(|record| FeedbackView {
            is_last: self.number == self.shared.length(),
            pause_ms: rules.feedback_ms(record.outcome.scores()),
            can_wait: true,
            record,
        });
        let news = match &feedback {
            Some(feedback) => Some(feedback.record.pin_spoken(score)),
            None => self.prompt().and_then(|text| rules.kind.behaviour().news(&self.run, &text, self.last.as_ref())),
        };
        RunView {
            series_id: series.id.clone(),
            series_name: series.name.clone(),
            name: self.shared.setup.run_name_at(Some(self.shared.sheet.level)),
            kind: rules.kind,
            score,
            number: self.number,
            length: Some(self.shared.length()),
            clock,
            lives: None,
            may_end: false,
            question: None,
            language: self.language(),
            feedback,
            news,
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(self.shared.sheet.clue(self.run.question().place)?.prompt())
    }
}

impl ClockView {
    pub const fn running(limit: u32, left: u32) -> Self {
        Self { limit, left, is_running: true }
    }
}
