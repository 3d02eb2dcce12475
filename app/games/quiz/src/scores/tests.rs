use std::sync::Arc;

use oracle_epub::{Block, Book, Chapter};
use serde_json::{Value, json};

use super::*;
use crate::{
    catalog::{Series, SeriesBook},
    engine::{
        Action, MAX_RECORDS, Manifest, Mode, Move, Outcome, Phase, Place, Points, Prompt, QuizBook, Refused, SavedRun,
        Session, TIMED_MS, Token,
    },
};

fn post(changes: Value) -> Result<Score, ScoreError> {
    let mut body = json!({ "series": "Oz", "mode": "normal", "name": "Ada", "score": 1 });
    body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Score::from_json(body.to_string().as_bytes())
}

fn chapter_replay() -> Value {
    json!({
        "v": 1, "end": "wrong-book", "books": [{ "index": 4, "title": "One" }],
        "questions": [{
            "passage": "“<b>Où</b>?”", "book": 4, "chapter": "I", "pickedBook": 4, "pickedChapter": null,
            "result": "correct", "points": 1
        }]
    })
}

fn blank_replay(start: u32) -> Value {
    json!({
        "v": 1, "end": "lives", "books": [{ "index": 0, "title": "One" }],
        "questions": [{
            "passage": "🎻 “No,” Mara hissed.", "book": 0, "chapter": "I", "start": start, "answer": "hissed",
            "guess": "hised", "hint": false, "before": ["Then."], "after": [], "result": "typo", "points": 1
        }]
    })
}

#[test]
fn a_posted_score_is_refused_with_its_own_fault() {
    let cases = [
        (json!({ "series": 7 }), ScoreError::Series),
        (json!({ "mode": "zen" }), ScoreError::Mode),
        (json!({ "name": ["Ada"] }), NameError::Empty.into()),
        (json!({ "score": "3" }), ScoreError::Range),
        (json!({ "score": 0 }), ScoreError::Range),
        (json!({ "score": 1_000_001 }), ScoreError::Range),
        (json!({ "score": 1.5 }), ScoreError::Fraction),
        (json!({ "mode": "descriptor", "score": 1.25 }), ScoreError::Fraction),
        (json!({ "books": 2 }), ScoreError::BooksUnwanted),
        (json!({ "books": "2" }), ScoreError::BooksUnwanted),
        (json!({ "mode": "specific" }), ScoreError::BooksMissing),
        (json!({ "mode": "specific", "books": 501 }), ScoreError::BooksMissing),
        (json!({ "mode": "specific", "books": 1.5 }), ScoreError::BooksMissing),
    ];
    for (changes, fault) in cases {
        assert_eq!(post(changes.clone()), Err(fault), "{changes}");
    }
    assert_eq!(Score::from_json(b"[]"), Err(ScoreError::NotAnObject));
    assert!(matches!(Score::from_json(&b"[".repeat(100_000)), Err(ScoreError::NotJson(_))));
}

#[test]
fn scores_at_the_limits_are_taken() {
    assert_eq!(post(json!({ "score": 1e6, "books": null })).unwrap().points, MAX_SCORE);
    assert_eq!(post(json!({ "mode": "descriptor", "score": 0.5 })).unwrap().points, Points::HALF);
    assert_eq!(post(json!({ "mode": "specific", "books": 500 })).unwrap().books, Some(500));
}

#[test]
fn a_posted_score_cannot_call_itself_checked() {
    assert_eq!(post(json!({ "checked": true, "questions": 1 })).unwrap().checked_questions, None);
}

#[test]
fn a_replay_comes_back_without_the_fields_that_its_mode_does_not_know() {
    let mut sent = chapter_replay();
    sent["duration"] = json!(60);
    sent["admin"] = json!(true);
    sent["questions"][0]["timeLeft"] = json!(5);
    sent["questions"][0]["html"] = json!("<script>");
    sent.as_object_mut().unwrap().remove("v");
    assert_eq!(json!(post(json!({ "replay": sent })).unwrap().replay), chapter_replay());
}

