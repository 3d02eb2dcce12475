use super::*;

fn browser(books: &[(&Book, &[&str])]) -> Memory {
    let memory = Memory::default();
    for (book, done) in books {
        memory.add(book);
        memory.open(Kind::Personal, book).mark(done);
    }
    memory
}

fn names(memory: &Memory) -> Vec<String> {
    memory.shelf().books().unwrap().into_iter().map(|book| book.name).collect()
}

/// Also sees that merging again changes nothing.
fn merge(from: &Memory, into: &Memory) -> Vec<String> {
    let notes = into.shelf().merge(&from.shelf()).unwrap();
    let merged = into.records();
    assert_eq!((into.shelf().merge(&from.shelf()), into.records()), (Ok(Vec::new()), merged));
    notes
}

#[test]
fn completed_tasks_add_up_and_the_ticks_here_stay() {
    let (there, here) = (browser(&[(&kitchen(), &["3.1"])]), browser(&[(&kitchen(), &["3.2"])]));
    there.open(Kind::Personal, &kitchen()).act(Action::Tick(1, false));
    there.open(Kind::BuiltIn, &kitchen()).mark(&["3.3"]).act(Action::Tick(1, false));
    assert_eq!(merge(&there, &here), NONE);
    assert_eq!(here.done("Kitchen"), ["3.1", "3.2"]);
    assert_eq!(here.open(Kind::Personal, &kitchen()).ticked(), [1, 3]);
    let untouched_here = here.open(Kind::BuiltIn, &kitchen());
    assert_eq!((untouched_here.done(), untouched_here.ticked()), (vec!["3.3".to_owned()], vec![3]));
}

#[test]
fn two_editions_are_both_kept_with_what_was_done_in_the_chapters_that_they_share() {
    let mut edited = book("Kitchen", &[3, 2]);
    (edited.chapters[0].title, edited.chapters[1].title) = ("C".into(), "New".into());
    let (there, here) = (browser(&[(&edited, &["1.1", "2.2"])]), browser(&[(&kitchen(), &["1.1", "3.3"])]));
    assert!(matches!(&merge(&there, &here)[..], [note] if note.contains("added as “Kitchen (2)”")));
    assert_eq!(here.shelf().book("Kitchen"), Ok(Some(kitchen())));
    assert_eq!(here.done("Kitchen"), ["1.1", "3.1", "3.3"]);
    assert_eq!(here.done("Kitchen (2)"), ["1.1", "1.3", "2.2"]);

    merge(&here, &there);
    merge(&there, &here);
    assert_eq!([names(&here), names(&there)], [["Kitchen", "Kitchen (2)"], ["Kitchen", "Kitchen (3)"]]);
}

#[test]
fn a_copy_that_the_learner_made_stays_a_book_of_its_own() {
    let copy = Book { name: "Kitchen (2)".into(), ..kitchen() };
    let (there, here) = (browser(&[(&kitchen(), &["1.1"]), (&copy, &["3.1"])]), browser(&[(&kitchen(), &[])]));
    merge(&there, &here);
    assert_eq!([here.done("Kitchen"), here.done("Kitchen (2)")], [["1.1"], ["3.1"]]);
}

#[test]
fn a_cover_is_taken_where_there_is_none() {
    let covered = |cover: &str| Book { cover: Some(cover.into()), ..kitchen() };
    let here = browser(&[(&kitchen(), &[])]);
    for cover in ["https://example.org/1", "https://example.org/2"] {
        merge(&browser(&[(&covered(cover), &[])]), &here);
    }
    assert_eq!(here.shelf().books(), Ok(vec![covered("https://example.org/1")]));
}

#[test]
fn the_longest_name_has_room_for_a_number() {
    let name = "é".repeat(limits::TEXT);
    let here = browser(&[(&book(&name, &[1]), &[])]);
    merge(&browser(&[(&book(&name, &[2]), &[])]), &here);
    assert_eq!(names(&here).len(), 2);
}
