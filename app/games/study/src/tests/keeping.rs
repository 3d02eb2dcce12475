use super::*;

#[test]
fn books_of_one_name_keep_their_own_progress() {
    let memory = Memory::default();
    memory.open(Kind::BuiltIn, &kitchen()).mark(&["1.1"]);
    memory.add(&kitchen());
    memory.open(Kind::Personal, &kitchen()).mark(&["3.1"]);
    assert_eq!(memory.done("Kitchen"), ["3.1"]);
    memory.shelf().remove(&["Kitchen".to_owned()]).unwrap();
    assert_eq!(memory.open(Kind::BuiltIn, &kitchen()).done(), ["1.1"]);
}

#[test]
fn removing_a_book_drops_its_progress() {
    let memory = Memory::default();
    [kitchen(), book("Acids", &[1])].iter().for_each(|book| memory.add(book));
    assert_eq!(memory.shelf().books().unwrap(), [book("Acids", &[1]), kitchen()]);
    let mut open_tab = memory.open(Kind::Personal, &kitchen());
    open_tab.mark(&["3.1"]);
    memory.shelf().remove(&["Kitchen".to_owned()]).unwrap();
    open_tab.act(Action::Complete);
    assert_eq!(memory.keys(), ["study.books"]);
    assert_eq!(memory.shelf().books().unwrap(), [book("Acids", &[1])]);
}

#[test]
fn two_tabs_never_undo_each_other() {
    let (memory, long) = (Memory::default(), book("Long", &[50, 50]));
    let (mut one, mut two) = (memory.open(Kind::BuiltIn, &long), memory.open(Kind::BuiltIn, &long));
    one.mark(&["1.1"]);
    two.mark(&["2.1"]);
    one.act(Action::Tick(2, false)).act(Action::Complete);
    two.mark(&["2.2"]);
    assert_eq!(one.act(Action::Undo).done(), ["1.1", "2.1", "2.2"]);

    one.act(Action::Reset);
    two.mark(&["2.3"]);
    one.act(Action::Undo);
    assert_eq!(two.act(Action::Refresh).done(), ["1.1", "2.1", "2.2", "2.3"]);
}

#[test]
fn a_task_that_another_tab_completed_is_not_completed_or_undone_again() {
    let memory = Memory::default();
    let (mut one, mut two) = (memory.open(Kind::BuiltIn, &kitchen()), memory.open(Kind::BuiltIn, &kitchen()));
    let label = one.label().unwrap();
    two.mark(&[&label]);
    assert_eq!(one.act(Action::Complete).act(Action::Undo).done(), [label.as_str()]);
    assert_ne!(one.label().unwrap(), label);
}

#[test]
fn a_tab_follows_a_book_that_was_edited_in_another() {
    let memory = Memory::default();
    memory.add(&kitchen());
    let mut tab = memory.open(Kind::Personal, &kitchen());
    tab.mark(&["3.3"]);
    let mut form = Form::editing(&kitchen());
    form.move_row(form.key_at(3).unwrap(), "1");
    form.save(&memory.shelf()).unwrap();
    assert_eq!(tab.act(Action::Complete).done(), ["1.3"]);
}

#[test]
fn progress_in_a_huge_book_takes_a_quarter_of_a_byte_a_task() {
    let (memory, huge) = (Memory::default(), book("Huge", &[500; 200]));
    let every_other = (1..=250).map(|half| half * 2).collect::<TaskSet>();
    let progress = Progress { done: vec![every_other; 200], ..Progress::default() };
    memory.shelf().set_progress(&BookId::built_in("Huge"), &progress).unwrap();
    let mut tab = memory.open(Kind::BuiltIn, &huge);
    assert_eq!(tab.act(Action::Complete).session.progress().done_count(), 50_001);
    assert!(memory.size() < 26_000, "{}", memory.size());
}

