use super::*;

#[test]
fn the_right_book_scores_nothing_and_opens_the_chapter_step() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Normal);
    let (book, chapter) = player.truth();
    player.act(Action::PickBook(book));
    assert_eq!((player.phase(), player.standing().score), (Phase::Chapter, Points::ZERO));
    player.act(Action::PickChapter(chapter));
    assert_eq!((player.phase(), player.standing().score), (Phase::Feedback, Points::ONE));
}

#[test]
fn with_one_book_there_is_no_book_step() {
    assert_eq!(Shelf::new(vec![plain_book("A", &[2, 2])]).play(Mode::Normal).phase(), Phase::Chapter);
}

#[test]
fn normal_goes_on_after_a_wrong_chapter_and_ends_after_a_wrong_book() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Normal);
    let (book, chapter) = player.truth();
    player.answer(false);
    assert_eq!(player.last().outcome, Outcome::WrongChapter);
    assert_eq!(player.last().chapter, format!("{}{chapter}", ["A", "B"][book as usize]));
    player.act(Action::Next);
    player.miss_book();
    assert_eq!((player.phase(), player.last().outcome), (Phase::Feedback, Outcome::WrongBook));
    player.act(Action::Next);
    assert_eq!((player.phase(), player.standing().ending), (Phase::Over, Some(Ending::WrongBook)));
    assert_eq!(player.standing().score, Points::ZERO);
}

#[test]
fn a_run_ends_when_its_passages_run_out() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Normal);
    (0..12).for_each(|_| player.score_and_move_on());
    assert_eq!((player.phase(), player.standing().ending), (Phase::Over, Some(Ending::Complete)));
    assert_eq!(player.standing().score, Points::whole(12));
}

#[test]
fn ending_a_run_keeps_its_score() {
    let shelf = Shelf::of_two();
    for mode in [Mode::Normal, Mode::Timed] {
        let mut player = shelf.play(mode);
        player.score_and_move_on();
        player.act(Action::End);
        assert_eq!((player.standing().ending, player.standing().score), (Some(Ending::Stopped), Points::ONE));
        assert_eq!(player.session.act(Action::Next, 0), Err(Refused::OutOfTurn));
    }
}

#[test]
fn timed_outlives_mistakes_and_runs_through_feedback() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Timed);
    player.now = 10_000;
    player.miss_book();
    assert_eq!(player.last().time_left, Some(50_000));
    player.now = 15_000;
    player.act(Action::Next);
    assert_eq!((player.phase(), player.session.time_left(player.now)), (Phase::Book, Some(45_000)));
}

#[test]
fn an_answer_after_60_seconds_ends_the_run_and_scores_nothing() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Timed);
    player.now = 59_999;
    player.score_and_move_on();
    let (book, chapter) = player.truth();
    player.act(Action::PickBook(book));
    player.now = 60_000;
    player.act(Action::PickChapter(chapter));
    assert_eq!((player.standing().ending, player.standing().score), (Some(Ending::Time), Points::ONE));
    assert_eq!(player.last().outcome, Outcome::Timeout);
}

#[test]
fn waiting_for_a_book_is_not_time_played() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Timed);
    player.answer(true);
    player.session.act(Action::Next, 1000).unwrap();
    assert_eq!(player.session.act(Action::PickBook(0), 2000), Err(Refused::OutOfTurn));
    player.now = 500_000;
    player.fetch();
    assert_eq!(player.session.time_left(502_000), Some(57_000));
}

#[test]
fn feedback_lasts_one_or_two_seconds_and_half_that_in_timed() {
    assert_eq!([true, false].map(|scored| Mode::Normal.feedback_ms(scored)), [1000, 2000]);
    assert_eq!([true, false].map(|scored| Mode::Timed.feedback_ms(scored)), [500, 1000]);
}

#[test]
fn minimum_context_adds_words_at_either_step_and_shows_all_once_answered() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Minimum);
    let words = |player: &Player| player.session.shown_passage().unwrap().split(' ').count();
    assert_eq!(words(&player), 1);
    player.act(Action::AddWord);
    player.act(Action::PickBook(player.truth().0));
    player.act(Action::AddWord);
    assert_eq!(words(&player), 3);
    player.answer(true);
    assert_eq!((words(&player), player.last().words_shown, player.last().points), (43, Some(3), Points::whole(18)));
    player.act(Action::Next);
    player.miss_book();
    assert_eq!(player.standing().ending, Some(Ending::WrongBook));
}

