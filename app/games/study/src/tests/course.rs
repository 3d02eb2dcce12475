use std::collections::BTreeSet;

use super::*;

const COMPLETE: Step = Step::Act(Action::Complete);
const UNDO: Step = Step::Act(Action::Undo);

fn day(number: i32) -> Day {
    Day::default().plus(number)
}

fn with_books(books: &[Book]) -> Memory {
    let browser = Memory::default();
    books.iter().for_each(|book| browser.add(book));
    browser
}

/// Opens the page on a day, and takes some steps.
fn sit(browser: &Memory, on: i32, steps: &[Step]) -> Sitting {
    let mut sitting = Sitting::open(Vec::new(), &browser.shelf(), day(on), 7).unwrap();
    steps.iter().for_each(|step| sitting.take(step.clone(), &browser.shelf(), day(on)));
    sitting
}

fn exam(name: &str, on: i32) -> Step {
    Step::Exam(BookId::personal(name), Some(day(on)))
}

fn show(name: &str, label: &str) -> Step {
    Step::Try(BookId::personal(name), task(label))
}

fn mix(name: &str, is_in: bool) -> Step {
    Step::Mix(BookId::personal(name), is_in)
}

#[test]
fn a_struggled_task_comes_back_after_growing_gaps_until_it_is_solved() {
    let (browser, mut today) = (with_books(&[book("One", &[1])]), 0);
    for gap in [1, 3, 7, 14, 30, 30] {
        let sitting = sit(&browser, today, &[Step::Struggled]);
        assert_eq!((sitting.shown(), sitting.coming_back()), (None, vec![(gap as u32, task("1.1"))]));
        assert!(sitting.advice().unwrap().to_string().starts_with("That is all for today") && !sitting.can_go_again());
        today += gap;
        assert_eq!(sit(&browser, today - 1, &[]).shown(), None);
    }
    let sitting = sit(&browser, today, &[COMPLETE]);
    assert_eq!((sitting.no_draw(), sitting.coming_back()), (Some(NoDraw::BookFinished), vec![]));
    assert_eq!(sit(&browser, today, &[Step::Act(Action::GoAgain)]).coming_back(), []);
}

#[test]
fn what_is_due_comes_first_and_can_be_passed_over() {
    let browser = with_books(&[book("Big", &[900])]);
    sit(&browser, 0, &[show("Big", "1.5"), Step::Struggled]);
    assert_eq!(sit(&browser, 1, &[]).shown(), Some(task("1.5")));
    assert_ne!(sit(&browser, 1, &[Step::Act(Action::Randomize)]).shown(), Some(task("1.5")));
    assert_eq!(sit(&browser, 1, &[show("Big", "1.6"), COMPLETE]).shown(), Some(task("1.5")));
}

#[test]
fn a_second_try_on_one_day_keeps_the_gap_and_none_passes_the_exam() {
    let browser = with_books(&[book("One", &[1])]);
    assert_eq!(sit(&browser, 0, &[Step::Struggled, show("One", "1.1"), Step::Struggled]).wait(task("1.1")), Some(1));
    assert_eq!(sit(&browser, 1, &[Step::Struggled, exam("One", 4)]).wait(task("1.1")), Some(2));
}

#[test]
fn struggled_and_reset_are_undone_and_reset_keeps_the_exam() {
    let browser = with_books(&[book("One", &[1])]);
    let sitting = sit(&browser, 0, &[Step::Struggled, UNDO]);
    assert_eq!((sitting.shown(), sitting.progress()), (Some(task("1.1")), &Progress::default()));
    let reset = Step::Act(Action::Reset);
    assert_eq!(sit(&browser, 0, &[exam("One", 9), Step::Struggled, reset.clone(), UNDO]).coming_back().len(), 1);
    let sitting = sit(&browser, 0, &[reset]);
    assert_eq!((sitting.coming_back(), sitting.progress().exam()), (vec![], Some(day(9))));
}

#[test]
fn an_exam_date_gives_a_daily_share_that_holds_still_all_day() {
    let browser = with_books(&[book("Heat", &[10, 50])]);
    let pace = |on, steps: &[Step]| {
        let pace = sit(&browser, on, steps).pace().unwrap();
        (pace.days, pace.a_day(), pace.done_today)
    };
    assert_eq!(pace(0, &[exam("Heat", 4)]), (Some(4), 15, 0));
    assert_eq!(pace(0, &[Step::Act(Action::Tick(2, false))]), (Some(4), 3, 0));
    assert_eq!(pace(0, &[COMPLETE, COMPLETE, COMPLETE, UNDO]), (Some(4), 3, 2));
    assert_eq!(pace(2, &[]), (Some(2), 4, 0));
    assert_eq!(pace(4, &[COMPLETE]), (Some(0), 8, 1));
    let over = sit(&browser, 5, &[]).pace().unwrap();
    assert!(over.outlook().to_string().contains("has passed") && over.today().is_none());
}

