use super::*;
use crate::exercises::{Exercises, ListError};
use crate::form::Placing;

fn names(text: &str) -> Result<String, ListError> {
    let list = Exercises::read(text)?;
    Ok((1..=list.count()).filter_map(|task| list.name(task)).collect::<Vec<_>>().join(" "))
}

fn set_tasks(form: &mut Form, position: u32, text: &str) {
    form.row_mut(form.key_at(position).unwrap()).unwrap().count = text.to_owned();
}

fn calculus(list: &str) -> Book {
    let chapters = [("3.1 Rates", "1-2"), ("3.2 Limits", list)];
    let chapters = chapters.map(|(title, list)| Chapter::with_exercises(title, list).unwrap());
    Book { chapters: chapters.into(), ..book("Calculus", &[]) }
}

#[test]
fn a_list_is_read_as_people_write_it() {
    for (text, expected) in [
        ("1–7 odd, 42, 50a", "1 3 5 7 42 50a"),
        ("#1 - 7 (Odds); 42 and 50(a).", "1 3 5 7 42 50a"),
        ("Exercises 1 to 7 odd 42 50 A", "1 3 5 7 42 50a"),
        ("１－７\u{a0}odd，４２、50a,", "1 3 5 7 42 50a"),
        ("even 1..6, 9-10 all", "2 4 6 9 10"),
        ("1-13 eoo, 20-28 every other even", "1 5 9 13 20 24 28"),
        ("5a-c, 6(a, d), 7bc, 8a–8b", "5a 5b 5c 6a 6d 7b 7c 8a 8b"),
        ("9, 2-4, 3, 08", "2 3 4 8 9"),
        ("1-6 except 2, 4-5", "1 3 6"),
        ("#42", "42"),
        (r#""1-3 odd","42""#, "1 3 42"),
    ] {
        assert_eq!(names(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn what_is_not_understood_is_named() {
    for piece in ["7-", "-5", "odd", "9 odd", "1-9 prime", "2-2 odd", "5c-a", "5ii", "b", "99999999999-3", "<b>", "000"]
    {
        assert_eq!(names(&format!("1, {piece}, 3")), Err(ListError::Unreadable(piece.into())));
    }
    assert_eq!(names("1, 9-3"), Err(ListError::Backwards("9-3".into())));
    assert_eq!(names("3.2.56"), Err(ListError::Dotted("3.2.56".into())));
    assert_eq!(names("1-5 not 2, 42"), Err(ListError::NotInList("42".into())));
    assert_eq!(names("12 exercises"), Err(ListError::CountOrExercise(12)));
    assert_eq!(names("1-4000000000"), Err(ListError::TooMany));
    assert_eq!(names(&"1, ".repeat(101)), Err(ListError::TooLong));
    assert_eq!(names("all"), Err(ListError::Empty));

    let mut form = Form::imported(&kitchen());
    set_tasks(&mut form, 3, "1-9 prime");
    assert!(form.explain(&form.book().unwrap_err()[0]).to_string().starts_with("Chapter 3: “1-9 prime” was not"));
}

#[test]
fn only_the_set_exercises_are_dealt_and_by_their_own_names() {
    let (browser, book) = (Memory::default(), calculus("1–5 odd, 42, 50a"));
    browser.add(&book);
    let mut tab = browser.open(Kind::Personal, &book);
    (0..7).for_each(|_| _ = tab.act(Action::Complete));
    assert_eq!(tab.done(), ["3.1.1", "3.1.2", "3.2.1", "3.2.3", "3.2.5", "3.2.42", "3.2.50a"]);
    assert_eq!(tab.label(), None);

    let form = Form::editing(&book);
    assert_eq!((&*form.rows()[1].title, &*form.rows()[1].count), ("3.2 Limits", "1–5 odd, 42, 50a"));
    assert!(!form.has_unsaved_work());
}

#[test]
fn progress_stays_with_its_exercises_when_the_list_changes() {
    let (browser, book) = (Memory::default(), calculus("1-9 odd, 50a"));
    browser.add(&book);
    browser.open(Kind::Personal, &book).mark(&["2.2", "2.5", "2.6"]);
    let mut form = Form::editing(&book);
    set_tasks(&mut form, 2, "2-9, 50a-b");
    form.save(&browser.shelf()).unwrap();
    assert_eq!(browser.done("Calculus"), ["3.2.3", "3.2.9", "3.2.50a"]);

    set_tasks(&mut form, 2, "5");
    assert_eq!(form.would_drop(&browser.shelf()), 2);
    let former = form.save_undoably(&browser.shelf()).unwrap().former.unwrap();
    assert_eq!(browser.done("Calculus"), ["3.2.3"]);
    browser.shelf().restore(&former).unwrap();
    assert_eq!(browser.done("Calculus"), ["3.2.3", "3.2.9", "3.2.50a"]);
}

#[test]
fn lists_pass_through_files_and_links_and_an_export_says_what_slumper_lacks() {
    let book = calculus("1–35 odd, 42, 50a");
    assert_eq!(book.chapters[1].title, "3.2 Limits [tasks: 1–35 odd, 42, 50a]");
    assert_eq!(file::read(file::write(&book, Kind::Personal).as_bytes()).unwrap().book, book);
    assert_eq!(link::decode(&link::encode(&book).unwrap()).unwrap(), book);
    assert_eq!(file::beyond_slumper(&book, &Progress::default()).len(), 2);
    assert_eq!(file::beyond_slumper(&kitchen(), &Progress::default()).len(), 0);

    let recounted = Chapter { tasks: 3, ..book.chapters[1].clone() };
    assert_eq!((recounted.exercises(), recounted.plain_title()), (None, &*recounted.title));
}

#[test]
fn a_pasted_syllabus_keeps_its_lists() {
    let mut form = Form::default();
    let text = "3.1 Rates: 1-9, 12\n3.2 Limits 1–35 odd, 42, 50a\n3.3\tSums\t2-8 even\n3.4 #7\n3.5 Europe: 1914-1918";
    form.fill(crate::contents::read(text).unwrap(), Placing::AtTheEnd);
    let rows: Vec<_> = form.rows().iter().map(|row| format!("{}/{}", row.title, row.count)).collect();
    let listed = ["3.1 Rates/1-9, 12", "3.2 Limits/1–35 odd, 42, 50a", "3.3 Sums/2-8 even", "3.4/#7"];
    assert_eq!(rows[..4], listed);
    assert_eq!(rows[4], "3.5 Europe: 1914-1918/0");
    assert_eq!(crate::contents::read("Limits: 1,3,8").unwrap().entries[0].count.as_deref(), Some("1,3,8"));
}

#[test]
fn a_list_is_read_in_french_german_and_spanish() {
    for (expected, spellings) in [
        ("1 3 5 8", ["Exercices n° 1 à 5 impairs et 8", "Nr. 1 bis 5 (nur ungerade) und 8", "del 1 al 5 impares y 8"]),
        ("2 4 6", ["les pairs de 1 à 6", "Übungen 1–6 gerade", "Ej. 1 a 6 (sólo pares)"]),
        ("1 3", ["1-4 excepté le 2 et le 4", "1-4 außer 2, 4", "1-4 menos el 2 y el 4"]),
        ("1 5 9", ["1-9 un impair sur deux", "1-9 jede zweite ungerade", "1-9 un impar de cada dos"]),
    ] {
        for text in spellings {
            assert_eq!(names(text).as_deref(), Ok(expected), "{text}");
        }
    }
    assert_eq!(names("5de 6(a, l) 7 a, 9").as_deref(), Ok("5d 5e 6a 6l 7a 9"));
}
