use oracle_common::stored::{Key, encode};
use serde_json::json;

use super::editing::{edit, studied};
use super::*;
use crate::stored::Draft;

const ALL_DONE: [&str; 3] = ["1.1", "2.2", "3.3"];

fn names(memory: &Memory) -> Vec<String> {
    memory.shelf().books().unwrap().into_iter().map(|book| book.name).collect()
}

#[test]
fn importing_a_file_again_undoes_any_move_without_mixing_up_chapters_of_one_title() {
    let waves = file::read(include_bytes!("samples/book-1.0.6.json")).unwrap().book;
    let done = ["1.5", "2.1", "3.12", "5.3"];
    for (from, to) in (1..=5).flat_map(|from| (1..=5).map(move |to| (from, to))) {
        let memory = Memory::default();
        memory.add(&waves);
        memory.open(Kind::Personal, &waves).mark(&done);
        let mut form = Form::editing(&waves);
        form.move_row(form.key_at(from).unwrap(), &to.to_string());
        form.save(&memory.shelf()).unwrap();
        memory.add(&waves);
        assert_eq!(memory.done(&waves.name), done, "{from} to {to}");
    }
}

#[test]
fn a_save_says_what_it_drops_and_undoing_it_keeps_what_was_done_since() {
    let memory = Memory::default();
    let mut form = Form::editing(&studied(&memory));
    edit(&mut form, 2, "B", "0");
    form.move_row(form.key_at(3).unwrap(), "1");
    assert_eq!(form.would_drop(&memory.shelf()), 1);
    let saved = form.save_undoably(&memory.shelf()).unwrap();
    let former = saved.former.unwrap();
    assert_eq!(former.dropped(), 1);
    memory.open(Kind::Personal, &saved.book).mark(&["1.1"]);
    memory.shelf().restore(&former).unwrap();
    assert_eq!(memory.done("Waves"), ["1.1", "2.2", "3.1", "3.3"]);
}

#[test]
fn a_renamed_book_keeps_its_progress_and_an_open_tab_follows_it() {
    let memory = Memory::default();
    let (waves, shelf) = (studied(&memory), memory.shelf());
    shelf.choose(&BookId::personal("Waves"));
    let (mut form, mut tab) = (Form::editing(&waves), memory.open(Kind::Personal, &waves));
    assert_eq!(form.old_name(&shelf.books().unwrap()), None);
    form.name = "Optics".into();
    assert_eq!(form.old_name(&shelf.books().unwrap()), Some("Waves"));
    let former = form.rename(&shelf).unwrap().former.unwrap();
    assert_eq!((names(&memory), shelf.done_count()), (vec!["Optics".to_owned()], 3));
    tab.session.catch_up(&examples(), &shelf, 7);
    assert_eq!(tab.done(), ALL_DONE);

    shelf.restore(&former).unwrap();
    assert_eq!((names(&memory), shelf.done_count()), (vec!["Waves".to_owned()], 3));
}

#[test]
fn a_removed_book_comes_back_without_replacing_one_that_took_its_name() {
    let memory = Memory::default();
    studied(&memory);
    let taken = memory.shelf().take(&["Waves".to_owned()]).unwrap();
    memory.add(&book("Waves", &[9]));
    memory.shelf().restore(&taken[0]).unwrap();
    assert_eq!(memory.done("Waves (2)"), ALL_DONE);
    assert_eq!(memory.shelf().book("Waves"), Ok(Some(book("Waves", &[9]))));
}

#[test]
fn a_removed_row_comes_back_with_its_progress_and_later_typing_stays() {
    let memory = Memory::default();
    let before = Form::editing(&studied(&memory));
    let (mut form, key) = (before.clone(), before.key_at(2).unwrap());
    form.remove_row(key);
    edit(&mut form, 1, "Typed", "3");
    assert!(form.put_back(&before, key) && !Form::default().put_back(&before, key));
    assert_eq!(form.save(&memory.shelf()).unwrap().titles(), ["Typed", "B", "C"]);
    assert_eq!(memory.done("Waves"), ALL_DONE);
}

#[test]
fn the_edits_of_two_tabs_add_up() {
    let memory = Memory::default();
    let mut one = Form::editing(&studied(&memory));
    let mut two = one.clone();
    edit(&mut one, 1, "A", "7");
    one.add_row();
    edit(&mut one, 4, "From one", "1");
    one.source = "https://example.org/".into();
    one.save(&memory.shelf()).unwrap();
    edit(&mut two, 1, "From two", "3");
    two.remove_row(two.key_at(2).unwrap());
    let saved = two.save(&memory.shelf()).unwrap();
    assert_eq!((saved.titles(), counts(&saved)), (vec!["From two", "C", "From one"], vec![7, 3, 1]));
    assert!(saved.source.is_some() && one.catch_up(std::slice::from_ref(&saved)));
    assert_eq!((one.book(), one.has_unsaved_work()), (Ok(saved), false));
}

#[test]
fn version_1_of_a_draft_and_of_the_shown_tasks_is_read_and_written() {
    let stored: BTreeMap<String, String> = serde_json::from_str(include_str!("samples/unfinished-1.json")).unwrap();
    let (memory, key) = (Memory::from(stored.clone()), Key::<Draft>::new("7"));
    let draft = key.read(&memory).unwrap().unwrap();
    assert_eq!((draft.data.rows()[0].count.as_str(), draft.data.has_unsaved_work()), ("1x", true));
    memory.set(key.as_str(), &encode::<Draft>(&draft).unwrap()).unwrap();
    let tab = memory.open(Kind::BuiltIn, &book("Long", &[500, 500]));
    tab.session.leave_bookmark(&memory.shelf());
    assert_eq!((tab.label().as_deref(), memory.records()), (Some("2.123"), stored));
}

#[test]
fn a_copy_of_slumpers_storage_adds_its_books_with_their_progress() {
    let spent = json!([{"name": "Kitchen", "custom": true, "chapters": [{"fullname": "A", "tasks": [{"task": 1}]}]}]);
    let kitchen = file::write(&kitchen(), Kind::Personal);
    let storage = json!({"personalLibrary": format!("[{kitchen}]"), "spent": spent.to_string()}).to_string();
    assert!(slumper::is_storage(storage.as_bytes()) && !slumper::is_storage(kitchen.as_bytes()));
    let memory = Memory::default();
    studied(&memory);
    let said = slumper::import_storage(storage.as_bytes(), &memory.shelf()).unwrap();
    assert_eq!(said, ["1 book and 1 completed task came from Slumper. See Your books."]);
    assert_eq!((memory.done("Kitchen"), memory.done("Waves").len()), (vec!["1.1".to_owned()], 3));
}

#[test]
fn progress_follows_the_chapters_that_a_host_moves_in_a_built_in_book() {
    let (memory, mut edition) = (Memory::default(), kitchen());
    memory.shelf().built_in(Some(vec![kitchen()]));
    memory.open(Kind::BuiltIn, &kitchen()).mark(&["3.2"]);
    edition.chapters.rotate_right(1);
    for _ in 0..2 {
        memory.shelf().built_in(Some(vec![edition.clone()]));
        assert_eq!(memory.open(Kind::BuiltIn, &edition).done(), ["1.2"]);
    }
}