#[test]
fn a_mix_deals_every_task_of_its_books_and_no_other() {
    let browser = with_books(&[book("A", &[9]), book("B", &[9]), book("C", &[9])]);
    sit(&browser, 0, &[mix("B", true)]);
    let (mut sitting, mut dealt) = (sit(&browser, 0, &[]), Vec::new());
    while let Some(task) = sitting.shown() {
        dealt.push((sitting.id().name.clone(), task));
        sitting.take(COMPLETE, &browser.shelf(), day(0));
    }
    assert_eq!((dealt.len(), BTreeSet::from_iter(&dealt).len(), browser.done("C").len()), (18, 18, 0));
    assert!(dealt.windows(2).filter(|pair| pair[0].0 != pair[1].0).count() > 1);
}

#[test]
fn in_a_mix_undo_goes_back_to_the_last_book_and_a_rename_is_followed() {
    let browser = with_books(&[book("A", &[1]), book("B", &[1]), book("C", &[1])]);
    let mut sitting = sit(&browser, 0, &[mix("B", true), COMPLETE]);
    assert_eq!(sitting.id().name, "B");
    sitting.take(UNDO, &browser.shelf(), day(0));
    assert_eq!((&*sitting.id().name, browser.done("A").len()), ("A", 0));

    let mut form = Form::editing(&book("B", &[1]));
    form.name = "D".into();
    form.rename(&browser.shelf()).unwrap();
    sitting.catch_up(&browser.shelf(), day(0));
    assert_eq!(sitting.sessions().map(|it| &*it.id().name).collect::<Vec<_>>(), ["A", "D"]);
    assert!(!sit(&browser, 0, &[Step::Choose(BookId::personal("C"))]).is_mixed());
    let sitting = sit(&browser, 0, &[Step::Choose(BookId::personal("A")), mix("A", false)]);
    assert_eq!((&*sitting.id().name, sitting.is_mixed()), ("D", false));
}

#[test]
fn two_tabs_keep_each_others_struggles_and_these_follow_a_moved_row() {
    let browser = with_books(&[kitchen()]);
    let mut stale = sit(&browser, 0, &[show("Kitchen", "1.1")]);
    sit(&browser, 0, &[exam("Kitchen", 9), show("Kitchen", "3.2"), Step::Struggled]);
    stale.take(Step::Struggled, &browser.shelf(), day(0));
    let mut form = Form::editing(&kitchen());
    form.move_row(form.key_at(3).unwrap(), "1");
    form.save(&browser.shelf()).unwrap();
    let sitting = sit(&browser, 0, &[]);
    assert_eq!(sitting.coming_back(), [(1, task("1.2")), (1, task("2.1"))]);
    assert_eq!(sitting.progress().exam(), Some(day(9)));
    assert_eq!(file::beyond_slumper(sitting.book(), sitting.progress()).len(), 1);
}

#[test]
fn two_browsers_merge_their_struggles_exam_and_day() {
    let [mine, theirs] = [(); 2].map(|()| with_books(&[book("A", &[9])]));
    let struggle = |label| [show("A", label), Step::Struggled];
    sit(&mine, 0, &[struggle("1.1"), struggle("1.2")].concat());
    sit(&theirs, 0, &struggle("1.1"));
    sit(&theirs, 1, &[struggle("1.1"), [exam("A", 9), show("A", "1.2")]].concat());
    sit(&theirs, 1, &[show("A", "1.2"), COMPLETE]);
    for _ in 0..2 {
        mine.shelf().merge(&theirs.shelf()).unwrap();
        let sitting = sit(&mine, 1, &[]);
        assert_eq!((sitting.coming_back(), sitting.pace().unwrap().done_today), (vec![(3, task("1.1"))], 1));
    }
}

#[test]
fn two_mixes_merge_into_one() {
    use oracle_common::stored::Stored;
    let mix = |names: &[&str]| names.iter().map(|name| BookId::personal(name)).collect::<Vec<_>>();
    let mut mine = mix(&["A", "B"]).into();
    stored::MixedBooks::merge(&mut mine, mix(&["B", "C"]).into());
    assert_eq!(mine.data, mix(&["A", "B", "C"]));
}

#[test]
fn the_first_version_of_a_course_is_read() {
    let stored: BTreeMap<String, String> = serde_json::from_str(include_str!("samples/course-1.json")).unwrap();
    let sitting = sit(&Memory::from(stored), 0, &[]);
    let [(days, task)] = sitting.coming_back()[..] else { panic!("one task comes back") };
    assert_eq!((days, &*sitting.book().label(task), sitting.is_mixed()), (3, "3.2.50a", true));
    assert_eq!(sitting.pace().map(|pace| (pace.days, pace.done_today)), Some((Some(10), 1)));
}
