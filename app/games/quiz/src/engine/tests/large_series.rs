//! A series of hundreds of books.

use super::*;
use crate::{
    abridged::SentSeries,
    history::History,
    scores::{Name, Score, Submission},
};

/// Each book has two chapters with only a number, and one in a part, with dialogue.
fn shelf_of(books: usize) -> Shelf {
    let novel = |number: usize| {
        let passages = |chapter| (0..3).map(|n| passage(&format!("N{number}.{chapter}.{n}"))).collect::<Vec<_>>();
        let numbered = |n: u32| Chapter { numbered_only: true, ..chapter(&format!("Chapter {n}"), passages(n)) };
        let verbs = [("whispered", 2), (["shouted", "growled", "muttered"][number % 3], 1)];
        let talk = Chapter { part: Some("Part II".into()), ..dialogue_book(&verbs).chapters.remove(0) };
        book(vec![numbered(1), numbered(2), talk])
    };
    Shelf::new((0..books).map(novel).collect())
}

fn json(shelf: &Shelf, may_abridge: bool) -> String {
    serde_json::to_string(&SentSeries::new(shelf.series.clone(), may_abridge)).unwrap()
}

fn in_browser(shelf: &Shelf) -> Shelf {
    let series = serde_json::from_str::<SentSeries>(&json(shelf, true)).unwrap().series;
    Shelf { series, books: shelf.books.clone() }
}

#[test]
fn a_large_series_reaches_a_page_with_all_but_its_opening_words() {
    let shelf = shelf_of(MANY_BOOKS + 1);
    let mut expected = Series::clone(&shelf.series);
    let chapters = expected.manifest.books.iter_mut().flat_map(|book| &mut book.chapters);
    chapters.filter_map(|chapter| chapter.opening.as_mut()).for_each(String::clear);
    assert!(expected.manifest.blank_count() > 0 && expected.manifest.books[0].chapters[0].is_abridged());
    assert_eq!(*in_browser(&shelf).series, expected);
    assert!(!json(&shelf, true).contains("and so on"));
}

#[test]
fn a_small_series_is_sent_whole_and_so_is_any_that_a_program_asks_for() {
    let (small, large) = (shelf_of(MANY_BOOKS), shelf_of(MANY_BOOKS + 1));
    assert_eq!(json(&small, true), serde_json::to_string(&small.series).unwrap());
    assert_eq!(in_browser(&small).series, small.series);
    assert_eq!(json(&large, false), serde_json::to_string(&large.series).unwrap());
}

#[test]
fn the_strip_has_its_opening_words_from_the_sheet() {
    let (shelf, order) = (shelf_of(MANY_BOOKS + 1), Order::new(Seed::new(1), Level::Expert, None));
    let sheet = Arc::new(order.fill(&shelf.series.manifest, &shelf).unwrap());
    let series = in_browser(&shelf).series;
    let mut session = Session::begin_with(series.clone(), order.setup(&series), Some(sheet)).unwrap();
    let book = session.run().question().place.book;
    session.act(Action::PickBook(book), 0).unwrap();
    let Some(QuestionView::Pin(PinView { step: PinStep::Strip(strip), .. })) = session.view(0).question else {
        panic!("no pin is asked for")
    };
    assert_eq!(strip.chapters[..2], shelf.series.manifest.books[book as usize].chapters[..2]);
}

#[test]
fn the_chapter_step_has_its_opening_words_once_they_have_come() {
    let shelf = in_browser(&shelf_of(MANY_BOOKS + 1));
    let mut player = shelf.play(Mode::Normal);
    player.act(Action::PickBook(player.session.run().question().place.book));
    let shown = |openings: &[String]| {
        let mut view = player.session.view(0);
        view.fill_openings(openings);
        let Some(QuestionView::Passage(PassageView { choice: Some(Choice::Chapter(offer)), .. })) = view.question
        else {
            panic!("no chapter is asked for")
        };
        offer.chapters.into_iter().map(|chapter| chapter.opening).collect::<Vec<_>>()
    };
    assert_eq!(shown(&[]), [None, None, None]);
    assert_eq!(shown(&["One".into(), "Two".into(), String::new()]), [Some("One".into()), Some("Two".into()), None]);
}

