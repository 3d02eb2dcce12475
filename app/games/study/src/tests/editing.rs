use super::*;

fn titles(form: &Form) -> String {
    form.rows().iter().map(|row| row.title.as_str()).collect()
}

pub(super) fn edit(form: &mut Form, position: u32, title: &str, count: &str) {
    let row = form.row_mut(form.key_at(position).unwrap()).unwrap();
    (row.title, row.count) = (title.to_owned(), count.to_owned());
}

fn pasted(text: &str) -> Vec<crate::contents::Entry> {
    crate::contents::read(text).unwrap().entries
}

/// A personal book with chapters A, B and C, and a task done in each.
pub(super) fn studied(memory: &Memory) -> Book {
    let book = book("Waves", &[3, 3, 3]);
    memory.add(&book);
    memory.open(Kind::Personal, &book).mark(&["1.1", "2.2", "3.3"]).act(Action::Tick(3, false));
    book
}

#[test]
fn a_new_form_has_one_empty_row_and_needs_a_name_and_a_title() {
    let mut form = Form::default();
    assert_eq!((form.rows().len(), form.rows()[0].count.as_str(), form.has_unsaved_work()), (1, "0", false));
    assert_eq!(form.book(), Err(vec![BookError::NoName, BookError::NoTitle(1)]));
    form.name = "  Waves ".into();
    edit(&mut form, 1, " A ", " 12 ");
    assert_eq!((form.book(), form.has_unsaved_work()), (Ok(book("Waves", &[12])), true));
}

#[test]
fn a_count_is_a_whole_number_and_an_address_is_on_the_web() {
    for count in ["", "-1", "1.5", "abc", "10001", "99999999999"] {
        let mut form = Form::imported(&kitchen());
        edit(&mut form, 2, "B", count);
        assert_eq!(form.book(), Err(vec![BookError::Count(2)]), "{count}");
    }
    for address in ["cover.png", "javascript:alert(1)", "data:image/png;base64,", "https://", "http://a b/", "//a.org"]
    {
        let mut form = Form::imported(&kitchen());
        (form.cover, form.source) = (address.into(), address.into());
        assert_eq!(form.book(), Err(vec![BookError::Cover, BookError::Source]), "{address}");
    }
    for address in ["HTTP://example.org", " https://bücher.example:8080/a b.png?x#y ", "http://[::1]/"] {
        let mut form = Form::imported(&kitchen());
        form.cover = address.into();
        assert_eq!(form.book().unwrap().cover.as_deref(), Some(address.trim()));
    }
}

#[test]
fn rows_are_added_moved_and_removed() {
    let mut form = Form::imported(&book("Four", &[1; 4]));
    let d = form.key_at(4).unwrap();
    form.move_row(d, "2");
    assert_eq!((titles(&form).as_str(), form.position(d)), ("ADBC", Some(2)));
    ["0", "5", "", "x", "-1"].iter().for_each(|entry| form.move_row(d, entry));
    assert_eq!(titles(&form), "ADBC");

    let added = form.add_row();
    assert_eq!(form.position(added), Some(5));
    (0..9).for_each(|_| form.remove_row(form.key_at(1).unwrap()));
    assert_eq!((form.rows().len(), form.position(added)), (1, Some(1)));
}

#[test]
fn empty_rows_are_hidden_except_the_first_and_the_one_being_edited() {
    let form = Form::imported(&book("Gaps", &[0, 0, 4, 0]));
    let keys = |positions: &[u32]| positions.iter().map(|&at| form.key_at(at).unwrap()).collect::<Vec<_>>();
    assert_eq!(form.rows_with_tasks(None), keys(&[1, 3]));
    assert_eq!(form.rows_with_tasks(form.key_at(4)), keys(&[1, 3, 4]));
    assert_eq!(counts(&form.book().unwrap()), [0, 0, 4, 0]);
}

#[test]
fn only_exactly_the_same_name_replaces_a_book() {
    let mut form = Form::default();
    for (name, replaces) in [(" Åska ", true), ("A\u{30a}ska", true), ("åska", false), ("Åska 2", false)] {
        form.name = name.into();
        assert_eq!(form.replaces(&[book("Åska", &[1])]), replaces, "{name}");
    }
}

