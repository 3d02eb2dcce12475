use super::*;

fn reload<'a>(player: &Player, shelf: &'a Shelf) -> Player<'a> {
    let saved = serde_json::from_str(&serde_json::to_string(player.session.saved()).unwrap()).unwrap();
    shelf.seat(Session::resume(shelf.series.clone(), &saved, player.now).unwrap(), player.now)
}

#[test]
fn a_reload_resumes_at_the_same_step_with_the_clock_still_running() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Timed);
    player.score_and_move_on();
    player.act(Action::PickBook(player.truth().0));
    player.now = 20_000;
    let resumed = reload(&player, &shelf);
    assert_eq!(resumed.session.saved(), player.session.saved());
    assert_eq!((resumed.phase(), resumed.session.time_left(20_000)), (Phase::Chapter, Some(40_000)));
}

#[test]
fn a_clock_that_is_set_back_refuses_no_move() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Timed);
    player.now = 9000;
    player.score_and_move_on();
    player.now = 2000;
    player.score_and_move_on();
    assert_eq!((player.standing().score, player.standing().at), (Points::whole(2), 9000));
}

#[test]
fn a_run_whose_books_changed_keeps_its_score_and_repeats_nothing() {
    let before = Shelf::of_two();
    let after = Shelf::new(vec![plain_book("C", &[1, 1]), plain_book("A", &[3, 3]), plain_book("B", &[2, 2, 2])]);
    let mut player = before.play(Mode::Normal);
    (0..9).for_each(|_| player.score_and_move_on());
    let mut player = reload(&player, &after);
    assert_eq!(player.session.saved().carried.unwrap().score, Points::whole(9));
    while player.phase() != Phase::Over {
        let open = player.session.run().question().place;
        player = reload(&player, &after);
        assert_eq!(player.session.run().question().place, open);
        player.score_and_move_on();
    }
    assert_eq!((player.standing().score, player.session.saved().records.len()), (Points::whole(14), 14));
}

#[test]
fn a_change_of_books_revives_no_lost_run_and_no_lost_life() {
    let before = Shelf::of_two();
    let mut player = before.play(Mode::Normal);
    player.miss_book();
    assert_eq!(reload(&player, &Shelf::new(vec![plain_book("A", &[3])])).phase(), Phase::Over);

    let before = Shelf::new(vec![dialogue_book(&[("hissed", 5)])]);
    let mut player = before.play(Mode::Descriptor);
    player.act(Action::Guess("sang".into()));
    assert_eq!(reload(&player, &Shelf::new(vec![dialogue_book(&[("hissed", 6)])])).session.run().lives(), 2);
}

#[test]
fn ticked_books_are_found_again_by_file_name() {
    let before = Shelf::of_two();
    let session = Session::start(before.series.clone(), Mode::Specific, Token(1), &["B.epub".into()]).unwrap();
    let player = before.seat(session, 0);
    let after = Shelf::new(vec![plain_book("B", &[2, 2, 2]), plain_book("C", &[1])]);
    assert_eq!(reload(&player, &after).session.run().setup().books, [0]);
}

#[test]
fn a_long_run_keeps_its_score_and_its_last_questions() {
    let shelf = Shelf::new(vec![plain_book("A", &[600, 600])]);
    let mut player = shelf.play(Mode::Normal);
    (0..1005).for_each(|_| player.score_and_move_on());
    assert_eq!((player.standing().score, player.session.saved().records.len()), (Points::whole(1005), MAX_RECORDS));
}

#[test]
fn a_run_saved_in_format_1_resumes_whole() {
    let shelf = Shelf::of_two();
    let saved: SavedRun = serde_json::from_str(include_str!("samples/saved-run-1.json")).unwrap();
    let mut player = shelf.seat(Session::resume(shelf.series.clone(), &saved, 0).unwrap(), 0);
    assert_eq!(player.session.saved().carried, None);
    let outcomes: Vec<Outcome> = player.session.saved().records.iter().map(|record| record.outcome).collect();
    assert_eq!(outcomes, [Outcome::Correct, Outcome::WrongChapter]);
    player.answer(true);
    assert_eq!(player.standing().score, Points::whole(39));
}
