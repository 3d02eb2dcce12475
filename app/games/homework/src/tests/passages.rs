use oracle_quiz::engine::{Action, MAX_CLUES, PinStep, PinView, QuestionView};

use super::*;
use crate::{
    Score, Work,
    calls::{Position, Pupil, Step},
};

/// A pupil's work on two passages of the whole novel.
struct Desk {
    task: Task,
    work: Work,
}

impl Desk {
    fn new() -> Self {
        Self { task: passages_of(0, CHAPTERS - 1, 2).unwrap(), work: Work::default() }
    }

    fn position(&self) -> Position {
        self.work.position(&self.task, KEY, Some(NOW + DAY))
    }

    fn question(&self) -> PinView {
        let Some(QuestionView::Pin(pin)) = self.position().run.unwrap().question else { panic!("no pin is asked for") };
        pin
    }

    fn next_step(&self, action: Action) -> Step {
        let Position { attempt, moves, .. } = self.position();
        Step { pupil: Pupil { homework: Token(9), key: KEY }, attempt, number: moves, action }
    }

    fn send(&mut self, step: &Step, now: Millis) -> Result<(), HomeworkError> {
        self.work.step(&self.task, step, now)
    }

    /// A wrong pin is half the book away, and scores nothing.
    fn answer(&mut self, is_right: bool, now: Millis) {
        let truth: u32 = self.question().text[..1].parse().unwrap();
        let chapter = if is_right { truth } else { (truth + CHAPTERS / 2) % CHAPTERS };
        for action in [Action::PickChapter(chapter), Action::Next] {
            let step = self.next_step(action);
            self.send(&step, now).unwrap();
        }
    }
}

#[test]
fn the_passages_and_the_strip_keep_to_the_range() {
    let desk = Desk { task: passages_of(2, 3, 10).unwrap(), work: Work::default() };
    let questions = desk.task.questions();
    assert_eq!((desk.task.title(), questions.len()), ("Novel", 10));
    for question in questions {
        assert!(question.text.starts_with(['2', '3']), "{}", question.text);
        assert_eq!(question.chapter, Some(format!("Chapter {}", &question.text[..1])));
    }
    let PinStep::Strip(strip) = desk.question().step else { panic!("the book is asked for") };
    assert_eq!(strip.chapters.into_iter().map(|chapter| chapter.title).collect::<Vec<_>>(), ["Chapter 2", "Chapter 3"]);
}

#[test]
fn what_cannot_be_asked_is_refused_and_not_shortened() {
    assert!(matches!(passages_of(2, 3, 11), Err(HomeworkError::TooFewPassages(10))));
    assert!(matches!(passages_of(2, 2, 1), Err(HomeworkError::OneChapter)));
    for count in [0, MAX_CLUES + 1] {
        assert!(matches!(passages_of(0, 5, count), Err(HomeworkError::PassageCount)));
    }
}

#[test]
fn a_pupil_is_sent_neither_the_answer_nor_any_text_ahead() {
    let desk = Desk::new();
    let (sent, questions) = (serde_json::to_string(&desk.position()).unwrap(), desk.task.questions());
    assert!(sent.contains(&questions[0].text));
    for hidden in [questions[1].text.as_str(), "Earlier.", "Later.", "spot"] {
        assert!(!sent.contains(hidden), "{hidden}");
    }
}

#[test]
fn a_repeated_or_refused_move_changes_nothing() {
    let mut desk = Desk::new();
    let first = desk.next_step(Action::PickChapter(0));
    desk.send(&first, NOW).unwrap();
    let before = desk.work.clone();
    desk.send(&first, NOW + 1).unwrap();
    for action in [Action::PickChapter(1), Action::End] {
        let step = desk.next_step(action);
        assert!(desk.send(&step, NOW + 1).is_err());
    }
    assert_eq!(desk.work, before);
}

#[test]
fn the_first_attempt_counts_and_later_ones_are_practice() {
    let mut desk = Desk::new();
    desk.answer(true, NOW);
    desk.work.practise();
    desk.answer(false, NOW);
    let done = desk.position();
    assert_eq!((done.score, done.is_late, done.run), (Some(Score { points: 100, out_of: 200 }), false, None));

    desk.work.practise();
    desk.answer(true, NOW + 2 * DAY);
    desk.answer(true, NOW + 2 * DAY);
    let practised = desk.position();
    assert_eq!((practised.practice, practised.score, practised.is_late), (Some(200), done.score, false));
}

#[test]
fn a_new_try_counts_in_place_of_the_first_and_may_be_late() {
    let mut desk = Desk::new();
    let stale = desk.next_step(Action::PickChapter(0));
    desk.answer(false, NOW);
    desk.answer(true, NOW);
    desk.work.allow_new_try();
    desk.send(&stale, NOW).unwrap();
    assert!(!desk.work.has_begun());

    desk.answer(true, NOW);
    desk.answer(true, NOW + DAY + 1);
    assert_eq!((desk.work.points(), desk.position().is_late), (200, true));
    assert_eq!(desk.work.earlier, [100]);
}

#[test]
fn the_time_leaves_out_breaks() {
    let mut desk = Desk::new();
    desk.work.begin(NOW);
    desk.answer(true, NOW + 20_000);
    desk.work.begin(NOW + DAY);
    assert_eq!(desk.work.millis, 20_000);
    desk.answer(true, NOW + 2 * DAY);
    assert_eq!(desk.work.millis, 20_000 + 5 * 60_000);
}

#[test]
fn giving_a_classmates_name_shows_nothing_of_their_result() {
    let mut desk = Desk::new();
    desk.answer(true, NOW);
    desk.answer(true, NOW);
    let seen = desk.work.position(&desk.task, Token(2), Some(0));
    assert_eq!((seen.is_finished, seen.is_late, seen.score, seen.run), (true, false, None, None));
}