#[test]
fn progress_follows_a_row_that_is_moved_and_renamed_through_several_saves() {
    let memory = Memory::default();
    let mut form = Form::editing(&studied(&memory));
    form.move_row(form.key_at(3).unwrap(), "1");
    edit(&mut form, 1, "Renamed", "5");
    let saved = form.save(&memory.shelf()).unwrap();
    assert_eq!(memory.done("Waves"), ["1.3", "2.1", "3.2"]);
    assert_eq!((memory.open(Kind::Personal, &saved).ticked(), form.has_unsaved_work()), (vec![2, 3], false));

    form.remove_row(form.key_at(2).unwrap());
    edit(&mut form, 1, "Renamed", "2");
    form.add_row();
    edit(&mut form, 3, "New", "3");
    form.save(&memory.shelf()).unwrap();
    assert_eq!(memory.done("Waves"), ["2.2"]);
    assert_eq!(memory.shelf().books().unwrap().len(), 1);
}

#[test]
fn progress_follows_the_titles_of_an_imported_file() {
    let memory = Memory::default();
    let mut file = studied(&memory);
    file.chapters.swap(0, 1);
    file.chapters[2].tasks = 2;
    memory.add(&file);
    assert_eq!(memory.done("Waves"), ["1.2", "2.1"]);
}

#[test]
fn progress_stays_with_its_chapter_when_two_tabs_edit_a_book() {
    let memory = Memory::default();
    let mut one = Form::editing(&studied(&memory));
    let mut two = one.clone();
    one.move_row(one.key_at(3).unwrap(), "1");
    one.save(&memory.shelf()).unwrap();
    assert_eq!(two.save(&memory.shelf()).unwrap().titles(), ["C", "A", "B"]);
    assert_eq!(memory.done("Waves"), ["1.3", "2.1", "3.2"]);
}

#[test]
fn another_name_makes_a_copy_without_progress() {
    let memory = Memory::default();
    let mut form = Form::editing(&studied(&memory));
    form.name = "Waves again".into();
    form.save(&memory.shelf()).unwrap();
    assert_eq!((memory.done("Waves").len(), memory.done("Waves again").len()), (3, 0));
}

#[test]
fn an_invalid_form_stores_nothing() {
    let memory = Memory::default();
    assert!(matches!(Form::default().save(&memory.shelf()), Err(form::SaveError::Invalid(_))));
    assert_eq!(memory.size(), 0);
}

#[test]
fn pasted_rows_take_the_place_of_blank_ones_and_keep_in_step_with_the_book() {
    let mut form = Form::default();
    assert_eq!(form.append(&pasted("2. B, 4\n3. C")), 1);
    form.add_row();
    assert_eq!(form.append(&pasted("4. D, 1\n6. F, 2")), 1);
    form.name = "Steps".into();
    let book = form.book().unwrap();
    assert_eq!(book.titles(), ["Chapter 1", "B", "C", "D", "Chapter 5", "F"]);
    assert_eq!(counts(&book), [0, 4, 0, 1, 0, 2]);
}

#[test]
fn pasting_over_a_stored_book_keeps_its_progress() {
    let memory = Memory::default();
    let mut form = Form::editing(&studied(&memory));
    form.replace_rows(&pasted("C\nB, reworded\nA\nD"));
    assert_eq!(counts(&form.save(&memory.shelf()).unwrap()), [3, 3, 3, 0]);
    assert_eq!(memory.done("Waves"), ["1.3", "2.2", "3.1"]);
}

#[test]
fn filling_the_form_says_what_was_done_and_what_is_left() {
    let mut form = Form::default();
    let pasted = crate::contents::read("1. Ripples, 4\n3. Lenses, 2").unwrap();
    assert_eq!(
        form.fill(pasted, form::Placing::AtTheEnd),
        [
            "2 chapters put in the form. Check them, then save.",
            "1 chapter without tasks added, to keep the numbers in step."
        ]
    );
    for title in ["Optics", "Another title"] {
        let said = form.fill_from_ebook(Some(title.into()), crate::contents::Contents::of_titles(["Prisms"]).unwrap());
        assert_eq!(said, ["1 chapter put in the form. Type in their tasks, then save."]);
        assert_eq!((form.name.as_str(), form.rows().len()), ("Optics", 1));
    }
}
