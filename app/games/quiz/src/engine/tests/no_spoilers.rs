use super::*;
use crate::scores::{Name, RunError, Submission};

fn limited(shelf: &Shelf, mode: Mode, read: &[u32]) -> Setup {
    Setup::new(&shelf.series, mode, Token(3), &["A.epub".into(), "B.epub".into()], Some(read.to_vec()))
}

#[test]
fn every_read_passage_is_dealt_and_no_other_in_any_mode_that_asks_passages() {
    let shelf = Shelf::of_two();
    for mode in [Mode::Normal, Mode::Timed, Mode::Minimum, Mode::Specific] {
        let mut player = shelf.begin(limited(&shelf, mode, &[1, 2]));
        let mut asked = Vec::new();
        while player.phase() != Phase::Over {
            asked.push(player.truth());
            player.score_and_move_on();
        }
        asked.sort();
        assert_eq!(asked, [(0, 0), (0, 0), (0, 0), (1, 0), (1, 0), (1, 1), (1, 1)], "{mode:?}");
    }
}

#[test]
fn an_unread_book_or_chapter_is_no_choice() {
    let shelf = Shelf::of_two();
    let mut player = shelf.begin(limited(&shelf, Mode::Normal, &[0, 2]));
    assert_eq!((player.phase(), &player.session.run().setup().books[..]), (Phase::Chapter, &[1][..]));
    assert_eq!(player.session.act(Action::PickChapter(2), 0), Err(Refused::NoSuchChoice));
    player.answer(true);
    assert_eq!(player.last().spot.chapters, 2);
}

#[test]
fn blanks_come_only_from_read_chapters_also_after_a_reload() {
    let talk = |verb: &str| dialogue_book(&[(verb, 6)]).chapters.remove(0);
    let shelf = Shelf::new(vec![book(vec![talk("whispered"), talk("shouted")])]);
    let mut player = shelf.begin(limited(&shelf, Mode::Descriptor, &[1]));
    while player.phase() != Phase::Over {
        player.act(Action::Guess("whispered".into()));
        player.act(Action::Next);
        player = shelf.seat(Session::resume(shelf.series.clone(), player.session.saved(), 0).unwrap(), 0);
    }
    assert_eq!((player.standing().asked, player.standing().right), (6, 6));
}

#[test]
fn with_nothing_read_a_run_says_so() {
    let shelf = Shelf::of_two();
    assert_eq!(shelf.run(limited(&shelf, Mode::Normal, &[0, 0])).unwrap_err(), SetupError::NothingRead);
}

#[test]
fn a_run_keeps_its_score_and_heeds_a_new_limit() {
    let shelf = Shelf::of_two();
    let mut player = shelf.begin(limited(&shelf, Mode::Normal, &[2, 2]));
    player.score_and_move_on();
    let resumed = Session::resume_within(shelf.series.clone(), player.session.saved(), Some(vec![1, 0]), 0);
    let player = shelf.seat(resumed.unwrap(), 0);
    assert_eq!((player.standing().score, player.truth()), (Points::ONE, (0, 0)));
}

#[test]
fn a_board_refuses_limited_runs_and_rounds() {
    let shelf = Shelf::of_two();
    let place = Place { book: 0, kind: PlaceKind::Passage, index: 0 };
    let round = shelf.setup(Mode::Normal, 1).with_round(Occasion::Practice, vec![place]);
    for setup in [limited(&shelf, Mode::Normal, &[1, 0]), round] {
        let mut player = shelf.begin(setup);
        player.answer(true);
        player.act(Action::End);
        let submission = Submission::new(player.session.saved(), Name::new("Ada").unwrap());
        assert_eq!(submission.into_score(&shelf.series, |_| None).unwrap_err(), RunError::Unranked);
    }
}

#[test]
fn what_is_read_follows_renamed_and_mended_books_and_a_new_book_is_unread() {
    let shelf = Shelf::of_two();
    let mut reading = Reading::whole(&shelf.series);
    assert_eq!(reading.limit(&shelf.series), None);
    reading.set(&shelf.series, 1, 1);
    assert_eq!(reading.limit(&shelf.series), Some(vec![2, 1]));
    assert_eq!(reading.limit(&shelf.renamed().series), Some(vec![1, 2]));
    let mended = Shelf::new(vec![plain_book("A", &[4, 3, 1]), plain_book("B", &[2, 2, 3]), plain_book("C", &[1])]);
    assert_eq!(reading.limit(&mended.series), Some(vec![3, 1, 0]));
}

#[test]
fn by_titles_a_chapter_that_cannot_be_found_is_unread() {
    let shelf = Shelf::of_two();
    let reading: Reading = sample(include_str!("samples/reading-1.json"));
    let read = [("A", "A1"), ("B", "B0"), ("B", "B1"), ("B", "A1"), ("C", "C0")]
        .map(|(book, chapter)| reading.has_read_titled(&shelf.series, book, chapter));
    assert_eq!(read, [true, true, false, false, false]);
}

#[test]
fn surroundings_stay_inside_the_chapter() {
    let book = QuizBook::new(plain_book("A", &[2, 6, 2]));
    let names = |texts: &[String]| texts.iter().map(|text| text[..4].to_owned()).collect::<Vec<_>>().join(" ");
    let around = |index| {
        let Surroundings { before, passage, after } = book.surroundings(PlaceKind::Passage, index).unwrap();
        format!("{} [{}] {}", names(&before), &passage[..4], names(&after))
    };
    assert_eq!([around(2), around(6)], [" [A1.0] A1.1 A1.2 A1.3", "A1.1 A1.2 A1.3 [A1.4] A1.5"]);
}