#[test]
fn a_built_in_book_that_shrank_keeps_what_still_fits() {
    let memory = Memory::default();
    memory.open(Kind::BuiltIn, &book("B", &[9, 1])).mark(&["1.4", "1.5", "1.6", "2.1"]).act(Action::Tick(1, false));
    let tab = memory.open(Kind::BuiltIn, &book("B", &[5]));
    assert_eq!((tab.done(), tab.ticked()), (vec!["4".to_owned(), "5".to_owned()], vec![1]));
}

#[test]
fn unreadable_progress_is_kept_until_the_learner_starts_afresh() {
    let key = "study.progress.built-in.Kitchen";
    let wrong_digit = r#"{"version":1,"data":{"done":["z"],"unticked":[]}}"#;
    for text in ["", "{", "null", "[1]", r#"{"version":1}"#, wrong_digit, r#"{"version":2,"data":7}"#] {
        let memory = Memory::default();
        memory.set(key, text).unwrap();
        let mut tab = memory.open(Kind::BuiltIn, &kitchen());
        let fault = tab.mark(&["3.1"]).session.fault().unwrap().clone();
        assert!(fault.to_string().starts_with("Your progress in “Kitchen” can't be read"));
        assert_eq!(matches!(fault, StoreError::Newer { .. }), text.contains(":2"));
        assert_eq!((memory.get(key).as_deref(), tab.label().is_some()), (Some(text), true));

        memory.shelf().start_afresh(&fault);
        assert_eq!(tab.act(Action::Refresh).session.fault(), None);
        assert_eq!(memory.open(Kind::BuiltIn, &kitchen()).done(), ["3.1"]);
    }
}

#[test]
fn an_unreadable_library_is_not_written_over() {
    let out_of_bounds = r#"{"version":1,"data":{"books":[{"name":"A","chapters":[{"title":"B","tasks":99999}]}]}}"#;
    for text in ["oops", out_of_bounds] {
        let memory = Memory::default();
        memory.set("study.books", text).unwrap();
        let fault = memory.shelf().books().unwrap_err();
        assert_eq!(Form::imported(&kitchen()).save(&memory.shelf()), Err(form::SaveError::Store(fault.clone())));
        assert_eq!(memory.records()["study.books"], text);
        memory.shelf().start_afresh(&fault);
        assert_eq!(memory.shelf().books(), Ok(vec![]));
    }
}

#[test]
fn work_goes_on_while_the_store_is_full_and_is_stored_when_there_is_room() {
    let memory = Memory::default();
    memory.capacity.set(Some(0));
    let mut tab = memory.open(Kind::BuiltIn, &kitchen());
    assert_eq!(tab.mark(&["3.1", "3.2"]).session.fault(), Some(&StoreError::Full));
    assert_eq!(tab.done(), ["3.1", "3.2"]);

    memory.capacity.set(None);
    memory.open(Kind::BuiltIn, &kitchen()).mark(&["1.1"]);
    assert_eq!(tab.act(Action::Randomize).session.fault(), None);
    assert_eq!(memory.open(Kind::BuiltIn, &kitchen()).done(), ["1.1", "3.1", "3.2"]);
}

#[test]
fn a_save_that_does_not_fit_changes_nothing() {
    let memory = Memory::default();
    memory.add(&kitchen());
    memory.open(Kind::Personal, &kitchen()).mark(&["1.1"]);
    let before = memory.records();
    // The library keeps its size and fits. The progress grows and doesn't.
    memory.capacity.set(Some(memory.size()));
    let mut form = Form::editing(&kitchen());
    form.move_row(form.key_at(1).unwrap(), "3");
    assert_eq!(form.save(&memory.shelf()), Err(form::SaveError::Store(StoreError::Full)));
    assert_eq!(memory.records(), before);
}

#[test]
fn starting_afresh_on_a_full_store_leaves_the_other_games_alone() {
    let memory = Memory::default();
    memory.set("quiz.run", "kept").unwrap();
    assert!(!memory.shelf().holds_work());
    memory.add(&kitchen());
    assert!(memory.shelf().holds_work());
    memory.shelf().start_afresh(&StoreError::Full);
    assert_eq!(memory.keys(), ["quiz.run"]);
}