#[test]
fn minimum_context_scores_from_20_down_to_1() {
    let shelf = Shelf::of_two();
    for (added, points) in [(0, 20), (18, 2), (19, 1), (42, 1)] {
        let mut player = shelf.play(Mode::Minimum);
        (0..added).for_each(|_| player.act(Action::AddWord));
        assert_eq!(player.session.words_left(), 42 - added);
        player.answer(true);
        assert_eq!(player.standing().score, Points::whole(points));
    }
}

#[test]
fn specific_books_deals_from_the_ticked_books_alone() {
    let shelf = Shelf::of_two();
    let start = |ticked: &[String]| Session::start(shelf.series.clone(), Mode::Specific, Token(1), ticked);
    assert_eq!(start(&[]).unwrap_err(), SetupError::NoBooks);
    let mut player = shelf.seat(start(&["B.epub".into()]).unwrap(), 0);
    (0..6).for_each(|_| player.score_and_move_on());
    assert_eq!(player.standing().ending, Some(Ending::Complete));
    assert!(player.session.saved().records.iter().all(|record| record.book.title == "B"));
}

#[test]
fn response_descriptor_scores_one_or_a_half_and_has_three_lives() {
    let shelf = Shelf::new(vec![dialogue_book(&[("whispered", 9)])]);
    let mut player = shelf.play(Mode::Descriptor);
    assert_eq!(player.session.act(Action::Guess(" ?".into()), 0), Err(Refused::NotAGuess));
    let turns = [("whisper", false), ("wispred", true), ("sang", false), ("sang", true), ("sang", false)];
    let results = turns.map(|(guess, hint)| {
        if hint {
            player.act(Action::Hint);
        }
        player.act(Action::Guess(guess.into()));
        player.act(Action::Next);
        (player.last().outcome, player.last().points.halves(), player.session.run().lives())
    });
    use Outcome::{Correct, Typo, Wrong};
    assert_eq!(results, [(Correct, 2, 3), (Typo, 1, 3), (Wrong, 0, 2), (Wrong, 0, 1), (Wrong, 0, 0)]);
    assert_eq!((player.phase(), player.standing().ending), (Phase::Over, Some(Ending::Lives)));
}

#[test]
fn a_series_without_dialogue_cannot_start_response_descriptor() {
    let shelf = Shelf::of_two();
    assert_eq!(shelf.series.manifest.blank_count(), 0);
    assert_eq!(shelf.run(shelf.setup(Mode::Descriptor, 1)).unwrap_err(), SetupError::NothingToAsk);
}

#[test]
fn a_setup_must_name_the_series_books_once_each() {
    let shelf = Shelf::of_two();
    for (mode, books) in [(Mode::Normal, vec![0]), (Mode::Specific, vec![0, 0]), (Mode::Specific, vec![2])] {
        assert_eq!(shelf.run(Setup { books, ..shelf.setup(mode, 1) }).unwrap_err(), SetupError::WrongBooks);
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let shelf = Shelf::of_two();
    let mut run = shelf.run(shelf.setup(Mode::Timed, 1)).unwrap();
    run.apply(&Move { at: 500, action: Action::PickBook(run.question().place.book) }).unwrap();
    let before = format!("{run:?}");
    for (at, action, why) in [
        (499, Action::PickChapter(0), Refused::Backwards),
        (60_000, Action::PickChapter(0), Refused::TooLate),
        (60_001, Action::End, Refused::TooLate),
        (600, Action::PickChapter(3), Refused::NoSuchChoice),
        (600, Action::PickBook(0), Refused::OutOfTurn),
        (600, Action::AddWord, Refused::OutOfTurn),
        (600, Action::Next, Refused::OutOfTurn),
    ] {
        assert_eq!(run.apply(&Move { at, action }), Err(why));
        assert_eq!(format!("{run:?}"), before);
    }
    run.apply(&Move { at: 600, action: Action::End }).unwrap();
    assert_eq!(run.apply(&Move { at: 600, action: Action::End }), Err(Refused::Over));
}