#[test]
fn a_book_whose_title_is_part_of_many_others_is_found_first() {
    let titles = (0..50).map(|n| format!("Little Book {n}")).chain(["It Happened".into(), "It".into()]);
    let volume =
        |(book, title)| Volume::from(BookChoice { book: BookIndex(book), title, language: Default::default() });
    let volumes: Vec<Volume> = (0..).zip(titles).map(volume).collect();
    let found: Vec<_> = search_volumes(&volumes, "it").into_iter().take(3).map(|found| found.title).collect();
    assert_eq!(found, ["It", "It Happened", "Little Book 0"]);
}

#[test]
fn a_run_on_over_five_hundred_ticked_books_is_saved_and_outlasts_an_export() {
    let shelf = shelf_of(501);
    let mut player = shelf.begin(shelf.setup(Mode::Specific, 1));
    let Place { book, index, .. } = player.session.run().question().place;
    let chapter = shelf.series.manifest.books[book as usize].chapter_of(index).unwrap();
    for action in [Action::PickBook(book), Action::PickChapter(chapter), Action::End] {
        player.act(action);
    }
    let submission = Submission::new(player.session.saved(), Name::new("Ada").unwrap());
    let score = submission.into_score(&shelf.series, |_| None).unwrap();
    assert_eq!((score.books, score.checked_questions), (Some(501), Some(1)));
    let exported = serde_json::json!({ "name": "Ada", "score": 1, "books": 501 });
    assert_eq!(Score::from_fields(score.board, &exported).unwrap().books, Some(501));
}

#[test]
fn practice_deals_only_from_the_books_with_the_weakest_chapters() {
    let (shelf, mut history) = (shelf_of(MANY_BOOKS + 1), History::default());
    let place = Place { book: 77, kind: PlaceKind::Passage, index: 1 };
    let mut player = shelf.begin(shelf.setup(Mode::Normal, 1).with_round(Occasion::Practice, vec![place]));
    player.act(Action::PickBook(0));
    history.add_answer(&shelf.series, player.last(), 1);
    let places = history.weakest(&shelf.series, &shelf.setup(Mode::Normal, 1));
    assert!(places.contains(&place));
    assert!(places.iter().all(|place| [0, 1, 2, 3, 77].contains(&place.book)), "{places:?}");
}

#[test]
fn a_room_keeps_the_chapters_of_only_the_books_that_it_asks_about() {
    let (shelf, order) = (shelf_of(MANY_BOOKS + 1), Order::new(Seed::new(1), Level::Expert, None).of_length(1));
    let sheet = order.fill(&shelf.series.manifest, &shelf).unwrap();
    let asked = sheet.clues[0].place.book;
    let shared = SharedSheet::new(&shelf.series, &order, sheet).unwrap();
    let with_chapters: Vec<u32> = (0..=MANY_BOOKS as u32).filter(|&it| shared.series().chapter_count(it) > 0).collect();
    assert_eq!(with_chapters, [asked]);
    assert!(shared.attempt(1, &[Action::PickBook(0), Action::PickChapter(1)]).is_ok());
}

#[test]
fn a_limit_is_not_moved_on_by_a_nameless_chapter_that_is_as_long_as_the_last_one_read() {
    let cut = |lengths: &[u32]| {
        let mut series = Series::clone(&Shelf::new(vec![plain_book("A", lengths)]).series);
        series.manifest.books[0].chapters.iter_mut().for_each(|chapter| chapter.opening = Some(String::new()));
        series
    };
    let mut reading = Reading::default();
    reading.set(&cut(&[3, 5, 5, 4]), 0, 1);
    assert_eq!(reading.chapters(&cut(&[2, 6, 6, 3]), 0), 0);
}
