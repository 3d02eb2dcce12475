use super::{sittings::keeper, *};
use crate::{
    made_up::{BookCode, borrowed, id_of},
    play::Device,
    question_reports::{Reason, Remedy, RemedyKind, Reported},
    scores::{Replay, Response},
    spoilers::AcceptedSpoilers,
};

/// The first passage of book B's `chapter` is asked, and the player picks another chapter.
fn missed(shelf: &Shelf, chapter: u32, picked: u32) -> Record {
    let place = Place { book: 1, kind: PlaceKind::Passage, index: chapter * 2 };
    let mut player = shelf.begin(shelf.setup(Mode::Normal, 1).with_round(Occasion::Practice, vec![place]));
    player.act(Action::PickBook(1));
    player.act(Action::PickChapter(picked));
    player.last().clone()
}

/// Asks a passage from each of book B's first and last chapters.
fn puzzle(shelf: &Shelf, seed: u64) -> Puzzle {
    let places = [0, 4].map(|index| Place { book: 1, kind: PlaceKind::Passage, index });
    let setup = shelf.setup(Mode::Normal, seed).with_round(Occasion::Challenge { forgiving: true }, places.into());
    Puzzle::new(&shelf.series, setup, places.map(|place| shelf.prompt(place)).into()).unwrap()
}

/// Book B of the shelf, and a book of another series whose file has the same name.
fn mix(shelf: &Shelf) -> Arc<Series> {
    let mut series = Series::clone(&Shelf::new(vec![shelf.books[1].book().clone(), plain_book("B", &[5, 5])]).series);
    series.id = id_of(&["000000000a", "000000000b"].map(|code| BookCode::parse(code).unwrap()));
    series.books = ["Shelf", "Other"].into_iter().zip(series.books).map(|(home, book)| borrowed(home, book)).collect();
    Arc::new(series)
}

#[test]
fn what_is_shown_has_the_language_of_its_own_book() {
    let (mut shelf, keeper) = (Shelf::of_two(), keeper());
    for (book, language) in Arc::make_mut(&mut shelf.series).books.iter_mut().zip(["fr", "heb"]) {
        book.language = Some(language.into());
    }
    let gate = Device::new(&keeper).gate(&shelf.series);
    let (french, hebrew) = (gate.chapters(0).language(), gate.chapters(1).language());
    assert_eq!((french.tag().as_deref(), french.direction()), (Some("fr"), "auto"));
    assert_eq!((hebrew.tag().as_deref(), hebrew.direction()), (Some("he"), "rtl"));
    assert_eq!(shelf.series.language().tag(), None);

    let mut record = missed(&shelf, 0, 1);
    assert_eq!(gate.record(&record).unwrap().text().language(), hebrew);
    assert_eq!(gate.solution(&puzzle(&shelf, 1), 0).unwrap().text().language(), hebrew);
    // Once its text has changed, the book is found by its title.
    record.spot.text_hash = Token(0);
    assert_eq!(gate.record(&record).unwrap().language(), hebrew);
}

#[test]
fn an_answer_is_hidden_if_unread_and_loses_an_unread_pick() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let device = Device::new(&keeper);
    let records = [(0, 1), (0, 2), (2, 0)].map(|(chapter, picked)| missed(&shelf, chapter, picked));
    let picks = |series: &Arc<Series>| {
        let gate = device.gate(series);
        records.each_ref().map(|record| gate.record(record).map(|it| (it.picked_chapter.clone(), it.is_cut())))
    };
    let named = |title: &str| Some((Some(title.to_owned()), false));
    assert_eq!(picks(&shelf.series), [named("B1"), named("B2"), named("B0")]);
    device.mark_read(&shelf.series, 1, 2);
    assert_eq!(picks(&shelf.series), [named("B1"), Some((None, true)), None]);
    let mended = Shelf::new(vec![plain_book("A", &[3, 3]), plain_book("B", &[2, 2, 3])]);
    assert_eq!(picks(&mended.series), [named("B1"), Some((None, true)), None]);
}

#[test]
fn a_replay_never_names_the_unread_chapter_that_its_player_guessed() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let device = Device::new(&keeper);
    device.mark_read(&shelf.series, 1, 2);
    let records = [(0, 1), (0, 2), (2, 0)].map(|(chapter, picked)| missed(&shelf, chapter, picked));
    let (replay, gate) = (Replay::of_run(Mode::Normal, &Standing::default(), &records), device.gate(&shelf.series));
    let picks = replay.questions.iter().map(|question| match &gate.replayed(&replay, question)?.response {
        Response::Pick { picked_chapter, .. } => Some(picked_chapter.clone()),
        Response::Guess { .. } => unreachable!(),
    });
    assert_eq!(picks.collect::<Vec<_>>(), [Some(Some("B1".into())), Some(None), None]);
}

#[test]
fn without_its_series_a_limit_hides_everything() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let (device, record) = (Device::new(&keeper), missed(&shelf, 0, 1));
    let is_shown = || ["Shelf", &mix(&shelf).id, "Other"].map(|id| device.gate_without(id).record(&record).is_some());
    assert_eq!(is_shown(), [true, true, true]);
    device.mark_read(&shelf.series, 1, 2);
    assert_eq!(is_shown(), [false, false, true]);
}