#[test]
fn version_1_of_browser_storage_is_read_and_written() {
    let stored: BTreeMap<String, String> = serde_json::from_str(include_str!("samples/storage-1.json")).unwrap();
    let memory = Memory::default();
    memory.set("study.settings", "unreadable").unwrap();
    memory.add(&Book { source: Some("https://example.org/k".into()), ..kitchen() });
    let book = memory.shelf().book("Kitchen").unwrap().unwrap();
    memory.open(Kind::Personal, &book).mark(&["3.1", "3.3"]).act(Action::Tick(1, false));
    memory.shelf().change_settings(|settings| settings.chosen = Some(BookId::personal("Kitchen"))).unwrap();
    memory.shelf().change_settings(|settings| settings.volume = Volume::new(40).after_key("m").unwrap()).unwrap();
    assert_eq!(memory.records(), stored);

    let memory = Memory::from(stored);
    assert_eq!(memory.done("Kitchen"), ["3.1", "3.3"]);
    let settings = memory.shelf().settings();
    assert_eq!(settings.chosen, Some(BookId::personal("Kitchen")));
    assert_eq!(settings.volume.after_key("m"), Some(Volume::new(40)));
}

#[test]
fn the_copy_of_the_built_in_books_makes_way_for_progress() {
    let memory = Memory::default();
    memory.shelf().remember_built_in(&examples());
    assert_eq!((memory.shelf().remembered_built_in(), memory.shelf().holds_work()), (examples(), false));
    memory.capacity.set(Some(memory.size()));
    assert_eq!(memory.open(Kind::BuiltIn, &kitchen()).mark(&["1.1"]).session.fault(), None);
    assert_eq!(memory.shelf().remembered_built_in(), []);
}

#[test]
fn the_built_in_books_are_the_servers_or_its_last_answer_or_the_examples() {
    let memory = Memory::default();
    assert_eq!(memory.shelf().built_in(None), examples());
    assert_eq!(memory.shelf().built_in(Some(vec![kitchen()])), [kitchen()]);
    assert_eq!(memory.shelf().built_in(None), [kitchen()]);
    assert_eq!(memory.shelf().built_in(Some(vec![])), examples());
}

#[test]
fn a_shared_book_is_chosen_and_keeps_the_progress_of_the_one_that_it_replaces() {
    let (memory, longer) = (Memory::default(), book("Acids", &[2, 5]));
    memory.add(&book("Acids", &[2]));
    memory.open(Kind::Personal, &book("Acids", &[2])).mark(&["1.2"]);
    assert!(memory.shelf().would_replace(&longer) && !memory.shelf().would_replace(&kitchen()));
    memory.shelf().add_shared(&longer).unwrap();
    assert!(!memory.shelf().would_replace(&longer));
    assert_eq!(memory.done("Acids"), ["1.2"]);
    assert_eq!(memory.shelf().settings().chosen, Some(BookId::personal("Acids")));
}

#[test]
fn a_tab_whose_book_was_removed_in_another_opens_the_first() {
    let (memory, built_in, wanted) = (Memory::default(), [book("Acids", &[1])], BookId::personal("Kitchen"));
    memory.add(&kitchen());
    let mut session = Session::open_wanted(Some(&wanted), &built_in, &memory.shelf(), 7).unwrap();
    session.catch_up(&built_in, &memory.shelf(), 7);
    assert_eq!(*session.id(), wanted);
    memory.shelf().remove(&[wanted.name]).unwrap();
    session.catch_up(&built_in, &memory.shelf(), 7);
    assert_eq!(*session.id(), BookId::built_in("Acids"));
}

#[test]
fn in_english_the_examples_are_shown_as_they_are_stored() {
    for book in examples() {
        assert_eq!(BookId::built_in(&book.name).shown_name(), book.name);
        let shown: Vec<_> = Numbering::of(&book).headings().iter().map(|it| it.title.clone()).collect();
        assert_eq!(shown, book.chapters.iter().map(|it| it.title.clone()).collect::<Vec<_>>());
    }
}