#[test]
fn a_bad_replay_is_dropped_and_its_score_kept() {
    let faults = [
        ("/v", json!(2)),
        ("/end", json!("boredom")),
        ("/books", json!(vec![json!({ "index": 4, "title": "One" }); 501])),
        ("/questions/0/points", json!(2)),
        ("/questions/0/book", json!(0)),
        ("/questions/0/pickedBook", json!(0)),
        ("/questions/0/pickedChapter", json!(3)),
        ("/questions/0/result", json!("typo")),
        ("/questions/0/passage", json!("é".repeat(6001))),
        ("", blank_replay(14)),
    ];
    for (pointer, value) in faults {
        let mut replay = chapter_replay();
        *replay.pointer_mut(pointer).unwrap() = value;
        let score = post(json!({ "replay": replay })).unwrap();
        assert_eq!((score.points, score.replay), (Points::ONE, None), "{pointer}");
    }
}

#[test]
fn a_short_replay_cannot_claim_earlier_points() {
    let mut replay = chapter_replay();
    replay["earlier"] = json!({ "questions": 9, "points": 9 });
    assert_eq!(post(json!({ "score": 10, "replay": replay })).unwrap().replay, None);
}

#[test]
fn a_blank_is_found_by_utf16_units() {
    let replay = |start| post(json!({ "mode": "descriptor", "replay": blank_replay(start) })).unwrap().replay;
    assert_eq!(replay(14).unwrap().questions[0].around_blank(), Some(["🎻 “No,” Mara ", "hissed", "."]));
    // Inside the emoji, and past the end.
    assert_eq!([replay(1), replay(16), replay(u32::MAX)], [None, None, None]);
}

/// A series with its text, as both the browser and the server have it.
struct Shelf {
    series: Arc<Series>,
    books: Vec<QuizBook>,
}

impl Shelf {
    /// Each chapter has `paragraphs`, each of which opens with `lead` and has one blank.
    fn new(titles: &[&str], paragraphs: u32, lead: &str) -> Self {
        let chapter = |title: &str, chapter: u32| Chapter {
            title: format!("Chapter {chapter}"),
            blocks: (0..paragraphs)
                .map(|n| {
                    Block::paragraph(format!(
                        "“{lead} of {title} {chapter} {n},” Mara hissed. {}",
                        "So it went. ".repeat(9)
                    ))
                })
                .collect(),
            ..Chapter::default()
        };
        let book = |title: &&str| Book { chapters: vec![chapter(title, 1), chapter(title, 2)], ..Book::default() };
        let books: Vec<QuizBook> = titles.iter().map(book).map(QuizBook::new).collect();
        let listed =
            |title: &&str| SeriesBook { key: (*title).into(), title: (*title).into(), ..SeriesBook::default() };
        let series = Series {
            id: "Oz".into(),
            books: titles.iter().map(listed).collect(),
            manifest: Manifest::new(&books.iter().map(QuizBook::summary).collect::<Vec<_>>()),
            ..Series::default()
        };
        Self { series: Arc::new(series), books }
    }

    fn small() -> Self {
        Self::new(&["One", "Two", "Three"], 5, "🎻 Mind the stair")
    }

    fn prompts(&self, places: &[Place]) -> Option<Vec<Prompt>> {
        places.iter().map(|place| self.books[place.book as usize].prompt(place.kind, place.index)).collect()
    }

    fn start(&self, mode: Mode) -> Session {
        Session::start(self.series.clone(), mode, Token(7), &["One".into(), "Three".into()]).unwrap()
    }

    fn answer_rightly(&self, session: &mut Session, questions: usize) {
        for _ in 0..questions {
            while let Some(place) = session.wanted() {
                session.supply(place, self.prompts(&[place]).unwrap().remove(0), 0);
            }
            let place = session.run().question().place;
            if session.mode() == Mode::Minimum {
                session.act(Action::AddWord, 0).unwrap();
            }
            if session.run().phase() == Phase::Book {
                session.act(Action::PickBook(place.book), 0).unwrap();
            }
            let answer = match session.run().phase() {
                Phase::Blank => Action::Guess("hissed".into()),
                _ => Action::PickChapter(
                    self.series.manifest.books[place.book as usize].chapter_of(place.index).unwrap(),
                ),
            };
            session.act(answer, 0).unwrap();
            session.act(Action::Next, 0).unwrap();
        }
    }