#[test]
fn a_comparison_hides_unread_questions_and_a_rivals_unread_pick() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let (device, puzzle) = (Device::new(&keeper), puzzle(&shelf, 1));
    device.mark_read(&shelf.series, 1, 2);
    let gate = device.gate_of_played(&puzzle);
    assert!(gate.solution(&puzzle, 1).is_none());
    let (asked, marks) =
        (gate.solution(&puzzle, 0).unwrap(), [1, 2].map(|picked| Mark::of(&missed(&shelf, 0, picked))));
    assert_eq!(marks.each_ref().map(|mark| gate.given(&asked, mark).map(|given| *given)), [Some("B1"), None]);
    device.accept_spoilers(&puzzle);
    assert!(device.gate_of_played(&puzzle).solution(&puzzle, 1).is_some());
}

#[test]
fn a_report_is_hidden_if_unread_and_its_remedies_until_the_book_is_finished() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let (device, mut series) = (Device::new(&keeper), shelf.series);
    Arc::make_mut(&mut series).books.iter_mut().for_each(|book| book.file.name.clone_from(&book.key));
    device.mark_read(&series, 1, 2);
    let remedies = |(file, chapter): (&str, &str)| {
        let reported = Reported {
            number: 1,
            count: 1,
            reason: Reason::WrongChapter,
            series: series.id.clone(),
            series_name: String::new(),
            file: file.into(),
            chapter: chapter.into(),
            passage: String::new(),
            language: None,
            series_toml: String::new(),
            remedies: vec![Remedy { kind: RemedyKind::Join, lines: "B2".into() }],
        };
        device.gate(&series).reported(&reported).map(|shown| shown.remedies.len())
    };
    assert_eq!([("A.epub", "A1"), ("B.epub", "B1"), ("B.epub", "B2")].map(remedies), [Some(1), Some(0), None]);
}

#[test]
fn a_warning_is_due_until_it_is_accepted_and_again_when_the_limit_moves() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let (device, puzzles) = (Device::new(&keeper), [1, 2].map(|seed| puzzle(&shelf, seed)));
    let due = || puzzles.each_ref().map(|puzzle| device.spoiler_warning_due(puzzle));
    device.accept_spoilers(&puzzles[0]);
    assert_eq!(due(), [false, false]);
    device.mark_read(&shelf.series, 1, 2);
    assert_eq!(due(), [true, true]);
    device.accept_spoilers(&puzzles[0]);
    assert_eq!(due(), [false, true]);
    device.mark_read(&shelf.series, 1, 1);
    assert_eq!(due(), [true, true]);
}

#[test]
fn accepted_warnings_in_format_1_open() {
    let accepted = oracle_common::stored::decode::<AcceptedSpoilers>("Shelf", r#"["00000000000000ab"]"#);
    assert_eq!(accepted.ok(), Some(vec![Token(0xab)]));
}

#[test]
fn a_place_marks_earlier_books_read_and_later_ones_unread() {
    let series = Shelf::new(["A", "B", "C"].map(|name| plain_book(name, &[1, 1, 1])).into()).series;
    let mut reading = Reading::up_to(&series, 1, 2);
    assert_eq!((reading.limit(&series), reading.bookmark(&series)), (Some(vec![3, 2, 0]), Some((1, 2))));
    reading.set(&series, 0, 0);
    assert_eq!((reading.limit(&series), reading.bookmark(&series)), (Some(vec![0, 2, 0]), None));
}

#[test]
fn a_limit_on_a_books_home_holds_in_a_mix() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let (device, mix) = (Device::new(&keeper), mix(&shelf));
    assert_eq!(device.reading_limit(&mix), None);
    device.mark_read(&shelf.series, 1, 1);
    assert_eq!(device.reading_limit(&mix), Some(vec![1, 2]));
    assert_eq!([0, 1].map(|book| device.gate(&mix).chapters(book).len()), [1, 2]);
    device.mark_all(&shelf.series, false);
    assert_eq!(device.reading_limit(&mix), Some(vec![0, 2]));
}

#[test]
fn a_limit_set_in_a_mix_changes_that_book_alone_in_its_home() {
    let (shelf, keeper) = (Shelf::of_two(), keeper());
    let (device, mix) = (Device::new(&keeper), mix(&shelf));
    device.mark_read(&mix, 0, 0);
    assert_eq!(device.reading_limit(&mix), Some(vec![0, 2]));
    assert_eq!((device.reading(&mix.id), device.reading("Other")), (None, None));
    assert_eq!(device.reading_limit(&shelf.series), Some(vec![2, 0]));
    device.mark_read(&mix, 0, 2);
    let grown = Shelf::new(vec![plain_book("A", &[3, 3]), plain_book("B", &[2, 2, 2]), plain_book("C", &[1])]);
    assert_eq!(device.reading_limit(&grown.series), Some(vec![2, 2, 0]));
    device.mark_all(&mix, true);
    assert_eq!(device.reading_limit(&shelf.series), None);
}

#[test]
fn a_limit_that_was_set_in_a_mix_opens() {
    let reading: Reading = sample(include_str!("samples/reading-1-rest.json"));
    assert_eq!(reading.limit(&Shelf::of_two().series), Some(vec![2, 0]));
}
