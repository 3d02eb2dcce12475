use super::*;

/// As a server would send it.
fn sent(player: &Player) -> String {
    let view = player.session.view(player.now);
    let json = serde_json::to_string(&view).unwrap();
    assert_eq!(serde_json::from_str::<RunView>(&json).unwrap(), view);
    json
}

fn asked_alone(shelf: &Shelf, mode: Mode, book: u32, index: u32) -> Player<'_> {
    let setup = shelf.setup(mode, 1);
    let place = Place { book, kind: setup.kind(), index };
    shelf.begin(setup.with_round(Occasion::Practice, vec![place]))
}

#[test]
fn but_for_its_text_an_open_question_looks_the_same_whatever_its_answer() {
    let shelf = Shelf::of_two();
    for mode in [Mode::Normal, Mode::Timed, Mode::Minimum] {
        let book_step = |book, index, name| sent(&asked_alone(&shelf, mode, book, index)).replace(name, "");
        assert_eq!(book_step(0, 0, "A0.0"), book_step(1, 5, "B2.1"), "{mode:?}");
        let chapter_step = |index, name| {
            let mut player = asked_alone(&shelf, mode, 1, index);
            player.act(Action::PickBook(1));
            sent(&player).replace(name, "")
        };
        assert_eq!(chapter_step(0, "B0.0"), chapter_step(5, "B2.1"), "{mode:?}");
    }
}

#[test]
fn a_blank_s_word_is_sent_only_with_the_feedback() {
    let shelf = Shelf::new(vec![dialogue_book(&[("hissed", 1), ("whispered", 1)])]);
    let mut player = asked_alone(&shelf, Mode::Descriptor, 0, 0);
    assert!(!sent(&player).contains("issed"));
    player.act(Action::Hint);
    assert!(!sent(&player).contains("issed"));
    let view = player.session.view(0);
    assert!(matches!(view.question, Some(QuestionView::Blank(BlankView { hint: Some('h'), .. }))));
    assert_eq!(view.news.unwrap().to_string(), "It starts with h.");
    player.act(Action::Guess("sang".into()));
    let view = player.session.view(0);
    assert_eq!(view.news.unwrap().to_string(), "Not that word. The answer is “hissed”, in T, Talk. Score 0.");
    assert_eq!(view.lives, Some(LivesView { total: 3, left: 2 }));
}

#[test]
fn words_that_are_not_yet_added_are_not_sent() {
    let shelf = Shelf::of_two();
    let mut player = asked_alone(&shelf, Mode::Minimum, 0, 0);
    player.act(Action::AddWord);
    let Some(QuestionView::WordByWord(asked)) = player.session.view(0).question else { panic!("another kind") };
    assert_eq!((asked.text.as_str(), asked.has_more, asked.at_stake), ("A0.0 and", true, Points::whole(19)));
    assert!(!sent(&player).contains("so on"));
    player.answer(true);
    assert!(sent(&player).contains("so on"));
}

#[test]
fn no_unread_title_is_sent() {
    let shelf = Shelf::of_two();
    let player = shelf.begin(Setup::seeded(&shelf.series, Mode::Normal, Seed::new(1), &[], Some(vec![0, 2])));
    assert_eq!(["\"B0\"", "\"B1\"", "B2", "A0"].map(|title| sent(&player).contains(title)), [true, true, false, false]);
}

#[test]
fn feedback_waits_if_asked_to_but_never_against_a_clock() {
    let shelf = Shelf::of_two();
    let pauses = |mode, right| {
        let mut player = shelf.play(mode);
        player.answer(right);
        [false, true].map(|wait| player.session.view(0).feedback.unwrap().pause_ms(wait))
    };
    assert_eq!([pauses(Mode::Normal, true), pauses(Mode::Normal, false)], [[Some(1000), None], [Some(2000), None]]);
    assert_eq!([pauses(Mode::Timed, true), pauses(Mode::Timed, false)], [[Some(500); 2], [Some(1000); 2]]);
}

#[test]
fn a_view_s_clock_runs_only_while_there_is_a_question() {
    let shelf = Shelf::of_two();
    let waiting = Session::begin(shelf.series.clone(), shelf.setup(Mode::Timed, 1)).unwrap();
    assert_eq!(waiting.view(0).clock.unwrap().left_after(5000), TIMED_MS);
    let clock = shelf.seat(waiting, 0).session.view(10_000).clock.unwrap();
    assert_eq!([5000, u64::MAX].map(|age| clock.left_after(age)), [45_000, 0]);
}

#[test]
fn a_daily_alters_the_scoring_and_ending_of_its_mode() {
    let shelf = Shelf::of_two();
    let place = Place { book: 0, kind: PlaceKind::Passage, index: 0 };
    let daily = Occasion::Daily(crate::daily::Day::parse("2026-01-05").unwrap());
    let player = shelf.begin(shelf.setup(Mode::Normal, 1).with_round(daily, vec![place]));
    let Rules { kind, scoring, ending } = player.session.run().rules();
    assert_eq!((kind, scoring, ending), (QuestionKind::Passage, Scoring::ByDistance, EndRule::LastQuestion));
    let view = player.session.view(0);
    assert_eq!((view.number, view.length, view.may_end), (1, Some(1), false));
    assert_eq!(shelf.play(Mode::Normal).session.view(0).length, None);
}