    fn finished_run(&self, mode: Mode, questions: usize) -> Submission {
        let mut session = self.start(mode);
        self.answer_rightly(&mut session, questions);
        session.act(Action::End, 0).unwrap();
        submit(session.saved())
    }

    fn check(&self, submission: Submission) -> Result<Score, RunError> {
        submission.into_score(&self.series, |places| self.prompts(places))
    }
}

fn submit(run: &SavedRun) -> Submission {
    Submission::new(run, Name::new("Ada").unwrap())
}

#[test]
fn an_honest_run_is_checked_in_every_mode() {
    let shelf = Shelf::small();
    for mode in Mode::ALL {
        let sent = shelf.finished_run(mode, 3);
        let score = shelf.check(Submission { replay: None, ..sent.clone() }).unwrap();

        assert_eq!(score.points, Points::whole(if mode == Mode::Minimum { 3 * 19 } else { 3 }));
        assert_eq!((score.checked_questions, score.seed), (Some(3), Some(Token(7))));
        assert_eq!(score.books, (mode == Mode::Specific).then_some(2));
        assert_eq!(score.replay, sent.replay, "the server makes the replay that the app made");
        let replay = score.replay.unwrap();
        assert_eq!((replay.questions.len(), replay.end, replay.stopped), (3, ReplayEnd::Complete, true));
        match (mode, &replay.questions[0].response) {
            (Mode::Descriptor, _) => assert_eq!(replay.questions[0].around_blank().unwrap()[1], "hissed"),
            (_, Response::Pick { time_left, words, .. }) => {
                assert_eq!(*time_left, (mode == Mode::Timed).then_some(TIMED_MS));
                assert_eq!(*words, (mode == Mode::Minimum).then_some(2));
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_checked_run_gets_the_servers_text_whatever_it_sent() {
    let shelf = Shelf::small();
    let honest = shelf.finished_run(Mode::Normal, 1);
    let mut forged = honest.clone();
    forged.replay.as_mut().unwrap().questions[0].passage = "Buy my book.".into();

    assert_eq!(shelf.check(forged.clone()).unwrap().replay, honest.replay);
    let without_books = forged.into_score(&shelf.series, |_| None).unwrap();
    assert_eq!((without_books.checked_questions, without_books.replay), (Some(1), None));
}

#[test]
fn a_run_that_was_tampered_with_is_refused() {
    let shelf = Shelf::small();
    let tamper = |mode, change: fn(&mut Submission)| {
        let mut run = shelf.finished_run(mode, 2);
        change(&mut run);
        shelf.check(run).unwrap_err()
    };
    fn moves(run: &mut Submission) -> &mut Vec<Move> {
        run.moves.as_mut().unwrap()
    }

    assert_eq!(
        tamper(Mode::Normal, |run| run.score = Points::whole(3)),
        RunError::WrongScore { played: Points::whole(2), claimed: Points::whole(3) }
    );
    assert_eq!(
        tamper(Mode::Normal, |run| moves(run).push(Move { at: 0, action: Action::Next })),
        RunError::Move(Refused::Over)
    );
    assert_eq!(
        tamper(Mode::Timed, |run| moves(run).iter_mut().skip(4).for_each(|late| late.at = TIMED_MS + 1)),
        RunError::Move(Refused::TooLate)
    );
    assert_eq!(tamper(Mode::Normal, |run| moves(run).truncate(6)), RunError::Unfinished);
    assert!(matches!(tamper(Mode::Normal, |run| run.setup.books = vec![0]), RunError::Setup(_)));
}

#[test]
fn a_run_without_a_point_is_refused() {
    let shelf = Shelf::small();
    assert_eq!(shelf.check(shelf.finished_run(Mode::Normal, 0)), Err(ScoreError::Range.into()));
}

#[test]
fn a_run_whose_books_or_engine_changed_is_taken_unchecked() {
    let sent = Shelf::small().finished_run(Mode::Normal, 2);
    let older = Submission { engine: 0, ..sent.clone() };
    for score in [Shelf::new(&["One"], 5, "Other").check(sent.clone()), Shelf::small().check(older)] {
        let score = score.unwrap();
        assert_eq!((score.points, score.checked_questions), (Points::whole(2), None));
        assert_eq!(score.replay, sent.replay);
    }
}

#[test]
fn a_run_that_went_on_with_other_books_keeps_both_sets_of_titles() {
    let (old, new) = (Shelf::new(&["Old"], 5, "Then"), Shelf::new(&["New"], 5, "Now"));
    let mut session = old.start(Mode::Normal);
    old.answer_rightly(&mut session, 1);
    let mut session = Session::resume(new.series.clone(), session.saved(), 0).unwrap();
    new.answer_rightly(&mut session, 1);
    session.act(Action::End, 0).unwrap();

    let score = new.check(submit(session.saved())).unwrap();
    assert_eq!((score.points, score.checked_questions), (Points::whole(2), None));
    let replay = score.replay.unwrap();
    let titles: Vec<_> = replay.questions.iter().map(|question| replay.book_title(question.book).unwrap()).collect();
    assert_eq!(titles, ["Old", "New"]);
}

#[test]
fn a_timed_run_that_ran_out_ends_on_its_unanswered_question() {
    let shelf = Shelf::small();
    let mut session = shelf.start(Mode::Timed);
    shelf.answer_rightly(&mut session, 1);
    let place = session.wanted().unwrap();
    session.supply(place, shelf.prompts(&[place]).unwrap().remove(0), 0);
    session.act(Action::End, 61_000).unwrap();

    let replay = shelf.check(submit(session.saved())).unwrap().replay.unwrap();
    assert_eq!(
        (replay.end, replay.duration, replay.questions[1].result),
        (ReplayEnd::Time, Some(60), Outcome::Timeout)
    );
}

#[test]
fn a_very_long_run_keeps_its_score_and_its_last_questions() {
    let shelf = Shelf::new(&["One"], 510, &"Long ".repeat(300));
    let sent = shelf.finished_run(Mode::Normal, 1005);
    assert!(serde_json::to_string(&sent).unwrap().len() < MAX_BODY_BYTES);
    assert_eq!(sent.replay, None, "too large to send");

    let score = shelf.check(sent).unwrap();
    assert_eq!((score.points, score.checked_questions), (Points::whole(1005), Some(1005)));
    let replay = score.replay.unwrap();
    assert_eq!(replay.questions.len(), MAX_RECORDS);
    assert_eq!(replay.earlier, Some(Earlier { questions: 5, points: Points::whole(5) }));
}

#[test]
fn an_endless_sentence_is_cut_around_its_blank() {
    let shelf = Shelf::new(&["One"], 1, &"é🎻 ".repeat(3000));
    let replay = shelf.check(shelf.finished_run(Mode::Descriptor, 1)).unwrap().replay.unwrap();
    let [lead, word, _] = replay.questions[0].around_blank().unwrap();
    assert!(lead.ends_with(",” Mara ") && lead.len() > 11_000);
    assert_eq!(word, "hissed");
}

#[test]
fn a_waiting_score_of_the_first_format_is_still_read() {
    let kept = r#"{"version":1,"name":"Ada","series":"Oz","engine":1,"fingerprint":"00000000000000aa",
        "setup":{"mode":"specific","seed":"0000000000000007","books":[0,2]},
        "moves":[{"at":900,"action":{"pick-book":2}},{"at":1500,"action":{"pick-chapter":1}},{"at":1600,"action":"end"}],
        "score":1,"replay":null}"#;
    let score = Shelf::small().check(serde_json::from_str(kept).unwrap()).unwrap();
    assert_eq!((score.name.as_str(), score.points, score.books), ("Ada", Points::ONE, Some(2)));
}
