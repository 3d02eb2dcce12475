//! All that the play screen is given. It holds no answer until one has been judged, so a server can send it.

use oracle_common::language::TextLanguage;
use oracle_words::Message;
use serde::{Deserialize, Serialize};

use super::{Choice, EndRule, Occasion, Phase, Points, QuestionKind, QuestionView, Record, RunName, Session, WallTime};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunView {
    pub series_id: String,
    pub series_name: String,
    pub name: RunName,
    pub kind: QuestionKind,
    pub score: Points,
    /// Which question this is, from one.
    pub number: u32,
    /// How many there are, in a round that nothing ends early.
    pub length: Option<u32>,
    pub clock: Option<ClockView>,
    pub lives: Option<LivesView>,
    /// Whether to offer [`Action::End`](super::Action::End).
    pub may_end: bool,
    /// The question. `None` while its text is being fetched, and once the run is over.
    pub question: Option<QuestionView>,
    /// The tag of the language that the question is written in.
    pub language: Option<String>,
    pub feedback: Option<FeedbackView>,
    /// What a screen reader should say of the last move.
    pub news: Option<Message>,
}

/// The run's clock, in milliseconds, as it stood when the view was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClockView {
    pub limit: u32,
    pub left: u32,
    pub is_running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LivesView {
    pub total: u32,
    pub left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FeedbackView {
    pub record: Record,
    /// Whether the score comes next, and no other question.
    pub is_last: bool,
    pub(super) pause_ms: u32,
    /// Whether the player may choose to have it wait for them.
    pub(super) can_wait: bool,
}

impl RunView {
    pub fn text_language(&self) -> TextLanguage {
        TextLanguage::of(self.language.as_deref())
    }

    /// Gives the chapters on offer the words that an [abridged](crate::abridged) series lacks. `openings` has one item
    /// for each chapter of the question's book, or none if they haven't come.
    pub fn fill_openings(&mut self, openings: &[String]) {
        let choice = match &mut self.question {
            Some(QuestionView::Passage(view)) => view.choice.as_mut(),
            Some(QuestionView::WordByWord(view)) => view.choice.as_mut(),
            _ => None,
        };
        let Some(Choice::Chapter(offer)) = choice else { return };
        for (index, chapter) in offer.chapters.iter_mut().enumerate().filter(|(_, chapter)| chapter.is_abridged()) {
            chapter.opening = openings.get(index).cloned();
        }
    }
}

impl ClockView {
    /// The time left once the view is `age` milliseconds old.
    pub fn left_after(self, age: u64) -> u32 {
        let spent = if self.is_running { u32::try_from(age).unwrap_or(u32::MAX) } else { 0 };
        self.left.saturating_sub(spent)
    }
}

impl FeedbackView {
    /// After how many milliseconds it moves on by itself, given whether the player has asked it to wait.
    pub fn pause_ms(&self, asked_to_wait: bool) -> Option<u32> {
        (!(asked_to_wait && self.can_wait)).then_some(self.pause_ms)
    }
}

impl Session {
    pub fn view(&self, now: WallTime) -> RunView {
        let (series, run, saved) = (self.series(), self.run(), self.saved());
        let (setup, rules, standing) = (run.setup(), run.rules(), run.standing());
        let behaviour = rules.kind.behaviour();
        let is_answered = run.phase() == Phase::Feedback;
        let feedback = saved.records.last().filter(|_| is_answered).map(|record| FeedbackView {
            record: record.clone(),
            is_last: standing.ending.is_some(),
            pause_ms: rules.feedback_ms(record.outcome.scores()),
            can_wait: rules.ending.time_limit().is_none(),
        });
        let last_action = saved.moves.last().map(|last| &last.action);
        let news = match &feedback {
            Some(feedback) if run.sheet().is_some() => Some(feedback.record.pin_spoken(standing.score)),
            Some(feedback) => Some(feedback.record.spoken(standing.score)),
            None => self.prompt().and_then(|prompt| behaviour.news(run, prompt, last_action)),
        };
        let round = setup.round.as_ref().filter(|_| rules.ending == EndRule::LastQuestion);
        let on_sheet =
            run.sheet().map(|sheet| sheet.clues.len() as u32 + saved.carried.map_or(0, |carried| carried.asked));
        let clock = rules.ending.time_limit().zip(self.time_left(now));
        RunView {
            series_id: series.id.clone(),
            series_name: series.name.clone(),
            name: saved.name(),
            kind: rules.kind,
            score: standing.score,
            number: standing.asked.saturating_add((!is_answered).into()),
            length: on_sheet.or(round.map(|round| round.places.len() as u32)),
            clock: clock.map(|(limit, left)| ClockView { limit, left, is_running: self.prompt().is_some() }),
            lives: rules.ending.lives().map(|total| LivesView { total, left: run.lives() }),
            // A slip of the thumb must not spend the day's one attempt.
            may_end: !matches!(setup.occasion(), Some(Occasion::Daily(_))),
            question: self.prompt().and_then(|prompt| behaviour.view(series, run, prompt)),
            language: series.books.get(run.question().place.book as usize).and_then(|book| book.language.clone()),
            feedback,
            news,
        }
    }
}
